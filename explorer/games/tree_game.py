"""An exercise tree as a game. A position is a node's number, and so is the move that reaches it."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable
from explorer.errors import InputError
from explorer.games import trees
from explorer.games.game import CompiledGame, Hands, Move, Piece, Position, Square
from explorer.games.record import GameRecord
from explorer.games.settings import Settings, Strength
from explorer.games.structures.recorder import MAX, MIN
from explorer.games.structures.rules import GOES_ON, NO_DRAW, QUIET, Scratch
from explorer.text import Digits, Text


@compilable
class TreeRules(NamedTuple):
    scratch: Scratch
    ends: NDArray[np.int64]  # The number after a node's last descendant.
    values: NDArray[np.float64]  # A leaf's value to the side that would move there.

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


class TreeGame(CompiledGame):
    """`paths`, `parent`, `ply` and `mover` describe the whole tree, by node number."""

    sides = Text("MAX"), Text("MIN")
    size = 0, 0
    piece_names: ClassVar[Mapping[str, Text]] = {}
    opening = ""
    terms = ()
    endings = (Text("A leaf has been reached."),)
    levels = Strength(), Strength(), Strength()

    def __init__(self, tree: trees.Tree, root: str = "max") -> None:
        self.tree, self.root = trees.checked(tree), trees.checked_root(root)
        self.root_mover = MAX if root == "max" else MIN
        self.name = f"tree:{trees.write(tree)}"
        nodes = dict(trees.walk(tree))
        self.paths = list(nodes)
        self.numbers = {path: number for number, path in enumerate(self.paths)}
        self.parent = np.array([self.numbers[p[:-1]] if p else -1 for p in nodes], np.int32)
        self.ply = np.array([len(path) for path in nodes])
        self.mover = np.where((self.ply + self.root_mover) % 2, MIN, MAX)
        self._places = self.ply.argsort(kind="stable").argsort()
        self.depth = max(1, *map(len, nodes))
        self.most_moves = 1 + max(path[-1] if path else 0 for path in nodes)
        values = np.array([0.0 if isinstance(node, tuple) else node for node in nodes.values()])
        values = np.where(self.mover == MAX, values, -values).astype(np.float64)
        ends = np.arange(1, len(nodes) + 1, dtype=np.int64)
        for number in range(len(nodes) - 1, 0, -1):
            ends[self.parent[number]] = max(ends[self.parent[number]], ends[number])
        self.make_rules = partial(TreeRules, ends=ends, values=values)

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
        if settings.depth < self.depth:
            message = Text(
                "Only leaves have values, so the depth must be {n} or more.", n=self.depth
            )
            raise InputError(message)
        return Settings(settings.algorithm, self.depth, keep=len(self.paths) + 1, cut=settings.cut)

    def show(self, value: float, ply: int = 0) -> Text:
        if np.isnan(value):  # A user's code need not show one.
            return Text("{value}", value="?")
        written = value if abs(value) == np.inf else Digits(trees.write(value))
        return Text("{value}", value=written)

    def scratch(self, plies: int, words: int = 0, past: int = 0) -> Scratch:
        return super().scratch(min(plies, self.depth + 1), words)

    def rows(self, record: GameRecord) -> NDArray[np.int32]:
        """For each node of the tree, its row in a record; under a cut, the row of the cut."""
        rows = np.full(len(self.paths), -1, np.int32)
        rows[0], rows[record.code[1:]] = 0, np.arange(1, len(record))
        for number in np.flatnonzero(rows < 0):
            rows[number] = rows[self.parent[number]]
        return rows
