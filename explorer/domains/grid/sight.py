"""Straight lines from the centre of one cell to the centre of another."""

import math
from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, STRAIGHT, WATER


@compilable
@unsigned_indices
class GridLines(NamedTuple):
    """For a grid whose land costs the same everywhere."""

    cells: Bytes
    stride: int
    free_sides: int
    """As for a diagonal move: of the two cells beside a corner, how many must be free."""

    def is_clear(self, start: int, end: int) -> bool:
        """Whether the line enters only cells like its first, and may pass each corner on it."""
        dx, dy = self._offset(start, end)
        across, down = 1 if dx > 0 else -1, self.stride if dy > 0 else -self.stride
        cells, ground, cell = self.cells, self.cells[start], start
        # Its sign says which the line meets first: the next column (−), or the next row (+).
        lead = abs(dy) - abs(dx)
        while cell != end:
            sideways, vertically = lead <= 0, lead >= 0
            if sideways and vertically:
                free = int(cells[cell + across] == ground) + int(cells[cell + down] == ground)
                if free < self.free_sides:
                    return False
            cell += across * sideways + down * vertically
            lead += 2 * (abs(dy) * sideways - abs(dx) * vertically)
            if cells[cell] != ground:
                return False
        return True

    def cost(self, start: int, end: int) -> int:
        dx, dy = self._offset(start, end)
        price = FREE if self.cells[end] == WATER else int(self.cells[end])
        return int(math.sqrt(dx * dx + dy * dy) * STRAIGHT + 0.5) * price

    def _offset(self, start: int, end: int) -> tuple[int, int]:
        return end % self.stride - start % self.stride, end // self.stride - start // self.stride
