"""The File menu and the Examples menu. Each workspace is a document of its own."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QDropEvent, QKeySequence

from explorer.domains.python.loading import is_python
from explorer.errors import InputError
from explorer.formats.catalogue import DOCUMENT, READABLE, by_ending, writable
from explorer.formats.examples import EXAMPLE_GROUPS, EXAMPLES
from explorer.formats.lessons import LESSONS, translated
from explorer.formats.reading import Curiosity
from explorer.formats.sources import is_file, open_source
from explorer.progress import Cancelled
from explorer.scene import Document
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.text import Text
from ui.documents import dialogs, keeping
from ui.documents.recent import RecentMenu, remember
from ui.documents.sheet import LESSON, Sheet, stamp_of
from ui.domains import DOMAINS
from ui.text import say, tr, translate
from ui.widgets.commands import Command, submenu
from ui.widgets.controls import complain
from ui.workspace import Workspace

if TYPE_CHECKING:
    from ui.shell.window import Window


class Files(QObject):
    lesson_opened = Signal(object, object)
    """A Document with several scenes or a note, and its Path or None. The receiver shows it."""
    saving = Signal(object)
    """This Sheet is about to be saved."""
    code_chosen = Signal(object, object)
    """The Path of a Python file that the user has chosen to run, and changes to its search."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.sheets: dict[str, Sheet] = {}
        """By domain, and LESSON."""
        self._add_commands()
        self._add_examples()
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        window.close_guards.append(self._may_close)
        window.scene_shown.connect(self._begin_sheet)
        window.workspace_made.connect(self._watch)
        window.workspace_changed.connect(self.show_state)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self._window.domain]

    @property
    def document(self) -> Sheet:
        """What Save saves."""
        return self.sheet.part_of or self.sheet

    def new(self) -> None:
        if self.may_replace(self._window.domain):
            self._window.show_scene(self._window.workspace.blank_scene())

    def open(self, source: str | Path, **options: Any) -> None:
        """Open a file, an example or a board. If that fails, the work on show is untouched."""
        chosen = {name: options.pop(name) for name in Settings.__struct_fields__ if name in options}
        heuristic = chosen.pop("heuristic") if is_python(chosen.get("heuristic")) else None
        try:
            if is_python(source):
                self._run_code(Path(source).absolute(), options, chosen)
            elif is_file(source):
                self._open_file(Path(source).absolute(), options, chosen)
            elif source in LESSONS:
                lesson = translated(open_source(source, **options), translate)
                self.show_lesson(_with_settings(lesson, chosen))
            elif sheet := self._present(_with_settings(open_source(source, **options), chosen)):
                sheet.name = say(EXAMPLES[str(source)]) if source in EXAMPLES else sheet.name
            if heuristic:
                self.code_chosen.emit(Path(heuristic).absolute(), {})
        except InputError as error:
            complain(self._window, say(error.text))
        except Cancelled:
            pass
        self.show_state()

    def show(self, document: Document) -> Sheet | None:
        """Show a document's first scene, unless the user would rather keep the work there."""
        scene = document.scenes[0]
        domain = scene.subject.domain
        if domain not in DOMAINS:
            raise InputError(Text("The window cannot show “{domain}”.", domain=domain))
        if not self.may_replace(domain):
            return None
        self._window.show_scene(scene)
        self.sheet.titles = document.title, scene.title
        return self.sheet

    def show_lesson(self, document: Document, path: Path | None = None) -> Sheet | None:
        """Return the lesson's sheet, unless the user would rather keep what it replaces."""
        before = self.sheets.get(LESSON)
        self.lesson_opened.emit(document, path)
        return None if self.sheets.get(LESSON) is before else self.sheets.get(LESSON)

    def may_replace(self, domain: str) -> bool:
        """Ask about a workspace's unsaved work, if it has any."""
        sheet = self.sheets.get(domain)
        if sheet is None or not sheet.modified:
            return True
        if domain != LESSON:
            self._window.enter(domain)
        return self._saved(sheet, keeping.offer_to_save(self._window, sheet))

    def save(self, sheet: Sheet | None = None) -> bool:
        self.saving.emit(sheet := sheet or self.document)
        return self._saved(sheet, keeping.save(self._window, sheet))

    def save_as(self) -> bool:
        self.saving.emit(sheet := self.document)
        return self._saved(sheet, keeping.save_as(self._window, sheet))

    @Slot()
    def show_state(self) -> None:
        if (sheet := self.sheets.get(self._window.domain)) is None:
            return
        # Qt's place for the mark of unsaved changes is [*].
        name = self.document.name.replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{name}[*] – Search Explorer")
        self._window.setWindowModified(sheet.modified or self.document.modified)
        self.commands["save"].setEnabled(sheet.can_save)
        self.commands["save as"].setEnabled(sheet.can_save)
        self.commands["copy"].setEnabled(bool(writable(sheet.domain)))
        self.commands["trace"].setEnabled(self._run() is not None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        if paths := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            if event.type() == QEvent.Type.Drop:
                # The program that it came from is held up until the drop returns.
                QTimer.singleShot(0, self, functools.partial(self.open, Path(paths[0])))
        return bool(paths)

    def _run_code(self, path: Path, options: dict[str, Any], chosen: dict[str, Any]) -> None:
        options.pop("curiosity", None)
        open_source(path, **options)  # It runs nothing, but refuses what cannot be opened.
        remember(path)
        dialogs.remember_folder(path)
        self.code_chosen.emit(path, chosen)

    def _open_file(self, path: Path, options: dict[str, Any], chosen: dict[str, Any]) -> None:
        from ui.documents.opening import read_file

        # Its own file comes first: saving would change what is about to be read.
        own = next((sheet for sheet in self.sheets.values() if sheet.path == path), None)
        if own and not self.may_replace(own.domain):
            return
        stamp = stamp_of(path)
        document = _with_settings(read_file(self._window, path, options), chosen)
        remember(path)
        dialogs.remember_folder(path)
        if own and own.domain == _sheet_name(document):
            own.saved = own.contents()  # The user has answered for it.
        if sheet := self._present(document, path):
            sheet.name = path.name
            if by_ending(path, READABLE) is DOCUMENT:
                sheet.belong_to(path, stamp)

    def _present(self, document: Document, path: Path | None = None) -> Sheet | None:
        if _sheet_name(document) == LESSON:
            return self.show_lesson(document, path)
        return self.show(document)

    def _browse(self, curiosity: Curiosity) -> None:
        if path := dialogs.file_to_open(self._window):
            self.open(path, curiosity=curiosity)

    def _saved(self, sheet: Sheet, done: bool) -> bool:
        if done and sheet.path and not sheet.modified:
            remember(sheet.path)
        self.show_state()
        return done

    def _may_close(self) -> bool:
        domains = dict.fromkeys([self._window.domain, *self.sheets])
        return all(self.may_replace(domain) for domain in domains)

    def _run(self) -> Run | None:
        run = getattr(getattr(self._window.workspace, "session", None), "run", None)
        return run if isinstance(run, Run) else None

    def _save_trace(self) -> None:
        if run := self._run():
            keeping.save_trace(self._window, self.sheet, run)

    @Slot(str, str)
    def _begin_sheet(self, domain: str, example: str) -> None:
        name = say(EXAMPLES[example]) if example in EXAMPLES else ""
        self.sheets[domain] = Sheet(domain, self._window.workspaces[domain], name)

    @Slot(object)
    def _watch(self, workspace: Workspace) -> None:
        # Queued, since a workspace announces a change while it is still making it.
        workspace.changed.connect(self.show_state, Qt.ConnectionType.QueuedConnection)

    def _add_commands(self) -> None:
        key, window = QKeySequence.StandardKey, self._window
        self.commands = {
            "new": Command(self, tr("New"), self.new, keys=[key.New]),
            "open": Command(
                self, tr("Open…"), lambda: self._browse(Curiosity.DOUBTFUL), keys=[key.Open]
            ),
            "choose": Command(
                self,
                tr("Open, and choose how to read…"),
                lambda: self._browse(Curiosity.ALL),
                keys=["Ctrl+Shift+O"],
            ),
            "save": Command(self, tr("Save"), self.save, keys=[key.Save]),
            "save as": Command(self, tr("Save as…"), self.save_as, keys=["Ctrl+Shift+S"]),
            "copy": Command(
                self, tr("Save in another format…"), lambda: keeping.save_copy(window, self.sheet)
            ),
            "trace": Command(self, tr("Save as a Posthoc trace…"), self._save_trace),
        }
        self.recent = RecentMenu(window, self.open)
        recent = Command(self, tr("Open recent"))
        recent.setMenu(self.recent)
        commands = list(self.commands.values())
        window.menus.add("file", *commands[:3], recent)
        window.menus.add("file", *commands[3:])

    def _add_examples(self) -> None:
        commands: list[Command | None] = []
        for group in EXAMPLE_GROUPS:
            commands += [
                Command(self, say(title), functools.partial(self.open, name))
                for name, title in group.items()
            ]
            commands.append(None)
        menu = submenu(self._window, tr("Examples"), commands[:-1], icon="shape-outline")
        self.examples = menu
        self._window.menus.add("file", menu)
        self._window.header.add(menu)


def _sheet_name(document: Document) -> str:
    first, *others = document.scenes
    return LESSON if others or first.note else first.subject.domain


def _with_settings(document: Document, chosen: dict[str, Any]) -> Document:
    scene, *others = document.scenes
    if "algorithm" in chosen and not isinstance(scene.subject, Problem):
        from explorer.games.study import with_algorithm

        return replace(document, scenes=(with_algorithm(scene, chosen["algorithm"]), *others))
    searches = scene.searches[0].replace(**chosen), *scene.searches[1:]
    return replace(document, scenes=(replace(scene, searches=searches), *others))
