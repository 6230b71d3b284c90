"""What the user chooses about a search. None stands for the default that suits the problem."""

from operator import attrgetter
from typing import NamedTuple

import msgspec

from explorer.text import Text

GOAL_TESTS = ("expansion", "generation")
DUPLICATES = ("all", "path", "parent", "none")
TIES = ("fifo", "lifo", "low-h", "random", "straight", "lowest", "name")
COMMON_ORDERS = ("cheapest", "random")
"""The orders of successors that the loops make themselves, from any domain's default order."""
MAX_WEIGHT = 1e6


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    algorithm: str = "astar"
    heuristic: str | None = None
    weight: float = 1.0
    ties: str = "fifo"
    successors: str = "default"
    goal_test: str = "expansion"
    count_goal: bool = True
    """Whether the step that takes the goal counts as an expansion."""
    duplicates: str | None = None
    reopen: bool | None = None
    max_nodes: int | None = None
    limit: int = 10
    bound: int = 0
    width: int = 3
    sideways: int = 0
    restarts: int = 0
    seed: int = 0
    picks: tuple[int, ...] = ()
    """For each of best-first search's first steps, a node that wins if it is among the tied."""

    def replace(self, **changes: object) -> "Settings":
        return msgspec.structs.replace(self, **changes)


DEFAULTS = Settings()


class Parameter(NamedTuple):
    title: Text
    summary: Text
    least: int = 0
    most: int = 1_000_000


PARAMETERS = {
    "limit": Parameter(Text("Limit"), Text("The most moves that depth-limited search makes.")),
    "bound": Parameter(
        Text("Bound"),
        Text("Branch and bound looks only for routes that cost less than this. 0 stands for ∞."),
        most=1_000_000_000,
    ),
    "width": Parameter(Text("Width"), Text("How many nodes of each level a beam keeps."), 1),
    "sideways": Parameter(
        Text("Sideways"), Text("How many moves in a row hill climbing may make with no fall in h.")
    ),
    "restarts": Parameter(
        Text("Restarts"), Text("How many times hill climbing may begin again, by a random walk.")
    ),
    "seed": Parameter(
        Text("Seed"), Text("The same seed gives the same random choices."), most=(1 << 31) - 1
    ),
}
"""The settings that are whole numbers, and belong to some algorithms only.

Each is checked, is an option of the commands, and has a box in the window while it is among the
algorithm's `options`.
"""

parameters_of = attrgetter(*PARAMETERS)
DEFAULT_PARAMETERS = parameters_of(DEFAULTS)
