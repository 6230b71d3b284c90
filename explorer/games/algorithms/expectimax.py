"""Expectimax: minimax against an opponent who picks each move with the same probability."""

from dataclasses import replace

from explorer.games.algorithms import minimax
from explorer.text import Text

ALGORITHM = replace(
    minimax.ALGORITHM,
    finds_minimax_value=False,
    averages=True,
    switches=(),
    panels=("deepening",),
    guarantees=minimax.ALGORITHM.guarantees._replace(
        optimal=Text("On average, against random play")
    ),
)
