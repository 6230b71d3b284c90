"""Exercise trees. A tree is a number, or a tuple of trees.

A node is named by its path: the index of each child on the way down. Edits return a new tree.
"""

import math
import random
import re
from collections.abc import Iterator

from explorer.errors import InputError
from explorer.games.settings import unknown
from explorer.text import Text

Tree = float | tuple["Tree", ...]
Path = tuple[int, ...]

ROOTS = {"max": Text("MAX"), "min": Text("MIN")}
"""Who can be at the root."""
MAX_HEIGHT = 100
MAX_NODES = 100_000
TOKEN = re.compile(r"[][(){}]|[^][(){},;\s]+")
CLOSERS = {"[": "]", "(": ")", "{": "}"}


def parse(text: str) -> Tree:
    """Read `[[3,5],[2,9]]`, with any kind of bracket, and commas or spaces between."""
    body = text.strip().removeprefix("tree:").replace("−", "-")
    levels: list[tuple[str, list[Tree]]] = [("", [])]
    for count, found in enumerate(TOKEN.finditer(body)):
        token, place = found[0], found.start() + 1
        _check_size(count // 2, len(levels) - 1)
        if token in CLOSERS:
            levels.append((CLOSERS[token], []))
        elif token in CLOSERS.values():
            closer, children = levels.pop()
            if token != closer:
                raise InputError(Text("The bracket at character {n} has no partner.", n=place))
            if not children:
                raise InputError(Text("The brackets closed at character {n} are empty.", n=place))
            levels[-1][1].append(tuple(children))
        else:
            levels[-1][1].append(parse_number(token))
    if len(levels) > 1:
        raise InputError(Text("A bracket is never closed."))
    if len(levels[0][1]) != 1:
        raise InputError(Text("A tree has one root, as in [[3,5],[2,9]]."))
    return checked(levels[0][1][0])


def parse_number(text: str) -> float:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError(Text("“{text}” is not a number.", text=text))
    return value + 0.0


def write(tree: Tree) -> str:
    """The text that `parse` reads, with every digit of every number."""
    if isinstance(tree, tuple):
        return f"[{','.join(map(write, tree))}]"
    return repr(tree + 0.0).removesuffix(".0")


def name_of(path: Path) -> str:
    """The moves to a node, such as `2.1`."""
    return ".".join(str(index + 1) for index in path)


def letters(place: int) -> str:
    """A for 0, Z for 25, then AA, AB and so on."""
    before, last = divmod(place, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def generate(
    seed: int, height: int = 3, fewest: int = 2, most: int = 3, low: int = 0, high: int = 20
) -> Tree:
    """Each inner node has from `fewest` to `most` children, and each leaf from `low` to `high`."""
    if not (1 <= fewest <= most and low <= high and height >= 0):
        raise InputError(Text("Each range must run upwards, and a node needs a child."))
    _check_size(0, height)
    _check_size(sum(fewest**level for level in range(height + 1)), height)
    rng, made = random.Random(seed), 0

    def grow(height: int) -> Tree:
        nonlocal made
        _check_size(made := made + 1, height)
        if not height:
            return float(rng.randint(low, high))
        return tuple(grow(height - 1) for _ in range(rng.randint(fewest, most)))

    return grow(height)


def walk(tree: Tree, path: Path = ()) -> Iterator[tuple[Path, Tree]]:
    """Every node, each before its children. A node's place in this order is its number."""
    yield path, tree
    for index, child in enumerate(tree if isinstance(tree, tuple) else ()):
        yield from walk(child, (*path, index))


def checked(tree: Tree) -> Tree:
    for count, (path, node) in enumerate(walk(tree), 1):
        _check_size(count, len(path))
        if not (node if isinstance(node, tuple) else math.isfinite(node)):
            raise InputError(Text("Every leaf must be a number."))
    return tree


def checked_root(root: str) -> str:
    if root not in ROOTS:
        raise unknown(root, ROOTS)
    return root


def subtree(tree: Tree, path: Path) -> Tree:
    for index in path:
        tree = _children(tree)[index]
    return tree


def replace(tree: Tree, path: Path, new: Tree) -> Tree:
    """Set a leaf's number, or put anything in a node's place."""
    for level in reversed(range(len(path))):
        children = _children(subtree(tree, path[:level]))
        children[path[level]] = new
        new = tuple(children)
    return checked(new)


def add_child(tree: Tree, path: Path, child: Tree | None = None) -> Tree:
    """Add a last child: by default 0, or under a leaf, that leaf's number."""
    node = subtree(tree, path)
    if child is None:
        child = 0.0 if isinstance(node, tuple) else node
    return replace(tree, path, (*_children(node), child))


def remove(tree: Tree, path: Path) -> Tree:
    """Remove a node and all below it. A parent left childless becomes a leaf of 0."""
    if not path:
        raise InputError(Text("The root cannot be removed."))
    children = _children(subtree(tree, path[:-1]))
    del children[path[-1]]
    return replace(tree, path[:-1], tuple(children) or 0.0)


def reorder(tree: Tree, path: Path, index: int) -> Tree:
    """Move a node to another place among its siblings."""
    if not path:
        return tree
    children = _children(subtree(tree, path[:-1]))
    children.insert(max(index, 0), children.pop(path[-1]))
    return replace(tree, path[:-1], tuple(children))


def sort(tree: Tree, best_first: bool, root: str = "max") -> Tree:
    """Order every node's children by their worth to whoever chooses among them."""

    def order(node: Tree, is_max: bool) -> tuple[float, Tree]:
        if not isinstance(node, tuple):
            return node, node
        pairs = [order(child, not is_max) for child in node]
        pairs.sort(key=lambda pair: pair[0], reverse=is_max == best_first)
        return pairs[0 if best_first else -1][0], tuple(child for _, child in pairs)

    return order(tree, root == "max")[1]


def _children(tree: Tree) -> list[Tree]:
    return list(tree) if isinstance(tree, tuple) else []


def _check_size(nodes: int, height: int) -> None:
    if height > MAX_HEIGHT:
        raise InputError(Text("A tree can be at most {n} levels deep.", n=MAX_HEIGHT))
    if nodes > MAX_NODES:
        raise InputError(Text("A tree can have at most {n} nodes.", n=MAX_NODES))
