"""Seeded random numbers, for deals and for compiled players."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable, inline
from explorer.compiled.arrays import Floats, Int64s

SEEDS = 1 << 53
"""Seeds are below this, so that any reader of JSON keeps them whole."""


def fresh_seed() -> int:
    return int(generator(None).integers(SEEDS))


def generator(seed: int | None) -> np.random.Generator:
    """For deals and fleets; unseeded for None. Players never see it: they have a SplitMix."""
    return np.random.default_rng(None if seed is None else seed % SEEDS)


@compilable
class SplitMix(NamedTuple):
    """The SplitMix64 generator (Steele, Lea and Flood, 2014)."""

    state: NDArray[np.uint64]

    def start(self, seed: int, step: int) -> None:
        """Seed each step separately, so that it can be shown again without those before it."""
        self.state[0] = _mix(_mix(np.uint64(seed)) + np.uint64(step))

    def below(self, limit: int) -> int:
        self.state[0] += np.uint64(0x9E3779B97F4A7C15)
        return int(np.int64(_mix(self.state[0]) >> np.uint64(32))) * limit >> 32

    def best(self, scores: Int64s | Floats, count: int) -> int:
        """The place of the highest of the first `count` scores, with ties broken at random."""
        highest, ties = scores[0], 0
        for place in range(count):
            highest = max(highest, scores[place])
        for place in range(count):
            ties += scores[place] == highest
        skip = self.below(ties)
        for place in range(count):
            skip -= scores[place] == highest
            if skip < 0:
                break
        return place


def new_rng() -> SplitMix:
    return SplitMix(np.zeros(1, np.uint64))


@inline
def _mix(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return word ^ word >> np.uint64(31)
