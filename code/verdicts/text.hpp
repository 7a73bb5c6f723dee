// Makes what a program printed fit to show.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

#include "../common/decoder.hpp"

namespace puri::verdicts {

/// A line as valid UTF-8 that cannot steer a terminal, cut to about `width`
/// bytes.
inline std::string printable(std::string_view line, std::size_t width) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  while (width > 0 && width < line.size() && (line[width] & 0xC0) == 0x80) {
    --width;
  }
  // The space in front keeps the decoder from seeing a byte-order mark.
  puri::detail::Decoder decoder;
  std::string decoded = decoder.decode(' ' + std::string(line, 0, width));
  decoded += decoder.decode("");
  std::string text;
  for (const char c : decoded.substr(1)) {
    const auto byte = static_cast<unsigned char>(c);
    const bool control = (byte < ' ' && byte != '\t') || byte == 0x7F;
    text += control ? "\uFFFD" : std::string(1, c);
  }
  return width < line.size() ? text + " ..." : text;
}

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The number after `file:` in a tool's message, or 0.
inline int line_named(std::string_view row, std::string_view file) {
  const std::size_t at = row.find(std::string(file) + ':');
  if (file.empty() || at == std::string_view::npos) return 0;
  if (at > 0 && row[at - 1] != '/' && row[at - 1] != ' ') return 0;
  int line = 0;
  const std::string_view rest = row.substr(at + file.size() + 1);
  std::from_chars(rest.data(), rest.data() + rest.size(), line);
  return line;
}

/// A limit as it was given: to a microsecond, with no trailing zeros.
inline std::string seconds_text(double seconds) {
  const long long micro = std::llround(seconds * 1'000'000);
  std::string tail = std::to_string(1'000'000 + micro % 1'000'000);
  tail[0] = '.';
  return std::to_string(micro / 1'000'000) +
         tail.substr(0, tail.find_last_not_of(".0") + 1);
}

/// Removes the first line from `text`, and returns it without its line break.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// The first line of a compiler's messages that is an error, from its words on.
inline std::string first_error(std::string_view messages) {
  const std::size_t at =
      std::min(messages.find("error: "), messages.find("undefined reference"));
  if (at == std::string_view::npos) {
    // Python ends with its error.
    while (messages.ends_with('\n')) messages.remove_suffix(1);
    return printable(messages.substr(messages.rfind('\n') + 1), 200);
  }
  messages.remove_prefix(at);
  return printable(take_line(messages), 200);
}

inline std::string_view last_lines(std::string_view text,
                                   std::ptrdiff_t count) {
  auto lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
  for (; lines > count; --lines) take_line(text);
  return text;
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("a printed line holds no control character and no cut letter") {
  CHECK(printable("a\x1B[2J\xFF\r", 99) == "a\uFFFD[2J\uFFFD");
  CHECK(printable("가나다", 7) == "가나 ...");
  CHECK(printable("\x80\x80\x80", 2) == " ...");
}

TEST_CASE("a time limit keeps its digits") {
  CHECK(seconds_text(1.004) == "1.004");
  CHECK(seconds_text(20) == "20");
}

TEST_CASE("the last lines count an unfinished one") {
  CHECK(std::string(last_lines("a\nb\nc\n", 2)) == "b\nc\n");
  CHECK(std::string(last_lines("a\nb\nc", 2)) == "b\nc");
  CHECK(last_lines("", 2).empty());
}

}  // namespace puri::verdicts
#endif
