// The repairs problem for the judge, and its page's pictures.
#pragma once

#include "judging.hpp"
#include "repairs.hpp"

namespace puri::repairs {
namespace detail {

using namespace fuel::practice;
using Machines = std::vector<Machine>;
using Comparison = bool (*)(const Machine&, const Machine&);

inline constexpr int most_machines = 100'000;
inline constexpr std::int64_t largest = 10'000;

inline Pairs read_input(Reader& input) {
  Pairs pairs(input.integer({"N"}, 1, most_machines));
  for (auto& [hours, loss] : pairs) {
    hours = input.integer({"수리 시간", "the hours"}, 1, largest);
    loss = input.integer({"시간당 손해", "a loss"}, 1, largest);
  }
  input.finish();
  return pairs;
}

inline Machines numbered(const Pairs& pairs) {
  Machines all;
  for (const auto& [hours, loss] : pairs) {
    all.push_back({hours, loss, std::ssize(all) + 1});
  }
  return all;
}

inline Numbers numbers_of(const Machines& order) {
  Numbers numbers;
  for (const Machine& machine : order) numbers.push_back(machine.number);
  return numbers;
}

template <auto answer = best_order, auto total = total_loss>
void solve(Reader& input, Writer& output) {
  const Machines all = numbered(read_input(input));
  if (!input.ok()) return;
  const Machines order = answer(all);
  output << total(order) << '\n';
  output.line(numbers_of(order));
}

template <Comparison before>
Machines sorted_by(Machines all) {
  std::stable_sort(all.begin(), all.end(), before);
  return all;
}

/// The same with every tie broken in the best way, so that a counterexample
/// refutes the rule itself.
template <Comparison before>
Machines sorted_kindly_by(Machines all) {
  return sorted_by<before>(best_order(std::move(all)));
}

struct Answer {
  std::int64_t total;
  Machines order;
};

inline Answer read_answer(Reader& output, const Machines& all) {
  Answer answer{output.integer({"손해의 합", "the total loss"}), {}};
  const std::int64_t n = std::ssize(all);
  for (const std::int64_t number :
       read_numbers(output, n, {"기계 번호", "a machine's number"}, 1, n)) {
    answer.order.push_back(all[number - 1]);
  }
  output.finish();
  return answer;
}

inline Verdict check(Reader& input, Reader& output) {
  const Machines all = numbered(read_input(input));
  if (!input.ok()) return bad_input(input);
  const auto [claimed, order] = read_answer(output, all);
  if (!output.ok()) return malformed(output);
  if (const std::int64_t twice = first_repeat(numbers_of(order), all.size())) {
    return {Status::wrong, message("{0}번 기계가 두 번 나옵니다",
                                   "machine {0} is repaired twice", twice)};
  }
  const std::int64_t total = total_loss(order);
  if (total != claimed) {
    return {Status::wrong,
            message("첫 줄의 손해는 {0}, 출력한 순서의 손해는 {1}입니다",
                    "the first line says {0}, but the order loses {1}", claimed,
                    total)};
  }
  const std::int64_t best = total_loss(best_order(all));
  if (total != best) {
    return {Status::wrong,
            message("출력한 순서의 손해는 {0}, 최솟값은 {1}입니다",
                    "the order loses {0}, but the least is {1}", total, best)};
  }
  return {Status::right, message("출력한 순서의 손해가 최소({0})입니다",
                                 "the order loses the least, {0}", best)};
}

/// Whether the output's order loses too much, and is sorted by `before` with
/// ties in any order.
template <Comparison before>
bool follows(std::string_view question, std::string_view answer) {
  Reader input(question);
  Reader output(answer, {.limit = output_limit});
  const Machines all = numbered(read_input(input));
  const Machines order = read_answer(output, all).order;
  return output.ok() && first_repeat(numbers_of(order), all.size()) == 0 &&
         total_loss(order) > total_loss(best_order(all)) &&
         std::is_sorted(order.begin(), order.end(), before);
}

inline bool greater_inverse(const Machine& a, const Machine& b) {
  return a.loss / a.hours > b.loss / b.hours;
}

inline bool divides(std::string_view question, std::string_view answer) {
  return follows<smaller_quotient>(question, answer) ||
         follows<greater_inverse>(question, answer);
}

/// Whether the output's total is that of its order only in the low 32 bits.
inline bool overflows(std::string_view question, std::string_view answer) {
  Reader input(question);
  Reader output(answer, {.limit = output_limit});
  const auto [claimed, order] =
      read_answer(output, numbered(read_input(input)));
  const std::int64_t total = total_loss(order);
  return output.ok() && claimed != total && same_low_bits(claimed, total);
}

inline Pairs random_machines(Random& random, int n, std::int64_t low,
                             std::int64_t high) {
  Pairs pairs(n);
  for (Pair& pair : pairs) {
    pair = {random.between(low, high), random.between(low, high)};
  }
  return pairs;
}

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Pairs& pairs) {
    add_test(all, kind, pairs_as_text(pairs));
  };
  add("sample", {{3, 4}, {1, 1}, {4, 8}});
  add("small", {{1, 1}});
  add("small", {{largest, largest}});
  add("small", {{9, 3}, {1, 2}});
  add("small", {{1, 2}, {2, 9}});
  add("small", {{2, 4}, {3, 6}, {1, 2}, {2, 4}});
  // Ratios with one whole part, whichever way up, and in both orders.
  add("small", {{4, 1}, {9, 8}, {2, 1}});
  add("small", {{1, 4}, {8, 9}, {1, 2}});
  add("small", {{1, largest}, {largest, 1}, {1, 1}});
  // Ratios that a float cannot tell apart.
  Pairs close;
  for (const int i : {3, 0, 6, 1, 7, 4, 2, 5}) {
    close.push_back({largest - i - 1, largest - i});
  }
  add("close", close);
  for (Pair& pair : close) std::swap(pair[0], pair[1]);
  add("close", close);
  Random random(options.seed);
  for (int n = 2; n <= 8; ++n) {
    add("random", random_machines(random, n, 1, 6));
    add("random", random_machines(random, n, 1, largest));
  }
  add("random", random_machines(random, 100, 1, 9));
  add("random", random_machines(random, 1000, 1, largest));
  add("random", random_machines(random, most_machines, 1, largest));
  add("random", random_machines(random, most_machines, largest - 99, largest));
  add("extreme", Pairs(most_machines, {1, 1}));
  add("extreme", Pairs(most_machines, {largest, largest}));
  // `std::sort` asks a short list only some comparisons, and so can forgive a
  // comparison that is wrong the other way round.
  Pairs scrambled;
  for (int i = 1; i <= 100; ++i) scrambled.push_back({i * 37 % 101, i});
  add("scrambled", scrambled);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  std::vector<std::string> inputs;
  for (const Pairs& pairs : simpler_pairs(read_input(input), 1)) {
    inputs.push_back(pairs_as_text(pairs));
  }
  return inputs;
}

/// A bar for each machine, as high as its loss, so that area is what is lost.
/// Returns where the next thing may start.
inline double add_order(Svg& svg, double top, const Machines& order,
                        double unit) {
  std::vector<Bar> bars;
  std::int64_t now = 0;
  double bottom = top;
  for (const auto& [hours, loss, number] : order) {
    now += hours;
    bars.push_back({hours, unit * loss, '#' + std::to_string(number),
                    std::to_string(now) + " × " + std::to_string(loss)});
    bottom += unit * loss;
  }
  add_bars(svg, top, bars);
  svg.text({242, bottom + 14}, "Σ = " + std::to_string(total_loss(order)),
           {.anchor = Anchor::start});
  return bottom + 36;
}

inline Svg draw(const Machines& order) {
  std::int64_t height = 34;
  for (const Machine& machine : order) height += 15 * machine.loss;
  Svg svg(330, height);
  add_order(svg, 6, order, 15);
  return svg;
}

inline std::optional<Message> draw_input(Reader& input, Writer& output) {
  const Machines all = numbered(read_input(input));
  if (!input.ok()) return std::nullopt;
  std::int64_t most = 0;
  for (const Machine& one : all) most = std::max({most, one.hours, one.loss});
  if (auto why = too_large_to_draw(all.size(), most, 8, 9)) return why;
  output << draw(best_order(all)).document();
  return std::nullopt;
}

inline void illustrate(Exhibits& page) {
  const Machines all = numbered({{3, 4}, {1, 1}, {4, 8}});
  page.drawing("sample", draw(best_order(all)));
  Svg swap(330, 286);
  const double second = add_order(swap, 6, {all[0], all[2]}, 9);
  add_order(swap, second, {all[2], all[0]}, 9);
  swap.text({78, 78}, "3 × 8", {.bold = true});
  swap.text({92, second + 90}, "4 × 4", {.bold = true});
  page.drawing("swap", swap);
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"repairs",
                  {"수리 순서", "Repairs"},
                  {"N(1~100000), 그리고 기계마다 수리 시간과 시간당 "
                   "손해(1~10000)",
                   "N (1 to 100000), then N lines \"hours loss\" (both 1 to "
                   "10000)"},
                  {"손해의 합의 최솟값, 그리고 고치는 순서대로 기계 번호 N개",
                   "The least total loss, then the machines' numbers in order "
                   "of repair"},
                  "3\n3 4\n1 1\n4 8\n",
                  solve<>},
      .check = check,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/fuel/practice/repairs.html#repairs-hours",
                    {"수리 시간만 보기", "Sorting by hours alone"},
                    solve<sorted_kindly_by<fewer_hours>>,
                    follows<fewer_hours>},
                   {"chapters/fuel/practice/repairs.html#repairs-loss",
                    {"손해만 보기", "Sorting by loss alone"},
                    solve<sorted_kindly_by<greater_loss>>,
                    follows<greater_loss>},
                   {"chapters/fuel/practice/repairs.html#repairs-division",
                    {"정수로 나누기", "Dividing whole numbers"},
                    solve<sorted_by<smaller_quotient>>,
                    divides},
                   {"chapters/fuel/practice/repairs.html#repairs-overflow",
                    {"32비트로 더하기", "Adding in 32 bits"},
                    solve<best_order, loss_in_32_bits>,
                    overflows}},
      .draw = draw_input,
      .groups = {{"small", 30, first_number_at_most<8>}, {"large", 70}},
      .too_slow = Mistake{"chapters/fuel/practice/repairs.html#repairs-cost",
                          {"모든 순서를 시도하거나 느리게 정렬하기",
                           "Trying every order, or sorting slowly"},
                          solve<by_every_order>},
      .starter = {R"(
  int n;
  cin >> n;
  vector<long long> hours(n), loss(n);
  for (int i = 0; i < n; ++i) cin >> hours[i] >> loss[i];
)",
                  R"(
  int n;
  static long long hours[100000], loss[100000];
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%lld %lld", &hours[i], &loss[i]);
)"},
      .illustrate = illustrate,
      .level = 4};
}

}  // namespace puri::repairs

#ifdef PURI_TESTS
namespace puri::repairs::detail {

TEST_CASE("the repairs checker takes any best order and names a fault") {
  const auto verdict = [](const char* output) {
    return verdict_of(check, "3\n1 1\n2 2\n1 2\n", output);
  };
  CHECK(verdict("12 3 1 2").status == Status::right);
  CHECK(verdict("12 3 2 1").status == Status::right);
  CHECK(verdict("12 3 1 1").reason.en == "machine 1 is repaired twice");
  CHECK(verdict("12 1 2 3").reason.en ==
        "the first line says 12, but the order loses 15");
  CHECK(verdict("15 1 2 3").reason.en ==
        "the order loses 15, but the least is 12");
  for (const char* text : {"", "12", "12 2 0 1", "12 3 1 4", "12 3 1 2 1"}) {
    CHECK(verdict(text).status == Status::malformed);
  }
  CHECK(verdict_of(check, "1\n0 1\n", "0 1").status == Status::bad_input);
}

TEST_CASE("overflow is blamed only for a total that is off by whole wraps") {
  CHECK(overflows("1\n2 3\n", "-4294967290 1"));
  for (const char* output : {"6 1", "7 1", "-4294967290", ""}) {
    CHECK_FALSE(overflows("1\n2 3\n", output));
  }
}

TEST_CASE("a wrong comparison is blamed only for a wrong order") {
  CHECK(divides("2\n1 2\n1 3\n", "8 1 2"));
  CHECK(divides("2\n3 1\n2 1\n", "8 1 2"));
  CHECK_FALSE(divides("2\n1 2\n1 3\n", "-1 2 1"));
  CHECK_FALSE(follows<greater_loss>("2\n1 2\n1 3\n", "8 1 2"));
}

}  // namespace puri::repairs::detail
#endif
