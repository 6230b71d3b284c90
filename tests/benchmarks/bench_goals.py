"""Landmarks beside the straight line on street maps, over seeded pairs; and visiting all goals.

In the rows that count expansions, a million expansions stand for a second.
"""

import random
from dataclasses import replace

from explorer import load, solve
from explorer.progress import unwatched
from tests.benchmarks.harness import CORPUS, Row, timed
from tests.benchmarks.inputs import maze

PAIRS = 30


def measure():
    roads = load(CORPUS / "graphs" / "lowermanhattan.graphml")
    yield from rows("Lower Manhattan", roads, ["straight-line"], "fifo")
    berlin = load(CORPUS / "grids" / "Berlin_0_1024.map")
    for ties in "low-h", "fifo":
        yield from rows("Berlin", berlin, ["octile", "euclidean"], ties)

    def build():
        return replace(berlin, cells=berlin.cells.copy()).heuristic("landmarks", False, unwatched)

    seconds, built = timed(build, 1)
    yield Row("Placing landmarks on Berlin", seconds, note=f"{built.costs.nbytes >> 20} MB")
    grid, rng = maze(127), random.Random(1)
    goals = [(2 * rng.randrange(64), 2 * rng.randrange(64)) for _ in range(20)]
    grid = grid.with_options(goal=goals, visit="all")
    seconds, run = timed(lambda: solve(grid), 2)
    note = f"{run.outcome}, {run.expanded:,} expanded"
    yield Row("Visiting 20 goals in a 127² maze", seconds, note=note)


def rows(name, problem, rivals, ties):
    totals = dict.fromkeys(["landmarks", "perfect", *rivals], 0)
    for pair in pairs(problem):
        runs = {each: solve(pair, heuristic=each, ties=ties) for each in totals}
        assert len({run.cost for run in runs.values()}) == 1
        totals = {each: total + runs[each].expanded for each, total in totals.items()}
    for rival in rivals:
        ours, best, theirs = totals["landmarks"], totals["perfect"], totals[rival]
        note = f"{ours:,} expanded against {theirs:,}; h* itself expands {best:,}"
        yield Row(f"Landmarks, {name}, ties {ties}", ours / 1e6, rival, theirs / 1e6, 3, note=note)


def pairs(problem):
    rng, states, found = random.Random(1), problem.listed_states(), []
    while len(found) < PAIRS:
        start, goal = problem.values(states[[rng.randrange(len(states)) for _ in range(2)]])
        if solve(pair := problem.with_options(start=start, goal=goal)).route:
            found.append(pair)
    return found
