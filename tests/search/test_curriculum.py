"""The figures that a teacher will check, and small inputs that are easy to get wrong."""

import math
import subprocess
import sys

import pytest

import explorer
from explorer import Graph, InputError, Puzzle, solve
from explorer.formats.grids.text_grid import parse_text_grid
from explorer.search.algorithms.catalogue import ALGORITHMS

REOPENING = [("S", "A", 3), ("S", "B", 1), ("B", "A", 1), ("A", "G", 3)]
SHORTCUT = [("S", "G", 10), ("S", "A", 1), ("A", "G", 1)]


@pytest.mark.parametrize(
    ("options", "expanded", "cost", "optimal"),
    [
        ({"algorithm": "ucs"}, 400, 40, True),
        ({"algorithm": "greedy"}, 73, 52, False),
        ({"algorithm": "astar"}, 267, 40, True),
        ({"weight": 3}, 150, 52, False),
        ({"algorithm": "dfs"}, 254, 220, False),
        ({"heuristic": "zero"}, 400, 40, True),
        ({"heuristic": "perfect", "ties": "low-h"}, 41, 40, True),
    ],
)
def test_serpentine(options, expanded, cost, optimal):
    run = solve("serpentine", **options)
    assert (run.expanded, run.cost, run.optimal) == (expanded, cost, optimal)


@pytest.mark.parametrize(("heuristic", "h"), [("misplaced", 8), ("manhattan", 18)])
def test_the_textbook_puzzle(heuristic, h):
    run = solve("textbook-puzzle", heuristic=heuristic)
    assert (run.h(0), run.cost) == (h, 26)


def test_romania():
    run = solve("romania")
    assert [(run.label(node), run.f(node)) for node in run.record.taken[1:]] == [
        ("Arad", 366),
        ("Sibiu", 393),
        ("Rimnicu Vilcea", 413),
        ("Fagaras", 415),
        ("Pitesti", 417),
        ("Bucharest", 418),
    ]
    assert solve("romania", algorithm="greedy").cost == 450


def test_a_table_is_not_used_for_another_goal():
    assert solve("romania", goal="Neamt").settings.heuristic == "straight-line"
    with pytest.raises(InputError, match="made for the goal Bucharest"):
        solve("romania", goal="Neamt", heuristic="table")


@pytest.mark.parametrize(
    ("tiles", "moves", "generated"),
    [
        ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344),
        ("4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10", 42, 877_823),
        ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860),
    ],
)
def test_ida_star_generates_what_korf_counted_in_1985(tiles, moves, generated):
    puzzle = Puzzle.parse(tiles).with_options(goal=range(16))
    run = solve(puzzle, algorithm="idastar", duplicates="parent")
    assert (run.moves, run.generated) == (moves, generated)
    guided = solve(puzzle, algorithm="idastar", duplicates="parent", heuristic="patterns")
    assert guided.moves == moves
    assert guided.generated < generated / 10


@pytest.mark.parametrize(
    ("rows", "options", "cost"),
    [
        ("..../...G/.#../S..#", {"corners": "one"}, 1 + 2 * math.sqrt(2)),
        ("G.../..#./.#S.", {"corners": "one", "algorithm": "bidirectional"}, 2 + 2 * math.sqrt(2)),
        ("S#/#G", {}, None),
        ("S#/#G", {"corners": "always"}, math.sqrt(2)),
        ("S#/.G", {}, 2),
        ("S#/.G", {"corners": "one"}, math.sqrt(2)),
        ("S..#G", {"algorithm": "jps"}, None),
    ],
)
def test_eight_moves(rows, options, cost):
    assert solve(parse_text_grid(rows), moves=8, **options).cost == pytest.approx(cost)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_no_path_is_found_at_once(algorithm):
    run = solve(parse_text_grid("S.#G"), moves=8, algorithm=algorithm)
    assert run.outcome == "no-path"
    assert run.message.startswith("No path")
    assert run.expanded <= 3


def test_a_route_of_jumps_lists_every_cell():
    run = solve(parse_text_grid("S...G"), moves=8, algorithm="jps")
    assert (run.expanded, run.path) == (2, [(x, 0) for x in range(5)])


def test_a_search_leaves_no_marks():
    grid = parse_text_grid("S.G")
    assert solve(grid).path == solve(grid).path == [(0, 0), (1, 0), (2, 0)]


def test_an_inconsistent_heuristic_needs_reopening():
    graph = Graph.from_edges(REOPENING, "S", "G", directed=True, h={"B": 4})
    run, closed = solve(graph), solve(graph, reopen=False)
    assert (run.cost, run.reopened, run.optimal) == (5, 1, True)
    assert (closed.cost, closed.reopened, closed.optimal) == (6, 0, False)


def test_the_goal_test_can_come_too_early():
    graph = Graph.from_edges(SHORTCUT, "S", "G", directed=True)
    assert solve(graph).cost == 2
    assert solve(graph, goal_test="generation").cost == 10
    assert solve(graph, algorithm="bfs").cost == 10


@pytest.mark.parametrize("heuristic", ["misplaced", "manhattan", "linear-conflict", "patterns"])
def test_the_blank_does_not_count(heuristic):
    assert solve("puzzle:123/456/708", heuristic=heuristic).h(0) == 1


def test_an_unsolvable_puzzle_is_not_searched():
    run = solve("puzzle:123/456/870")
    assert (run.outcome, run.expanded) == ("no-path", 0)
    assert run.message.startswith("Unsolvable")
    assert solve("puzzle:123/456/870", goal="123/456/870").cost == 0


def test_iterative_deepening_shows_each_limit():
    chain = Graph.from_edges([("S", "A", 1), ("A", "G", 1)], "S", "G", directed=True)
    run = solve(chain, algorithm="iddfs")
    assert [(each.bound, each.next_bound) for each in run.rounds] == [(0, 1), (1, 2), (2, None)]
    assert "".join(map(run.label, run.record.taken[1:])) == "SSASAG"
    assert run.generated == 4


def test_a_weight_is_used_as_typed():
    assert solve("serpentine", weight=1.5).f(0) == 1.5 * 28


def test_importing_the_engine_loads_neither_qt_nor_numba():
    code = "import sys, explorer; print({'PySide6', 'numba'} & set(sys.modules))"
    root = explorer.__path__[0] + "/.."
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"
