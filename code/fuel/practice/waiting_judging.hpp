// The waiting problem for the judge, and its page's pictures.
#pragma once

#include "judging.hpp"
#include "waiting.hpp"

namespace puri::waiting {
namespace detail {

using namespace fuel::practice;

inline constexpr int most_people = 200'000;
inline constexpr std::int64_t longest = 10'000'000;

inline Numbers read_input(Reader& input) {
  return read_list(input, {"N"}, most_people, {"시간", "a time"}, 1, longest);
}

template <auto answer = least_wait>
void solve(Reader& input, Writer& output) {
  const Numbers times = read_input(input);
  if (input.ok()) output << answer(times) << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& times) {
    add_test(all, kind, list_as_text(times));
  };
  add("sample", {5, 1, 3});
  add("small", {1});
  add("small", {longest});
  add("small", {2, 1});
  add("small", {4, 4, 4});
  add("small", {10, 9, 100, 2});
  add("small", {1, 2, 3, 4, 5, 6, 7, 8});
  add("small", {8, 7, 6, 5, 4, 3, 2, 1});
  add("small", {longest, 1, longest, 1});
  Random random(options.seed);
  for (int n = 2; n <= 8; ++n) {
    add("random", random_numbers(random, n, 1, 5));
    add("random", random_numbers(random, n, 1, longest));
  }
  // Too many orders to try, and a total that still fits in 32 bits.
  add("random", random_numbers(random, 100, 1, 1000));
  add("overflow", Numbers(21, longest));
  add("random", random_numbers(random, 1000, 1, longest));
  add("random", random_numbers(random, most_people, 1, longest));
  add("extreme", Numbers(most_people, 1));
  add("extreme", Numbers(most_people, longest));
  Numbers falling(most_people);
  for (int i = 0; i < most_people; ++i) falling[i] = longest - i;
  add("extreme", falling);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  std::vector<std::string> inputs;
  const Numbers times = read_input(input);
  // An overflow needs many large numbers, and lowering those shows nothing.
  for (const Numbers& other : simpler_lists(times, 1)) {
    if (other.size() < times.size() || times.size() <= 20) {
      inputs.push_back(list_as_text(other));
    }
  }
  return inputs;
}

/// A row for each person, with their time on the left and wait on the right.
/// Row `swapped` and the next are bold.
inline void add_queue(Svg& svg, double top, const Numbers& times,
                      int swapped = -2) {
  std::vector<Bar> bars;
  std::int64_t now = 0;
  for (int i = 0; i < std::ssize(times); ++i) {
    now += times[i];
    bars.push_back({times[i], 24, std::to_string(times[i]), std::to_string(now),
                    i == swapped || i == swapped + 1});
  }
  add_bars(svg, top, bars);
  svg.text(at(242, top + 24 * std::ssize(times) + 12),
           "Σ = " + std::to_string(total_wait(times)),
           {.anchor = Anchor::start});
}

inline std::optional<Message> draw_input(Reader& input, Writer& output) {
  Numbers times = read_input(input);
  if (!input.ok()) return std::nullopt;
  std::sort(times.begin(), times.end());
  if (auto why = too_large_to_draw(times.size(), times.back(), 12, 99)) {
    return why;
  }
  Svg svg(330, 32 + 24 * std::ssize(times));
  add_queue(svg, 6, times);
  output << svg.document();
  return std::nullopt;
}

inline void illustrate(Exhibits& page) {
  Svg sample(330, 214);
  add_queue(sample, 6, {5, 1, 3});
  add_queue(sample, 116, {1, 3, 5});
  page.drawing("sample", sample);
  Svg swap(330, 266);
  add_queue(swap, 6, {2, 5, 1, 3}, 1);
  swap.arrow({134, 110}, {134, 136});
  add_queue(swap, 144, {2, 1, 5, 3}, 1);
  page.drawing("swap", swap);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"waiting",
                  {"줄 서기", "Waiting"},
                  {"N(1~200000), 그리고 걸리는 시간 N개(1~10^7)",
                   "N (1 to 200000), then N times (1 to 10^7)"},
                  {"대기 시간의 합의 최솟값", "The least total wait"},
                  "3\n5 1 3\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/fuel/practice/waiting.html#waiting-given-order",
                    {"입력 순서대로 처리하기", "Serving in the given order"},
                    solve<total_wait>},
                   {"chapters/fuel/practice/waiting.html#waiting-overflow",
                    {"32비트로 더하기", "Adding in 32 bits"},
                    solve<sums_in_32_bits>,
                    lost_high_bits<solve<>>}},
      .draw = draw_input,
      .groups = {{"small", 30, first_number_at_most<8>}, {"large", 70}},
      .too_slow = Mistake{"chapters/fuel/practice/waiting.html#waiting-cost",
                          {"모든 순서를 시도하거나 느리게 정렬하기",
                           "Trying every order, or sorting slowly"},
                          solve<by_every_order>},
      .starter = {R"(
  int n;
  cin >> n;
  vector<long long> times(n);
  for (int i = 0; i < n; ++i) cin >> times[i];
)",
                  R"(
  int n;
  static long long times[200000];
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%lld", &times[i]);
)"},
      .illustrate = illustrate,
      .level = 1,
      .difficulty = 1};
}

}  // namespace puri::waiting
