"""Draws a tree of widgets onto any QPainter, at any scale."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPicture, QRegion
from PySide6.QtWidgets import QWidget

from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme


def draw_widget(painter: QPainter, widget: QWidget, theme: Theme) -> None:
    """One at a time, since `QWidget.render` gets the clipping of children wrong in SVG."""
    painter.save()
    painter.setClipRect(widget.rect(), Qt.ClipOperation.IntersectClip)
    if isinstance(widget, View):
        widget.draw(painter, QRectF(widget.rect()), theme)
    else:
        _draw_alone(painter, widget)
        for child in widget.children():
            if isinstance(child, QWidget) and not (child.isHidden() or child.isWindow()):
                painter.translate(child.pos())
                draw_widget(painter, child, theme)
                painter.translate(-child.pos())
    painter.restore()


def _draw_alone(painter: QPainter, widget: QWidget) -> None:
    recording = QPicture()
    with QPainter(recording) as recorder:
        widget.render(recorder, QPoint(), QRegion(), QWidget.RenderFlag(0))
    # A recording is played back at its size in inches.
    ratio = recording.logicalDpiX() / painter.device().logicalDpiX()
    painter.save()
    painter.scale(ratio, ratio)
    painter.drawPicture(0, 0, recording)
    painter.restore()
