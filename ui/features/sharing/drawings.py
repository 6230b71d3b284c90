"""Records what the views paint as lists that a page's script can replay on a canvas.

Frames repeat nearly everything, so each picture, group, style and shape is kept once. A picture
is its size and its groups. A group is a style, and then a shape, an x and a y for each mark.
"""

import base64
import html
import math
import re
from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtCore import QBuffer, QSizeF
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from ui.features.export.encoding import png
from ui.features.sharing.notes import printable
from ui.toolkit.painting.pdf import DPI
from ui.toolkit.stepped_task import Work

Paint = Callable[[QPainter], object]
Attributes = dict[str, str]

CLIP = re.compile(r'<clipPath id="(\w+)">\s*<path[^>]* d="([^"]*)"')
ELEMENT = re.compile(r"<(?:text [^>]*>[^<]*|(?:rect|path|polyline|circle|ellipse|image) [^>]*)")
ATTRIBUTE = re.compile(r'[ \n:]([\w-]+)="([^"]*)"')
PLACE = re.compile(r' c?x="([^"]*)" c?y="([^"]*)"')
POINTS = re.compile(r' (?:d|points)="([^"]*)"')
POINT = re.compile(r"([MLC]?)([-+.\de]+),([-+.\de]+)")
EMPTY = "\n>\n</g>\n\n", "\n>\n</g>\n</g>\n\n"
MARK_BYTES = 3
REMEMBERED = 50_000
"""So many pieces of SVG are kept, to be known again without reading them."""
SHARPNESS = 1.5
"""The pixels to a unit, in a picture that is kept as an image."""


class Distinct:
    """Gives each value a number, and equal values the same one."""

    def __init__(self) -> None:
        self._numbers: dict[Any, int] = {}

    def number(self, value: Any) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    def values(self) -> list[Any]:
        return list(self._numbers)


class Drawings:
    def __init__(self) -> None:
        self._pictures, self._groups = Distinct(), Distinct()
        self._styles, self._shapes = Distinct(), Distinct()
        self._read_groups: dict[tuple[str, str], list[int]] = {}
        self._read_styles: dict[tuple[str, str], tuple[int, int]] = {}
        self._read_marks: dict[tuple[str, int], tuple[int, float, float]] = {}
        self._read_shapes: dict[tuple[str, int], int] = {}
        self._fonts: dict[tuple[str, ...], tuple[str, QFontMetricsF]] = {}
        self.weight = 0
        """About how many bytes the pictures so far add to a page."""

    def data(self) -> dict[str, list[Any]]:
        return {
            "pictures": self._pictures.values(),
            "groups": self._groups.values(),
            "styles": [dict(style) for style in self._styles.values()],
            "shapes": [dict(shape) for shape in self._shapes.values()],
        }

    def record(self, size: QSizeF, paint: Paint) -> int:
        """The number of the picture. Qt's SVG writer takes the calls, as no Python is as quick."""
        file, device = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        file.open(QBuffer.OpenModeFlag.WriteOnly)  # As text, Windows would change its line ends.
        device.setOutputDevice(file)
        device.setResolution(DPI)
        device.setSize(size.toSize())
        with QPainter(device) as painter:
            paint(painter)
        head, _, body = bytes(file.data().data()).decode(errors="replace").partition("</defs>")
        if len(self._read_groups) + len(self._read_marks) > REMEMBERED:
            self._read_groups, self._read_marks, self._read_shapes = {}, {}, {}
        clips, clip, groups = dict(CLIP.findall(head)), "", []
        for text in body.split("<g "):
            if text.startswith("clip-path"):
                clip = clips[text[text.index("#") + 1 : text.index(")")]]
                continue
            if not text.endswith(EMPTY):  # Qt opens a group at every change of pen.
                if (group := self._read_groups.get(key := (clip, text))) is None:
                    group = self._read_groups[key] = self._group(clip, text)
                groups += group
            clip = ""
        return self._pictures.number((round(size.width()), round(size.height()), *groups))

    def photograph(self, size: QSizeF, paint: Paint, paper: QColor) -> Generator[Work, None, int]:
        """The number of a picture in pixels, for a board with too many shapes to list."""
        image = QImage((size * SHARPNESS).toSize(), QImage.Format.Format_RGB32)
        image.fill(paper)
        with QPainter(image) as painter:
            painter.scale(SHARPNESS, SHARPNESS)
            paint(painter)
        data, sides = bytearray(), size.toSize()
        yield lambda progress: data.extend(png(image, clear=False, colours=128))
        self.weight += len(data)
        address = "data:image/png;base64," + base64.b64encode(data).decode()
        shape = ("image", address), ("width", sides.width()), ("height", sides.height())
        group = self._groups.number((self._styles.number(()), self._shapes.number(shape), 0, 0))
        return self._pictures.number((sides.width(), sides.height(), group))

    def _group(self, clip: str, text: str) -> list[int]:
        """The group's number, unless it draws nothing."""
        opening, _, inside = text.partition(">")
        if not (elements := ELEMENT.findall(inside)):
            return []
        if (clip, opening) not in self._read_styles:
            self._read_styles[clip, opening] = self._style(clip, opening)
        style, digits = self._read_styles[clip, opening]
        group: list[float] = [style]
        for element in elements:
            if (mark := self._read_marks.get(key := (element, digits))) is None:
                mark = self._read_marks[key] = self._mark(element, digits)
            group += mark
        self.weight += MARK_BYTES * len(elements)
        return [self._groups.number(tuple(group))]

    def _style(self, clip: str, opening: str) -> tuple[int, int]:
        """Its number, and how many decimals keep its places true to a tenth of a pixel."""
        given = dict(ATTRIBUTE.findall(" " + opening))
        matrix = _numbers(given["transform"].removeprefix("matrix(").removesuffix(")"))
        opacity = float(given.get("opacity", 1))
        style = {
            "fill": _colour(given, "fill", opacity),
            "stroke": _colour(given, "stroke", opacity),
            "width": float(given.get("stroke-width", 0)),
            "cap": given.get("stroke-linecap"),
            "join": given.get("stroke-linejoin"),
            "dashes": _numbers(given.get("stroke-dasharray", "")),
            "matrix": matrix if matrix != (1, 0, 0, 1, 0, 0) else None,
            "clip": clip,
        }
        digits = 1 + max(0, math.ceil(math.log10(max(*map(abs, matrix[:4]), 1e-9)) - 0.3))
        return self._styles.number(tuple(item for item in style.items() if item[1])), digits

    def _mark(self, element: str, digits: int) -> tuple[int, float, float]:
        """A shape, and where its first point is."""
        if found := PLACE.search(element):
            x, y = float(found[1]), float(found[2])
            element = element[: found.start()] + element[found.end() :]
        else:
            x, y, element = _from_first_point(element, digits)
        if (shape := self._read_shapes.get(key := (element, digits))) is None:
            shape = self._read_shapes[key] = self._shape(element, digits)
        return shape, _rounded(x, digits), _rounded(y, digits)

    def _shape(self, element: str, digits: int) -> int:
        opening, _, words = element.partition(">")
        kind, given = opening[1 : opening.index(" ")], dict(ATTRIBUTE.findall(opening))
        shape: dict[str, object]
        if kind == "text":
            (font, metrics), words = self._font(given), html.unescape(words)
            room = round(metrics.horizontalAdvance(words), 1)
            shape = {"text": printable(words), "font": font, "width": room}
        elif kind == "image":
            shape = {"image": given["href"]} | {s: float(given[s]) for s in ("width", "height")}
        else:
            shape = {"path": _path(kind, given, digits + 1), "rule": given.get("fill-rule")}
            shape["open"] = kind == "polyline"
            shape["hairline"] = given.get("vector-effect") == "non-scaling-stroke"
        return self._shapes.number(tuple(item for item in shape.items() if item[1]))

    def _font(self, given: Attributes) -> tuple[str, QFontMetricsF]:
        """For the reader's browser, and for measuring here the room that a text was given."""
        key = given["font-style"], given["font-weight"], given["font-size"], given["font-family"]
        if key not in self._fonts:
            slant, weight, size, family = key
            font = QFont(QGuiApplication.font())
            if html.unescape(family) != font.family():
                font.setFamilies([html.unescape(family)])
            font.setPixelSize(max(1, round(float(size))))
            font.setWeight(QFont.Weight(int(weight)))
            font.setItalic(slant != "normal")
            family = "monospace" if QFontInfo(font).fixedPitch() else "system-ui, sans-serif"
            self._fonts[key] = f"{slant} {weight} {size}px {family}", QFontMetricsF(font)
        return self._fonts[key]


def _from_first_point(element: str, digits: int) -> tuple[float, float, str]:
    """A path's first point, and the path as seen from there. So one that moves is the same."""
    data = POINTS.search(element)
    if not (data and (points := POINT.findall(data[1]))):
        return 0, 0, '<path d="M0 0"'
    x, y = float(points[0][1]), float(points[0][2])
    moves = [f"{m}{float(a) - x:.{digits}f} {float(b) - y:.{digits}f}" for m, a, b in points[1:]]
    if len(points) == 2 and not moves[0].strip("L-0. "):
        moves = [f"h{10 ** -(digits + 1)}"]  # A dot. A canvas skips a line of no length.
    elif element.startswith("<path") and points[0][1:] == points[-1][1:]:
        moves.append("z")
    return x, y, element.replace(data[0], f' d="M0 0 {" ".join(moves)}"')


def _path(kind: str, given: Attributes, digits: int) -> str:
    if kind == "rect":
        width, height = (_rounded(float(given[side]), digits) for side in ("width", "height"))
        return f"M0 0h{width}v{height}H0z"
    if kind in ("circle", "ellipse"):
        a, b = (_rounded(float(given.get("r") or given[r]), digits) for r in ("rx", "ry"))
        return f"M{a} 0A{a} {b} 0 0 0 {-a} 0A{a} {b} 0 0 0 {a} 0z"
    return given["d"]


def _rounded(value: float, digits: int) -> float:
    """A whole number is an int, which JSON writes shorter."""
    value = round(value, digits) if math.isfinite(value) else 0.0
    return int(value) if value.is_integer() else value


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(float(word) for word in text.split(",") if word not in ("", "none"))


def _colour(given: Attributes, name: str, opacity: float) -> str:
    """A hatched fill becomes a tint of its colour."""
    colour, opacity = given.get(name, "none"), opacity * float(given.get(f"{name}-opacity", 1))
    if colour.startswith("url("):
        colour, opacity = "#" + colour[-7:-1], opacity / 4
    return "" if colour == "none" or not opacity else f"{colour}{round(255 * opacity):02x}"
