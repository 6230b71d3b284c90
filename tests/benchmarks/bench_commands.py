"""Whole commands, from the start of the process to its end, with a full cache and an empty one."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from explorer.formats.saving import save
from explorer.scene import Document, Scene
from tests.benchmarks.harness import Row, timed
from tests.benchmarks.inputs import maze, roads

ROOT = Path(__file__).resolve().parents[2]
WATCH = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView, QMainWindow

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self.report)
        return False

    def report(self):
        print(time.time(), flush=True)
        os._exit(0)

def show(window, show=QMainWindow.show):
    window.watch = Watch(window)
    for widget in window, *window.findChildren(QGraphicsView):
        getattr(widget, "viewport", lambda: widget)().installEventFilter(window.watch)
    show(window)

QMainWindow.show = show
"""
EMPTY = """
import pyqtgraph
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(pyqtgraph.PlotWidget())
window.show()
app.exec()
"""
OURS = "import runpy; sys.argv = ['run.py']; runpy.run_path('run.py', run_name='__main__')"


def environment(folder, **changes):
    platform = {} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"}
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return {**kept, **platform, "SEARCH_EXPLORER_STATE": str(folder / "state"), **changes}


def to_first_paint(code, env):
    began = time.time()
    done = subprocess.run(
        [sys.executable, "-c", WATCH + code], cwd=ROOT, env=env, capture_output=True, timeout=60
    )
    return float(done.stdout) - began


def command(arguments, env):
    line = [sys.executable, "run.py", *arguments.split()]
    subprocess.run(line, cwd=ROOT, env=env, check=True, capture_output=True)


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        warm = environment(folder, SEARCH_EXPLORER_CACHE=str(folder / "cache"))
        empty = min(to_first_paint(EMPTY, warm) for _ in range(5))
        ours = min(to_first_paint(OURS, warm) for _ in range(5))
        yield Row("Start to the painted window", ours, "an empty pyqtgraph window", empty, 1 / 1.5)
        for file, problem in ("small", maze(641)), ("large", maze(2049)), ("roads", roads(1000)):
            save(Document((Scene(problem),)), folder / f"{file}.json")
        for arguments in commands(folder):
            first = timed(lambda arguments=arguments: command(arguments, warm), 1)[0]
            again = timed(lambda arguments=arguments: command(arguments, warm), 2)[0]
            title = arguments.replace(f"{folder}{os.sep}", "")
            yield Row(f"`{title}`", again, note=f"first use {first:.1f} s")


def commands(folder):
    """In this order, on a cache that starts empty; so a first use includes its compilation."""
    yield "solve serpentine"
    yield from (f"solve serpentine --algorithm {name}" for name in ("idastar", "bidirectional"))
    yield "solve serpentine --algorithm jps --moves 8"
    yield from ("solve textbook-puzzle", "solve romania")
    yield "solve fifteen-puzzle --algorithm idastar --heuristic patterns"
    yield from (f"solve {folder / file}.json" for file in ("small", "large", "roads"))
    yield from ("audit serpentine", "audit textbook-puzzle")
    yield from (f"audit {folder / file}.json" for file in ("small", "large"))
    yield "experiment"
    for ending in "png", "svg", "pdf", "gif", "csv":
        yield f"render serpentine -o {folder}{os.sep}out.{ending}"
    yield f"render {folder / 'large.json'} -o {folder / 'out.png'}"
    yield f"render textbook-puzzle --view tree -o {folder / 'out.png'}"
    yield "move tictactoe --algorithm minimax --depth 9"
    yield from (f"move {game} --depth 8" for game in ("reversi", "checkers"))
    yield from (f"move {game} --depth 4" for game in ("chess", "shogi"))
    yield "match battleship --players hard --games 2000"
    yield "match dominoes --players expert,hard --games 200"
