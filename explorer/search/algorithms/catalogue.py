"""The table of algorithms, by the name that users give."""

from explorer.search.algorithms.base import Algorithm
from explorer.search.algorithms.best_first.algorithm import BestFirst
from explorer.search.algorithms.bidirectional.algorithm import Bidirectional
from explorer.search.algorithms.deepening.algorithm import Deepening
from explorer.search.algorithms.rbfs.algorithm import Rbfs
from explorer.search.keys import DEEPEST, DEEPEST_THEN_H, G_PLUS_H, SHALLOWEST, G, H
from explorer.text import Text

ALGORITHMS: dict[str, Algorithm] = {
    "astar": BestFirst(Text("A*"), G_PLUS_H),
    "ucs": BestFirst(Text("Uniform cost"), G),
    "greedy": BestFirst(Text("Greedy"), H),
    "bfs": BestFirst(Text("Breadth-first"), SHALLOWEST),
    "dfs": BestFirst(Text("Depth-first"), DEEPEST, backs_up=True),
    "guided-dfs": BestFirst(Text("Guided depth-first"), DEEPEST_THEN_H, backs_up=True),
    "iddfs": Deepening(Text("Iterative deepening"), SHALLOWEST),
    "idastar": Deepening(Text("IDA*"), G_PLUS_H),
    "rbfs": Rbfs(Text("RBFS"), G_PLUS_H),
    "bidirectional": Bidirectional(Text("Bidirectional A*"), G_PLUS_H),
    "jps": BestFirst(Text("Jump point search"), G_PLUS_H, jumps=True),
}
