// What most small problems share: a list of numbers, and one right output.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits.hpp"
#include "problem.hpp"
#include "random.hpp"
#include "smaller.hpp"

namespace puri {

using Numbers = std::vector<std::int64_t>;

/// The next `count` numbers, each from `low` to `high`.
inline Numbers read_numbers(Reader& input, std::int64_t count, const Name& name,
                            std::int64_t low, std::int64_t high) {
  Numbers numbers(static_cast<std::size_t>(count));
  for (std::int64_t& number : numbers) number = input.integer(name, low, high);
  return numbers;
}

/// Each list of numbers on a line of its own.
inline std::string as_lines(const std::vector<Numbers>& lines) {
  return written([&](Writer& output) {
    for (const Numbers& line : lines) output.line(line);
  });
}

inline Numbers random_numbers(Random& random, std::int64_t count,
                              std::int64_t low, std::int64_t high) {
  Numbers numbers(static_cast<std::size_t>(count));
  for (std::int64_t& number : numbers) number = random.between(low, high);
  return numbers;
}

/// Shrinking steps for a list that may not be empty: shorter lists; then, if it
/// is short, all its numbers halved, and each one closer to `lowest`.
inline std::vector<Numbers> simpler_lists(const Numbers& list,
                                          std::int64_t lowest) {
  std::vector<Numbers> lists = shorter_lists(list);
  std::erase(lists, Numbers{});
  if (list.size() > 40) return lists;
  Numbers halved = list;
  for (std::int64_t& number : halved) number = lowest + (number - lowest) / 2;
  if (halved != list) lists.push_back(halved);
  for (std::size_t i = 0; i < list.size(); ++i) {
    for (const std::int64_t number : smaller_numbers(list[i], lowest)) {
      lists.push_back(list);
      lists.back()[i] = number;
    }
  }
  return lists;
}

/// For a `Group`: the tests whose input starts with a number up to `most`.
template <std::int64_t most>
bool first_number_at_most(const Test& test) {
  return Reader(test.input).integer({}) <= most;
}

/// The same for the first few numbers, each with a bound of its own.
template <std::int64_t... most>
bool first_numbers_at_most(const Test& test) {
  Reader input(test.input);
  return ((input.integer({}) <= most) && ...);
}

/// Stands for a number that `first_numbers_at_most` does not bound.
inline constexpr std::int64_t any_size = INT64_MAX;

/// Moves the tests of a group to the front, with their names, so that a slow
/// solution has earned its points before it runs out of time.
inline void put_first(std::vector<Test>& tests, bool (*holds)(const Test&)) {
  std::stable_partition(tests.begin(), tests.end(), holds);
}

/// Judges an output that must have the words of `answer`, however spaced.
inline Verdict check_words(Reader& output, std::string_view answer) {
  std::int64_t place = 0;
  for (Reader right(answer, {.limit = output_limit}); !right.at_end();) {
    const std::string wanted = right.word(answer.size());
    const std::string found = output.word(wanted.size());
    ++place;
    if (found == wanted) continue;
    Reader as_number(found);
    as_number.integer({});
    if (!as_number.ok() && found != "Impossible") {
      output.reject(found, puri::quoted(wanted));
      return malformed(output);
    }
    if (place == 1 && right.at_end()) {
      return {
          Status::wrong,
          message("출력한 값은 {0}, 정답은 {1}입니다",
                  "the output says {0}, but the answer is {1}", found, wanted)};
    }
    return {Status::wrong,
            message("{2}번째로 출력한 값은 {0}, 정답은 {1}입니다",
                    "value {2} of the output is {0}, but should be {1}", found,
                    wanted, place)};
  }
  output.finish();
  if (!output.ok()) return malformed(output);
  return {Status::right, {"정답과 같습니다", "the output is the answer"}};
}

/// The checker of a problem whose only right output is that of `solve`.
template <Solver solve>
Verdict same_words_as(Reader& input, Reader& output) {
  const std::string answer = written([&](Writer& text) { solve(input, text); });
  return input.ok() ? check_words(output, answer) : bad_input(input);
}

}  // namespace puri

#ifdef PURI_COMMON_TESTS
namespace puri {

TEST_CASE("an output needs the answer's words and no others") {
  const auto verdict = [](const char* text, const char* answer) {
    Reader output(text);
    return check_words(output, answer);
  };
  CHECK(verdict("8\r\n10", "8 10\n").status == Status::right);
  CHECK(verdict("Impossible", "3 1\n").status == Status::wrong);
  CHECK(verdict("7", "6\n").reason.en ==
        "the output says 7, but the answer is 6");
  CHECK(verdict("8 -1", "8 10\n").reason.en ==
        "value 2 of the output is -1, but should be 10");
  for (const char* text : {"", "8", "8 10 0", "8 10.0", "N: 8 10"}) {
    CAPTURE(text);
    CHECK(verdict(text, "8 10\n").status == Status::malformed);
  }
}

TEST_CASE("a group's tests move to the front and keep their names") {
  std::vector<Test> tests{
      {"a", "1 9 3"}, {"b", "2 9 2"}, {"c", "3 1 1"}, {"d", "1 1 1 9"}};
  put_first(tests, first_numbers_at_most<2, any_size, 2>);
  std::string names;
  for (const Test& test : tests) names += test.name;
  CHECK(names == "bdac");
}

TEST_CASE("a simpler list is shorter or has smaller numbers") {
  using Lists = std::vector<Numbers>;
  CHECK(simpler_lists({1, 4}, 1) == Lists{{4}, {1}, {1, 2}, {1, 1}, {1, 3}});
  CHECK(simpler_lists({1}, 1) == Lists{});
}

}  // namespace puri
#endif
