// What the kart's judged exercises share: the input `N X`, and one answer.
#pragma once

#include "../../common/small.hpp"
#include "../kart.hpp"

namespace puri::kart::detail {

/// An exercise that asks for `answer(N, X)`, with N from 1 to `most`. If it
/// `counts`, its answer is never `Impossible`.
template <auto answer, int most, bool counts = false>
struct Exercise {
  static std::pair<int, int> read_input(Reader& input) {
    const auto rolls = static_cast<int>(input.integer({"N"}, 1, most));
    const auto target = static_cast<int>(input.integer({"X"}, 1, cells));
    input.finish();
    return {rolls, target};
  }

  static std::optional<std::int64_t> answer_to(int rolls, int target) {
    const std::int64_t found = answer(rolls, target);
    if (found == unreachable) return std::nullopt;
    return found;
  }

  static void solve(Reader& input, Writer& output) {
    const auto [rolls, target] = read_input(input);
    if (!input.ok()) return;
    output << number_or_impossible(answer_to(rolls, target)).en << '\n';
  }

  static Verdict check(Reader& input, Reader& output) {
    const auto [rolls, target] = read_input(input);
    if (!input.ok()) return bad_input(input);
    if (counts) return check_integer(output, answer(rolls, target));
    return check_number(output, answer_to(rolls, target));
  }

  static constexpr auto is_small = first_number_at_most<8>;

  static std::vector<Test> tests(const TestOptions& options) {
    std::vector<Test> all;
    const auto add = [&](const std::string& kind, int rolls, int target) {
      add_test(all, kind, as_lines({{rolls, target}}));
    };
    add("sample", 5, 19);
    for (const int target : {1, 2, 7, 8}) add("small", 1, target);
    for (const int target : {3, 4, 13, 17}) add("small", 2, target);
    for (const int target : {17, 20, 29, 64}) add("small", 4, target);
    // Cells beyond the forks, with few rolls to spare.
    for (const int target : {33, 37, 40, 41, 44, 50, 52, 56, 60, 64}) {
      add("far", 4 + target / 13, target);
    }
    for (const int target : {1, 8, 39, 43, 49, 51, 55, 59, 63})
      add("lap", 14, target);
    Random random(options.seed);
    for (int i = 1; i <= 8; ++i) {
      const int rolls = random.between(10, std::min(most, 100 * i));
      add("random", rolls, random.between(1, cells));
    }
    add("extreme", most, 1);
    add("extreme", most, cells);
    // Every cell, so that no slip in copying the board goes unseen.
    for (int target = 1; target <= cells; ++target) {
      add("cell", 9 + target % 12, target);
    }
    put_first(all, is_small);
    return all;
  }

  static std::vector<std::string> smaller(std::string_view text) {
    Reader input(text);
    const auto [rolls, target] = read_input(input);
    std::vector<std::string> inputs;
    for (const std::int64_t fewer : smaller_numbers(rolls, 1)) {
      inputs.push_back(as_lines({{fewer, target}}));
    }
    const Arrivals arrivals = all_arrivals();
    for (const Move& move : arrivals[target]) {
      if (rolls > 1) inputs.push_back(as_lines({{rolls - 1, move.from}}));
    }
    for (const std::int64_t earlier : smaller_numbers(target, 1)) {
      inputs.push_back(as_lines({{rolls, earlier}}));
    }
    return inputs;
  }

  static Problem problem(std::string_view name, const Message& title,
                         const Message& output, std::string_view page) {
    return {.program = {name, title,
                        message("굴리는 횟수 N(1~{0}), 그리고 목표 칸 X(1~{1})",
                                "The rolls N (1 to {0}), then the target cell "
                                "X (1 to {1})",
                                most, cells),
                        output, "5 19\n", solve},
            .check = check,
            .tests = tests,
            .smaller = smaller,
            .groups = {{"small", 30, is_small}, {"large", 70}},
            .starter = {R"(
  int n, x;
  cin >> n >> x;
)",
                        R"(
  int n, x;
  scanf("%d %d", &n, &x);
)"},
            .page = page};
  }
};

}  // namespace puri::kart::detail
