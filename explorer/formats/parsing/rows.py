"""Rows of cells, as a spreadsheet saves them or a person types them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cached_property
from itertools import chain, islice
from typing import Any

from explorer.errors import InputError
from explorer.formats.parsing.dialects import Dialect, find_dialect
from explorer.formats.parsing.lines import REMARK_SIGNS
from explorer.formats.parsing.reading import Line, Source, at_line
from explorer.text import Text

Row = list[str]
SAMPLE_ROWS = 200
SAMPLE_LETTERS = 200_000


class Fit(IntEnum):
    """How much the first rows look like a format. It forgives a slip, so that it gets reported."""

    NO = 0
    POSSIBLE = 1
    """Read this way only if the user says so."""
    LIKELY = 2
    CERTAIN = 3
    """It has marks that no likely format has."""
    ONLY = 4
    """It is a special case of a format that is certain."""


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
        self._edits, self.delimiter = (
            Dialect([], source.delimiter)
            if source.delimiter
            else find_dialect([line for _, line in self.lines], of_edges=is_remark is None)
        )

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
        """At the row's first line: a quotation mark that is not closed makes it run on."""
        last, row = next(islice(self.numbered(), index, None))
        return at_line(last - "".join(row).removesuffix("\n").count("\n"), cause)

    def _reader(self) -> Any:
        lines = chain.from_iterable(map(self._lines, self.source.chunks()))
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True)

    def _lines(self, chunk: str) -> Iterable[str]:
        if any(sign in chunk for sign in REMARK_SIGNS):
            chunk = "".join("\n" if self._is_remark(ln) else ln for ln in io.StringIO(chunk))
        for pattern, new in self._edits:
            chunk = pattern.sub(new, chunk)
        if self.delimiter == " ":
            chunk = chunk.replace("\t", " ").replace("\xa0", " ").replace("\u3000", " ")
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


def _bad_quote(line: int) -> InputError:
    return at_line(line, Text("A cell is far too long, or its quotation marks are not closed."))
