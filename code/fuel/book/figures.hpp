// The still figures that only the fuel chapter's pages use.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "../decisions.hpp"
#include "../figure.hpp"
#include "../table.hpp"

namespace puri::fuel::detail {

/// The greedy's purchases up to one station, and what it sees from there.
inline Svg draw_step(const Trip& trip, const Truck& truck, int station) {
  Plan plan = greedy_plan(trip, truck);
  plan.resize(station + 1);
  Svg svg(Chart::width, Chart::height);
  Chart chart(svg, trip, truck);
  chart.add_axes();
  chart.add_plan(plan);
  chart.add_stations(station);
  chart.add_look_ahead(station, decisions(trip, truck)[station].cheaper);
  return svg;
}

/// A plan, with another one dashed over it.
inline Svg draw_rivals(const Trip& trip, const Truck& truck, const Plan& plan,
                       const Plan& rival) {
  Svg svg(Chart::width, Chart::height);
  add_chart(svg, trip, truck, plan).add_rival(plan, rival);
  return svg;
}

/// A plan and its exchange, with the two stations that differ named i and j.
inline Svg draw_exchange(const Trip& trip, const Truck& truck, const Plan& plan,
                         const Plan& better) {
  Svg svg(Chart::width, Chart::height);
  Chart chart = add_chart(svg, trip, truck, plan);
  chart.add_rival(plan, better);
  const char* name = "i";
  for (int i = 0; i < std::ssize(plan); ++i) {
    if (plan[i] == better[i]) continue;
    svg.text({chart.bar_top(i).x - 19, 224}, name,
             {.size = 24, .bold = true, .italic = true});
    name = "j";
  }
  return svg;
}

/// The table over litres, with the entries that the best plan passes marked.
inline Svg draw_table(const Trip& trip, const Truck& truck) {
  const auto top = static_cast<double>(truck.tank);
  Svg svg(508, 30 * top + 110);
  const TextStyle plain{.size = svg.legible()};
  const TextStyle name{.size = plain.size, .italic = true};
  const auto column = [&](double x, const Costs& costs, std::int64_t marked) {
    for (int litres = 0; litres <= truck.tank; ++litres) {
      const Point corner{x - 17, 28 + 30 * (top - litres)};
      const bool best = litres == marked;
      svg.rectangle(corner, {34, 30},
                    {.fill = best ? Color::orange : Color::none,
                     .width = best ? 2.5 : 1,
                     .opacity = best ? 1 : 0.4});
      if (costs[litres] == unreachable) continue;
      svg.number(corner + Point{17, 15}, costs[litres],
                 {.size = plain.size, .bold = best});
    }
  };
  svg.text({8, 14}, "f", name);
  for (int litres = 0; litres <= truck.tank; ++litres) {
    svg.number({8, 43 + 30 * (top - litres)}, litres, plain);
  }
  const double below = 30 * top + 76;
  svg.text({8, below}, "x", name);
  svg.text({8, below + 22}, "p", name);
  Costs costs(truck.tank + 1, unreachable);
  costs[truck.start] = 0;
  column(38, costs, truck.start);
  svg.text({38, 14}, "B0", plain);
  svg.number({38, below}, 0, plain);
  const std::vector<Decision> steps = decisions(trip, truck);
  std::int64_t here = 0;
  double x = 83;
  for (int i = 0; i < std::ssize(steps); ++i, x += 81) {
    const auto [position, price] = trip.stations[i];
    costs = after_driving(costs, position - here);
    column(x, costs, steps[i].arrives_with);
    costs = after_buying(costs, price);
    column(x + 34, costs, steps[i].arrives_with + steps[i].buys);
    svg.text({x, 14}, "A" + std::to_string(i + 1), plain);
    svg.text({x + 34, 14}, "B" + std::to_string(i + 1), plain);
    svg.number({x + 17, below}, position, plain);
    svg.number({x + 17, below + 22}, price, plain);
    here = position;
  }
  column(x, after_driving(costs, trip.distance - here), truck.reserve);
  svg.number({x, below}, trip.distance, plain);
  return svg;
}

/// How far the starting fuel and a tankful from each station last, as bars
/// above the road, with a cross on each kilometre that none of them covers.
inline Svg draw_ranges(const Trip& trip, const Truck& truck) {
  const std::int64_t finish = trip.distance + truck.reserve;
  const std::int64_t end =
      std::max(finish, trip.stations.back().position + truck.tank);
  const double road = 56 + 24 * static_cast<double>(trip.stations.size());
  Svg svg(464, road + 30);
  const double type = svg.legible();
  const auto x = [&](auto kilometre) {
    return 10 + 440 * static_cast<double>(kilometre) / static_cast<double>(end);
  };
  std::vector<bool> covered(end);
  double y = 22;
  const auto bar = [&](std::int64_t from, std::int64_t length, Color color,
                       const std::string& name) {
    svg.rectangle({x(from), y - 10}, {x(from + length) - x(from), 20},
                  {.fill = color, .stroke = color}, 4);
    svg.text({x(from) + 8, y}, name + " = " + std::to_string(length),
             {.size = type, .anchor = Anchor::start});
    std::fill_n(covered.begin() + from, length, true);
    y += 24;
  };
  bar(0, truck.start, Color::blue, "S");
  svg.line({{x(0), road}, {x(end), road}}, {.width = 2});
  for (const Station& station : trip.stations) {
    const double left = x(station.position);
    svg.line({{left, y}, {left, road}}, {.opacity = 0.3});
    svg.circle({left, road}, 3.5, blank);
    bar(station.position, truck.tank, Color::orange, "C");
  }
  svg.line({{x(finish), 22}, {x(finish), road}}, {.dashed = true});
  svg.text({x(finish), 11}, "D + E", {.size = type});
  for (int kilometre = 0; kilometre <= end; ++kilometre) {
    svg.number({x(kilometre), road + 17}, kilometre,
               {.size = type, .room = x(1) - x(0) - 5});
    if (kilometre >= finish || covered[kilometre]) continue;
    svg.text({x(kilometre + 0.5), road - 13}, "×",
             {.size = 24, .bold = true, .color = Color::red});
  }
  return svg;
}

/// Prices as bars, with an arrow from each to the next cheaper one. The arrows
/// that the first station's search follows are thick.
inline Svg draw_next_cheaper(const std::vector<Station>& stations) {
  const int n = static_cast<int>(stations.size());
  const std::vector<int> cheaper = next_cheaper(stations);
  Svg svg(406, 205);
  const auto x = [&](int i) { return 16 + 376.0 * i / n; };
  int followed = 1;
  for (int i = 0; i < n; ++i) {
    const double y = 180 - 18 * static_cast<double>(stations[i].price);
    svg.rectangle({x(i) - 11, y}, {22, 180 - y},
                  {.fill = Color::green, .stroke = Color::green});
    svg.number({x(i), 168}, stations[i].price, {.bold = true});
    svg.number({x(i), 194}, i);
    if (i == 0) continue;
    const bool thick = i == followed && i < cheaper[0];
    if (thick) followed = cheaper[i];
    svg.arrow({x(i) + 11, y}, {x(cheaper[i]), y},
              {.stroke = thick ? Color::orange : Color::ink,
               .width = thick ? 3.0 : 1.0});
  }
  svg.number({x(n), 194}, n);
  return svg;
}

/// A row for each station and a column for each litre. A cell holds the price
/// if the station can supply that litre, and the cheapest in a column is
/// marked.
inline Svg draw_sources(const Trip& trip, const Truck& truck) {
  const int n = static_cast<int>(trip.stations.size());
  const std::int64_t litres = trip.distance + truck.reserve - truck.start;
  const double side = 368 / static_cast<double>(litres);
  const Plan plan = greedy_plan(trip, truck);
  Svg svg(464, 38 + side * n);
  const double type = svg.legible();
  svg.text({50, 15}, "k",
           {.size = type, .anchor = Anchor::end, .italic = true});
  for (int column = 0; column < litres; ++column) {
    svg.number({62 + side * (column + 0.5), 15}, truck.start + column + 1,
               {.size = type});
  }
  std::int64_t reach = truck.start;
  for (int i = 0; i < n; ++i) {
    const auto [position, price] = trip.stations[i];
    const double y = 32 + side * (i + 0.5);
    svg.text({56, y}, "x = " + std::to_string(position),
             {.size = type, .anchor = Anchor::end});
    for (int column = 0; column < litres; ++column) {
      const std::int64_t k = truck.start + column + 1;
      if (k <= position || k > position + truck.tank) continue;
      const bool chosen = reach < k && k <= reach + plan[i];
      const Point centre{62 + side * (column + 0.5), y};
      svg.rectangle(centre - Point{side - 4, side - 4} * 0.5,
                    {side - 4, side - 4},
                    {.fill = chosen ? Color::orange : Color::none,
                     .width = chosen ? 2.5 : 1,
                     .opacity = chosen ? 1 : 0.4},
                    4);
      svg.number(centre, price, {.size = type, .bold = chosen});
    }
    svg.text({448, y}, '+' + std::to_string(plan[i]),
             {.size = type, .bold = true});
    reach += plan[i];
  }
  return svg;
}

}  // namespace puri::fuel::detail
