"""Plays the beats of the scene on show, and keeps its place when the user steps by hand."""

from PySide6.QtCore import QObject, Signal

from explorer.beats import beat_reached, note_at, stops
from explorer.scene import Scene
from explorer.session.timeline import Timeline


class BeatPlayer(QObject):
    changed = Signal()
    """`number` or `heading` has changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.number = 0
        """The beat that was last reached."""
        self.heading = 0
        """The beat that is being played, or else the same as `number`."""
        self.timeline: Timeline | None = None
        self._scene: Scene | None = None

    def follow(self, scene: Scene, timeline: Timeline, number: int = 0) -> None:
        """Take up a scene that is on show in a timeline, at or near one of its beats."""
        self.release()
        self._scene, self.timeline = scene, timeline
        self.number = self.heading = min(number, len(scene.beats))
        timeline.moved.connect(self._locate)
        timeline.playing_changed.connect(self._locate)
        self._locate()

    def release(self) -> None:
        if self.timeline:
            self.timeline.moved.disconnect(self._locate)
            self.timeline.playing_changed.disconnect(self._locate)
        self._scene = self.timeline = None
        self.number = self.heading = 0

    def press(self, by: int) -> bool:
        """Play the next beat, or with -1 the one before. False if the scene has none left.

        A press while a beat is playing only finishes it, or with the other key takes it back.
        """
        scene, timeline = self._scene, self.timeline
        if not (scene and timeline and scene.beats):
            return False
        steps, number = stops(scene), self.number
        if timeline.playing and timeline.destination is not None:
            onwards = (self.heading - number) * by > 0 or (self.heading == number and by < 0)
            self.number = self.heading = arrived = self.heading if onwards else number
            timeline.restore(steps[arrived])
            timeline.pause()
        else:
            between = by < 0 and timeline.step > steps[number]
            number = number if between else self._next_change(scene, timeline, by)
            if not 0 <= number < len(steps):
                return False
            timeline.pause()
            self.heading = number
            timeline.play_to(steps[number])
            if not timeline.playing:
                self.number = self.heading = number
        self.changed.emit()
        return True

    def _next_change(self, scene: Scene, timeline: Timeline, by: int) -> int:
        """Pass over beats beyond the end of a shorter search, where a press would do nothing."""
        steps, number = stops(scene), self.number + by
        while (
            0 < number < len(scene.beats)
            and not timeline.growing
            and 0 < timeline.length < steps[number] < steps[number + 1]
            and note_at(scene, number) == note_at(scene, number - 1)
        ):
            number += by
        return number

    def _locate(self) -> None:
        scene, timeline = self._scene, self.timeline
        if not (scene and timeline) or timeline.destination is not None:
            return
        arrived = timeline.wanted == stops(scene)[self.heading]
        number = self.heading if arrived else self.number
        if not timeline.question:  # It cuts the timeline short, which reaches no beat.
            number = beat_reached(scene, number, timeline.step, timeline.last)
        if (number, number) != (self.number, self.heading):
            self.number = self.heading = number
            self.changed.emit()
