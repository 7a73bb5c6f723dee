// A report in words, for the terminal and the page alike.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "../common/message.hpp"
#include "../common/svg.hpp"
#include "report.hpp"
#include "sanitizer.hpp"
#include "text.hpp"

namespace puri::verdicts {

/// A part of a report, under its heading.
struct Section {
  enum class Kind : std::uint8_t {
    /// The lines of an input or an output.
    file,
    /// The same, for those who want more than the cause above it.
    folded,
    sentence,
    /// An address that opens.
    link
  };
  Kind kind;
  Message heading;
  Message body;
  /// A remark's, to which the page links.
  std::string_view lesson = {};
};

/// The start of a file, safe to show, and how much of it is left out.
inline Section excerpt(const Message& heading, std::string_view text,
                       int most_lines = 24) {
  constexpr std::size_t width = 200;
  if (text.empty()) {
    return {Section::Kind::file, heading, {"(없음)", "(nothing)"}};
  }
  std::string lines = printable(take_line(text), width);
  for (int i = 1; i < most_lines && !text.empty(); ++i) {
    lines += '\n' + printable(take_line(text), width);
  }
  if (text.empty()) return {Section::Kind::file, heading, {lines, lines}};
  return {Section::Kind::file, heading,
          message("{0}\n... ({1}줄 생략)", "{0}\n... (lines left out: {1})",
                  lines, 1 + std::count(text.begin(), text.end() - 1, '\n'))};
}

inline Section own_output(std::string_view output, int most_lines = 24) {
  return excerpt({"프로그램의 출력", "Your program's output"}, output,
                 most_lines);
}

inline Section right_output(std::string_view output) {
  return excerpt({"올바른 출력의 예", "A right output"}, output);
}

inline Section own_errors(std::string_view errors, int most_lines = 10) {
  if (const auto said = sanitizer_message(errors); !said.empty()) {
    return excerpt({"새니타이저의 메시지", "The sanitizer says"}, said,
                   most_lines);
  }
  return excerpt({"표준 오류의 끝부분", "The end of its standard error"},
                 last_lines(errors, most_lines), most_lines);
}

/// A remark as one sentence.
inline Message with_line(const Remark& remark) {
  if (remark.line == 0) return remark.text;
  return message("{0}번째 줄: {1}", "Line {0}: {1}", remark.line, remark.text);
}

/// Adds remarks under a title, and each input once, after those that share it.
inline void add_remarks(std::vector<Section>& sections, Name title,
                        const std::vector<Remark>& remarks) {
  for (std::size_t i = 0; i < remarks.size(); ++i) {
    const auto& [line, text, lesson, input] = remarks[i];
    sections.push_back(
        {Section::Kind::sentence,
         line == 0 ? message("{0}", "{0}", title)
                   : message("{0} ({1}번째 줄)", "{0} (line {1})", title, line),
         text, lesson});
    if (input && (i + 1 == remarks.size() || remarks[i + 1].input != input)) {
      sections.push_back(excerpt({"그때의 입력", "On this input"}, *input, 10));
    }
  }
}

inline constexpr Name cause_title{"원인", "The cause"};
inline constexpr Name warning_title{"경고", "Warning"};

namespace detail {

inline Message input_heading(const Failure& failure) {
  if (!failure.shrinking || failure.shrinking->steps == 0) {
    return {"입력", "Input"};
  }
  if (failure.shrinking->finished) {
    return {"입력 (테스트를 줄인 것)", "Input (shrunk from that test)"};
  }
  return {"입력 (테스트를 시간이 되는 데까지 줄인 것)",
          "Input (shrunk from that test until time ran out)"};
}

inline Section reading(const Suggestion& suggestion, Result result) {
  const auto& [title, section, url] = suggestion;
  const Message heading =
      result == Result::time_limit
          ? message("느린 풀이에 대한 책의 설명입니다: {0}",
                    "The book explains what is too slow here: {0}", title)
          : message("책에 나오는 실수와 비슷합니다: {0}",
                    "This looks like a mistake in the book: {0}", title);
  if (url) return {Section::Kind::link, heading, {*url, *url}};
  return {Section::Kind::sentence, heading,
          message("책의 {0}", "in the book: {0}", section)};
}

inline std::vector<Section> sections_of(const Failure& failure) {
  const auto& [result, reason, input, run] = failure.trial;
  std::vector sections{excerpt(input_heading(failure), input)};
  if (result == Result::wrong_answer || result == Result::output_limit) {
    sections.push_back(own_output(run.output));
  }
  if (result == Result::wrong_answer) {
    sections.push_back(right_output(failure.expected));
  }
  if (!run.errors.empty()) sections.push_back(own_errors(run.errors));
  sections.push_back({Section::Kind::sentence, {"이유", "The fault"}, reason});
  for (const Suggestion& suggestion : failure.suggestions) {
    sections.push_back(reading(suggestion, result));
  }
  return sections;
}

inline Section points_of(const std::vector<GroupResult>& groups) {
  Message list;
  for (const auto& [name, points, passed] : groups) {
    const Message mark =
        passed ? message("{0}/{1}", "{0}/{1}", *passed ? points : 0, points)
               : Message{"채점 안 함", "not reached"};
    list = message("{0}{1}{2} {3}", "{0}{1}{2} {3}", list,
                   list.en.empty() ? "" : ", ", name, mark);
  }
  return {Section::Kind::sentence, points_line(score_of(groups)), list};
}

}  // namespace detail

/// The verdict, in one line or two.
inline Message headline(const Report& report) {
  using puri::detail::decimal;
  const Name title = name_of(report.result).title;
  if (report.obstacle) {
    return message("{0}: {1}", "{0}: {1}", title, *report.obstacle);
  }
  if (report.compiler_output) return message("{0}", "{0}", title);
  if (report.failure) {
    return message("{0}: 테스트 {2}개 중 {1}번째({3})",
                   "{0} on test {1} of {2} ({3})", title,
                   report.tests_passed + 1, report.tests_total,
                   report.failure->test);
  }
  const Limits& limits = report.limits;
  const Message time =
      limits.steps > 0
          ? message("최대 {0} 스텝(제한 {1})", "{0} of {1} steps",
                    with_commas(report.steps), with_commas(limits.steps))
          : message("최대 시간 {0}초(제한 {1}초)", "{0} s of {1} s",
                    decimal(std::max(report.cpu_seconds, 0.01)),
                    seconds_text(limits.cpu_seconds));
  const int score = score_of(report.groups);
  const Message verdict =
      score < 100 ? message("{0}(고른 그룹만, 100점 중 {1}점)",
                            "{0} in the chosen groups only ({1} of 100 points)",
                            title, score)
                  : message("{0}", "{0}", title);
  return message(
      "{0}: 테스트 {1}개를 모두 통과했습니다.\n"
      "{2}, 최대 메모리 {3} MB(제한 {4} MB)",
      "{0}: all {1} tests passed.\nAt most {2}, and {3} MB of {4} MB.", verdict,
      report.tests_total, time, (report.memory_bytes + megabyte - 1) / megabyte,
      limits.memory_bytes / megabyte);
}

/// The first failure, its input first, and its causes. No later test changes
/// these.
inline std::vector<Section> first_sections_of(const Report& report) {
  std::vector<Section> sections;
  if (report.failure) sections = detail::sections_of(*report.failure);
  add_remarks(sections, cause_title, report.causes);
  return sections;
}

/// What stands under the headline.
inline std::vector<Section> sections_of(const Report& report) {
  if (report.obstacle) return {};
  std::vector<Section> sections = first_sections_of(report);
  if (report.compiler_output) {
    sections.push_back(excerpt({"컴파일러의 메시지", "The compiler says"},
                               report.compiler_digest));
    if (!report.causes.empty()) sections.back().kind = Section::Kind::folded;
    return sections;
  }
  add_remarks(sections, warning_title, report.warnings);
  const bool one_group_is_all =
      report.groups.size() == 1 && report.groups[0].points == 100;
  if (!one_group_is_all) sections.push_back(detail::points_of(report.groups));
  return sections;
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("a long text is shown by its start and the count of the rest") {
  CHECK(excerpt({}, "a\n\nb\n").body.en == "a\n\nb");
  CHECK(excerpt({}, "").body.en == "(nothing)");
  CHECK(excerpt({}, std::string(30, '\n')).body.en.ends_with("out: 6)"));
}

TEST_CASE("the points name each group") {
  const Section points = detail::points_of(
      {{"a", 20, true}, {"b", 30, false}, {"c", 50, std::nullopt}});
  CHECK(points.heading.en == "Points: 20");
  CHECK(points.body.en == "a 20/20, b 0/30, c not reached");
}

}  // namespace puri::verdicts
#endif
