"""Lets rules that are written in Python enter the compiled loop, by callback."""

import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from signal import SIGINT, getsignal, raise_signal, signal
from typing import NamedTuple

from explorer.compiled import compilable
from explorer.compiled.machine import CALLBACK, address_of, call_back
from explorer.games.structures.rules import Scratch

MOVES, PLAY, ENDING, SCORE, MEASURE, QUIETNESS, KEY, PLIES_TO_DRAW = range(8)
CYCLE = 4  # The fewest plies in which a position can come round again.


class LibraryRules(ABC):
    """Rules over a library's board, which holds only the position last reached."""

    def __init__(self, scratch: Scratch, keys: Iterable[int]) -> None:
        """`keys` are those of the game's positions so far, ending with the root's."""
        self.scratch = scratch
        self.keys = list(keys)
        self.seen = Counter(self.keys)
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
            self.seen[key] -= 1
            if not self.seen[key]:
                self.seen.pop(key)

    def play(self, ply: int, move: int) -> None:
        self.go_back(ply)
        key = self.push(move)
        self.ply += 1
        self.keys.append(key)
        self.seen[key] = self.seen.get(key, 0) + 1

    def key(self, ply: int) -> int:
        return self.keys[-1]

    def occurrences(self) -> int:
        return self.seen[self.keys[-1]]

    def offer(self, ply: int, moves: Sequence[int], hints: Sequence[int] = ()) -> int:
        self.scratch.moves[ply, : len(moves)] = moves
        if hints:
            self.scratch.hints[ply, : len(hints)] = hints
        return len(moves)


@compilable
class CallbackRules(NamedTuple):
    scratch: Scratch
    address: int

    def moves(self, ply: int, which: int) -> int:
        return call_back(self.address, ply << 3 | MOVES, which)

    def play(self, ply: int, move: int) -> None:
        call_back(self.address, ply << 3 | PLAY, move)

    def ending(self, ply: int) -> int:
        return call_back(self.address, ply << 3 | ENDING, 0)

    def score(self, ply: int, ending: int) -> float:
        return float(call_back(self.address, ply << 3 | SCORE, ending))

    def measure(self, ply: int) -> None:
        call_back(self.address, ply << 3 | MEASURE, 0)

    def quietness(self, ply: int) -> int:
        return call_back(self.address, ply << 3 | QUIETNESS, 0)

    def key(self, ply: int) -> int:
        return call_back(self.address, ply << 3 | KEY, 0)

    def plies_to_draw(self, ply: int) -> int:
        return call_back(self.address, ply << 3 | PLIES_TO_DRAW, 0)


class RulesCallback:
    """Owns the callback, so it must outlive every use of its `rules`."""

    def __init__(self, rules: LibraryRules) -> None:
        methods = [getattr(rules, name) for name in ("moves", "play", "ending", "score")]
        methods += [
            getattr(rules, name) for name in ("measure", "quietness", "key", "plies_to_draw")
        ]
        errors: list[BaseException] = []

        def answer(question: int, argument: int) -> int:
            # After a failure every answer is 0, so no node has moves and the search unwinds.
            if errors:
                return 0
            try:
                ply, method = question >> 3, question & 7
                if rules.ply > ply:
                    rules.go_back(ply)
                if method in (MOVES, PLAY, SCORE):
                    return int(methods[method](ply, argument) or 0)
                return methods[method](ply) or 0
            except BaseException as error:
                errors.append(error)
                return 0

        def release() -> None:
            nonlocal rules
            del rules
            methods.clear()

        self.release = release
        """Let go of the library's board now. A callback lives on until it is collected, on any
        thread, and rsshogi's board must be freed on the thread that made it."""
        self._errors = errors
        self._callback = CALLBACK(answer)
        self.rules = CallbackRules(rules.scratch, address_of(self._callback))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Surround a slice of the loop, and afterwards raise what the callback could not.

        Ctrl-C is held back meanwhile, since it can strike before the callback reaches its `try`.
        """
        held: list[int] = []
        usual = threading.current_thread() is threading.main_thread() and getsignal(SIGINT)
        if usual:
            signal(SIGINT, lambda number, frame: held.append(number))
        try:
            yield
        finally:
            if usual:
                signal(SIGINT, usual)
        if held:
            raise_signal(SIGINT)
        if self._errors:
            raise self._errors[0]
