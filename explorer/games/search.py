"""Searches a game's position by any algorithm."""

from collections.abc import Sequence

from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game, Move, Position
from explorer.games.record import GameRecord
from explorer.games.settings import ALGORITHMS, Settings
from explorer.progress import Progress, unwatched


def search(
    game: Game,
    position: Position,
    settings: Settings,
    progress: Progress = unwatched,
    among: Sequence[Move] = (),
) -> GameRecord:
    """Search a position. `among` limits and orders the moves at the root."""
    if code := settings.own_search or settings.own_evaluation:
        record: GameRecord = code.search(game, position, settings, progress, among)
        return record
    algorithm = find_algorithm(settings.algorithm)
    return algorithm.run(game, position, game.adapt(settings), progress, among)


def warm(game: Game) -> None:
    """Compile the loops for a game, or load them, so that the first search need not wait."""
    for name in ALGORITHMS:
        search(game, game.start(), Settings(name, nodes=1, keep=0))
