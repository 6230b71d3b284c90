"""The results of an experiment or a sweep, as a table to read."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from explorer.analysis.experiment import EIGHT_PUZZLE, Row
from explorer.analysis.sweep import Point
from explorer.search.choices import heuristics
from explorer.search.run import Outcome
from explorer.text import Text, number


class Sheet(NamedTuple):
    headings: list[Text]
    rows: list[list[Text | str]]


def sheet_of(rows: Sequence[Row] | Sequence[Point]) -> Sheet:
    if isinstance(rows[0], Row):
        return _experiment_sheet(cast("Sequence[Row]", rows))
    return _sweep_sheet(cast("Sequence[Point]", rows))


def _experiment_sheet(rows: Sequence[Row]) -> Sheet:
    titles = heuristics(EIGHT_PUZZLE)
    headings = [Text("Depth"), Text("Heuristic"), Text("Mean expanded"), Text("Ratio"), Text("b*")]
    return Sheet(
        headings,
        [
            [
                str(row.depth),
                titles[row.heuristic],
                Text("{count:,.1f}", count=row.mean_expanded),
                Text("{count:,.1f}", count=row.ratio),
                f"{row.branching_factor:.2f}",
            ]
            for row in rows
        ],
    )


def _sweep_sheet(points: Sequence[Point]) -> Sheet:
    endings = {str(Outcome.NO_PATH): Text("no path"), str(Outcome.LIMIT): Text("gave up")}
    return Sheet(
        [Text("w"), Text("Expanded"), Text("Cost"), Text("Cost ÷ C*")],
        [
            [
                number(point.weight),
                Text("{count:,}", count=point.expanded),
                endings[point.outcome] if point.cost is None else number(point.cost),
                "–" if point.ratio is None else f"{point.ratio:.3f}",
            ]
            for point in points
        ],
    )
