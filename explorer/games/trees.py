"""Exercise trees. A tree is a number, or a tuple of trees.

MAX and MIN take turns down the tree, except at a `MarkedNode`. A chance node uses up no turn.
A node is named by its path: the index of each child on the way down. Edits return a new tree.
"""

import math
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from explorer.errors import InputError
from explorer.games.marked_nodes import (
    KINDS,
    MarkedNode,
    even,
    marked_like,
    parse_probability,
    probabilities_of,
    write_probabilities,
)
from explorer.games.settings import unknown
from explorer.games.structures.recorder import CHANCE, MAX
from explorer.text import Text, joined

Tree = float | tuple["Tree", ...]
Path = tuple[int, ...]

ROOTS = {"max": Text("MAX"), "min": Text("MIN")}
"""Who can be at the root."""
MAX_HEIGHT = 100
MAX_NODES = 100_000
TOKEN = re.compile(
    r"(?:(?P<kind>max|min|chance)\s*)?(?P<opener>[\[({])|[])}:]"
    r"|(?P<word>[^][(){},;:\s]+)(?P<colon>\s*:)?",
    re.IGNORECASE,
)
CLOSERS = {"[": "]", "(": ")", "{": "}"}
LONGEST_DECIMAL, LARGEST_DENOMINATOR = 12, 9999


@dataclass
class _Bracket:
    """One that is open, and what has been read inside it."""

    closer: str = ""
    kind: str = ""
    children: list[Tree] = field(default_factory=list)
    probabilities: list[Fraction] = field(default_factory=list)

    def close(self) -> Tree:
        if self.probabilities and self.kind not in ("", "chance"):
            raise InputError(Text("Only the children of a chance node have probabilities."))
        if not (self.kind or self.probabilities):
            return tuple(self.children)
        return MarkedNode(self.children, KINDS.index(self.kind or "chance"), self.probabilities)


def parse(text: str) -> Tree:
    """Read `[[3,5],[2,9]]`, with any kind of bracket, and commas or spaces between.

    `max`, `min` or `chance` before a bracket says who moves. `[1/3:6, 2/3:9]` is a chance node.
    """
    body = text.strip().removeprefix("tree:").replace("−", "-")
    levels = [_Bracket()]
    for count, found in enumerate(TOKEN.finditer(body)):
        token, place, level = found[0], found.start() + 1, levels[-1]
        _check_size(count // 3, len(levels) - 1)
        if found["opener"]:
            levels.append(_Bracket(CLOSERS[found["opener"]], (found["kind"] or "").lower()))
        elif token in CLOSERS.values():
            if token != levels.pop().closer:
                raise InputError(Text("The bracket at character {n} has no partner.", n=place))
            if not level.children:
                raise InputError(Text("The brackets closed at character {n} are empty.", n=place))
            try:
                levels[-1].children.append(level.close())
            except InputError as error:
                where = Text("In the brackets closed at character {n}:", n=place)
                raise InputError(joined([where, error.text])) from error
        elif found["colon"]:
            if not level.closer or len(level.probabilities) != len(level.children):
                raise InputError(
                    Text("Write one probability before each child, as in [1/3:6, 2/3:9].")
                )
            level.probabilities.append(parse_probability(found["word"]))
        else:
            level.children.append(parse_number(token))
    if len(levels) > 1:
        raise InputError(Text("A bracket is never closed."))
    if len(levels[0].children) != 1:
        raise InputError(Text("A tree has one root, as in [[3,5],[2,9]]."))
    return checked(levels[0].children[0])


def parse_number(text: str) -> float:
    """A decimal, or a fraction such as 7/3."""
    above, slash, below = text.replace("−", "-").partition("/")
    try:
        value = float(above) / (int(below) if slash else 1)
    except (ValueError, ArithmeticError):
        value = math.nan
    if not math.isfinite(value):
        raise InputError(Text("“{text}” is not a number.", text=text))
    return value + 0.0


def write(tree: Tree) -> str:
    """The text that `parse` reads, with every number in full: as 7/3, if its decimals never end."""
    if not isinstance(tree, tuple):
        text = repr(float(tree) + 0.0).removesuffix(".0")
        if len(text) > LONGEST_DECIMAL and abs(tree) < 1e6:
            fraction = Fraction(tree).limit_denominator(LARGEST_DENOMINATOR)
            return str(fraction) if float(fraction) == tree else text
        return text
    kind, children = "", [*map(write, tree)]
    if isinstance(tree, MarkedNode) and tree.probabilities not in ((), even(len(tree))):
        pairs = zip(write_probabilities(tree.probabilities), children, strict=True)
        children = [*map(":".join, pairs)]
    elif isinstance(tree, MarkedNode):
        kind = KINDS[tree.mover]
    return f"{kind}[{','.join(children)}]"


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


def mover_at(node: Tree, turn: int) -> tuple[int, int]:
    """Who moves at a node where it is that player's turn, and whose turn it is below."""
    mover = node.mover if isinstance(node, MarkedNode) else turn
    return mover, turn if mover == CHANCE else 1 - mover


def movers(tree: Tree, root: str = "max") -> list[int]:
    """MAX, MIN or CHANCE for each node, by number. At a leaf, whose turn it would be."""
    turns, found = {0: KINDS.index(root)}, []
    for path, node in walk(tree):
        mover, turns[len(path) + 1] = mover_at(node, turns[len(path)])
        found.append(mover)
    return found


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
        children = _children(parent := subtree(tree, path[:level]))
        children[path[level]] = new
        new = marked_like(parent, children, _weights(parent))
    return checked(new)


def add_child(tree: Tree, path: Path, child: Tree | None = None) -> Tree:
    """Add a last child: by default 0, or under a leaf, that leaf's number.

    Under a chance node it takes an even share, and the others keep their proportions. A leaf
    becomes a node of its level's kind.
    """
    node = subtree(tree, path)
    if isinstance(node, tuple):
        weights = *_weights(node), Fraction(1, len(node))
        return replace(tree, path, marked_like(node, (*node, child or 0.0), weights))
    level = (n for p, n in walk(tree) if len(p) == len(path) and isinstance(n, tuple))
    return replace(tree, path, marked_like(next(level, ()), [node if child is None else child]))


def remove(tree: Tree, path: Path) -> Tree:
    """Remove a node and all below it. A parent left childless becomes a leaf of 0."""
    if not path:
        raise InputError(Text("The root cannot be removed."))
    order = [*range(len(_children(parent := subtree(tree, path[:-1]))))]
    del order[path[-1]]
    return replace(tree, path[:-1], _rearranged(parent, order) or 0.0)


def reorder(tree: Tree, path: Path, index: int) -> Tree:
    """Move a node to another place among its siblings."""
    if not path:
        return tree
    order = [*range(len(_children(parent := subtree(tree, path[:-1]))))]
    order.insert(max(index, 0), order.pop(path[-1]))
    return replace(tree, path[:-1], _rearranged(parent, order))


def sort(tree: Tree, best_first: bool, root: str = "max") -> Tree:
    """Order every node's children by their worth to whoever chooses among them."""

    def order(node: Tree, turn: int) -> tuple[Fraction, Tree]:
        if not isinstance(node, tuple):
            return Fraction(write(node)), node
        mover, turn = mover_at(node, turn)
        pairs = [order(child, turn) for child in node]
        if mover == CHANCE:
            value = sum(p * pair[0] for p, pair in zip(_weights(node), pairs, strict=True))
            return Fraction(value), marked_like(node, [c for _, c in pairs], _weights(node))
        pairs.sort(key=lambda pair: pair[0], reverse=(mover == MAX) == best_first)
        return pairs[0 if best_first else -1][0], marked_like(node, [c for _, c in pairs])

    return order(tree, KINDS.index(root))[1]


def set_level(tree: Tree, root: str, level: int, mover: int) -> tuple[Tree, str]:
    """Say who moves at one level, and leave the others as they are. Returns the new `root` too."""
    old = iter(movers(tree, root))
    root = KINDS[mover] if not level and mover != CHANCE else root

    def mark(node: Tree, depth: int, turn: int) -> Tree:
        wanted = next(old)
        if not isinstance(node, tuple):
            return node
        wanted = mover if depth == level else wanted
        children = [
            mark(child, depth + 1, turn if wanted == CHANCE else 1 - wanted) for child in node
        ]
        return tuple(children) if wanted == turn else MarkedNode(children, wanted, _weights(node))

    return mark(tree, 0, KINDS.index(root)), root


def set_probabilities(tree: Tree, path: Path, probabilities: Sequence[Fraction]) -> Tree:
    """Make a node a chance node, with these for its children."""
    return replace(tree, path, MarkedNode(_children(subtree(tree, path)), CHANCE, probabilities))


def _rearranged(node: Tree, order: Sequence[int]) -> Tree:
    """With the children at these indices, each taking its probability along."""
    children, weights = _children(node), _weights(node)
    return marked_like(node, [children[n] for n in order], [weights[n] for n in order])


def _weights(node: Tree) -> tuple[Fraction, ...]:
    return probabilities_of(node) if isinstance(node, tuple) else ()


def _children(tree: Tree) -> list[Tree]:
    return list(tree) if isinstance(tree, tuple) else []


def _check_size(nodes: int, height: int) -> None:
    if height > MAX_HEIGHT:
        raise InputError(Text("A tree can be at most {n} levels deep.", n=MAX_HEIGHT))
    if nodes > MAX_NODES:
        raise InputError(Text("A tree can have at most {n} nodes.", n=MAX_NODES))
