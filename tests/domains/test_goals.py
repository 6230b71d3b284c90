"""Several goals on a grid, against brute force over the orders of the goals."""

import itertools
import math
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from explorer import Grid, InputError, load, solve
from explorer.analysis.audit import audit
from explorer.analysis.verdict import verdict
from explorer.domains.grid import editing, generators
from explorer.domains.grid.goals import spanning_trees
from explorer.domains.world.world import World
from explorer.formats.parsing.reading import Ambiguous
from explorer.formats.saving import save
from explorer.progress import unwatched
from explorer.search import queries
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import tie_rules
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from explorer.search.settings import Settings
from explorer.search.solver import is_optimal
from explorer.teaching.questions import RouteQuestion
from tests.problems import grids, oracle, seeds
from tests.search.test_conformance import JUMPABLE, OPTIMAL, UNLIMITED

few = settings(max_examples=15)


@st.composite
def with_goals(draw, visit, maps=grids(5), most=4):  # noqa: B008
    grid, random = draw(maps), draw(seeds)
    free = [(x, y) for y, x in np.argwhere(grid.cells).tolist()]
    assume(len(free) > 1)
    chosen = random.permutation(len(free))[: random.integers(2, most + 1)]
    return grid.with_options(goal=[free[index] for index in chosen], visit=visit)


def brute_force(grid):
    graph = oracle(grid)[0]
    costs = {end: nx.shortest_path_length(graph, end, weight="weight") for end in graph}
    orders = itertools.permutations(grid.goals, None if grid.visit == "all" else 1)
    best = min(
        sum(costs[a].get(b, math.inf) for a, b in itertools.pairwise([grid.start, *order]))
        for order in orders
    )
    return None if best == math.inf else best


def check_route(grid, run):
    best, graph = brute_force(grid), oracle(grid)[0]
    assert run.outcome == ("no-path" if best is None else "solved")
    if best is not None:
        assert run.path[0] == grid.start and run.path[-1] in grid.goals
        assert grid.visit == "any" or set(grid.goals) <= set(run.path)
        assert run.cost == pytest.approx(nx.path_weight(graph, run.path, "weight"))
        assert run.optimal == (run.cost == pytest.approx(best))
    return best


@pytest.mark.parametrize("visit", ["any", "all"])
@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name not in ("jps", "theta")])
@few
@given(data=st.data())
def test_every_algorithm_keeps_its_promise(visit, algorithm, data):
    maps = grids(2 if algorithm == "every-route" else 4)
    grid = data.draw(with_goals(visit, maps, 2 if algorithm == "every-route" else 4))
    options = UNLIMITED | {
        "heuristic": data.draw(st.sampled_from([None, *grid.admissible])),
        "ties": data.draw(st.sampled_from(tie_rules(grid))),
    }
    if ALGORITHMS[algorithm].backs_up and algorithm != "every-route":
        options["duplicates"] = "all"
    run = solve(grid, algorithm=algorithm, **options)
    assume(not (algorithm == "hill-climbing" and run.outcome == "no-path"))
    if (best := check_route(grid, run)) is not None and algorithm in OPTIMAL:
        assert run.cost == pytest.approx(best)
    assert str(sentence(Moment(run, run.steps // 2))).endswith(".")


@given(with_goals("all", grids(7), 6), st.sampled_from(["spanning-tree", "farthest", "perfect"]))
def test_visiting_all_equals_brute_force(grid, heuristic):
    run = solve(grid, heuristic=heuristic)
    assert run.cost == pytest.approx(check_route(grid, run))
    assert run.reopened == 0


@few
@given(with_goals("any", JUMPABLE))
def test_jump_points_and_theta_reach_any_goal(grid):
    best = check_route(grid, run := solve(grid, algorithm="jps"))
    assert run.cost == pytest.approx(best)
    run = solve(grid, algorithm="theta")
    assert (run.cost is None) == (best is None)
    assert best is None or run.path[-1] in grid.goals


def test_a_straight_line_to_a_far_goal_is_not_called_shortest():
    grid = Grid(np.ones((4, 6), np.uint8), (0, 0), (5, 0), 8, more_goals=((3, 3),))
    run = solve(grid, algorithm="theta")
    assert (run.path[-1], run.optimal) == ((3, 3), True)
    straight = run.route._replace(
        states=np.array([grid.start_state, grid.state(5, 0)]), cost=5 * grid.unit
    )
    assert is_optimal(replace(run, route=straight)) is False


@pytest.mark.parametrize("algorithm", ["jps", "theta"])
def test_an_algorithm_that_cannot_visit_all_says_so(algorithm):
    with pytest.raises(InputError, match="cannot visit all"):
        solve("errands", algorithm=algorithm, moves=8)


@few
@given(st.one_of(with_goals("any"), with_goals("all")))
def test_every_heuristic_that_fits_is_consistent(grid):
    assert all(audit(grid, name).consistent for name in grid.admissible)


@few
@given(with_goals("all", grids(4), 3))
def test_the_moves_backwards_are_the_moves_forwards(grid):
    visits, cells = grid.visits, grid.with_options(visit="any").listed_states().tolist()
    states = {visits.state(cell, bits) for cell in cells for bits in range(visits.every)}
    assert len(states) == grid.state_count

    def moves(backward):
        space = grid.space(Settings(), backward)
        listed = {s: queries.successors(space, grid.branching, s).tolist() for s in states}
        return sorted((b, a, c) if backward else (a, b, c) for a in states for b, c in listed[a])

    assert moves(True) == moves(False)
    assert all(grid.state_of(grid.label(state)) == state for state in states)
    assert all(grid.state_of(grid.value_reader()(state)) == state for state in states)


@few
@given(seeds)
def test_spanning_trees_are_the_minimum(random):
    between = random.integers(1, 20, (5, 5))
    trees, graph = spanning_trees(between, unwatched), nx.Graph(np.minimum(between, between.T))
    for bits, cost in enumerate(trees):
        part = graph.subgraph(goal for goal in range(5) if bits >> goal & 1)
        assert cost == nx.minimum_spanning_tree(part).size("weight")


def test_the_audit_and_the_verdict_catch_the_sum():
    grid = load("errands")
    assert audit(grid, "sum").admissible is False
    found = verdict(solve(grid, heuristic="sum"))
    assert found.optimal is False and "overestimate" in str(found.text).lower()


def test_a_goal_that_is_walled_off_needs_no_search(tmp_path):
    (path := tmp_path / "a.txt").write_text("SG.#G\n.G.##")
    run = solve(path, visit="all")
    assert (run.outcome, run.expanded) == ("no-path", 0) and "(4, 0)" in run.message
    assert solve(path).cost == 1


def test_a_users_code_sees_the_goals_that_are_left():
    def search(problem):
        routes, seen = [[problem.start]], {problem.start}
        for route in routes:
            if problem.is_goal(route[-1]):
                return route
            new = [state for state, _ in problem.successors(route[-1]) if state not in seen]
            seen.update(new)
            routes += [[*route, state] for state in new]
        return None

    grid = load("errands")
    best = brute_force(grid)
    assert solve(grid, algorithm=search).cost == best
    assert solve(grid, algorithm=search, visit="any").cost == 3
    run = solve(grid, heuristic=lambda state, goal: len(state[2]))
    assert (run.cost, run.h(0)) == (best, 5)


def test_a_trace_names_the_goals_visited():
    grid = Grid(np.ones((1, 3), np.uint8), (1, 0), (0, 0), more_goals=((2, 0),), visit="all")
    question = RouteQuestion(solve(grid))
    assert question.answer == "(1, 0), (0, 0) A, (2, 0) B, (1, 0) A, (1, 0) B, (2, 0) AB"
    assert str(sentence(Moment(question.run, 2))).endswith("It visits goal A, with 1 to go.")
    assert question.mark("1,0 0,0a 2,0 b; (1,0){A} 1,0B (2,0) B, A").points == 6
    assert question.mark("(1, 0) A, (0, 0) A").points == 0
    assert question.mark("(1, 0), (0, 0), (2, 0)").points == 1


def test_edits_keep_every_goal():
    grid = load("errands")
    assert editing.stroke(grid, (0, 0), (10, 0), 0).goals == grid.goals
    assert editing.resized(grid, 5, 1).goals == ((0, 0), (4, 0))
    assert solve(generators.maze(grid, 0, 1)).outcome == "solved"
    with pytest.raises(InputError, match="one goal"):
        World.on(grid)


@pytest.mark.parametrize("text", ["S.G\nG#.\n...", "S,.,G\nG,#,.\n.,#,."])
def test_several_letters_g_mean_any_goal(tmp_path, text):
    (path := tmp_path / "a.txt").write_text(text)
    assert (load(path).goals, load(path).visit) == (((2, 0), (0, 1)), "any")
    assert solve(path, visit="all").cost == 4
    assert solve(path, goal="1,0; 2,1", visit="all").cost == 3


def test_a_file_keeps_the_goals_or_is_refused(tmp_path):
    grid = load("errands", landmarks=[(1, 0)])
    save(grid, tmp_path / "a.json")
    back = load(tmp_path / "a.json")
    assert (back.goals, back.visit, back.landmarks) == (grid.goals, "all", ((1, 0),))
    for name, visit in ("a.txt", "all"), ("a.map", "all"), ("a.map", "any"):
        with pytest.raises(InputError, match="Save a document"):
            save(grid.with_options(visit=visit), tmp_path / name)
    save(grid.with_options(visit="any"), tmp_path / "a.txt")
    assert load(tmp_path / "a.txt").goals == grid.goals


def test_past_the_limit_the_user_is_asked(tmp_path):
    (path := tmp_path / "a.lay").write_text(f"{'%' * 25}\n%P{'.' * 22}%\n{'%' * 25}")
    with pytest.raises(Ambiguous, match=r"22 goals.*at most 20.*--visit any, --visit nearest"):
        load(path)
    with pytest.raises(InputError, match="at most 20"):
        load(path, visit="all")
    with pytest.raises(InputError, match="at most 20"):
        load(path, visit="any").with_options(visit="all")
    assert solve(path, visit="any").cost == 1
    assert solve(path, visit="nearest", heuristic="farthest").cost == 20
    assert solve(path, goal="5,1").cost == 4


@pytest.mark.parametrize("goal", ["", "1,0;2", "1,0;x,0", "0,0;3,0", [], [(0, 0), (99, 0)], 7])
def test_bad_goals_are_refused(goal):
    with pytest.raises(InputError):
        load("errands", goal=goal)
