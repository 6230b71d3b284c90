"""The part of a run that makes one tree."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.layout.skipped import MOST_STEPS, RecordForest, SkippedLeaf
from explorer.search.run import Run
from explorer.search.sentences import caveat
from explorer.search.structures.record import CUT, DROPPED, IMPROVED, NO_NODE, REOPENED
from ui.text import say, tr

LOOKED_AT = 10_000
"""So many of a run's first revisions decide what the caption explains."""


@dataclass(frozen=True, eq=False)
class RoundTree:
    """The stretch of a record that makes one picture: all of it, or one round."""

    run: Run
    round: int
    leaves: list[SkippedLeaf] = field(default_factory=list)
    """The skipped successors to show."""

    @cached_property
    def first(self) -> int:
        return self._root(self.round) if self.round else 0

    @cached_property
    def end(self) -> int:
        return self._root(self.round + 1)

    @cached_property
    def forest(self) -> RecordForest:
        parent = self.run.record.parent[self.first : self.end]
        if self.first:
            parent = np.maximum(parent - np.int32(self.first), NO_NODE)
        return RecordForest(parent, self.first, self.leaves)

    @property
    def steps(self) -> range:
        edges = [*(each.steps_before for each in self.run.rounds), self.run.steps]
        first, last = edges[self.round : self.round + 2] if self.run.rounds else (0, edges[0])
        return range(first + 1, min(last, self.run.steps) + 1)

    @cached_property
    def caption(self) -> list[tuple[int, str]]:
        """Each sentence, after the row, counted from `first`, with which it comes to apply."""
        run, sentences = self.run, []
        if run.rounds:
            facts = {"round": self.round + 1, "bound": run.rounds[self.round].bound}
            sentences.append((0, tr("Round {round}, bound {bound}.", **facts)))
        if inferred := caveat(run):
            sentences.append((0, say(inferred)))
        if run.truncated and self.end == len(run.record.state):
            sentences.append(
                (
                    0,
                    tr("The record stops in this round.")
                    if run.rounds
                    else tr("The record stops early."),
                )
            )
        revisions = run.revisions[:LOOKED_AT]
        for which, key in (
            (revisions["f"] > run.f(revisions["node"]), tr("↑: f was raised above g + h.")),
            (revisions["forgotten"], tr("Grey: forgotten.")),
        ):
            sentences += [(run.node_count(step) - 1, key) for step in revisions["step"][which][:1]]
        if self.leaves:
            row = self.leaves[0].rows_before - self.first - 1
            sentences.append((row, tr("Dotted: a skipped duplicate.")))
        if self.leaves and len(self.steps) > MOST_STEPS:
            row = run.node_count(self.steps[MOST_STEPS]) - self.first - 1
            sentences.append((row, tr("Only for the first {count:,} steps.", count=MOST_STEPS)))
        marks = run.record.marks[self.first : self.end]
        keys = {
            CUT: tr("Dashed: over the bound.") if run.rounds else tr("Dashed: cut off."),
            DROPPED: tr("Dashed: dropped."),
            IMPROVED: tr("Struck out: superseded."),
            REOPENED: tr("↻: reopened."),
        }
        firsts = {mark: int((marks & mark).argmax()) for mark in keys}
        return sentences + [(firsts[mark], key) for mark, key in keys.items() if firsts[mark]]

    def _root(self, index: int) -> int:
        run = self.run
        if index < len(run.rounds) and run.rounds[index].steps_before < run.steps:
            return int(run.record.taken[run.rounds[index].steps_before + 1])
        return len(run.record.state)
