"""Shows a picture as it will be saved."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter

from ui.text import tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import LIGHT, Theme

CHECK = 8


class Preview(View):
    def __init__(self) -> None:
        super().__init__(tr("Preview"))
        self.image = QImage()
        self.setMinimumSize(320, 240)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if self.image.isNull():
            return
        room = rect.size() - QSizeF(2, 2)
        place = QRectF(rect)
        place.setSize(QSizeF(self.image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(rect.center())
        painter.setPen(drawing.pen(theme.edge, 2))
        painter.setBrush(_chequers())
        painter.drawRect(place)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, self.image)


def _chequers() -> QBrush:
    """What shows through a clear background."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(LIGHT.surface)
    for place in 0, 1:
        tile.setPixelColor(place, place, LIGHT.line)
    return QBrush(tile.scaled(2 * CHECK, 2 * CHECK))
