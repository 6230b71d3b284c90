"""A run as far as one step, with nothing in it from which to read the steps that follow."""

import numpy as np

from explorer.compiled.arrays import Floats, Ints
from explorer.search.run import Outcome, Run
from explorer.search.structures.record import NEVER, ON_LEAVING, REOPENED, Record
from explorer.text import Text


class Unfinished(Run):
    def in_order(self, nodes: Ints, step: int) -> Ints:
        """Nodes that still wait come last, by their states, so the queue tells nothing."""
        waiting = self.waits(nodes, self.steps)
        last = nodes[waiting][self.record.state[nodes[waiting]].argsort(kind="stable")]
        return np.concatenate([super().in_order(nodes[~waiting], step), last])

    def g(self, nodes: Ints | int) -> Floats:
        return self._hide_untaken(nodes, super().g(nodes))

    def h(self, nodes: Ints | int) -> Floats:
        by_hand = self.settings.heuristic in self.problem.by_hand
        return self._hide_untaken(nodes, super().h(nodes)) if by_hand else super().h(nodes)

    def f(self, nodes: Ints | int, step: int | None = None) -> Floats:
        values = super().f(nodes, step)
        if self.hidden_after is not None and step is not None:
            # A node that waits again has shown its g and h, so only its revised f is left to ask.
            revised = np.isfinite(values) & (values != super().f(nodes))
            values = np.where(revised & self.waits(nodes, self.hidden_after), np.nan, values)
        return self._hide_untaken(nodes, values)

    def _hide_untaken(self, nodes: Ints | int, values: Floats) -> Floats:
        if self.hidden_after is None:
            return values
        return np.where(self.record.left[nodes] > self.hidden_after, np.nan, values)


def until(run: Run, step: int, hide_numbers: bool = False) -> Run:
    """`hide_numbers` also hides the g, h and f of the nodes that wait."""
    if step >= run.steps and run.outcome is not Outcome.RUNNING and not run.truncated:
        return run
    step = min(step, run.steps)
    rounds, record = run.rounds[: run.round_index(step) + 1], _record_until(run, step)
    past = (run.revisions["step"] <= step) & (run.revisions["node"] < len(record.state))
    return Unfinished(
        run.problem,
        run.algorithm,
        run.settings,
        record,
        Outcome.RUNNING,
        reason=Text("The rest of the search is hidden until the question is answered."),
        rounds=(*rounds[:-1], *(last._replace(next_bound=None) for last in rounds[-1:])),
        better_routes=tuple(each for each in run.better_routes if each.step <= step),
        revisions=run.revisions[past],
        hidden_after=step if hide_numbers else None,
    )


def _record_until(run: Run, step: int) -> Record:
    whole, count = run.record, run.node_count(step)
    if not run.algorithm.has_frontier and 0 < step < run.steps:
        # The next node would give its step away. A trace may have made it before some it took.
        count = int(max(whole.taken[step + 1], whole.taken[: step + 1].max() + 1))
    record = whole.prefix(count, step)
    tally = record.tally
    tally.expanded = step
    tally.nodes, tally.generated = count, record.generated[step]
    tally.held, tally.peak = record.held[step], record.held.max()
    tally.reopened = np.count_nonzero(record.marks & REOPENED)
    waits = record.left > step
    marks = np.where(waits, record.marks & ~np.uint8(ON_LEAVING), record.marks)
    return record._replace(left=np.where(waits, np.int32(NEVER), record.left), marks=marks)
