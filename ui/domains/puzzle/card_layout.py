"""The cards that the puzzle board shows, and where each goes."""

import math
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF

from explorer.compiled.arrays import Int64s
from explorer.domains.puzzle.problem import Puzzle
from ui.domains.puzzle.cards import Card
from ui.domains.puzzle.tiles import fitted
from ui.toolkit.theme import LEGIBLE, Theme

FILM_TILE = 11
"""The side, in pixels, that the tiles of a film should have."""
LOW = 13
"""An area of fewer lines of type than this has no room for a hint, nor for a second row."""


@dataclass
class CardRow:
    """A row of boards, such as a route. Of a long one, the part about `focus` is shown."""

    title: str
    states: Int64s
    frame: str = ""
    focus: int = 0
    playing: bool = False
    rect: QRectF = field(default_factory=QRectF)
    shown: range = range(0)
    cards: list[Card] = field(default_factory=list)


@dataclass
class CardLayout:
    """All that is on show. Under `main` go its successors or else rows of cards."""

    start: Card
    goal: Card
    main: Card | None = None
    successors: list[Card] = field(default_factory=list)
    slots: int = 0
    """How many successors there will be by the end of the step."""
    card_rows: list[CardRow] = field(default_factory=list)
    note: str = ""
    alarm: bool = False

    @property
    def share(self) -> float:
        """Of the width, for each successor."""
        return 1 / max(3.4, self.slots)

    @property
    def cards(self) -> list[Card]:
        main = [self.main] if self.main else []
        filmed = [card for card_row in self.card_rows for card in card_row.cards]
        return [self.start, self.goal, *main, *self.successors, *filmed]


def type_size(area: QRectF, theme: Theme) -> float:
    return max(theme.px(LEGIBLE + 2), min(area.height() / 28, area.width() / 42) * theme.scale**0.5)


def place(card_layout: CardLayout, area: QRectF, puzzle: Puzzle, theme: Theme) -> None:
    """Give each card its rectangle."""
    em, shape = type_size(area, theme), (puzzle.width, puzzle.height)

    def part(left: float, top: float, right: float, bottom: float) -> QRectF:
        x, y, width, height = area.x(), area.y(), area.width(), area.height()
        return QRectF(
            QPointF(x + left * width, y + top * height),
            QPointF(x + right * width, y + bottom * height),
        )

    def board(box: QRectF, above: float, below: float) -> QRectF:
        box = box.adjusted(0, above * em, 0, -below * em)
        return fitted(box.adjusted(0, 0, 0, max(0, 4 - box.height())), *shape)

    if low := area.height() < LOW * em:
        card_layout.successors, card_layout.card_rows = [], []
        card_layout.note = card_layout.note if card_layout.alarm else ""
    if card_layout.main is None:
        below = 2.3 if low and not card_layout.note else 5.6
        card_layout.start.rect = board(part(0.06, 0.02, 0.56, 0.98), 2.2, below)
        card_layout.goal.rect = board(part(0.68, 0.02, 0.95, 0.98), 2.2, below)
        return
    card_layout.main.rect = main = board(part(0.33, 0, 0.67, 1 if low else 0.56), 1.8, 2)
    for card, left in (card_layout.start, 0.025), (card_layout.goal, 0.845):
        card.rect = board(part(left, 0, left + 0.13, 1 if low else 0.4), 1.8, 0)
        card.rect.moveTop(main.top())
    share = card_layout.share
    for index, card in enumerate(card_layout.successors):
        left = 0.5 + (index - card_layout.slots / 2) * share
        card.rect = board(part(left + 0.02, 0.6, left + min(share, 0.25) * 0.63, 1), 0.5, 1.9)
    for index, card_row in enumerate(card_layout.card_rows):
        share = 0.43 / len(card_layout.card_rows)
        card_row.rect = part(0.01, 0.57 + index * share, 0.99, 0.57 + (index + 1) * share)
        _place_film(card_row, card_row.rect.adjusted(em, 1.35 * em, -em, 0), shape)


def _place_film(card_row: CardRow, box: QRectF, shape: tuple[int, int]) -> None:
    """Show as many of the boards as can be read."""
    least = [FILM_TILE * squares * 1.2 for squares in shape]
    room = max(2, int(box.width() / least[0])) * max(1, int(box.height() / least[1]))
    count = min(room, len(card_row.states))
    first = (
        card_row.focus // room * room if card_row.playing else max(0, card_row.focus - room // 2)
    )
    card_row.shown = range(first := min(first, len(card_row.states) - count), first + count)

    def pitch(rows: int) -> float:
        across = box.width() / math.ceil(count / rows)
        return max(1, min(across, box.height() / rows * shape[0] / shape[1]))

    rows = max(range(1, 9), key=pitch)
    across, columns = pitch(rows), math.ceil(count / rows)
    down, left = across * shape[1] / shape[0], box.center().x() - columns * across / 2
    for index in card_row.shown:
        y, x = divmod(index - first, columns)
        cell, gap = QRectF(left + x * across, box.top() + y * down, across, down), across / 12
        frame = "" if card_row.playing and index > card_row.focus else card_row.frame
        rect = fitted(cell.adjusted(gap, gap, -gap, -gap), *shape)
        card_row.cards.append(Card(int(card_row.states[index]), frame=frame, rect=rect))
