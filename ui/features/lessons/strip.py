"""The lesson's band above the workspace: the scene's words, or the means to change them."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QSizePolicy

from ui.features.lessons.editor import SceneEditor, caption
from ui.text import tr
from ui.toolkit.theme import BODY
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import Choice, ElidedLabel, column, row
from ui.toolkit.widgets.paragraph import Paragraph

if TYPE_CHECKING:
    from ui.features.lessons.lessons import Lessons


class Strip(QFrame):
    def __init__(self, lessons: "Lessons") -> None:
        super().__init__()
        self._lessons = lessons
        self.setProperty("role", "header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.name = ElidedLabel(role="muted")
        self.scenes = Choice(tr("Scene"), lessons.go)
        self.scenes.setMaximumWidth(480)
        self.note = Paragraph(BODY + 2, lines=2, share=1 / 9)
        self.editor = SceneEditor(lessons)
        walking = Button(lessons.previous), self.scenes, Button(lessons.next)
        commands = map(Button, (lessons.add, lessons.edit, lessons.save, lessons.finish))
        top = row(*walking, self.name, *commands, spacing=4)
        top.setStretchFactor(self.name, 1)
        note = row(self.note, margins=(6, 0, 6, 0))
        self.setLayout(column(top, note, self.editor, spacing=3, margins=(8, 4, 8, 5)))

    def refresh(self, hide_words: bool) -> None:
        """A title or a note may answer an open question, but their author can still edit them."""
        script, editing = self._lessons.script, self._lessons.edit.isChecked()
        captions = {index: caption(index, scene) for index, scene in enumerate(script.scenes)}
        if hide_words and not editing:
            captions = {index: str(index + 1) for index in captions}
        self.scenes.offer(captions, script.index)
        place = tr("Scene {number} of {count}", number=script.index + 1, count=len(captions))
        self.name.setText(" · ".join(filter(None, [place, script.document.title])))
        hidden = tr("The note is hidden while a question is open.")
        self.note.setText(hidden if hide_words else script.scene.note)
        self.note.setVisible(not editing)
        self.editor.setVisible(editing)
        self.editor.refresh()
