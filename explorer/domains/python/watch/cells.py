"""A large grid as a user's search sees it.

Values that are made when they are asked for are quicker than a table of them, which outgrows the
processor's cache. So only each cell's offsets are looked up in advance, a band of rows at a time.
"""

import contextlib
from array import array
from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.domains.grid.problem import Grid
from explorer.domains.python.watch.recording import PAIR, Move, Parts, PlainProblem
from explorer.domains.python.watch.values import BLOCK, Lazy, StateValues, plain_numbers, renumbered
from explorer.search import queries
from explorer.search.problem import Heuristic
from explorer.search.settings import Settings


class _Row(NamedTuple):
    ends: memoryview
    """By x: where its offsets begin."""
    offsets: list[tuple[int, int, str, float]]
    """The changes of x and y, the action and the cost."""
    expanded: bytearray


class CellValues(StateValues):
    def __init__(self, grid: Grid, settings: Settings, heuristic: Heuristic) -> None:
        super().__init__(grid, settings, heuristic, listed=False)
        self._grid, self._rows, self._h_rows = grid, Lazy(self._learn_band), Lazy(self._learn_band)

    def plain(self) -> PlainProblem:
        plain, rows = super().plain(), self._h_rows

        def h(value: Any) -> Any:
            try:
                x, y = value
                return rows[y][x] if x >= 0 else plain.h(value)
            except (TypeError, ValueError, IndexError):
                return plain.h(value)

        return plain._replace(first_moves=self._first_moves, h=plain.h if self.h_is_users else h)

    def states_of(self, values: list[Any]) -> Int64s:
        with contextlib.suppress(TypeError, ValueError, OverflowError):
            x, y = np.reshape(array("q", list(chain.from_iterable(values))), (len(values), 2)).T
            height, width = self._grid.cells.shape
            if ((x >= 0) & (x < width) & (y >= 0) & (y < height)).all():
                return self._states(x, y)
        return super().states_of(values)

    def _states(self, x: Any, y: Any) -> Int64s:
        return np.asarray(self._grid.state(x, y), np.int64)

    def _first_moves(self, parts: Parts) -> Callable[[Any], list[Any] | None]:
        rows, pairs = self._rows, parts == PAIR

        def first_moves(value: Any) -> list[Any] | None:
            try:
                x, y = value
                ends, offsets, expanded = rows[y]
                if x < 0 or expanded[x] or type(value) is not tuple:
                    return None
            except (TypeError, ValueError, IndexError):
                return None
            expanded[x] = True
            moves: list[Any] = []
            for dx, dy, action, cost in offsets[ends[x] : ends[x + 1]]:
                there = x + dx, y + dy
                moves.append((there, cost) if pairs else (there, action, cost))
            return moves

        return first_moves

    def _new_moves(self, value: Any) -> list[Move]:
        x, y = self._grid.xy(self.numbers[value])
        ends, offsets, _ = self._rows[y]
        return [
            ((x + dx, y + dy), action, cost)
            for dx, dy, action, cost in offsets[ends[x] : ends[x + 1]]
        ]

    def _learn_band(self, row: Any) -> None:
        grid, (height, width) = self._grid, self._grid.cells.shape
        if row not in range(height):
            return
        count = 1 + 4 * BLOCK // width
        ys = range(height)[int(row) // count * count :][:count]
        states = self._states(np.arange(width), np.array(ys)[:, None]).ravel()
        is_open = grid.cells[ys[0] : ys[-1] + 1].ravel() != 0
        some, moves, _ = queries.expansions(self.space, grid.branching, states[is_open])
        heres, theres = states[is_open].repeat(np.diff(some)), moves["state"]
        costs, which_cost = renumbered(moves["cost"])
        kinds, which = renumbered((theres - heres) * len(costs) + which_cost)
        examples = np.empty(len(kinds), np.int64)
        examples[which] = np.arange(len(which))
        heres, theres = heres[examples], theres[examples]
        ways = map(grid.direction, heres.tolist(), theres.tolist())
        rests = (
            self._name_actions(heres, theres) or [],
            plain_numbers(moves["cost"][examples] / grid.unit),
        )
        each = ((*way, *rest) for way, *rest in zip(ways, *rests, strict=True))
        offsets = np.fromiter(each, object, len(kinds))[which].tolist()
        ends = memoryview(some[np.append(0, is_open.cumsum())])
        for at, y in enumerate(ys):
            self._rows[y] = _Row(ends[at * width :][: width + 1], offsets, bytearray(width))
        if not self.h_is_users:
            h = plain_numbers(grid.as_costs(queries.estimates(self.heuristic, states)))
            self._h_rows.update((y, h[at * width : (at + 1) * width]) for at, y in enumerate(ys))
