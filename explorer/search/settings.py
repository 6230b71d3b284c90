"""What the user chooses about a search. None stands for the default that suits the problem."""

import msgspec

GOAL_TESTS = ("expansion", "generation")
DUPLICATES = ("all", "path", "parent", "none")
TIES = ("fifo", "lifo", "low-h", "straight", "lowest", "name")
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
    picks: tuple[int, ...] = ()
    """For each of best-first search's first steps, a node that wins if it is among the tied."""

    def replace(self, **changes: object) -> "Settings":
        return msgspec.structs.replace(self, **changes)
