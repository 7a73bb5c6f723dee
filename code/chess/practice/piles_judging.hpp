// The piles problem for the judge, and its page's picture.
#pragma once

#include "judging_parts.hpp"
#include "piles.hpp"

namespace puri::piles {
namespace detail {

using construction::impossible;

inline constexpr std::int64_t most_stones = 1'000'000'000'000'000'000;

inline Numbers read_input(Reader& input) {
  Numbers pile{input.integer({"A"}, 0, most_stones),
               input.integer({"B"}, 0, most_stones)};
  input.finish();
  return pile;
}

template <auto answer = empty_both>
void solve(Reader& input, Writer& output) {
  const Numbers pile = read_input(input);
  if (!input.ok()) return;
  if (const std::optional<Moves> moves = answer(pile[0], pile[1])) {
    output << moves->first << ' ' << moves->second << '\n';
  } else {
    output << impossible << '\n';
  }
}

/// Numbers of moves, where only the remainder says that there are some.
inline bool missed_the_ratio(std::string_view text, std::string_view output) {
  Reader input(text);
  const Numbers pile = read_input(input);
  Reader theirs(output);
  theirs.integer({});
  return theirs.ok() && trusts_remainder(pile[0], pile[1]) &&
         !empty_both(pile[0], pile[1]);
}

inline constexpr auto is_small = first_numbers_at_most<1000, 1000>;

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& pile) {
    add_test(all, kind, as_lines({pile}));
  };
  add("sample", {7, 5});
  for (int a = 0; a <= 3; ++a) {
    for (int b = 0; b <= 3; ++b) add("small", {a, b});
  }
  // On the edge of what can be emptied, and just past it.
  const auto add_edges = [&](const std::string& kind, std::int64_t most) {
    for (const std::int64_t less : {most / 2, most / 2 - 3}) {
      add(kind, {most, less});
      add(kind, {less, most});
    }
  };
  add_edges("small", 1000);
  Random random(options.seed);
  for (const std::int64_t most :
       {std::int64_t{300}, std::int64_t{1'000'000'000'000}, most_stones / 4}) {
    for (int extra = 0; extra <= 2; ++extra) {
      const Numbers moves = random_numbers(random, 2, most / 2, most);
      add("random", {2 * moves[0] + moves[1] + extra, moves[0] + 2 * moves[1]});
    }
  }
  add_edges("extreme", most_stones);
  add("extreme", {0, most_stones - 1});
  add("extreme", {most_stones - 1, 0});
  add("extreme", {most_stones, most_stones - 2});
  add("extreme", {most_stones, most_stones});
  // One move short of possible.
  add("extreme", {most_stones - 1, most_stones / 2 - 2});
  add("extreme", {most_stones / 2 - 2, most_stones - 1});
  return all;
}

/// Both piles halved, or with fewer moves to go; then each one smaller.
inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const Numbers pile = read_input(input);
  const std::int64_t a = pile[0];
  const std::int64_t b = pile[1];
  std::vector<std::string> inputs;
  const auto add = [&](std::int64_t first, std::int64_t second) {
    if (first < 0 || second < 0 || first + second == a + b) return;
    inputs.push_back(as_lines({{first, second}}));
  };
  add(a / 6 * 3 + a % 3, b / 6 * 3 + b % 3);
  for (std::int64_t moves = std::min(a, b); moves > 0; moves /= 2) {
    add(a - 2 * moves, b - moves);
    add(a - moves, b - 2 * moves);
  }
  for (const std::int64_t less : smaller_numbers(a, 0)) add(less, b);
  for (const std::int64_t less : smaller_numbers(b, 0)) add(a, less);
  return inputs;
}

/// Every pair of piles up to 9, and the sample's way down to nothing.
inline Svg draw_pairs() {
  Svg svg(330, 322);
  const auto place = [](double a, double b) {
    return at(40 + 29 * a, 286 - 29 * b);
  };
  svg.polygon({place(0, 0), place(9, 4.5), place(9, 9), place(4.5, 9)},
              {.fill = Color::blue, .tone = 0.14, .stroke = Color::none});
  svg.line({place(9, 4.5), place(0, 0), place(4.5, 9)}, {.dashed = true});
  svg.text(place(9.7, -0.8), "A", {.italic = true});
  svg.text(place(-0.8, 9.55), "B", {.italic = true});
  const Style dot{.fill = Color::ink, .tone = 1, .stroke = Color::none};
  for (int a = 0; a <= 9; ++a) {
    svg.number(place(a, -0.8), a, {.size = 13});
    svg.number(place(-0.8, a), a, {.size = 13});
    for (int b = 0; b <= 9; ++b) {
      if (empty_both(a, b)) {
        svg.circle(place(a, b), 5.5, dot);
      } else if (trusts_remainder(a, b)) {
        svg.circle(place(a, b), 5.5, {.stroke = Color::orange, .width = 2});
      } else {
        svg.circle(place(a, b), 1.2, dot);
      }
    }
  }
  Point from = place(7, 5);
  for (const Point to : {place(5, 4), place(3, 3), place(1, 2), place(0, 0)}) {
    const Point gap = (to - from) * 0.11;
    svg.arrow(from + gap, to - gap, {.stroke = Color::blue, .width = 2});
    from = to;
  }
  return svg;
}

inline void illustrate(Exhibits& page) { page.drawing("pairs", draw_pairs()); }

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"piles",
                  {"두 돌 더미", "Piles"},
                  {"A B(0~10^18)", "A B (0 to 10^18)"},
                  {"첫째 더미에서 2개를 가져가는 횟수와 둘째 더미에서 2개를\n"
                   "가져가는 횟수, 또는 Impossible",
                   "How many moves take 2 from the first pile, and how many\n"
                   "from the second; or Impossible"},
                  "7 5\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/chess/practice/piles.html#piles-remainder",
                    {"나머지만 확인하기", "Checking only the remainder"},
                    solve<trusts_remainder>,
                    missed_the_ratio}},
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .too_slow = Mistake{"chapters/chess/practice/piles.html#piles-cost",
                          {"횟수를 하나씩 세기", "Counting moves one by one"},
                          solve<by_search>},
      .starter = {R"(
  long long a, b;
  cin >> a >> b;
)",
                  R"(
  long long a, b;
  scanf("%lld %lld", &a, &b);
)"},
      .illustrate = illustrate,
      .level = 3,
      .difficulty = 2};
}

}  // namespace puri::piles
