// The sweets problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "sweets.hpp"

namespace puri::sweets {
namespace detail {

inline constexpr int most = 1'000'000;
inline constexpr int most_small = 100;

template <auto answer = count_ways>
void solve(Reader& input, Writer& output) {
  const int n = static_cast<int>(input.integer({"N"}, 0, most));
  const int k = static_cast<int>(input.integer({"K"}, 1, most));
  const int m = static_cast<int>(input.integer({"M"}, 0, most));
  input.finish();
  if (input.ok()) output << answer(n, k, m) << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& line) {
    add_test(all, kind, as_lines({line}));
  };
  add("sample", {5, 3, 2});
  add("small", {0, 1, 0});
  add("small", {1, 1, 0});
  add("small", {0, 4, 3});
  add("small", {4, 1, 4});
  add("small", {5, 3, most});
  // With 6 sweets every child is full, and more cannot be handed out.
  for (const int n : {2, 3, 6, 7, 20}) add("small", {n, 3, 2});
  add("small", {12, 2, 12});
  add("small", {15, 19, 3});
  for (const int m : {0, 1, 2, 9, 99, 100})
    add("small", {most_small, most_small, m});
  Random random(options.seed);
  for (const int top : {5, 10, 30, most_small}) {
    const int k = random.between(2, top);
    const int m = random.between(1, 9);
    add("random", {random.between(1, std::min(k * m, most_small)), k, m});
  }
  add("uncapped", {most, most, most});
  add("uncapped", {most, 1, most});
  add("uncapped", {0, most, 0});
  for (int i = 0; i < 2; ++i) {
    const int n = random.between(most / 2, most);
    add("random", {n, random.between(most / 2, most), random.between(n, most)});
  }
  for (const int top : {9, 1000, most / 4}) {
    add("random", {random.between(most / 2, most),
                   random.between(most / 2, most), random.between(2, top)});
  }
  for (const int m : {0, 1, 2, most - 1}) add("extreme", {most, most, m});
  add("extreme", {most / 2, most, 1});
  add("extreme", {most, 1000, 999});
  add("extreme", {most, 1000, 1001});
  // Every child is exactly full, or there is one sweet too many.
  add("extreme", {most, 1000, 1000});
  add("extreme", {most, 1, most - 1});
  add("extreme", {most - 1, 2, most / 2});
  return all;
}

inline constexpr auto is_small = first_numbers_at_most<most_small, most_small>;

inline bool is_uncapped(const Test& test) {
  const Numbers v = numbers_in(test.input);
  return v[2] >= v[0];
}

inline bool looks_negative(std::string_view input, std::string_view output) {
  const Numbers answer = numbers_in(output_of(solve<>, input));
  return numbers_in(output) == Numbers{answer[0] - p};
}

/// A way to hand out sweets as a row of stars and bars, and as a sum. The first
/// `extra` sweets of the second child are set apart.
inline void draw_way(Svg& svg, double y, const Numbers& shares, int extra = 0) {
  double x = 20;
  std::string sum;
  for (int child = 0; child < std::ssize(shares); ++child) {
    if (child > 0) {
      svg.line({{x, y - 13}, {x, y + 13}}, {.width = 3});
      x += 29;
      sum += " + ";
    }
    for (int i = 0; i < shares[child]; ++i, x += 29) {
      const bool apart = child == 1 && i < extra;
      svg.circle(
          {x, y}, 10,
          {.fill = apart ? Color::orange : Color::blue, .dashed = apart});
    }
    sum += std::to_string(shares[child]);
  }
  svg.text({276, y}, sum, {.size = 15});
}

inline Svg draw_ways(const std::vector<Numbers>& ways) {
  Svg svg(330, 40.0 * std::ssize(ways));
  for (int i = 0; i < std::ssize(ways); ++i)
    draw_way(svg, 20 + 40 * i, ways[i]);
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("bars", draw_ways({{2, 1, 2}, {1, 4, 0}, {0, 0, 5}}));
  Svg excess(330, 110);
  draw_way(excess, 20, {1, 4, 0}, 3);
  excess.arrow({107, 40}, {107, 70});
  excess.arrow({276, 40}, {276, 70});
  draw_way(excess, 90, {1, 1, 0});
  page.drawing("excess", excess);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"sweets",
                  {"사탕 나누기", "Sweets"},
                  {"사탕의 수 N(0~10^6), 아이의 수 K(1~10^6), 상한 M(0~10^6)",
                   "N sweets (0 to 10^6), K children (1 to 10^6), a cap M (0 "
                   "to 10^6)"},
                  {"나누어 주는 경우의 수를 1000000007로 나눈 나머지",
                   "The number of ways to hand them out, modulo 1000000007"},
                  "5 3 2\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller_line<0, 1, 0>,
      .mistakes = {{"chapters/dice/practice/sweets.html#sweets-division",
                    {"나머지끼리 나누기", "Dividing remainders"},
                    solve<divides_remainders>},
                   {"chapters/dice/practice/sweets.html#sweets-negative",
                    {"음수인 나머지", "A negative remainder"},
                    solve<goes_negative>,
                    looks_negative},
                   {"chapters/dice/practice/sweets.html#sweets-once",
                    {"한 번만 빼기", "Subtracting only once"},
                    solve<subtracts_once>}},
      .groups = {{"small", 20, is_small},
                 {"uncapped", 30, is_uncapped},
                 {"large", 50}},
      .too_slow = Mistake{"chapters/dice/practice/sweets.html#sweets-cost",
                          {"표를 모두 채우기", "Filling a whole table"},
                          solve<by_table>},
      .starter = {R"(
  int n, k, m;
  cin >> n >> k >> m;
)",
                  R"(
  int n, k, m;
  scanf("%d %d %d", &n, &k, &m);
)"},
      .illustrate = illustrate,
      .level = 5,
      .difficulty = 5};
}

}  // namespace puri::sweets
