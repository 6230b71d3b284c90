"""The charts of an experiment and of a sweep."""

import math
from collections.abc import Sequence
from typing import cast

from explorer.analysis.experiment import EIGHT_PUZZLE, ExperimentRow
from explorer.analysis.sweep import SweepPoint
from explorer.search.choices import heuristics
from explorer.search.run import Outcome
from ui.text import say, tr
from ui.toolkit.plots.chart import Chart, Series

Results = Sequence[ExperimentRow] | Sequence[SweepPoint]
COLOURS: tuple[int | str, ...] = (0, 1, 2, 3, "muted", "frontier")


def charts_of(results: Results) -> list[Chart]:
    if isinstance(results[0], ExperimentRow):
        return [_work_by_depth(cast("Sequence[ExperimentRow]", results))]
    points = cast("Sequence[SweepPoint]", results)
    return [_work_by_weight(points), _cost_by_weight(points)]


def _work_by_depth(rows: Sequence[ExperimentRow]) -> Chart:
    series = []
    for (name, title), colour in zip(heuristics(EIGHT_PUZZLE).items(), COLOURS, strict=False):
        if own := [row for row in rows if row.heuristic == name]:
            depths, means = [row.depth for row in own], [row.mean_expanded for row in own]
            series.append(Series(say(title), depths, means, colour, "joined"))
    # The legend is in the order of the curves, from the top down.
    series.sort(key=lambda curve: -curve.y[-1])
    return Chart(series, tr("depth"), tr("Mean expanded"), log_y=True)


def _work_by_weight(points: Sequence[SweepPoint]) -> Chart:
    weights = [point.weight for point in points]
    series = [Series("", weights, [point.expanded for point in points], 0, "joined")]
    if any(point.outcome == Outcome.LIMIT for point in points):
        cut = [point.expanded if point.outcome == Outcome.LIMIT else math.nan for point in points]
        series.append(Series(tr("gave up"), weights, cut, "bad", "points"))
    return Chart(series, "w", tr("Expanded"))


def _cost_by_weight(points: Sequence[SweepPoint]) -> Chart:
    weights, optimum, series = [point.weight for point in points], points[0].optimum, []
    if optimum is not None:
        series.append(Series("C*", weights, [optimum] * len(points), "best", "dashes"))
    costs = [math.nan if point.cost is None else point.cost for point in points]
    series.append(Series("", weights, costs, 1, "joined"))
    return Chart(series, "w", tr("Cost"), empty=tr("No route was found."))
