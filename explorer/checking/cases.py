"""The small seeded problems on which a search is tried."""

import itertools
import math
import random
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.text.typed_graph import read_lines
from explorer.formats.parsing.numbers import write_number

START = "S"
Moves = dict[str, dict[str, float]]
RANDOM_CASES = 300
COSTS = (
    (1,),
    (1, 2),
    (1, 2, 3, 4),
    (1, 1, 2, 5, 9),
    (1, 1, 2, 3, 8),
    range(1, 20),
    (0.25, 0.5, 0.75, 1.25, 2.5),
    (10**6, 2 * 10**6, 5 * 10**6),
)
"""Each problem draws from one row. The fractions add up exactly in binary."""


@dataclass(frozen=True)
class Case:
    """A graph of one-way moves, searched from START. Its h never overestimates."""

    moves: Moves
    """For every state, the cost of each move from it."""
    goals: tuple[str, ...]
    h: dict[str, float]

    @property
    def edges(self) -> list[tuple[str, str, float]]:
        return [(a, b, cost) for a, moves in self.moves.items() for b, cost in moves.items()]

    @property
    def size(self) -> tuple[float, ...]:
        """Less is easier to read."""
        edges = self.edges
        numbers = sum(cost + 10 * (cost % 1 > 0) for _, _, cost in edges) + sum(self.h.values())
        has_loop = any(a == b for a, b, _ in edges)
        return has_loop, len(self.moves), len(self.goals), len(edges), numbers

    @cached_property
    def costs_left(self) -> dict[str, float]:
        return lowered(self, dict.fromkeys(self.moves, math.inf))

    @cached_property
    def fewest_moves(self) -> float:
        even = {state: dict.fromkeys(moves, 1.0) for state, moves in self.moves.items()}
        return replace(self, moves=even).costs_left[START]

    @property
    def solvable(self) -> bool:
        return self.costs_left[START] < math.inf

    @property
    def admissible(self) -> bool:
        return all(h <= self.costs_left[state] for state, h in self.h.items())

    @cached_property
    def consistent(self) -> bool:
        return lowered(self, self.h) == self.h

    @property
    def has_cycle(self) -> bool:
        return any(not self.moves[path[-1]].keys().isdisjoint(path) for path in self.paths())

    def paths(self, path: tuple[str, ...] = (START,)) -> Iterator[tuple[str, ...]]:
        """Every path from the start that repeats no state."""
        yield path
        for state in self.moves[path[-1]]:
            if state not in path:
                yield from self.paths((*path, state))

    def cost(self, route: tuple[str, ...]) -> float:
        return sum(self.moves[a][b] for a, b in itertools.pairwise(route))

    def graph(self) -> Graph:
        return read_lines(self.typed(), Graph.from_edges([(START, "G", 1)], START, "G"))

    def typed(self) -> str:
        """In the syntax of a typed graph."""
        lines = [f"start: {START}", f"goal: {' '.join(self.goals)}"]
        lines += [f"{a} > {b} {write_number(cost)}" for a, b, cost in self.edges]
        if any(self.h.values()):
            lines += [f"{state} = {write_number(h)}" for state, h in self.h.items()]
        return "\n".join([*lines, ""])


OPTIONAL: dict[str, Callable[[Case], bool]] = {
    "cycles": lambda case: case.has_cycle,
    "no-route": lambda case: not case.solvable,
}
"""The kinds of problem that a course may have promised never to set."""


def lowered(case: Case, h: dict[str, float]) -> dict[str, float]:
    """The highest consistent heuristic that is nowhere above this one."""
    h, edges, settled = h | dict.fromkeys(case.goals, 0), case.edges[::-1], False
    while not settled:
        settled = True
        for a, b, cost in edges:
            if cost + h[b] < h[a]:
                h[a], settled = cost + h[b], False
    return h


def is_wanted(case: Case, without: Collection[str]) -> bool:
    """It needs a move somewhere, or it could not be opened as a graph."""
    return bool(case.edges) and not any(OPTIONAL[kind](case) for kind in without)


def make_cases(seed: int, without: Collection[str] = ()) -> list[Case]:
    """The smallest come first. All but a few have at most six states."""
    chance, acyclic = random.Random(seed), "cycles" in without
    cases = [
        Case({START: {"A": 1}, "A": {}}, (START,), {START: 0, "A": 0}),
        Case({START: {}, "G": {START: 1}}, ("G",), {START: 0, "G": 0}),
        *(_random(chance, acyclic) for _ in range(RANDOM_CASES)),
        *(_needs_reopening(chance) for _ in range(12)),
        *(_many_improvements(chance) for _ in range(12)),
        *(_large(chance, reach) for reach in (1, 2, 3, 6, 40, 40)),
        *(_close_finish(chance) for _ in range(24)),
    ]
    wanted = (case for case in cases if is_wanted(case, without))
    return sorted(wanted, key=lambda case: len(case.moves))


def _random(chance: random.Random, acyclic: bool) -> Case:
    others = chance.sample("ABCD", chance.choice((1, 2, 3, 3, 4, 4, 4, 4)))
    states, costs = [START, *others, "G"], chance.choice(COSTS)
    back = 0 if acyclic else chance.choice((0, 0.15, 0.4))
    two_way = not acyclic and chance.random() < 0.2
    moves: Moves = {state: {} for state in states}
    for (i, a), (j, b) in itertools.product(enumerate(states), repeat=2):
        # A goal next to the start would end most searches before they had a choice to make.
        forward = 0.15 if (a, b) == (START, "G") else 0.7 if a == START else 0.5
        if chance.random() < (forward if i < j else back / 4 if i == j else back * (not two_way)):
            moves[a][b] = chance.choice(costs)
            if two_way:
                moves[b][a] = moves[a][b]
    kind, goals = chance.random(), ["G"]
    if kind < 0.1:
        moves = {a: {b: c for b, c in out.items() if b != "G"} for a, out in moves.items()}
    elif kind < 0.3:
        goals.insert(chance.randrange(2), others[-1])
    elif kind < 0.33:
        goals = [START]
    most = chance.choice((1, 2, 4))
    h = {state: sum(chance.choices(costs, k=chance.randint(0, most))) for state in states}
    return _finished(chance, Case(moves, tuple(goals), h))


def _needs_reopening(chance: random.Random) -> Case:
    """The h of one state hides the cheaper route to another until that has been expanded."""
    hidden, met = chance.sample("ABCD", 2)
    dear, last = chance.randint(3, 5), chance.randint(5, 9)
    moves: Moves = {START: {hidden: 1, met: dear}, hidden: {met: 1}, met: {"G": last}, "G": {}}
    h = dict.fromkeys(moves, 0.0) | {hidden: chance.randint(dear, last + 1)}
    return Case(_shuffled(chance, moves), ("G",), h)


def _many_improvements(chance: random.Random) -> Case:
    """Long moves are dear, so the route to a state is often bettered, again and again."""
    states = [START, *chance.sample("ABCD", 4), "G"]
    moves: Moves = {
        a: {b: far * far + chance.randrange(3) for far, b in enumerate(states[i + 1 :], 1)}
        for i, a in enumerate(states)
    }
    return _finished(chance, Case(moves, ("G",), {state: chance.randrange(4) for state in states}))


def _close_finish(chance: random.Random) -> Case:
    """The states lie on a line and h is nearly exact, so a slight error in f changes the order."""
    states = [START, *chance.sample("ABCD", 4), "G"]
    moves: Moves = {
        a: {
            b: 20 * far + chance.randrange(2 * far + 1)
            for far, b in enumerate(states[i + 1 :], 1)
            if far == 1 or chance.random() < 0.8
        }
        for i, a in enumerate(states)
    }
    h = {state: 20.0 * far for far, state in enumerate(reversed(states))}
    return _finished(chance, Case(moves, ("G",), h))


def _large(chance: random.Random, reach: int) -> Case:
    """A deep or a wide tree, for a search that limits its depth, its steps or its frontier."""
    states = [START, *(f"N{number}" for number in range(1, 40)), "G"]
    moves: Moves = {state: {} for state in states}
    for number, state in enumerate(states[1:], 1):
        parent = states[max(0, number - chance.randint(1, reach))]
        moves[parent][state] = chance.randint(1, 3)
    return _finished(chance, Case(moves, ("G",), {state: chance.randrange(6) for state in states}))


def _finished(chance: random.Random, case: Case) -> Case:
    return Case(_shuffled(chance, case.moves), case.goals, lowered(case, case.h))


def _shuffled(chance: random.Random, moves: Moves) -> Moves:
    return {a: dict(chance.sample(list(out.items()), len(out))) for a, out in moves.items()}
