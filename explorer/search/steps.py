"""What one step did, read back from the record. Skipped successors come from the domain."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.search import queries
from explorer.search.algorithms.catalogue import Loop
from explorer.search.rounding import above
from explorer.search.run import Outcome, Run
from explorer.search.structures.record import BACKWARD, CUT, IMPROVED, NO_NODE, REOPENED


class Fate(Enum):
    ADDED = auto()
    IMPROVED = auto()
    REOPENED = auto()
    CUT = auto()
    """Over the round's bound."""
    WAITING = auto()
    """Skipped: the state waits already, by a route that is no worse."""
    EXPANDED = auto()
    """Skipped: the state was expanded already, by a route that is no worse."""
    NOT_REOPENED = auto()
    """Skipped although the route is better, since the state was expanded already."""
    REPEATED = auto()
    """Skipped by tree search: the parent's state, or one on the path."""


@dataclass(frozen=True)
class Successor:
    state: int
    g: float
    fate: Fate
    node: int = NO_NODE
    """Its row in the record, unless it was skipped."""
    rival: int = NO_NODE
    """The earlier node of the same state that it beat or lost to."""

    @property
    def skipped(self) -> bool:
        return self.node == NO_NODE


@dataclass(frozen=True)
class Step:
    number: int
    node: int
    tied: int
    """How many nodes were tied with it when it was taken, itself included."""
    is_goal: bool
    successors: tuple[Successor, ...]
    """In deepening, the nodes made before the next was taken; some may be an ancestor's."""
    backed_up: int
    """How many moves lead back from the node taken before to this node's parent."""

    def count(self, *fates: Fate) -> int:
        return sum(successor.fate in fates for successor in self.successors)


def explain(run: Run, step: int) -> Step:
    """Explain a step from 1 to `run.steps`."""
    record, node = run.record, int(run.record.taken[step])
    rows = range(run.node_count(step - 1), run.node_count(step))
    is_goal = (
        run.outcome is Outcome.SOLVED
        and not run.truncated
        and run.route is not None
        and run.meeting is None
        and (step, node) == (run.steps, run.route.nodes[-1])
    )
    if run.algorithm.loop is Loop.DEEPENING:
        successors = [_made(run, row) for row in rows if record.parent[row] != NO_NODE]
    else:
        successors = _generated(run, step, node, rows)
    climb = int(record.depth[record.taken[step - 1]] - record.depth[node] + 1) if step > 1 else 0
    backed_up = max(0, climb) if record.parent[node] != NO_NODE else 0
    return Step(step, node, len(tied_nodes(run, step)), is_goal, tuple(successors), backed_up)


def tied_nodes(run: Run, step: int) -> Ints:
    """The nodes that only the tie rule kept from being taken at a step, and the one that was."""
    waiting = run.frontier(step - 1)
    return np.asarray(waiting[run.tied_with(waiting, run.record.taken[step])])


def _made(run: Run, row: int, rival: int = NO_NODE) -> Successor:
    fates = {IMPROVED: Fate.IMPROVED, REOPENED: Fate.REOPENED, CUT: Fate.CUT}
    fate = fates.get(int(run.record.marks[row]) & ~BACKWARD, Fate.ADDED)
    return Successor(int(run.record.state[row]), float(run.g(row)), fate, row, rival)


def _generated(run: Run, step: int, node: int, rows: range) -> list[Successor]:
    record, order = run.record, run.order
    count = int(record.generated[step] - record.generated[step - 1])
    if not count:
        return []
    side = int(record.marks[node]) & BACKWARD
    moves = queries.successors(
        run.spaces[bool(side)], run.problem.branching, record.state[node], record.parent_state(node)
    )
    if run.outcome is Outcome.LIMIT and step == run.steps:
        count -= 1  # The last one broke the budget.
    graph_search = run.settings.duplicates == "all"
    found, row = [], rows.start
    for state, cost in moves[:count].tolist():
        g = int(record.g[node]) + cost
        added = row < rows.stop and (record.state[row], record.g[row]) == (state, g)
        has_rival = graph_search and not (added and record.marks[row] == side)
        rival = queries.latest_node(record, state, side, row) if has_rival else NO_NODE
        if added:
            found.append(_made(run, row, rival))
            row += 1
            continue
        if rival == NO_NODE:
            fate = Fate.REPEATED
        elif record.left[rival] > step or record.taken[record.left[rival]] != rival:
            fate = Fate.WAITING
        elif not order.per_level and above(int(record.g[rival]), g, order.unit):
            fate = Fate.NOT_REOPENED
        else:
            fate = Fate.EXPANDED
        found.append(Successor(state, g / run.problem.unit, fate, rival=rival))
    return found
