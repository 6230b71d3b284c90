"""A sliding puzzle in a document: two boards, as people write them."""

import msgspec

from explorer.domains.puzzle.boards import format_board
from explorer.domains.puzzle.problem import Puzzle


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    start: str
    goal: str


def store(puzzle: Puzzle) -> Stored:
    return Stored(*(format_board(board, puzzle.width) for board in (puzzle.start, puzzle.goal)))


def restore(stored: Stored) -> Puzzle:
    return Puzzle.parse(stored.start).with_options(goal=stored.goal)
