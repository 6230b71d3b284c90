"""Compiles what the user is likely to want next, so that it is on disk when they do."""

import contextlib
import sys

import numpy as np
import psutil

from explorer import api
from explorer.compiled import compiled
from explorer.games import search as game_search
from explorer.games.catalogue import GAMES, find_game, missing_package
from explorer.games.hidden.dominoes import Round
from explorer.games.hidden.levels import Level
from explorer.layout import tree
from explorer.search.moment import Moment

EXAMPLES = "serpentine", "easy-puzzle", "romania"
"""A grid comes first, since the window opens on one."""


@compiled()
def warm_up() -> None:
    """For a process of its own, which gives way to every other."""
    with contextlib.suppress(psutil.Error):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
        else:
            psutil.Process().nice(19)
    tree.load_kernels()
    tree.lay_out(np.array([-1, 0], np.int32))
    for algorithm in "astar", "idastar", "bidirectional":
        for example in EXAMPLES:
            Moment(api.solve(example, algorithm=algorithm), 0).load_kernels()
    Moment(api.solve("serpentine", moves=8, algorithm="jps"), 0).load_kernels()
    Round.deal((Level.EASY, Level.EASY), 0).advance()
    for name in GAMES:
        if not missing_package(name):
            game_search.warm(find_game(name))


@compiled()
def load() -> None:
    """Import Numba and read a first kernel. Every other that is on disk then loads quickly."""
    api.solve("serpentine")
