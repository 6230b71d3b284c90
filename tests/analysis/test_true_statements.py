"""No verdict says anything false: each of its sentences, against NetworkX in exact fractions."""

import collections
import itertools
import math
import random
import re
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from explorer import Graph, Grid, load, solve
from explorer.analysis import causes
from explorer.analysis.audit import audit
from explorer.analysis.blame import Cause
from explorer.analysis.comparison import decimals_for, which_are_optimal
from explorer.analysis.proof import proof, why_no_proof
from explorer.analysis.verdict import verdict
from explorer.domains.python.problem import PythonProblem
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.moment import Moment
from explorer.search.pseudocode import phases
from explorer.search.settings import Settings
from tests.problems import optimum

NUMBER = r"([\d.]+(?:e-\d+)?|∞)"
COSTS = [
    [Fraction(n) for n in range(10)],
    [Fraction(n, 3) for n in range(1, 8)],
    [Fraction(n, 17) for n in range(1, 8)],
    [Fraction(n * 10**6, 17) for n in range(1, 8)],
    [n + Fraction(k, 10**5) for n in (1, 2) for k in range(4)],
]


class Case:
    """A random graph or Python problem, with random settings and the truth about it."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        names, costs = [f"N{n}" for n in range(chance.randint(3, 12))], chance.choice(COSTS)
        self.goal, self.python = names[-1], seed % 4 == 0
        # Edges join near neighbours, so that routes are long enough to go wrong.
        near = [(a, b) for at, a in enumerate(names) for b in names[max(0, at - 1) : at + 3]]
        self.edges = [(*pair, chance.choice(costs)) for pair in chance.choices(near, k=len(near))]
        self.edges.append((self.goal, "N0", costs[-1]))
        graph = nx.MultiDiGraph()
        graph.add_weighted_edges_from(self.edges)
        self.left = nx.shortest_path_length(graph, target=self.goal, weight="weight")
        self.reach = nx.shortest_path_length(graph, "N0", weight="weight")
        self.best = self.left.get("N0")
        spare = chance.choice([[0], [0, 0, *costs], [0, 0, math.inf]])
        self.h = {n: chance.choice([0, self.left.get(n, 0) + chance.choice(spare)]) for n in graph}
        self.problem = self.with_h(self.h)

    def with_h(self, h):
        edges = [(tail, head, float(cost)) for tail, head, cost in self.edges]
        h = {name: float(value) for name, value in h.items()}
        if not self.python:
            return Graph.from_edges(edges, "N0", self.goal, directed=True, h=h)
        return PythonProblem.from_functions(
            "N0", lambda s: [e[1:] for e in edges if e[0] == s], self.goal.__eq__, h.get
        )

    def options(self):
        choice = self.chance.choice
        algorithm = choice([*ALGORITHMS, *["astar"] * 6, "idastar", "bidirectional"])
        algorithm = "astar" if ALGORITHMS[algorithm].why_unfit(self.problem) else algorithm
        duplicates = choice(["all"] * 4 + ["path", "parent", "none"])
        return {
            "algorithm": algorithm,
            "weight": choice([1, 1, 0.5, 2.5]),
            "goal_test": choice(["expansion", "expansion", "generation"]),
            "duplicates": "all" if algorithm == "bidirectional" else duplicates,
            "reopen": choice([True, False]),
            "ties": choice(["fifo", "lifo", "low-h"]),
            "max_nodes": choice([3, 500, 500, 500, 500, 500]),
            "limit": choice([1, 3, 9]),
            "width": choice([1, 1, 2]),
            "bound": choice([0, 3]) if algorithm == "branch-and-bound" else 0,
        }

    def exact(self, run, node):
        """A node's g, added up in fractions."""
        total, path = 0, run.path_to(node)
        for before, after in itertools.pairwise(path):
            ends, move = (run.label(before), run.label(after)), run.g(after) - run.g(before)
            costs = [cost for *pair, cost in self.edges if set(pair) == set(ends)]
            total += min(costs, key=lambda cost: abs(cost - move))
        return total

    def cost(self, run):
        nodes = run.meeting or run.route.nodes[-1:]
        return sum(self.exact(run, node) for node in nodes)


def numbers(pattern, text):
    found = re.search(pattern.replace("#", NUMBER), text)
    return found and [float(n.rstrip(".").replace("∞", "inf")) for n in found.groups()]


def shows(written, *truths):
    return written == pytest.approx([float(truth) for truth in truths], abs=1e-3)


def check_headline(case, run, judged, text):
    assert ("cannot be reached" in run.message) <= (case.best is None)
    if case.best is None:
        assert text == "There is no route to find."
    elif run.route is None and run.better_routes:
        assert shows(numbers("and the optimum is #", text), case.best)
    elif run.route is None:
        assert shows(numbers("but one of cost # exists", text), case.best)
    else:
        optimal = case.cost(run) == case.best
        assert judged.optimal == run.optimal == optimal == text.startswith("Optimal")
        assert optimal == (judged.blame is None)
        if not optimal:
            cost, best = written = numbers("cost #, but the best route costs #", text)
            assert cost > best and shows(written, case.cost(run), case.best)
        if run.settings.weight > 1:
            within = case.cost(run) <= Fraction(run.settings.weight) * case.best
            assert ("is within w·C*" in text, "is above w·C*" in text) == (within, not within)


def check_stuck(case, blame):
    name = case.problem.label(blame.state)
    near = [case.h[head] for tail, head, _ in case.edges if tail == name != head]
    assert all(h >= case.h[name] for h in near)
    assert (blame.cause is Cause.PLATEAU) == (case.h[name] in near)


def check_remedy(case, options, blame):
    if blame.cause in (Cause.LOCAL_MINIMUM, Cause.PLATEAU):
        return check_stuck(case, blame)
    if blame.cause is Cause.BOUND:
        assert case.best >= options["bound"]
        return None
    if blame.cause in (Cause.DEPTH_LIMIT, Cause.BEAM_WIDTH):
        assert solve(
            case.problem,
            **options | {"limit": 12, "width": 9999, "duplicates": "all", "max_nodes": None},
        ).route
        return None
    changes = {
        Cause.GOAL_TEST: {"goal_test": "expansion"},
        Cause.NO_REOPENING: {"reopen": True},
        Cause.OVERESTIMATE: {"weight": 1, "heuristic": "zero"},
        Cause.BUDGET: {"max_nodes": None},
        Cause.REPEATED_STATES: {"duplicates": "all"},
        Cause.IGNORES_COST: {"algorithm": "ucs", "goal_test": "expansion", "duplicates": "all"},
    }
    unfinished = blame.cause in (Cause.BUDGET, Cause.REPEATED_STATES)
    mended = options | ({} if unfinished else {"max_nodes": 100_000})
    for cause in blame.cause, *blame.also:
        mended |= changes[cause]
    again = solve(case.problem, **mended)
    if unfinished:
        ending = (
            "finishes." if again.better_routes else f"finds a route at step {again.expanded:,}."
        )
        assert again.route and ending in str(blame.text)
    else:
        assert again.outcome == "limit" or case.cost(again) == case.best
    return None


def check_node(case, run, blame, text, seen):
    name = case.problem.label(blame.state)
    taken = [node for node in run.record.taken[1:] if run.label(node) == name]
    if blame.cause in (Cause.OVERESTIMATE, Cause.NO_REOPENING, Cause.BEAM_WIDTH, Cause.DEPTH_LIMIT):
        assert case.reach[name] + case.left[name] == case.best
    if written := numbers("#, but the true cost left is #", text):
        guess = Fraction(run.settings.weight) * case.h[name]
        assert guess > case.left[name] and written[0] > written[1]
        assert shows(written, guess, case.left[name])
    if written := numbers("With f = #, the node was never taken", text):
        seen["never taken"] += 1
        assert run.meeting or not taken
        assert shows(written, run.f(blame.node))
    if written := numbers("with g = #, though it can be reached for #", text):
        seen["dearer"] += 1
        assert written[0] > written[1]
        if not run.meeting:
            least = min(case.exact(run, node) for node in taken)
            assert least > case.reach[name] and shows(written, least, case.reach[name])
    if written := numbers("no route that takes it costs less than #", text):
        through = case.exact(run, blame.node) + case.left[name]
        assert through > case.best and shows(written, through)
    if blame.cause in (Cause.OVERESTIMATE, Cause.NO_REOPENING) and not why_no_proof(run):
        assert proof(run, blame.best, blame).at(run.steps).node == blame.node


def test_every_sentence_of_a_verdict_is_true():
    seen = collections.Counter()
    for seed in range(600):
        case = Case(seed)
        for options in (case.options() for _ in range(5)):
            if case.python and options["duplicates"] in ("none", "parent"):
                continue  # Its reruns would call Python a million times.
            run = solve(case.problem, **options)
            judged = verdict(run)
            text = str(judged.text)
            check_headline(case, run, judged, text)
            if blame := judged.blame:
                seen[blame.cause] += 1
                check_remedy(case, options, blame)
                if judged.blamed_state is not None:
                    check_node(case, run, blame, text, seen)
    assert min(seen[kind] for kind in (*Cause, "never taken", "dearer")) >= 3, seen


def test_on_grids_the_verdict_agrees_with_the_oracle_the_cell_and_the_proof():
    blamed = 0
    for seed in range(400):
        chance = random.Random(seed)
        cells = np.array(chance.choices([1, 1, 1, 0], k=196), np.uint8).reshape(14, 14)
        cells[0, 0] = cells[-1, -1] = 1
        grid = Grid(cells, (0, 0), (13, 13), moves=8)
        run = solve(
            grid,
            algorithm=chance.choice(["astar", "jps", "bidirectional"]),
            heuristic=chance.choice(["octile", "manhattan"]),
            weight=chance.choice([1, 1.5, 4]),
            reopen=chance.choice([True, False]),
            goal_test=chance.choice(["expansion", "generation"]),
        )
        judged, best = verdict(run), optimum(grid)
        assert judged.unsolvable == (best is None) >= ("cannot be reached" in run.message)
        if run.route:
            assert judged.optimal == math.isclose(run.cost, best) == (judged.blame is None)
        if judged.cause is Cause.OVERESTIMATE and run.route and not why_no_proof(run):
            blamed += 1
            check_one_node(judged)
    assert blamed > 20


def check_one_node(judged):
    run, node = judged.run, judged.blame.node
    assert Moment(run, run.steps).node_of(judged.blame.state) == node
    assert proof(run, judged.best, judged.blame).at(run.steps).node == node
    written = numbers("With f = #", str(judged.text))
    assert not written or shows(written, run.f(node))


def walled_serpentine():
    cells = load("serpentine").cells.copy()
    cells[1:13, 20] = 0
    return Grid(cells, (2, 4), (27, 9))


def test_a_node_that_waits_by_a_dearer_route_is_quoted_as_its_cell_shows_it():
    judged = verdict(solve(walled_serpentine(), weight=2.5))
    assert f"With f = {judged.run.f(judged.blame.node):g}, the node was never" in str(judged.text)
    check_one_node(judged)


@pytest.mark.parametrize("scale", [1e-4, 1, 1e3, 1e6])
@pytest.mark.parametrize("goal_test", ["expansion", "generation"])
def test_costs_that_differ_only_by_rounding_are_equal(scale, goal_test):
    def length(d):
        return math.hypot(d, d) * scale

    problem = PythonProblem.from_functions(
        0, lambda s: [(t, length(t - s)) for t in (s + 1, 3) if s < 3], (3).__eq__,
        lambda s: length(3 - s),
    )  # fmt: skip
    for algorithm in "astar", "bfs", "dfs", "idastar":
        run = solve(problem, algorithm=algorithm, goal_test=goal_test)
        assert run.optimal and str(verdict(run).text).startswith("Optimal")
    assert audit(problem).consistent


def triangle(direct, first, second, **more):
    edges = [("S", "G", direct), ("S", "A", first), ("A", "G", second)]
    return Graph.from_edges(edges, "S", "G", directed=True, **more)


def test_thirds_to_sixteen_digits_add_up():
    graph = triangle(0.6666666666666667, 0.3333333333333333, 0.3333333333333333)
    runs = [solve(graph, algorithm=name) for name in ("bfs", "ucs")]
    assert str(verdict(runs[0]).text) == "Optimal: no route costs less than 0.667."
    assert (which_are_optimal(runs), decimals_for(runs)) == ([True, True], 3)


def test_whole_costs_differ_however_large():
    assert solve(triangle(2e13 + 1, 1e13, 1e13), algorithm="bfs").optimal is False


def test_numbers_that_are_called_different_look_different():
    graph = triangle(1.0004, 0.5, 0.5, h={"A": 0.50045})
    run = solve(graph)
    judged = verdict(run)
    assert "cost 1.0004, but the best route costs 1." in str(judged.text)
    assert re.search(r"h = 0\.500[45], but the true cost left is 0\.5\.", str(judged.text))
    *_, bound, end = proof(run, judged.best, judged.blame).at(run.steps).claims
    assert re.search(r"= 1\.000[45] > C\* = 1$", str(bound.working))
    assert str(end.working) == "cost 1.0004 > C* = 1"
    assert re.fullmatch(r"h = 0\.500[45] > h\* = 0\.5", audit(graph).listed_overestimates[0].fault)
    cheapest = solve(graph, algorithm="ucs")
    assert "falls from 1.0004 to 1." in str(phases(Moment(cheapest, 2))[-1].sentence)
    assert decimals_for([run, cheapest]) == 4


@pytest.mark.parametrize("duplicates", ["path", "all"])
def test_a_route_that_an_infinite_h_hid_is_not_called_impossible(duplicates):
    def judged(edges):
        graph = Graph.from_edges(edges, "S", "G", directed=True, h={"A": math.inf})
        return verdict(solve(graph, algorithm="idastar", duplicates=duplicates))

    hidden = judged([("S", "A", 1), ("A", "G", 1)])
    assert "h = ∞ were cut off" in hidden.run.message
    assert "one of cost 2 exists. Cause: an overestimate. At A" in str(hidden.text)
    assert judged([("S", "A", 1), ("G", "A", 1)]).unsolvable


def test_a_state_that_was_taken_is_not_said_never_to_have_been():
    edges = [("S", "A", 5), ("A", "C", 5), ("C", "G", 2), ("A", "G", 1)]
    graph = Graph.from_edges(edges, "S", "G", directed=True, h={"A": 16})
    text = str(verdict(solve(graph, algorithm="idastar", duplicates="all")).text)
    assert text.endswith("It was taken, but only under a bound of at least its f = 21.")


def test_a_budget_is_blamed_only_if_a_larger_one_helps():
    assert verdict(solve("serpentine", max_nodes=9)).cause is Cause.BUDGET
    ends = {"start": "Iasi", "goal": "Fagaras"}
    swinging = solve("romania", **ends, algorithm="greedy", duplicates="none", max_nodes=30)
    assert verdict(swinging).cause is Cause.REPEATED_STATES


def test_a_verdict_does_not_go_round_a_free_cycle_until_memory_is_full(monkeypatch):
    budgets, search = [], causes.search

    def watched(problem, settings, progress):
        budgets.append(settings.max_nodes)
        return search(problem, settings.replace(max_nodes=99), progress)

    monkeypatch.setattr(causes, "search", watched)
    graph = Graph.from_edges([("S", "A", 0), ("A", "G", 1)], "S", "G")
    run = solve(graph, algorithm="rbfs", duplicates="none", max_nodes=50)
    assert verdict(run).cause is Cause.REPEATED_STATES
    assert max(budgets) == causes.COMPARISON_BUDGET


@pytest.mark.parametrize("algorithm", ["idastar", "rbfs"])
def test_a_cause_whose_removal_leaves_an_endless_search_is_not_named_alone(algorithm):
    edges = [("S", "G", 1), ("S", "S", 0), ("S", "G", 0)]
    graph = Graph.from_edges(edges, "S", "G", directed=True)
    options = {"algorithm": algorithm, "duplicates": "none", "max_nodes": 999}
    assert solve(graph, **options).outcome == "limit"
    blamed = verdict(solve(graph, **options, goal_test="generation")).blame
    assert (blamed.cause, blamed.also) == (Cause.GOAL_TEST, (Cause.REPEATED_STATES,))


def test_an_endless_problem_is_left_open():
    endless = PythonProblem.from_functions(0, lambda n: [(n + 1, 1)], lambda n: False)
    judged = verdict(solve(endless, max_nodes=9))
    assert (judged.unsolvable, judged.blame) == (False, None) and "unknown" in str(judged.text)


def test_one_run_that_promises_the_optimum_settles_it_for_the_others(monkeypatch):
    monkeypatch.setattr(Grid, "references", lambda self: [Settings(max_nodes=10)])
    grid = load("serpentine")
    bfs, greedy, astar = (solve(grid, algorithm=name) for name in ("bfs", "greedy", "astar"))
    assert which_are_optimal([bfs, greedy]) == [None, False]
    assert which_are_optimal([bfs, greedy, astar]) == [True, False, True]
    assert verdict(bfs).optimal


def test_the_start_is_not_blamed_where_its_h_decides_nothing():
    edges = [("S", "G", 6), ("S", "A", 1), ("A", "B", 1), ("B", "G", 1)]
    graph = Graph.from_edges(edges, "S", "G", directed=True, h={"S": 99, "B": 9})
    judged = verdict(solve(graph, goal_test="generation"))
    assert judged.cause is Cause.OVERESTIMATE and graph.label(judged.blamed_state) == "B"
