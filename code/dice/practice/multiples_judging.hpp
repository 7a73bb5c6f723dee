// The multiples problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "multiples.hpp"

namespace puri::multiples {
namespace detail {

inline constexpr std::int64_t largest_n = 1'000'000'000'000'000'000;
inline constexpr int largest_small = 100'000;
inline constexpr int largest_divisor = 1'000'000;

/// N, A, B and C.
inline Numbers read_input(Reader& input) {
  Numbers v{input.integer({"N"}, 1, largest_n)};
  for (const Name& name : {Name{"A"}, Name{"B"}, Name{"C"}}) {
    v.push_back(input.integer(name, 1, largest_divisor));
  }
  input.finish();
  return v;
}

template <auto answer = count_multiples>
void solve(Reader& input, Writer& output) {
  const Numbers v = read_input(input);
  if (input.ok()) output << answer(v[0], v[1], v[2], v[3]) << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& line) {
    add_test(all, kind, as_lines({line}));
  };
  Random random(options.seed);
  const auto add_random = [&](std::int64_t low, std::int64_t high, int top) {
    Numbers line = random_numbers(random, 4, 1, top);
    line[0] = random.between(low, high);
    add("random", line);
  };
  add("sample", {30, 4, 6, 10});
  add("small", {1, 1, 1, 1});
  add("small", {1, 2, 3, largest_divisor});
  for (const int n : {29, 30}) add("small", {n, 2, 3, 5});
  for (const int n : {120, 59, 60}) add("small", {n, 10, 4, 6});
  add("small", {100, 7, 7, 7});
  add("small", {100, 8, 4, 2});
  add("small", {100, 6, 10, 15});
  // Each two of the divisors take a turn at being the only ones with a factor.
  add("small", {1000, 4, 6, 5});
  add("small", {1000, 4, 5, 6});
  add("small", {largest_small, 5, 4, 6});
  for (int i = 0; i < 8; ++i) add_random(1, 1000, 20);
  for (const int top : {20, 1000, largest_divisor}) {
    for (int i = 0; i < 2; ++i) add_random(largest_n / 10, largest_n, top);
  }
  add("extreme", {largest_n, 1, 1, 1});
  add("extreme", {largest_n - 1, 2, 3, 5});
  add("extreme",
      {largest_n, largest_divisor, largest_divisor, largest_divisor});
  add("extreme", {largest_n, 999'999, largest_divisor, 999'997});
  add("extreme", {999'996'000'002'999'999, 999'999, largest_divisor, 999'997});
  // Each place takes a turn at holding 1, and the one divisor that is not tied.
  for (int i = 1; i <= 3; ++i) {
    Numbers line{100, 6, 6, 6};
    for (const int other : {1, 4}) {
      line[i] = other;
      add("tied", line);
    }
  }
  add("extreme", {999'996'000'003'000'000, 999'999, largest_divisor, 999'997});
  put_first(all, first_number_at_most<largest_small>);
  return all;
}

/// The numbers from 1 to N, ten to a row, with those that count marked.
inline Svg draw_numbers(const Numbers& v) {
  const std::int64_t rows = (v[0] + 9) / 10;
  Svg svg(330, 10 + 32.0 * rows);
  for (int x = 1; x <= v[0]; ++x) {
    const Point centre = at(21 + (x - 1) % 10 * 32, 21 + (x - 1) / 10 * 32);
    const bool counts = x % v[1] == 0 || x % v[2] == 0 || x % v[3] == 0;
    if (counts) svg.circle(centre, 14, {.fill = Color::blue});
    svg.number(centre, x, {.bold = counts});
  }
  return svg;
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const Numbers v = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (v[0] > 100) {
    return Message{"N이 100 이하일 때만 그릴 수 있습니다",
                   "a figure needs N up to 100"};
  }
  output << draw_numbers(v).document();
  return std::nullopt;
}

/// The multiples of 4, 6 and 10 up to 60, in three overlapping circles.
inline Svg draw_circles() {
  Svg svg(330, 300);
  svg.circle({118, 112}, 98, {.fill = Color::blue, .tone = 0.15});
  svg.circle({212, 112}, 98, {.fill = Color::orange, .tone = 0.15});
  svg.circle({165, 194}, 98, {.fill = Color::green, .tone = 0.15});
  svg.text({28, 24}, "A = 4", {.bold = true});
  svg.text({302, 24}, "B = 6", {.bold = true});
  svg.text({272, 276}, "C = 10", {.bold = true});
  // A number's part has one bit for each circle that holds it.
  const std::vector<Point> first_row{{},         {66, 60},   {258, 80},
                                     {165, 58},  {165, 244}, {104, 180},
                                     {226, 180}, {165, 140}};
  std::vector<std::vector<int>> parts(8);
  for (int x = 1; x <= 60; ++x) {
    parts[(x % 4 == 0) + 2 * (x % 6 == 0) + 4 * (x % 10 == 0)].push_back(x);
  }
  for (int part = 1; part < 8; ++part) {
    const int size = static_cast<int>(parts[part].size());
    for (int i = 0; i < size; ++i) {
      const int x = size == 1 ? 0 : i % 2 * 26 - 13;
      svg.number(first_row[part] + at(x, i / 2 * 20), parts[part][i]);
    }
  }
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw_numbers({30, 4, 6, 10}));
  page.drawing("circles", draw_circles());
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program =
          {"multiples",
           {"배수 세기", "Multiples"},
           {"N(1~10^18), 그리고 A B C(1~10^6)",
            "N (1 to 10^18), then A B C (1 to 10^6)"},
           {"1부터 N까지의 수 중 A, B, C 중 하나 이상의 배수인 것의 개수",
            "How many numbers from 1 to N are multiples of A, B or C"},
           "30 4 6 10\n",
           solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller_line<1, 1, 1, 1>,
      .mistakes = {{"chapters/dice/practice/multiples.html#multiples-product",
                    {"최소공배수 대신 곱 쓰기",
                     "A product for the least common multiple"},
                    solve<uses_products>},
                   {"chapters/dice/practice/multiples.html#multiples-triple",
                    {"세 수의 공배수 빠뜨리기", "Leaving out the triple"},
                    solve<forgets_triple>},
                   {"chapters/dice/practice/multiples.html#multiples-one-gcd",
                    {"세 수의 곱을 최대공약수로 나누기",
                     "One gcd for three numbers"},
                    solve<divides_by_one_gcd>}},
      .draw = draw,
      .groups = {{"small", 30, first_number_at_most<largest_small>},
                 {"large", 70}},
      .too_slow =
          Mistake{"chapters/dice/practice/multiples.html#multiples-cost",
                  {"수를 하나씩 나누어 보기", "Testing every number"},
                  solve<by_testing>},
      .starter = {R"(
  long long n, a, b, c;
  cin >> n >> a >> b >> c;
)",
                  R"(
  long long n, a, b, c;
  scanf("%lld %lld %lld %lld", &n, &a, &b, &c);
)"},
      .illustrate = illustrate,
      .level = 4};
}

}  // namespace puri::multiples
