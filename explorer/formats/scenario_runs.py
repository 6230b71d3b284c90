"""Runs every scenario of a file, on all cores, and compares the costs with the file's."""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from explorer.domains.grid.problem import Grid
from explorer.errors import InputError
from explorer.formats.limits import SCENARIO_BYTES
from explorer.formats.reading import Source, in_file, read_bytes
from explorer.formats.scenarios import Scenario, problems, read_scenarios
from explorer.progress import Progress, unwatched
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
    for name in chosen.keys() - set(Settings.__struct_fields__):
        raise InputError(
            Text("The option --{option} does not apply here.", option=name.replace("_", "-"))
        )
    settings = Settings(**chosen)

    def run(scenario: Scenario, grid: Grid) -> Result:
        found = search(grid.with_options(**rules), settings)
        return Result(scenario, found.cost, found.expanded, found.message_text)

    try:
        source = Source(path, read_bytes(path, SCENARIO_BYTES))
        scenarios = read_scenarios(source)
        cores = os.cpu_count() or 1
        with ThreadPoolExecutor(cores) as pool:
            pairs = zip(scenarios, problems(source, scenarios), strict=True)
            results = []
            for result in _in_order((pool.submit(run, *pair) for pair in pairs), 4 * cores):
                results.append(result)
                progress(len(results) / len(scenarios))
    except InputError as error:
        raise in_file(path, error) from None
    return results


def _in_order(jobs: Iterator[Future[Result]], ahead: int) -> Iterator[Result]:
    """With only a few jobs begun ahead, an error or an interruption ends the work soon."""
    waiting: deque[Future[Result]] = deque()
    for job in jobs:
        waiting.append(job)
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    yield from (job.result() for job in waiting)
