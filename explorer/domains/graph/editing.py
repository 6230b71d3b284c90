"""Changes to a graph. Each makes a new one, and nodes and edges are given by their indices."""

import itertools
import string
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from explorer.compiled.arrays import Bools, Floats
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.text import Text

Point = tuple[float, float]


def blank() -> Graph:
    ends, places = np.empty(0, np.int32), np.array([[0.0, 0.0], [500.0, 0.0]])
    return Graph(
        Network(["S", "G"], ends, ends, np.empty(0), np.empty(0, np.bool_), places), 0, (1,)
    )


def drawn(graph: Graph, positions: Floats) -> Graph:
    """The graph with positions that are a drawing, and measure nothing."""
    return _with(graph, positions=positions, to_scale=False)


def add_node(graph: Graph, point: Point) -> Graph:
    """The new node is the last, and has the first letter that is free."""
    network, table = graph.network, graph.network.table
    taken = {name.upper() for name in network.names}
    name = next(name for name in _letters() if name not in taken)
    return _with(
        graph,
        names=[*network.names, name],
        positions=np.vstack([_positions(graph), point]),
        table=None if table is None else np.append(table, 0),
    )


def move_node(graph: Graph, node: int, point: Point) -> Graph:
    return _with(graph, positions=_put(_positions(graph), node, point))


def rename_node(graph: Graph, node: int, name: str) -> Graph:
    name, names = name.strip(), list(graph.network.names)
    if name == names[node]:
        return graph
    if not name:
        raise InputError(Text("A node needs a name."))
    if name in names:
        raise InputError(Text("There is already a node “{name}”.", name=name))
    names[node] = name
    return _with(graph, names=names)


def delete_node(graph: Graph, node: int) -> Graph:
    if node == graph.start:
        raise InputError(Text("This node is the start. Make another the start first."))
    if set(graph.goals) == {node}:
        raise InputError(Text("This node is the only goal. Make another a goal first."))
    old = _keep_edges(graph, (graph.network.tails != node) & (graph.network.heads != node)).network
    network = replace(
        old,
        names=[name for other, name in enumerate(old.names) if other != node],
        tails=old.tails - (old.tails > node),
        heads=old.heads - (old.heads > node),
        positions=None if old.positions is None else np.delete(old.positions, node, axis=0),
        table=None if old.table is None else np.delete(old.table, node),
    )
    # A table that was made for this goal is not one for the goals that remain.
    made_for = () if node in graph.table_goals else graph.table_goals
    (start,), goals, table_goals, landmarks = (
        tuple(end - (end > node) for end in ends if end != node)
        for ends in ((graph.start,), graph.goals, made_for, graph.landmarks)
    )
    return Graph(network, start, goals, table_goals, landmarks)


def add_edge(graph: Graph, tail: int, head: int, cost: float, two_way: bool) -> Graph:
    """The new edge is the last."""
    network = graph.network
    return _with(
        graph,
        tails=np.append(network.tails, np.int32(tail)),
        heads=np.append(network.heads, np.int32(head)),
        costs=np.append(network.costs, cost),
        two_way=np.append(network.two_way, two_way),
    )


def change_edge(graph: Graph, edge: int, **values: float) -> Graph:
    """Set the edge's entry in some of the network's `tails`, `heads`, `costs` and `two_way`."""
    columns = {name: getattr(graph.network, name) for name in values}
    if all(columns[name][edge] == value for name, value in values.items()):
        return graph
    return _with(graph, **{name: _put(columns[name], edge, values[name]) for name in values})


def delete_edge(graph: Graph, edge: int) -> Graph:
    return _keep_edges(graph, np.arange(len(graph.network.costs)) != edge)


def set_h(graph: Graph, node: int, h: float) -> Graph:
    """The first h begins a table for the present goals, with 0 for every other node."""
    if graph.network.table is None:
        return set_h(with_table(graph, np.zeros(graph.state_count)), node, h)
    if graph.network.table[node] == h:
        return graph
    return _with(graph, table=_put(graph.network.table, node, h))


def with_table(graph: Graph, table: Floats | None) -> Graph:
    """The graph with a table that is meant for its present goals, or with none."""
    return replace(_with(graph, table=table), table_goals=() if table is None else graph.goals)


def table_is_set_aside(graph: Graph) -> bool:
    return graph.network.table is not None and "table" not in graph.heuristics


def toggle_goal(graph: Graph, node: int) -> Graph:
    """Add a goal, or take one away unless it is the last."""
    others = tuple(goal for goal in graph.goals if goal != node)
    if not others:
        return graph
    return replace(graph, goals=others if node in graph.goals else (*others, node))


def toggle_landmark(graph: Graph, node: int) -> Graph:
    others = tuple(each for each in graph.landmarks if each != node)
    return replace(graph, landmarks=others if node in graph.landmarks else (*others, node))


def _with(graph: Graph, **changes: Any) -> Graph:
    return replace(graph, network=replace(graph.network, **changes))


def _keep_edges(graph: Graph, kept: Bools) -> Graph:
    columns = "tails", "heads", "costs", "two_way"
    return _with(graph, **{name: getattr(graph.network, name)[kept] for name in columns})


def _positions(graph: Graph) -> Floats:
    assert graph.network.positions is not None, "lay the graph out first"
    return graph.network.positions


def _put(array: Any, index: int, value: object) -> Any:
    array = array.copy()
    array[index] = value
    return array


def _letters() -> Iterator[str]:
    yield from string.ascii_uppercase
    yield from (f"N{number}" for number in itertools.count(1))
