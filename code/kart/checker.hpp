// Replays an output move by move, and names its first fault.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "../common/verdict.hpp"
#include "format.hpp"
#include "kart.hpp"
#include "missions.hpp"

namespace puri::kart {

/// Why a kart on `cell` cannot make this move, or nothing if it can.
/// \ko{`cell`에 있는 카트가 이 이동을 할 수 없는 이유입니다. 할 수 있으면 빈
/// 값입니다.}
inline std::optional<Message> fault_in(const Move& move, int cell) {
  if (move.from != cell) {
    return message("{0}번 칸에서 출발하지만 카트는 {1}번 칸에 있습니다",
                   "it starts on cell {0}, but the kart is on cell {1}",
                   move.from, cell);
  }
  if (move.roll < 1 || move.roll > 6) {
    return message("주사위의 눈은 1부터 6까지인데 출력한 눈은 {0}입니다",
                   "it rolls {0}, but a die shows 1 to 6", move.roll);
  }
  std::string ends;
  for (const Move& legal : moves_from(cell)) {
    if (legal == move) return std::nullopt;
    if (legal.roll != move.roll) continue;
    ends += (ends.empty() ? "" : ", ") + std::to_string(legal.to);
  }
  return message(
      "눈이 {1}일 때 {0}번 칸에서 {2}번 칸으로 갈 수 없습니다"
      "(갈 수 있는 칸: {3})",
      "a roll of {1} from cell {0} cannot end on cell {2} "
      "(it can end on: {3})",
      cell, move.roll, move.to, ends);
}

namespace detail {

/// The right total, or `unreachable`. An exercise asks for the same, but
/// readers edit its solution, and that must not change a verdict.
inline int right_total(const Input& game) {
  const Arrivals arrivals = all_arrivals();
  Row row = first_row();
  for (int r = 1; r <= game.rolls; ++r) row = next_row(row, arrivals);
  return row[game.target];
}

/// One line of an output: a move, and what it claims to earn.
struct Line {
  Move move;
  int earns;
};

/// Reads `Moved from A to B (dice = C, lucci = D)` as move `number`.
inline Line read_line(Reader& output, int number, int rolls) {
  const auto reject = [&](std::string_view word, const Message& expected) {
    output.reject(
        word, message("{2}번 중 {1}번째 이동의 {0}", "{0} in move {1} of {2}",
                      expected, number, rolls));
  };
  const auto fixed = [&](std::string_view expected) {
    const std::string word = output.word();
    if (word != expected) reject(word, puri::quoted(expected));
  };
  const auto value = [&](const Name& name, std::string_view suffix) {
    const std::string word = output.word();
    const char* last = word.data() + word.size();
    int found = 0;
    const auto [rest, problem] = std::from_chars(word.data(), last, found);
    if (problem != std::errc() || std::string_view(rest, last) != suffix ||
        word.size() > 20) {
      reject(word, message("{0}", "{0}", name));
    }
    return found;
  };
  Line line{};
  fixed("Moved");
  fixed("from");
  line.move.from = value({"출발 칸", "the first cell"}, "");
  fixed("to");
  line.move.to = value({"도착 칸", "the last cell"}, "");
  fixed("(dice");
  fixed("=");
  line.move.roll =
      value({"눈과 바로 뒤의 \",\"", "the roll with its \",\""}, ",");
  fixed("lucci");
  fixed("=");
  line.earns =
      value({"루찌와 바로 뒤의 \")\"", "the lucci with its \")\""}, ")");
  return line;
}

/// Reads the moves of an output that claims `total`. Gives its first fault, or
/// nothing if they make a legal route with that total.
inline std::optional<Verdict> fault_in_route(Reader& output, const Input& game,
                                             std::int64_t total) {
  const auto wrong = [](const Message& why) {
    return Verdict{Status::wrong, why};
  };
  const Arrivals arrivals = all_arrivals();
  int cell = 1;
  int earned = 0;
  for (int number = 1; number <= game.rolls; ++number) {
    const auto [move, earns] = read_line(output, number, game.rolls);
    if (!output.ok()) return malformed(output);
    // The lists are at hand, so `fault_in` is needed only for its words.
    const bool legal = move.from == cell && move.to >= 1 && move.to <= cells &&
                       std::ranges::count(arrivals[move.to], move) > 0;
    if (!legal) {
      return wrong(message("{0}번째 이동: {1}", "move {0}: {1}", number,
                           fault_in(move, cell).value_or(Message{})));
    }
    cell = move.to;
    if (earns != lucci[cell]) {
      return wrong(
          message("{0}번째 이동: {1}번 칸의 루찌는 {3}개가 아니라 {2}개입니다",
                  "move {0}: cell {1} pays {2} lucci, not {3}", number, cell,
                  lucci[cell], earns));
    }
    earned += earns;
  }
  output.finish();
  if (!output.ok()) return malformed(output);
  if (cell != game.target) {
    return wrong(message("경로가 {1}번 칸이 아니라 {0}번 칸에서 끝납니다",
                         "the route ends on cell {0}, not on cell {1}", cell,
                         game.target));
  }
  if (earned == total) return std::nullopt;
  return wrong(message("첫 줄의 값은 {0}, 경로에서 받는 루찌는 {1}개입니다",
                       "the first line says {0}, but the route earns {1}",
                       total, earned));
}

inline Verdict judge_output(Reader& output, const Input& game) {
  const int best = right_total(game);
  if (best == unreachable) {
    const auto found = output.integer_or("Impossible", {"답", "the answer"});
    if (!found) output.finish();
    if (!output.ok()) return malformed(output);
    return {found ? Status::wrong : Status::right,
            {"경로가 없으므로 답은 Impossible입니다",
             "there is no route, so the answer is Impossible"}};
  }
  const auto total =
      output.integer_or("Impossible", {"루찌의 합", "the total of lucci"});
  if (!output.ok()) return malformed(output);
  if (!total) {
    return {Status::wrong,
            message("Impossible을 출력했지만 루찌 {0}개를 받는 경로가 있습니다",
                    "the output says Impossible, but a route earns {0}", best)};
  }
  if (const auto fault = fault_in_route(output, game, *total)) return *fault;
  const auto points =
      points_for(game.rolls, game.target, static_cast<int>(*total));
  if (*total == best) {
    return {Status::right,
            message("올바른 경로이고, 루찌 {0}개는 최댓값입니다",
                    "the route is legal, and its {0} lucci are the most", best),
            points};
  }
  return {Status::wrong,
          message("올바른 경로이지만 루찌가 {0}개입니다. 최댓값은 {1}개입니다",
                  "the route is legal but earns {0}, and the best earns {1}",
                  *total, best),
          points};
}

}  // namespace detail

/// Accepts every best route. For a mission it also gives the contest's points.
/// \ko{최적 경로라면 어느 것이든 정답으로 인정합니다. 미션이면 대회 점수도
/// 매깁니다.}
inline Verdict check(Reader& input, Reader& output) {
  const Input game = read_input(input);
  if (!input.ok()) return bad_input(input);
  Verdict verdict = detail::judge_output(output, game);
  if (!verdict.points) {
    verdict.points = points_for(game.rolls, game.target, std::nullopt);
  }
  return verdict;
}

}  // namespace puri::kart

#ifdef PURI_TESTS
namespace puri::kart {
namespace detail {

inline std::string text_of(const Route& route) {
  return written([&](Writer& output) { write_route(output, route); });
}

/// The verdict on mission 1 for its right output with one piece replaced.
inline Verdict verdict_with(std::string_view piece, std::string_view other) {
  std::string text = output_of(solve<>, "4 13");
  text.replace(text.find(piece), piece.size(), other);
  return verdict_of(check, "4 13", text);
}

}  // namespace detail

TEST_CASE("the kart checker knows the published best of every mission") {
  for (const auto& [rolls, target, published] : missions) {
    CHECK(detail::right_total({rolls, target}) == published);
  }
}

TEST_CASE("the kart checker accepts a best route that is not ours") {
  const Route other{{1, 6, 5}, {6, 8, 2}};
  CHECK(best_route(2, 8) != other);
  const Verdict verdict = verdict_of(check, "2 8", detail::text_of(other));
  CHECK(verdict.status == Status::right);
  CHECK(verdict.points == std::nullopt);
  CHECK(detail::verdict_with("\n", " \r\n\r\n").points == 20);
}

TEST_CASE("a legal route that is not the best is wrong but earns points") {
  const Verdict verdict = verdict_of(
      check, "4 13",
      detail::text_of({{1, 2, 1}, {2, 6, 4}, {6, 8, 2}, {8, 13, 5}}));
  CHECK(verdict.status == Status::wrong);
  CHECK(verdict.points == 19);
  CHECK(verdict.reason.en ==
        "the route is legal but earns 8, and the best earns 9");
}

TEST_CASE("an illegal route is told its first fault and scores nothing") {
  for (const auto& [piece, other, reason] :
       std::vector<std::array<std::string, 3>>{
           {"from 2", "from 3",
            "move 2: it starts on cell 3, but the kart is on cell 2"},
           {"dice = 1", "dice = 7",
            "move 1: it rolls 7, but a die shows 1 to 6"},
           {"to 13", "to 99",
            "move 4: a roll of 3 from cell 10 cannot end on cell 99 (it can "
            "end on: 13, 17)"},
           {"lucci = 3", "lucci = 9", "move 4: cell 13 pays 3 lucci, not 9"},
           {"13 (dice = 3, lucci = 3", "17 (dice = 3, lucci = 1",
            "the route ends on cell 17, not on cell 13"},
           {"9", "10", "the first line says 10, but the route earns 9"},
           {"9", "Impossible",
            "the output says Impossible, but a route earns 9"}}) {
    const Verdict verdict = detail::verdict_with(piece, other);
    CHECK(verdict.reason.en == reason);
    CHECK(verdict.status == Status::wrong);
    CHECK(verdict.points == 0);
  }
  CHECK(fault_in({10, 17, 3}, 10) == std::nullopt);
}

TEST_CASE("a malformed route scores nothing") {
  for (const auto& [piece, other] : std::vector<std::array<std::string, 2>>{
           {"9", "nine"},
           {"Moved", "Move"},
           {"1,", "1"},
           {"2)", "2))"},
           {"to 2", "to 99999999999"},
           {"lucci = 3)", "lucci = 3) Moved"}}) {
    CAPTURE(other);
    const Verdict verdict = detail::verdict_with(piece, other);
    CHECK(verdict.status == Status::malformed);
    CHECK(verdict.points == 0);
  }
  CHECK(verdict_of(check, "4 13", "9\n").reason.en ==
        "output line 1: found the end of the file, expected \"Moved\" in move "
        "1 of 4");
}

TEST_CASE("only Impossible answers an input with no route") {
  CHECK(verdict_of(check, "4 64", "Impossible").status == Status::right);
  CHECK(verdict_of(check, "4 64", "-1 Moved").status == Status::wrong);
  CHECK(verdict_of(check, "4 64", "Impossible 1").status == Status::malformed);
  CHECK(verdict_of(check, "4 64", "").status == Status::malformed);
  CHECK(verdict_of(check, "4 65", "Impossible").status == Status::bad_input);
}

}  // namespace puri::kart
#endif
