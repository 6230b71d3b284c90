import csv
import threading

import pytest

from explorer import InputError, load, solve
from explorer.analysis.experiment import EIGHT_PUZZLE, branching_factor, experiment
from explorer.analysis.shuffle import boards_at_depth
from explorer.analysis.sweep import sweep
from explorer.formats.traces.results import RESULTS
from explorer.progress import Cancelled
from explorer.search.settings import Settings

# Mean expansions with misplaced tiles and with Manhattan, from an independent program.
EXPECTED = {
    4: (5.1, 5.0),
    8: (17.4, 11.8),
    12: (96.8, 33.5),
    16: (583, 126),
    20: (3425, 462),
    24: (18550, 1767),
    28: (72618, 7692),
}


def test_the_classroom_table_is_reproduced_within_sampling_error():
    rows = experiment()
    assert [row.boards for row in rows[::2]] == [16, 116, 120, 120, 120, 120, 120]
    for row in rows:
        expected = EXPECTED[row.depth][row.heuristic == "manhattan"]
        error = 0.05 if row.boards < 120 else 3 * row.standard_error
        assert row.mean_expanded == pytest.approx(expected, abs=error + 1e-9)
    assert [row.branching_factor for row in rows[-2:]] == pytest.approx([1.43, 1.31], abs=0.006)
    assert rows[-1].ratio == rows[-2].mean_expanded / rows[-1].mean_expanded


def test_a_mean_is_that_of_ordinary_searches_and_follows_the_seed():
    (row,) = experiment(["linear-conflict"], [14], 9, seed=3)
    boards = boards_at_depth(EIGHT_PUZZLE, 14, 9, seed=3)
    total = sum(solve(board, heuristic="linear-conflict").expanded for board in boards)
    assert row.mean_expanded == total / 9
    assert experiment(["linear-conflict"], [14], 9, seed=4) != [row]


def test_the_perfect_heuristic_expands_the_route_alone():
    (row,) = experiment(["perfect"], [22], 10, settings=Settings(ties="low-h"))
    assert row.mean_expanded == 23


def test_branching_factor():
    assert branching_factor(52, 5) == pytest.approx(1.92, abs=0.005)
    assert branching_factor(2 + 4 + 8, 3) == pytest.approx(2)


def test_cancelling_leaves_no_thread_behind():
    def cancel(share):
        if share:
            raise Cancelled

    before = threading.active_count()
    with pytest.raises(Cancelled):
        experiment(["zero"], [24], 5000, progress=cancel)
    assert threading.active_count() == before


@pytest.mark.parametrize(
    "arguments",
    [
        {"heuristics": []},
        {"heuristics": ["octile"]},
        {"depths": [0]},
        {"depths": [32]},
        {"boards": 0},
        {"settings": Settings(max_nodes=20)},
        {"settings": Settings(algorithm="greedy")},
    ],
)
def test_bad_experiments_are_refused(arguments):
    with pytest.raises(InputError):
        experiment(**arguments)


def test_a_sweep_passes_through_the_serpentine_table():
    points = sweep(load("serpentine"), Settings(algorithm="greedy"), [3, 0, 1])
    assert [(p.weight, p.expanded, p.cost, p.ratio) for p in points] == [
        (0, 400, 40, 1),
        (1, 267, 40, 1),
        (3, 150, 52, 1.3),
    ]


def test_csv_has_a_header_and_leaves_the_unknown_empty():
    points = sweep(load("serpentine"), Settings(max_nodes=250), [0, 3])
    first, second = csv.DictReader(b"".join(RESULTS.write(points)).decode().splitlines())
    assert (first["outcome"], first["cost"], first["optimum"]) == ("limit", "", "40")
    assert (second["weight"], second["ratio"]) == ("3", "1.3")
