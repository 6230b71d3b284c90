"""RBFS against its known answer, NetworkX, and the textbook's recursion in exact arithmetic."""

import json
import math
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Graph, Puzzle, solve
from explorer.analysis.history import history, next_rise
from explorer.analysis.verdict import verdict
from explorer.domains.python.slices import Receiver, Sender
from explorer.formats.traces import posthoc
from explorer.formats.traces.trace_table import trace_rows
from explorer.progress import unwatched
from explorer.search import queries
from explorer.search.algorithms.rbfs import driver
from explorer.search.moment import Moment
from explorer.search.pseudocode import phases
from explorer.search.sentences import sentence
from explorer.search.settings import Settings
from explorer.search.solver import build_heuristic, snapshots
from explorer.teaching.practice import check_trace, wrong_node, wrong_number
from explorer.teaching.unfinished import until
from tests.problems import graphs, grids, optimum, puzzles

FAR = Puzzle.parse("867/254/301")
ORDER = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Rimnicu Vilcea", "Pitesti", "Bucharest"]


@pytest.fixture(scope="module")
def romania():
    return solve("romania", algorithm="rbfs")


def test_romania_is_as_in_the_book(romania):
    assert [romania.label(node) for node in romania.record.taken[1:]] == ORDER
    assert (romania.cost, romania.optimal) == (418, True)
    told = [str(sentence(Moment(romania, step))) for step in range(1, 7)]
    limits = [re.search(r"Its limit is (.+)\.", each)[1] for each in told]
    assert limits == ["∞", "447", "415", "417", "447", "447"]
    assert told[3].startswith(
        "Rimnicu Vilcea backs up 417: the lowest f below it is over its limit"
    )
    assert told[4].startswith("Fagaras backs up 450")
    assert "Took Rimnicu Vilcea: f = 220 + 193 = 413, revised to 417." in told[4]
    assert [phase.line for phase in phases(Moment(romania, 4))][:3] == ["return", "take", "test"]


def test_the_table_the_trace_and_the_history_have_the_backed_up_f(romania):
    rows = list(trace_rows(romania, [4, 5]))
    assert rows[1][-1].startswith("Rimnicu Vilcea (f=417, g=220, h=193); Timisoara (f=447")
    assert rows[2][1:3] == ["Rimnicu Vilcea", "417"]
    events = json.loads(b"".join(posthoc.write(romania)))["events"]
    updates = [(each["label"], each["f"]) for each in events if each["type"] == "updating"]
    assert updates == [("Rimnicu Vilcea", 417), ("Fagaras", 450)]
    events = history(romania, romania.problem.state_of("Pitesti"))
    assert [(event.step, event.kind) for event in events] == [
        (3, "generated"),
        (4, "forgotten"),
        (5, "generated"),
        (6, "taken"),
    ]


def test_practice_asks_for_the_backed_up_f(romania):
    assert check_trace(romania, ", ".join(ORDER), fixed_ties=False).passed
    again, next_best = Moment(romania, 4).queue[:2]
    assert wrong_number(romania, again, "f", "417", 5) is None
    assert "revised to 417" in str(wrong_number(romania, again, "f", "413", 5))
    assert "revised to 417" in str(wrong_node(romania, 5, next_best, fixed_ties=False))


def test_the_verdict_blames_an_overestimate_at_the_start():
    edges = [("S", "G", 9), ("S", "A", 1), ("A", "G", 1)]
    graph = Graph.from_edges(edges, "S", "G", directed=True, h={"S": 10})
    judged = verdict(solve(graph, algorithm="rbfs"))
    assert (judged.run.cost, judged.cause) == (9, "overestimate")
    assert graph.label(judged.blamed_state) == "S"


def textbook(run, calls):
    """Yield for each call its state, its f, its limit, and the f of all that waits after it."""
    problem, chosen = run.problem, run.settings
    space, heuristic = problem.space(chosen), build_heuristic(problem, chosen.heuristic)

    def own_f(state, g):
        h = int(queries.estimates(heuristic, [state])[0])
        return g + Fraction(str(chosen.weight)) * h

    def recurse(path, g, f, limit, beside):
        goal = path[-1] in problem.goal_states
        moves = [] if goal else queries.successors(space, problem.branching, path[-1]).tolist()
        barred = {"path": path, "parent": path[-2:-1], "none": []}[chosen.duplicates]
        children = [
            {"state": state, "g": g + cost, "f": max(own_f(state, g + cost), f)}
            for state, cost in moves
            if state not in barred
        ]
        calls.append((path[-1], f, limit, sorted(beside + [child["f"] for child in children])))
        if goal or len(calls) >= run.steps:
            return None
        while True:
            best, *others = sorted(children, key=lambda child: child["f"]) or [{"f": math.inf}]
            if best["f"] > limit or best["f"] == math.inf:
                return best["f"]
            others = [other["f"] for other in others]
            deeper = [*path, best["state"]], best["g"], best["f"], min([limit, *others])
            best["f"] = recurse(*deeper, beside + others)
            if best["f"] is None:
                return None

    recurse([problem.start_state], 0, own_f(problem.start_state, 0), math.inf, [])


@settings(max_examples=150)
@given(st.one_of(grids(5), graphs(), puzzles()), st.data())
def test_each_step_is_the_textbooks(problem, data):
    def one(*values):
        return data.draw(st.sampled_from(values))

    run = solve(
        problem,
        algorithm="rbfs",
        heuristic=one(*problem.heuristics),
        weight=one(1, 1, 0.5, 2.5),
        duplicates=one("path", "parent", "none"),
        max_nodes=80,
    )
    if not run.steps:
        assert problem.why_unsolvable()
        return
    calls = []
    textbook(run, calls)
    assert len(calls) == run.steps
    for step, (state, *values, waiting) in enumerate(
        calls[: run.steps - (run.outcome == "limit")], 1
    ):
        moment = Moment(run, step)
        f, limit = (value / problem.unit for value in values)
        assert run.record.state[moment.current] == state
        assert Moment(run, step - 1).queue[0] == moment.current
        assert run.f(moment.current, step) == pytest.approx(float(f))
        assert run.f(moment.queue, step) == pytest.approx(
            [float(f / problem.unit) for f in waiting]
        )
        assert run.record.held[step] == len(waiting)
        call = next(phase for phase in phases(moment) if phase.line != "return")
        assert call.sentence.values["limit"] == pytest.approx(float(limit))


@settings(max_examples=200)
@given(graphs(12), st.data())
def test_with_its_table_it_is_optimal_under_any_admissible_h(graph, data):
    names = graph.network.names
    left = {name: optimum(graph.with_options(start=name)) for name in names}
    shares = {name: data.draw(st.sampled_from([0, 0.5, 0.99])) for name in names}
    h = {name: shares[name] * (99 if left[name] is None else left[name]) for name in names}
    run = solve(graph, algorithm="rbfs", duplicates="all", heuristic=lambda state, goal: h[state])
    assert run.cost == pytest.approx(optimum(graph))


def test_a_long_search_goes_on_counting_in_linear_memory(monkeypatch):
    whole = solve(FAR, algorithm="rbfs")
    monkeypatch.setattr(driver, "RECORDED_NODES", driver.FIRST_CAPACITY)
    run = solve(FAR, algorithm="rbfs")
    assert (run.truncated, whole.truncated) == (True, False)
    assert run.steps < run.expanded == whole.expanded
    assert (run.generated, run.path, run.cost) == (whole.generated, whole.path, 31)
    assert run.peak_frontier == whole.algorithm.memory(whole).max() < 3 * 32
    assert np.array_equal(Moment(run, run.steps).queue, Moment(whole, run.steps).queue)


def test_snapshots_stay_true_and_pass_between_processes():
    chosen = Settings(algorithm="rbfs", heuristic="misplaced", max_nodes=100_000)
    sender, receiver = Sender(), Receiver(FAR)
    runs = [receiver.run_with(sender.update_for(run)) for run in snapshots(FAR, chosen, unwatched)]
    whole = solve(FAR, algorithm="rbfs", heuristic="misplaced", max_nodes=100_000)
    assert len(runs) > 3
    for run in runs:
        assert np.array_equal(Moment(run, run.steps).queue, Moment(whole, run.steps).queue)
    assert np.array_equal(runs[-1].revisions, whole.revisions)


def test_the_f_of_each_step_is_the_backed_up_one(romania):
    assert romania.taken_f(1, 8).tolist() == [366, 393, 413, 415, 417, 417, 418]
    assert romania.taken_f(5, 7).tolist() == [417, 417]
    assert [next_rise(romania, step) for step in (4, 5)] == [5, 7]


def test_a_quiz_hides_the_backed_up_f_that_it_will_ask_for(romania):
    again = int(romania.record.taken[5])
    moment = Moment(until(romania, 4, hide_numbers=True), 4)
    assert np.isnan(moment.run.f(moment.frontier, 4)).all()
    assert moment.run.f(again, 3) == 413  # As step 3 has said.
    told = [sentence(moment), *(phase.sentence for phase in phases(moment))]
    assert "backs up ?" in str(told[0]) and "417" not in " ".join(map(str, told))
