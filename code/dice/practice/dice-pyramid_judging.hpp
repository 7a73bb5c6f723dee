// The exercise on a stepped pyramid, for the judge.
#pragma once

#include "judging_stacks.hpp"

namespace puri::dice_pyramid {
namespace detail {

inline void solve(Reader& input, Writer& output) {
  const std::int64_t levels = input.integer({"L"}, 2, dice::longest_side);
  const dice::Die die = dice::read_die(input);
  input.finish();
  if (input.ok()) output << dice::pyramid_sum(levels, die) << '\n';
}

}  // namespace detail

inline Problem problem() {
  return {.program =
              {"dice-pyramid",
               {"계단 피라미드", "A stepped pyramid"},
               {"층수 L(2~10^8), 그리고 여섯 면의 수 A B C D E F(1~50)",
                "L levels (2 to 10^8), then the faces A B C D E F (1 to 50)"},
               {"피라미드에서 보이는 수의 합의 최솟값",
                "The least visible sum on the pyramid"},
               "2\n1 2 3 4 5 6\n",
               detail::solve},
          .check = same_words_as<detail::solve>,
          .tests = dice::stacks::tests<2>,
          .smaller = dice::stacks::smaller<2>,
          .groups = {{"small", 30, dice::stacks::is_small}, {"large", 70}},
          .starter = dice::problem().starter,
          .page = "chapters/dice/exercises.html#dice-pyramid"};
}

}  // namespace puri::dice_pyramid
