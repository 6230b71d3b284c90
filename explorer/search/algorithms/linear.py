"""What the searches in linear memory share: their options, and a trial of their default."""

import contextlib
from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Int64s, Ints
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.algorithms.base import EVERY_STATE, Algorithm, HeuristicBuilder
from explorer.search.algorithms.best_first.algorithm import BestFirst
from explorer.search.driver import Driver
from explorer.search.keys import SHALLOWEST
from explorer.search.problem import Heuristic, Problem
from explorer.search.run import Outcome, Run
from explorer.search.sentences import generated_goal, only_start
from explorer.search.settings import Settings
from explorer.search.steps import Guarantees
from explorer.text import Text

FEW_STATES = 50
"""Above this, a grid or graph has too many paths to try them all."""
TRIAL_NODES = 1_000_000
"""A search that needs more to try every path skips all repeated states instead."""
SMALL_NODES = 10_000
"""A Python problem is small if breadth-first search solves it with this many."""
SMALL_BUDGET_FACTOR = 20
"""Multiplies the budget of a small problem, since with real costs the search repeats often."""


@dataclass(frozen=True, kw_only=True)
class LinearMemory(Algorithm):
    forgets: bool = True
    backs_up: bool = True
    one_queue: bool = False
    two_sided: bool = False
    jumps: bool = False

    @abstractmethod
    def driver(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> Driver: ...

    @abstractmethod
    def time(self) -> Text:
        """What theory says of its running time."""

    def why_unfit(self, problem: Problem) -> Text | None:
        return None

    def options(self, settings: Settings) -> set[str]:
        return {"successors", "goal_test", "count_goal", "duplicates", "max_nodes"}

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        many_paths = problem.is_map and (problem.state_count or 0) > FEW_STATES
        reopen = settings.weight <= 1 if settings.reopen is None else settings.reopen
        # No nodes are kept, so the budget bounds time. Puzzles are what these searches are for.
        budget = problem.usual_budget or (100_000_000 if problem.is_map else 1_000_000_000)
        return settings.replace(
            duplicates=settings.duplicates or ("all" if many_paths else "path"),
            reopen=self.uses_cost and reopen,
            max_nodes=settings.max_nodes or budget,
        )

    def guarantees(self, settings: Settings) -> Guarantees:
        return Guarantees(
            self.key.complete(settings),
            self.key.optimal(settings, needs_consistency=False),
            self.time(),
            EVERY_STATE if settings.duplicates == "all" else Text("O(bd): linear"),
        )

    def opening(self, run: Run) -> Text:
        return only_start(run)

    def closing(self, run: Run) -> list[Text]:
        return generated_goal(run)

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        settings, heuristic = self.resolve(problem, chosen), build(False)
        # A puzzle keeps the default of `path` in any case, to show linear memory.
        not_a_puzzle = problem.is_map or problem.state_count is None
        left_open = chosen.duplicates is None and "duplicates" in self.options(settings)
        on_trial = not_a_puzzle and left_open and settings.duplicates == "path"
        if on_trial and self._fails_trial(problem, settings, heuristic, progress):
            settings = settings.replace(duplicates="all")
            if problem.usual_budget and not chosen.max_nodes and _is_small(problem, progress):
                settings = settings.replace(max_nodes=problem.usual_budget * SMALL_BUDGET_FACTOR)
        return self.driver(problem, settings, heuristic)

    def _fails_trial(
        self, problem: Problem, settings: Settings, heuristic: Heuristic, progress: Progress
    ) -> bool:
        most = problem.usual_budget // 10 if problem.usual_budget else TRIAL_NODES
        if (settings.max_nodes or 0) > most:
            # The search itself will meet a fault in the user's code, and show the steps before it.
            with contextlib.suppress(InputError):
                trial = self.driver(problem, settings.replace(max_nodes=most), heuristic)
                run = trial.finish(lambda _: progress(0))
                return run.outcome is Outcome.LIMIT and not run.cut_off
        return False


def _is_small(problem: Problem, progress: Progress) -> bool:
    with contextlib.suppress(InputError):
        zero = problem.heuristic("zero", False, progress)
        search = BestFirst(Text("Breadth-first"), SHALLOWEST)
        driver = search.start(problem, Settings(max_nodes=SMALL_NODES), lambda _: zero, progress)
        return driver.finish(lambda _: progress(0)).route is not None
    return False


def distinct_so_far(states: Int64s) -> Ints:
    """For each node in turn, how many different states there are up to it."""
    firsts = np.zeros(len(states), np.int64)
    firsts[np.unique(states, return_index=True)[1]] = 1
    return firsts.cumsum()
