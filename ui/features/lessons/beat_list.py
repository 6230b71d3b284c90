"""A scene's beats, as its author types them and adds to them."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from explorer.errors import InputError
from explorer.formats.documents.document import MOST_BEATS
from explorer.scene import END, Scene
from explorer.text import Text
from ui.features.export.request import parse_steps


def parse_beats(text: str, last: int) -> tuple[int, ...]:
    """Read `5, 10-14, end`. `end` stays END, so that it follows a search that is changed."""
    beats: list[int] = []
    for part in filter(str.strip, text.lower().replace("，", ",").split(",")):
        beats += parse_steps(part, last, MOST_BEATS)
        if "end" in part or "all" in part:
            beats[-1] = END
    return _checked(beats)


def write_beats(beats: Sequence[int]) -> str:
    parts = []
    for _, run in itertools.groupby(enumerate(beats), lambda pair: pair[1] - pair[0]):
        words = ["end" if beat == END else str(beat) for _, beat in run]
        parts += [f"{words[0]}-{words[-1]}"] if len(words) > 2 else words
    return ", ".join(parts)


def with_beat(scene: Scene, step: int, last: int) -> Scene:
    """Add a stop in its place. One before the scene's own step becomes the scene's beginning."""
    stops, new = [scene.step, *scene.beats], END if step == last else step
    if step in (min(stop, last) for stop in stops):
        return scene
    first, *beats = sorted([*stops, new]) if stops == sorted(stops) else [*stops, new]
    return replace(scene, step=first, beats=_checked(beats))


def _checked(beats: list[int]) -> tuple[int, ...]:
    if len(beats) > MOST_BEATS:
        raise InputError(Text("A scene has at most {most:,} beats.", most=MOST_BEATS))
    return tuple(beats)
