"""The order in which the clicker goes through a lesson, and what is on show at each press."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from explorer.scene import Scene

RULE = re.compile(r"(?:\A|\n\n?)---+[ \t]*\n\s*")
"""A line of dashes, which divides a note into parts."""


class Beat(NamedTuple):
    """A place in a lesson."""

    scene: int
    number: int = 0
    """0 is the scene's own step, and 1 is the first of its `beats`."""


def stops(scene: Scene) -> tuple[int, ...]:
    """The step of each of a scene's beats, by its number."""
    return scene.step, *scene.beats


def beats_in_order(scenes: Sequence[Scene]) -> list[Beat]:
    return [Beat(i, n) for i, scene in enumerate(scenes) for n in range(len(stops(scene)))]


def neighbour(scenes: Sequence[Scene], beat: Beat, by: int) -> Beat | None:
    """The beat `by` presses later, or earlier if that is negative. None beyond either end."""
    order = beats_in_order(scenes)
    place = order.index(beat) + by
    return order[place] if 0 <= place < len(order) else None


def note_parts(scene: Scene) -> list[str]:
    """A scene with no beats has one part, whatever its note holds."""
    if not scene.beats:
        return [scene.note]
    parts = RULE.split(scene.note)
    early = len(parts) - len(scene.beats)
    # Parts for which there are too few beats stay with the first.
    return parts if early <= 1 else ["\n\n".join(parts[:early]), *parts[early:]]


def note_at(scene: Scene, number: int) -> str:
    """The last part goes with the last beat, the one before with the beat before, and so on.

    The first part is on show until then. So a note can ask a question, and later answer it.
    """
    parts = note_parts(scene)
    return parts[max(0, len(parts) - 1 - (len(scene.beats) - number))]


def scene_at(scene: Scene, number: int) -> Scene:
    """The scene as a still picture of one beat: with its step and its part of the note."""
    return replace(scene, step=stops(scene)[number], note=note_at(scene, number), beats=())


def beat_reached(scene: Scene, number: int, step: int, last: int) -> int:
    """The beat that the user has reached by moving from beat `number` to a step, of `last`.

    It never crosses a place where the author's beats turn back.
    """
    steps = [min(stop, last) for stop in stops(scene)]
    if step != steps[number]:
        while number and step < steps[number] >= steps[number - 1]:
            number -= 1
        while number + 1 < len(steps) and steps[number] <= steps[number + 1] <= step:
            number += 1
    return number
