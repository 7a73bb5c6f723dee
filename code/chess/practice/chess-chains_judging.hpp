// The exercise "Without a chessboard" for the judge.
#pragma once

#include "../exercises.hpp"
#include "judging_parts.hpp"

namespace puri::chess_chains {
namespace detail {

using namespace construction;

inline constexpr int largest = 100'000;

inline void solve(Reader& input, Writer& output) {
  const int n = read_size(input, 1, largest);
  if (!input.ok()) return;
  Numbers chosen;
  Numbers group(n);
  for (const std::vector<int>& chain : chess::doubling_chains(n)) {
    chosen.push_back(chain.back());
    for (const int number : chain) group[number - 1] = std::ssize(chosen);
  }
  output << as_lines({{std::ssize(chosen)}, chosen, group});
}

inline std::optional<Message> first_fault(const Numbers& chosen,
                                          const Numbers& group) {
  const auto n = std::ssize(group);
  std::vector<bool> taken(n + 1);
  for (const std::int64_t number : chosen) {
    if (taken[number]) {
      return message("같은 수({0})를 두 번 골랐습니다", "{0} is chosen twice",
                     number);
    }
    taken[number] = true;
  }
  for (const std::int64_t number : chosen) {
    for (std::int64_t other = 2 * number; other <= n; other += number) {
      if (!taken[other]) continue;
      return message("고른 두 수({0}, {1})가 약수와 배수 관계입니다",
                     "{0} and its multiple {1} are both chosen", number, other);
    }
  }
  // If each number of a group divides the next, it divides all later ones.
  std::vector<int> last(chosen.size() + 1, 1);
  for (int number = 1; number <= n; ++number) {
    int& before = last[group[number - 1]];
    if (number % before != 0) {
      return message(
          "{2}번 묶음의 두 수({0}, {1})가 약수와 배수 관계가 아닙니다",
          "{0} and {1} are both in group {2}, but neither divides the other",
          before, number, group[number - 1]);
    }
    before = number;
  }
  return std::nullopt;
}

/// It never solves the problem: the two halves prove each other.
inline Verdict check(Reader& input, Reader& output) {
  const int n = read_size(input, 1, largest);
  if (!input.ok()) return bad_input(input);
  const std::int64_t count = output.integer({"K"}, 1, n);
  Numbers chosen;
  while (std::ssize(chosen) < count && output.ok()) {
    chosen.push_back(output.integer({"고른 수", "a chosen number"}, 1, n));
  }
  const Numbers group =
      read_numbers(output, n, {"묶음 번호", "a group number"}, 1, count);
  output.finish();
  return output.ok() ? judged(first_fault(chosen, group)) : malformed(output);
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  add_size(all, "sample", 4);
  for (int n = 1; n <= 17; ++n) {
    if (n != 4) add_size(all, "small", n);
  }
  Random random(options.seed);
  for (const int low : {20, 100, 500, 2500}) {
    add_size(all, "random", random.between(low, 2 * low));
  }
  for (const int n : {65'536, largest - 1, largest})
    add_size(all, "extreme", n);
  return all;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {.program = {"chess-chains",
                      {"체스판 없이", "Without a chessboard"},
                      {"N(1~100000)", "N (1 to 100000)"},
                      {"고른 개수 K, 고른 수 K개, 그리고 1~N의 묶음 번호(1~K)",
                       "The count K, the K chosen numbers, then the group (1 "
                       "to K) of each of 1 to N"},
                      "4\n",
                      solve},
          .check = check,
          .tests = tests,
          .smaller = smaller_sizes<1>,
          .groups = {{"small", 30, first_number_at_most<15>}, {"large", 70}},
          .starter = reads_n,
          .page = "chapters/chess/exercises.html#chess-chains"};
}

}  // namespace puri::chess_chains

#ifdef PURI_TESTS
namespace puri::chess_chains::detail {

TEST_CASE("the chains checker wants both halves to hold") {
  const auto verdict = [](const char* text) {
    return verdict_of(check, "4", text);
  };
  CHECK(output_of(solve, "4") == "2\n4 3\n1 1 2 1\n");
  CHECK(verdict("2 2 3 2 1 2 1").status == Status::right);
  CHECK(verdict("2 3 3 1 1 2 1").reason.en == "3 is chosen twice");
  CHECK(verdict("2 4 2 1 1 2 1").reason.en ==
        "2 and its multiple 4 are both chosen");
  CHECK(verdict("1 4 1 1 1 1").reason.en ==
        "2 and 3 are both in group 1, but neither divides the other");
  for (const char* text : {"", "5", "2 4 3 1 1 3 1", "2 4 3 1 1 2 1 1"})
    CHECK(verdict(text).status == Status::malformed);
}

}  // namespace puri::chess_chains::detail
#endif
