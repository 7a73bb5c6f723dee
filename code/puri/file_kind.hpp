// Which language a file or a command is in, by its name.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "refusal.hpp"

namespace puri::command {

enum class FileKind : std::uint8_t { c, cpp, python };

/// Nothing, if the judge cannot build such a file.
inline std::optional<FileKind> kind_named(const std::filesystem::path& file) {
  std::string ending = file.extension();
  if (ending == ".c") return FileKind::c;
  for (char& c : ending) c = std::tolower(static_cast<unsigned char>(c));
  if (ending == ".py") return FileKind::python;
  for (const char* known : {".cpp", ".cc", ".cxx", ".c++", ".c"}) {
    if (ending == known) return FileKind::cpp;
  }
  return std::nullopt;
}

/// `java Main.java` would compile the file again for every test.
inline Message java_advice(const std::filesystem::path& file) {
  const std::string folder = file.parent_path();
  return message(
      "자바는 먼저 `javac {0}` 명령으로 컴파일한 다음, `-- java {1}{2}` 꼴로 "
      "채점하세요",
      "compile Java first with `javac {0}`, then judge it with `-- java "
      "{1}{2}`",
      shell_word(file.string()),
      folder.empty() ? "" : "-cp " + shell_word(folder) + ' ',
      shell_word(file.stem().string()));
}

/// Why a file with this name cannot be built.
inline Message unknown_kind(const std::filesystem::path& file) {
  const Message advice =
      file.extension() == ".java"
          ? java_advice(file)
          : Message{
                "그 밖의 프로그램은 실행 명령을 -- 뒤에 적으세요(예: -- "
                "./a.out)",
                "for anything else, give the command that runs it after "
                "--, as in: -- ./a.out"};
  return message("{0}: .cpp, .c, .py 파일이 아닙니다. {1}",
                 "{0} is not a .cpp, .c or .py file; {1}",
                 shell_word(file.string()), advice);
}

/// Whether a command starts a Python interpreter.
inline bool is_python(const std::string& program) {
  const std::string name = std::filesystem::path(program).filename();
  const std::string stem = name.substr(0, name.find_first_of("0123456789"));
  return stem == "python" || stem == "pypy" || name.ends_with(".py");
}

}  // namespace puri::command

#ifdef PURI_COMMAND_TESTS
namespace puri::command {

TEST_CASE("a Python interpreter is known by its name") {
  CHECK(is_python("/usr/bin/python3.11"));
  CHECK(is_python("pypy3"));
  CHECK(is_python("./solve.py"));
  CHECK_FALSE(is_python("python/a.out"));
}

TEST_CASE("only a small c is C") {
  CHECK(kind_named("a.c") == FileKind::c);
  CHECK(kind_named("a.C") == FileKind::cpp);
  CHECK(kind_named("a.Cpp") == FileKind::cpp);
  CHECK(kind_named("a.cpp.txt") == std::nullopt);
}

}  // namespace puri::command
#endif
