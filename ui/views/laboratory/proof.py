"""Why A* is optimal, at the step on show."""

import functools

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from explorer.analysis.proof import Argument, Proof, proof, why_no_proof
from explorer.analysis.verdict import verdict
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.run import Run
from explorer.search.structures.record import NO_NODE
from explorer.session.routes import RouteSession
from explorer.session.selection import Overlay, Pick
from explorer.text import Text, decimals_apart
from ui.text import number, say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import Theme
from ui.views.laboratory import prose
from ui.views.laboratory.bars import QuantityBar
from ui.views.laboratory.prose import MARKS, ProseLine


def _prepare(run: Run, progress: Progress) -> Proof:
    if reason := why_no_proof(run):
        raise InputError(reason)
    judged = verdict(run, progress)
    if judged.best is None:
        raise InputError(Text("The proof needs a best route, and none is known here."))
    return proof(run, judged.best, judged.blame)


class ProofPanel(View):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("Proof"))
        self._session = session
        self._task: BackgroundTask[Proof] = BackgroundTask(self)
        self.argument: Argument | None = None
        self._task.changed.connect(self._show)
        session.moment_changed.connect(self._consider)
        session.busy_changed.connect(self._consider)
        self._ask()

    def showEvent(self, event: QEvent) -> None:
        self._consider()

    def hideEvent(self, event: QEvent) -> None:
        self._task.abandon()
        self._session.set_overlay("proof", None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._task.result and self.argument and (node := self.argument.node) != NO_NODE:
            state = int(self._task.result.run.record.state[node])
            self._session.select(Pick(state, node), reveal=True)

    def _consider(self) -> None:
        if self.isVisible():
            self._ask()
            self._show()
        elif self._task.question is not self._session.run:
            self._task.forget()

    def _ask(self) -> None:
        if run := self._session.finished_run:
            self._task.ask(run, functools.partial(_prepare, run))
        else:
            self._task.forget()

    def _show(self) -> None:
        ready, overlay, self.argument = self._task.result, None, None
        if ready:
            step = min(self._session.timeline.step, ready.run.steps)
            self.argument = ready.at(step)
            nodes = [self.argument.node] * (self.argument.node != NO_NODE)
            # At the end the route, or the verdict's, is on the board already.
            route = ready.best.states[: 0 if step == ready.run.steps else None]
            overlay = Overlay(
                route=route,
                route_title=tr("Best route") if len(route) else "",
                marked=ready.run.record.state[nodes],
                marked_title=tr("To blame") if nodes and self.argument.left is None else "n",
                mark="best",
            )
        self._session.set_overlay("proof", overlay if self.isVisible() else None)
        self.setAccessibleDescription(prose.plain(self._lines()) or self._notice())
        self.update()

    def _notice(self) -> str:
        if self._task.refusal:
            return say(self._task.refusal)
        if self._task.busy:
            return tr("Working out the optimum…")
        return tr("The proof needs a finished search.")

    def _lines(self) -> list[ProseLine]:
        lines, decimals = [], self._session.decimals
        for holds, text, working in self.argument.claims if self.argument else ():
            lines.append(ProseLine(say(text.rounded(decimals)), MARKS[holds]))
            if working:
                lines.append(
                    ProseLine(
                        say(working.rounded(decimals)),
                        colour="accent" if holds else "bad",
                        bold=True,
                    )
                )
        return lines

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        ready = self._task.result
        if ready is None or self.argument is None:
            drawing.draw_notice(painter, rect, self._notice(), theme)
            return
        bars = _bars(ready, self.argument, self._session.decimals)
        prose.draw_with_bars(painter, rect, self._lines(), bars, theme)


def _bars(ready: Proof, argument: Argument, fewest: int) -> list[QuantityBar]:
    if argument.left is None:
        return []
    run, node = ready.run, argument.node
    g, f = float(run.g(node)), float(run.f(node))
    title = "f(n) = g + h" if run.settings.weight == 1 else "f(n) = g + w·h"
    above = any(claim.working and not claim.holds for claim in argument.claims[:3])
    decimals = decimals_apart([f, ready.optimum] if above else [], fewest)
    own, least = number(f, decimals), number(ready.optimum, decimals)
    return [
        QuantityBar(title, [(g, "expanded"), (f - g, "frontier")], own),
        QuantityBar("C* = g + h*", [(g, "expanded"), (argument.left, "best")], least),
    ]
