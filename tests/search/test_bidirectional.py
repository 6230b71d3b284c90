"""A bidirectional search that skips some looks for a meeting, against one that skips none."""

import numpy as np
import pytest

from explorer import Grid, solve
from explorer.compiled import compiled
from explorer.search.algorithms.bidirectional import driver, waiting


def grids():
    for seed in range(150):
        chance = np.random.default_rng(seed)
        cells = chance.integers(1, 2 + seed % 9, (14, 14), np.uint8)
        cells[chance.random(cells.shape) < 0.2] = 0
        cells[0, 0] = cells[-1, -1] = cells[0, -1] = 1
        grid = Grid(cells, (0, 0), (13, 13), moves=8 if seed % 2 else 4)
        yield grid if seed % 5 else grid.with_options(goal=[(13, 13), (13, 0)], visit="all")


def facts(problem, options):
    run = solve(problem, algorithm="bidirectional", **options)
    return run.meeting, run.record.taken.tolist()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"heuristic": "manhattan"},
        {"reopen": False},
        {"weight": 3},
        {"weight": 3, "reopen": True},
    ],
    ids=str,
)
@pytest.mark.parametrize("bits", [2, 16])
def test_the_sides_meet_and_stop_as_if_every_node_were_looked_up(options, bits, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_BITS", bits)
    every_state = waiting.Waiting(np.full(2, waiting.MOST, np.uint8), False)
    with compiled():
        found = [facts(grid, options) for grid in grids()]
        monkeypatch.setattr(driver, "none_waiting", lambda *_: every_state)
        assert found == [facts(grid, options) for grid in grids()]
