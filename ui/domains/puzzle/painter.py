"""Draws the cards of the puzzle board, with their words and links."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from explorer.compiled.arrays import Floats, Int64s
from explorer.domains.puzzle.problem import Puzzle
from ui.domains.puzzle import tiles
from ui.domains.puzzle.card_layout import CardLayout, CardRow, type_size
from ui.domains.puzzle.cards import Card, sums
from ui.domains.puzzle.tiles import TileGrid
from ui.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import CENTRE, LEFT, NO_BRUSH, pen
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.hatching import frontier_pen
from ui.toolkit.theme import LEGIBLE, SMALL, Theme, mix, sized_font


class PuzzlePainter:
    def __init__(
        self, painter: QPainter, area: QRectF, puzzle: Puzzle, theme: Theme, decimals: int
    ) -> None:
        self.painter, self.area, self.puzzle, self.theme = painter, area, puzzle, theme
        self.em, self.decimals = type_size(area, theme), decimals
        self._least = theme.px(SMALL)
        """The smallest type for f, g and h."""

    def card_layout(
        self, card_layout: CardLayout, moving: Mapping[int, Mapping[int, QPointF]]
    ) -> None:
        """`moving` has, by the id of a card, where its tiles are if they are not at rest."""
        em, main = self.em, card_layout.main
        for card in card_layout.cards:
            self._board(card, moving.get(id(card)))
        for card in card_layout.start, card_layout.goal:
            self._end_title(card)
        if main is None:
            self._arrow(card_layout.start.rect, card_layout.goal.rect)
            self._sum(card_layout.start, 1.15)
            top = card_layout.start.rect.bottom() + 2.7 * em
            self._note(card_layout, QRectF(self.area.left(), top, self.area.width(), 3.2 * em))
            return
        self._write(main.titles, self._line(main.rect, -1.75), self.theme.ink, 1, bold=True)
        self._sum(main, 0.9)
        self._costs(main, card_layout.goal.rect.left() - main.rect.right() - em, 1.25)
        pitch = self.area.width() * card_layout.share
        for card in card_layout.successors:
            if card.source == main.state:
                self._link(main, card)
            self._costs(card, pitch - card.rect.width() - em * 0.8, 0.95)
            left, top = card.rect.left() - 0.4 * em, card.rect.bottom() + 0.45 * em
            ink = self.theme.muted if card.skipped else self.theme.ink
            line = QRectF(left, top, pitch - 0.3 * em, 1.4 * em)
            self._write(card.titles, line, ink, 0.92, not card.skipped, LEFT)
        for card_row in card_layout.card_rows:
            self._film(card_row)
        top = self.area.top() + 0.62 * self.area.height()
        self._note(card_layout, QRectF(self.area.left(), top, self.area.width(), 3 * em))

    def _film(self, card_row: CardRow) -> None:
        """Its title, and dots at an end where there is more."""
        line, ink = QRectF(card_row.rect), self.theme.muted
        line.setHeight(1.3 * self.em)
        self._write([card_row.title], line, ink, 0.95)
        for card, side, more in (
            (card_row.cards[0], -1, card_row.shown.start > 0),
            (card_row.cards[-1], 1, card_row.shown.stop < len(card_row.states)),
        ):
            if more:
                spot = card.rect.center() + QPointF(side * (card.rect.width() / 2 + self.em), 0)
                for place in -1, 0, 1:
                    dot = spot + QPointF(place * 0.3 * self.em, 0)
                    drawing.draw_circle(self.painter, dot, self.em / 11, fill=ink)

    def outline(
        self, card: Card, colour: QColor, gap: float, style: Qt.PenStyle = drawing.SOLID
    ) -> None:
        reach = self._rim(card) + gap
        self.painter.setPen(pen(colour, 2, style))
        self.painter.setBrush(NO_BRUSH)
        self.painter.drawRoundedRect(card.rect.adjusted(-reach, -reach, reach, reach), 5, 5)

    def values(self, cards: Sequence[Card], states: Int64s, values: Floats) -> None:
        """Tag each card that has a value."""
        most = abs(values[np.isfinite(values)]).max(initial=0) or 1
        known = np.flatnonzero(np.isin(states, [card.state for card in cards]))
        by_state = dict(zip(states[known].tolist(), values[known].tolist(), strict=True))
        for card in cards:
            if card.state in by_state and card.rect.width() > 3 * self.em:
                text = number(value := by_state[card.state], self.decimals)
                font = cached_font(max(self._least, int(0.85 * self.em)), True)
                tag = QRectF(0, 0, font.width(text) + self.em, 1.4 * font.font.pixelSize())
                tag.moveCenter(card.rect.topRight())
                self.painter.setPen(pen(self.theme.edge))
                self.painter.setBrush(self.theme.heat(value / most if math.isfinite(value) else 0))
                self.painter.drawRoundedRect(tag, 4, 4)
                self._write_cost([text], tag, self.theme.ink, 0.85, bold=True)

    def _rim(self, card: Card) -> float:
        return min(0.36 * self.em, max(1.5, card.rect.width() / 26))

    def _board(self, card: Card, centres: Mapping[int, QPointF] | None) -> None:
        painter, theme, rim = self.painter, self.theme, self._rim(card)
        board, tile_grid = self.puzzle.board(card.state), TileGrid(card.rect, self.puzzle.width)
        ground = tiles.tray_colour(theme)
        drawing.set_fill(painter, getattr(theme, card.frame) if card.frame else ground)
        if theme.monochrome:
            line = pen(theme.ink, 1.4, drawing.DASHED if card.skipped else drawing.SOLID)
            drawing.set_outline(
                painter, frontier_pen(theme, 1.2) if card.frame == "frontier" else line
            )
        painter.drawRoundedRect(card.rect.adjusted(-rim, -rim, rim, rim), 1.8 * rim, 1.8 * rim)
        if card.source is None and not (centres or card.shares):
            tiles.draw_small(painter, card.rect, board, self.puzzle.width, theme)
            return
        drawing.set_fill(painter, ground)
        painter.drawRoundedRect(card.rect, rim, rim)
        moved = 0 if card.source is None else board[self.puzzle.board(card.source).index(0)]
        painter.setOpacity(0.55 if card.skipped and not theme.monochrome else 1)
        tile_grid.draw(
            painter, centres or tile_grid.between(board, board, 1), theme, card.shares, moved
        )
        painter.setOpacity(1)

    def _line(self, rect: QRectF, down: float) -> QRectF:
        """A line of text centred on a board: above it, or with `down` positive below."""
        width = 2 * min(rect.center().x() - self.area.left(), self.area.width() * 0.3)
        top = (rect.bottom() if down > 0 else rect.top()) + down * self.em
        return QRectF(rect.center().x() - width / 2, top, width, 1.35 * self.em)

    def _write(
        self,
        texts: Sequence[str],
        box: QRectF,
        ink: QColor,
        size: float,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """Write the first text that fits, in type that shrinks a little if it must."""
        for index, text in enumerate(texts, 1):
            legible = drawing.fit_font(self.painter, [text], box.width(), size * self.em, bold)
            ample = self.painter.font().pixelSize() >= max(LEGIBLE + 1, 0.78 * size * self.em)
            if legible and (ample or index == len(texts)):
                self.painter.setPen(ink)
                self.painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)
                return

    def _write_cost(
        self,
        texts: Sequence[str],
        box: QRectF,
        ink: QColor,
        size: float,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """Write the first text that fits in type large enough for f, g and h, or else none."""
        pixels = max(self._least, size * self.em)
        for text in texts:
            drawing.fit_font(self.painter, [text], box.width(), pixels, bold)
            if self.painter.font().pixelSize() >= max(self._least, int(0.78 * pixels)):
                drawing.draw_text(self.painter, box, text, ink, align | Qt.TextFlag.TextDontClip)
                return

    def _end_title(self, card: Card) -> None:
        line, radius = self._line(card.rect, -1.8), 0.48 * self.em
        line.setLeft(card.rect.left() + 2.7 * radius)
        line.setRight(min(line.right(), self.area.right()))
        mark = drawing.draw_start if card.end == "start" else drawing.draw_goal
        mark(
            self.painter, QPointF(line.left() - 1.7 * radius, line.center().y()), radius, self.theme
        )
        self._write(card.titles, line, self.theme.ink, 1, True, LEFT)

    def _sum(self, card: Card, size: float) -> None:
        texts = sums(card.shares) if card.shares else ()
        if not texts and card.end and card.costs and card.costs.h is not None:
            texts = (f"h = {number(card.costs.h, self.decimals)}",)
        line = self._line(card.rect, size * size * 0.65)
        words, pixels = " ".join(texts[:1]).split(), max(self._least, size * self.em)
        drawing.fit_font(self.painter, ["  ".join(words)], line.width(), pixels, bold=True)
        ample = self.painter.font().pixelSize() >= self._least
        if not (card.shares and len(card.shares.groups) > 1 and ample):
            self._write_cost(texts, line, self.theme.accent, size, bold=True)
            return
        # Each group's term stands on the colour of its tiles.
        widths = [self.painter.fontMetrics().horizontalAdvance(f" {word} ") for word in words]
        left = line.center().x() - sum(widths) / 2
        for index, (word, width) in enumerate(zip(words, widths, strict=True)):
            box, left = QRectF(left, line.top(), width, line.height()), left + width
            is_term = index % 2 == 0 and 0 < index < len(words) - 1
            if is_term:
                self.painter.fillRect(box, tiles.tint(index // 2 - 1, self.theme))
            self.painter.setPen(self.theme.ink if is_term else self.theme.accent)
            self.painter.drawText(box, CENTRE, word)

    def _costs(self, card: Card, width: float, size: float) -> None:
        """f is large, over g and h."""
        if card.costs is None:
            return
        rect, theme = card.rect, self.theme
        pitch = min(1.35 * self.em * size, rect.height() / 3.3)
        pitch = max(pitch, 1.1 * self._least)
        box = QRectF(rect.right() + 0.75 * self.em * size, rect.top(), width, pitch * 1.35)
        box.setWidth(width - 0.45 * self.em * size)
        for name, value in zip("fgh", card.costs, strict=True):
            if value is not None:
                texts = [
                    f"{name}{between}{number(value, self.decimals)}" for between in (" = ", " ")
                ]
                large = name == "f"
                ink = theme.ink if large and not card.skipped else theme.muted
                self._write_cost(texts, box, ink, size * (1.25 if large else 0.98), large, LEFT)
                box = QRectF(box.left(), box.bottom(), box.width(), pitch)

    def _link(self, parent: Card, child: Card) -> None:
        below = (2 if parent.shares else 0.5) * self.em
        top = QPointF(parent.rect.center().x(), parent.rect.bottom() + below)
        foot = QPointF(child.rect.center().x(), child.rect.top() - self._rim(child))
        middle = (top.y() + foot.y()) / 2
        path = QPainterPath(top)
        for x, y in (top.x(), middle), (foot.x(), middle), (foot.x(), foot.y()):
            path.lineTo(x, y)
        self.painter.strokePath(path, pen(self.theme.faint, max(1.2, self.em / 9)))

    def _arrow(self, start: QRectF, goal: QRectF) -> None:
        middle = QPointF((start.right() + goal.left()) / 2, goal.center().y())
        reach = min(1.3 * self.em, (goal.left() - start.right()) / 4)
        tip = middle + QPointF(reach, 0)
        self.painter.setPen(
            pen(self.theme.tint(mix(self.theme.surface, self.theme.ink, 0.4)), self.em / 5)
        )
        for x, y in (-2, 0), (-0.7, 0.7), (-0.7, -0.7):
            self.painter.drawLine(tip, tip + QPointF(x, y) * reach)

    def _note(self, card_layout: CardLayout, box: QRectF) -> None:
        box = box.adjusted(self.em, 0, -self.em, 0)
        sizes = range(round(self.em * 0.95), LEGIBLE - 1, -1)
        fonts = (sized_font(pixels, card_layout.alarm) for pixels in sizes)
        if drawing.fit_paragraph(self.painter, card_layout.note, box, fonts):
            self.painter.setPen(self.theme.bad if card_layout.alarm else self.theme.muted)
            self.painter.drawText(box, CENTRE.value | drawing.WRAP, card_layout.note)
