"""Writes pages to a PDF."""

from typing import Protocol

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter

from ui.toolkit.painting.pdf_file import PdfFile
from ui.toolkit.stepped_task import Work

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
        self._writer = PdfFile()
        self._writer.setResolution(DPI)
        self._writer.setTitle(title)
        self._writer.setCreator("Search Explorer")
        self._writer.setPageLayout(_handout_page(size) if handout else _exact_page(size))
        self._painter = QPainter()

    def add(self, picture: PdfPage) -> Work:
        """Draw a page now. What is left of the Work, `data` will do."""
        if self._painter.isActive():
            self._writer.newPage()
        else:
            self._painter.begin(self._writer)
        page = QRectF(0, 0, self._writer.width(), self._writer.height())
        draw_on_paper(self._painter, picture, page)
        return lambda progress: self._writer.compress()

    def close(self) -> None:
        if self._painter.isActive():
            self._painter.end()

    def data(self) -> bytes:
        self.close()
        return self._writer.data()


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
