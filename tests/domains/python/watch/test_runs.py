"""A user's search, watched: the run says what the code did."""

import heapq
import itertools
import random
from collections import deque
from types import SimpleNamespace

import numpy as np
import pytest

import explorer
from explorer import Graph, InputError
from explorer.analysis.departure import departure
from explorer.analysis.verdict import verdict
from explorer.domains.python.watch import cells, values
from explorer.domains.python.watch import search as watching
from explorer.folders import RESOURCES
from explorer.formats.figures.writing import route_figure
from explorer.search.moment import Moment
from explorer.search.sentences import formula, sentence

BUGGY = RESOURCES / "python" / "astar_with_a_bug.py"


def astar(problem, early=False, weight=1, reports=False, log=None):
    """Lazy, with reopening. `log` gets the true g and route of each expansion."""
    count, best = itertools.count(), {}
    frontier = [(problem.h(problem.start), 0, 0, [problem.start])]
    while frontier:
        _, _, g, route = heapq.heappop(frontier)
        if not early and problem.is_goal(route[-1]):
            return route
        if best.get(route[-1], g + 1) <= g:
            continue
        best[route[-1]] = g
        if log is not None:
            log.append((g, route))
        for child, cost in problem.successors(route[-1]):
            if early and problem.is_goal(child):
                return [*route, child]
            f = g + cost + weight * problem.h(child)
            heapq.heappush(frontier, (f, -next(count), g + cost, [*route, child]))
            if reports:
                problem.report(child, g=g + cost, f=f)
    return None


def in_place(problem, log):
    """It keeps one entry for a state, and changes its g and its parent."""
    g, routes, waiting = {problem.start: 0}, {problem.start: [problem.start]}, [problem.start]
    while waiting:
        waiting.remove(state := min(waiting, key=g.get))
        if problem.is_goal(state):
            return routes[state]
        log.append((g[state], routes[state]))
        for child, cost in problem.successors(state):
            waiting += [child] * (child not in g)
            if g[state] + cost < g.get(child, 1e9):
                g[child], routes[child] = g[state] + cost, [*routes[state], child]
    return None


def deepening(problem, log):
    def visit(route, g, limit):
        if problem.is_goal(route[-1]):
            return route
        log.append((g, route))
        for child, cost in problem.successors(route[-1]) if limit else ():
            if child not in route and (found := visit([*route, child], g + cost, limit - 1)):
                return found
        return None

    return next(filter(None, (visit([problem.start], 0, limit) for limit in range(5))), None)


def breadth_first(problem, log):
    frontier, seen = deque([(0, [problem.start])]), {problem.start}
    while frontier:
        g, route = frontier.popleft()
        log.append((g, route))
        for child, cost in problem.successors(route[-1]):
            if problem.is_goal(child):
                return [*route, child]
            if child not in seen:
                seen.add(child)
                frontier.append((g + cost, [*route, child]))
    return None


def graphs(count):
    for seed in range(count):
        rng, names = random.Random(seed), "SABCDEFG"
        pairs = [pair for pair in itertools.permutations(names, 2) if rng.random() < 0.25]
        edges = [
            (*pair, rng.randint(1, 4))
            for pair in {("S", "A"): 0, ("G", "A"): 0} | dict.fromkeys(pairs)
        ]
        h = {name: rng.randint(0, 4) for name in names[:-1] if any(name in e for e in edges)}
        yield Graph.from_edges(edges, "S", "G", directed=True, h=h)


def sentences(run):
    return [str(sentence(Moment(run, step))) for step in range(run.steps + 1)]


@pytest.mark.parametrize("search", [astar, deepening, breadth_first, in_place])
def test_each_step_has_the_route_and_the_g_that_the_code_had(search):
    for graph in graphs(40):
        log = []
        run = explorer.solve(graph, algorithm=lambda problem, log=log: search(problem, log=log))
        nodes = run.record.taken[1 : len(log) + 1]
        assert run.steps - len(log) == (run.route is not None and search is not breadth_first)
        assert [run.label(node) for node in nodes] == [route[-1] for _, route in log]
        if search is not in_place:  # Its calls do not always tell it from one that never improves.
            found = [(run.g(node), list(map(run.label, run.path_to(node)))) for node in nodes]
            assert found == log
        if run.route:
            assert list(map(run.label, run.path_to(run.route.nodes[-1]))) == run.path
        assert run.record.held.tolist() == [len(run.frontier(s)) for s in range(run.steps + 1)]


def test_other_ties_are_no_departure():
    differ = 0
    for graph in graphs(40):
        own, built_in = explorer.solve(graph, algorithm=astar), explorer.solve(graph)
        assert departure(own, built_in).step is None
        differ += own.taken_states.tolist() != built_in.taken_states.tolist()
    assert differ > 3


def test_a_cheaper_route_that_was_thrown_away_is_shown_so():
    run = explorer.solve("romania", algorithm=BUGGY)
    assert (run.cost, run.optimal, str(formula(run))) == (450, False, "f = g + h (inferred)")
    assert sentences(run)[5] == (
        "Line 16 took Pitesti: f = 317 + 100 = 417 (inferred). Added 0, skipped 3 (inferred)."
    )
    assert str(verdict(run).text).startswith("Not optimal: cost 450, but the best route costs 418.")
    step, text = departure(run, explorer.solve(run.problem))
    assert (step, str(text)) == (
        6,
        "astar_with_a_bug.py takes Timisoara (f = 447), but A* would take Bucharest (f = 418).",
    )


def test_an_early_goal_test_is_named():
    run = explorer.solve("romania", algorithm=lambda problem: astar(problem, early=True))
    assert (run.cost, run.expanded, run.settings.goal_test) == (450, 4, "generation")
    assert "tested the goal as soon as it was generated" in sentences(run)[-1]
    assert "go on to take Pitesti (f = 417)" in str(
        departure(run, explorer.solve(run.problem)).text
    )
    assert departure(run, explorer.solve(run.problem, goal_test="generation")).step is None


def test_a_tree_search_keeps_a_waiting_node_of_a_state_that_it_takes_elsewhere():
    def visit(problem, route):
        if problem.is_goal(route[-1]):
            return route
        moves = problem.successors(route[-1]) if len(route) < 4 else ()
        return next(filter(None, (visit(problem, [*route, child]) for child, _ in moves)), None)

    run = explorer.solve("romania", algorithm=lambda problem: visit(problem, [problem.start]))
    waiting = run.frontier(run.steps)
    assert [run.label(n) for n in waiting if run.record.depth[n] == 1] == ["Timisoara", "Zerind"]


def test_the_condition_of_a_while_is_one_place():
    def search(problem):
        route, frontier = [problem.start], deque()
        while not problem.is_goal(route[-1]):
            frontier += [[*route, child] for child, _ in problem.successors(route[-1])]
            route = frontier.popleft()
        return route

    run = explorer.solve("romania", algorithm=search)
    assert (run.settings.goal_test, run.label(run.record.taken[-1])) == ("expansion", "Bucharest")


def test_what_the_code_reports_is_not_inferred():
    run = explorer.solve("romania", algorithm=lambda p: astar(p, weight=2, reports=True))
    assert run.algorithm.inferred == ()
    assert sentences(run)[2].endswith(
        "Sibiu: f = 140 + 253 = 393, but the code reports f = 646. Added 4."
    )


def test_a_route_that_is_not_legal_is_none():
    run = explorer.solve("romania", algorithm=lambda problem: ["Arad", "Bucharest"])
    assert (run.outcome, run.cost, run.steps) == ("no-path", None, 0)
    assert run.message.endswith("no move leads from Arad to Bucharest.")
    assert str(verdict(run).text) == (
        "No route was found, but one of cost 418 exists. "
        "If your search should find the best route, use Check to find its fault."
    )


def test_an_endless_search_meets_the_budget():
    def search(problem):
        while not problem.is_goal(problem.start):
            problem.successors(problem.start)

    run = explorer.solve("romania", algorithm=search, max_nodes=50)
    assert (run.outcome, run.expanded) == ("limit", 51)


def test_a_fault_names_its_line_and_keeps_its_cause(write):
    path = write("def search(problem):\n    problem.successors(problem.start)\n    1 / 0\n")
    with pytest.raises(InputError, match=r"mine\.py, line 3, at the state 'Arad': Zero") as error:
        explorer.solve("romania", algorithm=path)
    assert isinstance(error.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize("large", [10, 10_000])
def test_actions_on_a_grid_are_pacmans(large, monkeypatch):
    monkeypatch.setattr(watching, "LARGE", large)

    def search(problem):
        route, actions = astar(problem), []
        for (x, y), there in itertools.pairwise(route):
            moves = {(x, y - 1): "North", (x, y + 1): "South", (x + 1, y): "East"}
            actions.append(moves.get(there, "West"))
        return actions

    run = explorer.solve("serpentine", algorithm=search)
    assert (run.cost, run.optimal) == (40, True)
    assert departure(run, explorer.solve(run.problem)).step is None


def test_it_runs_on_a_puzzle_and_on_a_python_problem():
    assert explorer.solve("puzzle:1,2,3/4,0,5", algorithm=astar).cost == 1
    doubling = explorer.PythonProblem.from_functions(
        1, lambda n: [(n + 1, 1), (2 * n, 1)], lambda n: n == 25
    )
    assert explorer.solve(doubling, algorithm=astar).path == [1, 2, 3, 6, 12, 24, 25]


@pytest.mark.parametrize("checks_path", [False, True])
def test_rounds_are_counted_when_the_code_rebuilds_its_states(checks_path):
    def search(problem):
        def visit(route, limit):
            state = "".join([*route[-1]])
            if problem.is_goal(state):
                return route
            children = [child for child, _ in problem.successors(state)] if limit else []
            routes = ([*route, each] for each in children if not (checks_path and each in route))
            return next(filter(None, (visit(each, limit - 1) for each in routes)), None)

        return next(filter(None, (visit([problem.start], limit) for limit in range(9))))

    run = explorer.solve("romania", algorithm=search)
    assert [abs(each.bound) for each in run.rounds] == [0, 1, 2, 3]


def test_coming_back_to_the_start_is_no_new_round():
    def search(problem):
        for route in (routes := [[problem.start]]):
            if problem.is_goal(state := "".join([*route[-1]])):
                return route
            routes += [[*route, child] for child, _ in problem.successors(state)]
        return None

    assert explorer.solve("romania", algorithm=search).rounds == ()


def test_walking_the_route_again_makes_no_steps():
    def search(problem):
        route = astar(problem)
        return route, sum(dict(problem.successors(a))[b] for a, b in itertools.pairwise(route))

    run, plain = (explorer.solve("romania", algorithm=each) for each in (search, astar))
    assert (run.taken_states.tolist(), run.rounds) == (plain.taken_states.tolist(), ())


@pytest.mark.parametrize(
    "form",
    [
        np.array,
        lambda route: [list(state) for state in route],
        lambda route: [("move", state) for state in route[1:]],
        lambda route: iter([route]),
        lambda route: [route, 40],
        lambda route: {"cost": 40, "path": route},
        lambda route: SimpleNamespace(route=route),
    ],
)
def test_a_route_may_come_in_many_forms(form):
    assert explorer.solve("serpentine", algorithm=lambda problem: form(astar(problem))).cost == 40


@pytest.mark.parametrize("view", ["board", "tree"])
def test_a_tikz_figure_says_what_is_inferred(view):
    for algorithm in astar, "astar":
        moment = Moment(explorer.solve("romania", algorithm=algorithm), 3)
        text = "".join(route_figure(moment, view, bare=False, black_and_white=False))
        assert ("are inferred." in text) == (algorithm is astar)


@pytest.mark.parametrize("source", ["terrain", "romania"])
def test_a_large_problem_answers_as_a_small_one_does(source, monkeypatch):
    def search(problem):
        def successors(state):
            heard.append((problem.getSuccessors(state), problem.h(state), problem.actions(state)))
            heard.append(moves := problem.successors(state))
            return moves

        names = {name: getattr(problem, name) for name in ("start", "h", "is_goal")}
        return astar(SimpleNamespace(successors=successors, **names))

    problem, both = explorer.load(source), []
    problem = problem.with_options(moves=8) if source == "terrain" else problem
    for large in 10**6, 1:
        monkeypatch.setattr(watching, "LARGE", large)
        monkeypatch.setattr(values, "BLOCK", 7)
        monkeypatch.setattr(cells, "BLOCK", 30)
        heard = []
        run = explorer.solve(problem, algorithm=search)
        both.append((heard, run.path, run.taken_states.tolist(), run.optimal))
    assert both[0] == both[1] and run.optimal


@pytest.mark.parametrize("state", [(-1, 0), (0, -1), (999, 0), (0, 999), (1, 2, 3), "Arad", None])
@pytest.mark.parametrize("call", ["successors", "h"])
def test_a_large_grid_refuses_what_is_no_cell(state, call, monkeypatch):
    monkeypatch.setattr(watching, "LARGE", 1)
    with pytest.raises(InputError, match="is not a state of this problem"):
        explorer.solve("serpentine", algorithm=lambda problem: getattr(problem, call)(state))


def test_a_search_by_g_alone_has_no_h_in_its_f():
    run = explorer.solve("romania", algorithm=lambda problem: in_place(problem, []))
    nodes = run.record.taken[1:]
    assert (str(formula(run)), run.f(nodes).tolist()) == ("f = g (inferred)", run.g(nodes).tolist())


def test_a_layer_that_is_tested_and_then_expanded_is_taken_once():
    def search(problem):
        layer, routes = [problem.start], {problem.start: [problem.start]}
        while not (goal := next(filter(problem.is_goal, layer), None)):
            moves = [(state, child) for state in layer for child, _ in problem.successors(state)]
            new = {child: [*routes[state], child] for state, child in moves if child not in routes}
            layer, routes = list(new), routes | new
        return routes[goal]

    taken = explorer.solve("romania", algorithm=search).taken_states[1:].tolist()
    assert len(taken) == len(set(taken)) > 8
