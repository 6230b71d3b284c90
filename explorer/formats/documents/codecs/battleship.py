"""Battleship in a document: the fleets, the level, its seed and the person's shots."""

import msgspec

from explorer.errors import InputError
from explorer.games.hidden.battleship.game import Setup
from explorer.games.hidden.battleship.rules import STANDARD, Fleet, ShipPlacement, Square
from explorer.games.hidden.levels import Level
from explorer.text import Text


class Stored(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    level: Level
    seed: int = 0
    fleet: tuple[ShipPlacement, ...]
    enemy: tuple[ShipPlacement, ...] = ()
    shots: tuple[Square, ...] = ()


def store(setup: Setup) -> Stored:
    if setup.fleet.sea != STANDARD:
        raise InputError(Text("Only the standard sea and fleet can be kept in a document."))
    return Stored(
        level=setup.level,
        seed=setup.seed,
        fleet=setup.fleet.placements,
        enemy=setup.enemy.placements if setup.enemy else (),
        shots=setup.shots,
    )


def restore(stored: Stored) -> Setup:
    enemy = Fleet(stored.enemy) if stored.enemy else None
    setup = Setup(Fleet(stored.fleet), stored.level, stored.seed, enemy, stored.shots)
    if setup.shots:
        setup.played()  # Refuses shots that come after the end of the game.
    return setup
