"""Bidirectional search, where it differs from best-first search."""

from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.algorithms.base import HeuristicBuilder
from explorer.search.algorithms.best_first.algorithm import TAKE, BestFirst
from explorer.search.algorithms.bidirectional.driver import BidirectionalDriver
from explorer.search.driver import Driver
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees, Step
from explorer.search.structures.record import BACKWARD
from explorer.text import Text


@dataclass(frozen=True, kw_only=True)
class Bidirectional(BestFirst):
    one_queue: bool = False
    two_sided: bool = True

    def why_unfit(self, problem: Problem) -> Text | None:
        if problem.reversible:
            return None
        return Text("Bidirectional search needs a known goal and moves that can be reversed.")

    def options(self, settings: Settings) -> set[str]:
        return super().options(settings) - {"duplicates"}

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        if settings.duplicates not in (None, "all"):
            raise InputError(
                Text("Bidirectional search must remember all states, to see where its sides meet.")
            )
        return super().with_defaults(problem, settings)

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        settings = self.resolve(problem, chosen)
        return BidirectionalDriver(problem, self, settings, build(False), build(True))

    def guarantees(self, settings: Settings) -> Guarantees:
        time, memory = Text("O(b^(d/2)) at best"), Text("Every node, on both sides")
        return super().guarantees(settings)._replace(time=time, memory=memory)

    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        """The side whose turn it is comes first."""
        nodes = super().in_order(run, nodes, step)
        other_side = (run.record.marks[nodes] & BACKWARD != 0) != bool(step & 1)
        return nodes[np.argsort(other_side, kind="stable")]

    def opening(self, run: Run) -> Text:
        return Text("One search waits at the start, and another at the goal.")

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        backward = run.record.marks[step.node] & BACKWARD
        side = Text("From the goal:") if backward else Text("From the start:")
        return [side, *super().step_sentences(run, step)]

    def closing(self, run: Run) -> list[Text]:
        assert run.meeting is not None
        node = run.label(run.meeting[0])
        if run.settings.goal_test == "generation":
            return [Text("The sides first meet at {node}.", node=node)]
        return [Text("No waiting node can beat the meeting at {node}.", node=node)]

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        if (run.record.marks[node] ^ run.record.marks[run.record.taken[step]]) & BACKWARD:
            name = run.label(node)
            return Text("The sides take turns, and {node} is on the other side.", node=name)
        return super().why_not_next(run, step, node)

    def listing(self, settings: Settings) -> list[CodeLine]:
        test = Text("if a cheaper meeting cannot be: stop")
        if settings.goal_test == "generation":
            test = Text("if the sides have met: stop")
        return [
            CodeLine("start", 0, Text("frontiers ← the start; the goal")),
            CodeLine("loop", 0, Text("for each side in turn:")),
            CodeLine("test", 1, test),
            CodeLine("take", 1, TAKE[self.key]),
            *self._expansion_lines(settings),
            CodeLine("fail", 0, Text("return the best meeting, if any")),
        ]
