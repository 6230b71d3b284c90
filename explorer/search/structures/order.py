"""The order in which successors are made, and in which nodes leave the frontier."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.arrays import Rows
from explorer.search.keys import Key
from explorer.search.problem import INFINITY, NO_STATE, Problem, Space
from explorer.search.rounding import above
from explorer.search.settings import Settings
from explorer.search.structures.record import Record

LAST = (1 << 31) - 1
AS_LISTED, CHEAPEST, SHUFFLED = range(3)


@inline
def _mixed(number: int) -> int:
    """32 bits that look random. No product overflows, so Python gets the same."""
    number = (number ^ number >> 32) & 0xFFFFFFFF
    for _ in range(3):
        number = ((number ^ number >> 16) + 0x3C6EF372) * 0x45D9F3B & 0xFFFFFFFF
    return number ^ number >> 16


@compilable
@unsigned_indices
class Order(NamedTuple):
    """The key is g + w·h, or for w above 1 the same divided by w, which cannot overflow.

    Uniform cost is w = 0 and greedy search is w = ∞. The other blind searches count depth for g.
    """

    per_level: int
    """What a level of depth adds to the key, in place of g; 0 where cost counts."""
    h_leads: bool
    numerator: int
    denominator: int
    low_h_first: bool
    newest_first: bool
    ranked: bool
    """Whether the domain or chance breaks ties."""
    random_ties: bool
    successors: int
    seed: int
    unit: float
    """What a cost of 1 is in a key, where costs were rounded; 0 where keys are exact."""

    def path_cost(self, g: int, depth: int) -> int:
        """Of two routes to one state, the search prefers the lower."""
        return self.per_level * depth if self.per_level else g

    def prefers(self, g: int, depth: int, record: Record, earlier: int) -> bool:
        """Whether a route is better than a node's. It reads only the column that counts."""
        if self.per_level:
            return self.path_cost(0, depth) < self.path_cost(0, record.depth[earlier])
        return above(record.g[earlier], g, self.unit)

    def terms(self, g: int, h: int, depth: int) -> tuple[int, int]:
        """What stands for g and for h in the key."""
        if h >= INFINITY and (self.h_leads or self.numerator):
            return 0, INFINITY  # So that all such nodes tie, whatever their g.
        g = self.path_cost(g, depth)
        return (self._scaled(g), h) if self.h_leads else (g, self._scaled(h))

    def key(self, g: int, h: int, depth: int) -> int:
        g, h = self.terms(g, h, depth)
        return g + h

    def _scaled(self, term: int) -> int:
        if self.denominator == 1:
            return term * self.numerator
        # Rounding down once, after exact arithmetic, keeps every tie that there is on paper.
        quotient, remainder = divmod(term, self.denominator)
        return quotient * self.numerator + remainder * self.numerator // self.denominator

    def first_in_first_out(self) -> bool:
        return not (self.low_h_first | self.newest_first | self.ranked)

    def needs_heap(self) -> bool:
        """Whether unequal keys may tie, or a whole level must wait in order, as in a beam."""
        return bool(self.unit) or (self.per_level > 0 and not self.first_in_first_out())

    def secondary(self, record: Record, node: int) -> int:
        """Decides between equal keys. In a queue, the children of an earlier step go first."""
        if self.low_h_first:
            return int(record.h[node])
        return int(record.entered[node]) if self.per_level > 0 else 0

    def tied(self, record: Record, node: int, other: int) -> bool:
        """Whether only the tie rule decides between two nodes."""
        key = self.key(record.g[node], record.h[node], record.depth[node])
        its = self.key(record.g[other], record.h[other], record.depth[other])
        if above(max(key, its), min(key, its), self.unit):
            return False
        # In a search by depth the secondary key belongs to the algorithm, and not to the tie rule.
        return self.per_level == 0 or self.secondary(record, node) == self.secondary(record, other)

    def tie_breaks(self, space: Space, record: Record, node: int) -> tuple[int, int]:
        parent = record.parent_state(node) if self.ranked else NO_STATE
        return self.secondary(record, node), self.tie(space, node, record.state[node], parent)

    def tie(self, space: Space, node: int, state: int, parent: int) -> int:
        """Decides last, and ends in the node's number, so that no two are equal."""
        if self.newest_first:
            return (LAST - node) << 32 | node
        if self.random_ties:
            return self.random(node, -1) << 32 | node
        return space.tie_rank(state, parent) << 32 | node if self.ranked else node

    def random(self, occasion: int, draw: int) -> int:
        """From 0 to 2³¹ − 1. It keeps no state, so a view can make any draw again."""
        return _mixed(_mixed(_mixed(self.seed) ^ occasion) + draw) >> 1

    def arrange(self, moves: Rows, count: int, occasion: int) -> int:
        """Put the first `count` moves in order, and return `count`. Each is inserted in turn."""
        if self.successors != AS_LISTED:
            for index in range(1, count):
                state, cost, place = moves[index].state, moves[index].cost, index
                if self.successors == SHUFFLED:
                    place = self.random(occasion, index) % (index + 1)
                    moves[index] = moves[place]
                while self.successors == CHEAPEST and place and moves[place - 1].cost > cost:
                    moves[place] = moves[place - 1]
                    place -= 1
                moves[place].state, moves[place].cost = state, cost
        return count


def order_for(problem: Problem, settings: Settings, key: Key) -> Order:
    rounded = (problem.rounds_costs or key.any_angle) and not key.per_level
    choices = settings.weight, settings.ties, settings.successors, settings.seed
    return _order(key.uses_g, key.uses_h, key.per_level, problem.unit if rounded else 0, *choices)


@lru_cache(64)
def _order(
    uses_g: bool,
    uses_h: bool,
    per_level: int,
    unit: int,
    w: float,
    ties: str,
    successors: str,
    seed: int,
) -> Order:
    weight = Fraction(w).limit_denominator(10**9) if uses_g and uses_h else 0
    share = Fraction(1, weight) if weight > 1 else Fraction(weight)
    share = share.limit_denominator(10**9)
    return Order(
        per_level=per_level,
        h_leads=(uses_h and not (uses_g or per_level)) or weight > 1,
        numerator=share.numerator,
        denominator=share.denominator,
        low_h_first=uses_h if per_level else ties == "low-h",
        newest_first=ties == "lifo",
        ranked=ties not in ("fifo", "lifo", "low-h"),
        random_ties=ties == "random",
        successors={"cheapest": CHEAPEST, "random": SHUFFLED}.get(successors, AS_LISTED),
        seed=int(seed),
        unit=float(unit / max(1, weight)),
    )
