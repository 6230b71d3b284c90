"""An exercise tree under the names that students' code uses, and how to call such code.

One node answers to our names and to those of Berkeley's GameState, and is also a nested list.
`AimaGame` has aima-python's names. Asking for a node's children or its value visits it.
"""

import inspect
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from explorer.domains.python.faults import BadAnswer, CodeError, Function
from explorer.games import trees
from explorer.text import Text

Visit = Callable[["TreeNode"], None]


class TreeNode(list[Any]):
    """`tree` is the part of the exercise tree below it, and `path` the way to it."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__, __ne__ = object.__eq__, object.__ne__

    def __init__(self, tree: trees.Tree, path: trees.Path, is_max: bool, visit: Visit) -> None:
        self.tree, self.path, self.is_max, self._visit = tree, path, is_max, visit
        self.is_leaf = not isinstance(tree, tuple)
        self.to_move = "MAX" if is_max else "MIN"
        self.name = trees.name_of(path) or "root"
        below = enumerate(tree if isinstance(tree, tuple) else ())
        self.below = [TreeNode(child, (*path, n), not is_max, visit) for n, child in below]
        self._value = None if isinstance(tree, tuple) else int(tree) if tree % 1 == 0 else tree
        super().__init__(self.below)

    def __repr__(self) -> str:
        return self.name

    def __bool__(self) -> bool:
        return True

    def __deepcopy__(self, memo: object) -> "TreeNode":
        return self

    @property
    def children(self) -> list["TreeNode"]:
        if not self.is_leaf:
            self._visit(self)
        return list(self.below)

    @property
    def value(self) -> float | None:
        """A leaf's number, for MAX. An inner node has None, until the code stores something."""
        if self.is_leaf:
            self._visit(self)
        return self._value

    @value.setter
    def value(self, value: float) -> None:
        self._value = value

    # As a nested list, whose leaves are plain numbers.

    def __iter__(self) -> Iterator[Any]:
        return map(_as_item, self.children)

    def __reversed__(self) -> Iterator[Any]:
        return map(_as_item, reversed(self.children))

    def __getitem__(self, index: Any) -> Any:
        found = self.children[index]
        return list(map(_as_item, found)) if isinstance(index, slice) else _as_item(found)

    # As Berkeley's GameState. Agent 0 is whoever is at the root.

    def getLegalActions(self, agentIndex: int = 0) -> list[str]:
        return [child.name for child in self.children]

    def generateSuccessor(self, agentIndex: int, action: str) -> "TreeNode":
        if action not in (moves := self.getLegalActions()):
            raise BadAnswer(Text("“{move}” is not a legal move here.", move=str(action)[:40]))
        return self.below[moves.index(action)]

    def generatePacmanSuccessor(self, action: str) -> "TreeNode":
        return self.generateSuccessor(0, action)

    def getScore(self) -> float:
        return self.worth(self.is_max == (len(self.path) % 2 == 0))

    def getNumAgents(self) -> int:
        return 2

    def isWin(self) -> bool:
        return self.is_leaf

    def isLose(self) -> bool:
        return False

    getLegalPacmanActions = getAvailableActions = getLegalActions
    getNextState = generateChild = generateNextState = generateSuccessor

    def worth(self, to_max: bool) -> float:
        if not self.is_leaf or (value := self.value) is None:
            raise BadAnswer(Text("The code asks for the value of a node that is not a leaf."))
        return value if to_max else -value


def _as_item(node: TreeNode) -> Any:
    return node.value if node.is_leaf else node


@contextmanager
def typed_as_lists(function: Function) -> Iterator[None]:
    """Meanwhile `type(node) is list` holds in the function's file, as it would for nested lists."""
    names = getattr(function, "__globals__", {})
    names.setdefault("type", _type_of)
    try:
        yield
    finally:
        if names.get("type") is _type_of:
            del names["type"]


class _TypeOf(type):
    """Of the stand-in for `type`, so that it serves in `isinstance` too."""

    def __call__(cls, *arguments: Any) -> Any:
        kind: type = type(*arguments)
        return list if kind is TreeNode else kind

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, type)


_type_of = _TypeOf("type", (), {})


class AimaGame:
    def __init__(self, initial: TreeNode) -> None:
        self.initial = initial

    def actions(self, state: TreeNode) -> list[str]:
        return state.getLegalActions()

    def result(self, state: TreeNode, move: str) -> TreeNode:
        return state.generateSuccessor(0, move)

    def utility(self, state: TreeNode, player: str) -> float:
        return state.worth(player == "MAX")

    def terminal_test(self, state: TreeNode) -> bool:
        return state.is_leaf

    def to_move(self, state: TreeNode) -> str:
        return state.to_move

    is_terminal = terminal_test


AMPLE_DEPTH = 2 * trees.MAX_HEIGHT
"""Even, for code that tells MAX from MIN by the depth that is left."""
NODE = re.compile(r"(game|current|root)?(node|state|tree|position|root|board)|n|s|t")
LIMIT = re.compile(r"(max|target)?depth(limit|left)?|limit|d|height|plies")
IS_MAX = re.compile(r"(is)?max(imi[sz](ing|er|e))?(s)?(player|turn|node|level)?")


def caller(search: Function, file: str) -> Callable[[TreeNode], Any]:
    """What calls a user's function, or one of Berkeley's agents, on a root.

    Parameters are filled in by their names. Raises CodeError if one cannot be.
    """
    if inspect.isclass(search):
        return lambda root: _ask_agent(search(), root)
    variadic = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD
    parameters = inspect.signature(search).parameters
    named = {
        p: re.sub("_", "", p.lower()) for p in parameters if parameters[p].kind not in variadic
    }
    limits = [p for p, word in named.items() if LIMIT.fullmatch(word)]
    nodes = [p for p, word in named.items() if NODE.fullmatch(word)]
    nodes = nodes or [p for p, word in named.items() if word != "game"] or list(named)

    def argument(name: str, root: TreeNode) -> object:
        word, default = named[name], parameters[name].default
        if name == nodes[0]:
            return root
        if name in limits:  # With a limit beside it, or from 0, a depth counts up.
            return 0 if default == 0 or (word == "depth" and limits[1:]) else AMPLE_DEPTH
        if IS_MAX.fullmatch(word):
            return root.is_max
        if word in ("color", "colour", "sign"):
            return 1 if root.is_max else -1
        if default is not inspect.Parameter.empty:
            return default
        if word in ("alpha", "a", "α", "beta", "b", "β"):
            return -math.inf if word[0] in "aα" else math.inf
        if word == "game":
            return AimaGame(root)
        raise CodeError(
            Text(
                "{file}: it is not clear what to pass as “{name}”. Give it a default value.",
                file=file,
                name=name,
            )
        )

    def call(root: TreeNode) -> Any:
        given = {name: argument(name, root) for name in named}
        keywords = [n for n in named if parameters[n].kind is inspect.Parameter.KEYWORD_ONLY]
        by_name = {name: given.pop(name) for name in keywords}
        return search(*given.values(), **by_name)

    for name in named:
        argument(name, TreeNode(0.0, (), True, lambda node: None))
    return call


def _ask_agent(agent: Any, root: TreeNode) -> Any:
    agent.depth = AMPLE_DEPTH
    return agent.getAction(root)
