"""What each C++ file includes, as the build's own walk finds it."""

import subprocess
from pathlib import Path

SCRIPT = Path(__file__).resolve().parent / "cmake" / "Includes.cmake"


def needs_under(root: Path, *, with_tests: bool) -> dict[str, list[str]]:
    """Map each file of root/code to its headers, in a compiler's order, then itself."""
    options = [f"-DROOT={root.resolve()}", f"-DWITH_TESTS={with_tests}"]
    lines = subprocess.check_output(["cmake", *options, "-P", SCRIPT], encoding="utf-8")
    lists = [line.removeprefix("-- ").split(";") for line in lines.splitlines()]
    return {files[-1]: files for files in lists}


def judging_header(root: Path, chapter: str, name: str) -> Path:
    """Return the header with a problem's `problem()`, from the root."""
    folder = Path("code", chapter)
    practice = folder / f"practice/{name}_judging.hpp"
    if (root / practice).is_file():
        return practice
    return folder / name.removeprefix(chapter).lstrip("-") / "judging.hpp"
