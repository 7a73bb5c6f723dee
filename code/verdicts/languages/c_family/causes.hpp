// Slips that a source and its compiler's messages prove. A wrong hint is worse
// than none, so each needs the words in the source and a sign that they did
// harm.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../../common/reader.hpp"
#include "../../report.hpp"
#include "../../text.hpp"
#include "errors.hpp"
#include "source_code.hpp"
#include "warnings.hpp"

namespace puri::verdicts {
namespace detail {

/// The first error of a compiler or a linker that has this word in it.
inline std::optional<std::string_view> error_about(const Compiled& compiled,
                                                   std::string_view word) {
  for (std::string_view rest = compiled.messages; !rest.empty();) {
    const std::string_view row = take_line(rest);
    const std::size_t start =
        std::min(row.find("error: "), row.find("undefined reference"));
    if (start == std::string_view::npos) continue;
    const std::size_t at = row.find(word, start);
    if (at == std::string_view::npos) continue;
    const std::string_view after = row.substr(at + word.size());
    if (is_name_letter(row[at - 1])) continue;
    if (after.empty() || !is_name_letter(after[0])) return row;
  }
  return std::nullopt;
}

inline Remark void_main(const SourceCode& code) {
  return {code.line_of({"void", "main"}),
          {"`void main`은 표준이 아니고, 종료 코드가 0이 아닐 수도 있습니다. "
           "`int main`으로 고치세요.",
           "`void main` is not standard, and need not exit with status 0. "
           "Write `int main`."},
          lesson::compiling};
}

/// Whether nothing earlier in its statement can skip the call at `place`.
inline bool is_unconditional(const SourceCode& code, int place) {
  bool closed = false;
  for (int i = place - 1; i >= 0 && !holds(";{}", code.at(i).text); --i) {
    const std::string_view text = code.at(i).text;
    closed = closed || text == ")";
    if (text == "if" && !closed) continue;  // The call is in its condition.
    for (const char* word :
         {"if", "else", "for", "while", "case", "?", "&", "|", "and", "or"}) {
      if (text == word) return false;
    }
  }
  return true;
}

/// Whether a call is one that its function always makes, if that is called.
inline bool always_runs(const SourceCode& code, int place) {
  if (!is_unconditional(code, place)) return false;
  int depth = 0;
  std::string_view function;
  for (int i = 0; i < place; ++i) {
    const std::string_view text = code.at(i).text;
    if (depth == 0 && text == "(") function = code.at(i - 1).text;
    depth += (text == "{" ? 1 : 0) - (text == "}" ? 1 : 0);
  }
  return depth == 1 &&
         (function == "main" || code.places_of({function, "("}).size() > 1);
}

inline std::optional<Remark> hidden_streams(const SourceCode& code) {
  for (const int place : code.places_of({"freopen", "("})) {
    const auto [file, line] = code.at(place + 2);
    const std::string_view stream = code.at(place + 6).text;
    if (!file.starts_with('"') || file.starts_with("\"/dev/") ||
        (stream != "stdin" && stream != "stdout") ||
        !always_runs(code, place)) {
      continue;
    }
    const Name harm = stream == "stdin"
                          ? Name{"채점기가 주는 입력을 읽지 못합니다",
                                 "hides the judge's input from your program"}
                          : Name{"출력이 채점기에 전달되지 않습니다",
                                 "hides your program's output from the judge"};
    return Remark{line,
                  message("`freopen` 때문에 {0}. 이 줄을 지우거나 `#ifndef "
                          "ONLINE_JUDGE`와 `#endif`로 감싸세요.",
                          "`freopen` {0}. Delete the line, or put it between "
                          "`#ifndef ONLINE_JUDGE` and `#endif`.",
                          harm),
                  stream == "stdin" ? lesson::input : lesson::output};
  }
  return std::nullopt;
}

/// Whether the first wrong number is the right one's low 32 bits.
inline bool was_cut_to_32_bits(const Failure& failure) {
  Reader output(failure.trial.run.output, {.limit = output_limit});
  for (Reader right(failure.expected, {.limit = output_limit});
       !right.at_end();) {
    const std::string wanted = right.word();
    const std::string found = output.word();
    if (found == wanted) continue;
    const std::int64_t whole = Reader(wanted).integer({});
    return found == std::to_string(static_cast<std::int32_t>(whole)) ||
           found == std::to_string(static_cast<std::uint32_t>(whole));
  }
  return false;
}

inline std::optional<Remark> harm_of(int line, const FormatTypes& types,
                                     const Failure& failure) {
  const Result result = failure.trial.result;
  if (holds(types.wanted, "*") && !holds(types.given, "*") &&
      !holds(types.wanted, "char") && result == Result::runtime_error) {
    return Remark{
        line,
        {"`scanf`에는 변수의 주소를 넘겨야 합니다. 변수 앞에 `&`를 붙이세요.",
         "`scanf` needs the variable's address. Put `&` before its name."},
        lesson::input};
  }
  if (result != Result::wrong_answer || holds(types.given, "*")) return {};
  if (holds(types.given, "double") && !holds(types.wanted, "double")) {
    return Remark{
        line,
        {"실수를 정수 서식으로 출력하면 엉뚱한 값이 나옵니다. `pow`와 `sqrt`의 "
         "결과도 실수입니다. 정수로만 계산하세요.",
         "A format for integers prints nonsense for a `double`, which is what "
         "`pow` and `sqrt` return. Compute with integers only."},
        lesson::output};
  }
  if (holds(types.given, "long") && !holds(types.wanted, "long") &&
      was_cut_to_32_bits(failure)) {
    return Remark{
        line,
        {"`%d`는 32비트만 출력합니다. `long long`은 `%lld`로 출력하세요.",
         "`%d` prints only 32 bits. Print a `long long` with `%lld`."},
        lesson::output};
  }
  return std::nullopt;
}

/// Many lines were written, and the system took much of the time to do it.
inline bool spent_on_writing(const Run& run) {
  return run.excess == Excess::cpu &&
         3 * run.system_seconds > run.cpu_seconds &&
         std::ranges::count(run.output, '\n') >= 5000;
}

/// The variable that the last output statement starts with, if that statement
/// is sure to be reached unless the program has returned.
inline std::string_view printed_last(const SourceCode& code) {
  int place = -1;
  for (const char* word : {"cout", "printf"}) {
    for (const int found : code.places_of({word}))
      place = std::max(place, found);
  }
  if (place < 0 || !always_runs(code, place)) return {};
  const int at = place + (code.at(place).text == "cout" ? 3 : 4);
  return holds("<;)", code.at(at + 1).text) ? code.at(at).text : "";
}

/// Whether a variable is given a sum or a product.
inline bool is_computed(const SourceCode& code, std::string_view name) {
  for (const int place : code.places_of({name, "="})) {
    for (int i = place; !holds(";", code.at(i).text); ++i) {
      if (holds("+*", code.at(i).text)) return true;
    }
  }
  return code.line_of({name, "+", "="}) + code.line_of({name, "*", "="}) > 0;
}

}  // namespace detail

/// Why a source did not compile: its habits from Windows, or its first error.
inline std::vector<Remark> causes_of_error(const Compiled& compiled) {
  const SourceCode code(compiled.source);
  std::vector<Remark> causes;
  for (const std::string_view name :
       {"scanf_s", "sscanf_s", "printf_s", "sprintf_s", "strcpy_s", "gets_s"}) {
    if (!detail::error_about(compiled, name)) continue;
    causes.push_back(
        {code.line_of({name}),
         message(
             "`{0}`는 Visual Studio에만 있습니다. `{1}`로 바꾸고, 인자도 그 "
             "함수에 맞추세요.",
             "`{0}` is Visual Studio's own. Write `{1}`, with the arguments "
             "that it takes.",
             name,
             name == "gets_s" ? "fgets" : name.substr(0, name.size() - 2))});
  }
  for (const char* header :
       {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h", "tchar.h"}) {
    const auto error = detail::error_about(compiled, header);
    if (!error) continue;
    causes.push_back(
        {line_named(*error, compiled.file),
         message("`{0}`는 Windows의 컴파일러에만 있습니다. 이 줄을 지우고, "
                 "`getch()`처럼 키 입력을 기다리는 줄도 지우세요.",
                 "`{0}` exists only for compilers on Windows. Delete this "
                 "line, and any that waits for a key, such as `getch()`.",
                 header)});
  }
  if (code.line_of({"void", "main"}) > 0 &&
      detail::error_about(compiled, "main")) {
    causes.push_back(detail::void_main(code));
  }
  const std::optional<Remark> first = explain_first_error(compiled);
  if (first && causes.empty()) causes.push_back(*first);
  for (Remark& cause : causes) cause.lesson = lesson::compiling;
  return causes;
}

/// What in the source explains a failed run.
inline std::optional<Remark> cause_in_source(const Compiled& compiled,
                                             const Failure& failure) {
  const SourceCode code(compiled.source);
  const Run& run = failure.trial.run;
  if (auto cause = detail::hidden_streams(code)) return cause;
  if (failure.trial.result == Result::runtime_error && run.signal.empty() &&
      code.line_of({"void", "main"}) > 0) {
    return detail::void_main(code);
  }
  for (const CompilerWarning& warning : warnings_in(compiled)) {
    const auto types = types_in(warning);
    if (!types) continue;
    if (auto harm = detail::harm_of(warning.line, *types, failure)) return harm;
  }
  const std::vector<int> flushes = code.places_of({"endl"});
  if (flushes.empty() || code.defines("endl") ||
      !detail::spent_on_writing(run)) {
    return std::nullopt;
  }
  return Remark{flushes.size() == 1 ? code.at(flushes[0]).line : 0,
                {"`endl`은 줄마다 출력 버퍼를 비우므로, 많은 줄을 출력하면 "
                 "느립니다. `'\\n'`으로 바꾸세요.",
                 "`endl` sends each line to the system by itself, which is "
                 "slow for so many lines. Write `'\\n'`."},
                lesson::time};
}

/// For an answer that lost its high bits, and that `main` always ends by
/// printing from one `int`.
inline std::optional<Remark> narrow_answer(const Compiled& compiled,
                                           const Failure& failure) {
  const SourceCode code(compiled.source);
  const bool one_number = !holds(failure.expected, " ") &&
                          std::ranges::count(failure.expected, '\n') == 1;
  if (failure.trial.result != Result::wrong_answer || !one_number ||
      !detail::was_cut_to_32_bits(failure) || code.defines("int")) {
    return std::nullopt;
  }
  const std::string_view name = detail::printed_last(code);
  const std::vector<int> declared = code.places_of({"int", name});
  const auto is_other = [&](const char* type) {
    return code.line_of({type, name}) > 0;
  };
  if (name.empty() || declared.size() != 1 ||
      !detail::is_computed(code, name) ||
      code.at(declared[0] - 1).text == "long" || is_other("long") ||
      is_other("ll") || is_other("auto")) {
    return std::nullopt;
  }
  const Token variable = code.at(declared[0] + 1);
  return Remark{
      variable.line,
      message(
          "이 입력의 답({1})은 32비트인 `int` 변수 `{0}`에 담기지 않습니다. "
          "이 변수와 그 값을 구하는 계산에 `long long`을 쓰세요.",
          "`{0}` is an `int`, whose 32 bits cannot hold this input's answer, "
          "{1}. Use `long long` for it, and for what it is computed from.",
          name, Reader(failure.expected).word()),
      lesson::numbers};
}

}  // namespace puri::verdicts

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts {

TEST_CASE("freopen is blamed only where it is sure to run") {
  const auto blamed = [](const std::string& before, const std::string& after) {
    const std::string source = before + R"(freopen("in", "r", stdin);)" + after;
    return cause_in_source({.source = source}, {}).has_value();
  };
  CHECK(blamed("int main() { std::", "}"));
  CHECK(blamed("void open() {", "} int main() { open(); }"));
  CHECK(blamed("int main() { FILE* file = ", "}"));
  CHECK(blamed("int main() { cin.tie(0), ", "}"));
  CHECK(blamed("int main() { if (!", "}"));
  CHECK_FALSE(blamed("int main() { if (local && ", "}"));
  CHECK_FALSE(blamed("int main() { if (a) f(); else if (!", "}"));
  CHECK_FALSE(blamed(R"(int main() { if (fopen("in", "r")) )", "}"));
  CHECK_FALSE(blamed("void open() {", "} int main() {}"));
  CHECK_FALSE(blamed("int main() { if (local) ", "}"));
  CHECK_FALSE(blamed("int main() { if (local) {", "} }"));
  CHECK_FALSE(blamed("int main() { // ", "\n}"));
  CHECK_FALSE(blamed("int main() {\n#ifndef ONLINE_JUDGE\n", "\n#endif\n}"));
}

TEST_CASE("a narrow format is blamed only if the answer lost its high bits") {
  const Compiled compiled{
      .file = "a.c",
      .messages = "a.c:3:1: warning: for 'int' but got 'long' [-Wformat]"};
  Failure failure{.trial = {Result::wrong_answer}, .expected = "1 4294967295"};
  failure.trial.run.output = "1 -1";
  CHECK(cause_in_source(compiled, failure).value().line == 3);
  failure.trial.run.output = "1 7";
  CHECK_FALSE(cause_in_source(compiled, failure).has_value());
}

TEST_CASE("an int is blamed only if it is what printed the cut answer") {
  const auto line = [](const std::string& body, const char* output = "-1") {
    const std::string source = "int main() {\n" + body + '}';
    const Failure failure{.trial = {Result::wrong_answer, {}, "", {output}},
                          .expected = "4294967295\n"};
    return narrow_answer({.source = source}, failure).value_or(Remark{}).line;
  };
  CHECK(line("\nint sum = a * b;\ncout << sum << endl;") == 3);
  CHECK(line(R"(int sum = 0; sum += a; printf("%d", sum);)") == 2);
  CHECK(line("int sum = a * b; cout << sum;", "7") == 0);
  CHECK(line("long long int sum = a * b; cout << sum;") == 0);
  CHECK(line("int sum = a + b; cout << sum * sum;") == 0);
  CHECK(line("int sum = a + b; if (n) cout << a * b; else cout << sum;") == 0);
  CHECK(line("int one = 1; if (n) return f(); cout << one;") == 0);
}

TEST_CASE("endl is blamed only if the time went on writing") {
  const auto blamed = [](const char* source, double system_seconds, int lines) {
    const Run run{.output = std::string(lines, '\n'),
                  .excess = Excess::cpu,
                  .cpu_seconds = 2,
                  .system_seconds = system_seconds};
    const Failure failure{.trial = {Result::time_limit, {}, "", run}};
    return cause_in_source({.source = source}, failure).has_value();
  };
  CHECK(blamed("cout << endl;", 1.5, 100'000));
  CHECK_FALSE(blamed("cout << endl;", 0.1, 100'000));
  CHECK_FALSE(blamed("cout << endl;", 1.5, 10));
  CHECK_FALSE(blamed("#define endl '\\n'\ncout << endl;", 1.5, 100'000));
}

TEST_CASE("a name is blamed for a compile error only if an error names it") {
  const auto count = [](const char* messages) {
    return causes_of_error({.messages = messages}).size();
  };
  CHECK(count("a.c:1:1: error: 'sscanf_s' was not declared") == 1);
  CHECK(count("a.c:(.text+0x1): undefined reference to `scanf_s'") == 1);
  CHECK(count("a.c:1:1: error: expected ';'\n  1 | scanf_s(x)") == 0);
  CHECK(count("scanf_s.c:1:1: error: 'scanf_sum' was not declared") == 0);
}

}  // namespace puri::verdicts
#endif
