"""The table of algorithms, by family and by the name that users give."""

from explorer.search.algorithms.base import Algorithm
from explorer.search.algorithms.beam import Beam
from explorer.search.algorithms.best_first.algorithm import BestFirst
from explorer.search.algorithms.bidirectional.algorithm import Bidirectional
from explorer.search.algorithms.branch_and_bound.algorithm import BranchAndBound, EveryRoute
from explorer.search.algorithms.deepening.algorithm import Deepening
from explorer.search.algorithms.depth_limited import DepthLimited
from explorer.search.algorithms.hill_climbing.algorithm import HillClimbing
from explorer.search.algorithms.own import OwnAlgorithm, is_own
from explorer.search.algorithms.rbfs.algorithm import Rbfs
from explorer.search.algorithms.theta.algorithm import Theta
from explorer.search.keys import (
    DEEPEST,
    DEEPEST_THEN_H,
    G_PLUS_H,
    LENGTH_PLUS_H,
    LEVEL_THEN_H,
    SHALLOWEST,
    G,
    H,
)
from explorer.text import Text

FAMILIES: dict[Text, dict[str, Algorithm]] = {
    Text("Informed"): {
        "astar": BestFirst(Text("A*"), G_PLUS_H),
        "greedy": BestFirst(Text("Greedy"), H),
        "bidirectional": Bidirectional(Text("Bidirectional A*"), G_PLUS_H),
        "guided-dfs": BestFirst(Text("Guided depth-first"), DEEPEST_THEN_H, backs_up=True),
    },
    Text("Uninformed"): {
        "ucs": BestFirst(Text("Uniform cost"), G),
        "bfs": BestFirst(Text("Breadth-first"), SHALLOWEST),
        "dfs": BestFirst(Text("Depth-first"), DEEPEST, backs_up=True),
        "dls": DepthLimited(Text("Depth-limited"), SHALLOWEST),
        "iddfs": Deepening(Text("Iterative deepening"), SHALLOWEST),
        "every-route": EveryRoute(Text("Try every route"), G),
    },
    Text("Memory-bounded"): {
        "idastar": Deepening(Text("IDA*"), G_PLUS_H),
        "rbfs": Rbfs(Text("RBFS"), G_PLUS_H),
        "branch-and-bound": BranchAndBound(Text("Branch and bound"), G_PLUS_H),
        "beam": Beam(Text("Beam search"), LEVEL_THEN_H),
    },
    Text("Local"): {"hill-climbing": HillClimbing(Text("Hill climbing"), LEVEL_THEN_H)},
    Text("For grids"): {
        "jps": BestFirst(Text("Jump point search"), G_PLUS_H, jumps=True),
        "theta": Theta(Text("Theta*"), LENGTH_PLUS_H),
    },
}


class _Table(dict[str, Algorithm]):
    """It lists the built-in algorithms, and also answers to the name of a user's own."""

    def __missing__(self, name: str) -> Algorithm:
        if not is_own(name):
            raise KeyError(name)
        return OwnAlgorithm.named(name)


ALGORITHMS = _Table(each for family in FAMILIES.values() for each in family.items())
