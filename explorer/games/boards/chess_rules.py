"""Chess for the search loop: the rules are python-chess's, the evaluation is ours."""

import hashlib
import struct
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import sub

import chess

from explorer.games.structures.library_rules import CYCLE, LibraryRules
from explorer.games.structures.rules import (
    ALL,
    CAPTURES,
    GOES_ON,
    MAY_CAPTURE,
    MUST_ANSWER,
    Scratch,
    win,
)

CHECKMATE, STALEMATE, TOO_FEW_PIECES, NO_PROGRESS, REPEATED = range(1, 6)
DRAW_PLIES = 100  # Plies without a capture or a pawn's move.
POINTS = 0, 1, 3, 3, 5, 9, 10  # By piece type, for ordering captures.
MIDDLE = 0x00003C3C3C3C0000
HOME = chess.BB_RANK_8, chess.BB_RANK_1  # By colour, Black first.
WINGS = 0xC7C7C7C7C7C7C7C7  # Where a king stands once it has castled.
# Masks for a pawn's fifth rank and beyond, its sixth and beyond, and its seventh.
ADVANCED = (0xFFFFFFFF, 0xFFFFFF, 0xFFFF), (0xFFFFFFFF << 32, 0xFFFFFF << 40, 0xFFFF << 48)
FROM_CENTRE = [(abs(2 * (s % 8) - 7) + abs(2 * (s // 8) - 7)) // 2 - 1 for s in range(64)]
LINES = [  # The rank, the file and the diagonals through each square.
    chess.BB_RANK_ATTACKS[s][0] | chess.BB_FILE_ATTACKS[s][0] | chess.BB_DIAG_ATTACKS[s][0]
    for s in range(64)
]
_pack = struct.Struct("10Q").pack


def encode(move: chess.Move) -> int:
    return move.from_square | move.to_square << 6 | (move.promotion or 0) << 12


@cache
def decode(code: int) -> chess.Move:
    return chess.Move(code & 63, code >> 6 & 63, code >> 12 or None)


def key_of(board: chess.Board) -> int:
    """Python's own hash will not do: it cannot tell a1 from f8, which are 61 bits apart."""
    passant = board.ep_square if board.ep_square and board.has_legal_en_passant() else 0
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    packed = _pack(*pieces, board.occupied_co[True], board.castling_rights, passant, board.turn)
    return int.from_bytes(hashlib.blake2s(packed, digest_size=8).digest(), signed=True)


def amounts(board: chess.Board) -> list[int]:
    """The terms of the evaluation, for the side to move."""
    return list(map(sub, _amounts(board, board.turn), _amounts(board, not board.turn)))


def _amounts(board: chess.Board, colour: bool) -> tuple[int, ...]:
    own, other = board.occupied_co[colour], board.occupied_co[not colour]
    knights, bishops, rooks = own & board.knights, own & board.bishops, own & board.rooks
    mobility, movers = 0, knights | bishops | rooks
    while movers:
        square = movers.bit_length() - 1
        mobility += (board.attacks_mask(square) & ~own).bit_count()
        movers ^= 1 << square
    pawns, queens, kings = own & board.pawns, own & board.queens, board.kings
    opposed = (other & ~(board.pawns | kings)).bit_count()
    safety = activity = cornering = 0
    king = (own & kings).bit_length() - 1
    if other & board.queens:
        if 1 << king & HOME[colour]:
            shield = (chess.BB_KING_ATTACKS[king] & pawns).bit_count()
            safety = 2 + shield if 1 << king & WINGS else 1
    elif opposed <= 2:
        activity = 6 - FROM_CENTRE[king]
        if not opposed and own & ~(pawns | kings):
            lone = (other & kings).bit_length() - 1
            cornering = 2 * FROM_CENTRE[lone] + 14 - chess.square_manhattan_distance(king, lone)
    small = pawns | knights | bishops
    return (
        pawns.bit_count(),
        knights.bit_count(),
        bishops.bit_count(),
        rooks.bit_count(),
        queens.bit_count(),
        (small & chess.BB_CENTER).bit_count() + (small & MIDDLE).bit_count(),
        mobility,
        safety,
        _advance(pawns, colour),
        activity,
        cornering,
    )


@lru_cache(1 << 12)
def _advance(pawns: int, colour: bool) -> int:
    fifth, sixth, seventh = ((pawns & ranks).bit_count() for ranks in ADVANCED[colour])
    return fifth + 2 * sixth + 4 * seventh


def _can_move(board: chess.Board) -> bool:
    """Usually a pawn shows it at once: one that is not in line with its king cannot be pinned."""
    own = board.occupied_co[board.turn]
    king = (own & board.kings).bit_length() - 1
    free = own & board.pawns & ~LINES[king]
    steps = (free << 8 if board.turn else free >> 8) & ~board.occupied
    if steps and not board.attackers_mask(not board.turn, king):
        return True
    return any(board.generate_legal_moves())


class ChessRules(LibraryRules):
    def __init__(self, scratch: Scratch, board: chess.Board, past: Iterable[int]) -> None:
        super().__init__(scratch, [*past, key_of(board)])
        self.board = board

    def push(self, move: int) -> int:
        self.board.push(decode(move))
        return key_of(self.board)

    def pop(self) -> None:
        self.board.pop()

    def moves(self, ply: int, which: int) -> int:
        board = self.board
        if which == ALL:
            return self.write_moves(ply, [encode(move) for move in board.generate_legal_moves()])
        if which != CAPTURES:
            moves = list(board.generate_legal_moves())
            targets = board.occupied | chess.BB_BACKRANKS | 1 << (board.ep_square or 0)
            hints = [self._hint(move) if targets >> move.to_square & 1 else 0 for move in moves]
            return self.write_moves(ply, [*map(encode, moves)], hints)
        moves = list(board.generate_legal_captures())
        if ready := board.pawns & board.occupied_co[board.turn] & ADVANCED[board.turn][2]:
            moves += board.generate_legal_moves(ready, chess.BB_ALL & ~board.occupied)
        safe = {encode(move): hint for move in moves if (hint := self._hint(move)) > 0}
        return self.write_moves(ply, [*safe], [*safe.values()])

    def _hint(self, move: chess.Move) -> int:
        """The most valuable victim first, by the least valuable attacker; losing captures last."""
        board = self.board
        if move.promotion:
            return 150 if move.promotion == chess.QUEEN else -1
        victim = board.piece_type_at(move.to_square)
        if not victim:
            return 15 if move.to_square == board.ep_square and board.is_en_passant(move) else 0
        gain, risk = POINTS[victim], POINTS[board.piece_type_at(move.from_square) or 0]
        if risk > gain and board.is_attacked_by(not board.turn, move.to_square):
            return -1
        return 16 * gain - risk

    def ending(self, ply: int) -> int:
        board = self.board
        if not _can_move(board):
            return CHECKMATE if board.is_check() else STALEMATE
        if not board.pawns and board.is_insufficient_material():
            return TOO_FEW_PIECES
        if board.halfmove_clock >= DRAW_PLIES:
            return NO_PROGRESS
        return REPEATED if self.occurrences() >= 3 else GOES_ON

    def score(self, ply: int, ending: int) -> float:
        return -win(ply, 0) if ending == CHECKMATE else 0.0

    def measure(self, ply: int) -> None:
        self.scratch.terms[:] = amounts(self.board)

    def quietness(self, ply: int) -> int:
        return MUST_ANSWER if self.board.is_check() else MAY_CAPTURE

    def plies_to_draw(self, ply: int) -> int:
        return min(DRAW_PLIES - self.board.halfmove_clock, CYCLE * (3 - self.occurrences()))
