"""The board of a Python problem: the node taken over its successors, or a route, as text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath

from explorer.compiled.arrays import Int64s
from explorer.domains.python.problem import PythonProblem
from explorer.search.run import Outcome
from explorer.search.structures.record import NO_NODE
from explorer.session.selection import Pick
from ui.domains.puzzle.cards import Card, node_card, successor_card
from ui.domains.routes.editor import RouteBoard
from ui.text import number, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import CENTRE, NO_BRUSH, pen
from ui.toolkit.theme import LEGIBLE, SMALL, Theme, mix, sized_font

MOST_CARDS = 40
SHAPE = 1.55
"""A card's width over its height, where there is room."""
WRAPPED = CENTRE.value | Qt.TextFlag.TextWordWrap.value


@dataclass
class TextCards:
    """What is on show: one card above, and under it its successors or a route."""

    main: Card | None = None
    others: Sequence[Card] = ()
    slots: int = 0
    """How many others there will be by the end of the step."""
    is_route: bool = False
    note: str = ""
    area: QRectF | None = None

    @property
    def cards(self) -> list[Card]:
        return [self.main, *self.others] if self.main else list(self.others)


class PythonBoard(RouteBoard):
    def bounds(self) -> QRectF:
        return QRectF(0, 0, 100, 62)

    def natural_size(self) -> QSizeF:
        return QSizeF(900, 560)

    def card_layout(self, rect: QRectF | None = None, theme: Theme | None = None) -> TextCards:
        """What is on show, in its places. The cards fill the view until the camera moves."""
        rect = QRectF(self.rect()) if rect is None else rect
        transform, area = self.transform(rect), rect.adjusted(6, 6, -6, -6)
        area.setHeight(min(area.height(), area.width() * 0.9))
        area.setSize(area.size() * (transform.scale / self._fitting_scale(rect)))
        area.moveCenter(transform.point(self.bounds().center().x(), self.bounds().center().y()))
        card_layout = self._contents()
        _place(card_layout, area, _em(area, theme or appearance().theme))
        return card_layout

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        card_layout, problem = self.card_layout(rect, theme), self.moment.run.problem
        assert isinstance(problem, PythonProblem) and card_layout.area is not None
        area, em = card_layout.area, _em(card_layout.area, theme)
        _draw_links(painter, card_layout, em, theme)
        for card in card_layout.cards:
            _draw_card(painter, card, problem, em, theme, self.moment.decimals)
            self._outline(painter, card, theme)
        line = QRectF(area.left(), area.bottom() - 1.6 * em, area.width(), 1.6 * em)
        painter.setPen(theme.muted)
        _write(painter, [card_layout.note], line if card_layout.cards else area, em)

    def bare_size(self) -> QSizeF:
        return QSizeF(460, 200)

    def draw_bare(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """Only the start is known without a search."""
        problem = self.session.problem
        assert isinstance(problem, PythonProblem)
        if not problem.table.count:  # Its file has not been run.
            painter.setPen(theme.muted)
            _write(painter, [tr("There is no search to show.")], rect, theme.px(18))
            return
        card = Card(problem.start_state, (tr("Start"),), frame="start")
        card.rect = rect.adjusted(14, 14, -14, -14)
        _draw_card(painter, card, problem, theme.px(18), theme, 0)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        self.session.select(self._pick_at(point))

    def hover(self, point: QPointF | None) -> None:
        self.session.hover(None if point is None else self._pick_at(point))

    def _pick_at(self, point: QPointF) -> Pick | None:
        pixel, active = (
            self.transform().point(point.x(), point.y()),
            self.lane == self.session.active,
        )
        under = (card for card in self.card_layout().cards if card.rect.contains(pixel))
        return next((Pick(card.state, card.node if active else NO_NODE) for card in under), None)

    def _contents(self) -> TextCards:
        moment, run = self.moment, self.moment.run
        if not len(run.record.state):
            waiting = run.outcome is Outcome.RUNNING
            return TextCards(
                note=tr("Searching…") if waiting else tr("There is no search to show.")
            )
        if moment.report is None:
            main = node_card(run, 0, tr("Start"), "frontier")
            return TextCards(main, note=tr("Step forward to take it, and see its successors."))
        if moment.solved:
            note = tr("The route. Moves: {moves}", moves=run.moves)
            return self._route(moment.route_states, moment.route, note)
        card_layout = TextCards(node_card(run, moment.current, tr("Taken"), "current", moment.step))
        card_layout.others = [
            successor_card(moment, each) for each in moment.successors[:MOST_CARDS]
        ]
        count = len(moment.report.successors)
        card_layout.slots = min(count, MOST_CARDS)
        if count > MOST_CARDS:
            card_layout.note = tr(
                "Successors shown: {shown} of {count:,}", shown=MOST_CARDS, count=count
            )
        return card_layout

    def _route(self, states: Int64s, nodes: np.ndarray, note: str) -> TextCards:
        """Of a long route, both ends."""
        run, places = self.moment.run, list(range(min(len(states), MOST_CARDS)))
        places[MOST_CARDS // 2 :] = range(len(states))[MOST_CARDS // 2 :][-MOST_CARDS // 2 :]
        cards = []
        for place in places:
            title = tr("Move {number:,}", number=place) if place else tr("Start")
            card = Card(int(states[place]), (title,), frame="route")
            cards.append(card if run.truncated else node_card(run, nodes[place], title, "route"))
        if len(places) < len(states):
            note = tr("Both ends of the route. Moves: {moves:,}", moves=run.moves)
        return TextCards(None, cards, len(cards), True, note)

    def _outline(self, painter: QPainter, card: Card, theme: Theme) -> None:
        pick, lines = self.session.pick, []
        for overlay in self.overlays:
            if card.state in overlay.route:
                lines.append(pen(theme.best, 2, drawing.DASHED))
            if card.state in overlay.marked:
                lines.append(pen(getattr(theme, overlay.mark), 2))
            for value in overlay.values[overlay.states == card.state]:
                _draw_tag(painter, card.rect, number(float(value), self.moment.decimals), theme)
        if pick and pick.state == card.state:
            lines.append(pen(theme.selection, 2))
        painter.setBrush(NO_BRUSH)
        for index, line in enumerate(lines):
            painter.setPen(line)
            gap = 4 + 3 * index
            painter.drawRoundedRect(card.rect.adjusted(-gap, -gap, gap, gap), 9, 9)


def _em(area: QRectF, theme: Theme) -> float:
    return max(LEGIBLE + 2, min(area.height() / 26, area.width() / 40) * theme.scale**0.5)


def _place(card_layout: TextCards, area: QRectF, em: float) -> None:
    card_layout.area, box = area, area.adjusted(0, 0, 0, -1.8 * em if card_layout.note else 0)
    if card_layout.main:
        size = QSizeF(min(area.width() * 0.8, 17 * em), area.height() * 0.35)
        card_layout.main.rect = QRectF(
            QPointF(area.center().x() - size.width() / 2, area.top()), size
        )
        box.setTop(card_layout.main.rect.bottom() + 2.4 * em)
    if not card_layout.slots:
        return

    def pitch(columns: int) -> QSizeF:
        across = min(box.width() / columns, 15 * em)
        down = min(box.height() / math.ceil(card_layout.slots / columns), 10 * em)
        return QSizeF(min(across, 1.6 * SHAPE * down), min(down, across))

    def roominess(columns: int) -> float:
        """One row is worth a little squeezing."""
        size = pitch(columns)
        return min(size.width(), SHAPE * size.height()) * (
            1.5 if columns == card_layout.slots else 1
        )

    columns = max(range(card_layout.slots, 0, -1), key=roominess)
    size = pitch(columns)
    gap, spare = (
        size.height() * (0.18 if card_layout.is_route else 0.1),
        box.height() - math.ceil(card_layout.slots / columns) * size.height(),
    )
    corner = QPointF(box.center().x() - columns * size.width() / 2, box.top())
    corner += QPointF(0, spare / 2 if card_layout.is_route else 0)
    for index, card in enumerate(card_layout.others):
        y, x = divmod(index, columns)
        cell = QRectF(corner + QPointF(x * size.width(), y * size.height()), size)
        card.rect = cell.adjusted(gap / 2, gap / 2, -gap / 2, -gap / 2)


def _draw_links(painter: QPainter, card_layout: TextCards, em: float, theme: Theme) -> None:
    path = QPainterPath()
    if card_layout.main and card_layout.others:
        above, row = card_layout.main.rect, card_layout.others[0].rect.top()
        middle = (above.bottom() + row) / 2
        for card in card_layout.others:
            if card.source == card_layout.main.state and card.rect.top() == row:
                path.moveTo(above.center().x(), above.bottom())
                path.lineTo(above.center().x(), middle)
                path.lineTo(card.rect.center().x(), middle)
                path.lineTo(card.rect.center().x(), row)
    elif card_layout.is_route:
        for card, after in zip(card_layout.others, card_layout.others[1:], strict=False):
            if card.rect.top() == after.rect.top():
                path.moveTo(card.rect.right(), card.rect.center().y())
                path.lineTo(after.rect.left(), card.rect.center().y())
    painter.strokePath(
        path, pen(theme.route if card_layout.is_route else theme.faint, max(1.2, em / 8))
    )


def _draw_card(
    painter: QPainter, card: Card, problem: PythonProblem, em: float, theme: Theme, decimals: int
) -> None:
    """From the top: what became of it, the state, f, and last g and h."""
    rect, colour = card.rect, getattr(theme, card.frame or "edge")
    style = drawing.DASHED if card.skipped else drawing.SOLID
    painter.setPen(pen(colour, 1.3 if card.skipped else max(1.5, rect.height() / 55), style))
    painter.setBrush(mix(theme.floor, colour, {"frontier": 0.2, "": 0}.get(card.frame, 0.06)))
    if theme.monochrome:
        painter.setPen(pen(theme.ink, 3.5 if card.frame == "frontier" else 1.3, style))
        painter.setBrush(theme.floor)
    painter.drawRoundedRect(rect, 7, 7)
    ink, height = theme.muted if card.skipped else theme.ink, rect.height()

    def line(top: float, bottom: float) -> QRectF:
        return rect.adjusted(5, top * height, -5, (bottom - 1) * height)

    radius, roomy = min(0.6 * em, height / 8), height > 6.5 * LEGIBLE
    if card.state in problem.table.goals:
        drawing.draw_goal(painter, rect.topLeft() + QPointF(2, 2), radius, theme)
    elif card.state == problem.start_state:
        drawing.draw_start(painter, rect.topLeft() + QPointF(2, 2), radius, theme)
    painter.setPen(ink)
    label = problem.label(card.state)
    _write(painter, [label], line(0.22, 0.6) if roomy else line(0, 1), height * 0.24, bold=True)
    if not roomy:
        return
    if card.costs:
        f, g, h = card.costs
        _write(painter, [f"f = {number(f, decimals)}"], line(0.59, 0.79), height * 0.16, bold=True)
        parts = f"g = {number(g, decimals)}" + (
            "" if h is None else f"   h = {number(h, decimals)}"
        )
        painter.setPen(theme.muted)
        _write(painter, [parts, parts.replace(" = ", " ")], line(0.78, 0.97), height * 0.125)
    painter.setPen(theme.muted)
    _write(painter, card.titles, line(0.04, 0.23), height * 0.115)


def _draw_tag(painter: QPainter, rect: QRectF, text: str, theme: Theme) -> None:
    tag = QRectF(0, 0, theme.px(42), theme.px(20))
    tag.moveTopRight(rect.topRight() + QPointF(3, -tag.height() / 3))
    drawing.draw_box(painter, tag, 4, fill=theme.heat(0.5), line=pen(theme.edge))
    painter.setPen(theme.ink)
    _write(painter, [text], tag, tag.height() * 0.65, bold=True)


def _write(
    painter: QPainter, texts: Sequence[str], box: QRectF, pixels: float, bold: bool = False
) -> None:
    """Write the first text that fits, in type that shrinks if it must; or else cut the last."""
    largest = max(LEGIBLE + 2, round(pixels))
    for text in texts:
        least = LEGIBLE + 1 if text is texts[-1] else min(largest, SMALL)
        for size in range(largest, least - 1, -1):
            painter.setFont(sized_font(size, bold))
            needed = painter.boundingRect(box, WRAPPED, text)
            if needed.width() <= box.width() and needed.height() <= box.height() + 2:
                painter.drawText(box.adjusted(0, -1, 0, 1), WRAPPED, text)
                return
    flags = CENTRE.value | Qt.TextFlag.TextDontClip.value
    painter.drawText(box, flags, drawing.elided(painter, texts[-1], box.width()))
