"""Hill climbing: its options, and the words for its steps."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.progress import Progress
from explorer.search import queries
from explorer.search.algorithms.base import HeuristicBuilder
from explorer.search.algorithms.best_first.algorithm import BestFirst, choice
from explorer.search.algorithms.hill_climbing.driver import ClimbDriver
from explorer.search.algorithms.hill_climbing.loop import WALK
from explorer.search.algorithms.replay import replay
from explorer.search.driver import Driver
from explorer.search.problem import Problem
from explorer.search.pseudocode import expansion_phases
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, effects
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Guarantees, Phase, Step, Successor
from explorer.search.structures.record import NO_NODE, RANDOM, STUCK
from explorer.text import Text


class Standstill(NamedTuple):
    """Why a climb ended where it did."""

    plateau: list[int]
    """The neighbours with the same h. With none, it is a local minimum."""
    text: Text


@dataclass(frozen=True, kw_only=True)
class HillClimbing(BestFirst):
    """A node's neighbours wait until the next step takes one of them, and drops the others."""

    one_queue: bool = False
    forgets: bool = True
    exhaustive: bool = False

    @property
    def climbs(self) -> bool:
        return True

    @property
    def hint(self) -> Text:
        return Text("Move to the neighbour with the least h, except on a random walk.")

    def options(self, settings: Settings) -> set[str]:
        always = {"ties", "successors", "goal_test", "count_goal", "max_nodes"}
        return always | {"sideways", "restarts"} | ({"seed"} if settings.restarts else set())

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        as_graph_search = super().with_defaults(problem, settings.replace(duplicates="all"))
        return as_graph_search.replace(duplicates="path", picks=())

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        return ClimbDriver(problem, self, self.resolve(problem, chosen), build(False))

    def guarantees(self, settings: Settings) -> Guarantees:
        return Guarantees(
            Text("No: it can get stuck"),
            Text("No"),
            Text("O(bm) for each climb"),
            Text("O(b), beside its route"),
        )

    def successors(self, run: Run, step: int) -> list[Successor]:
        found, rows = [], run.node_count(step - 1)
        for state, g, node in replay(run, step, self._moves(run, step)):
            if node == NO_NODE:
                earlier = queries.latest_node(run.record, state, 0, rows)
                found.append(Successor(state, g / run.problem.unit, Effect.REPEATED, node, earlier))
            else:
                found.append(run.as_successor(node))
        return found

    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        """On a random walk, the one that chance picks is first."""
        nodes, picked = super().in_order(run, nodes, step), run.record.taken[step + 1 : step + 2]
        return nodes[np.argsort(~np.isin(nodes, picked), kind="stable")]

    def memory(self, run: Run) -> Ints:
        record = run.record
        return np.asarray(record.held + np.append(0, record.depth[record.taken[1:]] + 1))

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        ending = standstill(run, step.node).text if _is_stuck(run, step) else effects(step)
        return [*(phase.sentence for phase in _arrival(run, step)), ending]

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        if run.record.marks[run.record.taken[step]] & RANDOM:
            return Text("Not {node}: on a random walk, the seed decides.", node=run.label(node))
        return super().why_not_next(run, step, node)

    def listing(self, settings: Settings) -> list[CodeLine]:
        early = settings.goal_test == "generation"
        test = CodeLine("test", 2 if early else 1, Text("if it is a goal: return its route"))
        sideways = Text("else if it ties: move, {count:,} times at most", count=settings.sideways)
        restart = Text("else restart, with a random walk")
        return [
            CodeLine("start", 0, Text("node ← the start; repeat:")),
            *[test] * (not early),
            CodeLine("each", 1, Text("for each successor:")),
            CodeLine("skip", 2, Text("if this climb has been there: skip it")),
            CodeLine("add", 2, Text("else work out its h")),
            *[test] * early,
            CodeLine("take", 1, Text("if the best has a lower h: move to it")),
            *[CodeLine("sideways", 1, sideways)] * (settings.sideways > 0),
            *[CodeLine("restart", 1, restart)] * (settings.restarts > 0),
            CodeLine("fail", 1, Text("else it is stuck: return no path")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        found = [*_arrival(run, step), *expansion_phases(run, step)]
        if _is_stuck(run, step):
            restarts = _restarts_before(run, step.node) < run.settings.restarts
            text = standstill(run, step.node).text
            found.append(Phase("restart" if restarts else "fail", len(step.successors), text))
        return found


def standstill(run: Run, node: int) -> Standstill:
    """For a node that is marked STUCK."""
    record, values = run.record, {"node": run.label(node), "why": arithmetic(run, node)}
    successors = run.algorithm.successors(run, int(record.left[node]))
    near = [each.earlier if each.skipped else each.node for each in successors]
    near = [other for other in near if record.state[other] != record.state[node]]
    if level := [other for other in near if record.h[other] == record.h[node]]:
        text = Text("{node} is on a plateau: {why}, and no neighbour is lower.", **values)
    elif near:
        text = Text("{node} is a local minimum: {why}, and every neighbour is higher.", **values)
    else:
        text = Text("{node} is a dead end: it has no neighbour.", **values)
    return Standstill(level, text)


def _is_stuck(run: Run, step: Step) -> bool:
    return bool(run.record.marks[step.node] & STUCK)


def _restarts_before(run: Run, node: int) -> int:
    return int(np.count_nonzero(run.record.parent[1 : node + 1] == NO_NODE))


def _arrival(run: Run, step: Step) -> list[Phase]:
    """How the step came to its node."""
    record, node = run.record, step.node
    values, parent = {"node": run.label(node), "why": arithmetic(run, node)}, record.parent[node]
    if node == 0:
        return [Phase("start", 0, Text("Took {node}: {why}.", **values))]
    if parent == NO_NODE:
        number = _restarts_before(run, node)
        text = Text(
            "Restart {number:,}: from {node}, a random walk of up to {moves:,} moves.",
            number=number,
            moves=WALK * number,
            **values,
        )
        return [Phase("restart", 0, text)]
    if record.marks[node] & RANDOM:
        return [Phase("restart", 0, Text("Took {node} at random: {why}.", **values))]
    took = choice(run, step, Text("the lowest neighbour"))
    if record.h[node] < record.h[parent]:
        return [Phase("take", 0, took)]
    return [Phase("sideways", 0, text) for text in (took, Text("That is a sideways move."))]
