"""`scenarios`: check the search against a Moving AI file of optimal costs."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from explorer.formats.grids.scenario_runs import Result, run_scenarios
from explorer.text import Text
from ui.cli.options import AsJson, Options, with_search_options
from ui.cli.streams import progress_bar

SHOWN = 10

File = Annotated[Path, typer.Argument(metavar="FILE.scen", help="Its map must be beside it.")]


@with_search_options
def scenarios(file: File, options: Options, as_json: AsJson = False) -> None:
    """Run every scenario of a Moving AI file, and count those that match its optimal costs."""
    began = time.perf_counter()
    with progress_bar(Text("Searching")) as progress:
        results = run_scenarios(file, options, progress)
    seconds = time.perf_counter() - began
    missed = [result for result in results if not result.matched]
    total, matched = len(results), len(results) - len(missed)
    if as_json:
        expanded = sum(result.expanded for result in results)
        counts = {"total": total, "matched": matched, "seconds": seconds, "expanded": expanded}
        print(json.dumps(counts))
        return
    summary = Text(
        "Matched {matched:,} of {total:,} in {seconds} s.",
        matched=matched,
        total=total,
        seconds=round(seconds, 2),
    )
    print(summary, *map(_describe, missed[:SHOWN]), *["..."] * (len(missed) > SHOWN), sep="\n")


def _describe(result: Result) -> Text:
    return Text(
        "Line {line}: the file says {wanted}. {outcome}",
        line=result.scenario.line,
        wanted=result.scenario.written_cost,
        outcome=result.message,
    )
