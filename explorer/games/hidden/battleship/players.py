"""What a Battleship player knows, and how it scores the squares from that."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.games.hidden.battleship.rules import (
    MISSED,
    STRUCK,
    Sea,
    Ship,
    ShipPlacement,
    Shot,
    Square,
    placements,
    square_name,
)
from explorer.games.hidden.battleship.shot_map import (
    HIT_WEIGHT,
    NONE,
    UNKNOWN,
    ShotMap,
    new_shot_map,
)
from explorer.games.hidden.chance import SEEDS, SplitMix, new_rng
from explorer.games.hidden.levels import Level, level_among
from explorer.text import Text

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


@dataclass(frozen=True)
class SeaView:
    """All that a seat knows: the rules, and its own shots with their results."""

    sea: Sea
    shots: tuple[Shot, ...] = ()

    def __post_init__(self) -> None:
        check_squares(self.sea, [shot.square for shot in self.shots])

    @property
    def afloat(self) -> tuple[Ship, ...]:
        sunk = {shot.sunk for shot in self.shots}
        return tuple(ship for ship in self.sea.ships if ship not in sunk)


def check_squares(sea: Sea, squares: Sequence[Square]) -> None:
    seen = set()
    for square in squares:
        if square not in sea:
            raise InputError(Text("The square {x},{y} is off the board.", x=square[0], y=square[1]))
        if square in seen:
            raise InputError(Text("{square} has been shot already.", square=square_name(square)))
        seen.add(square)


class ShotReasoning:
    """How a level scores a view before its next shot. Arrays are indexed [y, x].

    marks       a Mark for each square
    counts      how many placements of the ships afloat cover each square not yet shot
    weights     the same, with placements through hits weighing more: the heat map
    scores      how this level rates each square, or -1 once it is shot
    candidates  the squares that the level rates highest, among which it picks at random
    choice      the one that it picks, or None once the fleet is sunk
    """

    def __init__(self, view: SeaView, level: Level = Level.HARD, seed: int = 0) -> None:
        sea = view.sea
        self.view, self.level = view, level_among(LEVELS, level)
        shot_map = new_shot_map(sea)
        told = [(sea.number(shot.square), _answer(sea, shot)) for shot in view.shots]
        shots = np.array(told, np.int64).reshape(-1, 2)
        counts, weights = np.zeros((2, sea.area), np.int64)
        self._each = np.zeros(len(placements(sea)), np.int64)
        tables = counts, weights, self._each
        choice = _score_squares(shot_map, shots, self.level.rank, new_rng(), seed % SEEDS, tables)

        self.marks: Int64s = shot_map.marks.reshape(sea.height, sea.width)
        self.counts: Int64s = counts.reshape(self.marks.shape) * (self.marks == UNKNOWN)
        self.weights: Int64s = weights.reshape(self.marks.shape) * (self.marks == UNKNOWN)
        self.scores: Int64s = shot_map.scores.reshape(self.marks.shape)
        best = np.flatnonzero(shot_map.scores == shot_map.scores[choice]).tolist()
        self.candidates = [sea.square(number) for number in best] if view.afloat else []
        self.choice = sea.square(choice) if view.afloat else None

    def covering(self, square: Square) -> dict[ShipPlacement, int]:
        """The placements counted on a square, each with its weight, the heaviest first."""
        sea = self.view.sea
        if square not in sea or self.marks[square[1], square[0]] != UNKNOWN:
            return {}
        found = [(p, int(self._each[n])) for n, p in _through(sea, square) if self._each[n]]
        return dict(sorted(found, key=lambda pair: -pair[1]))

    def explain(self, square: Square) -> Text:
        """A sentence on the count of one square."""
        x, y = square
        name, count, weight = square_name(square), int(self.counts[y, x]), int(self.weights[y, x])
        if self.marks[y, x] != UNKNOWN:
            return Text("{square} has been shot already.", square=name)
        if count == weight:
            return Text("Placements that cover {square}: {count}.", square=name, count=count)
        return Text(
            "Placements that cover {square}: {count}. Each hit on the way multiplies a placement"
            " by {factor}, so together they weigh {weight}.",
            square=name,
            count=count,
            factor=HIT_WEIGHT,
            weight=weight,
        )


def choose(view: SeaView, level: Level, seed: int = 0) -> Square:
    """Where a level shoots next. The seed only breaks ties."""
    choice = ShotReasoning(view, level, seed).choice
    if choice is None:
        raise InputError(Text("The game is over."))
    return choice


def _answer(sea: Sea, shot: Shot) -> int:
    return sea.ships.index(shot.sunk) if shot.sunk else STRUCK if shot.hit else MISSED


@kernel
def _score_squares(
    shot_map: ShotMap,
    shots: Int64s,
    level: int,
    rng: SplitMix,
    seed: int,
    tables: tuple[Int64s, Int64s, Int64s],
) -> int:
    counts, weights, each = tables
    shot_map.clear()
    for turn in range(len(shots)):
        shot_map.note(turn, shots[turn, 0], shots[turn, 1])
    shot_map.add_up(1, counts)
    shot_map.add_up(HIT_WEIGHT, weights)
    lengths, first, _, _ = shot_map.placement_table
    for ship in range(len(lengths)):
        if shot_map.sunk_at[ship] == NONE:
            for placement in range(first[ship], first[ship + 1]):
                each[placement] = shot_map.weight(placement, lengths[ship])
    rng.start(seed, len(shots))
    return shot_map.aim(level, rng)


@functools.lru_cache(256)
def _through(sea: Sea, square: Square) -> list[tuple[int, ShipPlacement]]:
    """The placements that cover a square, each with its place among all of them."""
    return [(n, each) for n, each in enumerate(placements(sea)) if square in each.squares]
