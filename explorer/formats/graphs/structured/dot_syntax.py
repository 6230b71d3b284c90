"""The DOT language, parsed in one pass."""

import html
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product

from explorer.errors import InputError
from explorer.formats.graphs.described import Described, Edge
from explorer.formats.parsing.limits import MAX_DEPTH, MAX_DOT_EDGES, check_attributes
from explorer.formats.parsing.reading import Attributes, Source, at_line, excerpt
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


@dataclass
class _Scope:
    """A graph or a subgraph. One with a name can be opened again, and goes on where it stopped."""

    defaults: dict[str, Attributes] = field(
        default_factory=lambda: {"graph": {}, "node": {}, "edge": {}}
    )
    nodes: dict[str, None] = field(default_factory=dict)
    subgraphs: dict[str, "_Scope"] = field(default_factory=dict)


def parse(source: Source) -> Described:
    """An edge is two-way if written with `--`. Its attributes may say otherwise."""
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
            lines = re.sub(r"(?i)<br\b[^<>]*>|</td>", "\n", text[place : stop - 1])
            yield ID, html.unescape(re.sub("<[^<>]*>", " ", lines)).strip(), line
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
        self.scopes: list[_Scope] = []
        self.pairs = 0

    def graph(self) -> Described:
        self.strict = self.take("strict")
        self.directed = self.take("digraph")
        if not self.directed:
            self.need("graph")
        self.take(ID)
        self.block(whole := _Scope())
        self.found.attributes = whole.defaults["graph"]
        self.take(";")
        if self.kind in ("strict", "graph", "digraph"):
            raise at_line(self.line, Text("The file holds more than one graph."))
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

    def defaults(self, kind: str) -> Attributes:
        found: Attributes = {}
        for scope in self.scopes:
            found |= scope.defaults[kind]
        check_attributes(len(found))
        return found

    def block(self, scope: _Scope) -> None:
        """Read from brace to brace."""
        if len(self.scopes) > MAX_DEPTH:
            raise at_line(self.line, Text("The file is nested too deeply."))
        self.need("{")
        self.scopes.append(scope)
        while not self.take("}"):
            if (kind := self.kind) in scope.defaults:
                self.take(kind)
                scope.defaults[kind] |= self.attributes()
                check_attributes(len(scope.defaults[kind]))
            elif not self.take(";"):
                self.statement()
        self.scopes.pop()

    def statement(self) -> None:
        line, first = self.line, self.name() if self.kind == ID else None
        if first is not None and self.take("="):
            self.scopes[-1].defaults["graph"][first.lower()] = self.name()
            return
        groups = [self.group(first)]
        while self.take("->" if self.directed else "--"):
            groups.append(self.group(self.name() if self.kind == ID else None))
        attributes = self.attributes()
        for name in groups[0] if len(groups) == 1 and first is not None else ():
            self.found.nodes[name] |= attributes
        for tails, heads in pairwise(groups):
            self.join(tails, heads, attributes, line)

    def group(self, name: str | None) -> Collection[str]:
        if name is None:
            scope = _Scope()
            if self.take("subgraph") and self.kind == ID:
                scope = self.scopes[-1].subgraphs.setdefault(self.name(), scope)
            self.block(scope)
            return scope.nodes
        names = [name]
        while self.kind in (":", ","):
            if self.take(","):
                names.append(self.name())
            elif self.take(":"):
                self.name()  # A port.
        for each in names:
            if each not in self.found.nodes:
                self.found.nodes[each] = self.defaults("node")
            for scope in self.scopes[1:]:
                scope.nodes[each] = None
        return names

    def join(
        self, tails: Collection[str], heads: Collection[str], own: Attributes, line: int
    ) -> None:
        self.pairs += len(tails) * len(heads)
        if self.pairs > MAX_DOT_EDGES:
            raise InputError(Text("The limit for DOT is {most:,} edges.", most=MAX_DOT_EDGES))
        for tail, head in product(tails, heads) if tails and heads else ():
            # An edge that is named again changes only by what is written on it, not by defaults.
            pair = (tail, head) if self.directed else sorted((tail, head))
            key = (*pair, "" if self.strict else own.get("key", ""))
            if key in self.joined:
                self.joined[key] |= own
                continue
            attributes = self.defaults("edge") | own
            if self.strict or "key" in own:
                self.joined[key] = attributes
            self.found.edges.append(Edge(tail, head, not self.directed, attributes, line))
