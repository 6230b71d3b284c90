"""The audit of the active search's heuristic."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QSizePolicy

from explorer.analysis.audit import Audit, Violation, audit
from explorer.analysis.dominance import Dominance, default_comparison, dominance
from explorer.progress import Progress
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import heuristics
from explorer.search.problem import Problem
from explorer.session.routes import RouteSession
from explorer.session.selection import Overlay, Pick
from ui.text import local, say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import BODY, Theme
from ui.toolkit.widgets.controls import STRETCH, Choice, column, container, row
from ui.toolkit.widgets.stacking_row import StackingRow
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.views.laboratory import prose
from ui.views.laboratory.busy import BusyBar
from ui.views.laboratory.prose import MARKS, ProseLine
from ui.views.laboratory.scatter import Scatter, ScatterPoints, cloud

ABREAST = 440
"""From this width the plot and the violations fit side by side."""
ROOMY = 340
"""From this height there is room for the counts behind dominance, whatever else is shown."""


class AuditReport(NamedTuple):
    audit: Audit
    contest: Dominance | None
    cloud: ScatterPoints
    violations: tuple[Violation, ...]


def _report(
    problem: Problem, name: str, weight: float, rival: str | None, decimals: int, progress: Progress
) -> AuditReport:
    found = audit(problem, name, weight, lambda share: progress(0.8 * share), decimals)
    contest = None
    if rival:
        contest = dominance(found, audit(problem, rival, 1, lambda done: progress(0.8 + done / 5)))
    return AuditReport(
        found, contest, cloud(found), found.listed_overestimates + found.listed_moves
    )


class Findings(View):
    def __init__(self) -> None:
        super().__init__(tr("Findings"))
        self.lines: list[ProseLine] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        appearance().changed.connect(self.updateGeometry)

    def show_lines(self, lines: list[ProseLine]) -> None:
        self.lines = lines
        self.setAccessibleDescription(prose.plain(lines))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return 1 + int(prose.height_of(self.lines, width, appearance().theme.px(BODY)))

    def sizeHint(self) -> QSize:
        return QSize(100, self.heightForWidth(self.width()))

    def resizeEvent(self, event: object) -> None:
        self.updateGeometry()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        prose.draw_lines(painter, rect, self.lines, theme, BODY)


class AuditPanel(QScrollArea):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self._session = session
        self.task: BackgroundTask[AuditReport] = BackgroundTask(self)
        self._rival: str | None = None
        self.layer = Choice(tr("What the board shows"), lambda _: self._mark_board())
        self._layers = {
            "search": tr("Show search"),
            "h": tr("Show h"),
            "h*": tr("Show h*"),
            "gap": tr("Show h* − h"),
        }
        self.layer.offer(self._layers, "search")
        self.rival = Choice(tr("The heuristic to compare with"), self._choose_rival)
        self.rival.setMinimumWidth(80)
        self.findings, self.plot = Findings(), Scatter(session)
        self.violations = Table(tr("Violations"))
        for part in self.plot, self.violations:
            part.setMinimumHeight(appearance().theme.px(120))
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._pair = row(self.plot, self.violations)
        self._pair.setStretchFactor(self.plot, 4)
        self._pair.setStretchFactor(self.violations, 5)
        controls = StackingRow(self.layer, container(row(self.rival, STRETCH, BusyBar(self.task))))
        whole = column(controls, self.findings, self._pair, spacing=6, margins=(8, 4, 8, 2))
        whole.setStretchFactor(self._pair, 1)
        page = container(whole)
        page.setObjectName("page")
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.violations.chosen.connect(self._go_to_violation)
        self.task.changed.connect(self._show)
        session.settings_changed.connect(self._consider)
        session.busy_changed.connect(self._consider)

    def showEvent(self, event: QEvent) -> None:
        self._consider()
        self._mark_board()

    def hideEvent(self, event: QEvent) -> None:
        self.task.abandon()
        self._session.set_overlay("audit", None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        tall = self.height() > 0.8 * self.width() or self.width() < appearance().theme.px(ABREAST)
        ways = QBoxLayout.Direction
        self._pair.setDirection(ways.TopToBottom if tall else ways.LeftToRight)
        self._show_findings()

    def view_options(self) -> dict[str, str]:
        return {"layer": self.layer.value, "rival": self._rival or ""}

    def show_options(self, view: Mapping[str, str]) -> None:
        self.layer.offer(
            self._layers, view["layer"] if view.get("layer") in self._layers else "search"
        )
        self._choose_rival(view.get("rival", ""))

    def _choose_rival(self, name: str) -> None:
        self._rival = name
        self._consider()

    def _consider(self) -> None:
        problem, settings = self._session.problem, self._session.settings
        offered = heuristics(problem)
        algorithm = ALGORITHMS[settings.algorithm]
        name = algorithm.heuristic_name(problem, settings)
        weight = settings.weight if algorithm.weighted else 1.0
        rivals = {
            other: tr("vs {name}", name=say(title))
            for other, title in offered.items()
            if other != name
        }
        rival = self._rival if self._rival in rivals else default_comparison(problem, name)
        self.rival.offer(rivals, rival)
        self.rival.setVisible(bool(rivals))
        question = problem, name, weight, rival, self._session.decimals
        if question == self.task.question:
            self._show_findings()
            self._mark_board()
        elif self.isVisible() and not self._session.task.busy:
            self.task.ask(question, functools.partial(_report, *question))
        else:
            self.task.forget()

    def _show_findings(self) -> None:
        report, refusal = self.task.result, self.task.refusal
        waiting = ProseLine(say(refusal) if refusal else tr("Auditing…"), colour="muted")
        roomy = self.height() >= appearance().theme.px(ROOMY) or not (report and report.violations)
        lines = _lines(report, roomy) if report else [waiting]
        if report and ALGORITHMS[self._session.settings.algorithm].any_angle:
            caveat = tr("Here h* follows the grid’s moves. A route at any angle can cost less.")
            lines.append(ProseLine(caveat, colour="muted"))
        self.findings.show_lines(lines)

    def _show(self) -> None:
        report = self.task.result
        self._show_findings()
        self.plot.show_cloud(report.cloud if report else None)
        self.violations.select(NO_ROW)
        if report:
            rows = [Row((each.where, local(each.fault))) for each in report.violations]
            columns = Column(tr("Violations")), Column(_share_listed(report), numeric=True)
            self.violations.show_rows(rows, columns)
        self.violations.setVisible(bool(report and report.violations))
        self._mark_board()

    def _chosen_violation(self) -> Violation | None:
        report, index = self.task.result, self.violations.selected
        return report.violations[index] if report and index != NO_ROW else None

    def _go_to_violation(self) -> None:
        if violation := self._chosen_violation():
            self._session.select(Pick(violation.state), reveal=True)
        self._mark_board()

    def _mark_board(self) -> None:
        report, overlay = self.task.result, None
        if report and self.isVisible():
            overlay = _overlay(report.audit, self.layer.value, self._chosen_violation())
        self._session.set_overlay("audit", overlay)


def _share_listed(report: AuditReport) -> str:
    shown, total = len(report.violations), report.audit.violations
    return tr("{shown:,} of {total:,}", shown=shown, total=total) if shown < total else ""


def _lines(report: AuditReport, roomy: bool) -> list[ProseLine]:
    found, contest = report.audit, report.contest
    scope = tr("{name}. {scope}", name=say(found.title), scope=say(found.known.description))
    lines = [
        ProseLine(say(found.admissibility), MARKS[found.admissible], bold=True),
        ProseLine(say(found.consistency), MARKS[found.consistent]),
    ]
    if contest:
        proved = contest.winner is not None and found.exhaustive
        lines.append(
            ProseLine(say(contest.text if roomy else contest.finding), MARKS[proved or None])
        )
    return [*lines, ProseLine(scope, colour="muted")]


def _overlay(found: Audit, layer: str, violation: Violation | None) -> Overlay | None:
    # The selection shows a single state. A move needs its far end too.
    ends = [] if violation is None or violation.successor is None else [violation.successor]
    marked, marked_title = np.array(ends, np.int64), tr("Where h falls too far") if ends else ""
    if layer == "search":
        return Overlay(marked=marked, marked_title=marked_title, mark="ink") if ends else None
    title, values = {
        "h": ("h" if found.weight == 1 else "w·h", found.h),
        "h*": ("h*", found.h_star),
        "gap": (tr("h* − h, red below 0"), found.slack),
    }[layer]
    return Overlay(
        marked=marked,
        marked_title=marked_title,
        mark="ink",
        states=found.known.states,
        values=values,
        values_title=title,
    )
