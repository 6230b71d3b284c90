"""A header, and the workspace of one domain at a time."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRect, QSize, Signal, Slot
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QStackedLayout

from explorer.folders import RESOURCES
from explorer.formats.courses import with_course
from explorer.formats.examples import EXAMPLES
from explorer.scene import Document, Scene, Subject
from explorer.search.courses import NO_COURSE
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.stepped_task import SteppedTask, WorkSteps, pause
from ui.toolkit.task import stop_tasks
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import column, container
from ui.workspace.window.domain import Domain
from ui.workspace.window.header import Header
from ui.workspace.window.keys import Keys
from ui.workspace.window.menus import Menus
from ui.workspace.window.origin import Origin, StoredDocument
from ui.workspace.window.tab_order import move_focus
from ui.workspace.workspace import Workspace

Policy = QSizePolicy.Policy
FRAME = QSize(16, 40)
"""Room for the border and the title bar that the desktop adds."""


class MainWindow(QMainWindow):
    workspace_made = Signal(object)
    workspace_changed = Signal()
    tab_chosen = Signal()
    """After `workspace_changed`, if the user went there by its tab and opened nothing."""
    scene_shown = Signal(object, object)
    """This Scene, of this Origin, has replaced a domain's work."""
    closed = Signal()

    def __init__(self, domains: Mapping[str, Domain]) -> None:
        appearance()
        super().__init__()
        self.domains = domains
        self.setWindowTitle("Search Explorer")
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "search-explorer.svg")))
        self.resize(QSize(1440, 900).boundedTo(self.screen().availableSize() - FRAME))
        self.workspaces: dict[str, Workspace] = {}
        """Each is made when first entered, and keeps its work while another is on show."""
        self._spares: dict[str, Workspace] = {}
        """Those that have had no scene yet, and that no feature knows of."""
        self._maker = SteppedTask(self)
        self.domain = ""
        self.course = NO_COURSE
        """For whatever is opened that was not saved with a search of its own."""
        self.close_guards: list[Callable[[], bool]] = []
        """Asked in turn before closing. One that returns False keeps the window open."""
        self.keys = Keys(self)
        self.header = Header(domains, self.open_tab)
        self.menus = Menus(self)
        self._stack = QStackedLayout()
        self.page = column(self.header, self._stack, spacing=0)
        self.setCentralWidget(container(self.page))
        self.compare = Command(
            self, tr("Compare"), self._toggle_comparison, icon="compare", checked=False
        )

    def begin(self, scene: Scene | None = None) -> None:
        """Show the first scene, or else the first domain's example."""
        if scene:
            self.show_scene(scene, Origin(stored=StoredDocument(Document((scene,)))))
        else:
            self.enter(next(iter(self.domains)))

    @property
    def workspace(self) -> Workspace:
        return self.workspaces[self.domain]

    def enter(self, domain: str) -> None:
        """Show a domain's workspace as it was left, or at first on its example."""
        if domain not in self.workspaces:
            self._show_example(domain, self.domains[domain].first_scene())
        self._raise(domain)

    def _show_example(self, domain: str, scene: Scene | None) -> None:
        scene = self.in_course(scene or self._make(domain).blank_scene())
        origin = Origin(stored=StoredDocument(Document((scene,))))
        if (example := self.domains[domain].example) in EXAMPLES:
            origin.name = say(EXAMPLES[example])
        self._replace(scene, origin)

    def when_made(self, domain: str, act: Callable[[], object]) -> None:
        """Call `act` once the domain has a workspace, which is made in steps if need be.

        If the user goes to another workspace or opens a dialog meanwhile, it is never called.
        """

        def done() -> None:
            self.header.show_domain(self.domain)
            if not QApplication.activeModalWidget():
                act()

        if domain in self.workspaces:
            self._maker.cancel()
            act()
        else:
            self._maker.run(self._making(domain), done)

    def _making(self, domain: str) -> WorkSteps:
        scenes = list[Scene | None]()
        yield lambda progress: scenes.append(self.domains[domain].first_scene())
        yield from self.making_spare(domain)
        if domain not in self.workspaces:
            self._show_example(domain, scenes[0])
        yield pause
        workspace = self.workspaces[domain]
        workspace.resize(self.workspace.size())
        workspace.grab(QRect(0, 0, 1, 1))  # This styles it and lays it out.
        yield pause

    def making_spare(self, domain: str) -> WorkSteps:
        """Build a domain's widgets ahead of need. The user sees no change."""
        self.domains[domain].load()
        yield pause
        self._spare(domain)
        yield pause

    def open_tab(self, domain: str) -> None:
        self.when_made(domain, partial(self.choose_tab, domain))

    def choose_tab(self, domain: str) -> None:
        self.enter(domain)
        self.tab_chosen.emit()

    def in_course(self, scene: Scene) -> Scene:
        return scene if self.course == NO_COURSE else with_course(scene, self.course)

    def show_scene(self, scene: Scene, origin: Origin | None = None) -> None:
        """Put a scene in its domain's workspace, in place of what is there. It asks nothing.

        With no origin it counts as unsaved work, unless the lesson holds it.
        """
        self._replace(scene, origin or Origin())
        self._raise(scene.subject.domain)

    def showing_scene(self, scene: Scene) -> WorkSteps:
        """The same in short steps, for a window that no user can touch meanwhile."""
        yield from self.making_spare(scene.subject.domain)
        self._replace(scene, Origin())
        yield pause
        self._raise(scene.subject.domain)

    def _replace(self, scene: Scene, origin: Origin) -> None:
        workspace = self._make(scene.subject.domain)
        appearance().resume(workspace)
        workspace.show_scene(scene)
        self.scene_shown.emit(scene, origin)

    def _spare(self, domain: str) -> None:
        if domain not in self._spares | self.workspaces:
            self._spares[domain] = self.domains[domain].load()(self.centralWidget(), domain)
            self._stack.addWidget(self._spares[domain])

    def _make(self, domain: str) -> Workspace:
        """The domain's workspace. A new one must be given a scene at once."""
        if domain in self.workspaces:
            return self.workspaces[domain]
        self._spare(domain)
        workspace = self.workspaces[domain] = self._spares.pop(domain)
        workspace.changed.connect(self._show_comparison)
        workspace.subject_offered.connect(self._put)
        self.workspace_made.emit(workspace)
        return workspace

    @Slot(object)
    def _put(self, subject: Subject) -> None:
        self.enter(subject.domain)
        self.workspace.put(subject)

    def _raise(self, domain: str) -> None:
        self._maker.cancel()
        if self.domain not in ("", domain):
            self.workspace.timeline.pause()
            # Its type may soon be of the wrong size, so it must not limit the window's.
            self.workspace.setSizePolicy(Policy.Ignored, Policy.Ignored)
            appearance().suspend(self.workspace)
        self.domain = domain
        appearance().resume(self.workspace)
        self.workspace.setSizePolicy(Policy.Preferred, Policy.Preferred)
        self._stack.setCurrentWidget(self.workspace)
        self.header.show_domain(domain)
        self.workspace.setFocus()
        self.menus.follow(self.workspace)
        self._show_comparison()
        self.workspace_changed.emit()

    def _toggle_comparison(self) -> None:
        if self.workspace.compare:
            self.workspace.compare.trigger()
        self._show_comparison()

    @Slot()
    def _show_comparison(self) -> None:
        switch = self.workspace.compare if self.domain else None
        self.compare.setEnabled(switch is not None)
        self.compare.setChecked(switch is not None and switch.isChecked())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(guard() for guard in self.close_guards):
            event.ignore()
            return
        self.hide()
        self.stop_work()
        self.closed.emit()

    def stop_work(self) -> None:
        for workspace in self.workspaces.values():
            workspace.timeline.pause()
        stop_tasks(self)
