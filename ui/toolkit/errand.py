"""The answer to a view's latest question, worked out off the window's thread."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal, Slot

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.text import Text
from ui.toolkit.worker import Worker

Result = TypeVar("Result")

INSTANT = 0.008
"""An answer this quick is waited for, so that it does not flicker while a wall is drawn."""


class Errand(QObject, Generic[Result]):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.question: object = None
        self.result: Result | None = None
        self.refusal: Text | None = None
        self.worker = Worker(self)
        self.worker.refused.connect(self._refuse)

    @property
    def busy(self) -> bool:
        return self.worker.busy

    def ask(self, question: object, work: Callable[[Progress], Result]) -> None:
        """Start on a question, unless it is the one that is answered or under way."""
        if question == self.question:
            return
        self.question, self.result, self.refusal = question, None, None
        self.worker.start(work, self._answer)
        self.worker.wait(INSTANT)
        if self.busy:
            self.changed.emit()

    @Slot()
    def forget(self) -> None:
        if self.question is not None:
            self.question = self.result = self.refusal = None
            self.worker.cancel()
            self.changed.emit()

    @Slot()
    def abandon(self) -> None:
        """Stop work that is under way, but keep an answer."""
        if self.busy:
            self.forget()

    def _answer(self, result: Result) -> None:
        self.result = result
        self.changed.emit()

    @Slot(object)
    def _refuse(self, error: InputError) -> None:
        self.refusal = error.text
        self.changed.emit()
