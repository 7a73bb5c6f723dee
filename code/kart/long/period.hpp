// The table repeats itself, a constant higher each time.
#pragma once

#include <cstdint>
#include <optional>

#include "../kart.hpp"
#include "long.hpp"

namespace puri::kart_long {

/// From row `start` on, every entry grows by `gain` every `length` rolls.
/// \ko{`start`번 행부터는 `length`번 굴릴 때마다 모든 값이 `gain`만큼 커집니다.}
struct Period {
  int start, length, gain;
  bool operator==(const Period&) const = default;
};

/// Whether both rows reach every cell, and differ by one amount on all of them.
/// \ko{두 행 모두 모든 칸에 갈 수 있고, 칸마다 두 값의 차이가 같은지 확인합니다.}
inline bool same_shape(const kart::Row& early, const kart::Row& late) {
  for (int cell = 1; cell <= cells; ++cell) {
    if (early[cell] == unreachable || late[cell] == unreachable) return false;
    if (late[cell] - early[cell] != late[1] - early[1]) return false;
  }
  return true;
}

/// The first time that a row has the shape of an earlier one, if that happens.
/// \ko{앞의 행과 모양이 같은 행이 처음 나오는 곳을 찾습니다. 없으면 빈 값입니다.}
inline std::optional<Period> find_period(const kart::Table& table) {
  for (int late = 1; late < std::ssize(table); ++late) {
    for (int early = 0; early < late; ++early) {
      if (same_shape(table[early], table[late])) {
        return Period{early, late - early, table[late][1] - table[early][1]};
      }
    }
  }
  return std::nullopt;
}

/// How many periods can come off `rolls` and leave at least `start`.
/// \ko{남는 횟수가 `start`보다 작아지지 않는 한도에서, `rolls`에서 주기를 몇 번
/// 뺄 수 있는지 구합니다.}
inline std::int64_t whole_periods(std::int64_t rolls, const Period& period) {
  return rolls < period.start ? 0 : (rolls - period.start) / period.length;
}

/// Any entry, in constant time, from a table that shows a period.
/// \ko{주기가 드러난 표를 이용해 어느 행의 값이든 상수 시간에 구합니다.}
inline std::int64_t by_period(const kart::Table& table, const Period& period,
                              std::int64_t rolls, int target) {
  const std::int64_t laps = whole_periods(rolls, period);
  return table[rolls - laps * period.length][target] + laps * period.gain;
}

}  // namespace puri::kart_long

#ifdef PURI_TESTS
namespace puri::kart_long {

inline doctest::String toString(const Period& period) {
  return fields(period.start, period.length, period.gain);
}

TEST_CASE("row 54 is row 41 with 35 added and no earlier row repeats") {
  const kart::Arrivals arrivals = kart::all_arrivals();
  CHECK(find_period(kart::fill_table(54, arrivals)) == Period{41, 13, 35});
  CHECK(find_period(kart::fill_table(53, arrivals)) == std::nullopt);
}

TEST_CASE("one column keeps the pattern 13 times and then breaks it") {
  const kart::Table table = kart::fill_table(45, kart::all_arrivals());
  for (int r = 19; r <= 31; ++r) CHECK(table[r + 13][64] - table[r][64] == 35);
  CHECK(table[45][64] - table[32][64] == 36);
}

TEST_CASE("rows have the same shape only if every cell agrees") {
  kart::Row low{};
  kart::Row high{};
  high.fill(1);
  CHECK(same_shape(low, high));
  for (const int cell : {1, 2, cells}) {
    kart::Row dented = high;
    dented[cell] = 0;
    CHECK_FALSE(same_shape(low, dented));
    kart::Row holed = low;
    holed[cell] = unreachable;
    CHECK_FALSE(same_shape(holed, dented));
    CHECK_FALSE(same_shape(dented, holed));
  }
}

TEST_CASE("raising a whole row raises the next row by as much") {
  const kart::Arrivals arrivals = kart::all_arrivals();
  const auto raised = [](kart::Row row) {
    for (int cell = 1; cell <= cells; ++cell) row[cell] += 35;
    return row;
  };
  const kart::Table table = kart::fill_table(60, arrivals);
  for (int r = 9; r < 60; ++r) {
    CHECK(kart::next_row(raised(table[r]), arrivals) == raised(table[r + 1]));
  }
}

TEST_CASE("no loop earns more than 35 in 13 rolls on average") {
  const Matrix one = one_roll();
  Matrix power = one;
  for (int rolls = 1; rolls <= 30; ++rolls) {
    for (int cell = 1; cell <= cells; ++cell) {
      INFO(rolls, " rolls from cell ", cell);
      CHECK(13 * power[cell][cell] <= 35 * rolls);
    }
    if (rolls == 13) CHECK(power[64][64] == 35);
    power = multiply(power, one);
  }
}

TEST_CASE("the period and the matrix power agree") {
  const kart::Table table = kart::fill_table(54, kart::all_arrivals());
  for (const std::int64_t rolls :
       {4LL, 40LL, 41LL, 53LL, 54LL, 1000LL, 999'999'999'999'999'999LL}) {
    const Row row = row_after(rolls);
    for (int cell = 1; cell <= cells; ++cell) {
      INFO(rolls, " rolls to cell ", cell);
      CHECK(by_period(table, {41, 13, 35}, rolls, cell) == row[cell]);
    }
  }
}

// Short enough to watch, unlike the test above.
TEST_CASE("8 rolls are 2 rolls and three periods of 2") {
  const kart::Table table = {{0, 0}, {0, 4}, {0, 5}};
  const Period period{.start = 1, .length = 2, .gain = 10};
  CHECK(by_period(table, period, 8, 1) == 5 + 3 * 10);
}

}  // namespace puri::kart_long
#endif
