"""What stands beside a moving world: pseudocode, tables and plots."""

from collections.abc import Callable, Sequence

import numpy as np

from explorer.domains.world.moment import DECIMALS
from explorer.domains.world.record import Totals
from explorer.search.steps import CodeLine, Guarantees
from explorer.session.selection import Pick
from explorer.session.world import WorldSession
from ui.domains.world.board import ENDINGS
from ui.domains.world.controls import walk_title
from ui.text import grouped, number, say, tr
from ui.toolkit.plots.plot import Chart, Series
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.plots.steps import TimelinePlot
from ui.views.pseudocode import Listing


class WalkPseudocode(Listing):
    def __init__(self, session: WorldSession) -> None:
        super().__init__(session)
        self._session = session

    def acting(self) -> set[str]:
        return self._session.moment().acting()

    def _lines(self) -> Sequence[CodeLine]:
        return self._session.moment().walk.planner.listing

    def _guarantees(self) -> Guarantees:
        return self._session.moment().walk.planner.guarantees


class MomentTable(Table):
    def __init__(self, name: str, session: WorldSession, empty: str = "") -> None:
        super().__init__(name, empty=empty)
        self._session = session
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def _renew(self) -> None:
        raise NotImplementedError


class TouchedTable(MomentTable):
    """The cells that the tick's search touched, with their values after it."""

    def __init__(self, session: WorldSession) -> None:
        super().__init__(tr("Touched"), session, tr("No cell was touched at this tick."))
        self._states: Sequence[int] = ()
        self.hovered.connect(lambda row: session.hover(self._pick(row)))
        self.chosen.connect(lambda row: session.select(self._pick(row)))
        session.picks_changed.connect(self._light)

    def _pick(self, row: int) -> Pick | None:
        return Pick(self._states[row]) if 0 <= row < len(self._states) else None

    def _light(self) -> None:
        pick = self._session.pick
        self.light(
            self._states.index(pick.state) if pick and pick.state in self._states else NO_ROW
        )

    def _renew(self) -> None:
        moment = self._session.moment()
        search, planner = moment.tick.search, moment.walk.planner
        states = search.states if search else np.empty(0, np.int32)
        self._states = states.tolist()
        other = tr("rhs changed") if "rhs" in planner.columns else tr("generated")

        def row(index: int) -> Row:
            taken = search is not None and index < search.taken
            values = moment.numbers(states[index : index + 1]).values()
            cells = [number(float(value), DECIMALS) for [value] in values]
            name, kind = moment.grid.label(states[index]), tr("expanded") if taken else other
            return Row([name, *cells, kind], "expanded" if taken else "frontier")

        numbers = [Column(name, True, "888.8") for name in moment.numbers(states[:0])]
        what = Column("", sample=max(tr("expanded"), other, key=len), optional=1)
        columns = [Column(tr("Cell"), sample="(888, 88)"), *numbers, what]
        self.show_lazily(len(states), row, columns)


class WalkComparison(MomentTable):
    """The counts up to the tick on show, so it tells nothing of how the walks end."""

    def __init__(self, session: WorldSession) -> None:
        super().__init__(tr("Comparison"), session)
        self.chosen.connect(session.activate)

    def _renew(self) -> None:
        rows = []
        for lane in range(len(self._session.runs)):
            moment = self._session.moment(lane)
            totals, ending = moment.tick.totals, moment.ending
            counts = grouped(totals.expanded), number(moment.distance, DECIMALS)
            more = grouped(totals.searches), grouped(moment.step)
            how = say(ENDINGS[ending]) if ending else ""
            rows.append(Row([walk_title(moment.walk), *counts, *more, how], lane))
        columns = [
            Column(tr("Algorithm")),
            Column(tr("Expanded"), True, bold=True),
            Column(tr("Walked"), True, bold=True),
            Column(tr("Searches"), True, optional=2),
            Column(tr("Ticks"), True, optional=3),
            Column("", sample=say(max(ENDINGS.values(), key=lambda t: len(say(t)))), optional=1),
        ]
        self.show_rows(rows, columns)
        self.select(self._session.active)


class TotalsPlot(TimelinePlot):
    session: WorldSession

    def __init__(self, session: WorldSession, name: str, value: Callable[[Totals], float]) -> None:
        super().__init__(name, session)
        self._value = value

    def renew(self) -> None:
        walks = self.session.runs
        series = [
            Series(walk_title(walk), None, [self._value(t.totals) for t in walk.ticks], lane)
            for lane, walk in enumerate(walks)
        ]
        self.show_chart(Chart(series, tr("tick"), self.accessibleName()))


def expansions_plot(session: WorldSession) -> TotalsPlot:
    return TotalsPlot(session, tr("Cells expanded"), lambda totals: totals.expanded)


def distance_plot(session: WorldSession) -> TotalsPlot:
    unit = session.subject.grid.unit
    return TotalsPlot(session, tr("Distance walked"), lambda totals: totals.distance / unit)
