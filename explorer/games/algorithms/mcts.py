"""Monte Carlo tree search: the loop of `explorer.games.monte_carlo`."""

from explorer.games.algorithms import GameAlgorithm
from explorer.games.game import Game
from explorer.games.monte_carlo.driver import run
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.record import GameRecord
from explorer.games.settings import Settings
from explorer.search.steps import CodeLine, Guarantees
from explorer.text import Text


def _listing(game: Game, settings: Settings) -> list[CodeLine]:
    return [
        CodeLine("start", 0, Text("repeat, from the root:")),
        CodeLine("select", 1, Text("select: while every move is tried, take the")),
        CodeLine("select", 2, Text("highest mean + c × √(ln N / n)")),
        CodeLine("expand", 1, Text("expand: add one untried move")),
        CodeLine("simulate", 1, Text("simulate: play on at random")),
        CodeLine("back-up", 1, Text("back up: count the result on the way")),
        CodeLine("choose", 0, Text("return the move with the most visits")),
    ]


def _acting(record: GameRecord, step: int) -> set[str]:
    assert isinstance(record, MonteCarloRecord)
    return {record.phase(step)}


ALGORITHM = GameAlgorithm(
    run=run,
    finds_minimax_value=False,
    averages=False,
    samples=True,
    cuts=False,
    switches=(),
    recommended=(),
    panels=("selection",),
    quiz_topics=(),
    listing=_listing,
    acting=_acting,
    guarantees=Guarantees(
        Text("It has a move at any time"),
        Text("Only in the limit, with enough exploration"),
        Text("One playout for each simulation"),
        Text("One node for each simulation"),
    ),
)
