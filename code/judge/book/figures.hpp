// The figures of the chapter. Green marks a best stretch; red, with a cross,
// marks an input on which a solution fails.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <tuple>
#include <vector>

#include "../../common/smaller.hpp"
#include "../../common/svg.hpp"
#include "../lesson/inputs.hpp"
#include "../lesson/stretch.hpp"

namespace puri::judge::lesson::detail {

using Fails = bool (*)(const List&);

inline constexpr Style best_style{.fill = Color::green, .width = 2.5};
inline constexpr Style failing{.fill = Color::red, .tone = 0.22, .width = 0.7};

inline std::string signed_text(std::int64_t number) {
  return number < 0 ? "−" + std::to_string(-number) : std::to_string(number);
}

inline void add_cell(Svg& svg, Point centre, double side, std::int64_t number,
                     const Style& style = {}) {
  svg.rectangle(centre - Point{side, side} * 0.5, {side, side}, style, 3);
  svg.text(centre, signed_text(number),
           {.size = svg.legible(std::min(18.0, side * 0.52)),
            .bold = style.width > 2});
}

inline void add_cross(Svg& svg, Point centre, double arm = 6,
                      double width = 2.5) {
  const Style style{.stroke = Color::red, .width = width};
  svg.line({centre + Point{-arm, -arm}, centre + Point{arm, arm}}, style);
  svg.line({centre + Point{-arm, arm}, centre + Point{arm, -arm}}, style);
}

/// A cross for an input that fails, and a ring for one that passes.
inline void add_mark(Svg& svg, Point centre, bool fails) {
  if (fails) {
    add_cross(svg, centre);
  } else {
    svg.circle(centre, 6.5, {.stroke = Color::blue, .width = 2});
  }
}

/// The list once for each answer, with that answer's stretch marked.
inline Svg draw_answers(const List& list, const std::vector<Answer>& answers) {
  Svg svg(16 + 52.0 * list.size(), 26 + 100.0 * answers.size());
  for (int i = 0; i < std::ssize(list); ++i) {
    svg.number(at(34 + 52 * i, 12), i, {.opacity = 0.75});
  }
  double y = 50;
  for (const auto& [sum, first, last] : answers) {
    for (int i = 0; i < std::ssize(list); ++i) {
      add_cell(svg, at(34 + 52 * i, y), 46, list[i],
               first <= i && i <= last ? best_style : Style{});
    }
    const double left = 11 + 52 * first;
    const double right = 57 + 52 * last;
    svg.line(
        {{left, y + 31}, {left, y + 38}, {right, y + 38}, {right, y + 31}});
    svg.text({(left + right) / 2, y + 53}, signed_text(sum),
             {.size = 18, .bold = true});
    y += 100;
  }
  return svg;
}

/// The sum of every stretch: a row for each start, a column for each end.
inline Svg draw_stretches(const List& list) {
  const int n = static_cast<int>(list.size());
  Svg svg(100 + 44 * n, 56 + 44 * n);
  svg.text(at(28 + 22 * n, 10), "r", {.size = 18, .italic = true});
  svg.text(at(76 + 44 * n, 42), "ℓ", {.size = 18, .italic = true});
  for (int first = 0; first < n; ++first) {
    svg.number(at(50 + 44 * first, 36), first, {.opacity = 0.75});
    svg.number(at(76 + 44 * n, 74 + 44 * first), first, {.opacity = 0.75});
    for (int last = first; last < n; ++last) {
      const std::int64_t sum = sum_of(list, first, last);
      add_cell(svg, at(50 + 44 * last, 74 + 44 * first), 40, sum,
               sum == brute_force(list).sum ? best_style : Style{});
    }
  }
  return svg;
}

/// Every list of two numbers as a square, and some tests as dots.
inline Svg draw_plane(Fails fails, const std::vector<List>& tests) {
  Svg svg(400, 385);
  const auto centre = [](const List& list) {
    return at(215 + 18 * list[0], 175 - 18 * list[1]);
  };
  for (const List& list : all_lists(2, 9)) {
    if (list.size() < 2) continue;
    Style style = fails(list) ? failing : Style{};
    style.width = 0.25;
    svg.rectangle(centre(list) - Point{9, 9}, {18, 18}, style);
    if (fails(list)) add_cross(svg, centre(list), 2.5, 1);
  }
  for (const List& list : tests) {
    svg.circle(centre(list), 5.5, {.fill = Color::ink, .tone = 1});
  }
  for (const std::int64_t number : {-9, -5, 0, 5, 9}) {
    svg.text(centre({number, -10}) + Point{0, 3}, signed_text(number));
    svg.text(centre({-10, number}) - Point{5, 0}, signed_text(number));
  }
  svg.text({215, 377}, "a₀", {.size = 16, .italic = true});
  svg.text({10, 175}, "a₁", {.size = 16, .italic = true});
  return svg;
}

/// For each length, how many of a thousand random lists expose B and C.
inline Svg draw_rates(Fails b_fails, Fails c_fails) {
  Svg svg(464, 330);
  const double type = svg.legible();
  for (const auto& [name, fails, base] :
       {std::tuple{"B", b_fails, 130.0}, {"C", c_fails, 280.0}}) {
    svg.text({10, base - 50}, name, {.size = 20, .bold = true});
    svg.line({{24, base}, {462, base}});
    for (int length = 1; length <= 12; ++length) {
      const auto count =
          std::ranges::count_if(random_lists(1000, length, 1), fails);
      const double x = 7 + 36.5 * length;
      const double height = 0.16 * static_cast<double>(count);
      svg.rectangle({x - 13, base - height}, {26, height}, failing);
      svg.number({x, base - height - 11}, count,
                 {.size = type, .bold = true, .room = 31});
      svg.number({x, base + 14}, length, {.size = type, .opacity = 0.75});
    }
  }
  svg.text({244, 318}, "n", {.size = type, .italic = true});
  return svg;
}

/// Shrinking one number: a row for each round, with the candidates it tried.
inline Svg draw_halving(const std::vector<std::int64_t>& path) {
  Svg svg(464, 12 + 62.0 * path.size());
  const double type = svg.legible();
  const auto x = [&](std::int64_t n) {
    return 14 + 432.0 * static_cast<double>(n - 1) / (path.front() - 1);
  };
  double y = 44;
  for (const std::int64_t n : path) {
    svg.line({{4, y}, {460, y}}, {.width = 0.5, .opacity = 0.6});
    add_cross(svg, {x(n), y});
    svg.number({x(n), y + 19}, n, {.size = type, .bold = true});
    for (const std::int64_t other : smaller_numbers(n, 1)) {
      const bool fails = other >= path.back();
      add_mark(svg, {x(other), y}, fails);
      svg.number({x(other), y + 19}, other, {.size = type});
      if (!fails) continue;
      svg.arrow({x(n), y - 12}, {x(other), y - 12}, {},
                -std::min(14.0, (x(n) - x(other)) / 3));
      break;
    }
    y += 62;
  }
  return svg;
}

/// A row for each list that shrinking moved to. Numbers keep their columns; a
/// number just cut is dashed, and one just changed has a thick border.
inline Svg draw_path(const std::vector<List>& path) {
  const double right = 30 + 38.0 * path[0].size();
  Svg svg(right + 50, 4 + 40.0 * path.size());
  std::vector<int> columns(path[0].size());
  std::iota(columns.begin(), columns.end(), 0);
  for (int row = 0; row < std::ssize(path); ++row) {
    const List& list = path[row];
    const List& before = path[std::max(row - 1, 0)];
    const auto place = [&](int column) {
      return at(48 + 38 * column, 22 + 40 * row);
    };
    const auto same = std::ranges::mismatch(list, before).in1 - list.begin();
    const auto cut = std::ssize(before) - std::ssize(list);
    for (auto i = same; i < same + cut; ++i) {
      svg.rectangle(place(columns[i]) - Point{17, 17}, {34, 34},
                    {.dashed = true, .opacity = 0.6}, 3);
    }
    columns.erase(columns.begin() + same, columns.begin() + same + cut);
    for (int i = 0; i < std::ssize(list); ++i) {
      add_cell(svg, place(columns[i]), 34, list[i],
               {.width = cut == 0 && i == same ? 3.0 : 1.0});
    }
    add_cross(svg, at(12, 22 + 40 * row));
    svg.number(at(right + 28, 22 + 40 * row), size_of(list),
               {.size = svg.legible(16), .bold = true, .italic = true});
  }
  return svg;
}

/// A list above all of its different candidates, each marked by its result.
inline Svg draw_candidates(const List& list, Fails fails) {
  std::vector<List> candidates;
  for (const List& other : smaller_lists(list)) {
    if (std::ranges::count(candidates, other) == 0) candidates.push_back(other);
  }
  const auto cuts = std::ranges::count_if(candidates, [&](const List& other) {
    return other.size() < list.size();
  });
  const auto rows = std::max(cuts, std::ssize(candidates) - cuts);
  Svg svg(460, 90 + 36.0 * rows);
  const auto add_row = [&](Point start, const List& row) {
    add_mark(svg, start, fails(row));
    for (int i = 0; i < std::ssize(row); ++i) {
      add_cell(svg, start + at(32 + 33 * i, 0), 30, row[i]);
    }
  };
  add_row({132, 20}, list);
  svg.arrow({205, 44}, {140, 76});
  svg.arrow({255, 44}, {320, 76});
  for (int i = 0; i < std::ssize(candidates); ++i) {
    add_row(i < cuts ? at(20, 104 + 36 * i) : at(266, 104 + 36 * (i - cuts)),
            candidates[i]);
  }
  return svg;
}

}  // namespace puri::judge::lesson::detail
