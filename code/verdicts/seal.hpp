// Readers edit the listings, and the judge computes its answers with them.
#pragma once

#include <optional>

#include "../common/problem.hpp"

namespace puri::verdicts {

/// Why this problem's answers cannot be trusted, if its code differs from what
/// `make seal` recorded.
inline std::optional<Message> broken_seal(const Problem& problem) {
  if (problem.changed_files.empty()) return std::nullopt;
  return message(
      "책의 풀이가 바뀌어서 {0} 문제를 채점할 수 없습니다. 고친 곳을 되돌린 "
      "뒤(git에서는 \"git restore {1}\") 다시 빌드하세요(저자가 고친 것이라면 "
      "\"make "
      "seal\")",
      "the book's own solution has changed, so {0} cannot be judged; undo the "
      "edit (in git, with \"git restore {1}\") and build again (an author who "
      "means the "
      "change runs \"make seal\")",
      problem.program.name, problem.changed_files);
}

}  // namespace puri::verdicts
