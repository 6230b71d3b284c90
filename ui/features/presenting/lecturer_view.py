"""What the lecturer alone sees: the audience's picture, what comes next, the notes and a clock."""

import functools
import time
from dataclasses import replace

from PySide6.QtCore import QLocale, QPointF, QRectF, QSizeF, Qt, QTime, Slot
from PySide6.QtGui import QImage, QMouseEvent, QPainter

from ui.features.presenting.cue import Cue
from ui.features.presenting.pen import Ink
from ui.features.presenting.preview import Preview
from ui.text import tr
from ui.toolkit.notes.layout import largest_fitting
from ui.toolkit.notes.mathematics import Typesetter
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, DARK, LARGE, SMALL, Theme

NOW_SHARE, PICTURE_SHARE = 0.58, 0.62
"""Of the width, for the audience's picture and the notes. Of the height, for the pictures."""
USUAL_HEIGHT = 560
"""At this height, type has its usual size."""


def elapsed_text(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


class LecturerView(View):
    """Its type follows its own height, since the program's theme follows the audience's screen."""

    def __init__(self, ink: Ink) -> None:
        super().__init__(tr("Lecturer’s screen"))
        self.cue, self.now, self.began = Cue(), QImage(), time.monotonic()
        self.preview = Preview(self)
        self._ink, self._drawing = ink, False
        self._fitted = functools.lru_cache(maxsize=4)(largest_fitting)
        self._typesetters = Typesetter(self), Typesetter(self)
        for typesetter in self._typesetters:
            typesetter.finished.connect(self._lay_out_again)
        self.preview.arrived.connect(self.refresh)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_cue(self, cue: Cue, now: QImage) -> None:
        if (cue.notes, self._next_note(cue)) != (self.cue.notes, self._next_note(self.cue)):
            self._typesetters[0].request(cue.notes)
            self._typesetters[1].request(self._next_note(cue))
        self.cue, self.now = cue, now
        self.preview.request(cue.scene)
        self.setAccessibleDescription("\n".join([cue.place, cue.notes, cue.coming]))
        self.update()

    @staticmethod
    def _next_note(cue: Cue) -> str:
        return cue.scene.note if cue.scene else ""

    @Slot()
    def _lay_out_again(self) -> None:
        self._fitted.cache_clear()
        self.update()

    def _columns(self, rect: QRectF) -> list[tuple[QRectF, QRectF, QRectF]]:
        """The heading, the picture and the words of now, and of what comes next."""
        gap = rect.height() / 40
        room = rect.adjusted(gap, gap / 2, -gap, 0)
        middle, top = room.left() + NOW_SHARE * room.width(), room.top() + 3 * gap
        foot = top + PICTURE_SHARE * (room.bottom() - top)
        return [
            (
                QRectF(left, room.top(), right - left, 2.6 * gap),
                QRectF(left, top, right - left, foot - top),
                QRectF(left, foot + gap, right - left, room.bottom() - foot - gap),
            )
            for left, right in ((room.left(), middle - gap), (middle + gap, room.right()))
        ]

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        theme, cue = replace(DARK, scale=max(1, rect.height() / USUAL_HEIGHT)), self.cue
        (heading, now, notes), (clock, coming, next_note) = self._columns(rect)
        painter.fillRect(rect, theme.window)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setFont(theme.font(LARGE, bold=True))
        _write(painter, heading, cue.place, theme)
        painter.setFont(theme.font(1.6 * LARGE, bold=True))
        _write(painter, clock, elapsed_text(time.monotonic() - self.began), theme)
        hour = QLocale.system().toString(QTime.currentTime(), QLocale.FormatType.ShortFormat)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        drawing.draw_text(painter, clock, hour, theme.muted, right)
        self._draw_now(painter, now)
        caption = QRectF(coming.topLeft(), QSizeF(coming.width(), theme.px(30)))
        painter.setFont(theme.font(BODY + 1, bold=True))
        _write(painter, caption, cue.coming, theme)
        if cue.scene and not self.preview.image.isNull():
            coming.setTop(caption.bottom())
            painter.drawImage(_fit(self.preview.image, coming), self.preview.image)
        for place, text, size, ink in (
            (notes, cue.notes, 1.4 * LARGE, theme.ink),
            (next_note, self._next_note(cue), BODY + 1, theme.muted),
        ):
            sizes = range(SMALL, theme.px(size) + 1)
            layout = self._fitted(text, sizes, place.width(), place.height(), 0.5)
            layout.draw(painter, place.topLeft(), place.width(), ink)

    def _draw_now(self, painter: QPainter, room: QRectF) -> None:
        if self.now.isNull():
            return
        place = _fit(self.now, room)
        pixels = painter.deviceTransform().mapRect(place).size().toSize()
        smooth = Qt.TransformationMode.SmoothTransformation
        painter.drawImage(place, self.now.scaled(pixels, mode=smooth))
        # The picture is taken only now and then, but a stroke must keep up with the pointer.
        painter.save()
        painter.setClipRect(place)
        painter.translate(place.topLeft())
        painter.scale(*[place.width() / self.now.deviceIndependentSize().width()] * 2)
        self._ink.draw(painter)
        painter.restore()

    def now_place(self) -> QRectF:
        return _fit(self.now, self._columns(QRectF(self.rect()))[0][1])

    def _on_board(self, event: QMouseEvent) -> QPointF:
        place = self.now_place()
        scale = self.now.deviceIndependentSize().width() / place.width()
        return (event.position() - place.topLeft()) * scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = not self.now.isNull() and self.now_place().contains(event.position())
        self._drawing = inside and event.button() == Qt.MouseButton.LeftButton
        if self._drawing:
            self._ink.begin(self._on_board(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drawing:
            self._ink.extend(self._on_board(event))
            self.update()


def _fit(image: QImage, room: QRectF) -> QRectF:
    size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return QRectF(room.topLeft(), size)


def _write(painter: QPainter, place: QRectF, text: str, theme: Theme) -> None:
    text = drawing.elided(painter, text, place.width())
    drawing.draw_text(painter, place, text, theme.ink, drawing.LEFT)
