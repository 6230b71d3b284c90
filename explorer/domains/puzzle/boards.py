"""Boards as people write them: `7,2,4,5,0,6,8,3,1`, `724/506/831` or `1 2 3 / 4 _ 5`."""

import math
import re
from typing import Any

from explorer.errors import InputError
from explorer.text import Text

Board = tuple[int, ...]
"""The tiles in reading order, with 0 for the blank."""

MAX_SQUARES = 16
BLANKS = ("_", ".", "-", "x", "*", "□")


def parse_board(value: Any, width: int | None = None) -> tuple[Board, int]:
    """Return the tiles and the width. Without rows, the width is as given or makes a square."""
    rows = _rows(value if isinstance(value, str) else _as_text(value))
    tiles = tuple(_tile(word) for row in rows for word in row)
    if len(rows) > 1:
        width = len(rows[0])
        if any(len(row) != width for row in rows):
            raise InputError(Text("The rows of a board must be equally long."))
    elif width is None or len(tiles) % width:
        width = math.isqrt(len(tiles))
        if width * width != len(tiles):
            raise InputError(
                Text(
                    "A board of {count} squares is not square. Put / between its rows.",
                    count=len(tiles),
                )
            )
    check_board(tiles, width)
    return tiles, width


def check_board(tiles: Board, width: int) -> None:
    if width < 2 or len(tiles) % width or not 2 * width <= len(tiles) <= MAX_SQUARES:
        raise InputError(
            Text("A board needs at least 2 rows and 2 columns, and at most 16 squares.")
        )
    if missing := sorted(set(range(len(tiles))) - set(tiles)):
        raise InputError(
            Text(
                "A board has each tile from 0 (the blank) to {last} once; {tile} is missing.",
                last=len(tiles) - 1,
                tile=missing[0],
            )
        )


def format_board(tiles: Board, width: int) -> str:
    between = "" if len(tiles) <= 10 else ","
    rows = (tiles[first : first + width] for first in range(0, len(tiles), width))
    return "/".join(between.join(map(str, row)) for row in rows)


def usual_goal(squares: int) -> Board:
    return (*range(1, squares), 0)


def _as_text(value: Any) -> str:
    if not hasattr(value, "__iter__"):
        return str(value)
    items = list(value)
    nested = any(hasattr(item, "__iter__") and not isinstance(item, str) for item in items)
    return ("/" if nested else ",").join(map(_as_text if nested else str, items))


def _rows(text: str) -> list[list[str]]:
    lines = re.split(r"[/|\n]", text.lower().strip().removeprefix("puzzle:"))
    rows = [words for line in lines if (words := re.findall(r"[^,;\s()\[\]]+", line))]
    words = [word for row in rows for word in row]
    # Tiles run together, as in 724 506 831, where every word has several of them.
    if all(len(word) > 1 for word in words) and sum(map(len, words)) <= 10:
        return [list(word) for word in words]
    return rows


def _tile(word: str) -> int:
    if word in BLANKS:
        return 0
    if not (word.isascii() and word.isdigit() and len(word) <= 2):
        raise InputError(
            Text("“{word}” is not a tile. Use numbers, with 0 for the blank.", word=word)
        )
    return int(word)
