"""A lesson as a document: its scenes, the place in them, and every edit, undoably."""

import sys
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from explorer.scene import Document, Scene
from explorer.session.history import History, Version
from ui.features.documents.open_document import LESSON, OpenDocument
from ui.workspace.window.origin import Origin


class LessonModel(QObject):
    changed = Signal()
    """The scenes, or the place in them. An edit that a receiver makes is dropped."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.document = Document(())
        self.index = 0
        self._version = Version(self.document, self.index)
        """Its place is that of the edit, so that Undo and Redo come back to the edited scene."""
        self._announcing = False
        self.history: History[Document] = History(lambda: self._version, self._show)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.document.scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[self.index]

    def begin(self, document: Document) -> None:
        self.history.clear()
        self.adopt(document, 0)

    def adopt(self, document: Document, index: int) -> None:
        self.document, self.index = document, index
        was, self._announcing = self._announcing, True
        self.changed.emit()
        self._announcing = was

    def add(self, scene: Scene) -> None:
        """Put a scene after the current one, and make it current."""
        place = self.index + 1
        self._edit((*self.scenes[:place], scene, *self.scenes[place:]), place)

    def change(self, scene: Scene, typing: str = "") -> None:
        """Replace the current scene. A run of `typing` in one field is undone as one."""
        scenes = (*self.scenes[: self.index], scene, *self.scenes[self.index + 1 :])
        self._edit(scenes, self.index, typing and f"{typing} {self.index}")

    def retitle(self, title: str) -> None:
        self._push(replace(self.document, title=title), self.index, "lesson")

    def move(self, place: int) -> None:
        scenes = list(self.scenes)
        scenes.insert(place, scenes.pop(self.index))
        self._edit(tuple(scenes), place)

    def remove(self) -> None:
        scenes = self.scenes[: self.index] + self.scenes[self.index + 1 :]
        self._edit(scenes, min(self.index, len(scenes) - 1))

    def _edit(self, scenes: tuple[Scene, ...], index: int, typing: str = "") -> None:
        self._push(replace(self.document, scenes=scenes), index, typing)

    def _push(self, document: Document, index: int, typing: str) -> None:
        # A field that is being refreshed can only report what it showed before the change.
        if document != self.document and not self._announcing:
            self._version = Version(self.document, self.index)
            self.history.push(Version(document, index), sys.intern(typing) or None)

    def _show(self, version: Version[Document]) -> None:
        self._version = version
        self.adopt(version.subject, version.place or 0)


class LessonDocument(OpenDocument):
    """It is saved, asked about and recovered in the same way as a tab's document."""

    def __init__(self, model: LessonModel, origin: Origin) -> None:
        super().__init__(LESSON, origin)
        self._model = model

    @property
    def name(self) -> str:
        """Its file's name or, until it has one, its title."""
        return super().name if self.path else self._model.document.title or super().name

    @property
    def modified(self) -> bool:
        stored = self._origin.stored
        return not (stored.document == self._model.document and stored.intact)

    def document(self) -> Document:
        return self._model.document

    def contents(self) -> object:
        return self._model.document
