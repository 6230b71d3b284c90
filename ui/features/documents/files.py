"""Opens, saves and closes. Each workspace is a document of its own."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QDropEvent

from explorer.api import split_options, with_choices
from explorer.domains.python.loading import is_python
from explorer.domains.python.watch.functions import split_name
from explorer.domains.slide import Slide
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.formats.catalogue import DOCUMENT, by_ending
from explorer.formats.courses import find_course
from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import LESSONS, translated
from explorer.formats.sources import is_file, open_source
from explorer.scene import Document, Scene
from explorer.search.courses import NO_COURSE
from explorer.search.problem import Problem
from explorer.text import Text
from ui.features.documents import saving
from ui.features.documents.answers import Answers
from ui.features.documents.open_document import LESSON, OpenDocument, TabDocument
from ui.features.documents.recent import remember
from ui.text import say, translate
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.dialogs import reported
from ui.toolkit.widgets.file_dialogs import Role
from ui.workspace.window.main_window import MainWindow
from ui.workspace.window.origin import Opened, Origin, StoredDocument, has_subject, stamp_of
from ui.workspace.workspace import Workspace


class Files(QObject):
    lesson_opened = Signal(object, object)
    """A Document with several scenes or a note, and its Origin. The receiver shows it."""
    saving = Signal(object)
    """This OpenDocument is about to be saved."""
    code_chosen = Signal(object, object)
    """The Path of a Python file that the user has chosen to run, and changes to its search."""
    state_changed = Signal()
    """What is on show, or what is known of it, may have changed."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.documents: dict[str, OpenDocument] = {}
        """By domain, and LESSON."""
        self._released: OpenDocument | None = None
        """One that the opening under way may replace with no further question."""
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        window.close_guards.append(self._may_close)
        window.scene_shown.connect(self._begin_document)
        window.workspace_made.connect(self._watch)
        window.workspace_changed.connect(self.show_state)

    @property
    def tabs(self) -> dict[str, TabDocument]:
        return {
            name: each for name, each in self.documents.items() if isinstance(each, TabDocument)
        }

    @property
    def tab(self) -> TabDocument:
        return self.tabs[self._window.domain]

    @property
    def current(self) -> OpenDocument:
        """What Save saves."""
        return self.tab.part_of or self.tab

    def new(self) -> None:
        blank = Document((self._window.in_course(self._window.workspace.blank_scene()),))
        self.show(blank, Origin(stored=StoredDocument(blank)))

    def open(self, source: str | Path, **options: Any) -> None:
        """Open a file, an example or a board. If that fails, the work on show is untouched."""
        options, chosen = split_options(options)
        heuristic = chosen.pop("heuristic") if is_python(chosen.get("heuristic")) else None
        # A Python problem opens later, and then runs the search itself.
        search = None if is_python(source) else split_name(chosen.get("algorithm"))
        if search:
            del chosen["algorithm"]
        with reported(self._window):
            if "course" in chosen:
                self._window.course = find_course(chosen["course"])
            if is_python(source):
                self._run_code(Path(source).absolute(), options, chosen)
            elif is_file(source):
                self.open_file(Path(source).absolute(), Answers(options), chosen)
            else:
                self._open_shipped(str(source), options, chosen)
            if heuristic:
                self.code_chosen.emit(Path(heuristic).absolute(), {})
            if search:
                self.code_chosen.emit(search[0].absolute(), {"function": search[1] or ""})

    def open_file(self, path: Path, answers: Answers, chosen: dict[str, Any]) -> None:
        """Raises InputError, or Cancelled."""
        from ui.features.documents import opening

        # Its own file comes first: saving would change what is about to be read.
        own = next((work for work in self.documents.values() if _saves_to(work, path)), None)
        if own and not (_is_as_read(own, path) or self.may_replace(own.domain)):
            return
        stamp = stamp_of(path)
        try:
            document, options = opening.read_file(self._window, path, answers)
        except opening.TableChosen as chose:
            self.open_table(path, chose.answers)
            return
        document = _with_settings(document, chosen if document.native else self._in_course(chosen))
        remember(path)
        file_dialogs.remember_folder(path)
        writable_path = path if document.native and by_ending(path, [DOCUMENT]) else None
        origin = Origin(path.name, StoredDocument(document, path, stamp), writable_path)
        old = self.documents.get(_document_name(document))
        self._released = old if old and (old is own or _is_as_read(old, path)) else None
        try:
            shown = self.show(document, origin)
        finally:
            self._released = None
        if shown and document.reading:
            self.tab.opened = [Opened(path, options, document.reading, self.tab.subject)]
            self.show_state()

    def open_table(self, path: Path, answers: Answers) -> None:
        """Give the graph a table of h. Raises InputError, or Cancelled."""
        from ui.features.documents.opening import open_table

        options, reading = open_table(self._window, path, answers)
        table = Opened(path, options, reading, self.tab.subject, is_table=True)
        self.tab.opened = [*(each for each in self.tab.opened if not each.is_table), table]
        self.show_state()

    def show(self, document: Document, origin: Origin, as_lesson: bool = False) -> bool:
        """Show a document's first scene, unless the user would rather keep the work there."""
        if as_lesson or _document_name(document) == LESSON:
            self.lesson_opened.emit(document, origin)
            return LESSON in self.documents and self.documents[LESSON].origin is origin
        scene = document.scenes[0]
        domain = scene.subject.domain
        if domain not in self._window.domains:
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
        work = self.documents.get(domain)
        return work is not None and (work.modified or bool(work.unsaved_earlier()))

    def may_replace(self, domain: str) -> bool:
        """Ask about a workspace's unsaved work, if it has any."""
        work = self.documents.get(domain)
        if work is None or work is self._released or not self.is_unsaved(domain):
            return True
        if domain != LESSON:
            self._window.enter(domain)
        if work.modified and not self._saved(work, saving.offer_to_save(self._window, work)):
            return False
        earlier = work.unsaved_earlier()
        return not earlier or saving.offer_to_save_earlier(self._window, earlier)

    def close_lesson(self) -> bool:
        """A tab that holds a scene of the stored lesson does not become unsaved by this."""
        if not self.may_replace(LESSON):
            return False
        stored = self.documents.pop(LESSON).origin.stored
        for tab in self.tabs.values():
            if not tab.path and tab.modified and stored.holds(tab.subject):
                tab.origin.stored = stored
        return True

    def take_over(self, other: "Files") -> None:
        """Adopt the documents of another window, whose scenes and histories this one has."""
        for domain, tab in other.tabs.items():
            tab.workspace, tab.documents = self._window.workspaces[domain], self.documents
            self.documents[domain] = tab

    def save(self, work: OpenDocument | None = None) -> bool:
        self.saving.emit(work := work or self.current)
        return self._saved(work, saving.save(self._window, work))

    def save_as(self) -> bool:
        self.saving.emit(work := self.current)
        return self._saved(work, saving.save_as(self._window, work))

    @Slot()
    def show_state(self) -> None:
        if (work := self.tabs.get(self._window.domain)) is None:
            return
        # Qt's place for the mark of unsaved changes is [*].
        name = self.current.name.replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{name}[*] – Search Explorer")
        self._window.setWindowModified(work.modified or self.current.modified)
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
        file_dialogs.remember_folder(path)
        self.code_chosen.emit(path, chosen)

    def _open_shipped(self, source: str, options: dict[str, Any], chosen: dict[str, Any]) -> None:
        chosen = chosen if source in LESSONS else self._in_course(chosen)
        document, origin = _with_settings(open_source(source, **options), chosen), Origin()
        if source in LESSONS:
            document = translated(document, translate)
            origin.name = document.title
        elif source in EXAMPLES:
            origin.name = say(EXAMPLES[source])
        origin.stored = StoredDocument(document)
        self.show(document, origin, as_lesson=source in LESSONS)

    def _in_course(self, chosen: dict[str, Any]) -> dict[str, Any]:
        course = self._window.course
        return chosen if course == NO_COURSE else {"course": course, **chosen}

    def _saved(self, work: OpenDocument, done: bool) -> bool:
        if done and work.path and not work.modified:
            remember(work.path)
        self.show_state()
        return done

    def _may_close(self) -> bool:
        domains = dict.fromkeys([self._window.domain, *self.documents])
        if len(unsaved := list(filter(self.is_unsaved, domains))) > 1:
            titles = {name: say(each.title) for name, each in self._window.domains.items()}
            names = [titles.get(domain) or self.documents[domain].name for domain in unsaved]
            if (answer := saving.offer_to_review(self._window, names)) != Role.AcceptRole:
                return answer == Role.DestructiveRole
        return all(self.may_replace(domain) for domain in domains)

    @Slot(object, object)
    def _begin_document(self, scene: Scene, origin: Origin) -> None:
        domain = scene.subject.domain
        self.documents[domain] = TabDocument(
            self._window.workspaces[domain], scene, origin, self.documents
        )

    def _follow(self) -> None:
        """Note each edit at once, so that two small ones are never taken for a new problem."""
        for tab in self.tabs.values():
            tab.follow()

    @Slot(object)
    def _watch(self, workspace: Workspace) -> None:
        # Queued, since a workspace announces a change while it is still making it.
        workspace.changed.connect(self.show_state, Qt.ConnectionType.QueuedConnection)
        workspace.session.history.changed.connect(self._follow)


def _saves_to(work: OpenDocument, path: Path) -> bool:
    return any(each.path == path for each in (work, *work.unsaved_earlier()))


def _is_as_read(work: OpenDocument, path: Path) -> bool:
    """Whether the work came from this file and is unedited, so reopening needs no question."""
    stored = work.origin.stored
    if stored.file != path or not isinstance(work, TabDocument) or work.unsaved_earlier():
        return False
    scene = work.workspace.scene()
    return has_subject(stored.document, scene.subject) and (
        not work.path or scene.searches == stored.document.scenes[0].searches
    )


def _document_name(document: Document) -> str:
    first, *others = document.scenes
    is_lesson = others or first.note or first.speaker_note or first.beats
    return LESSON if is_lesson or isinstance(first.subject, Slide) else first.subject.domain


def _with_settings(document: Document, chosen: dict[str, Any]) -> Document:
    scene, *others = document.scenes
    if isinstance(scene.subject, World):
        from explorer.walks import with_walks

        return replace(document, scenes=(with_walks(scene, chosen), *others))
    if "algorithm" in chosen and not isinstance(scene.subject, Problem):
        scene = scene.with_game_algorithm(chosen["algorithm"])
        chosen = {name: value for name, value in chosen.items() if name == "course"}
    return replace(document, scenes=(with_choices(scene, chosen), *others))
