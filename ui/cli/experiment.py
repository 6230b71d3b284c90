"""`experiment`: compare heuristics on seeded 8-puzzles, or sweep the weight on one problem."""

import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import rich.box
import rich.console
import rich.table
import typer

from explorer import api
from explorer.analysis import experiment as trials
from explorer.analysis import sweep as sweeps
from explorer.analysis.tables import ResultTable, result_table
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.traces.results import RESULTS
from explorer.progress import Progress
from explorer.text import Text
from ui.cli.options import AsJson, Options, with_search_options
from ui.cli.streams import progress_bar

Number = TypeVar("Number", int, float)


@with_search_options
def experiment(
    options: Options,
    boards: Annotated[int, typer.Option(min=1, help="Boards at each depth.")] = trials.BOARDS,
    seed: Annotated[int, typer.Option(help="The same seed draws the same boards.")] = 0,
    depths: Annotated[str, typer.Option(help="With commas between.")] = "4,8,12,16,20,24,28",
    sweep: Annotated[
        str | None, typer.Option(metavar="PROBLEM", help="Instead, try each weight on a problem.")
    ] = None,
    weights: Annotated[
        str | None, typer.Option(help="For --sweep, with commas between. From 0 to 5 if not given.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(help="Also write the table to this file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Count A*'s expansions on seeded 8-puzzles. --heuristic takes a list with commas between."""
    began = time.perf_counter()
    rows: Sequence[trials.ExperimentRow] | Sequence[sweeps.SweepPoint]
    with progress_bar(Text("Searching")) as progress:
        if sweep is not None:
            tried = sweeps.WEIGHTS if weights is None else _numbers("--weights", weights, float)
            rows = sweeps.sweep(*api.prepare(sweep, options), tried, progress)
        elif weights is not None or "start" in options:
            raise InputError(Text("--weights and --start belong to --sweep PROBLEM."))
        else:
            rows = _on_boards(options, _numbers("--depths", depths, int), boards, seed, progress)
    if as_json:
        seconds = time.perf_counter() - began
        print(json.dumps({"rows": [row._asdict() for row in rows], "seconds": seconds}))
    else:
        _print(result_table(rows))
    if csv is not None:
        write_atomically(csv, RESULTS.write(rows))


def _on_boards(
    options: Options, depths: list[int], boards: int, seed: int, progress: Progress
) -> list[trials.ExperimentRow]:
    puzzle, settings = api.prepare(trials.EIGHT_PUZZLE, options)
    assert isinstance(puzzle, Puzzle)
    names = settings.heuristic.replace(",", " ").split() if settings.heuristic else None
    return trials.experiment(
        names or trials.HEURISTICS, depths, boards, seed, progress, puzzle=puzzle, settings=settings
    )


def _numbers(option: str, text: str, read: Callable[[str], Number]) -> list[Number]:
    try:
        return [read(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise InputError(
            Text("{option} takes a list such as 2,4,8, not “{text}”.", option=option, text=text)
        ) from None


def _print(results: ResultTable) -> None:
    columns = (rich.table.Column(str(heading), justify="right") for heading in results.headings)
    table = rich.table.Table(*columns, box=rich.box.SIMPLE_HEAD, show_edge=False)
    for row in results.rows:
        table.add_row(*map(str, row))
    rich.console.Console(markup=False, highlight=False).print(table)
