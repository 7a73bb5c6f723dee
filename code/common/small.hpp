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

/// A whole input that is a length from 1 to `most`, and then that many numbers.
inline Numbers read_list(Reader& input, const Name& length, std::int64_t most,
                         const Name& name, std::int64_t low,
                         std::int64_t high) {
  const std::int64_t count = input.integer(length, 1, most);
  Numbers list = read_numbers(input, count, name, low, high);
  input.finish();
  return list;
}

/// The words of a text as numbers; none, if any of them is not a number.
inline Numbers numbers_in(std::string_view text) {
  Reader reader(text);
  Numbers numbers;
  while (reader.ok() && !reader.at_end()) numbers.push_back(reader.integer({}));
  return reader.ok() ? numbers : Numbers{};
}

/// Each list of numbers on a line of its own.
inline std::string as_lines(const std::vector<Numbers>& lines) {
  return written([&](Writer& output) {
    for (const Numbers& line : lines) output.line(line);
  });
}

/// What `read_list` reads.
inline std::string list_as_text(const Numbers& list) {
  return as_lines({{std::ssize(list)}, list});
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

/// A problem's `smaller`, for an input that `read` gives as such a list.
template <auto read, std::int64_t lowest>
std::vector<std::string> smaller_list(std::string_view text) {
  Reader input(text);
  std::vector<std::string> inputs;
  for (const Numbers& list : simpler_lists(read(input), lowest)) {
    inputs.push_back(list_as_text(list));
  }
  return inputs;
}

/// The numbers with one of them moved towards its own entry of `lowest`.
inline std::vector<Numbers> one_smaller(const Numbers& numbers,
                                        const Numbers& lowest) {
  std::vector<Numbers> lists;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for (const std::int64_t number : smaller_numbers(numbers[i], lowest[i])) {
      lists.push_back(numbers);
      lists.back()[i] = number;
    }
  }
  return lists;
}

/// A problem's `smaller`, for an input that is one line of numbers.
template <std::int64_t... lowest>
std::vector<std::string> smaller_line(std::string_view text) {
  std::vector<std::string> inputs;
  for (const Numbers& line : one_smaller(numbers_in(text), {lowest...})) {
    inputs.push_back(as_lines({line}));
  }
  return inputs;
}

/// Whether two numbers agree in their lowest bits, as those of an overflowing
/// program and a right one do, whichever sum or product it was that overflowed.
template <int bits = 32>
bool same_low_bits(std::int64_t one, std::int64_t other) {
  const std::uint64_t difference =
      static_cast<std::uint64_t>(one) - static_cast<std::uint64_t>(other);
  return difference << (64 - bits) == 0;
}

/// For a `Mistake`: whether an output differs from that of `solve`, but only
/// above the lowest bits of its numbers.
template <Solver solve, int bits = 32>
bool lost_high_bits(std::string_view input, std::string_view output) {
  const Numbers found = numbers_in(output);
  const Numbers right = numbers_in(output_of(solve, input));
  return found != right &&
         std::ranges::equal(found, right, same_low_bits<bits>);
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

inline void all_ones_and_five(Reader& /*input*/, Writer& output) {
  output << "4294967295 5\n";
}

TEST_CASE("only whole wraps leave the low bits alone") {
  CHECK(lost_high_bits<all_ones_and_five>("", "-1 5"));
  CHECK_FALSE(lost_high_bits<all_ones_and_five, 33>("", "-1 5"));
  for (const char* output : {"", "-1", "-1 x", "-2 5", "4294967295 5"}) {
    CAPTURE(output);
    CHECK_FALSE(lost_high_bits<all_ones_and_five>("", output));
  }
}

TEST_CASE("a line shrinks by one number and keeps to its limits") {
  CHECK(smaller_line<0, 1, 1>("1 1 3\n") ==
        std::vector<std::string>{"0 1 3\n", "1 1 1\n", "1 1 2\n"});
}

TEST_CASE("a simpler list is shorter or has smaller numbers") {
  using Lists = std::vector<Numbers>;
  CHECK(simpler_lists({1, 4}, 1) == Lists{{4}, {1}, {1, 2}, {1, 1}, {1, 3}});
  CHECK(simpler_lists({1}, 1) == Lists{});
}

}  // namespace puri
#endif
