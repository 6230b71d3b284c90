"""Search algorithms that record their runs. Nothing here imports Qt.

>>> run = solve(load("serpentine"), algorithm="astar")
>>> run.cost, run.expanded
(40.0, 267)
"""

import importlib
from typing import TYPE_CHECKING

from explorer.api import load, solve
from explorer.display import make_homework, mark_homework, moodle_bank, render
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.domains.python.problem import PythonProblem
from explorer.errors import InputError
from explorer.search.run import Run

# These would add a tenth to every start of the program, so they are imported on first use.
_DEFERRED = {
    "check": "explorer.checking.report",
    "walk": "explorer.walks",
    "Paint": "explorer.domains.world.world",
    "World": "explorer.domains.world.world",
}
if TYPE_CHECKING:
    from explorer.checking.report import check
    from explorer.domains.world.world import Paint, World
    from explorer.walks import walk
else:

    def __getattr__(name: str) -> object:
        if name not in _DEFERRED:
            raise AttributeError(f"module 'explorer' has no attribute {name!r}")
        return getattr(importlib.import_module(_DEFERRED[name]), name)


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
