"""What a finished walk shows, in the light of the whole map."""

from typing import NamedTuple

from explorer.domains.world.moment import DECIMALS, WalkMoment
from explorer.domains.world.walk import Ending, Walk
from explorer.domains.world.walker import best_cost
from explorer.text import Text


class WalkVerdict(NamedTuple):
    arrived: bool | None
    """None where the walk was stopped before it could end by itself."""
    headline: Text
    reasons: list[Text]
    still_cost: float | None
    """Of the best route on the map with no asteroids, fog or painting."""
    outdated: int
    """How many cells end with a learnt h above their true cost."""


def verdict(walk: Walk) -> WalkVerdict:
    world, end = walk.world, WalkMoment(walk, walk.steps)
    still = best_cost(world, world.grid.start, world.grid.cells)
    reasons = _why_not(end) if walk.outcome is not Ending.ARRIVED else []
    if still is not None:
        reasons.append(
            Text("With no asteroids, fog or painting, the best route costs {cost}.", cost=still)
        )
    if walk.waits:
        reasons.append(Text("Ticks spent waiting: {count:,}.", count=walk.waits))
    if outdated := len(end.outdated):
        reasons.append(
            Text(
                "Cells whose learnt h now overestimates: {count:,}. It was learnt beside an "
                "obstacle that has gone, and it falls only when the character stands there again.",
                count=outdated,
            )
        )
    arrived = {Ending.ARRIVED: True, Ending.CUT_OFF: False, Ending.HIT: False}.get(walk.outcome)
    reasons = [each.rounded(DECIMALS) for each in (*reasons, walk.planner.rule)]
    return WalkVerdict(arrived, end.closing(), reasons, still, outdated)


def _why_not(end: WalkMoment) -> list[Text]:
    walk = end.walk
    is_open = best_cost(walk.world, end.cell, end.cells) is not None
    if walk.outcome is Ending.HIT:
        why = Text("It sees an asteroid’s next move, but plans as if nothing moved after that.")
        return [why] if walk.world.asteroids else []
    if walk.outcome is Ending.CUT_OFF and is_open:
        return [Text("There is a route, but it remembers a wall that was erased out of its sight.")]
    if not (is_open or walk.planner.plans_route or walk.outcome is Ending.CUT_OFF):
        return [Text("Walls cut off the goal. LRTA* cannot tell, and would raise h for ever.")]
    if not is_open:
        return [Text("Walls cut off the goal, wherever the asteroids go.")]
    return [Text("The walls still leave a route, so with more time it might arrive.")]
