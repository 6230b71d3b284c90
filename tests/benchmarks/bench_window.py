"""The window at 1920×1080, by the clock: from a key or a drag to the painted frame, and stalls.

It draws on the display that there is, or else offscreen. To run only some of the CASES:

    python -m tests.benchmarks.bench_window tabs maze
"""

import contextlib
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from explorer import Puzzle, load, warm_up
from explorer.compiled import load_in_background
from explorer.formats.sources import open_source
from explorer.scene import Scene
from explorer.search.settings import Settings
from tests.benchmarks.harness import CORPUS, Row
from tests.benchmarks.inputs import maze, roads

SMALL, LARGE, STALL = 0.008, 0.033, 0.05
UCS = Settings(algorithm="ucs")


def print_if_serious(kind, context, message):
    """Qt's warnings would break up the table, but a crash must give its cause."""
    if kind.name in ("QtCriticalMsg", "QtFatalMsg"):
        print(message, file=sys.stderr, flush=True)


class Bench:
    def __init__(self, folder):
        if not os.environ.get("DISPLAY"):
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["SEARCH_EXPLORER_STATE"] = folder
        from PySide6.QtCore import QSettings, qInstallMessageHandler

        from ui.shell.garbage import GarbageCollector
        from ui.shell.window import Window
        from ui.toolkit.application import application

        qInstallMessageHandler(print_if_serious)
        self.app, self.folder = application(), Path(folder)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        self.window = Window()
        GarbageCollector(self.window)
        load_in_background()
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

    def worst_stall(self, name, acts):
        """Each act waits for the work of the one before. `acts` may be a generator."""
        gaps = [self.until_idle(act)[1] for act in acts]
        note = f"median of {len(gaps)}: {1000 * np.median(gaps):.0f} ms"
        return Row(f"Longest stall: {name}", max(gaps), limit=STALL, note=note)

    def search(self, name, scene):
        def act():
            self.window.show_scene(scene)
            self.window.workspace.timeline.to_end()

        return self.stall(f"searching {name}", act)

    def export(self, name, kind, ending, steps=None):
        """From the menu's command, through the preview, to the saved file."""
        from ui.features.export.dialog import ExportDialog

        path = self.folder / f"export{ending}"

        def acts():
            yield partial(self.window.export_menu.open, kind)
            dialog = self.window.findChild(ExportDialog)
            dialog.form.format.choose(ending)
            if steps:
                dialog.form.steps.setText(steps)
            yield partial(dialog.save, path)

        row = self.worst_stall(f"exporting {name}, {kind} as {ending}", acts())
        next(self.folder.glob(f"export*{ending}")).unlink()
        return row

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

    def strokes(self, name, limit, settle=False):
        """With `settle`, a frame lasts until the new search and its tree are drawn too."""
        from PySide6.QtCore import QPoint, Qt
        from PySide6.QtTest import QTest

        def move(point):
            QTest.mouseMove(board, point)
            if settle:
                self.app.processEvents()
                self.window.workspace.settle()

        board, left = self.window.workspace.boards.active_board, Qt.MouseButton.LeftButton
        points = [board.rect().center() + QPoint(30 * i - 300, 20 * i - 200) for i in range(20)]
        points = [point + QPoint(0, 70 * settle) for point in points]
        QTest.mousePress(board, left, pos=points[0])
        row = self.frame(f"painting, {name}", [(move, point) for point in points], limit)
        QTest.mouseRelease(board, left, pos=points[-1])
        return row

    def zooms(self, name, limit):
        board = self.window.workspace.boards.active_board
        row = self.frame(f"zoom, {name}", [(board.zoom, 1.17)] * 36, limit)
        board.fit()
        return row


@contextlib.contextmanager
def window_bench():
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        try:
            yield bench
        finally:
            bench.window.close_guards.clear()
            bench.window.close()


def tabs(bench):
    window = bench.window
    for name, domain in window.domains.items():
        if domain.example and name not in window.workspaces:
            yield bench.stall(f"opening the tab {name}", window.header.entries[name].trigger)
    acts = [partial(window.choose_tab, name) for name in window.workspaces]
    yield bench.worst_stall("going back to a tab", acts)
    yield bench.stall("starting to present, with every tab open", window.presenter.enter)
    yield bench.stall("ending that presentation", window.presenter.leave)
    yield bench.worst_stall("going back to a tab in a new theme", acts)


def examples(bench):
    def opening(name, how=""):
        act = partial(bench.window.file_menu.open_example, name)
        return bench.stall(f"opening {name}{how}", act)

    def painting(name):
        bench.window.workspace.timeline.seek(70)
        yield bench.strokes(name, LARGE)
        yield bench.strokes(f"{name}, until its search is drawn", None, settle=True)

    yield from painting("serpentine, interpreted")
    yield opening("textbook-puzzle", ", interpreted")
    warm_up.load()  # As the program does, a second after it starts.
    for name in "serpentine", "textbook-puzzle", "romania", "battleship", "dominoes", "tree":
        yield opening(name)
        yield bench.steps(name, SMALL)
        if name == "serpentine":
            yield from painting(name)


def large(bench, name, scene):
    bench.until_idle(partial(bench.window.enter, scene.subject.domain))
    yield bench.search(name, scene)
    yield bench.steps(name, LARGE)
    if scene.subject.domain != "puzzle":
        yield bench.zooms(name, LARGE)
    if scene.subject.domain == "grid":
        yield bench.strokes(name, LARGE)


def cities(bench):
    if CORPUS.is_dir():
        berlin = load(CORPUS / "grids/Berlin_0_1024.map", start=(19, 3), goal=(1005, 1002))
        yield from large(bench, "Berlin 1024², A*", Scene(berlin))
        yield from large(bench, "Berlin 1024², uniform cost", Scene(berlin, (UCS,)))
        manhattan = open_source(CORPUS / "graphs/lowermanhattan.graphml").scenes[0]
        yield from large(bench, "Lower Manhattan", manhattan)


def puzzle(bench):
    fifteen = Puzzle.parse("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3").with_options(goal=range(16))
    scene = Scene(fifteen, (Settings(max_nodes=1_000_000),))
    yield from large(bench, "15-puzzle, a million nodes", scene)


def road_graph(bench):
    yield from large(bench, "a million-node road graph", Scene(roads(1000), (UCS,)))


def huge_maze(bench):
    yield from large(bench, "maze 4095²", Scene(maze(4095)))


def document(bench):
    from explorer.formats.saving import save
    from explorer.scene import Document

    window, path = bench.window, bench.folder / "roads.json"
    save(Document((Scene(roads(700)),)), path)
    bench.until_idle(partial(window.enter, "graph"))
    yield bench.stall("opening a document of 490,000 nodes", partial(window.files.open, path))


def tools(bench):
    from explorer.analysis.comparison import classic_four

    bench.until_idle(partial(bench.window.show_scene, Scene(maze(1025))))
    workspace = bench.window.workspace
    yield bench.stall("auditing maze 1025²", lambda: workspace.sidebar.show_panel("audit"))
    workspace.sidebar.show_panel("tree")
    four = classic_four(None)
    yield bench.stall("comparing four on maze 1025²", lambda: workspace.session.set_searches(four))
    yield bench.steps("four searches on maze 1025²", LARGE)


def lessons(bench):
    window = bench.window
    for name in "road-to-bucharest", "why-optimal", "alpha-beta":
        yield bench.stall(f"opening the lesson {name}", partial(window.lessons.open_shipped, name))
        yield bench.worst_stall(f"next beat of {name}", [window.lessons.forward] * 12)
    yield bench.stall("starting to present", window.presenter.enter)
    yield bench.worst_stall("next beat, presenting", [window.presenter.forward] * 8)
    yield bench.stall("ending the presentation", window.presenter.leave)


def practice(bench):
    for name in "serpentine", "romania":
        bench.until_idle(partial(bench.window.files.open, name))
        workspace = bench.window.workspace
        opening = partial(workspace.sidebar.show_panel, "practice")
        yield bench.stall(f"opening practice, {name}", opening)
        panel, run = workspace.view("practice"), workspace.session.run
        answers = [panel.quiz.hint.click, panel.quiz.tell.click] * 4
        yield bench.worst_stall(f"taking the steps, {name}", [panel.begin.click, *answers])
        panel.trace.field.setText(" ".join(map(run.label, run.record.taken[1 : run.steps + 1])))
        acts = panel.activities["trace"].click, panel.trace.check.click
        yield bench.worst_stall(f"checking a trace, {name}", acts)
        panel.seed.setValue(1)
        acts = panel.activities["exercise"].click, panel.make.click
        yield bench.worst_stall(f"making an exercise, {name}", acts)


def play(bench):
    def moves(session):
        for _ in range(3):
            yield partial(session.make_move, session.game.moves(session.position)[0])

    window = bench.window
    for name in "reversi", "chess", "shogi":
        bench.until_idle(partial(window.enter, name))
        session = window.workspace.session
        bench.until_idle(partial(session.seat, 1, "medium"))
        yield bench.worst_stall(f"a move against the computer, {name}", moves(session))
        assert session.ply == 6
    bench.until_idle(partial(window.enter, "battleship"))
    session = window.workspace.session
    shots = [partial(session.fire, (i, i)) for i in range(3)]
    acts = [partial(session.new_game, True), *shots]
    yield bench.worst_stall("a move against the computer, battleship", acts)


def exports(bench):
    from ui.features.export.kinds import KINDS

    bench.until_idle(partial(bench.window.files.open, "romania"))
    for name, kind in KINDS.items():
        for ending in kind.endings[: 2 if name == "slides" else 1]:
            yield bench.export("romania", name, ending)


def large_exports(name, make, size, bench):
    bench.search(name, Scene(make(size)))
    for ending in ".png", ".svg", ".pdf":
        yield bench.export(name, "picture", ending)
    for kind, ending in ("page", ".html"), ("slides", ".pptx"), ("slides", ".pdf"):
        yield bench.export(name, kind, ending, "0,1000,end")


CASES = {
    "tabs": tabs,
    "examples": examples,
    "cities": cities,
    "puzzle": puzzle,
    "roads": road_graph,
    "maze": huge_maze,
    "document": document,
    "tools": tools,
    "lessons": lessons,
    "practice": practice,
    "play": play,
    "exports": exports,
    "maze-exports": partial(large_exports, "maze 1025²", maze, 1025),
    "huge-exports": partial(large_exports, "maze 4095²", maze, 4095),
    "road-exports": partial(large_exports, "90,000 roads", roads, 300),
}


def rows_of(case):
    with window_bench() as bench:
        return list(CASES[case](bench))


def measure(cases=CASES):
    """Each case has a process of its own, so that it pays for whatever it is first to use."""
    for case in cases:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            yield from pool.submit(rows_of, case).result()


if __name__ == "__main__":
    from tests.benchmarks.__main__ import line

    for row in measure(sys.argv[1:] or CASES):
        print(line(row), flush=True)
