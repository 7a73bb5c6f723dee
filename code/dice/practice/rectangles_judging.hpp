// The rectangles problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "rectangles.hpp"

namespace puri::rectangles {
namespace detail {

inline constexpr int longest = 70'000;
inline constexpr int longest_small = 50;

template <auto answer = count_shapes>
void solve(Reader& input, Writer& output) {
  const std::int64_t w = input.integer({"W"}, 1, longest);
  const std::int64_t h = input.integer({"H"}, 1, longest);
  input.finish();
  if (!input.ok()) return;
  const Tally tally = answer(w, h);
  output << tally.squares << ' ' << tally.others << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& sides) {
    add_test(all, kind, as_lines({sides}));
  };
  add("sample", {3, 2});
  for (const int w : {1, 2, 5, longest_small}) {
    for (const int h : {1, 2, 5, longest_small}) add("small", {w, h});
  }
  Random random(options.seed);
  for (const int top : {10, longest_small}) {
    for (int i = 0; i < 3; ++i)
      add("random", random_numbers(random, 2, 1, top));
  }
  add("large", {3000, 2000});
  for (int i = 0; i < 4; ++i) {
    add("random", random_numbers(random, 2, longest_small + 1, longest));
  }
  add("extreme", {1, longest});
  add("extreme", {longest, 1});
  add("extreme", {longest, longest});
  add("extreme", {longest - 1, longest - 2});
  return all;
}

inline constexpr auto is_small =
    first_numbers_at_most<longest_small, longest_small>;

// Dividing a wrapped product by 4 spoils its two highest bits.
inline constexpr auto wrapped_64 = lost_high_bits<solve<>, 62>;

inline bool wrapped_32(std::string_view input, std::string_view output) {
  return lost_high_bits<solve<>, 30>(input, output) &&
         !wrapped_64(input, output);
}

inline void draw_grid(Svg& svg, Point corner, int w, int h, double cell) {
  for (int i = 0; i < w * h; ++i) {
    svg.rectangle(corner + at(i % w, i / w) * cell, {cell, cell},
                  {.opacity = 0.45});
  }
}

/// Each size of rectangle in the sample, above its number of places.
inline Svg draw_sizes() {
  Svg svg(330, 184);
  for (int high = 1; high <= 2; ++high) {
    for (int wide = 1; wide <= 3; ++wide) {
      const Point corner = at(110 * wide - 94, 92 * high - 86);
      draw_grid(svg, corner, 3, 2, 26);
      svg.rectangle(
          corner, at(wide, high) * 26,
          {.fill = wide == high ? Color::blue : Color::orange, .width = 2});
      svg.number(corner + Point{39, 67}, (4 - wide) * (3 - high),
                 {.size = 15, .bold = wide == high});
    }
  }
  return svg;
}

/// One rectangle, and the four grid lines that make it.
inline Svg draw_lines() {
  Svg svg(330, 200);
  const auto crossing = [](double x, double y) {
    return Point{72 + 40 * x, 34 + 38 * y};
  };
  svg.rectangle(crossing(1, 1), crossing(4, 3) - crossing(1, 1),
                {.fill = Color::blue, .stroke = Color::none});
  const auto add_line = [&](Point label, Point from, Point to, int number,
                            bool chosen) {
    svg.line({from, to},
             {.width = chosen ? 3.0 : 1.0, .opacity = chosen ? 1 : 0.45});
    svg.number(label, number, {.bold = chosen});
  };
  for (int x = 0; x <= 5; ++x) {
    add_line(crossing(x, -0.5), crossing(x, 0), crossing(x, 4), x,
             x == 1 || x == 4);
  }
  for (int y = 0; y <= 4; ++y) {
    add_line(crossing(-0.5, y), crossing(0, y), crossing(5, y), y,
             y == 1 || y == 3);
  }
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sizes", draw_sizes());
  page.drawing("lines", draw_lines());
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"rectangles",
                  {"직사각형", "Rectangles"},
                  {"격자의 가로와 세로 W H(1~70000)",
                   "The grid's width and height, W H (1 to 70000)"},
                  {"정사각형의 개수와, 정사각형이 아닌 직사각형의 개수",
                   "How many rectangles are squares, and how many are not"},
                  "3 2\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller_line<1, 1>,
      .mistakes =
          {{"chapters/dice/practice/rectangles.html#rectangles-divides-last",
            {"모두 곱한 다음에 나누기", "Dividing last"},
            solve<divides_last>,
            wrapped_64},
           {"chapters/dice/practice/rectangles.html#rectangles-overflow",
            {"32비트로 세기", "Counting in 32 bits"},
            solve<counts_in_32_bits>,
            wrapped_32}},
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .too_slow =
          Mistake{"chapters/dice/practice/rectangles.html#rectangles-cost",
                  {"직사각형을 하나씩 세기", "Visiting every rectangle"},
                  solve<by_visiting>},
      .starter = {R"(
  long long w, h;
  cin >> w >> h;
)",
                  R"(
  long long w, h;
  scanf("%lld %lld", &w, &h);
)"},
      .illustrate = illustrate,
      .level = 1,
      .difficulty = 1};
}

}  // namespace puri::rectangles
