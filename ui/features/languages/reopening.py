"""Widgets are given their words once, so another language takes another window."""

from dataclasses import replace
from typing import Any, cast

from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import shipped_strings, translated
from explorer.text import Text
from ui.domains.python.own_code import OwnCode
from ui.domains.routes.workspace import SearchWorkspace
from ui.features.documents.recovery import Recovery
from ui.features.lessons.lessons import lessons_of
from ui.languages.current import set_language
from ui.shell.window import Window
from ui.text import translate
from ui.toolkit.task import stop_tasks
from ui.workspace.workspace import Workspace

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
    set_language(code)
    new = Window(scenes.pop(old.domain))
    for scene in scenes.values():
        new.show_scene(scene)
    for domain, workspace in new.workspaces.items():
        _move_history(old.workspaces[domain], workspace)
        workspace.take_over(old.workspaces[domain])
    new.files.take_over(old.files)
    lessons = lessons_of(new)
    lessons.take_over(lessons_of(old))
    origins = {origin for tab in new.files.tabs.values() for origin in tab.origins}
    if sheet := lessons.sheet:
        origins.add(origin := sheet.origin)
        if not (origin.stored.file or sheet.modified):
            lesson = translated(sheet.document(), reword)
            origin.stored = replace(origin.stored, document=lesson)
            lessons.script.adopt(lesson, lessons.script.index)
    for origin in origins:
        origin.name = origin.name if origin.path else reword(origin.name)
    new.enter(old.domain)
    if recovery := old.findChild(Recovery):
        recovery.move_to(new)
    cast("OwnCode", old.findChild(OwnCode)).hand_over()
    _open.add(new)
    new.closed.connect(lambda: _open.discard(new))
    new.restoreGeometry(old.saveGeometry())
    new.show()
    old.close_guards.clear()
    old.close()
    old.deleteLater()
    return new


def _move_history(old: Workspace, new: Workspace) -> None:
    stack = new.undo_stack = old.undo_stack
    stack.setParent(new)
    edits: list[Any] = [stack.command(index) for index in range(stack.count())]
    if isinstance(new, SearchWorkspace):
        new.session.undo_stack = stack
        for edit in edits:
            edit.session = new.session
    else:
        for edit in edits:
            edit.workspace = new


def _hush(window: Window) -> None:
    """The two windows share their problems and games, so only one may be at work on them."""
    for workspace in window.workspaces.values():
        workspace.timeline.pause()
    stop_tasks(window)
