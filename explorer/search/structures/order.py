"""The order in which nodes leave the frontier."""

from fractions import Fraction
from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.search.algorithms.catalogue import ALGORITHMS, Key
from explorer.search.problem import INFINITY, Problem, Space
from explorer.search.rounding import above
from explorer.search.settings import Settings
from explorer.search.structures.record import Record

LAST = (1 << 31) - 1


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
    """Whether the domain breaks ties."""
    unit: float
    """What a cost of 1 is in a key, where costs were rounded; 0 where keys are exact."""

    def merit(self, g: int, depth: int) -> int:
        """Of two routes to one state, the search prefers the lower."""
        return self.per_level * depth if self.per_level else g

    def prefers(self, g: int, depth: int, record: Record, rival: int) -> bool:
        """Whether a route has a lower merit than a node's. It reads only the column that counts."""
        if self.per_level:
            return self.merit(0, depth) < self.merit(0, record.depth[rival])
        return above(record.g[rival], g, self.unit)

    def key(self, g: int, h: int, depth: int) -> int:
        if h >= INFINITY and (self.h_leads or self.numerator):
            return INFINITY  # So that all such nodes tie, whatever their g.
        merit = self.merit(g, depth)
        whole, scaled = (h, merit) if self.h_leads else (merit, h)
        if self.denominator == 1:
            return whole + scaled * self.numerator
        # Rounding down once, after exact arithmetic, keeps every tie that there is on paper.
        quotient, remainder = divmod(scaled, self.denominator)
        return whole + quotient * self.numerator + remainder * self.numerator // self.denominator

    def first_in_first_out(self) -> bool:
        return not (self.low_h_first or self.newest_first or self.ranked)

    def lean(self, record: Record, node: int) -> int:
        """Decides between equal keys. In a queue, the children of an earlier step go first."""
        if self.per_level > 0:
            return int(record.entered[node])
        return int(record.h[node]) if self.low_h_first else 0

    def tied(self, record: Record, node: int, other: int) -> bool:
        """Whether only the tie rule decides between two nodes."""
        key = self.key(record.g[node], record.h[node], record.depth[node])
        rival = self.key(record.g[other], record.h[other], record.depth[other])
        if above(max(key, rival), min(key, rival), self.unit):
            return False
        # In a search by depth the lean belongs to the algorithm, and not to the tie rule.
        return self.per_level == 0 or self.lean(record, node) == self.lean(record, other)

    def tie(self, space: Space, node: int, state: int, parent: int) -> int:
        """Decides last, and ends in the node's number, so that no two are equal."""
        if self.newest_first:
            return (LAST - node) << 32 | node
        return space.tie_rank(state, parent) << 32 | node if self.ranked else node


def order_for(problem: Problem, settings: Settings) -> Order:
    algorithm = ALGORITHMS[settings.algorithm]
    weight = Fraction(settings.weight).limit_denominator(10**9) if algorithm.weighted else 0
    share = Fraction(1, weight) if weight > 1 else Fraction(weight)
    share = share.limit_denominator(10**9)
    rounded = problem.rounds_costs and not algorithm.by_depth
    return Order(
        per_level={Key.DEPTH: 1, Key.HEIGHT: -1}.get(algorithm.key, 0),
        h_leads=algorithm.key is Key.H or weight > 1,
        numerator=share.numerator,
        denominator=share.denominator,
        low_h_first=algorithm.guided or settings.ties == "low-h",
        newest_first=settings.ties == "lifo",
        ranked=settings.ties not in ("fifo", "lifo", "low-h"),
        unit=float(problem.unit / max(1, weight)) if rounded else 0.0,
    )
