"""The nodes of a search tree as cards: a name or a picture, f large, and g and h small."""

import functools
import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import compress

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.compiled.arrays import Floats, Ints
from explorer.search.moment import Moment
from explorer.search.node_states import NodeState, node_states
from explorer.search.run import Run
from explorer.search.structures.record import REOPENED
from explorer.session.routes import RouteSession
from ui.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import CachedFont, cached_font
from ui.toolkit.painting.hatching import hatch, write_over
from ui.toolkit.theme import SMALL, Theme, faded
from ui.views.tree.node_states import PATTERNS, card_style
from ui.workspace.pictures import StatePictures

LARGE = 14
"""The size of f on a card at scale 1. All else is SMALL, and no type shrinks below that."""
PAD, SPACE, LINE = 4, 4, 15
"""A card's margin at each side, the least space between two texts, and the height of a line."""
WIDEST_NAME, USUAL_NAME = 110, 46
"""The room that a long name gets on a full card, and the room in which most names fit."""


class Face(Enum):
    """What the cards have room for."""

    ALL = auto()
    NAME_AND_F = auto()
    NAME = auto()
    F = auto()
    NOTHING = auto()


class Cards:
    """For one run. With `numbered`, a node that was taken shows the step that took it."""

    def __init__(
        self, session: RouteSession, pictures: StatePictures, moment: Moment, numbered: bool
    ) -> None:
        self.run = run = moment.run
        self._session, self._pictures, self.problem = session, pictures, run.problem
        self._picture, self._label = pictures.picture_size(), functools.lru_cache(1024)(run.label)
        self.decimals, self.numbered = moment.decimals, numbered
        nodes, small = sample_of(run, 256), cached_font(SMALL)
        costs = run.f(nodes), run.g(nodes), (run.h if run.algorithm.informed else run.g)(nodes)
        f, g, h = (max(self._texts(values), key=len) for values in costs)
        self._f_width = cached_font(SMALL, True).width(f)
        row = cached_font(LARGE, True).width(f) + 2 * (max(map(small.width, (g, h))) + SPACE)
        self._order_width = numbered * (cached_font(SMALL, True).width(str(run.steps)) + 2 * PAD)
        if self._picture:
            self._name_width = math.inf
            head = self._picture + QSizeF(self._order_width, 4)
        else:
            self._name_width = max(small.width(run.label(node)) for node in nodes.tolist())
            head = QSizeF(min(WIDEST_NAME, self._name_width) + self._order_width, LINE)
        self.size = QSizeF(math.ceil(max(row, head.width())) + 2 * PAD, head.height() + LINE + 2)

    def face(self, room: QSizeF, theme: Theme) -> Face:
        """The most that can be read on cards of this size, in pixels."""
        width, height = (room.width() + 1) / theme.scale, (room.height() + 1) / theme.scale
        if width >= self.size.width() and height >= self.size.height():
            return Face.ALL
        name_fits, f_fits = self._name_width + PAD <= width, self._f_width + PAD <= width
        most_fit = not self._picture and width >= USUAL_NAME + PAD
        if (name_fits or most_fit) and f_fits and height >= 2 * LINE - 2:
            return Face.NAME_AND_F
        if height < LINE - 2:
            return Face.NOTHING
        return Face.NAME if name_fits else Face.F if f_fits else Face.NOTHING

    def draw_boxes(
        self, painter: QPainter, kinds: Ints, boxes: list[QRectF], theme: Theme
    ) -> list[QColor]:
        """Draw the cards with nothing on them, and return the ink for each."""
        inks, rounding = [theme.ink] * len(boxes), min(boxes[0].width(), boxes[0].height()) / 8
        for kind in map(NodeState, sorted(set(kinds.tolist()))):
            fill, outline, ink = card_style(kind, theme)
            painter.setBrush(fill)
            painter.setPen(outline)
            for index in np.flatnonzero(kinds == kind).tolist():
                box, inks[index] = boxes[index].adjusted(0.5, 0.5, -0.5, -0.5), ink
                painter.drawRoundedRect(box, rounding, rounding)
                if theme.monochrome and kind in PATTERNS:
                    hatch(painter, box, rounding, PATTERNS[kind], 5)
        return inks

    def draw(
        self, painter: QPainter, moment: Moment, nodes: Ints, boxes: list[QRectF], theme: Theme
    ) -> None:
        run, kinds, size = moment.run, node_states(moment, nodes), boxes[0].size()
        write = _Writer(painter, boxes, self.draw_boxes(painter, kinds, boxes, theme), theme)
        f, face, scale = run.f(nodes, moment.step), self.face(size, theme), self._scale(size, theme)
        if face is Face.ALL:
            self._draw_head(write, moment, nodes, kinds, scale, theme)
            self._draw_numbers(write, run, nodes, self._texts(f), scale)
        else:
            shift = size.height() * 0.22 * (face is Face.NAME_AND_F)
            if face is not Face.F:
                names = list(map(self._label, nodes.tolist()))
                write.centred(names, cached_font(theme.px(SMALL)), size.height() / 2 - shift)
            if face is not Face.NAME:
                bold = cached_font(theme.px(SMALL), True)
                write.centred(self._texts(f), bold, size.height() / 2 + shift)
        painter.setPen(drawing.pen(faded(theme.muted, 0.7), 1.3 * scale))
        for index in np.flatnonzero(kinds == NodeState.SUPERSEDED).tolist():
            box = boxes[index].adjusted(2, 2, -2, -2)
            painter.drawLine(box.bottomLeft(), box.topRight())
        reopened, raised = run.record.marks[nodes] & REOPENED, f > run.f(nodes)
        radius = (6 if face is Face.ALL else 3) * scale
        for which, sign, fill in (reopened, "↻", theme.bad), (raised, "↑", theme.accent):
            for index in np.flatnonzero(which).tolist():
                _draw_badge(painter, boxes[index].topRight(), radius, sign, fill, theme)

    def draw_skipped(
        self, painter: QPainter, states: list[int], boxes: list[QRectF], theme: Theme
    ) -> None:
        """A skipped successor never became a node, so it has a name and no numbers."""
        size, outline = boxes[0].size(), QPen(theme.faint, 1, drawing.DOTTED)
        face, scale = self.face(size, theme), self._scale(size, theme)
        for box in boxes:
            drawing.draw_box(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 4, theme.surface, outline)
        write = _Writer(painter, boxes, [theme.muted] * len(boxes), theme)
        if self._picture and face is Face.ALL:
            painter.setOpacity(0.4)
            top = (size.height() - self._picture.height() * scale) / 2
            self._draw_pictures(write, states, QPointF(size.width() / 2, top), scale, theme)
            painter.setOpacity(1)
        else:
            letters = cached_font(int(SMALL * scale))
            names = map(self.problem.label, states)
            texts = [name if letters.width(name) <= size.width() else "×" for name in names]
            write.centred(texts, letters, size.height() / 2)

    def _scale(self, size: QSizeF, theme: Theme) -> float:
        fitting = min(size.width() / self.size.width(), size.height() / self.size.height())
        return max(theme.scale, fitting)

    def _texts(self, values: Floats) -> list[str]:
        return [number(value, self.decimals) for value in values.tolist()]

    def _draw_head(
        self, write: "_Writer", moment: Moment, nodes: Ints, kinds: Ints, scale: float, theme: Theme
    ) -> None:
        """The name or the picture, and to its left the step that took the node."""
        run, taken = moment.run, self._order_width * scale
        middle, y = (write.width + taken) / 2, (LINE / 2 + 1.5) * scale
        if self._picture:
            states = run.record.state[nodes].tolist()
            self._draw_pictures(write, states, QPointF(middle, 4 * scale), scale, theme)
        else:
            letters, room = cached_font(int(SMALL * scale)), write.width - taken - 2
            names = [letters.fitted(self._label(node), room) for node in nodes.tolist()]
            write.at(names, letters, middle, y)
        if self.numbered:
            steps = run.revised("step", nodes, moment.step, run.record.left[nodes])
            was_taken = (kinds == NodeState.EXPANDED) | (kinds == NodeState.EXPANDED_BACKWARD)
            tabs = [
                QRectF(box.topLeft(), QSizeF(taken, (LINE + 1) * scale))
                for box in compress(write.boxes, was_taken)
            ]
            for tab in tabs:
                drawing.draw_box(write.painter, tab, 4 * scale, theme.muted)
            texts, bold = list(map(str, steps[was_taken])), cached_font(int(SMALL * scale), True)
            inks = [theme.surface] * len(tabs)
            _Writer(write.painter, tabs, inks, theme).at(texts, bold, taken / 2, y)

    def _draw_numbers(
        self, write: "_Writer", run: Run, nodes: Ints, f: list[str], scale: float
    ) -> None:
        """g, f and h in a row. Where they are too long for it, f stands alone."""
        small, large = cached_font(int(SMALL * scale)), cached_font(int(LARGE * scale), True)
        y, pad = write.boxes[0].height() - (LINE / 2 + 1.5) * scale, (PAD - 1) * scale
        write.centred(f, large, y)
        rooms = [(write.width - large.width(text)) / 2 - pad - 2 for text in f]
        sides = [(run.g, pad, 0), (run.h, write.width - pad, 1)][: 1 + run.algorithm.informed]
        for values, x, align in sides:
            texts = zip(self._texts(values(nodes)), rooms, strict=True)
            fitting = [text * (small.width(text) <= room) for text, room in texts]
            write.at(fitting, small, x, y + large.drop - small.drop, align)

    def _draw_pictures(
        self, write: "_Writer", states: list[int], top: QPointF, scale: float, theme: Theme
    ) -> None:
        """`top` is the middle of a picture's top edge, on its card."""
        # Only the states of the present problem can be drawn.
        if self._picture is None or not self._session.problem.shares_states(self.problem):
            return
        painter, size = write.painter, QSizeF((self._picture * scale).toSize())
        offset = QPointF(round(top.x() - size.width() / 2), round(top.y()))
        painter.save()
        for state, box in zip(states, write.boxes, strict=True):
            self._pictures.draw_picture(painter, QRectF(box.topLeft() + offset, size), state, theme)
        painter.restore()


class _Writer:
    """Writes one thing on every card. Places are in pixels from a card's top left."""

    def __init__(
        self, painter: QPainter, boxes: list[QRectF], inks: list[QColor], theme: Theme
    ) -> None:
        self.painter, self.boxes, self._theme = painter, boxes, theme
        self.width = boxes[0].width() if boxes else 0
        groups: dict[int, tuple[QColor, list[tuple[int, float, int]]]] = {}
        for index, (box, ink) in enumerate(zip(boxes, inks, strict=True)):
            groups.setdefault(id(ink), (ink, []))[1].append((index, box.x(), int(box.y())))
        self._by_ink = list(groups.values())
        """Each ink, and the index and the top left corner of its cards."""

    def centred(self, texts: Sequence[str], letters: CachedFont, y: float) -> None:
        """A text that is wider than its card is left out."""
        fitting = [text * (letters.width(text) <= self.width) for text in texts]
        self.at(fitting, letters, self.width / 2, y)

    def at(
        self, texts: Sequence[str], letters: CachedFont, x: float, y: float, align: float = 0.5
    ) -> None:
        """`align` is 0 for a text that begins at x, and 1 for one that ends there."""
        baseline, width = round(y + letters.drop), letters.width
        for ink, cards in self._by_ink:
            placed = [
                (round(left + x - width(texts[index]) * align), top + baseline, texts[index])
                for index, left, top in cards
            ]
            self.painter.setPen(ink)
            if ink is self._theme.surface:
                letters.write(self.painter, placed)
            else:
                write_over(self.painter, letters, placed, self._theme)


def sample_of(run: Run, most: int = 48) -> Ints:
    """Some nodes from all over a run, to judge the room that its names and numbers need."""
    count = len(run.record.state)
    return np.linspace(0, count - 1, min(count, most)).astype(np.int32)


def _draw_badge(
    painter: QPainter, centre: QPointF, radius: float, sign: str, fill: QColor, theme: Theme
) -> None:
    drawing.draw_circle(painter, centre, radius, fill=fill, line=drawing.pen(theme.surface))
    if drawing.fit_font(painter, [sign], 2 * radius, 1.7 * radius, bold=True):
        painter.drawText(drawing.square(centre, radius), drawing.CENTRE, sign)
