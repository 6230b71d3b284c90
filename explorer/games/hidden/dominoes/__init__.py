"""The two-player draw game with a double-six set. A `Round` is its record."""

from explorer.games.hidden.dominoes.game import Round, RoundResult, Series, VisibleTiles, totals
from explorer.games.hidden.dominoes.layout import Spot, lay_out
from explorer.games.hidden.dominoes.matches import match
from explorer.games.hidden.dominoes.players import (
    LEVELS,
    Estimate,
    MoveReasoning,
    Option,
    ScoreTerm,
    choose,
    options,
)
from explorer.games.hidden.dominoes.view import TILES, Action, DominoMove, Laid, SeatView, Tile
from explorer.games.hidden.dominoes.words import describe

__all__ = [
    "LEVELS",
    "TILES",
    "Action",
    "DominoMove",
    "Estimate",
    "Laid",
    "MoveReasoning",
    "Option",
    "Round",
    "RoundResult",
    "ScoreTerm",
    "SeatView",
    "Series",
    "Spot",
    "Tile",
    "VisibleTiles",
    "choose",
    "describe",
    "lay_out",
    "match",
    "options",
    "totals",
]
