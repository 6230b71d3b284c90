"""On frontiers large enough to use every part of the queue, nodes leave as from a plain heap."""

import heapq

import numpy as np
import pytest

from explorer import Grid, solve
from explorer.compiled import compiled, interpreted
from explorer.search import queries
from explorer.search.structures.order import order_for

SEARCHES = [
    *({"ties": ties} for ties in ("fifo", "lifo", "low-h", "random", "straight", "lowest")),
    {"algorithm": "dfs"},
    {"algorithm": "dfs", "ties": "random"},
    {"algorithm": "guided-dfs"},
    {"algorithm": "bfs", "ties": "lifo"},
    {"algorithm": "greedy"},
    {"algorithm": "ucs", "ties": "random"},
    {"weight": 1.5, "ties": "low-h"},
    {"heuristic": "manhattan", "ties": "low-h"},
]


def field(side, moves, dearest):
    """The goal is walled in, so that even a greedy search takes every cell."""
    random = np.random.default_rng(side + moves)
    cells = random.integers(1, dearest + 1, (side, side), np.uint8)
    cells[random.random(cells.shape) < 0.1] = 0
    cells[:3, :3], cells[-2:, -2:], cells[-1, -1] = 1, 0, 1
    return Grid(cells, (0, 0), (side - 1, side - 1), moves=moves)


def taken_from_a_heap(run):
    record = run.record
    nodes = np.arange(len(record.state))
    order = order_for(run.problem, run.settings, run.algorithm.key)
    ranks = queries.ranks(order, run.spaces[0], record, nodes)
    entries = list(zip(*ranks.tolist(), nodes.tolist(), strict=True))
    entered, left = record.entered.tolist(), record.left.tolist()
    waiting, taken, added = [], [], 0
    for step in range(1, run.steps + 1):
        while added < len(entries) and entered[added] < step:
            heapq.heappush(waiting, entries[added])
            added += 1
        while left[node := heapq.heappop(waiting)[-1]] < step:
            pass
        taken.append(node)
    return taken


@pytest.mark.parametrize("moves, dearest", [(4, 1), (8, 1), (4, 200)])
def test_nodes_leave_in_order(moves, dearest):
    grid = field(100, moves, dearest)
    for options in SEARCHES:
        with compiled():
            solve(grid, max_nodes=500, **options)  # It leaves nodes in the queue that is used next.
            run = solve(grid, max_nodes=20_000, **options)
            assert run.record.taken[1:].tolist() == taken_from_a_heap(run), options
        assert run.steps > 3000


def test_the_interpreter_takes_the_same_nodes():
    grid = field(12, 8, 3)
    for options in SEARCHES:
        with compiled():
            expected = solve(grid, max_nodes=150, **options).record.taken.tolist()
        with interpreted():
            assert solve(grid, max_nodes=150, **options).record.taken.tolist() == expected, options
