"""A user's Python heuristic beside NetworkX's A* with the same function, and in the window."""

import gc
import runpy
import tempfile
import time
from pathlib import Path

import numpy as np

import explorer
from explorer.compiled import load_in_background
from explorer.domains.grid import generators
from explorer.scene import Scene
from tests.benchmarks.bench_window import print_if_serious
from tests.benchmarks.harness import Row, timed

SIDE = 1023
MANHATTAN = """
def h(state, goal):
    return abs(state[0] - goal[0]) + abs(state[1] - goal[1])
"""


def as_networkx(grid):
    import networkx

    free, graph = grid.cells > 0, networkx.Graph()
    for (dx, dy), both in ((1, 0), free[:, :-1] & free[:, 1:]), ((0, 1), free[:-1] & free[1:]):
        graph.add_edges_from(
            (((x, y), (x + dx, y + dy)) for y, x in np.argwhere(both).tolist()), weight=1
        )
    return graph


def in_the_window(grid, path):
    """The time until the whole run is on show, and the worst gap in painting meanwhile."""
    from ui.shell.display import go_without_display

    go_without_display()

    from PySide6.QtCore import QEvent, qInstallMessageHandler

    from ui.shell.window import Window
    from ui.toolkit.application import application

    qInstallMessageHandler(print_if_serious)
    load_in_background()
    app, window = application(), Window(Scene(grid))
    window.show()
    workspace = window.workspace
    window.files.open(path)
    workspace.settle()
    app.processEvents()
    best, gap = float("inf"), 0.0
    for _ in range(3):
        began = last = time.perf_counter()
        workspace.session.load(workspace.session.problem, workspace.session.searches, 1 << 30)
        while workspace.session.task.busy:
            app.processEvents()
            workspace.boards.repaint()
            now = time.perf_counter()
            gap, frame, last = max(gap, now - last), now - last, now
            time.sleep(max(0, 1 / 60 - frame))
        best = min(best, last - began)
    run = workspace.session.run
    window.close_guards.clear()
    window.close()
    window.deleteLater()
    app.sendPostedEvents(window, QEvent.Type.DeferredDelete)
    assert run.settings.heuristic == str(path)
    return best, gap, run


def measure():
    import networkx

    blank = explorer.Grid(np.ones((SIDE, SIDE), np.uint8), (0, 0), (SIDE - 1, SIDE - 1))
    grids = {
        "maze": generators.maze(blank, 0.05, 1),
        "open field": generators.scattered(blank, 0.2, 1),
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "manhattan.py"
        path.write_text(MANHATTAN)
        h = runpy.run_path(str(path))["h"]
        for name, grid in grids.items():
            graph = as_networkx(grid)
            peer, cost = timed(
                lambda graph=graph, grid=grid: networkx.astar_path_length(
                    graph, grid.start, grid.goal, h
                ),
                3,
            )
            del graph
            gc.collect()
            seconds, run = timed(lambda grid=grid: explorer.solve(grid, heuristic=h))
            assert run.cost == cost
            title, note = f"Python h, {SIDE}² {name}", f"{run.expanded:,} expanded"
            yield Row(title, seconds, "NetworkX", peer, target=3, note=note)
            seconds, gap, run = in_the_window(grid, path)
            assert run.cost == cost
            yield Row(f"{title}, in the window", seconds, "NetworkX", peer, target=3)
            yield Row(f"{title}, worst gap in painting", gap, limit=0.1)
