"""Text grids: `#` wall, `.` free, `1` to `9` the cost of entering, `S` start and `G` goal."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import MAX_SIDE
from explorer.errors import InputError
from explorer.formats.grids import matrix, spaces
from explorer.formats.grids.ends import LETTERS, end_letters, make_grid
from explorer.formats.grids.marks import TERRAIN, find_all, find_one, read_marks, write_marks
from explorer.formats.parsing.lines import check_above, empty_graph, is_remark, is_title, sizes_in
from explorer.formats.parsing.reading import Line, Source
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

WALLS = "#█▓■⬛%@Xx*"
"""A grid uses one of them."""
DRAWN_LINES = "+-|"
FREES = ".-_·□⬜"
MARKS = frozenset(f"{WALLS}{DRAWN_LINES}{FREES}{LETTERS}{LETTERS.lower()}~0123456789Oo ")


def parse_text_grid(text: str) -> Grid:
    return read(Source(Path(), b"").with_text(text))


def fit(rows: Rows) -> Fit:
    _, body = split_rows(rows.head.split("\n", 300)[:300])
    lines = [row[:1000].strip() for _, row in body if row.strip()]
    drawn = [line for line in lines if _is_drawn(line)]
    if not drawn or 2 * len(drawn) < len(lines):
        return Fit.NO
    text = "".join(drawn)
    walled = sum(bool(re.search(f"[{WALLS}+]", line)) for line in drawn)
    if ("|" in text and "+" not in text and not walled) or {"%", "P"} <= set(text):
        return Fit.NO  # A table, or a layout of Pacman.
    letters = "".join(letter for letter in text if letter.isalpha() and letter not in "Xx")
    if len(letters) > 3 and walled <= 1 and letters.replace("G", "") != "S":
        return Fit.POSSIBLE  # Words, and not a start with several goals.
    if len(drawn) < len(lines) and lines[0][0] == "#" and all("#" not in row[1:] for row in lines):
        return Fit.POSSIBLE  # Comments above other text.
    if " " not in text:
        if text.isdecimal() and (len(drawn) < 2 or max(map(len, drawn)) < 2):
            return Fit.POSSIBLE
        return Fit.CERTAIN if re.search(r"[#█]|\*\*", text) else Fit.LIKELY
    apart = [line for line in drawn if all(len(cell) == 1 for cell in line.split())]
    if 2 * len(apart) > len(drawn) and re.search(rf"[{re.escape(FREES)}\d]", text):
        return Fit.NO  # It is a matrix.
    if all(re.fullmatch(r"\w \w", line) for line in drawn):
        return Fit.POSSIBLE  # Edges, with a node named X.
    if walled:
        return Fit.CERTAIN if 2 * len(apart) > len(drawn) else Fit.ONLY
    return Fit.CERTAIN if re.search(r"\.[.SG]|[SG]\.", text, re.I) else Fit.NO


def read(source: Source) -> Grid:
    above, rows = split_rows(source.text.split("\n"))
    if not any(row.strip() for _, row in rows):
        raise empty_graph()
    present = {mark for _, row in rows for mark in _marks_in(row)}
    wall = _wall(rows, present)
    free = _free(rows, present, wall)
    # Between letters, spaces may be only spacing.
    drawn_free = (free and not free.isalpha()) or ("1" in present and " " not in present)
    rows = spaces.without_margins(source, rows, wall, drawn_free=bool(drawn_free))
    check_above(source, above, len(rows[0][1]) if rows else 0, len(rows))
    if free == "0" and (not wall or ("1" in present and wall in ("#", "Xx"))):
        return matrix.read_rows(source, [], [(line, list(row)) for line, row in rows])
    start, goal = end_letters(source, {mark.upper() for mark in present})
    frees = dict.fromkeys(f"{free}{start}{goal}{start.lower()}{goal.lower()} ", FREE)
    cells = read_marks(rows, {**TERRAIN, **dict.fromkeys(wall, WALL), **frees})
    if wall not in ("", "#"):
        source.notes.append(Text("{marks} for walls", marks=" ".join(wall.replace("x", ""))))
    return make_grid(source, cells, find_one(rows, start), find_all(rows, goal + goal.lower()))


def split_rows(lines: Iterable[str]) -> tuple[list[Line], list[Line]]:
    """The titles and sizes, and the rows below them with their spaces. A `/` also ends a row."""
    above, rows = list[Line](), list[Line]()
    for number, line in enumerate(lines, 1):
        if line.startswith('"') and (quoted := re.fullmatch('"(.+)",?', line)):
            line = quoted[1]  # As a spreadsheet saves a row with spaces in it.
        if is_remark(line):
            continue
        is_top = len(rows) < 30 and not any(row.strip() for _, row in rows)
        if is_top and is_title(line) and not set(line) <= MARKS:
            above, rows = [*above, (number, line.strip())], []
        elif "/" in line:
            rows += [(number, row.strip()) for row in line.split("/", MAX_SIDE) if row.strip()]
        else:
            rows.append((number, line))
    filled = (row for row in rows if row[1].strip())
    *sizes, below = list(islice(filled, 3)) or [(0, "")]
    for number, line in sizes:
        differs = len(line.strip()) != len(below[1].strip()) or not below[1].strip().isdecimal()
        if not (sizes_in(line) and differs and _counts(sizes_in(line), below[1])):
            break
        above, rows = [*above, (number, line)], [row for row in rows if row[0] > number]
    return above, rows


def _counts(sizes: list[int], below: str) -> bool:
    """A row of digits is a size if it is much shorter than the rows, or is their size."""
    return len(sizes) > 1 or len(str(sizes[0])) < len(below.strip()) - 1 or sizes[0] == len(below)


def _is_drawn(line: str) -> bool:
    if re.search("[,;\t]|[<>→]", line) or (" " in line and re.search(r"(?<!\S)\d+(?!\S)", line)):
        return "##" in line
    return 3 * sum(mark in MARKS for mark in line) >= 2 * len(line) - (len(line) == 2)


def _marks_in(row: str) -> set[str]:
    """Deleting the usual marks first is many times quicker on a large grid."""
    if not row.isascii():
        return set(row)
    rest = row.encode().translate(None, b"#. ")
    return {mark for mark in "#. " if mark in row} | set(map(chr, set(rest)))


def _wall(rows: list[Line], present: set[str]) -> str:
    """The marks that are walls."""
    if "#" in present and (present.isdisjoint(WALLS[1:] + "+|") or _count(rows, "#") > 1):
        return "#"
    if {"+", "|"} <= present or {"+", "-"} <= present:
        return DRAWN_LINES
    used = Counter({mark: _count(rows, mark) for mark in WALLS if present & {mark, mark.lower()}})
    used["#"] += 0
    mark, count = used.most_common(1)[0]
    # Among noughts and ones, a lone X or * may well be the goal.
    if not count or (count == 1 and "0" in present):
        return ""
    return "Xx" if mark == "X" else mark


def _free(rows: list[Line], present: set[str], wall: str) -> str:
    """The mark of a free cell, other than a space."""
    free = next((mark for mark in FREES + "0" if mark in present and mark not in wall), "")
    # Beside other free cells, a letter O is a slip or marks something.
    if not free and wall == "Xx" and _count(rows, "O") > 2:
        return "O" if "O" in present else "o"
    return free


def _count(rows: list[Line], mark: str) -> int:
    return sum(row.upper().count(mark) for _, row in rows)


def write(grid: Grid) -> Iterator[bytes]:
    rows = write_marks(grid.cells, TERRAIN)
    if grid.visits:
        raise InputError(
            Text("A text grid cannot say that all goals must be visited. Save a document instead.")
        )
    ends = dict.fromkeys(grid.goals, "G") | {grid.start: "S"}
    if not rows or grid.start in grid.goals or any(rows[y][x] != "." for x, y in ends):
        raise InputError(
            Text("A text grid needs costs up to 9, and its start and goal on two cells of cost 1.")
        )
    for (x, y), mark in ends.items():
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return (row.encode() + b"\n" for row in rows)
