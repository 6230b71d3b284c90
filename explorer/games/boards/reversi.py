"""Reversi on bitboards. X is Black, and moves first."""

from collections.abc import Mapping
from dataclasses import replace
from math import copysign, inf
from typing import ClassVar

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.machine import count_bits, lowest_bit
from explorer.games.board_style import BoardStyle
from explorer.games.boards.placing import PlacingGame
from explorer.games.boards.reversi_bits import (
    CORNERS,
    anchored,
    bit,
    flips,
    odd_quarters,
    options,
    stable,
)
from explorer.games.game import Hands, Move, Piece, Position, Square, Term, Window
from explorer.games.settings import Strength
from explorer.games.structures.rules import (
    ALL,
    GOES_ON,
    MINE,
    RANKED,
    SOLVING,
    THEIRS,
    BasicRules,
    read_win,
    win,
)
from explorer.text import Text

PASS = 64
# The last two words of a state: the squares where the mover may play, and how many are empty.
OPTIONS, EMPTY = 2, 3
BESIDE_CORNERS = (0, 0x0302), (7, 0xC040), (56, 0x0203 << 48), (63, 0x40C0 << 48)

# These count empty squares.
SOLVED_FROM = 16
GUESSED_FROM = 13  # With fewer, one search is quick enough, and its tree is easier to read.
LOOKS_AHEAD_FROM, STABLE_FROM = 6, 4  # With fewer, the work costs more than it saves.


@inline
def _result(own: int, other: int, ply: int) -> float:
    """What it is worth to end the game with so many discs each."""
    sign = (own > other) - (own < other)
    return sign * win(ply, 64 - 2 * min(own, other))  # Empty squares go to the winner.


@inline
def _hint(square: int, mine: int, theirs: int) -> int:
    """Take corners, and leave the opponent few replies and no corner."""
    disc, flipped = bit(square), flips(square, mine, theirs)
    replies = options(theirs ^ flipped, mine | flipped | disc)
    return 2 * (count_bits(disc & CORNERS) - count_bits(replies & CORNERS)) - count_bits(replies)


@inline
def _ending_hint(square: int, mine: int, theirs: int, left: int) -> int:
    """Play where the last move may be ours, leave few replies, and gain discs that will stay."""
    disc, empty = bit(square), ~(mine | theirs)
    hint = 8 if disc & odd_quarters(empty) else 0
    if left < LOOKS_AHEAD_FROM:
        return hint + (4 if disc & CORNERS else 0)
    flipped = flips(square, mine, theirs)
    mine, theirs = mine | flipped | disc, theirs ^ flipped
    replies = options(theirs, mine)
    hint -= 16 * (count_bits(replies) + count_bits(replies & CORNERS))
    return hint + 3 * count_bits(anchored(mine)) - count_bits(flipped)


@inline
def _last_square(mine: int, theirs: int, passes: int, ply: int) -> float:
    """The result when one square is left. The mover takes it, or else passes."""
    taker, other = (theirs, mine) if passes else (mine, theirs)
    left = count_bits(other ^ flips(lowest_bit(~(mine | theirs)), taker, other))
    own = left if passes else 64 - left
    return _result(own, 64 - own, ply + passes + 1)


@compilable
@unsigned_indices
class ReversiRules(BasicRules):
    def moves(self, ply: int, which: int) -> int:
        mine, theirs = self.sides(ply)
        squares = int(self.scratch.states[ply, OPTIONS])
        if not squares:
            self.scratch.moves[ply, 0], self.scratch.hints[ply, 0] = PASS, 0
            return 1 if options(theirs, mine) else 0
        count, left = 0, self.moves_left(ply)
        if count_bits(squares) == 1:  # An only move needs no hint.
            which, self.scratch.hints[ply, 0] = ALL, 0
        while squares:
            square = lowest_bit(squares)
            squares ^= bit(square)
            self.scratch.moves[ply, count] = square
            if which == SOLVING:
                self.scratch.hints[ply, count] = _ending_hint(square, mine, theirs, left)
            elif which == RANKED:
                self.scratch.hints[ply, count] = _hint(square, mine, theirs)
            count += 1
        return count

    def play(self, ply: int, move: int) -> None:
        states = self.scratch.states
        mine, theirs = self.sides(ply)
        states[ply + 1, EMPTY] = states[ply, EMPTY] - (move != PASS)
        if move != PASS:
            flipped = flips(move, mine, theirs)
            mine, theirs = mine | flipped | bit(move), theirs ^ flipped
        states[ply + 1, MINE], states[ply + 1, THEIRS] = theirs, mine
        states[ply + 1, OPTIONS] = options(theirs, mine)

    def ending(self, ply: int) -> int:
        mine, theirs = self.sides(ply)
        return GOES_ON if self.scratch.states[ply, OPTIONS] or options(theirs, mine) else 1

    def score(self, ply: int, ending: int) -> float:
        mine, theirs = self.sides(ply)
        return _result(count_bits(mine), count_bits(theirs), ply)

    def moves_left(self, ply: int) -> int:
        return int(self.scratch.states[ply, EMPTY])

    def bounds(self, ply: int, alpha: float) -> tuple[float, float]:
        mine, theirs = self.sides(ply)
        left, other = self.moves_left(ply), count_bits(theirs)
        if left == 1:
            value = _last_square(mine, theirs, int(not self.scratch.states[ply, OPTIONS]), ply)
            return value, value
        if left < STABLE_FROM or _result(64 - other, other, ply) > alpha:
            return -inf, inf  # Even if all their discs were stable, they would be too few.
        kept = count_bits(stable(theirs, ~(mine | theirs)))
        # The best case is the soonest win or the latest loss.
        return -inf, _result(64 - kept, kept, ply if kept < 32 else ply + 2 * left)

    def measure(self, ply: int) -> None:
        mine, theirs = self.sides(ply)
        risky = 0
        for corner, beside in BESIDE_CORNERS:
            risky |= 0 if (mine | theirs) >> corner & 1 else beside
        terms = self.scratch.terms
        terms[0] = count_bits(mine & CORNERS) - count_bits(theirs & CORNERS)
        terms[1] = count_bits(self.scratch.states[ply, OPTIONS]) - count_bits(options(theirs, mine))
        terms[2] = count_bits(mine & risky) - count_bits(theirs & risky)
        terms[3] = count_bits(mine) - count_bits(theirs)


class Reversi(PlacingGame):
    name = "reversi"
    sides = Text("Black"), Text("White")
    size = 8, 8
    piece_names: ClassVar[Mapping[str, Text]] = {"disc": Text("Disc")}
    style = BoardStyle(
        "disc", surface="ruled", ground="felt", frame="felt", stars=(2, 6), pale_hints=True
    )
    counts_discs = True
    opening = f"{'-' * 27}OX------XO{'-' * 27} X"
    terms = (
        Term("corners", Text("Corners"), 80),
        Term("mobility", Text("Mobility"), 10),
        Term("exposed", Text("Discs beside an empty corner"), -25),
        Term("discs", Text("Discs"), 1),
    )
    endings = (Text("Neither side can move."),)
    levels = (
        Strength(1, ignores=("corners", "mobility", "exposed"), error_rate=0.3),
        Strength(3, ignores=("exposed",), error_rate=0.1),
        Strength(8),
    )
    depth = 4
    most_moves = 64
    make_rules = ReversiRules

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        sides = super().arrange(pieces, mover).state
        return Position((*sides, options(*sides), 64 - len(pieces)), mover)

    def longest(self, position: Position) -> int:
        return 2 * int(position.state[EMPTY])  # A pass may come before each move.

    def window(self, position: Position, guess: float) -> Window:
        if position.state[EMPTY] < GUESSED_FROM:
            return super().window(position, guess)
        margin = int(self.number(guess))  # Margins are even, so only this one is inside.
        alpha, beta = (copysign(win(0, abs(each)), each) for each in (margin - 1, margin + 1))
        return alpha, beta

    def move(self, position: Position, code: int) -> Move:
        if code == PASS:
            return Move(code, "pass")
        flipped = flips(code, *position.state[:OPTIONS])
        square = self._square(code)
        return Move(code, self.square_name(square), (square,), self._squares(flipped))

    def level(self, name: str, position: Position) -> Strength:
        level = super().level(name, position)
        endgame = name == "hard" and position.state[EMPTY] <= SOLVED_FROM
        return replace(level, depth=2 * SOLVED_FROM) if endgame else level

    def show(self, value: float, ply: int = 0) -> Text:
        if not (won := read_win(value)):
            return super().show(value)
        return Text("win by {n}", n=won[1]) if value > 0 else Text("loss by {n}", n=won[1])

    def number(self, value: float) -> float:
        won = read_win(value)
        return value if not won else won[1] if value > 0 else -won[1]

    def settled(self, value: float, depth: int) -> bool:
        return False  # A deeper search may find a wider win.


GAME = Reversi()
