"""Fails the build when the two languages drift apart, or C++ is pasted."""

import re
from collections.abc import Iterator

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.directives.code import LiteralInclude
from sphinx.transforms import SphinxTransform

from .pairs import HANGUL, split_line
from .tree import Tag, ancestors, fault, language_at

NOT_PROSE = (
    nodes.literal,
    nodes.FixedTextElement,
    nodes.math,
    nodes.docinfo,
    nodes.substitution_definition,
    nodes.system_message,
    addnodes.desc_signature,
)
WORDS_IN_MATH = re.compile(r"\\text(?:rm|bf|it|sf)?\s*\{(?:[^{}]|\{[^{}]*\})*\}")
CPP_NAMES = {"c", "cpp", "c++", "cxx", "cc", "h", "hpp"}
LOOKS_LIKE_CPP = re.compile(r'^\s*#include\s*[<"]|\)\s*\{\s*\n.*;\s*$', re.MULTILINE)
USE_A_LISTING = "C++ comes by name: use listing, test-case or whole-program"


def is_prose(text: nodes.Text) -> bool:
    """Say whether a text is the author's words, not code, math or an address."""
    for parent in ancestors(text):
        if isinstance(parent, NOT_PROSE) or "value" in parent:
            return False
        if isinstance(parent, addnodes.pending_xref) and not parent["refexplicit"]:
            return False
        if isinstance(parent, nodes.reference) and parent.get("refuri") == text:
            return False
    return True


def _words(node: nodes.Element) -> str:
    return "".join(text.astext() for text in node.findall(nodes.Text) if is_prose(text))


def _facts(half: nodes.Element) -> Iterator[tuple[str, str]]:
    """Yield what the other half must have too, as (kind, text)."""
    for node in half.findall(nodes.Element):
        if isinstance(node, (nodes.math, nodes.math_block)):
            formula = WORDS_IN_MATH.sub(r"\\text{}", node.astext())
            yield "formulas", "".join(formula.split())
        elif isinstance(node, nodes.literal):
            yield "code spans", " ".join(node.astext().split())
        elif isinstance(node, addnodes.pending_xref):
            yield "link targets", node["reftarget"]
        elif isinstance(node, nodes.reference):
            yield "link targets", node.get("refuri") or node.get("refid", "")
        elif "value" in node:
            yield "values", node["value"]


def _compare(korean: nodes.Element, english: nodes.Element) -> None:
    pair = korean.parent
    for name, half in (("Korean", korean), ("English", english)):
        texts = half.findall(nodes.Text)
        if all(isinstance(text.parent, nodes.comment) for text in texts):
            fault(f"the {name} half is empty", pair)
            return
    hangul = re.compile(f"[{HANGUL}]")
    if hangul.search(_words(english)) and not hangul.search(_words(korean)):
        fault("the halves are swapped: Korean comes first", pair)
    in_korean, in_english = set(_facts(korean)), set(_facts(english))
    for kind in sorted({kind for kind, _ in in_korean ^ in_english}):
        sides = (
            ("Korean", in_korean - in_english),
            ("English", in_english - in_korean),
        )
        details = [
            f"only the {name} has `{text}`"
            for name, facts in sides
            for its_kind, text in sorted(facts)
            if its_kind == kind
        ]
        details += [f"see the doc comment above {at}" for at in pair.get("origins", [])]
        fault(f"the halves' {kind} differ: {'; '.join(details)}", pair)


def _check_half(half: nodes.Element) -> None:
    if isinstance(half, Tag) and language_at(half) is not None:
        fault("a pair, listing or drawing stands inside a half", half)
    elif not {"pair", "both"} & set(half.parent["classes"]):
        missing = "English" if half["half"] == "ko" else "Korean"
        fault(f"the {missing} half is missing: en must directly follow ko", half)
    elif half["half"] == "ko":
        english = half.parent[-1]
        if isinstance(english, nodes.Element):
            _compare(half, english)


def _check_prose(root: nodes.Element) -> None:
    """Report words that stand in neither language, once for each block."""
    reported: set[int] = set()
    for text in root.findall(nodes.Text):
        if not is_prose(text):
            continue
        block = next(a for a in ancestors(text) if not isinstance(a, nodes.Inline))
        start = " ".join(block.astext().split())[:50]
        if re.search(r"(?<!\x00)(`|\*\*)", text) and not isinstance(
            text.parent, nodes.problematic
        ):
            fault(f'a backquote or ** was not read as markup in "{start}"', block)
        has_words = any(letter.isalpha() for letter in text)
        if not has_words or language_at(text) or id(block) in reported:
            continue
        reported.add(id(block))
        if isinstance(block, nodes.paragraph) and block.parent.tagname != "entry":
            fault(f'prose outside a pair: "{start}"', block)
        else:
            fault(f'a half is missing: write "{start}" as 한국어 | English', block)


def _check_halves(root: nodes.Element) -> None:
    for node in root.findall(nodes.Element):
        if "half" in node:
            _check_half(node)
    _check_prose(root)


def _check_plain_line(text: str, owner: nodes.Element) -> None:
    """Guard a line that docutils keeps as a string, such as a toctree's caption."""
    line = nodes.title(text, text)
    line.source, line.line = owner.source, owner.line
    split_line(line)
    _check_halves(line)


def _is_pasted_cpp(block: nodes.literal_block) -> bool:
    names = {name.lower() for name in [block.get("language", ""), *block["classes"]]}
    if names & CPP_NAMES:
        return True
    return "console" not in names and LOOKS_LIKE_CPP.search(block.astext()) is not None


def _check_markup(node: nodes.Element) -> None:
    """Report markup that would slip past the pairs or the listings."""
    if isinstance(node, nodes.literal_block):
        quoted = isinstance(node.parent, nodes.system_message)
        if not quoted and _is_pasted_cpp(node):
            # What `include` brings has the C++ file as its place, not the page.
            place = node.parent if "source" in node else node
            fault(f"pasted C++. {USE_A_LISTING}", place)
    elif isinstance(node, addnodes.highlightlang):
        fault("highlight is not allowed: name each code-block's language", node)
    elif isinstance(node, nodes.raw):
        fault("raw markup is not allowed: the guards cannot read it", node)
    elif isinstance(node, nodes.Admonition) and not isinstance(node, addnodes.desc):
        fault(f"{node.tagname} has a label in one language: use callout", node)
    elif isinstance(node, nodes.image):
        if not node.get("alt"):
            fault("an image needs :alt: 한국어 | English", node)
        elif language_at(node) is None:
            _check_plain_line(node["alt"], node)
    elif isinstance(node, addnodes.toctree):
        for title in [node.get("caption"), *(title for title, _ in node["entries"])]:
            if title:
                _check_plain_line(title, node)


class Guards(SphinxTransform):
    """Runs every guard over a page."""

    default_priority = 710

    def apply(self, **_: object) -> None:
        """Report each fault of the page."""
        _check_halves(self.document)
        for node in self.document.findall(nodes.Element):
            if not node.get("trusted"):
                _check_markup(node)


class NoLiteralInclude(LiteralInclude):
    """Stands in for `literalinclude`, to refuse it."""

    def run(self) -> list[nodes.Node]:
        """Report the directive."""
        fault(f"literalinclude is not allowed. {USE_A_LISTING}", self.get_location())
        return []


def setup(app: Sphinx) -> None:
    """Add the guards."""
    app.add_transform(Guards)
    app.add_directive("literalinclude", NoLiteralInclude, override=True)
