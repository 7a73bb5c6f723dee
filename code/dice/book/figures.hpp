// The still figures that only the dice chapter's pages use.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "../figure.hpp"

namespace puri::dice::detail {

/// The net of `die` beside a best cube of side `n` made of `stacked`.
inline Svg draw_sample(int n, const Die& die, const Die& stacked) {
  Svg svg(500, 210);
  add_net(svg, {10, 30}, 50, die);
  svg.arrow({232, 105}, {272, 105}, {.width = 1.5});
  add_stack(svg, {390, 105}, 124.0 / n, {n, n, n}, stacked);
  return svg;
}

/// Cubes of side 2, 3 and 4, each die marked with its number of visible faces.
inline Svg draw_kinds() {
  Svg svg(464, 372);
  for (const auto& [n, foot] :
       {std::pair{2, Point{64, 124}}, {3, {64, 342}}, {4, {290, 342}}}) {
    add_stack(svg, foot + Point{11.2, -30} * n, 40, {n, n, n});
    svg.text(foot + Point{0, 17}, "N = " + std::to_string(n),
             {.size = svg.legible()});
  }
  return svg;
}

/// The top layer and a lower layer, seen from above.
inline Svg draw_layers(int n) {
  Svg svg(520, 275);
  const double unit = 200.0 / n;
  const std::vector<Sides> places = all_places(n, n, 2);
  for (int i = 0; i < std::ssize(places); ++i) {
    const int faces = face_count(places[i]);
    const Point start =
        at(i < n * n ? 290 : 30, 38) + at(i % n, i / n % n) * unit;
    svg.rectangle(start, {unit, unit}, kind_style(faces));
    add_count(svg, start + Point{unit, unit} * 0.5, faces);
  }
  for (const double x : {30.0, 290.0}) {
    svg.line({{x + unit, 32},
              {x + unit, 26},
              {x + 200 - unit, 26},
              {x + 200 - unit, 32}});
    svg.text({x + 100, 13}, "N − 2", {.size = svg.legible()});
  }
  svg.text({130, 258}, "× 1", {.size = svg.legible(), .bold = true});
  svg.text({390, 258}, "× (N − 1)", {.size = svg.legible(), .bold = true});
  return svg;
}

/// Where a point of the flat net goes when every crease is bent down by
/// `angle`: right, back and up, with A lying level from (0, 0) to (1, 1).
inline std::array<double, 3> folded(Point flat, double angle) {
  double drop = 0;
  const auto bend = [&](double along) {
    const double inside = std::clamp(along, 0.0, 1.0);
    const double beyond = std::abs(along - inside);
    const double first = std::min(beyond, 1.0);
    const double second = beyond - first;
    drop += first * std::sin(angle) + second * std::sin(2 * angle);
    const double out = first * std::cos(angle) + second * std::cos(2 * angle);
    return along < 0 ? inside - out : inside + out;
  };
  const double right = bend(flat.x - 1);
  const double back = bend(2 - flat.y);
  return {right, back, -drop};
}

/// The net flat, half folded and closed.
inline Svg draw_folding(const Die& die) {
  Svg svg(560, 165);
  const std::vector<NetFace> faces = net_faces(die);
  for (const auto& [degrees, x] : {std::pair{0, 62}, {20, 316}, {90, 488}}) {
    const double angle = degrees * std::numbers::pi / 180;
    const Point origin = at(x, 102 - degrees / 6.0);
    // From the farthest face to the nearest: F, D, E, B, A, C.
    for (const int index : {5, 3, 4, 1, 0, 2}) {
      const NetFace& face = faces[index];
      const auto project = [&](double dx, double dy) {
        const auto [right, back, up] =
            folded(face.place + Point{dx, dy}, angle);
        return origin + Point{right + 0.45 * back, -up - 0.8 * back} * 45;
      };
      const std::vector outline{project(0, 0), project(1, 0), project(1, 1),
                                project(0, 1)};
      svg.polygon(outline, blank);
      svg.polygon(outline, {.fill = face.color, .tone = 0.22});
      svg.text(project(0.5, 0.5), face.letter,
               {.size = svg.legible(), .bold = true});
    }
  }
  svg.arrow({236, 82}, {266, 82});
  svg.arrow({448, 82}, {478, 82});
  return svg;
}

/// A die from above in its four spins: the top in the middle, the sides around
/// it. The two cheap sides are marked.
inline Svg draw_spins(const Die& die) {
  Svg svg(560, 130);
  const std::vector<Sides> turns = all_turns(die);
  const std::array<int, 3> cheap = cheapest_corner(die);
  for (int spin = 0; spin < 4; ++spin) {
    const Point centre = at(61 + 146 * spin, 65);
    const auto face = [&](int side, Point label,
                          const std::vector<Point>& outline) {
      const int number = turns[spin][side];
      const bool marked = std::ranges::count(cheap, number) > 0;
      svg.polygon(outline, {.fill = marked ? Color::green : Color::none,
                            .width = marked ? 2.5 : 0.7});
      svg.number(label, number, {.size = svg.legible(), .bold = marked});
    };
    face(0, centre,
         {centre + Point{-24, -24}, centre + Point{24, -24},
          centre + Point{24, 24}, centre + Point{-24, 24}});
    for (const auto& [side, out] : {std::pair{2, Point{-1, 0}},
                                    {3, Point{1, 0}},
                                    {4, Point{0, 1}},
                                    {5, Point{0, -1}}}) {
      const Point across{out.y, -out.x};
      face(side, centre + out * 38,
           {centre + (out + across) * 24, centre + (out + across) * 52,
            centre + (out - across) * 52, centre + (out - across) * 24});
    }
    if (spin < 3) svg.arrow(centre + Point{60, 0}, centre + Point{86, 0});
  }
  return svg;
}

/// Boxes that are one die thick in one direction, then in two.
inline Svg draw_thin_boxes() {
  Svg svg(500, 235);
  add_stack(svg, {75, 105}, 42, {1, 2, 3});
  add_stack(svg, {255, 105}, 42, {4, 1, 3});
  add_stack(svg, {435, 105}, 42, {1, 1, 3});
  svg.text({68, 215}, "1 × 2 × 3", {.size = svg.legible()});
  svg.text({248, 215}, "4 × 1 × 3", {.size = svg.legible()});
  svg.text({428, 215}, "1 × 1 × 3", {.size = svg.legible()});
  return svg;
}

/// Rows of 5 dice and of 1, with the faces that show along the row in bold.
inline Svg draw_rows() {
  Svg svg(440, 70);
  for (const auto& [length, left] : {std::pair{5, 15}, {1, 375}}) {
    const std::vector<Sides> places = all_places(length, 1, 1);
    for (int i = 0; i < length; ++i) {
      const Point start = at(left + 50 * i, 10);
      const int faces = places[i][2] + places[i][3];
      svg.rectangle(start, {50, 50}, kind_style(faces));
      add_count(svg, start + Point{25, 25}, faces);
    }
    for (const int x : {left, left + 50 * length}) {
      svg.line({at(x, 10), at(x, 60)}, {.width = 5});
    }
  }
  return svg;
}

}  // namespace puri::dice::detail
