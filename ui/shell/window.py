"""The main window: a header, and the workspace of one domain at a time."""

import pkgutil
from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer, Signal, Slot
from PySide6.QtGui import QCloseEvent, QIcon, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedLayout

from explorer.folders import RESOURCES
from explorer.formats.examples import EXAMPLES
from explorer.formats.sources import open_source
from explorer.scene import Document, Scene
from ui.domains.catalogue import DOMAINS
from ui.features.documents.files import Files
from ui.features.documents.origin import Origin, Stored
from ui.shell.header import Header
from ui.shell.keys import Keys
from ui.shell.menus import Menus
from ui.shell.tab_order import move_focus
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.task import may_begin, stop_tasks
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import column, container
from ui.workspace.workspace import Workspace

EXTRAS: tuple[str, ...] = (
    "ui.domains.python.own_code:OwnCode",
    "ui.features.presenting.presenter:Presenter",
    "ui.features.lessons.lessons:Lessons",
    "ui.features.documents.reading_bar:ReadingBar",
    "ui.features.export.menu:ExportMenu",
    "ui.shell.help:add_help",
    "ui.features.languages.menu:add_language_menu",
)
"""Each `module:callable` is given the new Window, to add its commands."""


class Window(QMainWindow):
    workspace_made = Signal(object)
    workspace_changed = Signal()
    scene_shown = Signal(object, object)
    """This Scene, of this Origin, has replaced a domain's work."""
    closed = Signal()

    def __init__(self, scene: Scene | None = None) -> None:
        appearance()
        super().__init__()
        self.setWindowTitle("Search Explorer")
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "search-explorer.svg")))
        self.resize(QSize(1440, 900).boundedTo(self.screen().availableSize() * 0.92))
        self.workspaces: dict[str, Workspace] = {}
        """Each is made when first entered, and keeps its work while another is on show."""
        self.domain = ""
        self.close_guards: list[Callable[[], bool]] = []
        """Asked in turn before closing. One that returns False keeps the window open."""
        self.keys = Keys(self)
        self.header = Header(self.enter)
        self.menus = Menus(self)
        self._stack = QStackedLayout()
        self.page = column(self.header, self._stack, spacing=0)
        self.setCentralWidget(container(self.page))
        self.files = Files(self)
        self._compare = Command(
            self, tr("Compare"), self._toggle_comparison, icon="compare", checked=False
        )
        self.header.add(self._compare)
        for extra in EXTRAS:
            pkgutil.resolve_name(extra)(self)
        self.workspace_changed.connect(self._show_comparison)
        if scene:
            self.show_scene(scene, Origin(stored=Stored(Document((scene,)))))
        else:
            self.enter(next(iter(DOMAINS)))

    @property
    def workspace(self) -> Workspace:
        return self.workspaces[self.domain]

    def enter(self, domain: str) -> None:
        """Show a domain's workspace as it was left, or at first on its example."""
        if domain not in self.workspaces:
            workspace, example = self._make(domain), DOMAINS[domain].example
            scene = open_source(example).scenes[0] if example else workspace.blank_scene()
            origin = Origin(stored=Stored(Document((scene,))))
            if example in EXAMPLES:
                origin.name = say(EXAMPLES[example])
            self.show_scene(scene, origin)
        else:
            self._raise(domain)

    def show_scene(self, scene: Scene, origin: Origin | None = None) -> None:
        """Put a scene in its domain's workspace, in place of what is there. It asks nothing.

        With no origin it counts as unsaved work, unless the lesson holds it.
        """
        domain = scene.subject.domain
        (self.workspaces.get(domain) or self._make(domain)).show_scene(scene)
        self.scene_shown.emit(scene, origin or Origin())
        self._raise(domain)

    def _make(self, domain: str) -> Workspace:
        workspace = self.workspaces[domain] = DOMAINS[domain].make(domain)
        self._stack.addWidget(workspace)
        workspace.changed.connect(self._show_comparison)
        self.workspace_made.emit(workspace)
        return workspace

    def _raise(self, domain: str) -> None:
        if self.domain not in ("", domain):
            self.workspace.timeline.pause()
        self.domain = domain
        self._stack.setCurrentWidget(self.workspace)
        self.header.show_domain(domain)
        self.workspace.setFocus()
        self.workspace_changed.emit()

    def _toggle_comparison(self) -> None:
        if self.workspace.compare:
            self.workspace.compare.trigger()
        self._show_comparison()

    @Slot()
    def _show_comparison(self) -> None:
        switch = self.workspace.compare if self.domain else None
        self._compare.setEnabled(switch is not None)
        self._compare.setChecked(switch is not None and switch.isChecked())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not may_begin.is_set():
            QTimer.singleShot(0, may_begin.set)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(guard() for guard in self.close_guards):
            event.ignore()
            return
        self.hide()
        for workspace in self.workspaces.values():
            workspace.timeline.pause()
        stop_tasks(self)
        self.closed.emit()
