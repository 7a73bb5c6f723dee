// The still figures that only the kart chapter's pages use.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "../figure.hpp"

namespace puri::kart::detail {

/// The top of the board, as far as cell 28, with a route on it.
inline Svg draw_top(const Route& route) {
  Svg svg(board_width, 250);
  add_board(svg, route, route.back().to, 28);
  return svg;
}

/// The top of the board, with a die on each cell where a roll from `from` ends.
inline Svg draw_moves(int from) {
  Svg svg(board_width, 250);
  add_board(svg, {}, std::nullopt, 28);
  for (const Move& move : moves_from(from)) {
    const Point centre = place_of(move.to) + Point{24, -18};
    svg.rectangle(
        centre - Point{11, 11}, {22, 22},
        {.fill = Color::paper, .tone = 1, .stroke = Color::blue, .width = 2},
        4);
    const auto pip = [&](Point offset) {
      svg.circle(centre + offset, 2.2,
                 {.fill = Color::ink, .tone = 1, .stroke = Color::none});
    };
    if (move.roll % 2 == 1) pip({});
    const std::array<Point, 3> pairs{{{-5.5, 5.5}, {5.5, 5.5}, {5.5, 0}}};
    for (int pair = 0; pair < move.roll / 2; ++pair) {
      pip(pairs[pair]);
      pip(pairs[pair] * -1);
    }
  }
  return svg;
}

/// The straight board, once for each route, with the route's total beside it.
/// A route is given by its stops after cell 1.
inline Svg draw_short_board(const std::vector<int>& pay,
                            const std::vector<std::vector<int>>& routes) {
  Svg svg(540, 80.0 * static_cast<double>(routes.size()));
  for (int line = 0; line < std::ssize(routes); ++line) {
    const auto place = [&](int cell) {
      return at(50 * cell - 24, 80 * line + 55);
    };
    for (int cell = 1; cell < std::ssize(pay); ++cell) {
      add_paying_cell(svg, place(cell), cell, pay[cell]);
    }
    int from = 1;
    int total = 0;
    for (const int to : routes[line]) {
      svg.arrow(place(from) + Point{6, -25}, place(to) + Point{-4, -25},
                {.stroke = Color::blue, .width = 2}, 6 + 4 * (to - from));
      total += pay[to];
      from = to;
    }
    svg.text(at(460, 80 * line + 55), "Σ = " + std::to_string(total),
             {.size = board_type, .anchor = Anchor::start, .bold = true});
  }
  return svg;
}

/// An entry of the table.
struct Entry {
  int roll, cell;
};

/// The table's first columns as a grid, with room for arrows between its rows.
class Grid {
 public:
  Grid(int rolls, int columns)
      : columns_(columns),
        pitch_((width - margin - 2) / columns),
        svg_(width, 84 + 52 * rolls) {}

  /// Draws the headings, and the entries in reading order as far as `last`.
  void add_table(const auto& table, const auto& pay, Entry last) {
    const TextStyle plain{.size = svg_.legible(), .room = pitch_ - 5};
    const TextStyle name{.size = plain.size, .italic = true};
    svg_.text({margin - 6, 11}, "c", name);
    svg_.text({7, 38}, "r", name);
    for (int cell = 1; cell <= columns_; ++cell) {
      const double x = centre({0, cell}).x;
      svg_.number({x, 11}, cell, plain);
      if (pay[cell] == 0) continue;
      const double badge = std::min(30.0, pitch_);
      svg_.rectangle({x - badge / 2, 23}, {badge, 20},
                     {.fill = Color::yellow, .stroke = Color::none}, 5);
      svg_.text({x, 33}, '+' + std::to_string(pay[cell]),
                {.size = plain.size, .bold = true, .room = badge - 2});
    }
    for (int r = 0; r < std::ssize(table); ++r) {
      svg_.number({7, centre({r, 1}).y}, r, plain);
      for (int cell = 1; cell <= columns_; ++cell) {
        box({r, cell}, {.opacity = 0.35});
        if (r > last.roll || (r == last.roll && cell > last.cell)) continue;
        if (table[r][cell] == unreachable) {
          svg_.text(centre({r, cell}), "–",
                    {.size = plain.size, .opacity = 0.6});
        } else {
          svg_.number(centre({r, cell}), table[r][cell], plain);
        }
      }
    }
  }

  void box(Entry entry, const Style& style) {
    svg_.rectangle(centre(entry) - Point{pitch_ / 2, 13}, {pitch_, 26}, style);
  }

  void arrow(Entry from, Entry to, const Style& style) {
    const Point edge{0, from.roll < to.roll ? 14.0 : -14.0};
    svg_.arrow(centre(from) + edge, centre(to) - edge, style);
  }

  [[nodiscard]] const Svg& svg() const { return svg_; }

 private:
  static constexpr double width = 464;
  static constexpr double margin = 20;

  [[nodiscard]] Point centre(Entry entry) const {
    return {margin + pitch_ * (entry.cell - 0.5), 64.0 + 52 * entry.roll};
  }

  int columns_;
  double pitch_;
  Svg svg_;
};

/// The table filled as far as `entry`, which is being computed from the cells
/// `sources` in the row above.
Svg draw_filling(const auto& table, const auto& pay, int columns, Entry entry,
                 const std::set<int>& sources) {
  Grid grid(static_cast<int>(table.size()) - 1, columns);
  const auto& above = table[entry.roll - 1];
  int best = *sources.begin();
  for (const int from : sources) {
    grid.box({entry.roll - 1, from}, {.fill = Color::blue, .width = 2});
    if (above[from] > above[best]) best = from;
  }
  grid.arrow({entry.roll - 1, best}, entry,
             {.stroke = Color::blue, .width = 2});
  grid.box(entry, {.fill = Color::orange, .width = 3});
  grid.add_table(table, pay, entry);
  return grid.svg();
}

/// The whole table, with arrows that lead back through a route's stops.
Svg draw_traceback(const auto& table, const auto& pay, int columns,
                   const std::vector<int>& stops) {
  const int rolls = static_cast<int>(table.size()) - 1;
  Grid grid(rolls, columns);
  for (int r = 0; r <= rolls; ++r) {
    grid.box({r, stops[r]}, {.fill = Color::green, .width = 2.5});
    if (r == 0) continue;
    grid.arrow({r, stops[r]}, {r - 1, stops[r - 1]},
               {.stroke = Color::green, .width = 2});
  }
  grid.add_table(table, pay, {rolls, columns});
  return grid.svg();
}

/// Two rolls from `from` to `to`, by way of each cell that allows it. `one` is
/// the matrix for one roll.
Svg draw_halves(const auto& one, int from, int to) {
  std::vector<int> middles;
  int best = unreachable;
  const auto total = [&](int via) { return one[from][via] + one[via][to]; };
  for (int via = 1; via <= cells; ++via) {
    if (one[from][via] == unreachable || one[via][to] == unreachable) continue;
    middles.push_back(via);
    best = std::max(best, static_cast<int>(total(via)));
  }
  const double height = 58.0 * static_cast<double>(middles.size());
  Svg svg(540, height);
  const Point left{26, height / 2};
  const Point right{380, height / 2};
  for (int i = 0; i < std::ssize(middles); ++i) {
    const int via = middles[i];
    const Point middle = at(203, 29 + 58 * i);
    const bool chosen = total(via) == best;
    const Style style =
        chosen ? Style{.stroke = Color::blue, .width = 3} : Style{};
    const Point spread{0, (middle.y - left.y) / 6};
    svg.arrow(left + Point{25, 0} + spread, middle - Point{25, 0}, style);
    svg.arrow(middle + Point{25, 0}, right - Point{25, 0} + spread, style);
    add_paying_cell(svg, middle, via, lucci[via]);
    svg.text({424, middle.y},
             std::to_string(one[from][via]) + " + " +
                 std::to_string(one[via][to]) + " = " +
                 std::to_string(total(via)),
             {.size = board_type, .anchor = Anchor::start, .bold = chosen});
  }
  add_paying_cell(svg, left, from, lucci[from]);
  add_paying_cell(svg, right, to, lucci[to]);
  return svg;
}

/// A bar for what each roll from `first` on adds to one column of the table.
inline Svg draw_gains(const Table& table, int cell, int first) {
  Svg svg(464, 150);
  const TextStyle type{.size = svg.legible()};
  const int last = static_cast<int>(table.size()) - 1;
  const double pitch = 432.0 / (last - first + 1);
  int most = 0;
  for (int r = first; r <= last; ++r) {
    const int gain = table[r][cell] - table[r - 1][cell];
    const double x = 22 + pitch * (r - first + 0.5);
    svg.rectangle({x - pitch / 2 + 1, 120.0 - 30 * gain},
                  {pitch - 2, 30.0 * gain}, {.fill = Color::blue});
    most = std::max(most, gain);
    if (r % 5 != 0) continue;
    svg.line({{x, 120}, {x, 127}});
    svg.number({x, 139}, r, type);
  }
  for (int gain = 0; gain <= most; ++gain) {
    const double y = 120 - 30 * gain;
    svg.line({{17, y}, {454, y}}, {.opacity = 0.3});
    svg.number({7, y}, gain, type);
  }
  return svg;
}

}  // namespace puri::kart::detail
