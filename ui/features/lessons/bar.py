"""The lesson's bar above the workspace."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy

from ui.features.lessons.commands import LessonCommands
from ui.features.lessons.editor import SceneEditor, caption
from ui.features.lessons.model import LessonModel
from ui.text import tr
from ui.toolkit.notes.label import NoteLabel
from ui.toolkit.theme import BODY
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import Choice, ElidedLabel, column, named, row


class LessonBar(QFrame):
    def __init__(
        self, editor: SceneEditor, go: Callable[[int], None], commands: LessonCommands
    ) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.name = ElidedLabel(role="muted")
        self.scenes = Choice(tr("Scene"), go)
        self.scenes.setMaximumWidth(480)
        self.note = NoteLabel(BODY + 2, lines=2, share=1 / 9)
        self.editor = editor
        self.title = named(QLineEdit(), tr("Title of the lesson"))
        self.title.setPlaceholderText(tr("Title of the lesson"))
        self.title.textEdited.connect(editor.model.retitle)
        self.title.returnPressed.connect(editor.title.setFocus)
        walking = Button(commands.previous), self.scenes, Button(commands.next)
        others = commands.add, commands.slides, commands.edit, commands.save, commands.finish
        top = row(*walking, self.name, self.title, *map(Button, others), spacing=4, grow=self.name)
        top.setStretchFactor(self.title, 5)
        note = row(self.note, margins=(6, 0, 6, 0))
        self.setLayout(column(top, note, self.editor, spacing=3, margins=(8, 4, 8, 5)))

    def refresh(self, model: LessonModel, note: str, editing: bool, hide_words: bool) -> None:
        """A title or a note may answer an open question, but their author can still edit them."""
        captions = {index: caption(index, scene) for index, scene in enumerate(model.scenes)}
        if hide_words and not editing:
            captions = {index: str(index + 1) for index in captions}
        self.scenes.offer(captions, model.index)
        place = tr("Scene {number} of {count}", number=model.index + 1, count=len(captions))
        self.name.setText(" · ".join(filter(None, [place, model.document.title])))
        if editing:
            self.name.setText(self.title.accessibleName())
        whole = self.name.fontMetrics().horizontalAdvance(self.name.text()) + 8
        self.name.setMinimumWidth(whole if editing else 0)
        self.title.setVisible(editing)
        if self.title.text() != model.document.title:
            self.title.setText(model.document.title)
        hidden = tr("The note is hidden while a question is open.")
        self.note.setText(hidden if hide_words else note)
        self.note.setVisible(not editing)
        self.editor.setVisible(editing)
        self.editor.refresh()
