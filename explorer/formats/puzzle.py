"""A sliding puzzle in a file: its board, perhaps under its size, and perhaps a goal below it."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from explorer.domains.puzzle.boards import BLANKS, Board, check_board, usual_goal
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.parsing.lines import (
    check_above,
    is_prose,
    is_remark,
    is_title,
    note_titles,
    sizes_in,
)
from explorer.formats.parsing.reading import Line, Source, at_line, excerpt, on_line
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

MAX_LINES = 200
MARKS = {*BLANKS, "b", "#", "?", "-1", "__", "--", "..", "xx", "00", ""}
START = re.compile(r"(?i)\b(?:start|initial|inicial|início|puzzle)")
GOAL = re.compile(r"(?i)\b(?:goal|final|target|end|objetivo)")
LABEL = re.compile(r"\s*([^\W\d][^\d:=]*)[:=](.*\d.*)")
CELL = re.compile(r"""[^\s,;|()\[\]"]+""")


class TileRow(NamedTuple):
    line: int
    text: str
    cells: list[str]


class Block(NamedTuple):
    """The rows of one board, and the lines of words or sizes above them."""

    above: list[Line]
    rows: list[TileRow]


def fit(rows: Rows) -> Fit:
    if not rows.is_all_sampled or len(rows.source.text) > 20_000:
        return Fit.NO
    blocks = _blocks(rows.source)
    if not blocks:
        return Fit.NO
    first = blocks[0].rows
    count = sum(len(row.cells) for row in first)
    width = max(len(row.cells) for row in first)
    squares = width * len(first)
    if len(first) == 1 and not any(abs(count - usual) <= 1 for usual in (9, 16)):
        return Fit.NO
    tiles = {tile for row in first for cell in row.cells if (tile := _tile(cell)) is not None}
    tiles |= {0} if (count == squares - 1 and squares > 4) or "|" in first[0].text else set()
    wrong = squares - len(tiles & set(range(squares)))
    if width < 2 or squares < 4 or wrong > (squares > 4):
        return Fit.NO
    sized = any(sizes_in(line) for _, line in blocks[0].above)
    spaced = any(re.search(r"[\s,;|]", row.text.strip()) for row in first)
    if wrong and not (sized or len(blocks) > 1):
        return Fit.LIKELY
    if ("|" in first[0].text and "+" in rows.head) or (len(blocks) > 1 and squares > 6):
        return Fit.ONLY
    return Fit.CERTAIN if squares > 6 or sized or len(blocks) > 1 or not spaced else Fit.LIKELY


def read(source: Source) -> Puzzle:
    blocks = _blocks(source)
    if not blocks:
        raise InputError(Text("The file holds no board."))
    if len(blocks) > 2:
        raise at_line(blocks[2].rows[0].line, Text("There is more than a start and a goal."))
    if len(blocks) == 2 and _is_goal(blocks[0]) and not _is_goal(blocks[1]):
        blocks.reverse()
    (start, width), *others = (_board(source, block) for block in blocks)
    labels = (line for block in blocks for line in block.above if is_prose(line[1]))
    note_titles(source, [ln for ln in labels if not (START.search(ln[1]) or GOAL.search(ln[1]))])
    if others and (len(others[0][0]), others[0][1]) != (len(start), width):
        cause = Text("The start and the goal must be boards of the same shape.")
        raise at_line(blocks[1].rows[0].line, cause)
    if others:
        source.notes.append(Text("goal from line {line}", line=blocks[1].rows[0].line))
    elif "goal" not in source.options:
        source.notes.append(Text("the usual goal chosen for you, with the blank last"))
    return Puzzle(start, others[0][0] if others else usual_goal(len(start)), width)


def _is_goal(block: Block) -> bool:
    return any(GOAL.search(line) and not START.search(line) for _, line in block.above[-1:])


def _blocks(source: Source) -> list[Block]:
    blocks, above = list[Block](), list[Line]()
    for number, line in enumerate(source.text.split("\n", MAX_LINES), 1):
        if (labelled := LABEL.fullmatch(line)) and len(CELL.findall(labelled[2])) > 2:
            above.append((number, labelled[1]))
            line = labelled[2]
        line = re.sub(r"(?<=\S)\s+(?:#|//) *[^\W\d].*", "", line)
        is_words = is_title(line) and line.split()[-1] not in ("*", "_", "0")  # Not the blank.
        if is_words and (GOAL.search(line) or not is_remark(line)):
            above.append((number, line))
            continue
        if is_remark(line) or not re.search(r"[^\W_]", line):
            continue  # Blank, or the frame of a drawn board.
        if not blocks and len(sizes_in(line)) == 1 and len(line.strip(' \t,;"')) == 1:
            above.append((number, line))
            continue
        for part in re.split(r"/|\]\s*,?\s*\[", line):
            if above or not blocks:
                blocks.append(Block(above, []))
                above = []
            blocks[-1].rows.append(TileRow(number, part, _cells(part)))
    blocks = [_under_size(block) for block in blocks]
    return _split_boards(blocks[0]) if len(blocks) == 1 else blocks


def _cells(text: str) -> list[str]:
    cells = CELL.findall(text.lower())
    if list(map(len, cells)) == [3, 3, 3] and sorted("".join(cells)) == list("012345678"):
        return list("".join(cells))
    if len(cells) == 1 and not (re.fullmatch(r"\d+\.0+", cells[0]) or re.search("[,;]", text)):
        return list(cells[0])
    # Between commas, an empty cell is the blank.
    parts = [part.strip(' "()[]') for part in re.split("[,;\t]", text.lower().strip(" "))]
    return parts if parts.count("") == 1 and len(parts) == len(cells) + 1 else cells


def _under_size(block: Block) -> Block:
    """A first row of two numbers is a size if the rows below it have that size."""
    first, *rest = block.rows
    tiles = [_tile(cell) or 0 for row in rest for cell in row.cells]
    if len(sizes := sizes_in(first.text)) == 2 and tiles:
        squares = sizes[0] * sizes[1]
        if len(tiles) in (squares, 2 * squares) and max(tiles) <= squares and min(sizes) > 1:
            return Block([*block.above, (first.line, first.text)], rest)
    return block


def _split_boards(block: Block) -> list[Block]:
    """Several boards with no words between them, if most tiles are there equally often."""
    rows = block.rows
    seen = Counter(cell for row in rows for cell in row.cells)
    boards, alike = Counter(seen.values()).most_common(1)[0] if seen else (1, 0)
    if boards < 2 or 4 * alike < 3 * len(seen) - 2 or alike < (3 if boards == 2 else 8):
        return [block]
    if boards == 2 and (pair := _side_by_side(block)):
        return pair
    if len(rows) % boards:
        return [block]
    height = len(rows) // boards
    return [
        Block([] if at else block.above, rows[at : at + height])
        for at in range(0, len(rows), height)
    ]


def _side_by_side(block: Block) -> list[Block]:
    """The start and the goal, if a wide gap in each row has the same tiles on both sides."""
    half = len(block.rows[0].cells) // 2
    left = [row._replace(cells=row.cells[:half]) for row in block.rows]
    right = [row._replace(cells=row.cells[half:]) for row in block.rows]
    tiles = [sorted(cell for row in side for cell in row.cells) for side in (left, right)]
    if tiles[0] != tiles[1] or not all(re.search(r"\S {3,}\S", row.text) for row in left):
        return []
    title = "".join(line for _, line in block.above[-1:])
    goal, start = GOAL.search(title), START.search(title)
    if goal and start and goal.start() < start.start():
        left, right = right, left
    return [Block(block.above, left), Block([], right)]


def _tile(cell: str) -> int | None:
    if cell in MARKS:
        return 0
    found = re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)?", cell)
    return int(found[1]) if found else None


def _board(source: Source, block: Block) -> tuple[Board, int]:
    rows = _without_margins(block.rows)
    width = max(len(row.cells) for row in rows)
    if len(rows) > 2:
        width = Counter(len(row.cells) for row in rows[::-1]).most_common(1)[0][0]
    squares, tiles = width * len(rows), list[int]()
    for row in rows:
        cells = row.cells if len(row.cells) == width else _with_gap(row, rows, width)
        for cell in cells:
            tile = _tile(cell)
            if tile == squares and not any(_tile(c) == 0 for other in rows for c in other.cells):
                tile = 0  # The highest number stands for the blank.
            if tile is None or tile >= squares:
                cause = Text(
                    "“{word}” is not a tile from 1 to {last}, or the blank.",
                    word=excerpt(cell),
                    last=squares - 1,
                )
                raise at_line(row.line, cause)
            if tile in tiles:
                raise at_line(row.line, Text("The tile {tile} is there twice.", tile=tile))
            tiles.append(tile)
    sizes = [size for _, line in block.above for size in sizes_in(line)]
    if len(rows) == 1:
        width = sizes[1] if len(sizes) == 2 else math.isqrt(squares)
    with on_line(rows[0].line):
        check_board(tuple(tiles), width)
    if sizes not in ([squares], [squares - 1]):
        size_lines = [line for line in block.above if sizes_in(line[1])]
        check_above(source, size_lines, width, squares // width)
    return tuple(tiles), width


def _without_margins(rows: list[TileRow]) -> list[TileRow]:
    """An empty cell at the same end of most rows is no blank."""
    for end in 0, -1:
        if 2 * sum(row.cells[end] == "" for row in rows) > len(rows) > 1:
            rows = [row._replace(cells=[cell for cell in row.cells if cell]) for row in rows]
    return rows


def _with_gap(row: TileRow, rows: Sequence[TileRow], width: int) -> list[str]:
    """A row in which spaces stand for the blank, under or over the numbers of a full row."""
    ends = [cell.end() for cell in CELL.finditer(row.text)]
    for full in rows:
        columns = [cell.end() for cell in CELL.finditer(full.text)]
        aligned = len(columns) == width == len(ends) + 1 and set(ends) < set(columns)
        if aligned and len(row.text) >= columns[-1]:
            gap = next(at for at, column in enumerate(columns) if column not in ends)
            return [*row.cells[:gap], "", *row.cells[gap:]]
    cause = Text(
        "The row has {found} tiles, and not {width}. Write 0 for the blank.",
        found=len(row.cells),
        width=width,
    )
    raise at_line(row.line, cause)
