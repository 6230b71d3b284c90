"""A graph with a start and one or more goals."""

import difflib
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.domains.graph.moves import Arcs, GraphEstimate
from explorer.domains.graph.network import LARGE, Network
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.landmarks import check_count, landmark_costs
from explorer.search.problem import INFINITY, Heuristic, Problem, Space
from explorer.search.settings import COMMON_ORDERS, Settings
from explorer.text import Text

NONE = np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class Graph(Problem):
    network: Network
    start: int
    """A node, as are the goals."""
    goals: tuple[int, ...]
    table_goals: tuple[int, ...] = ()
    """The goals for which the network's table of h was made. It is offered for no others."""
    landmarks: tuple[int, ...] = ()
    """Placed by hand."""

    domain = "graph"
    option_names = ("start", "goal", "landmarks")
    tie_rules = ("name",)
    successor_orders = ("default", "name", "reverse", *COMMON_ORDERS)

    def __post_init__(self) -> None:
        nodes = range(len(self.network.names))
        ends = self.start, *self.goals, *self.table_goals, *self.landmarks
        check_count(len(self.landmarks))
        if not (self.goals and all(int(node) in nodes for node in ends)):
            raise InputError(Text("A graph needs a start and at least one goal among its nodes."))

    @classmethod
    def from_edges(
        cls,
        edges: Iterable[tuple[str, str, float]],
        start: str,
        goal: str | Sequence[str],
        *,
        directed: bool = False,
        h: Mapping[str, float] | None = None,
    ) -> Self:
        """Build a graph from (from, to, cost). A node that `h` leaves out gets 0."""
        edges = list(edges)
        ends = [name for tail, head, _ in edges for name in (tail, head)]
        index = {name: node for node, name in enumerate(dict.fromkeys([start, *ends]))}
        nodes = np.array([index[name] for name in ends], np.int32)
        network = Network(
            names=list(index),
            tails=nodes[0::2],
            heads=nodes[1::2],
            costs=np.array([cost for _, _, cost in edges], np.float64),
            two_way=np.full(len(edges), not directed),
            table=None if h is None else np.array([h.get(name, 0) for name in index], np.float64),
        )
        graph = cls(network, 0, (0,)).with_options(goal=goal)
        return replace(graph, table_goals=graph.goals if h is not None else ())

    def node(self, name: Any) -> int:
        """The node with a name; letter case matters only where two names differ by it."""
        name, names = str(name), self.network.names
        if name in self.network.index:
            return self.network.index[name]
        wanted = name.strip().casefold()
        alike = [node for node, other in enumerate(names) if other.casefold() == wanted]
        if len(alike) == 1:
            return alike[0]
        for guess in difflib.get_close_matches(name, names[:LARGE], 1):
            raise InputError(
                Text("There is no node “{name}”. Did you mean “{guess}”?", name=name, guess=guess)
            )
        raise InputError(Text("There is no node “{name}”.", name=name))

    @property
    def unit(self) -> int:
        return self.network.in_units[2]

    @property
    def rounds_costs(self) -> bool:
        return len(self.network.names) <= LARGE and self.network.has_long_decimals

    @property
    def branching(self) -> int:
        return self.network.branching

    @property
    def state_count(self) -> int:
        return len(self.network.names)

    @property
    def state_bound(self) -> int:
        return self.state_count

    @property
    def start_state(self) -> int:
        return int(self.network.states[self.start])

    @property
    def goal_states(self) -> Sequence[int]:
        return [int(self.network.states[goal]) for goal in dict.fromkeys(self.goals)]

    @property
    def landmark_states(self) -> Sequence[int]:
        return [int(self.network.states[node]) for node in dict.fromkeys(self.landmarks)]

    @property
    def map_key(self) -> tuple[object, Hashable]:
        return self.network, None

    @property
    def symmetric(self) -> bool:
        return bool(self.network.two_way.all())

    def why_no_landmarks(self) -> None:
        return None

    @property
    def heuristics(self) -> Mapping[str, Text]:
        network, offered = self.network, {}
        if network.table is not None and set(self.table_goals) == set(self.goals):
            offered["table"] = Text("Table of h")
        if not network.to_scale:
            offered["zero"] = Text("Zero")
        if network.positions is not None:
            offered["straight-line"] = Text("Straight line")
        return offered | {"zero": Text("Zero")}

    @property
    def admissible(self) -> Sequence[str]:
        return ("zero",) if self.network.positions is None else ("straight-line", "zero")

    def listed_states(self) -> Int64s:
        return np.arange(self.state_count, dtype=np.int64)

    def why_no_heuristic(self, name: str) -> Text | None:
        if name == "table" and self.network.table is not None:
            if not self.table_goals:
                return Text("The table of h was made for a goal that has been deleted.")
            goals = ", ".join(self.network.names[goal] for goal in self.table_goals)
            return Text("The table of h was made for the goal {goal}, and no other.", goal=goals)
        return {
            "table": Text("This graph has no table of h."),
            "straight-line": Text("This graph has no positions to measure a straight line by."),
        }.get(name)

    def check_order(self, order: str) -> None:
        self._order(order)

    def order_hint(self) -> Text:
        return Text(
            "List the nodes in order, with commas between. Any that you leave out come last."
        )

    def _order(self, order: str) -> str | tuple[int, ...]:
        """One of `successor_orders`, or the nodes of a list."""
        if order in self.successor_orders:
            return order
        text, index = str(order).strip(), self.network.index
        parts = [text] if text in index else text.split("," if "," in text else None)
        names = [name for part in parts if (name := part.strip())]
        for name in names:
            if name not in index:
                raise InputError(
                    Text(
                        "In the order of successors, “{name}” is not a node. "
                        "List some nodes, or give one of: {orders}.",
                        name=name,
                        orders=", ".join(self.successor_orders),
                    )
                )
        return tuple(dict.fromkeys(index[name] for name in names))

    def space(self, settings: Settings, backward: bool = False) -> Space:
        goals = np.zeros(self.state_count, np.bool_)
        goals[list(self.goal_states)] = True
        ranks = self.network.name_ranks if settings.ties == "name" else np.empty(0, np.int32)
        return Arcs(
            *self.network.adjacency(self._order(settings.successors), backward), goals, ranks
        )

    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        network = self.network
        targets = np.array([self.start_state] if backward else self.goal_states, np.int64)
        if name == "straight-line":
            return GraphEstimate(NONE, network.points, targets, network.scale)
        if name == "landmarks":
            costs, sign = landmark_costs(self, backward, progress)
            return GraphEstimate(NONE, network.points, targets, 0.0, costs, sign)
        # A table says nothing of the way back to the start.
        table = network.in_units[1][network.nodes] if name == "table" and not backward else NONE
        return GraphEstimate(np.where(table < 0, INFINITY, table), np.empty((0, 2)), NONE, 0.0)

    def value_reader(self) -> Callable[[int], str]:
        return self.label

    def label(self, state: int) -> str:
        return self.network.names[int(self.network.nodes[state])]

    def state_of(self, value: Any) -> int:
        return int(self.network.states[self.node(value)])

    def with_options(self, **options: Any) -> Self:
        start = self.node(options["start"]) if "start" in options else self.start
        goals = self._nodes(options["goal"]) if "goal" in options else self.goals
        landmarks = self.landmarks
        if "landmarks" in options:
            landmarks = self._nodes(options["landmarks"]) if options["landmarks"] != "" else ()
        return replace(self, start=start, goals=goals, landmarks=landmarks)

    def shares_states(self, other: Problem) -> bool:
        return isinstance(other, Graph) and other.network is self.network

    def _nodes(self, value: Any) -> tuple[int, ...]:
        if isinstance(value, str) and value not in self.network.index:
            value = value.split(",")
        names = value if isinstance(value, list | tuple | set) else [value]
        return tuple(self.node(name) for name in names)
