"""A note as HTML for a page, and as paragraphs of styled text for PowerPoint."""

import base64
import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.token import Token

from explorer.markup import BREAK, OBJECT, Formula, to_commonmark
from ui.toolkit.notes.layout import MATHEMATICS
from ui.toolkit.notes.mathematics import outlines, typeset

MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
MARKDOWN.disable(["code", "link", "image", "autolink", "reference"])
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
SPACED = set("=<>≤≥≈≠+−×→←∈")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    rise: int = 0
    """1 for a superscript, and -1 for a subscript."""


class TableCell(NamedTuple):
    spans: list[Span]
    align: str
    """left, center or right."""
    is_heading: bool


class TextBlock(NamedTuple):
    spans: list[Span]
    depth: int = 0
    """How many lists it is in."""
    number: int | None = None
    """In a numbered list, the number of that list's first item."""
    cells: Sequence[TableCell] = ()
    """If it is a table's row. Then `spans` has them all, with tabs between."""


def printable(text: str) -> str:
    """A control character becomes its sign, such as ␛. XML cannot hold one, and no font has it."""
    return UNPRINTABLE.sub(lambda f: chr(0x2400 + ord(f[0])) if f[0] < " " else "\ufffd", text)


def _read(note: str) -> tuple[str, Iterator[Formula]]:
    markdown, formulas = to_commonmark(printable(note.replace("\r\n", "\n")))
    typeset(formulas)
    return markdown.replace(BREAK, ""), iter(formulas)


def note_html(note: str, ink: str) -> str:
    """It has no link, and no HTML of the author's. A formula is the window's own outline."""
    markdown, formulas = _read(note)
    return re.sub(OBJECT, lambda _: _formula_html(next(formulas), ink), MARKDOWN.render(markdown))


def _formula_html(formula: Formula, ink: str) -> str:
    if (outline := outlines.get(formula)) is None:
        return html.escape(formula.source)
    picture = base64.b64encode(outline.svg.replace('"black"', f'"{ink}"').encode()).decode()
    width, drop = MATHEMATICS * outline.box.width(), MATHEMATICS * outline.box.bottom()
    words = html.escape(_linear(outline.mathml))
    return (
        f'<img alt="{words}" class="{"display" if formula.display else "inline"}" '
        f'style="width:{width:.2f}em;vertical-align:{-drop:.2f}em" '
        f'src="data:image/svg+xml;base64,{picture}">'
    )


def note_blocks(note: str) -> list[TextBlock]:
    markdown, formulas = _read(note)
    blocks: list[TextBlock] = []
    lists: list[int | None] = []
    heading = in_row = False
    cells: list[TableCell] = []
    align = "left"
    for token in MARKDOWN.parse(markdown):
        if token.tag in ("ul", "ol"):
            first = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
            lists = [*lists, first] if token.nesting > 0 else lists[:-1]
        elif token.type == "fence":
            blocks.append(TextBlock([Span(token.content.rstrip("\n"), code=True)]))
        elif token.tag == "tr":
            in_row, cells = token.nesting > 0, []
            blocks += [TextBlock([], cells=cells)] * in_row
        elif token.type in ("th_open", "td_open"):
            align = str(token.attrs.get("style", "left")).removeprefix("text-align:")
        elif token.type == "inline":
            spans = list(_spans(token.children or [], formulas, heading))
            if in_row:
                blocks[-1].spans.extend([Span("\t")] * bool(cells) + spans)
                cells.append(TableCell(spans, align, heading))
            else:
                blocks.append(TextBlock(spans, len(lists), lists[-1] if lists else None))
        heading = token.type in ("heading_open", "th_open")
    return blocks


def _spans(tokens: list[Token], formulas: Iterator[Formula], bold: bool) -> Iterator[Span]:
    open_tags = {"strong": int(bold), "em": 0}
    for token in tokens:
        if token.tag in open_tags:
            open_tags[token.tag] += token.nesting
        style = Span("", open_tags["strong"] > 0, open_tags["em"] > 0, token.tag == "code")
        for index, text in enumerate(("\n" if token.tag == "br" else token.content).split(OBJECT)):
            if index and (outline := outlines.get(formula := next(formulas))):
                yield from _mathematics(outline.mathml)
            elif index:
                yield Span(formula.source)
            if text:
                yield style._replace(text=text)


def _mathematics(node: Element, rise: int = 0) -> Iterator[Span]:
    """MathML on one line, with real superscripts and subscripts, and fractions as a/b."""
    kind, parts = node.tag.rpartition("}")[2], list(node)

    def whole(inside: list[Element]) -> Iterator[Span]:
        spans = [span for part in inside for span in _mathematics(part, rise)]
        bracket = sum(not span.rise for span in spans) > 1
        yield from [*[Span("(", rise=rise)] * bracket, *spans, *[Span(")", rise=rise)] * bracket]

    scripts = {"msub": [-1], "msup": [1], "msubsup": [-1, 1], "munder": [-1], "mover": [1]}
    if rises := (scripts | {"munderover": [-1, 1]}).get(kind):
        yield from _mathematics(parts[0], rise)
        for part, own in zip(parts[1:], rises, strict=True):
            if rise:  # PowerPoint has one level of each.
                yield from [Span("^" if own > 0 else "_", rise=rise), *whole([part])]
            else:
                yield from _mathematics(part, own)
    elif kind == "mfrac" and node.get("linethickness") != "0":
        yield from [*whole(parts[:1]), Span("/", rise=rise), *whole(parts[1:])]
    elif kind in ("msqrt", "mroot"):
        yield from _mathematics(parts[1], 1) if kind == "mroot" else ()
        yield from [Span("√", rise=rise), *whole(parts[:1] if kind == "mroot" else parts)]
    elif kind == "mspace":
        yield Span(" ", rise=rise)
    elif parts:
        between = {"mtable": "; ", "mtr": "  ", "mfrac": ", "}.get(kind)
        for index, part in enumerate(parts):
            yield from [Span(between, rise=rise)] if index and between else ()
            yield from _mathematics(part, rise)
    elif text := unicodedata.normalize("NFKC", node.text or ""):
        spaced = f" {text} " if text in SPACED and not rise else text + " " * (text == ",")
        yield Span(spaced, italic=kind == "mi" and len(text) == 1 and text.isalpha(), rise=rise)


def _linear(node: Element) -> str:
    """For a screen reader: b^(d/2)."""
    runs = groupby(_mathematics(node), lambda span: span.rise)
    forms = {0: "{}", 1: "^({})", -1: "_({})"}
    return "".join(forms[rise].format("".join(s.text for s in spans)) for rise, spans in runs)
