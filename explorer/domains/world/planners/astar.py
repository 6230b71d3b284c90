"""Replanning: the ordinary A*, run again from scratch."""

import numpy as np

from explorer.compiled.arrays import Int32s
from explorer.domains.grid.problem import Grid
from explorer.domains.world.planners import base
from explorer.domains.world.planners.base import Planner, moves_on
from explorer.domains.world.record import Search
from explorer.search.problem import INFINITY
from explorer.search.solver import search
from explorer.search.steps import CodeLine, Guarantees
from explorer.search.structures.record import NEVER
from explorer.text import Text

FROM_SCRATCH = (
    CodeLine("search", 2, Text("forget the last search")),
    CodeLine("search", 2, Text("route ← A* from here to the goal")),
    base.FOLLOW,
    base.WAIT,
)


class AStar(Planner):
    title = Text("A* at each change")
    columns, keeps_values, plans_route = ("g",), False, True
    options = "heuristic", "ties"
    listing = (
        base.LOOP,
        base.LOOK,
        CodeLine("search", 1, Text("if the known map has changed:")),
        *FROM_SCRATCH,
    )
    guarantees = Guarantees(
        base.COMPLETE, base.BEST_AS_KNOWN, Text("A whole search at each change"), base.WHOLE_MAP
    )
    rule = Text(
        "A* searches from scratch at each tick at which the known map changes, which is just "
        "when D* Lite repairs."
    )

    def must_search(self, known: Grid, changed: bool, route: Int32s) -> bool:
        return changed

    def search(self, known: Grid) -> Search:
        run = search(known, self.settings.replace(algorithm="astar"))
        record = run.record
        nodes = np.concatenate([record.taken[1:], np.flatnonzero(record.left == NEVER)])
        return Search(
            record.state[nodes].astype(np.int32),
            record.g[nodes][None],
            run.steps,
            run.expanded,
            run.route_states.astype(np.int32),
            run.route.cost if run.route else INFINITY,
        )

    @classmethod
    def account(cls, search: Search, first: bool, before: float, unit: int) -> Text:
        return Text("A* searches from scratch, and expands {count:,}.", count=search.expanded)

    @classmethod
    def lines_run(cls, search: Search) -> set[str]:
        return {"search"}


class AStarWhenBlocked(AStar):
    title = Text("A* when blocked")
    listing = (
        base.LOOP,
        base.LOOK,
        CodeLine("search", 1, Text("if a change has left it no route:")),
        *FROM_SCRATCH,
    )
    guarantees = Guarantees(
        base.COMPLETE,
        Text("No: it misses a short cut that opens"),
        Text("A whole search each time it is blocked"),
        base.WHOLE_MAP,
    )
    rule = Text(
        "A* when blocked searches only if a change leaves it with no route, so it can miss a "
        "short cut."
    )

    def must_search(self, known: Grid, changed: bool, route: Int32s) -> bool:
        if not (changed and len(route)):
            return changed
        space = moves_on(known)
        bits = (np.diff(route)[:, None] == space.directions["offset"]).argmax(axis=1)
        return not (space.exits[route[:-1]] >> bits & 1).all()
