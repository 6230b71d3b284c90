"""The moving world at 256²: frames while it plays, and D* Lite's work beside A*'s from scratch."""

import time
from dataclasses import replace

import numpy as np

from explorer import Grid, World, walk
from explorer.compiled import compiled
from explorer.domains.grid.generators import scattered
from explorer.scene import Scene
from explorer.search.settings import Settings
from tests.benchmarks.bench_window import window_bench
from tests.benchmarks.harness import Row

FRAME = 1 / 60


def worlds():
    blank = Grid(np.ones((256, 256), np.uint8), (2, 2), (253, 250), 8)
    drifting = World.on(scattered(blank, 0.1, 1))
    yield "60 asteroids", drifting
    yield "60 asteroids, sight 20", replace(drifting, sight=20)
    yield "no asteroid, sight 10", World(scattered(blank, 0.2, 1), sight=10)


def planning():
    for name, world in worlds():
        peers = {
            "A* at each change": {},
            "A* at each change, lower h first": {"ties": "low-h"},
            "A* when blocked": {"algorithm": "astar-blocked"},
        }
        for options in *peers.values(), {"algorithm": "dstar-lite"}:
            walk(replace(world, ticks=2), **options)  # Loading a kernel is no part of the time.
        own = walk(world, algorithm="dstar-lite")
        for peer, options in peers.items():
            its = walk(world, **options)
            note = "; ".join(
                f"{who} expands {each.expanded:,} and walks {each.distance:.0f} ({each.outcome})"
                for who, each in (("D* Lite", own), ("A*", its))
            )
            yield Row(f"D* Lite, 256², {name}", own.seconds, peer, its.seconds, note=note)


def playing(bench, name, seconds=3):
    """Play at 10 ticks a second, and time the gaps between the frames that are painted."""
    from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

    workspace, painted = bench.window.workspace, []

    class Counter(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(time.perf_counter())
            return False

    workspace.boards.lanes[0].installEventFilter(counter := Counter())
    workspace.transport.set_speed(10)
    workspace.timeline.seek(20)
    workspace.timeline.toggle()
    QTimer.singleShot(1000 * seconds, (loop := QEventLoop()).quit)
    loop.exec()
    workspace.timeline.pause()
    workspace.boards.lanes[0].removeEventFilter(counter)
    gaps = np.diff(painted)
    note = f"{1 / gaps.mean():.0f} frames a second, longest gap {1000 * gaps.max():.0f} ms"
    return Row(f"Mean frame: playing, {name}", float(gaps.mean()), limit=FRAME, note=note)


def frames(bench):
    bench.until_idle(lambda: bench.window.enter("world"))
    for name, world in list(worlds())[:2]:
        for algorithm in "astar", "dstar-lite", "lrta":
            scene = Scene(replace(world, ticks=600), (Settings(algorithm=algorithm),))
            title = f"256², {name}, {algorithm}"
            yield bench.stall(f"walking {title}", lambda s=scene: bench.window.show_scene(s))
            yield playing(bench, title)
            yield bench.steps(title, FRAME)
        yield bench.strokes(title, 2 * FRAME)
    bench.until_idle(bench.window.workspace.compare.trigger)
    yield playing(bench, f"256², {name}, all four")


def measure():
    with compiled():
        yield from planning()
    with window_bench() as bench:
        yield from frames(bench)
