// The search for undefined behaviour: which inputs a checked build runs, and
// what that adds to a report.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faults.hpp"
#include "report.hpp"
#include "runner.hpp"

namespace puri::verdicts {

/// One run that is asked of the checked build.
struct Probe {
  std::string input;
  Limits limits;
  /// Whether the plain build failed on it.
  bool failed;
};

/// The caller runs `next()` and passes the run to `note` until there is none,
/// and may wait for each, as the page must.
class Inspection {
 public:
  /// The inputs that failed; then the light ones from both ends of the list, so
  /// that the smallest and the extremes are reached before time runs out. Marks
  /// show no findings, so for them it only looks for an obstacle.
  Inspection(const Report& report, bool for_marks) : for_marks_(for_marks) {
    if (report.failure) add_failed(report.failure->trial, report.limits);
    for (const Trial& trial : report.later_failures) {
      add_failed(trial, report.limits);
    }
    if (for_marks || report.obstacle) return;
    const std::vector<std::string>& light = report.light_inputs;
    for (std::size_t i = 0; i < light.size(); ++i) {
      const std::size_t place = i % 2 == 0 ? i / 2 : light.size() - 1 - i / 2;
      probes_.push_back({light[place], allowing(2, report.limits), false});
    }
  }

  /// Of a single run, which is looked into only if it failed.
  Inspection(const Trial& trial, const Limits& limits) {
    if (trial.result != Result::accepted &&
        trial.result != Result::not_judged) {
      add_failed(trial, limits);
    }
  }

  /// Null at the end.
  [[nodiscard]] const Probe* next() const {
    if (done_ == probes_.size() || obstacle_) return nullptr;
    const Probe& probe = probes_[done_];
    const bool enough = !findings_.empty() || seconds_ > most_seconds;
    return enough && !probe.failed ? nullptr : &probe;
  }

  void note(const Run& run) {
    const Probe& probe = probes_[done_++];
    seconds_ += run.cpu_seconds;
    // The runner's own limit may be why it failed, but takes no pass away.
    if (probe.failed) obstacle_ = run.obstacle;
    if (for_marks_ || obstacle_ || !findings_.empty()) return;
    for (const Finding& finding : run.findings) {
      findings_.push_back({finding.line, explain(finding),
                           lesson_on(finding.fault), probe.input});
    }
  }

  /// What the first input that shows any fault shows.
  [[nodiscard]] const std::vector<Remark>& findings() const {
    return findings_;
  }
  [[nodiscard]] const std::optional<Message>& obstacle() const {
    return obstacle_;
  }

  /// A fault that was seen takes the place of the compiler's guess at its line.
  void add_findings(std::vector<Remark>& warnings) const {
    std::erase_if(warnings, [&](const Remark& warning) {
      const std::string_view guess = warning.text.en;
      return std::ranges::any_of(findings_, [&](const Remark& finding) {
        return finding.line == warning.line &&
               finding.text.en.starts_with(guess.substr(0, guess.find(':')));
      });
    });
    warnings.insert(warnings.end(), findings_.begin(), findings_.end());
  }

  void amend(Report& report) const {
    if (obstacle_) report.give_up(*obstacle_);
    add_findings(report.warnings);
  }

 private:
  /// Of CPU time in all, after which no light input is begun.
  static constexpr double most_seconds = 0.7;

  static Limits allowing(double seconds, Limits limits) {
    limits.cpu_seconds = limits.idle_seconds = seconds;
    limits.wall_seconds = 10 * seconds + 10;
    return limits;
  }

  void add_failed(const Trial& trial, const Limits& limits) {
    // A program that is only slow would use the whole limit a second time.
    const double seconds = trial.result == Result::time_limit
                               ? limits.cpu_seconds / 4
                               : std::max(limits.cpu_seconds, 2.0);
    probes_.push_back({trial.input, allowing(seconds, limits), true});
  }

  bool for_marks_ = false;
  std::vector<Probe> probes_;
  std::size_t done_ = 0;
  double seconds_ = 0;
  std::vector<Remark> findings_;
  std::optional<Message> obstacle_;
};

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {
namespace {

/// It fails on "x", and had passed "1" to "4".
Report failed_report() {
  Report report;
  report.result = Result::wrong_answer;
  report.limits.cpu_seconds = 8;
  report.groups = {{"small", 30, true}};
  report.failure = Failure{.trial = {Result::wrong_answer, {}, "x"}};
  report.light_inputs = {"1", "2", "3", "4"};
  return report;
}

/// The inputs that are run, where one of them gives `run`.
std::string inspect(Report& report, const std::string& input, const Run& run,
                    bool for_marks = false) {
  Inspection inspection(report, for_marks);
  std::string order;
  while (const Probe* probe = inspection.next()) {
    order += probe->input;
    inspection.note(probe->input == input ? run : Run{});
  }
  inspection.amend(report);
  return order;
}

}  // namespace

TEST_CASE("inspection ends with its first finding or when its time is up") {
  Report report = failed_report();
  CHECK(inspect(report, "", {}) == "x1423");
  CHECK(inspect(report, "1", {.cpu_seconds = 1}) == "x1");
  report.warnings = {{7, {"", "This divides by zero: a guess"}}};
  CHECK(inspect(report, "4", {.findings = {{7, "division"}}}) == "x14");
  REQUIRE(report.warnings.size() == 1);
  CHECK(report.warnings[0].text.en == "This divides by zero.");
  CHECK(report.warnings[0].input == "4");
}

TEST_CASE("an obstacle takes back a failure and never a pass") {
  Report report = failed_report();
  CHECK(inspect(report, "1", {.obstacle = Message{}}) == "x1423");
  CHECK(report.result == Result::wrong_answer);
  CHECK(inspect(report, "x", {.obstacle = Message{}}) == "x");
  CHECK(report.result == Result::not_judged);
  CHECK(score_of(report.groups) == 0);
}

TEST_CASE("marking looks behind each failure and only for an obstacle") {
  Report report = failed_report();
  report.later_failures = {{Result::wrong_answer, {}, "y"}};
  CHECK(inspect(report, "x", {.findings = {{7, "index"}}}, true) == "xy");
  CHECK(report.warnings.empty());
}

TEST_CASE("a late program gets a quarter of its time again") {
  const Inspection late({Result::time_limit}, failed_report().limits);
  CHECK(late.next()->limits.cpu_seconds == 2);
  CHECK(Inspection({Result::accepted}, Limits{}).next() == nullptr);
}

}  // namespace puri::verdicts
#endif
