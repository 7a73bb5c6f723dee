// The two boxes of every problem: one solves an input, one checks an output.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "../../common/problem.hpp"
#include "../../verdicts/titles.hpp"
#include "../panel/panel.hpp"

namespace puri::web {

/// Writes the answer to `file`, and returns what the page shows of it.
inline Panel solved(const Program& program, Reader& input, const Sink& file) {
  std::string start;
  std::int64_t bytes = 0;
  Writer output([&](std::string_view piece) {
    if (start.size() <= longest_preview) start += piece;
    bytes += std::ssize(piece);
    return file(piece);
  });
  program.solve(input, output);
  output.flush();
  if (const auto& error = input.error()) {
    return {.status = say(message("{0}: {1}", "{0}: {1}", program.name, *error),
                          "bad")};
  }
  const std::string first = start.substr(0, start.find('\n'));
  return {.status = say(message("출력의 첫 줄은 {0}입니다(전체 {1}바이트).",
                                "The output's first line is {0} "
                                "({1} bytes in all).",
                                first, bytes)),
          .controls = file_box(std::string(program.name) + ".out", start)};
}

/// The page fills in the caption.
inline std::string input_picture(const std::string& svg) {
  return element("figure", "live-drawing",
                 picture(svg, {"이 입력의 그림", "The figure for this input"}) +
                     element("figcaption", "", ""));
}

/// Names the input that a verdict is about, by its first words.
inline std::string input_named(Reader& input) {
  std::string start;
  std::string gap;
  while (start.size() < 32 && !input.at_end()) {
    start += gap + input.word();
    gap = input.at_line_end() ? " / " : " ";
  }
  const bool cut = start.size() > 48 || !input.at_end();
  std::size_t shown = std::min<std::size_t>(start.size(), 48);
  while (shown > 0 && (start[shown] & 0xC0) == 0x80) --shown;
  start.resize(shown);
  if (start.empty() || puri::detail::is_binary(start)) return "";
  return element(
      "p", "say say-plain",
      words({"채점에 쓴 입력:", "Checked against the input:"}) + ' ' +
          element("code", "literal", escaped(start) + (cut ? " …" : "")));
}

/// The book's figure for a good input, or why it cannot be drawn.
inline std::string drawn(const Problem& problem, Reader& input) {
  std::optional<Message> refusal;
  const std::string svg =
      written([&](Writer& output) { refusal = problem.draw(input, output); });
  if (refusal) return say(*refusal, "note");
  return input_picture(svg);
}

/// A verdict, with the contest's points if it has any.
inline std::string verdict_html(const Verdict& verdict) {
  Message text = verdicts::headline(verdict);
  if (verdict.points) {
    text = message("{0}. {1}", "{0}. {1}", text,
                   verdicts::points_line(*verdict.points));
  }
  return say(text, verdict.status == Status::right ? "good" : "bad");
}

}  // namespace puri::web
