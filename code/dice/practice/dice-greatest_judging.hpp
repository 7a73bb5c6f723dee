// The exercise on the greatest sum, for the judge.
#pragma once

#include "judging_stacks.hpp"

namespace puri::dice_greatest {

inline Problem problem() {
  constexpr Solver solve = dice::solve<dice::greatest_sum>;
  return {
      .program = {"dice-greatest",
                  {"합의 최댓값", "The greatest sum"},
                  dice::program().input,
                  {"정육면체의 다섯 면에 보이는 수의 합의 최댓값",
                   "The greatest sum on the five visible sides of the cube"},
                  "2\n1 2 3 4 5 6\n",
                  solve},
      .check = same_words_as<solve>,
      .tests = dice::stacks::tests<1>,
      .smaller = dice::stacks::smaller<1>,
      .groups = {{"small", 30, dice::stacks::is_small}, {"large", 70}},
      .starter = dice::problem().starter,
      .difficulty = 2,
      .page = "chapters/dice/exercises.html#dice-greatest"};
}

}  // namespace puri::dice_greatest
