"""Gives a panel more of the window: most of its width when enlarged, or all of it for the tree."""

from collections.abc import Callable, Iterable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import QAction, QMouseEvent, QPainter
from PySide6.QtWidgets import QSplitter, QWidget

from explorer.session.session import AnySession
from ui.text import tip, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command
from ui.workspace.sidebar import Sidebar

TREE = "tree"
ENLARGED = 0.64
"""The least share of the width that an enlarged panel gets."""
INSET = QSizeF(0.25, 0.45)
"""The greatest shares of the panel that the inset takes."""
MARGIN = 6


@runtime_checkable
class HasCorner(Protocol):
    def keep_corner_free(self, size: QSizeF) -> None: ...


class BoardInset(View):
    """A small picture of the board. It edits nothing."""

    clicked = Signal()

    def __init__(self, board: Callable[[], View], session: AnySession) -> None:
        super().__init__(tr("The board, small"))
        self.board = board
        self.setToolTip(tip(tr("Click to bring the board back.")))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for event in session.moment_changed, session.picks_changed:
            event.connect(self.refresh)

    def watch(self, commands: Iterable[QAction | None]) -> None:
        """These change the board's picture, and the hidden board is not painted to tell of it."""
        for command in filter(None, commands):
            command.triggered.connect(self.refresh, Qt.ConnectionType.UniqueConnection)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        frame, inside = rect.adjusted(0.5, 0.5, -0.5, -0.5), rect.adjusted(2, 2, -2, -2)
        drawing.draw_box(painter, frame, 5, theme.surface, drawing.pen(theme.edge))
        painter.save()
        painter.setClipRect(inside, Qt.ClipOperation.IntersectClip)
        self.board().draw_whole(painter, inside, theme)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()


class PanelRoom(QObject):
    def __init__(self, parent: QWidget, sidebar: Sidebar, session: AnySession) -> None:
        super().__init__(parent)
        self._sidebar, self._session = sidebar, session
        self._filler: QWidget | None = None
        self._usual: list[int] = []
        """The widths of the board and the sidebar, while a panel is enlarged."""
        self.fill = Command(
            self, tr("Fill the window with the tree"), keys=["Ctrl+T"], checked=False
        )
        self.fill.toggled.connect(self._switch)
        session.timeline.question_changed.connect(self._follow_question)

    def attach(
        self, body: QSplitter, board: Callable[[], View], view_menu: Iterable[QAction | None]
    ) -> None:
        """`body` holds the board's card and then the sidebar. The menu may be filled later."""
        self._body, self._view_menu = body, view_menu
        self.inset = BoardInset(board, self._session)
        self.inset.setParent(self._sidebar.groups[0])
        self.inset.hide()
        self.inset.clicked.connect(self.fill.trigger)
        self._sidebar.arranged.connect(self._place)
        for group in self._sidebar.groups:
            group.enlarge.triggered.connect(self._widen)
            group.enlarge.toggled.connect(self._narrow)

    def _follow_question(self) -> None:
        """A question hides the tree."""
        self.fill.setEnabled(self._session.timeline.question is None)

    @Slot(bool)
    def _widen(self, enlarged: bool) -> None:
        """Only at the user's word, since a lesson says itself how wide its panels are."""
        if group := self._sidebar.filling_group:  # There is no more to give, so it goes back.
            self.fill.setChecked(False)
            group.enlarge.setChecked(False)
            return
        board, side = sizes = self._body.sizes()[:2]
        if enlarged and board and side < (wanted := round(ENLARGED * (board + side))):
            self._usual = sizes
            self._body.setSizes([board + side - wanted, wanted])

    @Slot(bool)
    def _narrow(self, enlarged: bool) -> None:
        if self._usual and not enlarged:
            self._body.setSizes(self._usual)
            self._usual = []

    @Slot(bool)
    def _switch(self, filling: bool) -> None:
        self._sidebar.fill_with(TREE if filling else None)

    @Slot()
    def _place(self) -> None:
        """The board comes back while the tree is not on show, as behind another tab."""
        group = self._sidebar.filling_group
        filler = group.current.widget if group and group.current else None
        if filler is self._filler:
            return
        if before := self._filler:
            before.removeEventFilter(self)
            if isinstance(before, HasCorner):
                before.keep_corner_free(QSizeF(0, 0))
        self._filler, card = filler, self._body.widget(0)
        assert card
        had_focus = card.isAncestorOf(card.window().focusWidget() or card.window())
        card.setVisible(filler is None)
        self._sidebar.setVisible(bool(self._sidebar.visible_panels()))
        if group and filler:
            group.build()
            filler.installEventFilter(self)
            self.inset.setParent(group)
            self.inset.watch(self._view_menu)
            self._place_inset(filler)
            if had_focus:
                filler.setFocus()
        self.inset.setVisible(filler is not None)

    def _place_inset(self, filler: QWidget) -> None:
        most = QSizeF(filler.width() * INSET.width(), filler.height() * INSET.height())
        size = self.inset.board().natural_size().scaled(most, Qt.AspectRatioMode.KeepAspectRatio)
        size = size.expandedTo(most * 0.5)
        self.inset.resize(size.toSize())
        corner = QPointF(filler.width() - self.inset.width() - MARGIN, 2)
        placed = filler.mapTo(self.inset.parentWidget() or filler, corner)
        self.inset.move(placed.toPoint())
        if isinstance(filler, HasCorner):
            filler.keep_corner_free(size + QSizeF(MARGIN, MARGIN))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._filler and event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._place_inset(self._filler)
        return False
