// The distances problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "distances.hpp"

namespace puri::distances {
namespace detail {

inline constexpr int most_points = 200'000;
inline constexpr int most_small = 2000;
inline constexpr int farthest = 100'000'000;

inline Numbers read_input(Reader& input) {
  return read_list(input, {"N"}, most_points, {"좌표", "a position"}, -farthest,
                   farthest);
}

template <auto answer = total_distance>
void solve(Reader& input, Writer& output) {
  const Numbers x = read_input(input);
  if (input.ok()) output << answer(x) << '\n';
}

/// The points with the greatest sum: at one end and the other, in turn.
inline Numbers at_both_ends(int n) {
  Numbers x(n, farthest);
  for (int i = 1; i < n; i += 2) x[i] = -farthest;
  return x;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& x) {
    add_test(all, kind, list_as_text(x));
  };
  add("sample", {5, -1, 2, 2});
  add("small", {0});
  add("small", {7, 7, 7});
  add("small", {1, 2, 4, 8, 16});
  add("small", {-1, -2, -4, -8, -16});
  add("small", {0, 1, 0});
  for (const int n : {1, 2, 7}) add("small", at_both_ends(n));
  Random random(options.seed);
  for (int n = 2; n <= 13; ++n) add("random", random_numbers(random, n, -9, 9));
  for (const int n : {100, most_small, most_points}) {
    add("random", random_numbers(random, n, -farthest, farthest));
    add("random", random_numbers(random, n, -9, 9));
  }
  Numbers falling(most_points - 1);
  for (int i = 0; i < most_points - 1; ++i) falling[i] = farthest - 999 * i;
  add("extreme", falling);
  add("extreme", at_both_ends(most_points));
  return all;
}

/// Fewer points; then, if they are few, one of them closer to 0.
inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const Numbers x = read_input(input);
  std::vector<std::string> inputs;
  for (const Numbers& fewer : shorter_lists(x)) {
    if (!fewer.empty()) inputs.push_back(list_as_text(fewer));
  }
  if (x.size() > 40) return inputs;
  for (std::size_t i = 0; i < x.size(); ++i) {
    for (const std::int64_t size : smaller_numbers(std::abs(x[i]), 0)) {
      Numbers closer = x;
      closer[i] = x[i] < 0 ? -size : size;
      inputs.push_back(list_as_text(closer));
    }
  }
  return inputs;
}

/// Whether the output comes of unsorted gaps, with their signs or without.
inline bool looks_unsorted(std::string_view text, std::string_view output) {
  Reader input(text);
  const Numbers x = read_input(input);
  const std::int64_t n = std::ssize(x);
  std::uint64_t signs = 0;  // Unsigned, since these sums may overflow.
  std::uint64_t no_signs = 0;
  for (int i = 1; i < n; ++i) {
    signs += (x[i] - x[i - 1]) * i * (n - i);
    no_signs += std::abs(x[i] - x[i - 1]) * i * (n - i);
  }
  const Numbers found = numbers_in(output);
  return found == Numbers{static_cast<std::int64_t>(signs)} ||
         found == Numbers{static_cast<std::int64_t>(no_signs)};
}

/// The points on a line, and below them a bar for each pair. If `gap` is not 0,
/// the gap with that many points on its left is shaded.
inline Svg draw_pairs(Numbers x, int gap) {
  std::ranges::sort(x);
  const int n = static_cast<int>(x.size());
  const double unit = 280.0 / std::max<std::int64_t>(x.back() - x[0], 1);
  const auto place = [&](int i) { return 15 + unit * (x[i] - x[0]); };
  const double height = 56 + 8.5 * n * (n - 1);
  Svg svg(330, height);
  if (gap > 0) {
    svg.rectangle({place(gap - 1), 32},
                  {place(gap) - place(gap - 1), height - 34},
                  {.fill = Color::blue, .tone = 0.15, .stroke = Color::none});
  }
  svg.line({{4, 32}, {306, 32}}, {.opacity = 0.6});
  double y = 42;
  for (int i = 0; i < n; ++i) {
    const auto earlier = std::count(x.begin(), x.begin() + i, x[i]);
    // Each further point in the same place is a ring around the first.
    svg.circle({place(i), 32}, 3.5 + 3.0 * earlier,
               {.fill = earlier == 0 ? Color::ink : Color::none, .tone = 1});
    if (earlier == 0) svg.number({place(i), 11}, x[i]);
    for (int j = i + 1; j < n; ++j) {
      y += 17;
      const bool spans = i < gap && gap <= j;
      svg.line({{place(i), y}, {place(j), y}},
               {.stroke = spans ? Color::blue : Color::ink,
                .width = spans ? 4.0 : 2.0});
      svg.number({316, y}, x[j] - x[i], {.size = 13, .bold = spans});
    }
  }
  return svg;
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const Numbers x = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (x.size() > 6 || std::ranges::min(x) < -9 || std::ranges::max(x) > 9) {
    return Message{
        "N이 6 이하이고 좌표가 -9 이상 9 이하일 때만 그릴 수 있습니다",
        "a figure needs N up to 6 and positions from -9 to 9"};
  }
  output << draw_pairs(x, 0).document();
  return std::nullopt;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw_pairs({5, -1, 2, 2}, 0));
  page.drawing("gap", draw_pairs({0, 1, 4, 6, 9}, 2));
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"distances",
                  {"거리의 합", "Distances"},
                  {"N(1~200000), 그리고 좌표 N개(-10^8~10^8)",
                   "N (1 to 200000), then N positions (-10^8 to 10^8)"},
                  {"모든 쌍의 거리의 합",
                   "The sum of the distances of all pairs"},
                  "4\n5 -1 2 2\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/dice/practice/distances.html#distances-unsorted",
                    {"정렬 빠뜨리기", "Not sorting"},
                    solve<skips_sorting>,
                    looks_unsorted},
                   {"chapters/dice/practice/distances.html#distances-overflow",
                    {"32비트로 계산하기", "Working in 32 bits"},
                    solve<sums_in_32_bits>,
                    lost_high_bits<solve<>>}},
      .draw = draw,
      .groups = {{"small", 30, first_number_at_most<most_small>},
                 {"large", 70}},
      .too_slow =
          Mistake{"chapters/dice/practice/distances.html#distances-cost",
                  {"모든 쌍의 거리 재기", "Measuring every pair"},
                  solve<by_measuring>},
      .starter = {R"(
  int n;
  cin >> n;
  vector<long long> x(n);
  for (int i = 0; i < n; ++i) cin >> x[i];
)",
                  R"(
  int n;
  static long long x[200000];
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%lld", &x[i]);
)"},
      .illustrate = illustrate,
      .level = 3};
}

}  // namespace puri::distances
