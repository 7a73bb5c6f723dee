// The exercise with an endless tank, for the judge.
#pragma once

#include "../../common/small.hpp"
#include "../exercises.hpp"
#include "../format.hpp"
#include "../smaller.hpp"

namespace puri::fuel_endless {
namespace detail {

using fuel::largest_number;
using fuel::Trip;

inline constexpr int most_stations = 100'000;

inline Trip read_input(Reader& input) {
  Trip trip{input.integer({"D"}, 0, largest_number), {}};
  const std::int64_t n = input.integer({"n"}, 1, most_stations);
  fuel::read_station(
      input, trip,
      input.integer({"첫 주유소의 위치", "the first position"}, 0, 0));
  while (std::ssize(trip.stations) < n && input.ok()) {
    fuel::read_station(input, trip,
                       input.integer({"위치", "a position"}, 0, trip.distance));
  }
  input.finish();
  return trip;
}

inline std::string to_text(const Trip& trip) {
  return written([&](Writer& output) {
    output << trip.distance << ' ' << trip.stations.size() << '\n';
    fuel::write_stations(output, trip);
  });
}

inline void solve(Reader& input, Writer& output) {
  const Trip trip = read_input(input);
  if (input.ok()) output << fuel::cost_with_endless_tank(trip) << '\n';
}

inline Trip random_trip(Random& random, int n, std::int64_t most) {
  Numbers positions = random_numbers(random, n, 0, most);
  std::sort(positions.begin(), positions.end());
  positions[0] = 0;
  Trip trip{most, {}};
  for (const std::int64_t position : positions) {
    trip.stations.push_back({position, random.between(1, most)});
  }
  return trip;
}

inline constexpr auto is_small = first_numbers_at_most<any_size, 1000>;

inline std::vector<Test> tests(const TestOptions& options) {
  std::vector<Test> all;
  const auto add = [&](const std::string& kind, const Trip& trip) {
    add_test(all, kind, to_text(trip));
  };
  const std::int64_t most = largest_number;
  add("sample", {9, {{0, 4}, {2, 6}, {5, 1}}});
  add("small", {0, {{0, 5}}});
  add("small", {7, {{0, 3}}});
  add("small", {7, {{0, 3}, {7, 1}}});
  add("small", {7, {{0, 3}, {0, 1}, {0, 2}}});
  add("small", {7, {{0, 3}, {2, 0}, {4, 5}}});
  add("small", {8, {{0, 4}, {2, 3}, {4, 2}, {6, 1}}});
  add("small", {8, {{0, 1}, {2, 4}, {4, 3}, {6, 2}}});
  add("extreme", {most, {{0, most}}});
  add("extreme", {most - 1, {{0, most - 1}, {1, most}}});
  Random random(options.seed);
  for (int n = 2; n <= 12; ++n) add("random", random_trip(random, n, 12));
  for (const int n : {5, 1000, most_stations}) {
    add("random", random_trip(random, n, most));
  }
  for (const int step : {1, -1}) {
    Trip trip{most, {}};
    for (std::int64_t i = 0; i < most_stations; ++i) {
      trip.stations.push_back({i * 10'000, most / 2 + i * step});
    }
    add("extreme", trip);
  }
  add("small", {7, {{0, 0}, {3, 5}}});
  add("small", {9, {{0, 5}, {2, 5}, {4, 7}, {4, 2}, {4, 6}, {9, 0}}});
  put_first(all, is_small);
  return all;
}

inline std::vector<std::string> smaller(std::string_view text) {
  Reader input(text);
  std::vector<std::string> inputs;
  for (const Trip& trip : fuel::smaller_trips(read_input(input))) {
    if (trip.stations.empty() || trip.stations[0].position > 0) continue;
    inputs.push_back(to_text(trip));
  }
  return inputs;
}

}  // namespace detail

inline Problem problem() {
  using namespace detail;
  return {.program =
              {"fuel-endless",
               {"한없이 큰 탱크", "An endless tank"},
               {"D(0~10^9)와 n(1~100000), 그리고 주유소마다 \"위치 "
                "가격\"(위치 순).\n첫 위치는 0, 위치는 D 이하, 가격은 0~10^9",
                "D (0 to 10^9) and n (1 to 100000), then n lines \"position "
                "price\" in order\nof position, from 0 to at most D. Prices "
                "are 0 to 10^9"},
               {"최소 비용", "The least cost"},
               "9 3\n0 4\n2 6\n5 1\n",
               solve},
          .check = same_words_as<solve>,
          .tests = tests,
          .smaller = smaller,
          .groups = {{"small", 30, is_small}, {"large", 70}},
          .starter = {R"(
  long long d;
  int n;
  cin >> d >> n;
  for (int i = 0; i < n; ++i) {
    long long position, price;
    cin >> position >> price;
  }
)",
                      R"(
  long long d;
  int n;
  scanf("%lld %d", &d, &n);
  for (int i = 0; i < n; ++i) {
    long long position, price;
    scanf("%lld %lld", &position, &price);
  }
)"},
          .difficulty = 1,
          .page = "chapters/fuel/exercises.html#fuel-endless"};
}

}  // namespace puri::fuel_endless
