// What the greedy rungs share for the judge: lists of pairs, and pictures.
#pragma once

#include <array>

#include "../../common/small.hpp"

namespace puri::fuel::practice {

using Pair = std::array<std::int64_t, 2>;
using Pairs = std::vector<Pair>;

/// The number of pairs, then each on a line of its own.
inline std::string pairs_as_text(const Pairs& pairs) {
  return written([&](Writer& output) {
    output << pairs.size() << '\n';
    for (const Pair& pair : pairs) output.line(pair);
  });
}

/// Shrinking steps for a list of pairs, like those of `simpler_lists`.
inline std::vector<Pairs> simpler_pairs(const Pairs& pairs,
                                        std::int64_t lowest) {
  std::vector<Pairs> lists = shorter_lists(pairs);
  std::erase(lists, Pairs{});
  if (pairs.size() > 20) return lists;
  Numbers flat;
  for (const Pair& pair : pairs) {
    flat.insert(flat.end(), pair.begin(), pair.end());
  }
  for (const Numbers& other : simpler_lists(flat, lowest)) {
    if (other.size() < flat.size()) continue;
    lists.emplace_back();
    for (std::size_t i = 0; i < other.size(); i += 2) {
      lists.back().push_back({other[i], other[i + 1]});
    }
  }
  return lists;
}

/// The first number that comes a second time, or 0. All are from 1 to `n`.
inline std::int64_t first_repeat(const Numbers& numbers, std::size_t n) {
  std::vector<bool> seen(n + 1);
  for (const std::int64_t number : numbers) {
    if (seen[number]) return number;
    seen[number] = true;
  }
  return 0;
}

/// Why an input is not drawn, if it has too many items or too large a number.
inline std::optional<Message> too_large_to_draw(std::size_t n,
                                                std::int64_t largest,
                                                std::size_t most_items,
                                                std::int64_t most) {
  if (n <= most_items && largest <= most) return std::nullopt;
  return message("N이 {0} 이하이고 값이 모두 {1} 이하여야 그릴 수 있습니다",
                 "a figure needs N of at most {0}, and no value above {1}",
                 most_items, most);
}

/// A job that waits for those above it, and then takes `length` itself.
struct Bar {
  std::int64_t length;
  double height;
  std::string left, right;
  bool bold = false;
};

/// Draws bars from `top` down, between their labels, on a picture 330 wide.
inline void add_bars(Svg& svg, double top, const std::vector<Bar>& bars) {
  double whole = 0;
  for (const Bar& bar : bars) whole += bar.length;
  double x = 36;
  for (const Bar& bar : bars) {
    const double width = 196 * bar.length / whole;
    if (x > 36) {
      svg.rectangle({36, top}, {x - 36, bar.height},
                    {.fill = Color::orange, .tone = 0.15, .dashed = true});
    }
    svg.rectangle({x, top}, {width, bar.height},
                  {.fill = Color::blue, .width = bar.bold ? 2.2 : 1});
    const double middle = top + bar.height / 2;
    svg.text({28, middle}, bar.left, {.anchor = Anchor::end, .bold = bar.bold});
    svg.text({242, middle}, bar.right,
             {.anchor = Anchor::start, .bold = bar.bold});
    x += width;
    top += bar.height;
  }
}

}  // namespace puri::fuel::practice

#ifdef PURI_TESTS
namespace puri::fuel::practice {

TEST_CASE("a simpler list of pairs is shorter or has smaller numbers") {
  using Lists = std::vector<Pairs>;
  CHECK(simpler_pairs({{1, 1}, {1, 1}}, 1) == Lists{{{1, 1}}, {{1, 1}}});
  CHECK(simpler_pairs({{2, 2}}, 1) == Lists{{{1, 1}}, {{1, 2}}, {{2, 1}}});
}

}  // namespace puri::fuel::practice
#endif
