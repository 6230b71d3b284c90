"""The experiment beside a plain Python A*, and audits of large spaces."""

import heapq
import itertools
import os
from functools import partial

import numpy as np

from explorer import Grid, Puzzle
from explorer.analysis.audit import audit
from explorer.analysis.experiment import BOARDS, DEPTHS, EIGHT_PUZZLE, experiment
from explorer.analysis.shuffle import boards_at_depth
from explorer.domains.puzzle.layers import layer
from tests.benchmarks.harness import Row, timed

GOAL = EIGHT_PUZZLE.goal
NEIGHBOURS = [
    [other for other in range(9) if abs(other // 3 - at // 3) + abs(other % 3 - at % 3) == 1]
    for at in range(9)
]
DISTANCES = [
    [tile and abs((tile - 1) // 3 - at // 3) + abs((tile - 1) % 3 - at % 3) for tile in range(9)]
    for at in range(9)
]
MISPLACED = [[min(1, distance) for distance in row] for row in DISTANCES]


def plain_a_star(start, costs):
    """The number of expansions, under the same conventions."""
    order, best, expanded = itertools.count(), {start: 0}, 0
    frontier = [(0, next(order), 0, start)]
    while True:
        _, _, g, board = heapq.heappop(frontier)
        if g > best[board]:
            continue
        expanded += 1
        if board == GOAL:
            return expanded
        blank = board.index(0)
        for square in NEIGHBOURS[blank]:
            tiles = list(board)
            tiles[blank], tiles[square] = tiles[square], 0
            child = tuple(tiles)
            if g + 1 < best.get(child, 99):
                best[child] = g + 1
                h = sum(map(list.__getitem__, costs, child))
                heapq.heappush(frontier, (g + 1 + h, next(order), g + 1, child))


def plain_experiment():
    samples = [boards_at_depth(EIGHT_PUZZLE, depth, BOARDS, 0) for depth in DEPTHS]
    return [
        sum(plain_a_star(board.start, costs) for board in sample)
        for sample in samples
        for costs in (MISPLACED, DISTANCES)
    ]


def audit_anew(problem):
    """So that the true costs are worked out inside the timing."""
    layer.cache_clear()
    return audit(problem()).states


def measure():
    seconds, rows = timed(experiment, 3)
    peer_seconds, totals = timed(plain_experiment, 1)
    assert totals == [round(row.mean_expanded * row.boards) for row in rows]
    note = f"{sum(totals):,} expansions, equal on both sides; {os.cpu_count()} cores"
    yield Row("Experiment, 120 boards a depth", seconds, "heapq A*", peer_seconds, 20, note=note)

    cells = (np.random.default_rng(0).random((1000, 1000)) > 0.2).astype(np.uint8)
    cells[:3, :3] = cells[-3:, -3:] = 1
    for name, problem in {
        "Audit of a 1000 × 1000 grid, 8 moves": lambda: Grid(cells, (0, 0), (999, 999), moves=8),
        "Audit of the 8-puzzle": lambda: Puzzle.parse("724/506/831"),
    }.items():
        seconds, states = timed(partial(audit_anew, problem), 3)
        yield Row(name, seconds, limit=1, note=f"{states:,} states")
