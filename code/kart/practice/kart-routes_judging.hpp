// The exercise "Counting routes", for the judge.
#pragma once

#include <set>

#include "../exercises.hpp"
#include "format.hpp"

namespace puri::kart_routes {
namespace detail {

inline constexpr int most_rolls = 20;

/// The routes, if a roll from `from` can end on each cell of `ends(from)`.
template <auto ends>
std::int64_t count_with(int rolls, int target) {
  Numbers ways(kart::cells + 1);
  ways[1] = 1;
  for (int r = 1; r <= rolls; ++r) {
    Numbers next(kart::cells + 1);
    for (int from = 1; from <= kart::cells; ++from) {
      for (const int to : ends(from)) next[to] += ways[from];
    }
    ways = next;
  }
  return ways[target];
}

/// Wrong: a cell comes once, however many rolls lead there.
inline std::set<int> each_cell(int from) {
  std::set<int> ends;
  for (const kart::Move& move : kart::moves_from(from)) ends.insert(move.to);
  return ends;
}

/// Wrong: a cell comes once for each way there, even with the same roll.
inline std::vector<int> each_way(int from) {
  std::vector<int> ends;
  std::vector<int> reached{from};
  for (int roll = 1; roll <= 6; ++roll) {
    std::vector<int> ahead;
    for (const int cell : reached) {
      for (const int next : kart::steps_from(cell)) ahead.push_back(next);
    }
    ends.insert(ends.end(), ahead.begin(), ahead.end());
    reached = ahead;
  }
  return ends;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  using kart::detail::Exercise;
  Problem routes = Exercise<kart::count_routes, most_rolls, true>::problem(
      "kart-routes", {"경로의 개수", "Counting routes"},
      {"경로의 개수", "The number of routes"},
      "chapters/kart/exercises.html#kart-counting-routes");
  routes.mistakes = {
      {"chapters/kart/exercises.html#kart-each-cell",
       {"이동이 아니라 칸마다 더하기", "Adding for each cell, not each move"},
       Exercise<count_with<each_cell>, most_rolls>::solve},
      {"chapters/kart/exercises.html#kart-each-way",
       {"같은 이동을 길마다 따로 세기", "Counting a move once for each way"},
       Exercise<count_with<each_way>, most_rolls>::solve}};
  return routes;
}

}  // namespace puri::kart_routes
