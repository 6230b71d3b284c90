"""Infers a search's tree and frontier from its steps, with hindsight.

No call says which successors the code kept. One that is later taken was kept for sure. Of the
others, the first of each state is thought to be kept, and so is one that improves on it.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, kernel
from explorer.compiled.arrays import Bools, Int32s, Int64s, Rows
from explorer.domains.python.watch.steps import NO_SITE, UNKNOWN, Steps
from explorer.domains.python.watch.values import renumbered
from explorer.search.problem import INFINITY
from explorer.search.reported import GENERATED
from explorer.search.steps import Effect
from explorer.search.structures.record import NEVER, NO_NODE

CHEAPEST, LATEST, FIRST = range(3)
"""Which successor a step took, of several with its state, where the object does not tell."""
NONE, NO_G = -1, -INFINITY
ADDED, IMPROVED, REOPENED = Effect.ADDED.value, Effect.IMPROVED.value, Effect.REOPENED.value
WAITING, EXPANDED, SKIPPED = Effect.WAITING.value, Effect.EXPANDED.value, Effect.SKIPPED.value


class Tree(NamedTuple):
    generated: Rows
    """Of GENERATED, with no h yet."""
    taken: Int32s
    rows: Int64s
    """For each successor of the Steps, its row."""


@compilable
class _Log(NamedTuple):
    """The Steps, with the states numbered from 0 up."""

    start: int
    state: Int64s
    entry: Int64s
    restarts: Bools
    ends: Int64s
    there: Int64s
    cost: Int64s
    own_g: Int64s
    may_keep: Bools
    """Where the code reports what it adds, only those."""
    reports: bool


@compilable
class _Work(NamedTuple):
    generated: Rows
    taken: Int32s
    """Rows at first, and nodes in the end."""
    rows: Int64s
    kept: Bools
    """By row: it is taken, or was reported."""
    candidate: Int64s
    latest: Int64s
    """By state: a row that could be taken next, and the row that was last taken or added."""

    def write(self, row: int, state: int, g: int, step: int, parent: int) -> None:
        new = self.generated[row]
        new.state, new.g, new.step, new.parent = state, g, step, parent
        new.depth = 0 if parent == NONE else self.generated[parent].depth + 1
        new.node, new.earlier, new.left, new.effect = NO_NODE, NO_NODE, NEVER, ADDED

    def link(self, log: _Log, rule: int) -> tuple[int, bool, bool]:
        """Find the row that each step took, and return the count of rows. Also return whether a
        state was ever first taken by a dearer route than one on offer, or taken again for no gain.
        """
        generated, count, oldest, wasteful, repeats = self.generated, 1, 0, False, False
        self.write(0, log.start, 0, 0, NONE)
        self.candidate[log.start] = 0
        for index in range(len(log.state)):
            state, step = log.state[index], index + 1
            if log.restarts[index] and index:
                oldest = count
            row = offered = self.candidate[state]
            if log.entry[index] >= 0 and log.may_keep[log.entry[index]]:
                row = self.rows[log.entry[index]]
            if row < oldest:
                row = self.latest[state]
            if row < oldest:
                row, count = count, count + 1
                self.write(row, state, 0, index, NONE)
            if offered >= oldest and self.latest[state] < oldest:
                wasteful = wasteful or generated[offered].g < generated[row].g
            if self.latest[state] >= oldest:
                repeats = repeats or generated[self.latest[state]].g <= generated[row].g
            generated[row].left = min(generated[row].left, step)
            self.taken[step], self.latest[state], self.candidate[state] = row, row, NONE
            for move in range(log.ends[index], log.ends[step]):
                there, g = log.there[move], generated[row].g + log.cost[move]
                g = g if log.own_g[move] == NO_G else log.own_g[move]
                self.write(count, there, g, step, row)
                self.rows[move], self.kept[count] = count, log.reports and log.may_keep[move]
                other = self.candidate[there]
                if log.may_keep[move] and (
                    other < oldest
                    or rule == LATEST
                    or (rule == CHEAPEST and g < generated[other].g)
                ):
                    self.candidate[there] = count
                count += 1
        return count, wasteful, repeats

    def keep(self, log: _Log, count: int, by_cost: bool, improves: bool, repeats: bool) -> None:
        """Decide which rows are nodes, and number them."""
        generated, nodes, oldest = self.generated, 0, 0
        self.latest[:] = NONE
        for row in range(count):
            new = generated[row]
            if row and new.parent == NONE and log.restarts[new.step]:
                for old in range(oldest, row):
                    generated[old].left = min(generated[old].left, new.step + 1)
                oldest = row
            keep = self.kept[row] or new.left != NEVER or new.parent == NONE
            if self.latest[new.state] < oldest:
                keep = keep or not log.reports
                new.effect = ADDED if keep else SKIPPED
            else:
                rival = generated[self.latest[new.state]]
                new.earlier, cheaper = rival.node, by_cost and new.g < rival.g
                unused = rival.left == NEVER
                keep = keep or (unused and cheaper and improves and not log.reports)
                if not keep:
                    usual = WAITING if rival.left > new.step else EXPANDED
                    new.effect = SKIPPED if cheaper else usual
                elif unused and (cheaper or not (log.reports or repeats)):
                    rival.left, new.effect = new.step, IMPROVED if cheaper else ADDED
                elif cheaper and rival.left <= new.step:
                    new.effect = REOPENED
            if new.parent != NONE:
                new.parent = generated[new.parent].node
            if keep:
                new.node, self.latest[new.state] = nodes, row
                nodes += 1
        for step in range(1, len(self.taken)):
            self.taken[step] = generated[self.taken[step]].node


@kernel
def _infer(work: _Work, log: _Log, rule: int, by_cost: bool) -> int:
    count, wasteful, repeats = work.link(log, rule)
    work.keep(log, count, by_cost, not wasteful, repeats)
    return count


class TreeBuilder:
    def __init__(self, steps: Steps, start: int, unit: int) -> None:
        moves, reports = steps.moves, bool(len(steps.reported))
        every = np.concatenate([[start], steps.state, moves["state"]])
        self._states, numbers = renumbered(every)
        own_g, may_keep = np.full(len(moves), NO_G), np.ones(len(moves), bool)
        if reports:
            own_g = in_units(steps.reported[:, 0], unit)
            may_keep = steps.reported[:, 2] != NO_SITE
        taken, theres = np.split(numbers[1:], [len(steps.state)])
        by_step = taken.astype(np.int64), steps.entry, steps.restarts, steps.ends
        costs = np.ascontiguousarray(moves["cost"])
        self._log = _Log(int(numbers[0]), *by_step, theres, costs, own_g, may_keep, reports)

    def build(self, by_object: bool, rule: int, by_cost: bool) -> Tree:
        """`by_cost`: whether the search is thought to prefer the cheaper of two routes."""
        log = self._log
        if not by_object:
            log = log._replace(entry=np.full_like(log.entry, UNKNOWN))
        room, states = 1 + len(log.state) + len(log.there), len(self._states)
        work = _Work(
            np.zeros(room, GENERATED),
            np.full(len(log.state) + 1, NO_NODE, np.int32),
            np.zeros(len(log.there), np.int64),
            np.zeros(room, bool),
            np.full(states, NONE),
            np.full(states, NONE),
        )
        generated = work.generated[: _infer(work, log, rule, by_cost)]
        generated["state"] = self._states[generated["state"]]
        return Tree(generated, work.taken, work.rows)


def in_units(costs: Rows, unit: int) -> Int64s:
    """With NO_G for NaN."""
    units = np.rint(costs * unit).clip(-INFINITY // 2, INFINITY)
    return np.where(np.isnan(costs), NO_G, units).astype(np.int64)
