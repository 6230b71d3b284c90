"""Draws text as large as it fits, or a picture over its caption."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QImage, QPainter

from explorer.markup import to_commonmark
from explorer.session.slide import SlideSession
from ui.text import tr
from ui.toolkit.notes.layout import NoteLayout, largest_fitting
from ui.toolkit.notes.mathematics import Typesetter, typeset
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import SMALL, WHITE, Theme

MARGIN, TEXT, CAPTION = 1 / 20, 1 / 17, 1 / 24
"""The margin and the largest type, as shares of the height of a 4:3 screen that fits."""
CAPTION_SHARE, GAP = 0.3, 0.6


class SlideBoard(View):
    def __init__(self, session: SlideSession) -> None:
        super().__init__(tr("Text or picture"))
        self._session = session
        self._picture, self._image, self._scaled = b"", QImage(), QImage()
        self._fitted: tuple[QSizeF, NoteLayout] | None = None
        self._typesetter = Typesetter(self)
        self._typesetter.finished.connect(self._lay_out_again)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        session.subject_changed.connect(self._show_slide)

    def natural_size(self) -> QSizeF:
        return QSizeF(960, 540)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        typeset(to_commonmark(self._session.subject.text)[1])
        self._fitted = None
        self.draw(painter, rect, theme)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        slide, margin = self._session.subject, MARGIN * _unit(rect)
        room = rect.adjusted(margin, margin, -margin, -margin)
        if slide.text.strip():
            layout = self.text_layout(rect)
            height = layout.height(room.width())
            spare = max(0, room.height() - height)
            top = room.top() + (spare if slide.picture else 0.45 * spare)
            width = min(room.width(), layout.document.idealWidth() + 1)
            layout.draw(painter, QPointF(room.center().x() - width / 2, top), width, theme.ink)
            room.setBottom(top - margin / 2)
        elif not slide.picture:
            drawing.draw_notice(painter, rect, tr("This scene has no text yet."), theme)
        if slide.picture and room.isValid():
            self._draw_picture(painter, room)

    def text_layout(self, rect: QRectF) -> NoteLayout:
        if not (self._fitted and self._fitted[0] == rect.size()):
            slide, unit = self._session.subject, _unit(rect)
            width, height = (side - 2 * MARGIN * unit for side in (rect.width(), rect.height()))
            largest, share = (CAPTION, CAPTION_SHARE) if slide.picture else (TEXT, 1)
            sizes = range(SMALL, max(SMALL, round(largest * unit)) + 1)
            self._fitted = (
                rect.size(),
                largest_fitting(slide.text, sizes, width, share * height, GAP),
            )
        return self._fitted[1]

    def _draw_picture(self, painter: QPainter, room: QRectF) -> None:
        image, keep = self._image, Qt.AspectRatioMode.KeepAspectRatio
        place = QRectF(QPointF(), QSizeF(image.size()).scaled(room.size(), keep))
        place.moveCenter(room.center())
        pixels = painter.deviceTransform().mapRect(place).size().toSize()
        if 0 < pixels.width() < image.width() and not drawing.is_vector(painter):
            if self._scaled.size() != pixels:  # A painter would drop thin lines as it shrinks.
                self._scaled = image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            image = self._scaled
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(place, WHITE)  # Figures with a clear background are drawn for paper.
        painter.drawImage(place, image)
        painter.restore()

    def _show_slide(self) -> None:
        slide = self._session.subject
        if slide.picture != self._picture:
            self._picture, self._scaled = slide.picture, QImage()
            self._image = QImage.fromData(slide.picture)
        self.setAccessibleDescription(slide.text)
        self._typesetter.request(slide.text)
        self._lay_out_again()

    @Slot()
    def _lay_out_again(self) -> None:
        self._fitted = None
        self.update()


def _unit(rect: QRectF) -> float:
    return min(rect.height(), rect.width() * 3 / 4)
