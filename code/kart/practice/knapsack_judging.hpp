// The knapsack problem for the judge, and its page's pictures.
#pragma once

#include "../../common/small.hpp"
#include "figure.hpp"
#include "knapsack.hpp"

namespace puri::knapsack {
namespace detail {

inline constexpr int most_items = 100;
inline constexpr int heaviest = 10'000;
inline constexpr std::int64_t dearest = 1'000'000'000;

/// Both lists start with an unused 0.
struct Input {
  List weight;
  List value;
  int limit;

  [[nodiscard]] int items() const {
    return static_cast<int>(weight.size()) - 1;
  }
};

struct Answer {
  std::int64_t total;
  List taken;
};

inline Input read_input(Reader& input) {
  const std::int64_t n = input.integer({"N"}, 1, most_items);
  Input bag{{0}, {0}, static_cast<int>(input.integer({"W"}, 1, heaviest))};
  for (int i = 1; i <= n; ++i) {
    bag.weight.push_back(input.integer({"무게", "a weight"}, 1, heaviest));
    bag.value.push_back(input.integer({"가치", "a value"}, 1, dearest));
  }
  input.finish();
  return bag;
}

inline std::string to_text(const Input& bag) {
  std::vector<Numbers> lines{{bag.items(), bag.limit}};
  for (int i = 1; i <= bag.items(); ++i) {
    lines.push_back({bag.weight[i], bag.value[i]});
  }
  return as_lines(lines);
}

inline std::int64_t sum_over(const List& taken, const List& amount) {
  std::int64_t sum = 0;
  for (const auto i : taken) sum += amount[i];
  return sum;
}

template <auto fill = fill_table>
Answer by_table(const Input& bag) {
  const Table best = fill(bag.weight, bag.value, bag.limit);
  return {best.back().back(), trace_back(best, bag.weight, bag.limit)};
}

inline Answer by_ratio(const Input& bag) {
  const List taken = best_ratio_first(bag.weight, bag.value, bag.limit);
  return {sum_over(taken, bag.value), taken};
}

inline Answer by_every_set(const Input& bag) {
  List taken;
  std::int64_t w = bag.limit;
  for (int i = bag.items(); i >= 1; --i) {
    if (by_recursion(bag.weight, bag.value, i, w) >
        by_recursion(bag.weight, bag.value, i - 1, w)) {
      taken.push_back(i);
      w -= bag.weight[i];
    }
  }
  return {sum_over(taken, bag.value), taken};
}

template <auto answer = by_table<>>
void solve(Reader& input, Writer& output) {
  const Input bag = read_input(input);
  if (!input.ok()) return;
  const auto [total, taken] = answer(bag);
  output << total << '\n' << taken.size() << '\n';
  if (!taken.empty()) output.line(taken);
}

inline std::int64_t most_value(const Input& bag) {
  return in_one_row(bag.weight, bag.value, bag.limit).back();
}

inline Verdict check(Reader& input, Reader& output) {
  const Input bag = read_input(input);
  if (!input.ok()) return bad_input(input);
  const std::int64_t total = output.integer({"가치의 합", "the total value"});
  const std::int64_t count =
      output.integer({"물건의 개수", "the number of items"}, 0, bag.items());
  List taken;
  while (std::ssize(taken) < count) {
    const std::int64_t item =
        output.integer({"물건의 번호", "an item's number"}, 1, bag.items());
    if (!output.ok()) return malformed(output);
    if (std::ranges::count(taken, item) > 0) {
      return {Status::wrong, message("{0}번 물건을 두 번 넣었습니다",
                                     "item {0} is taken twice", item)};
    }
    taken.push_back(item);
  }
  output.finish();
  if (!output.ok()) return malformed(output);
  if (const auto load = sum_over(taken, bag.weight); load > bag.limit) {
    return {
        Status::wrong,
        message("고른 물건의 무게의 합은 {0}, 한도는 {1}입니다",
                "the items weigh {0}, but the limit is {1}", load, bag.limit)};
  }
  if (const auto worth = sum_over(taken, bag.value); worth != total) {
    return {Status::wrong,
            message("첫 줄의 값은 {0}, 고른 물건의 가치의 합은 {1}입니다",
                    "the first line says {0}, but the items are worth {1}",
                    total, worth)};
  }
  if (const auto most = most_value(bag); total != most) {
    return {Status::wrong,
            message("고른 물건의 가치의 합은 {0}, 최댓값은 {1}입니다",
                    "the items are worth {0}, but the best are worth {1}",
                    total, most)};
  }
  return {Status::right,
          {"무게가 한도 이하이고 가치의 합이 최대입니다",
           "the items fit, and none that fit are worth more"}};
}

/// Whether an output starts with the wrong total of `attempt`. Its items may
/// differ, since programs break ties in their own ways.
template <auto attempt>
bool has_total_of(std::string_view text, std::string_view output) {
  Reader input(text);
  const Input bag = read_input(input);
  Reader answer(output);
  const std::int64_t total = answer.integer({});
  return answer.ok() && total == attempt(bag).total && total != most_value(bag);
}

inline Input sample() { return {{0, 5, 3, 4}, {0, 11, 6, 7}, 7}; }

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, int limit, List weight,
                       List value) {
    weight.insert(weight.begin(), 0);
    value.insert(value.begin(), 0);
    add_test(all, kind, to_text({weight, value, limit}));
  };
  Random random(options.seed);
  const auto add_random = [&](int n, int limit, int weight,
                              std::int64_t value) {
    const List weights = random_numbers(random, n, 1, weight);
    add("random", limit, weights, random_numbers(random, n, 1, value));
  };
  add_test(all, "sample", to_text(sample()));
  add("small", 1, {1}, {1});
  add("small", 1, {2}, {1});
  add("small", 2, {1}, {1});
  add("small", 4, {1, 4}, {2, 7});
  add("small", 4, {4, 2, 2}, {5, 3, 3});
  add("small", 5, {2, 2, 2, 2}, {3, 3, 3, 3});
  add("small", 9, {1, 2, 3}, {3, 2, 1});
  add("small", 3, {heaviest, 3}, {9, 1});
  add("small", 3, List(3, 1), List(3, dearest));
  for (int n = 2; n <= 15; ++n) add_random(n, 2 * n, 9, 20);
  add_random(15, heaviest, 3000, dearest);
  add("extreme", heaviest, List(most_items, 100), List(most_items, dearest));
  add("extreme", 50, List(most_items, 1), List(most_items, 1));
  add("extreme", 1, List(most_items, heaviest), List(most_items, dearest));
  add("extreme", heaviest, List(most_items, heaviest), List(most_items, 1));
  add_random(most_items, 300, 20, 20);
  add_random(most_items, heaviest, 400, dearest);
  add_random(most_items, heaviest, heaviest, dearest);
  // All are equally good for their weight, and none fill the odd limit, so a
  // search cannot cut itself short by a bound.
  List even = random_numbers(random, most_items, 50, 150);
  for (std::int64_t& weight : even) weight *= 2;
  add("even", heaviest - 1, even, even);
  // Values that a float cannot tell apart, and a limit that cannot be filled.
  add("small", 5, {2, 2, 2}, {dearest - 1, dearest - 2, dearest});
  put_first(all, first_number_at_most<15>);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  const Input bag = read_input(input);
  std::vector<std::string> inputs;
  List numbers;
  for (int i = 1; i <= bag.items(); ++i) numbers.push_back(i);
  for (const List& kept : shorter_lists(numbers)) {
    Input fewer{{0}, {0}, bag.limit};
    for (const auto i : kept) {
      fewer.weight.push_back(bag.weight[i]);
      fewer.value.push_back(bag.value[i]);
    }
    if (!kept.empty()) inputs.push_back(to_text(fewer));
  }
  for (const std::int64_t limit : smaller_numbers(bag.limit, 1)) {
    inputs.push_back(to_text({bag.weight, bag.value, static_cast<int>(limit)}));
  }
  if (bag.items() > 15) return inputs;
  for (int i = 1; i <= bag.items(); ++i) {
    for (const std::int64_t weight : smaller_numbers(bag.weight[i], 1)) {
      Input lighter = bag;
      lighter.weight[i] = weight;
      inputs.push_back(to_text(lighter));
      // The limit falls with it, so that what fitted exactly still does.
      lighter.limit -= static_cast<int>(bag.weight[i] - weight);
      if (lighter.limit >= 1) inputs.push_back(to_text(lighter));
    }
    for (const std::int64_t value : smaller_numbers(bag.value[i], 1)) {
      Input cheaper = bag;
      cheaper.value[i] = value;
      inputs.push_back(to_text(cheaper));
    }
  }
  return inputs;
}

using Picture = kart::detail::TablePicture;

/// The table, with the traceback's arrows.
inline Svg draw_table(const Input& bag) {
  const Table best = fill_table(bag.weight, bag.value, bag.limit);
  const List taken = trace_back(best, bag.weight, bag.limit);
  Picture picture(Picture::up_to(bag.items()), Picture::up_to(bag.limit), 24,
                  24);
  int room = bag.limit;
  for (int i = bag.items(); i >= 0; --i) {
    for (int w = 0; w <= bag.limit; ++w) {
      picture.entry(i, w, best[i][w], w == room ? Picture::result : Style{});
    }
    const int before = room;
    if (std::ranges::count(taken, i) > 0) room -= bag.weight[i];
    if (i > 0) picture.arrow_up(i, before, room);
  }
  return picture.svg();
}

inline std::optional<Message> draw(Reader& input, Writer& output) {
  const Input bag = read_input(input);
  if (!input.ok()) return std::nullopt;
  if (bag.items() > 10 || bag.limit > 10 || most_value(bag) > 999) {
    return Message{"N과 W가 10 이하이고 답이 999 이하일 때만 그릴 수 있습니다",
                   "a figure needs N and W of at most 10, and an answer of at "
                   "most 999"};
  }
  output << draw_table(bag).document();
  return std::nullopt;
}

/// One array, just as entry 4 is written, in each direction. The only item
/// weighs 2 and is worth 5.
inline Svg draw_directions() {
  Picture picture({"←", "→"}, Picture::up_to(6), 24, 10);
  const Table rows{in_one_row({0, 2}, {0, 5}, 6),
                   reads_own_row({0, 2}, {0, 5}, 6).back()};
  for (int r = 0; r < 2; ++r) {
    for (int w = 0; w <= 6; ++w) {
      const bool written = r == 0 ? w >= 4 : w <= 4;
      picture.entry(r, w, written ? rows[r][w] : 0,
                    {.fill = written ? Color::blue : Color::none,
                     .width = w == 4 ? 2.2 : 1});
    }
    picture.ring(r, 2);
  }
  return picture.svg();
}

inline void illustrate(Exhibits& page) {
  page.drawing("table", draw_table(sample()));
  page.drawing("directions", draw_directions());
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"knapsack",
                  {"배낭", "Knapsack"},
                  {"N(1~100) W(1~10000), 그리고 N줄에 무게(1~10000)와 "
                   "가치(1~10^9)",
                   "N (1 to 100) W (1 to 10000), then N lines with a weight\n"
                   "(1 to 10000) and a value (1 to 10^9)"},
                  {"가치의 합의 최댓값, 고른 물건의 개수, 그 번호들",
                   "The most value, how many items give it, and their numbers"},
                  "3 7\n5 11\n3 6\n4 7\n",
                  solve<>},
      .check = check,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/kart/practice/knapsack.html#knapsack-ratio",
                    {"무게당 가치가 큰 것부터 넣기",
                     "Best value for weight first"},
                    solve<by_ratio>,
                    has_total_of<by_ratio>},
                   {"chapters/kart/practice/knapsack.html#knapsack-twice",
                    {"같은 물건을 여러 번 넣기", "Using an item twice"},
                    solve<by_table<reads_own_row>>,
                    has_total_of<by_table<reads_own_row>>},
                   {"chapters/kart/practice/knapsack.html#knapsack-overflow",
                    {"32비트로 더하기", "Adding in 32 bits"},
                    solve<by_table<sums_in_32_bits>>,
                    has_total_of<by_table<sums_in_32_bits>>}},
      .draw = draw,
      .groups = {{"small", 30, first_number_at_most<15>}, {"large", 70}},
      .too_slow = Mistake{"chapters/kart/practice/knapsack.html#knapsack-cost",
                          {"모든 조합을 시도하기", "Trying every set of items"},
                          solve<by_every_set>},
      .starter = {R"(
  int n, limit;
  cin >> n >> limit;
  vector<int> weight(n + 1);
  vector<long long> value(n + 1);
  for (int i = 1; i <= n; ++i) cin >> weight[i] >> value[i];
)",
                  R"(
  int n, limit, weight[101];
  long long value[101];
  scanf("%d %d", &n, &limit);
  for (int i = 1; i <= n; ++i) scanf("%d %lld", &weight[i], &value[i]);
)"},
      .illustrate = illustrate,
      .level = 4};
}

}  // namespace puri::knapsack
