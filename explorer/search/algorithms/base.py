"""What every algorithm in the table provides. One that omits a part cannot be made."""

from abc import abstractmethod
from collections.abc import Callable

from explorer.progress import Progress
from explorer.search.driver import Driver
from explorer.search.problem import Heuristic, Problem
from explorer.search.run import Run
from explorer.search.settings import (
    DEFAULT_PARAMETERS,
    DEFAULTS,
    PARAMETERS,
    Settings,
    parameters_of,
)
from explorer.search.source import RunSource
from explorer.text import Text

EVERY_STATE = Text("Every state reached: not linear")

HeuristicBuilder = Callable[[bool], Heuristic]
"""Builds the chosen h; given True, the one for a search backwards."""


class Algorithm(RunSource[Run]):
    """A source of runs that the program can run itself."""

    @abstractmethod
    def why_unfit(self, problem: Problem) -> Text | None:
        """Why it cannot run on the problem, if it cannot."""

    @abstractmethod
    def options(self, settings: Settings) -> set[str]:
        """The settings that a user can change, apart from the key's heuristic and weight."""

    @abstractmethod
    def with_defaults(self, problem: Problem, settings: Settings) -> Settings:
        """Fill in `duplicates`, `reopen` and `max_nodes`, or raise InputError."""

    @abstractmethod
    def start(
        self, problem: Problem, chosen: Settings, build: HeuristicBuilder, progress: Progress
    ) -> Driver:
        """Begin a search with the settings as the user chose them."""

    def heuristic_name(self, problem: Problem, chosen: Settings) -> str:
        """The one that was chosen, or else its default. A blind search will not use it."""
        return chosen.heuristic or next(iter(problem.heuristics))

    def heuristic_used(self, problem: Problem, chosen: Settings) -> str:
        return self.heuristic_name(problem, chosen) if self.informed else "zero"

    def resolve(self, problem: Problem, chosen: Settings) -> Settings:
        """The settings as they will act, with no None left."""
        settings = chosen.replace(
            heuristic=self.heuristic_used(problem, chosen),
            weight=float(chosen.weight) if self.weighted else 1.0,
        )
        settings = self.with_defaults(problem, settings)
        if parameters_of(settings) == DEFAULT_PARAMETERS:
            return settings
        unused = PARAMETERS.keys() - self.parameters(settings)
        return settings.replace(**{name: getattr(DEFAULTS, name) for name in unused})

    def parameters(self, settings: Settings) -> list[str]:
        """Those of PARAMETERS that act with these settings."""
        options = self.options(settings)
        if any(getattr(settings, name) == "random" for name in options & {"ties", "successors"}):
            options = options | {"seed"}
        return [name for name in PARAMETERS if name in options]
