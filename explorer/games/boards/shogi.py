"""Shogi, in SFEN and the move notation of USI (`7g7f`, `8h2b+`, `P*5e`)."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from rsshogi import core

from explorer.errors import InputError
from explorer.games.board_style import BoardStyle
from explorer.games.boards.shogi_rules import COLOURS, DROP, PROMOTION, SQUARES, ShogiRules, key_of
from explorer.games.game import Game, Hands, Move, Piece, Position, Square, Term, left_over
from explorer.games.settings import Strength
from explorer.games.structures.rules import GameRules
from explorer.text import Text

# In the order of the library's piece types: each kind's letter, and how many of it a hand can
# hold. That is more than a set has, which some composed positions need.
BASIC = {
    "pawn": ("P", 31),
    "lance": ("L", 7),
    "knight": ("N", 7),
    "silver": ("S", 7),
    "bishop": ("B", 3),
    "rook": ("R", 3),
    "gold": ("G", 7),
    "king": ("K", 2),
}


def _square(index: int) -> Square:
    return 8 - index // 9, index % 9


def _letter(side: int, kind: str) -> str:
    letter = "+" * kind.startswith("+") + BASIC[kind.lstrip("+")][0]
    return letter.lower() if side else letter


class Shogi(Game):
    name = "shogi"
    sides = Text("Sente"), Text("Gote")
    size = 9, 9
    hand_kinds = tuple(BASIC)[:7]
    piece_names: ClassVar[Mapping[str, Text]] = {
        "pawn": Text("Pawn"),
        "lance": Text("Lance"),
        "knight": Text("Knight"),
        "silver": Text("Silver general"),
        "bishop": Text("Bishop"),
        "rook": Text("Rook"),
        "gold": Text("Gold general"),
        "king": Text("King"),
        "+pawn": Text("Promoted pawn"),
        "+lance": Text("Promoted lance"),
        "+knight": Text("Promoted knight"),
        "+silver": Text("Promoted silver"),
        "+bishop": Text("Promoted bishop"),
        "+rook": Text("Promoted rook"),
    }
    style = BoardStyle(
        "wedge", surface="ruled", ground=("light_wood", "frontier", 0.22), stars=(3, 6)
    )
    has_check = numbered_plies = True
    opening = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
    terms = (
        Term("material", Text("Material on the board"), 100),
        Term("hand", Text("Material in hand"), 105),
        Term("guards", Text("Generals near their king"), 20),
        Term("attack", Text("Pieces near the other king"), 45),
        Term("advance", Text("Pieces out of their camp"), 10),
    )
    endings = (
        Text("The side to move is mated."),
        Text("The same position has occurred four times."),
        Text("Perpetual check loses for the side that gives it."),
        Text("Perpetual check loses for the side that gives it."),
        Text("The game has reached 500 moves."),
    )
    levels = (
        Strength(1, quiescence=False, ignores=("guards", "attack", "advance"), error_rate=0.3),
        Strength(2, ignores=("guards", "advance"), error_rate=0.1),
        Strength(seconds=2, nodes=25_000),
    )
    depth = 2
    win = 100_000
    simulations, playout_plies = 2000, 10
    extension = 4
    most_moves = 1024

    def _parse(self, text: str) -> Position:
        """A king may be missing, as in mating problems."""
        fields = text.split()
        if fields[4:]:
            raise left_over(" ".join(fields[4:]))
        try:
            board = core.Board(f"{text} 1" if len(fields) == 3 else text)
        except ValueError as error:
            raise InputError(Text("This is not an SFEN: {cause}", cause=str(error))) from error
        position = Position(board.to_sfen(), int(board.turn))
        self._count(self.pieces(position), self.hands(position))
        for issue in board.validate_all().issues:
            if issue.kind not in ("NO_KING", "EXCESSIVE_PIECE_COUNT"):
                raise InputError(Text("This position breaks a rule: {cause}", cause=issue.message))
        king = board.king_square(board.turn.flip())
        if king.is_valid() and board.is_attacked_by(king, board.turn):
            raise InputError(Text("The side that is not to move is in check."))
        return position

    def format(self, position: Position) -> str:
        return str(position.state)

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        self._count(pieces, hands)
        letters = {square: _letter(*piece) for square, piece in pieces.items()}
        rows = "/".join("".join(letters.get((c, r), ".") for c in range(9)) for r in range(9))
        rows = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
        held = "".join(
            f"{count if count > 1 else ''}{_letter(side, kind)}"
            for side, hand in enumerate(hands)
            for kind, count in hand.items()
            if count > 0
        )
        return self.parse(f"{rows} {'bw'[mover]} {held or '-'} 1")

    def pieces(self, position: Position) -> dict[Square, Piece]:
        return {
            _square(int(square)): Piece(int(piece.color), self.kinds[int(piece.piece_type) - 1])
            for square, piece in core.Board(position.state).iter_pieces()
        }

    def hands(self, position: Position) -> Hands:
        return [
            {kind: count for kind in self.hand_kinds if (count := counts[BASIC[kind][0]])}
            for counts in map(core.Board(position.state).hand_counts, COLOURS)
        ]

    def square_name(self, square: Square) -> str:
        return f"{9 - square[0]}{'abcdefghi'[square[1]]}"

    def checked(self, position: Position) -> Square | None:
        board = core.Board(position.state)
        return _square(int(board.king_square(board.turn))) if board.is_in_check() else None

    def move(self, position: Position, code: int) -> Move:
        name, origin, target = core.Move(code).to_usi(), code >> 7 & 127, code & 127
        if code & DROP:
            return Move(code, name, (_square(target),), drop=self.kinds[origin - 1])
        board = core.Board(position.state)
        kind = self.kinds[int(board.piece_on(SQUARES[origin]).piece_type) - 1]
        taken = () if board.is_square_empty(SQUARES[target]) else (_square(target),)
        promotion = f"+{kind}" if code & PROMOTION else None
        return Move(code, name, (_square(origin), _square(target)), taken, promotion=promotion)

    def play(self, position: Position, move: Move) -> Position:
        board = core.Board(position.state)
        past = (*position.past, (key_of(board), board.is_in_check()))
        board.apply_move(core.Move(move.code))
        return Position(board.to_sfen(), 1 - position.mover, past)

    def reached(self, rules: Any, root: Position, ply: int) -> Position:
        return Position(rules.board.to_sfen(), root.mover ^ ply & 1)

    def rules(self, position: Position, plies: int = 2) -> GameRules:
        return ShogiRules(self.scratch(plies), core.Board(position.state), position.past)

    def _count(self, pieces: Mapping[Square, Piece], hands: Hands) -> None:
        for kind, (letter, most) in BASIC.items():
            count = sum(piece.kind.lstrip("+") == kind for piece in pieces.values())
            if count + sum(hand.get(kind, 0) for hand in hands) > most:
                raise InputError(
                    Text("There can be at most {n} of the piece {kind}.", n=most, kind=letter)
                )
        if any(list(pieces.values()).count(Piece(side, "king")) > 1 for side in range(2)):
            raise InputError(Text("A side has at most one king."))


GAME = Shogi()
