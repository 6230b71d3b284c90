"""Opening a trace, "Run until" on a long run, and a user's code in games."""

import json
import tempfile
from pathlib import Path

import numpy as np
import yaml

import explorer
from explorer.analysis.breakpoints import run_until
from explorer.domains.grid import generators
from explorer.domains.grid.problem import Grid
from explorer.folders import RESOURCES
from explorer.formats.saving import save
from explorer.games.catalogue import find_game
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.own_games.code import GameCode
from tests.benchmarks.harness import Row, timed


def field(side):
    blank = Grid(np.ones((side, side), np.uint8), (0, 0), (side - 1, side - 1))
    return generators.scattered(blank, 0.1, 1)


def measure():
    run = explorer.solve(field(2048), algorithm="ucs")
    last = run.path[-1]
    asked = ("taken", last), ("generated", last), ("f", 4000), ("frontier", 10**6), ("reopened", "")
    slowest = max(timed(lambda each=each: run_until(run, *each), 3)[0] for each in asked)
    yield Row("Run until, the slowest condition", slowest, limit=0.5, note=f"{run.steps:,} steps")

    with tempfile.TemporaryDirectory() as folder:
        run = explorer.solve(field(200), algorithm="ucs")
        save(run, as_json := Path(folder, "a.trace.json"))
        data = json.loads(as_json.read_text())
        (as_yaml := Path(folder, "a.trace.yaml")).write_text(yaml.dump(data, Dumper=yaml.CDumper))
        save(explorer.solve(field(8)), small := Path(folder, "small.trace.json"))
        timed(lambda: explorer.solve(small), 1)  # Loading a kernel is no part of the time.
        for name, path in ("JSON", as_json), ("YAML", as_yaml):
            seconds, again = timed(lambda path=path: explorer.solve(path), 1)
            assert again.path == run.path
            note = f"{len(data['events']):,} events"
            yield Row(f"Open and replay a trace in {name}", seconds, limit=10, note=note)

    game, code = find_game("connect4"), GameCode.load(RESOURCES / "python" / "evaluation.py")
    settings = Settings(depth=6, ordering=True, table=True, own_evaluation=code)
    seconds, record = timed(lambda: search(game, game.start(), settings), 3)
    note = f"{record.leaves:,} leaves"
    yield Row("A Python evaluation, Connect Four to depth 6", seconds, limit=1, note=note)
    seconds, report = timed(
        lambda: explorer.check(RESOURCES / "python" / "alphabeta.py", "alphabeta")
    )
    assert report.correct
    yield Row("Check an alpha-beta", seconds, limit=3)
