"""Tiles, moves and a seat's view, as people and documents have them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from explorer.errors import InputError
from explorer.games.hidden.dominoes import rules
from explorer.games.hidden.dominoes.strategy import Seat, new_clues
from explorer.text import Text


class Tile(NamedTuple):
    high: int
    low: int

    @property
    def code(self) -> int:
        return 8 * self.high + self.low

    def __str__(self) -> str:
        return f"{self.high}–{self.low}"


TILES = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))


def tiles_in(hand: int) -> tuple[Tile, ...]:
    return tuple(tile for tile in TILES if hand >> tile.code & 1)


class Action(StrEnum):
    """LEFT and RIGHT lay a tile at that end of the line. The opening tile goes RIGHT."""

    LEFT = "left"
    RIGHT = "right"
    DRAW = "draw"
    PASS = "pass"


ACTIONS = tuple(Action)


@dataclass(frozen=True)
class DominoMove:
    """A move as both players see it, so a draw names no tile."""

    action: Action
    tile: Tile | None = None

    @property
    def code(self) -> int:
        return rules.encode(ACTIONS.index(self.action), self.tile.code if self.tile else 0)

    @staticmethod
    def decode(code: int) -> "DominoMove":
        action, tile = rules.decode(int(code))
        return DominoMove(
            ACTIONS[action], Tile(*rules.numbers(tile)) if action < rules.DRAW else None
        )


class Laid(NamedTuple):
    """A tile in the line, turned to match. `place` is 0 for the opener, negative to its left."""

    left: int
    right: int
    place: int

    @property
    def tile(self) -> Tile:
        return Tile(max(self.left, self.right), min(self.left, self.right))


def line_of(moves: Iterable[DominoMove]) -> tuple[Laid, ...]:
    """The tiles on the table, from left to right."""
    line: list[Laid] = []
    table = rules.empty_table()
    for move in moves:
        before, table = table, table.after(move.code)
        if not before.played:
            line.append(Laid(table.left, table.right, 0))
        elif move.action is Action.LEFT:
            line.insert(0, Laid(table.left, before.left, line[0].place - 1))
        elif move.action is Action.RIGHT:
            line.append(Laid(before.right, table.right, line[-1].place + 1))
    return tuple(line)


def legal_moves(hand: int, table: rules.TableState) -> tuple[DominoMove, ...]:
    """Every move that the rules allow a hand, even at two ends that are alike."""
    plays = tuple(
        DominoMove(ACTIONS[end], tile)
        for end in (rules.LEFT, rules.RIGHT)
        for tile in tiles_in(table.fitting(hand, end))
    )
    return plays or (DominoMove(Action.DRAW if table.boneyard else Action.PASS),)


@dataclass(frozen=True)
class SeatView:
    """All that a seat knows: its own hand, who opened, and the moves that both have seen."""

    hand: tuple[Tile, ...]
    opened: bool
    moves: tuple[DominoMove, ...]

    def __post_init__(self) -> None:
        # Compiled players trust a view, and would draw from beyond the boneyard.
        draws = sum(move.action is Action.DRAW for move in self.moves)
        tiles = [*self.hand, *(move.tile for move in self.moves if move.tile)]
        if draws > rules.BONEYARD or len(set(tiles).intersection(TILES)) < len(tiles):
            raise InputError(Text("No round of dominoes could look like this."))

    @property
    def line(self) -> tuple[Laid, ...]:
        return line_of(self.moves)

    @property
    def boneyard(self) -> int:
        """How many tiles are left to draw."""
        return self.seat().table.boneyard

    @property
    def opponent(self) -> int:
        """How many tiles the other player holds."""
        return self.seat().clues.size()

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that are in the other hand or the boneyard."""
        hand, table, _ = self.seat()
        return tiles_in(~hand & ~table.played)

    @property
    def possible(self) -> tuple[Tile, ...]:
        """The unseen tiles that the opening, draws and passes leave open to the other hand."""
        clues = self.seat().clues
        widest = int(clues.sets.max())
        return tuple(tile for tile in self.unseen if widest >> tile.code & 1)

    def seat(self) -> Seat:
        """The same knowledge, for compiled code."""
        table, clues, theirs = rules.empty_table(), new_clues(), not self.opened
        for move in self.moves:
            clues.watch(table, move.code, theirs)
            table = table.after(move.code)
            theirs ^= move.action is not Action.DRAW
        return Seat(sum(1 << tile.code for tile in self.hand), table, clues)
