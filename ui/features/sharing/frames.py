"""Which steps of a scene are kept, in what order, and with which part of its note."""

from itertools import pairwise
from typing import NamedTuple

from explorer.beats import stops
from explorer.scene import Scene


class Frame(NamedTuple):
    step: int
    beat: int = 0
    """The number of the last beat that has been reached."""
    is_stop: bool = True
    """Whether the clicker stops here."""


def beat_frames(scene: Scene, last: int) -> list[Frame]:
    return [Frame(min(step, last), beat) for beat, step in enumerate(stops(scene))]


def lesson_frames(scene: Scene, last: int, most: int) -> list[Frame]:
    """The way from step 0 through each beat to the last step, with about `most` steps between."""
    beats = beat_frames(scene, last)
    way = [Frame(0, 0, False), *beats, Frame(last, len(beats) - 1, False)]
    length = sum(abs(later.step - earlier.step) for earlier, later in pairwise(way))
    stride, frames = max(1, -(-length // most)), way[: beats[0].step > 0]
    for earlier, later in pairwise(way):
        # The step just after a beat is always kept, since it answers “What comes next?”.
        by = 1 if later.step > earlier.step else -1
        between = range(earlier.step + by, later.step, by * stride)
        frames += [Frame(step, earlier.beat, False) for step in between]
        frames += [later] * (later.is_stop or later.step != earlier.step)
    return frames
