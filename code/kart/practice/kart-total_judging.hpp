// The exercise "Only the total", for the judge.
#pragma once

#include "../exercises.hpp"
#include "format.hpp"

namespace puri::kart_total {
namespace detail {

inline constexpr int most_rolls = 200'000;

/// Wrong: writes each move into the array that it is still reading.
inline int in_one_array(int rolls, int target) {
  kart::Row row = kart::first_row();
  std::vector<std::vector<kart::Move>> moves(kart::cells + 1);
  for (int from = 1; from <= kart::cells; ++from) {
    moves[from] = kart::moves_from(from);
  }
  for (int r = 1; r <= rolls; ++r) {
    for (int from = 1; from <= kart::cells; ++from) {
      if (row[from] == kart::unreachable) continue;
      for (const kart::Move& move : moves[from]) {
        row[move.to] = std::max(row[move.to], row[from] + kart::lucci[move.to]);
      }
    }
  }
  return row[target];
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  using kart::detail::Exercise;
  Problem total = Exercise<kart::most_lucci, most_rolls>::problem(
      "kart-total", {"합만 구하기", "Only the total"},
      {"루찌의 최댓값. 경로가 없으면 Impossible",
       "The most lucci, or Impossible if there is no route"},
      "chapters/kart/exercises.html#kart-only-total");
  total.mistakes = {
      {"chapters/kart/exercises.html#kart-one-array",
       {"읽고 있는 배열에 덮어쓰기", "Overwriting the array being read"},
       Exercise<in_one_array, most_rolls>::solve}};
  total.memory_limit_mb = 32;  // The whole table takes about 50.
  total.difficulty = 2;
  return total;
}

}  // namespace puri::kart_total
