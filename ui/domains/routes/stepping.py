"""Other ways along the timeline: by lines of the pseudocode, and to the next notable step."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from explorer.analysis.history import next_reopening, next_rise
from explorer.search.pseudocode import phases
from explorer.search.run import Run
from explorer.search.steps import Phase
from ui.text import say, tr
from ui.toolkit.widgets.commands import Command

if TYPE_CHECKING:
    from ui.domains.routes.workspace import SearchWorkspace


class Stepping(QObject):
    moved = Signal()

    def __init__(self, workspace: "SearchWorkspace") -> None:
        super().__init__(workspace)
        self._workspace, self._session = workspace, workspace.session
        self._index: int | None = None
        self.phase: Phase | None = None
        """The part of the step on show; None while the whole step is."""
        self.back = Command(
            self, tr("One line back"), self._back, icon="arrow-up-thin", keys=["Ctrl+Left", "["]
        )
        self.forward = Command(
            self, tr("One line on"), self._forward, icon="arrow-down-thin", keys=["Ctrl+Right", "]"]
        )
        self.reopening = Command(
            self,
            tr("To the next reopening"),
            lambda: self._jump(next_reopening, tr("Nothing is reopened after this step.")),
            icon="lock-open-variant-outline",
        )
        self.rise = Command(
            self,
            tr("To the next rise of f"),
            lambda: self._jump(next_rise, tr("f does not rise after this step.")),
            icon="stairs-up",
        )
        self.find = Command(self, tr("Go to a node…"), self._find, keys=["Ctrl+G"])
        workspace.commands["step"] += [None, self.back, self.forward]
        workspace.commands["step"] += [None, self.find, self.reopening, self.rise]
        self._session.moment_changed.connect(self._show)

    def _forward(self) -> None:
        moment = self._session.moment()
        if self._index is not None and self._index + 1 < len(phases(moment)):
            self._go(moment.step, self._index + 1)
        else:
            self._go(moment.step + 1, 0)

    def _back(self) -> None:
        step = self._session.moment().step
        self._go(step - (self._index == 0), (self._index or 0) - 1)

    def _go(self, step: int, index: int) -> None:
        session = self._session
        session.timeline.seek(step)
        if 0 < step <= session.run.steps:
            parts = phases(session.moment())
            self._index, self.phase = index % len(parts), parts[index]
            session.show_within_step(self.phase.made)

    def _jump(self, find: Callable[[Run, int], int | None], otherwise: str) -> None:
        step = find(self._session.run, self._session.moment().step)
        if step is None:
            self._workspace.transport.sentence.show_text(otherwise)
        else:
            self._session.timeline.seek(step)

    def _find(self) -> None:
        self._workspace.sidebar.show_panel("history")
        self._workspace.view("history").setFocus()

    @Slot()
    def _show(self) -> None:
        for command in self.find, self.reopening, self.rise:
            command.setEnabled(self._session.timeline.question is None)
        if self._session.made is None:
            self._index = self.phase = None
        elif self.phase:
            self._workspace.transport.sentence.show_text(say(self.phase.sentence))
        self.moved.emit()


def stepping_of(workspace: "SearchWorkspace") -> Stepping:
    found = workspace.findChild(Stepping)
    assert isinstance(found, Stepping)
    return found
