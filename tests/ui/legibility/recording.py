"""Records the text that a window draws, and what is painted over it.

The window is drawn as SVG and read back, since PySide cannot subclass a paint engine safely.
"""

import functools
import itertools
import operator
import re
import sys
from collections.abc import Callable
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
    QTextLayout,
    QTransform,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from ui.features.export import picture
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing

OPAQUE = 0.8
CACHED = 20_000
"""Most texts and shapes of one picture come again in the next."""
MARK = "§§"
NAMESPACE, CONTROL_CHARACTERS = b' xmlns="http://www.w3.org/2000/svg"', bytes(range(9))
EMPTY_GROUP = re.compile(rb"<g fill[^>]*+>\s*+</g>")
"""Qt writes a group for each change of pen or brush, and most hold nothing."""
CHINESE = re.compile("[\u4e00-\u9fff]")
RECTANGLE = operator.itemgetter("x", "y", "width", "height")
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
    in_sentence: bool
    """Whether it was drawn with Chinese words, from which Qt parts it to change the font."""
    order: int


@dataclass
class Shape:
    """Its path is built when asked for, since few shapes come near a text."""

    box: tuple[float, float, float, float]
    """Its left, top, right and bottom, before it is clipped."""
    order: int
    outline: Callable[[], QPainterPath]
    transform: QTransform
    clip: QRectF

    @functools.cached_property
    def path(self):
        path = self.transform.map(self.outline())
        if not self.clip.contains(path.boundingRect()):
            (window := QPainterPath()).addRect(self.clip)
            path &= window
        return path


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
    svg = EMPTY_GROUP.sub(b"", svg).replace(NAMESPACE, b"", 1)
    root = ElementTree.fromstring(svg.translate(None, CONTROL_CHARACTERS))
    for clip in root.iter("clipPath"):
        reader.clips[f"url(#{clip.get('id')})"] = _outline(clip[0]).boundingRect()
    reader.read(root, {}, QRectF(window.rect()))
    return reader.recording


def _draw(window):
    """A mark goes before each run of texts, to number the widget and functions that drew them."""
    sources = []
    draw_text, draw_alone = QPainter.drawText, picture._draw_alone

    def mark(painter, *source):
        if not sources or sources[-1] != source:
            draw_text(painter, QPointF(), f"{MARK}{len(sources)}")
            sources.append(source)

    def marked_text(painter, *arguments):
        if painter is main and painter.pen().style() != Qt.PenStyle.NoPen:
            frame, callers, widget = sys._getframe(1), [], None
            while frame.f_code is not picture.draw_widget.__code__:
                callers.append(f"{frame.f_globals['__name__']}.{frame.f_code.co_name}")
                if widget is None and isinstance(frame.f_locals.get("self"), QWidget):
                    widget = frame.f_locals["self"]
                frame = frame.f_back
            words = (each for each in arguments if isinstance(each, str))
            mark(painter, widget, callers, any(map(CHINESE.search, words)))
        return draw_text(painter, *arguments)

    def marked_alone(painter, widget):
        painter.save()
        painter.setPen(Qt.GlobalColor.black)
        mark(painter, widget, [], False)
        painter.restore()
        draw_alone(painter, widget)

    file, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(file)
    generator.setResolution(window.logicalDpiX())
    generator.setSize(window.size())
    with (
        patch.object(QPainter, "drawText", marked_text),
        patch.object(picture, "_draw_alone", marked_alone),
        patch.object(drawing, "is_vector", return_value=False),  # Draw as on the screen.
        QPainter(generator) as main,
    ):
        picture.draw_widget(main, window, appearance().theme)
    return file.data().data(), sources


class _Reader:
    def __init__(self, sources):
        self.recording, self.clips, self.order = Recording(), {}, 0
        self.sources, self.source = sources, None
        self.route_colour = appearance().theme.route.name()

    def read(self, parent, style, clip):
        for tag, elements in itertools.groupby(parent, operator.attrgetter("tag")):
            if tag in ("rect", "circle", "ellipse"):  # These have no style of their own.
                self.shapes(elements, style, clip)
                continue
            for element in elements:
                if tag == "g":
                    inner = self.clips.get(element.get("clip-path"), clip)
                    self.read(element, style | element.attrib, inner)
                elif tag == "text":
                    self.text(element, style | element.attrib, clip)
                elif tag in ("path", "polyline"):
                    self.shapes([element], style | element.attrib, clip)

    def text(self, element, style, clip):
        text = (element.text or "").rstrip()
        if text.startswith(MARK):
            self.source = self.sources[int(text.removeprefix(MARK))]
        elif text:
            transform, size = _transform(style["transform"]), float(style["font-size"])
            font = style["font-family"], round(size), int(style["font-weight"])
            ink = _ink(text, font).translated(float(style["x"]), float(style["y"]))
            if not self.source[1]:
                ink.translate(0, -_playback_drop(text, font))
            ink, pixels = transform.mapRect(ink), size * abs(transform.determinant()) ** 0.5
            self.order += 1
            last = self.recording.texts[-1] if self.recording.texts else None
            if text == "…" and last and last.callers is self.source[1]:
                # After Chinese it comes from another font, and so is a run of its own.
                last.text, last.ink = last.text + text, last.ink.united(ink)
            elif ink.intersects(clip):
                drawn = Drawn(text.strip(), ink, pixels, clip, *self.source, self.order)
                self.recording.texts.append(drawn)

    def shapes(self, elements, style, clip):
        """No text comes between them, so they share a place in the order."""
        self.order += 1
        opacity = float(style.get("fill-opacity", 1)) * float(style.get("opacity", 1))
        transform = _transform(style["transform"])
        if style["fill"].startswith("#") and opacity >= OPAQUE:
            for element in elements:
                box = transform.mapRect(_bounds(element)).getCoords()
                outline = functools.partial(_outline, element)
                self.recording.fills.append(Shape(box, self.order, outline, transform, clip))
        elif style["stroke"] == self.route_colour:
            (stroker := QPainterPathStroker()).setWidth(float(style["stroke-width"]))
            stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
            for path in map(_outline, elements):
                ends = path.pointAtPercent(0), path.currentPosition()
                self.recording.route_ends += map(transform.map, ends)
                box = transform.mapRect(path.boundingRect()).getCoords()
                outline = functools.partial(stroker.createStroke, path)
                self.recording.route.append(Shape(box, self.order, outline, transform, clip))


@functools.cache
def _font(family, pixels, weight):
    font = QFont(family)
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight(weight))
    return font


@functools.lru_cache(CACHED)
def _playback_drop(text, font):
    """A QPicture plays text back too low if a taller font stands in, as it does for Chinese."""
    layout = QTextLayout(text, _font(*font))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return line.ascent() - QFontMetricsF(_font(*font)).ascent()


@functools.lru_cache(CACHED)
def _ink(text, font):
    return QFontMetricsF(_font(*font)).tightBoundingRect(text)


@functools.lru_cache(CACHED)
def _transform(matrix):
    return QTransform(*map(float, NUMBER.findall(matrix)))


def _points(text):
    numbers = list(map(float, NUMBER.findall(text)))
    return list(map(QPointF, numbers[::2], numbers[1::2]))


def _bounds(element):
    if element.tag != "rect":
        return _outline(element).boundingRect()
    return QRectF(*map(float, RECTANGLE(element.attrib)))


def _outline(element):
    return _path(element.tag, *element.items())


@functools.lru_cache(CACHED)
def _path(tag, *attributes):
    path, element = QPainterPath(), dict(attributes)

    def numbers(*names):
        return [float(element.get(name) or element.get("r")) for name in names]

    if tag == "rect":
        path.addRect(*numbers("x", "y", "width", "height"))
    elif tag == "polyline":
        path.addPolygon(QPolygonF(_points(element.get("points"))))
    elif tag == "path":
        commands = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo}
        for command, points in re.findall(r"([MLC])([^MLC]*)", element.get("d")):
            commands[command](*_points(points))
    else:
        path.addEllipse(QPointF(*numbers("cx", "cy")), *numbers("rx", "ry"))
    return path
