// What the live road shows: the chart, and the greedy's reasons in words.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "../../fuel/decisions.hpp"
#include "../../fuel/figure.hpp"
#include "../../fuel/mistakes.hpp"

namespace puri::fuel::detail {

inline constexpr Point live_size{Chart::width, Chart::height};

/// Where a station ends up when its bar is dragged by `shift`, to the nearest
/// hundredth of the road or so.
inline std::int64_t dragged(const Trip& trip, std::int64_t position,
                            double shift) {
  Svg unused(0, 0);
  const Chart chart(unused, trip, {});
  const double kilometres =
      shift / (chart.place({1, 0}).x - chart.place({0, 0}).x);
  const std::int64_t notch = std::max<std::int64_t>(1, trip.distance / 100);
  const auto size = static_cast<double>(notch);
  if (std::abs(kilometres) < size / 2) return position;
  return notch *
         std::llround((static_cast<double>(position) + kilometres) / size);
}

/// The left and right ends of what takes a station's presses: half the way to
/// its neighbours at most. Stations in one place share that room.
inline std::pair<double, double> room_of(const Chart& chart, const Trip& trip,
                                         int station) {
  const auto count = static_cast<int>(trip.stations.size());
  const auto here = [&](int other) {
    return trip.stations[other].position == trip.stations[station].position;
  };
  int first = station;
  int end = station + 1;
  while (first > 0 && here(first - 1)) --first;
  while (end < count && here(end)) ++end;
  const double x = chart.bar_top(station).x;
  double left = x - 24;
  double right = x + 24;
  if (first > 0) left = std::max(left, (x + chart.bar_top(first - 1).x) / 2);
  if (end < count) right = std::min(right, (x + chart.bar_top(end).x) / 2);
  const double width = (right - left) / (end - first);
  return {left + width * (station - first),
          left + width * (station - first + 1)};
}

/// Both greedies' whole plans or, if `stepping`, the right one's as far as the
/// `chosen` station, with an arrow to the next cheaper one.
inline Chart add_live_chart(Svg& svg, const Trip& trip, int chosen,
                            bool stepping) {
  Plan plan = greedy_plan(trip, {});
  stepping = stepping && !plan.empty();
  if (stepping) plan.resize(chosen + 1);
  Chart chart(svg, trip, {});
  chart.add_axes();
  chart.add_plan(plan);
  if (!stepping && is_possible(trip, {})) {
    chart.add_rival(plan, hasty_plan(trip, {}));
  }
  chart.add_stations(chosen);
  if (!stepping) return chart;
  const int cheaper = next_cheaper(trip.stations)[chosen];
  chart.add_look_ahead(chosen, cheaper < std::ssize(trip.stations)
                                   ? std::optional(cheaper)
                                   : std::nullopt);
  return chart;
}

inline Message comparison(const Trip& trip) {
  const Cost least = least_cost(trip);
  if (!least) {
    return {"Impossible: 연료를 100리터 남기고 도착할 방법이 없습니다.",
            "Impossible: no plan arrives with 100 L left."};
  }
  const std::int64_t hasty = hasty_cost(trip).value_or(0);
  return message(
      "전체 비용은 그리디가 {0}, 성급한 그리디가 {1}입니다(차이 {2}).",
      "In all, the greedy pays {0} and the hasty greedy {1} (a difference of "
      "{2}).",
      *least, hasty, hasty - *least);
}

inline Message reason_for(const Decision& step) {
  if (step.reason == Reason::has_enough) {
    return {"지금 연료로 충분하므로 사지 않습니다.",
            "It has enough, and buys nothing."};
  }
  if (step.reason == Reason::fills_up && step.buys == 0) {
    return {
        "한 번에 갈 수 없지만 탱크가 이미 가득 차서 더 살 수 없습니다.",
        "One tank cannot do that, but it is full already, and buys nothing."};
  }
  if (step.reason == Reason::fills_up) {
    return message("한 번에 갈 수 없으므로 {0}리터를 사서 가득 채웁니다.",
                   "One tank cannot do that, so it fills up: {0} L.",
                   step.buys);
  }
  return message("모자란 {0}리터만 삽니다.",
                 "It buys just what is missing: {0} L.", step.buys);
}

inline Message decision_at(const Trip& trip, int station) {
  const std::vector<Decision> steps = decisions(trip, {});
  const std::int64_t position = trip.stations[station].position;
  if (station >= std::ssize(steps)) {
    return message("{0}km 지점에 닿기 전에 연료가 떨어집니다.",
                   "The tank runs dry before {0} km.", position);
  }
  const Decision& step = steps[station];
  const Message goal =
      step.cheaper
          ? message("더 싼 주유소가 있는 {0}km 지점까지 가려고 합니다.",
                    "It aims for the cheaper station at {0} km.", step.goal)
          : Message{
                "남은 길에 더 싼 곳이 없으므로 100리터를 남기고 도착하려고 "
                "합니다.",
                "Nothing ahead is cheaper, so it aims to finish with "
                "100 L."};
  return message("{0}km 지점, 남은 연료는 {1}리터입니다. {2} {3}",
                 "At {0} km the truck has {1} L. {2} {3}", position,
                 step.arrives_with, goal, reason_for(step));
}

}  // namespace puri::fuel::detail

#ifdef PURI_WEB_TESTS
#include "../../fuel/examples.hpp"

namespace puri::fuel {

TEST_CASE("the live road gives each decision its reason") {
  const Trip trip = sample_trip();
  CHECK(detail::decision_at(trip, 0).en ==
        "At 100 km the truck has 0 L. It aims for the cheaper station at "
        "150 km. It buys just what is missing: 50 L.");
  CHECK(detail::decision_at(trip, 2).en.ends_with("fills up: 200 L."));
  CHECK(detail::decision_at(trip, 6).en.ends_with("buys nothing."));
  CHECK(detail::decision_at({500, {{100, 1}, {100, 2}}}, 1)
            .en.ends_with("full already, and buys nothing."));
  CHECK(detail::decision_at({300, {{101, 1}}}, 0).en ==
        "The tank runs dry before 101 km.");
  CHECK(detail::comparison(trip).en.ends_with(
      "pays 450550 and the hasty greedy 456100 (a difference of 5550)."));
}

TEST_CASE("a dragged station moves as far as the pointer does") {
  const Trip trip = sample_trip();
  Svg svg(0, 0);
  const Chart chart(svg, trip, {});
  const double kilometre = chart.place({1, 0}).x - chart.place({0, 0}).x;
  CHECK(detail::dragged(trip, 100, 154 * kilometre) == 255);
  CHECK(detail::dragged(trip, 103, -kilometre) == 103);
}

TEST_CASE("no station takes the presses on another's bar") {
  const Trip trip{500, {{100, 1}, {110, 1}, {110, 2}, {110, 3}, {120, 1}}};
  Svg svg(0, 0);
  const Chart chart(svg, trip, {});
  double taken = 0;
  for (int i = 0; i < 5; ++i) {
    const auto [left, right] = detail::room_of(chart, trip, i);
    CHECK(left > taken - 1e-9);
    CHECK(right > left);
    const double x = chart.bar_top(i).x;
    CHECK((left < x && x < right) == (i % 2 == 0));
    taken = right;
  }
}

}  // namespace puri::fuel
#endif
