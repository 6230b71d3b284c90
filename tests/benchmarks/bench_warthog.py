"""A* and jump points on the Moving AI scenarios, beside Warthog's, which are written in C++.

WARTHOG gives the path of the program `warthog`, from ShortestPathLab/warthog-core, and WARTHOG_JPS
that of `warthog-jps`, from ShortestPathLab/warthog-jps. A program that is not given is skipped.

Warthog reports the time of its search alone. So a row compares that with `Run.seconds`, and its
note gives the ratio for the whole call of `solve`.
"""

import csv
import math
import os
import subprocess
import tempfile
import time
from pathlib import Path

from explorer import Grid, load, solve
from explorer.compiled import compiled
from explorer.formats.grids.scenarios import read_scenarios
from explorer.formats.parsing.reading import Source
from explorer.search.settings import Settings
from tests.benchmarks.harness import CORPUS, Row, timed

MAPS = "arena", "den520d", "random512-10-0", "maze512-32-0", "Berlin_0_1024"
SAMPLE = 40
"""About how many scenarios of a map A* solves, spread evenly from the shortest to the longest."""
PASSES = 3


def measure():
    if not CORPUS.is_dir():
        return
    if program := os.environ.get("WARTHOG"):
        for name in MAPS:
            yield a_star(program, name)
    if program := os.environ.get("WARTHOG_JPS"):
        yield jump_points(program, "Berlin_0_1024")


def a_star(program, name):
    path, scenarios = scenarios_of(name)
    scenarios = scenarios[:: len(scenarios) // SAMPLE]
    title = f"A*, ties to the lower h, {len(scenarios)} scenarios of {name}"
    return compare(title, program, "astar", path, scenarios)


def jump_points(program, name):
    path, scenarios = scenarios_of(name)
    title = f"Jump points with their table, all {len(scenarios):,} scenarios of {name}"
    return compare(title, program, "jps", path, scenarios)


def compare(title, program, algorithm, path, scenarios):
    ours, whole, expanded = min(our_pass(path, scenarios, algorithm) for _ in range(PASSES))
    theirs, their_expanded = their_best_pass(program, algorithm, path, scenarios)
    note = (
        f"{expanded:,} expanded against {their_expanded:,}; "
        f"with the whole of solve, {theirs / whole:.2f}×"
    )
    return Row(title, ours, "Warthog", theirs, 2, note=note)


def scenarios_of(name):
    path = CORPUS / "grids" / f"{name}.map"
    listing = path.with_suffix(".map.scen")
    return path, read_scenarios(Source(listing, listing.read_bytes()))


@compiled()
def our_pass(path, scenarios, algorithm="astar"):
    """The seconds of the searches alone and of the whole calls, and the nodes expanded."""
    grid = Grid(load(path).cells, scenarios[0].start, scenarios[0].goal, moves=8)
    # Each pass begins with a new grid, and so with an empty table of jumps.
    table, _ = timed(lambda: grid.space(Settings(algorithm=algorithm)), 1)
    alone, whole, expanded = table if algorithm == "jps" else 0, table, 0
    for each in scenarios:
        problem = grid.with_options(start=each.start, goal=each.goal)
        began = time.perf_counter()
        run = solve(problem, algorithm=algorithm, ties="low-h")
        whole += time.perf_counter() - began
        alone, expanded = alone + run.seconds, expanded + run.expanded
        assert each.matches(run.cost)
    return alone, whole, expanded


def their_best_pass(program, algorithm, path, scenarios):
    """The seconds, and the nodes expanded. One process makes every pass, so its memory is warm."""
    lines = [
        "\t".join(map(str, (0, path.name, *each.size, *each.start, *each.goal, each.written_cost)))
        for each in scenarios
    ]
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "passes.scen")
        listing.write_text("\n".join(["version 1", *lines * PASSES, ""]))
        command = [program, "--alg", algorithm, "--scen", listing, "--map", path]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rows, count = list(csv.DictReader(report.splitlines(), delimiter="\t")), len(scenarios)
    for each, row in zip(scenarios * PASSES, rows, strict=True):
        # It prints six digits, as most of the files do.
        assert math.isclose(float(row["pcost"]), each.cost, rel_tol=2e-5)
    passes = [rows[first : first + count] for first in range(0, len(rows), count)]
    nanoseconds = min(sum(int(row["nanos"]) for row in each) for each in passes)
    return nanoseconds / 1e9, sum(int(row["expanded"]) for row in passes[0])
