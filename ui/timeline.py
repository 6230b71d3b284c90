"""The place in a record, and its playing."""

import math
import time

from PySide6.QtCore import QObject, QTimer, Signal, Slot

SPEEDS = (1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000, math.inf)
"""In steps a second."""
END = 1 << 62


class Timeline(QObject):
    moved = Signal()
    """The step or the last step has changed."""
    playing_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.last = 0
        self.speed: float = 10
        self.wanted = 0
        """The place that the user chose. It outlives a record that is too short to hold it."""
        self._growing = False
        self._clock = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(15)
        self._timer.timeout.connect(self._tick)

    @property
    def step(self) -> int:
        return min(self.wanted, self.last)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def set_last(self, last: int, growing: bool = False) -> None:
        self.last, self._growing = last, growing
        self.moved.emit()

    def go(self, step: int) -> None:
        """Go to a step. The last is sticky: the timeline stays at the end of the next record."""
        self.restore(END if 0 < self.last <= step and not self._growing else min(step, self.last))

    def restore(self, step: int) -> None:
        """Go to a step that the record may not have reached yet."""
        self.wanted = max(0, step)
        self.moved.emit()

    def seek(self, step: int) -> None:
        """Go to a step at the user's word, which stops the playing."""
        self.pause()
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
        self.restore(END)

    @Slot()
    def toggle(self) -> None:
        if self.playing:
            self.pause()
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
