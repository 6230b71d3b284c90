"""Exam figures from Python, once the program has started."""

import tempfile
from functools import partial
from pathlib import Path

import explorer
from tests.benchmarks.harness import Row, timed

FIGURES = {
    "Romania, bare, black and white": ("romania", "a.pdf", {"bare": True, "black_and_white": True}),
    "Serpentine and its tree, black and white": (
        "serpentine",
        "a.pdf",
        {"view": "board,tree", "black_and_white": True},
    ),
    "Romania in TikZ": ("romania", "a.tikz", {}),
    "The key to Romania, five algorithms": (
        "romania",
        "a.pdf",
        {"key": "bfs,dfs,ucs,greedy,astar"},
    ),
}


def measure():
    with tempfile.TemporaryDirectory() as folder:
        for title, (problem, name, options) in FIGURES.items():
            seconds, _ = timed(partial(explorer.render, problem, Path(folder, name), **options), 3)
            yield Row(title, seconds, limit=2)
