"""Search algorithms that record their runs. Nothing here imports Qt.

>>> run = solve(load("serpentine"), algorithm="astar")
>>> run.cost, run.expanded
(40.0, 267)
"""

from explorer.api import load, solve
from explorer.checking.report import check
from explorer.display import make_homework, mark_homework, moodle_bank, render
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.domains.python.problem import PythonProblem
from explorer.domains.world.world import Paint, World
from explorer.errors import InputError
from explorer.search.run import Run
from explorer.walks import walk

__version__ = "0.1.0"
__all__ = [
    "Graph",
    "Grid",
    "InputError",
    "Paint",
    "Puzzle",
    "PythonProblem",
    "Run",
    "World",
    "check",
    "load",
    "make_homework",
    "mark_homework",
    "moodle_bank",
    "render",
    "solve",
    "walk",
]
