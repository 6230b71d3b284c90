"""A user's file of game code, once it has been run in this process."""

import copy
import inspect
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, wraps
from pathlib import Path
from types import MethodType
from typing import Any, Self

from explorer.domains.python.faults import CodeError, Function, shown
from explorer.domains.python.loading import checked_function
from explorer.domains.python.modules import execute, read_code
from explorer.errors import InputError
from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game, Move, Position
from explorer.games.record import GameRecord
from explorer.games.settings import Settings
from explorer.games.structures.rules import MAX_DEPTH
from explorer.games.tree_game import TreeGame
from explorer.own_games.names import EVALUATE, GAME_SEARCH, SEARCH_NAMES, split_name
from explorer.own_games.position import checked_evaluation
from explorer.own_games.recording import record_of
from explorer.own_games.watching import watch
from explorer.progress import Progress
from explorer.text import Text

VARIANTS = re.compile(r"(?i)^_|^h_|cutoff|expect|helper|(value|player)$")
"""In the names of functions that are passed over for a plainer one."""
CACHED = type(cache(len))


@dataclass(frozen=True, eq=False)
class GameCode:
    """It is a `settings.OwnCode`. A script may make one from functions of its own."""

    name: str
    evaluate: Function | None = None
    depth: int | None = None
    searches: Mapping[str, Function] = field(default_factory=dict)
    """By the built-in algorithm that each stands for."""

    def __str__(self) -> str:
        return Path(self.name).name

    @classmethod
    def load(cls, name: str | Path, source: bytes | None = None) -> Self:
        """Run `FILE.py` or `FILE.py:FUNCTION`. Only the user may ask for that."""
        path, function = split_name(str(name))
        names = execute(path.absolute(), read_code(path) if source is None else source)
        if function and not callable(names.get(function)):
            raise CodeError(Text("{file} has no function {name}.", file=path.name, name=function))
        depth = names.get("DEPTH") if EVALUATE in names else None
        if depth is not None and not (type(depth) is int and 1 <= depth <= MAX_DEPTH):
            raise CodeError(
                Text(
                    "{file}: DEPTH is {depth}, but must be a whole number from 1 to {most}.",
                    file=path.name,
                    depth=shown(depth),
                    most=MAX_DEPTH,
                )
            )
        searches = dict.fromkeys(SEARCH_NAMES, names[function]) if function else _searches(names)
        return cls(str(name), names.get(function or EVALUATE), depth, searches)

    def evaluation(self) -> Function:
        if self.evaluate is None:
            raise CodeError(Text("{file} does not define evaluate(position).", file=str(self)))
        return checked_function(Path(self.name), {EVALUATE: self.evaluate}, EVALUATE, "position")

    def function(self, algorithm: str | None = None) -> Function:
        """The search that stands for an algorithm; by default alpha-beta, if it has one."""
        found = self.searches.get(algorithm or next(iter(self.searches), ""))
        if found is None:
            wanted = algorithm or " / ".join(SEARCH_NAMES)
            raise CodeError(Text("{file} has no function {name}.", file=str(self), name=wanted))
        return found

    def search(
        self,
        game: Game,
        position: Position,
        settings: Settings,
        progress: Progress,
        among: Sequence[Move],
    ) -> GameRecord:
        if settings.own_search:
            return self._watch(game, position, settings)
        if isinstance(game, TreeGame):
            raise InputError(Text("The leaves of a tree have values, so nothing is evaluated."))
        judged = copy.copy(game)
        judged.own_evaluation = checked_evaluation(game, self.evaluation())
        run = find_algorithm(settings.algorithm).run
        record = run(judged, position, game.adapt(settings), progress, among)
        record.game = game
        return record

    def _watch(self, game: Game, position: Position, settings: Settings) -> GameRecord:
        if not (isinstance(game, TreeGame) and position == game.start()):
            raise InputError(
                Text(
                    "Your own search runs on an exercise tree, from its root. "
                    "In a board game, give your evaluation with --evaluate."
                )
            )
        if not game.takes_turns:
            raise InputError(
                Text(
                    "Your own search needs a tree in which MAX and MIN take turns, with no chance."
                )
            )
        function, began = self.function(settings.algorithm), time.perf_counter()
        seen = watch(function, game.tree, game.root, inside=True)
        settings = replace(game.adapt(settings), own_search=self)
        return record_of(game, settings, seen, time.perf_counter() - began)


def _needs(function: Function) -> int:
    """How many parameters have no default. The function that begins a search has the fewest."""
    parameters = inspect.signature(function).parameters.values()
    return sum(each.default is each.empty for each in parameters)


def _searches(names: Mapping[str, Any]) -> dict[str, Function]:
    """For each algorithm, the function, agent or else method that is most plainly named for it."""
    plain = {
        name: each
        for name, each in names.items()
        if inspect.isfunction(each.__wrapped__ if isinstance(each, CACHED) else each)
        or (inspect.isclass(each) and hasattr(each, "getAction"))
    }
    return _named(plain) or _named(_methods(names))


def _methods(names: Mapping[str, Any]) -> dict[str, Function]:
    """Those that are named for a search, of the file's classes that need no arguments."""
    return {
        name: _on_new_object(kind, name)
        for kind in names.values()
        if inspect.isclass(kind) and kind.__module__ == names.get("__name__")
        for name in vars(kind)
        if GAME_SEARCH.search(name.lower()) and callable(getattr(kind, name))
        if not (inspect.isfunction(kind.__init__) and _needs(kind.__init__) > 1)
    }


def _on_new_object(kind: type, name: str) -> Function:
    """A new one for each tree, since it may keep counts or a table."""

    @wraps(method := getattr(kind, name))
    def call(*arguments: Any, **keywords: Any) -> Any:
        return getattr(kind(), name)(*arguments, **keywords)

    if inspect.isfunction(vars(kind)[name]):
        call.__wrapped__ = MethodType(method, kind)  # So that its signature has no `self`.
    return call


def _named(names: Mapping[str, Function]) -> dict[str, Function]:
    usable = list(names)
    usable.sort(key=lambda name: (bool(VARIANTS.search(name)), _needs(names[name]), len(name)))
    found = {}
    for algorithm, pattern in SEARCH_NAMES.items():
        if name := next((name for name in usable if pattern.search(name)), None):
            found[algorithm] = names[name]
            usable = [name for name in usable if not pattern.search(name)]
    # A file's only search may be either, whatever it is called.
    only = next(iter(found.values()), None) or (names["search"] if "search" in usable else None)
    if only and len(found) < len(SEARCH_NAMES):
        return found | {name: only for name in SEARCH_NAMES if name not in found}
    return found
