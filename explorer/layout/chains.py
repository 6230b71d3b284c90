"""Folds the chains of a forest. A chain is a run of nodes that have one child each."""

from collections.abc import Collection

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.layout.tidy import NONE, tidy
from explorer.layout.tree import Layout, TreePlacement, depths

SHORTEST = 3
"""The fewest nodes that are worth folding."""
LIMIT = 20_000
"""The most nodes of a forest that is folded. That is done anew at each step."""


def fold(
    placing: TreePlacement,
    kept: Collection[int] = (),
    unfolded: Collection[int] = (),
    minor: Bools | None = None,
) -> Layout:
    """Lay out the revealed nodes, with the first node of each chain standing for all of it.

    Roots and `kept` nodes are in no chain. A chain whose first node is in `unfolded` stays as it
    is. `minor` leaves do not count as children, and are hidden with a parent that is folded.
    """
    nodes, parent = placing.layout.nodes[: placing.count], placing.layout.parent[: placing.count]
    spots, is_root = np.arange(len(nodes)), parent == NONE
    major = np.ones(len(nodes), np.bool_) if minor is None else ~minor[nodes]
    children = np.bincount(parent[major & ~is_root], minlength=len(nodes))
    linked = (children == 1) & ~is_root & ~np.isin(nodes, list(kept))
    head = _follow(np.where(linked & linked[parent], parent, spots))
    length = np.bincount(head, minlength=len(nodes))[head]
    folded = linked & (length >= SHORTEST) & ~np.isin(nodes[head], list(unfolded))
    shown = np.where(major, ~folded | (head == spots), ~folded[parent])
    above = (np.cumsum(shown) - 1)[np.where(folded, head, spots)[parent]]
    parent = np.where(is_root, NONE, above)[shown].astype(np.int32)
    counts = (length * folded)[shown]
    return Layout(nodes[shown], parent, depths(parent), (tidy(parent),), spots[:0], counts)


def _follow(link: Ints) -> Ints:
    """Where each index ends up, by following links to one that links to itself."""
    while ((further := link[link]) != link).any():
        link = further
    return link
