"""A lesson's words above the board, and the results that wait for the last of them."""

from contextlib import ExitStack

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction

from ui.features.presenting.algorithm import AlgorithmSwitch
from ui.features.presenting.bar import Caption, NotePanel
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace


class Narration(QObject):
    """It shows nothing until it is attached to the workspace that is presented."""

    def __init__(self, window: MainWindow, algorithm: AlgorithmSwitch, legend: QAction) -> None:
        super().__init__(window)
        self._algorithm, self._legend = algorithm, legend
        self.caption, self.panel = Caption(), NotePanel()
        self._workspace: Workspace | None = None
        window.page.insertWidget(1, self.panel)
        legend.triggered.connect(self.refresh)
        algorithm.changed.connect(self.refresh)

    def attach(self, workspace: Workspace, undo: ExitStack) -> None:
        self._workspace = workspace
        undo.callback(workspace.withhold, False, False)
        undo.callback(setattr, self, "_workspace", None)

    def say(self, caption: Caption) -> None:
        self.caption = caption
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        caption, workspace = self.caption, self._workspace
        self.panel.setVisible(bool(workspace and any(caption)))
        room = caption.parts or (caption.text,)
        if self._algorithm.switched and any(caption):  # The words were about another algorithm.
            caption = Caption(self._algorithm.label.text(), place=caption.place)
        asking = workspace and workspace.timeline.hides_note
        # Words that are withheld keep their room, so that the board stays under the ink.
        self.panel.say((Caption(place=caption.place) if asking else caption)._replace(parts=room))
        if workspace:
            divided = len(caption.parts) > 1
            workspace.withhold(divided, divided and caption.text != caption.parts[-1])
            workspace.legend.setVisible(self._legend.isChecked())
            if workspace.verdict_strip:  # A note gives the result in the author's own words.
                workspace.verdict_strip.setHidden(any([caption.text, *caption.parts]))
