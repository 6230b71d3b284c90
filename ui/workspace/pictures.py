"""How a domain draws its states small, and its problem alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ui.toolkit.painting.legend import Meaning
from ui.toolkit.theme import Theme


class BareFigure(NamedTuple):
    """A problem or position as a question states it. Nothing in it comes from a search."""

    draw: Callable[[QPainter, QRectF, Theme], None]
    size: QSizeF
    """At which it is comfortable to read."""
    meanings: Sequence[Meaning] = ()


class StatePictures:
    def picture_size(self) -> QSizeF | None:
        """The shape of a state's picture, or None if a label should be shown instead."""
        return None

    def draw_picture(self, painter: QPainter, rect: QRectF, state: int, theme: Theme) -> None:
        """Draw a state of the session's present problem."""
        raise NotImplementedError
