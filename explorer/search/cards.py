"""What theory promises of a search with the settings in force.

b is the branching factor, d the depth of the shallowest goal, m the greatest depth, C* the best
cost, and ε the least cost of a move.
"""

from typing import NamedTuple

from explorer.search.algorithms.catalogue import ALGORITHMS, Key, Loop
from explorer.search.settings import Settings
from explorer.text import Text


class Card(NamedTuple):
    complete: Text
    optimal: Text
    time: Text
    memory: Text


def card(settings: Settings) -> Card:
    time, memory = _costs(settings)
    return Card(_complete(settings), _optimal(settings), time, memory)


def _complete(settings: Settings) -> Text:
    algorithm = ALGORITHMS[settings.algorithm]
    if algorithm.key is Key.DEPTH:
        return Text("Yes")
    if algorithm.minds_cost:
        return (
            Text("Yes, if costs are above 0 or states finite")
            if settings.duplicates in ("all", "path")
            else Text("Yes, if costs are above 0")
        )
    if settings.duplicates in ("all", "path"):
        return Text("Only if the states are finite")
    return Text("No: it can loop for ever")


def _optimal(settings: Settings) -> Text:
    algorithm = ALGORITHMS[settings.algorithm]
    if algorithm.key is Key.DEPTH:
        return Text("Only if all moves cost the same")
    if not algorithm.minds_cost:
        return Text("No")
    if settings.goal_test == "generation":
        return Text("No: the goal is tested too early")
    if not algorithm.informed or settings.weight == 0:
        return Text("Yes")
    forgetful = settings.duplicates == "all" and not settings.reopen
    needs_consistency = forgetful and algorithm.loop is not Loop.DEEPENING
    if settings.weight > 1:
        if needs_consistency:
            return Text("Within {w}·C*, if h is consistent", w=settings.weight)
        return Text("Within {w}·C*, if h is admissible", w=settings.weight)
    return Text("If h is consistent") if needs_consistency else Text("If h is admissible")


def _costs(settings: Settings) -> tuple[Text, Text]:
    algorithm, remembers = ALGORITHMS[settings.algorithm], settings.duplicates == "all"
    every_state = Text("Every state reached: not linear")
    if algorithm.loop is Loop.DEEPENING:
        time = Text("Exponential in d, each round") if algorithm.informed else Text("O(b^d)")
        return time, every_state if remembers else Text("O(bd): linear")
    if algorithm.key is Key.HEIGHT:
        return Text("O(b^m)"), every_state if remembers else Text("O(bm): linear")
    if algorithm.loop is Loop.BIDIRECTIONAL:
        return Text("O(b^(d/2)) at best"), Text("Every node, on both sides")
    time = {
        Key.G: Text("O(b^(1 + C*/ε))"),
        Key.H: Text("O(b^m) at worst"),
        Key.DEPTH: Text("O(b^d)"),
        Key.F: Text("Exponential in d; less as h improves"),
    }[algorithm.key]
    return time, Text("Every jump point") if algorithm.jumps else Text("Every node: exponential")
