"""The DOT language, parsed in one pass."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from explorer.errors import InputError
from explorer.formats.described import Attributes, Described, Edge
from explorer.formats.limits import MAX_DEPTH, MAX_DOT_EDGES, check_attributes
from explorer.formats.reading import Source, at_line, excerpt
from explorer.text import Text

TOKEN = re.compile(
    r"""(?:\s++ | //[^\n]*+ | \#[^\n]*+ | /\*.*?\*/)*+
    (?: (?P<quoted>"(?:[^"\\]++|\\.)*+")
      | (?P<sign>--|->|[{}\[\]=;,:+<])
      | (?P<word>-?[\w.\x80-\U0010ffff]++(?:(?<=\d[eE])[-+]\d+)?)
      | (?P<other>.|$) )""",
    re.VERBOSE | re.DOTALL,
)
KEYWORDS = ("strict", "graph", "digraph", "subgraph", "node", "edge")
ESCAPES = {'"': '"', "\\": "\\", "\n": "", "n": "\n", "l": "\n", "r": "\r"}
ID, END = "id", ""

Token = tuple[str, str, int]
"""Its kind (ID, END, a keyword or a sign), its text and its line."""


def parse(source: Source) -> Described:
    return _Parser(source).graph()


def _tokens(source: Source) -> Iterator[Token]:
    text, place, line, counted = source.text, 0, 1, 0
    while match := TOKEN.match(text, place):
        kind = str(match.lastgroup)
        word, begin, place = match[kind], match.start(kind), match.end()
        line += text.count("\n", counted, begin)
        if begin >> 16 != counted >> 16:
            source.progress(begin / len(text))
        counted = begin
        if kind == "quoted":
            yield ID, re.sub(r"(?s)\\(.)", lambda m: ESCAPES.get(m[1], m[0]), word[1:-1]), line
        elif word == "<" and (stop := _html_end(text, begin)):
            yield ID, html.unescape(re.sub("<[^<>]*>", " ", text[place : stop - 1])).strip(), line
            place = stop
        elif kind == "word":
            yield word.lower() if word.lower() in KEYWORDS else ID, word, line
        else:
            yield word, word, line


def _html_end(text: str, begin: int) -> int | None:
    depth = 0
    for bracket in re.compile("[<>]").finditer(text, begin):
        if not (depth := depth + (1 if bracket[0] == "<" else -1)):
            return bracket.end()
    return None


class _Parser:
    def __init__(self, source: Source) -> None:
        self.tokens = _tokens(source)
        self.kind, self.text, self.line = next(self.tokens)
        self.found = Described()
        self.strict = self.directed = False
        self.joined: dict[tuple[str, ...], Attributes] = {}
        self.pairs = 0

    def graph(self) -> Described:
        self.strict = self.take("strict")
        self.directed = self.take("digraph")
        if not self.directed:
            self.need("graph")
        self.take(ID)
        self.block({"graph": self.found.attributes, "node": {}, "edge": {}}, 0)
        self.take(";")
        self.need(END)
        return self.found

    def take(self, kind: str) -> bool:
        if self.kind != kind:
            return False
        self.kind, self.text, self.line = next(self.tokens)
        return True

    def need(self, kind: str) -> str:
        text = self.text
        if self.take(kind):
            return text
        if self.kind == END:
            raise at_line(self.line, Text("The file ends before the graph does."))
        raise at_line(self.line, Text("“{word}” is out of place in DOT.", word=excerpt(text)))

    def name(self) -> str:
        parts = [self.need(ID)]
        while self.take("+"):
            parts.append(self.need(ID))
        return "".join(parts)

    def attributes(self) -> Attributes:
        found = {}
        while self.take("["):
            while not self.take("]"):
                key = self.name().lower()
                found[key] = self.name() if self.take("=") else "true"
                if not self.take(","):
                    self.take(";")
        check_attributes(len(found))
        return found

    def block(self, defaults: dict[str, Attributes], depth: int) -> list[str]:
        """Read from brace to brace, and return the nodes named between them."""
        if depth > MAX_DEPTH:
            raise at_line(self.line, Text("The file is nested too deeply."))
        self.need("{")
        named: list[str] = []
        while not self.take("}"):
            if (kind := self.kind) in defaults:
                self.take(kind)
                defaults[kind] |= self.attributes()
                check_attributes(len(defaults[kind]))
            elif not self.take(";"):
                named += self.statement(defaults, depth)
        return list(dict.fromkeys(named))

    def statement(self, defaults: dict[str, Attributes], depth: int) -> list[str]:
        line, first = self.line, self.name() if self.kind == ID else None
        if first is not None and self.take("="):
            defaults["graph"][first.lower()] = self.name()
            return []
        groups = [self.group(defaults, depth, first)]
        while self.take("->" if self.directed else "--"):
            groups.append(self.group(defaults, depth, self.name() if self.kind == ID else None))
        attributes = self.attributes()
        for name in groups[0] if len(groups) == 1 else ():
            self.found.nodes[name] |= attributes
        for tails, heads in pairwise(groups):
            self.join(tails, heads, defaults["edge"] | attributes, line)
        return [name for group in groups for name in group]

    def group(self, defaults: dict[str, Attributes], depth: int, name: str | None) -> list[str]:
        if name is None:
            if self.take("subgraph"):
                self.take(ID)
            return self.block(
                {"graph": {}, "node": dict(defaults["node"]), "edge": dict(defaults["edge"])},
                depth + 1,
            )
        names = [name]
        while self.kind in (":", ","):
            if self.take(","):
                names.append(self.name())
            elif self.take(":"):
                self.name()  # A port.
        for each in names:
            self.found.nodes.setdefault(each, dict(defaults["node"]))
        return names

    def join(self, tails: list[str], heads: list[str], attributes: Attributes, line: int) -> None:
        self.pairs += len(tails) * len(heads)
        if self.pairs > MAX_DOT_EDGES:
            raise InputError(Text("The limit for DOT is {most:,} edges.", most=MAX_DOT_EDGES))
        arrows = attributes.get("dir", "forward" if self.directed else "none").lower()
        if arrows == "back":
            tails, heads = heads, tails
        for tail, head in ((tail, head) for tail in tails for head in heads):
            pair = (tail, head) if self.directed else tuple(sorted((tail, head)))
            if self.strict and pair in self.joined:
                self.joined[pair] |= attributes
                continue
            own = self.joined[pair] = dict(attributes)
            self.found.edges.append(Edge(tail, head, arrows in ("none", "both"), own, line))
