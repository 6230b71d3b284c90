"""Widgets are given their words once, so another language takes another window."""

from typing import cast

from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import shipped_strings, translated
from explorer.text import Text
from ui.boards.python.own_code import OwnCode
from ui.documents.recovery import Recovery
from ui.languages.speaking import speak
from ui.lessons.lessons import lessons_of
from ui.shell.window import Window
from ui.text import translate
from ui.worker import workers_of

_open: set[Window] = set()
"""Nothing else refers to these windows."""


def reopen(old: Window, code: str) -> Window:
    """Move the work into a new window. The old one closes only once the new one has it all."""
    scenes = {domain: workspace.scene() for domain, workspace in old.workspaces.items()}
    titles = Text("Untitled"), Text("Untitled lesson"), *EXAMPLES.values()
    english = {translate(s): s for s in (*shipped_strings(), *(t.template for t in titles))}

    def reword(words: str) -> str:
        return translate(english[words]) if words in english else words

    _hush(old)
    speak(code)
    new = Window(scenes.pop(old.domain))
    for scene in scenes.values():
        new.show_scene(scene)
    new.enter(old.domain)
    for domain, workspace in new.workspaces.items():
        sheet = new.files.sheets[domain] = old.files.sheets[domain]
        sheet.workspace = workspace
    lessons = lessons_of(old)
    lesson = lessons.script.document
    if lessons.sheet and not (lessons.sheet.path or lessons.sheet.modified):
        lesson = translated(lesson, reword)
    lessons_of(new).take_over(lessons, lesson)
    for sheet in new.files.sheets.values():
        sheet.name = sheet.name if sheet.path else reword(sheet.name)
    new.files.show_state()
    if old.findChild(Recovery):
        Recovery(new).copy()
    cast("OwnCode", old.findChild(OwnCode)).hand_over()
    _open.add(new)
    new.closed.connect(lambda: _open.discard(new))
    new.restoreGeometry(old.saveGeometry())
    new.show()
    old.close_guards.clear()
    old.close()
    old.deleteLater()
    return new


def _hush(window: Window) -> None:
    """The two windows share their problems and games, so only one may be at work on them."""
    for workspace in window.workspaces.values():
        workspace.timeline.pause()
    workers = workers_of(window)
    for worker in workers:
        worker.cancel()
    for worker in workers:
        worker.stop()
