"""A chart laid out in a rectangle, and drawn there by pyqtgraph's items.

The items are given pixels and ordinary pens, so that an export scales like any other drawing.
"""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem

from explorer.compiled.arrays import Floats
from ui.text import local, number
from ui.toolkit.painting import drawing
from ui.toolkit.plots import monochrome
from ui.toolkit.plots.chart import Chart, Range, Series, distinct_spots, span
from ui.toolkit.theme import BODY, SMALL, Theme, faded

Ticks = list[tuple[float, str]]
LINE = 17
"""The height of a line of text."""


class Figure:
    def __init__(self, chart: Chart, rect: QRectF, theme: Theme) -> None:
        self.chart, self.rect, self.theme = chart, rect, theme
        self._metrics = QFontMetricsF(theme.font(SMALL))
        self._values = [self._drawable(series) for series in chart.series]
        self.is_empty = not any(len(x) for x, _ in self._values)
        self._find_ranges()
        self._sample_width = theme.px(monochrome.SAMPLE + 9 if theme.monochrome else 15)
        self._keys = self._place_keys()
        top = max((place.bottom() for _, place in self._keys), default=self._under_title)
        # Where height is short, the title of the x axis shares a line with its numbers.
        self._title_drop = theme.px(LINE - 3) * bool(
            chart.x_title and rect.height() > theme.px(170)
        )
        top, bottom = top + theme.px(7), rect.bottom() - theme.px(LINE + 3) - self._title_drop
        self._y_ticks = self._ticks_up(bottom - top)
        left = rect.left() + 11 + max((self._width(t) for _, t in self._y_ticks), default=0)
        self.area = QRectF(left, top, max(1, rect.right() - left - 12), max(1, bottom - top))

    def across(self, x: Any) -> Any:
        low, high = self._x_range
        return self.area.left() + (x - low) / (high - low) * self.area.width()

    def down(self, y: Any) -> Any:
        return self._down(self._scaled(y))

    def value_at(self, pixel: QPointF) -> tuple[float, float]:
        """The x and y of the nearest place within the axes."""
        area = self.area
        x = np.interp(pixel.x(), (area.left(), area.right()), self._x_range)
        y = np.interp(pixel.y(), (area.top(), area.bottom()), self._y_range[::-1])
        return float(x), float(10**y if self.chart.log_y else y)

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.setFont(self.theme.font(BODY if self.is_empty else SMALL))
        if self.is_empty:
            drawing.draw_notice(painter, self.rect, self.chart.empty, self.theme)
        else:
            self._draw_axes(painter)
            self._draw_keys(painter)
            painter.setBrush(drawing.NO_BRUSH)
            for series, (x, y) in zip(self.chart.series, self._values, strict=True):
                if self.theme.monochrome:
                    self._draw_monochrome(painter, series, self.across(x), self._down(y))
                    continue
                for item in self._items(series, self.across(x), self._down(y)) if len(x) else ():
                    painter.save()
                    item.paint(painter, QStyleOptionGraphicsItem(), None)
                    painter.restore()
        painter.restore()

    def _draw_monochrome(self, painter: QPainter, series: Series, x: Floats, y: Floats) -> None:
        number = monochrome.number_of(series, self.chart)
        if series.kind == "bars":
            x, width, base = self._bar_places(series, x)
            for middle, top in zip(x.tolist(), y.tolist(), strict=True):
                box = QRectF(middle - width / 2, top, width, base - top).normalized()
                monochrome.draw_bar(painter, box, number)
        else:
            monochrome.draw_curve(painter, series, x, y, number)

    def _bar_places(self, series: Series, x: Floats) -> tuple[Floats, float, float]:
        """The middles of a series' bars, their width, and where they stand."""
        width = 0.8 * (self.across(self._pitch) - self.across(0)) / len(self._bars)
        x = x + (self._bars.index(series) - (len(self._bars) - 1) / 2) * width
        return x, width, self.area.bottom() if self.chart.log_y else self._down(0)

    def _scaled(self, y: Any) -> Any:
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.log10(y) if self.chart.log_y else y

    def _down(self, scaled: Any) -> Any:
        low, high = self._y_range
        return self.area.bottom() - (scaled - low) / (high - low) * self.area.height()

    def _drawable(self, series: Series) -> tuple[Floats, Floats]:
        if series.kind in ("points", "bars"):
            x, y = series.xs, np.asarray(series.y, float)
        else:
            x, y = series.outline(int(self.rect.width()))
        y = self._scaled(y)
        finite = np.isfinite(x) & np.isfinite(y)
        return x[finite], y[finite]

    def _find_ranges(self) -> None:
        chart, xs, ys = self.chart, [x for x, _ in self._values], [y for _, y in self._values]
        kinds = {series.kind for series in chart.series}
        self._x_range = span(xs, 0.03 if kinds & {"points", "joined"} else 0)
        self._y_range = span(ys, 0.05, chart.from_zero and not chart.log_y)
        self._whole = [all((a % 1 == 0).all() for a in arrays) for arrays in (xs, ys)]
        self._bars = [series for series in chart.series if series.kind == "bars"]
        if self._bars:
            places = np.unique(np.concatenate([series.xs for series in self._bars]))
            self._pitch = float(np.diff(places).min()) if len(places) > 1 else 1.0
            self._x_range = span([*xs, places - self._pitch / 2, places + self._pitch / 2], 0)
            if chart.log_y:
                self._y_range = math.floor(self._y_range[0]), self._y_range[1]

    def _width(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text) + 1

    @property
    def _under_title(self) -> float:
        return self.rect.top() + self.theme.px(LINE + 2) * bool(self.chart.title)

    def _place_keys(self) -> list[tuple[Series | None, QRectF]]:
        """The title of the y axis, then the legend, wrapped into lines."""
        named: list[Series | None] = [series for series in self.chart.series if series.title]
        start, height = self.rect.left() + 6, self.theme.px(LINE)
        keys, x, y = [], start, self._under_title
        for series in [None] * bool(self.chart.y_title) + named:
            text = series.title if series else self.chart.y_title
            width = min(
                self._width(text) + self._sample_width * bool(series), self.rect.width() - 8
            )
            if x > start and x + width > self.rect.right():
                x, y = start, y + height
            keys.append((series, QRectF(x, y, width, height)))
            x += width + self.theme.px(9)
        return keys

    def _ticks_up(self, height: float) -> Ticks:
        most = max(2, int(height / self.theme.px(26)))
        low, high = self._y_range
        if not self.chart.log_y:
            return _labelled(_round_values(self._y_range, most, self._whole[1]))
        if high - low < 1.5:
            values = _round_values((10**low, 10**high), most, False)
        else:
            values = [10.0**power for power in _round_values(self._y_range, most, True)]
        return [(value, _short(value, value)) for value in values]

    def _ticks_across(self) -> Ticks:
        if self.chart.x_labels:
            return list(enumerate(self.chart.x_labels))
        most = max(2, int(self.area.width() / self.theme.px(52)))
        return _labelled(_round_values(self._x_range, most, self._whole[0]))

    def _draw_axes(self, painter: QPainter) -> None:
        area, theme, height = self.area, self.theme, self.theme.px(LINE)
        for value, text in self._y_ticks:
            y = self.down(value)
            painter.fillRect(QRectF(area.left(), round(y), area.width(), 1), theme.line)
            painter.setPen(theme.muted)
            painter.drawText(QRectF(area.left() - 205, y - 20, 200, 40), drawing.RIGHT, text)
        for x in {round(self.across(value)) for value in self.chart.dividers}:
            painter.fillRect(QRectF(x, area.top(), 1, area.height()), theme.line)
        painter.fillRect(QRectF(area.left(), round(area.bottom()), area.width(), 1), theme.edge)
        strip = QRectF(area.left(), area.bottom() + 3, area.width() + 8, height)
        painter.setPen(theme.muted)
        title = drawing.elided(painter, self.chart.x_title, strip.width() * 0.6)
        free, end = self.rect.left(), self.rect.right()
        if self._title_drop:
            painter.drawText(strip.translated(0, self._title_drop), drawing.CENTRE, title)
        elif title:
            painter.drawText(strip, drawing.RIGHT, title)
            end = strip.right() - self._width(title) - 5
        for value, text in self._ticks_across():
            x, width = self.across(value), self._width(text)
            painter.fillRect(QRectF(round(x), area.bottom(), 1, 4), theme.edge)
            place = QRectF(x - width / 2, strip.top(), width, height)
            if free <= place.left() and place.right() <= end:
                painter.drawText(place, drawing.CENTRE, text)
                free = place.right() + 5

    def _draw_keys(self, painter: QPainter) -> None:
        theme = self.theme
        for series, place in self._keys:
            if series:
                self._draw_sample(painter, series, place)
                place = place.adjusted(self._sample_width, 0, 0, 0)
            painter.setPen(theme.muted if series else theme.ink)
            text = series.title if series else self.chart.y_title
            painter.drawText(place, drawing.LEFT, drawing.elided(painter, text, place.width()))
        strip = QRectF(self.rect.left() + 6, self.rect.top(), self.rect.width() - 8, theme.px(LINE))
        painter.setFont(theme.font(BODY - 1, bold=True))
        painter.setPen(theme.ink)
        title = drawing.elided(painter, self.chart.title, strip.width())
        painter.drawText(strip, drawing.LEFT, title)

    def _draw_sample(self, painter: QPainter, series: Series, place: QRectF) -> None:
        if self.theme.monochrome:
            monochrome.draw_sample(painter, series, place, monochrome.number_of(series, self.chart))
            return
        colour, unit = self.theme.colour(series.colour), self.theme.scale
        centre = QPointF(place.left() + 6 * unit, place.center().y())
        drawing.set_fill(painter, colour)
        if series.kind in ("line", "thin", "dashes"):
            for left, width in [(-6, 5), (1, 5)] if series.kind == "dashes" else [(-6, 12)]:
                bar = QRectF(left * unit, -1.5 * unit, width * unit, 3 * unit)
                painter.drawRoundedRect(bar.translated(centre), unit, unit)
        else:
            rounding = unit if series.kind == "bars" else 4 * unit
            painter.drawRoundedRect(drawing.square(centre, 4 * unit), rounding, rounding)

    def _items(self, series: Series, x: Floats, y: Floats) -> list[Any]:
        import pyqtgraph

        colour, unit, items = self.theme.colour(series.colour), self.theme.scale, []
        if series.kind == "bars":
            x, width, base = self._bar_places(series, x)
            return [pyqtgraph.BarGraphItem(x=x, width=width, y0=y, y1=base, brush=colour, pen=None)]
        if series.kind != "points":
            dashed = series.kind == "dashes"
            width = 1 if series.kind == "thin" else 2 * unit
            line = drawing.pen(colour, width, drawing.DASHED if dashed else drawing.SOLID)
            if dashed:
                line.setCapStyle(Qt.PenCapStyle.FlatCap)
            items.append(pyqtgraph.PlotCurveItem(x, y, pen=line, antialias=True))
            # Qt is slow on one wide line that zigzags, and quick on its segments.
            zigzags = np.abs(np.diff(y)).sum() > 6 * self.area.height()
            items[0].setSegmentedLineMode("on" if zigzags and not dashed else "off")
        if series.kind in ("points", "joined") or len(x) == 1:
            spots = distinct_spots(x, y, 1 if len(x) < 2000 else 3)
            size = unit * (7 if len(spots) < 100 else 5)
            # A line of no length with round ends is a dot, which stays a shape in SVG and PDF.
            dots = drawing.pen(faded(colour, 1 if len(spots) < 100 else 0.7), size)
            x, y = np.repeat(x[spots], 2) + np.tile([0, 0.01], len(spots)), np.repeat(y[spots], 2)
            items.append(pyqtgraph.PlotCurveItem(x, y, pen=dots, antialias=True, connect="pairs"))
            items[-1].setSegmentedLineMode("on")
        return items


def _round_values(limits: Range, most: int, whole: bool) -> list[float]:
    """At most about `most` round numbers within a range."""
    low, high = limits
    least = max((high - low) / most, 1 if whole else 0)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _labelled(values: list[float]) -> Ticks:
    step = values[1] - values[0] if len(values) > 1 else math.inf
    largest = max(map(abs, values), default=0)
    return [(value, _short(value, min(largest, 20 * step))) for value in values]


def _short(value: float, size: float) -> str:
    """A value in the unit that suits numbers of this size."""
    if size >= 1e12 and value:
        return local(f"{value:.3g}").replace("e+", "e")
    for unit, letter in (1e9, "G"), (1e6, "M"), (1e3, "k"):
        if size >= unit * (10 if letter == "k" else 1) and value:
            return number(value / unit) + letter
    return number(value, 6)
