"""The shipped lessons, as cards to choose from."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QGridLayout, QScrollArea

from explorer.formats.lessons import CHAPTERS, read_lesson
from ui.features.lessons.thumbnails import SIZE, Thumbnails
from ui.text import say, tr, translate
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import PARAGRAPH
from ui.toolkit.theme import BODY, SMALL
from ui.toolkit.widgets.controls import STRETCH, Label, column, container
from ui.toolkit.widgets.keys import ENTER
from ui.toolkit.widgets.second_click import SecondClickFilter
from ui.workspace.window.main_window import MainWindow

CARD, PADDING, GAP = QSize(222, 204), 8, 10
COLUMNS = 4


class LessonCard(QAbstractButton):
    def __init__(self, name: str, thumbnails: Thumbnails) -> None:
        super().__init__()
        lesson = read_lesson(name)
        self.name, self._thumbnails = name, thumbnails
        self.setAccessibleName(translate(lesson.title))
        self.setAccessibleDescription(translate(lesson.summary))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return CARD * appearance().theme.scale

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.isVisible() and (behind := self.window().parentWidget()):
            SecondClickFilter(behind, event)  # It would paint a wall, or play a move.

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, lit = appearance().theme, self.underMouse() or self.hasFocus()
        padding = theme.px(PADDING)
        inside = QRectF(self.rect()).adjusted(padding, padding, -padding, -padding)
        picture = QRectF(inside)
        picture.setHeight(inside.width() * SIZE.height() / SIZE.width())
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.setPen(drawing.pen(theme.accent if lit else theme.line, 2 if lit else 1))
            painter.setBrush(theme.surface)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            if image := self._thumbnails.images.get(self.name):
                pixels = (picture.size() * self.devicePixelRatioF()).toSize()
                smoothly = Qt.TransformationMode.SmoothTransformation
                painter.drawImage(picture, image.scaled(pixels, mode=smoothly))
            else:
                painter.fillRect(picture, theme.window)
                drawing.draw_notice(painter, picture, tr("Drawing…"), theme)
            title = QRectF(inside.left(), picture.bottom() + 2, inside.width(), theme.px(20))
            drawing.fit_font(painter, [self.accessibleName()], title.width(), theme.px(BODY), True)
            drawing.draw_text(painter, title, self.accessibleName(), theme.ink, drawing.LEFT)
            inside.setTop(title.bottom())
            painter.setFont(theme.font(SMALL + 1))
            painter.setPen(theme.muted)
            painter.drawText(
                inside.adjusted(0, 0, 0, padding), PARAGRAPH, self.accessibleDescription()
            )


class Gallery(QDialog):
    def __init__(self, window: MainWindow, open_lesson: Callable[[str], None]) -> None:
        super().__init__(window)
        self._open = open_lesson
        self.setWindowTitle(tr("Lessons"))
        self.thumbnails = Thumbnails(self)
        self.cards: dict[str, LessonCard] = {}
        self._grids: dict[QGridLayout, tuple[str, ...]] = {}
        advice = tr(
            "Page Down and Page Up walk a lesson, and F5 presents it. "
            "To make your own, press Ctrl+B at each scene."
        )
        page = column(Label(advice, "muted", wrap=True), spacing=GAP, margins=(14, 12, 14, 14))
        for title, names in CHAPTERS.items():
            grid = QGridLayout()
            grid.setSpacing(GAP)
            grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
            self._grids[grid] = names
            page.addWidget(Label(say(title), "heading"))
            page.addLayout(grid)
            for name in names:
                card = self.cards[name] = LessonCard(name, self.thumbnails)
                card.clicked.connect(functools.partial(self._choose, name))
        self._scroller = QScrollArea()
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidgetResizable(True)
        self._scroller.setWidget(cards := container(column(page, STRETCH)))
        cards.setObjectName("page")
        self.setLayout(column(self._scroller))
        wanted = QSize(self._width_of(COLUMNS), 3 * window.height())
        self.resize(wanted.boundedTo(window.size() * 0.96))
        self._columns = 0
        self.thumbnails.arrived.connect(cards.update)
        window.closed.connect(self.thumbnails.stop)

    def showEvent(self, event: QEvent) -> None:
        self.thumbnails.fetch(appearance().theme.name)

    def hideEvent(self, event: QEvent) -> None:
        self.thumbnails.stop()

    def resizeEvent(self, event: object) -> None:
        columns = max((n for n in range(1, 9) if self._width_of(n) <= self.width()), default=1)
        if columns != self._columns:
            self._columns = columns
            for grid, names in self._grids.items():
                for index, name in enumerate(names):
                    grid.removeWidget(self.cards[name])
                    grid.addWidget(self.cards[name], *divmod(index, columns))

    def _width_of(self, columns: int) -> int:
        return columns * (appearance().theme.px(CARD.width()) + GAP) + 30

    def _choose(self, name: str, checked: bool = False) -> None:
        self.accept()
        self._open(name)
