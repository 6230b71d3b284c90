"""The tools that set up a sliding puzzle, and the playing of its solution."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QRectF, QSizeF, QVariantAnimation, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.analysis import shuffle
from explorer.domains.puzzle import editing
from explorer.domains.puzzle.boards import MAX_SQUARES, Board
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from explorer.text import Text
from ui.domains.puzzle import tiles
from ui.domains.routes.editor import Editor
from ui.text import say, tr
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import BODY, Theme
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, container, row, spin
from ui.toolkit.widgets.dialogs import show_error
from ui.toolkit.widgets.forms import ask, ask_until_right

EXACT = 9
"""The most squares for which every board's depth is worked out."""
SLIDE, MOVE = 110, 420
"""In milliseconds: a tile pushed by hand, and a move of the solution."""


class PuzzleEditor(Editor):
    changed = Signal()
    """Something other than the session has changed what the boards draw."""
    board_share, legend_rows = 0.53, 2

    def __init__(self, session: RouteSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.inspected: Pick | None = None
        """The selection, until the timeline moves on. It takes the place of the node taken."""
        self._selected: Pick | None = None
        self._seed, self._depth = 1, 12
        self._slid: tuple[str, Board] = "", ()
        self._slide, self._playback = QVariantAnimation(self), QVariantAnimation(self)
        self._slide.setDuration(SLIDE)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        for animation in self._slide, self._playback:
            animation.setStartValue(0.0)
            animation.setEndValue(1.0)
            animation.valueChanged.connect(self.changed)
            animation.finished.connect(self.changed)
        self._task = BackgroundTask(self)
        self._task.refused.connect(lambda error: show_error(parent, say(error.text)))
        self._make_tools()
        self._playback.finished.connect(self._stop_playing)
        session.subject_changed.connect(self._show_puzzle)
        session.runs_changed.connect(self._show_runs)
        session.moment_changed.connect(self._show_moment)
        session.picks_changed.connect(self._show_selection)
        session.revealed.connect(self._inspect)

    @staticmethod
    def blank() -> Puzzle:
        return editing.solved(3, 3)

    @property
    def puzzle(self) -> Puzzle:
        assert isinstance(self.session.problem, Puzzle)
        return self.session.problem

    @property
    def played(self) -> float | None:
        """How many moves of the solution have been made, while it plays."""
        return max(0, self._playback.currentValue()) if self.play.isChecked() else None

    def sliding(self, end: str) -> tuple[Board, float] | None:
        """The board that the start or goal is leaving, and how far it has come."""
        running = self._slide.state() == QVariantAnimation.State.Running
        if running and end == self._slid[0]:
            return self._slid[1], self._slide.currentValue()
        return None

    def name_width(self) -> int:
        return round(cached_font(BODY - 1).width(self.puzzle.label(self.puzzle.start_state)))

    def picture_size(self) -> QSizeF:
        return QSizeF(self.puzzle.width, self.puzzle.height) * 14

    def draw_picture(self, painter: QPainter, rect: QRectF, state: int, theme: Theme) -> None:
        puzzle = self.puzzle
        tiles.draw_small(painter, rect, puzzle.board(state), puzzle.width, theme)

    def slide(self, end: str, board: Board) -> None:
        before = getattr(self.puzzle, end)
        if board != before:
            self.session.edit(self.puzzle.with_options(**{end: board}))
            self._slid = end, before
            self._slide.start()

    def arrange(self, end: str, board: Board) -> None:
        self.session.edit(self.puzzle.with_options(**{end: board}))

    def _make_tools(self) -> None:
        self.play = Command(
            self,
            tr("Play the solution"),
            self._play,
            icon="motion-play-outline",
            keys=["M"],
            checked=False,
        )
        self.shuffle = Command(self, tr("Shuffle…"), self._ask_shuffle, icon="shuffle-variant")
        self.scramble = Command(
            self, tr("Any solvable board…"), self._ask_seed, icon="dice-5-outline"
        )
        self.type = Command(
            self, tr("Type a board…"), self._ask_boards, icon="keyboard-outline", keys=["T"]
        )
        self.reset = Command(self, tr("Start from the goal"), self._reset, icon="restore")
        self.mend = Command(self, tr("Make it solvable"), self._mend, icon="swap-horizontal")
        self.tools = [self.type, self.shuffle, self.scramble, self.reset, self.mend]
        self.switches = [self.play]
        self.size = Choice(tr("Size"), self._resize)
        self._mend_button = Button(self.mend, words=True)
        parts = self.size, self._mend_button, STRETCH
        self.controls = container(row(*parts, Button(self.play, words=True), margins=(8, 0, 8, 0)))

    def _show_puzzle(self) -> None:
        shape, sides = (self.puzzle.width, self.puzzle.height), range(2, 5)
        shapes = {(x, y) for x in sides for y in sides if x * y <= MAX_SQUARES} | {shape}
        ordered = sorted(shapes, key=lambda size: (size[0] * size[1], size[1]))
        self.size.offer({(x, y): f"{x} × {y}" for x, y in ordered}, shape)
        unsolvable = self.puzzle.why_unsolvable() is not None
        self.mend.setEnabled(unsolvable)
        self._mend_button.setVisible(unsolvable)
        self._slide.stop()
        self._show_moment()

    def _show_runs(self) -> None:
        self.play.setEnabled(any(run.moves for run in self.session.runs))

    def _show_moment(self) -> None:
        if self.inspected:
            self.inspected = None
            self.changed.emit()
        self._stop_playing()

    def _show_selection(self) -> None:
        selected, before = self.session.selected, self._selected
        self._selected = selected
        if selected is None or before is None or selected.state != before.state:
            self.inspected = selected

    def _inspect(self, pick: Pick) -> None:
        self.inspected = pick
        self._stop_playing()

    def _play(self) -> None:
        if not self.play.isChecked():
            self._stop_playing()
            return
        self.session.timeline.pause()
        # It rests for a moment at each end.
        first, last = -1, max(run.moves or 0 for run in self.session.runs) + 3
        self._playback.setStartValue(float(first))
        self._playback.setEndValue(float(last))
        self._playback.setDuration(min((last - first) * MOVE, 120_000))
        self._playback.start()

    def _stop_playing(self) -> None:
        self._playback.stop()
        self.play.setChecked(False)
        self.changed.emit()

    def _set_up(self, puzzle: Puzzle) -> None:
        """A new start is shown large, which it is before the first step."""
        if puzzle != self.puzzle:
            self.session.timeline.to_start()
            self.session.edit(puzzle)

    def _resize(self, shape: tuple[int, int]) -> None:
        if shape != (self.puzzle.width, self.puzzle.height):
            fresh = editing.after_random_moves(editing.solved(*shape), 14, self._seed)
            self._set_up(fresh)

    def _reset(self) -> None:
        self._set_up(replace(self.puzzle, start=self.puzzle.goal))

    def _mend(self) -> None:
        self._set_up(editing.made_solvable(self.puzzle))

    def _ask_boards(self) -> None:
        puzzle, start, goal = self.puzzle, QLineEdit(), QLineEdit()
        states = puzzle.start_state, puzzle.goal_states[0]
        for box, name, state in zip((start, goal), (tr("Start"), tr("Goal")), states, strict=True):
            box.setAccessibleName(name)
            box.setText(puzzle.label(state))
        start.selectAll()
        goal.setPlaceholderText(tr("In order, with the blank last"))

        def read() -> Puzzle:
            typed = _named(Text("Start"), lambda: editing.typed(puzzle, start.text(), ""))
            if not (goal.isModified() or typed.shares_states(puzzle)):
                return typed
            return _named(Text("Goal"), lambda: editing.typed(puzzle, start.text(), goal.text()))

        title = tr("Type the boards")
        hint = tr("Use 0 for the blank and / between rows: 724/506/831 or 1,2,3/4,0,5.")
        ask_until_right(self.widget, title, hint, [start, goal], lambda: self._set_up(read()))

    def _ask_shuffle(self) -> None:
        puzzle = self.puzzle
        if len(puzzle.goal) > EXACT:
            self._ask_moves(tr("Random slides from the goal"), 999, editing.after_random_moves)
            return
        name = tr("Moves in the best solution")
        self._task.start(
            lambda job: shuffle.greatest_depth(puzzle),
            lambda most: self._ask_moves(name, most, shuffle.board_at_depth),
        )

    def _ask_moves(self, name: str, most: int, make: Callable[[Puzzle, int, int], Puzzle]) -> None:
        moves = spin(name, 0, most, self._depth)

        def shuffled(seed: int) -> Puzzle:
            self._depth = moves.value()
            return make(puzzle, moves.value(), seed)

        puzzle = self.puzzle
        self._ask_seeded(tr("Shuffle"), [moves], shuffled)

    def _ask_seed(self) -> None:
        puzzle = self.puzzle
        self._ask_seeded(tr("Any solvable board"), [], lambda seed: editing.scrambled(puzzle, seed))

    def _ask_seeded(self, title: str, fields: list[QWidget], make: Callable[[int], Puzzle]) -> None:
        seed = spin(tr("Seed"), 0, 999_999, self._seed)

        def run() -> None:
            self._seed = seed.value() + 1
            self._set_up(make(seed.value()))

        ask(self.widget, title, [*fields, seed], run)


def _named(field: Text, read: Callable[[], Puzzle]) -> Puzzle:
    try:
        return read()
    except InputError as error:
        raise InputError(Text("{field}: {reason}", field=field, reason=error.text)) from None
