// The paths problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "figure.hpp"
#include "paths.hpp"

namespace puri::paths {
namespace detail {

inline constexpr int longest_side = 1000;

inline Grid read_input(Reader& input) {
  Grid grid(input.integer({"R"}, 1, longest_side));
  const auto columns =
      static_cast<std::size_t>(input.integer({"C"}, 1, longest_side));
  for (std::string& row : grid) {
    row = input.word(columns);
    if (row.size() == columns && row.find_first_not_of(".#") == row.npos) {
      continue;
    }
    input.reject(row, message(".과 #으로 이루어진 길이 {0}의 행",
                              "a row of . and #, of length {0}", columns));
    return {"."};
  }
  input.finish();
  return grid;
}

inline std::string to_text(const Grid& grid) {
  std::string text = as_lines({{std::ssize(grid), std::ssize(grid[0])}});
  for (const std::string& row : grid) text += row + '\n';
  return text;
}

inline int by_table(const Grid& grid) {
  return count_walks(grid).back().back();
}

inline std::int64_t one_by_one(const Grid& grid) {
  return by_recursion(grid, static_cast<int>(grid.size()),
                      static_cast<int>(grid[0].size())) %
         prime;
}

inline std::uint64_t reduces_at_the_end(const Grid& grid) {
  return never_reduced(grid) % prime;
}

template <auto answer = by_table>
void solve(Reader& input, Writer& output) {
  const Grid grid = read_input(input);
  if (input.ok()) output << answer(grid) << '\n';
}

/// Whether the count wrapped round before it was reduced, in any integer type.
inline bool wrapped_round(std::string_view text, std::string_view output) {
  Reader input(text);
  const Grid grid = read_input(input);
  Reader answer(output);
  const std::int64_t found = answer.integer({});
  if (!answer.ok() || found == by_table(grid)) return false;
  const std::uint64_t count = never_reduced(grid);
  return found == static_cast<std::int64_t>(count % prime) ||
         found == static_cast<std::int64_t>(count) % prime ||
         found == static_cast<std::uint32_t>(count) % prime ||
         found == static_cast<std::int32_t>(count) % prime;
}

inline constexpr auto is_small = first_numbers_at_most<10, 10>;

inline Grid open_grid(int rows, int columns) {
  return Grid(rows, std::string(columns, '.'));
}

/// One cell in `odds` is a wall, but one winding walk is kept free.
inline Grid random_grid(Random& random, int rows, int columns, int odds) {
  Grid grid = open_grid(rows, columns);
  for (std::string& row : grid) {
    for (char& cell : row) cell = random.between(1, odds) == 1 ? '#' : '.';
  }
  for (int r = rows - 1, c = columns - 1; r + c > 0;) {
    grid[r][c] = '.';
    --(random.between(1, r + c) <= r ? r : c);
  }
  grid[0][0] = '.';
  return grid;
}

/// A grid with exactly `count` walks. Each block of 2 by 2 doubles the count,
/// and a shaft from the top row into it adds one.
inline Grid grid_with_walks(int count) {
  const int bits = 30;
  Grid grid(bits + 3, std::string(2 * bits, '#'));
  grid[0].assign(grid[0].size(), '.');
  for (int i = 0; i < bits; ++i) {
    for (const int r : {i + 2, i + 3}) grid[r].replace(2 * i, 2, "..");
    if ((count >> (bits - 1 - i)) % 2 == 0) continue;
    for (int r = 1; r < i + 2; ++r) grid[r][2 * i + 1] = '.';
  }
  return grid;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Grid& grid) {
    add_test(all, kind, to_text(grid));
  };
  add("sample", {"....", ".#..", "...."});
  add("small", {"."});
  add("small", {"#"});
  add("small", {".#."});
  add("small", {".", "#", "."});
  add("small", {"#.", ".."});
  add("small", {"..", ".#"});
  add("small", {"..#", ".#.", "#.."});
  add("small", {".#..", "....", "#...", "...."});
  // The only way through would have to go up.
  add("small", {".#...", ".#.#.", "...#."});
  add("small", open_grid(10, 10));
  Random random(options.seed);
  for (int side = 2; side <= 10; ++side) {
    add("random", random_grid(random, side, 12 - side, 5));
  }
  // The counts pass 64 bits; then only the prime and 31 bits.
  for (const int side : {35, 18}) add("open", open_grid(side, side));
  add("random", random_grid(random, 60, 90, 8));
  add("extreme", open_grid(1, longest_side));
  add("extreme", open_grid(longest_side, 1));
  add("random", random_grid(random, longest_side, longest_side, 10));
  Grid grid = open_grid(longest_side, longest_side);
  add("extreme", grid);
  // Half of the counts are 0, so a memo cannot use 0 for "not known yet".
  for (int r = 0; r < longest_side; ++r) grid[r][longest_side - 1 - r] = '#';
  add("extreme", grid);
  add("small", {"..#"});
  add("small", {"#", ".", "."});
  add("small", {"..#..", "....."});
  add("small", {"..", "..", "#.", "..", ".."});
  add("open", open_grid(3, longest_side));
  add("open", open_grid(longest_side, 20));
  add("multiple", grid_with_walks(prime));
  put_first(all, is_small);
  return all;
}

/// Fewer rows, fewer columns, and then a wall less.
inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const Grid grid = read_input(input);
  std::vector<std::string> inputs;
  // Copies of a large grid are costly, so only its two ends are cut.
  const auto cuts = [&](std::size_t size) {
    std::vector<std::pair<std::size_t, std::size_t>> stretches;
    for (std::size_t length = size / 2; length > 0; length /= 2) {
      stretches.emplace_back(size - length, length);
      stretches.emplace_back(0, length);
      if (text.size() > 20'000 && length <= size / 8) break;
    }
    for (std::size_t i = 1; i + 1 < size && text.size() <= 200; ++i) {
      stretches.emplace_back(i, 1);
    }
    return stretches;
  };
  for (const auto& [from, length] : cuts(grid.size())) {
    Grid rest = grid;
    rest.erase(rest.begin() + from, rest.begin() + from + length);
    inputs.push_back(to_text(rest));
  }
  for (const auto& [from, length] : cuts(grid[0].size())) {
    Grid rest = grid;
    for (std::string& row : rest) row.erase(from, length);
    inputs.push_back(to_text(rest));
  }
  for (std::size_t i = 0; i < text.size() && text.size() <= 200; ++i) {
    if (text[i] == '#') inputs.emplace_back(text).at(i) = '.';
  }
  return inputs;
}

/// Each cell with its count. The last one and its two sources stand out.
inline Svg draw_counts(const Grid& grid) {
  using Picture = kart::detail::TablePicture;
  const int rows = static_cast<int>(grid.size());
  const int columns = static_cast<int>(grid[0].size());
  const auto from_1 = [](int last) {
    std::vector<std::string> headings = Picture::up_to(last);
    headings.erase(headings.begin());
    return headings;
  };
  Picture picture(from_1(rows), from_1(columns), 24, 0);
  const Table ways = count_walks(grid);
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= columns; ++c) {
      const int left = rows - r + columns - c;
      if (grid[r - 1][c - 1] == '#') {
        picture.entry(r - 1, c - 1, "#", {.fill = Color::ink});
      } else {
        picture.entry(r - 1, c - 1, ways[r][c],
                      left == 0   ? Picture::result
                      : left == 1 ? Picture::source
                                  : Style{});
      }
    }
  }
  return picture.svg();
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const Grid grid = read_input(input);
  if (grid.size() > 8 || grid[0].size() > 8) {
    return Message{"R과 C가 8 이하일 때만 그릴 수 있습니다",
                   "a figure needs R and C of at most 8"};
  }
  if (input.ok()) output << draw_counts(grid).document();
  return std::nullopt;
}

/// Draws each way to finish `walk`, on a copy of the grid of its own.
inline void draw_walks(Svg& svg, const Grid& grid, std::vector<Point> walk,
                       int r, int c, int& drawn) {
  if (r == std::ssize(grid) || c == std::ssize(grid[0])) return;
  if (grid[r][c] == '#') return;
  walk.push_back(at(15 + 30 * c, 15 + 30 * r));
  if (r + 1 < std::ssize(grid) || c + 1 < std::ssize(grid[0])) {
    draw_walks(svg, grid, walk, r, c + 1, drawn);
    draw_walks(svg, grid, walk, r + 1, c, drawn);
    return;
  }
  const Point corner = at(30 + 150 * (drawn % 2), 2 + 108 * (drawn / 2));
  ++drawn;
  for (int y = 0; y <= r; ++y) {
    for (int x = 0; x <= c; ++x) {
      const Point cell = corner + at(30 * x, 30 * y);
      const bool wall = grid[y][x] == '#';
      svg.rectangle(cell, {30, 30}, {.fill = wall ? Color::ink : Color::none});
      if (wall) svg.text(cell + Point{15, 15}, "#");
    }
  }
  for (Point& point : walk) point = point + corner;
  const Style blue{.stroke = Color::blue, .width = 2.5};
  const Point end = walk.back();
  walk.pop_back();
  svg.line(walk, blue);
  svg.arrow(walk.back(), end, blue);
}

inline void illustrate(Exhibits& page) {
  const Grid sample{"....", ".#..", "...."};
  Svg walks(330, 202);
  int drawn = 0;
  draw_walks(walks, sample, {}, 0, 0, drawn);
  page.drawing("sample", walks);
  page.drawing("table", draw_counts(sample));
  Exhibits::Rows rows;
  for (const int side : {34, 35}) {
    const Grid grid = open_grid(side, side);
    rows.push_back({with_commas(side), with_commas(by_table(grid)),
                    with_commas(reduces_at_the_end(grid))});
  }
  page.table("wrapped", rows);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"paths",
                  {"격자 경로", "Paths"},
                  {"R C(1~1000), 그리고 .과 #으로 이루어진 길이 C의 행 R개",
                   "R C (1 to 1000), then R rows of C cells, each . or #"},
                  {"경로의 수를 1000000007로 나눈 나머지",
                   "The number of walks, modulo 1000000007"},
                  "3 4\n....\n.#..\n....\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/kart/practice/paths.html#paths-edge",
                    {"첫 행과 첫 열을 1로 채우기", "Ones along the edge"},
                    solve<ones_along_the_edge>},
                   {"chapters/kart/practice/paths.html#paths-overflow",
                    {"마지막에만 나머지 구하기", "Reducing only at the end"},
                    solve<reduces_at_the_end>,
                    wrapped_round}},
      .draw = draw,
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .too_slow = Mistake{"chapters/kart/practice/paths.html#paths-cost",
                          {"경로를 하나씩 세기", "Counting walks one by one"},
                          solve<one_by_one>},
      .starter = {R"(
  int rows, columns;
  cin >> rows >> columns;
  vector<string> grid(rows);
  for (int r = 0; r < rows; ++r) cin >> grid[r];
)",
                  R"(
  int rows, columns;
  static char grid[1000][1001];
  scanf("%d %d", &rows, &columns);
  for (int r = 0; r < rows; ++r) scanf("%1000s", grid[r]);
)"},
      .illustrate = illustrate,
      .level = 2,
      .difficulty = 2};
}

}  // namespace puri::paths
