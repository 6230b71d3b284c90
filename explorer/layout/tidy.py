"""Walker's tidy drawing of a forest, in the linear time of Buchheim, Jünger and Leipert.

Parents come before their children, so a pass from the last node to the first needs no recursion.
"""

import numpy as np

from explorer.compiled import inline, kernel
from explorer.compiled.arrays import Floats, Int32s, Rows, struct

NONE = -1
WORK = struct(
    x="f8",
    offset="f8",
    shift="f8",
    change="f8",
    first="i4",
    last="i4",
    before="i4",
    after="i4",
    rank="i4",
    thread="i4",
    ancestor="i4",
    parent="i4",
)
"""`offset` moves all below a node. `thread` leads from a leaf to the next node of a contour."""


def tidy(parent: Int32s) -> Floats:
    """The column of each node: neighbours at least 1 apart, each parent over its children."""
    columns = np.empty(len(parent))
    _tidy(parent, np.zeros(len(parent) + 1, WORK), columns)
    return columns - columns[:1]


@kernel
def _tidy(parent: Int32s, nodes: Rows, columns: Floats) -> None:
    top = len(parent)  # One more node stands above the roots.
    for index in range(top + 1):
        node = nodes[index]
        node.first = node.last = node.before = node.after = node.thread = node.parent = NONE
        node.ancestor = index
    for index in range(top):
        node = nodes[index]
        node.parent = top if parent[index] < 0 else parent[index]
        above = nodes[node.parent]
        if above.last == NONE:
            above.first = index
        else:
            node.before, node.rank = above.last, nodes[above.last].rank + 1
            nodes[above.last].after = index
        above.last = index
    for index in range(top - 1, -2, -1):
        _place_children(nodes, top if index < 0 else index)
    for index in range(top):
        moved = nodes[nodes[index].parent].offset
        columns[index] = nodes[index].x + moved
        nodes[index].offset += moved


@inline
def _place_children(nodes: Rows, index: int) -> None:
    above = nodes[index]
    if above.first == NONE:
        return
    default_ancestor, child = above.first, nodes[above.first].after
    while child != NONE:
        node = nodes[child]
        node.offset = nodes[node.before].x + 1 - node.x
        node.x += node.offset
        default_ancestor = _clear_of_siblings(nodes, child, default_ancestor)
        child = node.after
    shift = change = 0.0
    child = above.last
    while child != NONE:
        node = nodes[child]
        node.x += shift
        node.offset += shift
        change += node.change
        shift += node.shift + change
        child = node.before
    above.x = (nodes[above.first].x + nodes[above.last].x) / 2


@inline
def _clear_of_siblings(nodes: Rows, child: int, default_ancestor: int) -> int:
    """Walk down the four contours, and push the child right wherever the inner two touch."""
    node = nodes[child]
    far_left, left, right, far_right = nodes[node.parent].first, node.before, child, child
    far_left_sum, left_sum = nodes[far_left].offset, nodes[left].offset
    right_sum = far_right_sum = node.offset
    while _down_right(nodes, left) != NONE and _down_left(nodes, right) != NONE:
        far_left, left = _down_left(nodes, far_left), _down_right(nodes, left)
        right, far_right = _down_left(nodes, right), _down_right(nodes, far_right)
        nodes[far_right].ancestor = child
        overlap = nodes[left].x + left_sum + 1 - nodes[right].x - right_sum
        if overlap > 0:
            ancestor = nodes[left].ancestor
            sibling = nodes[ancestor if nodes[ancestor].parent == node.parent else default_ancestor]
            # The smaller subtrees in between share the gap evenly.
            share = overlap / (node.rank - sibling.rank)
            sibling.change += share
            node.change -= share
            node.shift += overlap
            node.x += overlap
            node.offset += overlap
            right_sum += overlap
            far_right_sum += overlap
        far_left_sum += nodes[far_left].offset
        left_sum += nodes[left].offset
        right_sum += nodes[right].offset
        far_right_sum += nodes[far_right].offset
    if _down_right(nodes, left) != NONE and _down_right(nodes, far_right) == NONE:
        nodes[far_right].thread = _down_right(nodes, left)
        nodes[far_right].offset += left_sum - far_right_sum
    if _down_left(nodes, right) != NONE and _down_left(nodes, far_left) == NONE:
        nodes[far_left].thread = _down_left(nodes, right)
        nodes[far_left].offset += right_sum - far_left_sum
        return child
    return default_ancestor


@inline
def _down_left(nodes: Rows, index: int) -> int:
    node = nodes[index]
    return int(node.thread if node.first == NONE else node.first)


@inline
def _down_right(nodes: Rows, index: int) -> int:
    node = nodes[index]
    return int(node.thread if node.last == NONE else node.last)
