"""The game algorithms. Each is a module with an `ALGORITHM`, listed in `settings.ALGORITHMS`."""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from explorer.games.game import Game, Move, Position
from explorer.games.record import GameRecord
from explorer.games.settings import ALGORITHMS, Settings, unknown
from explorer.progress import Progress


@dataclass(frozen=True, kw_only=True)
class GameAlgorithm:
    """All that the program knows of an algorithm. No field has a default."""

    run: Callable[[Game, Position, Settings, Progress, Sequence[Move]], GameRecord]
    """Searches, and gives the record the algorithm's sentences."""
    finds_minimax_value: bool
    cuts: bool
    """Whether it heeds the setting `cut`."""
    switches: tuple[str, ...]
    """Those of `settings.SWITCHES` that it heeds."""
    recommended: tuple[str, ...]
    """The switches to turn on when the user has not chosen."""
    panels: tuple[str, ...]
    """The panels that it adds to those of every search."""
    quiz_topics: tuple[str, ...]


def find_algorithm(name: str) -> GameAlgorithm:
    if name not in ALGORITHMS:
        raise unknown(name, ALGORITHMS)
    algorithm: GameAlgorithm = importlib.import_module(f"{__name__}.{name}").ALGORITHM
    return algorithm
