"""The boxes in which a scene's notes and text are written, and a preview of the one in use."""

import functools
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from explorer.domains.slide import Slide
from ui.features.lessons.model import LessonModel
from ui.text import tip, tr
from ui.toolkit.notes.label import NoteLabel
from ui.toolkit.widgets.controls import Label, column, container, named, row


class NoteFields(QWidget):
    def __init__(self, model: LessonModel) -> None:
        super().__init__()
        self._model = model
        self.text, self.note, self.private = QPlainTextEdit(), QPlainTextEdit(), QPlainTextEdit()
        self.preview = NoteLabel(lines=1, share=1)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._previewed = self.note
        titles = {
            self.text: tr("Text"),
            self.note: tr("Note"),
            self.private: tr("Private note"),
            self.preview: tr("Preview"),
        }
        self._columns = {
            box: container(column(Label(title, "muted"), box, spacing=1, grow=box))
            for box, title in titles.items()
        }
        self.setLayout(whole := row(*self._columns.values()))
        for index, share in enumerate((6, 3, 2, 3)):
            whole.setStretch(index, share)
        examples = tr("**bold**, *italic*, - a list, $f = g + h$")
        for box in self.text, self.note, self.private:
            named(box, titles[box]).setTabChangesFocus(True)
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            box.setMinimumHeight(1)
            box.setPlaceholderText(examples)
            box.setToolTip(tip(examples))
            box.textChanged.connect(functools.partial(self._rewrite, box))
            box.installEventFilter(self)
        self.private.setPlaceholderText(tr("The audience never sees it."))

    def begin_typing(self) -> None:
        (self.text if self.text.isVisible() else self.note).setFocus()

    def refresh(self) -> None:
        scene = self._model.scene
        slide = scene.subject if isinstance(scene.subject, Slide) else None
        self._columns[self.text].setVisible(slide is not None)
        texts = slide.text if slide else "", scene.note, scene.speaker_note
        for box, text in zip((self.text, self.note, self.private), texts, strict=True):
            if _typed(box) != text:  # The same text would move the cursor of someone typing.
                with QSignalBlocker(box):
                    box.setPlainText(text)
        self.preview.setText(_typed(self._previewed))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._previewed = self.private if watched is self.private else self.note
            self.preview.setText(_typed(self._previewed))
        return False

    def _rewrite(self, box: QPlainTextEdit) -> None:
        scene, text = self._model.scene, _typed(box)
        if box is self.note:
            scene = replace(scene, note=text)
        elif box is self.private:
            scene = replace(scene, speaker_note=text)
        elif isinstance(scene.subject, Slide):
            scene = replace(scene, subject=replace(scene.subject, text=text))
        self._model.change(scene, box.accessibleName())


def _typed(box: QPlainTextEdit) -> str:
    """`toPlainText` would turn fixed spaces into ordinary ones, which Markdown drops."""
    return box.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
