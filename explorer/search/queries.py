"""Small kernels through which Python reads spaces, heuristics and records."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Bools, Int32s, Int64s, Ints, Rows
from explorer.search.problem import MOVE, NO_STATE, Heuristic, Space
from explorer.search.rounding import above
from explorer.search.structures.order import Order
from explorer.search.structures.record import BACKWARD, NO_NODE, Record


class RemoteHeuristic(NamedTuple):
    """A heuristic that lives in a Host. It serves `estimates`, but no compiled loop."""

    fetch: Callable[[Int64s], Int64s]

    def estimate(self, state: int) -> int:
        raise TypeError("Ask for many states at once, with queries.estimates.")


def successors(space: Space, branching: int, state: int, parent: int = NO_STATE) -> Rows:
    """The moves from a state, with fields `state` and `cost`."""
    moves = np.empty(branching, MOVE)
    return moves[: _successors(space, int(state), int(parent), moves)]


def expansions(space: Space, branching: int, states: Ints) -> tuple[Int64s, Rows, Bools]:
    """The moves from many states: where each state's begin and end, and they. Also the goals."""
    ends, goals = np.zeros(len(states) + 1, np.int64), np.empty(len(states), np.bool_)
    states, moves, done = np.array(states, np.int64), np.empty(4 * len(states) + branching, MOVE), 0
    while (done := _expansions(space, branching, states, done, ends, moves, goals)) < len(states):
        moves = np.concatenate([moves, moves])
    return ends, moves[: ends[-1]], goals


def estimates(heuristic: Heuristic, states: Ints) -> Int64s:
    if isinstance(heuristic, RemoteHeuristic):
        return heuristic.fetch(np.array(states, np.int64))
    found = np.empty(len(states), np.int64)
    _estimates(heuristic, np.array(states, np.int64), found)
    return found


def ancestry(record: Record, node: int) -> Int32s:
    """The nodes from the root down to this one."""
    nodes = np.empty(record.depth.item(node) + 1, np.int32)
    climb(record.parent, int(node), nodes)
    return nodes


def ranks(order: Order, space: Space, record: Record, nodes: Ints) -> Int64s:
    """The three rows key, secondary and tie, by which these nodes leave the frontier."""
    found = np.empty((3, len(nodes)), np.int64)
    _ranks(order, space, record, np.array(nodes, np.int32), found)
    if order.unit:
        _merge_ties(found[0], np.argsort(found[0]), order.unit)
    return found


def tied_with(order: Order, record: Record, nodes: Ints, other: int) -> Bools:
    """For each node, whether only the tie rule decides between it and the other."""
    found = np.empty(len(nodes), np.bool_)
    _tied_with(order, record, np.array(nodes, np.int32), int(other), found)
    return found


@kernel
def _merge_ties(keys: Int64s, rising: Int64s, unit: float) -> None:
    """Make the keys equal that differ only by rounding."""
    for index in range(1, len(rising)):
        if not above(keys[rising[index]], keys[rising[index - 1]], unit):
            keys[rising[index]] = keys[rising[index - 1]]


@kernel
def _tied_with(order: Order, record: Record, nodes: Int32s, other: int, found: Bools) -> None:
    for index in range(len(nodes)):
        node = nodes[index]
        same_side = (record.marks[node] ^ record.marks[other]) & BACKWARD == 0
        found[index] = same_side and order.tied(record, node, other)


@kernel
def latest_node(record: Record, state: int, side: int, before: int) -> int:
    """The last node for a state on one side, among the first `before`, or NO_NODE."""
    for node in range(before - 1, -1, -1):
        if record.state[node] == state and record.marks[node] & BACKWARD == side:
            return node
    return NO_NODE


@kernel
def _successors(space: Space, state: int, parent: int, moves: Rows) -> int:
    return space.successors(state, parent, moves)


@kernel
def arrange(order: Order, moves: Rows, occasion: int) -> None:
    order.arrange(moves, len(moves), occasion)


@kernel
def _expansions(
    space: Space, most: int, states: Int64s, done: int, ends: Int64s, moves: Rows, goals: Bools
) -> int:
    while done < len(states) and ends[done] + most <= len(moves):
        ends[done + 1] = ends[done] + space.successors(states[done], NO_STATE, moves[ends[done] :])
        goals[done] = space.is_goal(states[done])
        done += 1
    return done


@kernel
def _estimates(heuristic: Heuristic, states: Int64s, found: Int64s) -> None:
    for index in range(len(states)):
        found[index] = heuristic.estimate(states[index])


@kernel
def climb(parents: Int32s, node: int, found: Int32s) -> int:
    """Write the nodes from a root down to this one at the end of `found`. Return their start."""
    first = len(found)
    while node >= 0:
        first -= 1
        found[first], node = node, parents[node]
    return first


@kernel
def _ranks(order: Order, space: Space, record: Record, nodes: Int32s, found: Int64s) -> None:
    for index in range(len(nodes)):
        node = nodes[index]
        found[0, index] = order.key(record.g[node], record.h[node], record.depth[node])
        found[1, index], found[2, index] = order.tie_breaks(space, record, node)
