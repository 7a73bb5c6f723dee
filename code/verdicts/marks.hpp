// A class's marks: one row a file, for the terminal, the page and a
// spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace puri::verdicts {

/// The file, the verdict, the score, each group, the input and a note.
using Row = std::vector<Message>;

inline Row mark_headings(const std::vector<Group>& groups) {
  Row row{{"파일", "File"}, {"결과", "Verdict"}, {"점수", "Score"}};
  for (const Group& group : groups) {
    row.push_back(message("{0} ({1})", "{0} ({1})", group.name, group.points));
  }
  row.push_back({"틀리는 입력", "Failing input"});
  row.push_back({"비고", "Note"});
  return row;
}

namespace detail {

/// Each line ends with an arrow, so a spreadsheet sees no number and no date.
inline std::string on_one_line(std::string_view input) {
  std::string text;
  while (!input.empty() && text.size() <= 120) {
    text += std::string(take_line(input)) + "↵";
  }
  return printable(text, 120);
}

inline Message note_on(const Report& report) {
  if (report.obstacle) return *report.obstacle;
  if (!report.causes.empty()) return with_line(report.causes[0]);
  if (report.compiler_output) {
    return message("{0}", "{0}", first_error(*report.compiler_output));
  }
  Message warning =
      report.warnings.empty() ? Message{} : with_line(report.warnings[0]);
  if (!report.failure) return warning;
  const auto& suggestions = report.failure->suggestions;
  const bool known =
      !suggestions.empty() && report.result == Result::wrong_answer;
  const Message& reason =
      known ? suggestions[0].title : report.failure->trial.reason;
  if (report.warnings.empty()) return reason;
  return message("{0} / {1}", "{0} / {1}", reason, warning);
}

}  // namespace detail

/// A file that was not judged has blanks for its points, never 0.
inline Row mark_row(std::string_view file, const Report& report) {
  const auto cell = [](const auto& value) {
    return message("{0}", "{0}", value);
  };
  const auto points = [&](int count) {
    return report.result == Result::not_judged ? Message{} : cell(count);
  };
  Row row{cell(printable(file, file.size())),
          cell(name_of(report.result).title), points(score_of(report.groups))};
  for (const GroupResult& group : report.groups) {
    row.push_back(points(group.passed == true ? group.points : 0));
  }
  row.push_back(cell(
      report.failure ? detail::on_one_line(report.failure->trial.input) : ""));
  const Message note = detail::note_on(report);
  row.push_back({printable(note.ko, 600), printable(note.en, 600)});
  return row;
}

/// Without this mark at its start, Excel takes a CSV file for CP949.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

/// A line of RFC 4180. An apostrophe keeps a cell from being a formula.
inline std::string csv_line(const Row& row, Language language) {
  std::string line;
  for (const Message& cell : row) {
    const std::string& text = cell.in(language);
    const std::size_t first = text.find_first_not_of(" \t");
    const bool formula =
        first != std::string::npos && text.find_first_of("=+-@") == first;
    line += line.empty() ? "\"" : ",\"";
    if (formula) line += '\'';
    for (const char c : text) line.append(c == '"' ? 2 : 1, c);
    line += '"';
  }
  return line + "\r\n";
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("no cell of a CSV line can be a formula or end early") {
  const Row row{{"=1+1", ""}, {" @a", ""}, {"가,\"나\"", ""}, {"a-b", ""}, {}};
  CHECK(csv_line(row, Language::korean) ==
        "\"'=1+1\",\"' @a\",\"가,\"\"나\"\"\",\"a-b\",\"\"\r\n");
}

TEST_CASE("a file that was not judged has blanks where a wrong one has 0") {
  Report report;
  report.result = Result::wrong_answer;
  report.groups = {{"a", 30, true}, {"b", 70, false}};
  report.failure = Failure{.trial = {.reason = {"", "no"}, .input = "1\n2\n"}};
  CHECK(csv_line(mark_row("a\n.c", report), Language::english) ==
        "\"a\uFFFD.c\",\"Wrong answer\",\"30\",\"30\",\"0\",\"1↵2↵\",\"no\""
        "\r\n");
  report.result = Result::not_judged;
  for (const int place : {2, 3, 4}) {
    CHECK(mark_row("a.c", report)[place] == Message{});
  }
}

TEST_CASE("a row keeps the first warning with any verdict") {
  Report report;
  report.warnings = {{3, {"", "unset"}}, {4, {"", "other"}}};
  CHECK(mark_row("a.c", report).back().en == "Line 3: unset");
  report.failure = Failure{.trial = {.reason = {"", "wrong"}}};
  CHECK(mark_row("a.c", report).back().en == "wrong / Line 3: unset");
}

}  // namespace puri::verdicts
#endif
