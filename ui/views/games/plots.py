"""Nodes by depth for both algorithms, and the best move at each depth against time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from explorer.games.growth import Growth, growth
from explorer.games.record import Iteration
from explorer.games.search import search
from explorer.games.settings import ALGORITHMS
from explorer.session.minimax import MinimaxSession, Query
from explorer.task import Job
from ui.text import say, tr
from ui.toolkit.plots.plot import Chart, Plot, Series
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.nodes import move_name

SECONDS = 2.0
"""The most that a plot spends on searches of its own."""


class SearchPlot(Plot):
    """A plot that runs searches of its own. It waits for the one on show, so as not to slow it."""

    def __init__(self, name: str, session: MinimaxSession[Any]) -> None:
        super().__init__(name)
        self._session, self._task = session, BackgroundTask(self)
        self._plotted: Query | None = None
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)

    def measure(self, query: Query, rounds: Sequence[Iteration], job: Job) -> Chart:
        raise NotImplementedError

    def prepare(self) -> None:
        self._updater.update_if_stale()
        if not self.isVisible():
            self._task.wait()

    def _renew(self) -> None:
        query = self._session.query if self._session.runs else None
        if query == self._plotted:
            return
        self._plotted = query
        self._task.cancel()
        if query is None:
            self.show_chart(Chart(empty=tr("There is no search to plot yet.")))
        elif not self._session.runs[0].move:
            self.show_chart(Chart(empty=tr("There is no move to search.")))
        else:
            rounds = self._session.runs[0].rounds
            self._task.start(lambda job: self.measure(query, rounds, job), self.show_chart)
            self._task.wait(0.02)
            if self._task.busy:
                self.show_chart(Chart(empty=tr("Searching…")))


class GrowthPlot(SearchPlot):
    def __init__(self, session: MinimaxSession[Any]) -> None:
        super().__init__(tr("Nodes by depth"), session)

    def measure(self, query: Query, rounds: Sequence[Iteration], job: Job) -> Chart:
        game, position, settings = query.game, query.position, query.searches[0]
        return growth_chart(growth(game, position, settings, SECONDS, job))


class DeepeningPlot(SearchPlot):
    def __init__(self, session: MinimaxSession[Any]) -> None:
        super().__init__(tr("The best move at each depth"), session)

    def measure(self, query: Query, rounds: Sequence[Iteration], job: Job) -> Chart:
        game, position, settings = query.game, query.position, query.searches[0]
        if not (settings.deepening or settings.budgeted):
            rounds = search(game, position, replace(settings, seconds=SECONDS, keep=0), job).rounds
        return deepening_chart(rounds)


def growth_chart(grown: Growth) -> Chart:
    def series(title: str, counts: Sequence[float], colour: str | int, kind: Any) -> Series:
        return Series(title, range(1, len(counts) + 1), counts, colour, kind)

    lanes = {name: lane for lane, name in enumerate(reversed(grown.nodes))}
    counted = [series(say(ALGORITHMS[a]), n, lanes[a], "joined") for a, n in grown.nodes.items()]
    title = tr("b^d, with b = {b}", b=round(grown.branching, 1))
    worst = series(title, grown.curve(1), 3, "dashes")
    best = series("b^(d/2)", grown.curve(0.5), 2, "dashes")
    return Chart([*counted, worst, best], tr("Depth"), tr("Nodes"), log_y=True)


def deepening_chart(rounds: Sequence[Iteration]) -> Chart:
    """A colour for each move that was ever the best."""
    by_move: dict[str, list[Iteration]] = {}
    for each in rounds:
        by_move.setdefault(move_name(each.line[0]), []).append(each)

    def series(title: str, own: Sequence[Iteration], colour: str | int, kind: Any) -> Series:
        return Series(title, [r.seconds * 1000 for r in own], [r.depth for r in own], colour, kind)

    colours: list[str | int] = [0, 1, 2, 3, "frontier", "ink", "terrain", "water"]
    points = [
        series(name, own, colours[index % len(colours)], "points")
        for index, (name, own) in enumerate(by_move.items())
    ]
    return Chart([series("", rounds, "faint", "line"), *points], tr("Milliseconds"), tr("Depth"))
