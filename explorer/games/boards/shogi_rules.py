"""Shogi for the search loop: the rules are rsshogi's, the evaluation is ours.

A square is 9 × (file − 1) + (rank − 1). A move holds its target in 7 bits, its origin or the type
dropped in 7 more, and then a bit each for a drop and a promotion.
"""

from collections.abc import Sequence

from rsshogi.core import Board, Move
from rsshogi.types import Color, PieceType, Square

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

MATED, REPEATED, CHECKED_FOR_EVER, CHECKING_FOR_EVER, TOO_LONG = range(1, 6)
LONGEST = 500  # Plies, as in professional play.
DROP, PROMOTION = 1 << 14, 1 << 15
COLOURS = Color.BLACK, Color.WHITE
SQUARES = [Square(index) for index in range(81)]
POINTS = 0, 1, 3, 4, 5, 8, 10, 6, 0, 6, 6, 6, 6, 11, 13  # By piece type.
VALUED = [(PieceType(kind), points) for kind, points in enumerate(POINTS) if points]
HELD = VALUED[:7]


def _within(reach: int) -> list[int]:
    """For each square, those within reach of it; and none for the square of a missing king."""
    near = [
        sum(1 << b for b in range(81) if max(abs(a // 9 - b // 9), abs(a % 9 - b % 9)) <= reach)
        for a in range(81)
    ]
    return [*near, 0]


BESIDE, NEAR = _within(1), _within(2)
FAR_SIDE = tuple(
    sum(1 << s for s in range(81) if s % 9 in ranks) for ranks in (range(6), range(3, 9))
)


def key_of(board: Board) -> int:
    return board.zobrist_hash() - (1 << 63)


class ShogiRules(LibraryRules):
    def __init__(self, scratch: Scratch, board: Board, past: Sequence[tuple[int, bool]]) -> None:
        """`past` has the key of each earlier position, and whether it was a check."""
        super().__init__(scratch, [*(key for key, _ in past), key_of(board)])
        self.checks = [*(check for _, check in past), board.is_in_check()]
        self.board = board

    def push(self, move: int) -> int:
        self.board.apply_move(Move(move))
        self.checks.append(self.board.is_in_check())
        return key_of(self.board)

    def pop(self) -> None:
        self.board.pop()
        self.checks.pop()

    def moves(self, ply: int, which: int) -> int:
        moves = list(map(int, self.board.legal_moves()))
        if which == ALL:
            return self.write_moves(ply, moves)
        occupied = int(self.board.pieces())
        if which == CAPTURES:
            captures = (move for move in moves if occupied >> (move & 127) & 1)
            safe = {move: hint for move in captures if (hint := self._hint(move)) > 0}
            # Declining to promote is hardly ever better, and would double the work.
            safe = {m: h for m, h in safe.items() if m & PROMOTION or m | PROMOTION not in safe}
            return self.write_moves(ply, [*safe], [*safe.values()])
        hints = [self._hint(move) if occupied >> (move & 127) & 1 else move >> 15 for move in moves]
        return self.write_moves(ply, moves, hints)

    def _hint(self, move: int) -> int:
        """The most valuable victim first, by the least valuable attacker; losing captures last."""
        board, target = self.board, SQUARES[move & 127]
        gain = POINTS[int(board.piece_on(target)) & 15]
        risk = POINTS[int(board.piece_on(SQUARES[move >> 7 & 127])) & 15]
        if risk > gain and board.is_attacked_by(target, board.turn.flip()):
            return -1
        return 32 * gain - 2 * risk + (move >> 15)

    def ending(self, ply: int) -> int:
        if self.board.is_mated():
            return MATED
        if self.occurrences() >= 4:
            cycles = self.checks[self.keys.index(self.keys[-1]) + 1 :]
            if all(cycles[1::2]):
                return CHECKED_FOR_EVER
            return CHECKING_FOR_EVER if all(cycles[::2]) else REPEATED
        return TOO_LONG if self.board.game_ply > LONGEST and not self.checks[-1] else GOES_ON

    def score(self, ply: int, ending: int) -> float:
        if ending in (REPEATED, TOO_LONG):
            return 0.0
        return win(ply, 0) if ending == CHECKED_FOR_EVER else -win(ply, 0)

    def measure(self, ply: int) -> None:
        side = int(self.board.turn)
        pairs = zip(self._amounts(side), self._amounts(1 - side), strict=True)
        self.scratch.terms[:] = [mine - theirs for mine, theirs in pairs]

    def _amounts(self, side: int) -> tuple[int, ...]:
        board, colour = self.board, COLOURS[side]
        hand = board.hand(colour)
        material = held = 0
        for kind, points in VALUED:
            material += points * board.pieces_for(kind, colour).count()
        for kind, points in HELD:
            held += points * hand.count(kind)
        king, other_king = int(board.king_square(colour)), int(board.king_square(COLOURS[1 - side]))
        own = int(board.pieces_by_color(colour)) & ~(1 << king)
        generals = own & (int(board.golds()) | int(board.pieces_by_type(PieceType.SILVER)))
        guards = (generals & BESIDE[king]).bit_count() + (generals & NEAR[king]).bit_count()
        attack = (own & NEAR[other_king]).bit_count()
        return material, held, guards, attack, (own & FAR_SIDE[side]).bit_count()

    def quietness(self, ply: int) -> int:
        return MUST_ANSWER if self.checks[-1] else MAY_CAPTURE

    def plies_to_draw(self, ply: int) -> int:
        # The limit on moves falls at the same ply on every path, so it needs no allowance.
        return CYCLE * (4 - self.occurrences())
