"""XML as a stream of small elements, safe from entities and from deep nesting."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from xml.parsers import expat

from explorer.formats.parsing.limits import MAX_DEPTH
from explorer.formats.parsing.reading import Attributes, Source, at_line, excerpt, out_of_place
from explorer.text import Text

DECLARATION = re.compile(
    rb"""(?i)\s*<\?xml[^>]*?\sencoding\s*=\s*["'](?!utf-?(?:16|32))([^"'>]+)"""
)
"""A declaration that can be read as ASCII is not in UTF-16, whatever it says."""


@dataclass(slots=True)
class Element:
    tag: str
    """In lower case, without its namespace."""
    attributes: Attributes
    line: int
    parent: "Element | None"
    pieces: list[str]
    children: list["Element"]

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def check_content(self, *tags: str) -> None:
        """Refuse text and unknown children, which may be a mistyped node or edge."""
        for child in self.children:
            if child.tag not in tags:
                raise out_of_place(child.line, f"<{child.tag}>")
        if self.pieces:
            raise out_of_place(self.line, self.text)


def declared_encoding(data: bytes) -> str | None:
    found = DECLARATION.match(data[:1000])
    return found[1].decode("latin-1") if found else None


def elements(source: Source, root: str, tags: Collection[str]) -> Iterator[Element]:
    """Each wanted element as it closes. It is not kept among its parent's children."""
    source.declared_encoding = declared_encoding(source.data)
    parser, finished = expat.ParserCreate(), []
    path = [Element("", {}, 0, None, [], [])]
    # Editors leave blank lines before the declaration, where XML allows none.
    first = len(source.text) - len(source.text.lstrip())
    skipped = source.text.count("\n", 0, first)

    plain = cache(lambda name: name.rpartition(":")[2].lower())
    lower_case: set[str] = set()

    def begin(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber + skipped
        if not 1 < len(path) <= MAX_DEPTH:
            check_place(name, line)
        if not lower_case.issuperset(attributes):
            attributes = {key.lower(): value for key, value in attributes.items()}
            lower_case.update(attributes)
        path.append(Element(plain(name), attributes, line, path[-1], [], []))

    def check_place(name: str, line: int) -> None:
        if len(path) > MAX_DEPTH:
            raise at_line(line, Text("The file is nested too deeply."))
        if plain(name) != root:
            cause = Text(
                "This XML begins with <{found}>, not <{wanted}>.", found=excerpt(name), wanted=root
            )
            raise at_line(line, cause)

    def end(name: str) -> None:
        element = path.pop()
        if element.tag in tags:
            finished.append(element)
        else:
            element.parent = None  # No cycle, so no work for the garbage collector.
            path[-1].children.append(element)

    def characters(text: str) -> None:
        if path[-1].pieces or not text.isspace():
            path[-1].pieces.append(text)

    def doctype(name: str, system: str | None, public: str | None, has_subset: bool) -> None:
        if has_subset:
            cause = Text("XML that defines entities or types of its own is not read.")
            raise at_line(parser.CurrentLineNumber + skipped, cause)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = begin, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = characters, doctype
    try:
        for chunk in source.chunks(first):
            parser.Parse(chunk)
            yield from finished
            finished.clear()
        parser.Parse("", True)
    except expat.ExpatError as error:
        cause = Text("The XML is damaged: {cause}.", cause=expat.ErrorString(error.code))
        raise at_line(error.lineno + skipped, cause) from None
    yield from finished
