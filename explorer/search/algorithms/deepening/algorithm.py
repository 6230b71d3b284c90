"""Iterative deepening and IDA*: the words for their steps."""

from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.search.algorithms.deepening.driver import DeepeningDriver
from explorer.search.algorithms.linear import LinearMemory, distinct_so_far
from explorer.search.driver import Driver
from explorer.search.problem import Heuristic, Problem
from explorer.search.pseudocode import expansion_phases, tree_search_lines
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, backing_up
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Phase, Step, Successor
from explorer.search.structures.record import NO_NODE
from explorer.text import Text


@dataclass(frozen=True, kw_only=True)
class Deepening(LinearMemory):
    has_frontier: bool = False
    exhaustive: bool = True
    panels: tuple[str, ...] = ("rounds", "memory")

    def driver(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> Driver:
        return DeepeningDriver(problem, self, settings, heuristic)

    def time(self) -> Text:
        return Text("Exponential in d, each round") if self.informed else Text("O(b^d)")

    def successors(self, run: Run, step: int) -> list[Successor]:
        """The nodes made before the next was taken. Some may be an ancestor's successors."""
        rows = range(run.node_count(step - 1), run.node_count(step))
        return [run.as_successor(row) for row in rows if run.record.parent[row] != NO_NODE]

    def steps_that_may_skip(self, run: Run, state: int) -> Ints:
        return np.empty(0, np.int64)

    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        return nodes  # Only the next node waits.

    def tied_with(self, run: Run, nodes: Ints, other: int, step: int) -> Bools:
        return np.equal(nodes, other)

    def memory(self, run: Run) -> Ints:
        """The path and, if all repeated states are skipped, the table of this round."""
        record = run.record
        if run.settings.duplicates != "all" or not len(record.state):
            return np.maximum(record.held, 1)
        rounds = np.split(record.state, np.flatnonzero(record.parent == NO_NODE)[1:])
        known = np.concatenate([distinct_so_far(states) for states in rounds])
        return np.asarray(np.maximum(record.held, known.take(run.node_counts() - 1, mode="clip")))

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        index, parts = run.round_index(step.number), backing_up(run, step)
        this = run.rounds[index]
        values = {"node": run.label(step.node), "why": arithmetic(run, step.node)}
        values["bound"] = this.bound
        if run.record.parent[step.node] == NO_NODE:
            parts.append(Text("Round {number} begins.", number=index + 1))
        if self.informed:
            parts.append(Text("Took {node}: {why}, within the bound of {bound}.", **values))
        else:
            parts.append(Text("Took {node}: {why}, within the limit of {bound}.", **values))
        if step.is_goal:
            parts.append(Text("It is the goal."))
        if count := step.count(Effect.CUT):
            parts.append(Text("Cut off {count} over the bound.", count=count))
        if (ending := _end_of_round(run, step)) and this.next_bound is not None:
            return [part.apart(this.bound, this.next_bound) for part in (*parts, ending)]
        return parts

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        return Text(
            "Not {node}: the search goes to the next successor that is within the bound, "
            "and backs up where there is none.",
            node=run.label(node),
        )

    def listing(self, settings: Settings) -> list[CodeLine]:
        early = settings.goal_test == "generation"
        test = CodeLine("test", 2 if early else 1, Text("if it is a goal: return its route"))
        skip = CodeLine("skip", 2, Text("if reached as well this round: skip it"))
        if self.informed:
            first, each = Text("bound ← f of the start"), Text("for each successor:")
            again = Text("bound ← the least f cut off; repeat")
        else:
            first, each = Text("limit ← 0"), Text("if above the limit, for each successor:")
            again = Text("limit ← limit + 1; repeat")
        return [
            CodeLine("start", 0, first),
            CodeLine("take", 0, Text("visit a node, from the start down:")),
            *[test] * (not early),
            CodeLine("each", 1, each),
            *([skip] if settings.duplicates == "all" else tree_search_lines(settings)),
            *[test] * early,
            *[CodeLine("cut", 2, Text("if its f is over the bound: cut it off"))] * self.informed,
            CodeLine("add", 2, Text("visit it")),
            CodeLine("fail", 0, Text("if nothing was cut off: return no path")),
            CodeLine("again", 0, again),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        node, why = run.label(step.node), arithmetic(run, step.node)
        visit = Phase("take", 0, Text("Visit {node}: {why}.", node=node, why=why))
        found = [visit, *expansion_phases(run, step)]
        if (ending := _end_of_round(run, step)) and (step.number < run.steps or run.truncated):
            found.append(Phase("again", len(step.successors), ending))
        return found


def _end_of_round(run: Run, step: Step) -> Text | None:
    if not run.rounds:
        return None
    index = run.round_index(step.number)
    this = run.rounds[index]
    if this.next_bound is None or run.rounds[index + 1].steps_before != step.number:
        return None
    text = Text("The round is over; the next goes up to {bound}.", bound=this.next_bound)
    return text.apart(this.bound, this.next_bound)
