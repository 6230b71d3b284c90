"""An exercise tree as a game. A position is a node's number, and so is the move that reaches it."""

import math
from collections.abc import Mapping
from fractions import Fraction
from math import inf
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable
from explorer.errors import InputError
from explorer.games import trees
from explorer.games.algorithms import find_algorithm
from explorer.games.game import CompiledGame, Hands, Move, Piece, Position, Square
from explorer.games.marked_nodes import MarkedNode, probabilities_of, write_probabilities
from explorer.games.record import GameRecord
from explorer.games.settings import NEEDS_BOARD, Settings, Strength
from explorer.games.structures.recorder import CHANCE, MAX, MIN
from explorer.games.structures.rules import GOES_ON, NO_DRAW, NO_END, QUIET, GameRules, Scratch
from explorer.text import Digits, Text

EXACT_UP_TO = 1 << 53
"""A float holds every whole number up to this."""


@compilable
class TreeRules(NamedTuple):
    scratch: Scratch
    ends: NDArray[np.int64]  # The number after a node's last descendant.
    values: NDArray[np.float64]  # A leaf's value to the side that would move there.
    movers: NDArray[np.int64]
    odds: NDArray[np.float64]  # The numerator and the denominator of a node's probability.

    def mover(self, move: int, turn: int) -> int:
        return int(self.movers[self.scratch.states[0, 0] if move < 0 else move])

    def weighted(self, move: int, value: float, count: int) -> float:
        return float(value / self.odds[move, 1] * self.odds[move, 0])

    def moves(self, ply: int, which: int) -> int:
        node = self.scratch.states[ply, 0]
        child, count = node + 1, 0
        while child < self.ends[node]:
            self.scratch.moves[ply, count] = child
            child = self.ends[child]
            count += 1
        return count

    def play(self, ply: int, move: int) -> None:
        self.scratch.states[ply + 1, 0] = move

    def ending(self, ply: int) -> int:
        node = self.scratch.states[ply, 0]
        return 1 if self.ends[node] == node + 1 else GOES_ON

    def score(self, ply: int, ending: int) -> float:
        return float(self.values[self.scratch.states[ply, 0]])

    def measure(self, ply: int) -> None:
        """Only leaves have values, and the search always reaches them."""

    def quietness(self, ply: int) -> int:
        return QUIET

    def key(self, ply: int) -> int:
        return int(self.scratch.states[ply, 0]) + 1

    def plies_to_draw(self, ply: int) -> int:
        return NO_DRAW

    def moves_left(self, ply: int) -> int:
        return NO_END

    def bounds(self, ply: int, alpha: float) -> tuple[float, float]:
        return -inf, inf


class TreeGame(CompiledGame):
    """`paths`, `parent`, `ply` and `mover` describe the whole tree, by node number."""

    sides = Text("MAX"), Text("MIN")
    size = 0, 0
    piece_names: ClassVar[Mapping[str, Text]] = {}
    opening = ""
    terms = ()
    endings = (Text("A leaf has been reached."),)
    levels = Strength(), Strength(), Strength()
    win = math.inf

    def __init__(self, tree: trees.Tree, root: str = "max") -> None:
        self.tree, self.root = trees.checked(tree), trees.checked_root(root)
        self.name = f"tree:{trees.write(tree)}"
        nodes = dict(trees.walk(tree))
        self.paths = list(nodes)
        self.numbers = {path: number for number, path in enumerate(self.paths)}
        self.parent = np.array([self.numbers[p[:-1]] if p else -1 for p in nodes], np.int32)
        self.ply = np.array([len(path) for path in nodes])
        self.mover = np.array(trees.movers(tree, root), np.int64)
        self.root_mover = MIN if self.mover[0] == MIN else MAX
        self.has_chance = CHANCE in self.mover
        self.takes_turns = not any(isinstance(node, MarkedNode) for node in nodes.values())
        """Whether MAX and MIN simply alternate."""
        self._places = self.ply.argsort(kind="stable").argsort()
        self.depth = max(1, *map(len, nodes))
        self.most_moves = 1 + max(path[-1] if path else 0 for path in nodes)
        self._ends = ends = np.arange(1, len(nodes) + 1, dtype=np.int64)
        for number in range(len(nodes) - 1, 0, -1):
            ends[self.parent[number]] = max(ends[self.parent[number]], ends[number])
        self.inner = ends > np.arange(1, len(nodes) + 1)
        self.unit, values, self._odds = _in_whole_numbers(nodes)
        self._values = np.where(self.mover == MIN, -values, values)
        self.leaves = {node for node in nodes.values() if not isinstance(node, tuple)}
        self._probabilities: dict[int, list[str]] = {}

    def rules(self, position: Position, plies: int = 2) -> GameRules:
        """From a node of the other player's, that player takes the part of the root's."""
        scratch, movers = self.scratch(plies, 1), self.mover
        scratch.states[0] = position.state
        if movers[position.state[0]] == 1 - self.root_mover:
            movers = np.where(movers == CHANCE, CHANCE, 1 - movers)
        return TreeRules(scratch, self._ends, self._values, movers, self._odds)

    def play(self, position: Position, move: Move) -> Position:
        return Position((move.code,), int(self.mover[move.code] == MIN))

    def movers(self, algorithm: str) -> NDArray[np.int64]:
        """As an algorithm sees them: to expectimax, MIN is chance."""
        averaged = find_algorithm(algorithm).averages & (self.mover == MIN)
        return np.where(averaged, CHANCE, self.mover)

    def probability(self, node: int) -> str:
        """That of the move to a node, if chance chooses it, as it is written."""
        if (parent := int(self.parent[node])) not in self._probabilities:
            above = trees.subtree(self.tree, self.paths[parent])
            assert isinstance(above, tuple)
            self._probabilities[parent] = write_probabilities(probabilities_of(above))
        return self._probabilities[parent][self.paths[node][-1]]

    def opponent(self, mover: int) -> int:
        return MIN

    def show_probability(self, code: int, probability: float) -> Text:
        return Text("{value}", value=Digits(self.probability(code)))

    def _parse(self, text: str) -> Position:
        """A node is written as the moves to it, such as `2.1`."""
        position = Position((0,), self.root_mover)
        for name in text.replace(".", " ").split():
            position = self.play(position, self.parse_move(position, name))
        return position

    def format(self, position: Position) -> str:
        return trees.name_of(self.paths[position.state[0]])

    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        raise InputError(Text("An exercise tree has no board."))

    def pieces(self, position: Position) -> dict[Square, Piece]:
        return {}

    def square_name(self, square: Square) -> str:
        return ""

    def move(self, position: Position, code: int) -> Move:
        return Move(code, str(self.paths[code][-1] + 1), label=self.letter(code))

    def letter(self, node: int) -> str:
        """Nodes are lettered level by level, from the left."""
        return trees.letters(int(self._places[node]))

    def adapt(self, settings: Settings) -> Settings:
        """One whole search in the order drawn, with every node kept."""
        if find_algorithm(settings.algorithm).samples:
            raise InputError(NEEDS_BOARD)
        if settings.depth < self.depth:
            message = Text(
                "Only leaves have values, so the depth must be {n} or more.", n=self.depth
            )
            raise InputError(message)
        return Settings(settings.algorithm, self.depth, keep=len(self.paths) + 1, cut=settings.cut)

    def show(self, value: float, ply: int = 0) -> Text:
        if np.isnan(value):  # A user's code need not show one.
            return Text("{value}", value="?")
        if abs(value) == np.inf:
            return Text("{value}", value=value)
        written = trees.write(value)
        long_average = len(written) > trees.LONGEST_DECIMAL and value not in self.leaves
        return Text("{value}", value=float(value) if long_average else Digits(written))

    def scratch(self, plies: int, words: int = 0, past: int = 0) -> Scratch:
        return super().scratch(min(plies, self.depth + 1), words)

    def rows(self, record: GameRecord) -> NDArray[np.int32]:
        """For each node of the tree, its row in a record; under a cut, the row of the cut."""
        rows = np.full(len(self.paths), -1, np.int32)
        rows[0], rows[record.code[1:]] = 0, np.arange(1, len(record))
        for number in np.flatnonzero(rows < 0):
            rows[number] = rows[self.parent[number]]
        return rows


def _in_whole_numbers(
    nodes: Mapping[trees.Path, trees.Tree],
) -> tuple[int, NDArray[np.float64], NDArray[np.float64]]:
    """A unit in which every average is whole, the leaves in that unit, and each node's odds.

    So values that tie on paper also tie in the search. Where floats could not hold such numbers,
    the unit is 1, and averages are rounded as floats are.
    """
    odds: dict[trees.Path, tuple[int, int]] = {(): (1, 1)}
    levels = [1] * (trees.MAX_HEIGHT + 1)
    for path, node in nodes.items():
        if isinstance(node, tuple):
            ratios = [each.as_integer_ratio() for each in probabilities_of(node)]
            odds |= {(*path, index): ratio for index, ratio in enumerate(ratios)}
            levels[len(path)] = math.lcm(levels[len(path)], *{below for _, below in ratios})
    leaves = {node for node in nodes.values() if not isinstance(node, tuple)}
    exact = {n: Fraction(int(n) if n % 1 == 0 else trees.write(n)) for n in leaves}
    unit = math.prod(levels) * math.lcm(*{each.denominator for each in exact.values()})
    unit = unit if unit * math.ceil(max(1, *map(abs, leaves))) < EXACT_UP_TO else 1
    scaled = {leaf: float(each * unit) for leaf, each in exact.items()}
    values = [0.0 if isinstance(n, tuple) else scaled[n] for n in nodes.values()]
    return unit, np.array(values), np.array([odds[path] for path in nodes], np.float64)
