// What the live board adds to the book's figure: marks, and the two bounds.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "../../chess/bounds.hpp"
#include "../../chess/figure.hpp"

namespace puri::chess::detail {

inline constexpr Point live_size{404, 446};

inline Frame live_frame(int n) { return {{2, 2}, 400.0 / n}; }

/// A board whose cells are too small for numbers: regions show by colour alone.
inline void add_fine_board(Svg& svg, Piece piece, const Certificate& answer) {
  const Frame frame = live_frame(answer.board.rows);
  for (const Cell cell : open_cells(answer.board)) {
    svg.rectangle(frame.start(cell), {frame.side, frame.side},
                  {region_color(answer.region[cell.row][cell.column]), 0.27,
                   Color::none});
  }
  add_board(svg, frame, piece, answer, {.regions = false});
  add_borders(svg, frame, answer.region);
}

/// What stands in for a board that is too large to draw.
inline void add_blank_board(Svg& svg, int n) {
  add_outline(svg, live_frame(1), {0, 0, 1, 1}, {.dashed = true});
  svg.text(live_frame(1).centre({0, 0}),
           std::to_string(n) + " × " + std::to_string(n), {.size = 28});
}

/// The cells whose middles a stroke passes, each once. So a diagonal stroke
/// leaves the cells beside it alone.
inline std::vector<int> cells_swept(int n, const std::vector<Point>& path) {
  const Frame frame = live_frame(n);
  const auto dot = [](Point a, Point b) { return a.x * b.x + a.y * b.y; };
  std::vector<int> swept;
  for (int cell = 0; cell < n * n; ++cell) {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Point along = path[i] - path[i - 1];
      const Point middle = frame.centre({cell / n, cell % n}) - path[i - 1];
      const double share =
          dot(middle, along) / std::max(dot(along, along), 1.0);
      const Point off = middle - along * std::clamp(share, 0.0, 1.0);
      if (std::sqrt(dot(off, off)) < 0.45 * frame.side) {
        swept.push_back(cell);
        break;
      }
    }
  }
  return swept;
}

/// A dot on each empty cell that clashes with a piece.
inline void add_threats(Svg& svg, Piece piece, const Grid<char>& board) {
  const Frame frame = live_frame(board.rows);
  const std::vector<Cell> cells = open_cells(board);
  for (const Cell cell : cells) {
    const auto threatens = [&](Cell other) {
      return board[other.row][other.column] != '.' && clash(piece, other, cell);
    };
    if (board[cell.row][cell.column] == '.' &&
        std::ranges::any_of(cells, threatens)) {
      svg.circle(frame.centre(cell), std::min(6.0, 0.1 * frame.side),
                 {.fill = Color::red, .tone = 1, .stroke = Color::none});
    }
  }
}

/// A ring on each unpainted cell that clashes with every cell of a region.
inline void add_candidates(Svg& svg, Piece piece, const Certificate& answer,
                           int number) {
  if (std::ranges::count(answer.region.cells, number) == 0) return;
  const Frame frame = live_frame(answer.board.rows);
  const std::vector<Cell> cells = open_cells(answer.board);
  for (const Cell cell : cells) {
    const auto allows = [&](Cell other) {
      return answer.region[other.row][other.column] != number ||
             clash(piece, other, cell);
    };
    if (answer.region[cell.row][cell.column] == 0 &&
        std::ranges::all_of(cells, allows)) {
      svg.circle(frame.centre(cell), 0.4 * frame.side,
                 {.stroke = Color::green, .width = 2});
    }
  }
}

/// A line from 0 to the number of cells, thick where M can still lie.
inline void add_bounds(Svg& svg, const Bounds& known, int cells) {
  const auto place = [&](int count) {
    return Point{8 + 388.0 * count / cells, 415};
  };
  const Point low = place(known.lower.value_or(0));
  const Point high = place(known.upper.value_or(cells));
  const Color color =
      known.lower && known.lower == known.upper ? Color::green : Color::blue;
  svg.line({place(0), place(cells)}, {.opacity = 0.5});
  svg.line({low, high}, {.stroke = color, .width = 6});
  for (const Point end : {low, high}) {
    svg.circle(end, 6, {.fill = color, .tone = 1, .stroke = Color::paper});
  }
  const auto text = [](std::optional<int> bound) {
    return bound ? std::to_string(*bound) : "?";
  };
  const std::string line = text(known.lower) + " ≤ M ≤ " + text(known.upper);
  const double margin = 5.5 * static_cast<double>(line.size());
  svg.text({std::clamp((low.x + high.x) / 2, margin, 404 - margin), 435}, line,
           {.size = 17, .bold = true});
}

}  // namespace puri::chess::detail

#ifdef PURI_WEB_TESTS
namespace puri::chess {

TEST_CASE("a quick stroke skips no cell and a diagonal one takes no other") {
  CHECK(detail::cells_swept(4, {{50, 50}, {350, 50}}) ==
        std::vector{0, 1, 2, 3});
  CHECK(detail::cells_swept(4, {{50, 50}, {250, 250}}) ==
        std::vector{0, 5, 10});
}

TEST_CASE("the live board marks threats and the cells a region can take") {
  const auto circles = [](const Svg& svg) {
    return std::ranges::count(svg.document(), '\n') - 2;
  };
  Certificate answer = empty_board(4, 4);
  answer.board[0][0] = 'K';
  Svg threats(1, 1);
  detail::add_threats(threats, Piece::king, answer.board);
  CHECK(circles(threats) == 3);
  answer.region[1][1] = answer.region[1][2] = 1;
  Svg candidates(1, 1);
  detail::add_candidates(candidates, Piece::king, answer, 2);
  detail::add_candidates(candidates, Piece::king, answer, 1);
  CHECK(circles(candidates) == 4);
}

}  // namespace puri::chess
#endif
