"""American checkers, in the notation of PDN. Black starts on squares 1 to 12 and moves first."""

import re
from collections.abc import Mapping
from typing import ClassVar

from explorer.errors import InputError
from explorer.games.board_style import BoardStyle
from explorer.games.boards.checkers_rules import (
    DRAW_PLIES,
    HOME,
    KINGS,
    CheckersRules,
    bit_of,
    finish,
    follow,
    jumps_of,
)
from explorer.games.game import (
    CompiledGame,
    Hands,
    Move,
    Piece,
    Position,
    Square,
    Term,
    illegal,
    left_over,
)
from explorer.games.settings import Strength
from explorer.games.structures.rules import MAX_EXTENSION
from explorer.text import Text

COLOURS = "BW"
SQUARES = {n + 1: (6 - n % 4 * 2 + n // 4 % 2, 7 - n // 4) for n in range(32)}
NUMBERS = {square: number for number, square in SQUARES.items()}
AT_BIT = {bit_of(number): square for number, square in SQUARES.items()}


class Checkers(CompiledGame):
    name = "checkers"
    sides = Text("Black"), Text("White")
    size = 8, 8
    piece_names: ClassVar[Mapping[str, Text]] = {"man": Text("Man"), "king": Text("King")}
    style = BoardStyle("draught", labels="squares")
    must_jump = True
    opening = "B:W21-32:B1-12"
    terms = (
        Term("men", Text("Men"), 100),
        Term("kings", Text("Kings"), 140),
        Term("guard", Text("Men on the back row"), 8),
        Term("centre", Text("Centre"), 4),
        Term("advance", Text("Men past halfway"), 3),
        Term("trades", Text("Trades when ahead"), 5),
        Term("chase", Text("Kings closing in when ahead"), 3),
    )
    endings = (
        Text("The side to move has no move."),
        Text("The same position has occurred three times."),
        Text("Forty moves each have passed without a capture or a man's move."),
    )
    levels = (
        Strength(
            1,
            quiescence=False,
            ignores=("guard", "centre", "advance", "trades", "chase"),
            error_rate=0.3,
        ),
        Strength(4, ignores=("guard", "centre"), error_rate=0.1),
        Strength(12),
    )
    depth = 4
    win = 10_000
    extension = MAX_EXTENSION
    most_moves = 512
    make_rules = CheckersRules
    history_plies = DRAW_PLIES

    def _parse(self, text: str) -> Position:
        if rest := re.search(r"(?<=\d) \d.*", text):
            raise left_over(rest[0].strip())
        fen = re.sub(r'\s|\[FEN|[]"]', "", text.upper()).rstrip(".")
        parts = re.fullmatch(r"([BW]):([BW])([^:]*):(?!\2)([BW])([^:]*)(:[HF]\d+)*", fen)
        if not parts:
            raise InputError(Text("A checkers position looks like B:W18,24,K10:B12,16,K22."))
        pieces: dict[Square, Piece] = {}
        for colour, listed in (parts.group(2, 3), parts.group(4, 5)):
            for item in filter(None, listed.split(",")):
                found = re.fullmatch(r"(K?)(\d\d?)(?:-(\d\d?))?", item)
                first, last = (int(found[2]), int(found[3] or found[2])) if found else (0, 0)
                if not 1 <= first <= last <= 32:
                    raise InputError(Text("“{square}” is not a square from 1 to 32.", square=item))
                for number in range(first, last + 1):
                    if SQUARES[number] in pieces:
                        raise InputError(Text("Square {square} is given twice.", square=number))
                    kind = "king" if item[0] == "K" else "man"
                    pieces[SQUARES[number]] = Piece(COLOURS.index(colour), kind)
        return self.arrange(pieces, COLOURS.index(parts[1]))

    def format(self, position: Position) -> str:
        listed: tuple[list[str], list[str]] = [], []
        for square, piece in self.pieces(position).items():
            listed[piece.side].append(f"{'K' * (piece.kind == 'king')}{NUMBERS[square]}")
        return f"{COLOURS[position.mover]}:W{','.join(listed[1])}:B{','.join(listed[0])}"

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        owned, kings = [0, 0], 0
        for square, piece in pieces.items():
            if square not in NUMBERS:
                raise InputError(Text("Pieces stand on the dark squares only."))
            bit = 1 << bit_of(NUMBERS[square])
            owned[piece.side] |= bit
            # Published problems often leave the K off a piece that stands on the far row.
            kings |= bit if piece.kind == "king" else bit & HOME[1 - piece.side]
        if max(word.bit_count() for word in owned) > 12:
            raise InputError(Text("A side has at most 12 pieces."))
        if not owned[1 - mover]:
            raise InputError(Text("The side that has just moved must have a piece."))
        return Position((owned[mover], owned[1 - mover], kings, mover, 0), mover)

    def pieces(self, position: Position) -> dict[Square, Piece]:
        return {
            square: Piece(owner ^ position.mover, self.kinds[position.state[KINGS] >> bit & 1])
            for bit, square in AT_BIT.items()
            for owner in range(2)
            if position.state[owner] >> bit & 1
        }

    def square_name(self, square: Square) -> str:
        return str(NUMBERS.get(square, ""))

    def move(self, position: Position, code: int) -> Move:
        end, taken = finish(code)
        stops = [follow(code, jumps)[0] for jumps in range(jumps_of(code) or 1)]
        path = tuple(AT_BIT[bit] for bit in (*stops, end))
        was_king = position.state[KINGS] >> stops[0] & 1
        crowned = not was_king and HOME[1 - position.mover] >> end & 1
        name = ("x" if taken else "-").join(map(self.square_name, path))
        captured = tuple(square for bit, square in AT_BIT.items() if taken >> bit & 1)
        return Move(code, name, path, captured, promotion="king" if crowned else None)

    def parse_move(self, position: Position, text: str) -> Move:
        """A multiple jump may be given by its two ends, where that is enough."""
        if not re.fullmatch(r"\d\d?([-x:×]\d\d?)+", text.strip().lower()):
            raise illegal(text)
        path = tuple(SQUARES.get(int(number)) for number in re.findall(r"\d+", text))
        moves = self._playable(position)
        found = [move for move in moves if move.path == path]
        found = found or [move for move in moves if (move.origin, move.target) == path]
        if not found:
            raise illegal(text)
        if len({move.taken for move in found}) > 1:
            names = ", ".join(move.name for move in found)
            raise InputError(Text("“{move}” could be any of: {moves}.", move=text, moves=names))
        return found[0]


GAME = Checkers()
