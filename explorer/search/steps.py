"""The types that describe a step, a line of pseudocode and the guarantees, for any search."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from explorer.search.structures.record import NO_NODE
from explorer.text import Text


class Effect(Enum):
    """What a step did with a successor."""

    ADDED = auto()
    IMPROVED = auto()
    REOPENED = auto()
    CUT = auto()
    """Over the round's bound."""
    WAITING = auto()
    """Skipped: the state waits already, by a route that is no worse."""
    EXPANDED = auto()
    """Skipped: the state was expanded already, by a route that is no worse."""
    NOT_REOPENED = auto()
    """Skipped although the route is better, since the state was expanded already."""
    REPEATED = auto()
    """Skipped by tree search: the parent's state, or one on the path."""
    SKIPPED = auto()
    """Skipped for another reason, or for one that is not known."""


@dataclass(frozen=True)
class Successor:
    state: int
    g: float
    effect: Effect
    node: int = NO_NODE
    """Its row in the record, unless it was skipped."""
    earlier: int = NO_NODE
    """The earlier node of the same state that it beat or lost to."""

    @property
    def skipped(self) -> bool:
        return self.node == NO_NODE


@dataclass(frozen=True)
class Step:
    number: int
    node: int
    tied: int
    """How many nodes were tied with it when it was taken, itself included."""
    is_goal: bool
    successors: tuple[Successor, ...]
    backed_up: int
    """How many moves lead back from the node taken before to this node's parent."""

    def count(self, effect: Effect) -> int:
        return sum(successor.effect is effect for successor in self.successors)


class CodeLine(NamedTuple):
    """A line of pseudocode. Every listing has lines named `start`, `test` and `fail`."""

    name: str
    indent: int
    text: Text


class Phase(NamedTuple):
    """A part of a step: the line that acts, how many successors are dealt with, and why."""

    line: str
    made: int
    sentence: Text


class Guarantees(NamedTuple):
    """What theory promises of a search with the settings in force.

    b is the branching factor, d the depth of the shallowest goal, m the greatest depth, C* the
    best cost, and ε the least cost of a move.
    """

    complete: Text
    optimal: Text
    time: Text
    memory: Text
