"""Battleship. A `Hunt` is one player against one fleet, and a `Battle` is two hunts in turn."""

from explorer.games.hidden.battleship.game import Battle, Hunt, compare
from explorer.games.hidden.battleship.matches import Distribution, distribution, match
from explorer.games.hidden.battleship.players import LEVELS, SeaView, ShotReasoning, choose
from explorer.games.hidden.battleship.rules import (
    Fleet,
    Placement,
    Sea,
    Ship,
    Shot,
    Square,
    square_name,
)
from explorer.games.hidden.battleship.setup import Setup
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
    "Placement",
    "Sea",
    "SeaView",
    "Setup",
    "Ship",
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
