"""Connect Four on bitboards. A position is the columns played, from 1, and Red moves first.

Each column takes seven bits, from the bottom up. The seventh stays empty, so that no line of bits
runs from one column into the next.
"""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import ClassVar

from explorer.compiled import compilable, inline
from explorer.compiled.machine import count_bits, highest_bit
from explorer.errors import InputError
from explorer.games.board_style import BoardStyle
from explorer.games.boards.placing import PlacingGame
from explorer.games.game import Hands, Move, Piece, Position, Square, Term, left_over
from explorer.games.settings import Strength
from explorer.games.structures.rules import GOES_ON, LOST, MINE, RANKED, THEIRS, BasicRules
from explorer.text import Text

COLUMNS, ROWS, STRIDE = 7, 6, 7
COLUMN = (1 << ROWS) - 1
BOTTOM = sum(1 << STRIDE * column for column in range(COLUMNS))
BOARD, ODD_ROWS, CENTRE = BOTTOM * COLUMN, BOTTOM * 0b010101, COLUMN << 3 * STRIDE
DIRECTIONS = 1, STRIDE - 1, STRIDE, STRIDE + 1
NO_ROOM = 2
EMPTY = "-"


@inline
def count_fours(squares: int) -> int:
    """The lines of four that lie wholly on these squares."""
    count = 0
    for shift in DIRECTIONS:
        pairs = squares & squares >> shift
        count += count_bits(pairs & pairs >> 2 * shift)
    return count


@inline
def threats(discs: int, taken: int) -> int:
    """The empty squares that would give these discs a four, now or once the column has risen."""
    found = 0
    for shift in DIRECTIONS:
        before, after = discs << shift, discs >> shift
        found |= before & before << shift & (before << 2 * shift | after)
        found |= after & after >> shift & (after >> 2 * shift | before)
    return found & BOARD & ~taken


@inline
def landing(taken: int, column: int) -> int:
    """The square on which a disc would come to rest, or 0 in a full column."""
    return (taken + BOTTOM) & COLUMN << STRIDE * column


@compilable
class ConnectFourRules(BasicRules):
    def moves(self, ply: int, which: int) -> int:
        mine, theirs = self.sides(ply)
        taken, count, wins, dangers = mine | theirs, 0, 0, 0
        if which == RANKED:
            wins, dangers = threats(mine, taken), threats(theirs, taken)
        for column in range(COLUMNS):
            disc = landing(taken, column)
            if not disc:
                continue
            self.scratch.moves[ply, count] = column
            if which == RANKED:
                # Win, or block; keep from under a threat; make threats; stay near the centre.
                hint = 4 * count_bits(threats(mine | disc, taken | disc)) - abs(column - 3)
                hint += 4000 if disc & wins else 2000 if disc & dangers else 0
                self.scratch.hints[ply, count] = hint - (1000 if disc << 1 & dangers else 0)
            count += 1
        return count

    def play(self, ply: int, move: int) -> None:
        states = self.scratch.states
        mine, theirs = self.sides(ply)
        states[ply + 1, MINE], states[ply + 1, THEIRS] = theirs, mine | landing(mine | theirs, move)

    def ending(self, ply: int) -> int:
        mine, theirs = self.sides(ply)
        return LOST if count_fours(theirs) else NO_ROOM if mine | theirs == BOARD else GOES_ON

    def measure(self, ply: int) -> None:
        mine, theirs = self.sides(ply)
        own, other = threats(mine, mine | theirs), threats(theirs, mine | theirs)
        # As the last columns fill, Red gets the odd rows and Yellow the even ones.
        my_rows = ~ODD_ROWS if count_bits(mine | theirs) & 1 else ODD_ROWS
        terms = self.scratch.terms
        terms[0] = count_fours(BOARD & ~theirs) - count_fours(BOARD & ~mine)
        terms[1] = count_bits(mine & CENTRE) - count_bits(theirs & CENTRE)
        terms[2] = count_bits(own) - count_bits(other)
        terms[3] = count_bits(own & my_rows) - count_bits(other & ~my_rows)


def _bit(square: Square) -> int:
    return 1 << STRIDE * square[0] + ROWS - 1 - square[1]


def _columns_to(mine: int, theirs: int) -> str | None:
    """An order of play that leads to a board, if there is one. Found by undoing moves."""

    @cache
    def order(mine: int, theirs: int) -> str | None:
        for column in range(COLUMNS):
            top = (((mine | theirs) >> STRIDE * column & COLUMN) + 1) >> 1 << STRIDE * column
            if not top & theirs or count_fours(theirs ^ top):
                continue
            if (earlier := order(theirs ^ top, mine)) is not None:
                return f"{earlier}{column + 1}"
        return None if theirs else ""

    return None if count_fours(mine) else order(mine, theirs)


class ConnectFour(PlacingGame):
    name = "connect4"
    sides = Text("Red"), Text("Yellow")
    size = COLUMNS, ROWS
    in_a_row = 4
    piece_names: ClassVar[Mapping[str, Text]] = {"disc": Text("Disc")}
    style = BoardStyle(
        "disc",
        piece_colours=("#d2372c", "#f7d742"),
        surface="holes",
        ground="#2461b8",
        frame="#2461b8",
        pale_hints=True,
        labels="columns",
        upright=True,
    )
    opening = EMPTY
    terms = (
        Term("lines", Text("Open lines"), 2),
        Term("centre", Text("Centre"), 3),
        Term("threats", Text("Threats of four"), 10),
        Term("parity", Text("Threats on favourable rows"), 20),
    )
    endings = Text("Four in a row."), Text("The board is full.")
    levels = (
        Strength(1, ignores=("centre", "threats", "parity"), error_rate=0.3),
        Strength(4, ignores=("parity",), error_rate=0.1),
        Strength(14),
    )
    depth = 6
    simulations = 20_000
    most_moves = COLUMNS
    make_rules = ConnectFourRules
    history_plies = COLUMNS * ROWS  # Not for the rules: a position is written as its moves.

    def _parse(self, text: str) -> Position:
        columns = re.match(r"-|[0-9]+(?:[ ,]+[0-9]+)*|$", text)
        if not columns:
            raise InputError(
                Text("A position is the columns played, such as 4453, or - for the empty board.")
            )
        if rest := text[columns.end() :].strip():
            raise left_over(rest)
        position = Position((0, 0), 0)
        for number, name in enumerate(re.findall("[0-9]", columns[0]), 1):
            position = self.play(position, self.parse_ply(position, name, number))
        return position

    def format(self, position: Position) -> str:
        boards = (mine | theirs for mine, theirs in (*position.past, position.state))
        columns = (highest_bit(before ^ after) // STRIDE for before, after in pairwise(boards))
        return "".join(str(column + 1) for column in columns) or EMPTY

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        """The numbers of discs say who is to move, whatever `mover` is."""
        red, yellow = (sum(_bit(s) for s, p in pieces.items() if p.side == n) for n in range(2))
        if (red | yellow) & ((red | yellow) + BOTTOM):
            raise InputError(Text("A disc must rest on the bottom or on another disc."))
        lead = red.bit_count() - yellow.bit_count()
        if lead not in (0, 1):
            raise InputError(
                Text("Red moves first, so it has as many discs as Yellow, or one more.")
            )
        columns = _columns_to(yellow, red) if lead else _columns_to(red, yellow)
        if columns is None:
            raise InputError(Text("No order of moves leads to this position."))
        return self._parse(columns)

    def square_name(self, square: Square) -> str:
        """The column's number, and a letter for the height."""
        return f"{square[0] + 1}{'fedcba'[square[1]]}"

    def move(self, position: Position, code: int) -> Move:
        taken = position.state[MINE] | position.state[THEIRS]
        return Move(code, str(code + 1), self._squares(landing(taken, code)))

    def _square(self, index: int) -> Square:
        column, height = divmod(index, STRIDE)
        return column, ROWS - 1 - height


GAME = ConnectFour()
