"""A moving world in a document: its grid, the seed of its asteroids, and what was painted when."""

import msgspec

from explorer.domains.world.world import Paint, World
from explorer.formats.documents.codecs import grid


class Stored(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    asteroids: int = 0
    seed: int = 1
    sight: int = 0
    ticks: int | None = None
    grid: grid.Stored
    paints: tuple[Paint, ...] = ()
    h: tuple[tuple[float, ...], ...] = ()


def store(world: World) -> Stored:
    return Stored(
        asteroids=world.asteroids,
        seed=world.seed,
        sight=world.sight,
        ticks=world.ticks,
        grid=grid.store(world.grid),
        paints=world.paints,
        h=world.h,
    )


def restore(stored: Stored) -> World:
    chosen = stored.asteroids, stored.seed, stored.sight, stored.ticks
    return World(grid.restore(stored.grid), *chosen, stored.paints, stored.h)
