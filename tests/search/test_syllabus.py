"""Depth limits, bounds, beams, climbs and chance: known answers, and plain Python as the oracle."""

import collections
import itertools

import numpy as np
import pytest

from explorer import Graph, InputError, solve
from explorer.analysis.history import history
from explorer.analysis.verdict import verdict
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.slices import Receiver, Sender
from explorer.progress import unwatched
from explorer.search.moment import Moment
from explorer.search.pseudocode import phases
from explorer.search.sentences import sentence
from explorer.search.settings import DUPLICATES, Settings
from explorer.search.solver import snapshots
from explorer.search.structures.record import RANDOM
from explorer.teaching.practice import check_trace
from tests.search import textbook

every_kind = pytest.mark.parametrize("kind", textbook.KINDS)


def cases(kind, count=30):
    return [textbook.case(kind, seed) for seed in range(count)]


def order(run):
    return run.problem.values(run.taken_states[1:])


def said(run, step):
    return str(sentence(Moment(run, step)))


def test_branch_and_bound_on_romania_finds_450_and_then_418():
    for heuristic in "table", "zero":
        run = solve("romania", algorithm="branch-and-bound", successors="name", heuristic=heuristic)
        assert ([each.cost for each in run.better_routes], run.cost) == ([450, 418], 418)
    step = run.better_routes[1].step
    assert "costs 418, which beats 450. The bound falls to 418." in said(run, step)
    assert phases(Moment(run, run.steps))[-1].line == "fail"


def test_romania_has_ten_routes_without_a_repeat():
    run = solve("romania", algorithm="every-route")
    assert (run.routes_found, run.cost, run.optimal) == (10, 418, True)


@every_kind
@pytest.mark.parametrize("algorithm", ["every-route", "branch-and-bound"])
def test_routes_are_found_in_the_order_of_the_recursion(kind, algorithm):
    for case in cases(kind, 6 if kind == "puzzle" else 30):
        costs, visited = textbook.branch_and_bound(case, algorithm != "every-route", most=2000)
        run = solve(case.problem, algorithm=algorithm, duplicates="path", max_nodes=8000)
        assert order(run)[:2000] == visited
        better = sorted(set(itertools.accumulate(costs, min)), reverse=True)
        assert [each.cost for each in run.better_routes if each.step <= 2000] == better
        if len(visited) < 2000:
            assert (run.cost, run.routes_found) == (min(costs, default=None), len(costs))


@every_kind
def test_a_starting_bound_admits_only_cheaper_routes(kind):
    for case in cases(kind, 12):
        best = solve(case.problem, algorithm="ucs").cost
        for bound in {3} if best is None else {max(1, int(best)), int(best) + 1}:
            run = solve(case.problem, algorithm="branch-and-bound", heuristic="zero", bound=bound)
            assert run.cost == (best if best is not None and best < bound else None)
            if best is not None and best >= bound:
                assert (run.outcome, verdict(run).cause) == ("limit", "bound")


def test_a_starting_bound_is_in_the_words_from_the_first_step():
    run = solve("romania", algorithm="branch-and-bound", successors="name", bound=440)
    assert [each.cost for each in run.better_routes] == [418]
    assert "366, under the bound of 440." in said(run, 1)
    run = solve("romania", algorithm="branch-and-bound", bound=366)
    assert run.steps == 0 and "Arad, is not under the bound" in said(run, 0)
    run = solve("romania", algorithm="branch-and-bound", bound=400)
    assert phases(Moment(run, run.steps))[-1].line == "fail"


def test_an_overestimate_is_blamed_if_a_route_is_under_the_bound():
    graph = Graph.from_edges([("S", "A", 1), ("A", "G", 1)], "S", "G", h={"A": 9})
    run = solve(graph, algorithm="branch-and-bound", bound=5)
    assert run.cut_off and verdict(run).cause == "overestimate"


def test_a_starting_bound_lets_a_puzzle_be_solved_in_linear_memory():
    run = solve("textbook-puzzle", algorithm="branch-and-bound", bound=31)
    assert (run.cost, run.settings.duplicates) == (26, "path") and run.peak_frontier <= 31


def test_a_route_that_ties_on_paper_is_cut_off():
    moves = {"S": [("G", 1), ("A", 1 / 3)], "A": [("B", 1 / 3)], "B": [("G", 1 / 3)], "G": []}
    problem = PythonProblem.from_functions("S", moves.get, "G".__eq__)
    assert order(solve(problem, algorithm="branch-and-bound")) == ["S", "G", "A", "B"]


def test_a_budget_keeps_the_best_route_so_far_in_its_words():
    run = solve("romania", algorithm="every-route", successors="name", max_nodes=6)
    assert (run.outcome, run.cost) == ("limit", None) and "so far costs 450" in run.message
    assert "so far costs 450, and the optimum is 418" in str(verdict(run).text)


@every_kind
@pytest.mark.parametrize("duplicates", DUPLICATES)
def test_a_cut_off_and_a_failure_are_never_confused(kind, duplicates):
    for case, limit in itertools.product(cases(kind), (0, 2, 4, 7)):
        run = solve(case.problem, algorithm="dls", limit=limit, duplicates=duplicates)
        assert (run.outcome, order(run)) == textbook.depth_limited(case, limit, duplicates)
        fewest = solve(case.problem, algorithm="bfs").moves
        assert (run.outcome == "solved") == (fewest is not None and fewest <= limit)
        assert run.outcome != "no-path" or fewest is None
        assert run.cut_off == (run.outcome == "limit")


def test_a_cut_off_does_not_change_which_repeats_are_skipped():
    run = solve("romania", algorithm="dls", limit=2)
    assert run.settings.duplicates == "path" and order(run).count("Oradea") == 2


def test_the_default_depth_limit_is_stated():
    assert "The depth limit is 10." in said(solve("romania", algorithm="dls"), 0)


def test_a_cut_off_is_an_ending_with_its_own_cause():
    run = solve("romania", algorithm="dls", limit=1)
    assert run.message.startswith("Cut off") and verdict(run).cause == "depth-limit"
    assert phases(Moment(run, run.steps))[-1].line == "cut"
    assert check_trace(run, "Arad Sibiu Timisoara Zerind", fixed_ties=True).passed


@pytest.mark.parametrize("width", [1, 2])
def test_a_beam_on_romania_returns_450(width):
    run = solve("romania", algorithm="beam", width=width)
    assert run.cost == 450 and "drops" in said(run, 2)
    dropped = [run.label(node) for node in Moment(run, 2).given_up]
    assert dropped == ["Timisoara", "Zerind"][width - 1 :] and not len(Moment(run, 1).given_up)
    kinds = [event.kind for event in history(run, run.problem.state_of("Zerind"))]
    assert kinds == ["generated", "dropped"]


@every_kind
def test_a_beam_keeps_the_best_of_each_level(kind):
    for case, width in itertools.product(cases(kind), (1, 2, 3, 5)):
        run, (route, taken) = (
            solve(case.problem, algorithm="beam", width=width),
            textbook.beam(case, width),
        )
        assert (run.path or None, order(run)) == (route, taken)
        assert "cannot be reached" not in run.message or not solve(case.problem).route
        assert [len(run.frontier(step)) for step in range(run.steps + 1)] == list(run.record.held)


def test_another_process_learns_which_nodes_were_dropped():
    problem = PythonProblem.from_functions(1, lambda n: [(2 * n, 1), (2 * n + 1, 1)], (8).__eq__)
    sender, receiver = Sender(), Receiver(problem)
    for run in snapshots(problem, Settings(algorithm="beam", width=1), unwatched):
        copy = receiver.run_with(sender.update_for(run))
    assert list(Moment(copy, copy.steps).given_up) == [2, 4, 6]


@every_kind
def test_each_climb_is_the_steepest_and_each_route_is_real(kind):
    for (seed, case), sideways in itertools.product(enumerate(cases(kind)), (0, 1, 5)):
        run = solve(
            case.problem, algorithm="hill-climbing", sideways=sideways, restarts=3, seed=seed
        )
        ends = [*Moment(run, run.steps).stuck, *(run.route.nodes[-1:] if run.route else ())]
        assert len(ends) == 4 or run.route
        for restart, end in enumerate(ends):
            nodes = run.path_to(end)
            path = run.problem.values(run.record.state[nodes])
            walk = np.count_nonzero(run.record.marks[nodes] & RANDOM)
            assert path[0] == case.start and walk <= 4 * restart
            assert path[walk:] == textbook.climb(case, path[walk], sideways)
            assert run.g(end) == sum(dict(case.moves[a])[b] for a, b in itertools.pairwise(path))
        assert bool(run.route) == (path[-1] == case.goal)


def test_the_verdict_shows_the_plateau_and_sideways_moves_cross_it():
    edges = [(a, b, 1) for a, b in itertools.pairwise("SABCG")]
    graph = Graph.from_edges(edges, "S", "G", h={"S": 2, "A": 1, "B": 1, "C": 1})
    blame = verdict(solve(graph, algorithm="hill-climbing", sideways=1)).blame
    assert (blame.cause, graph.label(blame.state)) == ("plateau", "B")
    assert sorted(map(graph.label, blame.plateau)) == ["A", "C"]
    assert solve(graph, algorithm="hill-climbing", sideways=2).cost == 4


def test_restarts_escape_a_local_minimum():
    ends = {"start": "Iasi", "goal": "Fagaras", "algorithm": "hill-climbing"}
    assert "Neamt is a local minimum" in str(verdict(solve("romania", **ends)).text)
    assert solve("romania", **ends, restarts=20).path[-1] == "Fagaras"


def test_the_cheapest_move_goes_first():
    run = solve("romania", algorithm="dfs", successors="cheapest")
    assert run.path == [
        "Arad",
        "Zerind",
        "Oradea",
        "Sibiu",
        "Rimnicu Vilcea",
        "Pitesti",
        "Bucharest",
    ]
    for case in cases("graph") + cases("grid"):
        moves = {state: sorted(each, key=lambda m: m[1]) for state, each in case.moves.items()}
        run = solve(case.problem, algorithm="dls", successors="cheapest", duplicates="path")
        assert order(run) == textbook.depth_limited(case._replace(moves=moves), 10, "path")[1]


@pytest.mark.parametrize("option", ["successors", "ties"])
def test_every_order_is_as_likely_as_another(option):
    star = Graph.from_edges([("S", name, 1) for name in "ABC"] + [("G", "G", 1)], "S", "G")
    runs = (solve(star, algorithm="ucs", seed=seed, **{option: "random"}) for seed in range(600))
    counts = collections.Counter("".join(order(run)) for run in runs)
    assert len(counts) == 6 and 70 < min(counts.values()) <= max(counts.values()) < 130


@pytest.mark.parametrize(
    "algorithm", ["dfs", "astar", "rbfs", "bidirectional", "beam", "hill-climbing"]
)
def test_a_seed_repeats_and_the_views_see_the_same_order(algorithm):
    options = {"algorithm": algorithm, "successors": "random", "ties": "random", "max_nodes": 200}
    run, again, other = (solve("serpentine", seed=seed, **options) for seed in (1, 1, 2))
    assert order(run) == order(again) != order(other)
    for step in range(1, run.steps):
        made = [each.node for each in Moment(run, step).successors if not each.skipped]
        assert made == list(range(run.node_count(step - 1), run.node_count(step)))
        assert Moment(run, step).queue[0] == run.record.taken[step + 1]


@pytest.mark.parametrize("wrong", [{"width": 0}, {"limit": -1}, {"seed": 1.5}, {"restarts": "3"}])
def test_a_parameter_is_a_whole_number_in_its_range(wrong):
    with pytest.raises(InputError, match=f"“{next(iter(wrong))}” must be a whole number"):
        solve("romania", algorithm="beam", **wrong)
