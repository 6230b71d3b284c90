"""Runs the user's evaluations and game searches, and keeps a bar for each file that is in use."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Slot

from explorer.domains.python.host import ChildHost
from explorer.errors import InputError
from explorer.games.catalogue import GAMES
from explorer.games.settings import ALGORITHMS
from explorer.own_games.names import game_parts
from explorer.scene import END
from explorer.text import Text, joined
from ui.features.own_code.bar import EXAMPLES, FileBar
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Label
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


class TreeFileBar(GameFileBar):
    """Its Check button puts a tree on which the search fails beside the right search."""

    def _lay_out(self, remove: Callable[[], None]) -> None:
        super()._lay_out(remove)
        self.checking = BackgroundTask(self)
        self.checking.refused.connect(self._refuse)
        self.check = Command(self, tr("Check"), self._check, icon="check")
        self.result = Label(wrap=True)
        self._checked: bytes | None = None
        """The version of the file that the result is about."""
        self._top.insertWidget(2, Button(self.check, words=True))
        self._column.insertWidget(1, self.result)

    def dispose(self, keep: Sequence[ChildHost]) -> None:
        self.checking.stop()
        super().dispose(keep)

    def _check(self) -> None:
        from explorer.checking.isolated import Limits, check_file
        from explorer.checking.report import Task

        task = Task(self.workspace.session.settings.algorithm)
        self._checked = self.host.source
        self.checking.start(partial(check_file, self.host.path, None, task, Limits()), self._finish)
        self._tell(tr("Checking…"), "muted")

    def _finish(self, report: Any) -> None:
        session: Any = self.workspace.session
        names = {"name": f"{report.function}()", "algorithm": ALGORITHMS[report.algorithm]}
        if report.correct:
            verdict = Text("{name} is right as {algorithm}.", **names)
        else:
            verdict = Text("{name} is not right as {algorithm}.", **names)
        text = say(joined([verdict, report.text, *report.notes]))
        self._tell(text, "success" if report.correct else "error")
        if report.tree is not None and self._checked == self.host.source:
            session.edit(
                replace(session.subject, tree=report.tree, root="max", answers={}), place=END
            )
            session.compare(True)

    def _tell(self, text: str, role: str) -> None:
        self.result.setText(text)
        self.result.set_role(role)
        self._show()

    def _show(self) -> None:
        super()._show()
        self.check.setEnabled(self.host.chosen and bool(self.workspace.session.settings.own_search))
        self.result.setVisible(self._checked == self.latest.source and not self._fault)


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
        kind = TreeFileBar if workspace.session.subject.domain == TREE else GameFileBar
        bar = kind(workspace, host, self._loaded, self._remove)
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
