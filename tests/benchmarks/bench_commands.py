"""Whole commands, from the start of the process to its end, with a full cache and an empty one."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from explorer.formats.saving import save
from explorer.scene import Document, Scene
from tests.benchmarks.harness import Row, timed
from tests.benchmarks.inputs import maze, roads

ROOT = Path(__file__).resolve().parents[2]
WATCH = """
import os, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report():
    print(time.time(), flush=True)
    os._exit(0)

def report_after(cls, name, when):
    method = getattr(cls, name)
    def watched(self, *arguments):
        method(self, *arguments)
        if when(self):
            QTimer.singleShot(0, report)
    setattr(cls, name, watched)
"""
EMPTY = f"""{WATCH}
import pyqtgraph
report_after(pyqtgraph.PlotWidget, "paintEvent", bool)
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(pyqtgraph.PlotWidget())
window.show()
app.exec()
"""
# The program imports the engine before Qt, and so does this.
OURS = f"""import runpy, ui.cli.main
{WATCH}
def show(window, show=QMainWindow.show):
    from ui.views.tree.canvas import TreeCanvas
    report_after(TreeCanvas, "draw", lambda tree: tree.placing and tree.placing.count)
    show(window)

QMainWindow.show, sys.argv = show, ["run.py"]
runpy.run_path("run.py", run_name="__main__")
"""
SMALL = (
    "solve romania",
    "solve serpentine",
    "solve serpentine --algorithm idastar",
    "solve serpentine --algorithm bidirectional",
    "solve serpentine --algorithm jps --moves 8",
    "solve textbook-puzzle",
    "solve puzzle:867/254/301",
    "solve textbook-puzzle --algorithm greedy",
    "audit serpentine",
    "walk drift",
    "move tictactoe",
    "move reversi --depth 4",
    "move chess --depth 2",
    "match battleship --players hard --games 1",
    "render serpentine -o {folder}out.png",
    "render easy-puzzle --view tree -o {folder}out.png",
)


def environment(folder, **changes):
    platform = {} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"}
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return {**kept, **platform, "SEARCH_EXPLORER_STATE": str(folder / "state"), **changes}


def to_first_paint(code, env):
    began = time.time()
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, timeout=60
    )
    return float(done.stdout) - began


def command(arguments, env):
    line = [sys.executable, "run.py", *arguments.split()]
    subprocess.run(line, cwd=ROOT, env=env, check=True, capture_output=True)


def first_uses(folder):
    """The first start and the small problems. None of them should compile anything."""
    cache = folder / "empty"
    cold = environment(folder, SEARCH_EXPLORER_CACHE=str(cache))
    warm = environment(folder, SEARCH_EXPLORER_CACHE=str(folder / "full"))
    small = [arguments.format(folder=f"{folder}{os.sep}") for arguments in SMALL]
    for arguments in "render detour --view tree -o " + str(folder / "out.png"), *small:
        command(arguments, warm | {"SEARCH_EXPLORER_COMPILED": "1"})
    peer = "an empty pyqtgraph window", min(to_first_paint(EMPTY, warm) for _ in range(5))
    for title, env in ("an empty", cold), ("a full", warm):
        ours = min(to_first_paint(OURS, env) for _ in range(5))
        yield Row(f"Start to the first node, with {title} cache", ours, *peer, 1 / 2)
    for arguments in small:
        first = timed(partial(command, arguments, cold), 2)[0]
        again = timed(partial(command, arguments, warm), 2)[0]
        note = f"full cache {again:.2f} s; {len(list(cache.glob('kernels/*checked*')))} compiled"
        shutil.rmtree(cache, ignore_errors=True)
        title = arguments.replace(f"{folder}{os.sep}", "")
        yield Row(f"`{title}`, with an empty cache", first, *peer, note=note)


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        warm = environment(folder, SEARCH_EXPLORER_CACHE=str(folder / "cache"))
        yield from first_uses(folder)
        for file, problem in ("small", maze(641)), ("large", maze(2049)), ("roads", roads(1000)):
            save(Document((Scene(problem),)), folder / f"{file}.json")
        for arguments in commands(folder):
            first = timed(lambda arguments=arguments: command(arguments, warm), 1)[0]
            again = timed(lambda arguments=arguments: command(arguments, warm), 2)[0]
            title = arguments.replace(f"{folder}{os.sep}", "")
            yield Row(f"`{title}`", again, note=f"first use {first:.1f} s")


def commands(folder):
    """In this order, on a cache that starts empty; so a first use includes its compilation."""
    yield "solve fifteen-puzzle --algorithm idastar --heuristic patterns"
    yield from (f"solve {folder / file}.json" for file in ("small", "large", "roads"))
    yield "audit textbook-puzzle"
    yield from (f"audit {folder / file}.json" for file in ("small", "large"))
    yield "experiment"
    for ending in "svg", "pdf", "gif", "csv":
        yield f"render serpentine -o {folder}{os.sep}out.{ending}"
    yield f"render {folder / 'large.json'} -o {folder / 'out.png'}"
    yield f"render textbook-puzzle --view tree -o {folder / 'out.png'}"
    yield "move tictactoe --algorithm minimax --depth 9"
    yield from (f"move {game} --depth 8" for game in ("reversi", "checkers"))
    yield from (f"move {game} --depth 4" for game in ("chess", "shogi"))
    yield "match battleship --players hard --games 2000"
    yield "match dominoes --players expert,hard --games 200"
