"""The computer's side of Battleship, compiled: its map of shots, and how each level aims from it.

Nothing here is ever handed a fleet. The map learns only through `note`, from a shot's answer.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s
from explorer.games.hidden.battleship.rules import MISSED, PlacementTable, Sea, placement_table
from explorer.games.hidden.chance import SplitMix
from explorer.games.hidden.levels import HARD, MEDIUM

HIT_WEIGHT = 50
"""Each hit that a placement runs through multiplies its weight by this."""

UNKNOWN, MISS, HIT, WRECK = range(4)
NONE = -1
# The medium level's preferences.
ALTERNATE, BESIDE_A_HIT = 1, 2


class Mark(IntEnum):
    """What is known of a square. A wreck is a hit that must belong to a ship already sunk."""

    UNKNOWN = UNKNOWN
    MISS = MISS
    HIT = HIT
    WRECK = WRECK


@compilable
class ShotMap(NamedTuple):
    width: int
    placement_table: PlacementTable
    marks: Int64s
    shot_on: Int64s  # The turn on which each square was shot.
    owner: Int64s  # The sunk ship that a square is known to belong to.
    sunk_at: Int64s  # For each ship, the square whose shot sank it.
    factors: Int64s  # What each square multiplies a placement's weight by.
    scores: Int64s

    def clear(self) -> None:
        for square in range(len(self.marks)):
            self.marks[square], self.owner[square] = UNKNOWN, NONE
        for ship in range(len(self.sunk_at)):
            self.sunk_at[ship] = NONE

    def note(self, turn: int, square: int, answer: int) -> None:
        self.marks[square] = MISS if answer == MISSED else HIT
        self.shot_on[square] = turn
        if answer >= 0:
            self.sunk_at[answer] = square
            self.find_wrecks()

    def aim(self, level: int, rng: SplitMix) -> int:
        """Score the squares as a level does, and pick the best that has not been shot."""
        if level == HARD:
            self.add_up(HIT_WEIGHT, self.scores)
        for square in range(len(self.marks)):
            if self.marks[square] != UNKNOWN:
                self.scores[square] = NONE
            elif level != HARD:
                self.scores[square] = self.preference(square) if level == MEDIUM else 0
        return rng.best(self.scores, len(self.scores))

    def preference(self, square: int) -> int:
        marks, width = self.marks, self.width
        y, x = divmod(square, width)
        if (
            (y > 0 and marks[square - width] == HIT)
            or (x > 0 and marks[square - 1] == HIT)
            or (x + 1 < width and marks[square + 1] == HIT)
            or (square + width < len(marks) and marks[square + width] == HIT)
        ):
            return BESIDE_A_HIT
        return ALTERNATE if (x + y) % 2 == 0 else 0

    @unsigned_indices
    def add_up(self, hit_weight: int, totals: Int64s) -> None:
        """Count, for each square, the placements of the ships afloat that cover it."""
        lengths, first, starts, strides = self.placement_table
        for square in range(len(totals)):
            mark = self.marks[square]
            self.factors[square] = 1 if mark == UNKNOWN else hit_weight if mark == HIT else 0
            totals[square] = 0
        for ship in range(len(lengths)):
            if self.sunk_at[ship] == NONE:
                length = lengths[ship]
                for placement in range(first[ship], first[ship + 1]):
                    weight = self.weight(placement, length)
                    start, stride = starts[placement], strides[placement]
                    for along in range(length):
                        totals[start + along * stride] += weight

    @unsigned_indices
    def weight(self, placement: int, length: int) -> int:
        """What a placement adds to the latest count: nothing if a miss or a wreck is in its way."""
        _, _, starts, strides = self.placement_table
        start, stride = starts[placement], strides[placement]
        weight = 1
        for along in range(length):
            weight *= self.factors[start + along * stride]
        return weight

    def find_wrecks(self) -> None:
        """Work out which hits the sunk ships explain. Where ships touch, some stay in doubt."""
        learning = True
        while learning:
            learning, unexplained = False, 0
            for ship in range(len(self.sunk_at)):
                if self.sunk_at[ship] != NONE:
                    learning |= self.claim(ship)
                    unexplained -= self.placement_table.lengths[ship]
        for mark in self.marks:
            unexplained += mark >= HIT
        for square in range(len(self.marks)):
            if self.marks[square] == HIT and (self.owner[square] != NONE or unexplained == 0):
                self.marks[square] = WRECK

    def claim(self, ship: int) -> bool:
        """Give a sunk ship the squares common to every way it could lie. Were any new?"""
        lengths, first, starts, strides = self.placement_table
        # All those ways cross the sinking shot, so what they share is one run through it.
        start, end, stride = 0, len(self.marks), 0
        for placement in range(first[ship], first[ship + 1]):
            if self.could_have_sunk(ship, placement):
                if stride and stride != strides[placement]:
                    start = end = self.sunk_at[ship]
                    break
                stride = strides[placement]
                start = max(start, starts[placement])
                end = min(end, starts[placement] + (lengths[ship] - 1) * stride)
        learnt = False
        if stride:
            for square in range(start, end + 1, stride):
                learnt |= self.owner[square] == NONE
                self.owner[square] = ship
        return learnt

    def could_have_sunk(self, ship: int, placement: int) -> bool:
        last, crosses = self.sunk_at[ship], False
        lengths, _, starts, strides = self.placement_table
        for along in range(lengths[ship]):
            square = starts[placement] + along * strides[placement]
            if self.marks[square] < HIT or self.shot_on[square] > self.shot_on[last]:
                return False
            if self.owner[square] != NONE and self.owner[square] != ship:
                return False
            crosses |= square == last
        return crosses


def new_shot_map(sea: Sea) -> ShotMap:
    marks, shot_on, owner, factors, scores = np.zeros((5, sea.area), np.int64)
    sunk_at = np.zeros(len(sea.ships), np.int64)
    return ShotMap(sea.width, placement_table(sea), marks, shot_on, owner, sunk_at, factors, scores)
