"""One line of play through a wide tree, with the best few moves beside each of its nodes."""

from collections.abc import Collection, Sequence
from math import inf, isnan
from typing import NamedTuple

import numpy as np

from explorer.games.record import GameRecord
from explorer.games.structures.recorder import EXACT, MIN
from explorer.layout.tree import Layout

FEW = 5
"""The most moves that stand beside "27 others"."""


class MoveRow(NamedTuple):
    """The children of one node, as rows of the record."""

    shown: list[int]
    """In the order searched."""
    others: list[int]
    """Best first: none, or at least two. The first stands for them all in a layout."""

    @property
    def nodes(self) -> list[int]:
        return self.shown + self.others[:1]


def ranked_children(record: GameRecord, node: int, step: int) -> list[int]:
    """Those that have appeared, best first for the node's mover. Moves that were cut come last."""
    sign = 1 if record.mover[node] == MIN else -1

    def rank(child: int) -> tuple[int, float, bool]:
        state = record.state(child, step)
        value = inf if isnan(state.value) else sign * state.value
        return -state.visits, value, state.bound != EXACT

    children = record.children(node)
    return sorted(children[record.entered[children] <= step].tolist(), key=rank)


def fold_row(ranked: Sequence[int], kept: Collection[int], slots: int) -> MoveRow:
    """Fit moves into so many places. Those in `kept` are shown, even if that takes more."""
    wanted = sum(child in kept for child in ranked)
    if len(ranked) <= max(slots, wanted + 1):
        return MoveRow(sorted(ranked), [])
    order = sorted(ranked, key=lambda child: child not in kept)
    count = max(wanted, min(FEW, slots - 1))
    return MoveRow(sorted(order[:count]), order[count:])


def lay_out_rows(
    line: Sequence[int],
    rows: Sequence[MoveRow],
    spaced: Collection[int],
    space: float,
    width: float,
) -> Layout:
    """`rows[n]` hangs from `line[n]`. The nodes are numbered from the root, which is at column 0.

    Each node in `spaced` has `space` more columns to its right. The line runs straight down, except
    where a row has to move over to stay within `width` columns.
    """
    places = {line[0]: (0.0, 0, -1)}
    for level, (above, row) in enumerate(zip(line, rows, strict=False), 1):
        if not row.nodes:
            break
        steps = np.array([1 + space * (node in spaced) for node in row.nodes])
        columns = steps.cumsum() - steps
        under = [x for x, node in zip(columns, row.nodes, strict=True) if node in line]
        left = places[above][0] - (under[0] if under else columns[-1] / 2)
        left = max(min(left, width / 2 + 0.5 - steps.sum()), 0.5 - width / 2)
        places |= {n: (left + x, level, above) for n, x in zip(row.nodes, columns, strict=True)}
    nodes = sorted(places)
    spots = {node: spot for spot, node in enumerate(nodes)} | {-1: -1}
    xs, depths, parents = zip(*map(places.__getitem__, nodes), strict=True)
    return Layout(
        np.array(nodes, np.int32) - np.int32(line[0]),
        np.array([spots[parent] for parent in parents], np.int32),
        np.array(depths, np.int32),
        (np.array(xs, np.float64),),
        np.empty(0, np.int32),
    )
