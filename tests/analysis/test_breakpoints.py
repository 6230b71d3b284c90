import json

import pytest

import explorer
from explorer.analysis.breakpoints import run_until
from explorer.analysis.breakpoints.games import name_of
from explorer.domains.graph.problem import Graph
from explorer.domains.world.walk import unstarted
from explorer.domains.world.walker import finish
from explorer.errors import InputError
from explorer.games.catalogue import find_game
from explorer.games.narration import sentence
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.tree_game import TreeGame
from explorer.teaching.unfinished import until
from explorer.walks import open_world
from ui.cli.main import main


@pytest.mark.parametrize(
    ("condition", "value", "after", "step"),
    [
        ("taken", "Fagaras", 0, 4),
        ("generated", "Bucharest", 0, 4),
        ("generated", "Bucharest", 4, 5),
        ("generated", "Arad", 0, 2),
        ("f", 413, 0, 4),
        ("f", "412.9", 0, 3),
        ("frontier", 5, 0, 2),
        ("taken", "Iasi", 0, None),
        ("reopened", "", 0, None),
    ],
)
def test_the_textbooks_search_of_romania(condition, value, after, step):
    assert run_until(explorer.solve("romania"), condition, value, after).step == step


def test_a_reopening_of_one_state_or_of_any():
    edges = [("S", "A", 1), ("S", "B", 3), ("A", "B", 1), ("B", "G", 9)]
    run = explorer.solve(Graph.from_edges(edges, "S", "G", h={"A": 5}), reopen=True)
    assert [run_until(run, "reopened", each).step for each in (None, "B", "A")] == [3, 3, None]


@pytest.mark.parametrize("algorithm", ["bfs", "idastar", "rbfs", "bidirectional"])
def test_each_stop_agrees_with_stepping(algorithm):
    run = explorer.solve("romania", algorithm=algorithm)
    state = run.problem.state_of("Sibiu")
    for after in range(run.steps):
        later = range(after + 1, run.steps + 1)
        taken = (step for step in later if run.label(run.record.taken[step]) == "Sibiu")
        assert run_until(run, "taken", "Sibiu", after).step == next(taken, None)
        passed = (s for s in later if run.taken_f(s, s + 1)[0] > 400)
        assert after or run_until(run, "f", 400).step == next(passed, None)
        if algorithm == "bfs":
            made = (
                s for s in later if state in [e.state for e in run.algorithm.successors(run, s)]
            )
            assert run_until(run, "generated", "Sibiu", after).step == next(made, None)


def test_the_words_tell_never_from_earlier_and_keep_a_hidden_future():
    run = explorer.solve("romania")
    assert str(run_until(run, "taken", "Iasi").text) == "That never happens in this run."
    assert "at step 2, but not after" in str(run_until(run, "taken", "Sibiu", 3).text)
    hidden = until(run, 2)
    assert run_until(hidden, "taken", "Fagaras") == run_until(hidden, "taken", "Iasi")


@pytest.mark.parametrize("asked", [("taken", ""), ("taken", "Oz"), ("f", "nan"), ("soon", 1)])
def test_nonsense_is_refused(asked):
    with pytest.raises(InputError):
        run_until(explorer.solve("romania"), *asked)


def test_solve_names_the_step(capsys):
    assert main(["solve", "romania", "--until", "taken=Pitesti", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["until"] == 5


def stops(run, condition, value=None):
    found = [-1]
    while (step := run_until(run, condition, value, found[-1]).step) is not None:
        found.append(step)
    return found[1:]


def test_the_conditions_of_a_game_search():
    """Steps: A, B, E, E, F, F, B; then C at 7, G at 8 and 9, and C again, which cuts H."""
    game = TreeGame(((3, 5), (2, 9), (4, 6)), "max")
    record = search(game, game.start(), Settings())
    assert [stops(record, "visited", name) for name in "AcGH"] == [[0], [7], [8], []]
    assert "cut" in str(sentence(record, *stops(record, "cut"))).lower()
    assert stops(record, "best") == [6, 16]
    assert stops(record, "depth", 2) == [2, 8, 12] and stops(record, "nodes", 5) == [7]
    with pytest.raises(InputError, match="no node “Z”"):
        run_until(record, "visited", "Z")


def test_a_node_of_a_board_game_is_named_by_its_moves():
    game = find_game("tictactoe")
    record = search(game, game.start(), Settings("minimax", 2))
    [step] = stops(record, "visited", "b2 a1")
    assert name_of(record, record.current[step]) == "b2 a1"
    with pytest.raises(InputError, match="b2"):
        run_until(record, "visited", "b2 b2")


def test_the_conditions_of_a_walk():
    scene = open_world("drift", {"algorithm": "astar"}, ())
    walk = finish(unstarted(scene.subject, scene.searches[0]))
    assert stops(walk, "at", scene.subject.grid.goal) == [walk.steps]
    assert len(stops(walk, "searches")) == walk.searches
    assert len(stops(walk, "waits")) == walk.waits
    assert stops(walk, "expanded", scene.subject.grid.goal)[0] == 0
    assert stops(walk, "expansions", walk.expanded) == stops(walk, "searches")[-1:]
