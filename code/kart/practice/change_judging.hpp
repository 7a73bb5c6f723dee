// The change problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "change.hpp"
#include "figure.hpp"

namespace puri::change {
namespace detail {

inline constexpr int most_kinds = 100;
inline constexpr int highest = 2000;

using Coins = std::vector<int>;

struct Input {
  Coins coins;
  int total;
};

inline Input read_input(Reader& input) {
  const std::int64_t kinds = input.integer({"K"}, 1, most_kinds);
  Input purse{{}, static_cast<int>(input.integer({"T"}, 0, highest))};
  for (int i = 0; i < kinds; ++i) {
    const auto coin = static_cast<int>(
        input.integer({"동전의 금액", "a coin's value"}, 1, highest));
    if (std::ranges::count(purse.coins, coin) > 0) {
      input.reject(std::to_string(coin), {"앞에 나오지 않은 금액",
                                          "a value that has not come before"});
    }
    purse.coins.push_back(coin);
  }
  input.finish();
  return purse;
}

inline std::string to_text(const Coins& coins, std::int64_t total) {
  return as_lines(
      {{std::ssize(coins), total}, Numbers(coins.begin(), coins.end())});
}

template <auto row = count_ways>
void solve(Reader& input, Writer& output) {
  const auto [coins, total] = read_input(input);
  if (input.ok()) output << row(coins, total).back() << '\n';
}

inline void solve_slowly(Reader& input, Writer& output) {
  const auto [coins, total] = read_input(input);
  const int kinds = static_cast<int>(coins.size());
  if (input.ok()) output << by_recursion(coins, kinds, total) % prime << '\n';
}

inline constexpr auto is_small = first_numbers_at_most<any_size, 20>;

/// `kinds` different values up to `most`, in any order.
inline Coins random_coins(Random& random, int kinds, int most) {
  Coins coins;
  while (std::ssize(coins) < kinds) {
    const int coin = random.between(1, most);
    if (std::ranges::count(coins, coin) == 0) coins.push_back(coin);
  }
  return coins;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Coins& coins, int total) {
    add_test(all, kind, to_text(coins, total));
  };
  const auto multiples_of = [](int step) {
    Coins coins;
    for (int i = 1; i <= most_kinds; ++i) coins.push_back(i * step);
    return coins;
  };
  add("sample", {1, 3, 4}, 8);
  add("small", {1}, 0);
  add("small", {1}, 1);
  add("small", {2}, 1);
  add("small", {3}, 9);
  add("small", {1, 2}, 3);
  add("small", {5, 3}, 7);
  add("small", {highest, 4, 2}, 20);
  add("small", multiples_of(1), 0);
  add("small", multiples_of(1), 20);
  Random random(options.seed);
  for (int total = 4; total <= 20; total += 2) {
    add("random", random_coins(random, 1 + total / 4, 12), total);
  }
  add("extreme", multiples_of(1), highest);
  add("random", random_coins(random, 10, 30), 500);
  for (const int most : {150, 500, highest}) {
    add("random", random_coins(random, most_kinds, most), highest);
  }
  add("extreme", {1}, highest);
  add("extreme", {highest}, highest);
  // Every count on the way is 0, so a memo cannot use 0 for "not known yet".
  add("extreme", multiples_of(2), highest - 1);
  // The count is a multiple of the prime, and the last sum is the prime itself.
  add("multiple",
      {2,  4,  5,  6,  7,  8,  10, 12, 13, 15, 17, 20, 25, 26, 28, 30, 31,
       32, 34, 35, 41, 43, 45, 46, 47, 48, 50, 55, 57, 58, 59, 60, 37},
      1306);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const auto [coins, total] = read_input(input);
  std::vector<std::string> inputs;
  for (const std::int64_t less : smaller_numbers(total, 0)) {
    inputs.push_back(to_text(coins, less));
  }
  for (const Numbers& list : simpler_lists({coins.begin(), coins.end()}, 1)) {
    Numbers sorted = list;
    std::ranges::sort(sorted);
    if (std::ranges::adjacent_find(sorted) != sorted.end()) continue;
    inputs.push_back(as_lines({{std::ssize(list), total}, list}));
  }
  return inputs;
}

/// A row for each coin. The last entry and its sources stand out.
inline Svg draw_table(const Coins& coins, int total) {
  using Picture = kart::detail::TablePicture;
  std::vector<std::string> headings{"–"};
  for (const int coin : coins) headings.push_back('+' + std::to_string(coin));
  Picture picture(headings, Picture::up_to(total), 44, 4);
  const int kinds = static_cast<int>(coins.size());
  for (int k = 0; k <= kinds; ++k) {
    const auto ways = count_ways({coins.begin(), coins.begin() + k}, total);
    for (int t = 0; t <= total; ++t) {
      const bool source = (k == kinds - 1 && t == total) ||
                          (k == kinds && t == total - coins.back());
      picture.entry(k, t, ways[t],
                    k == kinds && t == total ? Picture::result
                    : source                 ? Picture::source
                                             : Style{});
    }
  }
  return picture.svg();
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const auto [coins, total] = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (coins.size() > 10 || total > 10) {
    return Message{"K와 T가 10 이하일 때만 그릴 수 있습니다",
                   "a figure needs K and T of at most 10"};
  }
  output << draw_table(coins, total).document();
  return std::nullopt;
}

/// The ways to pay 8 with coins of 1, 3 and 4, as strips of equal length.
inline Svg draw_sample() {
  Svg svg(330, 194);
  int y = 2;
  for (int fours = 0; 4 * fours <= 8; ++fours) {
    for (int threes = 0; 4 * fours + 3 * threes <= 8; ++threes, y += 33) {
      Coins coins(fours, 4);
      coins.insert(coins.end(), threes, 3);
      coins.insert(coins.end(), 8 - 4 * fours - 3 * threes, 1);
      int x = 5;
      for (const int coin : coins) {
        const Color color = coin == 4   ? Color::blue
                            : coin == 3 ? Color::orange
                                        : Color::none;
        svg.rectangle(at(x + 1, y), at(40 * coin - 2, 25), {.fill = color}, 12);
        svg.number(at(x + 20 * coin, y + 12.5), coin);
        x += 40 * coin;
      }
    }
  }
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw_sample());
  page.drawing("table", draw_table({1, 3, 4}, 8));
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"change",
                  {"거스름돈", "Change"},
                  {"K(1~100) T(0~2000), 그리고 서로 다른 금액 K개(1~2000)",
                   "K (1 to 100) T (0 to 2000), then K different values "
                   "(1 to 2000)"},
                  {"방법의 수를 1000000007로 나눈 나머지",
                   "The number of ways, modulo 1000000007"},
                  "3 8\n1 3 4\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/kart/practice/change.html#change-orders",
                    {"순서만 다른 방법을 따로 세기", "Counting orders"},
                    solve<counts_orders>}},
      .draw = draw,
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .too_slow = Mistake{"chapters/kart/practice/change.html#change-cost",
                          {"방법을 하나씩 세기", "Counting ways one by one"},
                          solve_slowly},
      .starter = {R"(
  int k, t;
  cin >> k >> t;
  vector<int> coin(k);
  for (int i = 0; i < k; ++i) cin >> coin[i];
)",
                  R"(
  int k, t, coin[100];
  scanf("%d %d", &k, &t);
  for (int i = 0; i < k; ++i) scanf("%d", &coin[i]);
)"},
      .illustrate = illustrate,
      .level = 3};
}

}  // namespace puri::change
