"""The source of a run that was made elsewhere: by a user's code, or by another program.

It knows only what happened. It never asks the domain, and promises nothing.
"""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.compiled.arrays import Bools, Int32s, Ints, Rows, struct
from explorer.search.pseudocode import expansion_phases
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, comparison, effects, generated_goal, only_start
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.steps import CodeLine, Effect, Guarantees, Phase, Step, Successor
from explorer.search.structures.record import (
    CUT,
    IMPROVED,
    NEVER,
    NO_NODE,
    REOPENED,
    Record,
    empty_record,
)
from explorer.text import Text

GENERATED = struct(
    state="i8",
    g="i8",
    h="i8",
    step="i4",
    parent="i4",
    depth="i4",
    node="i4",
    earlier="i4",
    left="i4",
    effect="i4",
)
"""A root or a successor, in the order of the steps. One that was skipped has the node NO_NODE.

`effect` is the value of an Effect. The other fields are those of Record and Successor.
"""
UNKNOWN = Text("Unknown")


@dataclass(frozen=True, kw_only=True)
class Reported(RunSource[Run]):
    generated: Rows = field(default_factory=lambda: np.empty(0, GENERATED), compare=False)
    has_frontier: bool = True
    one_queue: bool = False
    forgets: bool = False
    exhaustive: bool = False
    backs_up: bool = False
    two_sided: bool = False
    jumps: bool = False
    panels: tuple[str, ...] = ()
    meant_as: str = "astar"
    """The built-in algorithm that it seems meant to be."""

    @cached_property
    def _steps(self) -> Int32s:
        return np.ascontiguousarray(self.generated["step"])

    def successors(self, run: Run, step: int) -> list[Successor]:
        first, end = self._steps.searchsorted(np.array([step, step + 1], np.int32))
        rows = self.generated[first:end]
        rows = rows[rows["parent"] != NO_NODE][["state", "g", "effect", "node", "earlier"]]
        return [
            Successor(state, g / run.problem.unit, Effect(effect), node, earlier)
            for state, g, effect, node, earlier in rows.tolist()
        ]

    def steps_that_may_skip(self, run: Run, state: int) -> Ints:
        steps = np.unique(self._steps[self.generated["state"] == state])
        return steps[(steps > 0) & (steps <= run.steps)]

    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        """As they were in fact taken. Those that never were come last, in the order of f."""
        later = run.record.taken[step + 1 :]
        turn = np.full(len(run.record.state), NEVER)
        turn[later[::-1]] = np.arange(len(later))[::-1]
        f = run.f(nodes, step) * (-1 if self.key.per_level < 0 else 1)
        return nodes[np.lexsort((f, turn[nodes]))]

    def tied_with(self, run: Run, nodes: Ints, other: int, step: int) -> Bools:
        return np.asarray(nodes == other)

    def memory(self, run: Run) -> Ints:
        return run.node_counts()

    def opening(self, run: Run) -> Text:
        return only_start(run)

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        why = arithmetic(run, step.node, step.number)
        return [Text("Took {node}: {why}.", node=run.label(step.node), why=why), effects(step)]

    def closing(self, run: Run) -> list[Text]:
        return generated_goal(run)

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        return comparison(run, step, node)

    def listing(self, settings: Settings) -> list[CodeLine]:
        return [
            CodeLine("start", 0, Text("frontier ← the start")),
            CodeLine("loop", 0, Text("while the frontier is not empty:")),
            CodeLine("take", 1, Text("take a node")),
            CodeLine("test", 1, Text("if it is a goal: return its route")),
            CodeLine("each", 1, Text("for each successor:")),
            CodeLine("skip", 2, Text("either skip it")),
            CodeLine("add", 2, Text("or add it")),
            CodeLine("fail", 0, Text("return no path")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        added = {made for made, each in enumerate(step.successors, 1) if not each.skipped}
        rest = (
            p._replace(line="add") if p.made in added else p for p in expansion_phases(run, step)
        )
        return [Phase("take", 0, self.step_sentences(run, step)[0]), *rest]

    def guarantees(self, settings: Settings) -> Guarantees:
        return Guarantees(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN)


def record_of(generated: Rows, taken: Int32s, revisions: Rows) -> Record:
    """The record for rows of GENERATED, and the node taken at each step (NO_NODE at step 0)."""
    nodes, steps = generated[generated["node"] != NO_NODE], len(taken)
    marks = np.zeros(len(nodes), np.uint8)
    marks[nodes["effect"] == Effect.IMPROVED.value] = IMPROVED
    marks[nodes["effect"] == Effect.REOPENED.value] = REOPENED
    marks[nodes["effect"] == Effect.CUT.value] = CUT
    counts = np.bincount(generated["step"], minlength=steps).cumsum().astype(np.int32)
    held = _frontier_sizes(nodes, steps, revisions)
    tally = empty_record().tally
    tally.nodes, tally.generated, tally.peak = len(nodes), len(generated), held.max()
    tally.steps = tally.finished_steps = tally.expanded = steps - 1
    tally.reopened = np.count_nonzero(marks == REOPENED)
    names = "state", "g", "h", "parent", "depth", "step", "left"
    columns = (np.ascontiguousarray(nodes[name]) for name in names)
    return Record._make((*columns, marks, taken, counts, held, tally))


def _frontier_sizes(nodes: Rows, steps: int, revisions: Rows) -> Int32s:
    left = nodes["left"].copy()
    change = np.bincount(nodes["step"], minlength=steps)
    waiting: dict[int, bool] = {}
    for step, node, waits in revisions[["step", "node", "waits"]].tolist():
        if node not in waiting:
            # From its first revision on, the column no longer counts.
            waiting[node] = bool(left[node] >= step)
            left[node] = NEVER if waiting[node] else left[node]
        change[step] += waits - waiting[node]
        waiting[node] = waits
    change -= np.bincount(left[left != NEVER], minlength=steps)
    return change.cumsum().astype(np.int32)
