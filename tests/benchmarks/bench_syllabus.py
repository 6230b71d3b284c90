"""Depth limits, bounds, beams, climbs and Theta*, beside plain Python that records nothing.

The peer is given every state's moves ready in a dictionary.
"""

import functools

from explorer import solve
from explorer.domains.grid import generators
from tests.benchmarks.harness import Row, timed
from tests.benchmarks.inputs import field
from tests.search import textbook

PEER = "plain Python"


def measure():
    small = field(5)
    yield row("Every route, empty 5²", small, "every-route", textbook.branch_and_bound, False)
    walled = generators.scattered(field(9), 0.2, seed=2)
    name, search = "Branch and bound, 9² with 20% walls", textbook.branch_and_bound
    yield row(name, walled, "branch-and-bound", search, True, duplicates="path")
    name, options = "Depth-limited to 13, empty 9²", {"limit": 13, "duplicates": "path"}
    yield row(name, field(9), "dls", textbook.depth_limited, *options.values(), **options)
    wide = generators.scattered(field(256), 0.1, seed=1)
    wide.cells[:4, :4] = wide.cells[-4:, -4:] = 1
    yield row("Beam of 100, 256² with 10% walls", wide, "beam", textbook.beam, 100, width=100)
    yield row("Hill climbing, empty 256²", field(256), "hill-climbing", textbook.climb, (0, 0), 0)
    grid = wide.with_options(moves=8)
    lines = grid.lines_of_sight()  # Called from Python, its methods are interpreted.

    def sees(a, b):
        return lines.is_clear(grid.state(*a), grid.state(*b))

    yield row("Theta*, 256² with 10% walls", grid, "theta", textbook.theta, sees)


def row(name, grid, algorithm, search, *arguments, **options):
    case = textbook.on_grid(grid)
    ours, run = timed(lambda: solve(grid, algorithm=algorithm, heuristic="euclidean", **options))
    theirs, _ = timed(functools.partial(search, case, *arguments), 2)
    return Row(name, ours, PEER, theirs, note=f"{run.expanded:,} expanded")
