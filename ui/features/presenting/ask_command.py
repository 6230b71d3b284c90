"""The switch that asks the class what comes next."""

from contextlib import ExitStack

from PySide6.QtCore import Slot

from ui.features.presenting import question
from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.window.main_window import MainWindow


class AskCommand(Command):
    """It is checked while its question is open. Switching it off shows the answer."""

    def __init__(self, window: MainWindow) -> None:
        title, icon = tr("What comes next?"), "help-circle-outline"
        super().__init__(window, title, self._ask_or_answer, icon=icon, keys=["N"], checked=False)
        self._window, self._undo = window, ExitStack()

    @Slot()
    def withdraw(self) -> None:
        self.setChecked(False)
        self._undo.close()

    def _ask_or_answer(self) -> None:
        workspace = self._window.workspace
        timeline = workspace.timeline
        if not self.isChecked():
            self.withdraw()
            timeline.forward()
        elif timeline.question or timeline.step == timeline.last:
            self.setChecked(False)
        else:
            self._undo = question.ask(workspace)
            for signal in timeline.moved, timeline.blocked:
                signal.connect(self.withdraw)
                self._undo.callback(signal.disconnect, self.withdraw)
