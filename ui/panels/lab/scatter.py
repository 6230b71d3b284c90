"""The plot of h against h*. Whatever lies above the diagonal is an overestimate."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPolygonF

from explorer.analysis.audit import Audit
from explorer.compiled.arrays import Ints
from explorer.text import number
from ui.look import look
from ui.panels.lab import prose
from ui.panels.lab.axes import Axes, Axis
from ui.searching.session import Pick, Session
from ui.text import tr
from ui.theme import SMALL, Theme, faded
from ui.widgets import drawing
from ui.widgets.view import View

BINS = 112
REACH = 14


class Cloud(NamedTuple):
    """One dot stands for all the states that fall close together."""

    audit: Audit
    places: Ints
    counts: Ints
    across: float
    up: float


def cloud(audit: Audit) -> Cloud:
    finite = np.flatnonzero(np.isfinite(audit.h) & np.isfinite(audit.h_star))
    x, y = audit.h_star[finite], audit.h[finite]
    across = float(x.max(initial=0)) or 1.0
    up = float(y.max(initial=across))
    bins = (x * (BINS / across)).astype(np.int32) * (BINS + 1) + (y * (BINS / up)).astype(np.int32)
    bins = 2 * bins + audit.over[finite]
    counts = np.bincount(bins)
    places = np.zeros(len(counts), np.int64)
    places[bins] = finite
    return Cloud(audit, places[counts > 0], counts[counts > 0], across, up)


class Scatter(View):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Plot of h against h*"))
        self._session = session
        self.cloud: Cloud | None = None
        self.setMouseTracking(True)
        session.picks_changed.connect(self.refresh)

    def axes(self, dots: Cloud, rect: QRectF, theme: Theme) -> Axes:
        title = tr("estimate h") if dots.audit.weight == 1 else tr("estimate w·h")
        return Axes(rect, Axis(tr("true cost h*"), dots.across), Axis(title, dots.up), theme)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if (dots := self.cloud) is None:
            return
        if not len(dots.places):
            prose.draw_notice(painter, rect, tr("No state here has a finite h and h*."), theme)
            return
        audit, axes = dots.audit, self.axes(dots, rect, theme)
        area, far = axes.area, axes.point(1.05 * dots.across, 1.05 * dots.across)
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(faded(theme.bad, 0.07))
        painter.drawPolygon(QPolygonF([area.bottomLeft(), far, area.topRight(), area.topLeft()]))
        axes.draw(painter)
        painter.setPen(drawing.pen(theme.muted, 1.2, drawing.DASHED))
        painter.drawLine(area.bottomLeft(), far)
        painter.setFont(theme.font(SMALL))
        painter.setPen(theme.bad)
        painter.drawText(area.topLeft() + QPointF(6, theme.px(13)), "h > h*")
        size = float(np.clip(area.width() / len(dots.places) ** 0.5 / 2.5, 3, theme.px(8)))
        crowding = np.log(dots.counts) / np.log(max(2, dots.counts.max()))
        for over, colour in (False, theme.accent), (True, theme.bad):
            for level in range(3):
                chosen = dots.places[
                    (audit.over[dots.places] == over) & (crowding // 0.34 == level)
                ]
                painter.setPen(drawing.pen(faded(colour, 0.55 + 0.22 * level), size + level / 2))
                xs, ys = axes.x(audit.h_star[chosen]), axes.y(audit.h[chosen])
                painter.drawPoints(drawing.polygon(xs, ys))
        self._draw_pick(painter, axes, audit)

    def _draw_pick(self, painter: QPainter, axes: Axes, audit: Audit) -> None:
        pick, theme = self._session.pick, axes.theme
        if pick is None or (place := int(audit.places(np.array([pick.state]))[0])) < 0:
            return
        h, true = float(audit.h[place]), float(audit.h_star[place])
        if np.isfinite(h + true):
            drawing.draw_ring(painter, axes.point(true, h), theme.px(6), theme.selection, theme)
        painter.setFont(theme.font(SMALL))
        painter.setPen(theme.ink)
        above = QRectF(axes.rect.topLeft(), axes.area.topRight()).adjusted(0, 0, 0, -4)
        painter.drawText(above, drawing.RIGHT, f"h = {number(h)}, h* = {number(true)}")

    def _pick_at(self, pixel: QPointF) -> Pick | None:
        if (dots := self.cloud) is None or not len(dots.places):
            return None
        audit, axes = dots.audit, self.axes(dots, QRectF(self.rect()), look().theme)
        xs, ys = axes.x(audit.h_star[dots.places]), axes.y(audit.h[dots.places])
        distances = np.hypot(xs - pixel.x(), ys - pixel.y())
        state = int(audit.truth.states[dots.places[distances.argmin()]])
        return Pick(state) if distances.min() <= REACH else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._session.hover(self._pick_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._session.select(self._pick_at(event.position()), reveal=True)

    def leaveEvent(self, event: object) -> None:
        self._session.hover(None)
