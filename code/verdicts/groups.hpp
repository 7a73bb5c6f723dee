// Groups of tests, which score all or nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../common/problem.hpp"

namespace puri::verdicts {

/// The groups with these names, in the problem's order; for no names, all.
inline std::vector<Group> groups_named(const Problem& problem,
                                       const std::vector<std::string>& names) {
  std::vector<Group> groups = problem.groups;
  std::erase_if(groups, [&](const Group& group) {
    return !names.empty() && std::ranges::count(names, group.name) == 0;
  });
  return groups;
}

inline bool is_in_any(const std::vector<Group>& groups, const Test& test) {
  return std::ranges::any_of(
      groups, [&](const Group& group) { return group.holds(test); });
}

/// The tests that are in any of the groups, in their own order.
inline std::vector<Test> tests_in(const std::vector<Group>& groups,
                                  std::vector<Test> tests) {
  std::erase_if(tests,
                [&](const Test& test) { return !is_in_any(groups, test); });
  return tests;
}

struct GroupResult {
  std::string_view name;
  int points = 0;
  /// Nothing, if judging stopped before it could tell.
  std::optional<bool> passed;
};

/// What a group gets, from each test's fate: passed, failed or not run.
inline GroupResult result_of(const Group& group, const std::vector<Test>& tests,
                             const std::vector<std::optional<bool>>& passed) {
  GroupResult result{group.name, group.points, true};
  for (std::size_t i = 0; i < tests.size() && result.passed != false; ++i) {
    if (passed[i] != true && group.holds(tests[i])) result.passed = passed[i];
  }
  return result;
}

/// The points of the groups that passed.
inline int score_of(const std::vector<GroupResult>& groups) {
  int score = 0;
  for (const GroupResult& group : groups) {
    if (group.passed == true) score += group.points;
  }
  return score;
}

}  // namespace puri::verdicts
