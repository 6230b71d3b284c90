"""A graph in TikZ. Points are complex numbers, in centimetres, with y upwards."""

import cmath
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.estimates import given_estimates
from explorer.domains.graph.layout import lay_out
from explorer.domains.graph.problem import Graph
from explorer.formats.figures.tikz import (
    Standing,
    TikzFigure,
    check_limit,
    node_numbers,
    point,
    standings,
)
from explorer.layout.labels import Points, choose
from explorer.search.landmarks import landmark_name, landmarks_of
from explorer.search.moment import Moment
from explorer.text import Text, number

MOST_NODES, MOST_EDGES = 100, 300
SPACING, LEAST_SPACING, PAGE = 2.4, 1.5, 14.0
"""Neighbours are this far apart, or as near as the least if the whole would not fit a page."""
LONGEST = 200.0
"""TeX cannot measure much more."""
LETTER, LINE = 0.18, 0.36
"""About the width of a letter of a label, and the height of its line."""
ALONG = np.linspace(0, 1, 41)
COST_PLACES = 0.5, 0.4, 0.6, 0.3, 0.7
SIDES = {
    "above": 1j,
    "below": -1j,
    "right": 1,
    "left": -1,
    "above right": 1 + 1j,
    "above left": -1 + 1j,
    "below right": 1 - 1j,
    "below left": -1 - 1j,
}


class Curve(NamedTuple):
    options: str
    points: Points


def draw_graph(figure: TikzFigure, graph: Graph, moment: Moment, bare: bool) -> None:
    network = graph.network
    check_limit(graph.state_count, MOST_NODES, Text("nodes"))
    check_limit(len(network.costs), MOST_EDGES, Text("edges"))
    places = _places(lay_out(graph) if network.positions is None else network.positions)
    inside = all(_width(name) <= 2 for name in network.names)
    radius, ids = 0.4 if inside else 0.2, _identifiers(network.names)
    curves = list(_curves(graph, places, radius))
    found = {} if bare else standings(moment)
    taken = network.nodes[moment.expanded_states[-1]] if moment.step and not bare else None
    way_in = _free_direction(places[graph.start], [curve.points for curve in curves], radius)
    arrow = places[graph.start] + cmath.rect(1, math.radians(way_in)) * (radius + 0.6 * ALONG)
    tags = _tags(graph, moment, None if bare else found)
    if not inside:
        tags = [[name, *lines] for name, lines in zip(network.names, tags, strict=True)]
    costs = [number(cost) for cost in network.costs.tolist()]
    sides, shares = _place_labels(places, radius, tags, curves, costs, arrow)

    figure.add(r"\begin{tikzpicture}", "  % Nodes")
    for node, name in enumerate(network.names):
        standing = found.get(int(network.states[node]))
        kinds = "state" if inside else "place", "goal" * (node in graph.goals)
        style = figure.style(*kinds, standing.style if standing else "")
        text = figure.text(name) * inside
        figure.add(rf"  \node[{style}] ({ids[node]}) at {point(places[node])} {{{text}}};")
    for index, state in enumerate(landmarks_of(moment.run)):
        at, name = ids[network.nodes[state]], landmark_name(index)
        figure.add(
            rf"  \node[{figure.style('landmark')}] at ({at}{'.north east' * inside}) {{{name}}};"
        )
    start = ids[graph.start]
    figure.add(
        rf"  \draw[{figure.style('start arrow')}] ({start}) -- +({way_in}:{radius + 0.6:g});"
    )
    figure.add("  % Edges")
    route = set() if bare else _route_edges(graph, moment)
    for edge, curve in enumerate(curves):
        kind = "two way" if network.two_way[edge] else "one way"
        style = figure.style(kind, "route" * (edge in route))
        label = figure.style("cost") + f", pos={shares[edge]}" * (shares[edge] != 0.5)
        tail, head = ids[network.tails[edge]], ids[network.heads[edge]]
        cost = f"node[{label}] {{{figure.text(costs[edge])}}}"
        figure.add(rf"  \draw[{style}] ({tail}) to{curve.options} {cost} ({head});")
    figure.add(*["  % Labels"] * any(tags))
    for node, lines in enumerate(tags):
        if lines:
            angle = round(math.degrees(cmath.phase(SIDES[sides[node]]))) % 360
            options = f"{figure.style('tag')}, {sides[node]}"
            options += "=1mm" * int(node == taken)  # Clear of the ring.
            words = r"\\".join(map(figure.text, lines))
            figure.add(rf"  \node[{options}] at ({ids[node]}.{angle}) {{{words}}};")
    if taken is not None:
        current = ids[taken]
        figure.add(
            rf"  \draw[{figure.style('current ring')}] ({current}) circle ({radius + 0.12:g});"
        )
    figure.add(r"\end{tikzpicture}%")


def _width(text: str) -> int:
    """In letters. A Chinese character is as wide as two."""
    return sum(1 + (unicodedata.east_asian_width(each) == "W") for each in text)


def _identifiers(names: Sequence[str]) -> list[str]:
    """What TikZ calls each node: the plain letters of its name, if they are its alone."""
    plain = (unicodedata.normalize("NFKD", name).encode("ascii", "ignore") for name in names)
    words = ["".join(re.findall("[A-Za-z0-9]+", name.decode())) for name in plain]
    return [
        word if 0 < len(word) <= 24 and words.count(word) == 1 else f"node-{index + 1}"
        for index, word in enumerate(words)
    ]


def _places(positions: Floats) -> Points:
    places = positions @ np.array([1, -1j])
    gaps = abs(places[:, None] - places)
    nearest = np.where(gaps > 0, gaps, np.inf).min(axis=1)
    if np.isfinite(nearest).all():
        spacing, across = np.quantile(nearest, 0.35), np.ptp(places.real) or 1e-9
        scale = min(SPACING / spacing, max(PAGE / across, LEAST_SPACING / spacing))
        places = places * min(scale, LONGEST / gaps.max())
    return np.asarray(np.round(places - complex(places.real.min(), places.imag.min()), 1))


def _curves(graph: Graph, places: Points, radius: float) -> Iterator[Curve]:
    """Edges between the same nodes bow apart, and so does one that would run through a node."""
    ends = list(zip(graph.network.tails.tolist(), graph.network.heads.tolist(), strict=True))
    lines = [places[tail] + ALONG * (places[head] - places[tail]) for tail, head in ends]
    between = defaultdict(list)
    for edge, pair in enumerate(ends):
        between[min(pair), max(pair)].append(edge)
    for edge, (tail, head) in enumerate(ends):
        begin, end, group = places[tail], places[head], between[min(tail, head), max(tail, head)]
        if begin == end:
            angle, reach = _free_direction(begin, lines, radius), 1.2 + 0.7 * group.index(edge)
            out, back = (cmath.rect(1, math.radians(angle + turn)) for turn in (-30, 30))
            far = radius + reach
            options = f"[out={angle - 30}, in={angle + 30}, distance={reach:g}cm]"
            corners = [
                begin + each for each in (out * radius, out * far, back * far, back * radius)
            ]
            yield Curve(options, _bezier(corners))
            continue
        lane = round(30 * (group.index(edge) - (len(group) - 1) / 2)) * (1 if tail < head else -1)
        others = np.delete(places, [tail, head])[:, None]
        bends = [lane] if len(group) > 1 else [0, 20, -20, 30, -30, 45, -45]
        tried = [(bend, _bent(begin, end, bend, radius)) for bend in bends]
        clear = (each for each in tried if (abs(others - each[1]) > radius + 0.1).all())
        bend, points = next(clear, tried[0])
        side = "left" if bend > 0 else "right"
        yield Curve(f"[bend {side}={abs(bend)}]" * bool(bend), points)


def _bent(begin: complex, end: complex, degrees: float, radius: float) -> Points:
    """As TikZ draws `bend left`."""
    way, turn = (end - begin) / abs(end - begin), cmath.rect(1, math.radians(degrees))
    begin, end = begin + way * turn * radius, end - way / turn * radius
    reach = abs(end - begin) * (0.3915 if degrees else 1 / 3)
    return _bezier([begin, begin + way * turn * reach, end - way / turn * reach, end])


def _bezier(corners: Sequence[complex]) -> Points:
    weights = [math.comb(3, n) * ALONG**n * (1 - ALONG) ** (3 - n) for n in range(4)]
    return np.asarray(np.dot(corners, weights))


def _free_direction(place: complex, curves: Sequence[Points], radius: float) -> int:
    """In degrees: the way from a node in which the curves are farthest, and by choice the left."""
    points = np.concatenate([np.empty(0), *curves])
    points = points[abs(points - place) > radius]

    def room(degrees: int) -> float:
        spot = place + cmath.rect(radius + 0.6, math.radians(degrees))
        return round(float(abs(points - spot).min(initial=0.8)), 2)

    return max((180, 90, 270, 0, 135, 225, 45, 315), key=room)


def _tags(graph: Graph, moment: Moment, found: Mapping[int, Standing] | None) -> list[list[str]]:
    """For each node its h, or once the search has reached it, its f and g too."""
    h_of, tags = given_estimates(graph, moment.run), []
    for state in graph.network.states.tolist():
        if found and state in found:
            tags.append(node_numbers(moment, found[state].node))
        else:
            h = h_of(state) if found is None or moment.run.algorithm.informed else None
            tags.append([] if h is None else [f"h={number(h)}"])
    return tags


def _route_edges(graph: Graph, moment: Moment) -> set[int]:
    """For each move, the cheapest edge that makes it, or else the one of the move's cost."""
    network, run, edges = graph.network, moment.run, set()
    nodes = network.nodes[moment.route_states]
    known = len(moment.route) == len(nodes) and not run.algorithm.two_sided
    costs = np.diff(run.g(moment.route)) if known else np.zeros(len(nodes))
    for tail, head, cost in zip(nodes, nodes[1:], costs, strict=False):
        usable = (network.tails == tail) & (network.heads == head)
        usable |= (network.tails == head) & (network.heads == tail) & network.two_way
        if usable.any():
            edges.add(int(np.where(usable, abs(network.costs - cost), np.inf).argmin()))
    return edges


def _place_labels(
    places: Points,
    radius: float,
    tags: Sequence[Sequence[str]],
    curves: Sequence[Curve],
    costs: Sequence[str],
    arrow: Points,
) -> tuple[list[str], list[float]]:
    """The side of each node's tag, and how far along each edge its cost goes."""
    rims = (places[:, None] + radius * np.exp(2j * np.pi * ALONG)).ravel()
    points = np.concatenate([*(curve.points for curve in curves), rims, arrow])
    owners = np.arange(len(points)) // len(ALONG)
    options: list[tuple[int, complex, complex, float]] = []

    def offer(label: int, centre: complex, half: complex, drawback: float) -> None:
        away = points[owners != label - len(tags)] - centre
        hits = ((abs(away.real) < half.real + 0.08) & (abs(away.imag) < half.imag)).sum()
        options.append((label, centre, half, drawback + (60 + 10 * float(hits) if hits else 0)))

    for node, lines in enumerate(tags):
        half = complex(LETTER * max(map(_width, lines), default=0), LINE * len(lines)) / 2
        for rank, way in enumerate(map(complex, SIDES.values())):
            corner = complex(way.real * (half.real + 0.05), way.imag * (half.imag + 0.05))
            offer(node, places[node] + radius * way / abs(way) + corner, half, rank)
    for edge, (curve, cost) in enumerate(zip(curves, costs, strict=True)):
        for rank, share in enumerate(COST_PLACES):
            centre = curve.points[round(share * (len(ALONG) - 1))]
            offer(len(tags) + edge, centre, complex(LETTER * len(cost) + 0.1, LINE) / 2, 4 * rank)
    labels, centres, halves, prices = map(np.array, zip(*options, strict=True))
    omissions = np.full(len(tags) + len(curves), 5000)
    chosen = choose(labels, centres[:, None], halves[:, None], prices, omissions, 4)
    ranks = [
        int(prices[labels == label].argmin() if box is None else box - labels.searchsorted(label))
        for label, box in enumerate(chosen)
    ]
    sides = [list(SIDES)[rank] for rank in ranks[: len(tags)]]
    return sides, [COST_PLACES[rank] for rank in ranks[len(tags) :]]
