"""A run as it stood at one step. Views share one, so each question is answered once."""

from dataclasses import dataclass

import numpy as np

from explorer.compiled import MANY, compiled
from explorer.compiled.arrays import Int32s, Int64s, Ints
from explorer.search import queries
from explorer.search.cached import cached
from explorer.search.run import Outcome, Run
from explorer.search.steps import Effect, Step, Successor
from explorer.search.structures.record import BACKWARD, CUT, DROPPED, GOAL, NO_NODE, STUCK
from explorer.text import DECIMALS


@dataclass(frozen=True, eq=False)
class Moment:
    run: Run
    step: int
    made: int | None = None
    """Within a step, how many of its successors have been dealt with; None once it is over."""
    decimals: int = DECIMALS
    """Every view writes a cost with so many. One that has no room for them leaves the cost out."""

    @cached
    def report(self) -> Step | None:
        """What the whole step does; None at step 0."""
        run, step, node, depth = self.run, self.step, self.current, self.run.record.depth
        if not step:
            return None
        whole = step == run.steps and not (run.truncated or run.meeting)
        is_goal = whole and run.route is not None and node in run.route.nodes[-1:]
        is_goal = is_goal or bool(run.record.marks[node] & GOAL)
        climb = int(depth[run.record.taken[step - 1]] - depth[node] + 1) if step > 1 else 0
        backed_up = max(0, climb) if run.record.parent[node] != NO_NODE else 0
        successors = tuple(run.algorithm.successors(run, step))
        return Step(step, node, len(run.tied_at(step)), is_goal, successors, backed_up)

    @property
    def current(self) -> int:
        """The node taken, or NO_NODE at step 0."""
        return int(self.run.record.taken[self.step])

    @property
    def successors(self) -> tuple[Successor, ...]:
        return self.report.successors[: self.made] if self.report else ()

    @property
    def _to_come(self) -> tuple[Successor, ...]:
        return self.report.successors[self.made :] if self.made is not None and self.report else ()

    @cached
    def node_count(self) -> int:
        """The nodes that exist are the first so many of the record."""
        later = [successor.node for successor in self._to_come if not successor.skipped]
        return min([self.run.node_count(self.step), *later])

    @cached
    def frontier(self) -> Ints:
        """In order of insertion."""
        first = self.run.gone_by(self.step - 1)
        waiting = self.run.waits(slice(first, self.node_count), self.step)
        for successor in self._to_come:
            if successor.effect is Effect.IMPROVED and successor.earlier < self.node_count:
                waiting[successor.earlier - first] = True
        return first + np.flatnonzero(waiting)

    @cached
    def queue(self) -> Ints:
        """The frontier in the order in which it will leave; of two sides, the next one first."""
        return self.run.in_order(self.frontier, self.step)

    @property
    def expanded(self) -> Int32s:
        """The nodes taken so far in this round, in order."""
        return self.run.record.taken[self.run.first_step(self.step) : self.step + 1]

    @property
    def expanded_states(self) -> Int64s:
        return self.run.taken_states[self.run.first_step(self.step) : self.step + 1]

    @cached
    def given_up(self) -> Ints:
        """The nodes of this round that have been cut off or dropped."""
        run, record = self.run, self.run.record
        if not self.step or not run.algorithm.forgets:
            return np.empty(0, np.int64)
        first = record.taken[run.first_step(self.step)]
        nodes = first + np.flatnonzero(record.marks[first : self.node_count] & (CUT | DROPPED))
        return np.asarray(nodes[record.left[nodes] <= self.step])

    @property
    def stuck(self) -> Int32s:
        """The nodes at which a climb has ended."""
        taken = self.expanded[: None if self.made is None else -1]
        return np.asarray(taken[self.run.record.marks[taken] & STUCK != 0])

    @property
    def is_end(self) -> bool:
        run = self.run
        return self.step == run.steps and self.made is None and run.outcome is not Outcome.RUNNING

    @property
    def solved(self) -> bool:
        return self.is_end and self.run.route is not None

    @cached
    def route(self) -> Int32s:
        """The nodes down to the one taken; at the end, those of the route that was found."""
        if self.solved and self.run.route and not self.run.truncated:
            return self.run.route.nodes
        return self.run.path_to(self.current) if self.step else np.empty(0, np.int32)

    @property
    def route_states(self) -> Int64s:
        return self.run.route_states if self.solved else self.run.record.state[self.route]

    @cached
    def backtracked(self) -> Int32s:
        """The nodes that a depth-first search has just backed up through, the deepest last."""
        if not (self.run.algorithm.backs_up and self.report and self.report.backed_up):
            return np.empty(0, np.int32)
        before = self.run.path_to(self.run.record.taken[self.step - 1])
        return before[-self.report.backed_up - 1 :]

    def node_of(self, state: int) -> int:
        """The latest node for a state, or NO_NODE."""
        record, count = self.run.record, self.node_count
        sides = (0, BACKWARD)[: 1 + self.run.algorithm.two_sided] if count else ()
        found = (queries.latest_node(record, int(state), side, count) for side in sides)
        return max(found, default=NO_NODE)

    def load_kernels(self) -> None:
        """Get the machine code that a large run's Moments need, so that painting never waits."""
        run = self.run
        if not len(run.record.state):
            return
        with compiled(when=len(run.record.state) > MANY):
            run.path_to(0)
            run.in_order(run.frontier(0), 0)
            queries.latest_node(run.record, 0, 0, 0)
            _ = Moment(run, min(1, run.steps)).report
