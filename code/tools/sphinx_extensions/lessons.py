"""Links each entry of the function reference to the place that teaches it."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.osutil import relative_uri

from .incremental import changed_pages, per_page
from .links import title_of, without_links
from .tree import LANGUAGES, ancestors, both, fault, label, only_in, tag

# A page, an anchor in it or "", and the titles that lead there.
Place = tuple[str, str, list[nodes.Element]]


class Lesson(nodes.General, nodes.Element):
    """Stands for the link of the function `name` of the header `file`.

    `label` is where the author sends a function that no page lists, or "".
    """


def _note_lessons(app: Sphinx, document: nodes.document) -> None:
    """Keep the section, exercise or labelled box around each listed name."""
    listed: dict[str, tuple[str, nodes.Element]] = {}
    for node in document.findall(nodes.Element):
        if "listed" not in node:
            continue
        for place in ancestors(node):
            if place["ids"] and (title := title_of(place)) is not None:
                lesson = (place["ids"][0], without_links(title, document))
                listed = dict.fromkeys(node["listed"], lesson) | listed
                break
    per_page(app.env, "listed")[app.env.docname] = listed
    if lessons := list(document.findall(Lesson)):
        per_page(app.env, "lessons")[app.env.docname] = [n.copy() for n in lessons]


def _places(env: BuildEnvironment, lesson: Lesson) -> Iterator[tuple[bool, Place]]:
    """Yield where a function may be read about, best first, and if it is listed."""
    header = PurePosixPath(lesson["file"]).relative_to("code")
    chapter = f"chapters/{header.parts[0]}/"

    def place(page: str, anchor: str, title: nodes.Element | None) -> Place:
        titles: list[nodes.Element] = [env.titles[page]]
        if title is not None and title.astext() != titles[0].astext():
            titles.append(title)
        return page, anchor, titles

    listed = per_page(env, "listed")
    for page in sorted(listed, key=lambda page: (not page.startswith(chapter), page)):
        if lesson["name"] in listed[page]:
            yield True, place(page, *listed[page][lesson["name"]])
    if name := lesson["label"]:
        if target := env.domains.standard_domain.anonlabels.get(name):
            yield False, place(*target, per_page(env, "titles")[target[0]].get(name))
        return
    for page in (f"chapters/{header.with_suffix('')}", f"{chapter}index"):
        if page in env.titles:
            yield False, place(page, "", None)


def _link(env: BuildEnvironment, page: str, lesson: Lesson) -> list[nodes.Element]:
    found = next(_places(env, lesson), None)
    if found is None:
        return []
    is_listed, (target, anchor, titles) = found
    halves = []
    for language in LANGUAGES:
        words = only_in(language, titles[0])
        for title in titles[1:]:
            words += [nodes.Text(" → "), *only_in(language, title)]
        halves.append(words)
    address = relative_uri(f"{page}.html", f"{target}.html")
    address += f"#{anchor}" if anchor else ""
    link = nodes.reference("", "", both(*halves), internal=True, refuri=address)
    note = [label("본문에 싣지 않은 함수입니다.", "No page lists it."), nodes.Text(" ")]
    line = nodes.inline("", "", *([] if is_listed else note), link)
    return [tag("div", "lesson", line)]


class LinkLessons(SphinxPostTransform):
    """Replaces each `Lesson` with its link."""

    default_priority = 5

    def run(self, **_: object) -> None:
        """Make the links, and report a label that leads nowhere."""
        for lesson in list(self.document.findall(Lesson)):
            link = _link(self.env, self.env.docname, lesson)
            if lesson["label"] and not link and not self.config.puri_only:
                fault(f"there is no label {lesson['label']}", lesson)
            lesson.parent.replace(lesson, link)


def _pages_whose_lessons_moved(_app: Sphinx, env: BuildEnvironment) -> set[str]:
    def view(lesson: Lesson) -> list[object]:
        return [
            (is_listed, page, anchor, *map(str, titles))
            for is_listed, (page, anchor, titles) in _places(env, lesson)
        ]

    views = {
        page: list(map(view, lessons))
        for page, lessons in per_page(env, "lessons").items()
    }
    return changed_pages(env, "lessons", views)


def setup(app: Sphinx) -> None:
    """Add the transform, and follow a listing that moves."""
    app.connect("doctree-read", _note_lessons)
    app.connect("env-updated", _pages_whose_lessons_moved)
    app.add_post_transform(LinkLessons)
