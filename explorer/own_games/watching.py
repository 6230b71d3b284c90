"""Runs a user's minimax on a tree, and notes what it did.

The visits come from its calls of the nodes. Values, α and β come from its own function calls:
what a function that was given a node returned, and what it held under those names.
"""

import inspect
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from explorer.domains.python.faults import BadAnswer, Function, in_file, shown
from explorer.games import trees
from explorer.games.tree_game import TreeGame
from explorer.own_games import interfaces
from explorer.own_games.interfaces import TreeNode, caller
from explorer.text import Text

PATIENCE = 1000
"""The code is stopped once it has asked about one node this often, for each child and once more."""
MOST_LINES = 2_000_000
"""While it is watched, it is stopped too once it has run so many lines with no new visit."""
WINDOW_NAMES = ("alpha", "beta"), ("α", "β"), ("a", "b")
Window = tuple[float, float]


class NeverEnds(BadAnswer):
    pass


@dataclass
class Watched:
    """What the code did on one tree. Nodes are named by their paths."""

    visits: dict[trees.Path, int] = field(default_factory=dict)
    """In the order of first visits, each with the line that made it, or 0."""
    values: dict[trees.Path, float] = field(default_factory=dict)
    """As returned for inner nodes. In negamax they are the mover's."""
    windows: dict[tuple[trees.Path, int], Window] = field(default_factory=dict)
    """A node's α and β, once so many of its children have been visited."""
    numbers: list[float] = field(default_factory=list)
    """Those in the answer."""
    places: dict[int, float] = field(default_factory=dict)
    """The same, by their places in it."""
    move: int | None = None
    """The child of the root that the answer names, from 0."""
    answer: str = ""
    fault: Text | None = None
    stopped_at: trees.Path = ()
    """The node at which the fault came."""
    endless: bool = False


class _Call(NamedTuple):
    frame: FrameType
    node: TreeNode
    others: int
    """How many other nodes had been visited when it began."""


def watch(search: Function, tree: trees.Tree, root: str, inside: bool) -> Watched:
    """Without `inside`, only the visits and the answer are noted, which is much quicker."""
    function = inspect.unwrap(getattr(search, "getAction", search))
    file = getattr(getattr(function, "__code__", None), "co_filename", "")
    call, watcher = caller(search, Path(file).name), _Watcher(file)
    seen, top = watcher.seen, TreeNode(tree, (), root == "max", watcher.visit)
    try:
        with interfaces.typed_as_lists(function), watcher.hooked(inside):
            answer = call(top)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        seen.stopped_at = watcher.stop(error, top)
        game = TreeGame(tree, root)
        seen.fault = in_file(error, file, game.letter(game.numbers[seen.stopped_at])).text
        seen.endless = isinstance(error, NeverEnds | RecursionError)
        watcher.read_answers(top)
        return seen
    parts = [part for part in _parts(answer) if isinstance(part, str | TreeNode)]
    named = (n for n, child in enumerate(top.below) if child in parts or child.name in parts)
    seen.answer, seen.places, seen.move = shown(answer), _numbers(answer), next(named, None)
    seen.numbers = [*seen.places.values()]
    watcher.read_answers(top)
    return seen


class _Watcher:
    def __init__(self, file: str) -> None:
        self.file, self.seen = file, Watched()
        self.last: TreeNode | None = None
        self._asked: dict[TreeNode, int] = {}
        self._tried: dict[trees.Path, int] = {}
        """How many of a node's children have been visited."""
        self._spans: dict[trees.Path, int] = {}
        """How many visits the call that gave a node its value made."""
        self._calls: list[_Call] = []
        self._answers: dict[TreeNode, dict[int, float]] = {}
        """The numbers that were returned for a node, by their places in the answer."""
        self._answered_by: dict[TreeNode, object] = {}
        self._lines = 0

    @contextmanager
    def hooked(self, inside: bool) -> Iterator[None]:
        profiler, tracer = sys.getprofile(), sys.gettrace()
        if inside:
            sys.setprofile(self.note)
            sys.settrace(self._count_line)
        try:
            yield
        finally:
            sys.settrace(tracer)
            sys.setprofile(profiler)

    def stop(self, error: BaseException, root: TreeNode) -> trees.Path:
        """The node of the innermost call that was given one, or else the last asked about."""
        node, line = None, 0
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == self.file:
                node, line = _node_of(frame) or node, number
        # A function that is given only the root may keep a stack of its own.
        node = self.last or root if node in (None, root) else node
        assert node is not None
        for length in range(len(node.path) + 1):
            self.seen.visits.setdefault(node.path[:length], line)
        return node.path

    def read_answers(self, root: TreeNode) -> None:
        """Of several numbers, the value is at the place that most often holds a leaf's number."""
        leaves = {abs(n) for _, n in trees.walk(root.tree) if not isinstance(n, tuple)}
        fits: Counter[int] = Counter()
        for node, numbers in self._answers.items():
            known = {abs(node.tree)} if isinstance(node.tree, float | int) else leaves
            fits.update(place for place, number in numbers.items() if abs(number) in known)
        for node, numbers in self._answers.items():
            value = numbers[max(numbers, key=fits.__getitem__)]
            if not node.is_leaf:
                self.seen.values[node.path] = value
        # A number that no leaf returns, and that always counts to a child, is the move.
        for place, number in self.seen.places.items():
            if self.seen.move is None and len(self._answers) > 1 < len(self.seen.places):
                told = ((node, each.get(place, -1)) for node, each in self._answers.items())
                if all(n in (range(len(node.below)) or [-1]) for node, n in told):
                    self.seen.move = int(number) if number in range(len(root.below)) else None

        if self.seen.move is None and self._answered_by.get(root) not in (
            self._answered_by.get(child) for child in root.below
        ):
            self._read_decision(root)

    def _read_decision(self, root: TreeNode) -> None:
        """A function for the root alone may return a move's number, with or without its value."""
        seen = self.seen
        values = [c.tree if c.is_leaf else seen.values.get(c.path) for c in root.below]
        if not (known := [value for value in values if isinstance(value, float | int)]):
            return
        best = (max if root.is_max else min)(known), -min(known)  # The second is negamax's.
        moves = [n for n in seen.numbers if n not in best]
        if len(moves) == 1 and moves[0] in range(len(values)) and len(seen.numbers) <= 2:
            move = int(moves[0])
            if values[move] in (best[0], -best[1]):
                seen.move = move
                seen.values.pop((), None)

    def _count_line(self, frame: FrameType, event: str, value: object) -> Any:
        """The tracer's hook."""
        if frame.f_code.co_filename != self.file:
            return None
        self._lines += 1
        if self._lines > MOST_LINES:
            raise NeverEnds(Text("The code goes round a loop here, and visits no further node."))
        return self._count_line

    def visit(self, node: TreeNode) -> None:
        self.last, self._asked[node] = node, self._asked.get(node, 0) + 1
        if self._asked[node] > PATIENCE * (1 + len(node.below)):
            raise NeverEnds(Text("The code keeps coming back to this node, and never ends."))
        if node.path in self.seen.visits:
            return
        self._lines = 0
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        for length in range(len(node.path) + 1):
            if (path := node.path[:length]) not in self.seen.visits:
                self.seen.visits[path] = frame.f_lineno if frame else 0
                self._note_window(path)
                if path:
                    self._note_window(path[:-1])
                    self._tried[path[:-1]] = self._tried.get(path[:-1], 0) + 1

    def note(self, frame: FrameType, event: str, answer: Any) -> None:
        """The profiler's hook."""
        code = frame.f_code
        if event == "call" and code.co_filename not in (__file__, interfaces.__file__):
            if node := _node_of(frame):
                self._calls.append(_Call(frame, node, self._others(node)))
        elif event == "return" and self._calls and self._calls[-1].frame is frame:
            _, node, others = self._calls[-1]
            if span := self._others(node) - others:
                self._note_window(node.path)
            if (span or node.is_leaf) and (numbers := _numbers(answer)):
                self._answers[node], self._spans[node.path] = numbers, span
                self._answered_by[node] = code
            elif span > self._spans.get(node.path, span):  # That was the value of one move.
                self._answers.pop(node, None)
            self._calls.pop()

    def _others(self, node: TreeNode) -> int:
        return len(self.seen.visits) - (node.path in self.seen.visits)

    def _note_window(self, path: trees.Path) -> None:
        for call in (call for call in reversed(self._calls) if call.node.path == path):
            for names in WINDOW_NAMES:
                if len(found := _numbers([*map(call.frame.f_locals.get, names)])) == 2:
                    key = path, self._tried.get(path, 0)
                    self.seen.windows.setdefault(key, (found[0], found[1]))
                    return


def _node_of(frame: FrameType) -> TreeNode | None:
    code = frame.f_code
    arguments = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
    return next((each for each in arguments if isinstance(each, TreeNode)), None)


def _parts(answer: Any) -> list[Any]:
    if isinstance(answer, dict):
        return list(answer.values())
    several = isinstance(answer, tuple | list) and not isinstance(answer, TreeNode)
    return list(answer) if several else [answer]


def _numbers(answer: Any) -> dict[int, float]:
    """By their places in the answer."""
    return {
        place: float(str(each)) if isinstance(each, int) else float(each)
        for place, each in enumerate(_parts(answer))
        if isinstance(each, Real) and not isinstance(each, bool)
    }
