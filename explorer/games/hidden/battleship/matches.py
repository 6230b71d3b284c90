"""Thousands of Battleship games against random fleets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.games.hidden.battleship.players import LEVELS
from explorer.games.hidden.battleship.rules import (
    STANDARD,
    WATER,
    Sea,
    covered,
    fire,
    placement_table,
    random_placements,
)
from explorer.games.hidden.battleship.shot_map import ShotMap, new_shot_map
from explorer.games.hidden.chance import SEEDS, SplitMix, generator, new_rng
from explorer.games.hidden.levels import Level, level_among, seat_name
from explorer.games.tally import Report, Tally, batches, tally_games
from explorer.progress import Progress, unwatched
from explorer.text import Text

BATCH = 200


@dataclass(frozen=True)
class Distribution:
    """How many shots a level needed: `frequencies[n]` games took exactly n."""

    level: Level
    frequencies: tuple[int, ...]

    @property
    def games(self) -> int:
        return sum(self.frequencies)

    @property
    def mean(self) -> float:
        return sum(shots * games for shots, games in enumerate(self.frequencies)) / self.games

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% confidence interval of the mean. A single game gives none."""
        from scipy.special import stdtrit

        if self.games < 2:
            return None
        mean = self.mean
        squares = sum(games * (shots - mean) ** 2 for shots, games in enumerate(self.frequencies))
        reach = float(stdtrit(self.games - 1, 0.975)) * math.sqrt(
            squares / (self.games - 1) / self.games
        )
        return mean - reach, mean + reach

    def within(self, share: float) -> int:
        """The fewest shots that finished this share of the games: 0.5 gives the median."""
        return int(np.searchsorted(np.cumsum(self.frequencies), max(share * self.games, 1)))

    def report(self) -> Report:
        fewest, median, most = (self.within(share) for share in (0, 0.5, 1))
        interval = self.interval
        facts: dict[str, object] = {
            "wins": [self.games],
            "draws": 0,
            "mean_shots": self.mean,
            "mean_shots_interval": interval,
            "median_shots": median,
            "frequencies": self.frequencies,
        }
        player, mean = self.level.label, f"{self.mean:.2f}"
        lines = [
            Text("Games: {games}", games=self.games),
            Text("Mean shots by {player}: {mean}", player=player, mean=mean),
            Text(
                "Fewest {fewest}, median {median}, most {most}",
                fewest=fewest,
                median=median,
                most=most,
            ),
        ]
        if interval:
            low, high = (f"{bound:.2f}" for bound in interval)
            lines.insert(2, Text("95% interval of the mean: {low} to {high}", low=low, high=high))
        return facts, lines


def distribution(
    level: Level, games: int, seed: int = 0, progress: Progress = unwatched, sea: Sea = STANDARD
) -> Distribution:
    """Let a level hunt random fleets. With the same seed, every level meets the same fleets."""
    level, rng = level_among(LEVELS, level), generator(seed)
    frequencies = np.zeros(sea.area + 1, np.int64)
    for batch in batches(games, BATCH, progress):
        shots = _random_hunts(level, sea, rng, len(batch))
        frequencies += np.bincount(shots, minlength=len(frequencies))
    return Distribution(level, tuple(frequencies.tolist()))


def match(
    players: tuple[Level, Level], games: int, seed: int = 0, progress: Progress = unwatched
) -> Tally:
    """Play battles between two levels, with the first shot alternated."""
    levels, rng = [level_among(LEVELS, player) for player in players], generator(seed)

    def play(batch: range) -> list[int]:
        # Neither hunt affects the other, so the shorter wins, and the starter wins a tie.
        first, second = (_random_hunts(level, STANDARD, rng, len(batch)) for level in levels)
        return list(np.where(first == second, np.array(batch) % 2, first > second).tolist())

    return tally_games(play, games, BATCH, progress)


def report(players: Sequence[str], games: int, seed: int, progress: Progress) -> Report:
    levels = [level_among(LEVELS, player) for player in players]
    if len(levels) == 1:
        return distribution(levels[0], games, seed, progress).report()
    if len(levels) > 2:
        raise InputError(Text("Battleship needs one level or two, such as --players hard."))
    tally = match((levels[0], levels[1]), games, seed, progress)
    return tally.report([seat_name(levels, seat) for seat in (0, 1)])


def _random_hunts(level: Level, sea: Sea, rng: np.random.Generator, count: int) -> Int64s:
    return hunt_all(level, sea, random_placements(sea, rng, count), rng.integers(SEEDS, size=count))


def hunt_all(level: Level, sea: Sea, fleets: Int64s, seeds: Int64s) -> Int64s:
    """The number of shots that a Hunt takes for each row of placements and its seed."""
    lengths = placement_table(sea).lengths
    ship_at = np.full((len(fleets), sea.area), WATER)
    np.put_along_axis(ship_at, covered(sea, fleets), np.arange(len(lengths)).repeat(lengths), 1)
    shots = np.zeros(len(fleets), np.int64)
    unhit = np.tile(lengths, (len(fleets), 1))
    _hunt(new_shot_map(sea), level.rank, new_rng(), seeds, ship_at, unhit, shots)
    return shots


@kernel
def _hunt(
    shot_map: ShotMap,
    level: int,
    rng: SplitMix,
    seeds: Int64s,
    ship_at: Int64s,
    unhit: Int64s,
    shots: Int64s,
) -> None:
    for game in range(len(seeds)):
        shot_map.clear()
        turn, afloat = 0, len(shot_map.sunk_at)
        while afloat:
            rng.start(seeds[game], turn)
            square = shot_map.aim(level, rng)
            answer = fire(ship_at[game], unhit[game], square)
            shot_map.note(turn, square, answer)
            afloat -= answer >= 0
            turn += 1
        shots[game] = turn
