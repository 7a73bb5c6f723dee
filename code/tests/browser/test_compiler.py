"""The page's compiler, and the runs of what it builds."""

import gzip
import json
import os
import re
import shutil
import subprocess

import pytest

from compiler_page import BITS, MEGABYTE, Compiler, by_input, compiler, shared
from contest_programs import PROGRAMS, WITH_FEW_HEADERS
from features import evaluate
from live_pages import HTML

pytest_plugins = ["firefox"]
__all__ = ["compiler"]

PBDS = """#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/rope>
#include <immintrin.h>
using namespace __gnu_pbds;
using namespace __gnu_cxx;
template <class T> using Set =
  tree<T, null_type, std::less<T>, rb_tree_tag, tree_order_statistics_node_update>;
typedef gp_hash_table<int, int> Table;
"""
HELLO = '#include <stdio.h>\nint main() { puts("hello"); }'

# A case's code, and its signal, its excess, or words of its obstacle.
ENDINGS = {
    "cout << 7 / z;": "SIGFPE",
    "assert(z);": "SIGABRT",
    "cout << vector<int>(3).at(3);": "SIGABRT",
    'cout << stoi("x");': "SIGABRT",
    "throw 1;": "SIGABRT",
    "*(volatile int*)z = 1;": "SIGSEGV",
    "cout << *(volatile int*)(z - 64);": "SIGSEGV",
    "overflow_the_stack(z);": "256 MB",
    'for (;;) puts("y");': "output",
    'for (;;) cerr << "again and again and again and again and again";': "output",
    "vector<int> v; for (;;) v.push_back(0);": "memory",
    "for (;;) keep = new int[100];": "memory",
    "keep = new vector<int>(50'000'000);": "memory",
    "memset(huge, 0, sizeof huge); keep = huge;": "memory",
    "for (int i = 0; i < 50'000'000; i++) huge[i] = i; keep = huge;": "memory",
    "keep = malloc(z - 1);": "memory",
    "huge[z] = huge[99'999'999] = 1; keep = huge;": "",
    "vector<int> v; v.reserve(200'000'000); v.push_back(1); keep = v.data();": "",
    "keep = calloc(50'000'000, 4);": "",
    "vector<int> v(25'000'000, 1); keep = v.data();": "",
    "cout << depth(1000);": "",
    "cout << depth(300'000);": "",
    "cout << depth(z - 1);": "stack",
    "cout << framed(z - 1);": "stack",
    "at_depth(50'000, [z] { cout << 7 / z; });": "SIGFPE",
    "at_depth(50'000, [z] { cout << *(volatile int*)(z - 64); });": "SIGSEGV",
    "at_depth(50'000, [] { exit(0); }); abort();": "",
    "at_depth(50'000, [] { for (;;) keep = 0; });": "cpu",
    "((void (*volatile)(double))depth)(1);": "pointer of another type",
    'system("ls");': "system",
    'freopen("input.txt", "r", stdin); assert(getchar() != EOF);': "SIGABRT",
}
GLOBALS = """void* volatile keep; int huge[100'000'000];
[[gnu::noinline]] void overflow_the_stack(int i) { volatile char a[1 << 29]; a[i] = 1; }
int depth(int n) { if (n == 0) return 0; int d = depth(n - 1); keep = &d; return d; }
int framed(int n) { int a[9999]; keep = a; return n ? framed(n - 1) + a[7] : 0; }
void at_depth(int n, const function<void()>& f) {
  n ? at_depth(n - 1, f) : f(); keep = &n; }"""

# A case's code, and the fault that the checked run finds on its line.
FINDINGS = {
    "int n = 100000 + z; cout << n * n;": "overflow",
    "long n = 1L << 62; cout << n * (z + 2);": "overflow",
    "vector<int> v(3, 1e9); cout << accumulate(v.begin(), v.end(), 0);": "overflow",
    "int a[3]{}; cout << a[z + 3];": "index",
    "vector<int> v(3); cout << v[z - 1];": "index",
    'string s = "ab"; cout << s[z + 3];': "index",
    "array<int, 2> a{}; cout << a[z + 2];": "index",
    "cout << stack<int>().top();": "index",
    "vector<int> v; for (int i = 0; i < v.size() - 1; i++) z += v[i];": "index",
    "cout << vector<int>(3).at(3);": "throw",
    "cout << 7 % z;": "division",
    "cout << (1 << (z + 40));": "shift",
    "cout << *(int*)z;": "null",
    "cout << forgets(z);": "return",
}
NARROW = [
    "vector<char> v(100000); cout << v.size() * v.size();",
    "size_t sum = 0; for (int i = 0; i < 50; i++) sum += 100'000'000; cout << sum;",
    "size_t n; cin >> n;",
    "size_t n = z + 5'000'000'000; cout << n;",
    "cout << (size_t{1} << (z + 40));",
    "vector<char> v(100000); cout << (v.end() - v.begin()) * 100000;",
    "vector<int> v; for (long long i = v.size() - 1; i >= 0; i--) z += v[i];",
    "long long at = string().find('x'); cout << (at == -1);",
]
INNOCENT = [
    "vector<int> v; for (int i = v.size() - 1; i >= 0; i--) z += v[i];",
    "for (size_t i = 3; i-- > 0;) z += i;",
    "size_t row = 5; int step = z - 2; cout << row + step;",
    "unsigned h = 1; for (int i = 0; i < 99; i++) h = h * 131 + i; cout << h;",
    "unordered_map<string, int> m; m[string(40, 'x')] = mt19937(1)(); cout << z;",
    "long n; cin >> n; cout << n * 1000;",
]


def ending(run):
    return (
        run["obstacle"]["en"] if "obstacle" in run else run["excess"] or run["signal"]
    )


def assert_ends_as_listed(compiler):
    runs = compiler.run(*by_input(*ENDINGS, before=GLOBALS), seconds=0.5)
    seen = {
        case: expected if expected and expected in ending(run) else ending(run)
        for (case, expected), run in zip(ENDINGS.items(), runs, strict=True)
    }
    assert seen == ENDINGS


def assert_checked_as_listed(compiler):
    cases = [*FINDINGS, *NARROW, *INNOCENT]
    forgets = "\n#line 99\nint forgets(int n) { if (n) return 1; }"
    runs = compiler.run(*by_input(*cases, before=forgets), checked=True)
    for line, (case, run) in enumerate(zip(cases, runs, strict=True), start=1):
        if case in FINDINGS:
            assert "finding" in run, (case, run)
            assert run["finding"]["line"] == (99 if "forgets" in case else line), case
            assert run["finding"]["fault"] == FINDINGS[case], case
        elif case in NARROW:
            assert ending(run).startswith(f"Line {line}: A `size_t` or a `long`"), case
        else:
            assert (ending(run), run.get("finding")) == ("", None), case


@pytest.mark.sweep
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_contestants_program_prints_what_it_does_with_gcc(compiler, name):
    language, source, given, expected = PROGRAMS[name]
    [run] = compiler.run(source, given, language=language)
    assert (run["output"], ending(run), run["exitCode"]) == (expected, "", 0)


@pytest.mark.sweep
@pytest.mark.long
@pytest.mark.parametrize("name", PROGRAMS)
def test_those_outputs_are_gccs(name, tmp_path):
    language, source, given, expected = PROGRAMS[name]
    file, program = tmp_path / f"main.{language}", tmp_path / "main"
    # Not every processor has AVX2.
    file.write_text(source.replace('target("avx2")', 'optimize("O2")'))
    gcc = ["gcc", "-std=gnu17"] if language == "c" else ["g++", "-std=gnu++20"]
    subprocess.run([*gcc, "-O2", "-w", file, "-o", program, "-lm"], check=True)
    command = ["sh", "-c", 'ulimit -s 200000 && exec "$0"', program]
    assert subprocess.check_output(command, input=given, text=True) == expected


@pytest.mark.sweep
def test_crashes_and_excesses_are_a_judges_and_the_pages_limits_are_not(compiler):
    assert_ends_as_listed(compiler)


@pytest.mark.sweep
def test_a_checked_run_names_the_line_and_whose_fault_it_is(compiler):
    assert_checked_as_listed(compiler)


@pytest.mark.sweep
def test_a_throw_that_may_be_caught_is_an_obstacle(compiler):
    source = "int main() { int n; cin >> n; try { if (n) throw n; } catch (int) {} }"
    quiet, thrown = compiler.run(BITS + source, "0", "1")
    assert ending(quiet) == ""
    assert "`catch`" in thrown["obstacle"]["ko"]


@pytest.mark.sweep
def test_a_long_that_cannot_be_widened_is_not_blamed(compiler):
    overloads = "void show(long) {} void show(long long) {}"
    cases = ["long n = 100000 + z; cout << n * n;", "int n = 99999 + z; z = n * n;"]
    source, *_ = by_input(*cases, 'long n; scanf("%ld", &n);', before=overloads)
    inputs = ("0 0", "1 0", "2 0 5000000000", "2 0 5")
    product, of_ints, large, small = compiler.run(source, *inputs, checked=True)
    assert "32 bits" in ending(product)
    assert of_ints["finding"]["line"] == 2
    assert "32 bits" in ending(large)
    assert ending(small) == ""


@pytest.mark.sweep
def test_an_endless_loop_is_stopped_with_what_it_printed(compiler):
    source = '#include <stdio.h>\nint main() { puts("<b>"); fflush(0); for (;;); }'
    [run] = compiler.run(source, "", language="c", seconds=0.01)
    assert (run["excess"], run["output"]) == ("cpu", "<b>\n")


@pytest.mark.sweep
def test_the_exit_code_and_the_end_of_standard_error_are_kept(compiler):
    source = """#include <stdio.h>
    int main() { for (int i = 0; i < 9999; i++) fprintf(stderr, "%d", i); return 3; }"""
    [run] = compiler.run(source, "", language="c")
    assert (run["exitCode"], len(run["errors"])) == (3, 4096)
    assert run["errors"].endswith("9998")


@pytest.mark.sweep
def test_errors_are_placed_in_the_readers_own_text(compiler):
    source = BITS + (
        "int count; struct P {};\nint main() {\n"
        "  /* 한글 */ long n = nothing;\n  count = 1;\n  less<P>()({}, {});\n}"
    )
    result = compiler.compile(source)
    assert (result["built"], result.get("obstacle")) == (False, None)
    assert "long n = nothing" in result["messages"]
    assert "long long n" not in result["messages"]
    unknown, clash, in_library = result["marks"]
    assert unknown == {
        "line": 5,
        "column": 21,
        "severity": "error",
        "text": "use of undeclared identifier 'nothing'",
    }
    assert (clash["line"], in_library["line"]) == (6, 7)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "words"),
    [
        (BITS + "int main() { thread([] {}).join(); }", "threads"),
        (PBDS + "Set<int> s;", "__gnu_pbds::tree"),
        (PBDS + "trie_string_access_traits<> t;", "trie_string_access_traits"),
        (PBDS + "int main() { return oops; }", None),
        ("#include <cmath>\nconst int B = sqrt(99);\nint a[B];", "result of `sqrt`"),
        ("int n = 5;\nint a[n];", None),
        ("#include <unistd.h>\nint main() { fork(); }", "fork"),
        ("//" + "가" * 90_000, "256 KB"),
        ("#include <conio.h>", None),
        ("int missing();\nint main() { return missing(); }", None),
    ],
    ids=range(10),
)
def test_only_what_a_judge_would_build_is_an_obstacle(compiler, source, words):
    result = compiler.compile(source)
    assert not result["built"]
    assert words in result["obstacle"]["en"] if words else "obstacle" not in result


@pytest.mark.sweep
def test_a_template_that_only_names_gnu_types_builds(compiler):
    assert compiler.compile(PBDS + "int main() {}")["built"]


@pytest.mark.sweep
def test_every_c_header_that_the_page_ships_compiles(compiler):
    [packed] = (HTML.parent / "cache/compiler/files").iterdir()
    with gzip.open(packed) as archive:
        paths = "\n".join(path for path, _ in json.loads(archive.readline()))
    public = r"^/(?:usr/include/wasm32-wasip1|puri/include)/(?!_|bits|wasi|doc)(.*\.h)$"
    headers = re.findall(public, paths, flags=re.M)
    assert "sys/mman.h" in headers
    source = "".join(f"#include <{header}>\n" for header in headers) + HELLO
    result = compiler.compile(source, language="c")
    assert result["built"], result


@pytest.mark.sweep
def test_a_nested_function_is_an_obstacle_and_a_lost_brace_is_not(compiler):
    source = "int main() {\n  int one() { return 1; }\n"
    assert "obstacle" not in compiler.compile(source, language="c")
    nested = compiler.compile(source + "}", language="c")
    assert "inside another" in nested["obstacle"]["en"]


@pytest.mark.sweep
@pytest.mark.parametrize("source", WITH_FEW_HEADERS, ids=range(len(WITH_FEW_HEADERS)))
def test_a_header_is_needed_just_where_gcc_needs_it(compiler, source):
    result = compiler.compile(source)
    missing = WITH_FEW_HEADERS[source]
    assert result["built"] == (missing is None), result
    assert missing is None or any(f"'{missing}'" in m["text"] for m in result["marks"])
    gcc = ["g++", "-std=gnu++20", "-fsyntax-only", "-w", "-xc++", "-"]
    said = subprocess.run(gcc, input=source, text=True, capture_output=True)
    # A newer GCC's headers bring fewer of the others.
    assert said.returncode != 0 or missing is None


@pytest.mark.sweep
def test_a_compiler_that_never_ends_is_stopped_and_the_next_call_works(page):
    page.clock.install()
    compiler = Compiler(page)
    assert compiler.run(HELLO, "", language="c")[0]["output"] == "hello\n"
    start = """async () => {
      const { toolchains } = await use("judge");
      const source = `#if __INCLUDE_LEVEL__ < 60
        #include __FILE__
        #include __FILE__
        #endif`;
      window.stopper = new AbortController();
      window.result = toolchains.c.build({
        source, standard: "C17", signal: stopper.signal,
      }).then(({ obstacle }) => obstacle.en, ({ name }) => name);
    }"""
    evaluate(page, start)
    page.clock.fast_forward(61_000)
    assert "after 60 seconds" in page.evaluate("result")
    evaluate(page, start)
    assert page.evaluate("stopper.abort(), result") == "AbortError"
    assert compiler.run(HELLO, "", language="c")[0]["output"] == "hello\n"


@pytest.mark.sweep
def test_a_missing_file_is_an_obstacle_until_it_is_there(page, tmp_path):
    shutil.copy(HTML / "index.html", tmp_path)
    shutil.copytree(HTML / "_static", tmp_path / "_static", copy_function=os.symlink)
    lost = next((tmp_path / "_static" / "compiler").glob("llvm-*.js"))
    lost.rename(tmp_path / "away")
    compiler = Compiler(page, (tmp_path / "index.html").as_uri())
    files = list((HTML / "_static" / "compiler").glob("*-*.js"))
    sizes = [file.stat().st_size for file in files]
    assert sum(sizes) < 60 * MEGABYTE
    note = f"The first use loads the compiler ({round(sum(sizes) / MEGABYTE)} MB)"
    assert note in (HTML / "chapters/dice/index.html").read_text(encoding="utf-8")
    assert "could not be loaded" in compiler.compile(HELLO)["obstacle"]["en"]
    (tmp_path / "away").rename(lost)
    progress = evaluate(
        page,
        """async () => {
      const seen = [];
      const onProgress = (loaded, total) => seen.push(loaded / total);
      const source = "int main() {}";
      const { toolchains: { c } } = await use("judge");
      const { program } = await c.build({ source, standard: "C17", onProgress });
      return program && seen;
    }""",
    )
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1


@pytest.mark.firefox
def test_firefox_builds_runs_and_checks_alike(firefox):
    for gecko in shared(firefox):
        language, source, given, expected = PROGRAMS["habits"]
        assert gecko.run(source, given, language=language)[0]["output"] == expected
        assert_ends_as_listed(gecko)
        assert_checked_as_listed(gecko)


@pytest.mark.sweep
def test_an_old_clash_takes_two_commands_and_each_has_its_own_time(compiler):
    source = "#include <algorithm>\nusing namespace std;\nint count, n = count;"
    output, started, cleared = evaluate(
        compiler.page,
        """async (source) => {
      const session = new (await use("judge")).Session();
      const { setTimeout: start, clearTimeout: clear } = window;
      const [started, cleared] = [[], []];
      window.setTimeout = (then, wait) => {
        const timer = start(then, wait);
        if (wait === 60_000) started.push(timer);
        return timer;
      };
      window.clearTimeout = (timer) => clear(timer, cleared.push(timer));
      const { messages } = await session.build("cpp", source);
      session.close();
      Object.assign(window, { setTimeout: start, clearTimeout: clear });
      return [messages, started, cleared];
    }""",
        source,
    )
    assert "reference to 'count' is ambiguous" in output
    assert len(started) == 4  # Before and after each of C++20 and C++11.
    assert set(started) <= set(cleared)
