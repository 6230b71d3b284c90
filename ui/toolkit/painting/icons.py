"""Icons and other one-colour shapes, from the SVG files under resources/icons."""

import functools

from PySide6.QtCore import QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from explorer.folders import RESOURCES
from ui.toolkit.appearance import appearance

FOLDER = RESOURCES / "icons"
SHARE = 0.94
"""The share of its square that an icon takes."""


def icon(name: str, colour: str) -> QIcon:
    """`name` is that of a file in resources/icons/material. A missing file raises at once.

    `colour` names one of the theme's. It is looked up at each painting.
    """
    _source(file := f"material/{name}")
    return QIcon(_IconEngine(file, colour))


def shape_bounds(file: str) -> QRectF:
    """The box round a file's shape, in the file's own units."""
    return _renderer(file, "").boundsOnElement("shape")


def draw_shape(painter: QPainter, file: str, fill: QColor, rim: QColor, rim_width: float) -> None:
    """Draw a file's shape in the file's own units, over a line that follows its outline."""
    line = f'stroke="{rim.name()}" stroke-width="{rim_width:f}" stroke-linejoin="round"'
    for style in f'fill="none" {line}', f'fill="{fill.name()}"':
        renderer = _renderer(file, style)
        renderer.render(painter, renderer.viewBoxF())


@functools.cache
def _source(file: str) -> str:
    return (FOLDER / f"{file}.svg").read_text("utf-8")


@functools.cache
def _renderer(file: str, style: str) -> QSvgRenderer:
    """Each file holds one path with no colour of its own. `style` gives it attributes."""
    styled = _source(file).replace("<path ", f'<path id="shape" {style} ')
    return QSvgRenderer(QByteArray(styled.encode()))


class _IconEngine(QIconEngine):
    def __init__(self, file: str, colour: str) -> None:
        super().__init__()
        self._file, self._colour = file, colour

    def clone(self) -> QIconEngine:
        return _IconEngine(self._file, self._colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        colour = appearance().theme.colour("faint" if mode == QIcon.Mode.Disabled else self._colour)
        side = SHARE * min(rect.width(), rect.height())
        square = QRectF(0, 0, side, side)
        square.moveCenter(rect.toRectF().center())
        _renderer(self._file, f'fill="{colour.name()}"').render(painter, square)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size.expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap
