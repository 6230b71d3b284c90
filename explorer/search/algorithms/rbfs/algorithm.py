"""RBFS: the words for its steps."""

import math
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Bools, Int64s, Ints
from explorer.search import queries
from explorer.search.algorithms.linear import LinearMemory, distinct_so_far
from explorer.search.algorithms.rbfs.driver import RbfsDriver
from explorer.search.algorithms.replay import moves_made, replay, steps_beside
from explorer.search.driver import Driver
from explorer.search.problem import INFINITY, Heuristic, Problem
from explorer.search.pseudocode import expansion_phases, tree_search_lines
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, comparison, effects
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Phase, Step, Successor
from explorer.search.structures.order import order_for
from explorer.search.structures.record import NO_NODE
from explorer.text import Text


@dataclass(frozen=True, kw_only=True)
class Rbfs(LinearMemory):
    """Its frontier is the successors that wait beside the path."""

    has_frontier: bool = True
    exhaustive: bool = True
    panels: tuple[str, ...] = ("memory",)

    def driver(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> Driver:
        return RbfsDriver(problem, self, settings, heuristic)

    def time(self) -> Text:
        return Text("Exponential in d, with repeats")

    def successors(self, run: Run, step: int) -> list[Successor]:
        skipped = Effect.SKIPPED if run.settings.duplicates == "all" else Effect.REPEATED
        return [
            Successor(state, g / run.problem.unit, skipped)
            if node == NO_NODE
            else run.as_successor(node)
            for state, g, node in replay(run, step, moves_made(run, step, run.taken_states[step]))
        ]

    def steps_that_may_skip(self, run: Run, state: int) -> Ints:
        return steps_beside(run, state)

    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        """The lowest f first; of equals, the deepest, and then the first generated."""
        return nodes[np.lexsort((nodes, -run.record.depth[nodes], self._keys(run, nodes, step)))]

    def tied_with(self, run: Run, nodes: Ints, other: int, step: int) -> Bools:
        keys = self._keys(run, np.append(nodes, other), step)
        return np.asarray(keys[:-1] == keys[-1])

    def _keys(self, run: Run, nodes: Ints, step: int) -> Int64s:
        """Each node's f after a step, in the whole numbers that the loop compared."""
        origins = run.revised("origin", nodes, step, nodes)
        order = order_for(run.problem, run.settings, self.key)
        keys = queries.ranks(order, run.spaces[0], run.record, origins.clip(0))[0]
        return np.where(origins == NO_NODE, INFINITY, keys)

    def memory(self, run: Run) -> Ints:
        """The path, the nodes beside it and, if all repeated states are skipped, their table."""
        record = run.record
        held = record.held + np.append(0, record.depth[record.taken[1:]] + 1)
        if run.settings.duplicates == "all" and len(record.state):
            held = np.maximum(held, distinct_so_far(record.state)[run.node_counts() - 1])
        return np.asarray(held)

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        node, why = run.label(step.node), arithmetic(run, step.node, step.number)
        parts = [_return(run, step, each) for each in _returned(run, step)[-1:]]
        parts += [Text("Took {node}: {why}.", node=node, why=why), effects(step)]
        # The limit is the f of a node that waits, and a student may be asked for that.
        if run.hidden_after is None and not step.is_goal:
            parts.append(Text("Its limit is {limit}.", limit=_limit(run, step)))
        return parts

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        if node not in run.tied_at(step):
            return comparison(run, step, node)
        return Text(
            "{node} is tied, but the deepest node goes first, and then the one generated first.",
            node=run.label(node),
        )

    def listing(self, settings: Settings) -> list[CodeLine]:
        early = settings.goal_test == "generation"
        test = CodeLine("test", 2 if early else 1, Text("if it is a goal: return its route"))
        skip = CodeLine("skip", 2, Text("if reached as cheaply another way: skip it"))
        return [
            CodeLine("start", 0, Text("RBFS(node, limit), from RBFS(start, ∞):")),
            *[test] * (not early),
            CodeLine("each", 1, Text("for each successor:")),
            *([skip] if settings.duplicates == "all" else tree_search_lines(settings)),
            CodeLine("add", 2, Text("raise its f to the node's f, if lower")),
            *[test] * early,
            CodeLine("loop", 1, Text("repeat, with the best successor:")),
            CodeLine("return", 2, Text("if its f is over the limit: return its f")),
            CodeLine("take", 2, Text("its f ← RBFS(it, min(limit, next best f))")),
            CodeLine("fail", 0, Text("if the start returns ∞: return no path")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        call = Text(
            "RBFS is called on {node}, with a limit of {limit}: {why}.",
            node=run.label(step.node),
            limit=_limit(run, step),
            why=arithmetic(run, step.node, step.number),
        )
        return [
            *(Phase("return", 0, _return(run, step, node)) for node in _returned(run, step)),
            Phase("take" if step.number > 1 else "start", 0, call),
            *expansion_phases(run, step),
        ]


def _returned(run: Run, step: Step) -> list[int]:
    """The nodes whose calls ended as the step began, the deepest first."""
    first, end = (bisect_left(run.revisions["step"], step.number + n) for n in (0, 1))
    rows = run.revisions[first:end]
    older = rows["node"] < run.node_count(step.number - 1)
    return list(rows["node"][rows["waits"] & older].tolist())


def _return(run: Run, step: Step, node: int) -> Text:
    # Calls end until one has a successor within its limit, so that one's f was the limit of all.
    f, limit = (float(run.f(each, step.number)) for each in (node, step.node))
    if f == math.inf:
        return Text("{node} backs up ∞: nothing below it is left to try.", node=run.label(node))
    return Text(
        "{node} backs up {f}: the lowest f below it is over its limit of {limit}.",
        node=run.label(node),
        f=f,
        limit=limit,
    ).apart(f, limit)


def _limit(run: Run, step: Step) -> float:
    """The limit of a step's call is the lowest f that waits outside it."""
    waiting = run.frontier(step.number)
    outside = waiting[waiting < run.node_count(step.number - 1)]
    return float(run.f(outside, step.number).min(initial=math.inf))
