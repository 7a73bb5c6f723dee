// What the exercises on stacks of dice share: an input of one size and one die.
#pragma once

#include "../../common/small.hpp"
#include "../exercises.hpp"
#include "../judging.hpp"

namespace puri::dice::stacks {

inline constexpr auto is_small = first_number_at_most<100>;

/// Tests for sizes from `lowest` up.
template <int lowest>
std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Input& stack) {
    add_test(all, kind, to_text(stack));
  };
  add("sample", {2, {1, 2, 3, 4, 5, 6}});
  add("small", {lowest, {1, 1, 1, 1, 1, 1}});
  // Two low faces, and two high ones, lie opposite in each of the three pairs.
  for (const std::int64_t size : {lowest, lowest + 1, lowest + 2}) {
    add("small", {size, {1, 50, 7, 20, 40, 2}});
    add("small", {size, {7, 2, 40, 50, 1, 20}});
    add("small", {size, {40, 20, 1, 2, 7, 50}});
  }
  Random random(options.seed);
  for (std::int64_t top = 10; top <= longest_side; top *= 10) {
    for (int i = 0; i < 2; ++i) {
      add("random",
          {random.between(lowest, top), random_die(random, largest_face)});
    }
  }
  add("extreme", {longest_side, {50, 50, 50, 50, 50, 50}});
  add("extreme", {longest_side - 1, {49, 50, 47, 48, 50, 50}});
  for (const Die& die : detail::tied_dice()) {
    add("tied", {lowest, die});
    add("tied", {lowest + 1, die});
  }
  // The smallest size has a lone die, with its top or bottom on each face.
  for (const Die& die : detail::turned_dice()) {
    add("turned", {lowest, die});
    add("turned", {4, die});
  }
  // The two smallest faces lie opposite, and so do the two largest.
  add("pair", {3, {1, 50, 7, 20, 49, 2}});
  add("pair", {3, {7, 2, 49, 50, 1, 20}});
  add("pair", {3, {49, 20, 1, 2, 7, 50}});
  put_first(all, is_small);
  return all;
}

template <int lowest>
std::vector<std::string> smaller(std::string_view text) {
  std::vector<std::string> inputs;
  for (const Numbers& v :
       one_smaller(numbers_in(text), {lowest, 1, 1, 1, 1, 1, 1})) {
    inputs.push_back(as_lines({{v[0]}, Numbers(v.begin() + 1, v.end())}));
  }
  return inputs;
}

}  // namespace puri::dice::stacks
