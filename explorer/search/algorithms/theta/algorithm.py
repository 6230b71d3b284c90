"""Theta*, where it differs from A*."""

from dataclasses import dataclass
from typing import NamedTuple

from explorer.progress import Progress
from explorer.search.algorithms.base import HeuristicBuilder
from explorer.search.algorithms.best_first.algorithm import TIMES, BestFirst
from explorer.search.algorithms.best_first.driver import BestFirstDriver
from explorer.search.algorithms.theta.loop import link, theta
from explorer.search.driver import Driver
from explorer.search.keys import G_PLUS_H
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Guarantees, Phase, Step
from explorer.search.structures.record import NO_NODE
from explorer.text import Text

CLOSED = Effect.EXPANDED, Effect.NOT_REOPENED


class Sighting(NamedTuple):
    """A line of sight that a step tested, from its node's parent to a successor."""

    place: int
    """Among the step's successors."""
    start: int
    end: int
    is_clear: bool


class ThetaDriver(BestFirstDriver):
    def _loop(self, work: int) -> tuple[int, int]:
        return theta(self.sides[0], self.problem.lines_of_sight(), self.rules, self.record, work)


@dataclass(frozen=True, kw_only=True)
class Theta(BestFirst):
    def why_unfit(self, problem: Problem) -> Text | None:
        return problem.why_no_lines_of_sight()

    def options(self, settings: Settings) -> set[str]:
        return super().options(settings) - {"duplicates", "reopen"}

    def heuristic_name(self, problem: Problem, chosen: Settings) -> str:
        """The heuristics of a grid's moves overestimate a straight line."""
        return chosen.heuristic or "euclidean"

    def resolve(self, problem: Problem, chosen: Settings) -> Settings:
        return super().resolve(problem, chosen.replace(duplicates="all", reopen=False))

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        return ThetaDriver(problem, self, self.resolve(problem, chosen), build(False))

    def guarantees(self, settings: Settings) -> Guarantees:
        complete, optimal = self.key.complete(settings), Text("No: it can miss a shorter line")
        return Guarantees(complete, optimal, TIMES[G_PLUS_H], Text("Every node: exponential"))

    def _moves(self, run: Run, step: int) -> list[tuple[int, int]]:
        lines, node = run.problem.lines_of_sight(), int(run.record.taken[step])
        states = [state for state, _ in super()._moves(run, step)]
        return [(state, link(lines, run.record, node, state)[1]) for state in states]

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        parts = super().step_sentences(run, step)
        if tested := sightings(run, step):
            seen = Text(
                "Lines of sight from its parent {parent}: {clear} of {count} clear.",
                parent=run.problem.label(tested[0].start),
                clear=sum(each.is_clear for each in tested),
                count=len(tested),
            )
            parts.insert(1, seen)
        return parts

    def _duplicate_lines(self, settings: Settings) -> list[CodeLine]:
        closed, _, improve = super()._duplicate_lines(settings)
        return [
            closed,
            CodeLine("sight", 2, Text("if the node’s parent sees it: link to that")),
            CodeLine("skip", 2, Text("if waiting as cheaply: skip it")),
            improve,
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        found, before = [], {each.place + 1: each for each in sightings(run, step)}
        for phase in super().phases(run, step):
            if tested := before.get(phase.made):
                found.append(Phase("sight", tested.place, _told(run, tested)))
            found.append(phase)
        return found


def sightings(run: Run, step: Step) -> list[Sighting]:
    record, lines, parent = run.record, run.problem.lines_of_sight(), run.record.parent[step.node]
    return [
        Sighting(
            place,
            int(record.state[parent]),
            each.state,
            link(lines, record, step.node, each.state)[0] == parent,
        )
        for place, each in enumerate(step.successors)
        if parent != NO_NODE and each.effect not in CLOSED
    ]


def _told(run: Run, tested: Sighting) -> Text:
    ends = {"parent": run.problem.label(tested.start), "node": run.problem.label(tested.end)}
    if tested.is_clear:
        return Text("{parent} sees {node}, so one straight line joins them.", **ends)
    return Text("{parent} cannot see {node}, so the route turns here.", **ends)
