"""The program's own kernels give the same records in the interpreter as in machine code."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Puzzle, solve
from explorer.compiled import compiled, interpreted
from explorer.games.algorithms import algorithms_of
from explorer.games.catalogue import find_game
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.layout.tree import lay_out
from explorer.search.choices import tie_rules
from tests.problems import puzzles
from tests.search.test_conformance import DOMAINS, FOR_GRIDS, PAIRS


def check_alike(work):
    with interpreted():
        found = work()
    with compiled():
        np.testing.assert_equal(found, work())


def record_of(problem, **options):
    run = solve(problem, max_nodes=150, **options)
    record, middle = run.record, run.steps // 2
    columns = record.state, record.g, record.h, record.parent, record.left, record.marks
    waiting = run.in_order(run.frontier(middle), middle)
    return run.outcome, run.path, run.cost, run.expanded, run.generated, columns, waiting


@pytest.mark.parametrize(("domain", "algorithm"), PAIRS)
@settings(max_examples=3)
@given(data=st.data())
def test_route_searches(domain, algorithm, data):
    problems = puzzles([(3, 3)]) if domain == "puzzle" else DOMAINS[domain]
    problem = data.draw(FOR_GRIDS.get(algorithm, problems))
    options = {
        "heuristic": data.draw(st.sampled_from([None, *problem.admissible][:3])),
        "ties": data.draw(st.sampled_from(tie_rules(problem))),
        "successors": data.draw(st.sampled_from(problem.successor_orders)),
    }
    check_alike(lambda: record_of(problem, algorithm=algorithm, **options))


@pytest.mark.parametrize("algorithm", ["astar", "idastar", "rbfs", "bidirectional"])
def test_a_state_that_fills_its_word(algorithm):
    board = Puzzle((14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3), tuple(range(16)), 4)
    check_alike(lambda: record_of(board, algorithm=algorithm, heuristic="manhattan"))


@pytest.mark.parametrize("name", ["tictactoe", "connect4", "reversi", "checkers"])
def test_game_searches(name):
    game, random = find_game(name), np.random.default_rng(1)
    position = game.start()
    for _ in range({"tictactoe": 2, "connect4": 6}.get(name, 30)):
        moves = game.moves(position)
        position = game.play(position, moves[random.integers(len(moves))])

    def searched(algorithm):
        switches = dict.fromkeys(["table", "ordering", "quiescence"], True)
        chosen = Settings(algorithm, depth=4, nodes=150, simulations=3, **switches)
        record = search(game, position, chosen)
        rounds = [each._replace(seconds=0) for each in record.rounds]
        return rounds, record.parent, record.entered, record.left

    check_alike(lambda: [searched(algorithm) for algorithm in algorithms_of(game)])


def test_a_tree_is_laid_out_alike():
    parent = (np.random.default_rng(1).random(200) * np.arange(200)).astype(np.int32)
    parent[0] = -1
    check_alike(lambda: lay_out(parent).stages)
