"""A view paints through one function onto any QPainter, so an export is the same drawing."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.toolkit.appearance import appearance
from ui.toolkit.stepped_task import Work
from ui.toolkit.theme import Theme


class View(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        appearance().changed.connect(self.refresh)

    def make_opaque(self) -> None:
        """Fill the background with the theme's surface, so Qt need not paint the parent."""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def prepare(self) -> None:
        """Apply the changes that were put off while the view was hidden. See LazyUpdater."""

    def slow_parts(self) -> list[Work]:
        """Work for another thread, after which `draw_whole` is quicker. It can be left undone."""
        return []

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """Draw into a rectangle, which need not be the widget's. Paint no background."""
        raise NotImplementedError

    def draw_on_screen(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """Draw what the view's children, which paint themselves, leave to it."""
        self.draw(painter, rect, theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """Draw for an export: everything, even what is scrolled out of sight."""
        self.draw(painter, rect, theme)

    def natural_size(self) -> QSizeF:
        """A size at which `draw_whole` is comfortable to read."""
        return QSizeF(self.size())

    @Slot()
    def refresh(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent):
                painter.fillRect(self.rect(), appearance().theme.surface)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_on_screen(painter, QRectF(self.rect()), appearance().theme)
