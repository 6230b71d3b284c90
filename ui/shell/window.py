"""The program's window: the workspaces, with every feature added."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Slot

from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import shipped_strings, translated
from explorer.scene import Scene
from explorer.text import Text
from ui.domains.catalogue import DOMAINS
from ui.features.course_menu import CourseMenu
from ui.features.documents.files import Files
from ui.features.documents.menu import FileMenu
from ui.features.documents.reading_bar import ReadingBar
from ui.features.documents.recovery import Recovery
from ui.features.export.menu import ExportMenu
from ui.features.homework.menu import HomeworkMenu
from ui.features.language_menu import LanguageMenu
from ui.features.lessons.lessons import Lessons
from ui.features.own_code.own_code import OwnCode
from ui.features.presenting.presenter import Presenter
from ui.languages.current import set_language
from ui.shell.help import add_help
from ui.text import translate
from ui.workspace.window.main_window import MainWindow

_reopened: set["Window"] = set()
"""Nothing else refers to these windows."""


class Window(MainWindow):
    """Each feature is given those that it needs. Their order here is their order in the menus."""

    def __init__(self, scene: Scene | None = None) -> None:
        super().__init__(DOMAINS)
        self.files = Files(self)
        self.file_menu = FileMenu(self, self.files)
        self.header.add(self.compare)
        self.own_code = OwnCode(self, self.files, self.file_menu.examples)
        self.presenter = Presenter(self)
        self.lessons = Lessons(self, self.files, self.presenter)
        self.reading_bar = ReadingBar(self, self.files, self.file_menu.commands["reread"])
        self.presenter.active_changed.connect(self.reading_bar.suppress)
        self.export_menu = ExportMenu(self, lambda: self.lessons.model.document)
        self.header.add(self.menus.show_panels, keep_words=True)
        add_help(self, self.presenter.commands)
        self.course_menu = CourseMenu(self, self.files)
        self.homework_menu = HomeworkMenu(self)
        self.language_menu = LanguageMenu(self)
        self.language_menu.changed.connect(self.reopen)
        self.recovery: Recovery | None = None
        self.begin(scene)

    def start_recovery(self) -> Recovery:
        """A window that only makes pictures keeps no copies, so this is a step of its own."""
        self.recovery = Recovery(self, self.files)
        return self.recovery

    @Slot(str)
    def reopen(self, language: str) -> "Window":
        """Move the work into a new window, since widgets are given their words only once.

        This one closes only when the new one has it all.
        """
        scenes = {domain: workspace.scene() for domain, workspace in self.workspaces.items()}
        titles = Text("Untitled"), Text("Untitled lesson"), *EXAMPLES.values()
        english = {translate(s): s for s in (*shipped_strings(), *(t.template for t in titles))}
        self.stop_work()  # The two windows share their problems and games.
        set_language(language)
        new = Window(scenes.pop(self.domain))
        for scene in scenes.values():
            new.show_scene(scene)
        new._take_over(self)
        new._translate_names(lambda words: translate(english[words]) if words in english else words)
        new.enter(self.domain)
        if self.recovery:
            new.recovery = self.recovery
            new.recovery.move_to(new, new.files)
        self.own_code.hand_over()
        _reopened.add(new)
        new.closed.connect(lambda: _reopened.discard(new))
        new.restoreGeometry(self.saveGeometry())
        new.show()
        self.close_guards.clear()
        self.close()
        self.deleteLater()
        return new

    def _take_over(self, old: "Window") -> None:
        for domain, workspace in self.workspaces.items():
            workspace.take_over(old.workspaces[domain])
        self.course = old.course
        self.files.take_over(old.files)
        self.lessons.take_over(old.lessons)

    def _translate_names(self, reword: Callable[[str], str]) -> None:
        """Of the examples and the shipped lessons. The user's own words stay as they are."""
        origins = {origin for tab in self.files.tabs.values() for origin in tab.origins}
        if document := self.lessons.document:
            origins.add(origin := document.origin)
            if not (origin.stored.file or document.modified):
                lesson = translated(document.document(), reword)
                origin.stored = replace(origin.stored, document=lesson)
                self.lessons.model.adopt(lesson, self.lessons.model.index)
        for origin in origins:
            origin.name = origin.name if origin.path else reword(origin.name)
