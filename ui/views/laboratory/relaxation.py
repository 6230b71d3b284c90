"""Strike rules out of the puzzle, and see which heuristic remains."""

import functools
from collections.abc import Callable, Mapping

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Slot
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from explorer.analysis.relaxation import RULES, Relaxation, Rule, relax
from explorer.domains.puzzle.problem import Puzzle
from explorer.search.choices import heuristics
from explorer.session.routes import RouteSession
from ui.text import number, say, tip, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import Theme, mix
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import STRETCH, ElidedLabel, Label, column, row
from ui.views.laboratory import prose
from ui.views.laboratory.bars import ROW, QuantityBar, draw_bars
from ui.views.laboratory.prose import ProseLine

Struck = frozenset[Rule]
REAL: Struck = frozenset()
EASIER = frozenset(Rule), frozenset({Rule.ADJACENT}), frozenset({Rule.BLANK})


class RelaxedBoard(View):
    """The start, with the moves that each tile needs, beside what they add up to."""

    def __init__(self) -> None:
        super().__init__(tr("Relaxed puzzle"))
        self.puzzle: Puzzle | None = None
        self.known: dict[Struck, Relaxation] = {}
        self.struck = REAL
        self._tile = 0
        self.setMouseTracking(True)

    def lines(self) -> list[ProseLine]:
        if (relaxed := self.known.get(self.struck)) is None or self.puzzle is None:
            return [ProseLine(tr("Working out the optimum…"), colour="muted")]
        title = f"{say(relaxed.name)} = {_figure(relaxed)}"
        lines = [ProseLine(title, colour="accent", bold=True), ProseLine(say(relaxed.statement))]
        if relaxed.moves:
            terms = " + ".join(
                str(relaxed.moves_of(tile)) for tile in sorted(self.puzzle.start) if tile
            )
            lines.append(ProseLine(f"{terms} = {_figure(relaxed)}", colour="muted"))
        return lines

    def _above(self, rect: QRectF, theme: Theme) -> QRectF:
        """What is left once the four values have their bars, if there is room for those."""
        bars = 4 * theme.px(ROW) + 6
        return rect.adjusted(0, 0, 0, -bars if rect.height() - bars >= theme.px(100) else 0)

    def _squares(self, puzzle: Puzzle, rect: QRectF, theme: Theme) -> list[QRectF]:
        room = self._above(rect, theme)
        side = max(1, min(room.width() * 0.42 / puzzle.width, room.height() / puzzle.height))
        places = (divmod(square, puzzle.width) for square in range(len(puzzle.start)))
        return [QRectF(room.x() + x * side, room.y() + y * side, side, side) for y, x in places]

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if self.puzzle is None:
            return
        squares, relaxed = self._squares(self.puzzle, rect, theme), self.known.get(self.struck)
        for tile, box in zip(self.puzzle.start, squares, strict=True):
            if tile:
                count = relaxed.moves_of(tile) if relaxed and relaxed.moves is not None else None
                _draw_tile(painter, box.adjusted(1.5, 1.5, -1.5, -1.5), tile, count, theme)
        moves = [m for m in (relaxed and relaxed.moves) or () if m.tile == self._tile]
        if moves:
            way = [squares[moves[0].origin], *(squares[move.target] for move in moves)]
            xs, ys = np.array([box.center().toTuple() for box in way]).T
            drawing.draw_path(painter, xs, ys, theme.current, 3)
            drawing.draw_ring(painter, way[-1].center(), way[-1].width() / 3, theme.current, theme)
        above = self._above(rect, theme)
        above.setLeft(squares[-1].right() + 12)
        used = prose.draw_lines(painter, above, self.lines(), theme)
        bars = [
            QuantityBar(say(each.name), [(each.value or 0, self._colour(struck))], _figure(each))
            for struck, each in self.known.items()
        ]
        top = max(squares[-1].bottom(), above.top() + used) + 6
        below = QRectF(rect.left(), top, rect.width(), len(bars) * theme.px(ROW))
        if below.bottom() <= rect.bottom() + 1:
            draw_bars(painter, below, bars, theme)

    def _colour(self, struck: Struck) -> str:
        return "accent" if struck == self.struck else "edge"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.puzzle:
            squares = self._squares(self.puzzle, QRectF(self.rect()), appearance().theme)
            tiles = zip(self.puzzle.start, squares, strict=True)
            self._tile = next((tile for tile, box in tiles if box.contains(event.position())), 0)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._tile = 0
        self.update()


def _figure(relaxed: Relaxation) -> str:
    return tr("unknown") if relaxed.value is None else number(relaxed.value)


def _draw_tile(painter: QPainter, box: QRectF, tile: int, count: int | None, theme: Theme) -> None:
    side = box.width()
    painter.setPen(drawing.pen(theme.edge))
    painter.setBrush(mix(theme.surface, theme.accent, 0.14) if count else theme.window)
    painter.drawRoundedRect(box, side / 9, side / 9)
    painter.setPen(theme.ink)
    drawing.fit_font(painter, [str(tile)], side, side * 0.44, bold=True)
    painter.drawText(box.translated(QPointF(-0.08, -0.12) * side), drawing.CENTRE, str(tile))
    if count and drawing.fit_font(painter, [f"+{count}"], side, max(9, side * 0.29), bold=True):
        painter.setPen(theme.accent)
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        painter.drawText(box.adjusted(0, 0, -side / 14, 0), corner, f"+{count}")


def _rule_button(title: str, toggled: Callable[[], None]) -> QPushButton:
    button = QPushButton(title)
    button.setCheckable(True)
    button.setToolTip(tip(tr("Click to strike this rule out, or to put it back.")))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setStyleSheet("QPushButton:checked { text-decoration: line-through; }")
    button.toggled.connect(toggled)
    return button


class RelaxationPanel(QWidget):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self._session = session
        self._task: BackgroundTask[Relaxation] = BackgroundTask(self)
        self.rules = {rule: _rule_button(say(text), self._show) for rule, text in RULES.items()}
        self.board = RelaxedBoard()
        self.use = Command(self, tr("Search with this heuristic"), self._use, icon="check")
        self.addAction(self.use)
        lead = Label(tr("A tile may move from square A to square B if:"), wrap=True)
        first, second = self.rules.values()
        hint = ElidedLabel(tr("Click a rule."), "muted")
        rules = row(first, Label(tr("and")), second, hint, STRETCH)
        whole = column(lead, rules, self.board, spacing=6, margins=(10, 4, 10, 4), grow=self.board)
        self.setLayout(whole)
        self._task.changed.connect(self._show)
        self._session.subject_changed.connect(self._consider)
        self._session.busy_changed.connect(self._consider)

    def view_options(self) -> dict[str, str]:
        struck = [rule.name.lower() for rule, button in self.rules.items() if button.isChecked()]
        return {"struck": ",".join(struck)}

    def show_options(self, view: Mapping[str, str]) -> None:
        for rule, button in self.rules.items():
            button.setChecked(rule.name.lower() in view.get("struck", "").split(","))

    def showEvent(self, event: QEvent) -> None:
        self._consider()

    def hideEvent(self, event: QEvent) -> None:
        self._task.abandon()

    def _consider(self) -> None:
        puzzle = self._session.problem
        if self.isVisible() and not self._session.task.busy:
            assert isinstance(puzzle, Puzzle)
            self._task.ask(puzzle, functools.partial(relax, puzzle, REAL))
        elif puzzle != self._task.question:
            self._task.forget()
        self._show()

    @Slot()
    def _show(self) -> None:
        board, puzzle = self.board, self._session.problem
        assert isinstance(puzzle, Puzzle)
        board.puzzle, board.known = puzzle, {struck: relax(puzzle, struck) for struck in EASIER}
        if self._task.result and self._task.question == puzzle:
            board.known[REAL] = self._task.result
        board.struck = frozenset(rule for rule, button in self.rules.items() if button.isChecked())
        relaxed = board.known.get(board.struck)
        self.use.setEnabled(relaxed is not None and relaxed.heuristic in heuristics(puzzle))
        board.setAccessibleDescription(prose.plain(board.lines()))
        board.update()

    def _use(self) -> None:
        self._session.change(heuristic=self.board.known[self.board.struck].heuristic)
