"""Thousands of rounds of dominoes."""

from collections.abc import Sequence

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.games.hidden.chance import SEEDS, generator
from explorer.games.hidden.dominoes.game import shuffled
from explorer.games.hidden.dominoes.players import LEVELS
from explorer.games.hidden.dominoes.rules import NOBODY, dealt
from explorer.games.hidden.dominoes.strategy import Chooser, Clues, Seat, new_chooser, new_clues
from explorer.games.hidden.levels import Level, level_among, seat_name
from explorer.games.tally import Report, Tally, tally_games
from explorer.progress import Progress, unwatched
from explorer.text import Text

LONGEST = 28 + 14 + 28
"""No round has more moves: each tile laid, each drawn, and a pass for each tile laid."""
NO_MOVE = -1


def match(
    players: tuple[Level, Level], games: int, seed: int = 0, progress: Progress = unwatched
) -> Tally:
    """Play rounds between two levels, with the first move alternated."""
    levels = level_among(LEVELS, players[0]), level_among(LEVELS, players[1])
    rng, chooser = generator(seed), new_chooser()

    def play(batch: range) -> list[int]:
        deals = shuffled(rng, len(batch), np.array(batch) % 2)
        winners, _ = play_all(levels, deals, rng.integers(SEEDS, size=len(batch)), chooser)
        return list(winners.tolist())

    return tally_games(play, games, 4 if Level.EXPERT in levels else 4000, progress)


def report(players: Sequence[str], games: int, seed: int, progress: Progress) -> Report:
    levels = [level_among(LEVELS, player) for player in players]
    if len(levels) != 2:
        raise InputError(Text("Dominoes needs two levels, such as --players expert,hard."))
    tally = match((levels[0], levels[1]), games, seed, progress)
    return tally.report([seat_name(levels, seat) for seat in (0, 1)])


def play_all(
    players: tuple[Level, Level], deals: Int64s, seeds: Int64s, chooser: Chooser
) -> tuple[Int64s, Int64s]:
    """The winner and the moves of the Round for each deal and its seed."""
    winners, moves = np.full(len(deals), NOBODY), np.full((len(deals), LONGEST), NO_MOVE)
    levels = players[0].rank, players[1].rank
    _play(levels, deals, seeds, chooser, (new_clues(), new_clues()), winners, moves)
    return winners, moves


@kernel
def _play(
    levels: tuple[int, int],
    deals: Int64s,
    seeds: Int64s,
    chooser: Chooser,
    clues: tuple[Clues, Clues],
    winners: Int64s,
    moves: Int64s,
) -> None:
    for game in range(len(deals)):
        position, step = dealt(deals[game]), 0
        for seat in range(2):
            clues[seat].deal()
        while not position.over():
            mover, table = position.seat, position.table
            chooser.rng.start(seeds[game], step)
            move = chooser.choose(levels[mover], Seat(position.hand, table, clues[1 - mover]))
            for seat in range(2):
                clues[seat].watch(table, move, seat == mover)
            position = position.after(move, deals[game])
            moves[game, step] = move
            step += 1
        winners[game] = position.result()[0]
