// The exercise with a fee for each stop, for the judge.
#pragma once

#include "../../common/small.hpp"
#include "../exercises.hpp"
#include "../long/judging.hpp"

namespace puri::fuel_fee {
namespace detail {

using fuel::Cost;
using fuel::largest_number;
using fuel::Trip;
using fuel::Truck;

inline constexpr int largest_tank = 10'000;
inline constexpr int most_stations = 500;

/// The fee on a line of its own, and then a long haul with a small tank.
inline std::string to_text(std::int64_t fee, const Trip& trip,
                           const Truck& truck) {
  return std::to_string(fee) + '\n' + fuel_long::to_text(trip, truck);
}

template <auto answer = fuel::cost_with_fee>
void solve(Reader& input, Writer& output) {
  const std::int64_t fee = input.integer({"K"}, 0, largest_number);
  const auto [trip, truck] =
      fuel_long::read_within(input, largest_tank, most_stations);
  if (!input.ok()) return;
  output << number_or_impossible(answer(trip, truck, fee)).en << '\n';
}

/// Wrong: the greedy's plan, with a fee added wherever it buys.
inline Cost greedy_and_fees(const Trip& trip, const Truck& truck,
                            std::int64_t fee) {
  if (!fuel::is_possible(trip, truck)) return std::nullopt;
  const fuel::Plan plan = fuel::greedy_plan(trip, truck);
  const auto stops = std::ssize(plan) - std::count(plan.begin(), plan.end(), 0);
  return fuel::cost_of(trip, plan) + fee * stops;
}

inline constexpr auto is_small =
    first_numbers_at_most<any_size, any_size, 200, any_size, any_size, 100>;

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, std::int64_t fee,
                       const Trip& trip, const Truck& truck) {
    add_test(all, kind, to_text(fee, trip, truck));
  };
  const std::int64_t most = largest_number;
  add("sample", 2, {2, {{0, 2}, {1, 1}}}, {2, 0, 0});
  add("small", 5, {0, {}}, {1, 0, 0});
  add("small", 5, {0, {}}, {1, 0, 1});
  add("small", 5, {0, {{0, 4}, {0, 0}}}, {5, 1, 3});
  add("small", 5, {3, {{1, 2}}}, {9, 9, 1});
  add("small", 5, {3, {{0, 2}, {3, 5}}}, {3, 0, 3});
  add("small", 5, {4, {{0, 2}, {4, 5}}}, {3, 0, 0});
  add("small", 5, {most, {{0, 1}, {most, 1}}}, {largest_tank, 0, 0});
  for (const std::int64_t fee : {0, 1, 3, 1'000'000'000}) {
    add("small", fee, fuel::toy_trip(), fuel::toy_truck);
  }
  add("small", 10'000, fuel::sample_trip(), {});
  Random random(options.seed);
  const auto add_random = [&](int n, const Truck& truck, std::int64_t top,
                              std::int64_t fee) {
    const auto price = [&](int) { return random.between(0, top); };
    add("random", fee,
        fuel_long::detail::random_trip(random, truck, n, 1 + truck.tank / 2,
                                       price),
        truck);
  };
  for (const int n : {2, 3, 5, 8, 20, 100}) {
    add_random(n, fuel::random_truck(random, 10), 9, 4);
    add_random(n, fuel::random_truck(random, 200), 2000, 20'000);
  }
  add_random(most_stations, {largest_tank, 100, 5000}, 1'000'000, most);
  Trip dearest{largest_tank * (most_stations - 1), {}};
  for (int i = 0; i < most_stations; ++i) {
    dearest.stations.push_back({largest_tank * i, most});
  }
  add("extreme", most, dearest, {largest_tank, 0, largest_tank});
  for (const Trip& trip : fuel::detail::sharp_trips())
    add("small", 150, trip, {});
  add("small", 5, {3, {{1, 2}, {3, 1}}}, {9, 0, 0});
  add("small", 5, {3, {{0, 2}}}, {3, 0, 1});
  put_first(all, is_small);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  const std::int64_t fee = Reader(text).integer({});
  const std::string_view haul = text.substr(text.find('\n') + 1);
  std::vector<std::string> inputs;
  for (const std::string& other : fuel_long::smaller(haul)) {
    inputs.push_back(std::to_string(fee) + '\n' + other);
  }
  for (const std::int64_t lower : smaller_numbers(fee, 0)) {
    inputs.push_back(std::to_string(lower) + '\n' + std::string(haul));
  }
  return inputs;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {
      .program = {"fuel-fee",
                  {"주유 수수료", "A fee for each stop"},
                  {"수수료 K, 그리고 fuel-long과 같은 입력(D C S E n, 주유소 "
                   "n개).\nC는 10000 이하, n은 500 이하, 나머지는 10^9 이하",
                   "The fee K, then an input of fuel-long (D C S E n, and n "
                   "stations).\nC is at most 10000, n at most 500, and the "
                   "other numbers at most 10^9"},
                  {"수수료를 포함한 최소 비용, 또는 Impossible",
                   "The least cost with the fees, or Impossible"},
                  "2\n2 2 0 0 2\n0 2\n1 1\n",
                  solve<>},
      .check = same_words_as<solve<>>,
      .tests = tests,
      .smaller = smaller,
      .mistakes = {{"chapters/fuel/exercises.html#fuel-fee-greedy",
                    {"그리디의 계획에 수수료만 더하기",
                     "Adding the fees to the greedy's plan"},
                    solve<greedy_and_fees>}},
      .groups = {{"small", 30, is_small}, {"large", 70}},
      .starter = {R"(
  long long k, d;
  int c, s, e, n;
  cin >> k >> d >> c >> s >> e >> n;
  vector<long long> position(n), price(n);
  for (int i = 0; i < n; ++i) cin >> position[i] >> price[i];
)",
                  R"(
  long long k, d, position[500], price[500];
  int c, s, e, n;
  scanf("%lld %lld %d %d %d %d", &k, &d, &c, &s, &e, &n);
  for (int i = 0; i < n; ++i) scanf("%lld %lld", &position[i], &price[i]);
)"},
      .difficulty = 4,
      .page = "chapters/fuel/exercises.html#fuel-fee"};
}

}  // namespace puri::fuel_fee
