"""The Makefile and its set-up, on a pretend machine."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fake_machine import PACKAGES, ROOT, Machine, write_fake

CONFIG = ROOT / "code/tools/pins"

CODE_PACKAGES = {"g++", "cmake", "doctest-dev"}
JUDGE_PACKAGES = {"libcli11-dev", "nlohmann-json3-dev", "libicu-dev"}


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_book_names_what_is_missing_and_installs_only_that(machine):
    machine.install("cmake", "nodejs", "npm")
    output = machine.make("book")
    assert (
        "Missing: compiler doctest cli11 json icu doxygen python clang wasm\n" in output
    )
    assert machine.apt_packages() == JUDGE_PACKAGES | {
        *["g++", "doctest-dev", "doxygen", "python3", "python3-venv", "clang-19"],
        *["lld-19", "wasi-libc", "libc++-19-dev-wasm32", "libc++abi-19-dev-wasm32"],
        "libclang-rt-19-dev-wasm32",
    }
    pins = [Path(call.split()[-1]).name for call in machine.calls("pip")]
    assert pins == ["requirements-book.txt"]
    assert machine.calls("npm") == ["npm ci"] * 3
    assert not machine.calls("sudo")


@pytest.mark.parametrize("chapter", ["dice", "judge"])
def test_one_chapter_needs_no_tool_of_the_book(machine, chapter):
    machine.make("test", f"CHAPTER={chapter}")
    assert machine.apt_packages() == CODE_PACKAGES
    assert not machine.calls("venv", "pip", "npm")
    assert machine.calls("cmake --build", "doctest") == [
        f"cmake --build build/native --parallel 6 --target {chapter}-tests",
        "doctest",
    ]


def test_a_user_who_is_not_root_goes_through_sudo(machine):
    machine.set("uid", "1000")
    machine.make("programs")
    commands = [call.split()[0] for call in machine.installations()]
    assert commands == ["sudo", "apt-get", "sudo", "apt-get"]


def test_without_sudo_the_line_for_root_is_shown(machine):
    machine.set("uid", "1000")
    machine.remove("sudo")
    machine.install("g++", "cmake")
    output = machine.make("programs", status=2)
    assert "apt-get install libcli11-dev nlohmann-json3-dev libicu-dev\n" in output
    assert not machine.installations()


def test_without_apt_the_homebrew_line_is_shown(machine):
    machine.remove("apt-get")
    machine.install("g++", "python3-venv")
    output = machine.make("book", status=2)
    assert "Missing: cmake cli11 json icu doxygen node clang wasm\n" in output
    assert (
        "brew install cmake cli11 nlohmann-json icu4c doxygen node llvm@19 " in output
    )
    assert not machine.installations()


def test_without_apt_doctest_is_left_to_cmake(machine):
    machine.remove("apt-get")
    machine.install("g++", "cmake")
    machine.make("test", "CHAPTER=dice")
    assert machine.calls("doctest")


def test_a_tool_that_apt_cannot_provide_is_named(machine):
    shutil.rmtree(machine.home / "packages/doxygen")
    output = machine.make("book", status=2)
    assert "Still missing or too old after installing: doxygen " in output


def test_a_failed_apt_stops_the_build_and_blocks_no_other_target(machine):
    machine.install(*CODE_PACKAGES)
    machine.set("fail", " doxygen ")
    assert "Could not install: clang-19 doxygen" in machine.make("book", status=2)
    assert not machine.calls("venv", "cmake")
    machine.make("test", "CHAPTER=dice")
    assert not machine.installations()


def test_a_second_set_up_does_nothing_whatever_the_files_dates(machine):
    machine.make("test")
    for pin in (machine.project / "code/tools/pins").rglob("*"):
        os.utime(pin, (2**32, 2**32))
    for target in ["test", "book"]:
        assert "Installing" not in machine.make(target)
        assert not machine.installations()


def test_a_changed_pin_installs_its_own_set_again(machine):
    machine.make("book")
    pins = machine.project / "code/tools/pins/requirements-book.txt"
    pins.write_text("sphinx==99\n")
    machine.make("book")
    [call] = machine.installations()
    assert call.endswith("requirements-book.txt")


def test_an_upgraded_python_gets_a_new_environment(machine):
    machine.make("book")
    machine.set("python-version", "3.13")
    machine.make("book")
    assert [c.split()[0] for c in machine.installations()] == ["venv", "pip"]


@pytest.mark.parametrize(
    ("step", "rest"),
    [
        (
            "install clang-19 cmake",
            ["dpkg", "apt-get", "apt-get", "venv", "pip", "npm", "npm", "npm"],
        ),
        ("venv --clear", ["venv", "pip", "npm", "npm", "npm"]),
        ("requirements-book", ["pip", "npm", "npm", "npm"]),
        ("npm ci", ["npm", "npm", "npm"]),
    ],
)
def test_an_interrupted_set_up_resumes_at_that_step(machine, step, rest):
    machine.set("interrupt", step)
    interrupted = machine.start("book")
    interrupted.communicate(timeout=120)
    assert interrupted.returncode != 0
    machine.make("book")
    assert [call.split()[0] for call in machine.installations()] == rest
    machine.make("book")
    assert not machine.installations()


def test_a_failed_pip_is_run_again_over_what_it_left(machine):
    machine.set("fail", "requirements-book")
    assert "Could not install pip-book" in machine.make("book", status=2)
    machine.make("book")
    [call] = machine.calls("pip")
    assert "--ignore-installed" in call


@pytest.mark.skipif(not shutil.which("flock"), reason="the lock needs flock")
def test_simultaneous_set_ups_install_each_thing_once(machine):
    runs = [machine.start("book", PIP_SECONDS="0.3") for _ in range(3)]
    outputs = [run.communicate(timeout=120)[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0], outputs
    commands = [call.split()[0] for call in machine.installations()]
    assert commands == ["apt-get", "apt-get", "venv", "pip", "npm", "npm", "npm"]


def test_without_a_chromium_package_playwrights_own_is_used(machine):
    machine.install(*PACKAGES.keys() - {"chromium-headless-shell"})
    machine.remove("apt-get")
    machine.make("test")
    assert len(machine.calls("python -m playwright install")) == 1
    tools = machine.project / "build/tools"
    write_fake(tools / "browsers/chrome", 'echo started "$@"')
    started = subprocess.check_output([tools / "bin/chromium", "--headless"])
    assert started == b"started --headless\n"


@pytest.mark.sweep
@pytest.mark.parametrize("snap", [False, True])
def test_ubuntu_gets_playwrights_browsers_and_asks_apt_for_none(machine, snap):
    machine.become("ubuntu")
    if snap:
        write_fake(machine.bin / "firefox", 'exec /snap/bin/firefox "$@"')
    machine.make("second-opinions")
    assert not {"firefox-esr", "chromium-headless-shell"} & machine.apt_packages()
    calls = machine.calls("python -m playwright install")
    assert [call.split()[-1] for call in calls] == ["chromium", "firefox"]
    assert (machine.project / "build/tools/bin/firefox").is_file()


def test_debian_gets_its_own_browsers(machine):
    machine.make("second-opinions")
    assert {"firefox-esr", "chromium-headless-shell"} <= machine.apt_packages()
    assert not machine.calls("python -m playwright install")


@pytest.mark.sweep
@pytest.mark.parametrize("target", ["test", "book", "lint", "format"])
@pytest.mark.parametrize("name", ["dise", "..", "dice/", "*", "a'b c"])
def test_an_unknown_chapter_is_refused_before_any_set_up(machine, target, name):
    output = machine.make(target, f"CHAPTER={name}", status=2)
    assert f"There is no chapter '{name}'. CHAPTER is one of: dice" in output
    assert not machine.installations()


def test_messages_are_korean_when_the_locale_is(machine):
    output = machine.make("test", "CHAPTER=dise", status=2, LANG="ko_KR.UTF-8")
    assert "장은 없습니다" in output


def test_a_test_name_reaches_doctest_whole(machine):
    machine.make("test", "CHAPTER=dice", 'TEST=a die\'s "top", for $5; `x`')
    assert machine.calls("doctest") == [
        'doctest --test-case=a die\'s "top"\\, for $5; `x`'
    ]


def test_a_test_name_needs_a_chapter(machine):
    assert "TEST needs a CHAPTER" in machine.make("test", "TEST=x", status=2)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("target", "step"),
    [
        *(
            ("test", step)
            for step in ["--test-dir build/sanitized", "build_book.py", "pytest"]
        ),
        ("sweep", "-m sweep"),
        *(("second-opinions", step) for step in ["measure.coverage", "-m firefox"]),
        ("second-opinions", "--test-dir build/clang"),
    ],
)
def test_any_failing_stage_fails_its_target(machine, target, step):
    machine.set("fail", step)
    machine.make(target, status=2, CHAPTER="a stray variable")
    assert step in machine.calls("")[-1]


@pytest.mark.parametrize("tree", ["native", "wasm"])
def test_a_failure_in_either_tree_stops_the_book(machine, tree):
    machine.set("fail", f"--build build/{tree}")
    machine.make("book", "JOBS=2", status=2)
    assert machine.calls("python code/tools/build_book.py") == []


def test_book_ends_with_the_file_to_open(machine):
    page = machine.project.resolve() / "build/html/index.html"
    assert machine.make("book").endswith(f" {page}\n")


def test_book_passes_its_switches_on(machine):
    machine.make("book", "CHAPTER=dice", "DRAFT=1", "JOBS=1")
    assert machine.calls("cmake --build", "python") == [
        "cmake --build build/native --parallel 1 --target dice-generated",
        "cmake --build build/wasm --parallel 1 --target web",
        "python code/tools/build_book.py --draft --only dice",
    ]


def test_install_expands_a_tilde_that_the_shell_left(machine):
    machine.make("install", "PREFIX=~/my tools", HOME="/home/student")
    assert machine.calls("cmake --install") == [
        "cmake --install build/native --prefix /home/student/my tools"
    ]


def test_clean_keeps_only_the_tools(machine):
    machine.make("book")
    assert "build/tools/" in machine.make("clean")
    assert [path.name for path in (machine.project / "build").iterdir()] == ["tools"]
    machine.make("book")
    assert not machine.installations()


def test_help_and_the_manual_list_every_target(machine):
    targets = set(re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.M))
    assert set(re.findall(r"^make (\S+)", machine.make(), re.M)) == targets
    manual = (ROOT / "docs/building.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `make ([a-z-]+)", manual, re.M)) == targets


def test_python_pins_are_exact_single_and_complete():
    names = []
    for file in CONFIG.glob("requirements-*.txt"):
        for line in file.read_text().splitlines():
            if line and not line.startswith("#"):
                assert re.fullmatch(r"[\w.-]+==[\w.]+", line), file
                names.append(line.partition("==")[0].lower().replace("_", "-"))
    assert len(names) == len(set(names)) > 0
    subprocess.run([sys.executable, "-m", "pip", "check"], check=True)


@pytest.mark.parametrize("name", [folder.name for folder in CONFIG.glob("npm-*")])
def test_npm_pins_have_hashes_and_name_no_registry(name):
    packages = json.loads((CONFIG / name / "package-lock.json").read_text())["packages"]
    wanted = json.loads((CONFIG / name / "package.json").read_text())["dependencies"]
    for package, version in wanted.items():
        assert packages[f"node_modules/{package}"]["version"] == version
    del packages[""]
    for package in packages.values():
        assert "integrity" in package
        assert "resolved" not in package
