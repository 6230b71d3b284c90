"""Icons, as outlines from the fonts that QtAwesome ships.

Importing QtAwesome itself, with all its fonts, would take a third of the program's start-up.
"""

import functools
import importlib.util
import json
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QIcon,
    QIconEngine,
    QPainter,
    QPainterPath,
    QPixmap,
    QRawFont,
)

MATERIAL, AWESOME = "materialdesignicons6", "fontawesome6-solid"
EM = 200
MIDDLE = 0.375
"""How far above the baseline a Material Design icon's centre is, in ems."""
SHARE = 0.94
"""Of its square that an icon's em takes."""


@functools.cache
def _font(name: str) -> tuple[QRawFont, dict[str, str]]:
    package = importlib.util.find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).with_name("fonts")
    file, charmap = (next(folder.glob(f"{name}-webfont-*.{kind}")) for kind in ("ttf", "json"))
    font = QRawFont(str(file), EM, QFont.HintingPreference.PreferNoHinting)
    return font, json.loads(charmap.read_bytes())


@functools.cache
def outline(font: str, name: str) -> QPainterPath:
    """A glyph EM units high, with its origin on the baseline."""
    raw, charmap = _font(font)
    return raw.pathForGlyph(raw.glyphIndexesForString(chr(int(charmap[name], 16)))[0])


def icon(name: str, colour: QColor, disabled: QColor) -> QIcon:
    return QIcon(_Glyph(outline(MATERIAL, name), colour, disabled))


class _Glyph(QIconEngine):
    def __init__(self, path: QPainterPath, colour: QColor, disabled: QColor) -> None:
        super().__init__()
        self._path, self._colour, self._disabled = path, colour, disabled

    def clone(self) -> QIconEngine:
        return _Glyph(self._path, self._colour, self._disabled)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        scale = SHARE * min(rect.width(), rect.height()) / EM
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.toRectF().center())
        painter.scale(scale, scale)
        painter.translate(-EM / 2, MIDDLE * EM)
        painter.fillPath(
            self._path, self._disabled if mode == QIcon.Mode.Disabled else self._colour
        )
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size.expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap
