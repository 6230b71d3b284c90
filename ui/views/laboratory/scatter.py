"""The plot of h against h*. Whatever lies above the diagonal is an overestimate."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter, QPaintEvent

from explorer.analysis.audit import Audit
from explorer.compiled.arrays import Ints
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.plots.chart import distinct_spots
from ui.toolkit.plots.plot import Chart, Plot, Series

GRAINS = 120


class ScatterPoints(NamedTuple):
    """Places in the audit's arrays. One stands for all the states that fall close together."""

    audit: Audit
    modest: Ints
    over: Ints


def cloud(audit: Audit) -> ScatterPoints:
    finite = np.isfinite(audit.h) & np.isfinite(audit.h_star)
    across, up = (values.max(initial=0, where=finite) or 1 for values in (audit.h_star, audit.h))
    groups = (np.flatnonzero(finite & chosen) for chosen in (~audit.over, audit.over))
    modest, over = (
        places[distinct_spots(audit.h_star[places] / across, audit.h[places] / up, 1 / GRAINS)]
        for places in groups
    )
    return ScatterPoints(audit, modest, over)


class Scatter(Plot):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("Plot of h against h*"))
        self._session = session
        self.cloud: ScatterPoints | None = None
        self.point_clicked.connect(self._go_to_dot)
        session.picks_changed.connect(self.refresh)

    def show_cloud(self, dots: ScatterPoints | None) -> None:
        self.cloud = dots
        self.show_chart(_chart(dots) if dots else Chart())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.cloud is None or (pick := self._session.pick) is None:
            return
        audit, theme = self.cloud.audit, appearance().theme
        (place,) = audit.places(np.array([pick.state]))
        if place >= 0 and np.isfinite(audit.h[place] + audit.h_star[place]):
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                centre = self.pixel_of(audit.h_star[place], audit.h[place])
                drawing.draw_ring(painter, centre, theme.px(6), theme.selection, theme)

    def _go_to_dot(self, series: int, index: int) -> None:
        if dots := self.cloud:
            place = (dots.modest, dots.over)[series - 1][index]
            self._session.select(Pick(int(dots.audit.known.states[place])), reveal=True)


def _chart(dots: ScatterPoints) -> Chart:
    audit, places = dots.audit, np.append(dots.modest, dots.over)
    diagonal = [0, audit.h_star[places].max()] if len(places) else []
    series = [Series("h = h*", diagonal, diagonal, "muted", "dashes")]
    for title, chosen, colour in ("", dots.modest, "accent"), ("h > h*", dots.over, "bad"):
        shown = title if len(chosen) else ""
        series.append(Series(shown, audit.h_star[chosen], audit.h[chosen], colour, "points"))
    up = "h" if audit.weight == 1 else "w·h"
    return Chart(series, "h*", up, empty=tr("No state here has a finite h and h*."))
