"""The place in a record, and its playing."""

import math
import time
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

SPEEDS = (1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000, math.inf)
"""In steps a second."""
END = 1 << 62


class OpenQuestion(NamedTuple):
    """What may be shown until a question is answered. See ui.workspace.asking."""

    step: int
    """The last step that may be seen."""
    panels: tuple[str, ...] = ()
    hide_numbers: bool = False
    """Whether the g, h and f of the nodes that wait are asked for too."""
    in_scene: bool = False
    """Whether the scene was saved with the question open, so that its note was written for it."""


class Timeline(QObject):
    moved = Signal()
    """The step or the last step has changed."""
    playing_changed = Signal()
    question_changed = Signal()
    blocked = Signal()
    """The user wants to go past the question. If a slot closes it, the timeline goes on."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.length = 0
        """The record's last step, whatever the question."""
        self.question: OpenQuestion | None = None
        self.speed: float = 10
        self.wanted = 0
        """The place that the user chose. It outlives a record that is too short to hold it."""
        self._growing = False
        self._clock = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(15)
        self._timer.timeout.connect(self._tick)

    @property
    def last(self) -> int:
        return self._allowed(self.length)

    @property
    def hides_note(self) -> bool:
        return self.question is not None and not self.question.in_scene

    @property
    def step(self) -> int:
        return min(self.wanted, self.last)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def set_last(self, last: int, growing: bool = False) -> None:
        self.length, self._growing = last, growing
        self.moved.emit()

    def set_question(self, question: OpenQuestion | None) -> None:
        if question != self.question:
            self.question = question
            self.wanted = self._allowed(self.wanted)
            self.question_changed.emit()
            self.moved.emit()

    def _allowed(self, step: int) -> int:
        return min(step, self.question.step) if self.question else step

    def _want(self, step: int) -> None:
        if self._allowed(step) < min(step, self.length):
            self.blocked.emit()

    def go(self, step: int) -> None:
        """Go to a step. The last is sticky: the timeline stays at the end of the next record."""
        self.restore(END if 0 < self.last <= step and not self._growing else min(step, self.last))

    def restore(self, step: int) -> None:
        """Go to a step that the record may not have reached yet."""
        self.wanted = self._allowed(max(0, step))
        self.moved.emit()

    def seek(self, step: int) -> None:
        """Go to a step at the user's word, which stops the playing."""
        self.pause()
        self._want(step)
        self.go(step)

    @Slot()
    def forward(self) -> None:
        self.seek(self.step + 1)

    @Slot()
    def back(self) -> None:
        self.seek(self.step - 1)

    @Slot()
    def to_start(self) -> None:
        self.seek(0)

    @Slot()
    def to_end(self) -> None:
        self.pause()
        self._want(END)
        self.restore(END)

    @Slot()
    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        self._want(self.step + 1)
        if self._allowed(self.step + 1) == self.step:
            return
        if self.step == self.last and not self._growing:
            self.restore(0)
        # The first step comes at once, so that even the slowest speed answers the key.
        self._clock = time.monotonic() - 1 / self.speed
        self._timer.start()
        self.playing_changed.emit()

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.playing_changed.emit()

    @Slot()
    def _tick(self) -> None:
        if self.speed == math.inf:
            self.to_end()
            return
        due = int((time.monotonic() - self._clock) * self.speed)
        if due:
            self._clock += due / self.speed
            self.go(self.step + due)
        if self.step == self.last and not self._growing:
            self.pause()
