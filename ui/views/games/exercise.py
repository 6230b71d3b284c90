"""The panels of an exercise tree: the search as a table, and the mistakes in a quiz."""

import functools
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from explorer.formats.traces.game_table import game_step
from explorer.games.algorithms import find_algorithm
from explorer.games.record import GameRecord
from explorer.session.exercise_trees import ExerciseSession, tell_mistake
from ui.text import say, tr
from ui.toolkit.widgets.controls import Label, column
from ui.toolkit.widgets.table import Column, Row
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.nodes import text_of
from ui.views.games.tables import LiveTable

LISTED = 200


class Trace(LiveTable):
    """A row for each step so far, with the node whose numbers it set."""

    def __init__(self, session: ExerciseSession) -> None:
        super().__init__(tr("Steps"), session, tr("Searching…"))
        self._session = session
        self._of: object = None
        self.chosen.connect(session.timeline.seek)

    def renew(self) -> None:
        session = self._session
        if (record := session.record) is None:
            self._of = None
            self.show_rows([])
            return
        step = session.step(record)
        if self._of == (record, session.game):  # Its rows do not depend on the step.
            self.show_lazily(step + 1, self.row)
        else:
            self._of = record, session.game
            self.show_lazily(step + 1, *self._contents(record))
        self.select(step, reveal=True)

    def _contents(self, record: GameRecord) -> tuple[Callable[[int], Row], list[Column]]:
        session, letter = self._session, self._session.game.letter
        windowless = not (
            record.settings.own_search or find_algorithm(record.settings.algorithm).cuts
        )
        shown = (0, 1, 4) if windowless else range(6)

        @functools.lru_cache(256)
        def row(step: int) -> Row:
            node, down, cut = game_step(record, step)
            written = text_of(record, node, step)
            names = ", ".join(letter(record.code[n]) for n in cut)
            name = f"{'↓' if down else '↑'} {letter(max(0, record.code[node]))}"
            cells = [str(step), name, *(written.window or ("", "")), written.value, names]
            inks = ["muted", "", *(ink if ink == "bad" else "" for ink in written.inks), "", "bad"]
            return Row([cells[n] for n in shown], inks=[inks[n] for n in shown])

        widest = "W" * len(letter(int(session.game.ply.argmax())))
        most_cut = ", ".join([widest] * min(4, max(1, session.game.most_moves - 1)))
        columns = [
            Column(tr("Step"), numeric=True, sample="000", optional=True),
            Column(tr("Node"), sample=f"↓ {widest}W"),
            Column("α", numeric=True, sample="−000"),
            Column("β", numeric=True, sample="−000"),
            Column(tr("Value"), numeric=True, sample="≤ 000", bold=True),
            Column(tr("Cut"), sample=most_cut),
        ]
        return row, [columns[n] for n in shown]


class Mistakes(QWidget):
    def __init__(self, session: ExerciseSession) -> None:
        super().__init__()
        self._session = session
        self._listed: object = self
        self.verdict, self.list = Label(wrap=True), QListWidget()
        self.list.setAccessibleName(tr("Mistakes"))
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show)
        self.setLayout(column(self.verdict, self.list, spacing=4, margins=(8, 2, 4, 2)))
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)

    def _renew(self) -> None:
        on = self._session.quiz
        self.verdict.setText(
            say(self._session.verdict())
            if on
            else tr("Choose Quiz to work the tree out for yourself.")
        )
        if (mistakes := self._session.mistakes) is not self._listed:
            self._listed = mistakes
            self.list.blockSignals(True)
            self.list.clear()
            game, listed = self._session.game, (mistakes or [])[:LISTED]
            self.list.addItems([say(tell_mistake(game, each)) for each in listed])
            self.list.blockSignals(False)

    def _show(self, index: int) -> None:
        if self._session.mistakes and index >= 0:
            self._session.select_path(self._session.mistakes[index].path)
