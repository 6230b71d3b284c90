"""Runs every scenario of a file, on all cores, and compares the costs with the file's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from explorer.domains.grid.problem import Grid
from explorer.formats.courses import find_course
from explorer.formats.grids.scenarios import Scenario, problems, read_scenarios
from explorer.formats.parsing.limits import SCENARIO_BYTES
from explorer.formats.parsing.reading import Source, inapplicable, naming_file, read_bytes
from explorer.parallel import on_all_cores
from explorer.progress import Progress, unwatched
from explorer.search.courses import NO_COURSE
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text

RULES = ("moves", "diagonal_cost", "corners")


class Result(NamedTuple):
    scenario: Scenario
    cost: float | None
    expanded: int
    message: Text

    @property
    def matched(self) -> bool:
        return self.scenario.matches(self.cost)


def run_scenarios(
    path: Path, options: Mapping[str, Any], progress: Progress = unwatched
) -> list[Result]:
    """The options are those of the search, and the grid's rules of movement."""
    rules = {name: value for name, value in options.items() if name in RULES}
    chosen = {name: value for name, value in options.items() if name not in RULES}
    course = find_course(chosen.pop("course", NO_COURSE.name))
    for name in chosen.keys() - set(Settings.__struct_fields__):
        raise inapplicable(name)
    algorithm = Settings(**chosen).algorithm

    def run(task: tuple[Scenario, Grid], check: Progress) -> Result:
        scenario, grid = task
        grid = grid.with_options(**rules)
        found = search(grid, Settings(**course.conventions(grid, algorithm) | chosen), check)
        return Result(scenario, found.cost, found.expanded, found.message_text)

    with naming_file(path):
        source = Source(path, read_bytes(path, SCENARIO_BYTES))
        scenarios = read_scenarios(source)
        pairs = zip(scenarios, problems(source, scenarios), strict=True)
        return on_all_cores(run, pairs, progress, total=len(scenarios))
