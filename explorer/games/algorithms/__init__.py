"""The game algorithms. Each is a module with an `ALGORITHM`, listed in `settings.ALGORITHMS`."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from explorer.games.game import Game, Move, Position
from explorer.games.record import GameRecord
from explorer.games.settings import ALGORITHMS, Settings, unknown
from explorer.progress import Progress
from explorer.search.steps import CodeLine, Guarantees


@dataclass(frozen=True, kw_only=True)
class GameAlgorithm:
    """All that the program knows of an algorithm. No field has a default."""

    run: Callable[[Game, Position, Settings, Progress, Sequence[Move]], GameRecord]
    """Searches, and gives the record the algorithm's sentences."""
    finds_minimax_value: bool
    averages: bool
    """Whether it puts chance in the place of the opponent."""
    samples: bool
    """Whether it plays random games, and so heeds `simulations`, `exploration` and `seed`."""
    cuts: bool
    """Whether it heeds the setting `cut`."""
    switches: tuple[str, ...]
    """Those of `settings.SWITCHES` that it heeds."""
    recommended: tuple[str, ...]
    """The switches to turn on when the user has not chosen."""
    panels: tuple[str, ...]
    """The panels that it adds to those of every search."""
    quiz_topics: tuple[str, ...]
    listing: Callable[[Game, Settings], Sequence[CodeLine]]
    acting: Callable[[GameRecord, int], set[str]]
    """The names of the lines that a step runs."""
    guarantees: Guarantees

    @property
    def variables(self) -> tuple[str, ...]:
        """Those of its settings that a comparison can vary."""
        return self.switches + ("exploration",) * self.samples


def find_algorithm(name: str) -> GameAlgorithm:
    if name not in ALGORITHMS:
        raise unknown(name, ALGORITHMS)
    algorithm: GameAlgorithm = importlib.import_module(f"{__name__}.{name}").ALGORITHM
    return algorithm


def algorithms_of(game: Game) -> list[str]:
    """Those that can search a game. An exercise tree has no wins to count."""
    return [name for name in ALGORITHMS if game.terms or not find_algorithm(name).samples]
