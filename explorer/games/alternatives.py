"""The moves of a searched position, best first, each with what is known of its value."""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game, Move
from explorer.games.record import GameRecord, bounded
from explorer.games.search import search
from explorer.games.structures.recorder import CHANCE, EXACT, MAX, UNKNOWN
from explorer.progress import Progress, unwatched
from explorer.text import Text

SECONDS = 4.0
"""The most that `refined` spends on searches of its own."""
SLOWER = 20
"""A move alone seldom takes this many times as long as the whole search did."""


class Alternative(NamedTuple):
    """A move at the root. `value` is MAX's, and is only a bound unless `bound` is EXACT."""

    line: tuple[Move, ...]
    """The move, then best play as far as it is known. After a bound, a reply that is enough."""
    value: float
    bound: int
    node: int
    """Its row in the record."""
    visits: int = 0
    """In Monte Carlo tree search, where they rank the moves and `value` is a mean."""

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def exact(self) -> bool:
        return self.bound == EXACT

    def label(self, game: Game) -> Text:
        """The value in words, with ≥ or ≤ before a bound."""
        return bounded(game.show(self.value), self.bound)


def mover_sign(record: GameRecord) -> int:
    """What turns MAX's values into those of the side that moves at the root."""
    return 1 if record.mover[0] == MAX else -1


def alternatives(record: GameRecord) -> list[Alternative]:
    """Read from the last finished depth, with no further search. The chosen move is first."""
    if record.mover[0] == CHANCE:
        return []
    found, step = [], record.steps - 1
    for node in record.children(record.rounds[-1].root).tolist():
        state, move = record.state(node, step), record.move_to(node)
        if move is None or state.bound == UNKNOWN:
            continue
        below = record.best_line(step, node)[1 : None if state.bound == EXACT else 2]
        line = (move, *filter(None, map(record.move_to, below)))
        line = record.line if move == record.move else line
        found.append(Alternative(line, state.value, state.bound, node, state.visits))
    return _ranked(record, found)


def refined(
    record: GameRecord, seconds: float | None = SECONDS, progress: Progress = unwatched
) -> list[Alternative]:
    """Search each move alone, to the same depth, for its exact value and its whole line.

    The most promising go first. Those that there is no time for keep their bounds.
    """
    found, began = alternatives(record), time.monotonic()
    algorithm = find_algorithm(record.settings.algorithm)
    if record.settings.own_search or not algorithm.finds_minimax_value:
        return found
    # If the first round was given up, the record's only result is one without quiescence.
    quiescence = record.settings.quiescence and record.rounds[0].root == 0
    settings = replace(record.settings, algorithm="alphabeta", depth=record.depth, nodes=None)
    settings = replace(settings, quiescence=quiescence, keep=0, cut="equal")
    settings = replace(settings, ordering=True, table=True)
    solved = record.game.solves(record.start, record.settings)
    for place, each in enumerate(found):
        if each.exact and len(each.line) >= record.depth:
            continue
        left = None if seconds is None else began + seconds - time.monotonic()
        if left is not None and left <= 0:
            break
        # A time limit implies deepening, which is a slow way to the end of a game.
        quick = solved and (left is None or left > SLOWER * record.seconds)
        timed = replace(settings, seconds=None if quick else left, deepening=not quick)
        alone = search(record.game, record.start, timed, progress, [each.move])
        if not alone.interrupted:
            value = alone.state(alone.rounds[-1].root, alone.steps - 1).value
            chosen = each.move == record.move and len(each.line) >= len(alone.line)
            found[place] = Alternative(each.line if chosen else alone.line, value, EXACT, each.node)
    return _ranked(record, found)


def _ranked(record: GameRecord, found: Iterable[Alternative]) -> list[Alternative]:
    sign = mover_sign(record)
    return sorted(
        found, key=lambda a: (a.move != record.move, -a.visits, -sign * a.value, not a.exact)
    )
