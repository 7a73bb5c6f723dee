// The pairs problem for the judge, and its page's picture.
#pragma once

#include "../../common/small.hpp"
#include "pairs.hpp"

namespace puri::pairs {
namespace detail {

inline constexpr int most_numbers = 200'000;
inline constexpr int most_small = 2000;
inline constexpr int largest_k = 100'000;
inline constexpr int largest_number = 1'000'000'000;

struct Input {
  Numbers numbers;
  int k;
};

inline Input read_input(Reader& input) {
  const std::int64_t n = input.integer({"N"}, 1, most_numbers);
  const int k = static_cast<int>(input.integer({"K"}, 1, largest_k));
  Input all{read_numbers(input, n, {"수", "a number"}, 0, largest_number), k};
  input.finish();
  return all;
}

inline std::string to_text(const Numbers& numbers, std::int64_t k) {
  return as_lines({{std::ssize(numbers), k}, numbers});
}

template <auto answer = count_pairs>
void solve(Reader& input, Writer& output) {
  const auto [numbers, k] = read_input(input);
  if (input.ok()) output << answer(numbers, k) << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& numbers, int k) {
    add_test(all, kind, to_text(numbers, k));
  };
  add("sample", {1, 2, 3, 6, 8}, 4);
  add("small", {0}, 1);
  add("small", {1, 1}, 3);
  add("small", {1, 3, 5, 7}, 2);
  for (int k = 1; k <= 7; ++k) {
    add("small", {5, 0, 7, 3, 3, 12, 1, 10, 6, 0, 9, 2, 4, 14, 3}, k);
  }
  add("small", Numbers(3, largest_number), largest_k);
  add("small", {1, 99'999, 50'000, 150'000, 0, largest_number}, largest_k);
  Random random(options.seed);
  for (int k = 2; k <= 11; ++k) {
    add("random", random_numbers(random, 3 * k, 0, 99), k);
  }
  for (const int k : {100, 999, largest_k}) {
    add("random", random_numbers(random, most_small, 0, largest_number), k);
  }
  for (const int k : {largest_k - 1, largest_k}) {
    add("random", random_numbers(random, most_numbers, 0, largest_number), k);
  }
  // Each of the three kinds of term overflows 32 bits.
  add("extreme", Numbers(most_numbers, 0), 1);
  add("extreme", Numbers(most_numbers, 1), 2);
  Numbers halves(most_numbers, 1);
  std::fill_n(halves.begin(), most_numbers / 2, 2);
  add("extreme", halves, 3);
  add("small", {5}, 5);
  add("small", {3}, 6);
  add("small", {0, 0}, largest_k);
  put_first(all, first_number_at_most<most_small>);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const auto [numbers, k] = read_input(input);
  std::vector<std::string> inputs;
  for (const Numbers& list : simpler_lists(numbers, 0)) {
    inputs.push_back(to_text(list, k));
  }
  if (numbers.size() > 40) return inputs;
  Numbers remainders = numbers;
  for (std::int64_t& number : remainders) number %= k;
  if (remainders != numbers) inputs.push_back(to_text(remainders, k));
  for (const std::int64_t other : smaller_numbers(k, 1)) {
    inputs.push_back(to_text(numbers, other));
  }
  return inputs;
}

/// What people count for the pairs among `c` numbers. The first is right.
inline Numbers guesses(std::int64_t c) {
  return {c * (c - 1) / 2, 0, c * c, c * c / 2, c * (c - 1), c * (c + 1) / 2};
}

/// Whether the output comes of miscounting the pairs of remainder K / 2 alone,
/// or, if `zero`, those of remainder 0 and perhaps those too.
template <bool zero>
bool miscounts(std::string_view text, std::string_view output) {
  Reader input(text);
  const auto [numbers, k] = read_input(input);
  const Numbers count = by_remainder(numbers, k);
  const Numbers zeros = guesses(count[0]);
  const Numbers halves = guesses(k % 2 == 0 ? count[k / 2] : 0);
  const std::int64_t rest = count_pairs(numbers, k) - zeros[0] - halves[0];
  const Numbers found = numbers_in(output);
  for (const std::int64_t first : zeros) {
    if ((first != zeros[0]) != zero) continue;
    for (const std::int64_t second : halves) {
      if (found == Numbers{rest + first + second}) return true;
    }
  }
  return false;
}

/// A column for each remainder, and an arc from each to its partner.
inline Svg draw_kinds(const Numbers& numbers, int k) {
  const std::int64_t tallest = std::ranges::max(by_remainder(numbers, k));
  const double floor = 10 + 24.0 * tallest;
  const double width = 320.0 / std::max(k, 5);
  const auto x = [&](int r) { return 165 + width * (r - (k - 1) / 2.0); };
  Svg svg(330, floor + 38 + 7 * k);
  Numbers height(k);
  for (const std::int64_t number : numbers) {
    const int r = static_cast<int>(number % k);
    svg.number({x(r), floor + 10 - 24.0 * ++height[r]}, number);
  }
  for (int r = 0; r < k; ++r) {
    const int partner = (k - r) % k;
    const Color color = partner == r ? Color::orange : Color::blue;
    svg.rectangle({x(r) - width / 2 + 3, 4}, {width - 6, floor - 4},
                  {.fill = color, .tone = 0.15}, 5);
    svg.number({x(r), floor + 14}, r, {.bold = true});
    const Style style{.stroke = color, .width = 2};
    const double y = floor + 26;
    if (partner == r) svg.circle({x(r), y + 8}, 8, style);
    if (partner <= r) continue;
    const double low = y + 16 + 7 * (partner - r);
    svg.line({{x(r), y}, {x(r), low}, {x(partner), low}, {x(partner), y}},
             style);
  }
  return svg;
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const auto [numbers, k] = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (numbers.size() > 20 || k > 10 || std::ranges::max(numbers) > 99) {
    return Message{
        "N이 20 이하, K가 10 이하, 수가 99 이하일 때만 그릴 수 있습니다",
        "a figure needs N up to 20, K up to 10 and numbers up to 99"};
  }
  output << draw_kinds(numbers, k).document();
  return std::nullopt;
}

inline void illustrate(Exhibits& page) {
  page.drawing("kinds",
               draw_kinds({1, 2, 3, 5, 6, 7, 9, 10, 11, 12, 13, 15}, 6));
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program =
          {"pairs",
           {"합이 배수인 쌍", "Pairs"},
           {"N(1~200000)과 K(1~100000), 그리고 수 N개(0~10^9)",
            "N (1 to 200000) and K (1 to 100000), then N numbers (0 to 10^9)"},
           {"합이 K의 배수인 쌍의 개수",
            "How many pairs add up to a multiple of K"},
           "5 4\n1 2 3 6 8\n",
           solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/dice/practice/pairs.html#pairs-zero",
                    {"나머지 0을 잘못 세기", "Miscounting remainder 0"},
                    solve<always_multiplies>,
                    miscounts<true>},
                   {"chapters/dice/practice/pairs.html#pairs-half",
                    {"나머지 K/2를 잘못 세기", "Miscounting remainder K/2"},
                    solve<forgets_half>,
                    miscounts<false>},
                   // Halving a wrapped product spoils its highest bit.
                   {"chapters/dice/practice/pairs.html#pairs-overflow",
                    {"32비트로 곱하기", "Multiplying in 32 bits"},
                    solve<multiplies_in_32_bits>,
                    lost_high_bits<solve<>, 31>}},
      .draw = draw,
      .groups = {{"small", 30, first_number_at_most<most_small>},
                 {"large", 70}},
      .too_slow = Mistake{"chapters/dice/practice/pairs.html#pairs-cost",
                          {"모든 쌍 확인하기", "Trying every pair"},
                          solve<by_trying>},
      .starter = {R"(
  int n, k;
  cin >> n >> k;
  vector<long long> a(n);
  for (int i = 0; i < n; ++i) cin >> a[i];
)",
                  R"(
  int n, k;
  static long long a[200000];
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; ++i) scanf("%lld", &a[i]);
)"},
      .illustrate = illustrate,
      .level = 2,
      .difficulty = 2};
}

}  // namespace puri::pairs
