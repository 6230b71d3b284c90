"""IDA* on puzzles against the textbook's recursion, and a shared round against one thread."""

import math
import random

import numpy as np
import pytest

from explorer import Graph, Grid, Puzzle, solve
from explorer.progress import Cancelled, unwatched
from explorer.search import driver as any_driver
from explorer.search import queries
from explorer.search.algorithms.deepening import driver, threads

FAR = Puzzle.parse("867/254/301")


def beside(board, width):
    blank = board.index(0)
    for square in blank - width, blank - 1, blank + 1, blank + width:
        in_line = square // width == blank // width or square % width == blank % width
        if 0 <= square < len(board) and in_line:
            yield tuple(0 if t == board[square] else t or board[square] for t in board)


def scrambled(width, height, moves, seed):
    chance = random.Random(seed)
    boards = [tuple(chance.sample(range(width * height), width * height))]
    for _ in range(moves):
        boards.append(chance.choice([b for b in beside(boards[-1], width) if [b] != boards[-2:-1]]))
    return Puzzle(boards[-1], boards[0], width)


def textbook(puzzle, duplicates):
    """The route, and the nodes expanded and generated, with Manhattan distance."""
    width, expanded, generated = puzzle.width, 0, 1

    def h(board):
        ends = [(at, puzzle.goal.index(tile)) for at, tile in enumerate(board) if tile]
        return sum(abs(a // width - b // width) + abs(a % width - b % width) for a, b in ends)

    def visit(path, bound):
        nonlocal expanded, generated
        if (f := len(path) - 1 + h(path[-1])) > bound:
            return None, f
        expanded, least = expanded + 1, math.inf
        if path[-1] == puzzle.goal:
            return path, f
        for board in beside(path[-1], width):
            if board not in {"path": path, "parent": path[-2:-1], "none": []}[duplicates]:
                generated += 1
                route, f = visit([*path, board], bound)
                if route:
                    return route, f
                least = min(least, f)
        return None, least

    route, bound = None, h(puzzle.start)
    while not route:
        route, bound = visit([puzzle.start], bound)
    return route, expanded, generated


@pytest.mark.parametrize(("duplicates", "moves"), [("path", 26), ("parent", 26), ("none", 14)])
@pytest.mark.parametrize("shape", [(2, 2), (3, 2), (2, 4), (3, 3), (4, 4)])
def test_the_route_and_the_counts_are_the_textbook_s(shape, duplicates, moves):
    puzzle = scrambled(*shape, moves, seed=sum(shape))
    run = solve(puzzle, algorithm="idastar", duplicates=duplicates)
    boards = [puzzle.board(state) for state in run.route.states]
    assert (boards, run.expanded, run.generated) == textbook(puzzle, duplicates)


@pytest.mark.parametrize("name", ["manhattan", "misplaced", "linear-conflict"])
@pytest.mark.parametrize("shape", [(2, 5), (5, 3), (4, 4)])
def test_h_by_the_move_is_h_of_the_whole_board(shape, name):
    puzzle = scrambled(*shape, 200, seed=1)
    record = solve(puzzle, algorithm="idastar", heuristic=name, max_nodes=20_000).record
    whole = queries.estimates(puzzle.heuristic(name, False, unwatched), record.state)
    assert len(whole) > 1000
    assert np.array_equal(record.h, whole)


def test_a_long_path_still_knows_its_first_states():
    count = 1500
    edges = [(str(at), str(to), 1) for at in range(count) for to in (at // 2, at, at + 1)]
    graph = Graph.from_edges(edges, "0", str(count), directed=True)
    run = solve(graph, algorithm="dls", limit=2 * count, duplicates="path")
    assert run.moves == count
    assert run.generated == count + 1
    run = solve(graph, algorithm="rbfs", duplicates="path")
    assert len(run.record.state) == run.expanded == count + 1


@pytest.fixture
def short_turns(monkeypatch):
    """So that a small search is shared, in many pieces."""
    monkeypatch.setattr(driver, "RECORDED_NODES", any_driver.FIRST_CAPACITY)
    monkeypatch.setattr(threads, "TURN", 256)
    monkeypatch.setattr(threads, "THREADS", 3)


def test_the_best_of_many_routes_is_kept_whole_with_and_without_the_record(monkeypatch):
    for seed in range(4):
        cells = np.random.default_rng(seed).integers(1, 4, (24, 24), np.uint8)
        grid = Grid(cells, (0, 0), (23, 23))
        whole = solve(grid, algorithm="branch-and-bound")
        assert len(whole.better_routes) > 100
        nodes = queries.ancestry(whole.record, whole.better_routes[-1].node)
        assert whole.route.nodes.tolist() == nodes.tolist()
        assert whole.route_states.tolist() == whole.record.state[nodes].tolist()
        with monkeypatch.context() as patch:
            patch.setattr(driver, "RECORDED_NODES", any_driver.FIRST_CAPACITY)
            cut = solve(grid, algorithm="branch-and-bound")
        assert cut.truncated and cut.path == whole.path and not len(cut.route.nodes)


def facts(run):
    counts = run.expanded, run.generated, run.peak_frontier, run.routes_found
    return run.outcome, run.path, counts, run.rounds, run.better_routes


@pytest.mark.usefixtures("short_turns")
@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "idastar"},
        {"algorithm": "idastar", "duplicates": "parent", "successors": "reverse"},
        {"algorithm": "idastar", "goal_test": "generation"},
        {"algorithm": "idastar", "heuristic": "misplaced", "max_nodes": 50_000},
        {"algorithm": "idastar", "duplicates": "none", "max_nodes": 33_333},
        {"algorithm": "iddfs", "max_nodes": 40_000},
        {"algorithm": "dls", "limit": 17},
        {"algorithm": "dls", "limit": 200, "max_nodes": 40_000},
        {"algorithm": "branch-and-bound", "bound": 40},
    ],
    ids=str,
)
def test_threads_give_what_one_thread_does(options, monkeypatch):
    shared = solve(FAR, **options)
    monkeypatch.setattr(threads, "THREADS", 1)
    assert shared.truncated
    assert facts(shared) == facts(solve(FAR, **options))


@pytest.mark.usefixtures("short_turns")
def test_a_fault_in_one_thread_ends_the_others(monkeypatch):
    deepen, calls = driver.deepen, iter(range(1000))

    def failing(*parts):
        if next(calls) == 40:
            raise Cancelled
        return deepen(*parts)

    monkeypatch.setattr(driver, "deepen", failing)
    with pytest.raises(Cancelled):
        solve(FAR, algorithm="idastar", heuristic="misplaced")


@pytest.mark.usefixtures("short_turns")
def test_a_thread_can_search_after_the_main_one_has_ended(monkeypatch):
    before = solve(FAR, algorithm="idastar")
    monkeypatch.setattr("concurrent.futures.thread._shutdown", True)
    assert facts(solve(FAR, algorithm="idastar")) == facts(before)
