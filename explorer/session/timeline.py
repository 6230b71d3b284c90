"""The place in a record, and its playing."""

import math
import time
from typing import NamedTuple

from explorer.scene import END
from explorer.session.events import Event

SPEEDS = (1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000, math.inf)
"""In steps a second."""
STEP_SECONDS, BEAT_SECONDS = 0.25, 2.5
"""`play_to` takes this long over each step, but no longer than this in all."""


class OpenQuestion(NamedTuple):
    """What may be shown until a question is answered.

    The timeline ends at the question, and so do the runs that a session hands out. Overlays, a
    lesson's note and every panel that the question does not name are withheld.
    """

    step: int
    """The last step that may be seen."""
    panels: tuple[str, ...] = ()
    hide_numbers: bool = False
    """Whether the g, h and f of the nodes that wait are asked for too."""
    in_scene: bool = False
    """Whether the scene was saved with the question open, so that its note was written for it."""


class Timeline:
    def __init__(self) -> None:
        self.moved: Event[[]] = Event()
        """The step or the last step has changed."""
        self.playing_changed: Event[[]] = Event()
        self.question_changed: Event[[]] = Event()
        self.restricted: Event[[tuple[str, ...] | None]] = Event()
        """Only these panels may be shown, or with None all. It brackets an open question."""
        self.blocked: Event[[]] = Event()
        """The user wants to go past the question. If a listener closes it, the timeline goes on."""
        self.playing = False
        self.length = 0
        """The record's last step, whatever the question."""
        self.question: OpenQuestion | None = None
        self.speed: float = 10
        self.wanted = 0
        """The place that the user chose. It outlives a record that is too short to hold it."""
        self.destination: int | None = None
        """The step that `play_to` is on its way to."""
        self.growing = False
        """Whether the record is still being made."""
        self.in_suspense = False
        """Whether views are to tell nothing of later steps, though the user may go to them."""
        self._clock, self._origin = 0.0, 0

    @property
    def last(self) -> int:
        return self._allowed(self.length)

    @property
    def hides_later(self) -> bool:
        return self.in_suspense and self.step < self.length

    @property
    def hides_note(self) -> bool:
        return self.question is not None and not self.question.in_scene

    @property
    def step(self) -> int:
        return min(self.wanted, self.last)

    @property
    def way_to_next(self) -> float:
        """While it plays at its speed, how far the wait for the next step has gone, from 0 to 1."""
        if not self.playing or self.destination is not None or self.step == self.last:
            return 0.0
        return min(1.0, (time.monotonic() - self._clock) * self.speed)

    def set_last(self, last: int, growing: bool = False) -> None:
        self.length, self.growing = last, growing
        self.moved.emit()

    def set_question(self, question: OpenQuestion | None) -> None:
        if question == self.question:
            return
        # A panel is out of sight for all the time that the record is cut short.
        if question:
            self.restricted.emit(question.panels)
        self.question = question
        self.wanted = self._allowed(self.wanted)
        self.question_changed.emit()
        self.moved.emit()
        if not self.question:
            self.restricted.emit(None)

    def _allowed(self, step: int) -> int:
        return min(step, self.question.step) if self.question else step

    def _want(self, step: int) -> None:
        if self._allowed(step) < min(step, self.length):
            self.blocked.emit()

    def go(self, step: int) -> None:
        """Go to a step. The last is sticky: the timeline stays at the end of the next record."""
        self.restore(END if 0 < self.last <= step and not self.growing else min(step, self.last))

    def restore(self, step: int) -> None:
        """Go to a step that the record may not have reached yet."""
        self.wanted = self._allowed(max(0, step))
        self.moved.emit()

    def seek(self, step: int) -> None:
        """Go to a step at the user's word, which stops the playing."""
        self.pause()
        self._want(step)
        self.go(step)

    def forward(self) -> None:
        self.seek(self.step + 1)

    def back(self) -> None:
        self.seek(self.step - 1)

    def to_start(self) -> None:
        self.seek(0)

    def to_end(self) -> None:
        self.pause()
        self._want(END)
        self.restore(END)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        self._want(self.step + 1)
        if self._allowed(self.step + 1) == self.step:
            return
        if self.step == self.last and not self.growing:
            self.restore(0)
        # The first step comes at once, so that even the slowest speed answers the key.
        self._clock = time.monotonic() - 1 / self.speed
        self.playing = True
        self.playing_changed.emit()

    def play_to(self, step: int) -> None:
        """Play forwards or backwards to a step, quickly however far it is, and stop there."""
        self.pause()
        self._want(step)
        if abs(min(step, self.last) - self.step) <= 1 and not self._awaits(step):
            self.restore(step)
            return
        self.destination, self._origin, self._clock = step, self.step, time.monotonic()
        self.playing = True
        self.playing_changed.emit()

    def _awaits(self, step: int) -> bool:
        return self.growing and self.length < step

    def _approach(self, destination: int) -> None:
        if self._awaits(destination):
            self._clock = time.monotonic()
            return
        distance = min(destination, self.last) - self._origin
        pace = max(1 / STEP_SECONDS, abs(distance) / BEAT_SECONDS)
        due = 1 + int((time.monotonic() - self._clock) * pace)
        if due >= abs(distance):
            self.restore(destination)
            self.pause()
        elif (step := self._origin + (due if distance > 0 else -due)) != self.step:
            self.restore(step)

    def pause(self) -> None:
        if self.playing:
            self.playing, self.destination = False, None
            self.playing_changed.emit()

    def tick(self) -> None:
        """Take the steps that are due. Call it often while the timeline is playing."""
        if self.destination is not None:
            self._approach(self.destination)
            return
        if self.speed == math.inf:
            self.to_end()
            return
        due = int((time.monotonic() - self._clock) * self.speed)
        if due:
            self._clock += due / self.speed
            self.go(self.step + due)
        if self.step == self.last and not self.growing:
            self.pause()
