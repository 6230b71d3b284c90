"""A run as a trace for Posthoc, the Shortest Path Lab's visualiser. Its JSON is YAML too."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
import numpy as np

from explorer.compiled.arrays import Floats, Int64s
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.errors import InputError
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.structures.record import NO_NODE
from explorer.text import Text

VERSION = "1.4.0"
MAX_EVENTS = 3_000_000
SPAN = 100
"""The side of the square in which a graph is drawn."""

# These expressions are JavaScript, so they are constants: a user's text is only ever data.
PLACE = {"x": "${{ $.x }}", "y": "${{ $.y }}", "fill": "${{ color[$.type] }}"}
SQUARES = {
    "views": {"main": [{"$": "rect", "width": 1, "height": 1, **PLACE}]},
    "pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 0.3},
}
CIRCLES = {
    "views": {"main": [{"$": "circle", "radius": 0.8, **PLACE}]},
    "pivot": {"x": "${{ $.x }}", "y": "${{ $.y }}", "scale": 0.3},
}

Event = dict[str, Any]


def write(run: Run) -> Iterator[bytes]:
    if run.truncated or len(run.record.state) + 2 * run.steps > MAX_EVENTS:
        raise InputError(
            Text("The run is too long for a trace. The limit is {most:,} events.", most=MAX_EVENTS)
        )
    problem = run.problem
    goals = list(problem.goal_states) if problem.reversible else []
    ends = np.array([problem.start_state, *goals], np.int64)
    states, numbers = np.unique(np.concatenate([run.record.state, ends]), return_inverse=True)
    places = _places(problem, states)
    drawing = {} if places is None else SQUARES if isinstance(problem, Grid) else CIRCLES
    yield msgspec.json.encode({"version": VERSION, **drawing})[:-1] + b', "events": [\n'
    events, before = _events(run, states, numbers, places), b""
    while batch := list(islice(events, 2000)):
        yield before + b",\n".join(map(msgspec.json.encode, batch))
        before = b",\n"
    yield b"\n]}\n"


def _events(run: Run, states: Int64s, numbers: Int64s, places: Floats | None) -> Iterator[Event]:
    """`numbers` holds the place in `states` of each node, then of the start and the goals.

    Posthoc finds a path by following ids, so each node has its own: a state can have several.
    """
    record, nodes = run.record, np.arange(len(run.record.state))
    if not len(nodes):
        return  # A Python problem that has not been run cannot even name its start.
    g, h, f = run.g(nodes), run.h(nodes), run.f(nodes)

    def event(kind: str, node: int) -> Event:
        number = int(numbers[node])
        # Posthoc takes an id of 0 for none.
        fields: Event = {"type": kind, "id": node + 1, "pId": None}
        fields["label"] = run.problem.label(int(states[number]))
        if places is not None:
            fields["x"], fields["y"] = places[number].tolist()
        if node < len(nodes):
            if (parent := record.parent[node]) != NO_NODE:
                fields["pId"] = int(parent) + 1
            fields |= {"g": float(g[node]), "h": float(h[node]), "f": float(f[node])}
        return fields

    route = [] if run.route is None else run.route.nodes.tolist()
    yield event("source", len(nodes)) | {"id": 1}
    for goal in range(len(nodes) + 1, len(numbers)):
        reached = route and numbers[route[-1]] == numbers[goal]
        yield event("destination", goal) | ({"id": route[-1] + 1} if reached else {})
    counts = run.node_counts()
    revised = run.revisions["step"].searchsorted(np.arange(run.steps + 1), "right")
    for step in range(1, run.steps + 1):
        for row in run.revisions[revised[step - 1] : revised[step]]:
            node, changed = int(row["node"]), f[row["node"]] != row["f"]
            f[node] = row["f"]
            if changed and node < counts[step - 1]:
                yield event("updating", node)
        yield event("expanding", int(record.taken[step]))
        yield from (event("generating", node) for node in range(counts[step - 1], counts[step]))
        yield event("closing", int(record.taken[step]))
    if not route:
        return
    last = event("end", run.meeting[0] if run.meeting else route[-1])
    if run.meeting:
        # The forward half is carried on along the other, so that the end shows the whole route.
        forward, backward = run.meeting
        for new_id, node in enumerate(run.path_to(backward)[-2::-1].tolist(), len(numbers) + 1):
            yield last | {"type": "updating"}
            cost = float(g[forward] + g[backward] - g[node])
            last = event("end", node) | {"id": new_id, "pId": last["id"], "g": cost}
            del last["h"], last["f"]
    yield last


def _places(problem: Problem, states: Int64s) -> Floats | None:
    if isinstance(problem, Grid):
        return np.column_stack(problem.xy(states))
    if isinstance(problem, Graph) and problem.network.positions is not None:
        points = problem.network.points - problem.network.points.min(axis=0)
        return np.asarray(np.round(points[states] * SPAN / (points.max() or 1), 4))
    return None
