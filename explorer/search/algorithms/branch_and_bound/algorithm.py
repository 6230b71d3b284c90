"""Trying every route, and depth-first branch and bound: the words for their steps."""

from dataclasses import dataclass

import numpy as np

from explorer.search.algorithms.base import EVERY_STATE
from explorer.search.algorithms.branch_and_bound.driver import (
    BranchAndBoundDriver,
    EveryRouteDriver,
    is_shallow_puzzle,
)
from explorer.search.algorithms.deepening.algorithm import Deepening
from explorer.search.algorithms.linear import FEW_STATES
from explorer.search.driver import Driver
from explorer.search.problem import Heuristic, Problem
from explorer.search.pseudocode import tree_search_lines
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, backing_up
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Guarantees, Phase, Step
from explorer.search.structures.record import CUT, GOAL
from explorer.text import Text

TREE_BUDGET, BOUNDED_BUDGET = 1_000_000, 100_000_000


@dataclass(frozen=True, kw_only=True)
class EveryRoute(Deepening):
    """Every route that has no state twice, and stops at its first goal."""

    panels: tuple[str, ...] = ("routes", "memory")

    @property
    def hint(self) -> Text:
        return Text("Go down to the next successor that is not on the path, or else back up.")

    def driver(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> Driver:
        return EveryRouteDriver(problem, self, settings, heuristic)

    def options(self, settings: Settings) -> set[str]:
        return {"successors", "max_nodes"}

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        duplicates, budget = self._duplicates_and_budget(problem, settings)
        return settings.replace(
            duplicates=duplicates,
            goal_test="expansion",
            count_goal=True,
            reopen=settings.weight <= 1,
            max_nodes=settings.max_nodes or problem.usual_budget or budget,
        )

    def _duplicates_and_budget(self, problem: Problem, settings: Settings) -> tuple[str, int]:
        return "path", TREE_BUDGET

    def guarantees(self, settings: Settings) -> Guarantees:
        cycles = settings.duplicates in ("parent", "none")
        return Guarantees(
            Text("No: it can loop for ever") if cycles else Text("Only if the states are finite"),
            self.key.optimal(settings, needs_consistency=False),
            Text("O(b^m)"),
            EVERY_STATE if settings.duplicates == "all" else Text("O(bm): linear"),
        )

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        return [*backing_up(run, step), self._took(run, step), *self._on_route(run, step)]

    def _took(self, run: Run, step: Step) -> Text:
        node, why = run.label(step.node), arithmetic(run, step.node)
        return Text("Took {node}: {why}.", node=node, why=why)

    def _on_route(self, run: Run, step: Step) -> list[Text]:
        """What the route that a step completes means for the best so far."""
        if not step.is_goal:
            return []
        number = int(np.count_nonzero(run.record.marks[: step.node + 1] & GOAL))
        cost, before = float(run.g(step.node)), run.best_by(step.number - 1)
        if before is None:
            return [Text("That is the first route, and it costs {cost}.", cost=cost)]
        values = {"number": number, "cost": cost, "best": before.cost}
        if run.best_by(step.number) is before:
            return [Text("Route {number:,} costs {cost}, so {best} is still the best.", **values)]
        text = Text("Route {number:,} costs {cost}, which beats {best}.", **values)
        return [text.apart(cost, before.cost)]

    def closing(self, run: Run) -> list[Text]:
        return [Text("Nothing is left to try. Routes found: {count:,}.", count=run.routes_found)]

    def why_not_next(self, run: Run, step: int, node: int) -> Text:
        return Text("Not {node}. {rule}", node=run.label(node), rule=self.hint)

    def listing(self, settings: Settings) -> list[CodeLine]:
        return [
            CodeLine("start", 0, Text("best ← no route")),
            CodeLine("take", 0, Text("visit a node, from the start down:")),
            CodeLine("test", 1, Text("if it is a goal: keep its route, if better")),
            CodeLine("each", 1, Text("else for each successor:")),
            *tree_search_lines(settings),
            CodeLine("add", 2, Text("visit it")),
            CodeLine("fail", 0, Text("return the best route, if any")),
        ]

    def phases(self, run: Run, step: Step) -> list[Phase]:
        found = super().phases(run, step)
        found[2:2] = [Phase("test", 0, text) for text in self._on_route(run, step)]
        return found


@dataclass(frozen=True, kw_only=True)
class BranchAndBound(EveryRoute):
    """Its bound is the cost of the best route so far, and until then the one that it was given."""

    @property
    def hint(self) -> Text:
        return Text("Go down to the next successor whose f is under the bound, or else back up.")

    def driver(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> Driver:
        return BranchAndBoundDriver(problem, self, settings, heuristic)

    def options(self, settings: Settings) -> set[str]:
        return super().options(settings) | {"duplicates", "bound"}

    def _duplicates_and_budget(self, problem: Problem, settings: Settings) -> tuple[str, int]:
        if is_shallow_puzzle(problem, settings) and settings.duplicates != "all":
            return settings.duplicates or "path", BOUNDED_BUDGET
        # With no bound to keep it near the start, `path` would lose its way in a puzzle too.
        many_paths = (problem.state_count or 0) > FEW_STATES
        duplicates = settings.duplicates or ("all" if many_paths else "path")
        ends = duplicates in ("all", "path") and (problem.state_count or 0) <= 20 * TREE_BUDGET
        return duplicates, BOUNDED_BUDGET if ends else TREE_BUDGET

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        parts, best = super().step_sentences(run, step), run.best_by(step.number)
        if best and step.is_goal:
            parts.append(Text("The bound falls to {bound}.", bound=best.cost))
        if count := step.count(Effect.CUT):
            parts.append(Text("Cut off {count} at or over the bound.", count=count))
        return parts

    def _took(self, run: Run, step: Step) -> Text:
        node, why = run.label(step.node), arithmetic(run, step.node)
        best = run.best_by(step.number - 1)
        if best is None and not run.settings.bound:
            return Text("Took {node}: {why}, with no bound yet.", node=node, why=why)
        bound = best.cost if best else float(run.settings.bound)
        text = Text(
            "Took {node}: {why}, under the bound of {bound}.", node=node, why=why, bound=bound
        )
        return text.apart(float(run.f(step.node)), bound)

    def opening(self, run: Run) -> Text:
        if not run.record.marks[0] & CUT:
            return super().opening(run)
        start, why = run.label(0), arithmetic(run, 0)
        return Text("The start, {start}, is not under the bound: {why}.", start=start, why=why)

    def guarantees(self, settings: Settings) -> Guarantees:
        usual = super().guarantees(settings)
        if not settings.bound or settings.duplicates in ("parent", "none"):
            return usual
        complete = Text("Only if f stays under {bound:,} on some route", bound=settings.bound)
        return usual._replace(complete=complete)

    def listing(self, settings: Settings) -> list[CodeLine]:
        _, visit, _, *expansion, add, end = super().listing(settings)
        skip = CodeLine("skip", 2, Text("if reached as cheaply: skip it"))
        first = Text("bound ← {bound:,}", bound=settings.bound)
        return [
            CodeLine("start", 0, first if settings.bound else Text("bound ← ∞")),
            visit,
            CodeLine("test", 1, Text("if it is a goal: keep its route; bound ← g")),
            *expansion,
            *[skip] * (settings.duplicates == "all"),
            CodeLine("cut", 2, Text("if its f ≥ the bound: cut it off")),
            add,
            end,
        ]
