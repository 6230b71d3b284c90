"""What the search loop asks of a game.

Rules hold one position a ply, the root at ply 0, and speak for the side to move there.
In a board game sides take turns strictly: a pass is a move, and so is a whole multiple jump.
"""

from math import inf
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable, inline

MAX_DEPTH = 128
MAX_EXTENSION = 16
PLIES = MAX_DEPTH + MAX_EXTENSION + 2

WIN = 1_000_000_000  # Above any evaluation.
MARGIN = 256  # Above any ply, so that a wider win beats a quicker one.

# Which moves to list: all of them, all with a hint of their promise, the captures with hints,
# or all with hints for a search to the end of the game.
ALL, RANKED, CAPTURES, SOLVING = range(4)
# Whether a position is fit to evaluate, may have captures worth trying, or needs an answer.
QUIET, MAY_CAPTURE, MUST_ANSWER = range(3)
GOES_ON, LOST = 0, 1  # LOST is the ending in which the mover has lost; games number any others.
MINE, THEIRS = range(2)
NO_DRAW = NO_END = 1 << 20


class Scratch(NamedTuple):
    """The arrays that rules write to. The first three have a row a ply."""

    states: NDArray[np.int64]
    moves: NDArray[np.int64]
    hints: NDArray[np.int64]
    terms: NDArray[np.float64]


class GameRules(Protocol):
    @property
    def scratch(self) -> Scratch: ...

    def moves(self, ply: int, which: int) -> int:
        """Write the legal moves, with hints that are higher for likelier ones, and count them."""

    def play(self, ply: int, move: int) -> None:
        """Make the position of the next ply."""

    def mover(self, move: int, turn: int) -> int:
        """MAX, MIN or CHANCE: who moves after a move, or at the root. `turn` is the usual one."""

    def weighted(self, move: int, value: float, count: int) -> float:
        """A value times the probability that chance picks this move, which is one of `count`."""

    def ending(self, ply: int) -> int:
        """GOES_ON, or the way in which the game has ended, counted from 1."""

    def score(self, ply: int, ending: int) -> float:
        """What a finished game is worth."""

    def measure(self, ply: int) -> None:
        """Write the terms of the evaluation, before weighting."""

    def quietness(self, ply: int) -> int:
        """QUIET, MAY_CAPTURE or MUST_ANSWER."""

    def key(self, ply: int) -> int:
        """A 64-bit hash of the position."""

    def plies_to_draw(self, ply: int) -> int:
        """The fewest plies in which this visit could help to end the game, as by repetition."""

    def moves_left(self, ply: int) -> int:
        """The most moves still to come, without passes, or NO_END."""

    def bounds(self, ply: int, alpha: float) -> tuple[float, float]:
        """The least and the most that an unfinished game can come to.

        Rules need not work out a most that would be above `alpha`.
        """


@compilable
class BasicRules(NamedTuple):
    """The defaults of compiled rules: no quiescence, and no draw by repetition or a move limit."""

    scratch: Scratch

    def sides(self, ply: int) -> tuple[int, int]:
        """The first two words of a state: the mover's pieces and the other side's, a bit each."""
        return int(self.scratch.states[ply, MINE]), int(self.scratch.states[ply, THEIRS])

    def mover(self, move: int, turn: int) -> int:
        return turn

    def weighted(self, move: int, value: float, count: int) -> float:
        return value / count

    def score(self, ply: int, ending: int) -> float:
        return -win(ply, 0) if ending == LOST else 0.0

    def quietness(self, ply: int) -> int:
        return QUIET

    def key(self, ply: int) -> int:
        mine, theirs = self.sides(ply)
        return mix(mix(1, mine), theirs)

    def plies_to_draw(self, ply: int) -> int:
        return NO_DRAW

    def moves_left(self, ply: int) -> int:
        return NO_END

    def bounds(self, ply: int, alpha: float) -> tuple[float, float]:
        return -inf, inf


@inline
def win(ply: int, margin: int) -> float:
    """The value of a win, which is less the longer it takes. Its negative is a loss."""
    return float(WIN + margin * MARGIN - ply)


def read_win(value: float) -> tuple[int, int] | None:
    """The plies and the margin of a win or a loss, or None for any other value."""
    if not WIN / 2 < abs(value) < WIN * 2:
        return None
    margin, plies = divmod(WIN - int(abs(value)), MARGIN)
    return plies, -margin


@inline
def mix(key: int, word: int) -> int:
    """Stir a word into a hash. For compiled code only: it counts on overflow."""
    key = (key ^ word) * 0x2545F4914F6CDD1D
    key = (key ^ (key >> 32 & 0xFFFFFFFF)) * 0x5851F42D4C957F2D
    return key ^ (key >> 29 & 0x7FFFFFFFF)
