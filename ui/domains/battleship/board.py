"""The seas on show, side by side, and what the mouse and keys do on them."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.games.hidden.battleship import Placement, Square
from ui.domains.battleship.painter import Chart, draw_hull, draw_waters
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.drawing import DASHED, NO_BRUSH, pen
from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme, faded
from ui.toolkit.widgets.keys import ARROWS, ENTER

if TYPE_CHECKING:
    from ui.domains.battleship.workspace import BattleshipWorkspace

LABELS = 0.7
"""The room for the letters and numbers, in squares."""


class Pick(NamedTuple):
    """A square of one of the seas on show."""

    sea: int
    square: Square


class Seas(View):
    def __init__(self, workspace: "BattleshipWorkspace") -> None:
        super().__init__(tr("Board"))
        self._workspace = workspace
        self._hovered: Pick | None = None
        self._pressed: Pick | None = None
        self._dragged: Placement | None = None
        self.setWhatsThis(
            tr(
                "Shift and the arrows select a square, and Enter fires at it."
                " Ctrl and the arrows move the ship on it."
            )
        )
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def charts(self, rect: QRectF | None = None, theme: Theme | None = None) -> list[Chart]:
        """The arrangement that gives the largest squares."""
        rect, theme = rect or QRectF(self.rect()), theme or appearance().theme
        seas, sea = len(self._workspace.waters), self._workspace.subject.fleet.sea
        caption, gap = theme.px(26), theme.px(10)
        across, down = sea.width + LABELS, sea.height + LABELS

        def side_for(columns: int, beside: bool) -> float:
            width = rect.width() / columns - gap - beside * theme.px(136)
            height = rect.height() / math.ceil(seas / columns) - caption - 6
            return max(1, min(width / across, height / (down + (not beside))))

        ways = [(columns, beside) for columns in range(seas, 0, -1) for beside in (True, False)]
        columns, beside = max(ways, key=lambda way: side_for(*way))
        side = side_for(columns, beside)
        width = across * side + beside * theme.px(136) + gap
        height = caption + (down + (not beside)) * side
        top = rect.center().y() - height * math.ceil(seas / columns) / 2
        charts = []
        for index in range(seas):
            row, column = divmod(index, columns)
            left = rect.center().x() + width * (column - min(columns, seas - row * columns) / 2)
            y = top + row * height
            corner = left + LABELS * side, y + caption + LABELS * side
            grid = QRectF(*corner, sea.width * side, sea.height * side)
            if beside:
                roster = QRectF(grid.right() + 2 * gap, grid.top(), theme.px(116), grid.height())
            else:
                roster = QRectF(grid.left(), grid.bottom() + side * 0.1, grid.width(), side * 0.9)
            charts.append(Chart(grid, side, QRectF(grid.left(), y, grid.width(), caption), roster))
        return charts

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        workspace, charts = self._workspace, self.charts(rect, theme)
        for chart, waters in zip(charts, workspace.waters, strict=True):
            draw_waters(painter, chart, waters, workspace.heat.isChecked(), theme)
        if pick := workspace.picked:
            self._draw_pick(painter, charts[pick.sea], pick.square, theme)
        if workspace.pointed and (subject := workspace.explained):
            hull = charts[subject.sea].hull(workspace.pointed, 0.02)
            painter.setPen(pen(theme.goal, 3))
            painter.setBrush(faded(theme.goal, 0.25))
            rounding = charts[subject.sea].side / 2
            painter.drawRoundedRect(hull, rounding, rounding)
        if self._dragged and self._pressed and self._pressed.sea < len(charts):
            refused = workspace.subject.fleet.objection(self._dragged)
            hull = charts[self._pressed.sea].hull(self._dragged)
            draw_hull(painter, hull, theme.bad if refused else theme.good, theme, solid=True)
        elif self._hovered and self._hovered.sea < len(charts):
            cell = charts[self._hovered.sea].cell(self._hovered.square)
            painter.fillRect(cell, faded(theme.ink, 0.12))

    def _draw_pick(self, painter: QPainter, chart: Chart, square: Square, theme: Theme) -> None:
        """The square, and how far its placements reach along its row and its column."""
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(theme.goal, max(1.5, chart.side / 18), DASHED))
        for down in False, True:
            reach = QRectF()
            for placement in self._workspace.covering():
                if placement.down == down:
                    reach = reach.united(chart.hull(placement, 0))
            if not reach.isNull():
                painter.drawRect(reach)
        painter.setPen(pen(theme.selection, max(2, chart.side / 13)))
        painter.drawRect(chart.cell(square))

    def _pick_at(self, point: QPointF) -> Pick | None:
        for index, chart in enumerate(self.charts()):
            if (square := chart.square(point)) in self._workspace.subject.fleet.sea:
                return Pick(index, square)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pick, workspace = self._pick_at(event.position()), self._workspace
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = pick
            if pick is None:
                workspace.pick(None)
        elif self._pressed is None:
            workspace.pick(pick)
            workspace.rotate()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pick = self._pick_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and self._workspace.movable(pick):
            self._workspace.pick(pick)
            self._workspace.rotate()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        workspace, shape = self._workspace, Qt.CursorShape
        self._hovered = pick = self._pick_at(event.position())
        if self._pressed and (ship := workspace.movable(self._pressed)):
            x, y = self.charts()[self._pressed.sea].square(event.position())
            moved = self._shifted(ship, x - self._pressed.square[0], y - self._pressed.square[1])
            self._dragged = moved if self._dragged or moved != ship else None
            self.setCursor(shape.ClosedHandCursor)
        elif workspace.movable(pick):
            self.setCursor(shape.OpenHandCursor)
        else:
            self.setCursor(shape.CrossCursor if workspace.in_range(pick) else shape.ArrowCursor)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        pressed, dragged, self._pressed, self._dragged = self._pressed, self._dragged, None, None
        if dragged:
            self._workspace.pick(None)
            self._workspace.place(dragged)
        elif pressed and pressed == self._pick_at(event.position()):
            if self._workspace.in_range(pressed):
                self._workspace.pick(None)
                self._workspace.fire(pressed.square)
            else:
                self._workspace.pick(None if pressed == self._workspace.picked else pressed)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        workspace, key = self._workspace, Qt.Key(event.key())
        pick = workspace.picked
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if pick and (ship := workspace.movable(pick)):
                moved = self._shifted(ship, *ARROWS[key])
                if moved != ship and workspace.place(moved):
                    workspace.pick(self._beside(pick, *ARROWS[key]))
        elif key in ARROWS:
            workspace.pick(self._beside(pick, *ARROWS[key]) if pick else Pick(0, (0, 0)))
        elif key in ENTER and pick and workspace.in_range(pick):
            workspace.fire(pick.square)
        elif key == Qt.Key.Key_Escape and (pick or self._dragged):
            self._pressed = self._dragged = None
            workspace.pick(None)
        else:
            super().keyPressEvent(event)

    def _beside(self, pick: Pick, dx: int, dy: int) -> Pick:
        """The next square, which past the edge of one sea is in the next."""
        sea = self._workspace.subject.fleet.sea
        index, x = divmod(pick.sea * sea.width + pick.square[0] + dx, sea.width)
        square = x, pick.square[1] + dy
        return Pick(index, square) if square in sea and 0 <= index < len(self.charts()) else pick

    def _shifted(self, ship: Placement, dx: int, dy: int) -> Placement:
        sea, (right, bottom) = self._workspace.subject.fleet.sea, ship.squares[-1]
        x = ship.x + min(dx, sea.width - 1 - right)
        y = ship.y + min(dy, sea.height - 1 - bottom)
        return replace(ship, x=max(0, x), y=max(0, y))
