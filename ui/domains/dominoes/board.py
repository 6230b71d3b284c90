"""The table, and what the mouse and keys do on it. It draws only from the session's `tiles`."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.games.hidden.dominoes import Action, DominoMove, Tile
from explorer.session.dominoes import DominoesSession
from ui.domains.dominoes.places import TableLayout
from ui.domains.dominoes.tiles import draw_outline, draw_tile
from ui.domains.dominoes.wording import verdict
from ui.text import say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import CLICK
from ui.toolkit.painting.drawing import CENTRE, DASHED, fit_font, pen
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BLACK, WHITE, Theme, faded, mix
from ui.toolkit.widgets.keys import ARROWS, ENTER


class DominoTable(View):
    def __init__(self, session: DominoesSession) -> None:
        super().__init__(tr("Domino table"))
        self._session = session
        self.make_opaque()
        session.moment_changed.connect(self.refresh)
        self._hovered: Tile | None = None
        self._held: Tile | None = None
        self._pressed = QPointF()
        self._carried: QPointF | None = None
        self.setWhatsThis(
            tr("Up and Down, or Shift and the arrows, go through your moves. Enter makes one.")
        )
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def places(self, rect: QRectF | None = None) -> TableLayout:
        session = self._session
        rect = QRectF(self.rect()) if rect is None else rect
        return TableLayout(rect, session.tiles, session.near, session.longest_line())

    def offered(self) -> list[DominoMove]:
        """The moves whose landing places are on show."""
        session = self._session
        tile = self._held or self._hovered or session.lifted
        moves = [move for move in session.choices if tile and move.tile == tile]
        return moves or ([session.selected] if session.selected and session.selected.tile else [])

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        session, places = self._session, self.places(rect)
        unit, tiles, offered = places.unit, session.tiles, self.offered()
        rim = unit * 0.16
        painter.setPen(pen(theme.tint(mix(theme.felt, BLACK, 0.4)), rim))
        painter.setBrush(theme.felt)
        painter.drawRoundedRect(
            rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), 3 * rim, 3 * rim
        )
        for seat in 0, 1:
            self._draw_plate(painter, places.plates[seat], seat, theme)
        self._draw_boneyard(painter, places, theme)
        if tiles.turn is not None:
            _draw_ends(painter, places, {move.action for move in offered})
        for placed in places.line.values():
            draw_tile(painter, *placed, theme)
        if session.latest:
            draw_outline(painter, places.line[session.latest].rect, theme.current)
        for move in offered:
            landing = places.landing(move)
            painter.setOpacity(0.6)
            draw_tile(painter, *landing, theme)
            painter.setOpacity(1)
            draw_outline(painter, landing.rect, theme.tint(theme.frontier))
        self._draw_hands(painter, places, {move.tile for move in offered}, theme)
        if session.outcome:
            _draw_verdict(painter, places, verdict(session), theme)

    def _draw_plate(self, painter: QPainter, plate: QRectF, seat: int, theme: Theme) -> None:
        session, height = self._session, plate.height()
        moving = session.tiles.turn == seat
        drawing.set_fill(painter, theme.light_piece if moving else faded(BLACK, 0.25))
        if theme.monochrome:
            drawing.set_outline(painter, pen(theme.ink, 4 if moving else 1))
        painter.drawRoundedRect(plate, height / 6, height / 6)
        painter.setPen(theme.on_frontier if moving else theme.tint(WHITE))
        name = say(session.round.name(seat))
        score = tr("Score: {n}", n=session.score[seat])
        if fit_font(painter, [name], plate.width() * 0.9, height * 0.34, bold=True):
            line = plate.adjusted(0, height * 0.02, 0, -height * 0.4)  # Tall enough for Chinese.
            painter.drawText(line, CENTRE, name)
        if fit_font(painter, [score], plate.width() * 0.9, height * 0.28):
            painter.drawText(plate.adjusted(0, height * 0.4, 0, 0), CENTRE, score)

    def _draw_boneyard(self, painter: QPainter, places: TableLayout, theme: Theme) -> None:
        bones, box = self._session.tiles.boneyard, places.boneyard
        drawing.draw_box(painter, box.adjusted(-2, -2, 2, 2), 4, fill=faded(BLACK, 0.18))
        for tile, rect in zip(bones, places.bones, strict=True):
            draw_tile(painter, rect, tile, theme)
        if DominoMove(Action.DRAW) in self._session.choices:
            drawing.draw_box(
                painter, box.adjusted(-2, -2, 2, 2), 4, line=pen(theme.tint(theme.frontier), 3)
            )
        label = tr("Boneyard: {n}", n=len(bones))
        painter.setPen(theme.tint(WHITE))
        if fit_font(painter, [label], box.width(), places.unit * 0.4):
            under = QRectF(box.left(), box.bottom() + 2, box.width(), places.unit * 0.6)
            painter.drawText(under, CENTRE, label)

    def _draw_hands(
        self, painter: QPainter, places: TableLayout, raised: set[Tile | None], theme: Theme
    ) -> None:
        session, carried = self._session, None
        playable = {option.move.tile for option in session.reasoning.options}
        for hand, rects in zip(session.tiles.hands, places.hands, strict=True):
            for tile, rect in zip(hand, rects, strict=True):
                if tile and tile == self._held and self._carried:
                    carried = rect.translated(self._carried - self._pressed), tile
                    continue
                place = rect.translated(0, -places.unit * 0.22 * bool(tile and tile in raised))
                draw_tile(painter, place, tile, theme)
                if tile and tile in playable:
                    gap = place.width() / 9
                    under = place.adjusted(gap, 0, -gap, gap * 1.3)
                    painter.setPen(pen(theme.tint(theme.frontier), gap * 1.3))
                    painter.drawLine(under.bottomLeft(), under.bottomRight())
                if tile and tile == session.drawn:
                    draw_outline(painter, place, theme.tint(theme.expanded), dashed=True)
        if carried:
            draw_tile(painter, *carried, theme)

    def _tile_at(self, point: QPointF) -> Tile | None:
        seat = self._session.near
        placed = zip(self._session.tiles.hands[seat], self.places().hands[seat], strict=True)
        # A little over each tile's edge, so that a click between two is not lost.
        return next((t for t, rect in placed if rect.adjusted(-4, -8, 4, 4).contains(point)), None)

    def _landing_at(
        self, point: QPointF, moves: list[DominoMove], reach: float
    ) -> DominoMove | None:
        """The move that lands nearest to a point, within so many half tiles."""
        places = self.places()
        far = {m: (places.landing(m).rect.center() - point).manhattanLength() for m in moves}
        nearest = min(far, key=far.__getitem__, default=None)
        return nearest if nearest and far[nearest] <= reach * places.unit else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        session, point = self._session, event.position()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        lifted = [move for move in session.choices if move.tile and move.tile == session.lifted]
        if tile := self._tile_at(point):
            self._held, self._pressed = tile, point
        elif move := self._landing_at(point, lifted, 2):
            session.make_move(move)
        elif self.places().boneyard.contains(point):
            session.make_move(DominoMove(Action.DRAW))
        else:
            session.lift(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has played a tile, and another has slid under the mouse."""
        if self._tile_at(event.position()) is None:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, choices = event.position(), self._session.choices
        if self._held and choices and (point - self._pressed).manhattanLength() > CLICK:
            self._carried = point
        self._hovered = self._tile_at(point)
        live = self._hovered and any(move.tile == self._hovered for move in choices)
        self.setCursor(Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        session, point = self._session, event.position()
        tile, carried = self._held, self._carried
        self._held = self._carried = self._hovered = None
        moves = [move for move in session.choices if tile and move.tile == tile]
        if carried and moves and self.places().middle.contains(point):
            session.make_move(self._landing_at(point, moves, 100) or moves[0])
        elif tile and (not (carried and moves) or self._tile_at(point) == tile):
            session.choose_tile(tile)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session, key = self._session, Qt.Key(event.key())
        choices, pointed = session.choices, session.selected
        if key in ARROWS and choices:
            self._hovered = None
            place = choices.index(pointed) + sum(ARROWS[key]) if pointed in choices else 0
            session.select(choices[place % len(choices)])
        elif key in ENTER and session.current and session.outcome:
            session.deal()
        elif key in ENTER and choices:
            if pointed in choices or len(choices) == 1:
                session.make_move(pointed if pointed in choices else choices[0])
            else:
                session.select(choices[0])
        elif key == Qt.Key.Key_Escape and (pointed or session.lifted):
            session.select(None)
        else:
            super().keyPressEvent(event)


def _draw_ends(painter: QPainter, places: TableLayout, taken: set[Action]) -> None:
    """The line winds, so its ends have letters: “left” could lie to the right of “right”."""
    names = {Action.LEFT: "A", Action.RIGHT: "B"}
    for end, rect in places.ends().items():
        if end not in taken:
            unit = min(rect.width(), rect.height())
            drawing.set_outline(painter, pen(faded(WHITE, 0.4), 1, DASHED))
            painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), unit / 7, unit / 7)
            painter.setPen(faded(WHITE, 0.85))
            if fit_font(painter, [names[end]], rect.width() - 5, unit * 0.65, bold=True):
                painter.drawText(rect, CENTRE, names[end])


def _draw_verdict(painter: QPainter, places: TableLayout, words: str, theme: Theme) -> None:
    """Where the winner's tiles were or, in a blocked round, left to the sentence."""
    for plate, hand in zip(places.plates, places.hands, strict=True):
        if not hand:
            band = QRectF(plate.right(), plate.top(), 0, plate.height())
            band.setRight(places.boneyard.left())
            painter.setPen(theme.tint(theme.light_piece))
            if fit_font(painter, [words], band.width() * 0.9, places.unit * 0.7, bold=True):
                painter.drawText(band, CENTRE, words)
