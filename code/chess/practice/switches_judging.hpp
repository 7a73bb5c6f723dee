// The switches problem for the judge, and its page's picture.
#pragma once

#include "judging_parts.hpp"
#include "switches.hpp"

namespace puri::switches {
namespace detail {

using namespace construction;

inline constexpr int most_switches = 16;

template <auto answer = gray_code>
void solve(Reader& input, Writer& output) {
  const int n = read_size(input, 1, most_switches);
  if (!input.ok()) return;
  for (const std::string& setting : answer(n)) output << setting << '\n';
}

inline Settings read_settings(Reader& output, int n) {
  Settings list;
  for (int i = 0; i < (1 << n) && output.ok(); ++i) {
    list.push_back(output.word(n));
    expect_letters(output, list.back(), n, "01");
  }
  output.finish();
  return list;
}

inline std::optional<Message> first_fault(const Settings& list) {
  const int size = static_cast<int>(list.size());
  std::vector<int> place(size);
  for (int i = 0; i < size; ++i) {
    const int next = (i + 1) % size;
    int number = 0;
    int flips = 0;
    for (std::size_t k = 0; k < list[i].size(); ++k) {
      number = 2 * number + (list[i][k] - '0');
      if (list[i][k] != list[next][k]) ++flips;
    }
    if (place[number] > 0) {
      return message("{0}번째 상태와 {1}번째 상태가 모두 {2}입니다",
                     "settings {0} and {1} are both {2}", place[number], i + 1,
                     list[i]);
    }
    place[number] = i + 1;
    if (flips == 1) continue;
    return message(
        "{0}번째 상태({2})와 {1}번째 상태({3})는 스위치 {4}개가 다릅니다",
        "settings {0} and {1} ({2} and {3}) differ in {4} switches", i + 1,
        next + 1, list[i], list[next], flips);
  }
  return std::nullopt;
}

inline Verdict check(Reader& input, Reader& output) {
  const int n = read_size(input, 1, most_switches);
  if (!input.ok()) return bad_input(input);
  const Settings list = read_settings(output, n);
  return output.ok() ? judged(first_fault(list)) : malformed(output);
}

/// Binary numbers in order, with their digits written either way round.
inline bool counted(std::string_view text, std::string_view output) {
  Reader input(text);
  Reader theirs(output, {.limit = output_limit});
  const int n = read_size(input, 1, most_switches);
  Settings list = read_settings(theirs, n);
  const Settings binary = counts_in_binary(n);
  if (!theirs.ok()) return false;
  if (list == binary) return true;
  for (std::string& setting : list) std::ranges::reverse(setting);
  return list == binary;
}

/// Every input that there is.
inline std::vector<Test> tests(const TestOptions& /*options*/) {
  std::vector<Test> all;
  add_size(all, "sample", 2);
  for (int n = 1; n <= most_switches; ++n) {
    if (n != 2) add_size(all, n <= 10 ? "small" : "large", n);
  }
  return all;
}

/// The list for `n` as a column, with a mirror across its middle.
inline void draw_list(Svg& svg, Point corner, int n) {
  const Settings list = gray_code(n);
  const int size = 1 << n;
  for (int i = 0; i < size; ++i) {
    for (int k = 0; k < n; ++k) {
      const Point cell = corner + at(24 * k, 26 * i + (2 * i < size ? 0 : 10));
      svg.rectangle(cell, {24, 24},
                    {.fill = k == 0 ? Color::blue : Color::none, .width = 0.6});
      svg.text(cell + Point{12, 12}, list[i].substr(k, 1), {.bold = k == 0});
    }
  }
  svg.line(
      {corner + at(-8, 13 * size + 4), corner + at(24 * n + 8, 13 * size + 4)},
      {.width = 1.5, .dashed = true});
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const int n = read_size(input, 1, most_switches);
  if (!input.ok()) return std::nullopt;
  if (n > 5) {
    return Message{"스위치가 너무 많아 그릴 수 없습니다(5개까지)",
                   "there are too many switches to draw (at most 5)"};
  }
  Svg svg(24 * n + 20, 26 * (1 << n) + 16);
  draw_list(svg, {10, 4}, n);
  output << svg.document();
  return std::nullopt;
}

inline void illustrate(Exhibits& page) {
  Svg svg(330, 224);
  draw_list(svg, {16, 4}, 1);
  draw_list(svg, {106, 4}, 2);
  draw_list(svg, {240, 4}, 3);
  const Style forwards{.stroke = Color::blue, .width = 1.6};
  const Style backwards{.stroke = Color::orange, .width = 1.6};
  for (const auto& [left, half] : {std::pair{92, 52}, {226, 104}}) {
    svg.arrow(at(left, 8), at(left, half), forwards);
    svg.arrow(at(left, 2 * half + 8), at(left, half + 16), backwards);
  }
  page.drawing("mirror", svg);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"switches",
                  {"스위치", "Switches"},
                  {"N(1~16)", "N (1 to 16)"},
                  {"0과 1로 된 길이 N의 상태 2^N개. 이웃한 두 상태, 그리고\n"
                   "마지막과 첫 상태는 한 자리만 다릅니다",
                   "All 2^N words of N digits 0 and 1. Each differs from the\n"
                   "next in one digit, and so does the last from the first"},
                  "2\n",
                  solve<>},
      .check = check,
      .tests = tests,
      .smaller = smaller_sizes<1>,
      .mistakes = {{"chapters/chess/practice/switches.html#switches-binary",
                    {"이진수로 세기", "Counting in binary"},
                    solve<counts_in_binary>,
                    counted},
                   {"chapters/chess/practice/switches.html#switches-forwards",
                    {"뒤집지 않고 복사하기", "Copying without reflecting"},
                    solve<copies_forwards>,
                    counted}},
      .draw = draw,
      .groups = {{"small", 30, first_number_at_most<4>}, {"large", 70}},
      .starter = reads_n,
      .illustrate = illustrate,
      .level = 4};
}

}  // namespace puri::switches

#ifdef PURI_TESTS
namespace puri::switches::detail {

TEST_CASE("the switches checker takes any closed walk and names a fault") {
  CHECK(verdict_of(check, "1", "1 0").status == Status::right);
  CHECK(verdict_of(check, "2", "11 01 00 10").status == Status::right);
  CHECK(verdict_of(check, "2", "00 01 00 01").reason.en ==
        "settings 1 and 3 are both 00");
  CHECK(verdict_of(check, "3", "000 001 011 010 110 100 101 111").reason.en ==
        "settings 8 and 1 (111 and 000) differ in 3 switches");
  for (const char* text : {"", "00 01 11", "0 1 11 10", "00 01 11 12"})
    CHECK(verdict_of(check, "2", text).status == Status::malformed);
  CHECK(verdict_of(check, "1", "0 1 0").status == Status::malformed);
  CHECK(verdict_of(check, "17", "").status == Status::bad_input);
}

}  // namespace puri::switches::detail
#endif
