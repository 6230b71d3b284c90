"""The conditions at which a walk through a moving world can be stopped."""

from collections.abc import Callable
from typing import Any

from explorer.analysis.breakpoints.condition import Condition, of_number, such_as
from explorer.domains.world.record import Situation, Tick
from explorer.domains.world.walk import Walk
from explorer.text import Text


def _when(holds: Callable[[Tick, Any], bool]) -> Callable[[Walk, Any, int], int | None]:
    def find(walk: Walk, value: Any, after: int) -> int | None:
        return next(
            (n for n in range(after + 1, walk.steps + 1) if holds(walk.ticks[n], value)), None
        )

    return find


def _of_cell(title: Text, holds: Callable[[Tick, int], bool]) -> Condition:
    return Condition(
        title,
        _when(holds),
        lambda walk, typed: walk.world.grid.state_of(typed),
        lambda walk: such_as(walk.world.grid.label(walk.world.grid.start_state)),
    )


def _expands(tick: Tick, state: int) -> bool:
    return tick.search is not None and state in tick.search.states[: tick.search.taken]


def _waits(tick: Tick, nothing: None) -> bool:
    is_over = tick.situation in (Situation.PENDING, Situation.ARRIVED)
    return tick.target == tick.state and not is_over


def _reaches(tick: Tick, count: float) -> bool:
    total = tick.totals.expanded
    return tick.search is not None and total - tick.search.expanded < count <= total


CONDITIONS = {
    "at": _of_cell(Text("The character is at a cell"), lambda tick, state: tick.state == state),
    "expanded": _of_cell(Text("A cell is expanded"), _expands),
    "searches": Condition(Text("It searches again"), _when(lambda tick, _: bool(tick.search))),
    "waits": Condition(Text("The character waits"), _when(_waits)),
    "expansions": of_number(Text("The count of expansions reaches a number"), _when(_reaches)),
}
