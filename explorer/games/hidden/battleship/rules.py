"""The sea, the ships, and what a shot does."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from explorer.compiled import inline
from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.games.hidden.chance import generator
from explorer.text import Text

Square = tuple[int, int]
"""x and y, from 0 at the top left. Compiled code numbers the squares in reading order."""

WIDEST = 26  # Columns are lettered.
WATER = -1
# What a shot is told. Any other answer is the number of the ship that it sank.
MISSED, STRUCK = -2, -1


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


class Ship(StrEnum):
    CARRIER = "carrier"
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    SUBMARINE = "submarine"
    DESTROYER = "destroyer"

    @property
    def length(self) -> int:
        return _SHIPS[self][0]

    @property
    def label(self) -> Text:
        return _SHIPS[self][1]


_SHIPS = {
    Ship.CARRIER: (5, Text("carrier")),
    Ship.BATTLESHIP: (4, Text("battleship")),
    Ship.CRUISER: (3, Text("cruiser")),
    Ship.SUBMARINE: (3, Text("submarine")),
    Ship.DESTROYER: (2, Text("destroyer")),
}


@dataclass(frozen=True)
class ShipPlacement:
    """A ship that runs right, or down, from the square (x, y)."""

    ship: Ship
    x: int
    y: int
    down: bool = False

    @functools.cached_property
    def squares(self) -> list[Square]:
        along = range(self.ship.length)
        return [(self.x, self.y + i) if self.down else (self.x + i, self.y) for i in along]


class Shot(NamedTuple):
    """A shot and all that its player is told. Sinking a ship does not show where it lay."""

    square: Square
    hit: bool
    sunk: Ship | None = None


class PlacementTable(NamedTuple):
    """Every placement on an empty sea, a row each. Ship s has rows first[s] to first[s + 1]."""

    lengths: Int64s
    first: Int64s
    starts: Int64s
    strides: Int64s


@dataclass(frozen=True)
class Sea:
    """What both players know before the game: the board's size and which ships are on it."""

    width: int = 10
    height: int = 10
    ships: tuple[Ship, ...] = tuple(Ship)

    def __post_init__(self) -> None:
        if not (1 <= self.width <= WIDEST and 1 <= self.height <= WIDEST):
            raise InputError(Text("Each side of the sea must be from 1 to {most}.", most=WIDEST))
        if not self.ships or len(set(self.ships)) < len(self.ships):
            raise InputError(Text("A fleet needs at least one ship, and no ship twice."))
        lengths = [ship.length for ship in self.ships]
        if max(lengths) > max(self.width, self.height) or sum(lengths) > self.area:
            raise _too_small()

    @property
    def area(self) -> int:
        return self.width * self.height

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def number(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def square(self, number: int) -> Square:
        return int(number) % self.width, int(number) // self.width


STANDARD = Sea()


@functools.lru_cache(maxsize=8)
def placements(sea: Sea) -> list[ShipPlacement]:
    """Every way for each ship to lie on an empty sea."""
    return [
        placement
        for ship in sea.ships
        for down in (False, True)
        for number in range(sea.area)
        if (placement := ShipPlacement(ship, *sea.square(number), down)).squares[-1] in sea
    ]


@functools.lru_cache(maxsize=8)
def placement_table(sea: Sea) -> PlacementTable:
    """The same placements, for compiled code."""
    every = placements(sea)
    return PlacementTable(
        np.array([ship.length for ship in sea.ships]),
        np.cumsum([0, *(sum(p.ship is ship for p in every) for ship in sea.ships)]),
        np.array([sea.number((p.x, p.y)) for p in every]),
        np.array([sea.width if p.down else 1 for p in every]),
    )


@dataclass(frozen=True)
class Fleet:
    """Where the ships are: a placement for each of the sea's, in order. Ships may touch."""

    placements: tuple[ShipPlacement, ...]
    sea: Sea = STANDARD

    def __post_init__(self) -> None:
        if tuple(placement.ship for placement in self.placements) != self.sea.ships:
            raise InputError(Text("The fleet must place each of its ships once, in order."))
        for placement in self.placements:
            if objection := self.objection(placement):
                raise InputError(objection)

    @staticmethod
    def random(seed: int | None = None, sea: Sea = STANDARD) -> "Fleet":
        rng = generator(seed)
        return Fleet(tuple(placements(sea)[row] for row in random_placements(sea, rng, 1)[0]), sea)

    def objection(self, placement: ShipPlacement) -> Text | None:
        """Why a ship cannot be dragged to this placement, or None if it can."""
        ship = placement.ship.label
        if not all(square in self.sea for square in placement.squares):
            return Text("The {ship} does not fit on the board there.", ship=ship)
        for other in self.placements:
            if other.ship is not placement.ship and set(other.squares) & set(placement.squares):
                return Text("The {ship} overlaps the {other}.", ship=ship, other=other.ship.label)
        return None

    def moved(self, placement: ShipPlacement) -> "Fleet":
        kept = (placement if old.ship is placement.ship else old for old in self.placements)
        return Fleet(tuple(kept), self.sea)

    def at(self, square: Square) -> ShipPlacement | None:
        return next((p for p in self.placements if square in p.squares), None)

    def answers(self, squares: Sequence[Square]) -> tuple[Shot, ...]:
        """What each of a series of shots is told."""
        sea = self.sea
        ship_at = np.full(sea.area, WATER)
        for ship, placement in enumerate(self.placements):
            ship_at[[sea.number(square) for square in placement.squares]] = ship
        unhit = placement_table(sea).lengths.copy()
        told = ((square, int(fire(ship_at, unhit, sea.number(square)))) for square in squares)
        return tuple(Shot(s, a != MISSED, sea.ships[a] if a >= 0 else None) for s, a in told)


@inline
def fire(ship_at: Int64s, unhit: Int64s, square: int) -> int:
    """Answer a shot at a square not yet shot. `unhit` counts down the squares left to each ship."""
    ship: int = ship_at[square]
    if ship == WATER:
        return MISSED
    unhit[ship] -= 1
    return STRUCK if unhit[ship] else ship


def random_placements(sea: Sea, rng: np.random.Generator, count: int) -> Int64s:
    """Random fleets, as a row of placements each.

    A fleet with an overlap is thrown away whole, which makes all fleets equally likely.
    """
    first = placement_table(sea).first
    found = np.empty((0, len(sea.ships)), np.int64)
    for _ in range(500):
        tries = rng.integers(first[:-1], first[1:], (max(3 * count, 256), len(sea.ships)))
        squares = np.sort(covered(sea, tries))
        found = np.vstack([found, tries[np.diff(squares).all(axis=1)]])
        if len(found) >= count:
            return found[:count]
    raise _too_small()


def covered(sea: Sea, fleets: Int64s) -> Int64s:
    """The squares under each row of placements, ship after ship."""
    lengths, _, starts, strides = placement_table(sea)
    along = np.concatenate([np.arange(length) for length in lengths])
    rows = fleets.repeat(lengths, axis=1)
    squares: Int64s = starts[rows] + along * strides[rows]
    return squares


def _too_small() -> InputError:
    return InputError(Text("The sea is too small for these ships."))
