"""The window at 1920×1080, by the clock: from a key or a drag to the painted frame, and stalls.

It draws on the display that there is, or else offscreen.
"""

import contextlib
import os
import tempfile
import time
from pathlib import Path

import numpy as np

from explorer import Puzzle, load
from explorer.formats.sources import open_source
from explorer.scene import Scene
from explorer.search.settings import Settings
from tests.benchmarks.harness import CORPUS, Row
from tests.benchmarks.inputs import maze, roads

SMALL, LARGE, STALL = 0.016, 0.033, 0.1
UCS = Settings(algorithm="ucs")


class Bench:
    def __init__(self, folder):
        if not os.environ.get("DISPLAY"):
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["SEARCH_EXPLORER_STATE"] = folder
        from PySide6.QtCore import QSettings, qInstallMessageHandler

        from ui.shell.window import Window
        from ui.toolkit.application import application

        qInstallMessageHandler(lambda *_: None)
        self.app = application()
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        self.window = Window()
        self.window.files.may_replace = lambda domain: True  # No one is there to be asked.
        self.window.files.open("serpentine")
        self.window.resize(1920, 1080)
        self.window.show()
        self.window.activateWindow()
        self.until_idle(lambda: None)

    def until_idle(self, act):
        """Return the time until all work is done, and the longest that painting had to wait."""
        from PySide6.QtCore import QEventLoop, Qt, QTimer

        from ui.toolkit.task import busy_tasks

        ticks, loop, timer, quiet = [time.perf_counter()], QEventLoop(), QTimer(), []

        def tick():
            ticks.append(time.perf_counter())
            busy = bool(busy_tasks(self.window))
            quiet[:] = [] if busy or loop.loopLevel() > 1 else [*quiet, ticks[-1]]
            if len(quiet) > 20 and finished:
                loop.quit()

        finished = []
        loop.loopLevel = self.app.thread().loopLevel
        timer.setTimerType(Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start(4)
        QTimer.singleShot(0, lambda: (act(), finished.append(True)))
        loop.exec()
        timer.stop()
        return quiet[0] - ticks[0], float(np.diff(ticks).max())

    def stall(self, name, act):
        seconds, gap = self.until_idle(act)
        return Row(f"Longest stall: {name}", gap, limit=STALL, note=f"done in {seconds:.2f} s")

    def frame(self, name, acts, limit):
        times = []
        for act, *values in acts:
            began = time.perf_counter()
            act(*values)
            self.app.processEvents()
            times.append(time.perf_counter() - began)
        self.until_idle(lambda: None)
        note = f"median {1000 * np.median(times):.1f} ms"
        return Row(f"Frame: {name}", float(np.quantile(times, 0.95)), limit=limit, note=note)

    def steps(self, name, limit):
        """Forty jumps all over the run, each followed by a step forward and one back, by key."""
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        timeline, acts = self.window.workspace.timeline, []
        for step in np.random.default_rng(1).integers(0, timeline.last + 1, 40).tolist():
            acts.append((timeline.seek, step))
            acts += [
                (QTest.keyClick, self.window, key) for key in (Qt.Key.Key_Right, Qt.Key.Key_Left)
            ]
        self.window.activateWindow()
        self.app.processEvents()
        timeline.seek(0)
        QTest.keyClick(self.window, Qt.Key.Key_Right)
        assert timeline.step == 1
        return self.frame(f"step or jump, {name}", acts, limit)

    def strokes(self, name, limit):
        from PySide6.QtCore import QPoint, Qt
        from PySide6.QtTest import QTest

        board, left = self.window.workspace.boards.active_board, Qt.MouseButton.LeftButton
        points = [board.rect().center() + QPoint(30 * i - 300, 20 * i - 200) for i in range(20)]
        QTest.mousePress(board, left, pos=points[0])
        row = self.frame(f"painting, {name}", [(QTest.mouseMove, board, p) for p in points], limit)
        QTest.mouseRelease(board, left, pos=points[-1])
        return row

    def zooms(self, name, limit):
        board = self.window.workspace.boards.active_board
        row = self.frame(f"zoom, {name}", [(board.zoom, 1.17)] * 36, limit)
        board.fit()
        return row


def large_scenes():
    if CORPUS.is_dir():
        berlin = load(CORPUS / "grids/Berlin_0_1024.map", start=(19, 3), goal=(1005, 1002))
        yield "Berlin 1024², A*", Scene(berlin)
        yield "Berlin 1024², uniform cost", Scene(berlin, (UCS,))
        yield "Lower Manhattan", open_source(CORPUS / "graphs/lowermanhattan.graphml").scenes[0]
    fifteen = Puzzle.parse("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3").with_options(goal=range(16))
    yield "15-puzzle, a million nodes", Scene(fifteen, (Settings(max_nodes=1_000_000),))
    yield "a million-node road graph", Scene(roads(1000), (UCS,))
    yield "maze 4095²", Scene(maze(4095))


def measure():
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        with contextlib.ExitStack() as stack:
            stack.callback(bench.window.close)
            stack.callback(bench.window.close_guards.clear)
            yield from examples(bench)
            yield from large(bench)
            yield from tools(bench, Path(folder))


def examples(bench):
    window = bench.window
    for name in "serpentine", "textbook-puzzle", "romania", "battleship", "dominoes", "tree":
        yield bench.stall(f"opening {name}", lambda name=name: window.files.open(name))
        yield bench.steps(name, SMALL)
        if name == "serpentine":
            yield bench.strokes(name, LARGE)


def large(bench):
    window = bench.window
    for name, scene in large_scenes():

        def search(scene=scene):
            window.show_scene(scene)
            window.workspace.timeline.to_end()

        yield bench.stall(f"searching {name}", search)
        yield bench.steps(name, LARGE)
        if scene.subject.domain != "puzzle":
            yield bench.zooms(name, LARGE)
        if scene.subject.domain == "grid":
            yield bench.strokes(name, LARGE)


def tools(bench, folder):
    from explorer.analysis.comparison import classic_four
    from explorer.formats.saving import save
    from explorer.scene import Document

    window, path = bench.window, folder / "roads.json"
    save(Document((Scene(roads(700)),)), path)
    yield bench.stall("opening a document of 490,000 nodes", lambda: window.files.open(path))
    window.show_scene(Scene(maze(1025)))
    workspace = window.workspace
    yield bench.stall("auditing maze 1025²", lambda: workspace.sidebar.show_panel("audit"))
    workspace.sidebar.show_panel("tree")
    four = classic_four(None)
    yield bench.stall("comparing four on maze 1025²", lambda: workspace.session.set_searches(four))
    yield bench.steps("four searches on maze 1025²", LARGE)
