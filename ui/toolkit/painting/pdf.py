"""Writes pages to a PDF."""

from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

DPI = 96
PAGE_MARGIN = 36
"""In points."""


class PdfPage(Protocol):
    @property
    def paper(self) -> QColor: ...

    def draw(self, painter: QPainter, rect: QRectF) -> None: ...


def draw_on_paper(painter: QPainter, picture: PdfPage, rect: QRectF) -> None:
    if picture.paper.alpha():
        painter.fillRect(rect, picture.paper)
    picture.draw(painter, rect)


class Pdf:
    """Pages of the picture's own size or, for a handout, of the local paper."""

    def __init__(self, size: QSize, title: str, handout: bool) -> None:
        self._file = QBuffer()
        self._file.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._file)
        self._writer.setResolution(DPI)
        self._writer.setTitle(title)
        self._writer.setCreator("Search Explorer")
        self._writer.setPageLayout(_handout_page(size) if handout else _exact_page(size))
        self._painter = QPainter()

    def add(self, picture: PdfPage) -> None:
        if self._painter.isActive():
            self._writer.newPage()
        else:
            self._painter.begin(self._writer)
        page = QRectF(0, 0, self._writer.width(), self._writer.height())
        draw_on_paper(self._painter, picture, page)

    def close(self) -> None:
        if self._painter.isActive():
            self._painter.end()

    def data(self) -> bytes:
        self.close()
        # Qt 6.8.0 leaves a dictionary unclosed. The repair keeps every offset in the file.
        return bytes(self._file.data().data()).replace(b"/False\n2\nendobj", b"/False>>\nendobj", 1)


def _exact_page(size: QSize) -> QPageLayout:
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    page = QPageSize(QSizeF(size) * (72 / DPI), QPageSize.Unit.Point, "", exact)
    return QPageLayout(page, QPageLayout.Orientation.Portrait, QMarginsF())


def _handout_page(size: QSize) -> QPageLayout:
    american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    paper = QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
    ways = QPageLayout.Orientation
    way = ways.Landscape if size.width() > size.height() else ways.Portrait
    return QPageLayout(paper, way, QMarginsF() + PAGE_MARGIN)
