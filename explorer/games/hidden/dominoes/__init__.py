"""The two-player draw game with a double-six set. A `Round` is its record."""

from explorer.games.hidden.dominoes.game import Outcome, Round, Scene, totals
from explorer.games.hidden.dominoes.layout import Spot, lay_out
from explorer.games.hidden.dominoes.matches import match
from explorer.games.hidden.dominoes.players import (
    LEVELS,
    Estimate,
    Option,
    Reasoning,
    Term,
    choose,
    options,
)
from explorer.games.hidden.dominoes.series import Series
from explorer.games.hidden.dominoes.view import TILES, Action, Laid, Move, Tile, View
from explorer.games.hidden.dominoes.words import describe

__all__ = [
    "LEVELS",
    "TILES",
    "Action",
    "Estimate",
    "Laid",
    "Move",
    "Option",
    "Outcome",
    "Reasoning",
    "Round",
    "Scene",
    "Series",
    "Spot",
    "Term",
    "Tile",
    "View",
    "choose",
    "describe",
    "lay_out",
    "match",
    "options",
    "totals",
]
