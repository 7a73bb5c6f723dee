// A long race as a short route and some whole periods, as SVG.
#pragma once

#include <cstdint>
#include <string>

#include "../figure.hpp"
#include "period.hpp"

namespace puri::kart_long {

/// A best route for the rolls that are left when `whole_periods` are taken
/// off, and under it how the rolls and the lucci add up.
inline Svg draw(std::int64_t rolls, int target) {
  constexpr int searched = 200;
  const kart::Table table = kart::fill_table(searched, kart::all_arrivals());
  const Period period = find_period(table).value();
  const std::int64_t laps = whole_periods(rolls, period);
  const auto rest = static_cast<int>(rolls - laps * period.length);
  const auto route = kart::best_route(rest, target);
  if (!route) return kart::draw({}, target);

  const double top = kart::detail::board_height;
  Svg svg(kart::detail::board_width, top + 64);
  kart::detail::add_board(svg, *route, target);
  const auto add_sum = [&](double y, const std::string& name, int first,
                           int each) {
    const std::string sum = laps == 0 ? ""
                                      : std::to_string(first) + " + " +
                                            std::to_string(each) + " × " +
                                            std::to_string(laps) + " = ";
    svg.text({12, top + y},
             name + " = " + sum + std::to_string(first + each * laps),
             {.size = svg.legible(),
              .anchor = Anchor::start,
              .room = kart::detail::board_width - 24});
  };
  add_sum(20, "N", rest, period.length);
  add_sum(48, "Σ", table[rest][target], period.gain);
  return svg;
}

}  // namespace puri::kart_long

#ifdef PURI_TESTS
namespace puri::kart_long {

TEST_CASE("the long race figure ends with the most lucci") {
  CHECK(draw(5, 19).document().ends_with(">Σ = 11</text>\n</svg>\n"));
  CHECK(draw(1'000'000'000'000'000'000, 64)
            .document()
            .ends_with("= 2692307692307692307</text>\n</svg>\n"));
  CHECK(draw(4, 64).document() == kart::draw({}, 64).document());
}

}  // namespace puri::kart_long
#endif
