// What the workbench shows after Run or Judge. It travels as JSON, not as HTML,
// since the page stores it, and a stored file is anybody's.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../verdicts/judge.hpp"
#include "../../verdicts/marks.hpp"
#include "../../verdicts/wording.hpp"
#include "json.hpp"

namespace puri::web {

struct Outcome {
  verdicts::Result result;
  Message headline;
  std::vector<verdicts::Section> sections = {};
  int score = 0;
  /// The most that one run took; 0 if none counts.
  std::int64_t steps = 0;
  /// For a class's marks: the headings, and this file's row.
  std::vector<verdicts::Row> table = {};
};

/// In the page, a section's address is its link.
inline void link_suggestions(verdicts::Report& report) {
  if (!report.failure) return;
  for (verdicts::Suggestion& suggestion : report.failure->suggestions) {
    suggestion.url = suggestion.section;
  }
}

/// The first failure, while other groups are still being judged.
inline Outcome early_outcome_of(verdicts::Report report) {
  link_suggestions(report);
  return {report.result, headline(report), first_sections_of(report)};
}

/// The reader's steps, beside the book's solution's if those are not 0.
inline verdicts::Section steps_of(const verdicts::Report& report,
                                  std::int64_t book) {
  const Message own = message(
      "{0}{1}", "{1}{0}", with_commas(report.steps),
      report.steps < report.limits.steps ? Name{""} : Name{" 초과", "over "});
  const Message beside = book == 0 ? Message{}
                                   : message("책의 풀이: 약 {0}. ",
                                             "The book's solution: about {0}. ",
                                             with_commas(book));
  return {
      verdicts::Section::Kind::sentence,
      {"테스트 하나에 쓴 최대 스텝 수", "The most steps in one test"},
      message("내 프로그램: {0}. {1}제한: {2}({3}초에 해당).",
              "Your program: {0}. {1}The limit: {2}, which stands for {3} s.",
              own, beside, with_commas(report.limits.steps),
              verdicts::seconds_text(report.limits.cpu_seconds))};
}

/// With a file's name, the outcome also has that file's marks.
inline Outcome outcome_of(const Problem& problem, verdicts::Report report,
                          const verdicts::Options& options = {},
                          std::string_view file = "",
                          std::int64_t book_steps = 0) {
  link_suggestions(report);
  Outcome outcome{report.result, headline(report), sections_of(report),
                  score_of(report.groups)};
  if (report.steps > 0 && !report.obstacle) {
    outcome.steps = report.steps;
    outcome.sections.push_back(steps_of(report, book_steps));
  }
  if (!file.empty()) {
    outcome.table = {verdicts::mark_headings(
                         verdicts::groups_named(problem, options.groups)),
                     verdicts::mark_row(file, report)};
  }
  return outcome;
}

namespace detail {

/// Adds what the checker says of an output, where it can say anything.
inline void add_check(Outcome& outcome, const Problem& problem,
                      const std::string& input, const std::string& output) {
  using verdicts::Result;
  const std::optional<Message> obstacle = verdicts::broken_seal(problem);
  const Verdict verdict = obstacle ? Verdict{Status::bad_input, *obstacle}
                                   : verdict_of(problem.check, input, output);
  Message finding{"이 입력에서는 출력이 맞습니다.",
                  "The output is right for this input."};
  if (verdict.status == Status::bad_input) {
    outcome.result = Result::not_judged;
    finding = message("출력은 검사하지 못했습니다: {0}",
                      "The output cannot be checked: {0}", verdict.reason);
  } else if (verdict.status != Status::right) {
    outcome.result = Result::wrong_answer;
    finding = verdicts::headline(verdict);
    outcome.sections.push_back(
        verdicts::right_output(output_of(problem.program.solve, input)));
  }
  outcome.headline = message("{0}. {1}", "{0}. {1}", outcome.headline, finding);
}

inline json::Value as_json(const verdicts::Row& row) {
  const Message csv{verdicts::csv_line(row, Language::korean),
                    verdicts::csv_line(row, Language::english)};
  return json::object(
      {{"cells", json::array(row, json::words)}, {"csv", json::words(csv)}});
}

}  // namespace detail

/// Of one run on the reader's own input, which need not be a valid one.
inline Outcome outcome_of(const Problem& problem, const std::string& input,
                          const verdicts::Run& run,
                          const verdicts::Limits& limits) {
  using namespace verdicts;
  Outcome outcome{Result::accepted,
                  message("{0} 스텝 만에 끝났습니다",
                          "It ended after {0} steps", with_commas(run.steps)),
                  {own_output(run.output, 200)}};
  outcome.steps = run.steps;
  if (!run.errors.empty())
    outcome.sections.push_back(own_errors(run.errors, 50));
  if (const auto mishap = mishap_in(run, limits)) {
    outcome.result = mishap->first;
    outcome.headline = message("{0}: {1}", "{0}: {1}",
                               name_of(mishap->first).title, mishap->second);
  } else {
    web::detail::add_check(outcome, problem, input, run.output);
  }
  return outcome;
}

inline json::Value as_json(const Outcome& outcome) {
  const auto section = [](const verdicts::Section& part) {
    constexpr std::array kinds{"file", "folded", "sentence", "link"};
    return json::object(
        {{"kind", json::text(kinds[static_cast<int>(part.kind)])},
         {"heading", json::words(part.heading)},
         {"body", json::words(part.body)},
         {"lesson", part.lesson.empty() ? "" : json::text(part.lesson)}});
  };
  const bool marked = !outcome.table.empty();
  return json::object(
      {{"verdict", json::text(name_of(outcome.result).key)},
       {"score", json::number(outcome.score)},
       {"steps", outcome.steps > 0 ? json::number(outcome.steps) : ""},
       {"headline", json::words(outcome.headline)},
       {"sections", json::array(outcome.sections, section)},
       {"headings", marked ? detail::as_json(outcome.table[0]) : ""},
       {"row", marked ? detail::as_json(outcome.table[1]) : ""}});
}

}  // namespace puri::web
