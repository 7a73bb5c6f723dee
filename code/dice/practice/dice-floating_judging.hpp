// The exercise on a floating cube, for the judge.
#pragma once

#include "judging_stacks.hpp"

namespace puri::dice_floating {

inline Problem problem() {
  constexpr Solver solve = dice::solve<dice::floating_sum>;
  return {.program = {"dice-floating",
                      {"공중에 뜬 정육면체", "A floating cube"},
                      dice::program().input,
                      {"정육면체의 여섯 면에 보이는 수의 합의 최솟값",
                       "The least sum on all six sides of the cube"},
                      "2\n1 2 3 4 5 6\n",
                      solve},
          .check = same_words_as<solve>,
          .tests = dice::stacks::tests<1>,
          .smaller = dice::stacks::smaller<1>,
          .groups = {{"small", 30, dice::stacks::is_small}, {"large", 70}},
          .starter = dice::problem().starter,
          .difficulty = 1,
          .page = "chapters/dice/exercises.html#dice-floating"};
}

}  // namespace puri::dice_floating
