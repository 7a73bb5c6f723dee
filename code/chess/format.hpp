// The text of the chess problem's input and output.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "../common/program.hpp"
#include "chess.hpp"
#include "pieces.hpp"

namespace puri::chess {

inline constexpr int longest_side = 4000;
inline constexpr int original_longest_side = 1217;

struct Input {
  int n;
  Piece piece;
};

/// Reads the name of one of the `allowed` pieces, in any letter case.
inline Piece read_piece(Reader& input, std::span<const Piece> allowed) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; };
  const std::string word = input.word();
  std::string names;
  for (const Piece piece : allowed) {
    if (std::ranges::equal(word, name_of(piece), {}, lower, lower)) {
      return piece;
    }
    names += names.empty() ? "" : ", ";
    names += name_of(piece);
  }
  input.reject(word, message("기물 이름({0})", "a piece ({0})", names));
  return allowed.front();
}

inline Input read_input(Reader& input) {
  const Input question{static_cast<int>(input.integer({"N"}, 1, longest_side)),
                       read_piece(input, all_pieces)};
  input.finish();
  return question;
}

/// Reads a board of dots and the one or two other `symbols`. After an error the
/// grid is incomplete.
inline Grid<char> read_board(Reader& text, int rows, int columns,
                             std::string_view symbols) {
  Grid<char> board{rows, columns};
  const auto foreign = [a = symbols.front(), b = symbols.back()](char c) {
    return (c != '.') + (c != a) + (c != b) == 3;
  };
  const Message expected = message(
      "판의 한 행(\".{1}\"에 있는 글자 {0}개)",
      "a row of the board ({0} of the characters \".{1}\")", columns, symbols);
  for (int row = 0; row < rows && text.ok(); ++row) {
    const std::string word = text.word(columns);
    const auto bad = std::ranges::find_if(word, foreign);
    if (bad != word.end() && bad != word.begin()) {
      text.fail(message("{1}번째 글자부터 {0}", "{0} from character {1} on",
                        puri::quoted(std::string(bad, word.end())),
                        bad - word.begin() + 1),
                expected);
    } else if (bad != word.end() || std::ssize(word) != columns) {
      text.reject(word, expected);
    }
    if (text.ok()) {
      board.cells.insert(board.cells.end(), word.begin(), word.end());
    }
  }
  return board;
}

/// Reads a whole output. After an error the grids are incomplete.
inline Certificate read_certificate(Reader& output, int rows, int columns,
                                    std::string_view symbols) {
  Certificate answer{
      output.claimed(whole_number({"M"}, 0, std::int64_t{rows} * columns)),
      read_board(output, rows, columns, symbols),
      {rows, columns}};
  const bool holes = symbols.find('#') != std::string_view::npos;
  const Message number =
      message("구역 번호(1 이상 M 이하의 정수{0})",
              "a region number (a whole number from 1 to M{0})",
              holes ? Name{", 구멍은 0", ", or 0 for a hole"} : Name{""});
  if (output.ok()) answer.region.cells.resize(answer.board.cells.size());
  for (int& region : answer.region.cells) region = output.claimed(number);
  output.finish();
  return answer;
}

inline void write_board(Writer& output, const Grid<char>& board) {
  for (int row = 0; row < board.rows; ++row) {
    output << std::string_view(board[row], board.columns) << '\n';
  }
}

inline void write_certificate(Writer& output, const Certificate& answer) {
  output << answer.count << '\n';
  write_board(output, answer.board);
  for (int row = 0; row < answer.region.rows; ++row) {
    output.line(std::span(answer.region[row], answer.region.columns));
  }
}

inline std::string to_text(const Input& question) {
  return written([&](Writer& output) {
    output << question.n << ' ' << name_of(question.piece) << '\n';
  });
}

/// The program around `answer`: the right function, or one of the mistakes.
template <auto answer = construct>
void solve(Reader& input, Writer& output) {
  const auto [n, piece] = read_input(input);
  if (input.ok()) write_certificate(output, answer(n, piece));
}

inline Program program() {
  return {
      .name = "chess",
      .title = {"서로 공격하지 않는 체스 기물 (해 구성하기)",
                "Peaceful chess pieces (construction)"},
      .input = message(
          "N(1~{0}), 그리고 King, Queen, Rook, Bishop, Knight, Pawn 중 하나",
          "N (1 to {0}), then King, Queen, Rook, Bishop, Knight or Pawn",
          longest_side),
      .output = {"서로 공격하지 않는 기물의 최대 개수 M, 기물을 놓은 판 N줄,\n"
                 "그리고 각 칸의 구역 번호(1~M) N줄",
                 "The most pieces M of which none attacks another, N rows of "
                 "the board,\nand N rows of region numbers (1 to M)"},
      .example = "3 King\n",
      .solve = solve<>};
}

}  // namespace puri::chess

#ifdef PURI_TESTS
namespace puri::chess {

TEST_CASE("chess reads a name in any case and only refuses a bad input") {
  const std::string answer = "4\nK.K\n...\nK.K\n1 1 2\n1 1 2\n3 3 4\n";
  CHECK(output_of(solve<>, "3 King\n") == answer);
  CHECK(output_of(solve<>, "3\r\nkING") == answer);
  CHECK(output_of(solve<>, "4001 King\n") ==
        "line 1: found \"4001\", expected N (a whole number from 1 to 4000)");
  CHECK(output_of(solve<>, "3\nKings\n") ==
        "line 2: found \"Kings\", expected a piece (King, Queen, Rook, Bishop, "
        "Knight, Pawn)");
  CHECK(output_of(solve<>, "3 King 3\n") ==
        "line 1: found \"3\", expected the end of the file");
}

}  // namespace puri::chess
#endif
