"""Jump points (Harabor and Grastien): successors that skip the cells where nothing can change."""

from typing import NamedTuple

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.arrays import Int32s, Rows
from explorer.domains.grid.moves import WALL, GridMoves
from explorer.search.problem import NO_STATE, add_move


@inline
def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@compilable
@unsigned_indices
class Jumps(NamedTuple):
    """For even terrain and eight moves that cut no corner."""

    grid: GridMoves

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        count = 0
        for direction in self.grid.directions:
            across, down = direction.across, direction.down
            if parent != NO_STATE and not self._worth_trying(state, parent, across, down):
                continue
            if across and down:
                length = self._jump_diagonally(state, across, down)
            else:
                length = self._jump_straight(state, across + down)
            if length:
                cost = length * direction.cost * self.grid.cells[state]
                count = add_move(moves, count, state + length * (across + down), cost)
        return count

    def prefetch(self, state: int, table: Int32s) -> None:
        pass

    def is_goal(self, state: int) -> bool:
        return self.grid.is_goal(state)

    def tie_rank(self, state: int, parent: int) -> int:
        return self.grid.tie_rank(state, parent)

    def _free(self, state: int) -> bool:
        return bool(self.grid.cells[state] != WALL)

    def _forced(self, state: int, ahead: int, side: int) -> bool:
        """Whether a wall has just ended on one side, so that a best route may turn here."""
        return self._free(state + side) and not self._free(state + side - ahead)

    def _worth_trying(self, state: int, parent: int, across: int, down: int) -> bool:
        stride = self.grid.stride
        came_across = _sign(state % stride - parent % stride)
        came_down = _sign(state // stride - parent // stride) * stride
        if came_across and came_down:
            return across in (0, came_across) and down in (0, came_down)
        ahead = came_across + came_down
        onward, side = (across, down) if came_across else (down, across)
        return onward != -ahead and (side == 0 or self._forced(state, ahead, side))

    def _jump_straight(self, state: int, ahead: int) -> int:
        """How many cells lie between here and the next jump point, or 0 if there is none."""
        side = self.grid.stride if abs(ahead) == 1 else 1
        length = 0
        while self._free(state + ahead):
            state, length = state + ahead, length + 1
            turns = self._forced(state, ahead, side) or self._forced(state, ahead, -side)
            if turns or self.is_goal(state):
                return length
        return 0

    def _jump_diagonally(self, state: int, across: int, down: int) -> int:
        length, ahead = 0, across + down
        while self._free(state + across) and self._free(state + down) and self._free(state + ahead):
            state, length = state + ahead, length + 1
            if self.is_goal(state):
                return length
            if self._jump_straight(state, across) or self._jump_straight(state, down):
                return length
        return 0
