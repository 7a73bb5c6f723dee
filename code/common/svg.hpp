// Drawing, for the book's figures.
//
// A figure needs no stylesheet. Ink is the page's text colour and fills are
// translucent, so the same file reads on light, dark and paper. Colour only
// repeats what a number, a symbol or the style of a line already says.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace puri {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double scale) const { return {x * scale, y * scale}; }
};

/// A point from coordinates of any arithmetic type.
Point at(auto x, auto y) {
  return {static_cast<double>(x), static_cast<double>(y)};
}

/// `ink` and `paper` follow the page's theme.
enum class Color : std::uint8_t {
  none,
  ink,
  paper,
  blue,
  orange,
  green,
  red,
  purple,
  yellow,
  teal
};

struct Style {
  Color fill = Color::none;
  /// The fill's opacity. Text stays readable over a tone of up to 0.45.
  double tone = 0.3;
  Color stroke = Color::ink;
  double width = 1;
  bool dashed = false;
  double opacity = 1;
};

/// Hides what was drawn beneath.
inline constexpr Style blank{.fill = Color::paper, .tone = 1};

enum class Anchor : std::uint8_t { start, middle, end };

struct TextStyle {
  double size = 14;
  Anchor anchor = Anchor::middle;
  bool bold = false;
  bool italic = false;
  Color color = Color::ink;
  double opacity = 1;
  /// A text that might be wider than this is condensed to it.
  double room = 1e9;
};

/// The least size of text in a picture of this width. A phone shows a picture
/// in 320 px, and such text then has 11 px. The book's build checks it.
constexpr double legible_size(double width) {
  return std::max(width / 29, 11.0);
}

/// About how wide a text is drawn, in the widest of the common fonts.
inline double text_width(std::string_view text, const TextStyle& style) {
  const auto letters = std::ranges::count_if(
      text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
  const double each = (style.bold ? 0.72 : 0.66) * style.size;
  return std::min(each * static_cast<double>(letters), style.room);
}

namespace detail {

/// At most two decimals, and the same digits on every platform.
inline std::string decimal(double value) {
  const std::int64_t hundredths = std::llround(std::abs(value) * 100);
  std::string text = value < 0 && hundredths > 0 ? "-" : "";
  text += std::to_string(hundredths / 100);
  if (hundredths % 100 == 0) return text;
  text += '.' + std::to_string(100 + hundredths % 100).substr(1);
  if (text.back() == '0') text.pop_back();
  return text;
}

inline std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("<>&\"").find(letter) == std::string_view::npos) {
      safe += letter;
    } else {
      safe += "&#" + std::to_string(int{letter}) + ';';
    }
  }
  return safe;
}

inline std::string attribute(std::string_view name, std::string_view value) {
  return ' ' + std::string(name) + "=\"" + escaped(value) + '"';
}

inline std::string attribute(std::string_view name, double value) {
  return attribute(name, decimal(value));
}

inline std::string paint(Color fill, Color stroke) {
  constexpr std::array values{"none",    "currentColor", "#fff",    "#2f81f7",
                              "#e8770e", "#1a9e5c",      "#e5484d", "#a065e0",
                              "#d9b300", "#12a5b0"};
  std::string text = attribute("fill", values[static_cast<std::size_t>(fill)]);
  if (stroke != Color::none) {
    text += attribute("stroke", values[static_cast<std::size_t>(stroke)]);
  }
  const std::string paper = "var(--color-background-primary,#fff);";
  std::string themed;
  if (fill == Color::paper) themed += "fill:" + paper;
  if (stroke == Color::paper) themed += "stroke:" + paper;
  return themed.empty() ? text : text + attribute("style", themed);
}

}  // namespace detail

/// A picture, built up from back to front. The y axis points down. Up to 406
/// units of width, text of the default size is legible on a phone.
class Svg {
 public:
  Svg(double width, double height) : size_{width, height} {}

  /// `size`, or the least size of text that this picture allows if that is
  /// more.
  [[nodiscard]] double legible(double size = 0) const {
    return std::max(size, legible_size(size_.x));
  }

  void rectangle(Point corner, Point size, const Style& style = {},
                 double radius = 0) {
    using detail::attribute;
    shape("rect",
          attribute("x", corner.x) + attribute("y", corner.y) +
              attribute("width", size.x) + attribute("height", size.y) +
              (radius > 0 ? attribute("rx", radius) : ""),
          style);
  }

  void circle(Point centre, double radius, const Style& style = {}) {
    using detail::attribute;
    shape("circle",
          attribute("cx", centre.x) + attribute("cy", centre.y) +
              attribute("r", radius),
          style);
  }

  /// Any shape, in the syntax of SVG's `d` attribute.
  void path(std::string_view steps, const Style& style = {}) {
    shape("path", detail::attribute("d", steps), style);
  }

  void line(const std::vector<Point>& points, const Style& style = {}) {
    path(through(points), style);
  }

  void polygon(const std::vector<Point>& points, const Style& style = {}) {
    path(through(points) + 'Z', style);
  }

  /// An arrow, bowed to its left by about `bend` units.
  void arrow(Point from, Point to, const Style& style = {}, double bend = 0) {
    const Point along = unit(to - from);
    const Point control =
        (from + to) * 0.5 + Point{along.y, -along.x} * (2 * bend);
    const Point tip = unit(to - control) * (5 + 2 * style.width);
    const Point wing = Point{tip.y, -tip.x} * 0.45;
    path('M' + pair(from) + 'Q' + pair(control) + ' ' + pair(to - tip), style);
    polygon({to, to - tip + wing, to - tip - wing}, {.fill = style.stroke,
                                                     .tone = 1,
                                                     .stroke = Color::none,
                                                     .opacity = style.opacity});
  }

  /// Numbers and symbols, centred on `where`. Words belong in the captions.
  void text(Point where, std::string_view content,
            const TextStyle& style = {}) {
    using detail::attribute;
    body_ += "<text" + attribute("x", where.x) +
             attribute("y", where.y + 0.35 * style.size) +
             attribute("font-size", style.size) +
             detail::paint(style.color, Color::none);
    if (style.anchor != Anchor::middle) {
      body_ += attribute("text-anchor",
                         style.anchor == Anchor::start ? "start" : "end");
    }
    if (style.bold) body_ += attribute("font-weight", "700");
    if (style.italic) body_ += attribute("font-style", "italic");
    if (style.opacity < 1) body_ += attribute("opacity", style.opacity);
    if (text_width(content, style) >= style.room) {
      body_ += attribute("textLength", style.room) +
               attribute("lengthAdjust", "spacingAndGlyphs");
    }
    body_ += '>' + detail::escaped(content) + "</text>\n";
  }

  void number(Point where, std::int64_t value, const TextStyle& style = {}) {
    text(where, std::to_string(value), style);
  }

  /// Calls `draw`, and marks what it draws with `data-KEY="VALUE"`, so that a
  /// page can tell which part was pressed.
  void group(std::string_view key, std::string_view value, const auto& draw) {
    body_ += "<g" + detail::attribute("data-" + std::string(key), value) + '>';
    draw();
    body_ += "</g>\n";
  }

  /// The whole file.
  [[nodiscard]] std::string document() const {
    using detail::attribute;
    return "<svg xmlns=\"http://www.w3.org/2000/svg\"" +
           attribute("viewBox", "0 0 " + pair(size_)) +
           attribute("width", size_.x) + attribute("height", size_.y) +
           " font-family=\"system-ui,sans-serif\" text-anchor=\"middle\""
           " stroke-linejoin=\"round\" stroke-linecap=\"round\">\n" +
           body_ + "</svg>\n";
  }

 private:
  static Point unit(Point vector) {
    const double length = std::sqrt(vector.x * vector.x + vector.y * vector.y);
    return length > 0 ? vector * (1 / length) : vector;
  }

  static std::string pair(Point point) {
    return detail::decimal(point.x) + ' ' + detail::decimal(point.y);
  }

  static std::string through(const std::vector<Point>& points) {
    std::string steps;
    for (const Point point : points) {
      steps += steps.empty() ? 'M' : 'L';
      steps += pair(point);
    }
    return steps;
  }

  void shape(const std::string& tag, const std::string& geometry,
             const Style& style) {
    using detail::attribute;
    body_ += '<' + tag + geometry + detail::paint(style.fill, style.stroke);
    if (style.fill != Color::none && style.tone < 1) {
      body_ += attribute("fill-opacity", style.tone);
    }
    if (style.width != 1) body_ += attribute("stroke-width", style.width);
    if (style.dashed) body_ += attribute("stroke-dasharray", "5 5");
    if (style.opacity < 1) body_ += attribute("opacity", style.opacity);
    body_ += "/>\n";
  }

  Point size_;
  std::string body_;
};

}  // namespace puri

#ifdef PURI_COMMON_TESTS
namespace puri {

TEST_CASE("coordinates are rounded to two decimals") {
  CHECK(detail::decimal(3) == "3");
  CHECK(detail::decimal(-0.001) == "0");
  CHECK(detail::decimal(-1.5) == "-1.5");
  CHECK(detail::decimal(2.049) == "2.05");
}

TEST_CASE("legible text has 11 px in a picture that is shown in 320") {
  CHECK(Svg(100, 10).legible() == 11);
  CHECK(Svg(560, 10).legible() * 320 / 560 >= 11);
  CHECK(Svg(406, 10).legible() == TextStyle{}.size);
  CHECK(Svg(406, 10).legible(20) == 20);
}

TEST_CASE("a text is condensed only where it lacks room") {
  const auto condensed = [](std::string_view text) {
    Svg svg(10, 10);
    svg.text({}, text, {.size = 10, .room = 20});
    return svg.document().find("textLength=\"20\"") != std::string::npos;
  };
  CHECK_FALSE(condensed("×12"));
  CHECK(condensed("1234"));
}

TEST_CASE("text in a figure cannot become markup") {
  Svg svg(10, 10);
  svg.text({}, "<a&b>");
  CHECK(svg.document().find(">&#60;a&#38;b&#62;</text>") != std::string::npos);
}

}  // namespace puri
#endif
