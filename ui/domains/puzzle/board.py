"""The puzzle board: the start and the goal, the node taken and its successors, or a route."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.domains.puzzle import editing
from explorer.domains.puzzle.problem import Puzzle
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.session.selection import Pick
from ui.domains.puzzle import cards
from ui.domains.puzzle.card_layout import CardLayout, CardRow, place
from ui.domains.puzzle.cards import Card
from ui.domains.puzzle.editor import PuzzleEditor
from ui.domains.puzzle.painter import PuzzlePainter
from ui.domains.puzzle.tiles import TileGrid, fitted
from ui.domains.routes.editor import RouteBoard
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import CLICK
from ui.toolkit.theme import Theme

Key = Qt.Key
PUSHES = {
    **dict.fromkeys((Key.Key_Up, Key.Key_W), (0, -1)),
    **dict.fromkeys((Key.Key_Left, Key.Key_A), (-1, 0)),
    **dict.fromkeys((Key.Key_Right, Key.Key_D), (1, 0)),
    **dict.fromkeys((Key.Key_Down, Key.Key_S), (0, 1)),
}
MOST_SUCCESSORS = 5
"""A step of deepening can also make the children of many ancestors."""


class PuzzleBoard(RouteBoard):
    def __init__(self, editor: PuzzleEditor, lane: int) -> None:
        super().__init__(editor.session, lane)
        self._editor = editor
        self._grip: tuple[str, int, QPointF] | None = None
        """The end and the square that were pressed, and where."""
        self._carried: QPointF | None = None
        self.setWhatsThis(tr("Shift and an arrow, or W, A, S and D, slide a tile of the start."))
        editor.changed.connect(self.refresh)

    @property
    def puzzle(self) -> Puzzle:
        return self._editor.puzzle

    def bounds(self) -> QRectF:
        return QRectF(0, 0, 100, 62)

    def natural_size(self) -> QSizeF:
        return QSizeF(900, 560)

    def card_layout(self, rect: QRectF | None = None, theme: Theme | None = None) -> CardLayout:
        """What is on show, in its places."""
        card_layout = self._contents()
        place(card_layout, self._area(rect), self.puzzle, theme or appearance().theme)
        return card_layout

    def _area(self, rect: QRectF | None) -> QRectF:
        """The cards fill the view, whatever its shape, until the camera moves."""
        rect = QRectF(self.rect()) if rect is None else rect
        transform, area = self.transform(rect), rect.adjusted(4, 4, -4, -4)
        area.setHeight(min(area.height(), area.width()))
        area.setWidth(min(area.width(), area.height() * 2.6))
        area.setSize(area.size() * (transform.scale / self._fitting_scale(rect)))
        area.moveCenter(transform.point(self.bounds().center().x(), self.bounds().center().y()))
        return area

    def _ends(self) -> CardLayout:
        return CardLayout(
            Card(self.puzzle.start_state, (tr("Start"),), frame="start", end="start"),
            Card(self.puzzle.goal_states[0], (tr("Goal"),), frame="goal", end="goal"),
        )

    def _contents(self) -> CardLayout:
        puzzle, moment, run = self.puzzle, self.moment, self.moment.run
        card_layout = self._ends()
        if reason := puzzle.why_unsolvable():
            card_layout.note, card_layout.alarm = say(reason), True
        elif self._editor.played is not None and run.route is not None:
            self._show_playing(card_layout, self._editor.played)
        elif self._editor.inspected:
            self._show_selected(card_layout, self._editor.inspected)
        elif moment.step:
            self._show_step(card_layout)
        else:
            if self.session.pointer_edits:
                card_layout.note = tr(
                    "Click a tile to slide it. Drag one onto another to swap them."
                )
            if len(run.record.state):
                card_layout.start.costs = cards.node_card(run, 0, "", "").costs
        if not card_layout.alarm and self._editor.played is None and not card_layout.slots:
            self._show_overlays(card_layout)
        if card_layout.main is None:
            card_layout.start.shares = cards.shares_of(run, puzzle.start_state)
        return card_layout

    def _show_step(self, card_layout: CardLayout) -> None:
        moment, run = self.moment, self.moment.run
        assert moment.report is not None
        title = tr("Taken")
        if run.record.marks[moment.current] & BACKWARD:
            title = tr("Taken on the goal's side")
        elif len(moment.backtracked):
            title = tr("Taken after backing up {count}", count=len(moment.backtracked) - 1)
        card_layout.main = cards.node_card(run, moment.current, title, "current", moment.step)
        if moment.solved:
            title = tr("The route found. Moves: {moves:,}", moves=run.moves)
            card_layout.card_rows = [CardRow(title, moment.route_states, "route")]
            return
        made, count = moment.successors[:MOST_SUCCESSORS], len(moment.report.successors)
        card_layout.successors = [cards.successor_card(moment, successor) for successor in made]
        card_layout.slots = min(MOST_SUCCESSORS, count)
        if count > MOST_SUCCESSORS and len(made) == MOST_SUCCESSORS:
            last, more = card_layout.successors[-1], count - MOST_SUCCESSORS
            last.titles = tuple(f"{title} (+{more})" for title in last.titles)

    def _show_selected(self, card_layout: CardLayout, pick: Pick) -> None:
        moment, run = self.moment, self.moment.run
        own = self.lane == self.session.active and 0 <= pick.node < moment.node_count
        node = pick.node if own else moment.node_of(pick.state)
        card_layout.main = Card(
            pick.state, (tr("Selected"),), shares=cards.shares_of(run, pick.state)
        )
        if node != NO_NODE:
            card_layout.main = cards.node_card(run, node, tr("Selected"), "", moment.step)
        if moment.solved and len(found := np.flatnonzero(moment.route_states == pick.state)):
            title = tr("Move {move} of {moves}", move=int(found[0]), moves=run.moves)
            card_layout.card_rows = [CardRow(title, moment.route_states, "route")]
        elif node != NO_NODE:
            path = run.record.state[run.path_to(node)]
            title = tr("The path to this board. Moves: {moves:,}", moves=len(path) - 1)
            card_layout.card_rows = [CardRow(title, path)]
        else:
            card_layout.note = tr("The search has not reached this board.")

    def _show_playing(self, card_layout: CardLayout, played: float) -> None:
        run, states = self.moment.run, self.moment.run.route_states
        index = min(len(states) - 1, int(np.ceil(played)))
        title = tr("Move {move} of {moves}", move=index, moves=run.moves)
        state = int(states[index])
        card_layout.main = Card(state, (title,), frame="route", shares=cards.shares_of(run, state))
        card_layout.main.source = int(states[index - 1]) if 0 < index >= played else None
        card_layout.card_rows = [CardRow("", states, "route", index, playing=True)]

    def _show_overlays(self, card_layout: CardLayout) -> None:
        """Boards that a panel points at, where no successors need the room."""
        card_rows = [CardRow(each.route_title, each.route, "best") for each in self.overlays]
        card_rows += [CardRow(each.marked_title, each.marked) for each in self.overlays]
        card_layout.card_rows = [
            card_row for card_row in card_layout.card_rows + card_rows if len(card_row.states)
        ][:2]
        if inspected := self._editor.inspected:
            for card_row in card_layout.card_rows:
                card_row.focus = int(np.argmax(card_row.states == inspected.state))
        if card_layout.card_rows:
            first, card_layout.note = int(card_layout.card_rows[0].states[0]), ""
            card_layout.main = card_layout.main or Card(
                first, shares=cards.shares_of(self.moment.run, first)
            )

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        card_layout = self.card_layout(rect, theme)
        on = PuzzlePainter(painter, self._area(rect), self.puzzle, theme, self.moment.decimals)
        shown = card_layout.cards
        on.card_layout(card_layout, self._moving(card_layout))
        states = np.array([card.state for card in shown])
        for overlay in self.overlays:
            for card in [card_layout.main, *card_layout.successors] if card_layout.slots else ():
                if card and card.state in overlay.route:
                    on.outline(card, theme.best, 2, drawing.DASHED)
            for index in np.flatnonzero(np.isin(states, overlay.marked)):
                on.outline(shown[index], getattr(theme, overlay.mark), 2)
            if len(overlay.states):
                on.values(shown, overlay.states, overlay.values)
        picked = {pick.state for pick in (self.session.selected, self.session.hovered) if pick}
        for card in shown:
            if card.state in picked and not card.end:
                on.outline(card, theme.selection, 2)

    def bare_size(self) -> QSizeF:
        return QSizeF(760, 70 + 280 * min(1.5, self.puzzle.height / self.puzzle.width))

    def draw_bare(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        ends, puzzle = self._ends(), self.puzzle
        on = PuzzlePainter(painter, rect, puzzle, theme, 0)
        on.em = max(on.em, min(rect.width() / 38, rect.height() / 16))
        for card, left in (ends.start, 0.03), (ends.goal, 0.59):
            box = QRectF(
                rect.x() + left * rect.width(), rect.y(), 0.38 * rect.width(), rect.height()
            )
            card.rect = fitted(box.adjusted(0, 2.2 * on.em, 0, -on.em), puzzle.width, puzzle.height)
        on.card_layout(ends, {})

    def _moving(self, card_layout: CardLayout) -> dict[int, dict[int, QPointF]]:
        puzzle, editor, moving = self.puzzle, self._editor, {}
        for card in card_layout.start, card_layout.goal:
            tile_grid, board = TileGrid(card.rect, puzzle.width), puzzle.board(card.state)
            if self._grip and self._carried is not None and self._grip[0] == card.end:
                centres, tile = tile_grid.between(board, board, 1), board[self._grip[1]]
                if centres.pop(tile, None) is not None:
                    moving[id(card)] = centres | {tile: self._carried}
            elif sliding := editor.sliding(card.end):
                moving[id(card)] = tile_grid.between(sliding[0], board, sliding[1])
        main = card_layout.main
        if main and main.source is not None and editor.played is not None:
            # Each tile slides for the first part of its turn, and then rests.
            share = min(1, (editor.played % 1 or 1) * 1.6)
            boards = puzzle.board(main.source), puzzle.board(main.state)
            eased = share * share * (3 - 2 * share)
            moving[id(main)] = TileGrid(main.rect, puzzle.width).between(*boards, eased)
        return moving

    def _card_at(self, point: QPointF | None) -> tuple[Card | None, QPointF]:
        if point is None:
            return None, QPointF()
        pixel = self.transform().point(point.x(), point.y())
        return next((c for c in self.card_layout().cards if c.rect.contains(pixel)), None), pixel

    def _pick(self, card: Card | None) -> Pick | None:
        if card is None or (card.end and not self.session.timeline.question):
            return None
        return Pick(card.state, card.node if self.lane == self.session.active else NO_NODE)

    def hover(self, point: QPointF | None) -> None:
        card, shapes = self._card_at(point)[0], Qt.CursorShape
        self.session.hover(self._pick(card))
        self.setCursor(shapes.PointingHandCursor if card else shapes.ArrowCursor)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        pick = self._pick(self._card_at(point)[0])
        again = pick and self._editor.inspected and pick.state == self._editor.inspected.state
        self.session.select(None if again else pick, reveal=True)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        card, pixel = self._card_at(point)
        square = TileGrid(card.rect, self.puzzle.width).square_at(pixel) if card else None
        # While a question is open, a click on the start chooses it and slides no tile.
        if card and card.end and square is not None and not self.session.timeline.question:
            self._grip = card.end, square, pixel
        return self._grip is not None

    def drag(self, point: QPointF) -> None:
        pixel = self.transform().point(point.x(), point.y())
        far = self._grip and (pixel - self._grip[2]).manhattanLength() > 2 * CLICK
        if far or self._carried is not None:
            self._carried = pixel
            self.update()

    def release(self, point: QPointF) -> None:
        assert self._grip is not None
        (end, square, _), self._grip, self._carried = self._grip, None, None
        card, pixel = self._card_at(point)
        board, width = getattr(self.puzzle, end), self.puzzle.width
        target = TileGrid(card.rect, width).square_at(pixel) if card and card.end == end else None
        if target == square and square < len(board):
            self._editor.slide(end, editing.slid(board, width, square))
        elif target is not None and square < len(board):
            self._editor.arrange(end, editing.swapped(board, square, target))
        self.update()

    def reveal(self, pick: Pick) -> None:
        self.follow()

    def follow(self) -> None:
        if self.camera is not None:
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, puzzle = Key(event.key()), self.puzzle
        if key in PUSHES and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._editor.slide("start", editing.pushed(puzzle.start, puzzle.width, *PUSHES[key]))
        elif key == Key.Key_Escape and self.session.selected:
            self.session.select(None)
        else:
            super().keyPressEvent(event)
