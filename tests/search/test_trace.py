"""The record, step for step, against the textbook's loop in exact arithmetic."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import InputError, Puzzle, solve
from explorer.progress import Cancelled, unwatched
from explorer.search import driver, queries
from explorer.search.algorithms.deepening import driver as deepening_driver
from explorer.search.moment import Moment
from explorer.search.settings import Settings
from explorer.search.solver import build_heuristic, snapshots
from explorer.search.steps import Effect
from tests.problems import graphs, grids, puzzles

FAR = Puzzle.parse("867/254/301")


def textbook(run):
    """Yield the state taken, the frontier in order, and how many successors were added."""
    problem, chosen = run.problem, run.settings
    space, heuristic = problem.space(chosen), build_heuristic(problem, chosen.heuristic)
    weight = Fraction(str(chosen.weight))

    def node(path, g):
        h = int(queries.estimates(heuristic, path[-1:])[0])
        return {"path": path, "g": g, "h": h, "step": step}

    def merit(n):
        return {"bfs": len(n["path"]), "dfs": -len(n["path"])}.get(chosen.algorithm, n["g"])

    def key(n):
        f = n["h"] if chosen.algorithm == "greedy" else merit(n) + weight * n["h"]
        return f, n["step"] if chosen.algorithm == "bfs" else n["h"] * (chosen.ties == "low-h")

    def in_order():
        return sorted(frontier[::-1] if chosen.ties == "lifo" else frontier, key=key)

    step = 0
    frontier = [node([problem.start_state], 0)]
    reached = {problem.start_state: frontier[0]}
    while frontier:
        taken, added, step = in_order()[0], 0, step + 1
        frontier = [n for n in frontier if n is not taken]
        state = taken["path"][-1]
        done = state in problem.goal_states
        for child, cost in (
            [] if done else queries.successors(space, problem.branching, state).tolist()
        ):
            new = node([*taken["path"], child], taken["g"] + cost)
            if child in {"path": taken["path"], "parent": taken["path"][-2:-1]}.get(
                chosen.duplicates, []
            ):
                continue
            if chosen.duplicates == "all" and child in reached:
                waiting = any(n is reached[child] for n in frontier)
                if merit(new) >= merit(reached[child]) or not (waiting or chosen.reopen):
                    continue
                frontier = [n for n in frontier if n is not reached[child]]
            reached[child] = new
            frontier.append(new)
            added += 1
        yield state, [(n["path"][-1], n["g"]) for n in in_order()], added
        if done:
            return


@settings(max_examples=200)
@given(st.one_of(grids(6), graphs(), puzzles()), st.data())
def test_each_step_is_the_textbooks(problem, data):
    def one(*values):
        return data.draw(st.sampled_from(values))

    run = solve(
        problem,
        algorithm=one("astar", "astar", "ucs", "greedy", "bfs", "dfs"),
        heuristic=one(*problem.heuristics),
        weight=one(1, 0.3, 1.1, 2.5),
        ties=one("fifo", "fifo", "lifo", "low-h"),
        duplicates=one("all", "all", "path", "parent", "none"),
        reopen=one(None, True, False),
        max_nodes=120,
    )
    whole_steps = run.steps - (run.outcome == "limit")
    expected = zip(range(1, whole_steps + 1), textbook(run), strict=False)
    for step, (state, frontier, added) in expected:
        moment, record = Moment(run, step), run.record
        assert record.state[moment.current] == state
        assert [(record.state[node], record.g[node]) for node in moment.queue] == frontier
        assert record.held[step] == len(frontier)
        assert sum(not successor.skipped for successor in moment.successors) == added
        assert len(moment.successors) == record.generated[step] - record.generated[step - 1]


def test_a_fine_step_leads_from_one_frontier_to_the_next():
    run = solve("romania")
    step = next(s for s in range(1, 7) if Moment(run, s).report.count(Effect.IMPROVED))
    before, after = Moment(run, step - 1), Moment(run, step)
    assert set(Moment(run, step, 0).frontier) == set(before.frontier) - {after.current}
    assert set(Moment(run, step, len(after.successors)).frontier) == set(after.frontier)


@pytest.mark.parametrize("algorithm", ["ucs", "bidirectional", "idastar"])
def test_a_snapshot_never_changes_as_the_search_goes_on(algorithm):
    early = []
    for run in snapshots(
        FAR, Settings(algorithm=algorithm, heuristic="misplaced", max_nodes=300_000), unwatched
    ):
        early.append((run, Moment(run, run.steps).frontier))
    assert len(early) > 3
    for snapshot, frontier in early:
        assert np.array_equal(Moment(snapshot, snapshot.steps).frontier, frontier)
        assert np.array_equal(Moment(run, snapshot.steps).frontier, frontier)


def test_the_record_takes_at_most_64_bytes_a_node():
    record = solve(FAR, algorithm="ucs").record
    assert sum(column.nbytes for column in record[:-1]) <= 64 * len(record.state)


def test_a_long_deepening_goes_on_counting(monkeypatch):
    whole = solve(FAR, algorithm="idastar")
    monkeypatch.setattr(deepening_driver, "RECORDED_NODES", driver.FIRST_CAPACITY)
    run = solve(FAR, algorithm="idastar")
    assert (run.truncated, whole.truncated) == (True, False)
    assert run.steps < run.expanded == whole.expanded
    assert (run.generated, run.path, run.peak_frontier) == (whole.generated, whole.path, 32)


def test_a_search_that_would_outgrow_memory_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(driver, "BYTES_A_NODE", 1 << 40)
    run = solve(FAR, algorithm="ucs")
    assert run.outcome == "limit"
    assert "not enough memory" in run.message


def test_progress_can_cancel():
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        solve(FAR, algorithm="ucs", progress=cancel)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"algorithm": "a-star"}, "astar, greedy"),
        ({"heuristic": "misplaced"}, "manhattan, octile"),
        ({"weight": -1}, "weight"),
        ({"weight": float("nan")}, "weight"),
        ({"max_nodes": 0}, "budget"),
        ({"ties": "name"}, "fifo"),
        ({"successors": "sideways"}, "clockwise"),
        ({"algorithm": "jps"}, "eight moves"),
        ({"algorithm": "bidirectional", "duplicates": "none"}, "remember all"),
        ({"start": "14,0"}, "on a wall"),
        ({"goal": (30, 0)}, "outside the grid"),
        ({"goal": "here"}, "not a cell"),
        ({"moves": 6}, "4, 8"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, words):
    with pytest.raises(InputError, match=words):
        solve("serpentine", **options)
