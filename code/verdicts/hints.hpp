// What to read or to try after a failure: the book's mistakes that it looks
// like.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../common/problem.hpp"
#include "report.hpp"

namespace puri::verdicts {
namespace detail {

inline bool same_words(std::string_view first, std::string_view second) {
  Reader one(first, {.limit = output_limit});
  Reader other(second, {.limit = output_limit});
  while (!one.at_end() || !other.at_end()) {
    if (one.word(SIZE_MAX / 2) != other.word(SIZE_MAX / 2)) return false;
  }
  return true;
}

inline bool explains(const Mistake& mistake, const Trial& trial) {
  if (mistake.explains != nullptr) {
    return mistake.explains(trial.input, trial.run.output);
  }
  return same_words(trial.run.output, output_of(mistake.solve, trial.input));
}

}  // namespace detail

/// The mistakes that give the smallest wrong output. On a tiny input several
/// may agree by chance, so any that also give the first one are preferred. For
/// a time limit beyond the first group, which the slow solution passes, the
/// section on cost.
inline std::vector<Suggestion> suggest(const Problem& problem, const Test& test,
                                       const Trial& first,
                                       const Trial& smallest) {
  if (first.result == Result::time_limit && first.run.excess != Excess::idle &&
      problem.too_slow && !problem.groups[0].holds(test)) {
    return {{problem.too_slow->title, std::string(problem.too_slow->section)}};
  }
  if (first.result != Result::wrong_answer) return {};
  std::vector<Suggestion> possible;
  std::vector<Suggestion> likely;
  for (const Mistake& mistake : problem.mistakes) {
    if (!detail::explains(mistake, smallest)) continue;
    possible.push_back({mistake.title, std::string(mistake.section)});
    if (detail::explains(mistake, first)) likely.push_back(possible.back());
  }
  return likely.empty() ? possible : likely;
}

/// For a time limit on a sample that even the slow solution does at once.
inline std::optional<Remark> endless_loop(const Problem& problem,
                                          const Test& test, const Trial& trial,
                                          const Limits& limits) {
  if (trial.run.excess != Excess::cpu || !problem.too_slow ||
      test.name != "sample-1" ||
      limits.cpu_seconds < problem.time_limit_seconds) {
    return std::nullopt;
  }
  return Remark{0,
                {"예제처럼 작은 입력에서 시간이 모자랐다면 끝나지 않는 "
                 "반복문일 가능성이 큽니다. 반복문마다 변수가 바뀌어서 조건이 "
                 "언젠가 거짓이 되는지 확인하세요.",
                 "On so small an input, that is probably a loop that never "
                 "ends. Check that each loop changes its variable, so that its "
                 "condition becomes false."},
                lesson::time};
}

/// For a program that reads the form of input that it was not given.
inline Remark advice_to_judge(const Variant& variant, bool with_it) {
  return {0, message("{0} `--{2}` 옵션을 {1} 채점하세요(페이지에서는 「{3}」).",
                     "{0} Judge it {1} `--{2}` (in the page, \"{3}\").",
                     with_it ? variant.fits : variant.fits_usual,
                     with_it ? Name{"붙여", "with"} : Name{"빼고", "without"},
                     variant.name, variant.label)};
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("outputs are the same when their words are") {
  CHECK(detail::same_words("1 2\n", "1\r\n2"));
  CHECK_FALSE(detail::same_words("1 2", "12"));
  CHECK_FALSE(detail::same_words("1 2", "1 2 3"));
}

}  // namespace puri::verdicts
#endif
