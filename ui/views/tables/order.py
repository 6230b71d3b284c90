"""The order of expansion up to the step on show, as a list that can be copied."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from explorer.progress import Progress, unwatched
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.text import grouped, number, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.table import NO_ROW, Column, Row
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.tables.frontier import node_columns
from ui.views.tables.nodes import NodeTable

AT_ONCE = 10_000


def order_text(run: Run, step: int, progress: Progress = unwatched) -> str:
    """Such as `S, A, B`. Each round of deepening has a line."""
    step = run.expanded_by(step)
    starts = [each.steps_before + 1 for each in run.rounds if each.steps_before < step] or [1]
    lines = []
    for start, end in zip(starts, [*starts[1:], step + 1], strict=True):
        names: list[str] = []
        for first in range(start, end, AT_ONCE):
            progress(first / step)
            names += map(run.label, run.record.taken[first : min(end, first + AT_ONCE)].tolist())
        lines.append(", ".join(names))
    return "\n".join(lines)


class OrderTable(NodeTable):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(session, tr("Order of expansion"), tr("No node has been taken yet."))
        self._moment = session.moment()
        self._task: BackgroundTask[str] = BackgroundTask(self)
        self.copy = Command(self, tr("Copy"), self._copy, hint=tr("Copy the list as text."))
        self.addAction(self.copy)
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy.trigger()
        else:
            super().keyPressEvent(event)

    def _renew(self) -> None:
        moment = self.session.moment()
        run, step, before = moment.run, moment.run.expanded_by(moment.step), self._moment
        columns = None
        if not (self.columns and before.run is run and before.decimals == moment.decimals):
            columns = node_columns(run, tr("Node"), moment.decimals)
            columns.insert(0, Column(tr("Step"), True, grouped(run.steps)))
        self._moment = moment
        self.show_lazily(step, partial(_row, moment), columns)
        self.scroll_to(step - 1)
        self.copy.setEnabled(step > 0)

    def _copy(self) -> None:
        moment = self.session.moment()
        work = partial(order_text, moment.run, moment.step)
        self._task.start(work, QGuiApplication.clipboard().setText, wait=0.05)

    def _pick(self, index: int) -> Pick | None:
        if index == NO_ROW or index >= self.count:
            return None
        record = self._moment.run.record
        node = int(record.taken[index + 1])
        return Pick(int(record.state[node]), node)


def _row(moment: Moment, index: int) -> Row:
    run, step = moment.run, index + 1
    node = int(run.record.taken[step])
    parent = int(run.record.parent[node])
    costs = run.taken_f(step, step + 1)[0], run.g(node), run.h(node)
    f, g, h = (number(float(cost), moment.decimals) for cost in costs)
    above = "" if parent == NO_NODE else run.label(parent)
    side = "backward" if run.record.marks[node] & BACKWARD else None
    cells = grouped(step), run.label(node), f, g, h * run.algorithm.informed, above
    return Row(
        cells, "current" if step == moment.step else side, ("muted", "", "", "", "", "muted")
    )
