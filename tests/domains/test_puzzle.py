import itertools

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from explorer import InputError, Puzzle, solve
from explorer.domains.puzzle import databases
from explorer.progress import unwatched
from explorer.search.problem import INFINITY
from explorer.search.queries import estimates
from explorer.search.solver import build_heuristic
from explorer.search.true_costs import expand_all, true_costs
from tests.problems import optimum, puzzles

TEXTBOOK = (7, 2, 4, 5, 0, 6, 8, 3, 1)


@pytest.mark.parametrize(
    "typed",
    [
        "7,2,4,5,0,6,8,3,1",
        "724 506 831",
        "724506831",
        "724/5_6/831",
        " 7 2 4\n5 0 6\n8 3 1\n",
        TEXTBOOK,
        np.reshape(TEXTBOOK, (3, 3)),
    ],
)
def test_a_board_is_read_as_people_type_it(typed):
    assert Puzzle.parse(typed).start == TEXTBOOK


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1,2,3,4,5,0", "not square"),
        ("1,2,3/4,0", "equally long"),
        ("1,1,2,0", "3 is missing"),
        ("1,2,a,0", "not a tile"),
        ("", "not square|at least 2"),
        (",".join(map(str, range(25))), "at most 16"),
    ],
)
def test_a_bad_board_is_refused(typed, words):
    with pytest.raises(InputError, match=words):
        Puzzle.parse(typed)


@given(puzzles())
def test_parity_tells_exactly_which_goals_can_be_reached(puzzle):
    assert (puzzle.why_unsolvable() is None) == (optimum(puzzle) is not None)


@pytest.mark.parametrize(
    "goal", ["123/456/780", "123/804/765", "102/345/678", "1234/5670", "12/30/45/67"]
)
def test_on_every_board_each_heuristic_lies_between_the_last_and_the_truth(goal):
    puzzle = Puzzle.parse(goal).with_options(goal=goal)
    truth = true_costs(puzzle)
    assert len(truth.states) == puzzle.state_count
    for chain in ("misplaced", "manhattan", "linear-conflict"), ("manhattan", "patterns"):
        found = [estimates(build_heuristic(puzzle, name), truth.states) for name in chain]
        for lower, higher in itertools.pairwise([*found, truth.costs]):
            assert (lower <= higher).all()
            assert (lower < higher).any()


@pytest.mark.parametrize(
    ("width", "height", "homes"), [(4, 4, (3, 15)), (2, 4, (0, 1, 6)), (3, 2, (5, 1, 2, 3))]
)
def test_a_database_holds_the_fewest_moves_of_its_own_tiles(width, height, homes):
    board = nx.relabel_nodes(nx.grid_2d_graph(height, width), lambda at: at[0] * width + at[1])
    moves = nx.Graph()
    for *tiles, blank in itertools.permutations(board, len(homes) + 1):
        for square in board[blank]:
            moved = [blank if tile == square else tile for tile in tiles]
            moves.add_edge((*tiles, blank), (*moved, square), weight=int(square in tiles))
    at_home = [(*homes, blank) for blank in board if blank not in homes]
    fewest = np.full(16 ** len(homes), databases.UNKNOWN)
    for (*tiles, _), cost in nx.multi_source_dijkstra_path_length(moves, at_home).items():
        placing = sum(square << 4 * slot for slot, square in enumerate(tiles))
        fewest[placing] = min(fewest[placing], cost)
    assert np.array_equal(databases.build(width, height, homes, unwatched), fewest)


@pytest.mark.parametrize("backward", [False, True])
def test_the_layers_hold_the_costs_that_a_search_finds(backward):
    puzzle = Puzzle.parse("413/025")
    record = expand_all(puzzle, "ucs", not backward, 1000, unwatched).snapshot().record
    truth = true_costs(puzzle, backward)
    assert np.array_equal(estimates(truth, record.state), record.g)
    assert truth.estimate(puzzle.state_of("143/025")) == INFINITY


def test_the_farthest_boards_are_31_moves_away():
    puzzle = Puzzle.parse("123/456/780")
    assert np.bincount(true_costs(puzzle).costs // puzzle.unit)[[4, 8, -1]].tolist() == [16, 116, 2]
    assert solve("puzzle:867/254/301").cost == 31


def test_linear_conflict_counts_tiles_that_must_leave_and_not_pairs():
    # Three tiles reversed in their row are three pairs, but only two need step aside.
    board = "puzzle:321/456/870"
    assert solve(board, heuristic="linear-conflict").h(0) - solve(board).h(0) == 2 * 2 + 2
