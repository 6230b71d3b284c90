"""The record of a Monte Carlo search. A node's value is the mean of MAX's results, from 0 to 1.

Step 0 is the start, and the last step chooses the move. Between them a simulation takes a step for
each move that it selects, and one each to expand, to simulate and to back up.
"""

from functools import lru_cache
from math import inf, log
from typing import Any, NamedTuple

from explorer.games.game import Move, Position, Square
from explorer.games.monte_carlo.loop import bonus
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import MAX


class Playout(NamedTuple):
    moves: tuple[Move, ...]
    end: Position
    result: float
    """MAX's."""

    def numbers(self) -> dict[Square, int]:
        """For each piece that the playout placed or moved, the number of its last move, from 1."""
        found: dict[Square, int] = {}
        for number, move in enumerate(self.moves, 1):
            found = {square: n for square, n in found.items() if square != move.origin}
            found |= dict.fromkeys(move.path[-1:], number)
        return found


class Candidate(NamedTuple):
    """A child as selection sees it. `mean` is for the player who chooses."""

    node: int
    visits: int
    mean: float
    bonus: float

    @property
    def bound(self) -> float:
        return self.mean + self.bonus


class MonteCarloRecord(GameRecord):
    """`leaves` counts the simulations. Those past the settings' `keep` have no steps."""

    simulations: Any
    playouts: Any

    def simulation_at(self, step: int) -> int:
        """The index of the simulation that a step belongs to."""
        return int(self.simulations["last_step"].searchsorted(step))

    def phase(self, step: int) -> str:
        """start, select, expand, simulate, back-up or choose."""
        if step in (0, self.steps - 1):
            return "choose" if step and self.move else "start"
        left = self.simulations["last_step"][self.simulation_at(step)] - step
        return ("back-up", "simulate", "expand", "select")[min(left, 3)]

    def leaf_at(self, step: int) -> int:
        """The node from which a step's simulation plays out."""
        return int(self.simulations["leaf"][self.simulation_at(step)])

    def playout(self, step: int) -> Playout:
        """That of a step's simulation."""
        index, ends = self.simulation_at(step), self.simulations["last_move"]
        codes = self.playouts[ends[index - 1] if index else 0 : ends[index]]
        start = self.position(self.leaf_at(step))
        moves, end = _replay(self.game, start, tuple(codes.tolist()))
        return Playout(moves, end, float(self.simulations["result"][index]))

    def candidates(self, node: int, step: int) -> list[Candidate]:
        """A node's children so far, oldest first. One with no visit has an infinite bonus."""
        found, children = [], self.children(node)
        log_visits = log(max(1, self.state(node, step).visits))
        for child in children[self.entered[children] <= step].tolist():
            state = self.state(child, step)
            if state.visits:
                wins = round(2 * state.value * state.visits) / 2
                mean = (wins if self.mover[node] == MAX else state.visits - wins) / state.visits
                extra = bonus(self.settings.exploration, log_visits, state.visits)
                found.append(Candidate(child, state.visits, mean, extra))
            else:
                found.append(Candidate(child, 0, 0.0, inf))
        return found

    def selected(self, step: int) -> Candidate:
        """The child that a step of selection goes to."""
        node = int(self.current[step])
        return next(c for c in self.candidates(int(self.parent[node]), step) if c.node == node)

    def line_at(self, step: int) -> list[int]:
        """During a simulation, its way down the tree so far."""
        phase = self.phase(step)
        if phase in ("start", "choose"):
            return self.best_line(step)
        return self.path(self.leaf_at(step) if phase == "back-up" else self.current[step])


@lru_cache(4)
def _replay(game: Any, position: Position, codes: tuple[int, ...]) -> tuple[Any, Position]:
    """Several views ask for the same playout, and naming its moves is slow enough to feel."""
    moves = []
    for code in codes:
        moves.append(game.move(position, code))
        position = game.play(position, moves[-1])
    return tuple(moves), position
