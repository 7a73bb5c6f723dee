// The merging problem for the judge, and its page's pictures.
#pragma once

#include "judging.hpp"
#include "merging.hpp"

namespace puri::merging {
namespace detail {

using namespace fuel::practice;

inline constexpr int most_piles = 200'000;
inline constexpr std::int64_t largest = 1'000'000'000;

inline Numbers read_input(Reader& input) {
  return read_list(input, {"N"}, most_piles, {"크기", "a size"}, 1, largest);
}

template <auto answer = least_cost>
void solve(Reader& input, Writer& output) {
  const Numbers sizes = read_input(input);
  if (input.ok()) output << answer(sizes) << '\n';
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Numbers& sizes) {
    add_test(all, kind, list_as_text(sizes));
  };
  add("sample", {3, 3, 4, 4});
  add("small", {1});
  add("small", {largest});
  add("small", {2, 1});
  add("small", {1, 9, 1});
  add("small", {1, 1, 1, 1});
  add("small", {5, 1, 6, 2, 4});
  add("small", {32, 16, 8, 4, 2, 1, 1});
  for (const int n : {2, 3, 5}) add("small", Numbers(n, largest));
  Random random(options.seed);
  for (int n = 3; n <= 12; ++n) add("random", random_numbers(random, n, 1, 9));
  // Fibonacci numbers make the tree one long branch.
  Numbers deep{1, 1};
  while (deep.size() < 44) deep.push_back(deep.back() + deep[deep.size() - 2]);
  add("deep", deep);
  for (const int n : {100, 1000}) {
    add("random", random_numbers(random, n, 1, 99));
    add("random", random_numbers(random, n, 1, largest));
  }
  add("random", random_numbers(random, most_piles, 1, largest));
  add("random", random_numbers(random, most_piles, 1, 999));
  add("extreme", Numbers(most_piles, 1));
  add("extreme", Numbers(most_piles, largest));
  return all;
}

/// A pile, and the places in its list of the two that were joined to make it.
struct Pile {
  std::int64_t size;
  int left = -1, right = -1;
  int height = 0;
};

/// The given piles, and then each one that the greedy makes.
inline std::vector<Pile> joins(const Numbers& sizes) {
  std::vector<Pile> piles;
  for (const std::int64_t size : sizes) piles.push_back({size});
  std::vector<bool> used(2 * sizes.size());
  const auto take_smallest = [&] {
    int best = -1;
    for (int i = 0; i < std::ssize(piles); ++i) {
      if (!used[i] && (best < 0 || piles[i].size < piles[best].size)) best = i;
    }
    used[best] = true;
    return best;
  };
  while (piles.size() + 1 < used.size()) {
    const int left = take_smallest();
    const int right = take_smallest();
    piles.push_back({piles[left].size + piles[right].size, left, right,
                     1 + std::max(piles[left].height, piles[right].height)});
  }
  return piles;
}

inline void add_edge(Svg& svg, Point from, Point to, double radius) {
  const Point way = to - from;
  const Point gap = way * (radius / std::sqrt(way.x * way.x + way.y * way.y));
  svg.line({from + gap, to - gap});
}

/// A tree of joins as it is drawn. The next given pile stands at `x`.
struct Tree {
  std::vector<Pile> piles;
  Svg svg;
  double x, step;
  bool shows_depths;

  Point add(int index, int depth) {
    const Pile& pile = piles[index];
    Point here = at(x, 20 + 48 * depth);
    if (pile.left < 0) {
      x += step;
      if (shows_depths) {
        svg.text(here + Point{0, 28}, "× " + std::to_string(depth));
      }
    } else {
      const Point left = add(pile.left, depth + 1);
      const Point right = add(pile.right, depth + 1);
      here.x = (left.x + right.x) / 2;
      add_edge(svg, here, left, 16);
      add_edge(svg, here, right, 16);
    }
    svg.circle(here, 16, {.fill = pile.left < 0 ? Color::none : Color::blue});
    svg.number(here, pile.size, {.bold = pile.left >= 0});
    return here;
  }
};

inline Svg draw(const Numbers& sizes, bool shows_depths = false) {
  const std::vector<Pile> piles = joins(sizes);
  const double step = 330.0 / std::ssize(sizes);
  Tree tree{piles,
            Svg(330, 48 * piles.back().height + (shows_depths ? 60 : 40)),
            step / 2, step, shows_depths};
  tree.add(static_cast<int>(piles.size()) - 1, 0);
  return tree.svg;
}

inline std::optional<Message> draw_input(Reader& input, Writer& output) {
  const Numbers sizes = read_input(input);
  if (!input.ok()) return std::nullopt;
  const std::int64_t most = *std::max_element(sizes.begin(), sizes.end());
  if (auto why = too_large_to_draw(sizes.size(), most, 8, 99)) return why;
  output << draw(sizes).document();
  return std::nullopt;
}

/// A heap of seven, just after a 1 is added and when the 1 has risen.
inline Svg draw_heap() {
  Numbers heap{2, 5, 3, 8, 6, 7, 1};
  Svg svg(330, 128);
  const auto add = [&](double left) {
    const auto place = [&](int i) {
      const int row = i == 0 ? 0 : i < 3 ? 1 : 2;
      const int before = i + 1 - (1 << row);
      return at(left + 144 * (before + 0.5) / (1 << row), 18 + 46 * row);
    };
    for (int i = 0; i < 7; ++i) {
      if (i > 0) add_edge(svg, place((i - 1) / 2), place(i), 14);
      svg.circle(place(i), 14,
                 {.fill = heap[i] == 1 ? Color::orange : Color::none});
      svg.number(place(i), heap[i], {.bold = heap[i] == 1});
    }
  };
  add(2);
  for (int i = 6; i > 0 && heap[i] < heap[(i - 1) / 2]; i = (i - 1) / 2) {
    std::swap(heap[i], heap[(i - 1) / 2]);
  }
  svg.arrow({148, 50}, {182, 50});
  add(184);
  return svg;
}

inline void illustrate(Exhibits& page) {
  page.drawing("sample", draw({3, 3, 4, 4}));
  page.drawing("depths", draw({1, 2, 4, 5, 6}, true));
  page.drawing("heap", draw_heap());
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"merging",
                  {"더미 합치기", "Merging"},
                  {"N(1~200000), 그리고 더미의 크기 N개(1~10^9)",
                   "N (1 to 200000), then N sizes (1 to 10^9)"},
                  {"비용의 합의 최솟값", "The least total cost"},
                  "4\n3 3 4 4\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller_list<read_input, 1>,
      .mistakes = {{"chapters/fuel/practice/merging.html#merging-one-pile",
                    {"한 더미에 계속 합치기", "Growing one pile"},
                    solve<one_growing_pile>},
                   {"chapters/fuel/practice/merging.html#merging-largest",
                    {"최대 힙 쓰기", "A heap with the largest on top"},
                    solve<largest_first>},
                   {"chapters/fuel/practice/merging.html#merging-overflow",
                    {"32비트로 더하기", "Adding in 32 bits"},
                    solve<cost_in_32_bits>,
                    lost_high_bits<solve<>>}},
      .draw = draw_input,
      .groups = {{"small", 30, first_number_at_most<1000>}, {"large", 70}},
      .too_slow = Mistake{"chapters/fuel/practice/merging.html#merging-cost",
                          {"합칠 때마다 모든 더미 살펴보기",
                           "Going through all the piles for every join"},
                          solve<by_sorting_again>},
      .starter = {R"(
  int n;
  cin >> n;
  vector<long long> sizes(n);
  for (int i = 0; i < n; ++i) cin >> sizes[i];
)",
                  R"(
  int n;
  static long long sizes[200000];
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%lld", &sizes[i]);
)"},
      .illustrate = illustrate,
      .level = 5,
      .difficulty = 4};
}

}  // namespace puri::merging
