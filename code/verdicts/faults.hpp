// What a checked build can catch a program doing, and what that is called.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "../common/message.hpp"
#include "lessons.hpp"

namespace puri::verdicts {

struct Finding {
  /// In the source, or 0 if it is not known.
  int line = 0;
  /// One of the names below, or any other.
  std::string fault;
  /// The checker's own words, if it has any.
  std::string said = {};
};

inline Name meaning_of_fault(std::string_view fault) {
  struct Known {
    std::string_view fault;
    Name meaning;
  };
  constexpr std::array<Known, 7> known{
      {{"overflow",
        {"계산 결과가 자료형의 범위를 벗어나 오버플로가 납니다",
         "A result does not fit its type, and overflows"}},
       {"index",
        {"배열의 범위를 벗어나거나, 빈 컨테이너에서 원소를 꺼냅니다",
         "An index is outside its array, or an element is taken from an empty "
         "container"}},
       {"division", {"0으로 나눕니다", "This divides by zero"}},
       {"shift",
        {"시프트할 비트 수가 음수이거나 자료형의 비트 수 이상입니다",
         "A shift goes past the bits of its type"}},
       {"null", {"널 포인터를 사용합니다", "This uses a null pointer"}},
       {"return",
        {"값을 반환해야 하는 함수가 `return` 없이 끝납니다",
         "A function that must return a value ends without `return`"}},
       {"throw",
        {"예외가 발생합니다. `at`에 준 인덱스가 범위를 벗어나거나 `stoi`에 준 "
         "문자열이 수가 아닐 때 흔히 생깁니다",
         "An exception is thrown, as when `at` gets an index out of range, or "
         "`stoi` a string that is no number"}}}};
  for (const Known& each : known) {
    if (each.fault == fault) return each.meaning;
  }
  return {"정의되지 않은 동작입니다", "This is undefined behaviour"};
}

inline std::string_view lesson_on(std::string_view fault) {
  if (fault == "overflow" || fault == "division" || fault == "shift") {
    return lesson::numbers;
  }
  if (fault == "index") return lesson::indices;
  return fault == "return" ? lesson::values : lesson::crashes;
}

inline Message explain(const Finding& finding) {
  const std::string_view form = finding.said.empty() ? "{0}." : "{0}: {1}";
  return message(form, form, meaning_of_fault(finding.fault), finding.said);
}

}  // namespace puri::verdicts
