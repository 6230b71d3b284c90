"""Best-first search: its options, its guarantees, and the words for its steps."""

from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.progress import Progress
from explorer.search import queries
from explorer.search.algorithms.base import EVERY_STATE, Algorithm, HeuristicBuilder
from explorer.search.algorithms.best_first.driver import BestFirstDriver
from explorer.search.algorithms.replay import moves_made, replay, steps_beside
from explorer.search.driver import Driver
from explorer.search.keys import (
    DEEPEST,
    DEEPEST_THEN_H,
    G_PLUS_H,
    LENGTH_PLUS_H,
    LEVEL_THEN_H,
    SHALLOWEST,
    G,
    H,
)
from explorer.search.moment import Moment
from explorer.search.problem import Problem
from explorer.search.pseudocode import expansion_phases, tree_search_lines
from explorer.search.rounding import above
from explorer.search.run import Run
from explorer.search.sentences import (
    arithmetic,
    backing_up,
    comparison,
    effects,
    generated_goal,
    only_start,
)
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Guarantees, Phase, Step, Successor
from explorer.search.structures.order import order_for
from explorer.search.structures.record import BACKWARD, IMPROVED, NO_NODE, REOPENED
from explorer.text import Text

AGAIN = IMPROVED | REOPENED
TAKE = {
    G: Text("take the node with the lowest g"),
    H: Text("take the node with the lowest h"),
    **dict.fromkeys((G_PLUS_H, LENGTH_PLUS_H), Text("take the node with the lowest f")),
    SHALLOWEST: Text("take the node at the front of the queue"),
    DEEPEST: Text("take the deepest node"),
    DEEPEST_THEN_H: Text("take the deepest node, lowest h first"),
}
REASONS = {
    **dict.fromkeys((G, H, G_PLUS_H, LENGTH_PLUS_H), Text("the lowest")),
    LEVEL_THEN_H: Text("the lowest of its level"),
    SHALLOWEST: Text("the front of the queue"),
    DEEPEST: Text("the deepest"),
    DEEPEST_THEN_H: Text("the lowest of the deepest"),
}
TIMES = {
    G: Text("O(b^(1 + C*/ε))"),
    H: Text("O(b^m) at worst"),
    SHALLOWEST: Text("O(b^d)"),
    G_PLUS_H: Text("Exponential in d; less as h improves"),
}


@dataclass(frozen=True, kw_only=True)
class BestFirst(Algorithm):
    has_frontier: bool = True
    one_queue: bool = True
    forgets: bool = False
    exhaustive: bool = True
    backs_up: bool = False
    two_sided: bool = False
    jumps: bool = False
    panels: tuple[str, ...] = ()

    def why_unfit(self, problem: Problem) -> Text | None:
        return problem.why_no_jumps() if self.jumps else None

    def options(self, settings: Settings) -> set[str]:
        always = {"ties", "successors", "goal_test", "count_goal", "duplicates", "max_nodes"}
        return always | {"reopen"} if settings.duplicates == "all" and not self.by_depth else always

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        duplicates, reopen = settings.duplicates or "all", settings.reopen
        if reopen is None:
            # Jump point pruning is sound only if each point is in the end expanded with its best g.
            reopen = self.jumps or (self.uses_cost and settings.weight <= 1)
        every_state = max(10_000_000, 4 * (problem.state_bound or 0))
        budget = problem.usual_budget or (every_state if duplicates == "all" else 1_000_000)
        return settings.replace(
            duplicates=duplicates,
            reopen=reopen and not self.by_depth,
            max_nodes=settings.max_nodes or budget,
        )

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        return BestFirstDriver(problem, self, self.resolve(problem, chosen), build(False))

    def guarantees(self, settings: Settings) -> Guarantees:
        remembers = settings.duplicates == "all"
        complete = self.key.complete(settings)
        optimal = self.key.optimal(settings, remembers and not settings.reopen)
        if self.backs_up:
            memory = EVERY_STATE if remembers else Text("O(bm): linear")
            return Guarantees(complete, optimal, Text("O(b^m)"), memory)
        memory = Text("Every jump point") if self.jumps else Text("Every node: exponential")
        return Guarantees(complete, optimal, TIMES[self.key], memory)

    def successors(self, run: Run, step: int) -> list[Successor]:
        record, unit = run.record, order_for(run.problem, run.settings, self.key).unit
        side, duplicates = record.marks[record.taken[step]] & BACKWARD, run.settings.duplicates
        found, rows = [], run.node_count(step - 1)
        for state, g, node in replay(run, step, self._moves(run, step)):
            is_new = duplicates != "all" or (node != NO_NODE and not record.marks[node] & AGAIN)
            earlier = NO_NODE if is_new else queries.latest_node(record, state, int(side), rows)
            if node != NO_NODE:
                found.append(run.as_successor(node, earlier))
                rows += 1
                continue
            if earlier == NO_NODE:
                effect = Effect.REPEATED
            elif record.left[earlier] > step or record.taken[record.left[earlier]] != earlier:
                effect = Effect.WAITING
            elif not self.by_depth and above(int(record.g[earlier]), g, unit):
                effect = Effect.NOT_REOPENED
            else:
                effect = Effect.EXPANDED
            found.append(Successor(state, g / run.problem.unit, effect, earlier=earlier))
        return found

    def _moves(self, run: Run, step: int) -> list[tuple[int, int]]:
        return moves_made(run, step, step)

    def steps_that_may_skip(self, run: Run, state: int) -> Ints:
        return steps_beside(run, state)

    def in_order(self, run: Run, nodes: Ints, step: int) -> Ints:
        order = order_for(run.problem, run.settings, self.key)
        key, secondary, tie = queries.ranks(order, run.spaces[0], run.record, nodes)
        if run.settings.ties == "fifo" and (self.key == SHALLOWEST or not secondary.any()):
            return nodes[np.argsort(key, kind="stable")]
        return nodes[np.lexsort((tie, secondary, key))]

    def tied_with(self, run: Run, nodes: Ints, other: int, step: int) -> Bools:
        order = order_for(run.problem, run.settings, self.key)
        return queries.tied_with(order, run.record, nodes, other)

    def memory(self, run: Run) -> Ints:
        return run.node_counts()

    def opening(self, run: Run) -> Text:
        return only_start(run)

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        before = backing_up(run, step) if self.backs_up else []
        return [*before, choice(run, step), effects(step)]

    def closing(self, run: Run) -> list[Text]:
        return generated_goal(run)

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        right, depth = run.record.taken[step], run.record.depth
        values = {"node": run.label(node), "other": run.label(right)}
        if node in run.tied_at(step) and (report := Moment(run, step).report):
            why = choice(run, report)
            return Text("{node} is tied, but the tie rule decides. {why}", why=why, **values)
        if self.backs_up and depth[node] < depth[right]:
            return Text("Not {node}: the deepest node goes first, and {other} is deeper.", **values)
        if self.key == SHALLOWEST and depth[node] == depth[right]:
            return Text("Not {node}: {other} joined the queue at an earlier step.", **values)
        return comparison(run, step, node)

    def listing(self, settings: Settings) -> list[CodeLine]:
        early = settings.goal_test == "generation"
        test = CodeLine("test", 2 if early else 1, Text("if it is a goal: return its route"))
        by_rule = self.by_depth and settings.ties not in ("fifo", "low-h")
        return [
            CodeLine("start", 0, Text("frontier ← the start")),
            CodeLine("loop", 0, Text("while the frontier is not empty:")),
            CodeLine("take", 1, TAKE[self.key]),
            *[test] * (not early),
            *self._expansion_lines(settings),
            *[test] * early,
            *[CodeLine("order", 1, Text("order the new nodes by the tie rule"))] * by_rule,
            CodeLine("fail", 0, Text("return no path")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        return [Phase("take", 0, choice(run, step)), *expansion_phases(run, step)]

    def _expansion_lines(self, settings: Settings) -> list[CodeLine]:
        each = Text("for each jump point:") if self.jumps else Text("for each successor:")
        checks = self._duplicate_lines(settings)
        add = Text("else add it") if checks else Text("add it")
        return [CodeLine("each", 1, each), *checks, CodeLine("add", 2, add)]

    def _duplicate_lines(self, settings: Settings) -> list[CodeLine]:
        if settings.duplicates != "all":
            return tree_search_lines(settings)
        if self.key.per_level > 0:
            return [CodeLine("skip", 2, Text("if reached before: skip it"))]
        closed = CodeLine("closed", 2, Text("if expanded already: skip it"))
        improve = CodeLine("improve", 2, Text("else if waiting: replace that entry"))
        if self.by_depth:
            return [closed, improve]
        if settings.reopen:
            reopen = CodeLine("reopen", 2, Text("else if expanded: reopen it"))
            return [CodeLine("skip", 2, Text("if reached as cheaply: skip it")), improve, reopen]
        return [closed, CodeLine("skip", 2, Text("else if waiting as cheaply: skip it")), improve]


def choice(run: Run, step: Step, reason: Text | None = None) -> Text:
    """Which node a step took, and why."""
    reason = reason or REASONS[run.algorithm.key]
    values = {"node": run.label(step.node), "why": arithmetic(run, step.node), "reason": reason}
    # A tie says that a node which still waits has the same f, and the student is asked for that.
    if step.tied == 1 or run.hidden_after is not None:
        return Text("Took {node}: {why}, {reason}.", **values)
    rule = {
        "fifo": Text("first in of {count} tied", count=step.tied),
        "lifo": Text("last in of {count} tied", count=step.tied),
        "low-h": Text("lowest h of {count} tied", count=step.tied),
        "random": Text("drawn at random from {count} tied", count=step.tied),
        "straight": Text("{count} tied, and straight moves go first", count=step.tied),
        "lowest": Text("lowest on the map of {count} tied", count=step.tied),
        "name": Text("first by name of {count} tied", count=step.tied),
    }[run.settings.ties]
    if run.settings.ties == "low-h" and run.algorithm.by_depth:
        rule = Text("first in of {count} tied", count=step.tied)  # These all have the same h.
    if step.number <= len(run.settings.picks):
        rule = Text("chosen from {count} tied", count=step.tied)
    return Text("Took {node}: {why}, {reason}; {rule}.", rule=rule, **values)
