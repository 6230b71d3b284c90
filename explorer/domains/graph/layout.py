"""Finds positions for a graph that has none. They are a drawing, and measure nothing.

Distances from a few pivots give a first picture (Brandes and Pich, 2006), which stress
majorisation then refines. In a small graph every node is a pivot.
"""

import itertools
import math
from collections.abc import Callable

import numpy as np

from explorer.compiled import MANY
from explorer.compiled.arrays import Floats, Int32s, Ints
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.progress import Progress, unwatched
from explorer.search.cost_tables import part
from explorer.search.queries import estimates
from explorer.search.true_costs import true_costs

EDGE = 130.0
"""The length of a usual edge."""
SMALL = 60
"""Up to this many nodes, edges are drawn equally long, and the best of several tries is kept."""
MOST_PAIRS = 12_000_000
"""The pairs of node and pivot that refining may look at in all."""
TRIES = 24


def lay_out(graph: Graph, progress: Progress = unwatched) -> Floats:
    """The same graph always gets the same drawing, with its start towards the left."""
    count = graph.state_count
    if count == 1:
        return np.zeros((1, 2))
    connected, rng = _connected(graph.network), np.random.default_rng(0)
    wanted = count if count <= SMALL else max(6, min(SMALL, 3_000_000 // count))
    pivots, distances = _distances(connected, graph.start, wanted, progress)
    points = _project(distances) + _noise(rng, count) * 0.1
    if count > SMALL:
        rounds = min(100, MOST_PAIRS // distances.size)
        points = _refine(points, connected, pivots, distances, rounds, progress)
    else:
        starts = [points, *(_noise(rng, count) for _ in range(TRIES))]
        tries = [_refine(start, connected, pivots, distances, 80, progress) for start in starts]
        points = min(tries, key=lambda tried: _clutter(tried, connected))
    points = _orient(points, graph) * EDGE
    return np.column_stack([points.real * (1.2 if count <= SMALL else 1), points.imag]).round(1)


def fill_in(graph: Graph, positions: Floats) -> Floats:
    """Find clear places near their neighbours for the nodes whose positions are NaN."""
    network, points = graph.network, positions @ np.array([1, 1j])
    tails, heads = network.tails, network.heads
    lengths = abs(points[tails] - points[heads])
    usual = float(np.median(lengths[lengths > 0])) if (lengths > 0).any() else EDGE
    turns = np.exp(2j * np.pi * np.arange(24) / 24)
    for node in np.flatnonzero(np.isnan(points)):
        placed = points[~np.isnan(points)]
        near = points[np.concatenate([heads[tails == node], tails[heads == node]])]
        near = near[~np.isnan(near)] if not np.isnan(near).all() else placed
        spots = near.mean() + usual * np.outer([0.5, 1, 1.5, 2.5], turns).ravel()
        middles = (points[tails] + points[heads]) / 2
        others = np.append(placed, middles[~np.isnan(middles)])
        room = np.minimum(abs(spots[:, None] - others).min(axis=1), 0.7 * usual)
        reach = abs(spots[:, None] - near).mean(axis=1) + 0.2 * abs(spots - placed.mean())
        points[node] = spots[np.argmax(5 * room - reach)]
    return np.column_stack([points.real, points.imag])


def _noise(rng: np.random.Generator, count: int) -> Floats:
    return np.asarray(rng.normal(size=(count, 2)) @ np.array([1, 1j]))


def _connected(network: Network) -> Network:
    """The graph with lengths for costs, every edge two-way, and its separate pieces joined."""
    from scipy.sparse import csgraph, csr_array

    count, proper = len(network.names), network.tails != network.heads
    tails, heads, costs = network.tails[proper], network.heads[proper], network.costs[proper]
    lengths = np.ones(len(costs))
    if count > SMALL and costs.any():
        # Roads come out in their true shape, but no edge may be very short or very long.
        lengths = np.clip(costs / np.median(costs[costs > 0]), 0.25, 16).round(2)
    matrix = csr_array((np.ones(len(tails), np.bool_), (tails, heads)), (count, count))
    firsts = np.unique(csgraph.connected_components(matrix, directed=False)[1], True)[1]
    across = math.ceil(math.sqrt(len(firsts)))
    beside = np.flatnonzero(np.arange(1, len(firsts)) % across)
    tails = np.concatenate([tails, firsts[beside], firsts[:-across]]).astype(np.int32)
    heads = np.concatenate([heads, firsts[beside + 1], firsts[across:]]).astype(np.int32)
    lengths = np.append(lengths, np.full(len(tails) - len(lengths), 1.3))
    return Network(network.names, tails, heads, lengths, np.ones(len(tails), np.bool_))


def _distances(
    connected: Network, first: int, count: int, progress: Progress
) -> tuple[Ints, Floats]:
    """Pivots, each as far as can be from those before, and the distances by [node, pivot]."""
    pivots, columns, nearest = [first], [], np.full(len(connected.names), np.inf)
    distances_from = _measurer(connected)
    for index in range(count):
        progress(index / count)
        columns.append(distances_from(pivots[-1], part(progress, index, count)))
        nearest = np.minimum(nearest, columns[-1])
        pivots.append(int(nearest.argmax()))
    return np.array(pivots[:-1]), np.column_stack(columns)


def _measurer(connected: Network) -> Callable[[int, Progress], Floats]:
    """SciPy needs no compiling. Our own search is quicker on a large graph, and frees the GIL."""
    from scipy.sparse import csgraph, csr_array

    def by_search(pivot: int, progress: Progress) -> Floats:
        search = Graph(connected, pivot, (pivot,))
        return estimates(true_costs(search, progress=progress), connected.states) / search.unit

    if len(connected.costs) > MANY:
        return by_search
    # Given by rows, parallel edges are not added together. Whole hundredths add up exactly.
    count, order = len(connected.names), np.argsort(connected.tails)
    firsts = connected.tails[order].searchsorted(np.arange(count + 1)).astype(np.int32)
    rows = np.rint(100 * connected.costs[order]), connected.heads[order], firsts
    matrix = csr_array(rows, (count, count))
    return lambda pivot, _: csgraph.dijkstra(matrix, directed=False, indices=pivot) / 100


def _project(distances: Floats) -> Floats:
    """Points, as complex numbers, on the two axes along which the distances vary most."""
    centred = distances**2
    centred -= centred.mean(axis=0)
    centred -= centred.mean(axis=1, keepdims=True)
    values, axes = np.linalg.eigh(centred.T @ centred)
    spans = np.maximum(values[-2:], values[-1] * 1e-9) ** 0.25
    points = centred @ (axes[:, -2:] / spans) @ np.array([1j, 1])
    origin = points[distances[:, 0].argmin()]
    return np.asarray(points * distances[:, 0].sum() / abs(points - origin).sum())


def _refine(
    points: Floats,
    connected: Network,
    pivots: Ints,
    distances: Floats,
    rounds: int,
    progress: Progress,
) -> Floats:
    """Move each node to the mean of the positions that suit its pivots and its neighbours."""
    count = len(points)
    weights = np.where(distances > 0, np.maximum(distances, 0.1) ** -2, 0)
    # A pivot stands for the nodes around it, so it weighs more; but less so at a short distance.
    weights *= np.clip(distances**2 / 4, 1, count / len(pivots))
    ends = np.append(connected.tails, connected.heads), np.append(connected.heads, connected.tails)
    lengths = np.tile(connected.costs, 2)
    edge_weights = lengths**-2 * (count > len(pivots))
    total = weights.sum(axis=1) + np.bincount(ends[0], edge_weights, count)
    for _ in range(rounds):
        progress(1.0)
        wanted = (weights * _at(points[pivots], points[:, None], distances)).sum(axis=1)
        local = edge_weights * _at(points[ends[1]], points[ends[0]], lengths)
        wanted += np.bincount(ends[0], local.real, count)
        wanted += np.bincount(ends[0], local.imag, count) * 1j
        points = 0.15 * points + 0.85 * wanted / total
    return points


def _at(anchors: Floats, points: Floats, distances: Floats) -> Floats:
    """The places at these distances from the anchors, in the directions of the points."""
    away = points - anchors
    return np.asarray(anchors + away * (distances / np.maximum(abs(away), 1e-9)))


def _clutter(points: Floats, connected: Network) -> float:
    """A penalty for crossings, and a higher one for nodes that lie on an edge or on each other."""
    pairs: Int32s = np.unique(np.sort(np.column_stack([connected.tails, connected.heads])), axis=0)
    tails, heads = pairs[:400].T
    span = points[heads] - points[tails]
    # By [edge, node], with each edge running from 0 to 1 along the real axis.
    seen = (points - points[tails, None]) / span[:, None]
    parts = seen.imag[:, tails] * seen.imag[:, heads] < -1e-9
    beside = (abs(seen.real - 0.5) < 0.49) * np.maximum(
        0, 0.3 - abs(seen.imag * abs(span)[:, None])
    )
    gaps = [abs(a - b) for a, b in itertools.combinations(points.tolist(), 2)]
    crowding = np.maximum(0, 0.7 - np.array(gaps)).sum()
    return float((parts & parts.T).sum() / 2 + 8 * beside.sum() + 6 * crowding + abs(span).std())


def _orient(points: Floats, graph: Graph) -> Floats:
    """Lay the drawing on its long side, with the start at the left and its first edge on top."""
    points = points - points.mean()
    points = points * np.exp(-0.5j * np.angle((points**2).sum()))
    way = points[list(graph.goals)].mean() - points[graph.start]
    if len(points) <= SMALL and abs(way) > 0.6 * np.ptp(points.real):
        points = points * abs(way) / way
    elif way.real < 0:
        points = -points
    first = graph.network.heads[:1]
    below = (points[first].imag > points[graph.start].imag).any()
    return np.asarray(points.conjugate() if below else points)
