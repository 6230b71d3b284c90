"""On the screen, a shape that is slow to draw is drawn once, and copied from then on."""

import functools
import math
from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from ui.toolkit.painting.drawing import is_vector
from ui.toolkit.painting.fonts import GRAIN

KEPT, LARGEST = 512, 40_000
"""The most sprites, and the most pixels in one."""


def draw_sprite(
    painter: QPainter, rect: QRectF, margin: float, draw: Callable[..., None], *details: Hashable
) -> None:
    """Do what `draw(painter, rect, *details)` does, which may reach `margin` beyond `rect`.

    It must depend on nothing but its arguments, and set its own pen and brush. It must not write,
    since text is smoothed in another way on a clear ground.
    """
    device = painter.deviceTransform()
    ratio, on_device = device.m11(), device.mapRect(rect)
    x, y, width, height = on_device.x(), on_device.y(), on_device.width(), on_device.height()
    reach = math.ceil(margin * ratio) + 1
    if not _is_plain_screen(painter) or (width + 2 * reach) * (height + 2 * reach) > LARGEST:
        draw(painter, rect, *details)
        return
    left, top = math.floor(x) - reach, math.floor(y) - reach
    place = (round(GRAIN * each) / GRAIN for each in (x - left, y - top, width, height))
    corner = QPointF((left - device.dx()) / ratio, (top - device.dy()) / ratio)
    painter.drawImage(corner, _sprite(draw, details, reach, ratio, *place))


def _is_plain_screen(painter: QPainter) -> bool:
    return (
        isinstance(painter.device(), QWidget)
        and painter.opacity() == 1
        and painter.transform().isIdentity()
        and not is_vector(painter)
    )


@functools.lru_cache(KEPT)
def _sprite(
    draw: Callable[..., None],
    details: tuple[Hashable, ...],
    reach: int,
    ratio: float,
    *place: float,
) -> QImage:
    """`reach` and `place` are in the screen's own pixels."""
    x, y, width, height = place
    sides = math.ceil(x + width) + reach, math.ceil(y + height) + reach
    image = QImage(*sides, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(x / ratio, y / ratio, width / ratio, height / ratio), *details)
    return image
