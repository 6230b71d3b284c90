"""Battleship. A `Hunt` is one player against one fleet, and a `Battle` is two hunts in turn."""

from explorer.games.hidden.battleship.game import Battle, Hunt, Setup, compare
from explorer.games.hidden.battleship.matches import Distribution, distribution, match
from explorer.games.hidden.battleship.players import LEVELS, SeaView, ShotReasoning, choose
from explorer.games.hidden.battleship.rules import (
    Fleet,
    Sea,
    Ship,
    ShipPlacement,
    Shot,
    Square,
    square_name,
)
from explorer.games.hidden.battleship.shot_map import HIT_WEIGHT, Mark
from explorer.games.hidden.battleship.words import describe

__all__ = [
    "HIT_WEIGHT",
    "LEVELS",
    "Battle",
    "Distribution",
    "Fleet",
    "Hunt",
    "Mark",
    "Sea",
    "SeaView",
    "Setup",
    "Ship",
    "ShipPlacement",
    "Shot",
    "ShotReasoning",
    "Square",
    "choose",
    "compare",
    "describe",
    "distribution",
    "match",
    "square_name",
]
