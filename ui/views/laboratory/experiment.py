"""The experiment on seeded 8-puzzles, and the sweep of w on the current problem."""

import functools
from collections.abc import Mapping

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QCheckBox, QFormLayout, QMenu, QSizePolicy, QWidget, QWidgetAction

from explorer.analysis.experiment import BOARDS, DEPTHS, EIGHT_PUZZLE, HEURISTICS, experiment
from explorer.analysis.sweep import WEIGHTS, SweepPoint, sweep, sweep_settings
from explorer.analysis.tables import ResultTable, result_table
from explorer.formats.atomic import write_atomically
from explorer.formats.traces.results import RESULTS
from explorer.scene import whole_number
from explorer.search.choices import heuristics
from explorer.search.settings import Settings
from explorer.session.routes import RouteSession
from explorer.text import Text
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.plots.plot import Chart, Plot
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import (
    STRETCH,
    Choice,
    Label,
    column,
    container,
    push_button,
    row,
    spin,
)
from ui.toolkit.widgets.dialogs import reported
from ui.toolkit.widgets.file_dialogs import file_to_save, remember_folder
from ui.toolkit.widgets.stacking_row import StackingRow
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.views.laboratory.busy import BusyBar
from ui.views.laboratory.curves import Results, charts_of

BOTH = 420
"""From this height the plot and the table are shown together."""


class ExperimentOptions(QWidget):
    def __init__(self) -> None:
        super().__init__()
        titles = heuristics(EIGHT_PUZZLE)
        self.heuristics = {name: QCheckBox(say(titles[name])) for name in (*HEURISTICS, *titles)}
        self.boards = spin(tr("Boards a depth"), 1, 25_000, BOARDS)
        self.seed = spin(tr("Seed"), 0, 999_999_999, 0)
        form = QFormLayout(self)
        for name, box in self.heuristics.items():
            box.setChecked(name in HEURISTICS)
            form.addRow(box)
        for field in self.boards, self.seed:
            form.addRow(Label(field.accessibleName()), field)

    def choose(self, view: Mapping[str, str]) -> None:
        for name, box in self.heuristics.items():
            box.setChecked(name in view.get("heuristics", ",".join(HEURISTICS)).split(","))
        for field, key, usual in (self.boards, "boards", BOARDS), (self.seed, "seed", 0):
            field.setValue(min(whole_number(view.get(key), usual), field.maximum()))

    def chosen(self) -> tuple[list[str], tuple[int, ...], int, int]:
        names = [name for name, box in self.heuristics.items() if box.isChecked()]
        return names, DEPTHS, self.boards.value(), self.seed.value()


class ExperimentPanel(QWidget):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self._session = session
        self.tasks = {kind: BackgroundTask[Results](self) for kind in ("sweep", "boards")}
        self.kind = Choice(tr("Experiment"), lambda _: self._show())
        self._kinds = kinds = {"sweep": tr("Sweep of w"), "boards": tr("8-puzzles")}
        alike = self._session.problem.domain == EIGHT_PUZZLE.domain
        self.kind.offer(kinds, "boards" if alike else "sweep")
        self.options = ExperimentOptions()
        self._options_button = self._fold(self.options)
        self.go = push_button("", self._start_or_cancel, "primary")
        self.go.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.as_table = Command(self, tr("Table"), self._arrange, icon="table", checked=False)
        self.save = Command(self, tr("Save as CSV…"), self._save, icon="tray-arrow-down")
        self._table_button = Button(self.as_table, words=True)
        self.plots = Plot(tr("Plot of the work")), Plot(tr("Plot of the cost"))
        self._curves = container(row(*self.plots))
        self.table = Table(tr("Table of the results"))
        choosing = row(self.kind, self._options_button, spacing=4)
        running = row(self.go, STRETCH, self._table_button, Button(self.save), spacing=4)
        controls = StackingRow(container(choosing), container(running))
        bars = [BusyBar(task) for task in self.tasks.values()]
        whole = column(controls, *bars, self._curves, self.table, spacing=6, margins=(8, 4, 8, 2))
        for part in self._curves, self.table:
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            whole.setStretchFactor(part, 1)
        self.setLayout(whole)
        self.table.chosen.connect(self._try_weight)
        for plot in self.plots:
            plot.point_clicked.connect(self._try_dot)
        for task in self.tasks.values():
            task.changed.connect(self._show)
        self._session.settings_changed.connect(self._drop_stale_sweep)
        self._show()

    @property
    def task(self) -> BackgroundTask[Results]:
        return self.tasks[self.kind.value]

    def view_options(self) -> dict[str, str]:
        if self.task.question is None:
            return {}
        view = {"experiment": self.kind.value, "as-table": "on" * self.as_table.isChecked()}
        if self.kind.value == "boards":
            names, _, boards, seed = self.options.chosen()
            view |= {"heuristics": ",".join(names), "boards": str(boards), "seed": str(seed)}
        return view

    def show_options(self, view: Mapping[str, str]) -> None:
        """Run the experiment that a scene names, unless its results are here already."""
        if (kind := view.get("experiment")) not in self._kinds:
            return
        self.kind.offer(self._kinds, kind)
        self.as_table.setChecked(view.get("as-table") == "on")
        if kind == "boards":
            self.options.choose(view)
        self._start()
        self._show()

    def _fold(self, options: QWidget) -> Button:
        menu, folded = QMenu(self), QWidgetAction(self)
        folded.setDefaultWidget(options)
        menu.addAction(folded)
        unfold = Command(self, tr("Heuristics, boards and seed"), icon="tune-variant")
        unfold.setMenu(menu)
        return Button(unfold, role="menu")

    def _sweep_question(self) -> tuple[object, ...]:
        return self._session.problem, sweep_settings(self._session.settings)

    def _drop_stale_sweep(self) -> None:
        if self.tasks["sweep"].question != self._sweep_question():
            self.tasks["sweep"].forget()

    def _start_or_cancel(self) -> None:
        was_busy = self.task.busy
        self.task.forget()
        if not was_busy:
            self._start()

    def _start(self) -> None:
        task, session = self.task, self._session
        if self.kind.value == "sweep":
            work = functools.partial(sweep, session.problem, session.settings, WEIGHTS)
            task.ask(self._sweep_question(), work)
        else:
            chosen, settings = (
                self.options.chosen(),
                Settings(count_goal=session.settings.count_goal),
            )
            task.ask((chosen, settings), functools.partial(experiment, *chosen, settings=settings))

    @Slot(int, int)
    def _try_dot(self, series: int, index: int) -> None:
        self._try_weight(index)

    def _try_weight(self, line: int) -> None:
        if self.task.result and isinstance(point := self.task.result[line], SweepPoint):
            self.table.select(line, reveal=True)
            algorithm = sweep_settings(self._session.settings).algorithm
            self._session.change(algorithm=algorithm, weight=point.weight)

    @Slot()
    def _show(self) -> None:
        task = self.task
        self.go.setText(tr("Cancel") if task.busy else tr("Run"))
        self._options_button.setVisible(self.kind.value == "boards")
        charts = charts_of(task.result) if task.result else [Chart(empty=self._notice())]
        for plot, chart in zip(self.plots, charts, strict=False):
            plot.show_chart(chart)
        self.plots[1].setVisible(len(charts) > 1)
        for command in self.save, self.as_table:
            command.setEnabled(bool(task.result))
        if task.result:
            self._tabulate(result_table(task.result))
        self._arrange()

    def _tabulate(self, sheet: ResultTable) -> None:
        rows = [Row([say(c) if isinstance(c, Text) else c for c in cells]) for cells in sheet.rows]
        columns = [
            Column(say(heading), numeric=any(r.cells[place][:1].isdigit() for r in rows))
            for place, heading in enumerate(sheet.headings)
        ]
        self.table.select(NO_ROW)
        self.table.show_rows(rows, columns)

    def _notice(self) -> str:
        if self.task.refusal:
            return say(self.task.refusal)
        if self.task.busy:
            return tr("Searching…")
        if self.kind.value == "sweep":
            return tr(
                "Search this problem with each weight from 0 to 5, "
                "and see what a greater w saves in work and adds to the cost."
            )
        return tr(
            "Solve random 8-puzzles of each depth with A*, and see how the work grows "
            "with each heuristic."
        )

    def resizeEvent(self, event: object) -> None:
        self._arrange()

    def _arrange(self) -> None:
        both, ready = self.height() >= appearance().theme.px(BOTH), bool(self.task.result)
        self._table_button.setVisible(not both)
        self.table.setVisible(ready and (both or self.as_table.isChecked()))
        self._curves.setVisible(both or self.table.isHidden())

    def _save(self) -> None:
        results = self.task.result
        name = "sweep" if self.kind.value == "sweep" else "experiment"
        if results and (chosen := file_to_save(self, tr("Save as CSV"), name, [RESULTS])):
            with reported(self):
                write_atomically(chosen[0], RESULTS.write(results))
                remember_folder(chosen[0])
