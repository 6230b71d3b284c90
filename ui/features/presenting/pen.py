"""The pointer as a pen, so that pointing at the board never edits it."""

from contextlib import ExitStack

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QComboBox, QWidget

from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import INK, WHITE, faded
from ui.toolkit.widgets.commands import Command
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace

Type, Button = QEvent.Type, Qt.MouseButton
PRESSES = Type.MouseButtonPress, Type.MouseButtonDblClick
CONTROLS = QAbstractButton, QAbstractSlider, QComboBox
WIDTH = 3


class Ink(QWidget):
    """The strokes, over the whole window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.strokes: list[QPainterPath] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def begin(self, point: QPointF) -> None:
        self.strokes.append(QPainterPath(point))
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        self.extend(point + QPointF(0.1, 0))  # So that a click leaves a dot.

    def extend(self, point: QPointF) -> None:
        if self.strokes:
            changed = QRectF(self.strokes[-1].currentPosition(), point).normalized()
            self.strokes[-1].lineTo(point)
            edge = 2 * appearance().theme.px(WIDTH)
            self.update(changed.adjusted(-edge, -edge, edge, edge).toAlignedRect())

    @Slot()
    def clear(self) -> None:
        self.strokes = []
        self.hide()

    def draw(self, painter: QPainter) -> None:
        """A white edge keeps the ink clear over walls and dark boards."""
        width = appearance().theme.px(WIDTH)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, size in (faded(WHITE, 0.85), 1.7 * width), (INK, width):
            pen = QPen(colour, size, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            for stroke in self.strokes:
                painter.strokePath(stroke, pen)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)


class Pen(QObject):
    """It takes presses before any board sees them. Pointing, the wheel and panning pass."""

    changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self.ink = window, Ink(window)
        self.switch = Command(
            self,
            tr("Pen, or editing tools"),
            self._show_state,
            icon="pencil-outline",
            keys=["I"],
            checked=True,
        )
        self.erase = Command(self, tr("Clear the ink"), self.ink.clear, icon="eraser", keys=["C"])
        self._workspace: Workspace | None = None
        self._taken = Button.NoButton
        """The button whose press it took, so that the board gets no drag or release either."""

    def attach(self, workspace: Workspace, undo: ExitStack) -> None:
        """Be the pointer in a workspace, until one of its tools is picked."""
        self._workspace = workspace
        for action in filter(None, workspace.commands["edit"]):
            if action.isCheckable():
                action.triggered.connect(self._put_down)
                undo.callback(action.triggered.disconnect, self._put_down)
        undo.callback(self._detach)
        undo.callback(workspace.set_pointer_edits, True)

    def _detach(self) -> None:
        self._workspace, self._taken = None, Button.NoButton
        self._window.unsetCursor()
        self.ink.clear()

    @Slot()
    def reset(self) -> None:
        """Begin a scene with the pen in hand and no ink."""
        self.ink.clear()
        self.switch.setChecked(True)
        self._show_state()

    @Slot()
    def _put_down(self) -> None:
        self.switch.setChecked(False)
        self._show_state()

    def _show_state(self) -> None:
        if (workspace := self._workspace) is None:
            return
        drawing, tools = self.switch.isChecked(), workspace.tools
        workspace.set_pointer_edits(not drawing)
        if tools.isHidden() != (hidden := drawing or not tools.buttons):
            tools.setHidden(hidden)
            self.ink.clear()  # The board has moved from under it.
        self._window.setCursor(
            Qt.CursorShape.CrossCursor if drawing else Qt.CursorShape.ArrowCursor
        )
        self.changed.emit()

    def take(self, event: QEvent) -> bool:
        """Deal with an event of the window's. True if nothing else should get it."""
        if event.type() == Type.ContextMenu:
            return self.switch.isChecked()
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() in PRESSES and self._wants(event):
            self._taken = event.button()
            if self._taken == Button.LeftButton:
                self.ink.begin(event.position())
            return True
        if self._taken == Button.NoButton:
            return False
        if self._taken == Button.LeftButton and event.buttons() & self._taken:
            self.ink.extend(event.position())
        if not event.buttons() & self._taken:
            self._taken = Button.NoButton
        return True

    def _wants(self, press: QMouseEvent) -> bool:
        under = self._window.childAt(press.position().toPoint())
        return (
            self.switch.isChecked()
            and press.button() != Button.MiddleButton
            and not (isinstance(under, CONTROLS) or QApplication.activePopupWidget())
        )
