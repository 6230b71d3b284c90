"""Runs the user's evaluations and game searches, and keeps a bar for each file that is in use."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Slot

from explorer.errors import InputError
from explorer.games.catalogue import GAMES
from explorer.own_games.names import game_parts
from ui.features.own_code.bar import EXAMPLES, FileBar
from ui.text import say, tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from explorer.own_games.hosted import HostedCode

TREE = "tree"


class GameFileBar(FileBar):
    code: "HostedCode | None" = None
    """What the workspace knows the file as. None until a newly chosen file has loaded."""

    def _search_fault(self) -> str:
        return say(self.code.fault) if self.code and self.code.fault else ""


class GameFiles(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.bars: list[GameFileBar] = []
        self.examples = [
            Command(self, title, partial(self.takes, EXAMPLES / name))
            for name, title in (
                ("evaluation.py", tr("Example evaluation for a board game")),
                ("alphabeta.py", tr("Example alpha-beta for an exercise tree")),
            )
        ]
        window.workspace_made.connect(self._watch)
        window.closed.connect(self._dispose_all)

    def takes(self, path: Path) -> bool:
        """Run a file that the user has chosen, if it is game code."""
        try:
            evaluates, searches = game_parts(path)
        except InputError:
            return False
        if not (evaluates or searches):
            return False
        from explorer.own_games.hosted import GameHost

        if searches and not (evaluates and self._window.domain in GAMES):
            self._window.enter(TREE)
        elif self._window.domain not in GAMES:
            self._window.enter("connect4")
        workspace = self._window.workspace
        ours = (bar for bar in self.bars if bar.workspace is workspace)
        bar = next((bar for bar in ours if bar.latest.path == path), None)
        (bar or self._add(workspace, GameHost(path))).run(path)
        return True

    def hand_over(self) -> None:
        """Leave the code running, for another window that has taken this one's games."""
        while self.bars:
            bar = self.bars.pop()
            bar.dispose(keep=[bar.host] if bar.code else [])

    def _add(self, workspace: Workspace, host: Any) -> GameFileBar:
        bar = GameFileBar(workspace, host, self._loaded, self._remove)
        self.bars.append(bar)
        workspace.board_column.insertWidget(0, bar)
        bar.show()
        return bar

    def _loaded(self, bar: Any, summary: Any) -> None:
        """Put a new version in the old one's place, or begin to use the file."""
        from explorer.own_games.hosted import HostedCode

        session, old, host = bar.workspace.session, bar.code, bar.latest
        code = old if old and Path(old.name) == host.path else HostedCode(str(host.path))
        bar.code, code.host, code.fault = code, host, None
        bar.use(host)
        if code is old:
            session.rerun()
        else:
            session.swap_file(old, code)
            if session.subject.domain == TREE and summary.searches:
                session.change(algorithm=next(iter(summary.searches)))

    def _remove(self, bar: Any) -> None:
        if bar.code:
            bar.workspace.session.swap_file(bar.code, None)
        else:
            self._drop(bar)

    @Slot(object)
    def _watch(self, workspace: Workspace) -> None:
        if hasattr(workspace.session, "files"):
            workspace.changed.connect(partial(self._match_bars, workspace))

    def _match_bars(self, workspace: Any) -> None:
        ours, files = [b for b in self.bars if b.workspace is workspace], workspace.session.files
        for bar in ours:
            if bar.code and not any(bar.code is file for file in files):
                self._drop(bar)
        for file in files:
            if not any(bar.code is file for bar in ours):
                self._add(workspace, file.host).code = file

    def _drop(self, bar: GameFileBar) -> None:
        self.bars.remove(bar)
        bar.dispose(keep=[])

    @Slot()
    def _dispose_all(self) -> None:
        while self.bars:
            self._drop(self.bars[0])
