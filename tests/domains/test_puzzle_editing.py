import pytest
from hypothesis import given
from hypothesis import strategies as st

import explorer
from explorer.domains.puzzle import editing
from explorer.domains.puzzle.problem import Puzzle
from explorer.domains.puzzle.shares import JointCost, shares
from explorer.progress import unwatched
from explorer.search.queries import estimates

SHAPES = st.sampled_from([(2, 2), (3, 2), (2, 4), (3, 3)])


def test_a_click_pushes_every_tile_between_it_and_the_blank():
    board = 1, 2, 3, 4, 5, 6, 7, 8, 0
    assert editing.slid(board, 3, 6) == (1, 2, 3, 4, 5, 6, 0, 7, 8)
    assert editing.slid(board, 3, 2) == (1, 2, 0, 4, 5, 3, 7, 8, 6)
    assert editing.slid(board, 3, 4) == editing.slid(board, 3, 8) == board


def test_a_push_does_not_wrap_round_the_edge():
    board = 1, 2, 0, 3, 4, 5
    assert editing.pushed(board, 3, -1, 0) == board
    assert editing.pushed(board, 3, 1, 0) == (1, 0, 2, 3, 4, 5)


@given(st.sampled_from([(2, 2), (3, 2), (2, 4)]), st.integers(0, 999))
def test_random_boards_can_be_solved(shape, seed):
    solved = editing.solved(*shape)
    assert explorer.solve(editing.scrambled(solved, seed)).outcome == "solved"
    assert explorer.solve(editing.after_random_moves(solved, 9, seed)).cost in range(1, 10, 2)


@pytest.mark.parametrize("name", ["misplaced", "manhattan", "linear-conflict", "patterns"])
@given(SHAPES, st.integers(0, 999))
def test_the_shares_add_up_to_the_h_of_the_search(name, shape, seed):
    goal = editing.scrambled(editing.solved(*shape), seed % 3).start
    puzzle = editing.scrambled(Puzzle(goal, goal, shape[0]), seed + 3)
    parts = shares(name, puzzle.start, goal, puzzle.width)
    h = estimates(puzzle.heuristic(name, False, unwatched), [puzzle.start_state])[0]
    assert parts.total * puzzle.unit == h
    tiles = [*parts.tiles, *(tile for group in parts.groups for tile in group.tiles)]
    assert sorted(tiles) == list(range(1, len(goal)))
    for group in parts.groups:
        at_home = all(puzzle.start.index(tile) == goal.index(tile) for tile in group.tiles)
        assert (group.cost == 0) == at_home


def test_the_textbook_board_has_the_textbook_shares():
    puzzle = explorer.load("textbook-puzzle")
    parts = shares("manhattan", puzzle.start, puzzle.goal, 3)
    assert [parts.tiles[tile] for tile in range(1, 9)] == [3, 1, 2, 2, 2, 3, 3, 2]


def test_a_conflict_names_only_the_tiles_in_each_others_way():
    goal = editing.solved(4, 2).goal
    assert shares("linear-conflict", (3, 2, 1, 4, 5, 7, 6, 0), goal, 4).conflicts == (
        JointCost((3, 2, 1), 4),
        JointCost((7, 6), 2),
    )
