"""Heuristics come from easier puzzles: strike a rule out, and solve what is left exactly."""

import itertools
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from explorer.domains.puzzle.problem import Puzzle
from explorer.progress import Progress, unwatched
from explorer.search.solver import best_route
from explorer.text import Text


class Rule(Enum):
    ADJACENT = auto()
    BLANK = auto()


RULES = {Rule.ADJACENT: Text("A is next to B"), Rule.BLANK: Text("B is blank")}
"""A tile may move from square A to square B if both hold."""


class TileMove(NamedTuple):
    tile: int
    origin: int
    target: int


@dataclass(frozen=True)
class Relaxation:
    name: Text
    statement: Text
    heuristic: str | None
    """Its name as a setting, if a search can use it."""
    moves: tuple[TileMove, ...] | None
    """A shortest solution under the remaining rules; None if there is none or it is unknown."""
    solvable: bool = True

    @property
    def value(self) -> float | None:
        if self.moves is None:
            return None if self.solvable else float("inf")
        return float(len(self.moves))

    def moves_of(self, tile: int) -> int:
        return sum(move.tile == tile for move in self.moves or ())


def relax(puzzle: Puzzle, struck: Collection[Rule], progress: Progress = unwatched) -> Relaxation:
    """What remains without some rules, for the puzzle's start. With none struck, it searches."""
    match Rule.ADJACENT in struck, Rule.BLANK in struck:
        case True, True:
            statement = Text(
                "A tile may jump to any square, so each tile that is out of place takes one move."
            )
            return Relaxation(Text("Misplaced tiles (h₁)"), statement, "misplaced", _jumps(puzzle))
        case False, True:
            statement = Text(
                "A tile may step onto any neighbouring square, even a full one, "
                "so each walks straight home."
            )
            return Relaxation(Text("Manhattan (h₂)"), statement, "manhattan", _walks(puzzle))
        case True, False:
            statement = Text(
                "A tile may jump from anywhere, but only into the blank. Each misplaced tile "
                "takes one move, and each ring of tiles that hold one another's squares one more."
            )
            return Relaxation(Text("Gaschnig's heuristic"), statement, None, _swaps(puzzle))
    statement = Text(
        "This is the real puzzle. Its exact cost is the perfect heuristic, "
        "which is as hard to work out as the search itself."
    )
    solvable = puzzle.why_unsolvable() is None
    moves = _slides(puzzle, progress) if solvable else None
    return Relaxation(Text("True cost (h*)"), statement, "perfect", moves, solvable)


def _jumps(puzzle: Puzzle) -> tuple[TileMove, ...]:
    return tuple(
        TileMove(tile, square, puzzle.goal.index(tile))
        for square, tile in enumerate(puzzle.start)
        if tile and tile != puzzle.goal[square]
    )


def _walks(puzzle: Puzzle) -> tuple[TileMove, ...]:
    moves, width = [], puzzle.width
    for tile, square, home in _jumps(puzzle):
        while square != home:
            across = home % width - square % width
            step = across // abs(across) if across else width if home > square else -width
            moves.append(TileMove(tile, square, square + step))
            square += step
    return tuple(moves)


def _swaps(puzzle: Puzzle) -> tuple[TileMove, ...]:
    """Fill the blank with the tile that belongs there, or else with any that is misplaced."""
    board, goal, moves = list(puzzle.start), puzzle.goal, []
    while misplaced := [tile for tile, wanted in zip(board, goal, strict=True) if tile != wanted]:
        blank = board.index(0)
        tile = goal[blank] or misplaced[0]
        square = board.index(tile)
        board[blank], board[square] = tile, 0
        moves.append(TileMove(tile, square, blank))
    return tuple(moves)


def _slides(puzzle: Puzzle, progress: Progress) -> tuple[TileMove, ...] | None:
    route = best_route(puzzle, progress)
    if route is None:
        return None
    return tuple(
        TileMove(after[before.index(0)], after.index(0), before.index(0))
        for before, after in itertools.pairwise(puzzle.values(route.states))
    )
