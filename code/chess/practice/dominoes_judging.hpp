// The dominoes problem for the judge, and its page's pictures.
#pragma once

#include "dominoes.hpp"
#include "judging_parts.hpp"

namespace puri::dominoes {
namespace detail {

using namespace construction;

inline constexpr int longest_side = 200;

/// The side, and the missing cells as `next_cell` numbers them.
struct Input {
  int n, a, b;

  [[nodiscard]] bool dark(int cell) const {
    return (cell / n + cell % n) % 2 == 1;
  }
  [[nodiscard]] bool possible() const { return dark(a) != dark(b); }
};

inline Message place(int n, int cell) {
  return message("({0}, {1})", "({0}, {1})", cell / n + 1, cell % n + 1);
}

inline Input read_input(Reader& input) {
  const auto n = static_cast<int>(input.integer({"N"}, 2, longest_side));
  if (n % 2 != 0) input.reject(std::to_string(n), {"짝수 N", "an even N"});
  const auto cell = [&] {
    const std::int64_t row = input.integer({"행", "a row"}, 1, n);
    const std::int64_t column = input.integer({"열", "a column"}, 1, n);
    return static_cast<int>((row - 1) * n + column - 1);
  };
  const Input question{n, cell(), cell()};
  if (question.a == question.b) {
    input.fail(place(n, question.b),
               {"첫 번째 칸과 다른 칸", "a cell other than the first"});
  }
  input.finish();
  return question;
}

/// From N and two rows and columns, as an input has them.
inline std::string to_text(const Numbers& v) {
  return as_lines({{v[0]}, {v[1], v[2]}, {v[3], v[4]}});
}

template <auto answer = tile>
void solve(Reader& input, Writer& output) {
  const auto [n, a, b] = read_input(input);
  if (!input.ok()) return;
  const std::string board = answer(n, a, b);
  if (board.empty()) output << impossible << '\n';
  for (int i = 0; i < std::ssize(board); i += n) {
    output << board.substr(i, n) << '\n';
  }
}

inline std::string searches(int n, int a, int b) {
  return by_search(n, bare_board(n, a, b));
}

inline std::optional<Message> first_fault(const Input& question,
                                          const std::string& board) {
  const auto [n, a, b] = question;
  for (int cell = 0; cell < n * n; ++cell) {
    const char half = board[cell];
    const bool missing = cell == a || cell == b;
    if (missing != (half == '#')) {
      return message("{0} 칸이 {1}에서만 빠져 있습니다",
                     "{0} is missing only in the {1}", place(n, cell),
                     missing ? Name{"입력", "input"} : Name{"출력", "output"});
    }
    const bool whole =
        missing ||
        (half == 'L' && cell % n < n - 1 && board[cell + 1] == 'R') ||
        (half == 'R' && cell % n > 0 && board[cell - 1] == 'L') ||
        (half == 'U' && cell / n < n - 1 && board[cell + n] == 'D') ||
        (half == 'D' && cell / n > 0 && board[cell - n] == 'U');
    if (!whole) {
      return message("{0} 칸의 {1}에 맞는 나머지 반쪽이 없습니다",
                     "the {1} on {0} lacks its other half", place(n, cell),
                     std::string(1, half));
    }
  }
  return std::nullopt;
}

inline Verdict check(Reader& input, Reader& output) {
  const Input question = read_input(input);
  if (!input.ok()) return bad_input(input);
  std::string board;
  for (int row = 0; row < question.n && output.ok(); ++row) {
    const std::string word = output.word(question.n);
    if (row == 0 && word == impossible) {
      return gave_up(output, question.possible());
    }
    expect_letters(output, word, question.n, "#LRUD");
    board += word;
  }
  output.finish();
  if (!output.ok()) return malformed(output);
  return judged(first_fault(question, board), question.possible());
}

/// A board that can be tiled was given up, or left with a bare cell. No order
/// of laying gets stuck on side 2.
inline bool got_stuck(std::string_view text, std::string_view output) {
  Reader input(text);
  const Input question = read_input(input);
  return question.possible() && question.n > 2 &&
         (Reader(output).word() == impossible ||
          output.find('.') != std::string_view::npos);
}

/// A board was printed where there is none.
inline bool ignored_colours(std::string_view text, std::string_view output) {
  Reader input(text);
  return !read_input(input).possible() &&
         output.find('#') != std::string_view::npos;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& values) {
    add_test(all, kind, to_text(values));
  };
  add("sample", {4, 1, 1, 3, 2});
  for (int a = 0; a < 4; ++a) {
    for (int b = 0; b < 4; ++b) {
      if (a != b) add("small", {2, a / 2 + 1, a % 2 + 1, b / 2 + 1, b % 2 + 1});
    }
  }
  add("small", {4, 3, 4, 4, 2});
  for (const int n : {4, 6, 20}) {
    const std::string kind = n <= 6 ? "small" : "medium";
    add(kind, {n, 1, 1, n, n});
    add(kind, {n, 1, 2, 2, 1});
    add(kind, {n, n, 1, 1, 1});
    add(kind, {n, 2, 2, n - 1, n});
    add(kind, {n, n - 1, 1, 2, 1});
  }
  Random random(options.seed);
  for (const int n : {22, 24, 26, 30, 36, 42, 50, 64}) {
    Numbers v{n, random.between(1, n / 2), random.between(1, n),
              random.between(n / 2 + 1, n), random.between(1, n - 1)};
    // All but two of these can be tiled.
    if (((v[1] + v[2] + v[3] + v[4]) % 2 == 0) != (n % 10 == 0)) ++v[4];
    add("random", v);
  }
  const int n = longest_side;
  add("extreme", {n, n, n, 1, 1});
  add("extreme", {n, 1, n, n, n});
  add("extreme", {n, n - 1, n, n, 2});
  add("extreme", {n, 101, 100, 100, 100});
  add("extreme", {n, 2, 1, n - 1, n - 1});
  // Each of the four numbers is odd and even, for programs that go by cases.
  for (int i = 0; i < 16; ++i) {
    add("parity", {6, 2 + i % 2, 4 + i / 2 % 2, 4 + i / 4 % 2, 2 + i / 8});
  }
  add("small", {6, 3, 2, 3, 3});
  add("small", {6, 4, 5, 4, 2});
  add("small", {6, 2, 4, 5, 4});
  put_first(all, first_number_at_most<6>);
  return all;
}

/// Smaller boards, with the cells pulled in and their colours kept; then one
/// row or column nearer the corner.
inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const auto [n, a, b] = read_input(input);
  const Numbers values{n, a / n + 1, a % n + 1, b / n + 1, b % n + 1};
  std::vector<std::string> inputs;
  const auto add = [&](const Numbers& v) {
    if (v[1] != v[3] || v[2] != v[4]) inputs.push_back(to_text(v));
  };
  for (int side = 2; side < n; side += 2) {
    Numbers v = values;
    for (std::int64_t& value : v) {
      if (value > side) value = side - value % 2;
    }
    add(v);
  }
  for (int i = 1; i <= 4; ++i) {
    for (const int step : {2, 1}) {
      Numbers v = values;
      v[i] -= step;
      if (v[i] >= 1) add(v);
    }
  }
  return inputs;
}

enum class Shown { dominoes, colours, tour };

/// The board with its dominoes, if it has any. Each `Shown` adds a layer.
inline Svg draw_board(const Input& question, double side, Shown shown) {
  const int n = question.n;
  Svg svg(std::max(330.0, n * side + 8), n * side + 8);
  const Point corner = at(std::max(165 - n * side / 2, 4.0), 4);
  const auto point = [&](int cell, double x, double y) {
    return corner + (at(cell % n, cell / n) + Point{x, y}) * side;
  };
  for (int cell = 0; cell < n * n; ++cell) {
    svg.rectangle(
        point(cell, 0, 0), {side, side},
        {.fill = Color::ink,
         .tone = shown >= Shown::colours && question.dark(cell) ? 0.22 : 0.02,
         .width = 0.4});
  }
  const std::string board = tile(n, question.a, question.b);
  for (int cell = 0; cell < std::ssize(board); ++cell) {
    if (board[cell] != 'L' && board[cell] != 'U') continue;
    const Point size = board[cell] == 'L' ? Point{1.8, 0.8} : Point{0.8, 1.8};
    svg.rectangle(point(cell, 0.1, 0.1), size * side,
                  {.fill = Color::blue, .width = 1.6}, 6);
  }
  for (int cell = 0; shown == Shown::tour && cell < n * n; ++cell) {
    const Point from = point(cell, 0.5, 0.5);
    const Point to = point(next_cell(n, cell), 0.5, 0.5);
    svg.arrow(from, to, {.stroke = Color::orange, .width = 1.6});
  }
  for (const int cell : {question.a, question.b}) {
    svg.line({point(cell, 0.2, 0.2), point(cell, 0.8, 0.8)}, {.width = 2.5});
    svg.line({point(cell, 0.2, 0.8), point(cell, 0.8, 0.2)}, {.width = 2.5});
  }
  return svg;
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const Input question = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (question.n > 20) {
    return Message{"판이 너무 커서 그릴 수 없습니다(한 변 20칸까지)",
                   "the board is too large to draw (at most 20 cells a side)"};
  }
  output << draw_board(question, 32, Shown::colours).document();
  return std::nullopt;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw_board({4, 0, 9}, 40, Shown::dominoes));
  page.drawing("colours", draw_board({4, 0, 15}, 40, Shown::colours));
  page.drawing("tour", draw_board({6, 8, 28}, 46, Shown::tour));
  page.run("stuck", solve<>, "4\n1 2\n4 2\n");
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"dominoes",
                  {"도미노", "Dominoes"},
                  {"짝수 N(2~200), 그리고 빠진 두 칸의 행과 열(1~N)",
                   "An even N (2 to 200), then the row and column (1 to N) of\n"
                   "each of two missing cells"},
                  {"#, L, R, U, D로 적은 판 N줄, 또는 Impossible",
                   "N rows of #, L, R, U and D, or Impossible"},
                  "4\n1 1\n3 2\n",
                  solve<>},
      .check = check,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/chess/practice/dominoes.html#dominoes-greedy",
                    {"놓이는 대로 놓기", "Laying dominoes greedily"},
                    solve<lays_greedily>,
                    got_stuck},
                   {"chapters/chess/practice/dominoes.html#dominoes-area",
                    {"넓이만 믿기", "Trusting the area"},
                    solve<trusts_area>,
                    ignored_colours}},
      .draw = draw,
      .groups = {{"small", 30, first_number_at_most<6>}, {"large", 70}},
      .too_slow = Mistake{"chapters/chess/practice/dominoes.html#dominoes-cost",
                          {"모든 방법을 시도하기", "Trying every tiling"},
                          solve<searches>},
      .starter = {R"(
  int n, r1, c1, r2, c2;
  cin >> n >> r1 >> c1 >> r2 >> c2;
)",
                  R"(
  int n, r1, c1, r2, c2;
  scanf("%d %d %d %d %d", &n, &r1, &c1, &r2, &c2);
)"},
      .illustrate = illustrate,
      .level = 5,
      .difficulty = 4};
}

}  // namespace puri::dominoes

#ifdef PURI_TESTS
namespace puri::dominoes::detail {

TEST_CASE("the dominoes checker takes any tiling and names a fault") {
  const auto verdict = [](const char* output) {
    return verdict_of(check, "4 1 1 3 2", output);
  };
  CHECK(verdict("#LRU LRUD U#DU DLRD").status == Status::right);
  CHECK(verdict("Impossible").status == Status::wrong);
  CHECK(verdict("LRLR LRLR LRLR LRLR").reason.en ==
        "(1, 1) is missing only in the input");
  CHECK(verdict("#LR# LRLR U#LR DLR#").reason.en ==
        "(1, 4) is missing only in the output");
  CHECK(verdict("#LRL RLRU U#UD DLRD").reason.en ==
        "the L on (1, 4) lacks its other half");
  for (const char* text : {"#RLR ULRU D#UD LRDU", "#DLR ULRU D#UD LRDU",
                           "#LRU ULRD D#LR LRUU", "#LRU RLRD U#LR DLRU"})
    CHECK(verdict(text).status == Status::wrong);
  for (const char* text :
       {"", "#LRU", "#LRU LRUD U#DU DLR.", "#LRU Impossible"})
    CHECK(verdict(text).status == Status::malformed);
  for (const char* text : {"3 1 1 1 2", "2 1 1 1 1", "2 1 1 1 3", "2 1 1"})
    CHECK(verdict_of(check, text, "").status == Status::bad_input);
}

TEST_CASE("every answer for a small board passes the dominoes checker") {
  for (const int n : {2, 4, 6}) {
    for (int a = 0; a < n * n; ++a) {
      for (int b = 0; b < n * n; ++b) {
        if (!Input{n, a, b}.possible()) continue;
        INFO(n, " ", a, " ", b);
        CHECK(first_fault({n, a, b}, tile(n, a, b)) == std::nullopt);
      }
    }
  }
}

}  // namespace puri::dominoes::detail
#endif
