"""IDA* on Korf's 15-puzzles, beside the C++ solver of Burns, Hatem, Leighton and Ruml.

BURNS_TILES gives the path of the program `15md_solver`, from eaburns/search. It uses one core, and
reports the time of its search alone. Our time is that of the whole call of `solve`, which records
the first million nodes and then uses two cores.
"""

import csv
import os
import re
import subprocess
import tempfile
from typing import NamedTuple
from unittest import mock

from explorer import Puzzle, solve
from explorer.domains.puzzle import patterns
from explorer.progress import unwatched
from explorer.search.algorithms.deepening import threads
from tests.benchmarks.harness import CORPUS, Row, timed

GROUPS = {
    "Korf's 2": ([2], 2),
    "Korf's 34 to 48, without 37": ([*range(34, 37), *range(38, 49)], 2),
    "Korf's 12, 42 and 79, which are recorded whole": ([12, 42, 79], None),
}
"""The puzzles of each row, and its target. Number 37 alone would take a third of its row's time."""
OTHERS = ("idastar", "linear-conflict"), ("rbfs", "manhattan")


class Answer(NamedTuple):
    seconds: float
    moves: int
    expanded: int
    generated: int


def measure():
    if not CORPUS.is_dir():
        return
    with (CORPUS / "puzzles/korf100.tsv").open() as file:
        korf = {int(row["id"]): row for row in csv.DictReader(file, delimiter="\t")}
    ours(korf[2])
    for name, (numbers, target) in GROUPS.items():
        yield against_burns(name, [korf[number] for number in numbers], target)
    yield from other_searches(korf[2])
    yield building_patterns()


def against_burns(name, rows, target):
    """The peer skips only the parent, so the counts are compared under that rule."""
    program, repeats = os.environ.get("BURNS_TILES"), 1 if len(rows) > 3 else 5
    default = [min(ours(row) for _ in range(repeats)) for row in rows]
    parent = [min(ours(row, duplicates="parent") for _ in range(repeats)) for row in rows]
    with mock.patch.object(threads, "THREADS", 1):
        alone = [min(ours(row) for _ in range(repeats)) for row in rows]
    assert counts(alone) == counts(default)
    title, seconds = f"Default IDA*, {name}", total(default)
    note = f"{sum(each.generated for each in default) / seconds / 1e6:.0f} M nodes a second"
    if not program:
        return Row(title, seconds, note=note)
    peer = [min(theirs(program, row) for _ in range(repeats)) for row in rows]
    assert counts(peer) == counts(parent)
    note += f"; on one core, {total(peer) / total(alone):.2f}×"
    note += f"; with duplicates=parent, {total(peer) / total(parent):.2f}×"
    return Row(title, seconds, "Burns and others", total(peer), target, note=note)


def other_searches(row):
    for algorithm, heuristic in OTHERS:
        options = {"algorithm": algorithm, "heuristic": heuristic}
        answer = min(ours(row, **options) for _ in range(3))
        note = f"{answer.generated / answer.seconds / 1e6:.0f} M nodes a second"
        yield Row(f"{algorithm} with {heuristic}, Korf's {row['id']}", answer.seconds, note=note)


def building_patterns():
    def build():
        with (
            tempfile.TemporaryDirectory() as folder,
            mock.patch.dict(os.environ, SEARCH_EXPLORER_CACHE=folder),
            mock.patch.dict(patterns._loaded, clear=True),
        ):
            patterns.patterns(tuple(range(16)), 4, unwatched)

    return Row("Building and storing the 15-puzzle's pattern databases", timed(build, 2)[0])


def total(answers):
    return sum(answer.seconds for answer in answers)


def counts(answers):
    return [answer[1:] for answer in answers]


def ours(row, algorithm="idastar", **options):
    puzzle = Puzzle.parse(row["tiles"]).with_options(goal=range(16))
    seconds, run = timed(lambda: solve(puzzle, algorithm=algorithm, **options), 1)
    assert run.moves == int(row["optimal_length"])
    return Answer(seconds, run.moves, run.expanded, run.generated)


def theirs(program, row):
    board = [int(tile) for tile in row["tiles"].split()]
    lines = ["4 4", "starting positions for each tile:", *map(board.index, range(16))]
    text = "\n".join(map(str, [*lines, "goal positions:", *range(16)]))
    output = subprocess.check_output([program, "idastar"], input=text, text=True)
    found = dict(re.findall(r'#pair\s+"(.+)"\s+"(.+)"', output))
    # It counts neither the goal as expanded, nor the start as generated.
    expanded, generated = (int(found[f"total nodes {n}"]) + 1 for n in ("expanded", "generated"))
    moves = int(found["final sol length"]) - 1
    return Answer(float(found["total wall time"]), moves, expanded, generated)
