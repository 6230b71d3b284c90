"""The search loops, with recording on, beside libraries that record nothing.

Both sides start from a map or graph that is already in their own form, and end with a route.
"""

import csv
import functools
import math

import numpy as np

from explorer import Grid, Puzzle, load, solve
from explorer.domains.grid import generators
from tests.benchmarks.harness import CORPUS, Row, timed
from tests.benchmarks.inputs import field, maze, roads, scattered, terrain

HARD_BOARDS = "867/254/301", "647/850/321", "876/041/253"
KORF = {
    12: "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15",
    42: "4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10",
    79: "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15",
}


OTHER_SEARCHES = {
    **{f"Ties {ties}": {"ties": ties} for ties in ("lifo", "low-h", "random", *Grid.tie_rules)},
    "Depth-first": {"algorithm": "dfs"},
    "Bidirectional": {"algorithm": "bidirectional"},
}


def measure():
    yield from fixed_cost()
    for name, grid, target in maps():
        yield against_pyastar2d(name, grid, target)
        # The default takes tied nodes in turn, as the textbook does; the peer does not.
        yield against_pyastar2d(f"{name}, ties to the lower h", grid, 2, ties="low-h")
        if grid.cells.max() == 1:
            yield against_tcod(name, grid.with_options(moves=8, corners="always"), target)
    yield from against_fifo()
    yield against_pathfinding()
    yield against_slidingpuzzle()
    yield from against_plain_ida_star()
    yield from on_roads()
    if CORPUS.is_dir():
        yield korf_100()


def maps():
    for side in 513, 1025, 2049:
        yield f"maze {side}²", maze(side), 2
    yield "maze 1025² with no loops", generators.maze(field(1025), 0, seed=1), 2
    for width, height in (1000, 700), (2900, 1700):
        yield f"terrain {width}×{height}", terrain(width, height), 2
    yield "1024² with 20% walls", scattered(1024), None
    yield "empty 1024²", field(1024).with_options(goal=(1023, 700)), None
    if CORPUS.is_dir():
        wide = load(CORPUS / "grids/maze512-32-0.map", start=(1, 1), goal=(511, 511), moves=4)
        yield "Moving AI's maze512-32-0", wide, 2
        yield "Berlin 1024²", load(CORPUS / "grids/Berlin_0_1024.map", moves=4), None


def routed(problem, **options):
    """Our side: the run, with its route as an array like the peers'."""
    run = solve(problem, **options)
    assert len(run.route_states)
    return run


def fixed_cost(calls=100):
    for side in 8, 1024, 4096:
        grid = field(side).with_options(goal=(1, 0))
        seconds, _ = timed(lambda grid=grid: [routed(grid).cost for _ in range(calls)], 10)
        yield Row(f"One solve, of one move on {side}²", seconds / calls, limit=0.22e-3 / 4)


def against_fifo():
    """The time of a million expansions, beside that of A* with the default ties."""

    def pace(grid, **options):
        seconds, run = timed(lambda: routed(grid, **options), 3)
        return seconds / run.expanded * 1e6, len(run.record.state) / run.expanded

    grids = {
        "maze 1025²": maze(1025),
        "terrain 1000×700": terrain(1000, 700),
        "1024² with 20% walls": scattered(1024),
        "the same with 8 moves": scattered(1024).with_options(moves=8),
    }
    for place, grid in grids.items():
        usual, usual_nodes = pace(grid)
        for name, options in OTHER_SEARCHES.items():
            ours, nodes = pace(grid, **options)
            note = f"{ours / usual:.2f} times fifo; {nodes / usual_nodes:.1f} times the nodes added"
            title = f"{name}, a million expansions, {place}"
            yield Row(title, ours, "fifo", usual, 1 / 1.5, note=note)


def against_pyastar2d(name, grid, target, **options):
    import pyastar2d

    weights = np.where(grid.cells > 0, grid.cells, np.inf).astype(np.float32)
    ours, run = timed(lambda: routed(grid, **options))
    theirs, path = timed(lambda: pyastar2d.astar_path(weights, grid.start[::-1], grid.goal[::-1]))
    assert grid.cells[*path[1:].T].sum() == run.cost
    note = f"{run.expanded:,} expanded"
    return Row(f"A*, 4 moves, {name}", ours, "pyastar2d", theirs, target, note=note)


def against_tcod(name, grid, target):
    import tcod.path

    def classic():
        return tcod.path.AStar(grid.cells.T, math.sqrt(2)).get_path(*grid.start, *grid.goal)

    def modern():
        graph = tcod.path.SimpleGraph(cost=grid.cells.T, cardinal=408, diagonal=577)
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(grid.start)
        return finder.path_to(grid.goal)

    ours, run = timed(lambda: routed(grid))
    theirs = min(timed(classic, 3)[0], timed(modern, 3)[0])
    assert math.isclose(np.hypot(*np.diff(modern(), axis=0).T).sum(), run.cost, rel_tol=1e-5)
    note = f"{run.expanded:,} expanded; the quicker of its two finders"
    return Row(f"A*, 8 moves, {name}", ours, "tcod", theirs, target, note=note)


def against_pathfinding():
    from pathfinding.core.grid import Grid as Theirs
    from pathfinding.finder.a_star import AStarFinder

    grid = maze(513)
    other = Theirs(matrix=grid.cells.tolist())
    ends = other.node(*grid.start), other.node(*grid.goal)
    ours, run = timed(lambda: routed(grid))
    theirs, (path, _) = timed(lambda: AStarFinder().find_path(*ends, other), 2)
    assert len(path) - 1 == run.cost
    return Row("A*, 4 moves, maze 513²", ours, "python-pathfinding", theirs, 50)


def against_slidingpuzzle():
    import slidingpuzzle

    puzzles = [Puzzle.parse(board) for board in HARD_BOARDS]

    def peer(puzzle):
        board = np.reshape(puzzle.start, (3, 3))
        return slidingpuzzle.search(board, "a*", heuristic=slidingpuzzle.manhattan_distance)

    ours, runs = timed(lambda: [routed(puzzle) for puzzle in puzzles])
    theirs, results = timed(lambda: [peer(puzzle) for puzzle in puzzles], 1)
    assert [len(result.solution) for result in results] == [run.moves for run in runs]
    return Row("A*, Manhattan, three hard 8-puzzles", ours, "slidingpuzzle", theirs, 200)


AWAY = [[abs(s // 4 - t // 4) + abs(s % 4 - t % 4) for s in range(16)] for t in range(16)]
NEAR = [
    [n for n in (s - 4, s - 1, s + 1, s + 4) if 0 <= n < 16 and AWAY[n][s] == 1] for s in range(16)
]


def manhattan(board):
    return sum(AWAY[tile][square] for square, tile in enumerate(board) if tile)


def plain_ida_star(tiles, incremental):
    """IDA* as one would write it in Python. `incremental` keeps h up move by move."""
    board, generated = list(tiles), 1

    def visit(blank, previous, g, h, bound):
        nonlocal generated
        if g + h > bound:
            return g + h
        if h == 0:
            return None
        least = math.inf
        for square in NEAR[blank]:
            if square != previous:
                generated += 1
                tile = board[square]
                board[blank], board[square] = tile, 0
                new_h = (
                    h + AWAY[tile][blank] - AWAY[tile][square] if incremental else manhattan(board)
                )
                found = visit(square, blank, g + 1, new_h, bound)
                if found is None:
                    return None
                board[blank], board[square], least = 0, tile, min(least, found)
        return least

    bound = manhattan(board)
    while bound is not None:
        bound = visit(tiles.index(0), None, 0, manhattan(board), bound)
    return generated


def against_plain_ida_star():
    puzzles = [Puzzle.parse(tiles).with_options(goal=range(16)) for tiles in KORF.values()]
    ida_star = functools.partial(routed, algorithm="idastar", duplicates="parent")
    ours, counts = timed(lambda: [ida_star(puzzle).generated for puzzle in puzzles])
    note = f"{sum(counts) / ours / 1e6:.0f} M nodes a second"
    for peer, incremental in ("plain Python", False), ("Python, h by increments", True):
        search = functools.partial(plain_ida_star, incremental=incremental)
        theirs, found = timed(lambda search=search: [search(puzzle.start) for puzzle in puzzles], 1)
        assert found == counts
        yield Row("IDA*, Korf's 12, 42 and 79", ours, peer, theirs, 30, note=note)


def korf_100():
    with (CORPUS / "puzzles/korf100.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))

    def nodes(row):
        puzzle = Puzzle.parse(row["tiles"]).with_options(goal=range(16))
        run = solve(puzzle, algorithm="idastar", heuristic="patterns", duplicates="parent")
        assert run.moves == int(row["optimal_length"])
        return run.generated

    nodes(rows[11])
    seconds, generated = timed(lambda: sum(map(nodes, rows)), 1)
    saving = sum(int(row["ida_nodes_generated"]) for row in rows) / generated
    assert saving > 100
    return Row("IDA*, patterns, Korf's 100", seconds, note=f"1/{saving:.0f} of Manhattan's nodes")


def on_roads():
    import rustworkx
    from scipy.sparse import csgraph, csr_array

    graph = roads(1000)
    net, goal = graph.network, graph.goals[0]
    ours, run = timed(lambda: routed(graph, algorithm="ucs"))
    # SciPy is timed on the nodes as they come, and again in the order that suits the memory.
    for order, numbers in ("as given", np.arange(graph.state_count)), ("in our order", net.states):
        tails, heads = numbers[net.tails], numbers[net.heads]
        arcs = np.append(tails, heads).astype(np.int32), np.append(heads, tails).astype(np.int32)
        matrix = csr_array((np.tile(net.costs, 2), arcs), (graph.state_count,) * 2)
        dijkstra = functools.partial(
            csgraph.dijkstra,
            matrix,
            indices=numbers[graph.start],
            limit=run.cost,
            return_predecessors=True,
        )
        theirs, (costs, _) = timed(dijkstra, 3)
        assert costs[numbers[goal]] == run.cost
        name, note = "Uniform cost, a million-node road graph", f"{run.expanded:,} expanded"
        yield Row(name, ours, f"SciPy, nodes {order}", theirs, 2, note=note)

    other = rustworkx.PyGraph()
    other.add_nodes_from(range(graph.state_count))
    other.add_edges_from(
        list(zip(net.tails.tolist(), net.heads.tolist(), net.costs.tolist(), strict=True))
    )
    h = np.hypot(*(net.positions - net.positions[goal]).T).tolist()
    ours, run = timed(lambda: routed(graph))
    theirs, path = timed(
        lambda: rustworkx.astar_shortest_path(
            other, graph.start, goal.__eq__, float, h.__getitem__
        ),
        2,
    )
    assert sum(map(other.get_edge_data, path[:-1], path[1:])) == run.cost
    name, note = "A*, a million-node road graph", f"{run.expanded:,} expanded"
    yield Row(name, ours, "rustworkx", theirs, 5, note=note)
