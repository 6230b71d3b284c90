"""The nodes of a search tree as cards: a name or a picture, f large, and g and h small."""

import functools
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.compiled.arrays import Floats, Ints
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.structures.record import BACKWARD, CUT, REOPENED
from explorer.session.routes import RouteSession
from explorer.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import CachedFont, cached_font
from ui.toolkit.theme import LEGIBLE, Theme, faded, mix
from ui.workspace.pictures import StatePictures

NAME, LARGE, LITTLE = 10, 16, 10
"""Sizes of type on a card at scale 1."""
ROUNDED = 24
"""Narrower cards are plain rectangles."""

_number = functools.lru_cache(4096)(number)


class NodeState(IntEnum):
    SUPERSEDED = 0
    CUT = 1
    EXPANDED = 2
    EXPANDED_BACKWARD = 3
    WAITING_BACKWARD = 4
    WAITING = 5
    FORGOTTEN = 6


def node_states(moment: Moment, nodes: Ints) -> Ints:
    run, record, frontier = moment.run, moment.run.record, moment.frontier
    marks, left = record.marks[nodes], record.left[nodes]
    waiting = run.waits(nodes, moment.step)
    if moment.made is not None:
        waiting = np.isin(nodes, frontier)
    backward = marks & BACKWARD != 0
    taken = record.taken.take(left, mode="clip") == nodes
    found = np.where(taken, NodeState.EXPANDED + backward, marks & CUT != 0)
    found = np.where(
        run.revised("forgotten", nodes, moment.step, False), NodeState.FORGOTTEN, found
    )
    return np.asarray(np.where(waiting, NodeState.WAITING - backward, found))


def dot_colour(kind: NodeState, theme: Theme) -> QColor:
    by_kind = theme.edge, theme.faint, theme.expanded, theme.backward
    return (*by_kind, theme.frontier, theme.frontier, theme.edge)[kind]


def _style(kind: NodeState, theme: Theme) -> tuple[QColor, QPen, QColor]:
    """The fill, the outline and the ink."""
    match kind:
        case NodeState.SUPERSEDED | NodeState.FORGOTTEN:
            return theme.window, QPen(theme.line), theme.muted
        case NodeState.CUT:
            return theme.surface, QPen(theme.muted, 1, drawing.DASHED), theme.muted
        case NodeState.WAITING:
            return theme.frontier, QPen(faded(theme.on_frontier, 0.6)), theme.on_frontier
        case NodeState.WAITING_BACKWARD:
            return theme.frontier, QPen(theme.goal, 2.5), theme.on_frontier
    fill = theme.shade(0.35, kind is NodeState.EXPANDED_BACKWARD)
    return fill, QPen(mix(fill, dot_colour(kind, theme), 0.8)), theme.ink


class Cards:
    """For one problem."""

    def __init__(self, session: RouteSession, pictures: StatePictures, run: Run) -> None:
        self._session, self._pictures, self.problem = session, pictures, run.problem
        self._picture = pictures.picture_size()
        if self._picture:
            self.size = QSizeF(max(62, self._picture.width() + 10), self._picture.height() + 24)
            return
        nodes = sample_of(run)
        widest = max(cached_font(NAME).width(run.label(node)) for node in nodes.tolist())
        digits = max(len(number(cost, session.decimals)) for cost in (*run.g(nodes), *run.h(nodes)))
        self.size = QSizeF(min(104, max(50, widest + 8, 11 * digits + 8)), 44)

    def draw(
        self, painter: QPainter, moment: Moment, nodes: Ints, boxes: list[QRectF], theme: Theme
    ) -> None:
        run, width = moment.run, boxes[0].width()
        scale, kind_of = width / self.size.width(), node_states(moment, nodes)
        inks = [theme.ink] * len(boxes)
        for kind in map(NodeState, np.unique(kind_of)):
            fill, outline, ink = _style(kind, theme)
            chosen = np.flatnonzero(kind_of == kind).tolist()
            painter.setBrush(fill)
            painter.setPen(outline)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, width >= ROUNDED)
            for index in chosen:
                box, inks[index] = boxes[index].adjusted(0.5, 0.5, -0.5, -0.5), ink
                if width >= ROUNDED:
                    painter.drawRoundedRect(box, 5 * scale, 5 * scale)
                else:
                    painter.drawRect(box)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        f = run.f(nodes, moment.step)
        self._draw_faces(
            _Writer(painter, boxes, inks, scale, moment.decimals), run, nodes, f, theme
        )
        painter.setPen(drawing.pen(faded(theme.muted, 0.7), max(1, 1.3 * scale)))
        for index in np.flatnonzero(kind_of == NodeState.SUPERSEDED).tolist():
            box = boxes[index].adjusted(2, 2, -2, -2)
            painter.drawLine(box.bottomLeft(), box.topRight())
        reopened, raised = run.record.marks[nodes] & REOPENED, f > run.f(nodes)
        for which, sign, fill in (reopened, "↻", theme.bad), (raised, "↑", theme.accent):
            for index in np.flatnonzero(which).tolist():
                _draw_badge(painter, boxes[index].topRight(), max(3, 7 * scale), sign, fill, theme)

    def _draw_faces(self, write: "_Writer", run: Run, nodes: Ints, f: Floats, theme: Theme) -> None:
        width, height = self.size.width(), self.size.height()
        if LITTLE * write.scale < LEGIBLE:
            write.numbers(f, QRectF(2, 0, width - 4, height), 26, bold=True)
            return
        if self._picture:
            self._draw_pictures(write, run.record.state[nodes], theme)
            middle = QRectF(width * 0.31, height - 20, width * 0.38, 19)
            corners = QRectF(3, height - 18, width - 6, 17), width * 0.23
        else:
            write.words([run.label(node) for node in nodes.tolist()], QRectF(2, 1, width - 4, 14))
            middle = QRectF(3, 13, width - 6, 19)
            corners = QRectF(4, height - 14, width - 8, 13), (width - 11) / 2
        write.numbers(f, middle, LARGE, bold=True)
        write.numbers(run.g(nodes), corners[0], LITTLE, room=corners[1], align=0)
        if run.algorithm.informed:
            write.numbers(run.h(nodes), corners[0], LITTLE, room=corners[1], align=1)

    def _draw_pictures(self, write: "_Writer", states: Ints, theme: Theme) -> None:
        # Only the states of the present problem can be drawn.
        if self._picture is None or not self._session.problem.shares_states(self.problem):
            return
        painter, size = write.painter, QSizeF((self._picture * write.scale).toSize())
        painter.save()
        for state, box in zip(states.tolist(), write.boxes, strict=True):
            left, top = round(box.center().x() - size.width() / 2), box.top()
            place = QRectF(QPointF(left, top + round(4 * write.scale)), size)
            self._pictures.draw_picture(painter, place, state, theme)
        painter.restore()


class _Writer:
    """Writes one thing on every card, in one size. Places are on a card at scale 1."""

    def __init__(
        self,
        painter: QPainter,
        boxes: list[QRectF],
        inks: list[QColor],
        scale: float,
        decimals: int,
    ) -> None:
        self.painter, self.boxes, self.scale, self._decimals = painter, boxes, scale, decimals
        self._cards = [(box.x(), int(box.y()), ink) for box, ink in zip(boxes, inks, strict=True)]

    def words(self, texts: Sequence[str], place: QRectF) -> None:
        letters, room = cached_font(round(NAME * self.scale)), place.width() * self.scale + 2
        self._write([letters.fitted(text, room) for text in texts], letters, place)

    def numbers(
        self,
        values: Floats,
        place: QRectF,
        pixels: float,
        bold: bool = False,
        room: float | None = None,
        align: float = 0.5,
    ) -> None:
        """All, or none if they do not fit. `align` is 0 for the left and 1 for the right."""
        room, pixels = (room or place.width()) * self.scale, pixels * self.scale
        if pixels < LEGIBLE:
            return
        texts = [_number(value, self._decimals) for value in values.tolist()]
        fitting = int(min(pixels, 100 * room / cached_font(100, bold).width(max(texts, key=len))))
        if fitting >= LEGIBLE:
            self._write(texts, cached_font(fitting, bold), place, align)

    def _write(
        self, texts: Sequence[str], letters: CachedFont, place: QRectF, align: float = 0.5
    ) -> None:
        painter, last = self.painter, None
        painter.setFont(letters.font)
        x = (place.left() + place.width() * align) * self.scale + 0.5
        y = round(place.center().y() * self.scale + letters.drop)
        for text, (left, top, ink) in zip(texts, self._cards, strict=True):
            if ink is not last:
                painter.setPen(last := ink)
            painter.drawText(int(left + x - letters.width(text) * align), top + y, text)


def sample_of(run: Run) -> Ints:
    """Some nodes from all over a run, to judge the room that its names and numbers need."""
    count = len(run.record.state)
    return np.linspace(0, count - 1, min(count, 48)).astype(np.int32)


def _draw_badge(
    painter: QPainter, centre: QPointF, radius: float, sign: str, fill: QColor, theme: Theme
) -> None:
    drawing.draw_circle(painter, centre, radius, fill=fill, line=drawing.pen(theme.surface))
    if drawing.fit_font(painter, [sign], 2 * radius, 1.7 * radius, bold=True):
        painter.drawText(drawing.square(centre, radius), drawing.CENTRE, sign)
