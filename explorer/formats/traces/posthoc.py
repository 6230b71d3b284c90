"""A run as a trace for Posthoc, the Shortest Path Lab's visualiser. Its JSON is YAML too."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

import msgspec
import numpy as np

from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.errors import InputError
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.steps import Effect
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.search.trace import MAX_EVENTS
from explorer.text import Text

VERSION = "1.4.0"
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
Places = Callable[[int], Sequence[float]]
"""Gives a state's x and y."""


def write(run: Run) -> Iterator[bytes]:
    problem = run.problem
    goals = list(problem.goal_states) if problem.reversible else []
    count = len(run.record.state) + 2 * run.steps + len(run.revisions) + len(goals) + 2
    count += len(run.path_to(run.meeting[1])) if run.meeting else 0
    if run.truncated or count > MAX_EVENTS:
        raise InputError(
            Text("The run is too long for a trace. The limit is {most:,} events.", most=MAX_EVENTS)
        )
    # Skipped successors count against the reader's limit too.
    with_skipped = count + run.generated - len(run.record.state) <= MAX_EVENTS
    ends = [problem.start_state, *goals]
    places = _places(problem)
    drawing = {} if places is None else SQUARES if isinstance(problem, Grid) else CIRCLES
    yield msgspec.json.encode({"version": VERSION, **drawing})[:-1] + b', "events": [\n'
    events, before = _events(run, ends, places, with_skipped), b""
    while batch := list(islice(events, 2000)):
        yield before + b",\n".join(map(msgspec.json.encode, batch))
        before = b",\n"
    yield b"\n]}\n"


def _events(
    run: Run, ends: list[int], places: Places | None, with_skipped: bool
) -> Iterator[Event]:
    """Posthoc finds a path by following ids, so each node has its own: a state can have several.

    What Posthoc has no event for goes in fields that it does not draw.
    """
    record, nodes = run.record, np.arange(len(run.record.state))
    if not len(nodes):
        return  # A Python problem that has not been run cannot even name its start.
    g, h, f = run.g(nodes), run.h(nodes), run.f(nodes)

    @cache
    def named(state: int) -> Event:
        x, y = places(state) if places else (None, None)
        return {"label": run.problem.label(state)} | ({"x": x, "y": y} if places else {})

    def event(kind: str, node: int) -> Event:
        # Posthoc takes an id of 0 for none.
        fields: Event = {"type": kind, "id": node + 1, "pId": int(record.parent[node]) + 1 or None}
        fields |= named(int(record.state[node]))
        fields |= {"g": float(g[node]), "h": float(h[node]), "f": float(f[node])}
        return fields | ({"side": "backward"} if record.marks[node] & BACKWARD else {})

    def expansion(step: int) -> Iterator[Event]:
        """Each event lists the successors that were skipped just before it."""
        skipped: dict[int, list[Event]] = {}
        following = NO_NODE
        for each in reversed(run.algorithm.successors(run, step) if step and with_skipped else []):
            if each.skipped:
                told = named(each.state) | {"g": each.g, "effect": each.effect.name.lower()}
                skipped.setdefault(following, []).insert(0, told)
            else:
                following = each.node
        for node in range(counts[step - 1] if step else 0, counts[step]):
            fields, effect = event("generating", node), run.as_successor(node).effect
            if effect is not Effect.ADDED or record.state[node] in met:
                fields["effect"] = effect.name.lower()
            met.add(record.state[node])
            yield fields | ({"skipped": skipped[node]} if node in skipped else {})
        if step:
            rest = {"skipped": skipped[NO_NODE]} if NO_NODE in skipped else {}
            yield event("closing", int(record.taken[step])) | rest

    route = [] if run.route is None else run.route.nodes.tolist()
    yield {"type": "source", "id": 1, "pId": None} | named(ends[0])
    for new_id, goal in enumerate(ends[1:], len(nodes) + 2):
        reached = route and record.state[route[-1]] == goal
        yield {
            "type": "destination",
            "id": route[-1] + 1 if reached else new_id,
            "pId": None,
        } | named(goal)
    counts, met = run.node_counts(), set[int]()
    bounds = {each.steps_before + 1: {"bound": each.bound} for each in run.rounds}
    revised = run.revisions["step"].searchsorted(np.arange(run.steps + 1), "right")
    yield from expansion(0)
    for step in range(1, run.steps + 1):
        for row in run.revisions[revised[step - 1] : revised[step]]:
            node, changed = int(row["node"]), f[row["node"]] != row["f"]
            f[node] = row["f"]
            if changed and node < counts[step - 1]:
                yield event("updating", node)
        yield event("expanding", int(record.taken[step])) | bounds.get(step, {})
        yield from expansion(step)
    if not route:
        return
    last = event("end", run.meeting[0] if run.meeting else route[-1])
    if run.meeting:
        # The forward half is carried on along the other, so that the end shows the whole route.
        forward, backward = run.meeting
        last["meets"] = backward + 1
        first_id = len(nodes) + len(ends) + 1
        for new_id, node in enumerate(run.path_to(backward)[-2::-1].tolist(), first_id):
            yield last | {"type": "updating"}
            cost = float(g[forward] + g[backward] - g[node])
            last = {"type": "end", "id": new_id, "pId": last["id"], "g": cost}
            last |= named(int(record.state[node]))
    yield last


def _places(problem: Problem) -> Places | None:
    if isinstance(problem, Grid):
        return problem.xy
    if isinstance(problem, Graph) and problem.network.positions is not None:
        points = problem.network.points - problem.network.points.min(axis=0)
        points = np.round(points * SPAN / (points.max() or 1), 4)
        return lambda state: points[state].tolist()
    return None
