"""What the user points at in a route search, and what a panel marks on the board."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats, Int64s
from explorer.search.structures.record import NO_NODE


class Pick(NamedTuple):
    state: int
    node: int = NO_NODE
    """One of the state's nodes in the active search, where the view knows which."""


def _no_states() -> Int64s:
    return np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class Overlay:
    """What a panel asks the active board to draw. Each part may be empty."""

    route: Int64s = field(default_factory=_no_states)
    """States, joined by dashes in the colour `best`."""
    route_title: str = ""
    marked: Int64s = field(default_factory=_no_states)
    """States to ring in the colour `mark`."""
    marked_title: str = ""
    mark: str = "bad"
    states: Int64s = field(default_factory=_no_states)
    values: Floats = field(default_factory=lambda: np.empty(0))
    """A number for each of `states`, shown in place of the search and filled by Theme.heat."""
    values_title: str = ""
