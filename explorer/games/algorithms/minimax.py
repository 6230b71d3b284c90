"""Minimax: the loop of `explorer.games.loop` with no window, so that it visits every node."""

from functools import partial
from math import nan

from explorer.games.algorithms import GameAlgorithm, pseudocode
from explorer.games.algorithms.depth_first import run
from explorer.games.narration import back_up, entry_facts, step_sentence
from explorer.games.record import GameRecord
from explorer.search.steps import Guarantees
from explorer.text import Text


def _descend(record: GameRecord, node: int, step: int) -> Text:
    facts = entry_facts(record, node, step)
    return Text("{player} tries move {move}, and each reply is searched in turn.", **facts)


ALGORITHM = GameAlgorithm(
    run=partial(run, (nan, nan), partial(step_sentence, _descend, back_up)),
    finds_minimax_value=True,
    averages=False,
    samples=False,
    cuts=False,
    switches=("ordering", "table", "quiescence"),
    recommended=(),
    panels=("plot", "deepening"),
    quiz_topics=("value", "cut"),
    listing=pseudocode.listing,
    acting=pseudocode.acting,
    guarantees=Guarantees(
        pseudocode.COMPLETE, pseudocode.OPTIMAL, Text("O(b^m)"), pseudocode.MEMORY
    ),
)
