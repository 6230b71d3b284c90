"""Moving AI scenarios: pairs of start and goal on a map, each with its optimal cost."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.errors import InputError
from explorer.formats.grids.moving_ai import read_cells
from explorer.formats.parsing.limits import GRID_BYTES, MAX_SCENARIOS
from explorer.formats.parsing.reading import Questions, Source, at_line, naming_file, on_line
from explorer.text import Text

ROW = re.compile(r"\d+\s+(\S.{0,500}?)" + r"\s+(\d{1,9})" * 6 + r"\s+(\d{1,15}(?:[.,]\d*)?)")


class Scenario(NamedTuple):
    line: int
    map: str
    size: tuple[int, int]
    start: Cell
    goal: Cell
    written_cost: str

    @property
    def cost(self) -> float:
        return float(self.written_cost)

    def matches(self, cost: float | None) -> bool:
        """The files give six significant digits or, the oldest, two decimals."""
        rounding = 0.00501 if len(self.written_cost.partition(".")[2]) == 2 else 0
        return cost is not None and math.isclose(cost, self.cost, rel_tol=6e-6, abs_tol=rounding)


def read(source: Source) -> Grid:
    scenarios = read_scenarios(source)
    if (number := source.option("scenario")) is None:
        choices = {
            str(number): Text(
                "{number}: from {start} to {goal}, cost {cost}",
                number=number,
                start=str(each.start),
                goal=str(each.goal),
                cost=each.cost,
            )
            for number, each in enumerate(scenarios, 1)
        }
        number = source.choose("scenario", Text("Which scenario?"), choices, Questions.DOUBTFUL)
    if not (re.fullmatch("[0-9]{1,9}", number) and 1 <= int(number) <= len(scenarios)):
        raise InputError(Text("The scenario must be from 1 to {last}.", last=len(scenarios)))
    return next(problems(source, [scenarios[int(number) - 1]]))


def read_scenarios(source: Source) -> list[Scenario]:
    scenarios: list[Scenario] = []
    for number, line in source.lines():
        if match := ROW.fullmatch(" ".join(line.split())):
            width, height, x, y, to_x, to_y = map(int, match.groups()[1:7])
            cost = match[8].replace(",", ".")
            scenarios.append(
                Scenario(number, match[1], (width, height), (x, y), (to_x, to_y), cost)
            )
        elif line[0] != "#" and (scenarios or line[0].isdigit()):
            raise at_line(
                number,
                Text("A scenario is: bucket, map, width, height, start x, y, goal x, y, cost."),
            )
        if len(scenarios) > MAX_SCENARIOS:
            raise InputError(Text("The limit is {most:,} scenarios.", most=MAX_SCENARIOS))
    if not scenarios:
        raise InputError(Text("The file holds no scenarios."))
    return scenarios


def problems(source: Source, scenarios: Sequence[Scenario]) -> Iterator[Grid]:
    """Scenarios that follow each other on one map share its cells."""
    grid, name = None, None
    for each in scenarios:
        with on_line(each.line):
            if grid is None or each.map != name:
                grid, name = _first_on_map(source, each), each.map
            yield grid.with_options(start=each.start, goal=each.goal)


def _first_on_map(source: Source, scenario: Scenario) -> Grid:
    path = _find_map(source.path, scenario.map)
    with naming_file(path.name):
        cells = read_cells(source.companion(path, GRID_BYTES))
    if cells.shape[::-1] != scenario.size:
        raise InputError(
            Text("The scenario is for a map of another size than {map}.", map=path.name)
        )
    return Grid(cells, scenario.start, scenario.goal, moves=8)


def _find_map(scen: Path, written: str) -> Path:
    """The folder in the file is its maker's, so only the name counts."""
    name = PureWindowsPath(written.strip('"')).name
    beside = {path.name.casefold(): path for path in scen.parent.iterdir()}
    for wanted in name, scen.stem:
        if wanted.casefold() in beside:
            exact = scen.with_name(wanted)
            return exact if exact.exists() else beside[wanted.casefold()]
    raise InputError(Text("The map {map} must be in the same folder as this file.", map=name))
