"""All that happened to the chosen state. A click on an event goes to its step."""

import functools

from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.analysis.history import KINDS, StateEvent, history
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.run import Run
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.text import grouped, number, say, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import column, named, row
from ui.toolkit.widgets.table import Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater

MARKS = {
    "taken": "current",
    "skipped": None,
    **dict.fromkeys(("cut", "dropped", "forgotten"), "faint"),
}


def _look_up(run: Run, state: int, progress: Progress) -> tuple[Run, list[StateEvent]]:
    return run, history(run, state)


class HistoryPanel(QWidget):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self.setAccessibleName(tr("Go to"))
        self._session = session
        self._task: BackgroundTask[tuple[Run, list[StateEvent]]] = BackgroundTask(self)
        self.field = named(QLineEdit(), tr("Node"))
        self.field.setPlaceholderText(tr("Type a node, or select one in any view"))
        columns = [
            Column(tr("Step"), numeric=True),
            Column(tr("What happened")),
            Column("g", numeric=True),
            Column(tr("Parent"), optional=True),
        ]
        self.table = Table(tr("What happened"), columns)
        field = row(self.field, margins=(8, 0, 8, 0))
        self.setLayout(column(field, self.table, spacing=4, grow=self.table))
        self.setFocusProxy(self.field)
        self.field.returnPressed.connect(self._type)
        self.table.chosen.connect(self._go)
        self._task.changed.connect(self._show)
        LazyUpdater(self, self._ask, session.picks_changed, session.runs_changed)
        self._show()

    def _type(self) -> None:
        try:
            state = self._session.problem.state_of(self.field.text())
        except InputError as error:
            self._session.select(None)
            self.table.empty = say(error.text)
            self.table.update()
        else:
            self._session.select(Pick(state), reveal=True)

    def _ask(self) -> None:
        run, pick = self._session.run, self._session.selected
        if pick is None:
            self._task.forget()
        elif (run, pick.state) != self._task.question:
            self.field.setText(self._session.problem.label(pick.state))
            self._task.ask((run, pick.state), functools.partial(_look_up, run, pick.state))

    def _show(self) -> None:
        run, events = self._task.result or (self._session.run, [])
        if self._task.result:
            self.table.empty = tr("The search never reached this state.")
        else:
            self.table.empty = tr("Choose a node to see when it was generated, taken or reopened.")
        self.table.show_rows([_row(run, event, self._session.decimals) for event in events])

    def _go(self, index: int) -> None:
        if self._task.result:
            self._session.timeline.seek(self._task.result[1][index].step)


def _row(run: Run, event: StateEvent, decimals: int) -> Row:
    parent = run.label(event.parent) if event.parent >= 0 else ""
    cells = grouped(event.step), say(KINDS[event.kind]), number(event.g, decimals), parent
    return Row(cells, MARKS.get(event.kind, "frontier"))
