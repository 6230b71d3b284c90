"""A lesson as a document: its scenes, the place in them, and every edit, undoably."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from explorer.scene import Document, Scene
from ui.features.documents.open_document import LESSON, OpenDocument
from ui.workspace.window.origin import Origin


class LessonModel(QObject):
    changed = Signal()
    """The scenes, or the place in them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.document = Document(())
        self.index = 0
        self.history = QUndoStack(self)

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
        self.changed.emit()

    def add(self, scene: Scene) -> None:
        """Put a scene after the current one, and make it current."""
        place = self.index + 1
        self._edit((*self.scenes[:place], scene, *self.scenes[place:]), place)

    def change(self, scene: Scene, typing: str = "") -> None:
        """Replace the current scene. A run of `typing` in one field is undone as one."""
        scenes = (*self.scenes[: self.index], scene, *self.scenes[self.index + 1 :])
        self._edit(scenes, self.index, typing and f"{typing} {self.index}")

    def retitle(self, title: str) -> None:
        if title != self.document.title:
            self.history.push(
                _Edit(self, replace(self.document, title=title), self.index, "lesson")
            )

    def move(self, place: int) -> None:
        scenes = list(self.scenes)
        scenes.insert(place, scenes.pop(self.index))
        self._edit(tuple(scenes), place)

    def remove(self) -> None:
        scenes = self.scenes[: self.index] + self.scenes[self.index + 1 :]
        self._edit(scenes, min(self.index, len(scenes) - 1))

    def _edit(self, scenes: tuple[Scene, ...], index: int, typing: str = "") -> None:
        if scenes != self.scenes:
            self.history.push(_Edit(self, replace(self.document, scenes=scenes), index, typing))


class _Edit(QUndoCommand):
    def __init__(self, model: LessonModel, document: Document, index: int, typing: str) -> None:
        super().__init__()
        self.model, self.typing = model, typing
        self.before, self.after = (model.document, model.index), (document, index)

    def redo(self) -> None:
        self.model.adopt(*self.after)

    def undo(self) -> None:
        self.model.adopt(*self.before)

    def id(self) -> int:
        return 1 if self.typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.typing != self.typing:
            return False
        self.after = other.after
        return True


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
