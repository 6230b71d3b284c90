"""What the table of algorithms knows of a user's own search function, before it has run."""

import re
from dataclasses import dataclass

from explorer.progress import Progress
from explorer.search.algorithms.base import Algorithm, HeuristicBuilder
from explorer.search.driver import Driver
from explorer.search.keys import G, H
from explorer.search.problem import Problem
from explorer.search.reported import Reported
from explorer.search.settings import COMMON_ORDERS, Settings
from explorer.text import Text

OWN_NAME = re.compile(r".+\.py:\w+|.+\(\)|.+\.trace", re.IGNORECASE | re.DOTALL)
"""A file and its function, a function that a script gave, or a trace."""
BUDGET = 500_000


def is_own(name: object) -> bool:
    return isinstance(name, str) and bool(OWN_NAME.fullmatch(name))


def is_trace(name: str) -> bool:
    return name.endswith(".trace")


def has_code(name: str) -> bool:
    return is_own(name) and not is_trace(name)


def own_title(name: str) -> Text:
    file, _, function = re.split(r"[/\\]", name)[-1].rpartition(":")
    return Text("{name}", name=file if function == "search" else function)


@dataclass(frozen=True, kw_only=True)
class OwnAlgorithm(Reported, Algorithm):
    """It is offered a heuristic and an order of successors. All else is up to its code."""

    name: str

    @classmethod
    def named(cls, name: str) -> "OwnAlgorithm":
        if is_trace(name):
            return cls(Text("{name}", name=name), G._replace(formula=Text("")), name=name)
        return cls(own_title(name), H._replace(formula=Text("")), name=name)

    def why_unfit(self, problem: Problem) -> Text | None:
        if problem.own_search(self.name):
            return None
        return Text("The function {name} has not been loaded.", name=self.name)

    def options(self, settings: Settings) -> set[str]:
        own = set() if is_trace(self.name) else {"successors", "max_nodes"}
        return own | {"count_goal"}

    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        budget = settings.max_nodes or max(BUDGET, 4 * (problem.state_bound or 0))
        # The built-in loops make these orders, and the problem does not.
        order = "default" if settings.successors in COMMON_ORDERS else settings.successors
        return settings.replace(duplicates="all", reopen=False, max_nodes=budget, successors=order)

    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        raise TypeError("It has no loop. The solver asks the problem's OwnSearch for its runs.")
