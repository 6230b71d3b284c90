"""What a game search leaves behind. Everything on show is a function of it and a step.

Each visited node takes two steps: one when the search enters it, and one when it hands its value
up. Values, α and β are always MAX's, and MAX is whoever moves at the root.
"""

from functools import cached_property
from math import inf, isnan, nan
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.games.game import Game, Move, Position, TermValue
from explorer.games.settings import Settings
from explorer.games.structures.tables import (
    AT_LEAST,
    AT_MOST,
    CUT,
    ENDED,
    EXACT,
    INNER,
    QUIESCENT,
    UNKNOWN,
    SearchState,
)
from explorer.text import Text


class Iteration(NamedTuple):
    """One finished depth. `seconds` runs from the start of the search; the counts are its own."""

    depth: int
    value: float
    line: tuple[Move, ...]
    nodes: int
    leaves: int
    seconds: float
    root: int
    solved: bool  # No deeper search could change the value.


class NodeState(NamedTuple):
    """A node at a step. `value` is NaN, and `bound` UNKNOWN, while nothing is known."""

    alpha: float
    beta: float
    value: float
    bound: int
    done: bool
    cut: bool


class GameRecord:
    """Columns with a row a node, parents first, in order of `entered`. Each round has a root.

    `alpha` and `beta` are as the node received them; `value` and `bound` as it left, at the step
    `left`. `stand` is the evaluation of a QUIESCENT node. A `partial` node has children that were
    not kept. A move that was cut has a row of kind CUT, which appears at the step of the cut.
    """

    def __init__(
        self,
        game: Game,
        start: Position,
        settings: Settings,
        search: SearchState,
        rounds: list[Iteration],
        seconds: float,
        interrupted: bool,
    ) -> None:
        self.game, self.start, self.settings = game, start, settings
        self.rounds, self.seconds, self.interrupted = rounds, seconds, interrupted
        last, tally = rounds[-1], search.tally[0]
        self.depth, self.value, self.line, self.solved = (
            last.depth,
            last.value,
            last.line,
            last.solved,
        )
        self.move = last.line[0] if last.line else None
        self.nodes, self.leaves = int(tally["nodes"]), int(tally["leaves"])
        self.cuts, self.recalled = int(tally["cuts"]), int(tally["recalled"])
        self.by_ply: NDArray[np.int64] = np.trim_zeros(search.by_ply, "b")

        rows = search.rows[: tally["rows"]]
        self.parent: NDArray[np.int32] = rows["parent"].copy()
        self.entered: NDArray[np.int32] = rows["entered"].copy()
        self.left, self.ply, self.code = rows["left"], rows["ply"], rows["move"]
        self.alpha, self.beta, self.stand = rows["alpha"], rows["beta"], rows["stand"]
        self.values, self.bound = rows["value"], rows["bound"]
        self.kind, self.partial = rows["kind"], rows["partial"]

        if interrupted:  # A last step returns to the depth whose move is played.
            search.steps[tally["steps"]] = self.nodes, self.leaves, last.root
        self.steps = int(tally["steps"]) + interrupted
        steps = search.steps[: self.steps]
        self.current, self.nodes_at, self.leaves_at = steps["node"], steps["nodes"], steps["leaves"]

    def __len__(self) -> int:
        return len(self.parent)

    @cached_property
    def truncated(self) -> bool:
        return bool(self.partial.any())

    def shown(self, step: int) -> int:
        """How many rows have appeared by a step."""
        return int(np.searchsorted(self.entered, step, "right"))

    def is_max(self, node: int) -> bool:
        return bool(self.ply[node] % 2 == 0)

    def children(self, node: int) -> NDArray[np.intp]:
        order, parents = self._by_parent
        first, last = np.searchsorted(parents, np.array([node, node + 1], np.int32))
        return order[first:last]

    def path(self, node: int) -> list[int]:
        """The nodes from a root down to this one."""
        path = [int(node)]
        while self.parent[path[-1]] >= 0:
            path.append(int(self.parent[path[-1]]))
        return path[::-1]

    def depth_at(self, step: int) -> int:
        """The depth limit of the round that a step belongs to."""
        root = self.path(self.current[step])[0]
        unfinished = self.depth + 1 if root > self.rounds[-1].root else 1
        return next((each.depth for each in self.rounds if each.root == root), unfinished)

    def state(self, node: int, step: int) -> NodeState:
        if self.entered[node] > step or self.kind[node] == CUT:
            return NodeState(nan, nan, nan, UNKNOWN, False, bool(self.entered[node] <= step))
        alpha, beta = float(self.alpha[node]), float(self.beta[node])
        done, is_max = bool(self.left[node] <= step), self.is_max(node)
        searched = self.kind[node] in (INNER, QUIESCENT)
        if done or not searched:
            value, bound = float(self.values[node]), int(self.bound[node])
        else:
            value, bound = self._so_far(node, step)
        if searched and not isnan(value) and self.settings.algorithm == "alphabeta":
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        return NodeState(alpha, beta, value, bound, done, False)

    def show(self, value: float, node: int) -> Text:
        """A value in words, with the moves to a win counted from a node."""
        return self.game.show(value, int(self.ply[node]))

    def label(self, node: int, step: int, seen_from: int | None = None) -> Text | None:
        """A node's value as it is to be written, a bound as a bound."""
        state = self.state(node, step)
        if state.bound == UNKNOWN:
            return None
        value = self.show(state.value, node if seen_from is None else seen_from)
        if state.bound == EXACT:
            return value
        at_least = state.bound == AT_LEAST
        return Text("≥ {value}", value=value) if at_least else Text("≤ {value}", value=value)

    def best_child(self, node: int, step: int) -> int | None:
        """The child that gives a node its value so far, if it was kept."""
        value = self.state(node, step).value
        children = self.children(node)
        best = children[(self.left[children] <= step) & (self.values[children] == value)]
        return int(best[0]) if len(best) and value != self.stand[node] else None

    def best_line(self, step: int) -> list[int]:
        """The nodes of the best line so far, from the root of the step's round."""
        line = self.path(self.current[step])[:1]
        while (child := self.best_child(line[-1], step)) is not None:
            line.append(child)
        return line

    def position(self, node: int) -> Position:
        return self._visit(int(node))[1]

    def move_to(self, node: int) -> Move | None:
        """The move that leads to a node; None for a root."""
        return self._visit(int(node))[0]

    def evaluation(self, node: int) -> list[TermValue]:
        """A node's evaluation term by term, for MAX. A finished game has a result instead."""
        if self.kind[node] == ENDED:
            return []
        return self.game.evaluation(self.position(node), self.start.mover, self.settings.weights)

    def _so_far(self, node: int, step: int) -> tuple[float, int]:
        sign = 1 if self.is_max(node) else -1
        children = self.children(node)
        heard = children[self.left[children] <= step]
        values = np.append(self.values[heard], self.stand[node]) * sign
        best = np.fmax.reduce(values, initial=-inf)
        if best == -inf:
            return nan, UNKNOWN
        if len(heard) == len(children) and step + 1 == self.left[node] and not self.partial[node]:
            return float(self.values[node]), int(self.bound[node])
        # A child that was itself cut short promises its parent nothing.
        own = AT_LEAST if sign > 0 else AT_MOST
        promises = np.append(self.bound[heard], EXACT)[values == best] & own
        return float(best) * sign + 0.0, own if promises.any() else UNKNOWN

    def _visit(self, node: int) -> tuple[Move | None, Position]:
        if self.parent[node] < 0:
            return None, self.start
        if node not in self._visited:
            before = self.position(self.parent[node])
            move = self.game.move(before, int(self.code[node]))
            self._visited[node] = move, self.game.play(before, move)
        return self._visited[node]

    @cached_property
    def _visited(self) -> dict[int, tuple[Move, Position]]:
        return {}

    @cached_property
    def _by_parent(self) -> tuple[NDArray[np.intp], NDArray[Any]]:
        order = np.argsort(self.parent, kind="stable")
        return order, self.parent[order]
