"""The verdict on a finished run: its cost beside the optimum, and the cause if it is worse."""

from dataclasses import dataclass
from typing import NamedTuple

from explorer.analysis.blame import blame
from explorer.analysis.causes import Blame, Cause, with_comparison_budget
from explorer.analysis.costs import CostedRoute, with_costs
from explorer.progress import Progress, unwatched
from explorer.search.problem import NO_STATE
from explorer.search.rounding import costs_more, exceeds
from explorer.search.run import Outcome, Route, Run
from explorer.search.solver import best_route, is_shortest, optimum, search
from explorer.search.trace import lacks_map
from explorer.text import Text, joined

CAUSES = {
    Cause.OVERESTIMATE: Text("Cause: an overestimate."),
    Cause.GOAL_TEST: Text("Cause: an early goal test."),
    Cause.NO_REOPENING: Text("Cause: no reopening."),
    Cause.IGNORES_COST: Text("Cause: it ignores cost."),
    Cause.BUDGET: Text("Cause: the budget."),
    Cause.REPEATED_STATES: Text("Cause: repeated states."),
    Cause.DEPTH_LIMIT: Text("Cause: the depth limit."),
    Cause.BOUND: Text("Cause: the starting bound."),
    Cause.BEAM_WIDTH: Text("Cause: the beam’s width."),
    Cause.LOCAL_MINIMUM: Text("Cause: a local minimum."),
    Cause.PLATEAU: Text("Cause: a plateau."),
}


class WeightEffect(NamedTuple):
    """What a weight above 1 cost and saved."""

    bound: float | None
    """w·C*, where C* is known."""
    within_bound: bool | None
    expanded_unweighted: int
    unweighted_finished: bool


@dataclass(frozen=True, eq=False)
class Verdict:
    run: Run
    best: CostedRoute | None
    """None if there is no route, or the optimum is out of reach."""
    blame: Blame | None = None
    """None also where no further search showed a cause."""
    weight_effect: WeightEffect | None = None
    unsolvable: bool = False

    @property
    def optimum(self) -> float | None:
        return None if self.best is None else self.best.cost / self.run.problem.unit

    @property
    def optimal(self) -> bool | None:
        if self.best is None or self.run.route is None:
            return None
        return _is_best(self.run, self.best.cost)

    @property
    def grid_cost(self) -> float | None:
        """For a route at any angle, the length of the best route along the grid."""
        return None

    @property
    def cause(self) -> Cause | None:
        return self.blame.cause if self.blame else None

    @property
    def blamed_state(self) -> int | None:
        return self.blame.state if self.blame and self.blame.state != NO_STATE else None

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
        ).apart(*self.costs_that_differ)

    def _without_a_route(self) -> Text:
        if self.run.better_routes:
            so_far = self.run.better_routes[-1].cost
            if self.optimum is None:
                return Text("Unfinished: its best route so far costs {cost}.", cost=so_far)
            return Text(
                "Unfinished: its best route so far costs {cost}, and the optimum is {optimum}.",
                cost=so_far,
                optimum=self.optimum,
            )
        if self.optimum is not None:
            return Text("No route was found, but one of cost {cost} exists.", cost=self.optimum)
        if self.unsolvable:
            return Text("There is no route to find.")
        if self.run.outcome is Outcome.LIMIT:
            return Text("The search stopped at its limit. Whether there is a route is unknown.")
        return Text("No route was found. Whether there is one is unknown.")

    @property
    def reasons(self) -> list[Text]:
        if self.blame:
            return [CAUSES[self.blame.cause], self.blame.text]
        run = self.run
        missed = self.best and not self.optimal and run.outcome in (Outcome.SOLVED, Outcome.NO_PATH)
        if missed and run.problem.own_search(run.settings.algorithm):
            return [Text("If your search should find the best route, use Check to find its fault.")]
        return []

    @property
    def costs_that_differ(self) -> list[float]:
        """The optimum, the run's cost and its bound, as far as the verdict tells them apart."""
        if self.optimal is not False:
            return []
        effect = self.weight_effect
        broken = effect.bound if effect and not effect.within_bound else None
        return [cost for cost in (self.optimum, self.run.cost, broken) if cost is not None]

    @property
    def weight_sentences(self) -> list[Text]:
        """For weighted A*: the cost against its bound, and the work saved."""
        if (effect := self.weight_effect) is None:
            return []
        if effect.bound is None:
            return [self._saving(effect)]
        return [self._bound(effect).apart(*self.costs_that_differ), self._saving(effect)]

    @property
    def text(self) -> Text:
        return joined([self.headline, *self.reasons, *self.weight_sentences])

    def _bound(self, effect: WeightEffect) -> Text:
        values = {"w": self.run.settings.weight, "optimum": self.optimum, "bound": effect.bound}
        if effect.within_bound:
            return Text("The cost is within w·C* = {w} × {optimum} = {bound}.", **values)
        return Text(
            "The cost is above w·C* = {w} × {optimum} = {bound}. That bound is promised "
            "for a consistent h, with the goal test at expansion.",
            **values,
        )

    def _saving(self, weight_effect: WeightEffect) -> Text:
        own, plain = self.run.expanded, weight_effect.expanded_unweighted
        values = {"own": own, "plain": plain}
        if not weight_effect.unweighted_finished:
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


@dataclass(frozen=True, eq=False)
class AnyAngleVerdict(Verdict):
    """It has no `best`: the best route along the grid is a yardstick, and not the optimum."""

    along_grid: Route | None = None
    """Measured by its length, whatever a diagonal move costs."""

    @property
    def optimal(self) -> bool | None:
        return is_shortest(self.run, self.along_grid)

    @property
    def optimum(self) -> float | None:
        return self.run.cost if self.optimal else None

    @property
    def grid_cost(self) -> float | None:
        return None if self.along_grid is None else self.along_grid.cost / self.run.problem.unit

    @property
    def headline(self) -> Text:
        values = {"cost": self.run.cost, "grid": self.grid_cost}
        if self.optimal:
            return Text("Optimal: the route is one straight line, of cost {cost}.", **values)
        if self.along_grid is None:
            return super().headline
        if self.optimal is None:
            return Text("Cost {cost} at any angle, against {grid} along the grid.", **values)
        text = Text("Not optimal: cost {cost}, but even a grid route costs only {grid}.", **values)
        return text.apart(*self.costs_that_differ)

    @property
    def reasons(self) -> list[Text]:
        if self.optimal:
            return []
        why = Text("Theta* tries only the lines that begin at a node’s parent.")
        return [Text("A shorter route may exist.")] * (self.optimal is None) + [why]

    @property
    def costs_that_differ(self) -> list[float]:
        return [self.run.cost or 0, self.grid_cost or 0] if self.optimal is False else []


class MaplessVerdict(Verdict):
    """Of a trace, on a board that may lack some of the moves."""

    @property
    def headline(self) -> Text:
        if (cost := self.run.cost) is None:
            return super().headline
        return Text("Cost {cost}. Without the trace’s map, the optimum is unknown.", cost=cost)


def verdict(run: Run, progress: Progress = unwatched) -> Verdict:
    """Judge a run that has ended. It may take several further searches."""
    if lacks_map(run):
        return MaplessVerdict(run, None)
    if run.algorithm.any_angle and run.route is not None:
        return AnyAngleVerdict(run, None, along_grid=best_route(run.problem.by_length(), progress))
    route, known = optimum(run, progress)
    best, found = None, None
    if route is not None:
        own_is_best = _is_best(run, route.cost)
        best = with_costs(run.problem, run.route_states if own_is_best else route.states)
    ended = run.outcome not in (Outcome.RUNNING, Outcome.CANCELLED)
    if best is not None and ended and not _is_best(run, best.cost):
        found = blame(run, best, progress)
        if found and run.cost is not None:
            found = found._replace(text=found.text.apart(run.cost, best.cost / run.problem.unit))
    weighted = run.route is not None and run.settings.weight > 1
    weight_effect = _weight_effect(run, best, progress) if weighted else None
    return Verdict(
        run, found.best if found else best, found, weight_effect, known and route is None
    )


def _is_best(run: Run, least: int) -> bool:
    return run.route is not None and not costs_more(run.problem, run.route.cost, least)


def _weight_effect(run: Run, best: CostedRoute | None, progress: Progress) -> WeightEffect:
    assert run.route is not None
    problem, weight = run.problem, run.settings.weight
    unweighted = run.settings.replace(weight=1.0, reopen=None)
    plain = search(problem, with_comparison_budget(problem, unweighted), progress)
    work = plain.expanded, plain.outcome is not Outcome.LIMIT
    if best is None:
        return WeightEffect(None, None, *work)
    within = not exceeds(1 / weight, run.route.cost, best.cost, float(problem.unit))
    return WeightEffect(weight * best.cost / problem.unit, within, *work)
