"""The table of algorithms. Each is a loop and a choice of key."""

from dataclasses import dataclass
from enum import Enum, auto

from explorer.text import Text


class Loop(Enum):
    BEST_FIRST = auto()
    BIDIRECTIONAL = auto()
    DEEPENING = auto()


class Key(Enum):
    """What the next node has the least of."""

    G = auto()
    H = auto()
    F = auto()
    DEPTH = auto()
    HEIGHT = auto()


@dataclass(frozen=True)
class Algorithm:
    title: Text
    key: Key
    loop: Loop = Loop.BEST_FIRST
    guided: bool = False
    """Equal keys go to the lower h, ahead of the tie rule."""
    jumps: bool = False
    """Successors are jump points."""

    @property
    def informed(self) -> bool:
        return self.guided or self.key in (Key.H, Key.F)

    @property
    def weighted(self) -> bool:
        return self.key is Key.F

    @property
    def backs_up(self) -> bool:
        return self.key is Key.HEIGHT or self.loop is Loop.DEEPENING

    @property
    def by_depth(self) -> bool:
        return self.key in (Key.DEPTH, Key.HEIGHT)

    @property
    def queues(self) -> bool:
        """Whether the frontier is a queue, in which the tie rule orders only siblings."""
        return self.key is Key.DEPTH and self.loop is Loop.BEST_FIRST

    @property
    def minds_cost(self) -> bool:
        return self.key in (Key.G, Key.F)


ALGORITHMS = {
    "astar": Algorithm(Text("A*"), Key.F),
    "ucs": Algorithm(Text("Uniform cost"), Key.G),
    "greedy": Algorithm(Text("Greedy"), Key.H),
    "bfs": Algorithm(Text("Breadth-first"), Key.DEPTH),
    "dfs": Algorithm(Text("Depth-first"), Key.HEIGHT),
    "guided-dfs": Algorithm(Text("Guided depth-first"), Key.HEIGHT, guided=True),
    "iddfs": Algorithm(Text("Iterative deepening"), Key.DEPTH, Loop.DEEPENING),
    "idastar": Algorithm(Text("IDA*"), Key.F, Loop.DEEPENING),
    "bidirectional": Algorithm(Text("Bidirectional A*"), Key.F, Loop.BIDIRECTIONAL),
    "jps": Algorithm(Text("Jump point search"), Key.F, jumps=True),
}
