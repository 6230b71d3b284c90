"""Every format, in one table. A format's module is imported when a file needs it."""

import importlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from explorer.formats.parsing.limits import (
    DOT_BYTES,
    GML_BYTES,
    GRID_BYTES,
    LIST_BYTES,
    PAJEK_BYTES,
    RECORD_BYTES,
    SCENARIO_BYTES,
    SHEET_BYTES,
    XML_BYTES,
)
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
    sign: str = ""
    """A pattern by which its text is known under another ending."""
    slow: bool = False
    """Whether even a small file can be much work."""

    def read(self, source: Source) -> Document:
        found = self._module().read(source)
        return found if isinstance(found, Document) else Document((Scene(found),))

    def write(self, what: Any) -> Iterable[bytes]:
        return cast("Iterable[bytes]", self._module().write(what))

    def _module(self) -> Any:
        return importlib.import_module(f"explorer.formats.{self.module}")


DOCUMENT = Format(
    Text("Search Explorer document"), (".json",), "documents.document", writes="document"
)
VALUES = Format(
    Text("Document, or a graph or grid in JSON"),
    (".json",),
    "mixed.json_file",
    LIST_BYTES,
    # A dict or a list, alone or given a name. But `[1, 2]` on each line is a row of a table.
    sign=r"""(?x) \A (?: \s*+ "{3} [^"]*+ "{3} )?
        (?: \s*+ (?: \# | import[ ] | from[ ]\S+[ ]import[ ] ) .*\n )*+ \s*+
        (?: \w+ [ ]*=[ ]* \S.*\n \s*+ ){0,5}
        (?: \w+ [ ]* (?::[^=\n]+)? =[ ]* (?: [\[{] | (?:np\.array|dict)\( )
          | \{ | \[ \s* [\[({] | \[ [^\n\]]* (?: \]\s*\Z | $ ) )""",
)
PLAIN = Format(
    Text("Graph, grid or puzzle as text"),
    (".txt", ".csv", ".tsv", ".edges"),
    "mixed.plain",
    LIST_BYTES,
)
SHEET = Format(Text("Spreadsheet"), (".xlsx", ".ods"), "mixed.spreadsheet", SHEET_BYTES, slow=True)
TRACE = Format(
    Text("Posthoc trace"), (".trace.json", ".trace.yaml"), "traces.posthoc", writes="run"
)
FORMATS = (
    DOCUMENT,
    VALUES,
    PLAIN,
    SHEET,
    Format(Text("Text grid"), (".txt",), "grids.text_grid", writes="grid"),
    Format(
        Text("Moving AI map"), (".map",), "grids.moving_ai", GRID_BYTES, "grid", r"^\s*type octile"
    ),
    Format(
        Text("Moving AI scenarios"),
        (".scen",),
        "grids.scenarios",
        SCENARIO_BYTES,
        sign=r"\Aversion 1\b",
        slow=True,
    ),
    Format(Text("Pacman layout"), (".lay",), "grids.pacman", GRID_BYTES),
    Format(
        Text("Black-and-white picture"),
        (".png", ".bmp", ".gif", ".jpg", ".jpeg", ".pbm", ".pgm"),
        "grids.image",
        GRID_BYTES,
        slow=True,
    ),
    Format(
        Text("GraphML"),
        (".graphml",),
        "graphs.structured.graphml",
        XML_BYTES,
        "graph",
        r"<(\w+:)?graphml\b",
    ),
    Format(
        Text("Graphviz DOT"),
        (".dot", ".gv"),
        "graphs.structured.dot",
        DOT_BYTES,
        "graph",
        r'^ *(strict +)?(di)?graph\b *("[^\n]*"|[^{=:\n]*)\s*\{',
        slow=True,
    ),
    Format(
        Text("DIMACS"),
        (".gr", ".co"),
        "graphs.text.dimacs",
        LIST_BYTES,
        sign=r"^p +sp +\d+ +\d+\s*$|"
        r"\A(?:\s*+c\b.*\n)*+(?:\s*+a(?:[ \t]+\d+){2}[ \t]+\S+[ \t]*$){2}",
        slow=True,
    ),
    Format(Text("GEXF"), (".gexf",), "graphs.structured.gexf", XML_BYTES, sign=r"<(\w+:)?gexf\b"),
    Format(
        Text("GML"),
        (".gml",),
        "graphs.structured.gml",
        GML_BYTES,
        sign=r"^\s*graph\s*\[\s*(?:\w+\s*[^\s=,]|#)",
    ),
    Format(
        Text("Pajek"),
        (".net", ".paj"),
        "graphs.structured.pajek",
        PAJEK_BYTES,
        sign=r"^\*vertices\s+\d",
    ),
    Format(
        Text("AIspace search problem"),
        (".xml",),
        "graphs.structured.aispace",
        XML_BYTES,
        sign="<search>",
    ),
    Format(Text("Python problem or heuristic"), (".py",), "python", SCENARIO_BYTES),
    Format(Text("Chess record"), (".pgn",), "games.recorded", RECORD_BYTES, "chess"),
    Format(Text("Shogi record"), (".kif", ".kifu"), "games.recorded", RECORD_BYTES, "shogi"),
    Format(Text("Checkers record"), (".pdn",), "games.recorded", RECORD_BYTES, "checkers"),
    TRACE,
)
READABLE = tuple(each for each in FORMATS if each.limit)
VAGUE = (*PLAIN.endings, ".xml")
"""Endings under which people keep other formats too."""


def by_ending(path: Path, among: Iterable[Format]) -> Format | None:
    """The format with the longest ending that fits."""
    name = path.name.lower()
    fitting = {end: each for each in among for end in each.endings if name.endswith(end)}
    return fitting[max(fitting, key=len)] if fitting else None


def by_sign(head: str) -> Format | None:
    """DOT comes first, since its `graph [` and its braces are other formats' signs."""
    signed = (each for each in READABLE if each.sign and re.search(each.sign, head, re.I | re.M))
    return min(signed, key=lambda each: each.module != "graphs.structured.dot", default=None)


def writable(domain: str) -> list[Format]:
    """The formats, other than a document, that can hold a subject of the domain."""
    return [each for each in FORMATS if each.writes == domain]
