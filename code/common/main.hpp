// The command line that all the chapter programs share.
#pragma once

#include <unistd.h>

#include <string>
#include <string_view>

#include "files.hpp"
#include "message.hpp"
#include "program.hpp"

namespace puri {
namespace detail {

inline Message help(const Program& program) {
  return message(
      "{0}: {1}\n\n사용법: {0} < 입력파일\n\n입력\n{2}\n\n출력\n{3}\n\n"
      "예제 입력\n{4}\n예제 출력\n{5}\n"
      "종료 코드는 답을 출력했으면 0, 오류가 있으면 2입니다.\n",
      "{0}: {1}\n\nUsage: {0} < INPUT\n\nInput\n{2}\n\nOutput\n{3}\n\n"
      "Sample input\n{4}\nSample output\n{5}\n"
      "The exit status is 0 with an answer, and 2 with an error.\n",
      program.name, program.title, program.input, program.output,
      program.example, output_of(program.solve, program.example));
}

inline int refuse(const Program& program, const Message& reason) {
  const Message line =
      message("{0}: {1}\n", "{0}: {1}\n", program.name, reason);
  file_sink(STDERR_FILENO)(line.in(language_from_locale()));
  return 2;
}

}  // namespace detail

/// What a program says when a person is about to type its input.
inline Message prompt(const Program& program) {
  return message("입력을 기다립니다.\n{0}\n", "Waiting for input.\n{0}\n",
                 program.input);
}

/// Runs a program from standard input to standard output, and returns its exit
/// status.
inline int run(const Program& program, int argc, const char* const* argv) {
  Writer output(file_sink(STDOUT_FILENO));
  if (argc > 1) {
    const std::string_view argument = argv[1];
    if (argument != "--help" && argument != "-h") {
      return detail::refuse(
          program,
          message("알 수 없는 인자 {0}: 입력은 \"{1} < 파일\"처럼 넘깁니다",
                  "unknown argument {0}: give the input as in \"{1} < FILE\"",
                  puri::quoted(argument), program.name));
    }
    output << detail::help(program).in(language_from_locale());
  } else {
    const bool typed = isatty(STDIN_FILENO) == 1;
    if (typed) {
      file_sink(STDERR_FILENO)(prompt(program).in(language_from_locale()));
    }
    Reader input(file_source(STDIN_FILENO), {.interactive = typed});
    program.solve(input, output);
    if (const auto& error = input.error()) {
      return detail::refuse(program, *error);
    }
  }
  if (output.flush()) return 0;
  return detail::refuse(
      program, {"출력을 쓰지 못했습니다", "the output could not be written"});
}

}  // namespace puri
