// Paths: how many walks lead across a grid, to the right and down.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace puri::paths {

using Grid = std::vector<std::string>;
using Table = std::vector<std::vector<int>>;

inline constexpr int prime = 1'000'000'007;

/// Entry `[r][c]` counts the walks to row `r`, column `c`, modulo `prime`.
/// \ko{`[r][c]`에 `r`행 `c`열까지의 경로 수를 `prime`으로 나눈 나머지를 적습니다.}
inline Table count_walks(const Grid& grid) {
  const int rows = static_cast<int>(grid.size());
  const int columns = static_cast<int>(grid[0].size());
  Table ways(rows + 1, std::vector<int>(columns + 1));
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= columns; ++c) {
      if (grid[r - 1][c - 1] == '#') continue;
      if (r == 1 && c == 1) {
        ways[r][c] = 1;
      } else {
        ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % prime;
      }
    }
  }
  return ways;
}

}  // namespace puri::paths

#ifdef PURI_PROGRAM
#include <iostream>

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  puri::paths::Grid grid(rows);
  for (std::string& row : grid) std::cin >> row;
  std::cout << puri::paths::count_walks(grid)[rows][columns] << '\n';
}
#endif

namespace puri::paths {

/// The walks to row `r`, column `c`, followed back one by one. It is very slow.
/// \ko{`r`행 `c`열까지의 경로를 하나씩 거슬러 가며 셉니다. 매우 느립니다.}
inline std::int64_t by_recursion(const Grid& grid, int r, int c) {
  if (r == 0 || c == 0 || grid[r - 1][c - 1] == '#') return 0;
  if (r == 1 && c == 1) return 1;
  return by_recursion(grid, r - 1, c) + by_recursion(grid, r, c - 1);
}

/// Wrong: gives one walk to every free cell of the first row and column.
/// \ko{틀린 풀이: 첫 행과 첫 열의 빈 칸을 모두 1로 채웁니다.}
inline int ones_along_the_edge(const Grid& grid) {
  Table ways(grid.size(), std::vector<int>(grid[0].size()));
  for (std::size_t r = 0; r < grid.size(); ++r) {
    for (std::size_t c = 0; c < grid[r].size(); ++c) {
      if (grid[r][c] == '#') continue;
      const bool edge = r == 0 || c == 0;
      ways[r][c] = edge ? 1 : (ways[r - 1][c] + ways[r][c - 1]) % prime;
    }
  }
  return ways.back().back();
}

/// Wrong, with `% prime` taken afterwards: the count wraps round at 2⁶⁴.
/// \ko{틀린 풀이: 끝까지 더한 뒤에 `% prime`을 하면, 이미 2⁶⁴을 넘어 잘린 값을
/// 나누게 됩니다.}
inline std::uint64_t never_reduced(const Grid& grid) {
  std::vector<std::vector<std::uint64_t>> ways(
      grid.size() + 1, std::vector<std::uint64_t>(grid[0].size() + 1));
  for (std::size_t r = 1; r <= grid.size(); ++r) {
    for (std::size_t c = 1; c <= grid[0].size(); ++c) {
      if (grid[r - 1][c - 1] == '#') continue;
      ways[r][c] = r == 1 && c == 1 ? 1 : ways[r - 1][c] + ways[r][c - 1];
    }
  }
  return ways.back().back();
}

}  // namespace puri::paths

#ifdef PURI_TESTS
#include "../../common/random.hpp"

namespace puri::paths {

TEST_CASE("four walks go round the wall of the sample") {
  const Grid grid{"....", ".#..", "...."};
  CHECK(by_recursion(grid, 3, 4) == 4);
  CHECK(count_walks(grid)[3] == std::vector{0, 1, 1, 2, 4});
}

TEST_CASE("the table of walks agrees with following each walk") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int rows = random.between(1, 6);
    const int columns = random.between(1, 6);
    Grid grid(rows, std::string(columns, '.'));
    for (std::string& row : grid) {
      for (char& cell : row) cell = random.between(0, 5) == 0 ? '#' : '.';
    }
    CAPTURE(grid);
    const int walks = count_walks(grid)[rows][columns];
    CHECK(walks == by_recursion(grid, rows, columns));
    CHECK(walks == never_reduced(grid));
  }
}

TEST_CASE("no walk gets past a wall in the first row or column") {
  CHECK(count_walks({".#."})[1][3] == 0);
  CHECK(ones_along_the_edge({".#."}) == 1);
  CHECK(ones_along_the_edge({".", "#", "."}) == 1);
  CHECK(ones_along_the_edge({"....", ".#..", "...."}) == 4);
  const Grid open(20, std::string(20, '.'));
  CHECK(ones_along_the_edge(open) == count_walks(open)[20][20]);
}

TEST_CASE("an open grid of side 35 has too many walks for 64 bits") {
  const Grid fits(34, std::string(34, '.'));
  CHECK(never_reduced(fits) == 7'219'428'434'016'265'740);
  CHECK(never_reduced(fits) % prime == count_walks(fits)[34][34]);
  const Grid wraps(35, std::string(35, '.'));
  CHECK(never_reduced(wraps) % prime != count_walks(wraps)[35][35]);
  CHECK(count_walks(wraps)[35][35] == 69'287'808);
}

}  // namespace puri::paths
#endif
