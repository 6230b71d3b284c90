"""Chess, in FEN and standard algebraic notation. A draw that could be claimed is taken."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar

import chess

from explorer.errors import InputError
from explorer.games.board_style import BoardStyle
from explorer.games.boards.chess_rules import ChessRules, decode, encode, key_of
from explorer.games.game import Game, Hands, Move, Piece, Position, Square, Term, illegal, left_over
from explorer.games.settings import Strength
from explorer.games.structures.rules import GameRules
from explorer.text import ChessMove, Text

FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBNKQRBN")
FAULTS = {
    chess.STATUS_TOO_MANY_KINGS: Text("Each side must have one king."),
    chess.STATUS_PAWNS_ON_BACKRANK: Text("A pawn cannot stand on the first or last rank."),
    chess.STATUS_OPPOSITE_CHECK: Text("The side that is not to move is in check."),
}
POSITIONAL = "centre", "mobility", "safety", "advance", "activity", "cornering"
_read = lru_cache(64)(chess.Board)


def _board(position: Position) -> chess.Board:
    """A board of the caller's own. Copying one is much quicker than reading its FEN again."""
    return _read(position.state).copy(stack=False)


def _square(index: int) -> Square:
    return index % 8, 7 - index // 8


def _epd_counters(notes: str) -> list[str]:
    """An EPD line has notes where FEN has its counters, and two of the notes can give those."""
    if not (";" in notes or re.match(r"(am|bm|dm|id|hmvc|fmvn|c\d) ", notes)):
        raise left_over(notes)
    counters = dict(re.findall(r"(?:^|;) ?(hmvc|fmvn) (\d+)", notes))
    return [counters.get("hmvc", "0"), counters.get("fmvn", "1")]


class Chess(Game):
    name = "chess"
    sides = Text("White"), Text("Black")
    size = 8, 8
    piece_names: ClassVar[Mapping[str, Text]] = {
        "pawn": Text("Pawn"),
        "knight": Text("Knight"),
        "bishop": Text("Bishop"),
        "rook": Text("Rook"),
        "queen": Text("Queen"),
        "king": Text("King"),
    }
    style = BoardStyle("chessman")
    has_check = True
    opening = chess.STARTING_FEN
    terms = (
        Term("pawns", Text("Pawns"), 100),
        Term("knights", Text("Knights"), 320),
        Term("bishops", Text("Bishops"), 330),
        Term("rooks", Text("Rooks"), 500),
        Term("queens", Text("Queens"), 950),
        Term("centre", Text("Centre"), 9),
        Term("mobility", Text("Mobility"), 4),
        Term("safety", Text("King safety"), 12),
        Term("advance", Text("Advanced pawns"), 12),
        Term("activity", Text("Active king in the ending"), 8),
        Term("cornering", Text("Cornering a lone king"), 8),
    )
    endings = (
        Text("Checkmate."),
        Text("Stalemate."),
        Text("Neither side has enough pieces to mate."),
        Text("Fifty moves each have passed without a capture or a pawn's move."),
        Text("The same position has occurred three times."),
    )
    levels = (
        Strength(1, quiescence=False, ignores=POSITIONAL, error_rate=0.3),
        Strength(2, ignores=("mobility", "safety"), error_rate=0.1),
        Strength(seconds=2, nodes=8000),
    )
    depth = 3
    win = 10_000
    simulations, playout_plies = 500, 10
    extension = 6
    most_moves = 512

    def _parse(self, text: str) -> Position:
        fields = text.split()
        if len(fields) > 4 and not fields[4].lstrip("+-").isdigit():
            fields[4:] = _epd_counters(" ".join(fields[4:]))
        if fields[6:]:
            raise left_over(" ".join(fields[6:]))
        try:
            return self._position(chess.Board(" ".join(fields)))
        except InputError:
            raise
        except ValueError as error:
            raise InputError(Text("This is not a FEN: {cause}", cause=str(error))) from error

    def format(self, position: Position) -> str:
        return str(position.state)

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        """A king and a rook on their first squares may castle."""
        board = chess.Board(None)
        for (column, row), piece in pieces.items():
            placed = chess.Piece(self.kinds.index(piece.kind) + 1, piece.side == 0)
            board.set_piece_at(chess.square(column, 7 - row), placed)
        board.turn, board.castling_rights = mover == 0, chess.BB_CORNERS
        return self._position(board)

    def pieces(self, position: Position) -> dict[Square, Piece]:
        return {
            _square(index): Piece(int(not piece.color), self.kinds[piece.piece_type - 1])
            for index, piece in _board(position).piece_map().items()
        }

    def square_name(self, square: Square) -> str:
        return chess.square_name(chess.square(square[0], 7 - square[1]))

    def checked(self, position: Position) -> Square | None:
        board = _board(position)
        return _square(board.king(board.turn) or 0) if board.is_check() else None

    def move(self, position: Position, code: int) -> Move:
        board, move = _board(position), decode(code)
        origin, target = _square(move.from_square), _square(move.to_square)
        victim = (target[0], origin[1]) if board.is_en_passant(move) else target
        taken = (victim,) if board.is_capture(move) else ()
        promotion = self.kinds[move.promotion - 1] if move.promotion else None
        return Move(code, ChessMove(board.san(move)), (origin, target), taken, promotion=promotion)

    def parse_move(self, position: Position, text: str) -> Move:
        """Takes `Nf3` or `g1f3`."""
        try:
            move = _board(position).parse_san(text.translate(FIGURINES).strip().rstrip("!?"))
        except ValueError as error:
            raise illegal(text) from error
        if not move:
            raise illegal(text)
        return self.move(position, encode(move))

    def play(self, position: Position, move: Move) -> Position:
        board = _board(position)
        past = (*position.past, key_of(board))
        board.push(decode(move.code))
        return Position(board.fen(), 1 - position.mover, past if board.halfmove_clock else ())

    def reached(self, rules: Any, root: Position, ply: int) -> Position:
        return Position(rules.board.fen(), root.mover ^ ply & 1)

    def rules(self, position: Position, plies: int = 2) -> GameRules:
        return ChessRules(self.scratch(plies), _board(position), position.past)

    def _position(self, board: chess.Board) -> Position:
        status = board.status()
        if any((board.kings & own).bit_count() != 1 for own in board.occupied_co):
            status |= chess.STATUS_TOO_MANY_KINGS
        for fault, message in FAULTS.items():
            if status & fault:
                raise InputError(message)
        if status & chess.STATUS_INVALID_EP_SQUARE:
            raise InputError(Text("No pawn can just have passed the en passant square."))
        if max(own.bit_count() for own in board.occupied_co) > 16:
            raise InputError(Text("A side has at most 16 pieces."))
        return Position(board.fen(), int(not board.turn))


GAME = Chess()
