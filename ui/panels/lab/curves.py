"""The plots of an experiment and of a sweep."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from explorer.analysis.experiment import EIGHT_PUZZLE, Row
from explorer.analysis.sweep import Point
from explorer.search.choices import heuristics
from explorer.search.run import Outcome
from ui.panels.lab import prose
from ui.panels.lab.axes import Axes, Axis
from ui.text import say, tr
from ui.theme import BODY, SMALL, Theme
from ui.widgets import drawing
from ui.widgets.view import View

Results = Sequence[Row] | Sequence[Point]


class Curves(View):
    def __init__(self) -> None:
        super().__init__(tr("Plot of the results"))
        self.results: Results = []
        self.notice = ""

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if not self.results:
            prose.draw_notice(painter, rect, self.notice, theme)
        elif isinstance(self.results[0], Row):
            _draw_experiment(painter, rect, cast("Sequence[Row]", self.results), theme)
        else:
            _draw_sweep(painter, rect, cast("Sequence[Point]", self.results), theme)


def _draw_curve(
    painter: QPainter, axes: Axes, pairs: Sequence[tuple[float, float]], colour: QColor
) -> None:
    xs, ys = np.array(pairs, np.float64).reshape(-1, 2).T
    drawing.draw_path(painter, axes.x(xs), axes.y(ys), colour, 2.2)
    painter.setPen(drawing.pen(colour, 7))
    painter.drawPoints(drawing.polygon(axes.x(xs), axes.y(ys)))


def _draw_experiment(painter: QPainter, rect: QRectF, rows: Sequence[Row], theme: Theme) -> None:
    """Each curve is named at its end, so that no one need match colours."""
    titles, depths = heuristics(EIGHT_PUZZLE), sorted({row.depth for row in rows})
    colours = dict(zip(titles, (*theme.lanes, theme.muted, theme.ink), strict=False))
    metrics = QFontMetricsF(theme.font(BODY - 1, bold=True))
    ends = sorted((row for row in rows if row.depth == depths[-1]), key=lambda r: -r.mean_expanded)
    width = max(metrics.horizontalAdvance(say(titles[end.heuristic])) for end in ends)
    across = Axis(tr("depth of the best route"), depths[-1], marks=depths)
    up = Axis(tr("mean expanded"), max(row.mean_expanded for row in rows), logarithmic=True)
    axes = Axes(rect.adjusted(0, 0, 8 - width, 0), across, up, theme)
    axes.draw(painter)
    top = rect.top()
    for end in ends:
        pairs = [(row.depth, row.mean_expanded) for row in rows if row.heuristic == end.heuristic]
        _draw_curve(painter, axes, pairs, colours[end.heuristic])
        top = max(top, axes.y(end.mean_expanded) - metrics.height() / 2)
        box = QRectF(axes.x(end.depth) + 8, top, width + 2, metrics.height())
        painter.fillRect(box, theme.surface)
        painter.drawText(box, drawing.LEFT, say(titles[end.heuristic]))
        top += metrics.height()


def _draw_sweep(painter: QPainter, rect: QRectF, points: Sequence[Point], theme: Theme) -> None:
    across, half = Axis(tr("weight w"), points[-1].weight), rect.width() / 2
    work = [(point.weight, point.expanded) for point in points]
    costs = [(point.weight, point.cost) for point in points if point.cost is not None]
    up = Axis(tr("expanded"), max(expanded for _, expanded in work))
    axes = Axes(rect.adjusted(0, 0, -half, 0), across, up, theme)
    axes.draw(painter)
    _draw_curve(painter, axes, work, theme.lanes[0])
    # A search that gave up has a hollow dot: it would have expanded more.
    painter.setPen(drawing.pen(theme.surface, 4))
    for point in points:
        if point.outcome == Outcome.LIMIT:
            painter.drawPoint(axes.point(point.weight, point.expanded))
    if not costs:
        prose.draw_notice(painter, rect.adjusted(half, 0, 0, 0), tr("No route was found."), theme)
        return
    up = Axis(tr("cost of the route"), max(cost for _, cost in costs))
    axes = Axes(rect.adjusted(half, 0, 0, 0), across, up, theme)
    axes.draw(painter)
    if (optimum := points[0].optimum) is not None:
        left, right = axes.point(0, optimum), QPointF(axes.area.right(), axes.y(optimum))
        painter.setPen(drawing.pen(theme.best, 1.5, drawing.DASHED))
        painter.drawLine(left, right)
        painter.setFont(theme.font(SMALL, bold=True))
        under = QRectF(left, right + QPointF(0, theme.px(22)))
        painter.drawText(under, drawing.RIGHT, tr("optimum C*"))
    _draw_curve(painter, axes, costs, theme.lanes[1])
