// Repairs: the order that loses the least.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace puri::repairs {

/// A machine's hours of repair, its loss an hour, and its number in the input.
/// \ko{기계의 수리 시간과 시간당 손해, 그리고 입력에서의 번호입니다.}
struct Machine {
  std::int64_t hours, loss, number;
};

/// Whether `a` is repaired before `b`. Equal ratios go in order of number.
/// \ko{`a`를 `b`보다 먼저 고칠지 판정합니다. 비율이 같으면 번호순입니다.}
inline bool goes_first(const Machine& a, const Machine& b) {
  const std::int64_t a_first = a.hours * b.loss;
  const std::int64_t b_first = b.hours * a.loss;
  return a_first != b_first ? a_first < b_first : a.number < b.number;
}

/// What is lost in all when the machines are repaired in this order.
/// \ko{주어진 순서대로 고칠 때 손해의 합입니다.}
inline std::int64_t total_loss(const std::vector<Machine>& order) {
  std::int64_t now = 0;
  std::int64_t total = 0;
  for (const Machine& machine : order) {
    now += machine.hours;
    total += now * machine.loss;
  }
  return total;
}

}  // namespace puri::repairs

#ifdef PURI_PROGRAM
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<puri::repairs::Machine> order(n);
  for (int i = 0; i < n; ++i) {
    std::cin >> order[i].hours >> order[i].loss;
    order[i].number = i + 1;
  }
  std::sort(order.begin(), order.end(), puri::repairs::goes_first);
  std::cout << puri::repairs::total_loss(order) << '\n';
  for (const auto& machine : order) std::cout << machine.number << ' ';
  std::cout << '\n';
}
#endif

namespace puri::repairs {

/// The machines in an order that loses the least.
/// \ko{손해의 합이 최소가 되는 순서로 기계를 정렬합니다.}
inline std::vector<Machine> best_order(std::vector<Machine> machines) {
  std::sort(machines.begin(), machines.end(), goes_first);
  return machines;
}

/// An order that loses the least, by trying them all. It is very slow. The
/// machines must come in order of number.
/// \ko{모든 순서를 시도해 손해가 최소인 순서를 찾습니다. 매우 느립니다. 기계는
/// 번호순으로 주어져야 합니다.}
inline std::vector<Machine> by_every_order(std::vector<Machine> order) {
  const auto lower = [](Machine a, Machine b) { return a.number < b.number; };
  std::vector<Machine> best = order;
  while (std::next_permutation(order.begin(), order.end(), lower)) {
    if (total_loss(order) < total_loss(best)) best = order;
  }
  return best;
}

/// Wrong: repairs the quickest machine first.
/// \ko{틀린 비교: 빨리 고칠 수 있는 기계를 앞에 둡니다.}
inline bool fewer_hours(const Machine& a, const Machine& b) {
  return a.hours < b.hours;
}

/// Wrong: repairs the machine that loses the most first.
/// \ko{틀린 비교: 시간당 손해가 큰 기계를 앞에 둡니다.}
inline bool greater_loss(const Machine& a, const Machine& b) {
  return a.loss > b.loss;
}

/// Wrong: the division drops the fraction of each ratio.
/// \ko{틀린 비교: 나눗셈이 비율의 소수 부분을 버립니다.}
inline bool smaller_quotient(const Machine& a, const Machine& b) {
  return a.hours / a.loss < b.hours / b.loss;
}

/// Wrong: keeps the total loss in 32 bits.
/// \ko{틀린 풀이: 손해의 합을 32비트 정수에 담습니다.}
inline std::int64_t loss_in_32_bits(const std::vector<Machine>& order) {
  std::int64_t now = 0;
  std::int32_t total = 0;
  for (const Machine& machine : order) {
    now += machine.hours;
    total = static_cast<std::int32_t>(total + now * machine.loss);
  }
  return total;
}

}  // namespace puri::repairs

#ifdef PURI_TESTS
#include "../../common/random.hpp"

namespace puri::repairs {

inline doctest::String toString(const Machine& machine) {
  return fields(machine.hours, machine.loss, machine.number);
}

TEST_CASE("the three machines of the sample lose 68") {
  const std::vector<Machine> machines{{3, 4, 1}, {1, 1, 2}, {4, 8, 3}};
  CHECK(total_loss(machines) == 80);
  CHECK(total_loss(best_order(machines)) == 68);
}

TEST_CASE("machines of one ratio go in order of number") {
  CHECK(goes_first({4, 6, 1}, {2, 3, 2}));
  CHECK_FALSE(goes_first({2, 3, 2}, {4, 6, 1}));
  CHECK_FALSE(goes_first({4, 6, 1}, {4, 6, 1}));
}

TEST_CASE("no order of repairs loses less than the sorted one") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<Machine> all;
    for (int number = 1; number <= 1 + round % 5; ++number) {
      all.push_back({random.between(1, 6), random.between(1, 6), number});
    }
    CAPTURE(all);
    CHECK(total_loss(best_order(all)) == total_loss(by_every_order(all)));
  }
}

TEST_CASE("the quicker repair can be the wrong one to start with") {
  const Machine quick{1, 1, 1};
  const Machine slow{2, 3, 2};
  CHECK(fewer_hours(quick, slow));
  CHECK_FALSE(fewer_hours(quick, quick));
  CHECK(total_loss({quick, slow}) == 10);
  CHECK(total_loss({slow, quick}) == 9);
}

TEST_CASE("the greater loss can be the wrong one to start with") {
  const Machine dear{3, 2, 1};
  const Machine cheap{1, 1, 2};
  CHECK(greater_loss(dear, cheap));
  CHECK_FALSE(greater_loss(dear, dear));
  CHECK(total_loss({dear, cheap}) == 10);
  CHECK(total_loss({cheap, dear}) == 9);
}

TEST_CASE("integer division cannot tell a third from a half") {
  const Machine half{1, 2, 1};
  const Machine third{1, 3, 2};
  CHECK(goes_first(third, half));
  CHECK_FALSE(smaller_quotient(third, half));
  CHECK(smaller_quotient({4, 4, 1}, {2, 1, 2}));
}

TEST_CASE("it takes seven machines to overflow 32 bits") {
  std::vector<Machine> machines(6, {10'000, 10'000, 1});
  CHECK(loss_in_32_bits(machines) == 2'100'000'000);
  machines.push_back(machines[0]);
  CHECK(loss_in_32_bits(machines) < 0);
  CHECK(total_loss(machines) == 2'800'000'000);
}

}  // namespace puri::repairs
#endif
