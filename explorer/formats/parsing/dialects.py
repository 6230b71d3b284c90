"""Finds how the lines of a text set their cells apart."""

import re
from collections import Counter
from typing import NamedTuple

ARROW = re.compile("<->|<-|-->|->|=>|--|→|↔")
LINK = re.compile(rf"{ARROW.pattern}|(?<= )[-–—](?= )")
HYPHEN = r"(?m)^(\s*\w+)[-–](?=\w+(?:[ \t:=,;]+[\d.,]+)?[ \t]*$)"
COST_SIGN = r"(?m)[ \t]*(?:[:=;]|,(?= )|(?<!\d),)[ \t]*(?=\d[^\t\n:=;]*$)"
BRACKETS = r"(?m)^[ \t]*[(\[](.*)[)\]][ \t,;]*$"
REMARK_AFTER = r"(?m)(?<=\d)[ \t]+(?:#|//) .*$"
CALL = r"(?m)^[ \t]*({name})\((.*,.*)\)[ \t.,;]*$"
"""Such as Prolog's `road(s, a, 3).`"""
TAG = r"(?m)^[ \t]*(?:e|edge|[-*•]|\d+[.)])[ \t]+(?=\S+[ \t]+\S+[ \t]+\d|\d+[ \t]+\d+ *$)"
"""What stands before every edge, as in `e 1 2` or `1. S A 3`."""
RULE = r"(?m)^[ \t|+:]*[-=]{3}[-= \t|+:]*$"
"""The line under the titles of a table."""
NUMBER = r"\d[\d.,]*"
COLONS = rf"(?m)^ *(\w+):(\w+):(?={NUMBER} *$)"
"""`S:A:3`, which is an edge, and not a node with one neighbour."""
BACK_ARROW = rf"(?m)^ *(\w+) *(?:<--?|←) *(\w+)(?=(?:[ :=]+{NUMBER})? *$)"
SPELLINGS = (
    ("，", ","),
    ("；", ";"),
    (r"(?m)^[ \t]*\(([^(),\n]+),([^(),\n]+)\)[ \t:=,]*(?=\d)", r"\1,\2,"),  # (S, A): 3
    (rf" *(?:-+|—)[(\[]?({NUMBER})[)\]]?(-+>|→) *(.*\S)", r" \2 \3 \1"),  # S -3-> A
    (rf"(?im)(?<=[ ,(\[])(?:cost|weight)[ :=]+(?={NUMBER}[)\]]? *$)", ""),  # S A cost=3
    (rf"(?m)^([^(\[\n]*\w[ ,–>-]+\w+) +[(\[]({NUMBER})[)\]] *$", r"\1 \2"),  # S A (3)
    (rf"(?m)(\w +[-–] +\w[^-–\n]*?) +[-–] +(?={NUMBER} *$)", r"\1: "),  # S - A - 3
    (rf"(?m)^ *(\S+) +to +(\S+:?) +(?={NUMBER} *$)", r"\1 \2 "),  # S to A 3
    (COLONS, r"\1;\2;"),
    (r"(?m)(?<=,\d)([\d.]*); *$", r"\1"),  # S,A,3;
)
"""Other ways to write an edge, each with the usual way."""


class Dialect(NamedTuple):
    edits: list[tuple[re.Pattern[str], str]]
    """Substitutions that keep every line in its place."""
    delimiter: str
    """After the edits, it alone sets the cells apart."""


class _Sample:
    """The first lines, with the edits so far made to them."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = [line[:1000] for line in lines]
        self.edits: list[tuple[re.Pattern[str], str]] = []

    def count(self, pattern: str) -> int:
        return sum(bool(re.search(pattern, line)) for line in self.lines)

    def usual(self, pattern: str) -> bool:
        return 2 * self.count(pattern) > len(self.lines)

    def edit(self, pattern: str, new: str) -> None:
        self.edits.append((re.compile(pattern), new))
        self.lines = [re.sub(pattern, new, line) for line in self.lines]

    def edit_if_usual(self, pattern: str, new: str) -> None:
        if self.usual(pattern):
            self.edit(pattern, new)


def find_dialect(lines: list[str], of_edges: bool) -> Dialect:
    """`lines` are the first, without blank lines and remarks."""
    sample = _Sample(lines)
    if of_edges:
        _respell_edges(sample)
    sample.edit_if_usual(BRACKETS, r"\1")
    if sample.usual(r"^\s*'.*'"):
        sample.edit("'", '"')
    if sample.usual(r"^[^;,]*[;,]\s*$") and sample.usual(r"\S\s+\S.*[;,]"):
        sample.edit(r"(?m)[;,][ \t]*$", "")
    delimiter = _edge_delimiter(sample) if of_edges else _delimiter(sample.lines)
    return Dialect(sample.edits, delimiter)


def _respell_edges(sample: _Sample) -> None:
    for pattern, new in (REMARK_AFTER, ""), (RULE, ""), (BACK_ARROW, r"\2 -> \1"):
        if sample.count(pattern):
            sample.edit(pattern, new)
    # Only the commonest name: a call of another may mean something else.
    calls = (re.match(CALL.format(name=r"[\w.]+"), line) for line in sample.lines)
    for name, _ in Counter(call[1] for call in calls if call).most_common(1):
        sample.edit_if_usual(CALL.format(name=re.escape(name)), r"\2")
    if all(re.match(TAG, line) for line in sample.lines[len(sample.lines) // 3 :]):
        sample.edit_if_usual(TAG, "")
    for pattern, new in SPELLINGS:
        sample.edit_if_usual(pattern, new)


def _edge_delimiter(sample: _Sample) -> str:
    usual, edit = sample.usual, sample.edit
    if usual(HYPHEN) and not usual(r"^\s*\S+\s+\S+\s+\S|[,;\t].*[,;\t]|^\S+[,;\t]\D"):
        edit(HYPHEN, r"\1 -- ")
    if usual(rf"^[^,;\t|]+(?:{LINK.pattern})") and not usual(r"[,;\t|].*[,;\t|]"):
        # Where a sign sets the cost apart, names may have spaces in them.
        mark = "\t" if usual(COST_SIGN) else " "
        edit(COST_SIGN, mark)
        edit(rf"[ \t]*({LINK.pattern})[ \t]*", rf"{mark}\1{mark}")
        return mark
    if usual(r"^[^:]*(?:[^:\d]:|: )\s*[\d.]+\s*$"):
        edit(r"(?m):[ \t]*(?=[\d.]+[ \t]*$)", "," if usual(",") else " ")
    delimiter = _delimiter(sample.lines)
    if delimiter == " " and _is_in_columns(sample.lines):
        edit(r"(?<=\S) {2,}", "\t")
        return "\t"
    return delimiter


def _is_in_columns(lines: list[str]) -> bool:
    """Whether wide gaps set three columns apart, and single spaces are within names."""
    rows = [re.split(" {2,}", line.strip()) for line in lines if line.strip()]
    spaced = any(re.search(r"[^\W\d] [^\W\d]", cell) for row in rows for cell in row[:2])
    return spaced and all(len(row) == 3 for row in rows)


def _delimiter(lines: list[str]) -> str:
    bare = [re.sub('"[^"]*"', "_", line).strip(" ") for line in lines]
    bare = [line for line in bare if re.search(r"[\s,;|]", line)]
    for mark in "\t;,|":
        if 2 * sum(mark in line for line in bare) >= len(bare) and mark in "".join(bare[-2:]):
            decimals = mark == "," and all(
                len(line.split()) > 2 and not re.search(r",\D|\D,|,\d*,", line)
                for line in bare[-5:]
            )
            mixed = mark == "\t" and any(mark not in line and " " in line for line in bare[-1:])
            return " " if decimals or mixed else mark
    return " "
