"""D* Lite: what it keeps between two repairs, and its words."""

from collections.abc import Sequence

import numpy as np

from explorer.compiled.arrays import Int32s, Int64s
from explorer.domains.grid.moves import WALL, GridMoves
from explorer.domains.grid.problem import Grid
from explorer.domains.world.planners import base
from explorer.domains.world.planners.base import Planner, moves_on
from explorer.domains.world.planners.dstar_loop import EXPANDED, UPDATED, Repair, repair
from explorer.domains.world.record import UNSET, Search, Tick, replay
from explorer.domains.world.world import World
from explorer.search.problem import INFINITY, MOVE
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees
from explorer.search.structures.heap import empty_heap
from explorer.text import Text


class DStarLite(Planner):
    title = Text("D* Lite")
    columns, keeps_values, plans_route = ("g", "rhs"), True, True
    options = ("heuristic",)
    listing = (
        base.LOOP,
        base.LOOK,
        CodeLine("update", 1, Text("beside each change: rhs ← least cost + g")),
        CodeLine("expand", 1, Text("while a cell with g ≠ rhs may matter:")),
        CodeLine("expand", 2, Text("take the least min(g, rhs) + h")),
        CodeLine("expand", 2, Text("if g > rhs: g ← rhs; else g ← ∞")),
        CodeLine("expand", 2, Text("update the rhs of its neighbours")),
        CodeLine("move", 1, Text("move to the least cost + g")),
        base.WAIT,
    )
    guarantees = Guarantees(
        base.COMPLETE,
        base.BEST_AS_KNOWN,
        Text("A repair expands a cell at most twice"),
        Text("g and rhs for each cell"),
    )
    rule = Text(
        "D* Lite repairs at each tick at which the known map changes. Each change of a cell’s g "
        "counts as an expansion."
    )

    def __init__(self, world: World, settings: Settings, past: Sequence[Tick]) -> None:
        super().__init__(world, settings, past)
        self._values = replay(self.grid, past, 2)
        self._values[self._values == UNSET] = INFINITY
        self._queue = empty_heap(0.0).with_capacity(2 * self.grid.area + 16)
        self._queue.at.length = len(self._queue.entries)  # So the first repair fills it afresh.
        self._drift, self._place = 0, self.grid.start_state
        self._moves: GridMoves | None = None

    def must_search(self, known: Grid, changed: bool, route: Int32s) -> bool:
        return changed

    def search(self, known: Grid) -> Search:
        here, forward = known.start_state, moves_on(known)
        to_here, marks = self.distance_to(here), np.zeros(known.area, np.uint8)
        if here != self._place:  # The extra unit covers the rounding of a straight line.
            self._drift, self._place = self._drift + to_here.estimate(self._place) + 1, here
        (g, rhs), moves = self._values, np.empty((2, known.moves), MOVE)
        both_ways = forward, forward._replace(backward=True)  # Every move can be made both ways.
        work = Repair(*both_ways, to_here, self._drift, g, rhs, self._queue, marks, *moves)
        route = np.empty(known.area, np.int32)
        expanded, length = repair(work, self._changed(forward), here, route)
        touched = np.flatnonzero(marks != 0).astype(np.int32)
        taken, updated = touched[marks[touched] >= EXPANDED], touched[marks[touched] == UPDATED]
        states = np.concatenate([taken, updated])
        values = self._values[:, states]
        return Search(states, values, len(taken), expanded, route[:length].copy(), int(g[here]))

    def _changed(self, now: GridMoves) -> Int64s:
        """The cells whose moves may differ from those of the last search."""
        before, self._moves = self._moves, now
        if before is None:
            return np.arange(len(now.cells))
        differs = before.exits != now.exits
        cells = np.flatnonzero(before.cells != now.cells)
        repriced = cells[(before.cells[cells] != WALL) & (now.cells[cells] != WALL)]
        differs[repriced[:, None] + now.directions["offset"]] = True
        return np.flatnonzero(differs)

    @classmethod
    def account(cls, search: Search, first: bool, before: float, unit: int) -> Text:
        counts = {"count": search.expanded, "touched": len(search.states)}
        if first:
            return Text("D* Lite searches back from the goal, and expands {count:,}.", **counts)
        if not len(search.states):
            return Text("No g or rhs depends on that, so D* Lite has nothing to repair.")
        if not search.expanded:
            return Text("D* Lite touches {touched:,}, but no g needs repair yet.", **counts)
        return Text(
            "D* Lite repairs g. Cells touched: {touched:,}; expansions: {count:,}.", **counts
        )

    @classmethod
    def lines_run(cls, search: Search) -> set[str]:
        return {"update", "expand"} if search.expanded else {"update"}
