"""Tic-tac-toe: small enough to search to the end."""

from collections.abc import Mapping
from typing import ClassVar

from explorer.compiled import compilable, inline
from explorer.compiled.machine import count_bits
from explorer.errors import InputError
from explorer.games.board_style import BoardStyle
from explorer.games.boards.placing import PlacingGame
from explorer.games.game import Hands, Piece, Position, Square, Term
from explorer.games.settings import Strength
from explorer.games.structures.rules import GOES_ON, LOST, MINE, THEIRS, BasicRules, mix
from explorer.text import Text

LINES = 0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124
LINES_THROUGH = 3, 2, 3, 2, 4, 2, 3, 2, 3
FULL = 0o777
NO_ROOM = 2


@inline
def has_three(marks: int) -> bool:
    found = False
    for line in LINES:
        found |= marks & line == line
    return found


@compilable
class TicTacToeRules(BasicRules):
    def moves(self, ply: int, which: int) -> int:
        mine, theirs = self.sides(ply)
        count = 0
        for square in range(9):
            if not (mine | theirs) >> square & 1:
                self.scratch.moves[ply, count] = square
                self.scratch.hints[ply, count] = LINES_THROUGH[square]
                count += 1
        return count

    def play(self, ply: int, move: int) -> None:
        states = self.scratch.states
        states[ply + 1, MINE] = states[ply, THEIRS]
        states[ply + 1, THEIRS] = states[ply, MINE] | 1 << move

    def ending(self, ply: int) -> int:
        mine, theirs = self.sides(ply)
        return LOST if has_three(theirs) else NO_ROOM if mine | theirs == FULL else GOES_ON

    def measure(self, ply: int) -> None:
        mine, theirs = self.sides(ply)
        lines = pairs = 0
        for line in LINES:
            own, other = count_bits(mine & line), count_bits(theirs & line)
            lines += int(other == 0) - int(own == 0)
            pairs += int(own == 2 and other == 0) - int(other == 2 and own == 0)
        self.scratch.terms[0], self.scratch.terms[1] = lines, pairs

    def key(self, ply: int) -> int:
        return mix(1, self.scratch.states[ply, MINE] << 9 | self.scratch.states[ply, THEIRS])


class TicTacToe(PlacingGame):
    name = "tictactoe"
    sides = Text("X"), Text("O")
    size = 3, 3
    in_a_row = 3
    piece_names: ClassVar[Mapping[str, Text]] = {"mark": Text("Mark")}
    style = BoardStyle("mark", surface="ruled", ground="floor", frame=None, pale_hints=True)
    opening = "--------- X"
    terms = Term("lines", Text("Open lines"), 1), Term("pairs", Text("Two in a line"), 3)
    endings = Text("Three in a row."), Text("The board is full.")
    levels = (
        Strength(1, ignores=("pairs",), error_rate=0.3),
        Strength(2, error_rate=0.1),
        Strength(9),
    )
    depth = 9
    win = 100
    most_moves = 9
    make_rules = TicTacToeRules

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        position = super().arrange(pieces, mover)
        if has_three(position.state[MINE]):
            raise InputError(Text("The side to move already has three in a row."))
        return position

    def _usual_mover(self, marks: str) -> str:
        return "O" if marks.count("X") > marks.count("O") else "X"


GAME = TicTacToe()
