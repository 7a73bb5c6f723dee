// What Python's commonest errors mean, in a contestant's program.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../../report.hpp"
#include "../../text.hpp"
#include "traceback.hpp"

namespace puri::verdicts::python {
namespace detail {

/// The first that fits an error explains it.
struct Meaning {
  /// The exception's name, or "" for any.
  std::string_view kind;
  /// Its message has one of these lines, unless there are none.
  std::string_view signs;
  /// `{0}` is the first thing that the message quotes.
  std::string_view ko, en;
  std::string_view lesson = lesson::crashes;
};

inline constexpr std::array of_syntax{
    Meaning{
        "TabError", "",
        "들여쓰기에 탭과 공백이 섞여 있습니다. 공백 네 칸으로 통일하세요.",
        "The indentation mixes tabs and spaces. Use four spaces throughout."},
    Meaning{"IndentationError", "expected an indented",
            "`:`으로 끝나는 줄의 다음 줄은 더 들여 써야 합니다. 할 일이 없다면 "
            "`pass`를 적으세요.",
            "After a line that ends in `:`, the next must be indented further. "
            "If there is nothing to do, write `pass`."},
    Meaning{"IndentationError", "",
            "이 줄의 들여쓰기가 맞지 않습니다. 같은 블록의 줄은 같은 칸에서 "
            "시작해야 합니다.",
            "This line's indentation is off. The lines of one block must start "
            "in the same column."},
    Meaning{"SyntaxError", "expected ':'",
            "`if`, `else`, `for`, `while`, `def`로 시작하는 줄은 `:`으로 "
            "끝나야 합니다. `else if`는 `elif`로 씁니다.",
            "A line that starts with `if`, `else`, `for`, `while` or `def` "
            "must end in `:`. Write `else if` as `elif`."},
    Meaning{"SyntaxError", "was never closed",
            "여기서 연 괄호 `{0}`의 짝이 없습니다.",
            "The `{0}` that opens here is never closed."},
    Meaning{"SyntaxError", "unmatched", "닫는 괄호 `{0}`의 짝이 없습니다.",
            "This `{0}` has nothing to close."},
    Meaning{"SyntaxError", "does not match opening",
            "닫는 괄호 `{0}`의 종류가 여는 괄호와 다릅니다.",
            "This `{0}` is not of the kind that was opened."},
    Meaning{"SyntaxError", "unterminated", "문자열을 닫는 따옴표가 없습니다.",
            "This string has no closing quote."},
    Meaning{"SyntaxError", "'=='",
            "같은지 비교할 때는 `==`를 씁니다. `=`의 왼쪽에는 값을 담을 변수가 "
            "와야 합니다.",
            "To compare, write `==`. The left of `=` must be something that "
            "can hold a value."},
    Meaning{"SyntaxError", "call to 'print'",
            "파이썬 3에서는 `print(x)`처럼 괄호를 씁니다.",
            "Python 3 needs parentheses: `print(x)`."},
    Meaning{"SyntaxError", "character",
            "코드에 쓸 수 없는 문자가 있습니다. 문서나 웹 페이지에서 "
            "복사했다면 이 줄의 따옴표와 공백을 다시 입력하세요.",
            "This line has a character that does not belong in code. If it was "
            "copied from a document, type its quotes and spaces again."},
    Meaning{
        "SyntaxError", "outside function",
        "`return`은 함수 안에서만 씁니다. 프로그램을 끝내려면 `exit()`를 "
        "호출하세요.",
        "`return` belongs in a function. To end the program, call `exit()`."},
    Meaning{
        "SyntaxError", "invalid syntax",
        "문법에 맞지 않는 줄입니다. 빠진 쉼표나 괄호가 없는지 확인하세요. "
        "`&&`, `||`, `!`, `i++`는 파이썬에서 `and`, `or`, `not`, `i += 1`로 "
        "씁니다.",
        "Python cannot read this line. Look for a missing comma or bracket. "
        "Write `&&`, `||`, `!` and `i++` as `and`, `or`, `not` and `i += 1`."}};

inline constexpr std::array of_exceptions{
    Meaning{"ModuleNotFoundError", "",
            "`{0}` 모듈이 없습니다. 철자를 확인하세요. 채점 서버에는 대개 표준 "
            "라이브러리만 있습니다.",
            "There is no module `{0}` here. Check its spelling. Most judges "
            "have only the standard library."},
    Meaning{"EOFError", "",
            "입력이 끝났는데 `input()`을 또 호출했습니다. `input()`은 한 줄을 "
            "통째로 읽으므로, 한 줄에 있는 여러 수는 `map(int, "
            "input().split())`으로 읽으세요.",
            "`input()` was called after the input had ended. It takes a whole "
            "line, so read the numbers of one line with `map(int, "
            "input().split())`.",
            lesson::input},
    Meaning{"ValueError", "10: ''\n10: '\\n'",
            "빈 줄이나 입력의 끝을 수로 읽으려 했습니다. 읽는 줄의 수와 순서를 "
            "입력 형식과 비교해 보세요.",
            "An empty line, or the end of the input, was read as a number. "
            "Compare the lines that you read with the input format.",
            lesson::input},
    Meaning{"ValueError", "invalid literal",
            "`int`에 정수 하나가 아닌 글을 넘겼습니다. 한 줄에 수가 여러 "
            "개라면 `map(int, input().split())`으로 읽으세요.",
            "`int` was given text that is not one integer. If the line has "
            "several, read them with `map(int, input().split())`.",
            lesson::input},
    Meaning{"ValueError", "values to unpack",
            "`=` 왼쪽의 변수 개수와 오른쪽의 값 개수가 다릅니다. 입력을 읽는 "
            "줄이라면 그 줄에 값이 몇 개 있는지 입력 형식에서 확인하세요.",
            "The names on the left of `=` are not as many as the values on its "
            "right. If it reads input, check how many values the format puts "
            "on that line.",
            lesson::input},
    Meaning{"ValueError", "string conversion",
            "파이썬은 4,300자리가 넘는 정수를 문자열과 서로 바꾸지 않습니다. "
            "나머지를 구하는 문제라면 계산할 때마다 `%`를 하세요. 정말 "
            "필요하다면 `sys.set_int_max_str_digits(0)`을 호출하세요.",
            "Python converts no integer of over 4,300 digits to or from text. "
            "If the answer is a remainder, take `%` at every step. If you do "
            "need it, call `sys.set_int_max_str_digits(0)`."},
    Meaning{"ValueError", "empty",
            "비어 있는 리스트나 범위에서 값을 고르려 했습니다. 원소가 하나도 "
            "없는 경우를 따로 처리하세요.",
            "A value was asked of an empty list or range. Handle the case of "
            "no items apart.",
            lesson::indices},
    Meaning{"IndexError", "empty",
            "비어 있는 리스트나 큐에서 값을 꺼냈습니다. 꺼내기 전에 비어 "
            "있는지 확인하세요.",
            "A value was taken from an empty list or queue. Check that it has "
            "one first.",
            lesson::indices},
    Meaning{
        "IndexError", "",
        "인덱스가 범위를 벗어났습니다. 길이가 `n`이면 인덱스는 `0`부터 `n - "
        "1`까지입니다. 가장 작은 입력에서도 그 칸이 있는지 확인하세요.",
        "An index is out of range. With length `n`, the indices go from `0` to "
        "`n - 1`. Check that the place exists for the smallest input too.",
        lesson::indices},
    Meaning{"KeyError", "",
            "딕셔너리나 집합에 없는 키를 찾았습니다. `in`으로 먼저 확인하거나 "
            "`d.get(key, 0)`을 쓰세요.",
            "The dictionary or set does not have that key. Test with `in` "
            "first, or use `d.get(key, 0)`.",
            lesson::indices},
    Meaning{"ZeroDivisionError", "",
            "0으로 나누었습니다. `/`, `//`, `%`의 오른쪽이 0이 되는 경우를 "
            "따로 처리하세요.",
            "It divided by zero. Handle the case where the right of `/`, `//` "
            "or `%` is 0.",
            lesson::numbers},
    Meaning{"UnboundLocalError", "",
            "함수 안에서 `{0}`에 값을 넣기 전에 그 값을 읽었습니다. 함수 밖의 "
            "변수를 바꾸려면 함수의 첫 줄에 `global {0}`처럼 적으세요(바깥 "
            "함수의 변수라면 `nonlocal`).",
            "The function reads `{0}` before giving it a value. To change the "
            "variable outside, start the function with `global {0}`, or "
            "`nonlocal` for an outer function's.",
            lesson::values},
    Meaning{"NameError", "",
            "정의하지 않은 이름을 썼습니다: `{0}`. 철자와 대소문자, 빠진 "
            "`import`를 확인하세요.",
            "The name `{0}` is not defined here. Check its spelling and "
            "capitals, and for a missing `import`.",
            lesson::values},
    Meaning{"", "NoneType",
            "값이 `None`입니다. 함수에 `return`이 빠진 경우가 없는지 "
            "확인하세요. `a.sort()`와 `a.append(x)`도 `None`을 반환합니다.",
            "A value is `None`. Check that every path of your function has a "
            "`return`. `a.sort()` and `a.append(x)` also give `None`.",
            lesson::values},
    Meaning{
        "TypeError", "not callable",
        "함수가 아닌 값을 호출했습니다. `sum`, `max`, `list` 같은 이름을 "
        "변수로 쓰지 않았는지, `[]` 자리에 `()`를 쓰지 않았는지 확인하세요.",
        "Something that is not a function was called. Check for a variable "
        "named like `sum`, `max` or `list`, and for `()` in place of `[]`."},
    Meaning{"TypeError", "'map'",
            "`map`의 결과는 리스트가 아닙니다. `list(map(...))`으로 감싸세요.",
            "What `map` gives is not a list. Write `list(map(...))`."},
    Meaning{"TypeError", "unhashable",
            "리스트처럼 바뀔 수 있는 값은 딕셔너리의 키, 집합의 원소, `@cache` "
            "함수의 인자가 될 수 없습니다. `tuple(a)`로 바꾸세요.",
            "A list, or any value that can change, cannot be a key, a set's "
            "item or an argument under `@cache`. Use `tuple(a)`."},
    Meaning{"TypeError", "expected str instance",
            "`join`은 문자열만 이어 붙입니다. `' '.join(map(str, a))`나 "
            "`print(*a)`를 쓰세요.",
            "`join` takes only strings. Write `' '.join(map(str, a))` or "
            "`print(*a)`."},
    Meaning{"TypeError", "'str'\nconcatenate str\nnot str",
            "문자열과 수를 섞어 썼습니다. `input()`과 `split()`의 결과는 "
            "문자열이므로 `int(...)`로 바꾼 뒤에 계산하세요.",
            "Text and a number were mixed. `input()` and `split()` give text, "
            "so convert it with `int(...)` first.",
            lesson::input},
    Meaning{"TypeError", "float",
            "정수가 필요한 자리에 실수를 썼습니다. `/`의 결과는 언제나 "
            "실수이므로 정수 나눗셈에는 `//`를 쓰세요.",
            "A float stands where an integer is needed. `/` always gives a "
            "float, so divide integers with `//`.",
            lesson::numbers},
    Meaning{"OverflowError", "float",
            "실수로 나타낼 수 없는 값입니다. `/` 대신 `//`를 써서 정수로만 "
            "계산하세요.",
            "The value does not convert between a float and an integer. Keep "
            "to integers, with `//` in place of `/`.",
            lesson::numbers},
    Meaning{"FileNotFoundError", "",
            "입력은 파일이 아니라 표준 입력으로 들어옵니다. 파일을 여는 줄을 "
            "지우고 `input()`으로 읽으세요.",
            "The input comes on standard input, not in a file. Remove the line "
            "that opens one, and read with `input()`.",
            lesson::input}};

inline bool fits(const Meaning& meaning, std::string_view error) {
  if (!error.starts_with(meaning.kind)) return false;
  for (std::string_view signs = meaning.signs; !signs.empty();) {
    if (holds(error, take_line(signs))) return true;
  }
  return meaning.signs.empty();
}

inline std::optional<Remark> explained(std::span<const Meaning> meanings,
                                       const Error& error) {
  const std::string_view rest = error.text.substr(error.text.find('\'') + 1);
  const std::string quoted = printable(rest.substr(0, rest.find('\'')), 60);
  for (const Meaning& meaning : meanings) {
    if (!fits(meaning, error.text)) continue;
    return Remark{error.line, message(meaning.ko, meaning.en, quoted),
                  meaning.lesson};
  }
  return std::nullopt;
}

inline Message too_deep(const Compiled& compiled) {
  if (holds(compiled.source, "setrecursionlimit")) {
    return {
        "재귀가 직접 정한 한도보다 깊어졌습니다. 종료 조건에 반드시 닿는지 "
        "확인하고, 그렇다면 한도를 더 늘리세요.",
        "The recursion went past the limit that you set. Check that it always "
        "reaches a base case, and if so, raise the limit."};
  }
  return {
      "파이썬은 재귀가 약 1,000단계를 넘으면 멈춥니다. 끝나는 재귀라면 "
      "`import sys` 다음에 `sys.setrecursionlimit(10**6)`을 적으세요.",
      "Python stops a recursion at about 1,000 calls. If yours does end, "
      "write `sys.setrecursionlimit(10**6)` after `import sys`."};
}

}  // namespace detail

inline std::vector<Remark> causes_of_error(const Compiled& compiled) {
  const auto error = error_in(compiled, compiled.messages);
  const auto cause =
      error ? detail::explained(detail::of_syntax, *error) : std::nullopt;
  if (!cause) return {};
  return {{cause->line, cause->text, lesson::compiling}};
}

inline std::optional<Remark> cause_of_crash(const Compiled& compiled,
                                            std::string_view errors) {
  const auto error = error_in(compiled, errors);
  if (!error) return std::nullopt;
  if (error->text.starts_with("RecursionError")) {
    return Remark{error->line, detail::too_deep(compiled), lesson::recursion};
  }
  if (auto cause = detail::explained(detail::of_exceptions, *error))
    return cause;
  return Remark{
      error->line,
      message("이 예외로 프로그램이 멈췄습니다: `{0}`",
              "The program stopped with `{0}`.", printable(error->text, 200)),
      lesson::crashes};
}

/// A right value, printed in one of Python's own forms.
inline std::optional<Remark> cause_in_output(const Compiled& /*compiled*/,
                                             const Failure& failure) {
  if (failure.trial.result != Result::wrong_answer) return std::nullopt;
  const std::string& output = failure.trial.run.output;
  const auto only_own = [&](const char* sign) {
    return holds(output, sign) && !holds(failure.expected, sign);
  };
  if (only_own(".0\n") || only_own(".0 ") || only_own("e+")) {
    return Remark{0,
                  {"정수 대신 실수를 출력했습니다. `/`의 결과와 `1e9` 같은 "
                   "수는 실수입니다. `//`와 `10**9`를 쓰세요.",
                   "It printed a float, not an integer. `/` gives a float, and "
                   "`1e9` is one. Use `//` and `10**9`."},
                  lesson::numbers};
  }
  if (only_own("]\n") && !holds(output.substr(output.rfind(']') + 2), "\n")) {
    return Remark{0,
                  {"리스트를 대괄호째 출력했습니다. 원소만 공백으로 구분해 "
                   "출력하려면 `print(*a)`를 쓰세요.",
                   "It printed a list with its brackets. For the items alone, "
                   "with spaces between, write `print(*a)`."},
                  lesson::output};
  }
  return std::nullopt;
}

}  // namespace puri::verdicts::python

#ifdef PURI_VERDICTS_TESTS
namespace puri::verdicts::python {

TEST_CASE("an exception is explained at its line or else quoted") {
  const auto said = [](const std::string& error) {
    const Remark remark =
        cause_of_crash({.file = "a.py"}, "  File \"a.py\", line 3\n" + error)
            .value_or(Remark{});
    return remark.line == 3 ? remark.text.en : "";
  };
  CHECK(holds(said("NameError: name 'm' is not defined"), "name `m` is"));
  CHECK(
      holds(said("ValueError: invalid literal, base 10: '\\n'"), "empty line"));
  CHECK(holds(said("ValueError: invalid literal, base 10: '1 2'"), "several"));
  CHECK(said("OddError: no") == "The program stopped with `OddError: no`.");
}

}  // namespace puri::verdicts::python
#endif
