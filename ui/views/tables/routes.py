"""The routes that a search has found so far, where it goes on after the first."""

from functools import partial

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.search.moment import Moment
from explorer.search.structures.record import GOAL
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.text import grouped, number, tr
from ui.toolkit.widgets.table import NO_ROW, Column, Row
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.tables.nodes import NodeTable

SHOWN = 12
"""Of a longer route, only the ends are written."""


class RoutesTable(NodeTable):
    """A route that was the best when it was found is marked. A click shows one on the board."""

    def __init__(self, session: RouteSession) -> None:
        super().__init__(session, tr("Routes"), tr("No route has been found yet."))
        self._moment, self._goals = session.moment(), np.empty(0, np.int32)
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def _renew(self) -> None:
        moment = self._moment = self.session.moment()
        run = moment.run
        self._goals = moment.expanded[run.record.marks[moment.expanded] & GOAL != 0]
        dearest = number(float(run.g(self._goals).max(initial=0)), moment.decimals)
        columns = [
            Column("#", True, grouped(run.routes_found)),
            Column(tr("Step"), True, grouped(run.steps)),
            Column(tr("Cost"), True, dearest, True),
            Column(tr("Route")),
        ]
        self.show_lazily(len(self._goals), partial(_row, moment, self._goals), columns)
        self.scroll_to(len(self._goals) - 1)

    def _pick(self, index: int) -> Pick | None:
        if index == NO_ROW or index >= self.count:
            return None
        node = int(self._goals[index])
        return Pick(int(self._moment.run.record.state[node]), node)


def _row(moment: Moment, goals: Ints, index: int) -> Row:
    run, node = moment.run, int(goals[index])
    step, path = int(run.record.left[node]), run.path_to(node)
    names = [run.label(each) for each in path[:SHOWN]]
    if len(path) > SHOWN:
        names[-2:] = "…", run.label(node)
    cost, best = number(float(run.g(node)), moment.decimals), run.best_by(step)
    cells = grouped(index + 1), grouped(step), cost, " › ".join(names)
    return Row(cells, "best" if best and best.node == node else None, ("muted", "muted", "", ""))
