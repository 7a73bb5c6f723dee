"""Offers Watch on the book's solvers, and `.. watch::`: see docs/watch.md."""

import json
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec

from includes import judging_header

from .compiler import WATCH
from .problems import LIST, Problem, find_problem
from .scripts import use_feature
from .tree import Tag, fault, label, tag
from .workbench import button

FOLDER = Path("build", "generated", "problems")
OFFERS = {
    "mistake": ("이 실수 따라가기", "Watch this mistake"),
    "slow": ("느린 풀이 따라가기", "Watch the slow solution"),
}


@cache
def _solvers(root: Path, name: str) -> list[list[str]]:
    """Return the kind, the section and the two titles of each of a problem's."""
    table = root / FOLDER / f"{name}-solvers.tsv"
    rows = table.read_text(encoding="utf-8").splitlines() if table.is_file() else []
    return [row.split("\t") for row in rows]


def _problems(root: Path) -> list[Problem]:
    """Return those that have solvers: the tiny books of the tests have none."""
    listed = json.loads((root / LIST).read_bytes()) if (root / LIST).is_file() else []
    return [problem for problem in listed if _solvers(root, problem["name"])]


def watched_problems(root: Path) -> dict[str, dict[str, Any]]:
    """Return each problem as `BookProblem` in code/web/listing/layout.mjs has it."""
    found = {}
    for problem in _problems(root):
        name, chapter = problem["name"], problem["chapter"]
        judging = judging_header(root, chapter, name)
        program = Path("code", chapter, f"practice/{name}.hpp")
        solvers = []
        for place, (*_, korean, english) in enumerate(_solvers(root, name)):
            text = (root / FOLDER / f"{name}-solver-{place}.in").read_text("utf-8")
            title = {"ko": korean, "en": english}
            solvers.append({"title": title, "input": text})
        found[name] = {"judging": judging.as_posix(), "solvers": solvers}
        if (root / program).is_file():
            found[name]["program"] = program.as_posix()
    return found


def _offer(text: tuple[str, str], *body: nodes.Node, **choice: object) -> Tag:
    press = button("watch", label(*text))
    return tag("div", "watch-offer", *body, press, data_watch=json.dumps(choice))


class Watch(SphinxDirective):
    """`.. watch:: stairs`, whose body asks what the run is to answer."""

    required_arguments = 1
    has_content = True
    option_spec: ClassVar[OptionSpec] = dict.fromkeys(
        ("input", "show", "at", "as"), directives.unchanged_required
    )

    def run(self) -> list[nodes.Node]:
        """Make a box with the question and a button."""
        name = self.arguments[0]
        if find_problem(self, name) is None:
            return []
        choice: dict[str, object] = {"problem": name}
        if "as" in self.options:
            rows = _solvers(Path(self.env.srcdir), name)
            anchors = [row[1].partition("#")[2] for row in rows]
            if self.options["as"] in anchors:
                choice["solver"] = anchors.index(self.options["as"])
            else:
                fault(f":as: must be one of {anchors[1:]}", self.get_location())
        if "input" in self.options:
            lines = " ".join(self.options["input"].split()).split(" / ")
            choice["input"] = "\n".join(lines) + "\n"
        if "show" in self.options:
            choice["show"] = self.options["show"].split()
        if "at" in self.options:
            choice["at"] = self.options["at"]
        use_feature(self.env, "listing")
        box = _offer(WATCH, *self.parse_content_to_nodes(), **choice)
        box["classes"].append("watch-question")
        self.set_source_info(box)
        return [box]


def _offer_solvers(app: Sphinx, document: nodes.document) -> None:
    """Give each mistake's section, and the slow solution's, its own Watch."""
    root, page = Path(app.srcdir), f"{app.env.docname}.html"
    for problem in _problems(root):
        name = problem["name"]
        if not page.startswith(f"chapters/{problem['chapter']}/"):
            continue
        for place, (kind, section, *_) in enumerate(_solvers(root, name)):
            address, _, anchor = section.partition("#")
            if address != page or anchor not in document.ids:
                continue
            app.env.note_dependency(root / FOLDER / f"{name}-solvers.tsv")
            holder = document.ids[anchor]
            if "pair" in holder["classes"]:
                holder = holder.parent
            if "fold" in holder["classes"] and isinstance(body := holder[-1], Tag):
                holder = body
            choice = {"problem": name, "solver": place}
            boxes = [n for n in holder if isinstance(n, Tag) and n.get("has_function")]
            for box in boxes:
                box["html"].setdefault("data-watch", json.dumps(choice))
            if boxes:
                continue
            inner = (i for i, n in enumerate(holder) if isinstance(n, nodes.section))
            holder.insert(next(inner, len(holder)), _offer(OFFERS[kind], **choice))
            use_feature(app.env, "listing")


def setup(app: Sphinx) -> None:
    """Add the directive, and the offers."""
    app.add_directive("watch", Watch)
    app.connect("doctree-read", _offer_solvers)
