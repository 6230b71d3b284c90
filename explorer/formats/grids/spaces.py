"""Tells the spaces that are free cells of a maze from those that only stand around it."""

from collections import Counter

from explorer.domains.grid.states import check_size
from explorer.formats.grids.marks import check_width
from explorer.formats.parsing.reading import Line, Questions, Source
from explorer.text import Text


def without_margins(source: Source, rows: list[Line], wall: str, drawn_free: bool) -> list[Line]:
    """`drawn_free` says that free cells have a mark, so that outer spaces are seldom cells."""
    filled = [(line, row) for line, row in rows if row.strip()]
    check_size(max((len(row.strip()) for _, row in filled), default=0), len(filled))
    stripped = [(line, row.strip()) for line, row in filled]
    even = len({len(row) for _, row in stripped}) == 1
    if drawn_free and (even or len({len(row) for _, row in filled}) > 1):
        return stripped
    left = min(len(row) - len(row.lstrip()) for _, row in filled)
    right = max(len(row.rstrip()) for _, row in filled)
    lengths = {len(row) for _, row in filled}
    padded = _padded(source, filled, right, wall)
    # A margin is drawn as cells only if every row was filled out to the same length.
    width = lengths.pop() if len(lengths) == 1 else right
    if left or width > right:
        sides = [left] * bool(left) + [right - 1] * (width > right)
        if not (any(_is_open(padded, x, wall) for x in sides) and are_cells(source)):
            width = right
        else:
            left = 0
    blank = _blank_rows(source, rows, padded, wall, (left, width))
    kept = [(line, row.ljust(width)[left:width]) for line, row in sorted(padded + blank)]
    return _without_separators(source, kept)


def _padded(source: Source, rows: list[Line], width: int, wall: str) -> list[Line]:
    """Editors drop the spaces at the end of a line. One row that is a cell out is a slip."""
    usual, count = Counter(len(row) for _, row in rows[::-1]).most_common(1)[0]
    odd = [(line, row) for line, row in rows if len(row) != usual]
    short = [(line, row) for line, row in rows if len(row) < width]
    if not short and all(row[width - 1] in wall for _, row in rows):
        return rows
    if len(odd) == 1 and count > 1 and abs(len(odd[0][1]) - usual) == 1:
        check_width(odd[0][0], len(odd[0][1]), usual)
    if not short:
        return rows
    trimmed = not any(row.endswith(" ") for _, row in rows)
    if not (trimmed and (len(odd) > 1 or any(" " in row for _, row in rows))):
        line, row = odd[0] if 2 * count > len(rows) else short[0]
        check_width(line, len(row), usual if 2 * count > len(rows) else width)
    source.notes.append(Text("short rows filled out with free cells"))
    return [(line, row.ljust(width)) for line, row in rows]


def _is_open(rows: list[Line], x: int, wall: str) -> bool:
    return any(row[x] not in wall for _, row in rows)


def _blank_rows(
    source: Source, rows: list[Line], filled: list[Line], wall: str, span: tuple[int, int]
) -> list[Line]:
    (left, width), (first, last) = span, (filled[0][0], filled[-1][0])
    blank = [(line, row) for line, row in rows if not row.strip()]
    whole = [
        (line, row) for line, row in blank if len(row) == width and first - 9 < line < last + 9
    ]
    inner = [(line, row) for line, row in blank if first < line < last and len(row) != width]
    walled = all(row[left] in wall and row[width - 1 : width] in wall for _, row in filled)
    double_spaced = len(filled) > 2 and len(inner) == len(filled) - 1
    if inner and not (walled or double_spaced) and are_cells(source):
        return whole + inner
    return whole


def _without_separators(source: Source, rows: list[Line]) -> list[Line]:
    width = len(rows[0][1])
    if width < 3 or any(row[1::2].strip() for _, row in rows):
        return rows
    if are_cells(source, ask=width < 7):
        return rows
    source.notes.append(Text("cells set apart by spaces"))
    return [(line, row[::2]) for line, row in rows]


def are_cells(source: Source, ask: bool = True) -> bool:
    choices = {"ignore": Text("No: they are only spacing"), "cells": Text("Yes: they are free")}
    question = Text("Are the rows or columns that hold only spaces part of the maze?")
    doubt = Questions.NEEDED if ask else Questions.ALL
    return source.choose("spaces", question, choices, doubt) == "cells"
