"""What has become of each node of a search tree."""

from enum import IntEnum

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.search.moment import Moment
from explorer.search.structures.record import BACKWARD, CUT, DROPPED


class NodeState(IntEnum):
    SUPERSEDED = 0
    CUT = 1
    EXPANDED = 2
    EXPANDED_BACKWARD = 3
    WAITING_BACKWARD = 4
    WAITING = 5
    FORGOTTEN = 6


def node_states(moment: Moment, nodes: Ints) -> Ints:
    run, record, frontier = moment.run, moment.run.record, moment.frontier
    marks, left = record.marks[nodes], record.left[nodes]
    waiting = run.waits(nodes, moment.step)
    if moment.made is not None:
        waiting = np.isin(nodes, frontier)
    backward = marks & BACKWARD != 0
    taken = record.taken.take(left, mode="clip") == nodes
    found = np.where(taken, NodeState.EXPANDED.value + backward, marks & (CUT | DROPPED) != 0)
    forgotten = run.revised("forgotten", nodes, moment.step, False)
    found = np.where(forgotten, NodeState.FORGOTTEN.value, found)
    return np.asarray(np.where(waiting, NodeState.WAITING.value - backward, found))
