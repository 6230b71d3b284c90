"""The choices that shape a game search, and the levels made from them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, Self

from explorer.errors import InputError
from explorer.games.structures.rules import MAX_DEPTH
from explorer.text import Text

ALGORITHMS = {
    "minimax": Text("Minimax"),
    "alphabeta": Text("Alpha-beta"),
    "expectimax": Text("Expectimax"),
    "mcts": Text("Monte Carlo"),
}
RIVALS = {"minimax": "alphabeta", "mcts": "alphabeta"}
"""What an algorithm is compared with, if not minimax."""
LEVELS = {"easy": Text("Easy"), "medium": Text("Medium"), "hard": Text("Hard")}
SWITCHES = {
    "ordering": Text("Move ordering"),
    "table": Text("Transposition table"),
    "quiescence": Text("Quiescence"),
}
VARIED = {**SWITCHES, "exploration": Text("Exploration")}
VARIABLES = "algorithm", *VARIED
"""The settings that a comparison can vary."""
CUTS = {"equal": Text("Cut if α ≥ β"), "strict": Text("Cut if α > β")}
"""When alpha-beta cuts."""
NEEDS_BOARD = Text("Monte Carlo tree search needs a board game: a tree has no wins and losses.")
MAX_WEIGHT = 10_000
EXPLORATION, MAX_EXPLORATION = 1.41, 100
"""The usual constant is about √2."""
MAX_SIMULATIONS, MAX_SEED = 5_000_000, 2**31 - 1


class OwnCode(Protocol):
    """A user's Python file, as `explorer.own_games` gives it. Its `str` is a short name."""

    @property
    def name(self) -> str: ...

    @property
    def depth(self) -> int | None:
        """How deep it asks to search when it plays."""

    def search(self, game: Any, position: Any, settings: Any, progress: Any, among: Any) -> Any:
        """As `search.search`, for settings that name this code."""


@dataclass(frozen=True)
class Settings:
    """A budget of `seconds` or `nodes` implies deepening, and `depth` is then the last round.

    `weights` replaces the usual weights of the terms that it names. `keep` is about how many
    nodes the record holds; beyond that it keeps only each root and its children. With the `cut`
    "strict", α = β is no cut. Monte Carlo tree search has no depth: it runs for `seconds`, or else
    for `simulations`, by default the game's usual number.
    """

    algorithm: str = "alphabeta"
    depth: int = MAX_DEPTH
    seconds: float | None = None
    nodes: int | None = None
    deepening: bool = False
    ordering: bool = False
    table: bool = False
    quiescence: bool = False
    weights: Mapping[str, float] = field(default_factory=dict)
    keep: int = 100_000
    cut: str = "equal"
    max_side: int | None = None
    """The side of a board game that is MAX, even if it is not to move. None is the mover."""
    own_evaluation: OwnCode | None = None
    """A file whose `evaluate` takes the place of the weighted terms."""
    own_search: OwnCode | None = None
    """A file whose own version of `algorithm` searches an exercise tree."""
    simulations: int | None = None
    exploration: float = EXPLORATION
    seed: int = 0

    def __post_init__(self) -> None:
        if self.algorithm not in ALGORITHMS:
            raise unknown(self.algorithm, ALGORITHMS)
        if self.cut not in CUTS:
            raise unknown(self.cut, CUTS)
        if not 1 <= self.depth <= MAX_DEPTH:
            raise InputError(Text("The depth must be from 1 to {most}.", most=MAX_DEPTH))
        if any(
            not 0 < limit < math.inf for limit in (self.seconds, self.nodes) if limit is not None
        ):
            raise InputError(Text("A budget must be a number above 0."))
        if self.simulations is not None and not 1 <= self.simulations <= MAX_SIMULATIONS:
            raise InputError(
                Text("The number of simulations must be from 1 to {most:,}.", most=MAX_SIMULATIONS)
            )
        if not 0 <= self.exploration <= MAX_EXPLORATION:
            raise InputError(
                Text("The exploration constant must be from 0 to {most}.", most=MAX_EXPLORATION)
            )
        if not 0 <= self.seed <= MAX_SEED:
            raise InputError(Text("The seed must be from 0 to {most:,}.", most=MAX_SEED))
        if self.keep < 0:
            raise InputError(Text("The number of nodes to keep cannot be negative."))
        if not all(abs(weight) <= MAX_WEIGHT for weight in self.weights.values()):
            raise InputError(Text("A weight must be from −{most} to {most}.", most=MAX_WEIGHT))

    @property
    def budgeted(self) -> bool:
        return self.seconds is not None or self.nodes is not None

    @property
    def title(self) -> Text:
        """What makes the search."""
        if self.own_search:
            return Text("{name}", name=str(self.own_search))
        return ALGORITHMS[self.algorithm]

    def switched(self, name: str, value: Any) -> Self:
        return replace(self, **{name: value})


class GameSearch(NamedTuple):
    """The search that a scene shows. With `varied`, one of VARIABLES, it is a comparison of two."""

    settings: Settings
    varied: str | None = None

    @property
    def searches(self) -> tuple[Settings, ...]:
        settings, varied = self
        if varied is None:
            return (settings,)
        if settings.own_search:
            return settings, replace(settings, own_search=None)
        if varied == "algorithm":
            return settings, replace(settings, algorithm=RIVALS.get(settings.algorithm, "minimax"))
        if varied == "exploration":
            return settings, replace(
                settings, exploration=0.0 if settings.exploration else EXPLORATION
            )
        return settings, settings.switched(varied, not getattr(settings, varied))


@dataclass(frozen=True)
class Strength:
    """How deep a level looks, which terms it ignores, and how often it plays the next best move.

    In a match `nodes` stands in for `seconds`, so that a seed repeats its games.
    """

    depth: int = MAX_DEPTH
    seconds: float | None = None
    nodes: int | None = None
    quiescence: bool = True
    ignores: tuple[str, ...] = ()
    error_rate: float = 0.0


def unknown(name: str, choices: Mapping[str, object]) -> InputError:
    listed = ", ".join(choices)
    return InputError(Text("“{name}” is not one of: {choices}.", name=name, choices=listed))
