// Words as a shell must be given them.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "../verdicts/text.hpp"

namespace puri::command {

inline bool is_letter_or_digit(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         (c >= '0' && c <= '9');
}

/// A word as a POSIX shell must be given it.
inline std::string shell_word(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_letter_or_digit(c) ||
           std::string_view("_-+./:,@").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) {
    return std::string(word);
  }
  if (verdicts::printable(word, word.size()) != word && !word.ends_with('\n')) {
    // The shell makes the control characters, so no terminal is sent them.
    std::string text = "\"$(printf '";
    for (const unsigned char c : word) {
      text += is_letter_or_digit(c) || c == '.' || c == '/'
                  ? std::string(1, c)
                  : std::string{'\\', char('0' + c / 64), char('0' + c / 8 % 8),
                                char('0' + c % 8)};
    }
    return text + "')\"";
  }
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + '\'';
}

inline std::string shell_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    line += shell_word(word);
  }
  return line;
}

}  // namespace puri::command

#ifdef PURI_COMMAND_TESTS
namespace puri::command {

TEST_CASE("a shell line quotes just the words that need it") {
  CHECK(shell_line({"./a.out", "", "my file", "it's", "$x", "a=b"}) ==
        "./a.out '' 'my file' 'it'\\''s' '$x' 'a=b'");
  CHECK(shell_word("\x1B%.c") == R"x("$(printf '\033\045.c')")x");
}

}  // namespace puri::command
#endif
