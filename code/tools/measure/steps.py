"""Counts the steps of the book's solutions in the page, into pins/steps.json."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from features import evaluate
from includes import judging_header
from screenshot import find_chromium

from .project import BUILD, CODE, needs_of, problems, without_tests

PINS = CODE / "tools/pins/steps.json"
MAIN = "int main() { return puri::run(puri::SPACE::problem().program, 0, nullptr); }\n"
MEASURE = """async ({ problem, source }) => {
  const { growth, judge, toolchains: { cpp } } = await use("judge");
  const { build } = cpp;
  const built = await build({ source, standard: cpp.standards[0] });
  cpp.build = async ({ checked }) => (checked ? {} : built);
  const { signal } = new AbortController();
  const task = { problem, groups: [], variant: false, onStep() {}, signal };
  const { outcome } = await judge(task, { language: "cpp", source });
  const grown = await growth(task, { language: "cpp", source });
  cpp.build = build;
  if (outcome.verdict !== "accepted" || grown.passed < grown.points.length) {
    throw new Error(JSON.stringify([problem, outcome, grown.findings]));
  }
  return { most: outcome.steps, growth: grown.points };
}"""


def headers_of(problem: dict[str, Any]) -> str:
    """Join a problem's judging file with all that it includes."""
    header = judging_header(Path(), problem["chapter"], problem["name"])
    needs = needs_of(header) + needs_of(CODE / "common/main.hpp")
    code = "".join(map(without_tests, dict.fromkeys(needs)))
    return re.sub(r'^(#include ".*|#pragma once| *//.*)\n', "", code, flags=re.M)


def solution_of(problem: dict[str, Any]) -> str:
    """Return the whole program that the book shows, or else its `solve`."""
    name: str = problem["name"]
    shown = BUILD / "generated" / name / f"{name}.cpp"
    if shown.exists():
        return shown.read_text(encoding="utf-8")
    return headers_of(problem) + MAIN.replace("SPACE", name.replace("-", "_"))


def measure(page: Page, problem: dict[str, Any]) -> dict[str, Any]:
    """Return the most that a test takes, and the steps at each size, to 3 digits."""
    request = {"problem": problem["name"], "source": solution_of(problem)}
    found = evaluate(page, MEASURE, request)

    def rounded(steps: int) -> int:
        return int(float(f"{steps:.3g}"))

    growth = [[int(size), rounded(steps)] for size, steps in found["growth"]]
    return {"most": rounded(found["most"]), "growth": growth}


def main() -> None:
    """Count again for the problems that are named, or for all."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.goto((BUILD / "html/index.html").resolve().as_uri())
        pinned = json.loads(PINS.read_bytes())
        rows = []
        for problem in problems():
            name = problem["name"]
            if name in sys.argv[1:] or not sys.argv[1:]:
                pinned[name] = measure(page, problem)
            if name in pinned:
                rows.append(f'"{name}": {json.dumps(pinned[name])}')
    PINS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
