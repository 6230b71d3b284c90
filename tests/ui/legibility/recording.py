"""Records the text that a window draws, and what is painted over it.

The window is drawn as SVG and read back, since PySide cannot subclass a paint engine safely.
"""

import functools
import re
import sys
from dataclasses import dataclass, field
from unittest.mock import patch
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPolygonF,
    QTransform,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from ui.features.export import picture
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing

OPAQUE = 0.8
MARK = "§§"
NUMBER = re.compile(r"-?[\d.]+(?:e[-+]?\d+)?")


@dataclass
class Drawn:
    """A run of text. Its rectangles are in the window's pixels."""

    text: str
    ink: QRectF
    pixels: float
    clip: QRectF
    widget: QWidget
    callers: list[str]
    """The functions of the program that drew it, the innermost first."""
    order: int


@dataclass
class Shape:
    path: QPainterPath
    order: int


@dataclass
class Recording:
    texts: list[Drawn] = field(default_factory=list)
    fills: list[Shape] = field(default_factory=list)
    """Opaque ones only."""
    route: list[Shape] = field(default_factory=list)
    """The outline of each line in the route's colour."""
    route_ends: list[QPointF] = field(default_factory=list)


def record(window):
    svg, sources = _draw(window)
    reader = _Reader(sources)
    root = ElementTree.fromstring(re.sub(rb' xmlns="[^"]*"|[\x00-\x08]', b"", svg))
    for clip in root.iter("clipPath"):
        reader.clips[f"url(#{clip.get('id')})"] = _outline(clip[0]).boundingRect()
    reader.read(root, {}, QRectF(window.rect()))
    return reader.recording


def _draw(window):
    """Before each text goes a mark, which numbers the widget and the functions that drew it."""
    sources = []
    draw_text, draw_widget = QPainter.drawText, picture.draw_widget

    def mark(painter, widget, callers):
        painter.save()
        painter.setPen(Qt.GlobalColor.black)
        draw_text(painter, QPointF(), f"{MARK}{len(sources)}")
        painter.restore()
        sources.append((widget, callers))

    def marked_text(painter, *arguments):
        if painter is main:
            frame, callers, widget = sys._getframe(1), [], None
            while frame.f_code is not draw_widget.__code__:
                callers.append(f"{frame.f_globals['__name__']}.{frame.f_code.co_name}")
                if widget is None and isinstance(frame.f_locals.get("self"), QWidget):
                    widget = frame.f_locals["self"]
                frame = frame.f_back
            mark(painter, widget, callers)
        return draw_text(painter, *arguments)

    def marked_widget(painter, widget, theme):
        mark(painter, widget, [])
        draw_widget(painter, widget, theme)

    file, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(file)
    generator.setResolution(window.logicalDpiX())
    generator.setSize(window.size())
    with (
        patch.object(QPainter, "drawText", marked_text),
        patch.object(picture, "draw_widget", marked_widget),
        patch.object(drawing, "is_vector", return_value=False),  # Draw as on the screen.
        QPainter(generator) as main,
    ):
        marked_widget(main, window, appearance().theme)
    return file.data().data(), sources


class _Reader:
    def __init__(self, sources):
        self.recording, self.clips, self.order = Recording(), {}, 0
        self.sources, self.source = sources, None

    def read(self, parent, style, clip):
        for element in parent:
            if element.tag == "g" and len(element):
                inner = self.clips.get(element.get("clip-path"), clip)
                self.read(element, style | element.attrib, inner)
            elif element.tag == "text":
                self.text(element, style | element.attrib, clip)
            elif element.tag in ("path", "rect", "circle", "ellipse", "polyline"):
                self.shape(element, style | element.attrib, clip)

    def text(self, element, style, clip):
        text = (element.text or "").rstrip()
        if text.startswith(MARK):
            self.source = self.sources[int(text.removeprefix(MARK))]
        elif text:
            transform, size = _transform(style), float(style["font-size"])
            metrics = _metrics(style["font-family"], round(size), int(style["font-weight"]))
            ink = metrics.tightBoundingRect(text).translated(float(style["x"]), float(style["y"]))
            ink, pixels = transform.mapRect(ink), size * abs(transform.determinant()) ** 0.5
            self.order += 1
            last = self.recording.texts[-1] if self.recording.texts else None
            if text == "…" and last and last.callers is self.source[1]:
                # After Chinese it comes from another font, and so is a run of its own.
                last.text, last.ink = last.text + text, last.ink.united(ink)
            elif ink.intersects(clip):
                drawn = Drawn(text.strip(), ink, pixels, clip, *self.source, self.order)
                self.recording.texts.append(drawn)

    def shape(self, element, style, clip):
        self.order += 1
        opacity = float(style.get("fill-opacity", 1)) * float(style.get("opacity", 1))
        filled = style["fill"].startswith("#") and opacity >= OPAQUE
        if not (filled or style["stroke"] == appearance().theme.route.name()):
            return
        path, transform = _outline(element), _transform(style)
        if not filled:
            ends = path.pointAtPercent(0), path.currentPosition()
            self.recording.route_ends += map(transform.map, ends)
            (stroker := QPainterPathStroker()).setWidth(float(style["stroke-width"]))
            stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
            path = stroker.createStroke(path)
        if not clip.contains((path := transform.map(path)).boundingRect()):
            (window := QPainterPath()).addRect(clip)
            path &= window
        (self.recording.fills if filled else self.recording.route).append(Shape(path, self.order))


@functools.cache
def _metrics(family, pixels, weight):
    font = QFont(family)
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight(weight))
    return QFontMetricsF(font)


def _transform(style):
    return QTransform(*map(float, NUMBER.findall(style["transform"])))


def _points(text):
    numbers = list(map(float, NUMBER.findall(text)))
    return list(map(QPointF, numbers[::2], numbers[1::2]))


def _outline(element):
    path = QPainterPath()

    def numbers(*names):
        return [float(element.get(name) or element.get("r")) for name in names]

    if element.tag == "rect":
        path.addRect(*numbers("x", "y", "width", "height"))
    elif element.tag == "polyline":
        path.addPolygon(QPolygonF(_points(element.get("points"))))
    elif element.tag == "path":
        commands = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo}
        for command, points in re.findall(r"([MLC])([^MLC]*)", element.get("d")):
            commands[command](*_points(points))
    else:
        path.addEllipse(QPointF(*numbers("cx", "cy")), *numbers("rx", "ry"))
    return path
