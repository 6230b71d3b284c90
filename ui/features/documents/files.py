"""Opens, saves and closes. Each workspace is a document of its own."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QDropEvent
from shiboken6 import isValid

from explorer.api import split_options
from explorer.domains.python.loading import is_python
from explorer.errors import InputError
from explorer.formats.catalogue import DOCUMENT, by_ending
from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import LESSONS, translated
from explorer.formats.sources import is_file, open_source
from explorer.scene import Document, Scene
from explorer.search.problem import Problem
from explorer.text import Text
from ui.domains.catalogue import DOMAINS
from ui.features.documents import dialogs, keeping, menus
from ui.features.documents.answers import Answers
from ui.features.documents.dialogs import reported
from ui.features.documents.origin import Opened, Origin, Stored, has_subject, stamp_of
from ui.features.documents.recent import RecentMenu, remember
from ui.features.documents.sheet import LESSON, Sheet, TabSheet
from ui.text import say, translate
from ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from ui.shell.window import Window


class Files(QObject):
    lesson_opened = Signal(object, object)
    """A Document with several scenes or a note, and its Origin. The receiver shows it."""
    saving = Signal(object)
    """This Sheet is about to be saved."""
    code_chosen = Signal(object, object)
    """The Path of a Python file that the user has chosen to run, and changes to its search."""
    state_changed = Signal()
    """What is on show, or what is known of it, may have changed."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.sheets: dict[str, Sheet] = {}
        """By domain, and LESSON."""
        self._released: Sheet | None = None
        """One that the opening under way may replace with no further question."""
        self.recent = RecentMenu(window, self.open)
        self.commands = menus.add_file_commands(window, self, self.recent)
        self.examples = menus.add_examples(window, self)
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        window.close_guards.append(self._may_close)
        window.scene_shown.connect(self._begin_sheet)
        window.workspace_made.connect(self._watch)
        window.workspace_changed.connect(self.show_state)

    @property
    def tabs(self) -> dict[str, TabSheet]:
        return {name: each for name, each in self.sheets.items() if isinstance(each, TabSheet)}

    @property
    def sheet(self) -> TabSheet:
        return self.tabs[self._window.domain]

    @property
    def document(self) -> Sheet:
        """What Save saves."""
        return self.sheet.part_of or self.sheet

    def new(self) -> None:
        blank = Document((self._window.workspace.blank_scene(),))
        self.show(blank, Origin(stored=Stored(blank)))

    def open(self, source: str | Path, **options: Any) -> None:
        """Open a file, an example or a board. If that fails, the work on show is untouched."""
        options, chosen = split_options(options)
        heuristic = chosen.pop("heuristic") if is_python(chosen.get("heuristic")) else None
        with reported(self._window):
            if is_python(source):
                self._run_code(Path(source).absolute(), options, chosen)
            elif is_file(source):
                self.open_file(Path(source).absolute(), Answers(options), chosen)
            else:
                self._open_shipped(str(source), options, chosen)
            if heuristic:
                self.code_chosen.emit(Path(heuristic).absolute(), {})

    def open_file(self, path: Path, answers: Answers, chosen: dict[str, Any]) -> None:
        """Raises InputError, or Cancelled."""
        from ui.features.documents import opening, tables

        # Its own file comes first: saving would change what is about to be read.
        own = next((sheet for sheet in self.sheets.values() if _saves_to(sheet, path)), None)
        if own and not (_is_as_read(own, path) or self.may_replace(own.domain)):
            return
        stamp = stamp_of(path)
        try:
            document, options = opening.read_file(self._window, path, answers)
        except opening.TableChosen as chose:
            tables.open_table(self._window, path, chose.answers)
            return
        document = _with_settings(document, chosen)
        remember(path)
        dialogs.remember_folder(path)
        writable_path = path if document.native and by_ending(path, [DOCUMENT]) else None
        origin = Origin(path.name, Stored(document, path, stamp), writable_path)
        old = self.sheets.get(_sheet_name(document))
        self._released = old if old and (old is own or _is_as_read(old, path)) else None
        try:
            shown = self.show(document, origin)
        finally:
            self._released = None
        if shown and document.reading:
            self.sheet.opened = [Opened(path, options, document.reading, self.sheet.subject)]
            self.show_state()

    def show(self, document: Document, origin: Origin, as_lesson: bool = False) -> bool:
        """Show a document's first scene, unless the user would rather keep the work there."""
        if as_lesson or _sheet_name(document) == LESSON:
            self.lesson_opened.emit(document, origin)
            return LESSON in self.sheets and self.sheets[LESSON].origin is origin
        scene = document.scenes[0]
        domain = scene.subject.domain
        if domain not in DOMAINS:
            raise InputError(Text("The window cannot show “{domain}”.", domain=domain))
        if not self.may_replace(domain):
            return False
        origin.titles = document.title, scene.title
        self._window.show_scene(scene, origin)
        if origin.stored.document is document:
            # The workspace may have suited the settings to the problem, which is no change.
            scene = replace(scene, searches=self._window.workspace.scene().searches)
            origin.stored = replace(origin.stored, document=replace(document, scenes=(scene,)))
        self.show_state()
        return True

    def is_unsaved(self, domain: str) -> bool:
        sheet = self.sheets.get(domain)
        return sheet is not None and (sheet.modified or bool(sheet.unsaved_earlier()))

    def may_replace(self, domain: str) -> bool:
        """Ask about a workspace's unsaved work, if it has any."""
        sheet = self.sheets.get(domain)
        if sheet is None or sheet is self._released or not self.is_unsaved(domain):
            return True
        if domain != LESSON:
            self._window.enter(domain)
        if sheet.modified and not self._saved(sheet, keeping.offer_to_save(self._window, sheet)):
            return False
        earlier = sheet.unsaved_earlier()
        return not earlier or keeping.offer_to_save_earlier(self._window, earlier)

    def close_lesson(self) -> bool:
        """What a tab holds of the stored lesson can still be had from there."""
        if not self.may_replace(LESSON):
            return False
        stored = self.sheets.pop(LESSON).origin.stored
        for tab in self.tabs.values():
            if not tab.path and tab.modified and stored.holds(tab.subject):
                tab.origin.stored = stored
        return True

    def take_over(self, other: "Files") -> None:
        """Adopt the sheets of another window, whose scenes and histories this one has."""
        for domain, tab in other.tabs.items():
            tab.workspace, tab.sheets = self._window.workspaces[domain], self.sheets
            tab.workspace.undo_stack.indexChanged.connect(self._follow)
            self.sheets[domain] = tab

    def save(self, sheet: Sheet | None = None) -> bool:
        self.saving.emit(sheet := sheet or self.document)
        return self._saved(sheet, keeping.save(self._window, sheet))

    def save_as(self) -> bool:
        self.saving.emit(sheet := self.document)
        return self._saved(sheet, keeping.save_as(self._window, sheet))

    @Slot()
    def show_state(self) -> None:
        if (sheet := self.tabs.get(self._window.domain)) is None:
            return
        # Qt's place for the mark of unsaved changes is [*].
        name = self.document.name.replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{name}[*] – Search Explorer")
        self._window.setWindowModified(sheet.modified or self.document.modified)
        menus.enable_file_commands(self._window)
        self.state_changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # Another program may have changed a file.
            self.show_state()
        if not isinstance(event, QDropEvent):
            return False
        if paths := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            if event.type() == QEvent.Type.Drop:
                # The program that it came from is held up until the drop returns.
                QTimer.singleShot(0, self, functools.partial(self.open, Path(paths[0])))
        return bool(paths)

    def _run_code(self, path: Path, options: dict[str, Any], chosen: dict[str, Any]) -> None:
        open_source(path, **options)  # It runs nothing, but refuses what cannot be opened.
        remember(path)
        dialogs.remember_folder(path)
        self.code_chosen.emit(path, chosen)

    def _open_shipped(self, source: str, options: dict[str, Any], chosen: dict[str, Any]) -> None:
        document, origin = _with_settings(open_source(source, **options), chosen), Origin()
        if source in LESSONS:
            document = translated(document, translate)
            origin.name = document.title
        elif source in EXAMPLES:
            origin.name = say(EXAMPLES[source])
        origin.stored = Stored(document)
        self.show(document, origin, as_lesson=source in LESSONS)

    def _saved(self, sheet: Sheet, done: bool) -> bool:
        if done and sheet.path and not sheet.modified:
            remember(sheet.path)
        self.show_state()
        return done

    def _may_close(self) -> bool:
        domains = dict.fromkeys([self._window.domain, *self.sheets])
        return all(self.may_replace(domain) for domain in domains)

    @Slot(object, object)
    def _begin_sheet(self, scene: Scene, origin: Origin) -> None:
        domain = scene.subject.domain
        self.sheets[domain] = TabSheet(self._window.workspaces[domain], scene, origin, self.sheets)

    @Slot()
    def _follow(self) -> None:
        """At once, so that two small edits are never taken for one large change."""
        if isValid(self._window):  # A history also reports that it is being destroyed.
            for tab in self.tabs.values():
                tab.follow()

    @Slot(object)
    def _watch(self, workspace: Workspace) -> None:
        # Queued, since a workspace announces a change while it is still making it.
        workspace.changed.connect(self.show_state, Qt.ConnectionType.QueuedConnection)
        workspace.undo_stack.indexChanged.connect(self._follow)


def _saves_to(sheet: Sheet, path: Path) -> bool:
    return any(each.path == path for each in (sheet, *sheet.unsaved_earlier()))


def _is_as_read(sheet: Sheet, path: Path) -> bool:
    """Whoever opens a file again, with no edits of their own, wants what it holds now."""
    stored = sheet.origin.stored
    if stored.file != path or not isinstance(sheet, TabSheet) or sheet.unsaved_earlier():
        return False
    scene = sheet.workspace.scene()
    return has_subject(stored.document, scene.subject) and (
        not sheet.path or scene.searches == stored.document.scenes[0].searches
    )


def _sheet_name(document: Document) -> str:
    first, *others = document.scenes
    return LESSON if others or first.note else first.subject.domain


def _with_settings(document: Document, chosen: dict[str, Any]) -> Document:
    scene, *others = document.scenes
    if "algorithm" in chosen and not isinstance(scene.subject, Problem):
        return replace(document, scenes=(scene.with_game_algorithm(chosen["algorithm"]), *others))
    searches = scene.searches[0].replace(**chosen), *scene.searches[1:]
    return replace(document, scenes=(replace(scene, searches=searches), *others))
