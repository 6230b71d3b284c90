"""A sliding puzzle with a start and a goal."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from explorer.compiled.arrays import Int64s
from explorer.domains.directions import ORDER_HINT, ORDERS, direction_between, directions
from explorer.domains.puzzle.boards import Board, check_board, format_board, parse_board, usual_goal
from explorer.domains.puzzle.heuristics import TITLES, tile_sum
from explorer.domains.puzzle.layers import layers_around
from explorer.domains.puzzle.moves import UNIT, Slides, neighbours, pack, unpack
from explorer.domains.puzzle.patterns import patterns
from explorer.domains.puzzle.slide_table import slide_table
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.problem import Heuristic, Moves, Problem, Space
from explorer.search.settings import Settings
from explorer.text import Text


@dataclass(frozen=True)
class Puzzle(Problem):
    start: Board
    goal: Board
    width: int

    domain = "puzzle"
    by_hand = ("misplaced", "manhattan", "linear-conflict")
    successor_orders = tuple(ORDERS)

    def __post_init__(self) -> None:
        check_board(self.start, self.width)
        check_board(self.goal, self.width)
        if len(self.start) != len(self.goal):
            raise InputError(Text("The start and the goal must be boards of the same shape."))

    @classmethod
    def parse(cls, board: Any) -> Self:
        """The puzzle that starts from a board and has the usual goal."""
        tiles, width = parse_board(board)
        return cls(tiles, usual_goal(len(tiles)), width)

    @property
    def height(self) -> int:
        return len(self.start) // self.width

    def board(self, state: int) -> Board:
        return unpack(state, len(self.start))

    @property
    def unit(self) -> int:
        return UNIT

    @property
    def branching(self) -> int:
        return 4

    @property
    def state_count(self) -> int:
        return math.factorial(len(self.start)) // 2

    @property
    def start_state(self) -> int:
        return pack(self.start)

    @property
    def goal_states(self) -> Sequence[int]:
        return [pack(self.goal)]

    @property
    def heuristics(self) -> Mapping[str, Text]:
        return TITLES

    @property
    def admissible(self) -> Sequence[str]:
        return ("patterns", "linear-conflict", "manhattan", "misplaced", "zero")

    def check_order(self, order: str) -> None:
        directions(order, diagonals=True)

    def order_hint(self) -> Text:
        return ORDER_HINT

    def space(self, settings: Settings, backward: bool = False) -> Space:
        return Slides(neighbours(self.width, self.height, settings.successors), pack(self.goal))

    def move_table(self, settings: Settings, heuristic: Heuristic) -> Moves | None:
        if settings.successors == "random":
            return None
        beside = neighbours(self.width, self.height, settings.successors)
        returns = settings.duplicates in ("all", "none")
        return slide_table(beside, self.start.index(0), pack(self.goal), returns, heuristic)

    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        goal = self.start if backward else self.goal
        if name == "patterns":
            return patterns(goal, self.width, progress)
        return tile_sum(name, goal, self.width)

    def layers(self, backward: bool = False) -> Iterator[Int64s]:
        return layers_around(self.start if backward else self.goal, self.width)

    def value_reader(self) -> Callable[[int], Board]:
        shifts = range(0, 4 * len(self.start), 4)
        return lambda state: tuple([state >> shift & 15 for shift in shifts])

    def label(self, state: int) -> str:
        return format_board(self.board(state), self.width)

    def direction(self, state: int, successor: int) -> tuple[int, int]:
        """That of the blank."""
        blanks = (self.board(each).index(0) for each in (state, successor))
        return direction_between(*((at % self.width, at // self.width) for at in blanks))

    def state_of(self, value: Any) -> int:
        return pack(self._same_shape(value))

    def with_options(self, **options: Any) -> Self:
        boards = {name: self._same_shape(value) for name, value in options.items()}
        return replace(self, **boards)  # type: ignore[arg-type]

    def _same_shape(self, value: Any) -> Board:
        tiles, width = parse_board(value, self.width)
        if (len(tiles), width) != (len(self.start), self.width):
            raise InputError(Text("The start and the goal must be boards of the same shape."))
        return tiles

    def shares_states(self, other: Problem) -> bool:
        shape = self.width, self.height
        return isinstance(other, Puzzle) and (other.width, other.height) == shape

    def rules(self) -> list[Text]:
        return [Text("It is the blank that moves, and each move costs 1.")]

    def why_unsolvable(self) -> Text | None:
        if self._parity(self.start) == self._parity(self.goal):
            return None
        return Text(
            "Unsolvable: the start and the goal differ in parity, which no slide can change. "
            "Swapping any two tiles would make it solvable."
        )

    def _parity(self, board: Board) -> int:
        """A slide is one swap and moves the blank by one square, so their sum keeps its parity."""
        inversions = sum(a > b for a, b in itertools.combinations(board, 2))
        return (inversions + sum(divmod(board.index(0), self.width))) % 2

    def references(self) -> Sequence[Settings]:
        quick = Settings(heuristic="linear-conflict", max_nodes=2_000_000)
        deep = Settings(algorithm="idastar", heuristic="patterns", duplicates="parent")
        return quick, deep.replace(max_nodes=100_000_000)
