"""Lets rules that are written in Python enter the compiled loop, by callback."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from explorer.compiled import compilable
from explorer.compiled.callbacks import Callback, call_back, callback
from explorer.games.structures.rules import NO_END, Scratch

MOVES, PLAY, ENDING, SCORE, MEASURE, QUIETNESS, KEY, PLIES_TO_DRAW = range(8)
CYCLE = 4  # The fewest plies in which a position can come round again.


class LibraryRules(ABC):
    """Rules over a library's board, which holds only the position last reached."""

    def __init__(self, scratch: Scratch, keys: Iterable[int]) -> None:
        """`keys` are those of the game's positions so far, ending with the root's."""
        self.scratch = scratch
        self.keys = list(keys)
        self.seen = dict(Counter(self.keys))  # A plain dict is quicker.
        self.ply = 0

    @abstractmethod
    def push(self, move: int) -> int:
        """Make a move on the board, and return the new position's key."""

    @abstractmethod
    def pop(self) -> None: ...

    def go_back(self, ply: int) -> None:
        while self.ply > ply:
            self.pop()
            self.ply -= 1
            key = self.keys.pop()
            if count := self.seen.pop(key) - 1:
                self.seen[key] = count

    def play(self, ply: int, move: int) -> None:
        self.go_back(ply)
        key = self.push(move)
        self.ply += 1
        self.keys.append(key)
        self.seen[key] = self.seen.get(key, 0) + 1

    def mover(self, move: int, turn: int) -> int:
        return turn

    def weighted(self, move: int, value: float, count: int) -> float:
        return value / count

    def key(self, ply: int) -> int:
        return self.keys[-1]

    def moves_left(self, ply: int) -> int:
        return NO_END

    def bounds(self, ply: int, alpha: float) -> tuple[float, float]:
        return -inf, inf

    def occurrences(self) -> int:
        return self.seen[self.keys[-1]]

    def write_moves(self, ply: int, moves: Sequence[int], hints: Sequence[int] = ()) -> int:
        """Hand moves and their hints to the loop, and count them."""
        self.scratch.moves[ply, : len(moves)] = moves
        if hints:
            self.scratch.hints[ply, : len(hints)] = hints
        return len(moves)


@compilable
class CallbackRules(NamedTuple):
    scratch: Scratch
    answer: Callback

    def moves(self, ply: int, which: int) -> int:
        return call_back(self.answer, ply << 3 | MOVES, which)

    def play(self, ply: int, move: int) -> None:
        call_back(self.answer, ply << 3 | PLAY, move)

    def mover(self, move: int, turn: int) -> int:
        return turn

    def weighted(self, move: int, value: float, count: int) -> float:
        return value / count

    def ending(self, ply: int) -> int:
        return call_back(self.answer, ply << 3 | ENDING, 0)

    def score(self, ply: int, ending: int) -> float:
        return float(call_back(self.answer, ply << 3 | SCORE, ending))

    def measure(self, ply: int) -> None:
        call_back(self.answer, ply << 3 | MEASURE, 0)

    def quietness(self, ply: int) -> int:
        return call_back(self.answer, ply << 3 | QUIETNESS, 0)

    def key(self, ply: int) -> int:
        return call_back(self.answer, ply << 3 | KEY, 0)

    def plies_to_draw(self, ply: int) -> int:
        return call_back(self.answer, ply << 3 | PLIES_TO_DRAW, 0)

    def moves_left(self, ply: int) -> int:
        return NO_END

    def bounds(self, ply: int, alpha: float) -> tuple[float, float]:
        return -inf, inf


def called_back(rules: LibraryRules) -> CallbackRules:
    names = "moves", "play", "ending", "score", "measure", "quietness", "key", "plies_to_draw"
    methods = [getattr(rules, name) for name in names]

    def answer(question: int, argument: int) -> int:
        ply, method = question >> 3, question & 7
        if rules.ply > ply:
            rules.go_back(ply)
        if method in (MOVES, PLAY, SCORE):
            return int(methods[method](ply, argument) or 0)
        return methods[method](ply) or 0

    return CallbackRules(rules.scratch, callback(answer))
