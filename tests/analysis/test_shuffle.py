import pytest

from explorer import InputError, Puzzle, solve
from explorer.analysis.shuffle import board_at_depth, boards_at_depth, greatest_depth

EIGHT = Puzzle.parse("123/456/780")


@pytest.mark.parametrize(("board", "most"), [("12/30", 6), ("123/450", 21), ("123/456/780", 31)])
def test_a_board_lies_exactly_as_deep_as_asked(board, most):
    puzzle = Puzzle.parse(board)
    assert greatest_depth(puzzle) == most
    for depth in range(most + 1):
        assert solve(board_at_depth(puzzle, depth, seed=depth)).moves == depth


def test_depth_is_measured_from_the_puzzles_own_goal():
    puzzle = EIGHT.with_options(goal="123/804/765")
    assert greatest_depth(puzzle) == 30
    shuffled = board_at_depth(puzzle, 17, seed=1)
    assert (shuffled.goal, solve(shuffled).moves) == (puzzle.goal, 17)


def test_a_seed_always_gives_the_same_board():
    assert board_at_depth(EIGHT, 20, 7) == board_at_depth(EIGHT, 20, 7)
    assert board_at_depth(EIGHT, 20, 7) != board_at_depth(EIGHT, 20, 8)


@pytest.mark.parametrize(("depth", "count"), [(4, 16), (8, 116), (12, 120), (31, 2)])
def test_a_sample_has_no_repeats(depth, count):
    boards = boards_at_depth(EIGHT, depth, 120, seed=0)
    assert len(boards) == len(set(boards)) == count


def test_what_cannot_be_had_is_refused():
    with pytest.raises(InputError, match="from 0 to 31"):
        board_at_depth(EIGHT, 32, 0)
    with pytest.raises(InputError, match="too many boards"):
        greatest_depth(Puzzle.parse(range(16)))
