"""The bar of one Python file: it offers to run it, reruns it on saving, and shows its faults."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFileDialog, QFrame, QWidget

from explorer.domains.python.host import ChildHost, stamp
from explorer.domains.python.modules import read_code
from explorer.errors import InputError
from explorer.folders import RESOURCES
from explorer.formats.atomic import write_atomically
from explorer.search.run import Outcome
from explorer.session.routes import RouteSession
from ui.text import say, tip, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import (
    ElidedLabel,
    Label,
    column,
    output_box,
    push_button,
    row,
    rule,
    timer,
)
from ui.toolkit.widgets.dialogs import reported
from ui.workspace.workspace import Workspace

EXAMPLES = RESOURCES / "python"
TICK = 150
SLOW = 4
"""After so many ticks of work, the bar says where the code is, and offers to stop it."""


class FileBar(QFrame):
    def __init__(
        self,
        workspace: Workspace,
        host: ChildHost,
        loaded: Callable[["FileBar", Any], None],
        removed: Callable[["FileBar"], None],
    ) -> None:
        super().__init__(workspace)
        self.setObjectName("file-bar")
        self.workspace, self._loaded = workspace, loaded
        self.host = host
        """The version of the file that the workspace uses."""
        self.latest = host
        """The version last tried, which is another if it is loading or has failed."""
        self.changes: dict[str, object] = {}
        """To make to the search once the file has loaded."""
        self._fault, self._busy_ticks = "", 0
        self._seen: dict[Path, object] = {}
        self.task = BackgroundTask(self)
        self.task.refused.connect(self._refuse)
        self._lay_out(functools.partial(removed, self))
        workspace.transport.watch(self.task)
        workspace.transport.cancelled.connect(self._cancel)
        workspace.session.runs_changed.connect(self._show)
        workspace.session.settings_changed.connect(self._try_again)
        # Unlike a file watcher, polling survives renaming and works on a network drive.
        self._timer = timer(self, self._tick, every=TICK)
        self._show()

    @property
    def session(self) -> RouteSession:
        return routes_of(self.workspace)

    def use(self, host: ChildHost) -> None:
        if host is not self.host:
            self.host.kill()
            self.task.cancel()
            self.host = self.latest = host
            self._fault = ""
        self._show()

    def run(self, path: Path, function: str | None = None) -> None:
        """Run a file that the user has chosen. Until it has loaded, the last version stays."""
        if function is None and self.latest.as_search is not None:
            function = self.latest.as_search if self.latest is not self.host else ""
        self.latest, self._fault = type(self.host)(path.absolute(), function), ""
        self.latest.choose()
        self.task.start(self.latest.start, functools.partial(self._loaded, self))
        self._show()

    def dispose(self, keep: Sequence[ChildHost]) -> None:
        self._timer.stop()
        self.task.cancel()
        for host in {self.host, self.latest}.difference(keep):
            host.kill()
        self.task.stop()
        self.workspace.transport.forget(self.task)
        self.workspace.session.disconnect(self)
        self.hide()
        self.deleteLater()

    def _lay_out(self, remove: Callable[[], None]) -> None:
        self.name, self.status = Label(role="heading"), ElidedLabel(role="muted")
        self.message = Label(role="error", wrap=True)
        self.offer = Label(wrap=True)
        self.allow = push_button(tr("Run this file"), self._run_again, "primary")
        # Or the focus would jump to the header when it is hidden.
        self.allow.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.output = output_box(tr("What the code printed"))
        self.output.setFixedHeight(4 * self.output.fontMetrics().lineSpacing() + 18)
        self.stop = Command(self, tr("Stop"), self._stop, icon="stop")
        self.copy = Command(self, tr("Save a copy to edit…"), self._ask_copy, icon="content-save")
        self.printing = Command(
            self, tr("Show what it printed"), self._show, icon="console", checked=True
        )
        self.again = Command(self, tr("Run again"), self._run_again, icon="refresh")
        self.remove = Command(self, tr("Close this file"), remove, icon="close")
        self._buttons = {
            each: Button(each, words=each in (self.stop, self.copy))
            for each in (self.stop, self.copy, self.printing, self.again, self.remove)
        }
        top = self._top = row(
            self.name, self.status, *self._buttons.values(), self.allow, spacing=6
        )
        top.setStretchFactor(self.status, 1)
        parts = top, self.offer, self.message, self.output, rule()
        self._column = column(*parts, spacing=3, margins=(6, 0, 2, 3))
        self.setLayout(self._column)

    def _tick(self) -> None:
        latest = self.latest
        self._busy_ticks = self._busy_ticks + 1 if self.task.busy or self.host.busy else 0
        if latest.chosen and not self.workspace.isHidden():
            stamps = latest.stamps
            before, self._seen = self._seen, {path: stamp(path) for path in stamps}
            # Twice the same, so that the editor has finished writing.
            if self._seen == before != stamps and None not in self._seen.values():
                self.run(latest.path)
        self._show()

    def _show(self) -> None:
        latest, slow = self.latest, self._busy_ticks >= SLOW
        chosen, is_example = latest.chosen, latest.path.parent == EXAMPLES
        fault, printed = self._fault or self._search_fault() if chosen else "", latest.printed
        self.name.setText(latest.path.name[-40:])
        self.name.setToolTip(tip(str(latest.path)))
        self.status.setText(self._status(slow, is_example) if chosen or is_example else "")
        self.offer.setText(
            tr(
                "This document uses {file}, which has not been run. "
                "Python code can do anything that you can, so run it only if you trust it.",
                file=str(latest.path)[-200:],
            )
        )
        self.message.setText(fault)
        if printed != self.output.property("printed"):
            self.output.setProperty("printed", printed)
            self.output.setPlainText(printed.removesuffix("\n"))
            self.output.moveCursor(QTextCursor.MoveOperation.End)
        self.output.setVisible(bool(printed) and self.printing.isChecked())
        self.message.setVisible(bool(fault))
        self.offer.setVisible(not (chosen or is_example))
        self.allow.setVisible(not chosen)
        for command, wanted in {
            self.stop: slow,
            self.copy: is_example,
            self.printing: bool(printed),
            self.again: chosen,
        }.items():
            self._buttons[command].setVisible(wanted)

    def _status(self, slow: bool, is_example: bool) -> str:
        line = (self.latest if self.task.busy else self.host).line
        if slow and line:
            return tr("Running line {line}…", line=line)
        if self.task.busy:
            return tr("Loading…")
        if self.latest is not self.host and self.host.chosen:
            return tr("The last version that loaded is still on show.")
        return tr("An example.") if is_example else tr("Runs again whenever you save it.")

    def _search_fault(self) -> str:
        for run in self.session.runs:
            own = run.problem.own_search(run.settings.algorithm)
            ours = (own.host if own else run.problem.host(run.settings.heuristic)) is self.host
            if ours and run.outcome is Outcome.CANCELLED and run.reason:
                return say(run.reason)
        return ""

    def _refuse(self, error: InputError) -> None:
        self._fault = say(error.text)
        self._show()

    def _try_again(self) -> None:
        """A new search clears the message about a stop, but not that about a failed version."""
        if self.latest is self.host:
            self._fault = ""

    def _stop(self) -> None:
        self.workspace.transport.cancel.trigger()

    @Slot()
    def _cancel(self) -> None:
        for host in {self.host, self.latest}:
            if host.busy or (self.task.busy and host is self.latest):
                name = host.path.name
                self._fault = tr("{file} was stopped.", file=name)
                if host.line:
                    self._fault = tr(
                        "{file} was stopped at line {line}.", file=name, line=host.line
                    )
                host.kill()
        self.task.cancel()
        self._show()

    def _run_again(self) -> None:
        path = self.latest.path
        if found := path if stamp(path) else ask_for_file(self, path.name):
            self.run(found)

    def _ask_copy(self) -> None:
        example = self.latest.path
        title, offered = tr("Save a copy to edit"), str(Path.home() / example.name)
        name, _ = QFileDialog.getSaveFileName(self, title, offered, tr("Python files (*.py)"))
        if name:
            self.save_copy(Path(name))

    def save_copy(self, path: Path) -> None:
        """Write the example to a file, and use that from now on."""
        with reported(self):
            write_atomically(path, [read_code(self.latest.path)])
            self.run(path)


def routes_of(workspace: Workspace) -> RouteSession:
    assert workspace.routes
    return workspace.routes


def ask_for_file(parent: QWidget, missing: str = "") -> Path | None:
    title = tr("Find {file}", file=missing) if missing else tr("Run a Python file")
    name, _ = QFileDialog.getOpenFileName(parent, title, "", tr("Python files (*.py)"))
    return Path(name) if name else None
