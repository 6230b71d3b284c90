"""The record of a game search. Everything on show is a function of it and a step.

A step is at one node, and may revise the numbers of any. In minimax and alpha-beta a visited node
takes two steps: one when the search enters it, and one when it hands its value up. Values, α and β
are always MAX's.
"""

from collections.abc import Callable
from functools import cached_property
from math import isnan, nan
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.games.game import Game, Move, Position, TermValue
from explorer.games.settings import Settings
from explorer.games.structures.recorder import (
    AT_LEAST,
    CUT,
    ENDED,
    EXACT,
    MIN,
    NO_ROW,
    UNKNOWN,
    Recorder,
)
from explorer.text import Text

Narrator = Callable[["GameRecord", int], Text]
"""Gives the sentence of a step."""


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


class NodeNumbers(NamedTuple):
    """A node at a step. What is not known, or not used by the algorithm, keeps its default."""

    alpha: float = nan
    beta: float = nan
    value: float = nan
    bound: int = UNKNOWN
    best: int = NO_ROW
    visits: int = 0
    done: bool = False
    cut: bool = False


def bounded(value: Text, bound: int) -> Text:
    """A value as it is written, with ≥ or ≤ before a bound."""
    if bound == EXACT:
        return value
    return Text("≥ {value}", value=value) if bound == AT_LEAST else Text("≤ {value}", value=value)


class GameRecord:
    """Columns with a row a node, parents first, in order of `entered`. Each round has a root.

    So does each guess at the result of an ending, though only the right one counts as a round.

    `mover` is MAX, MIN or CHANCE, and a child of CHANCE has a `probability`. `left` is the step at
    which a node hands up its last value. A `partial` node has children that were not kept. A move
    that was cut has a row of kind CUT, which appears at the step of the cut.
    """

    def __init__(
        self,
        game: Game,
        start: Position,
        settings: Settings,
        narrator: Narrator,
        recorder: Recorder,
        rounds: list[Iteration],
        seconds: float,
        interrupted: bool,
    ) -> None:
        self.narrator = narrator
        self.game, self.start, self.settings = game, start, settings
        self.rounds, self.seconds, self.interrupted = rounds, seconds, interrupted
        self.fault: Text | None = None
        """What ended a user's own search before it gave an answer."""
        last, counts = rounds[-1], recorder.counts[0]
        self.depth, self.value = last.depth, last.value
        self.line, self.solved = last.line, last.solved
        self.move = last.line[0] if last.line else None
        self.nodes, self.leaves = int(counts["nodes"]), int(counts["leaves"])
        self.cuts, self.table_hits = int(counts["cuts"]), int(counts["table_hits"])
        self.by_ply: NDArray[np.int64] = np.trim_zeros(recorder.by_ply, "b")

        rows = recorder.rows[: counts["rows"]]
        self._rows = rows
        self.left, self.ply, self.code = rows["left"], rows["ply"], rows["move"]
        self.mover, self.probability = rows["mover"], rows["probability"]
        self.kind, self.partial = rows["kind"], rows["partial"]

        self.steps = int(counts["steps"])
        steps = recorder.steps[: self.steps]
        self.current, self.nodes_at, self.leaves_at = steps["node"], steps["nodes"], steps["leaves"]
        self._revisions = recorder.revisions[: counts["revisions"]]
        self._visited: dict[int, tuple[Move, Position]] = {}

    def __len__(self) -> int:
        return len(self._rows)

    @cached_property
    def parent(self) -> NDArray[np.int32]:
        return np.ascontiguousarray(self._rows["parent"])

    @cached_property
    def entered(self) -> NDArray[np.int32]:
        return np.ascontiguousarray(self._rows["entered"])

    @cached_property
    def truncated(self) -> bool:
        return bool(self.partial.any())

    @property
    def max_side(self) -> int:
        """The side of a board game whose values these are."""
        return 1 - self.start.mover if self.mover[0] == MIN else self.start.mover

    def show_probability(self, node: int) -> Text | None:
        """That of the move to a node, if chance picks it."""
        if isnan(probability := float(self.probability[node])):
            return None
        return self.game.show_probability(int(self.code[node]), probability)

    def shown(self, step: int) -> int:
        """How many rows have appeared by a step."""
        return int(np.searchsorted(self.entered, step, "right"))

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
        return next((each.depth for each in self.rounds if each.root >= root), self.depth + 1)

    def state(self, node: int, step: int) -> NodeNumbers:
        order, nodes, steps = self._revisions_by_node
        first, last = nodes.searchsorted(np.array([node, node + 1], np.int32))
        count, done = steps[first:last].searchsorted(step, "right"), bool(self.left[node] <= step)
        if not count:
            cut = bool(self.kind[node] == CUT and self.entered[node] <= step)
            return NodeNumbers(done=done, cut=cut)
        revision = self._revisions[order[first + count - 1]]
        value, alpha, beta, _, _, best, visits, bound = revision.item()
        return NodeNumbers(alpha, beta, value, bound, best, visits, done)

    def show(self, value: float, node: int) -> Text:
        """A value in words, with the moves to a win counted from a node."""
        return self.game.show(value, int(self.ply[node]))

    def label(self, node: int, step: int, seen_from: int | None = None) -> Text | None:
        """A node's value as it is written, with ≥ or ≤ before a bound."""
        state = self.state(node, step)
        if state.bound == UNKNOWN:
            return None
        value = self.show(state.value, node if seen_from is None else seen_from)
        return bounded(value, state.bound)

    def best_child(self, node: int, step: int) -> int | None:
        """The child that gives a node its value so far, if it was kept."""
        best = self.state(node, step).best
        return None if best == NO_ROW else best

    def best_line(self, step: int, node: int | None = None) -> list[int]:
        """The nodes of the best line so far, from a node or from the root of the step's round."""
        line = self.path(self.current[step])[:1] if node is None else [node]
        while (child := self.best_child(line[-1], step)) is not None:
            line.append(child)
        return line

    def line_at(self, step: int) -> list[int]:
        """The nodes that a tree draws in bold."""
        return self.best_line(step)

    def position(self, node: int) -> Position:
        return self._visit(int(node))[1]

    def move_to(self, node: int) -> Move | None:
        """The move that leads to a node; None for a root."""
        return self._visit(int(node))[0]

    def evaluation(self, node: int) -> list[TermValue]:
        """A node's evaluation term by term, for MAX. A finished game has a result instead."""
        if self.kind[node] == ENDED or self.settings.own_evaluation:
            return []
        return self.game.evaluation(self.position(node), self.max_side, self.settings.weights)

    def _visit(self, node: int) -> tuple[Move | None, Position]:
        if self.parent[node] < 0:
            return None, self.start
        if node not in self._visited:
            before = self.position(self.parent[node])
            move = self.game.move(before, int(self.code[node]))
            self._visited[node] = move, self.game.play(before, move)
        return self._visited[node]

    @cached_property
    def _by_parent(self) -> tuple[NDArray[np.intp], NDArray[Any]]:
        order = np.argsort(self.parent, kind="stable")
        return order, self.parent[order]

    @cached_property
    def _revisions_by_node(self) -> tuple[NDArray[np.intp], NDArray[Any], NDArray[Any]]:
        order = np.argsort(self._revisions["node"], kind="stable")
        return order, self._revisions["node"][order], self._revisions["step"][order]
