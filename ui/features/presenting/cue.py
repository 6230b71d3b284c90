"""What the lecturer is told: where the lecture is, and what the next press will bring."""

from dataclasses import replace
from typing import NamedTuple

from explorer.beats import Beat, neighbour, note_at, scene_at, stops
from explorer.domains.python.problem import PythonProblem
from explorer.scene import Document, Scene
from ui.text import tr
from ui.workspace.workspace import Workspace

MOST_STEPS = 1_000_000
"""A picture needs a second copy of the search, so a longer search gets none."""


class Cue(NamedTuple):
    place: str = ""
    notes: str = ""
    coming: str = ""
    scene: Scene | None = None
    """What the next press shows, if it can be pictured."""


def step_cue(workspace: Workspace) -> Cue:
    """For a clicker that takes one step at a time."""
    timeline = workspace.timeline
    if timeline.step >= timeline.length:
        return Cue(coming=tr("This is the last step."))
    scene = None if timeline.playing else _at_step(workspace, timeline.step + 1)
    return Cue(coming=tr("Next: step {step:,}", step=timeline.step + 1), scene=scene)


def lesson_cue(lesson: Document, beat: Beat, workspace: Workspace) -> Cue:
    """The next beat of a scene is pictured with the lecturer's changes, as it will be shown."""
    scenes, scene = lesson.scenes, lesson.scenes[beat.scene]
    number = tr("Scene {number} of {count}", number=beat.scene + 1, count=len(scenes))
    place = " · ".join(filter(None, [number, scene.title]))
    cue = Cue(place, scene.speaker_note, tr("This is the end of the lesson."))
    if len(scenes) == 1 and not scene.beats:
        return step_cue(workspace)._replace(place=place, notes=scene.speaker_note)
    if (following := neighbour(scenes, beat, 1)) is None:
        return cue
    if following.number == 0:
        later = scenes[following.scene]
        coming = tr("Next scene: {title}", title=later.title or tr("Untitled"))
        return cue._replace(coming=coming, scene=scene_at(later, 0))
    coming = tr("Next: beat {number} of {count}", number=following.number, count=len(scene.beats))
    shown = _at_step(workspace, stops(scene)[following.number])
    note = note_at(scene, following.number)
    new = "" if note == note_at(scene, beat.number) else note
    return cue._replace(coming=coming, scene=shown and replace(shown, note=new))


def _at_step(workspace: Workspace, step: int) -> Scene | None:
    scene = workspace.scene()
    if workspace.timeline.length > MOST_STEPS or isinstance(scene.subject, PythonProblem):
        return None
    return replace(scene, step=step)
