"""Changes to a board."""

import random
from dataclasses import replace

from explorer.domains.puzzle.boards import Board, parse_board, usual_goal
from explorer.domains.puzzle.problem import Puzzle


def swapped(board: Board, first: int, second: int) -> Board:
    tiles = list(board)
    tiles[first], tiles[second] = tiles[second], tiles[first]
    return tuple(tiles)


def slid(board: Board, width: int, square: int) -> Board:
    """Push a tile, and any before it, towards the blank, if the two are in line."""
    blank = board.index(0)
    if square // width == blank // width:
        stride = 1
    elif square % width == blank % width:
        stride = width
    else:
        return board
    stride = stride if square > blank else -stride
    for place in range(blank, square, stride):
        board = swapped(board, place, place + stride)
    return board


def pushed(board: Board, width: int, dx: int, dy: int) -> Board:
    """Slide the one tile that can move in a direction, if there is one."""
    y, x = divmod(board.index(0), width)
    inside = 0 <= x - dx < width and 0 <= y - dy < len(board) // width
    return slid(board, width, (y - dy) * width + x - dx) if inside else board


def solved(width: int, height: int) -> Puzzle:
    goal = usual_goal(width * height)
    return Puzzle(goal, goal, width)


def made_solvable(puzzle: Puzzle) -> Puzzle:
    """Swap the last two tiles of the start, if its parity is wrong."""
    if not puzzle.why_unsolvable():
        return puzzle
    *_, first, second = (square for square, tile in enumerate(puzzle.start) if tile)
    return replace(puzzle, start=swapped(puzzle.start, first, second))


def scrambled(puzzle: Puzzle, seed: int) -> Puzzle:
    """Start from any of the solvable boards, each as likely as the next."""
    tiles = random.Random(seed).sample(range(len(puzzle.goal)), len(puzzle.goal))
    return made_solvable(replace(puzzle, start=tuple(tiles)))


def after_random_moves(puzzle: Puzzle, moves: int, seed: int) -> Puzzle:
    """Start where random slides lead from the goal. A shorter way back may exist."""
    rng, before, board = random.Random(seed), puzzle.goal, puzzle.goal
    for _ in range(moves):
        ways = (pushed(board, puzzle.width, *way) for way in ((0, 1), (1, 0), (-1, 0), (0, -1)))
        before, board = board, rng.choice([way for way in ways if way not in (before, board)])
    return replace(puzzle, start=board)


def typed(puzzle: Puzzle, start: str, goal: str) -> Puzzle:
    """The puzzle for two typed boards, of any shape. An empty goal is the usual one."""
    same_count = len(start.replace(",", " ").split()) == len(puzzle.start)
    tiles, width = parse_board(start, puzzle.width if same_count else None)
    fresh = Puzzle(tiles, usual_goal(len(tiles)), width)
    return fresh.with_options(goal=goal) if goal.strip() else fresh
