"""A window that nobody sees, which goes through scenes so that their views can be drawn."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, QSize, QSizeF, Qt, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from explorer.beats import note_at, note_parts
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.scene import Scene, whole_number
from explorer.search.choices import check_choice
from explorer.text import Text
from ui.domains.catalogue import DOMAINS
from ui.features.export.picture import draw_widget, theme_for
from ui.features.export.request import MOST_PANELS, Sharing
from ui.features.lessons.panels import USUAL, WIDEST, panels_of
from ui.features.sharing.frames import Frame
from ui.features.sharing.notes import printable
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.view import View
from ui.toolkit.stepped_task import Work, WorkSteps
from ui.toolkit.task import busy_tasks
from ui.views.search_titles import search_title
from ui.views.tree.canvas import TreeCanvas
from ui.workspace.panel_tabs import Panel, QuestionMark
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace

BOARD = "board"
ANSWERED_IN = "practice", "quiz"
"""These panels are forms, and so are left out."""
CONTROLS = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider
LEVEL_NAMES, MOST_ZOOM = QSizeF(80, 0), 1.6
TURN = 0.012
"""The seconds of drawing after which the user's own window gets a turn."""


class HiddenWindow(MainWindow):
    def __init__(self, request: Sharing, undo: ExitStack) -> None:
        super().__init__(DOMAINS)
        self.request, self._undo = request, undo
        self.theme = theme_for(request.background)
        self.share = 0.0
        """How much of the export is done."""
        self.panels: list[Panel] = []
        """Those that go beside the board of the scene on show."""
        self._withheld, self._rested = False, time.monotonic()
        self._question_mark = QuestionMark()
        self._question_mark.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setUpdatesEnabled(False)
        self.resize(1440, 900)
        self.workspace_made.connect(self._offer_runs)

    def open(self, scene: Scene) -> WorkSteps:
        """Show a scene, and wait for its searches."""
        self.scene = scene
        yield from self.showing_scene(scene)
        self.workspace.set_pointer_edits(False)
        self.show()
        yield self.report
        yield from self._wait()  # No panel is made before it is chosen.
        self.panels = [each for each in self._chosen_panels() if each.name not in ANSWERED_IN]
        sidebar = self.workspace.sidebar
        sidebar.show_only([panel.name for panel in self.panels])
        sidebar.setVisible(bool(self.panels))
        for panel in self.panels:
            if isinstance(view := self.workspace.view(panel.name), QScrollArea):
                view.setWidgetResizable(False)  # `size_of` chooses the size of what it holds.
            if not isinstance(view, View) and appearance().theme.dark != self.theme.dark:
                self._undo.callback(appearance().set_theme, appearance().theme)
                appearance().set_theme(self.theme)
        yield from self._settle()

    @property
    def title(self) -> str:
        """The scene's own, or else the names of its searches."""
        if self.scene.title or self.request.is_lesson:
            return self.scene.title
        if routes := self.workspace.routes:
            return " · ".join(search_title(run, routes.runs) for run in routes.runs)
        algorithm = self.workspace.algorithm
        return algorithm.currentText() if algorithm and algorithm.isVisible() else tr("Board")

    @property
    def sentence(self) -> str:
        """A reader cannot answer an exercise here, so it does not ask for clicks."""
        workspace = self.workspace
        asks = workspace.timeline.question or self.scene.view.get("quiz") in ("on", "values")
        if asks and workspace.timeline.step == workspace.timeline.last:
            return tr("Work out the rest on paper, or open this scene in Search Explorer.")
        return printable(workspace.transport.sentence.text)

    @property
    def panel_share(self) -> float:
        """Of the width."""
        side = min(whole_number(self.scene.view.get("side"), USUAL), WIDEST) or USUAL
        return side / 100 if self.panels else 0

    def go(self, frame: Frame) -> WorkSteps:
        """As in a presentation, results wait for the last part of a note that has several."""
        parts, workspace = note_parts(self.scene), self.workspace
        self._withheld = note_at(self.scene, frame.beat) != parts[-1]
        workspace.withhold(len(parts) > 1, self._withheld)
        workspace.timeline.restore(frame.step)
        yield from self._settle()

    def bring_up(self, name: str) -> WorkSteps:
        """Call it before drawing a view, since a panel that is out of sight is not up to date."""
        if not (self.is_withheld(name) or self.workspace.view(name).isVisible()):
            self.workspace.sidebar.show_panel(name)
            yield from self._settle()

    def is_withheld(self, name: str) -> bool:
        return self._withheld and any(p.name == name and p.shows_result for p in self.panels)

    def size_of(self, name: str, room: QSizeF) -> QSizeF:
        """The size at which a view is drawn. A panel of controls may need more than the room."""
        widget = self._widget(name)
        if isinstance(widget, TreeCanvas) and name == BOARD:
            # A small tree does not grow to fill its room, so it is given less, and enlarged.
            natural = widget.natural_size() + LEVEL_NAMES
            zoom = min(room.width() / natural.width(), room.height() / natural.height())
            return room * (1 / max(1, min(zoom, MOST_ZOOM)))
        if isinstance(widget, View):
            return room
        _hide_controls(widget)
        size = room.toSize().expandedTo(QSize(widget.minimumSizeHint().width(), 0))
        for _ in range(2):  # Wrapped text tells its height only once it has its width.
            needed = max(widget.minimumSizeHint().height(), widget.heightForWidth(size.width()))
            widget.resize(size.width(), max(size.height(), needed))
            if layout := widget.layout():
                layout.invalidate()
                layout.activate()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return QSizeF(widget.size())

    def draw(self, name: str, painter: QPainter, size: QSizeF) -> None:
        """`size` has just come from `size_of`."""
        widget, rect = self._widget(name), QRectF(0, 0, size.width(), size.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(widget, View):
            widget.draw(painter, rect, self.theme)
        else:
            draw_widget(painter, widget, self.theme)

    def report(self, progress: Progress) -> None:
        """The Work of a step that only lets the user's window paint, and the user cancel."""
        progress(self.share)

    def _widget(self, name: str) -> QWidget:
        widget = self._question_mark if self.is_withheld(name) else self.workspace.view(name)
        return (widget.widget() or widget) if isinstance(widget, QScrollArea) else widget

    def _chosen_panels(self) -> list[Panel]:
        """A lesson's scene has the panels that its author chose."""
        sidebar, names = self.workspace.sidebar, self.request.panels
        offered = {panel.name: panel for panel in sidebar.panels}
        if names is None:
            names = panels_of(self.scene)
            if not (names or self.request.is_lesson):
                names = [panel.name for panel in sidebar.visible_panels()[:2]]
        elif not self.request.is_lesson:
            for name in names:
                check_choice("panels", name, [*offered, "none"])
            if len(set(names)) > MOST_PANELS:
                raise InputError(Text("Choose at most {most} panels.", most=MOST_PANELS))
        return [offered[name] for name in dict.fromkeys(names) if name in offered][:MOST_PANELS]

    def _settle(self) -> WorkSteps:
        if time.monotonic() - self._rested > TURN:
            yield self.report
            self._rested = time.monotonic()
        for group in self.workspace.sidebar.groups:
            group.build()
        yield from self._wait()

    def _wait(self) -> WorkSteps:
        while busy := busy_tasks(self.workspace):
            yield self._waiting(busy[0].idle.wait)
            busy[0].wait(0)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def _waiting(self, wait: Callable[[float], object]) -> Work:
        def work(progress: Progress) -> None:
            wait(0.02)
            progress(self.share)

        return work

    @Slot(object)
    def _offer_runs(self, workspace: Workspace) -> None:
        if workspace.routes:
            workspace.routes.known_runs = self.request.runs


def _hide_controls(panel: QWidget) -> None:
    """In a picture they would do nothing. A tick box stays, since it says what is chosen."""
    children: list[QWidget] = list(panel.findChildren(QWidget))
    for child in children:
        control = child.buddy() if isinstance(child, QLabel) else child
        if isinstance(control, CONTROLS) and not isinstance(control, QCheckBox):
            child.hide()


@contextmanager
def hidden_window(request: Sharing) -> Iterator[HiddenWindow]:
    with ExitStack() as undo:
        window = HiddenWindow(request, undo)
        undo.callback(QCoreApplication.sendPostedEvents, window, QEvent.Type.DeferredDelete)
        undo.callback(window.deleteLater)
        undo.callback(window.close)
        yield window
