"""The seas on show, side by side, and what the mouse and keys do on them."""

import math
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.games.hidden.battleship import ShipPlacement, Square
from explorer.session.battleship import BattleshipSession, SeaSquare
from ui.domains.battleship.painter import SeaLayout, draw_hull, draw_sea
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.drawing import DASHED, NO_BRUSH, pen
from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme, faded
from ui.toolkit.widgets.keys import ARROWS, ENTER
from ui.views.comparison.side_by_side import SideBySide

LABELS = 0.7
"""The room for the letters and numbers, in squares."""


class SeaBoard(View):
    """Shows every sea of a game, or in a comparison that of one lane."""

    def __init__(self, session: BattleshipSession, lane: int) -> None:
        super().__init__(tr("Board"))
        self._session, self._lane = session, lane
        self.make_opaque()
        session.moment_changed.connect(self.refresh)
        self._hovered: SeaSquare | None = None
        self._pressed: SeaSquare | None = None
        self._dragged: ShipPlacement | None = None
        self.setWhatsThis(
            tr(
                "Shift and the arrows select a square, and Enter fires at it."
                " Ctrl and the arrows move the ship on it."
            )
        )
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def layouts(
        self, rect: QRectF | None = None, theme: Theme | None = None
    ) -> dict[int, SeaLayout]:
        """The arrangement that gives the largest squares, by the number of each sea."""
        rect, theme = rect or QRectF(self.rect()), theme or appearance().theme
        sea, comparing = self._session.subject.fleet.sea, self._session.comparing
        seas = 1 if comparing else len(self._session.seas)
        caption, gap = 0 if comparing else theme.px(26), theme.px(10)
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
        top = rect.top() if comparing else top  # Next to the caption that it has above it.
        layouts = []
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
            layouts.append(
                SeaLayout(grid, side, QRectF(grid.left(), y, grid.width(), caption), roster)
            )
        return dict(enumerate(layouts, self._lane))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        session, layouts = self._session, self.layouts(rect, theme)
        for index, layout in layouts.items():
            draw_sea(painter, layout, session.seas[index], session.shows_heat, theme)
        if (pick := session.selected) and pick.sea in layouts:
            self._draw_pick(painter, layouts[pick.sea], pick.square, theme)
        if session.pointed and (subject := session.explained) and subject.sea in layouts:
            hull = layouts[subject.sea].hull(session.pointed, 0.02)
            painter.setPen(pen(theme.goal, 3))
            painter.setBrush(faded(theme.goal, 0.25))
            rounding = layouts[subject.sea].side / 2
            painter.drawRoundedRect(hull, rounding, rounding)
        if self._dragged and self._pressed and self._pressed.sea in layouts:
            refused = session.subject.fleet.objection(self._dragged)
            hull = layouts[self._pressed.sea].hull(self._dragged)
            draw_hull(painter, hull, theme.bad if refused else theme.good, theme, solid=True)
        elif self._hovered and self._hovered.sea in layouts:
            cell = layouts[self._hovered.sea].cell(self._hovered.square)
            painter.fillRect(cell, faded(theme.ink, 0.12))

    def _draw_pick(
        self, painter: QPainter, layout: SeaLayout, square: Square, theme: Theme
    ) -> None:
        """The square, and how far its placements reach along its row and its column."""
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(theme.goal, max(1.5, layout.side / 18), DASHED))
        for down in False, True:
            reach = QRectF()
            for placement in self._session.covering():
                if placement.down == down:
                    reach = reach.united(layout.hull(placement, 0))
            if not reach.isNull():
                painter.drawRect(reach)
        painter.setPen(pen(theme.selection, max(2, layout.side / 13)))
        painter.drawRect(layout.cell(square))

    def _pick_at(self, point: QPointF) -> SeaSquare | None:
        for index, layout in self.layouts().items():
            if (square := layout.square(point)) in self._session.subject.fleet.sea:
                return SeaSquare(index, square)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pick, session = self._pick_at(event.position()), self._session
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = pick
            if pick is None:
                session.select(None)
        elif self._pressed is None:
            session.select(pick)
            session.rotate()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pick = self._pick_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and self._session.movable(pick):
            self._session.select(pick)
            self._session.rotate()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        session, shape = self._session, Qt.CursorShape
        self._hovered = pick = self._pick_at(event.position())
        if self._pressed and (ship := session.movable(self._pressed)):
            x, y = self.layouts()[self._pressed.sea].square(event.position())
            moved = self._shifted(ship, x - self._pressed.square[0], y - self._pressed.square[1])
            self._dragged = moved if self._dragged or moved != ship else None
            self.setCursor(shape.ClosedHandCursor)
        elif session.movable(pick):
            self.setCursor(shape.OpenHandCursor)
        else:
            self.setCursor(shape.CrossCursor if session.in_range(pick) else shape.ArrowCursor)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        pressed, dragged, self._pressed, self._dragged = self._pressed, self._dragged, None, None
        if dragged:
            self._session.select(None)
            self._session.move_ship(dragged)
        elif pressed and pressed == self._pick_at(event.position()):
            if self._session.in_range(pressed):
                self._session.select(None)
                self._session.fire(pressed.square)
            else:
                self._session.select(None if pressed == self._session.selected else pressed)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session, key = self._session, Qt.Key(event.key())
        pick = session.selected
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if pick and (ship := session.movable(pick)):
                moved = self._shifted(ship, *ARROWS[key])
                if moved != ship and session.move_ship(moved):
                    session.select(self._beside(pick, *ARROWS[key]))
        elif key in ARROWS:
            session.select(self._beside(pick, *ARROWS[key]) if pick else SeaSquare(0, (0, 0)))
        elif key in ENTER and pick and session.in_range(pick):
            session.fire(pick.square)
        elif key == Qt.Key.Key_Escape and (pick or self._dragged):
            self._pressed = self._dragged = None
            session.select(None)
        else:
            super().keyPressEvent(event)

    def _beside(self, pick: SeaSquare, dx: int, dy: int) -> SeaSquare:
        """The next square, which past the edge of one sea is in the next."""
        sea = self._session.subject.fleet.sea
        index, x = divmod(pick.sea * sea.width + pick.square[0] + dx, sea.width)
        square = x, pick.square[1] + dy
        return (
            SeaSquare(index, square)
            if square in sea and 0 <= index < len(self._session.seas)
            else pick
        )

    def _shifted(self, ship: ShipPlacement, dx: int, dy: int) -> ShipPlacement:
        sea, (right, bottom) = self._session.subject.fleet.sea, ship.squares[-1]
        x = ship.x + min(dx, sea.width - 1 - right)
        y = ship.y + min(dy, sea.height - 1 - bottom)
        return replace(ship, x=max(0, x), y=max(0, y))


class SeaBoards(SideBySide[SeaBoard]):
    session: BattleshipSession

    def __init__(self, session: BattleshipSession) -> None:
        super().__init__(tr("Board"), session)

    def make_lane(self, lane: int) -> SeaBoard:
        return SeaBoard(self.session, lane)

    def title(self, lane: int) -> str:
        level = self.session.searches[lane]
        return say(level.label) if level else ""

    def count(self, lane: int) -> str:
        return say(self.session.seas[lane].tally)

    def shape(self) -> QSizeF:
        sea = self.session.subject.fleet.sea
        return QSizeF(sea.width + LABELS, sea.height + LABELS + 1)

    def natural_size(self) -> QSizeF:
        return QSizeF(self.size())
