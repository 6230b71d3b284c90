"""Searches a game's position by any algorithm."""

from collections.abc import Sequence

from explorer.compiled import compiled
from explorer.errors import InputError
from explorer.games.algorithms import algorithms_of, find_algorithm
from explorer.games.game import Game, Move, Position
from explorer.games.record import GameRecord
from explorer.games.settings import Settings
from explorer.progress import Progress, unwatched
from explorer.text import Text


def search(
    game: Game,
    position: Position,
    settings: Settings,
    progress: Progress = unwatched,
    among: Sequence[Move] = (),
) -> GameRecord:
    """Search a position. `among` limits and orders the moves at the root."""
    algorithm = find_algorithm(settings.algorithm)
    if algorithm.samples and settings.own_evaluation:
        raise InputError(Text("Monte Carlo tree search plays games out, and takes no evaluation."))
    if code := settings.own_search or settings.own_evaluation:
        record: GameRecord = code.search(game, position, settings, progress, among)
        return record
    return algorithm.run(game, position, game.adapt(settings), progress, among)


def warm(game: Game) -> None:
    """Compile the loops for a game, or load them, so that the first search need not wait."""
    with compiled():
        for name in algorithms_of(game):
            search(game, game.start(), Settings(name, nodes=1, keep=0))
