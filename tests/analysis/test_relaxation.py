import collections
import itertools
import math

import pytest

from explorer import Puzzle, solve
from explorer.analysis.relaxation import Rule, relax

CHOICES = [set(), {Rule.BLANK}, {Rule.ADJACENT}, set(Rule)]
TEXTBOOK = Puzzle.parse("724/506/831").with_options(goal="012/345/678")


def test_the_textbook_board():
    assert [relax(TEXTBOOK, struck).value for struck in CHOICES] == [26, 18, 8, 8]
    for struck in {Rule.BLANK}, set(Rule):
        relaxed = relax(TEXTBOOK, struck)
        assert solve(TEXTBOOK, heuristic=relaxed.heuristic).h(0) == relaxed.value


def allowed(squares, origin, target, struck):
    near = math.dist(divmod(origin, 3), divmod(target, 3)) == 1
    return (near or Rule.ADJACENT in struck) and (target not in squares or Rule.BLANK in struck)


@pytest.mark.parametrize("struck", CHOICES)
def test_each_value_is_the_exact_cost_under_the_rules_that_remain(struck):
    """Breadth-first search of the relaxed 2 × 3 puzzle, in which tiles may share a square."""
    goal = (1, 2, 0, 3, 4, 5)
    home = tuple(goal.index(tile) for tile in range(1, 6))
    costs, queue = {home: 0}, collections.deque([home])
    while queue:
        squares = queue.popleft()
        for (index, origin), target in itertools.product(enumerate(squares), range(6)):
            after = (*squares[:index], target, *squares[index + 1 :])
            if after not in costs and allowed(squares, origin, target, struck):
                costs[after] = costs[squares] + 1
                queue.append(after)
    for board in itertools.permutations(range(6)):
        squares = [board.index(tile) for tile in range(1, 6)]
        relaxed = relax(Puzzle(board, goal, 3), struck)
        assert relaxed.value == costs.get(tuple(squares), math.inf)
        for tile, origin, target in relaxed.moves or ():
            assert squares[tile - 1] == origin and allowed(squares, origin, target, struck)
            squares[tile - 1] = target
        assert tuple(squares) == home or not relaxed.solvable
