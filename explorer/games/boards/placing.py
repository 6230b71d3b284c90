"""Games in which pieces are placed and never move. A state begins with a bitboard for each side.

The methods suit a square board whose bits are in reading order, written as X, O and -.
"""

import re
from collections.abc import Mapping
from itertools import product

from explorer.compiled.machine import WORD, lowest_bit
from explorer.errors import InputError
from explorer.games.game import CompiledGame, Hands, Move, Piece, Position, Square, illegal
from explorer.text import Text

MARKS = "XO"
DIRECTIONS = (1, 0), (0, 1), (1, 1), (1, -1)


def signed(word: int) -> int:
    """A 64-bit pattern as compiled code holds it."""
    return word - (word >> 63 << 64)


class PlacingGame(CompiledGame):
    in_a_row = 0  # How many pieces in a line win the game; 0 where a line means nothing.

    def _parse(self, text: str) -> Position:
        area = self.size[0] ** 2
        # What follows a semicolon is a comment, as in files of Reversi problems.
        marks = re.sub(r"[\s/,|]", "", text.partition(";")[0]).upper()
        if stray := re.search(r"[^XO._-]", marks):
            raise InputError(Text("“{mark}” is not X, O or -.", mark=stray[0]))
        mover = marks[area:] or self._usual_mover(marks)
        if len(marks) < area or mover not in ("X", "O"):
            message = Text("A position is {n} of X, O and -, then X or O for the mover.", n=area)
            raise InputError(message)
        pieces = {
            self._square(index): Piece(MARKS.index(mark), self.kinds[0])
            for index, mark in enumerate(marks[:area])
            if mark in MARKS
        }
        return self.arrange(pieces, MARKS.index(mover))

    def format(self, position: Position) -> str:
        pieces = self.pieces(position)
        squares = map(self._square, range(self.size[0] ** 2))
        marks = "".join(MARKS[pieces[each].side] if each in pieces else "-" for each in squares)
        return f"{marks} {MARKS[position.mover]}"

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        words = [0, 0]
        for (column, row), piece in pieces.items():
            words[piece.side ^ mover] |= 1 << (row * self.size[0] + column)
        return Position(tuple(map(signed, words)), mover)

    def pieces(self, position: Position) -> dict[Square, Piece]:
        return {
            square: Piece(owner ^ position.mover, self.kinds[0])
            for owner, word in enumerate(position.state[:2])
            for square in self._squares(word)
        }

    def square_name(self, square: Square) -> str:
        return f"{'abcdefgh'[square[0]]}{square[1] + 1}"

    def move(self, position: Position, code: int) -> Move:
        square = self._square(code)
        return Move(code, self.square_name(square), (square,))

    def parse_move(self, position: Position, text: str) -> Move:
        if self.outcome(position):
            raise illegal(text)
        return super().parse_move(position, text)

    def winning_lines(self, position: Position) -> list[tuple[Square, Square]]:
        pieces, lines = self.pieces(position), []
        for (x, y), (across, down) in product(pieces if self.in_a_row else (), DIRECTIONS):
            line = [(x + n * across, y + n * down) for n in range(self.in_a_row)]
            if all(pieces.get(square) == pieces[x, y] for square in line):
                lines.append((line[0], line[-1]))
        return lines

    def _usual_mover(self, marks: str) -> str:
        """Whose turn it is where the position does not say, if the board can tell."""
        return ""

    def _square(self, index: int) -> Square:
        return index % self.size[0], index // self.size[0]

    def _squares(self, word: int) -> tuple[Square, ...]:
        squares, word = [], word & WORD
        while word:
            squares.append(self._square(lowest_bit(word)))
            word &= word - 1
        return tuple(squares)
