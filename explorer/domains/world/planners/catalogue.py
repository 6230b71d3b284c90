"""The table of planners, and the settings that suit them."""

from explorer.domains.world.planners.astar import AStar, AStarWhenBlocked
from explorer.domains.world.planners.base import Planner
from explorer.domains.world.planners.dstar import DStarLite
from explorer.domains.world.planners.lrta import Lrta
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.search.choices import check_choice
from explorer.search.settings import Settings
from explorer.text import Text

PLANNERS: dict[str, type[Planner]] = {
    "astar": AStar,
    "astar-blocked": AStarWhenBlocked,
    "dstar-lite": DStarLite,
    "lrta": Lrta,
}
TIES = "fifo", "low-h"


def resolve(world: World, settings: Settings) -> Settings:
    """Check the settings, and return them with the heuristic named.

    D* Lite needs a consistent h, and on a grid those are the admissible ones.
    """
    check_choice("algorithm", settings.algorithm, PLANNERS)
    for name in Settings.__struct_fields__:
        unusual = getattr(settings, name) != getattr(Settings(), name)
        if unusual and name not in ("algorithm", "heuristic", "ties"):
            raise InputError(Text("A walk has no setting “{name}”.", name=name.replace("_", "-")))
    heuristic = settings.heuristic or world.grid.admissible[0]
    check_choice("heuristic", heuristic, world.grid.admissible)
    check_choice("ties", settings.ties, TIES)
    return settings.replace(heuristic=heuristic)
