// Reads what AddressSanitizer and UndefinedBehaviorSanitizer print.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report.hpp"
#include "text.hpp"

namespace puri::verdicts {

/// From the line where a sanitizer's first message starts, or "" for none.
inline std::string_view sanitizer_message(std::string_view errors) {
  const std::size_t at =
      std::min(errors.find(": runtime error: "), errors.find("Sanitizer: "));
  if (at == std::string_view::npos) return "";
  return errors.substr(errors.rfind('\n', at) + 1);
}

namespace detail {

inline Name meaning_of_finding(std::string_view said) {
  if (holds(said, "integer overflow") || holds(said, "cannot be represented")) {
    return {"계산 결과가 자료형의 범위를 벗어납니다",
            "A result does not fit its type"};
  }
  if (holds(said, "buffer-overflow") || holds(said, "buffer-underflow") ||
      holds(said, "out of bounds") || holds(said, "insufficient space") ||
      holds(said, "size()")) {
    return {"배열의 범위를 벗어납니다", "An index is outside its array"};
  }
  if (holds(said, "division by zero") || holds(said, "FPE")) {
    return {"0으로 나눕니다", "This divides by zero"};
  }
  return {"정의되지 않은 동작입니다", "This is undefined behaviour"};
}

/// What a line says went wrong, if it starts a message. A sanitizer's larger
/// frames and arrays prove nothing of the plain program, so running out of
/// memory does not count.
inline std::optional<std::string_view> finding_in(std::string_view row) {
  for (const std::string_view mark :
       {": runtime error: ", "ERROR: AddressSanitizer: ", ": Assertion '"}) {
    const std::size_t at = row.find(mark);
    if (at == std::string_view::npos) continue;
    row.remove_prefix(at + (mark.ends_with('\'') ? 2 : mark.size()));
    if (holds(row, "stack-overflow") || holds(row, "allocat")) return {};
    return row.substr(0,
                      std::min(row.find(" on address"), row.find(" on unk")));
  }
  return std::nullopt;
}

}  // namespace detail

/// The faults that a sanitized run met, each at the first line of `file` in its
/// stack. At most three, and one a line.
inline std::vector<Remark> findings_in(std::string_view errors,
                                       std::string_view file,
                                       const std::string& input) {
  std::vector<Remark> findings;
  std::string_view said;
  while (!errors.empty() && findings.size() < 3) {
    const std::string_view row = take_line(errors);
    // An abort only prints the stack of the library's failed assertion.
    if (const auto next = detail::finding_in(row); next && *next != "ABRT") {
      said = *next;
    }
    const int line = line_named(row, file);
    if (said.empty() || line == 0) continue;
    if (std::ranges::count(findings, line, &Remark::line) == 0) {
      findings.push_back(
          {line,
           message("{0}: {1}", "{0}: {1}", detail::meaning_of_finding(said),
                   printable(said, 200)),
           input});
    }
    said = "";
  }
  return findings;
}

/// The input that failed; then the light ones from both ends of the list, so
/// that the smallest and the extremes are reached before time runs out.
inline std::vector<std::string> inputs_to_inspect(const Report& report) {
  std::vector<std::string> inputs;
  if (report.failure && !report.ran_late())
    inputs.push_back(report.failure->trial.input);
  const std::vector<std::string>& light = report.light_inputs;
  for (std::size_t i = 0; i < light.size(); ++i) {
    inputs.push_back(light[i % 2 == 0 ? i / 2 : light.size() - 1 - i / 2]);
  }
  return inputs;
}

/// A fault that was seen takes the place of the compiler's guess at its line.
inline void add_findings(Report& report, const std::vector<Remark>& findings) {
  std::erase_if(report.warnings, [&](const Remark& warning) {
    return std::ranges::any_of(findings, [&](const Remark& finding) {
      const std::string_view meaning = warning.text.en;
      return finding.line == warning.line &&
             finding.text.en.starts_with(meaning.substr(0, meaning.find(':')));
    });
  });
  report.warnings.insert(report.warnings.end(), findings.begin(),
                         findings.end());
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("a finding stands at the student's first line in its stack") {
  const char* errors =
      "debug\n==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 1\n"
      " #0 0x1 in scanf lib/scan.inc:342\n #1 0x2 in f /home/a.cpp:9\n"
      " #2 0x3 in main /home/a.cpp:20\n"
      "a.cpp:12:5: runtime error: signed integer overflow: 9 * 9\n"
      "vector:1: std::allocator: Assertion '__n < this->size()' failed.\n"
      "==1==ERROR: AddressSanitizer: ABRT on unknown address\n #5 a.cpp:14\n";
  const std::vector<Remark> found = findings_in(errors, "a.cpp", "2\n");
  REQUIRE(found.size() == 3);
  CHECK(found[0].line == 9);
  CHECK(found[0].text.en.ends_with("its array: heap-buffer-overflow"));
  CHECK(found[1].line == 12);
  CHECK(found[2].line == 14);
  CHECK(sanitizer_message(errors).starts_with("==1==ERROR"));
  CHECK(sanitizer_message("debug\n").empty());
}

TEST_CASE("a full stack and a program's own abort are no findings") {
  for (const std::string kind : {"stack-overflow on address", "ABRT on unk"}) {
    const std::string errors = "ERROR: AddressSanitizer: " + kind + "\n a.c:1";
    CHECK(findings_in(errors, "a.c", "").empty());
  }
}

}  // namespace puri::verdicts
#endif
