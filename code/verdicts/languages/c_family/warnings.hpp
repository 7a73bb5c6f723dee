// Picks, from what GCC or Clang printed, the warnings that point to a fault.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../report.hpp"
#include "../../text.hpp"
#include "source_code.hpp"

namespace puri::verdicts {

/// A warning about the student's own file.
struct CompilerWarning {
  int line;
  /// What turns it on, without the `-W`: "format=".
  std::string_view option;
  std::string_view text;
};

/// The two types of a warning about a format: what the format is for, and what
/// it was given. Both compilers name them in that order.
struct FormatTypes {
  std::string_view wanted;
  std::string_view given;

  [[nodiscard]] bool differ_in(std::string_view part) const {
    return holds(wanted, part) != holds(given, part);
  }
};

inline std::optional<FormatTypes> types_in(const CompilerWarning& warning) {
  const std::size_t but = warning.text.find(" but ");
  if (!warning.option.starts_with("format") || but == std::string_view::npos) {
    return std::nullopt;
  }
  return FormatTypes{warning.text.substr(0, but), warning.text.substr(but)};
}

/// Goes by the option in brackets, since the other words may be translated.
inline std::vector<CompilerWarning> warnings_in(const Compiled& compiled) {
  std::vector<CompilerWarning> warnings;
  bool unplaced = false;
  for (std::string_view rest = compiled.messages; !rest.empty();) {
    const std::string_view row = take_line(rest);
    const int line = line_named(row, compiled.file);
    // A variable that a library's function read: the note says where it is.
    if (unplaced && line > 0 && holds(row, "declared here")) {
      warnings.back().line = line;
    }
    const std::size_t tag = row.rfind(" [-W");
    if (tag == std::string_view::npos || !row.ends_with(']')) continue;
    std::string_view text = row.substr(0, tag);
    for (int part = 0; part < 2 && holds(text, ": "); ++part) {
      text.remove_prefix(text.find(": ") + 2);
    }
    warnings.push_back({line, row.substr(tag + 4, row.size() - tag - 5), text});
    unplaced = line == 0 && holds(warnings.back().option, "uninitialized");
  }
  std::erase_if(warnings, [](const auto& found) { return found.line == 0; });
  return warnings;
}

namespace detail {

struct WarningKind {
  /// Its options start with one of these, in GCC or in Clang.
  std::array<std::string_view, 3> options;
  Name meaning;
  std::string_view lesson = lesson::warnings;
};

/// Unused variables, comparisons with `size()` and the like are not here: most
/// right programs have them.
inline constexpr std::array<WarningKind, 12> warning_kinds{
    {{{"uninitialized", "maybe-uninitialized", "sometimes-uninitialized"},
      {"값을 넣지 않은 변수를 읽는 것 같습니다",
       "A variable may be read before it has a value"},
      lesson::values},
     {{"format=", "format-insufficient-args", "format-invalid-specifier"},
      {"서식과 인자가 맞지 않습니다", "The format does not fit its arguments"}},
     {{"array-bounds"},
      {"배열의 범위를 벗어납니다", "An index is outside its array"},
      lesson::indices},
     {{"aggressive-loop"},
      {"반복문 안에서 배열의 범위를 벗어나거나 오버플로가 납니다",
       "This loop goes outside an array, or overflows"}},
     {{"return-type"},
      {"값을 반환하지 않고 끝나는 경우가 있습니다",
       "A function can end without returning its value"},
      lesson::values},
     {{"overflow", "integer-overflow", "constant-conversion"},
      {"값이 자료형의 범위를 벗어납니다", "A value does not fit its type"},
      lesson::numbers},
     {{"shift-count"},
      {"시프트할 비트 수가 음수이거나 자료형의 비트 수 이상입니다",
       "A shift goes past the bits of its type"},
      lesson::numbers},
     {{"div-by-zero", "division-by-zero"},
      {"0으로 나눕니다", "This divides by zero"},
      lesson::numbers},
     {{"sequence-point", "unsequenced"},
      {"한 식에서 같은 변수를 바꾸고 읽는 순서가 정해져 있지 않습니다",
       "One expression changes and uses a variable, in no fixed order"}},
     {{"return-local-addr", "return-stack-address"},
      {"함수가 끝나면 사라지는 지역 변수의 주소나 참조를 반환합니다",
       "This refers to a local variable that is about to vanish"}},
     {{"infinite-recursion"},
      {"재귀 호출이 끝나지 않습니다", "This recursion never ends"},
      lesson::recursion},
     {{"implicit-function", "int-conversion", "incompatible-pointer"},
      {"헤더를 빠뜨렸거나 자료형이 맞지 않습니다",
       "A header is missing, or the types do not match"}}}};

inline std::optional<WarningKind> kind_of(const CompilerWarning& warning) {
  if (const auto types = types_in(warning)) {
    // On a judge, `long` and `long long` are the same size.
    const bool same = holds(types->wanted, "long") &&
                      !types->differ_in("long") && !types->differ_in("*") &&
                      !types->differ_in("double");
    if (same) return std::nullopt;
  }
  if (warning.option == "parentheses" && holds(warning.text, "assignment")) {
    return WarningKind{{},
                       {"조건에 `==` 대신 `=`를 쓴 것 같습니다",
                        "A condition may have `=` in place of `==`"}};
  }
  // Only the page's compiler takes `gets` as C++20, and says this.
  if (holds(warning.text, "'gets' is deprecated: removed in C++14")) {
    return WarningKind{
        {},
        {"제출할 때 C++11을 고르거나, `gets`를 `fgets`로 바꾸세요",
         "Choose C++11 when you submit it, or write `fgets` for `gets`"}};
  }
  // GCC says "format=" where Clang says "format".
  const auto option = warning.option == "format" ? "format=" : warning.option;
  for (const WarningKind& kind : warning_kinds) {
    for (const std::string_view start : kind.options) {
      if (!start.empty() && option.starts_with(start)) return kind;
    }
  }
  return std::nullopt;
}

/// The line of a comparison for `qsort` that is only `return a > b;`, or 0.
inline int one_sided_comparison(const SourceCode& code) {
  for (int place : code.places_of({"qsort", "("})) {
    while (!holds(";", code.at(place).text)) ++place;
    const std::string_view name = code.at(place - 2).text;
    for (int at : code.places_of({name, "(", "const", "void"})) {
      while (!holds("{;", code.at(at).text)) ++at;
      if (code.at(at).text != "{" || code.at(at + 1).text != "return") continue;
      const int line = code.at(at + 1).line;
      std::string signs;
      for (; !holds(";", code.at(at).text); ++at) {
        const bool arrow =
            code.at(at).text == "-" && code.at(at + 1).text == ">";
        if (arrow) ++at;
        if (!arrow && holds("<>-+?,", code.at(at).text))
          signs += code.at(at).text;
      }
      if (signs == "<" || signs == ">") return line;
    }
  }
  return 0;
}

}  // namespace detail

/// At most ten, and one a line: what it means, then the compiler's own words.
inline std::vector<Remark> useful_warnings(const Compiled& compiled) {
  std::vector<Remark> remarks;
  for (const CompilerWarning& warning : warnings_in(compiled)) {
    const auto kind = detail::kind_of(warning);
    if (!kind || remarks.size() == 10 ||
        std::ranges::count(remarks, warning.line, &Remark::line) > 0) {
      continue;
    }
    remarks.push_back({warning.line,
                       message("{0}: {1}", "{0}: {1}", kind->meaning,
                               printable(warning.text, 300)),
                       kind->lesson});
  }
  if (const int line =
          detail::one_sided_comparison(SourceCode(compiled.source))) {
    remarks.push_back(
        {line,
         {"`qsort`의 비교 함수는 첫 번째 값이 앞에 와야 할 때 음수를 반환해야 "
          "합니다. 0과 1만 반환하면 채점 서버에 따라 정렬되지 않습니다.",
          "A comparison for `qsort` must also return a negative number, when "
          "the first value comes first. With only 0 and 1, some judges do not "
          "sort."},
         lesson::warnings});
  }
  std::ranges::sort(remarks, {}, &Remark::line);
  return remarks;
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("a comparison for qsort that is never negative gets a warning") {
  const auto warns = [](const std::string& result) {
    const std::string source = "int f(const void *a, const void *b) { return " +
                               result + "; } int main() { qsort(t, n, 4, f); }";
    return !useful_warnings({.source = source}).empty();
  };
  CHECK(warns("*(int*)a > *(int*)b"));
  CHECK(warns("((P*)a)->x <= ((P*)b)->x"));
  CHECK_FALSE(warns("((P*)a)->x - ((P*)b)->x"));
  CHECK_FALSE(warns("*(int*)a < *(int*)b ? -1 : 1"));
  CHECK_FALSE(warns("(*(int*)a > *(int*)b) - (*(int*)a < *(int*)b)"));
}

TEST_CASE("only the warnings that point to a fault are kept") {
  const std::vector<Remark> kept = useful_warnings(
      {.file = "a b.c",
       .messages =
           "a b.c:9:1: warning: unused variable 'x' [-Wunused-variable]\n"
           "a b.c:8:1: warning: format '%lld' expects 'long long int', but "
           "argument 2 has type 'long int' [-Wformat=]\n"
           "a b.c:7:1: warning: format specifies type 'int' but the argument "
           "has type 'long long' [-Wformat]\n"
           "/usr/xa b.c:6:1: warning: index 5 [-Warray-bounds]\n"
           "/usr/max.h:5:1: warning: 'top' is unset [-Wmaybe-uninitialized]\n"
           "a b.c:4:1: note: 'top' was declared here\n"});
  REQUIRE(kept.size() == 2);
  CHECK(kept[0].line == 4);
  CHECK(kept[0].text.en.ends_with("a value: 'top' is unset"));
  CHECK(kept[1].line == 7);
}

}  // namespace puri::verdicts
#endif
