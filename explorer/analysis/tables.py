"""The results of an experiment or a sweep, as a table to read."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from explorer.analysis.experiment import EIGHT_PUZZLE, ExperimentRow
from explorer.analysis.sweep import SweepPoint
from explorer.search.choices import heuristics
from explorer.search.run import Outcome
from explorer.text import Text


class ResultTable(NamedTuple):
    headings: list[Text]
    rows: list[list[Text | str]]


def result_table(rows: Sequence[ExperimentRow] | Sequence[SweepPoint]) -> ResultTable:
    if isinstance(rows[0], ExperimentRow):
        return _experiment_table(cast("Sequence[ExperimentRow]", rows))
    return _sweep_table(cast("Sequence[SweepPoint]", rows))


def _experiment_table(rows: Sequence[ExperimentRow]) -> ResultTable:
    titles = heuristics(EIGHT_PUZZLE)
    headings = [Text("Depth"), Text("Heuristic"), Text("Mean expanded"), Text("Ratio"), Text("b*")]
    return ResultTable(
        headings,
        [
            [
                str(row.depth),
                titles[row.heuristic],
                Text("{count:,.1f}", count=row.mean_expanded),
                Text("{count:,.1f}", count=row.ratio),
                Text("{value:.2f}", value=row.branching_factor),
            ]
            for row in rows
        ],
    )


def _sweep_table(points: Sequence[SweepPoint]) -> ResultTable:
    endings = {str(Outcome.NO_PATH): Text("no path"), str(Outcome.LIMIT): Text("gave up")}
    return ResultTable(
        [Text("w"), Text("Expanded"), Text("Cost"), Text("Cost ÷ C*")],
        [
            [
                Text("{value}", value=float(point.weight)),
                Text("{count:,}", count=point.expanded),
                endings[point.outcome] if point.cost is None else Text("{value}", value=point.cost),
                "–" if point.ratio is None else Text("{value:.3f}", value=point.ratio),
            ]
            for point in points
        ],
    )
