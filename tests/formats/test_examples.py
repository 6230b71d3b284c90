import pytest

import explorer
from explorer.folders import RESOURCES
from explorer.formats.examples import EXAMPLES, GRAPHS, GRIDS, PUZZLES
from explorer.search.moment import Moment


def test_every_example_file_is_listed():
    assert {path.stem for path in (RESOURCES / "examples").iterdir()} == set(EXAMPLES)


@pytest.mark.parametrize("name", [*GRIDS, *PUZZLES, *GRAPHS])
def test_every_example_is_solved_at_the_least_cost(name):
    assert explorer.solve(name).optimal


@pytest.mark.parametrize("name", ["detour", "terrain", "trap", "exam", "romania"])
def test_greedy_search_is_led_astray(name):
    assert explorer.solve(name, algorithm="greedy").optimal is False


@pytest.mark.parametrize(
    ("name", "moves"), [("easy-puzzle", 5), ("textbook-puzzle", 26), ("hardest-puzzle", 31)]
)
def test_puzzles_are_as_deep_as_their_titles_say(name, moves):
    assert explorer.solve(name).cost == moves


def test_the_inconsistent_heuristic_reopens():
    assert explorer.solve("reopening").reopened == 1


def test_the_asteroid_field_starts_with_five_estimates():
    run = explorer.solve("asteroids")
    made = {run.label(each.node): run.h(each.node) for each in Moment(run, 1).successors}
    assert made == {"(0, 2)": 7, "(1, 2)": 6, "(1, 3)": 6, "(1, 4)": 6, "(0, 4)": 7}


def test_the_tie_rule_decides_whether_the_pocket_traps_guided_search():
    straight, lowest = (
        explorer.solve("asteroids", algorithm="guided-dfs", ties=ties)
        for ties in ("straight", "lowest")
    )
    pocket = {(3, 2), (4, 2), (3, 3), (4, 3)}
    assert pocket <= set(straight.path)
    assert not pocket & set(lowest.path)
    assert (straight.cost, lowest.cost) == (14, 7)
