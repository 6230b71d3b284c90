"""What a picture shows, and how several views are set side by side."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea, QWidget

from explorer.errors import InputError
from explorer.search.choices import check_choice
from explorer.text import Text
from ui.features.export.request import WINDOW, PictureStyle
from ui.text import tr
from ui.toolkit.painting.legend import Legend
from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme
from ui.workspace.pictures import BareFigure
from ui.workspace.workspace import Workspace

GAP, HEADING = 24, 30
LARGEST = QSizeF(1400, 800)
"""A larger view is shrunk, so that it does not dwarf those beside it."""
IN_A_ROW, MOST_GROWTH = 3, 1.5


class BareView(View):
    def __init__(self, figure: BareFigure) -> None:
        super().__init__(tr("Board"))
        self._figure, self.legend = figure, Legend()
        self.legend.show_meanings(figure.meanings)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._figure.draw(painter, rect, theme)

    def natural_size(self) -> QSizeF:
        return self._figure.size


def subjects_of(workspace: Workspace, style: PictureStyle) -> dict[str, QWidget]:
    """The views that a style asks for, by name."""
    for name in style.views:
        check_choice("view", name, [WINDOW, *workspace.view_names()])
    if style.bare:
        if style.views != ["board"]:
            raise InputError(Text("A bare figure shows the board alone."))
        if not workspace.has_bare_figure:
            raise InputError(Text("Only a problem, a game tree or a board game has a bare figure."))
        return {"board": BareView(workspace.bare_figure())}
    if WINDOW in style.views:
        if len(style.views) > 1:
            raise InputError(Text("The whole window cannot stand beside another view."))
        return {WINDOW: workspace.window()}
    views = {name: workspace.view(name) for name in style.views}
    return {
        name: (view.widget() or view) if isinstance(view, QScrollArea) else view
        for name, view in views.items()
    }


def natural_size(subject: QWidget) -> QSizeF:
    size = subject.natural_size() if isinstance(subject, View) else QSizeF(subject.size())
    return size.expandedTo(QSizeF(1, 1))


def arrange(subjects: Iterable[QWidget]) -> tuple[list[QRectF], QSizeF]:
    """The place of each, under room for its heading, and the size of the whole."""
    keep = Qt.AspectRatioMode.KeepAspectRatio
    sizes = [size.scaled(size.boundedTo(LARGEST), keep) for size in map(natural_size, subjects)]
    columns = len(sizes) if len(sizes) <= IN_A_ROW else math.ceil(len(sizes) ** 0.5)
    rows = [sizes[first : first + columns] for first in range(0, len(sizes), columns)]
    for row in rows:
        tallest = max(size.height() for size in row)
        row[:] = [size * min(MOST_GROWTH, tallest / size.height()) for size in row]
    widths = [sum(size.width() + GAP for size in row) - GAP for row in rows]
    places, top = [], 0.0
    for row, width in zip(rows, widths, strict=True):
        left = (max(widths) - width) / 2
        for size in row:
            places.append(QRectF(QPointF(left, top + HEADING), size))
            left += size.width() + GAP
        top += HEADING + max(size.height() for size in row) + GAP
    return places, QSizeF(max(widths), top - GAP)
