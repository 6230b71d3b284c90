"""`check`: try a user's search on small problems, or mark a folder of them."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from explorer.checking.isolated import Limits, check_file
from explorer.checking.marks import COLUMNS, Mark, as_table, mark_folder
from explorer.checking.report import CHECKED, Report, Result, Task, TreeReport, named_file
from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.outputs import check_only_marks
from explorer.games.settings import ALGORITHMS as GAME_ALGORITHMS
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.text import Text
from ui.cli.options import AsJson
from ui.cli.streams import progress_bar

Code = Annotated[
    str, typer.Argument(metavar="CODE", help="FILE.py, FILE.py:FUNCTION, or a folder of them.")
]
As = Annotated[str, typer.Option("--as", metavar="ALGORITHM", help=", ".join(CHECKED) + ".")]
Output = Annotated[
    Path | None,
    typer.Option("-o", "--output", help="For a folder, marks.csv. For a file, the counterexample."),
]
Function = Annotated[str | None, typer.Option(help="The function's name, in every file.")]
Seed = Annotated[int, typer.Option(help="Another seed gives other problems.")]
Without = Annotated[
    list[str] | None,
    typer.Option(metavar="KIND", help="Leave out the problems with cycles, or with no-route."),
]
Seconds = Annotated[float, typer.Option(min=0.1, help="The limit of time for each file.")]
Megabytes = Annotated[int, typer.Option(min=100, help="The limit of memory for each file.")]
USUAL = Limits()


def check(
    code: Code,
    algorithm: As,
    output: Output = None,
    function: Function = None,
    seed: Seed = 0,
    without: Without = None,
    seconds: Seconds = USUAL.seconds,
    megabytes: Megabytes = USUAL.megabytes,
    as_json: AsJson = False,
) -> None:
    """Find the fault in a search that you wrote. This runs the code, and is no sandbox."""
    task, limits = Task(algorithm, seed, tuple(without or ())), Limits(seconds, megabytes)
    if output and (output.suffix.lower() == ".py" or not output.absolute().parent.is_dir()):
        raise InputError(Text("The result cannot be written to {file}.", file=str(output)))
    if Path(code).is_dir():
        if output:
            check_only_marks(output, COLUMNS)
        with progress_bar(Text("Checking")) as progress:
            marks = mark_folder(Path(code), function, task, limits, progress)
        if output:
            write_atomically(output, as_table(marks))
        print(json.dumps(_folder_report(marks)) if as_json else _folder_summary(marks, output))
        return
    path, name = named_file(code)
    report = check_file(path, name or function, task, limits)
    if output and report.counterexample:
        write_atomically(output, [report.counterexample.encode()])
    results = {"expected": report.expected, "got": report.got}
    print(json.dumps(_report(report) | results) if as_json else _summary(report, path))


def _report(report: Report) -> dict[str, object]:
    return {
        "correct": report.correct,
        "problems": report.problems,
        "passed": report.passed,
        "function": report.function,
        "notes": [str(note) for note in report.notes],
        "fault": report.fault,
        "message": report.message,
        "counterexample": report.counterexample,
    }


def _summary(report: Report, path: Path) -> str:
    title = GAME_ALGORITHMS.get(report.algorithm) or ALGORITHMS[report.algorithm].title
    name = f"{path.name}:{report.function}".removesuffix(":")
    if report.correct:
        lines = [f"{name} is right as {title}. {report.message}"]
        return "\n".join([*lines, *(f"Note: {note}" for note in report.notes)])
    counts = f"It passes {report.passed} of {report.problems} problems."
    lines = [f"{name} is not right as {title}. {counts}", f"Fault: {report.fault}"]
    lines += [str(report.cause)] if report.cause else []
    if isinstance(report, TreeReport) and report.counterexample:
        lines += ["", "The smallest tree found on which it fails:", f"    {report.counterexample}"]
    elif report.counterexample and report.got and report.expected:
        lines += ["", "The smallest problem found on which it fails:"]
        lines += [f"    {line}" for line in report.counterexample.splitlines()]
        lines += ["", f"Yours: {_result(report.got)}", f"Right: {_result(report.expected)}"]
    return "\n".join([*lines, str(report.symptom)])


def _result(result: Result) -> str:
    taken = f"Took {', '.join(result['order'][:12]) or 'nothing'}"
    taken += ", ..." * (len(result["order"]) > 12)
    if result["path"]:
        return f"{taken}. Route {' > '.join(result['path'])}, cost {result['cost']:.12g}."
    return f"{taken}. {'No route.' if result['outcome'] == 'no-path' else ''}".strip()


def _folder_report(marks: list[Mark]) -> dict[str, object]:
    return {"marks": [{"id": submission.id} | _report(report) for submission, report in marks]}


def _folder_summary(marks: list[Mark], output: Path | None) -> str:
    faults = Counter(report.fault for _, report in marks if report.fault)
    lines = [f"{each.id}: {report.fault or 'right'}" for each, report in marks if not output]
    lines.append(f"{len(marks) - faults.total()} of {len(marks)} are right.")
    lines += [f"  {count} {fault}" for fault, count in faults.most_common()]
    return "\n".join(lines)
