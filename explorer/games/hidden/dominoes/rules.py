"""The rules of dominoes on whole numbers, for compiled players and for records alike.

A tile is 8 × its higher number + its lower. A hand has a bit for each tile.
A move is 64 × its action + its tile.
"""

from typing import NamedTuple

from explorer.compiled import compilable, inline
from explorer.compiled.arrays import Int64s
from explorer.compiled.machine import lowest_bit

HAND, BONEYARD = 7, 14
EVERY_TILE = sum(1 << (8 * high + low) for high in range(7) for low in range(high + 1))
LEFT, RIGHT, DRAW, PASS = range(4)
NOBODY = -1
MOST_MOVES = 14
"""No more moves than this can be legal at once: seven tiles for each end."""


@inline
def numbers(tile: int) -> tuple[int, int]:
    return tile >> 3, tile & 7


@inline
def encode(action: int, tile: int) -> int:
    return action << 6 | tile


@inline
def decode(move: int) -> tuple[int, int]:
    return move >> 6, move & 63


@inline
def suit(number: int) -> int:
    """The tiles that show a number."""
    return (0xFF << 8 * number | 0x01010101010101 << number) & EVERY_TILE


@inline
def pips(hand: int) -> int:
    total = 0
    while hand:
        high, low = numbers(lowest_bit(hand))
        total += high + low
        hand &= hand - 1
    return total


@inline
def precedence(tile: int) -> int:
    """Doubles first, then the heavier tile, then the one with the higher number."""
    high, low = numbers(tile)
    return 1000 * (high == low) + 10 * (high + low) + high


@inline
def opening_tile(hand: int) -> int:
    best = lowest_bit(hand)
    while hand:
        if precedence(lowest_bit(hand)) > precedence(best):
            best = lowest_bit(hand)
        hand &= hand - 1
    return best


@compilable
class TableState(NamedTuple):
    """What both players can see."""

    played: int
    left: int
    right: int
    boneyard: int  # How many tiles it holds.
    passes: int  # In a row.

    def fitting(self, hand: int, end: int) -> int:
        """The tiles of a hand that may be laid at an end. The opening tile counts as RIGHT."""
        if self.played:
            return hand & suit(self.left if end == LEFT else self.right)
        return 1 << opening_tile(hand) if end == RIGHT else 0

    def choices(self, hand: int, moves: Int64s) -> int:
        """List a hand's moves, and count them. Where the ends are alike, one stands for both."""
        count = 0
        for end in range(RIGHT if self.left == self.right else LEFT, RIGHT + 1):
            tiles = self.fitting(hand, end)
            while tiles:
                moves[count] = encode(end, lowest_bit(tiles))
                count += 1
                tiles &= tiles - 1
        if count == 0:
            moves[0] = encode(DRAW if self.boneyard else PASS, 0)
        return max(count, 1)

    def after(self, move: int) -> "TableState":
        played, left, right, boneyard, passes = self
        action, tile = decode(move)
        if action == DRAW:
            return TableState(played, left, right, boneyard - 1, passes)
        if action == PASS:
            return TableState(played, left, right, boneyard, passes + 1)
        high, low = numbers(tile)
        if not played:
            left, right = high, low
        elif action == LEFT:
            left = high + low - left
        else:
            right = high + low - right
        return TableState(played | 1 << tile, left, right, boneyard, 0)


@compilable
class RoundState(NamedTuple):
    """The whole position, except the order of the boneyard. `hand` is the mover's."""

    seat: int
    hand: int
    other: int
    table: TableState

    def over(self) -> bool:
        return self.other == 0 or self.table.passes == 2

    def after(self, move: int, boneyard: Int64s) -> "RoundState":
        """Make a legal move. Draws come from the end of the boneyard, and keep the turn."""
        action, tile = decode(move)
        table = self.table.after(move)
        if action == DRAW:
            return RoundState(
                self.seat, self.hand | 1 << int(boneyard[table.boneyard]), self.other, table
            )
        hand = self.hand if action == PASS else self.hand & ~(1 << tile)
        return RoundState(1 - self.seat, self.other, hand, table)

    def result(self) -> tuple[int, int]:
        """The winner of a round that is over, or NOBODY, and the points scored."""
        mine, theirs = pips(self.hand), pips(self.other)
        if self.other == 0 or theirs < mine:
            return 1 - self.seat, mine
        return (self.seat, theirs) if mine < theirs else (NOBODY, 0)


@inline
def empty_table() -> TableState:
    return TableState(0, 0, 0, BONEYARD, 0)


@inline
def dealt(tiles: Int64s) -> RoundState:
    """The start of a round, from the boneyard's 14 tiles, then seat 0's seven, then seat 1's."""
    first = second = 0
    for place in range(BONEYARD, BONEYARD + HAND):
        first |= 1 << int(tiles[place])
        second |= 1 << int(tiles[place + HAND])
    if first >> opening_tile(first | second) & 1:
        return RoundState(0, first, second, empty_table())
    return RoundState(1, second, first, empty_table())
