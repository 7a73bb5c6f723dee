// GCC's header of all headers, with the GNU names that contestants use. It is
// precompiled, and stands before every C++ program: see docs/compiler.md.
#ifndef PURI_BITS_STDCXX_H
#define PURI_BITS_STDCXX_H

// libc++ checks each index, and calls this on a bad one. The plain build
// defines it as empty, which removes the checks, so one header serves both.
#include <__assertion_handler>
inline void __puri_bad_access() noexcept;
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::__puri_bad_access()

#include <sys/types.h>
#include <unistd.h>

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <source_location>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// A judge's C++14 has no `gets`. Refusing it here would cost a slow C++11 build.
#if __cplusplus >= 201402L
extern "C" [[deprecated("removed in C++14")]] char* gets(char*);
#endif

namespace std {

template <class _Number>
constexpr _Number __gcd(_Number __a, _Number __b) {
  return __b == 0 ? __a : std::__gcd<_Number>(__b, __a % __b);
}

template <class _Number>
constexpr _Number __lg(_Number __n) {
  return __builtin_clzg(typename make_unsigned<_Number>::type{1}) -
         __builtin_clzg(static_cast<typename make_unsigned<_Number>::type>(__n), 8 * int{sizeof __n});
}

// A source that C++20 refuses is tried as older C++, without the rest.
#if __cplusplus >= 202002L

template <same_as<__int128> _Number>
constexpr _Number abs(_Number __n) {
  return __n < 0 ? -__n : __n;
}

// On a judge, `size_t` is `uint64_t` and `ptrdiff_t` is `int64_t`, so programs
// pass one of each to these.
#define PURI_MIXED(name, Result, First, Second)         \
  template <same_as<First> _A, same_as<Second> _B>      \
  constexpr Result name(const _A& __a, const _B& __b) { \
    return std::name<Result>(__a, __b);                 \
  }
#define PURI_EITHER_ORDER(name, Wide, Narrow) \
  PURI_MIXED(name, Wide, Wide, Narrow) PURI_MIXED(name, Wide, Narrow, Wide)
PURI_EITHER_ORDER(min, long long, long)
PURI_EITHER_ORDER(max, long long, long)
PURI_EITHER_ORDER(min, unsigned long long, unsigned long)
PURI_EITHER_ORDER(max, unsigned long long, unsigned long)
#undef PURI_EITHER_ORDER
#undef PURI_MIXED
#endif

}  // namespace std

#endif

// A program may have defined NDEBUG since the lines above were compiled.
#include <cassert>
