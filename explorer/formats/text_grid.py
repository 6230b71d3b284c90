"""Text grids: `#` wall, `.` free, `1` to `9` the cost of entering, `S` start and `G` goal."""

import numpy as np

from explorer.domains.grid.problem import Grid


def parse_text_grid(text: str) -> Grid:
    rows = text.replace("/", "\n").split()
    costs = {"#": 0, ".": 1, "S": 1, "G": 1} | {str(cost): cost for cost in range(1, 10)}
    cells = np.array([[costs[mark] for mark in row] for row in rows], np.uint8)
    start, goal = (divmod("".join(rows).index(mark), len(rows[0]))[::-1] for mark in "SG")
    return Grid(cells, start, goal)
