"""LRTA* (Korf, 1990): look one move ahead, and learn h where the character stands."""

from collections.abc import Sequence

import numpy as np

from explorer.compiled.arrays import Int32s, Int64s
from explorer.domains.grid.distances import distance
from explorer.domains.grid.problem import Grid
from explorer.domains.world.planners import base
from explorer.domains.world.planners.base import Planner, moves_from, moves_on
from explorer.domains.world.record import UNSET, Search, Tick, replay
from explorer.domains.world.world import World
from explorer.search.queries import estimates
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees
from explorer.text import Text


def first_estimates(world: World, settings: Settings) -> Int64s:
    """By state, h before anything is learnt."""
    grid = world.grid
    if world.h:
        return np.array(np.rint(np.pad(world.h, 1).ravel() * float(grid.unit)), np.int64)
    heuristic = distance(str(settings.heuristic), grid.stride, grid.goal_states[0])
    return estimates(heuristic, np.arange(grid.area))


class Lrta(Planner):
    title = Text("LRTA*")
    columns, keeps_values, plans_route = ("h",), True, False
    options = ("heuristic",)
    listing = (
        base.LOOP,
        CodeLine("look", 1, Text("look at the cells next to this one")),
        CodeLine("learn", 1, Text("best ← the neighbour of least cost + h")),
        CodeLine("learn", 1, Text("h(here) ← that cost + h(best)")),
        CodeLine("move", 1, Text("move to best")),
        CodeLine("wait", 1, Text("with no move: wait")),
    )
    guarantees = Guarantees(
        base.COMPLETE,
        Text("No: it learns by wandering"),
        Text("One expansion a tick"),
        Text("An h for each cell visited"),
    )
    rule = Text("LRTA* expands one cell a tick: the one that it stands on.")

    def __init__(self, world: World, settings: Settings, past: Sequence[Tick]) -> None:
        super().__init__(world, settings, past)
        [learnt] = replay(self.grid, past, 1)
        self._h = np.where(learnt == UNSET, first_estimates(world, settings), learnt)

    def must_search(self, known: Grid, changed: bool, route: Int32s) -> bool:
        return bool(moves_on(known).exits[known.start_state])

    def search(self, known: Grid) -> Search:
        here, h = known.start_state, self._h
        moves = moves_from(moves_on(known), here)
        best = min(moves, key=lambda state: moves[state] + h[state])
        h[here] = moves[best] + h[best]
        states, route = (np.array([here, *more], np.int32) for more in (moves, [best]))
        return Search(states, h[states][None], 1, 1, route, moves[best])

    @classmethod
    def account(cls, search: Search, first: bool, before: float, unit: int) -> Text:
        cost, now = search.cost / unit, int(search.values[0, 0]) / unit
        values = {"cost": cost, "beyond": now - cost, "before": before, "now": now}
        best = Text("The best neighbour gives {cost} + {beyond} = {now}", **values)
        if now > before:
            text = Text("{best}, so h here rises from {before} to {now}.", best=best, **values)
        elif now < before:
            text = Text("{best}, so h here falls from {before} to {now}.", best=best, **values)
        else:
            text = Text("{best}, so h here stays as it is.", best=best)
        return text.apart(before, now)

    @classmethod
    def lines_run(cls, search: Search) -> set[str]:
        return {"learn"}
