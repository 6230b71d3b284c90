"""D* Lite (Koenig and Likhachev, 2002): a search from the goal that is repaired after a change.

g is a cell's cost to the goal as last settled, and rhs is the least of a move's cost plus the g
beyond it. Only a cell whose g and rhs differ needs work, and only those wait in the queue.
"""

from typing import NamedTuple

from explorer.compiled import compilable, kernel
from explorer.compiled.arrays import Bytes, Int32s, Int64s, Rows
from explorer.domains.grid.distances import Distance
from explorer.domains.grid.moves import GridMoves
from explorer.search.problem import INFINITY
from explorer.search.structures.heap import Heap

UPDATED, EXPANDED = 1, 2


@compilable
class Repair(NamedTuple):
    forward: GridMoves
    backward: GridMoves
    to_character: Distance
    drift: int
    """The paper's km. It is added to new keys, so that old ones stay lower bounds."""
    g: Int64s
    rhs: Int64s
    queue: Heap
    """A cell may stand in it more than once. A stale entry is mended as it leaves."""
    marks: Bytes
    """By state: UPDATED or EXPANDED in this repair."""
    successors: Rows
    predecessors: Rows

    def key(self, state: int) -> tuple[int, int]:
        cost = min(self.g[state], self.rhs[state])
        return cost + self.to_character.estimate(state) + self.drift, cost

    def enqueue(self, state: int) -> None:
        if self.g[state] != self.rhs[state]:
            first, second = self.key(state)
            self.queue.push(first, second, state)

    def set_rhs(self, state: int, rhs: int) -> None:
        if rhs != self.rhs[state]:
            self.rhs[state] = rhs
            self.marks[state] |= UPDATED
            self.enqueue(state)

    def best_move(self, state: int) -> tuple[int, int]:
        """The least of a move's cost plus the g beyond it, and the first neighbour with it."""
        least, neighbour = INFINITY, state
        for index in range(self.forward.successors(state, state, self.successors)):
            move = self.successors[index]
            if move.cost + self.g[move.state] < least:
                least, neighbour = move.cost + self.g[move.state], move.state
        return least, neighbour

    def update(self, state: int) -> None:
        self.set_rhs(state, 0 if self.forward.is_goal(state) else self.best_move(state)[0])

    def expand(self, state: int) -> None:
        old, falls = self.g[state], self.g[state] > self.rhs[state]
        self.g[state] = self.rhs[state] if falls else INFINITY
        self.marks[state] |= EXPANDED
        self.enqueue(state)
        for index in range(self.backward.successors(state, state, self.predecessors)):
            other, cost = self.predecessors[index].state, self.predecessors[index].cost
            if falls:
                self.set_rhs(other, min(self.rhs[other], cost + self.g[state]))
            elif self.rhs[other] == cost + old:
                self.update(other)

    def make_room(self, entries: int) -> None:
        """If need be, queue each waiting cell afresh, and just once."""
        if self.queue.at.length + entries > len(self.queue.entries):
            self.queue.at.length = 0
            for state in range(len(self.g)):
                self.enqueue(state)

    def has_work(self) -> bool:
        """Whether any cell waits. It also makes room for an expansion."""
        self.make_room(len(self.predecessors) + 1)
        return not self.queue.is_empty()


@kernel
def repair(search: Repair, changed: Int64s, here: int, route: Int32s) -> tuple[int, int]:
    """Take in the cells whose moves have changed, and write the best route from the character.

    Return the number of expansions, and the number of states on the route.
    """
    queue, expanded = search.queue, 0
    search.make_room(len(changed))
    for state in changed:
        search.update(state)
    while search.has_work():
        queued = queue.entries[0].key, queue.entries[0].secondary
        if queued >= search.key(here) and search.g[here] == search.rhs[here]:
            break
        state = queue.pop()
        if queued != search.key(state):
            search.enqueue(state)
        elif search.g[state] != search.rhs[state]:
            search.expand(state)
            expanded += 1
    if search.g[here] >= INFINITY:
        return expanded, 0
    state, route[0], length = here, here, 1
    while not search.forward.is_goal(state):
        state = route[length] = search.best_move(state)[1]
        length += 1
    return expanded, length
