// The net, the stacked dice and the three terms of the sum, as SVG.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../common/svg.hpp"
#include "brute_force.hpp"
#include "dice.hpp"

namespace puri::dice {
namespace detail {

/// The look of a die that shows `faces` faces.
inline Style kind_style(int faces) {
  constexpr std::array colors{Color::none, Color::blue,   Color::orange,
                              Color::red,  Color::purple, Color::teal};
  return {.fill = colors[faces], .tone = faces == 1 ? 0.16 : 0.4};
}

/// A face of the net: its letter, its number and its place in the grid.
struct NetFace {
  std::string letter;
  int number;
  Point place;
  Color color;
};

inline std::vector<NetFace> net_faces(const Die& die) {
  return {
      {"A", die.a, {1, 1}, Color::green},  {"B", die.b, {2, 1}, Color::purple},
      {"C", die.c, {1, 2}, Color::yellow}, {"D", die.d, {1, 0}, Color::yellow},
      {"E", die.e, {0, 1}, Color::purple}, {"F", die.f, {3, 1}, Color::green}};
}

inline void add_net(Svg& svg, Point corner, double side, const Die& die) {
  for (const NetFace& face : net_faces(die)) {
    const Point start = corner + face.place * side;
    svg.rectangle(start, {side, side}, {.fill = face.color, .tone = 0.22});
    svg.text(start + Point{10, 11}, face.letter, {.size = svg.legible()});
    svg.number(start + Point{0.58, 0.67} * side, face.number,
               {.size = svg.legible(0.42 * side), .bold = true});
  }
}

/// Where the dice of one direction begin and end. A long row is drawn as its
/// two end dice with one wide band between them.
inline std::vector<double> cuts(std::int64_t dice) {
  if (dice > 8) return {0, 1, 7, 8};
  std::vector<double> places;
  for (int i = 0; i <= dice; ++i) places.push_back(i);
  return places;
}

/// A number of visible faces. The ring tells it from a number on a face.
inline void add_count(Svg& svg, Point centre, int faces) {
  const double size = svg.legible(16);
  svg.circle(centre, 0.57 * size,
             {.fill = Color::paper, .tone = 1, .width = 0.7});
  svg.number(centre, faces, {.size = size});
}

/// Draws the top, front and right of a box, centred on `centre`, with dice of
/// side `unit`. Each die carries its number of visible faces, or, given a
/// `die`, the numbers that its best turn shows. Where the dice are too small
/// for so many rings, only the front has them, and the middle slice if its
/// rings would not touch.
inline void add_stack(Svg& svg, Point centre, double unit,
                      const std::array<std::int64_t, 3>& size,
                      const std::optional<Die>& die = std::nullopt) {
  const std::vector<double> xs = cuts(size[0]);
  const std::vector<double> ys = cuts(size[1]);
  const std::vector<double> zs = cuts(size[2]);
  const auto project = [&](double x, double y, double z) {
    const Point flat{x - xs.back() / 2, zs.back() / 2 - z};
    return centre + (flat + Point{0.56, -0.5} * (y - ys.back() / 2)) * unit;
  };
  const auto count = [](const std::vector<double>& places) {
    return static_cast<int>(places.size()) - 1;
  };
  const bool roomy = unit >= 1.85 * svg.legible(16);
  std::vector<std::pair<Point, int>> rings;
  const std::vector<Sides> places = all_places(count(xs), count(ys), count(zs));
  for (int i = 0; i < std::ssize(places); ++i) {
    const Sides& visible = places[i];
    const int x = i % count(xs);
    const int y = i / count(xs) % count(ys);
    const int z = i / count(xs) / count(ys);
    const auto corner = [&](int right, int back, int up) {
      return project(xs[x + right], ys[y + back], zs[z + up]);
    };
    const auto face = [&](int side, const std::vector<Point>& outline) {
      if (visible[side] == 0) return;
      const Point middle = (outline[0] + outline[2]) * 0.5;
      if (die) {
        svg.polygon(outline, {.fill = Color::ink, .tone = 0.02 * (7 - side)});
        svg.number(middle, best_turn(*die, visible)[side],
                   {.size = svg.legible(19), .bold = true});
      } else {
        svg.polygon(outline, kind_style(face_count(visible)));
        const bool in_slice = count(ys) < 7 && y > 0 && y == count(ys) / 2 &&
                              (side == 0 || visible[0] == 0);
        if (roomy || side == 4 || in_slice) {
          rings.emplace_back(middle, face_count(visible));
        }
      }
    };
    face(0,
         {corner(0, 0, 1), corner(1, 0, 1), corner(1, 1, 1), corner(0, 1, 1)});
    face(3,
         {corner(1, 0, 0), corner(1, 1, 0), corner(1, 1, 1), corner(1, 0, 1)});
    face(4,
         {corner(0, 0, 0), corner(1, 0, 0), corner(1, 0, 1), corner(0, 0, 1)});
  }
  for (const auto& [middle, faces] : rings) add_count(svg, middle, faces);
}

/// The net beside a stack whose dice carry their numbers of visible faces, with
/// room below for `lines` lines of arithmetic.
inline Svg net_and_stack(const std::array<std::int64_t, 3>& size,
                         const Die& die, int lines) {
  Svg svg(560, 340 + 28 * lines);
  add_net(svg, {6, 88}, 48, die);
  const double longest = cuts(std::ranges::max(size)).back();
  add_stack(svg, {385, 160}, std::min(70.0, 205 / longest), size);
  return svg;
}

/// A line of arithmetic: `count` dice that show `faces` faces worth `price`.
inline void add_term(Svg& svg, int line, int faces, std::int64_t count,
                     int price) {
  const double y = 345 + 28 * line;
  svg.rectangle({8, y - 13}, {40, 26}, kind_style(faces));
  add_count(svg, {28, y}, faces);
  const double type = svg.legible();
  const TextStyle right{.size = type, .anchor = Anchor::end, .room = 196};
  svg.number({252, y}, count, right);
  svg.text({267, y}, "×", {.size = type});
  svg.number({318, y}, price, right);
  svg.text({334, y}, "=", {.size = type});
  svg.number({545, y}, count * price, right);
}

inline void add_total(Svg& svg, int line, std::int64_t total) {
  const double y = 345 + 28 * line;
  svg.line({{346, y - 14}, {548, y - 14}});
  svg.number({545, y + 2}, total,
             {.size = svg.legible(),
              .anchor = Anchor::end,
              .bold = true,
              .room = 196});
}

}  // namespace detail

/// The net, the cube marked by visible faces, and the terms of the least sum.
inline Svg draw(std::int64_t n, const Die& die) {
  const int terms = n == 1 ? 1 : 3;
  Svg svg = detail::net_and_stack({n, n, n}, die, terms + 1);
  if (n == 1) {
    detail::add_term(svg, 0, 5, 1, lone_die(die));
  } else {
    const Counts count = count_dice(n);
    const auto [p, q, r] = cheapest_corner(die);
    detail::add_term(svg, 0, 1, count.one, p);
    detail::add_term(svg, 1, 2, count.two, p + q);
    detail::add_term(svg, 2, 3, count.three, p + q + r);
  }
  detail::add_total(svg, terms, least_sum(n, die));
  return svg;
}

}  // namespace puri::dice

#ifdef PURI_TESTS
namespace puri::dice {

TEST_CASE("the dice figure ends with the least sum at any size") {
  for (const std::int64_t n : {1, 2, 8, 9, 100'000'000}) {
    const Die die{1, 2, 3, 4, 5, 6};
    const std::string sum = std::to_string(least_sum(n, die));
    CHECK(draw(n, die).document().ends_with('>' + sum + "</text>\n</svg>\n"));
  }
}

}  // namespace puri::dice
#endif
