"""The h that is written beside the nodes of a graph, with no search needed."""

from collections.abc import Callable

from explorer.domains.graph.problem import Graph
from explorer.progress import unwatched
from explorer.search.landmarks import kept_landmarks, triangle
from explorer.search.run import Run

Estimator = Callable[[int], float | None]
"""Gives a state's h, or None if that cannot be had at once."""
MOST_GOALS = 20


def estimator(graph: Graph, name: str | None) -> Estimator:
    network = graph.network
    if graph.own_heuristic(name):
        return lambda state: None
    if name == "table" and (table := network.table) is not None:
        return lambda state: float(table[network.nodes[state]])
    if name == "straight-line" and len(graph.goals) <= MOST_GOALS:
        heuristic = graph.heuristic(name, False, unwatched)
        return lambda state: heuristic.estimate(state) / graph.unit
    if name == "landmarks" and (kept := kept_landmarks(graph)):
        return lambda state: found.h if (found := triangle(graph, kept, state, False)) else 0.0
    return lambda state: None


def given_estimates(graph: Graph, run: Run) -> Estimator:
    """What a question states: the search's h or, if it uses none, the graph's own table."""
    table = "table" if "table" in graph.heuristics else None
    return estimator(graph, run.settings.heuristic if run.algorithm.informed else table)
