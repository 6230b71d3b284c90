"""Best-first search: its options, its guarantees, and the account of its steps."""

from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.progress import Progress
from explorer.search import queries
from explorer.search.algorithms import guarantees
from explorer.search.algorithms.base import Algorithm, HeuristicBuilder
from explorer.search.algorithms.best_first import words
from explorer.search.algorithms.best_first.driver import BestFirstDriver
from explorer.search.algorithms.replay import replay, steps_beside
from explorer.search.driver import Driver
from explorer.search.keys import G_PLUS_H, SHALLOWEST, G, H
from explorer.search.moment import Moment
from explorer.search.problem import Problem
from explorer.search.pseudocode import expansion_phases
from explorer.search.rounding import above
from explorer.search.run import Run
from explorer.search.sentences import backing_up, comparison, effects, generated_goal, only_start
from explorer.search.settings import Settings
from explorer.search.steps import Fate, Guarantees, Line, Phase, Step, Successor
from explorer.search.structures.order import order_for
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.text import Text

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
    backs_up: bool = False
    two_sided: bool = False
    jumps: bool = False
    panels: tuple[str, ...] = ()

    def why_unfit(self, problem: Problem) -> Text | None:
        return problem.why_no_jumps() if self.jumps else None

    def options(self, settings: Settings) -> set[str]:
        always = {"ties", "successors", "goal_test", "duplicates", "max_nodes"}
        return always | {"reopen"} if settings.duplicates == "all" and not self.by_depth else always

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        duplicates, reopen = settings.duplicates or "all", settings.reopen
        if reopen is None:
            # Jump points prune on the promise that each is in the end expanded with its best g.
            reopen = self.jumps or (self.minds_cost and settings.weight <= 1)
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
        complete = guarantees.complete(self.key, settings)
        optimal = guarantees.optimal(self.key, settings, remembers and not settings.reopen)
        if self.backs_up:
            memory = guarantees.EVERY_STATE if remembers else Text("O(bm): linear")
            return Guarantees(complete, optimal, Text("O(b^m)"), memory)
        memory = Text("Every jump point") if self.jumps else Text("Every node: exponential")
        return Guarantees(complete, optimal, TIMES[self.key], memory)

    def successors(self, run: Run, step: int) -> list[Successor]:
        record, unit = run.record, order_for(run.problem, run.settings, self.key).unit
        side, duplicates = record.marks[record.taken[step]] & BACKWARD, run.settings.duplicates
        found, rows = [], run.node_count(step - 1)
        for state, g, node in replay(run, step):
            is_new = duplicates != "all" or (node != NO_NODE and record.marks[node] == side)
            earlier = NO_NODE if is_new else queries.latest_node(record, state, int(side), rows)
            if node != NO_NODE:
                found.append(run.as_successor(node, earlier))
                rows += 1
                continue
            if earlier == NO_NODE:
                fate = Fate.REPEATED
            elif record.left[earlier] > step or record.taken[record.left[earlier]] != earlier:
                fate = Fate.WAITING
            elif not self.by_depth and above(int(record.g[earlier]), g, unit):
                fate = Fate.NOT_REOPENED
            else:
                fate = Fate.EXPANDED
            found.append(Successor(state, g / run.problem.unit, fate, earlier=earlier))
        return found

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

    def account(self, run: Run, step: Step) -> list[Text]:
        before = backing_up(run, step) if self.backs_up else []
        return [*before, words.choice(run, step), effects(step)]

    def closing(self, run: Run) -> list[Text]:
        return generated_goal(run)

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        right, depth = run.record.taken[step], run.record.depth
        values = {"node": run.label(node), "other": run.label(right)}
        if node in run.tied_at(step) and (report := Moment(run, step).report):
            why = words.choice(run, report)
            return Text("{node} is tied, but the tie rule decides. {why}", why=why, **values)
        if self.backs_up and depth[node] < depth[right]:
            return Text("Not {node}: the deepest node goes first, and {other} is deeper.", **values)
        if self.key == SHALLOWEST and depth[node] == depth[right]:
            return Text("Not {node}: {other} joined the queue at an earlier step.", **values)
        return comparison(run, step, node)

    def listing(self, settings: Settings) -> list[Line]:
        early = settings.goal_test == "generation"
        test = Line("test", 2 if early else 1, Text("if it is a goal: return its route"))
        by_rule = self.by_depth and settings.ties not in ("fifo", "low-h")
        return [
            Line("start", 0, Text("frontier ← the start")),
            Line("loop", 0, Text("while the frontier is not empty:")),
            Line("take", 1, words.TAKE[self.key]),
            *[test] * (not early),
            *words.expansion_lines(self, settings),
            *[test] * early,
            *[Line("order", 1, Text("order the new nodes by the tie rule"))] * by_rule,
            Line("fail", 0, Text("return no path")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        return [Phase("take", 0, words.choice(run, step)), *expansion_phases(run, step)]
