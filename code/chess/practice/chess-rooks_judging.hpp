// The exercise "Rooks among holes" for the judge.
#pragma once

#include "../exercises.hpp"
#include "../holes/judging.hpp"

namespace puri::chess_rooks {
namespace detail {

using chess::Piece;
using chess_holes::board_of;
using chess_holes::board_where;
using chess_holes::longest_side;
using chess_holes::random_board;
using Board = chess::Grid<char>;

/// After an error the board is incomplete.
inline Board read_input(Reader& input) {
  const auto rows = static_cast<int>(input.integer({"R"}, 1, longest_side));
  const auto columns = static_cast<int>(input.integer({"C"}, 1, longest_side));
  Board board = chess::read_board(input, rows, columns, "#");
  input.finish();
  return board;
}

inline std::string to_text(const Board& board) {
  return written([&](Writer& output) {
    output << board.rows << ' ' << board.columns << '\n';
    write_board(output, board);
  });
}

inline void solve(Reader& input, Writer& output) {
  const Board board = read_input(input);
  if (input.ok()) write_certificate(output, rooks_among_holes(board));
}

inline Verdict check(Reader& input, Reader& output) {
  const Board board = read_input(input);
  if (!input.ok()) return bad_input(input);
  return chess_holes::check_on(Piece::rook, board, output);
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const Board board = read_input(input);
  std::vector<std::string> inputs;
  if (!input.ok()) return inputs;
  for (const Board& less : chess_holes::smaller_boards(board)) {
    inputs.push_back(to_text(less));
  }
  return inputs;
}

inline constexpr auto is_small = first_numbers_at_most<4, 4>;

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Board& board) {
    add_test(all, kind, to_text(board));
  };
  add("sample", board_of({"...", ".##", ".##"}));
  add("small", board_of({"."}));
  add("small", board_of({"#"}));
  add("small", board_of({".#."}));
  add("small", board_of({".", "#", "."}));
  add("small", board_of({"..", ".#"}));
  add("small", board_of({"..", "#."}));
  add("small", board_of({"#.#", "...", "#.#"}));
  add("small", board_of({".#.", "###", ".#."}));
  Random random(options.seed);
  for (int i = 0; i < 20; ++i) {
    const int rows = random.between(3, 4 + i);
    const int columns = random.between(3, 4 + i);
    add("random", random_board(random, rows, columns, 50 + 2 * i));
  }
  const int n = longest_side;
  add("thin", random_board(random, 1, n, 50));
  add("thin", random_board(random, n, 2, 50));
  add("extreme", random_board(random, n, n, 0));
  add("extreme", random_board(random, n, n, 99));
  // A triangle has one best placement, and taking the first free cell misses
  // it.
  add("extreme", board_where(n, n, [](int r, int c) { return r + c >= n; }));
  // One augmenting path through every row.
  add("extreme", board_where(n, n, [](int r, int c) {
        return r == n - 1 ? c != 0 : c != r && c != r + 1;
      }));
  // Its regions need both rows and columns.
  add("extreme",
      board_where(n, n, [](int r, int c) { return r % 3 > 0 && c % 3 > 0; }));
  add("small", board_of({"###", "###"}));
  add("small", board_of({"#..#", "####", "#.##"}));
  Random fixed(0);
  for (int i = 0; i < 8; ++i)
    add("small", random_board(fixed, 3 + i % 2, 3 + i / 4, 55));
  add("medium", random_board(fixed, 40, 30, 95));
  put_first(all, is_small);
  return all;
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const Board board = read_input(input);
  if (!input.ok()) return std::nullopt;
  auto reason = chess::too_large_to_draw(board.rows, board.columns);
  if (reason) return reason;
  output << chess::draw(Piece::rook, rooks_among_holes(board)).document();
  return std::nullopt;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"chess-rooks",
                  {"구멍 난 판의 룩", "Rooks among holes"},
                  {"R C(1~300), 그리고 빈칸(.)과 구멍(#)으로 된 판 R줄",
                   "R C (1 to 300), then R rows of cells (.) and holes (#)"},
                  {"룩의 최대 개수 M, 룩을 놓은 판 R줄,\n"
                   "그리고 각 칸의 구역 번호(1~M, 구멍은 0) R줄",
                   "The most rooks M, R rows of the board,\nand R rows of "
                   "region numbers (1 to M, and 0 for a hole)"},
                  "3 3\n...\n.##\n.##\n",
                  solve},
      .check = check,
      .tests = tests,
      .smaller = smaller,
      .draw = draw,
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .starter = {R"(
  int r, c;
  cin >> r >> c;
  vector<string> board(r);
  for (int i = 0; i < r; ++i) cin >> board[i];
)",
                  R"(
  int r, c;
  scanf("%d %d", &r, &c);
  static char board[300][301];
  for (int i = 0; i < r; ++i) scanf("%300s", board[i]);
)"},
      .difficulty = 5,
      .page = "chapters/chess/exercises.html#chess-rooks-among-holes"};
}

}  // namespace puri::chess_rooks

#ifdef PURI_TESTS
namespace puri::chess_rooks::detail {

TEST_CASE("the rooks checker lets rooks attack across a hole") {
  CHECK(verdict_of(check, "1 3 .#.", "1 .#R 1 0 1").status == Status::right);
  CHECK(verdict_of(check, "1 3 .#.", "2 R#R 1 0 2").status == Status::wrong);
  CHECK(verdict_of(check, "1 1 #", "0 # 0").status == Status::right);
  CHECK(verdict_of(check, "1 3 .#", "").status == Status::bad_input);
}

}  // namespace puri::chess_rooks::detail
#endif
