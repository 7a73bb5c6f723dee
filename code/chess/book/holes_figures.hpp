// Matchings, drawn on the cells of small boards of pawns.
#pragma once

#include <string>
#include <vector>

#include "../figure.hpp"
#include "../holes/boards.hpp"
#include "../holes/holes.hpp"

namespace puri::chess_holes::detail {

/// Left cells are circles and right cells squares, lettered in reading order
/// from `letter`. Pairs are thick, and reached cells have a second outline.
inline void add_graph(Svg& svg, const chess::Frame& frame,
                      const Grid<char>& board, const Matching& matching,
                      char letter = 'a') {
  const auto centre = [&](int vertex) {
    return frame.centre({vertex / board.columns, vertex % board.columns});
  };
  const double type = svg.legible(15);
  const Graph graph = clash_graph(Piece::pawn, board);
  for (int left = 0; left < std::ssize(graph); ++left) {
    for (const int right : graph[left]) {
      svg.line({centre(left), centre(right)},
               matching.partner[left] == right
                   ? Style{.stroke = Color::blue, .width = 6}
                   : Style{});
    }
  }
  for (const Cell cell : open_cells(board)) {
    const auto shape = [&](double radius, const Style& style) {
      const Point half{radius, radius};
      svg.rectangle(frame.centre(cell) - half, half * 2, style,
                    on_left(Piece::pawn, cell) ? radius : 0);
    };
    if (!matching.reached.empty() &&
        matching.reached[cell.row * board.columns + cell.column]) {
      shape(0.75 * type + 6,
            {.fill = Color::orange, .stroke = Color::orange, .width = 2});
    }
    shape(0.75 * type, blank);
    svg.text(frame.centre(cell), std::string(1, letter++), {.size = type});
  }
}

/// A matching to which no pair can be added, before and after one search.
inline Svg draw_augmenting() {
  const Grid<char> board = board_of({".#.#.#", "#.#.#."});
  Matching matching{std::vector<int>(12, nobody), {}};
  for (const int left : {2, 4}) {
    matching.partner[left] = left + 5;
    matching.partner[left + 5] = left;
  }
  Svg svg(548, 88);
  add_graph(svg, {{2, 2}, 42}, board, matching);
  augment(clash_graph(Piece::pawn, board), matching);
  add_graph(svg, {{294, 2}, 42}, board, {matching.partner, {}});
  svg.arrow({258, 44}, {290, 44}, {.width = 2});
  return svg;
}

/// A board, the marks of its last search, and the answer that they give.
inline Svg draw_koenig() {
  const Grid<char> board = board_of({".###", "#.#.", ".#.#", "###."});
  Svg svg(440, 196);
  add_graph(svg, {{2, 2}, 48}, board,
            largest_matching(clash_graph(Piece::pawn, board)), 'u');
  svg.arrow({202, 98}, {234, 98}, {.width = 2});
  add_board(svg, {{246, 2}, 48}, Piece::pawn, construct(Piece::pawn, board));
  return svg;
}

/// Seven cells on which kings clash in a ring.
inline Svg draw_ring() {
  Certificate ring = chess::empty_board(4, 4);
  ring.board = board_of({"#..#", ".##.", ".#.#", "#.##"});
  Svg svg(196, 196);
  const chess::Frame frame{{2, 2}, 48};
  add_board(svg, frame, Piece::king, ring);
  const std::vector<Cell> cells = open_cells(ring.board);
  for (int j = 0; j < std::ssize(cells); ++j) {
    const Style blue{
        .fill = Color::blue, .tone = 1, .stroke = Color::blue, .width = 3};
    svg.circle(frame.centre(cells[j]), 5, blue);
    for (int i = 0; i < j; ++i) {
      if (clash(Piece::king, cells[i], cells[j])) {
        add_link(svg, frame, cells[i], cells[j], blue, 0);
      }
    }
  }
  return svg;
}

}  // namespace puri::chess_holes::detail
