// What judging found, as values. wording.hpp puts it into words.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../common/message.hpp"
#include "groups.hpp"
#include "lessons.hpp"
#include "runner.hpp"
#include "titles.hpp"

namespace puri::verdicts {

struct SourceLanguage;

/// What is known of a program that was built from a file.
struct Compiled {
  const SourceLanguage* language = nullptr;
  /// The file's name in the compiler's messages, without its folder.
  std::string file = {};
  std::string source = {};
  /// What the compiler said.
  std::string messages = {};
  /// The standard that took it, such as "C++17", or "".
  std::string standard = {};
  /// The first standard that was tried, if it failed, and what was said then.
  std::string refused_as = {};
  std::string refusal = {};
};

/// A warning, or the cause of a failure.
struct Remark {
  /// In the source; 0 if it is about no one line.
  int line = 0;
  Message text;
  /// One of lessons.hpp, if any fits.
  std::string_view lesson = {};
  /// An input on which it shows.
  std::optional<std::string> input = std::nullopt;
};

/// One run of the program on one input, with its verdict.
struct Trial {
  Result result = Result::accepted;
  Message reason = {};
  std::string input = {};
  Run run = {};
};

struct Shrinking {
  /// How many runs were made, and how many of them led to a smaller input.
  int runs = 0;
  int steps = 0;
  /// Whether it ended because no candidate failed, not for want of time.
  bool finished = true;
};

/// A section of the book that may explain a failure.
struct Suggestion {
  Message title;
  /// Its address inside the book.
  std::string section;
  /// Where it opens for this reader. Whoever shows the report fills it in.
  std::optional<std::string> url = std::nullopt;
};

struct Failure {
  std::string test = {};
  /// The smallest failing run that was found.
  Trial trial;
  std::string expected = {};
  std::optional<Shrinking> shrinking = std::nullopt;
  std::vector<Suggestion> suggestions = {};
  /// Where and why it stopped, if it said so itself.
  std::optional<Remark> crash = std::nullopt;
};

struct Report {
  std::string problem;
  Result result = Result::accepted;
  std::uint64_t seed = 0;
  Limits limits;
  int tests_total = 0;
  int tests_passed = 0;
  /// The groups that were asked for.
  std::vector<GroupResult> groups;
  /// The most that any one test took.
  double cpu_seconds = 0;
  std::int64_t steps = 0;
  std::int64_t memory_bytes = 0;
  std::optional<std::string> compiler_output;
  /// The part of it that is shown.
  std::string compiler_digest;
  /// The standard that took the source, or "".
  std::string standard;
  std::optional<Failure> failure;
  /// The first failure of each later group, not shrunk.
  std::vector<Trial> later_failures;
  /// What is sure to have made it fail.
  std::vector<Remark> causes;
  /// What is amiss, whatever the verdict.
  std::vector<Remark> warnings;
  /// The small inputs that it passed, for a build that looks for faults.
  std::vector<std::string> light_inputs;
  /// For `not_judged`: why.
  std::optional<Message> obstacle;
  /// A shell command that judges the same way again.
  std::string repeat;

  /// Takes back whatever was concluded, since the judge cannot tell.
  void give_up(const Message& reason) {
    if (!obstacle) obstacle = reason;
    result = Result::not_judged;
    failure.reset();
    later_failures.clear();
    causes.clear();
    for (GroupResult& group : groups) group.passed.reset();
  }

  [[nodiscard]] bool ran_late() const {
    return result == Result::time_limit ||
           std::ranges::count(later_failures, Result::time_limit,
                              &Trial::result) > 0;
  }
};

}  // namespace puri::verdicts
