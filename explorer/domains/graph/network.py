"""The nodes and edges of a graph, and the arrays that a search of them needs."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int32s, Int64s
from explorer.domains.graph.fixed_point import MAX_COST, are_short, to_units
from explorer.errors import InputError
from explorer.text import Digits, Text

Adjacency = tuple[Int32s, Int32s, Int64s]
LARGE = 20_000


@dataclass(frozen=True, eq=False)
class Network:
    """A node is an index into `names`. No array is ever changed in place.

    A search works on states: the nodes numbered anew so that neighbours lie close in memory.
    """

    names: Sequence[str]
    """All different."""
    tails: Int32s
    heads: Int32s
    costs: Floats
    two_way: Bools
    positions: Floats | None = None
    """By [node, axis], on a plane, with y growing downwards."""
    to_scale: bool = False
    """Whether the positions are a map, and not just a drawing."""
    table: Floats | None = None
    """An h for each node."""
    _adjacencies: dict[tuple[object, bool], Adjacency] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        count, edges = len(self.names), len(self.costs)
        fits = (
            self.tails.shape == self.heads.shape == self.two_way.shape == (edges,)
            and all(0 <= e.min(initial=0) <= e.max(initial=0) < count for e in self._ends)
            and (self.positions is None or self.positions.shape == (count, 2))
            and (self.table is None or self.table.shape == (count,))
        )
        if not fits:
            raise InputError(
                Text("The graph's edges, positions or estimates do not fit its nodes.")
            )
        if self.positions is not None and not (abs(self.positions) < MAX_COST).all():
            raise InputError(Text("Every position must be a pair of ordinary numbers."))
        for edge in np.flatnonzero(~((self.costs >= 0) & (self.costs <= MAX_COST)))[:1]:
            raise InputError(
                Text(
                    "The cost from {tail} to {head} is {cost}. It must be from 0 to 10¹⁵.",
                    tail=self.names[self.tails[edge]],
                    head=self.names[self.heads[edge]],
                    cost=Digits(f"{self.costs[edge]:g}"),
                )
            )
        table = np.empty(0) if self.table is None else self.table
        for node in np.flatnonzero(~((table >= 0) & (table <= MAX_COST) | (table == np.inf)))[:1]:
            raise InputError(
                Text(
                    "The h of {node} is {h}. It must be from 0 to 10¹⁵, or infinite.",
                    node=self.names[node],
                    h=Digits(f"{table[node]:g}"),
                )
            )

    @property
    def _ends(self) -> tuple[Int32s, Int32s]:
        return self.tails, self.heads

    @cached_property
    def index(self) -> dict[str, int]:
        """The node of each name."""
        return {name: node for node, name in enumerate(self.names)}

    @cached_property
    def nodes(self) -> Int32s:
        """The node of each state."""
        count = len(self.names)
        if self.positions is not None:
            return np.argsort(_z_order(self.positions), kind="stable").astype(np.int32)
        if count < LARGE:
            return np.arange(count, dtype=np.int32)
        from scipy.sparse import csgraph, csr_array

        matrix = csr_array((np.ones(len(self.tails), np.bool_), self._ends), (count, count))
        return np.array(csgraph.reverse_cuthill_mckee(matrix), np.int32)

    @cached_property
    def states(self) -> Int32s:
        """The state of each node."""
        return _inverse(self.nodes)

    @cached_property
    def name_ranks(self) -> Int32s:
        """Each state's place in the order of names, where N2 comes before N10."""
        by_name = sorted(range(len(self.names)), key=lambda node: _name_key(self.names[node]))
        return _inverse(self.states[by_name])

    @cached_property
    def in_units(self) -> tuple[Int64s, Int64s, int]:
        """The costs, the table with -1 for infinity, and the unit."""
        table = np.empty(0) if self.table is None else self.table
        finite = np.concatenate([self.costs, np.where(table == np.inf, 0, table)])
        whole, unit = to_units(finite, len(self.names))
        edges = len(self.costs)
        return whole[:edges], np.where(table == np.inf, -1, whole[edges:]), unit

    @cached_property
    def has_long_decimals(self) -> bool:
        """Whether some number looks rounded, as 1/3 and √2 do."""
        return not (are_short(self.costs) and (self.table is None or are_short(self.table)))

    @cached_property
    def branching(self) -> int:
        return int(np.bincount(np.concatenate(self._ends)).max(initial=1))

    @cached_property
    def points(self) -> Floats:
        """The position of each state."""
        if self.positions is None:
            return np.empty((0, 2))
        return np.ascontiguousarray(self.positions[self.nodes], np.float64)

    @cached_property
    def scale(self) -> float:
        """The least cost, in units, that any edge charges for a unit of distance.

        Distance at this rate cannot overestimate, whatever the costs and positions measure.
        """
        if self.positions is None:
            return 0.0
        lengths = np.hypot(*(self.positions[self.tails] - self.positions[self.heads]).T)
        rates = self.in_units[0][lengths > 0] / lengths[lengths > 0]
        # Lowered by more than floating point can add to a long distance.
        return float(rates.min()) * (1 - 1e-14) if len(rates) else 0.0

    def adjacency(self, order: str | tuple[int, ...], backward: bool) -> Adjacency:
        """The `first`, `heads` and `costs` of Arcs. The default order is that of the edges.

        An order may also list the nodes that come first.
        """
        if (order, backward) not in self._adjacencies:
            returning = self.two_way & (self.tails != self.heads)
            kept = np.column_stack([np.ones_like(returning), returning]).ravel()
            ends = self.states[np.column_stack(self._ends)]
            tails, heads = ends.ravel()[kept], ends[:, ::-1].ravel()[kept]
            if backward:
                tails, heads = heads, tails
            arcs = np.arange(len(tails))
            if order == "name":
                arcs = np.argsort(self.name_ranks[heads], kind="stable")
            elif order == "reverse":
                arcs = arcs[::-1]
            elif isinstance(order, tuple):
                ranks = np.full(len(self.names), len(order))
                ranks[self.states[list(order)]] = np.arange(len(order))
                arcs = np.argsort(ranks[heads], kind="stable")
            # One sort of tail and place together is far quicker than a stable argsort.
            places = np.sort(tails[arcs].astype(np.int64) << 32 | np.arange(len(arcs))) & 0xFFFFFFFF
            arcs = arcs[places]
            first = np.zeros(len(self.names) + 1, np.int32)
            np.cumsum(np.bincount(tails, minlength=len(self.names)), out=first[1:])
            costs = np.repeat(self.in_units[0], 2)[kept]
            self._adjacencies[order, backward] = first, heads[arcs], costs[arcs]
        return self._adjacencies[order, backward]


def _inverse(permutation: Int32s) -> Int32s:
    inverse = np.empty_like(permutation)
    inverse[permutation] = np.arange(len(permutation))
    return inverse


def _z_order(positions: Floats) -> Int64s:
    """Interleave the bits of x and y, so that near points mostly get near numbers."""
    offsets = positions - positions.min(axis=0)
    cells = (offsets / (offsets.max() or 1) * 0xFFFF).astype(np.int64)
    for shift, mask in (8, 0x00FF00FF), (4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555):
        cells = (cells | cells << shift) & mask
    return np.asarray(cells[:, 0] | cells[:, 1] << 1)


def _name_key(name: str) -> tuple[str, str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).casefold()
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), plain), name
