"""A grid in a document: rows of marks or, if it is large or has costs above 9, packed."""

import msgspec
from msgspec import UNSET, UnsetType

from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell, check_size
from explorer.formats.documents.codecs.packing import Blocks, pack, unpack
from explorer.formats.grids.marks import TERRAIN, read_marks, write_marks

READABLE = 256 * 256


class PackedCells(msgspec.Struct, forbid_unknown_fields=True):
    width: int
    height: int
    blocks: Blocks


class Stored(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    start: Cell
    goal: Cell
    more_goals: tuple[Cell, ...] | UnsetType = UNSET
    visit: str | UnsetType = UNSET
    landmarks: tuple[Cell, ...] | UnsetType = UNSET
    moves: int = 4
    diagonal_cost: str = "sqrt2"
    corners: str = "never"
    cells: list[str] | PackedCells


def store(grid: Grid) -> Stored:
    rows = write_marks(grid.cells, TERRAIN) if grid.cells.size <= READABLE else None
    return Stored(
        start=(int(grid.start[0]), int(grid.start[1])),
        goal=(int(grid.goal[0]), int(grid.goal[1])),
        more_goals=_plain(grid.more_goals) or UNSET,
        visit=UNSET if grid.visit == "any" else grid.visit,
        landmarks=_plain(grid.landmarks) or UNSET,
        moves=grid.moves,
        diagonal_cost=grid.diagonal_cost,
        corners=grid.corners,
        cells=rows or PackedCells(grid.width, grid.height, pack(grid.cells, "u1")),
    )


def restore(stored: Stored) -> Grid:
    if isinstance(kept := stored.cells, PackedCells):
        check_size(kept.width, kept.height)
        cells = unpack(kept.blocks, "u1", kept.width * kept.height).reshape(-1, kept.width)
    else:
        cells = read_marks(list(enumerate(kept, 1)), TERRAIN)
    rules = stored.moves, stored.diagonal_cost, stored.corners
    return Grid(
        cells,
        stored.start,
        stored.goal,
        *rules,
        more_goals=stored.more_goals or (),
        visit="any" if stored.visit is UNSET else stored.visit,
        landmarks=stored.landmarks or (),
    )


def _plain(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return tuple((int(x), int(y)) for x, y in cells)
