// The commands that compile C and C++.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "file_kind.hpp"

namespace puri::command {

/// The variable that names the compiler of such a file. It may hold flags too.
inline const char* compiler_variable(FileKind kind) {
  return kind == FileKind::c ? "CC" : "CXX";
}

/// "C++17" for `-std=gnu++17`.
inline std::string standard_name(std::string_view flag) {
  flag.remove_prefix(flag.find('=') + 1);
  if (flag.starts_with("gnu")) return 'C' + std::string(flag.substr(3));
  return flag.starts_with('c') ? 'C' + std::string(flag.substr(1))
                               : std::string(flag);
}

class Compiler {
 public:
  explicit Compiler(FileKind kind) : is_c_(kind == FileKind::c) {
    const char* value = std::getenv(compiler_variable(kind));
    if (value != nullptr && access(value, X_OK) == 0) {
      words_ = {value};
    } else if (value != nullptr) {
      std::istringstream stream(value);
      for (std::string word; stream >> word;) words_.push_back(word);
    }
    if (words_.empty()) words_ = {is_c_ ? "cc" : "c++"};
  }

  /// The flags to try in turn: the user's own, then from the newest down.
  [[nodiscard]] std::vector<std::string> standards() const {
    std::vector<std::string> flags{"-std=gnu17"};
    if (!is_c_) {
      flags = {"-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11",
               "-std=gnu++98"};
    }
    for (const std::string& word : words_) {
      if (!word.starts_with("-std=") && !word.starts_with("--std=")) continue;
      std::erase(flags, word);
      flags.insert(flags.begin(), word);
    }
    return flags;
  }

  /// The build that gets the verdict.
  [[nodiscard]] std::vector<std::string> plain(
      const std::string& standard) const {
    std::vector<std::string> command = with({standard, "-O2"});
    // Under the user's -Werror, more warnings would be more errors.
    if (std::ranges::count(words_, "-Werror") == 0)
      command.emplace_back("-Wall");
    return command;
  }

  /// The build that looks for undefined behaviour, and goes on after finding
  /// it.
  [[nodiscard]] std::vector<std::string> sanitized(
      const std::string& standard) const {
    return with({standard, "-O0", "-g1", "-w", "-fsanitize=address,undefined",
                 "-fsanitize-recover=address", "-D_GLIBCXX_ASSERTIONS"});
  }

 private:
  [[nodiscard]] std::vector<std::string> with(
      const std::vector<std::string>& flags) const {
    std::vector<std::string> command = words_;
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(),
                   {"-DONLINE_JUDGE", "-fdiagnostics-color=never", "-x",
                    is_c_ ? "c" : "c++"});
    return command;
  }

  bool is_c_;
  std::vector<std::string> words_;
};

}  // namespace puri::command

#ifdef PURI_COMMAND_TESTS
namespace puri::command {

TEST_CASE("a standard is named as a judge's menu names it") {
  CHECK(standard_name("-std=gnu++17") == "C++17");
  CHECK(standard_name("--std=c99") == "C99");
}

}  // namespace puri::command
#endif
