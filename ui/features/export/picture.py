"""Views with their legend and caption, laid out at any size. Type grows with the picture."""

import math
from dataclasses import replace

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QSizeF,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPicture, QRegion
from PySide6.QtWidgets import QWidget

from explorer.markup import to_commonmark
from explorer.search.sentences import caveat
from ui.features.export.kinds import view_titles
from ui.features.export.request import WINDOW, PictureStyle
from ui.features.export.subjects import HEADING, BareView, arrange, natural_size, subjects_of
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.notes.layout import NoteLayout
from ui.toolkit.notes.mathematics import typeset
from ui.toolkit.painting.drawing import draw_text, is_vector
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BLACK_AND_WHITE, BODY, LARGE, LIGHT, THEMES, WHITE, Theme
from ui.workspace.workspace import Workspace

MARGIN = 10
SMALLEST_PAGE, LARGEST_PAGE = QSizeF(560, 200), QSizeF(1300, 950)
"""Captions are set as if the view were within these, so that they neither crowd it nor vanish."""
LEAST_ZOOM = 0.5
"""Below this, a view in pixels is given less room instead, and leaves out its own details."""
USUAL_ZOOM, USUAL_LIMIT = 2, QSize(6000, 6000)
CAPTION = Qt.AlignmentFlag.AlignHCenter.value | Qt.TextFlag.TextWordWrap.value
KEEP = Qt.AspectRatioMode.KeepAspectRatio


def theme_for(background: str) -> Theme:
    current = appearance().theme
    return replace(
        LIGHT if current.dark and background != "theme" else THEMES[current.name], scale=1
    )


class ExportPicture:
    def __init__(self, workspace: Workspace, style: PictureStyle, steady: bool = False) -> None:
        """A `steady` picture keeps room for a long sentence, so that an animation does not jump."""
        self.workspace, self.style, self._steady = workspace, style, steady
        self.theme = BLACK_AND_WHITE if style.black_and_white else theme_for(style.background)
        self.subjects = subjects_of(workspace, style)
        """By name."""
        self.subject = next(iter(self.subjects.values()))
        self.legend = (
            self.subject.legend if isinstance(self.subject, BareView) else workspace.legend
        )
        self._margin = 0 if style.view == WINDOW else MARGIN
        typeset(to_commonmark(style.note)[1])
        self._note = NoteLayout(style.note, BODY + 2)

    @property
    def paper(self) -> QColor:
        papers = {"white": WHITE, "clear": QColor(0, 0, 0, 0), "theme": self.theme.surface}
        return papers[self.style.background]

    @property
    def sentence(self) -> str:
        """What the step did, unless that must not be told."""
        return "" if self.style.bare else self.workspace.transport.sentence.text

    def size(self, zoom: float = USUAL_ZOOM, limit: QSize = USUAL_LIMIT) -> QSize:
        """The size that was asked for, or else one at which the view is easy to read."""
        if self.style.size:
            return QSize(*self.style.size)
        natural, page = self._natural(), self._page()
        size = (page * zoom * max(1, natural.width() / page.width())).toSize()
        tall = round(zoom * natural.height())
        size = size.expandedTo(QSize(0, tall))
        size = size.scaled(size.boundedTo(limit), KEEP)
        return QSize(size.width() // 2 * 2, size.height() // 2 * 2)  # Video wants even sides.

    def image(self, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(self.paper)
        with QPainter(image) as painter:
            self.draw(painter, QRectF(image.rect()))
        return image

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Draw everything but the paper."""
        page = self._page()
        zoom = min(rect.width() / page.width(), rect.height() / page.height())
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.translate(rect.topLeft())
        painter.scale(zoom, zoom)
        margin = self._margin
        room = QRectF(0, 0, rect.width() / zoom, rect.height() / zoom)
        room.adjust(margin, margin, -margin, -margin)
        legend, title, sentence, note = self._heights(room.width())
        room.setBottom(room.bottom() - note)
        if note:
            corner = room.bottomLeft() + QPointF(0, MARGIN)
            self._note.draw(painter, corner, room.width(), self.theme.ink)
        foot = QRectF(room.left(), room.bottom() - legend - title - sentence, room.width(), legend)
        room.setBottom(foot.top())
        self._draw_subjects(painter, room, zoom)
        if legend:
            self.legend.draw(painter, foot, self.theme)
        for (text, size, bold), height in zip(self._captions(), (title, sentence), strict=True):
            foot = QRectF(foot.left(), foot.bottom(), foot.width(), height)
            if text:
                painter.setFont(self.theme.font(size, bold))
                painter.setPen(self.theme.ink)
                painter.drawText(foot.adjusted(0, MARGIN / 2, 0, MARGIN), CAPTION, text)
        painter.restore()

    def _draw_subjects(self, painter: QPainter, room: QRectF, zoom: float) -> None:
        if len(self.subjects) == 1:
            self._draw_subject(painter, self.subject, room, zoom)
            return
        places, whole = arrange(self.subjects.values())
        scale = min(room.width() / whole.width(), room.height() / whole.height())
        if scale <= 0:
            return
        painter.save()
        painter.translate(room.center())
        painter.scale(scale, scale)
        painter.translate(-whole.width() / 2, -whole.height() / 2)
        titles = view_titles(self.workspace)
        for (name, subject), place in zip(self.subjects.items(), places, strict=True):
            if not isinstance(subject, View):  # It is kept up to date only while it is in sight.
                self.workspace.sidebar.show_panel(name)
                self.workspace.settle()
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            painter.setFont(self.theme.font(LARGE, bold=True))
            head = QRectF(place.left(), place.top() - HEADING, place.width(), HEADING)
            draw_text(painter, head, titles.get(name, ""), self.theme.ink)
            self._draw_subject(painter, subject, place, zoom * scale)
        painter.restore()

    def _draw_subject(self, painter: QPainter, subject: QWidget, room: QRectF, zoom: float) -> None:
        natural = natural_size(subject)
        scale = min(room.width() / natural.width(), room.height() / natural.height())
        if scale <= 0:
            return
        painter.save()
        if isinstance(subject, View):
            if scale * zoom < LEAST_ZOOM and not is_vector(painter):
                scale = max(scale, LEAST_ZOOM, min(1, LEAST_ZOOM / zoom))
            inside = QRectF(0, 0, room.width() / scale, room.height() / scale)
            painter.translate(room.topLeft())
            painter.scale(scale, scale)
            painter.setClipRect(inside)
            subject.draw_whole(painter, inside, self.theme)
        else:
            painter.translate(room.center())
            painter.scale(scale, scale)
            painter.translate(-natural.width() / 2, -natural.height() / 2)
            if subject.isWindow() and self.paper.alpha():
                painter.fillRect(subject.rect(), self.theme.window)
            draw_widget(painter, subject, self.theme)
        painter.restore()

    def _natural(self) -> QSizeF:
        if len(self.subjects) == 1:
            return natural_size(self.subject)
        return arrange(self.subjects.values())[1]

    def _page(self) -> QSizeF:
        """The whole picture, in the units in which its captions are set."""
        size = self._natural()
        size = size.scaled(size.boundedTo(LARGEST_PAGE), KEEP)
        if any(self._heights(size.width())):
            size = size.expandedTo(SMALLEST_PAGE)
        size = size.expandedTo(QSizeF(2 * MARGIN, 2 * MARGIN))
        return size + QSizeF(2 * self._margin, 2 * self._margin + sum(self._heights(size.width())))

    def _captions(self) -> list[tuple[str, int, bool]]:
        step, said = self.workspace.timeline.step, self.sentence if self.style.sentence else ""
        sentence = said and tr("Step {step:,}. {sentence}", step=step, sentence=said)
        return [
            (self.style.title, LARGE + 2, True),
            (sentence or self._caveat(), BODY + 2, False),
        ]

    def _caveat(self) -> str:
        """What is only inferred, for a board with no legend to say so."""
        routes, style = self.workspace.routes, self.style
        if not routes or style.bare or style.legend or "board" not in self.subjects:
            return ""
        return next((say(text) for text in map(caveat, routes.runs) if text), "")

    def _heights(self, width: float) -> tuple[float, float, float, float]:
        """Of the legend, the title, the sentence and the note."""
        heights = []
        for text, size, bold in self._captions():
            metrics = QFontMetricsF(self.theme.font(size, bold))
            needed = metrics.boundingRect(
                QRectF(QRect(0, 0, int(width), 0)), CAPTION, text
            ).height()
            if self._steady and not bold:
                needed = max(needed, math.ceil(3 * metrics.height()) + 2)
            heights.append(needed + MARGIN / 2 if text else 0)
        legend = self.legend.height_for(width, self.theme) if self.style.legend else 0
        note = self._note.height(width) + MARGIN if self.style.note else 0
        return legend, heights[0], heights[1], note


def draw_widget(painter: QPainter, widget: QWidget, theme: Theme) -> None:
    """Draw a widget and each child in turn, since `QWidget.render` clips them wrongly in SVG."""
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
