"""Tries a user's minimax or alpha-beta on small seeded trees, and says what is wrong with it.

The answer must be the root's value, or a move that has it. Minimax must read every leaf.
Alpha-beta may take children in any order and may cut or not where α = β, but must make every
other cut that its order allows.
"""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import NamedTuple, cast

from explorer.domains.python.faults import Function
from explorer.games import trees
from explorer.games.tree_game import TreeGame
from explorer.games.trees import Path, Tree
from explorer.own_games.models import FAULTY, MINIMAX, Model
from explorer.own_games.small_trees import make_trees, simpler, size_of, with_leaves
from explorer.own_games.watching import Watched, watch
from explorer.text import Text

EXTREME = 50.0
"""Beyond every leaf, and yet within the 99 or 9999 that students write for infinity."""


CLAMPING_NOTE = Text(
    "You return α or β in place of a value beyond them, and α = β is no cut. "
    "That is right, but together they lose some cuts."
)


class Trial(NamedTuple):
    tree: Tree
    seen: Watched

    @property
    def order(self) -> dict[Path, int]:
        return {path: place for place, path in enumerate(self.seen.visits)}

    @property
    def read(self) -> set[Path]:
        return {p for p in self.seen.visits if not isinstance(trees.subtree(self.tree, p), tuple)}

    @property
    def value(self) -> float:
        return MINIMAX.search(self.tree, {})[0]

    @property
    def best_moves(self) -> list[int]:
        assert isinstance(self.tree, tuple)
        values = [MINIMAX.search((child,), {})[0] for child in self.tree]
        return [move for move, value in enumerate(values) if value == max(values)]

    def needed(self, algorithm: str, clamps: bool = False) -> set[Path]:
        model = MINIMAX if algorithm == "minimax" else Model(clamps=clamps)
        return model.search(self.tree, self.order)[1]


class Findings(NamedTuple):
    trees: int
    passed: int
    notes: list[Text]
    fault: str | None = None
    cause: Text | None = None
    symptom: Text | None = None
    counterexample: Tree | None = None
    expected: dict[str, object] | None = None
    got: dict[str, object] | None = None


def check_search(
    search: Function, algorithm: str, seed: int = 0, trying: Callable[[Tree], object] = id
) -> Findings:
    """`trying` is told of each tree first, so that a caller can tell where the code hung."""

    def observe(tree: Tree) -> Trial:
        trying(tree)
        random.seed(seed)  # For code that breaks ties by chance.
        return Trial(tree, watch(search, tree, "max", inside=False))

    made, groups = make_trees(seed), []
    for tree in made:
        groups.append(group := [trial := observe(tree)])
        if trial.seen.endless:
            break
        # A cut is wrong if what it skipped could have mattered.
        if not trial.seen.fault and (unread := MINIMAX.search(tree, {})[1] - trial.read):
            group += [observe(with_leaves(tree, unread, sign * EXTREME)) for sign in (1, -1)]
    read = _reader([trial for group in groups for trial in group])
    groups = [[*map(read, group)] for group in groups]
    trials = [trial for group in groups for trial in group]

    def attempt(tree: Tree) -> Trial:
        return read(observe(tree))

    def failure(trial: Trial) -> str | None:
        return _failure(trial, algorithm)

    found = [(kind, trial) for trial in trials if (kind := failure(trial))]
    if not found:
        wasteful = any(trial.read - trial.needed(algorithm) for trial in trials)
        return Findings(len(made), len(made), [CLAMPING_NOTE] * wasteful)
    kind = min((kind for kind, _ in found), key=FAILURES.index)
    failed = sorted((trial for each, trial in found if each == kind), key=lambda t: size_of(t.tree))
    shrunk = (_shrink(each, attempt, lambda t: failure(t) == kind) for each in failed[:5])
    smallest = min(shrunk, key=lambda trial: size_of(trial.tree))
    passed = sum(not any(map(failure, group)) for group in groups)
    told = *_named(kind, trials, algorithm), _symptom(kind, smallest, algorithm)
    return Findings(len(made), passed, [], *told, smallest.tree, *_results(smallest, algorithm))


FAILURES = "never-ends", "crash", "no-answer", "wrong-value", "wrong-move", "skips", "misses-cut"
"""What can be seen to go wrong on one tree, the gravest first."""


def _reader(trials: list[Trial]) -> Callable[[Trial], Trial]:
    """What tells the numbers of an answer apart: the value, a move's number, and any other.

    One that varies, and on every tree counts to a child of the root from 0 or from 1, is the move.
    """
    answered = [trial for trial in trials if trial.seen.places]
    moves, fits = {}, Counter[int]()
    for place in sorted({place for trial in answered for place in trial.seen.places}):
        told = [(t, t.seen.places[place]) for t in answered if place in t.seen.places]
        first = min(number for _, number in told)
        counts = all(n - first in range(len(cast(tuple[Tree], t.tree))) for t, n in told)
        if first in (0, 1) and counts and any(number > first for _, number in told):
            moves[place] = int(first)
        else:
            fits[place] = sum(number == trial.value for trial, number in told)

    def read(trial: Trial) -> Trial:
        places, move = trial.seen.places, trial.seen.move
        if move is None and len(moves) == 1:
            move = next((int(places[p]) - first for p, first in moves.items() if p in places), None)
        values = [places[place] for place, _ in fits.most_common() if place in places]
        return trial._replace(seen=replace(trial.seen, numbers=values[:1], move=move))

    return read


def _failure(trial: Trial, algorithm: str) -> str | None:
    seen = trial.seen
    if seen.fault:
        return "never-ends" if seen.endless else "crash"
    if not seen.numbers and seen.move is None:
        return "no-answer"
    if seen.numbers and trial.value not in seen.numbers:
        return "wrong-value"
    if seen.move is not None and seen.move not in trial.best_moves:
        return "wrong-move"
    if algorithm == "minimax":
        forced = (1,) not in dict(trees.walk(trial.tree))  # An only move needs no search.
        return "skips" if trial.needed(algorithm) - trial.read and not forced else None
    allowed = trial.needed(algorithm) | trial.needed(algorithm, clamps=True)
    return "misses-cut" if trial.read - allowed else None


def _named(kind: str, trials: list[Trial], algorithm: str) -> tuple[str, Text | None]:
    if kind in FAILURES[:3]:
        return kind, None

    def explains(model: Model) -> bool:
        results = ((trial, *model.search(trial.tree, trial.order)) for trial in trials)
        return all(
            t.read == read and value in (t.seen.numbers or [value]) for t, value, read in results
        )

    def follows(model: Model) -> bool:
        if algorithm == "minimax" and kind != "skips":
            return explains(replace(model, cuts_at=()))
        return explains(model) or explains(replace(model, equal_cuts=True))

    if kind == "skips" and follows(Model()):
        return "cuts-in-minimax", Text("You cut, so this is alpha-beta.")
    if kind == "wrong-move" and explains(Model(equal_cuts=True)) and _takes_ties(trials):
        return "bound-taken-as-value", Text(
            "You let a move that was cut tie with the best, though its value is only a bound."
        )
    for name, (model, cause) in FAULTY.items():
        may_cause = kind != "skips" and model.keeps_value == (kind == "misses-cut")
        if may_cause and any(map(follows, model.variants())):
            return name, cause
    return "other", Text("The cause is unknown.")


def _takes_ties(trials: list[Trial]) -> bool:
    """Whether each move chosen is one whose search could have returned the root's value."""
    for trial in trials:
        assert isinstance(trial.tree, tuple)
        move = trial.seen.move or 0
        unread = MINIMAX.search(trial.tree, {})[1] - trial.read
        hoped = trees.subtree(with_leaves(trial.tree, unread, EXTREME), (move,))
        if MINIMAX.search((hoped,), {})[0] < trial.value:
            return False
    return True


def _symptom(kind: str, trial: Trial, algorithm: str) -> Text:
    seen, game = trial.seen, TreeGame(trial.tree)

    def letters(paths: set[Path]) -> str:
        return ", ".join(game.letter(game.numbers[path]) for path in sorted(paths))

    if seen.fault:
        return seen.fault
    if kind == "no-answer":
        return Text("It returns {answer}, which is neither a value nor a move.", answer=seen.answer)
    if kind == "wrong-value":
        facts = {"answer": seen.answer, "value": trial.value}
        return Text("It returns {answer}, but the root's value is {value}.", **facts)
    if kind == "wrong-move":
        chosen, best = letters({(seen.move or 0,)}), letters({(trial.best_moves[0],)})
        return Text("It moves to {chosen}, but {best} is better.", chosen=chosen, best=best)
    if kind == "skips":
        skipped = letters(trial.needed(algorithm) - trial.read)
        return Text("It never reads {leaves}, but minimax reads every leaf.", leaves=skipped)
    extra = letters(trial.read - trial.needed(algorithm))
    return Text("It reads {leaves}, which alpha-beta cuts.", leaves=extra)


def _results(trial: Trial, algorithm: str) -> tuple[dict[str, object], dict[str, object]]:
    """What was expected and what came. Moves and leaves are named as `move` names them."""
    numbers, move = [n for n in trial.seen.numbers if abs(n) < inf], trial.seen.move

    def result(value: float | None, move: int | None, read: set[Path]) -> dict[str, object]:
        leaves = [*map(trees.name_of, sorted(read))]
        return {"value": value, "move": None if move is None else str(move + 1), "leaves": leaves}

    expected = result(trial.value, trial.best_moves[0], trial.needed(algorithm))
    return expected, result(next(iter(numbers), None), move, trial.read)


def _shrink(
    trial: Trial, attempt: Callable[[Tree], Trial], fails: Callable[[Trial], bool]
) -> Trial:
    while True:
        size = size_of(trial.tree)
        smaller = (t for t in simpler(trial.tree) if isinstance(t, tuple) and size_of(t) < size)
        better = next(filter(fails, map(attempt, smaller)), None)
        if better is None:
            return trial
        trial = better
