// The figures that only the chapter's pages show.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "../chess.hpp"
#include "../figure.hpp"
#include "../pieces.hpp"
#include "../verify.hpp"

namespace puri::chess::detail {

inline constexpr Layers only_pieces{.regions = false};
inline constexpr Layers only_regions{.pieces = false};
inline constexpr Layers only_links{.pieces = false, .links = true};
inline constexpr Style highlight{
    .fill = Color::orange, .tone = 0.3, .stroke = Color::none};

/// A formula under a board of `rows` by `columns` cells.
inline void add_label(Svg& svg, const Frame& frame, int rows, int columns,
                      const std::string& text) {
  svg.text(frame.start({rows, 0}) + Point{columns * frame.side / 2, 18}, text,
           {.size = svg.legible(16)});
}

inline std::string side_label(int n) { return "N = " + std::to_string(n); }

inline void add_crosses(Svg& svg, const Frame& frame, Cell cell) {
  for (const double tilt : {-1, 1}) {
    const Point arm = Point{1, tilt} * (0.17 * frame.side);
    svg.line({frame.centre(cell) - arm, frame.centre(cell) + arm},
             {.stroke = Color::red, .width = 2.5});
  }
}

/// The cells that each piece attacks.
inline Svg draw_moves() {
  Svg svg(540, 372);
  for (int i = 0; i < 6; ++i) {
    const Piece piece = all_pieces[i];
    const int line = i / 3;
    const Frame frame{at(8 + i % 3 * 187, 2 + line * 188), 30};
    Certificate board = empty_board(5, 5);
    board.board[2][2] = static_cast<char>(piece);
    add_board(svg, frame, piece, board, only_pieces);
    for (const Cell cell : open_cells(board.board)) {
      if (cell != Cell{2, 2} && attacks(piece, {2, 2}, cell)) {
        add_crosses(svg, frame, cell);
      }
    }
    add_label(svg, frame, 5, 5, std::string(1, static_cast<char>(piece)));
  }
  return svg;
}

/// Kings that leave no room for another, and regions that are too many.
inline Svg draw_gap() {
  Certificate tried = empty_board(5, 5);
  for (const auto [row, column] : open_cells(tried.board)) {
    if (row % 2 == 1 && column % 2 == 1) tried.board[row][column] = 'K';
    tried.region[row][column] = row * 3 + column / 2 + 1;
  }
  Svg svg(524, 278);
  const Frame left{{2, 2}, 48};
  const Frame right{{282, 2}, 48};
  add_board(svg, left, Piece::king, tried, only_pieces);
  add_board(svg, right, Piece::king, tried, only_regions);
  add_label(
      svg, left, 5, 5,
      "M ≥ " + std::to_string(std::ranges::count(tried.board.cells, 'K')));
  add_label(svg, right, 5, 5, "M ≤ " + std::to_string(tried.region[4][4]));
  return svg;
}

/// The answers for some sides, next to each other.
inline Svg draw_sides(Piece piece, const std::vector<int>& sides, double side,
                      const Layers& layers = {}) {
  double width = -36;
  for (const int n : sides) width += n * side + 40;
  Svg svg(width, std::ranges::max(sides) * side + 34);
  Frame frame{{2, 2}, side};
  for (const int n : sides) {
    frame.corner.y = 2 + (std::ranges::max(sides) - n) * side;
    add_board(svg, frame, piece, construct(n, piece), layers);
    add_label(svg, frame, n, n, side_label(n));
    frame.corner.x += n * side + 40;
  }
  return svg;
}

/// The numbers that name the rising and the falling diagonals.
inline Svg draw_diagonals() {
  Svg svg(444, 236);
  const Certificate blank_board = empty_board(5, 5);
  for (const int sign : {1, -1}) {
    const Frame frame{at(sign == 1 ? 2 : 242, 2), 40};
    add_board(svg, frame, Piece::bishop, blank_board);
    for (const Cell cell : open_cells(blank_board.board)) {
      const int number = cell.column + sign * cell.row;
      const bool shown = number == (sign == 1 ? 3 : 1);
      if (shown) svg.rectangle(frame.start(cell), {40, 40}, highlight);
      svg.text(frame.centre(cell),
               (number < 0 ? "−" : "") + std::to_string(std::abs(number)),
               {.size = 16, .bold = shown});
    }
    add_label(svg, frame, 5, 5, sign == 1 ? "c + r" : "c − r");
  }
  return svg;
}

/// The queens for side `n`, and those for a side that is made from them.
inline Svg draw_queen_step(int n, int next) {
  const double side = 30;
  const int larger = std::max(n, next);
  Svg svg((n + next) * side + 54, larger * side + 34);
  const Frame left{{2, 2}, side};
  const Frame right{{n * side + 52, next < n ? 2 + side : 2}, side};
  const Frame& marked = next < n ? left : right;
  const int edge = next < n ? 0 : n;
  for (const Cell cell : open_cells(empty_board(larger, larger).board)) {
    if (cell.row == edge || cell.column == edge) {
      svg.rectangle(marked.start(cell), {side, side}, highlight);
    }
  }
  for (const auto& [frame, size] : {std::pair{left, n}, {right, next}}) {
    add_board(svg, frame, Piece::queen, queens(size), only_pieces);
    add_label(svg, frame, size, size, side_label(size));
  }
  const double middle = 2 + larger * side / 2;
  svg.arrow({n * side + 12, middle}, {n * side + 42, middle}, {.width = 2});
  if (next > n) {
    svg.line({right.start({0, 0}), right.centre({n, n})},
             {.stroke = Color::orange, .width = 2, .dashed = true});
  }
  return svg;
}

/// The four runs of queens on a side that leaves 2 when divided by 6, with
/// each queen's difference and sum.
inline Svg draw_queen_runs(int n) {
  const Frame frame{{30, 26}, 28};
  Svg svg(n * 28 + 144, n * 28 + 30);
  const double type = svg.legible();
  const std::vector<int> column = queen_columns(n);
  const double right = frame.start({0, n}).x;
  svg.text({right + 30, 12}, "c − r", {.size = type});
  svg.text({right + 88, 12}, "c + r", {.size = type});
  for (int row = 0; row < n; ++row) {
    const int upper = std::min(row, n - 1 - row);
    const bool wrapped = 2 * upper > n / 2;
    svg.rectangle(frame.start({row, column[row]}), {28, 28},
                  {.fill = wrapped ? Color::orange : Color::blue,
                   .tone = 0.4,
                   .stroke = Color::none});
    const double y = frame.centre({row, 0}).y;
    svg.text({3, y},
             std::string(wrapped ? "B" : "A") + (row > upper ? "′" : ""),
             {.size = type, .anchor = Anchor::start, .bold = true});
    const int difference = column[row] - row;
    svg.text({right + 48, y},
             (difference < 0 ? "−" : "") + std::to_string(std::abs(difference)),
             {.size = type, .anchor = Anchor::end});
    svg.number({right + 102, y}, column[row] + row,
               {.size = type, .anchor = Anchor::end});
  }
  add_board(svg, frame, Piece::queen, queens(n), only_pieces);
  svg.line({frame.start({n / 2, 0}), frame.start({n / 2, n}) + Point{110, 0}},
           {.width = 2, .dashed = true});
  return svg;
}

/// The five basic blocks, with the letters of their patterns.
inline Svg draw_knight_blocks() {
  Svg svg(464, 390);
  const std::vector<std::pair<Point, Cell>> blocks{{{2, 21}, {2, 4}},
                                                   {{175, 2}, {3, 4}},
                                                   {{348, 2}, {3, 3}},
                                                   {{2, 200}, {3, 6}},
                                                   {{272, 162}, {5, 5}}};
  for (const auto& [corner, size] : blocks) {
    const auto [rows, columns] = size;
    const Frame frame{corner, 38};
    Certificate block = empty_board(rows, columns);
    stamp(block, {0, 0, rows, columns});
    add_board(svg, frame, Piece::knight, block, only_links);
    for (const Cell cell : open_cells(block.board)) {
      const auto letter =
          static_cast<char>('a' + block.region[cell.row][cell.column] - 1);
      const bool alone =
          std::ranges::count(knight_pattern(rows, columns), letter) == 1;
      svg.circle(frame.centre(cell), alone ? 14 : 10.5,
                 {.fill = Color::paper,
                  .tone = 1,
                  .stroke = alone ? Color::orange : Color::blue,
                  .width = alone ? 3.0 : 1.0});
      svg.text(frame.centre(cell), std::string(1, letter),
               {.size = svg.legible()});
    }
    add_label(svg, frame, rows, columns,
              std::to_string(rows) + " × " + std::to_string(columns));
  }
  return svg;
}

/// Outlines the blocks of a board, and writes their sizes in them if asked.
inline void add_knight_cuts(Svg& svg, const Frame& frame, int n, bool sizes) {
  const std::vector<int> cut = knight_cuts(n);
  for (int i = 0; i + 1 < std::ssize(cut); ++i) {
    for (int j = 0; j + 1 < std::ssize(cut); ++j) {
      const Block block{cut[i], cut[j], cut[i + 1] - cut[i],
                        cut[j + 1] - cut[j]};
      add_outline(svg, frame, block);
      if (!sizes) continue;
      const bool odd = block.rows * block.columns % 2 == 1;
      if (odd) add_outline(svg, frame, block, highlight);
      svg.text(frame.start({block.top, block.left}) +
                   at(block.columns, block.rows) * (frame.side / 2),
               std::to_string(block.rows) + "×" + std::to_string(block.columns),
               {.bold = odd});
    }
  }
}

inline Svg draw_knight_cuts() {
  Svg svg(360, 372);
  for (int n = 8; n <= 11; ++n) {
    const Point foot = at(n % 2 == 0 ? 77 : 275, n < 10 ? 137 : 340);
    const Frame frame{foot - Point{7.5, 15} * n, 15};
    add_knight_cuts(svg, frame, n, true);
    add_label(svg, frame, n, n, side_label(n));
  }
  return svg;
}

inline Svg draw_knights(int n) {
  Svg svg(2 * n * 28 + 34, n * 28 + 4);
  const Frame right{{n * 28.0 + 32, 2}, 28};
  add_board(svg, {{2, 2}, 28}, Piece::knight, knights(n), only_pieces);
  add_board(svg, right, Piece::knight, knights(n), only_links);
  add_knight_cuts(svg, right, n, false);
  return svg;
}

/// Three cells of a line, and every cell off it that attacks all three.
inline Svg draw_three_in_line() {
  Svg svg(444, 204);
  for (const int slope : {0, 1}) {
    const Frame frame{at(2 + slope * 240, 2), 40};
    const std::vector<Cell> three{
        {2 - 2 * slope, 0}, {2, 2}, {2 + 2 * slope, 4}};
    Certificate board = empty_board(5, 5);
    for (const Cell cell : three) board.board[cell.row][cell.column] = 'Q';
    add_board(svg, frame, Piece::queen, board, only_pieces);
    for (const Cell cell : open_cells(board.board)) {
      const auto hit = [&](Cell end) { return clash(Piece::queen, cell, end); };
      if (cell.row - 2 == slope * (cell.column - 2) ||
          !std::ranges::all_of(three, hit)) {
        continue;
      }
      const Style blue{.stroke = Color::blue, .width = 2};
      svg.circle(frame.centre(cell), 11, blue);
      for (const Cell end : three) add_link(svg, frame, cell, end, blue, 0.4);
    }
  }
  return svg;
}

/// A wrong certificate, with the two cells of its first fault marked.
inline Svg draw_fault(Piece piece, const Certificate& answer,
                      const Fault& fault) {
  const int n = answer.board.rows;
  const Frame frame{{3, 3}, n > 4 ? 34.0 : 56.0};
  const bool attack = fault.kind == Fault::Kind::attack;
  Svg svg(n * frame.side + 6, n * frame.side + 6);
  add_board(svg, frame, piece, answer, {.regions = !attack});
  const Style red{.stroke = Color::red, .width = 3};
  for (const Cell cell : {fault.first, fault.second}) {
    add_outline(svg, frame, {cell.row, cell.column, 1, 1}, red);
  }
  add_link(svg, frame, fault.first, fault.second,
           {.stroke = Color::red, .width = 2.5, .dashed = !attack});
  return svg;
}

}  // namespace puri::chess::detail
