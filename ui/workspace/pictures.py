"""How a domain draws its states small, for the views that list them."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ui.toolkit.theme import Theme


class StatePictures:
    def picture_size(self) -> QSizeF | None:
        """The shape of a state's picture, or None if a label should be shown instead."""
        return None

    def draw_picture(self, painter: QPainter, rect: QRectF, state: int, theme: Theme) -> None:
        """Draw a state of the session's present problem."""
        raise NotImplementedError
