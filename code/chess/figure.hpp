// Boards with their pieces and regions, finished or not, as SVG.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../common/message.hpp"
#include "../common/svg.hpp"
#include "brute_force.hpp"
#include "glyphs.hpp"
#include "knight.hpp"

namespace puri::chess {

inline constexpr int longest_drawn_side = 32;

/// Where a board stands in a picture.
struct Frame {
  Point corner = {2, 2};
  double side = 40;

  /// The top left corner of a cell.
  [[nodiscard]] Point start(Cell cell) const {
    return corner + at(cell.column, cell.row) * side;
  }
  [[nodiscard]] Point centre(Cell cell) const {
    return start(cell) + Point{side, side} * 0.5;
  }
};

/// What a board shows.
struct Layers {
  bool pieces = true;
  bool regions = true;
  /// Shows regions as lines between their cells, instead of by number.
  bool links = false;
  /// Joins pieces that clash, and (dashed) peaceful cells of one region.
  bool faults = false;
};

/// A line between two cells that stops short of what stands on them.
inline void add_link(Svg& svg, const Frame& frame, Cell first, Cell second,
                     const Style& style, double gap = 0.3) {
  const Point along = frame.centre(second) - frame.centre(first);
  const double length = std::sqrt(along.x * along.x + along.y * along.y);
  const Point skip = along * (gap * frame.side / length);
  svg.line({frame.centre(first) + skip, frame.centre(second) - skip}, style);
}

inline void add_outline(Svg& svg, const Frame& frame, Block block,
                        const Style& style = {.width = 2}) {
  svg.rectangle(frame.start({block.top, block.left}),
                at(block.columns, block.rows) * frame.side, style);
}

namespace detail {

inline Color region_color(int number) {
  constexpr std::array colors{Color::teal,  Color::blue,   Color::orange,
                              Color::green, Color::purple, Color::yellow,
                              Color::red};
  return colors[number % 7];
}

inline void add_cell(Svg& svg, const Frame& frame, Piece piece,
                     const Certificate& answer, Cell cell,
                     const Layers& layers) {
  const double side = frame.side;
  const char symbol = answer.board[cell.row][cell.column];
  const int number = answer.region[cell.row][cell.column];
  const bool numbered = layers.regions && !layers.links && number > 0;
  const bool dark = (cell.row + cell.column) % 2 == 1;
  Style ground{.fill = Color::ink, .tone = dark ? 0.13 : 0.02};
  if (numbered) ground = {.fill = region_color(number), .tone = 0.27};
  if (symbol == '#') ground = {.fill = Color::ink, .tone = 0.62};
  ground.stroke = Color::none;
  const Point start = frame.start(cell);
  svg.rectangle(start, {side, side}, ground);
  svg.rectangle(start, {side, side}, {.width = 0.5, .opacity = 0.35});
  if (symbol == '#') {
    const Style cross{.stroke = Color::paper, .width = 1.5};
    for (const double y : {0.3, 0.7}) {
      svg.line({start + Point{0.3, y} * side, start + Point{0.7, 1 - y} * side},
               cross);
    }
  }
  const bool taken = layers.pieces && symbol == static_cast<char>(piece);
  // On a crowded board, the number keeps its size and the piece gives way.
  const double type =
      std::min(svg.legible((layers.pieces ? 0.28 : 0.44) * side), 0.5 * side);
  if (taken && numbered) {
    const double shift = 0.9 * type - 0.06 * side;
    add_piece(svg, frame.centre(cell) + Point{0.4, 0.5} * shift, side - shift,
              piece);
  } else if (taken) {
    add_piece(svg, frame.centre(cell), side, piece);
  }
  if (numbered && layers.pieces) {
    svg.number(start + Point{0.07 * side, 0.08 * side + 0.4 * type}, number,
               {.size = type, .anchor = Anchor::start, .room = 0.86 * side});
  } else if (numbered) {
    svg.number(frame.centre(cell), number, {.size = type, .room = 0.86 * side});
  }
}

/// Thick lines between neighbours of different regions.
inline void add_borders(Svg& svg, const Frame& frame, const Grid<int>& region) {
  for (int row = 0; row < region.rows; ++row) {
    for (int column = 0; column < region.columns; ++column) {
      for (const Cell next : {Cell{row + 1, column}, {row, column + 1}}) {
        if (region.contains(next) &&
            region[next.row][next.column] != region[row][column]) {
          svg.line({frame.start(next), frame.start({row + 1, column + 1})},
                   {.width = 1.8});
        }
      }
    }
  }
}

inline void add_links(Svg& svg, const Frame& frame, const Certificate& answer,
                      bool pieces) {
  std::map<int, std::vector<Cell>> regions;
  for (const Cell cell : open_cells(answer.board)) {
    const int number = answer.region[cell.row][cell.column];
    if (number > 0) regions[number].push_back(cell);
  }
  const Style dot{.fill = Color::blue, .tone = 1, .stroke = Color::none};
  for (const auto& [number, cells] : regions) {
    if (cells.size() == 1) {
      svg.circle(frame.centre(cells[0]), frame.side * (pieces ? 0.44 : 0.2),
                 {.stroke = Color::orange, .width = 2.5});
      continue;
    }
    std::vector<Point> points;
    for (const Cell cell : cells) {
      points.push_back(frame.centre(cell));
      svg.circle(points.back(), frame.side * 0.11, dot);
    }
    svg.line(points, {.stroke = Color::blue, .width = 2});
  }
}

/// Joins each cell to the nearest earlier one with which it makes a fault, so
/// that a crowded board gets at most two lines a cell.
inline void add_faults(Svg& svg, const Frame& frame, Piece piece,
                       const Certificate& answer, const Layers& layers) {
  const std::vector<Cell> cells = open_cells(answer.board);
  const auto taken = [&](Cell cell) {
    return answer.board[cell.row][cell.column] == static_cast<char>(piece);
  };
  const auto region = [&](Cell cell) {
    return answer.region[cell.row][cell.column];
  };
  for (int j = 0; j < std::ssize(cells); ++j) {
    const Cell cell = cells[j];
    bool seek_attack = layers.pieces && taken(cell);
    bool seek_peace = layers.regions && region(cell) > 0;
    for (int i = j - 1; i >= 0; --i) {
      const bool clashing = clash(piece, cell, cells[i]);
      if (clashing ? seek_attack && taken(cells[i])
                   : seek_peace && region(cells[i]) == region(cell)) {
        (clashing ? seek_attack : seek_peace) = false;
        add_link(svg, frame, cells[i], cell,
                 {.stroke = Color::red, .width = 2.5, .dashed = !clashing});
      }
    }
  }
}

}  // namespace detail

/// Draws a board. The certificate may be unfinished or wrong: its `count` is
/// ignored, and region 0 stays unpainted. Each cell is a group marked
/// `data-cell="ROW,COLUMN"`.
inline void add_board(Svg& svg, const Frame& frame, Piece piece,
                      const Certificate& answer, const Layers& layers = {}) {
  if (layers.regions && layers.links) {
    detail::add_links(svg, frame, answer, layers.pieces);
  }
  for (int row = 0; row < answer.board.rows; ++row) {
    for (int column = 0; column < answer.board.columns; ++column) {
      svg.group(
          "cell", std::to_string(row) + ',' + std::to_string(column), [&] {
            detail::add_cell(svg, frame, piece, answer, {row, column}, layers);
          });
    }
  }
  if (layers.regions && !layers.links) {
    detail::add_borders(svg, frame, answer.region);
  }
  add_outline(svg, frame, {0, 0, answer.board.rows, answer.board.columns});
  if (layers.faults) detail::add_faults(svg, frame, piece, answer, layers);
}

/// One board as a whole picture.
inline Svg draw_board(Piece piece, const Certificate& answer,
                      const Layers& layers = {}) {
  const Frame frame;
  const Point end = frame.start({answer.board.rows, answer.board.columns});
  Svg svg(end.x + 2, end.y + 2);
  add_board(svg, frame, piece, answer, layers);
  return svg;
}

/// The pieces on the left and the regions on the right, over the bounds that
/// they prove.
inline Svg draw(Piece piece, const Certificate& answer) {
  const auto& [rows, columns, cells] = answer.board;
  const double side = std::clamp(256.0 / std::max(rows, columns), 26.0, 48.0);
  const double width = std::max(columns * side, 90.0);
  Svg svg(2 * width + 44, rows * side + 38);
  for (const bool left : {true, false}) {
    const double middle = width / 2 + (left ? 2 : width + 42);
    add_board(svg, {{middle - columns * side / 2, 2}, side}, piece, answer,
              {.pieces = left, .regions = !left});
    svg.text({middle, rows * side + 23},
             (left ? "M ≥ " : "M ≤ ") + std::to_string(answer.count),
             {.size = std::min(svg.legible(17), 20.0)});
  }
  return svg;
}

/// Why a board of this size cannot be drawn, if it cannot.
inline std::optional<Message> too_large_to_draw(int rows, int columns) {
  if (std::max(rows, columns) <= longest_drawn_side) return std::nullopt;
  return message("판이 너무 커서 그릴 수 없습니다(한 변 {0}칸까지)",
                 "the board is too large to draw (at most {0} cells a side)",
                 longest_drawn_side);
}

}  // namespace puri::chess

#ifdef PURI_TESTS
#include "chess.hpp"
#include "pieces.hpp"

namespace puri::chess {

TEST_CASE("the chess figure marks its cells and ends with the bound") {
  for (const Piece piece : all_pieces) {
    const Certificate answer = construct(5, piece);
    const std::string text = draw(piece, answer).document();
    CHECK(text.find("data-cell=\"4,3\"") != std::string::npos);
    CHECK(text.ends_with(std::to_string(answer.count) + "</text>\n</svg>\n"));
  }
  CHECK_FALSE(too_large_to_draw(32, 32).has_value());
  CHECK(too_large_to_draw(1, 33).has_value());
}

TEST_CASE("an unfinished board shows its faults and only those") {
  Certificate board = empty_board(3, 3);
  const auto shows = [&](const char* mark) {
    const Svg svg = draw_board(Piece::rook, board, {.faults = true});
    return svg.document().find(mark) != std::string::npos;
  };
  const char* const red_line = "stroke=\"#e5484d\"";
  board.board[0][0] = board.board[1][1] = 'R';
  board.region[0][0] = board.region[0][2] = 1;
  CHECK_FALSE(shows(red_line));
  board.board[2][0] = 'R';
  CHECK(shows(red_line));
  CHECK_FALSE(shows("dasharray"));
  board.region[1][1] = 1;
  CHECK(shows("dasharray"));
}

}  // namespace puri::chess
#endif
