"""Rows of cells, as a spreadsheet saves them or a person types them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Any

from explorer.errors import InputError
from explorer.formats.parsing.lines import REMARK_SIGNS
from explorer.formats.parsing.reading import Line, Source, at_line
from explorer.text import Text

Row = list[str]
SAMPLE_ROWS = 200
SAMPLE_LETTERS = 200_000
ARROW = re.compile("<->|<-|-->|->|--|→|↔")
LINK = re.compile(rf"{ARROW.pattern}|(?<= )[-–—](?= )")
HYPHEN = re.compile(r"(?m)^(\s*\w+)[-–](?=\w+(?:[ \t:=,;]+[\d.,]+)?[ \t]*$)")
COST_SIGN = re.compile(r"(?m)[ \t]*(?:[:=;]|,(?= )|(?<!\d),)[ \t]*(?=\d[^\t\n:=;]*$)")
BRACKETS = re.compile(r"(?m)^[ \t]*[(\[](.*)[)\]][ \t,;]*$")
REMARK_AFTER = re.compile(r"(?m)(?<=\d)[ \t]+(?:#|//) .*$")


class Rows:
    """Blank rows and remarks are left out."""

    def __init__(self, source: Source, is_remark: Callable[[str], bool] | None = None) -> None:
        self.source = source
        self._is_remark = is_remark or self._is_graph_remark
        text = source.text
        self.head = text[: text.find("\n", SAMPLE_LETTERS) + 1 or len(text)]
        filled = (line for line in enumerate(self.head.split("\n"), 1) if line[1].strip(' \t,;"'))
        self.lines = list(islice((ln for ln in filled if not self._is_remark(ln[1])), SAMPLE_ROWS))
        """The first lines, as they were written."""
        self._edits: list[Callable[[str], str]] = []
        self.delimiter = source.delimiter or self._find_dialect(of_edges=is_remark is None)

    @cached_property
    def numbered_sample(self) -> list[tuple[int, Row]]:
        last = self.lines[-1][0] if self.lines else 0
        rows = islice(self.numbered(), len(self.lines))
        return [(line, tidy(row)) for line, row in rows if line <= last]

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows, tidied."""
        return [row for _, row in self.numbered_sample]

    @property
    def is_all_sampled(self) -> bool:
        return len(self.head) == len(self.source.text) and len(self.lines) < SAMPLE_ROWS

    def every_line(self) -> Iterator[Line]:
        """Stripped, and not split into cells."""
        lines = self.source.lines()
        return (ln for ln in lines if ln[1].strip(' \t,;"') and not self._is_remark(ln[1]))

    def line(self, index: int) -> Line:
        """One of the sample's rows, as it was written."""
        number = self.numbered_sample[index][0]
        return number, self.head.split("\n", number)[number - 1].strip()

    def numbered(self, keep: Callable[[Row], bool] = any) -> Iterator[tuple[int, Row]]:
        reader = self._reader()
        try:
            yield from ((reader.line_num, row) for row in filter(keep, reader))
        except csv.Error:
            raise _bad_quote(reader.line_num) from None

    def batches(self, first: int) -> Iterator[list[Row]]:
        reader = self._reader()
        rows = islice(filter(any, reader), first, None)
        try:
            # Small enough to be gone before the garbage collector takes an interest.
            while batch := list(islice(rows, 500)):
                yield batch
        except csv.Error:
            raise _bad_quote(reader.line_num) from None

    def at_row(self, index: int, cause: Text) -> InputError:
        return at_line(next(islice(self.numbered(), index, None))[0], cause)

    def _find_dialect(self, of_edges: bool) -> str:
        """Return the delimiter, and list the edits after which it alone parts the cells."""
        lines = [line[:5000] for _, line in self.lines]

        def usual(pattern: re.Pattern[str] | str) -> bool:
            return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)

        def edit(pattern: re.Pattern[str] | str, new: str) -> None:
            self._edits.append(lambda text: re.sub(pattern, new, text))
            lines[:] = map(self._edits[-1], lines)

        if of_edges and any(map(REMARK_AFTER.search, lines)):
            edit(REMARK_AFTER, "")
        if usual(BRACKETS):
            edit(BRACKETS, r"\1")
        if usual(r"^\s*'.*'"):
            edit("'", '"')
        if usual(r"^[^;,]*[;,]\s*$") and usual(r"\S\s+\S.*[;,]"):
            edit(r"(?m)[;,][ \t]*$", "")
        if not of_edges:
            return _delimiter(lines)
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
        return _delimiter(lines)

    def _reader(self) -> Any:
        lines = chain.from_iterable(map(self._lines, self.source.chunks()))
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True)

    def _lines(self, chunk: str) -> Iterable[str]:
        if any(sign in chunk for sign in REMARK_SIGNS):
            chunk = "".join("\n" if self._is_remark(ln) else ln for ln in io.StringIO(chunk))
        for edit in self._edits:
            chunk = edit(chunk)
        if self.delimiter == " ":
            chunk = chunk.replace("\t", " ").replace("\xa0", " ")
        return io.StringIO(chunk)

    def _is_graph_remark(self, line: str) -> bool:
        """A sign may also begin a name, as in `#1,#2,5`, or put a row aside, as in `#S,A,3`."""
        line = line.strip()
        if not line.startswith(REMARK_SIGNS):
            return False
        first = re.split(r"[\s,;|]", line, maxsplit=1)[0]
        name = first.lstrip("#%")
        if first in self._signed_names:
            return False
        if not name or len(first) - len(name) != 1:
            return True
        if re.search(r"[\s,;|][#%]\w", line):
            return False
        return name in self._sample_cells or not re.search(r"[,;\t|]|\d$", line)

    @cached_property
    def _signed_names(self) -> set[str]:
        return set(re.findall(r"(?<=[ \t,;|])[#%]\w[^\s,;|]*", self.head))

    @cached_property
    def _sample_cells(self) -> set[str]:
        return set(re.findall(r"(?m)(?:^|(?<=[ \t,;|]))[^\s,;|]+", self.head))


def as_table(rows: Iterable[Row]) -> str:
    """Cells as text, with tabs between them."""
    csv.writer(text := io.StringIO(), "excel-tab", lineterminator="\n").writerows(rows)
    return text.getvalue()


def indent(rows: Iterable[Row]) -> int:
    """How many columns at the left are empty in every row."""
    return min(
        (next(at for at, cell in enumerate(row) if cell) for row in rows if any(row)), default=0
    )


def tidy(row: Row) -> Row:
    """Without spaces around its cells, or empty cells at its end."""
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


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


def _bad_quote(line: int) -> InputError:
    return at_line(line, Text("A cell is far too long, or its quotation marks are not closed."))
