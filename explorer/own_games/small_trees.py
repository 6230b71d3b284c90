"""The seeded trees on which a search is checked, and the ways to make one simpler."""

import random
from collections.abc import Iterator

from explorer.games import trees
from explorer.games.trees import Path, Tree

TREES = 300


def make_trees(seed: int) -> list[Tree]:
    """With ties, negative numbers and fractions, and with leaves at several depths."""
    rng = random.Random(seed)

    def grow(height: int, values: list[float], ragged: float, top: bool = False) -> Tree:
        if not height or (not top and rng.random() < ragged):
            return rng.choice(values)
        count = rng.choice((1, 2, 2, 2, 3) if height > 1 else (1, 2, 2, 3, 4))
        return tuple(grow(height - 1, values, ragged) for _ in range(count))

    made = []
    for _ in range(TREES):
        low, high, unit = rng.choice(((0, 2, 1), (1, 9, 1), (-20, 20, 1), (-9, -1, 1), (-9, 9, 4)))
        values = [number / unit for number in range(low, high + 1)]
        made.append(grow(rng.choice((1, 2, 2, 3, 3, 4, 4, 5)), values, rng.choice((0, 0.2)), True))
    return sorted(made, key=size_of)


def simpler(tree: Tree) -> Iterator[Tree]:
    nodes = list(trees.walk(tree))
    numbers = sorted({node for _, node in nodes if not isinstance(node, tuple)})
    for path, node in nodes:
        if path:
            yield trees.remove(tree, path)
        if isinstance(node, tuple):
            yield from (trees.replace(tree, path, below) for _, below in trees.walk(node))
    for first in 1, 0, -len(numbers):  # The same order, in smaller numbers.
        ranked = tree
        for path, node in nodes:
            if not isinstance(node, tuple):
                ranked = trees.replace(ranked, path, float(first + numbers.index(node)))
        yield ranked
    for path, node in nodes:
        if not isinstance(node, tuple):
            yield from (trees.replace(tree, path, float(small)) for small in (1, 2, 3, 0, -1))


def size_of(tree: Tree) -> tuple[int, float]:
    """Less is easier to read."""
    nodes = [node for _, node in trees.walk(tree)]
    leaves = (node for node in nodes if not isinstance(node, tuple))
    return len(nodes), sum(abs(leaf - 0.9) + 5 * (leaf % 1 > 0) for leaf in leaves)


def with_leaves(tree: Tree, leaves: set[Path], value: float, path: Path = ()) -> Tree:
    if not isinstance(tree, tuple):
        return value if path in leaves else tree
    return tuple(with_leaves(child, leaves, value, (*path, n)) for n, child in enumerate(tree))
