// The stairs problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "stairs.hpp"

namespace puri::stairs {
namespace detail {

inline constexpr int most_stairs = 2000;
inline constexpr std::int64_t highest_fee = 1'000'000'000;

/// The fees as the input lists them, without the ground.
inline Numbers read_input(Reader& input) {
  return read_list(input, {"N"}, most_stairs, {"요금", "a fee"}, 0,
                   highest_fee);
}

template <auto answer = least_total>
void solve(Reader& input, Writer& output) {
  Fees fee = read_input(input);
  fee.insert(fee.begin(), 0);
  if (input.ok()) output << answer(fee) << '\n';
}

inline std::int64_t without_memo(const Fees& fee) {
  return by_recursion(fee, static_cast<int>(fee.size()) - 1);
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& fees) {
    add_test(all, kind, list_as_text(fees));
  };
  add("sample", {4, 1, 9, 9, 2, 3});
  add("small", {0});
  add("small", {1, 2, 2, 9, 0});
  for (int n = 1; n <= 7; ++n) add("small", Numbers(n, highest_fee));
  // Only steps of one length are free, so each length is needed.
  for (int step = 1; step <= 4; ++step) {
    Numbers fees(12, 7);
    for (int i = step; i <= 12; i += step) fees[i - 1] = 0;
    add("small", fees);
  }
  Random random(options.seed);
  for (int n = 2; n <= 20; ++n) add("random", random_numbers(random, n, 0, 9));
  for (const int n : {100, 999, most_stairs}) {
    add("random", random_numbers(random, n, 0, 9));
    add("random", random_numbers(random, n, 0, highest_fee));
  }
  add("extreme", Numbers(most_stairs, 0));
  add("extreme", Numbers(most_stairs, highest_fee));
  // Too few stairs for the recurrence, and the best last step of each length.
  for (const Numbers& fees :
       {Numbers{7, 3}, {1, 2, 9}, {1, 5, 9, 4}, {5, 1, 9, 4}, {9, 5, 1, 4}})
    add("small", fees);
  put_first(all, first_number_at_most<20>);
  return all;
}

/// The sample's stairs, with the fee in each and the best way over them.
inline Svg draw_sample() {
  const Fees fee{0, 4, 1, 9, 9, 2, 3};
  Svg svg(330, 190);
  const auto top = [](int stair) {
    return at(30 + 45 * stair, 158 - 20 * stair);
  };
  for (int stair = 0; stair <= 6; ++stair) {
    const bool paid = stair == 2 || stair >= 5;
    svg.rectangle(top(stair) - Point{22.5, 0}, at(45, 8 + 20 * stair),
                  {.fill = paid ? Color::blue : Color::none});
    svg.number(at(top(stair).x, 179), stair, {.size = 13, .opacity = 0.75});
    if (stair > 0)
      svg.number(top(stair) + Point{0, 14}, fee[stair], {.bold = paid});
  }
  for (const auto& [from, to] : {std::pair{0, 2}, {2, 5}, {5, 6}}) {
    svg.arrow(top(from) + Point{4, -4}, top(to) + Point{-4, -4},
              {.stroke = Color::blue, .width = 1.8}, 10 + 5 * (to - from));
  }
  return svg;
}

/// Draws the calls under `stair`, with their leaves from column `leaf` on, and
/// returns its place. A stair that is `seen` already is a repeat.
inline Point draw_calls(Svg& svg, int stair, int depth, int& leaf, int& seen) {
  const bool repeat = stair <= seen;
  std::vector<Point> calls;
  for (int step = 1; step <= std::min(stair, 3); ++step) {
    calls.push_back(draw_calls(svg, stair - step, depth + 1, leaf, seen));
  }
  seen = std::max(seen, stair);
  const Point here = at(
      calls.empty() ? 27 + 46 * leaf++ : (calls.front().x + calls.back().x) / 2,
      18 + 48 * depth);
  for (const Point call : calls)
    svg.line({here + Point{0, 14}, call - Point{0, 14}});
  svg.circle(here, 14,
             {.fill = repeat ? Color::orange : Color::none, .dashed = repeat});
  svg.number(here, stair);
  return here;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw_sample());
  Svg tree(330, 228);
  int leaf = 0;
  int seen = -1;
  draw_calls(tree, 4, 0, leaf, seen);
  page.drawing("calls", tree);
  Numbers calls{1, 2, 4};
  for (int n = 3; n <= 50; ++n) {
    calls.push_back(1 + calls[n - 1] + calls[n - 2] + calls[n - 3]);
  }
  Exhibits::Rows rows;
  for (const int n : {4, 10, 20, 30, 40, 50}) {
    rows.push_back({with_commas(n), with_commas(calls[n])});
  }
  page.table("calls", rows);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"stairs",
                  {"계단", "Stairs"},
                  {"N(1~2000), 그리고 요금 N개(0~10^9)",
                   "N (1 to 2000), then N fees (0 to 10^9)"},
                  {"요금의 합의 최솟값", "The least total of the fees"},
                  "6\n4 1 9 9 2 3\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller_list<read_input, 0>,
      .mistakes = {{"chapters/kart/practice/stairs.html#stairs-cheapest-next",
                    {"가장 싼 계단으로 가기", "Taking the cheapest next stair"},
                    solve<takes_cheapest_next>},
                   {"chapters/kart/practice/stairs.html#stairs-overflow",
                    {"32비트로 더하기", "Adding in 32 bits"},
                    solve<sums_in_32_bits>}},
      .groups = {{"small", 30, first_number_at_most<20>}, {"large", 70}},
      .too_slow =
          Mistake{"chapters/kart/practice/stairs.html#stairs-cost",
                  {"같은 계단을 다시 계산하기", "Working a stair out again"},
                  solve<without_memo>},
      .starter = {R"(
  int n;
  cin >> n;
  vector<long long> fee(n + 1);
  for (int i = 1; i <= n; ++i) cin >> fee[i];
)",
                  R"(
  int n;
  long long fee[2001];
  scanf("%d", &n);
  for (int i = 1; i <= n; ++i) scanf("%lld", &fee[i]);
)"},
      .illustrate = illustrate,
      .level = 1,
      .difficulty = 1};
}

}  // namespace puri::stairs
