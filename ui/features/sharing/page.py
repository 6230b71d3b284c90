"""One HTML file that steps through a search or a lesson. Its script only replays pictures."""

import base64
import hashlib
import html
import json
import re
import zlib
from collections.abc import Callable, Generator
from string import Template
from typing import Any

from explorer.beats import note_at
from explorer.domains.slide import Slide
from explorer.errors import InputError
from explorer.folders import RESOURCES
from explorer.formats.atomic import write_atomically
from explorer.progress import Progress
from explorer.scene import Scene
from explorer.text import Text
from ui.features.export.request import Sharing, evenly_spaced, parse_steps, too_long
from ui.features.sharing.frames import Frame, lesson_frames
from ui.features.sharing.hidden_window import hidden_window
from ui.features.sharing.notes import note_html, printable
from ui.features.sharing.page_frames import FrameRecorder
from ui.languages.current import current_language
from ui.text import tr
from ui.toolkit.stepped_task import Work, WorkSteps
from ui.toolkit.theme import Theme

FILES = RESOURCES / "page"
SPEEDS = 1, 2, 5, 10, 30, 100
MOST_BYTES = 30_000_000
LESSON_STEPS, LESSON_BYTES = 80, 250_000
"""The most that a scene of a lesson spends on the steps between its beats."""
SHORT_STEPS, SHORT_BYTES = 300, 2_000_000
"""The same for a search that is shortened without asking."""


def write_page(request: Sharing) -> WorkSteps:
    return make_page(request, lambda page: write_atomically(request.path, [page.encode()]))


def make_page(request: Sharing, take: Callable[[str], object]) -> WorkSteps:
    """`take` is given the page, off the window's thread."""
    scenes, count = [], len(request.document.scenes)
    with hidden_window(request) as window:
        recorder, title = FrameRecorder(window), request.title or request.document.title
        for index, scene in enumerate(request.document.scenes):
            if isinstance(scene.subject, Slide):
                scenes.append(_slide(scene, scene.subject))
            else:
                yield from window.open(scene)
                scenes.append((yield from _search(recorder, index, count)))
        theme = window.theme

    def finish(progress: Progress) -> None:
        for scene in scenes:
            scene["notes"] = [note_html(note, theme.ink.name()) for note in scene["notes"]]
            scene["text"] = note_html(scene.get("text", ""), theme.ink.name())
            progress(1)
        data = {"lesson": request.is_lesson, "scenes": scenes, **recorder.drawings.data()}
        page = _fill(printable(title or scenes[0]["title"]), data, theme)
        progress(1)  # The last chance to cancel.
        take(page)

    yield finish


def _slide(scene: Scene, slide: Slide) -> dict[str, Any]:
    kind = "png" if slide.picture.startswith(b"\x89PNG") else "jpeg"
    picture = f"data:image/{kind};base64,{base64.b64encode(slide.picture).decode()}"
    frames = [{"stop": True, "note": beat} for beat in range(len(scene.beats) + 1)]
    own = {"text": slide.text, "picture": picture * bool(slide.picture), "frames": frames}
    return _words(scene, scene.title) | own | {"views": []}


def _words(scene: Scene, title: str) -> dict[str, Any]:
    """The private note is no part of a page."""
    notes = [note_at(scene, beat) for beat in range(len(scene.beats) + 1)]
    return {"title": printable(title), "notes": notes}


def _search(
    recorder: FrameRecorder, index: int, count: int
) -> Generator[Work, None, dict[str, Any]]:
    window, drawings = recorder.window, recorder.drawings
    request, last = window.request, window.workspace.timeline.last
    scene = _words(window.scene, window.title) | recorder.begin()

    def affordable(most: int, budget: int) -> Generator[Work, None, int]:
        """So many frames, judging by the last, which is the fullest."""
        before = drawings.weight
        yield from recorder.record(Frame(last, len(window.scene.beats)))
        return max(4, min(most, budget // max(1, drawings.weight - before)))

    if request.is_lesson:
        most = yield from affordable(LESSON_STEPS, LESSON_BYTES)
        frames = lesson_frames(window.scene, last, most)
    else:
        steps = request.steps
        if steps is None and request.shorten:
            steps = evenly_spaced(last, (yield from affordable(SHORT_STEPS, SHORT_BYTES)))
        elif steps is None and (question := too_long(last)):
            raise InputError(Text("{question} Give them with --steps.", question=question))
        frames = [Frame(step) for step in parse_steps(steps or "all", last)]
    scene["frames"] = []
    for place, frame in enumerate(frames):
        window.share = (index + place / len(frames)) / count
        asks = place + 1 < len(frames) and frames[place + 1].step == frame.step + 1
        scene["frames"].append((yield from recorder.record(frame, asks)))
        if place + 1 < len(frames) and frames[place + 1].step > frame.step + 1:
            scene["frames"][-1]["gap"] = _gap(frame.step + 1, frames[place + 1].step - 1)
        if drawings.weight > MOST_BYTES:
            raise InputError(
                Text(
                    "The page would have over {megabytes} MB. Keep fewer steps, such as {fewer}.",
                    megabytes=MOST_BYTES // 1_000_000,
                    fewer=evenly_spaced(last, max(1, place // 2)),
                )
            )
    return scene


def _gap(first: int, last: int) -> str:
    if first == last:
        return tr("This page leaves out step {step:,}.", step=first)
    return tr("This page leaves out steps {first:,} to {last:,}.", first=first, last=last)


def _fill(title: str, data: dict[str, Any], theme: Theme) -> str:
    """The data is in base 64, so nothing in it can be read as HTML."""
    data["words"] = {
        "right": tr("Right."),
        "wrong": tr("Not that one."),
        "untitled": tr("Untitled"),
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    script = (FILES / "canvas.js").read_text("utf-8") + (FILES / "player.js").read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    colours = "".join(f"--{name}:{each.name()};" for name, each in theme.colours().items())
    words = {
        "title": title or tr("Untitled"),
        "scene": tr("Scene"),
        "timeline": tr("Timeline"),
        "speed": tr("Speed"),
        "back": tr("Previous") if data["lesson"] else tr("Step back"),
        "forward": tr("Next") if data["lesson"] else tr("Step forward"),
        "play": tr("Play or pause"),
        "ask": tr("What comes next?"),
        "answer": tr("Show the answer"),
        "no_script": tr("This page needs JavaScript, in a browser from 2023 or later."),
    }
    speeds = ((speed, html.escape(tr("{count:,} a second", count=speed))) for speed in SPEEDS)
    icons = {name: _icon(name) for name in ("chevron-left", "chevron-right", "play", "pause")}
    return Template((FILES / "page.html").read_text("utf-8")).substitute(
        {name: html.escape(each) for name, each in words.items()},
        **{name.replace("chevron-", "") + "_icon": path for name, path in icons.items()},
        language=current_language().replace("_", "-"),
        speeds="".join(f'<option value="{speed}">{each}</option>' for speed, each in speeds),
        style=f":root{{{colours}color-scheme:{'dark' if theme.dark else 'light'}}}\n"
        + (FILES / "page.css").read_text("utf-8"),
        data=base64.b64encode(zlib.compress(text.encode(), 7)).decode(),
        script=script,
        digest=digest,
    )


def _icon(name: str) -> str:
    drawing = (RESOURCES / "icons" / "material" / f"{name}.svg").read_text("utf-8")
    path: str = re.findall(r' d="([^"]*)"', drawing)[0]
    return path
