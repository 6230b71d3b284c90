"""A user's code in a child process, as the window runs it."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

import explorer
from explorer.analysis.audit import audit
from explorer.analysis.verdict import verdict
from explorer.folders import RESOURCES
from explorer.progress import Cancelled, unwatched
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from explorer.search.settings import Settings
from explorer.search.solver import search, snapshots

JUGS = RESOURCES / "python" / "water_jugs.py"
ENDLESS = "start = 0\nis_goal = lambda state: False\ndef successors(state): yield state + 1, 1"


def assert_same(run, other):
    assert (run.outcome, run.cost, run.rounds) == (other.outcome, other.cost, other.rounds)
    assert run.record.tally.tolist() == other.record.tally.tolist()
    for name in set(run.record._fields) - {"tally"}:
        assert np.array_equal(getattr(run.record, name), getattr(other.record, name)), name


def gone(pid):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.02)
    return False


def test_a_heuristic_gives_the_record_that_it_gives_in_this_process(write, in_child):
    path = write("def h(s, goal): return (s[0] * 7 + s[1] * 13) % 11 * abs(s[0] - goal[0])")
    host, own = in_child(path)
    for example in "terrain", "serpentine":
        problem = replace(explorer.load(example), own=(own,))
        for algorithm in "astar", "greedy", "bidirectional", "idastar":
            options = {"algorithm": algorithm, "max_nodes": 20_000}
            there = search(problem, Settings(heuristic=own.name, **options))
            here = explorer.solve(example, heuristic=path, **options)
            assert_same(there, here)
            assert str(verdict(there).text) == str(verdict(here).text)
    found, expected = audit(problem, own.name), audit(here.problem, own.name)
    assert found.problem is problem and found.overestimates == expected.overestimates > 0
    assert host.pid != os.getpid()


def test_a_problem_can_be_read_with_no_child_and_keeps_its_numbers_in_the_next(in_child):
    host, problem = in_child(JUGS)
    here = explorer.load(JUGS)
    for settings in Settings(algorithm="dfs"), Settings(algorithm="idastar"), Settings():
        there, expected = search(problem, settings), search(here, settings)
        host.kill()
        assert gone(host.pid)
        assert_same(there, expected)
        for step in range(there.steps + 1):
            assert str(sentence(Moment(there, step))) == str(sentence(Moment(expected, step)))
    assert audit(problem).states == 16


def test_an_endless_loop_is_killed_and_the_steps_before_it_are_kept(write, in_child):
    code = """
        start = 0
        is_goal = lambda state: False
        def successors(state):
            while state == 20: print("stuck")
            yield state + 1, 1
    """
    host, problem = in_child(write(code))

    def until_stuck(share):
        if host.printed and host.line:
            raise Cancelled

    runs = []
    with pytest.raises(Cancelled):
        runs += snapshots(problem, Settings(), until_stuck)
    assert gone(host.pid) and host.line == 4 and len(host.printed) <= 4000
    assert runs[-1].steps == 20 and Moment(runs[-1], runs[-1].steps).successors


def test_a_search_that_stops_when_asked_keeps_its_child(write, in_child):
    host, problem = in_child(write(ENDLESS))
    search(problem, Settings(max_nodes=10))
    pid, growing = host.pid, snapshots(problem, Settings(), unwatched)
    next(growing)
    growing.close()
    assert search(problem, Settings(max_nodes=10)).outcome == "limit" and host.pid == pid


def test_a_crash_exit_and_input_are_reported(write, in_child):
    code = """
        import os, sys
        def h(state, goal):
            return [input, sys.exit, lambda: os._exit(7), int][goal[0]]()
    """
    _, own = in_child(write(code))
    grid = explorer.Grid(np.ones((2, 4), np.uint8), (0, 1), (0, 0), own=(own,))
    for x, words in enumerate(["line 3.*input", "line 3.*exit", "crashed.*code 7"]):
        with pytest.raises(explorer.InputError, match=words):
            search(grid.with_options(goal=(x, 0)), Settings(heuristic=own.name))
    assert search(grid.with_options(goal=(3, 0)), Settings(heuristic=own.name)).cost == 4


def test_the_child_dies_with_its_parent(write, tmp_path):
    stuck = write(
        f"""
        import os, pathlib
        pathlib.Path({str(tmp_path / "draft")!r}).write_text(str(os.getpid()))
        os.rename({str(tmp_path / "draft")!r}, {str(tmp_path / "pid")!r})
        while True: {"sum(range(10**12))" if sys.platform == "linux" else "pass"}
        """
    )
    script = (
        "import sys, pathlib; from explorer.domains.python.host import ChildHost;"
        "host = ChildHost(pathlib.Path(sys.argv[1])); host.choose(); host.start(float)"
    )
    with subprocess.Popen([sys.executable, "-c", script, stuck], cwd=RESOURCES.parent) as parent:
        while not (tmp_path / "pid").exists() and parent.poll() is None:
            time.sleep(0.02)
        parent.kill()
    pid = int((tmp_path / "pid").read_text("utf-8"))
    if not gone(pid):
        psutil.Process(pid).kill()
        pytest.fail("the child lived on")


def test_code_that_eats_the_memory_is_stopped(write, in_child, monkeypatch):
    monkeypatch.setattr("explorer.domains.python.faults.ALWAYS_ALLOWED_BYTES", 0)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=0))
    with pytest.raises(explorer.InputError, match="GB of memory"):
        in_child(write("while True: pass"))
    with pytest.raises(explorer.InputError, match="GB of memory"):
        explorer.solve(write(ENDLESS))
