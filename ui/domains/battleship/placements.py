"""The placements that cover one square, each drawn as a bar under its row or its column."""

from PySide6.QtCore import QEvent, QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter

from explorer.games.hidden.battleship import Mark, ShipPlacement, ShotReasoning, Square, square_name
from explorer.session.battleship import BattleshipSession
from ui.domains.battleship.painter import draw_marks, short
from ui.domains.hidden.panels import Explanation
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import CENTRE, LEFT, NO_PEN, RIGHT, fit_font, pen
from ui.toolkit.theme import BODY, LEGIBLE, SMALL, Theme, faded, mix, sized_font

REACH = 4
"""How far from a square the longest ship can stretch."""


class Placements(Explanation):
    def __init__(self, session: BattleshipSession) -> None:
        super().__init__(tr("Placements"), session)
        self._session = session
        self.setMouseTracking(True)

    def text(self) -> str:
        session = self._session
        pick = session.explained
        if pick is None or (reasoning := session.seas[pick.sea].reasoning) is None:
            return tr("The fleet is sunk. Step back to see the counts.") if session.ready else ""
        count = say(reasoning.explain(pick.square))
        if session.selected:
            return count
        name, level = square_name(pick.square), reasoning.level.label
        return tr("{level} aims at {square}. {count}", level=level, square=name, count=count)

    def natural_size(self) -> QSizeF:
        return QSizeF(640, 420)

    def draw_figure(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        pick, covering = self._session.explained, self._session.covering()
        if not (pick and covering and (reasoning := self._session.seas[pick.sea].reasoning)):
            return
        bars = self._bars(rect, theme)
        for down in False, True:
            count = sum(placement.down == down for placement in covering)
            half = _half(rect, down, theme)
            painter.setPen(theme.muted)
            painter.setFont(theme.font(BODY - 1, bold=True))
            title = tr("Down: {n}", n=count) if down else tr("Across: {n}", n=count)
            painter.drawText(
                QRectF(half.topLeft(), QSizeF(half.width(), theme.px(16))), LEFT, title
            )
            _draw_strip(painter, half, reasoning, pick.square, down, theme)
            side, top = half.width() / (2 * REACH + 1), half.top() + theme.px(35)
            depth = max(
                (bar.bottom() - top + 3 for p, bar in bars.items() if p.down == down), default=0
            )
            painter.fillRect(
                QRectF(half.left() + REACH * side, top, side, depth), faded(theme.ink, 0.08)
            )
        most = max(covering.values())
        for placement, bar in bars.items():
            weight, pointed = covering[placement], placement == self._session.pointed
            share = 1 if pointed else 0.5 if weight == most else 0.18
            painter.setPen(pen(theme.goal) if bar.height() > 6 else NO_PEN)
            painter.setBrush(theme.tint(mix(theme.surface, theme.goal, share), theme.surface))
            if theme.monochrome and share >= 0.5:
                painter.setPen(pen(theme.ink, 2.5))
            painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)
            name = say(placement.ship.label)
            labels = [f"{name} × {short(weight)}", f"× {short(weight)}"] if weight > 1 else [name]
            painter.setFont(sized_font(min(bar.height() * 0.9, theme.px(SMALL))))
            if painter.font().pixelSize() >= LEGIBLE:
                half = _half(rect, placement.down, theme)
                for label in labels:
                    if _draw_label(painter, label, bar, half, pointed, theme):
                        break

    def _bars(self, rect: QRectF, theme: Theme) -> dict[ShipPlacement, QRectF]:
        pick, covering = self._session.explained, self._session.covering()
        halves = [[p for p in covering if p.down == down] for down in (False, True)]
        bars = {}
        for down, placements in enumerate(halves):
            half = _half(rect, bool(down), theme)
            side, top = half.width() / (2 * REACH + 1), half.top() + theme.px(38)
            pitch = min(theme.px(22), (half.bottom() - top) / max(1, *map(len, halves)))
            for row, placement in enumerate(placements):
                assert pick
                left = half.left() + side * (REACH - placement.squares.index(pick.square))
                width = side * placement.ship.length
                bars[placement] = QRectF(left + 1, top + row * pitch, width - 2, pitch * 0.86)
        return bars

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        theme = appearance().theme
        bars = self._bars(self.figure(QRectF(self.rect()), theme), theme).items()
        self._point(next((p for p, bar in bars if bar.contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def _point(self, placement: ShipPlacement | None) -> None:
        if placement != self._session.pointed:
            self._session.pointed = placement
            self._session.refresh()


def _half(rect: QRectF, second: bool, theme: Theme) -> QRectF:
    width = (rect.width() - theme.px(14)) / 2
    return QRectF(rect.right() - width if second else rect.left(), rect.top(), width, rect.height())


def _draw_strip(
    painter: QPainter,
    half: QRectF,
    reasoning: ShotReasoning,
    square: Square,
    down: bool,
    theme: Theme,
) -> None:
    """The squares in line with one, with what is known of each."""
    side = half.width() / (2 * REACH + 1)
    for offset in range(-REACH, REACH + 1):
        x, y = square[0] + offset * (not down), square[1] + offset * down
        if (x, y) not in reasoning.view.sea:
            continue
        left = half.left() + (offset + REACH) * side
        cell = QRectF(left, half.top() + theme.px(17), side, theme.px(18))
        painter.setPen(pen(theme.edge))
        painter.setBrush(theme.floor if offset else theme.chosen)
        painter.drawRect(cell)
        if (mark := Mark(reasoning.marks[y, x])) is not Mark.UNKNOWN:
            draw_marks(painter, [cell.adjusted(0, -3, 0, 3)], mark, theme)
        elif fit_font(painter, ["10"], side - 2, theme.px(BODY - 1), not offset):
            painter.setPen(theme.ink)
            painter.drawText(cell, CENTRE, str(y + 1) if down else square_name((x, y))[0])


def _draw_label(
    painter: QPainter, label: str, bar: QRectF, half: QRectF, pointed: bool, theme: Theme
) -> bool:
    """On its bar or, if that is too short, on the side with more room. False if neither will do."""
    line, gap = bar.adjusted(0, -4, 0, 3), theme.px(3)
    before = line.adjusted(half.left() - bar.left(), 0, -bar.width() - gap, 0)
    after = line.adjusted(bar.width() + gap, 0, half.right() - bar.right(), 0)
    on_bar = line.adjusted(gap / 2, 0, -gap / 2, 0), CENTRE
    widest = max(on_bar, (after, LEFT), (before, RIGHT), key=lambda each: each[0].width())
    font = painter.font()
    fits = painter.fontMetrics().horizontalAdvance(label) <= on_bar[0].width()
    place, align = on_bar if fits else widest
    fit_font(painter, [label], place.width() - 1, font.pixelSize())
    if legible := painter.font().pixelSize() >= min(font.pixelSize(), theme.px(LEGIBLE)):
        ink = theme.on_accent if pointed and align == CENTRE else theme.ink
        drawing.draw_text(painter, place, label, ink, align)
    painter.setFont(font)
    return legible
