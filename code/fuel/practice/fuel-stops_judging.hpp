// The exercise on the fewest stops, for the judge. Its input is a long haul's.
#pragma once

#include "../../common/small.hpp"
#include "../exercises.hpp"
#include "../long/judging.hpp"

namespace puri::fuel_stops {
namespace detail {

using fuel::Trip;
using fuel::Truck;

inline void solve(Reader& input, Writer& output) {
  const auto [trip, truck] = fuel_long::read_input(input);
  if (input.ok() && !fuel::is_possible(trip, truck)) {
    input.fail({"불가능한 운행", "an impossible trip"},
               {"유효한 계획이 있는 운행", "one that has a valid plan"});
  }
  if (input.ok()) output << fuel::fewest_stops(trip, truck) << '\n';
}

inline constexpr auto is_small = fuel_long::detail::within<any_size, 10>;

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Trip& trip,
                       const Truck& truck) {
    add_test(all, kind, fuel_long::to_text(trip, truck));
  };
  const std::int64_t most = fuel::largest_number;
  add("sample", fuel::sample_trip(), {});
  add("small", fuel::toy_trip(), fuel::toy_truck);
  add("small", {0, {}}, {1, 0, 0});
  add("small", {0, {{0, 0}}}, {1, 0, 1});
  add("small", {3, {{1, 2}}}, {9, 5, 2});
  add("small", {3, {{1, 2}}}, {9, 5, 3});
  add("small", {6, {{0, 1}, {2, 1}, {3, 9}, {4, 1}}}, {3, 0, 0});
  add("small", {6, {{0, 1}, {3, 1}, {3, 1}, {6, 1}}}, {3, 0, 3});
  add("extreme", {most, {{0, most}, {most, most}}}, {most, 0, most});
  add("extreme", {most, {}}, {most, most, 0});
  Random random(options.seed);
  for (const int n : {2, 3, 5, 8, 20, 1000}) {
    for (const std::int64_t top : {10, 1000, 1'000'000}) {
      const Truck truck = fuel::random_truck(random, top);
      const auto price = [&](int) { return random.between(0, top); };
      add("random",
          fuel_long::detail::random_trip(random, truck, n, top, price), truck);
    }
  }
  Trip dense{200'000, {}};
  for (int i = 0; i < 200'000; ++i) dense.stations.push_back({i, 1});
  add("extreme", dense, {1, 0, 0});
  Trip crowded{1, std::vector<fuel::Station>(fuel::most_stations, {0, 1})};
  crowded.stations.back().position = 1;
  add("extreme", crowded, {1, 0, 1});
  for (const Trip& trip : fuel::detail::sharp_trips()) {
    if (fuel::is_possible(trip, {})) add("small", trip, {});
  }
  put_first(all, is_small);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  std::vector<std::string> inputs = fuel_long::smaller(text);
  std::erase_if(inputs, [](const std::string& other) {
    Reader input(other);
    const auto [trip, truck] = fuel_long::read_input(input);
    return !fuel::is_possible(trip, truck);
  });
  return inputs;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  const Problem haul = fuel_long::problem();
  return {.program = {"fuel-stops",
                      {"가장 적게 들르기", "The fewest stops"},
                      message("{0}.\n가능한 운행만 주어집니다",
                              "{0}.\nThe trip is possible", haul.program.input),
                      {"연료를 사는 횟수의 최솟값",
                       "The fewest stations at which the truck must buy"},
                      haul.program.example,
                      solve},
          .check = same_words_as<solve>,
          .tests = tests,
          .smaller = smaller,
          .groups = {{"small", 30, is_small}, {"large", 70}},
          .starter = haul.starter,
          .difficulty = 2,
          .page = "chapters/fuel/exercises.html#fuel-stops"};
}

}  // namespace puri::fuel_stops

#ifdef PURI_TESTS
namespace puri::fuel_stops::detail {

TEST_CASE("stops are counted only on a possible trip") {
  CHECK(output_of(solve, "3 3 0 0 1\n0 1\n") == "1\n");
  CHECK(output_of(solve, "4 3 0 0 1\n0 1\n") ==
        "line 2: found an impossible trip, expected one that has a valid plan");
}

}  // namespace puri::fuel_stops::detail
#endif
