// The lcs problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "figure.hpp"
#include "lcs.hpp"

namespace puri::lcs {
namespace detail {

inline constexpr std::size_t longest_word = 1000;

struct Input {
  std::string a;
  std::string b;
};

inline std::string read_word(Reader& text) {
  std::string word = text.word(longest_word);
  if (word.empty() || word.size() > longest_word ||
      word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != word.npos) {
    text.reject(word, {"알파벳 소문자 1~1000개로 이루어진 단어",
                       "a word of 1 to 1000 letters a to z"});
    return "a";
  }
  return word;
}

inline Input read_input(Reader& input) {
  Input words{read_word(input), read_word(input)};
  input.finish();
  return words;
}

inline std::string to_text(const std::string& a, const std::string& b) {
  return a + '\n' + b + '\n';
}

template <auto answer = longest_common>
void solve(Reader& input, Writer& output) {
  const auto [a, b] = read_input(input);
  if (!input.ok()) return;
  const std::string word = answer(a, b);
  output << word.size() << '\n';
  if (!word.empty()) output << word << '\n';
}

inline std::string without_table(const std::string& a, const std::string& b) {
  return by_recursion(a, b, a.size(), b.size());
}

inline Verdict check(Reader& input, Reader& output) {
  const auto [a, b] = read_input(input);
  if (!input.ok()) return bad_input(input);
  const std::int64_t length =
      output.integer({"길이", "the length"}, 0, longest_word);
  const std::string word = length > 0 ? read_word(output) : "";
  output.finish();
  if (!output.ok()) return malformed(output);
  if (std::ssize(word) != length) {
    return {Status::wrong,
            message("첫 줄의 값은 {0}, 출력한 단어의 길이는 {1}입니다",
                    "the first line says {0}, but the word has length {1}",
                    length, word.size())};
  }
  if (!is_subsequence(word, a) || !is_subsequence(word, b)) {
    const Name which = is_subsequence(word, a) ? Name{"둘째", "second"}
                                               : Name{"첫째", "first"};
    return {Status::wrong,
            message("출력한 단어({0})는 {1} 단어의 부분 수열이 아닙니다",
                    "{0} is not a subsequence of the {1} word",
                    puri::quoted(word), which)};
  }
  if (const int best = fill_table(a, b).back().back(); length != best) {
    return {Status::wrong,
            message("공통 부분 수열이지만 길이가 {0}입니다. 최댓값은 {1}입니다",
                    "the subsequence is common, but has length {0}, and the "
                    "longest has {1}",
                    length, best)};
  }
  return {Status::right,
          {"가장 긴 공통 부분 수열입니다",
           "the word is a longest common subsequence"}};
}

/// Whether an output starts with the too short length of `attempt`, whichever
/// word the program takes as its first.
template <auto attempt>
bool has_length_of(std::string_view text, std::string_view output) {
  Reader input(text);
  const auto [a, b] = read_input(input);
  Reader answer(output);
  const std::int64_t length = answer.integer({});
  return answer.ok() && length < fill_table(a, b).back().back() &&
         (length == std::ssize(attempt(a, b)) ||
          length == std::ssize(attempt(b, a)));
}

/// Whether a wrong output would be right with its word turned round.
inline bool is_backwards(std::string_view text, std::string_view output) {
  Reader answer(output);
  const std::string length = answer.word();
  const std::string word = answer.word(longest_word);
  const std::string turned = to_text(length, {word.rbegin(), word.rend()});
  return verdict_of(check, text, turned).status == Status::right &&
         verdict_of(check, text, output).status == Status::wrong;
}

inline bool is_small(const Test& test) {
  Reader input(test.input);
  const auto [a, b] = read_input(input);
  return a.size() <= 10 && b.size() <= 10;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const std::string& a,
                       const std::string& b) {
    add_test(all, kind, to_text(a, b));
  };
  Random random(options.seed);
  const auto add_random = [&](std::size_t n, std::size_t m, char last) {
    std::string letters(n + m, 'a');
    for (char& letter : letters) {
      letter = static_cast<char>('a' + random.between(0, last - 'a'));
    }
    add("random", letters.substr(0, n), letters.substr(n));
  };
  add("sample", "kartrider", "skater");
  add("small", "a", "a");
  add("small", "a", "z");
  add("small", "ab", "ab");
  add("small", "ab", "ba");
  add("small", "ab", "acb");
  add("small", "abb", "bba");
  add("small", "bba", "abb");
  add("small", "aaaa", "aa");
  add("small", "z", "zzz");
  add("small", "abcdefghij", "jihgfedcba");
  add("small", "abcdefghij", "qrstuvwxyz");
  for (std::size_t n = 2; n <= 10; ++n) add_random(n, 12 - n, 'c');
  add_random(10, 10, 'b');
  add_random(100, 80, 'z');
  add_random(80, 100, 'd');
  const std::string same(longest_word, 'a');
  add("extreme", "a", same);
  add("extreme", 'z' + same.substr(1), "z");
  add_random(longest_word, longest_word, 'b');
  add_random(longest_word, longest_word, 'z');
  add("extreme", same, same);
  // Every length is 0, so a memo cannot use 0 for "not known yet".
  add("extreme", same, std::string(longest_word, 'z'));
  // The best word skips letters of both, in the middle, so the table must carry
  // a length across them in each direction.
  for (const auto& [a, b] :
       {std::pair{"cabbc", "caaabab"}, {"aaabbbabbb", "abbbaababa"}}) {
    add("small", a, b);
    add("small", b, a);
  }
  put_first(all, is_small);
  return all;
}

/// A shorter word; then the last letter of the alphabet in use, made earlier.
inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const auto [a, b] = read_input(input);
  std::vector<std::string> inputs;
  for (const auto& rest : shorter_lists(std::vector(a.begin(), a.end()))) {
    if (!rest.empty()) inputs.push_back(to_text({rest.begin(), rest.end()}, b));
  }
  for (const auto& rest : shorter_lists(std::vector(b.begin(), b.end()))) {
    if (!rest.empty()) inputs.push_back(to_text(a, {rest.begin(), rest.end()}));
  }
  const char last = std::ranges::max(a + b);
  for (char earlier = 'a'; earlier < last; ++earlier) {
    std::ranges::replace(inputs.emplace_back(text), last, earlier);
  }
  return inputs;
}

/// The table. The traceback is shaded, and the letters that it takes ringed.
inline Svg draw_table(const std::string& a, const std::string& b) {
  using Picture = kart::detail::TablePicture;
  const auto headings = [](const std::string& word) {
    std::vector<std::string> letters{"–"};
    for (const char letter : word) letters.emplace_back(1, letter);
    return letters;
  };
  Picture picture(headings(a), headings(b), 24, 0);
  const Table best = fill_table(a, b);
  int row = static_cast<int>(a.size());
  int column = static_cast<int>(b.size());
  // The traceback meets its entries in this order too.
  for (int i = row; i >= 0; --i) {
    for (int j = static_cast<int>(b.size()); j >= 0; --j) {
      const bool visited = i == row && j == column;
      picture.entry(i, j, best[i][j], visited ? Picture::result : Style{});
      if (!visited || i == 0 || j == 0) continue;
      const bool match = a[i - 1] == b[j - 1];
      const bool up = best[i - 1][j] >= best[i][j - 1];
      if (match) picture.ring(i, j);
      if (match || up) --row;
      if (match || !up) --column;
    }
  }
  return picture.svg();
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const auto [a, b] = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (a.size() > 12 || b.size() > 12) {
    return Message{"두 단어가 모두 12글자 이하일 때만 그릴 수 있습니다",
                   "a figure needs words of at most 12 letters"};
  }
  output << draw_table(a, b).document();
  return std::nullopt;
}

/// The two words, with a line for each letter of a longest common subsequence.
inline Svg draw_pairs(const std::string& a, const std::string& b) {
  Svg svg(330, 110);
  const std::string common = longest_common(a, b);
  const auto draw_word = [&](const std::string& word, int y) {
    std::vector<Point> kept;
    for (int i = 0; i < std::ssize(word); ++i) {
      const Point here = at(183 + 36 * i - 18 * std::ssize(word), y);
      if (kept.size() < common.size() && common[kept.size()] == word[i]) {
        kept.push_back(here);
        svg.circle(here, 14, {.fill = Color::blue});
      }
      svg.text(here, word.substr(i, 1), {.size = 17});
    }
    return kept;
  };
  const std::vector<Point> top = draw_word(a, 17);
  const std::vector<Point> bottom = draw_word(b, 93);
  for (std::size_t i = 0; i < common.size(); ++i) {
    svg.line({top[i] + Point{0, 14}, bottom[i] - Point{0, 14}});
  }
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw_pairs("kartrider", "skater"));
  page.drawing("table", draw_table("kartrider", "skater"));
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"lcs",
                  {"최장 공통 부분 수열", "Longest common subsequence"},
                  {"알파벳 소문자 1~1000개로 이루어진 단어 두 개",
                   "Two words of 1 to 1000 letters a to z"},
                  {"최장 공통 부분 수열의 길이, 그리고 그런 단어 하나",
                   "The length of a longest common subsequence, then the word"},
                  "kartrider\nskater\n",
                  solve<>},
      .check = check,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/kart/practice/lcs.html#lcs-consecutive",
                    {"연속한 글자만 보기", "Consecutive letters only"},
                    solve<consecutive_only>,
                    has_length_of<consecutive_only>},
                   {"chapters/kart/practice/lcs.html#lcs-first-match",
                    {"처음 만난 글자와 짝짓기", "Taking the first match"},
                    solve<takes_first_match>,
                    has_length_of<takes_first_match>},
                   {"chapters/kart/practice/lcs.html#lcs-backwards",
                    {"거꾸로 출력하기", "Printing it backwards"},
                    solve<backwards>,
                    is_backwards}},
      .draw = draw,
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .too_slow = Mistake{"chapters/kart/practice/lcs.html#lcs-cost",
                          {"같은 접두사 쌍을 다시 계산하기",
                           "Working a pair of prefixes out again"},
                          solve<without_table>},
      .starter = {R"(
  string a, b;
  cin >> a >> b;
)",
                  R"(
  char a[1001], b[1001];
  scanf("%1000s %1000s", a, b);
)"},
      .illustrate = illustrate,
      .level = 5,
      .difficulty = 4};
}

}  // namespace puri::lcs
