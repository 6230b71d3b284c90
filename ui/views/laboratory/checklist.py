"""The six questions for building a heuristic, asked of the one that the active search uses."""

import functools

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea

from explorer.analysis.checklist import ITEMS, Measured, measure
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import heuristics
from explorer.session.routes import RouteSession
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import STRETCH, Label, column, container, named, row
from ui.views.laboratory.busy import BusyBar


class ChecklistRow:
    """The user's box gives way to a mark where the audit can tell."""

    def __init__(self, name: str, grid: QGridLayout) -> None:
        self._item = ITEMS[name]
        question = say(self._item.question)
        self.box, self.mark = named(QCheckBox(), question), Label()
        self.mark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.detail, title = Label(role="muted", wrap=True), Label(question, "heading", wrap=True)
        self.detail.setContentsMargins(0, 0, 0, 5)
        line = grid.rowCount()
        grid.addWidget(self.box, line, 0)
        grid.addWidget(self.mark, line, 0)
        grid.addWidget(title, line, 1)
        grid.addWidget(self.detail, line + 1, 1)

    def show(self, ticked: bool, measured: Measured | None) -> bool:
        """Return whether it counts as done."""
        done = measured.done if measured else None
        self.box.setChecked(ticked)
        self.box.setVisible(done is None)
        self.mark.setVisible(done is not None)
        self.mark.setText("✓" if done else "✗")
        self.mark.set_role("success" if done else "error")
        self.detail.setText(say(measured.evidence if measured else self._item.advice))
        self.detail.set_role({True: "success", False: "error", None: "muted"}[done])
        return ticked if done is None else done


class ChecklistPanel(QScrollArea):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self.setAccessibleName(tr("Checklist"))
        self._session = session
        self._task: BackgroundTask[dict[str, Measured]] = BackgroundTask(self)
        self.summary, grid = Label(wrap=True), QGridLayout()
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(8)
        grid.setColumnStretch(1, 1)
        self.rows = {name: ChecklistRow(name, grid) for name in ITEMS}
        for name, each in self.rows.items():
            each.box.clicked.connect(functools.partial(self._tick, name))
        head = row(self.summary, BusyBar(self._task), grow=self.summary)
        page = container(column(head, grid, STRETCH, spacing=6, margins=(10, 2, 8, 2)))
        page.setObjectName("page")
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._task.changed.connect(self._show)
        session.settings_changed.connect(self._consider)
        session.busy_changed.connect(self._consider)
        self._show()

    def showEvent(self, event: QEvent) -> None:
        self._consider()

    def hideEvent(self, event: QEvent) -> None:
        self._task.abandon()

    @property
    def _heuristic(self) -> str:
        session = self._session
        settings = session.settings
        return ALGORITHMS[settings.algorithm].heuristic_name(session.problem, settings)

    def _tick(self, name: str, *_: object) -> None:
        self._session.tick(self._heuristic, name, self.rows[name].box.isChecked())

    def _consider(self) -> None:
        question = self._session.problem, self._heuristic, self._session.course
        if self.isVisible() and not self._session.task.busy:
            self._task.ask(question, functools.partial(measure, *question))
        elif question != self._task.question:
            self._task.forget()
        self._show()

    def _show(self) -> None:
        measured, ticks = self._task.result or {}, self._session.ticks.get(self._heuristic, ())
        done = sum(each.show(name in ticks, measured.get(name)) for name, each in self.rows.items())
        title = heuristics(self._session.problem).get(self._heuristic, self._heuristic)
        words = tr("{name}: {done} of 6 done. Tick the boxes yourself.", name=title, done=done)
        self.summary.setText(say(self._task.refusal) if self._task.refusal else words)
