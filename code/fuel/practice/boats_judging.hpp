// The boats problem for the judge, and its page's pictures.
#pragma once

#include "boats.hpp"
#include "judging.hpp"

namespace puri::boats {
namespace detail {

using namespace fuel::practice;

inline constexpr int most_people = 200'000;
inline constexpr std::int64_t heaviest = 1'000'000'000;

struct Input {
  Numbers weights;
  std::int64_t limit;
};

inline Input read_input(Reader& input) {
  const std::int64_t n = input.integer({"N"}, 1, most_people);
  const std::int64_t limit = input.integer({"L"}, 1, heaviest);
  Numbers weights = read_numbers(input, n, {"몸무게", "a weight"}, 1, limit);
  input.finish();
  return {std::move(weights), limit};
}

inline std::string to_text(const Numbers& weights, std::int64_t limit) {
  return as_lines({{std::ssize(weights), limit}, weights});
}

template <auto answer = fewest_boats>
void solve(Reader& input, Writer& output) {
  const auto [weights, limit] = read_input(input);
  if (input.ok()) output << answer(weights, limit) << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& weights,
                       std::int64_t limit) {
    add_test(all, kind, to_text(weights, limit));
  };
  add("sample", {2, 3, 7, 8, 9}, 10);
  add("small", {1}, 1);
  add("small", {1}, heaviest);
  add("small", {6, 4}, 10);
  add("small", {6, 5}, 10);
  add("small", {1, 1, 1}, 3);
  add("small", {2, 2, 2}, 3);
  add("small", {2, 1, 2, 1}, 3);
  add("small", {5, 5, 5, 5, 5}, 10);
  add("small", {heaviest, heaviest}, heaviest);
  add("small", {heaviest - 1, 2, heaviest - 1, 1}, heaviest);
  Random random(options.seed);
  for (int n = 3; n <= 10; ++n) {
    add("random", random_numbers(random, n, 1, 9), 9);
    add("random", random_numbers(random, n, 1, 70), 100);
  }
  add("random", random_numbers(random, 100, 1, 70), 100);
  add("random", random_numbers(random, 999, 1, heaviest), heaviest);
  add("random", random_numbers(random, most_people, 1, heaviest), heaviest);
  add("extreme", Numbers(most_people, 1), heaviest);
  add("extreme", Numbers(most_people, heaviest), heaviest);
  // Only one pairing fills every boat.
  Numbers falling(most_people);
  for (int i = 0; i < most_people; ++i) falling[i] = most_people - i;
  add("extreme", falling, most_people + 1);
  // Someone in the middle is left over.
  add("small", {1, 9, 5}, 10);
  add("small", {3, 4, 8, 8, 1}, 9);
  put_first(all, first_number_at_most<10>);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const auto [weights, limit] = read_input(input);
  std::vector<std::string> inputs;
  for (const Numbers& other : simpler_lists(weights, 1)) {
    inputs.push_back(to_text(other, limit));
  }
  if (weights.size() > 40) return inputs;
  // A lower limit, with the weights in proportion, and then as they are.
  for (const std::int64_t lower : smaller_numbers(limit, 1)) {
    Numbers scaled = weights;
    for (auto& weight : scaled) weight = (weight * lower + limit - 1) / limit;
    inputs.push_back(to_text(scaled, lower));
  }
  const std::int64_t most = *std::max_element(weights.begin(), weights.end());
  for (const std::int64_t lower : smaller_numbers(limit, most)) {
    inputs.push_back(to_text(weights, lower));
  }
  // The limit and the heaviest together, so that they keep their partners.
  if (most > 1) {
    Numbers lighter = weights;
    std::replace(lighter.begin(), lighter.end(), most, most - 1);
    inputs.push_back(to_text(lighter, limit - 1));
  }
  return inputs;
}

/// The weights in each of the greedy's boats, the heavier first.
inline std::vector<Numbers> crews(Numbers weights, std::int64_t limit) {
  std::sort(weights.begin(), weights.end());
  std::vector<Numbers> boats;
  while (!weights.empty()) {
    boats.push_back({weights.back()});
    weights.pop_back();
    if (weights.empty() || weights[0] + boats.back()[0] > limit) continue;
    boats.back().push_back(weights[0]);
    weights.erase(weights.begin());
  }
  return boats;
}

/// A boat whose deck has its middle at `deck`.
inline void add_boat(Svg& svg, Point deck, const Numbers& crew,
                     Color second = Color::none) {
  svg.polygon({deck + Point{-46, 0}, deck + Point{46, 0}, deck + Point{32, 16},
               deck + Point{-32, 16}},
              {.fill = Color::blue});
  for (int i = 0; i < std::ssize(crew); ++i) {
    const Point seat = deck + at(36 * i - 18 * (std::ssize(crew) - 1), -16);
    svg.circle(seat, 15, {.fill = i == 1 ? second : Color::none});
    svg.number(seat, crew[i]);
  }
}

inline Svg draw(const std::vector<Numbers>& boats) {
  const auto rows = (std::ssize(boats) + 2) / 3;
  Svg svg(330, 60 * rows);
  for (int i = 0; i < std::ssize(boats); ++i) {
    add_boat(svg, at(55 + i % 3 * 110, 37 + i / 3 * 60), boats[i]);
  }
  return svg;
}

inline std::optional<Message> draw_input(Reader& input, Writer& output) {
  const auto [weights, limit] = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (auto why = too_large_to_draw(weights.size(), limit, 18, 999)) return why;
  output << draw(crews(weights, limit)).document();
  return std::nullopt;
}

/// The sorted sample before each boat, with an arrow under each pointer.
inline Svg draw_pointers() {
  const Numbers weights{2, 3, 7, 8, 9};
  Svg svg(330, 204);
  int light = 0;
  int heavy = 4;
  for (const Numbers& crew : crews(weights, 10)) {
    const int y = 21 + 68 * (4 - heavy);
    for (int i = 0; i < 5; ++i) {
      const double opacity = light <= i && i <= heavy ? 1 : 0.3;
      const bool aboard = i == heavy || (i == light && crew.size() == 2);
      const Point cell = at(24 + 36 * i, y);
      svg.rectangle(
          cell - Point{18, 15}, {36, 30},
          {.fill = aboard ? Color::blue : Color::none, .opacity = opacity});
      svg.number(cell, weights[i], {.bold = aboard, .opacity = opacity});
      if (i == light || i == heavy) {
        svg.arrow(cell + Point{0, 40}, cell + Point{0, 19});
      }
    }
    svg.text(at(208, y),
             std::to_string(weights[light]) + " + " +
                 std::to_string(weights[heavy]) +
                 (crew.size() == 2 ? " ≤ 10" : " > 10"),
             {.anchor = Anchor::start});
    if (crew.size() == 2) ++light;
    --heavy;
  }
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw(crews({2, 3, 7, 8, 9}, 10)));
  page.drawing("pointers", draw_pointers());
  Svg swap(330, 150);
  add_boat(swap, {100, 37}, {7, 3}, Color::orange);
  add_boat(swap, {230, 37}, {6, 2}, Color::orange);
  swap.arrow({165, 58}, {165, 90});
  add_boat(swap, {100, 127}, {7, 2}, Color::orange);
  add_boat(swap, {230, 127}, {6, 3}, Color::orange);
  page.drawing("swap", swap);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"boats",
                  {"보트", "Boats"},
                  {"N(1~200000)과 L(1~10^9), 그리고 몸무게 N개(1~L)",
                   "N (1 to 200000) and L (1 to 10^9), then N weights (1 to "
                   "L)"},
                  {"필요한 보트 수의 최솟값", "The fewest boats"},
                  "5 10\n2 3 7 8 9\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/fuel/practice/boats.html#boats-lightest",
                    {"가벼운 사람끼리 태우기", "Pairing the two lightest"},
                    solve<lightest_together>},
                   {"chapters/fuel/practice/boats.html#boats-total",
                    {"몸무게의 합을 L로 나누기",
                     "Dividing the total weight by L"},
                    solve<by_total_weight>}},
      .draw = draw_input,
      .groups = {{"small", 30, first_number_at_most<10>}, {"large", 70}},
      .too_slow = Mistake{"chapters/fuel/practice/boats.html#boats-cost",
                          {"짝을 하나씩 찾아보기", "Searching for partners"},
                          solve<by_every_pairing>},
      .starter = {R"(
  int n;
  long long limit;
  cin >> n >> limit;
  vector<long long> weights(n);
  for (int i = 0; i < n; ++i) cin >> weights[i];
)",
                  R"(
  int n;
  long long limit;
  static long long weights[200000];
  scanf("%d %lld", &n, &limit);
  for (int i = 0; i < n; ++i) scanf("%lld", &weights[i]);
)"},
      .illustrate = illustrate,
      .level = 3,
      .difficulty = 2};
}

}  // namespace puri::boats
