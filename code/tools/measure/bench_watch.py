"""Times Watch in Chromium: its first step against Run, and any step of a long run."""

import random
import statistics

from playwright.sync_api import Locator, sync_playwright

from screenshot import find_chromium

from .bench_page import HTML

KNAPSACK = """#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, limit;
  cin >> n >> limit;
  vector<int> w(n + 1), v(n + 1);
  for (int i = 1; i <= n; i++) cin >> w[i] >> v[i];
  vector<vector<long long>> dp(n + 1, vector<long long>(limit + 1));
  for (int i = 1; i <= n; i++)
    for (int j = 0; j <= limit; j++) {
      dp[i][j] = dp[i - 1][j];
      if (j >= w[i]) dp[i][j] = max(dp[i][j], dp[i - 1][j - w[i]] + v[i]);
    }
  cout << dp[n][limit] << "\\n";
}
"""
KNAPSACK_IN_PYTHON = """n, limit = map(int, input().split())
dp = [[0] * (limit + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    w, v = map(int, input().split())
    for j in range(limit + 1):
        dp[i][j] = dp[i - 1][j]
        if j >= w:
            dp[i][j] = max(dp[i][j], dp[i - 1][j - w] + v)
print(dp[n][limit])
"""
# Each language's file, and its source up to a last comment.
SOURCES = {
    "C++": ("a.cpp", f"{KNAPSACK}//"),
    "Python": ("a.py", f"{KNAPSACK_IN_PYTHON}#"),
}
# Over 100,000 steps.
LONG_INPUT = "100 400\n" + "".join(f"{i % 17 + 1} {i * 7 % 50}\n" for i in range(100))
SHOWN = {"run": "[data-ending]", "watch": ".watch-count[data-step]"}

PRESS = """(bench, [action, shown]) => new Promise((resolve) => {
  const start = performance.now();
  bench.querySelector(`button[data-action=${action}]`).click();
  new MutationObserver(() => {
    if (bench.querySelector(shown)) resolve((performance.now() - start) / 1000);
  }).observe(bench, { childList: true, subtree: true });
})"""
MOVE = """(slider, share) => new Promise((resolve) => {
  const start = performance.now();
  const drawn = () => setTimeout(() => resolve((performance.now() - start) / 1000));
  new MutationObserver(() => requestAnimationFrame(drawn))
    .observe(slider.nextElementSibling, { attributes: true });
  slider.value = Math.ceil(share * slider.max);
  slider.dispatchEvent(new Event("input"));
})"""


def _press(bench: Locator, language: str, action: str, edit: int) -> float:
    name, text = SOURCES[language]
    source = f"{text} {edit}\n".encode()
    chooser = bench.locator("input[type=file]")
    chooser.set_input_files({"name": name, "mimeType": "", "buffer": source})
    bench.page.wait_for_timeout(1000)
    return float(bench.evaluate(PRESS, [action, SHOWN[action]]))


def _rows(language: str) -> list[tuple[str, float, float, float]]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.goto((HTML / "chapters/kart/practice/knapsack.html").as_uri())
        bench = page.locator(".workbench.ready")
        times = [_press(bench, language, a, i) for i, a in enumerate([*SHOWN] * 6)]
        run, watch = (statistics.median(times[first::2]) for first in (2, 3))
        page.keyboard.press("Escape")
        bench.locator("textarea").first.fill(LONG_INPUT)
        _press(bench, language, "watch", -1)
        slider, draw = bench.locator("[data-action=step]"), random.Random(1)
        slowest = max(slider.evaluate(MOVE, draw.random()) for _ in range(50))
        steps = int(slider.get_attribute("max") or "")
    jumps = f"the slowest of 50 jumps in {steps:,} steps"
    return [
        (f"Watch {language}, to its first step / Run", watch, run, 1.5),
        (f"Watch {language}, {jumps} / 0.1 s", slowest, 0.1, 1),
    ]


def watch_speed() -> list[tuple[str, float, float, float]]:
    """Return each row's title, its seconds, the yardstick's, and the ratio's goal."""
    return [row for language in SOURCES for row in _rows(language)]
