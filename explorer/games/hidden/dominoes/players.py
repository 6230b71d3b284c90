"""How a level scores each move from a view, and the one that it chooses."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from explorer.compiled import kernel
from explorer.games.hidden.chance import SEEDS
from explorer.games.hidden.dominoes import rules
from explorer.games.hidden.dominoes.strategy import Chooser, Seat, new_chooser, opened, terms
from explorer.games.hidden.dominoes.view import DominoMove, SeatView
from explorer.games.hidden.levels import Level
from explorer.text import Text

LEVELS = tuple(Level)


class ScoreTerm(NamedTuple):
    """A part of a score. `name` can head a column, and `why` says what it means for this move."""

    name: Text
    value: float
    why: Text


class Estimate(NamedTuple):
    """How a move fared in the expert's play-outs. `points` is the mean gain, less losses."""

    won: int
    drawn: int
    lost: int
    points: float


@dataclass(frozen=True)
class Option:
    """A legal move. Its score is the sum of its terms or, for the expert, its chance of winning.

    The easy level has no terms, and neither has a draw or a pass.
    """

    move: DominoMove
    chosen: bool
    score: float = 0.0
    terms: tuple[ScoreTerm, ...] = ()
    estimate: Estimate | None = None


@dataclass(frozen=True)
class MoveReasoning:
    """The options of the seat to move, best first, under a note. Secret ones are left out."""

    seat: int | None
    level: Level | None
    note: Text
    options: tuple[Option, ...] = ()


def choose(view: SeatView, level: Level, seed: int = 0) -> DominoMove:
    """The move of a level whose turn it is. The seed breaks ties and drives the sampling."""
    return options(view, level, seed)[0].move


@functools.lru_cache(256)
def options(view: SeatView, level: Level, seed: int = 0) -> tuple[Option, ...]:
    """Each move of a seat whose turn it is: the chosen one, then the rest from best to worst.

    It is cached because the sentence and the panels of a step all ask, and Expert plays games out.
    """
    seat, chooser = view.seat(), new_chooser()
    count = seat.table.choices(seat.hand, chooser.real.moves)
    moves = [DominoMove.decode(code) for code in chooser.real.moves[:count]]
    if moves[0].tile is None:
        return (Option(moves[0], chosen=True),)
    best = _score_moves(chooser, level.rank, seat, count, seed % SEEDS, len(view.moves))
    found = [
        Option(
            move,
            place == best,
            float(chooser.real.scores[place]),
            _terms(level, seat, move),
            _estimate(chooser, place) if level is Level.EXPERT else None,
        )
        for place, move in enumerate(moves)
    ]
    return tuple(sorted(found, key=lambda option: (not option.chosen, -option.score)))


@kernel
def _score_moves(chooser: Chooser, level: int, seat: Seat, count: int, seed: int, step: int) -> int:
    chooser.rng.start(seed, step)
    return chooser.score_moves(level, seat, count)


def _estimate(chooser: Chooser, place: int) -> Estimate:
    won, drawn, points = chooser.outcomes[place].tolist()
    return Estimate(won, drawn, chooser.samples - won - drawn, points / chooser.samples)


def _terms(level: Level, seat: Seat, move: DominoMove) -> tuple[ScoreTerm, ...]:
    if move.tile is None or level in (Level.EASY, Level.EXPERT):
        return ()
    repeats, double, unanswered = terms(level.rank, seat.hand, seat.table, move.code)
    commonest = max(move.tile, key=lambda number: (seat.hand & rules.suit(number)).bit_count())
    why_repeats = Text("Tiles in hand with a {number}: {n}.", number=commonest, n=int(repeats))
    why_double = Text("It is a double.") if double else Text("It is not a double.")
    shared = (
        ScoreTerm(Text("Repeats"), repeats, why_repeats),
        ScoreTerm(Text("Double"), double, why_double),
    )
    if level is Level.MEDIUM:
        return shared
    end = opened(seat.table, move.code)
    if unanswered:
        why = Text("It opens a {number}, which the hand cannot answer.", number=end)
    elif seat.hand.bit_count() > 1:
        why = Text("It opens a {number}, which the hand can answer.", number=end)
    else:
        why = Text("It is the last tile in the hand.")
    return (*shared, ScoreTerm(Text("Open end"), unanswered, why))
