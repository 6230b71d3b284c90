"""Rows of cells, as a spreadsheet saves them or a person types them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from explorer.errors import InputError
from explorer.formats.reading import Source, at_line
from explorer.text import Text

Row = list[str]
SAMPLE_ROWS = 200
SAMPLE_LETTERS = 200_000
COMMENTS = "%", "//", "```"
ARROW = re.compile("<->|<-|-->|->|--|→|↔")


class Rows:
    """Blank rows and comments are left out."""

    def __init__(self, source: Source) -> None:
        self.source = source
        text = source.text
        head = text[: text.find("\n", SAMPLE_LETTERS) + 1 or len(text)]
        lines = [line for line in head.split("\n") if line.strip(" \t,;")][:SAMPLE_ROWS]
        self.delimiter = _delimiter([line for line in lines if not _is_comment(line)] or lines)
        self._arrows = self.delimiter == " " and 2 * sum(map(_has_arrow, lines)) > len(lines)
        self.sample: list[Row] = []
        """The first rows, tidied."""
        letters = 0
        for _, row in islice(self.numbered(), SAMPLE_ROWS):
            self.sample.append(tidy(row))
            if (letters := letters + len(row)) > SAMPLE_LETTERS:
                break

    def numbered(self) -> Iterator[tuple[int, Row]]:
        reader = self._reader()
        try:
            yield from ((reader.line_num, row) for row in filter(any, reader))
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

    def _reader(self) -> Any:
        lines = chain.from_iterable(map(self._lines, self.source.chunks()))
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True)

    def _lines(self, chunk: str) -> Iterable[str]:
        if self.delimiter == " ":
            chunk = chunk.replace("\t", " ").replace("\xa0", " ")
        if self._arrows:
            chunk = ARROW.sub(r" \g<0> ", chunk).replace(": ", " ")
        lines = io.StringIO(chunk)
        if any(mark in chunk for mark in ("#", *COMMENTS)):
            return ("\n" if _is_comment(line) else line for line in lines)
        return lines


def tidy(row: Row) -> Row:
    """Without spaces around its cells, or empty cells at its end."""
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _has_arrow(line: str) -> bool:
    return bool(ARROW.search(line))


def _is_comment(line: str) -> bool:
    """Not `#,.,#` or `# . S`, which are rows of a grid, nor `#1,#2,5`, which is an edge."""
    line = line.lstrip()
    if line.startswith(COMMENTS):
        return True
    if not line.startswith("#") or re.fullmatch(r"(?:[#.~SGXsgx\d][\s,;]+){2,}+.?\s*", line + " "):
        return False
    return line[1:2] in " #\n" or not re.search("[,;\t]|^#\\d", line)


def _delimiter(lines: list[str]) -> str:
    bare = [re.sub('"[^"]*"', "_", line).strip() for line in lines]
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
