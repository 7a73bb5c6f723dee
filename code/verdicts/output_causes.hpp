// What an output shows by itself, in any language: extra text, or another
// layout.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../common/verdict.hpp"
#include "report.hpp"
#include "text.hpp"

namespace puri::verdicts {

/// A run small enough to be looked at again and again.
inline bool is_light(const Trial& trial) {
  return trial.input.size() + trial.run.output.size() <= 8192;
}

namespace detail {

using Line = std::vector<std::string>;

/// The words of each line, without the blank lines at the end.
inline std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  while (!text.empty()) {
    lines.emplace_back();
    for (Reader words(take_line(text)); !words.at_end();) {
      lines.back().push_back(words.word(8192));
    }
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

inline Line words_of(const std::vector<Line>& lines) {
  Line words;
  for (const Line& line : lines) {
    words.insert(words.end(), line.begin(), line.end());
  }
  return words;
}

inline std::string joined(const Line& words) {
  std::string text;
  for (const std::string& word : words) {
    text += text.empty() ? word : ' ' + word;
  }
  return text;
}

/// Text that asks or labels, such as `N:`, `sum = 3` or any Korean.
inline bool has_label(std::string_view line, std::string_view usual) {
  char before = ' ';
  for (const char c : line) {
    const bool after_word = before >= 'A' || (before & 0x80) != 0;
    const bool is_sign = holds(":?=", {&c, 1}) && !holds(usual, {&c, 1});
    const bool starts_hangul = c >= '\xEA' && c <= '\xED';
    if ((after_word && is_sign) || starts_hangul) return true;
    if (c != ' ') before = c;
  }
  return false;
}

inline bool is_numeric(std::string_view text) {
  return text.find_first_not_of("0123456789- ") == std::string_view::npos;
}

inline Remark extra_text(std::string_view text) {
  return {0,
          message("채점기는 `{0}` 같은 안내 문구나 디버깅 출력도 답으로 "
                  "읽습니다. 문제에서 요구한 것만 출력하세요. 디버깅에는 "
                  "표준 오류(C++에서는 `cerr`)를 쓰세요.",
                  "A prompt or a debugging line, such as `{0}`, counts as "
                  "output. Print only what the statement asks for, and "
                  "debug on standard error (`cerr` in C++).",
                  printable(text, 40)),
          lesson::output};
}

}  // namespace detail

/// A prompt or a label in a wrong output. The signs in `usual`, which holds
/// right outputs, are part of the format.
inline std::optional<Remark> label_in(const Trial& trial,
                                      std::string_view usual) {
  std::string_view rest = trial.run.output;
  for (int count = 0; count < 100 && !rest.empty(); ++count) {
    const std::string line = printable(take_line(rest), 200);
    if (detail::has_label(line, usual)) return detail::extra_text(line);
  }
  return std::nullopt;
}

/// The first line of an output that is right but for the text before its
/// answer.
inline std::optional<Remark> extra_lines_in(const Trial& trial,
                                            const Checker& check,
                                            std::string_view expected) {
  if (!is_light(trial)) return std::nullopt;
  const std::vector<detail::Line> lines = detail::lines_of(trial.run.output);
  const detail::Line words = detail::words_of(lines);
  const auto wanted = std::ssize(detail::words_of(detail::lines_of(expected)));
  if (std::ssize(words) <= wanted) return std::nullopt;
  std::string_view rest = trial.run.output;
  for (auto extra = std::ssize(words) - wanted; const auto& line : lines) {
    if (extra < std::ssize(line)) {
      // The answer starts inside this line, after a prompt with no line break.
      // A number there is likelier to come from a loop that starts too early.
      const std::string start =
          detail::joined({line.begin(), line.begin() + extra});
      if (extra > 0 && detail::is_numeric(start)) break;
      const std::string end =
          detail::joined({line.begin() + extra, line.end()});
      take_line(rest);
      const std::string kept = end + '\n' + std::string(rest);
      if (verdict_of(check, trial.input, kept).status != Status::right) break;
      return detail::extra_text(
          detail::joined(lines[0].empty() ? line : lines[0]));
    }
    extra -= std::ssize(line);
    take_line(rest);
  }
  return std::nullopt;
}

/// A line of text after an output that was right until then.
inline std::optional<Remark> text_after_answer(const Trial& trial,
                                               const Checker& check,
                                               std::string_view expected) {
  const std::string_view output = trial.run.output;
  std::string_view rest = output;
  for (auto lines = detail::lines_of(expected).size(); lines > 0; --lines) {
    take_line(rest);
  }
  const std::string_view answer = output.substr(0, output.size() - rest.size());
  rest.remove_prefix(std::min(rest.find_first_not_of(" \r\n"), rest.size()));
  const std::string extra = printable(take_line(rest), 40);
  if (detail::is_numeric(extra) ||
      verdict_of(check, trial.input, answer).status != Status::right) {
    return std::nullopt;
  }
  return Remark{
      0,
      message("답은 맞았지만 그 뒤에 `{0}` 줄을 더 출력했습니다. 채점기는 "
              "안내 문구나 디버깅 출력도 답으로 읽습니다.",
              "The answer is right, but `{0}` follows it. A message or a "
              "debugging line counts as output too.",
              extra),
      lesson::output};
}

/// For a right output: whether its lines differ from the statement's. Another
/// right answer may need other lines, so then only a single line is sure.
inline std::optional<Remark> other_layout(const Trial& trial,
                                          std::string_view expected) {
  const std::vector<detail::Line> found = detail::lines_of(trial.run.output);
  const std::vector<detail::Line> wanted = detail::lines_of(expected);
  const bool same_words = detail::words_of(found) == detail::words_of(wanted);
  if (same_words ? found == wanted : found.size() > 1 || wanted.size() < 3) {
    return std::nullopt;
  }
  const auto first = std::ranges::mismatch(found, wanted).in1 - found.begin();
  return Remark{
      0,
      message("값은 맞지만 출력의 {0}번째 줄부터 줄바꿈이 문제의 형식과 "
              "다릅니다. 엄격한 채점기에서는 틀릴 수 있습니다.",
              "The values are right, but from line {0} the line breaks differ "
              "from the statement's format. A stricter judge may refuse it.",
              first + 1),
      {},
      trial.input};
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("a label is a sign or a letter that no right output has") {
  const auto labelled = [](const char* output, const char* expected) {
    return label_in({.run = {output}}, expected).has_value();
  };
  for (const char* output : {"N: 36", "n=2\n36", "정답 36", "\xC0\xD4: 36"}) {
    CHECK(labelled(output, "36\n"));
  }
  for (const char* output :
       {"35", "impossible", "3.6e1", "9:", "\xFF\x01", ""}) {
    CHECK_FALSE(labelled(output, "36\n"));
  }
  CHECK_FALSE(labelled("(dice = 2)", "(dice = 1)"));
}

TEST_CASE("extra words are blamed only if the rest is right") {
  const auto extra = [](const char* output) {
    const Checker check = [](Reader& /*input*/, Reader& answer) {
      return check_number(answer, 36);
    };
    return extra_lines_in({.run = {output}}, check, "36\n");
  };
  CHECK(holds(extra("1 2 3\n\n36\n").value().text.en, "`1 2 3`"));
  CHECK(extra("Enter N 36").has_value());
  for (const char* output : {"1 2 3\n35\n", "36\n1\n", "35", "0 36"}) {
    CHECK_FALSE(extra(output).has_value());
  }
}

TEST_CASE("text after the answer is blamed only if the answer is right") {
  const auto extra = [](const char* output) {
    const Checker check = [](Reader& /*input*/, Reader& answer) {
      return check_number(answer, 36);
    };
    return text_after_answer({.run = {output}}, check, "36\n");
  };
  CHECK(holds(extra("36\r\n\r\n[1, 2]\r\n").value().text.en, "`[1, 2]`"));
  for (const char* output : {"35\ndone", "36\n1\n", "36\n", ""}) {
    CHECK_FALSE(extra(output).has_value());
  }
}

TEST_CASE("a layout differs in its lines and not in its spaces") {
  const auto differs = [](const char* output, const char* expected) {
    return other_layout({.run = {output}}, expected).has_value();
  };
  CHECK(differs("1 2", "1\n\n2\n"));
  CHECK(differs("1\n2\n", "1\n\n2\n"));
  CHECK(differs("2 7 8", "2\n5\n6\n"));
  CHECK_FALSE(differs("1 \r\n\r\n2\n\n", "1\n\n2\n"));
  CHECK_FALSE(differs("1\n7\n", "2\n5\n6\n"));
}

}  // namespace puri::verdicts
#endif
