// How each school's judge calls a checker, and what it expects back.
#pragma once

#include <optional>
#include <string>

#include "../common/verdict.hpp"
#include "arguments.hpp"
#include "refusal.hpp"

namespace puri::command {

/// The paths of one check.
struct CheckerCall {
  std::string input;
  std::string output;
  std::optional<std::string> answer = std::nullopt;
  /// Where the message goes, if not to standard error.
  std::optional<std::string> report = std::nullopt;
};

inline CheckerCall checker_call(const Arguments& arguments) {
  const auto& words = arguments.operands;
  CheckerCall call{words[1], words[2]};
  if (arguments.convention == Convention::hustoj) {
    if (words.size() != 4) {
      refuse("사용법: puri check 문제 --as hustoj 입력 정답 출력",
             "usage: puri check PROBLEM --as hustoj INPUT ANSWER OUTPUT");
    }
    call = {words[1], words[3], words[2]};
  } else if (arguments.convention == Convention::domjudge) {
    // Any further words are the problem's validator flags, which do not apply.
    if (words.size() < 4 || words[3].empty()) {
      refuse(
          "사용법: puri check 문제 --as domjudge 입력 정답 결과폴더 < 출력",
          "usage: puri check PROBLEM --as domjudge INPUT ANSWER DIR < OUTPUT");
    }
    call = {words[1], "-", words[2], words[3] + "/judgemessage.txt"};
  } else {
    if (words.size() > 5) {
      refuse("사용법: puri check 문제 입력 출력 [정답 [보고서]]",
             "usage: puri check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]");
    }
    if (words.size() > 3) call.answer = words[3];
    if (words.size() > 4) call.report = words[4];
  }
  if (call.input == "-" && call.output == "-") {
    refuse("입력과 출력을 둘 다 표준 입력에서 읽을 수는 없습니다",
           "INPUT and OUTPUT cannot both be standard input");
  }
  return call;
}

/// DOMjudge takes any status but 42 and 43 for the checker's own failure.
inline int exit_status(Status status, Convention convention) {
  if (convention == Convention::domjudge && status != Status::bad_input) {
    return status == Status::right ? 42 : 43;
  }
  return static_cast<int>(status);
}

}  // namespace puri::command
