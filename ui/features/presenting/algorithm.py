"""The algorithm's name beside the timeline, and the key that switches it."""

from contextlib import ExitStack

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QBoxLayout

from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import Choice, Label
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace


class AlgorithmSwitch(QObject):
    changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.next = Command(
            self, tr("Next algorithm"), lambda: self._turn(1), icon="swap-horizontal", keys=["A"]
        )
        self.previous = Command(
            self, tr("Previous algorithm"), lambda: self._turn(-1), keys=["Shift+A"]
        )
        self.label = Label(role="heading")
        self._take_label()
        self._choice: Choice | None = None
        self._first = -1
        """The scene's own algorithm, as a place in the list, once a key has switched from it."""

    @property
    def switched(self) -> bool:
        return self._choice is not None and self._first not in (-1, self._choice.currentIndex())

    def attach(self, workspace: Workspace, undo: ExitStack) -> None:
        self._choice = workspace.algorithm
        row = workspace.transport.controls.layout()
        assert isinstance(row, QBoxLayout)
        row.insertWidget(0, self.label)
        undo.callback(self._take_label)
        workspace.session.moment_changed.connect(self._show_name)
        undo.callback(workspace.session.moment_changed.disconnect, self._show_name)
        workspace.changed.connect(self._show_name)
        undo.callback(workspace.changed.disconnect, self._show_name)

    def reset(self) -> None:
        self._first = -1
        self._show_name()

    def _take_label(self) -> None:
        self.label.setParent(self._window)
        self.label.hide()

    @Slot()
    def _show_name(self) -> None:
        name = self._choice.currentText() if self._choice and not self._choice.isHidden() else ""
        self.label.setText(name)
        # Each search of a comparison has its own name, and the counts may be another one's.
        self.label.setVisible(bool(name) and not self._window.workspace.session.comparing)
        for command in self.next, self.previous:
            command.setEnabled(bool(name))

    def _turn(self, by: int) -> None:
        if choice := self._choice:
            self._first = choice.currentIndex() if self._first < 0 else self._first
            choice.turn(by)
            self._show_name()
            self.changed.emit()
