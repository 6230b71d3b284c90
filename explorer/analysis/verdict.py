"""The verdict on a finished run: its cost beside the optimum, and the cause if it is worse."""

from dataclasses import dataclass
from typing import NamedTuple

from explorer.analysis.blame import Blame, Cause, blame
from explorer.analysis.costs import Trail, exceeds, trail
from explorer.progress import Progress, unwatched
from explorer.search.algorithms import Loop
from explorer.search.choices import has_true_costs
from explorer.search.optimum import best_route
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text, joined

SIDE_BUDGET = 2_000_000
"""The most nodes that a search made only for comparison may keep, in an unbounded space."""

CAUSES = {
    Cause.OVERESTIMATE: Text("Cause: an overestimate."),
    Cause.GOAL_TEST: Text("Cause: an early goal test."),
    Cause.NO_REOPENING: Text("Cause: no reopening."),
    Cause.IGNORES_COST: Text("Cause: it ignores cost."),
}


class Trade(NamedTuple):
    """What a weight above 1 bought."""

    bound: float | None
    """w·C*, where C* is known."""
    within_bound: bool | None
    expanded_unweighted: int
    unweighted_finished: bool


@dataclass(frozen=True, eq=False)
class Verdict:
    run: Run
    best: Trail | None
    """None if there is no route, or the optimum is out of reach."""
    blame: Blame | None = None
    trade: Trade | None = None

    @property
    def optimum(self) -> float | None:
        return None if self.best is None else self.best.cost / self.run.problem.unit

    @property
    def optimal(self) -> bool | None:
        if self.best is None or self.run.route is None:
            return None
        return self.blame is None

    @property
    def cause(self) -> Cause | None:
        return self.blame.cause if self.blame else None

    @property
    def headline(self) -> Text:
        cost, optimum = self.run.cost, self.optimum
        if cost is None:
            return self._without_a_route()
        if optimum is None:
            return Text("Cost {cost}. The optimum is unknown: it is out of reach.", cost=cost)
        if self.optimal:
            return Text("Optimal: no route costs less than {cost}.", cost=cost)
        return Text(
            "Not optimal: cost {cost}, but the best route costs {optimum}.",
            cost=cost,
            optimum=optimum,
        )

    def _without_a_route(self) -> Text:
        if self.optimum is not None:
            return Text("No route was found, but one of cost {cost} exists.", cost=self.optimum)
        if self.run.outcome is Outcome.NO_PATH:
            return Text("There is no route to find.")
        if has_true_costs(self.run.problem):
            return Text("No route was found, and there is none to find.")
        return Text("No route was found. The optimum is unknown.")

    @property
    def reasons(self) -> list[Text]:
        return [CAUSES[self.blame.cause], self.blame.text] if self.blame else []

    @property
    def bargain(self) -> list[Text]:
        """For weighted A*: the cost against its bound, and the work saved."""
        if self.trade is None:
            return []
        return [*self._bound(self.trade), self._saving(self.trade)]

    @property
    def text(self) -> Text:
        return joined([self.headline, *self.reasons, *self.bargain])

    def _bound(self, trade: Trade) -> list[Text]:
        if trade.bound is None:
            return []
        values = {"w": self.run.settings.weight, "optimum": self.optimum, "bound": trade.bound}
        if trade.within_bound:
            return [Text("The cost is within w·C* = {w} × {optimum} = {bound}.", **values)]
        return [
            Text(
                "The cost is above w·C* = {w} × {optimum} = {bound}, a bound that needs "
                "a consistent h and the goal test at expansion.",
                **values,
            )
        ]

    def _saving(self, trade: Trade) -> Text:
        own, plain = self.run.expanded, trade.expanded_unweighted
        values = {"own": own, "plain": plain}
        if not trade.unweighted_finished:
            return Text(
                "Expanded {own:,}; with w = 1 the search is unfinished after {plain:,}.", **values
            )
        if own >= plain:
            return Text(
                "The weight saved no work: expanded {own:,}, against {plain:,} with w = 1.",
                **values,
            )
        return Text(
            "The weight saved {share}% of the work: "
            "expanded {own:,}, against {plain:,} with w = 1.",
            share=float(min(round(100 * (1 - own / plain), 1), 99.9)),
            **values,
        )


def verdict(run: Run, progress: Progress = unwatched) -> Verdict:
    """Judge a run that has ended. It may take several further searches."""
    best = best_trail(run, progress)
    missed = run.outcome is Outcome.NO_PATH or (
        run.route is not None and best is not None and run.route.cost > best.cost
    )
    found = blame(run, best, progress) if best is not None and missed else None
    weighted = run.route is not None and run.settings.weight > 1
    trade = _trade(run, best, progress) if weighted else None
    return Verdict(run, found.best if found else best, found, trade)


def best_trail(run: Run, progress: Progress = unwatched) -> Trail | None:
    """A best route, and the run's own if it is one."""
    problem = run.problem
    if run.route is None and not _may_have_missed_a_route(run):
        return None
    if (best := best_route(run, progress)) is None:
        return None
    own = run.route is not None and run.route.cost <= best.cost
    return trail(problem, run.route_states if own else best.states)


def _may_have_missed_a_route(run: Run) -> bool:
    if run.outcome is not Outcome.NO_PATH:
        return has_true_costs(run.problem)
    # Deepening alone gives up on a node whose h is infinite.
    trusted = (*run.problem.admissible, "perfect")
    return run.algorithm.loop is Loop.DEEPENING and run.settings.heuristic not in trusted


def with_side_budget(run_settings: Settings, bounded: bool) -> Settings:
    """Settings for a search that nobody asked to see, which must not fill the memory."""
    if bounded:
        return run_settings
    most = SIDE_BUDGET * (25 if run_settings.algorithm == "idastar" else 1)
    return run_settings.replace(max_nodes=min(run_settings.max_nodes or most, most))


def _trade(run: Run, best: Trail | None, progress: Progress) -> Trade:
    assert run.route is not None
    problem, weight = run.problem, run.settings.weight
    unweighted = run.settings.replace(weight=1.0, reopen=None)
    plain = search(problem, with_side_budget(unweighted, bool(problem.state_bound)), progress)
    work = plain.expanded, plain.outcome is not Outcome.LIMIT
    if best is None:
        return Trade(None, None, *work)
    within = not exceeds(1 / weight, run.route.cost, best.cost, float(problem.unit))
    return Trade(weight * best.cost / problem.unit, within, *work)
