"""Compares two subjects: whether they are the same, and whether one is an edit of the other."""

from collections import Counter
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from explorer.domains.world.world import World
from explorer.formats.graphs.names import Names
from explorer.games.catalogue import GAMES
from explorer.scene import Scene, Subject
from explorer.search.problem import Problem

MANY_EDGES = 20_000
"""Beyond this, edges are counted and not matched."""
NEAR_GOAL = 6
"""So few boards are this near their goal that two unrelated exercises can be one slide apart."""

UNSAVED = "own", "identity"
"""The fields of a problem that are no part of its document."""

TICKS = "ticks-"
"""In a scene's view, this is followed by the name of a heuristic."""


def ticks_of(scene: Scene) -> dict[str, tuple[str, ...]]:
    """By heuristic, the items of the checklist that the user has ticked."""
    kept = ((key, items) for key, items in scene.view.items() if key.startswith(TICKS) and items)
    return {key.removeprefix(TICKS): tuple(items.split(",")) for key, items in kept}


def same(first: Any, second: Any) -> bool:
    """Whether they make the same document, which names Python files but holds no code."""
    if first is second or first.domain != second.domain:
        return first is second
    if first.domain == "python":
        return bool(first.file == second.file)
    by_fields = isinstance(first, Problem | World)
    return _equal(first, second) if by_fields else bool(first == second)


def is_edit(before: Subject, after: Subject) -> bool:
    """Whether a single change has left the same problem or game, and not put another in its place.

    Any doubt counts as another problem: that costs a question, and the opposite costs a file.
    """
    test = EDITS.get(before.domain)
    return (test is not None and test(before, after)) or same(before, after)


def _equal(first: Any, second: Any) -> bool:
    if first is second:
        return True
    if is_dataclass(first) and is_dataclass(second):
        names = (each.name for each in fields(first) if each.init and each.name not in UNSAVED)
        return all(_equal(getattr(first, name), getattr(second, name)) for name in names)
    if isinstance(first, Names) or isinstance(second, Names):
        return len(first) == len(second) and _equal(Names.of(first).data, Names.of(second).data)
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):
        return np.array_equal(first, second)
    return bool(first == second)


def _grid(before: Any, after: Any) -> bool:
    """New ends, rules or size, or a stroke of one kind of terrain."""
    if before.identity is not after.identity:
        return False
    if before.cells is after.cells:
        return True
    height, width = np.minimum(before.cells.shape, after.cells.shape)
    old, new = before.cells[:height, :width], after.cells[:height, :width]
    bands = (slice(top, top + 64) for top in range(0, height, 64))  # These stay in the cache.
    rows = np.flatnonzero(np.concatenate([(old[b] != new[b]).any(axis=1) for b in bands]))
    changed = old[rows] != new[rows]
    painted = new[rows][changed]
    if (before.start, before.goals) == (after.start, after.goals):
        return not len(painted) or bool(painted.min() == painted.max())
    # An end that moves, or that a smaller grid pushes in, may clear the wall under it.
    ends = {after.start, *after.goals}
    return len(painted) <= 1 + len(after.goals) and all(
        (x, rows[row]) in ends for row, x in np.argwhere(changed)
    )


def _puzzle(before: Any, after: Any) -> bool:
    """A new goal, or two squares exchanged."""
    if (before.width, len(before.start)) != (after.width, len(after.start)):
        return False
    moved = sum(old != new for old, new in zip(before.start, after.start, strict=True))
    return not moved or (moved == 2 and before.goal == after.goal and _distance(after) > NEAR_GOAL)


def _distance(puzzle: Any) -> int:
    """Manhattan distance, without the engine, which may still be compiling."""
    places = (
        (divmod(square, puzzle.width), divmod(puzzle.goal.index(tile), puzzle.width))
        for square, tile in enumerate(puzzle.start)
        if tile
    )
    return sum(abs(y - goal_y) + abs(x - goal_x) for (y, x), (goal_y, goal_x) in places)


def _graph(before: Any, after: Any) -> bool:
    """Anything but the edges changed, or edges removed, or most of them as they were."""
    old, new = before.network, after.network
    if all(_equal(getattr(old, name), getattr(new, name)) for name in ("costs", "tails", "heads")):
        return True
    fewer, more = sorted((len(old.costs), len(new.costs)))
    if more > MANY_EDGES:
        return 2 * fewer > more
    was, now = _edges(old), _edges(new)
    lost, gained, kept = (was - now).total(), (now - was).total(), (was & now).total()
    return not gained or lost + gained <= max(2, kept)


def _edges(network: Any) -> Counter[tuple[frozenset[str], float]]:
    names, columns = list(network.names), (network.tails, network.heads, network.costs)
    return Counter(
        (frozenset((names[tail], names[head])), cost)
        for tail, head, cost in zip(*(column.tolist() for column in columns), strict=True)
    )


def _game(before: Any, after: Any) -> bool:
    """The same position to begin with, and the same first move if there was one."""
    old, new = before.play, after.play
    return old.positions[0] == new.positions[0] and old.moves[:1] in ((), new.moves[:1])


def _tree(before: Any, after: Any) -> bool:
    """Children in another order, or a change in one place."""
    return _unordered(before.tree) == _unordered(after.tree) or _one_change(before.tree, after.tree)


def _unordered(tree: Any) -> str:
    return f"[{','.join(sorted(map(_unordered, tree)))}]" if isinstance(tree, tuple) else str(tree)


def _one_change(old: Any, new: Any) -> bool:
    if not (isinstance(old, tuple) and isinstance(new, tuple)):
        return True
    if len(old) != len(new):
        short, long = sorted((old, new), key=len)
        return any(long[:place] + long[place + 1 :] == short for place in range(len(long)))
    changed = [pair for pair in zip(old, new, strict=True) if pair[0] != pair[1]]
    return len(changed) == 1 and _one_change(*changed[0])


def _battleship(before: Any, after: Any) -> bool:
    """The same game, with at most one ship moved."""
    moved = set(after.fleet.placements) - set(before.fleet.placements)
    return (before.seed, before.enemy) == (after.seed, after.enemy) and len(moved) <= 1


def _dominoes(before: Any, after: Any) -> bool:
    return bool(before.rounds[0].tiles == after.rounds[0].tiles)


EDITS: dict[str, Callable[[Any, Any], bool]] = {
    "grid": _grid,
    "world": lambda before, after: _grid(before.grid, after.grid),
    "puzzle": _puzzle,
    "graph": _graph,
    **dict.fromkeys(GAMES, _game),
    "tree": _tree,
    "battleship": _battleship,
    "dominoes": _dominoes,
}
"""By domain. In a domain that is not listed, every change makes an untitled document."""
