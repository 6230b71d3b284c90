"""What the window does so that a long run does not hold it up."""

import math
import threading
from dataclasses import replace

import numpy as np
import pytest

from explorer import Grid, solve
from explorer.domains.grid.generators import scattered
from explorer.search.moment import Moment
from explorer.search.structures.record import BACKWARD
from explorer.session import routes
from ui.domains.grid import fills, takings
from ui.views.plots import steps

MAP = scattered(Grid(np.ones((9, 13), np.uint8), (1, 1), (11, 7), 8), 0.25, 3)
SEARCHES = [
    (MAP, {"algorithm": "ucs"}),
    (MAP, {"algorithm": "bidirectional"}),
    (MAP, {"algorithm": "idastar", "heuristic": "chebyshev"}),
    (replace(MAP, more_goals=((11, 1),), visit="all"), {"algorithm": "ucs"}),
]
WINDOWS = [(slice(0, 9, 1), slice(0, 13, 1)), (slice(2, 8, 3), slice(1, 12, 2))]


def painted_in_order(moment):
    """The fill of every cell and the last node taken there, one step after another."""
    grid, record, count = moment.run.problem, moment.run.record, len(moment.expanded)
    layer, nodes = np.zeros(grid.cells.shape, int), np.full(grid.cells.shape, -1)
    for index, node in enumerate(moment.expanded):
        shade = sum(index >= k * count // fills.SHADES for k in range(1, fills.SHADES))
        side = fills.FROM_GOAL if record.marks[node] & BACKWARD else fills.FORWARD
        cell = grid.xy(record.state[node])[::-1]
        layer[cell], nodes[cell] = side + shade, node
    layer[grid.xy(record.state[moment.frontier])[::-1]] = fills.FRONTIER
    return fills.GROUNDS * layer, nodes


@pytest.mark.parametrize(("grid", "options"), SEARCHES)
def test_any_sample_of_the_cells_is_filled_as_if_step_by_step(qapp, monkeypatch, grid, options):
    monkeypatch.setattr(takings, "BATCH", 16)
    monkeypatch.setattr(fills, "BATCH", 16)
    run = solve(grid, max_nodes=600, **options)
    assert run.steps > 20
    for step in np.linspace(0, run.steps, 12).astype(int).tolist():
        layer, nodes = painted_in_order(moment := Moment(run, step))
        for window in WINDOWS:
            assert fills.search_layer(moment, window).tolist() == layer[window].tolist()
            taken = nodes[window]
            assert takings.latest_nodes(moment, window).tolist() == taken[taken >= 0].tolist()
        fills.shade_all(moment)
        assert fills.search_layer(moment, window).tolist() == layer[window].tolist()


def test_a_run_is_prepared_on_the_thread_of_its_search(window):
    session, threads = window.workspace.session, {}
    session.preparers.append(lambda run: threads.update({run: threading.current_thread()}))
    session.change(algorithm="bfs")
    window.workspace.settle()
    assert threads[session.run] is not threading.current_thread()


def test_a_run_is_shown_as_it_grows_and_gets_its_machine_code_once_it_is_large(window, monkeypatch):
    session, prepared, loaded = window.workspace.session, [], []
    window.workspace.settle()
    growing = [solve(session.subject, algorithm="bfs", max_nodes=most) for most in (10, 40, 50, 60)]
    for name, value in {"MANY": 20, "FEW_STEPS": 0, "PREPARING": math.inf}.items():
        monkeypatch.setattr(routes, name, value)
    monkeypatch.setattr(routes, "snapshots", lambda *arguments: growing)
    monkeypatch.setattr(Moment, "load_kernels", lambda moment: loaded.append(moment.run))
    session.preparers.append(prepared.append)
    session.change(algorithm="bfs")
    window.workspace.settle()
    assert prepared == growing and loaded == growing[:2]


def test_a_long_plot_that_is_late_never_replaces_a_newer_one(window, monkeypatch):
    session, plot = window.workspace.session, window.workspace.view("plot")
    monkeypatch.setattr(steps, "LONG", 0)
    session.change(algorithm="bfs")
    window.workspace.settle()
    assert len(plot.chart.series[0].y) == session.run.steps + 1
    plot.log.trigger()
    assert not plot.chart.log_y
    monkeypatch.setattr(steps, "LONG", 10**6)
    plot.log.trigger()
    window.workspace.settle()
    assert not plot.chart.log_y


@pytest.mark.parametrize("algorithm", ["astar", "dfs", "idastar", "bidirectional"])
def test_the_frontier_is_whole_when_the_nodes_long_gone_are_passed_over(monkeypatch, algorithm):
    def frontiers():
        run = solve(MAP, algorithm=algorithm, heuristic="chebyshev", max_nodes=150)
        moments = [Moment(run, step, made) for step in range(run.steps + 1) for made in (0, None)]
        found = [(m.frontier.tolist(), run.frontier(m.step).tolist()) for m in moments]
        return found, run.gone_by(run.steps)

    whole, none = frontiers()
    monkeypatch.setattr("explorer.search.run.BLOCK", 1)
    found, gone = frontiers()
    assert found == whole and none == 0 and gone > 0
