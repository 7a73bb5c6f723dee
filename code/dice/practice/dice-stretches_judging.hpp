// The exercise on the sum of all stretches, for the judge.
#pragma once

#include "../../common/small.hpp"
#include "../exercises.hpp"

namespace puri::dice_stretches {
namespace detail {

inline constexpr int most_numbers = 300'000;
inline constexpr int most_small = 100;
inline constexpr int largest = 100;

inline Numbers read_input(Reader& input) {
  return read_list(input, {"n"}, most_numbers, {"수", "a number"}, 1, largest);
}

template <auto answer = dice::sum_of_stretches>
void solve(Reader& input, Writer& output) {
  const Numbers list = read_input(input);
  if (input.ok()) output << answer(list) << '\n';
}

inline std::int64_t by_visiting(const Numbers& list) {
  std::int64_t total = 0;
  for (std::size_t first = 0; first < list.size(); ++first) {
    std::int64_t sum = 0;
    for (std::size_t last = first; last < list.size(); ++last) {
      sum += list[last];
      total += sum;
    }
  }
  return total;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& list) {
    add_test(all, kind, list_as_text(list));
  };
  add("sample", {2, 5, 1});
  add("small", {1, largest});
  for (const int n : {1, 2, most_small}) {
    add("small", Numbers(n, 1));
    add("small", Numbers(n, largest));
  }
  Random random(options.seed);
  for (int n = 3; n <= 12; ++n) add("random", random_numbers(random, n, 1, 9));
  for (const int n : {most_small, 2000, most_numbers - 1, most_numbers}) {
    add("random", random_numbers(random, n, 1, largest));
  }
  add("extreme", Numbers(most_numbers, largest));
  return all;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"dice-stretches",
                  {"모든 구간 합의 총합", "The sum of all stretches"},
                  {"n(1~300000), 그리고 수 n개(1~100)",
                   "n (1 to 300000), then n numbers (1 to 100)"},
                  {"모든 연속 구간의 합을 더한 값",
                   "The total of the sums of all stretches"},
                  "3\n2 5 1\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller_list<read_input, 1>,
      .groups = {{"small", 30, first_number_at_most<most_small>},
                 {"large", 70}},
      .too_slow = Mistake{"chapters/dice/exercises.html#dice-stretches",
                          {"구간을 하나씩 더하기", "Visiting every stretch"},
                          solve<by_visiting>},
      .starter = {R"(
  int n;
  cin >> n;
  vector<long long> a(n);
  for (int i = 0; i < n; ++i) cin >> a[i];
)",
                  R"(
  int n;
  static long long a[300000];
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%lld", &a[i]);
)"},
      .difficulty = 2,
      .page = "chapters/dice/exercises.html#dice-stretches"};
}

}  // namespace puri::dice_stretches
