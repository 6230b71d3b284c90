"""Beam search: breadth-first search that keeps, of each level, the few nodes with the lowest h."""

from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.progress import Progress
from explorer.search.algorithms.base import HeuristicBuilder
from explorer.search.algorithms.best_first.algorithm import BestFirst
from explorer.search.algorithms.best_first.driver import BestFirstDriver
from explorer.search.driver import Driver
from explorer.search.problem import Problem
from explorer.search.rules import EXHAUSTED
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees, Phase, Step
from explorer.search.structures.record import DROPPED
from explorer.text import Text

NAMED = 3
"""A sentence names the dropped nodes if they are no more than this."""


class BeamDriver(BestFirstDriver):
    def _loop(self, work: int) -> tuple[int, int]:
        self.rules = self.rules._replace(width=self.settings.width)
        status, goal = super()._loop(work)
        if status == EXHAUSTED:
            self._reason = Text("No path: the goal cannot be reached from the start.")
            if self.record.tally.nodes > self.record.tally.steps:
                self._reason = Text(
                    "No path found: the beam dropped some nodes, so a route may still exist."
                )
        return status, goal


@dataclass(frozen=True, kw_only=True)
class Beam(BestFirst):
    """A level waits whole, and is narrowed by the step that takes its first node."""

    one_queue: bool = False
    forgets: bool = True
    exhaustive: bool = False
    panels: tuple[str, ...] = ("memory",)

    @property
    def hint(self) -> Text:
        return Text("Finish one level before the next. In a level, the least h goes first.")

    def options(self, settings: Settings) -> set[str]:
        return super().options(settings) | {"width"}

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        return super().with_defaults(problem, settings).replace(picks=())

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        return BeamDriver(problem, self, self.resolve(problem, chosen), build(False))

    def guarantees(self, settings: Settings) -> Guarantees:
        return Guarantees(
            Text("No: it may drop every route"),
            Text("No"),
            Text("O(kbm), for width k"),
            Text("O(km + kb): linear"),
        )

    def memory(self, run: Run) -> Ints:
        """All but the dropped nodes: those that wait, and those that were taken."""
        return np.asarray(run.record.held + np.arange(run.steps + 1))

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        return [*_narrowing(run, step), *super().step_sentences(run, step)]

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        if run.record.depth[node] > run.record.depth[run.record.taken[step]]:
            return Text("Not {node}: it belongs to the next level.", node=run.label(node))
        return super().why_not_next(run, step, node)

    def listing(self, settings: Settings) -> list[CodeLine]:
        early = settings.goal_test == "generation"
        test = CodeLine("test", 2 if early else 1, Text("if it is a goal: return its route"))
        keep = Text("at a new level: keep its best {width:,}, by h", width=settings.width)
        return [
            CodeLine("start", 0, Text("frontier ← the start")),
            CodeLine("loop", 0, Text("while the frontier is not empty:")),
            CodeLine("narrow", 1, keep),
            CodeLine("take", 1, Text("take the level’s node with the lowest h")),
            *[test] * (not early),
            *self._expansion_lines(settings),
            *[test] * early,
            CodeLine("fail", 0, Text("return no path")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        narrowing = [Phase("narrow", 0, text) for text in _narrowing(run, step)]
        return [*narrowing, *super().phases(run, step)]


def _narrowing(run: Run, step: Step) -> list[Text]:
    record, count = run.record, run.node_count(step.number - 1)
    dropped = np.flatnonzero(
        (record.left[:count] == step.number) & (record.marks[:count] & DROPPED != 0)
    )
    if not len(dropped):
        return []
    names = ", ".join(run.label(node) for node in dropped[:NAMED])
    return [
        Text(
            "Level {level:,} keeps its best {width:,}, and drops {dropped}.",
            level=int(record.depth[step.node]),
            width=run.settings.width,
            dropped=names if len(dropped) <= NAMED else Text("{count:,} nodes", count=len(dropped)),
        )
    ]
