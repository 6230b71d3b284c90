"""Searches, right and wrong, described by their rules, and whether one could have done what a
user's function did. Every order of ties and of successors is allowed."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from explorer.checking.cases import START, Case


class Move(NamedTuple):
    state: str
    """That it leads to."""
    cost: float
    h: float
    parent_h: float
    step: int
    """The number of states expanded so far."""


class Second(Enum):
    """What becomes of a second route to a state."""

    REPLACES = auto()
    """If it is better, and the state still waits."""
    REOPENS = auto()
    """If it is better, even after the state was expanded."""
    BOTH_WAIT = auto()
    """So the lower key wins. That is REPLACES, unless a better route can have a worse key."""
    FIRST_OF_EQUALS = auto()
    """As BOTH_WAIT, but of two with one key the first wins, and not the better."""
    LAST_OF_EQUALS = auto()
    DROPPED = auto()
    KEEPS_KEY = auto()
    """A better one becomes the state's route, but the state keeps its place in the queue."""
    OVERWRITES = auto()
    """It becomes the waiting state's route even if it is worse. The better key stays."""
    OVERWRITES_KEY = auto()
    """The same, but its key replaces the better one too."""


@dataclass(frozen=True)
class Model:
    """Each waiting state has a value, which is usually its g. The lowest key is taken next."""

    value: Callable[[float, Move], float]
    """Of a successor, from the value of its parent."""
    key: Callable[[float, Move], float] = lambda value, move: value
    """Of a successor, from its own value."""
    second: Second = Second.REPLACES
    early: bool = False
    """Whether it stops as soon as it generates a goal."""

    def variants(self, *seconds: Second) -> tuple["Model", ...]:
        return tuple(replace(self, second=second) for second in seconds)


def path_cost(g: float, move: Move) -> float:
    return g + move.cost


def plus_h(g: float, move: Move) -> float:
    return g + move.h


BREADTH_FIRST = Model(lambda depth, move: depth + 1)
DEPTH_FIRST = Model(lambda value, move: -move.step)
UNIFORM_COST = Model(path_cost)
GREEDY = Model(lambda value, move: 0, plus_h)
A_STAR = Model(path_cost, plus_h)
RIGHT = {
    "astar": A_STAR.variants(Second.REPLACES, Second.REOPENS),
    "ucs": (UNIFORM_COST,),
    "greedy": (GREEDY,),
    "bfs": (BREADTH_FIRST,),
    "dfs": DEPTH_FIRST.variants(Second.REPLACES, Second.DROPPED),
}
"""The forms in which textbooks give each algorithm."""


class Entry(NamedTuple):
    value: float
    key: float
    parents: frozenset[str]
    """Those that it may have, as ties fall."""


class Replay:
    """A model's search of a case, led by the order in which a user's function took states."""

    def __init__(self, model: Model, case: Case) -> None:
        self.model, self.case = model, case
        self.entries = {START: Entry(0, 0, frozenset())}
        self.waiting = {START}
        self.expanded: list[str] = []
        """With repeats, where states were reopened."""

    def best(self, ignored: tuple[str, ...] = ()) -> list[str]:
        """The waiting states that may be taken next."""
        keys = {s: self.entries[s].key for s in sorted(self.waiting) if s not in ignored}
        lowest = min(keys.values(), default=0)
        return [state for state, key in keys.items() if key == lowest]

    def expand(self, state: str) -> None:
        self.waiting.discard(state)
        self.expanded.append(state)
        model, h, own = self.model, self.case.h, self.entries[state].value
        for child, cost in self.case.moves[state].items():
            move = Move(child, cost, h[child], h[state], len(self.expanded))
            value = model.value(own, move)
            new = Entry(value, model.key(value, move), frozenset([state]))
            if child not in self.entries:
                self.waiting.add(child)
                self.entries[child] = new
            elif child != START:
                self.entries[child] = self._merged(child, self.entries[child], new)

    def _merged(self, state: str, old: Entry, new: Entry) -> Entry:
        second, waits = self.model.second, state in self.waiting
        if second is Second.OVERWRITES and waits:
            return new._replace(key=min(old.key, new.key))
        if second is Second.OVERWRITES_KEY:
            return new if waits else old
        if second is Second.BOTH_WAIT and waits and new.key != old.key:
            return new if new.key < old.key else old
        if second is Second.FIRST_OF_EQUALS:
            return new if waits and new.key < old.key else old
        if second is Second.LAST_OF_EQUALS:
            return new if waits and new.key <= old.key else old
        if second in (Second.DROPPED, Second.OVERWRITES) or new.value > old.value:
            return old
        # A route that was already extended may live on in the nodes that were made from it.
        either = old.parents | new.parents
        if new.value == old.value or not (waits or second is Second.REOPENS):
            return old._replace(parents=either)
        self.waiting.add(state)
        key = old.key if second is Second.KEEPS_KEY else new.key
        return Entry(new.value, key, either if state in self.expanded else new.parents)

    def followed(self, order: tuple[str, ...], ignored: tuple[str, ...] = ()) -> Iterator["Replay"]:
        """Each way to expand these states, each for the first time, in this order.

        A state that is reopened on the way need not be listed. The `ignored` may be left waiting.
        """
        if not order:
            yield self
        for state in self.best(tuple(each for each in ignored if (each,) != order[:1])):
            again = state in self.expanded
            if again or (state,) == order[:1]:
                other = Replay(self.model, self.case)
                other.entries, other.waiting = dict(self.entries), set(self.waiting)
                other.expanded = list(self.expanded)
                other.expand(state)
                yield from other.followed(order if again else order[1:], ignored)

    def stops_at(self, goal: str | None) -> bool:
        """Whether the search ends here, with this goal or with none."""
        goals = [each for each in self.case.goals if each in self.entries]
        if goal is None:
            return not (self.waiting or goals)
        if self.model.early and goal != START:
            makers = {
                state for state in self.expanded for g in goals if g in self.case.moves[state]
            }
            return goal in goals and makers == set(self.expanded[-1:])
        return goal in goals and goal in self.best()

    def could_return(self, route: tuple[str, ...]) -> bool:
        steps = itertools.pairwise(route)
        return all(b in self.entries and a in self.entries[b].parents for a, b in steps)
