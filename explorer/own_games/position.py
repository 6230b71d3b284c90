"""What a user's `evaluate` is given, and how its answer is read."""

import math
from collections.abc import Callable
from functools import cache, cached_property
from itertools import product
from typing import Any

from explorer.domains.python.faults import BadAnswer, Function, in_call, shown
from explorer.games.boards.placing import DIRECTIONS
from explorer.games.game import Game, Position, Square
from explorer.text import Text

LARGEST = 100_000_000
"""Larger answers count as this, so that no evaluation is taken for a win."""


class MoverView:
    """A position as the side to move sees it. A square is (x, y), from 0 at the top left."""

    def __init__(self, game: Game, position: Position) -> None:
        self._game, self._position = game, position
        self.game = game.name
        self.width, self.height = game.size
        self.mover = position.mover
        """0 for the side that moves first in the game and sits at the bottom, 1 for the other."""
        self.mine: dict[Square, str] = {}
        """The kind of piece on each square that holds one of the mover's."""
        self.theirs: dict[Square, str] = {}
        for square, (side, kind) in game.pieces(position).items():
            (self.mine if side == self.mover else self.theirs)[square] = kind

    def __repr__(self) -> str:
        return self.text

    @cached_property
    def text(self) -> str:
        """In the game's usual notation, such as FEN."""
        return self._game.format(self._position)

    @cached_property
    def grid(self) -> list[list[int]]:
        """`grid[y][x]` is 1 for a piece of the mover, -1 for one of the other side, and else 0."""
        rows = [[0] * self.width for _ in range(self.height)]
        for owner, squares in (1, self.mine), (-1, self.theirs):
            for x, y in squares:
                rows[y][x] = owner
        return rows

    @cached_property
    def moves(self) -> list[str]:
        """The names of the mover's legal moves."""
        return [str(move.name) for move in self._game.moves(self._position)]

    @cached_property
    def my_hand(self) -> dict[str, int]:
        """How many of each kind of piece the mover holds off the board."""
        return dict(self._game.hands(self._position)[self.mover])

    @cached_property
    def their_hand(self) -> dict[str, int]:
        return dict(self._game.hands(self._position)[1 - self.mover])

    def lines(self, length: int) -> list[list[int]]:
        """The numbers of `grid` along every run of so many squares: across, down or diagonal."""
        grid = self.grid
        return [[grid[y][x] for x, y in line] for line in _lines(self.width, self.height, length)]


@cache
def _lines(width: int, height: int, length: int) -> list[tuple[Square, ...]]:
    starts = product(range(width), range(height), DIRECTIONS)
    lines = (tuple((x + n * dx, y + n * dy) for n in range(length)) for x, y, (dx, dy) in starts)
    inside = (line for line in lines if all(0 <= x < width and 0 <= y < height for x, y in line))
    return list(dict.fromkeys(inside))


def checked_evaluation(game: Game, evaluate: Function) -> Callable[[Position], float]:
    """A user's function as the loop calls it. Any fault names its line and the position."""

    def value_of(position: Position) -> float:
        view = MoverView(game, position)
        try:
            return _as_value(evaluate(view))
        except BaseException as error:
            raise in_call(error, evaluate, (view,), view)  # noqa: B904

    return value_of


def _as_value(answer: Any) -> float:
    try:
        if not math.isnan(value := max(min(answer, LARGEST), -LARGEST)):
            return float(value)
    except (TypeError, ValueError):
        pass
    raise BadAnswer(Text("evaluate gave {answer}, but must give a number.", answer=shown(answer)))
