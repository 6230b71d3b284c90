"""From a step, a pan or a zoom to the painted window, on puzzles and graphs: 95th percentile."""

import os
import time

import numpy as np

from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.formats.names import Names
from explorer.formats.sources import open_source
from explorer.scene import Scene
from explorer.search.settings import Settings
from tests.benchmarks.harness import CORPUS, Row


def streets(side):
    """A jittered lattice with a fifth of its streets missing."""
    chance, nodes = np.random.default_rng(1), np.arange(side * side, dtype=np.int32)
    places = np.column_stack(np.divmod(nodes, side)) + chance.uniform(-0.3, 0.3, (len(nodes), 2))
    across = nodes[nodes % side < side - 1]
    tails, heads = np.append(across, nodes[:-side]), np.append(across + 1, nodes[side:])
    kept = (chance.random(len(tails)) < 0.8) | (tails < side) | (heads % side == side - 1)
    tails, heads = tails[kept], heads[kept]
    costs = (100 * np.hypot(*(places[tails] - places[heads]).T)).round()
    names = Names.of([str(node) for node in nodes])
    network = Network(names, tails, heads, costs, np.ones(len(costs), bool), places, True)
    return Graph(network, 0, (len(nodes) - 1,))


def frame(app, acts):
    times = []
    for act, *values in acts:
        began = time.thread_time()
        act(*values)
        app.processEvents()
        times.append(time.thread_time() - began)
    return float(np.quantile(times, 0.95))


def measure():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QPointF

    from ui.shell.application import application
    from ui.shell.window import Window

    app, window = application(), Window()
    window.resize(1920, 1080)
    window.show()
    cases = [(name, open_source(name).scenes[0], 0.016) for name in ("textbook-puzzle", "romania")]
    if (path := CORPUS / "graphs" / "lowermanhattan.graphml").exists():
        cases.append(("Lower Manhattan", open_source(path).scenes[0], 0.033))
    cases.append(("a million nodes", Scene(streets(1000), (Settings(algorithm="ucs"),)), 0.033))
    for name, scene, limit in cases:
        window.show_scene(scene)
        workspace = window.workspace
        workspace.settle()
        app.processEvents()
        timeline, board = workspace.timeline, workspace.stage.active_board
        jumps = [(timeline.seek, int(step)) for step in np.linspace(0, timeline.last - 1, 40)]
        yield Row(f"Frame of a jump: {name}", frame(app, jumps), limit=limit)
        if limit > 0.016:
            timeline.seek(timeline.last // 2)
            centre, step = board.bounds().center(), QPointF(3 / board.lens().scale, 0)
            pans = [(board.look_at, centre + step * count) for count in range(30)]
            yield Row(f"Frame of a pan: {name}", frame(app, pans), limit=limit)
            yield Row(
                f"Frame of a zoom: {name}", frame(app, [(board.zoom, 1.17)] * 36), limit=limit
            )
    window.close_guards.clear()
    window.close()
