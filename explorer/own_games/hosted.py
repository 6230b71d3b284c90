"""A user's file of game code as the window holds it: in a child process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from explorer.domains.python.faults import CodeError
from explorer.domains.python.host import ChildHost
from explorer.domains.python.modules import read_code
from explorer.domains.python.server import Server
from explorer.games.game import Game, Move, Position
from explorer.games.record import GameRecord
from explorer.games.settings import Settings
from explorer.own_games.code import GameCode
from explorer.progress import Progress
from explorer.text import Text


class GameFileSummary(NamedTuple):
    depth: int | None = None
    searches: Mapping[str, str] = {}
    """The name of its function for each algorithm. No function is listed twice."""


class GameHost(ChildHost):
    """One version of the file."""

    summary = GameFileSummary()

    def start(self, progress: Progress) -> Any:
        self._check_chosen()
        self.source = read_code(self.path)
        with self._exclusive(progress):
            self.summary = self._load(progress)
        return self.summary

    def search(self, progress: Progress, *arguments: Any) -> GameRecord:
        with self._exclusive(progress):
            self._check_chosen()
            if not (self._child and self._child.kill.alive):
                self._load(progress)
            record: GameRecord = self._call(progress, _search, *arguments)
            return record

    def _run_source(self, progress: Progress) -> Any:
        return self._call(progress, _load, self.path, self.source)


@dataclass(unsafe_hash=True)
class HostedCode:
    """It is a `settings.OwnCode`, and outlives the versions of its file. It starts unchosen."""

    name: str
    host: GameHost = field(init=False, compare=False)
    fault: Text | None = field(default=None, compare=False)
    """Of the latest search."""

    def __post_init__(self) -> None:
        self.host = GameHost(Path(self.name))

    def __str__(self) -> str:
        return Path(self.name).name

    @property
    def depth(self) -> int | None:
        return self.host.summary.depth

    def search(
        self,
        game: Game,
        position: Position,
        settings: Settings,
        progress: Progress,
        among: Sequence[Move],
    ) -> GameRecord:
        role = "own_search" if settings.own_search else "own_evaluation"
        try:
            sent = settings.switched(role, None)
            record = self.host.search(progress, role, game, position, sent, among)
        except CodeError as error:
            self.fault = error.text
            raise
        self.fault = record.fault
        record.game, record.settings = game, record.settings.switched(role, self)
        return record


_loaded: list[GameCode] = []
"""In the child, its one file."""


def _load(server: Server, path: Path, source: bytes) -> GameFileSummary:
    code = GameCode.load(path, source)
    _loaded[:] = [code]
    if not code.searches:
        code.evaluation()  # Which says what is missing.
    algorithms = {each.__name__: name for name, each in reversed([*code.searches.items()])}
    searches = {name: function for function, name in reversed(algorithms.items())}
    return GameFileSummary(code.depth, searches)


def _search(
    server: Server,
    role: str,
    game: Game,
    position: Position,
    settings: Settings,
    among: Sequence[Move],
) -> GameRecord:
    code = _loaded[0]
    record = code.search(game, position, settings.switched(role, code), server._parent, among)
    record.settings = record.settings.switched(role, None)
    return record
