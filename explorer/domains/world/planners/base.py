"""What every planner gives: its search, and the words that tell of it."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Int32s, Rows
from explorer.domains.grid.distances import Distance, distance
from explorer.domains.grid.moves import GridMoves
from explorer.domains.grid.problem import Grid
from explorer.domains.world.record import Search, Tick
from explorer.domains.world.world import World
from explorer.search.problem import MOVE
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Guarantees
from explorer.text import Text

LOOP = CodeLine("loop", 0, Text("at each tick, until the goal:"))
LOOK = CodeLine("look", 1, Text("look, and update the known map"))
FOLLOW = CodeLine("move", 1, Text("take the route’s next move"))
WAIT = CodeLine("wait", 1, Text("with no route: wait, or dodge"))
COMPLETE = Text("If changes stop, and a route is left")
BEST_AS_KNOWN = Text("Each route is; the whole walk is not")
WHOLE_MAP = Text("Up to the whole map")


class Planner(ABC):
    """One character's way to choose moves. The class tells of it, and an instance does it."""

    title: ClassVar[Text]
    columns: ClassVar[tuple[str, ...]]
    """The names of the values that it records for a cell."""
    keeps_values: ClassVar[bool]
    """Whether they last from one tick to the next."""
    plans_route: ClassVar[bool]
    """Whether it searches all the way to the goal, and so can tell that there is no route."""
    options: ClassVar[tuple[str, ...]]
    """The fields of Settings that it heeds."""
    listing: ClassVar[Sequence[CodeLine]]
    guarantees: ClassVar[Guarantees]
    rule: ClassVar[Text]
    """When it searches, and what counts as an expansion."""

    def __init__(self, world: World, settings: Settings, past: Sequence[Tick]) -> None:
        """It goes on just as it would have done after making the `past` ticks itself."""
        self.grid, self.settings = world.grid, settings

    @abstractmethod
    def must_search(self, known: Grid, changed: bool, route: Int32s) -> bool:
        """`known` is the map that the character knows, with its cell as the start."""

    @abstractmethod
    def search(self, known: Grid) -> Search: ...

    @classmethod
    @abstractmethod
    def account(cls, search: Search, first: bool, before: float, unit: int) -> Text:
        """What a search did. `before` is the h that the character's cell had until then."""

    @classmethod
    @abstractmethod
    def lines_run(cls, search: Search) -> set[str]:
        """The names of the lines of the listing that a search went through."""

    def distance_to(self, state: int) -> Distance:
        return distance(str(self.settings.heuristic), self.grid.stride, state)


@functools.lru_cache(maxsize=1)
def moves_on(known: Grid) -> GridMoves:
    space = known.space(Settings())
    assert isinstance(space, GridMoves)
    return space


def moves_from(space: GridMoves, state: int) -> dict[int, int]:
    """The cost of the move to each neighbour, in the usual order."""
    moves = np.empty(len(space.directions), MOVE)
    return dict(moves[: _successors(space, state, moves)].tolist())


@kernel
def _successors(space: GridMoves, state: int, moves: Rows) -> int:
    return space.successors(state, state, moves)
