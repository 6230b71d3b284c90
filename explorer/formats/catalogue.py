"""Every format, in one table. A format's module is imported when a file needs it."""

import importlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from explorer.formats.parsing.limits import GRID_BYTES, LIST_BYTES, MB, RECORD_BYTES, SCENARIO_BYTES
from explorer.formats.parsing.reading import Source
from explorer.scene import Document, Scene
from explorer.text import Text


@dataclass(frozen=True)
class Format:
    title: Text
    endings: tuple[str, ...]
    """The first is the one to save with."""
    module: str
    """Has `read(source)`, giving a subject or a Document, or `write(what)`, giving bytes."""
    limit: int = 0
    """The most bytes that are read; 0 for a format that is only written."""
    writes: str = ""
    """A domain, `document` or `run`."""
    slow: bool = False
    """Whether even a small file can be much work."""

    def read(self, source: Source) -> Document:
        found = self._module().read(source)
        return found if isinstance(found, Document) else Document((Scene(found),))

    def write(self, what: Any) -> Iterable[bytes]:
        return cast("Iterable[bytes]", self._module().write(what))

    def _module(self) -> Any:
        return importlib.import_module(f"explorer.formats.{self.module}")


TEXT_ENDINGS = ".txt", ".csv", ".tsv", ".edges"
PICTURE_ENDINGS = ".png", ".bmp", ".gif", ".jpg", ".jpeg", ".pbm", ".pgm"
DOCUMENT = Format(
    Text("Search Explorer document"), (".json",), "documents.document", writes="document"
)
VALUES = Format(
    Text("Document, or a graph or grid in JSON"), (".json",), "mixed.json_file", LIST_BYTES
)
PLAIN = Format(Text("Graph, grid or puzzle as text"), TEXT_ENDINGS, "mixed.plain", LIST_BYTES)
SHEET = Format(Text("Spreadsheet"), (".xlsx", ".ods"), "mixed.spreadsheet", 20 * MB, slow=True)
TRACE_ENDINGS = ".trace.json", ".trace.yaml"
TRACE = Format(Text("Posthoc trace"), TRACE_ENDINGS, "traces.posthoc", writes="run")
READ_TRACE = Format(
    Text("Posthoc trace"), (*TRACE_ENDINGS, ".yaml", ".yml"), "traces.posthoc_board", 200 * MB
)
FORMATS = (
    DOCUMENT,
    VALUES,
    PLAIN,
    SHEET,
    Format(Text("Text grid"), (".txt",), "grids.text_grid", writes="grid"),
    Format(Text("Moving AI map"), (".map",), "grids.moving_ai", GRID_BYTES, "grid"),
    Format(Text("Moving AI scenarios"), (".scen",), "grids.scenarios", SCENARIO_BYTES, slow=True),
    Format(Text("Pacman layout"), (".lay",), "grids.pacman", GRID_BYTES),
    Format(Text("Black-and-white picture"), PICTURE_ENDINGS, "grids.image", GRID_BYTES, slow=True),
    Format(Text("GraphML"), (".graphml",), "graphs.structured.graphml", 200 * MB, "graph"),
    Format(
        Text("Graphviz DOT"), (".dot", ".gv"), "graphs.structured.dot", 20 * MB, "graph", slow=True
    ),
    Format(Text("DIMACS"), (".gr", ".co"), "graphs.text.dimacs", LIST_BYTES, slow=True),
    Format(Text("GEXF"), (".gexf",), "graphs.structured.gexf", 200 * MB),
    Format(Text("GML"), (".gml",), "graphs.structured.gml", 20 * MB),
    Format(Text("Pajek"), (".net", ".paj"), "graphs.structured.pajek", 20 * MB),
    Format(Text("AIspace search problem"), (".xml",), "graphs.structured.aispace", 200 * MB),
    Format(Text("Python problem or heuristic"), (".py",), "python", 20 * MB),
    Format(Text("Chess record"), (".pgn",), "games.recorded", RECORD_BYTES, "chess"),
    Format(Text("Shogi record"), (".kif", ".kifu"), "games.recorded", RECORD_BYTES, "shogi"),
    Format(Text("Checkers record"), (".pdn",), "games.recorded", RECORD_BYTES, "checkers"),
    TRACE,
    READ_TRACE,
)
READABLE = tuple(each for each in FORMATS if each.limit)
VAGUE = (*TEXT_ENDINGS, ".xml")
"""Endings under which people keep other formats too."""
TRACE_SIGN = r"""(?:^|")event(?:s|List)"?\s*:\s*[\[-][\s\S]{0,300}\btype"?\s*:|"nodeStructure\b"""
SIGNS = {
    # DOT comes first, since its `graph [` and its braces are other formats' signs.
    ".dot": r'^ *(strict +)?(di)?graph\b *("[^\n]*"|[^{=:\n]*)\s*\{',
    ".trace.yaml": TRACE_SIGN,
    # A dict or a list, alone or given a name. But `[1, 2]` on each line is a row of a table.
    ".json": r"""(?x) \A (?: \s*+ "{3} [^"]*+ "{3} )?
        (?: \s*+ (?: \# | import[ ] | from[ ]\S+[ ]import[ ] ) .*\n )*+ \s*+
        (?: \w+ [ ]*=[ ]* \S.*\n \s*+ ){0,5}
        (?: \w+ [ ]* (?::[^=\n]+)? =[ ]* (?: [\[{] | (?:np\.array|dict)\( )
          | \{ | \[ \s* [\[({] | \[ [^\n\]]* (?: \]\s*\Z | $ ) )""",
    ".map": r"^\s*type octile",
    ".scen": r"\Aversion 1\b",
    ".graphml": r"<(\w+:)?graphml\b",
    ".gr": r"^p +sp +\d+ +\d+\s*$|\A(?:\s*+c\b.*\n)*+(?:\s*+a(?:[ \t]+\d+){2}[ \t]+\S+[ \t]*$){2}",
    ".gexf": r"<(\w+:)?gexf\b",
    ".gml": r"^\s*graph\s*\[\s*(?:\w+\s*[^\s=,]|#)",
    ".net": r"^\*vertices\s+\d",
    ".xml": "<search>",
}
"""Patterns by which a format's text is known under another ending than its own."""


def by_ending(path: Path, among: Iterable[Format]) -> Format | None:
    """The format with the longest ending that fits."""
    name = path.name.lower()
    fitting = {end: each for each in among for end in each.endings if name.endswith(end)}
    return fitting[max(fitting, key=len)] if fitting else None


def by_sign(head: str) -> Format | None:
    endings = (ending for ending, sign in SIGNS.items() if re.search(sign, head, re.I | re.M))
    return by_ending(Path(next(endings, "")), READABLE)


def writable(domain: str) -> list[Format]:
    """The formats, other than a document, that can hold a subject of the domain."""
    return [each for each in FORMATS if each.writes == domain]
