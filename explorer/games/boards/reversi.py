"""Reversi on bitboards. X is Black, and moves first."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from explorer.compiled import compilable, inline
from explorer.compiled.machine import count_bits, lowest_bit
from explorer.games.board_style import BoardStyle
from explorer.games.boards.placing import PlacingGame, signed
from explorer.games.game import Move, Position, Term
from explorer.games.settings import Strength
from explorer.games.structures.rules import GOES_ON, MINE, RANKED, THEIRS, BasicRules, read_win, win
from explorer.text import Text

PASS = 64
CORNERS = signed(0x8100000000000081)
# A disc on the rim cannot be flipped along a line that leaves the board there. Masking the rim
# also removes what a shift wraps round, or fills with the sign.
INNER_COLUMNS, INNER_ROWS = 0x7E7E7E7E7E7E7E7E, 0x00FFFFFFFFFFFF00
INNER = INNER_COLUMNS & INNER_ROWS
BESIDE_CORNERS = (0, 0x0302), (7, 0xC040), (56, 0x0203 << 48), (63, 0x40C0 << 48)
SOLVED_FROM = 16  # Empty squares.


@inline
def _runs(start: int, discs: int, shift: int) -> tuple[int, int]:
    """The unbroken runs of discs that lead away from `start`, each way along one line."""
    up, down = discs & start << shift, discs & start >> shift
    for _ in range(5):
        up |= discs & up << shift
        down |= discs & down >> shift
    return up, down


@inline
def _beyond(mine: int, discs: int, shift: int) -> int:
    up, down = _runs(mine, discs, shift)
    return up << shift | down >> shift


@inline
def options(mine: int, theirs: int) -> int:
    ends = _beyond(mine, theirs & INNER_COLUMNS, 1) | _beyond(mine, theirs & INNER_ROWS, 8)
    ends |= _beyond(mine, theirs & INNER, 7) | _beyond(mine, theirs & INNER, 9)
    return ends & ~(mine | theirs)


@inline
def _flanked(disc: int, mine: int, discs: int, shift: int) -> int:
    up, down = _runs(disc, discs, shift)
    return (up if up << shift & mine else 0) | (down if down >> shift & mine else 0)


@inline
def flips(disc: int, mine: int, theirs: int) -> int:
    flipped = _flanked(disc, mine, theirs & INNER_COLUMNS, 1)
    flipped |= _flanked(disc, mine, theirs & INNER_ROWS, 8)
    flipped |= _flanked(disc, mine, theirs & INNER, 7)
    return flipped | _flanked(disc, mine, theirs & INNER, 9)


@inline
def _bit(square: int) -> Any:
    return np.int64(1) << square  # Wraps round alike whether compiled or not.


@compilable
class ReversiRules(BasicRules):
    def moves(self, ply: int, which: int) -> int:
        mine, theirs = self.sides(ply)
        squares = options(mine, theirs)
        if not squares:
            self.scratch.moves[ply, 0], self.scratch.hints[ply, 0] = PASS, 0
            return 1 if options(theirs, mine) else 0
        count = 0
        while squares:
            square = lowest_bit(squares)
            disc = _bit(square)
            squares ^= disc
            self.scratch.moves[ply, count] = square
            if which == RANKED:
                # Take corners, and leave the opponent few replies and no corner.
                flipped = flips(disc, mine, theirs)
                replies = options(theirs ^ flipped, mine | flipped | disc)
                corners = count_bits(disc & CORNERS) - count_bits(replies & CORNERS)
                self.scratch.hints[ply, count] = 2 * corners - count_bits(replies)
            count += 1
        return count

    def play(self, ply: int, move: int) -> None:
        states = self.scratch.states
        mine, theirs = self.sides(ply)
        disc = 0 if move == PASS else _bit(move)
        flipped = flips(disc, mine, theirs)
        states[ply + 1, MINE], states[ply + 1, THEIRS] = theirs ^ flipped, mine | flipped | disc

    def ending(self, ply: int) -> int:
        mine, theirs = self.sides(ply)
        return GOES_ON if options(mine, theirs) or options(theirs, mine) else 1

    def score(self, ply: int, ending: int) -> float:
        mine, theirs = self.sides(ply)
        own, other = count_bits(mine), count_bits(theirs)
        if own == other:
            return 0.0
        margin = 64 - 2 * min(own, other)  # Empty squares go to the winner.
        return win(ply, margin) if own > other else -win(ply, margin)

    def measure(self, ply: int) -> None:
        mine, theirs = self.sides(ply)
        risky = 0
        for corner, beside in BESIDE_CORNERS:
            risky |= 0 if (mine | theirs) >> corner & 1 else beside
        terms = self.scratch.terms
        terms[0] = count_bits(mine & CORNERS) - count_bits(theirs & CORNERS)
        terms[1] = count_bits(options(mine, theirs)) - count_bits(options(theirs, mine))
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

    def move(self, position: Position, code: int) -> Move:
        if code == PASS:
            return Move(code, "pass")
        flipped = flips(_bit(code), *position.state)
        return replace(super().move(position, code), taken=self._squares(flipped))

    def level(self, name: str, position: Position) -> Strength:
        level = super().level(name, position)
        endgame = name == "hard" and len(self.pieces(position)) >= 64 - SOLVED_FROM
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
