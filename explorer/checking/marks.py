"""Checks every submission in a folder, and makes the table of marks."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from explorer.checking.isolated import Limits, check_file
from explorer.checking.report import Report, Task
from explorer.checking.submissions import UNOPENED, Submission, find_submissions, read_file
from explorer.errors import InputError
from explorer.formats.traces.trace_table import as_csv
from explorer.parallel import on_all_cores
from explorer.progress import Progress, unwatched
from explorer.text import Text

COLUMNS = "id", "file", "correct", "mark", "out_of", "fault", "comment", "notes", "counterexample"


class Mark(NamedTuple):
    submission: Submission
    report: Report


def mark_folder(
    folder: Path, function: str | None, task: Task, limits: Limits, progress: Progress = unwatched
) -> list[Mark]:
    try:
        submissions = find_submissions(folder, task.algorithm, function)
    except OSError as error:
        raise InputError(Text("{file}: {cause}", file=str(folder), cause=error.strerror)) from None
    if not any(each.main for each in submissions):
        raise InputError(Text("{folder} holds no Python file to check.", folder=str(folder)))
    problems = task.problems

    def mark(submission: Submission, progress: Progress) -> Mark:
        try:
            return Mark(submission, _check_copy(submission, function, task, limits, progress))
        except InputError as error:
            why = error.text
        except OSError as error:
            why = Text("The check could not finish: {cause}", cause=error.strerror)
        return Mark(submission, Report(task.algorithm, "", problems, 0, (), "crash", None, why))

    return on_all_cores(mark, submissions, progress)


def _check_copy(
    submission: Submission, function: str | None, task: Task, limits: Limits, progress: Progress
) -> Report:
    """What the code writes beside itself is then thrown away, and no other student meets it."""
    if submission.main is None:
        text = Text("There is no Python file in it.")
        if submission.id.lower().endswith((".zip", *UNOPENED)):
            text = Text("No Python file could be read from it. Unpack it, or save it as .py.")
        raise InputError(text)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        home = Path(temporary, "submission")
        for name, path in submission.files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(read_file(path))
        return check_file(home / submission.main, function, task, limits, progress)


def as_table(marks: list[Mark]) -> Iterator[bytes]:
    """CSV, with the mark at the start by which Excel knows UTF-8."""
    yield "\ufeff".encode()
    rows = [list(COLUMNS), *map(_row, marks)]
    yield from (line.encode(errors="replace") for line in as_csv(iter(rows)))


def _row(mark: Mark) -> list[str]:
    submission, report = mark
    return [
        submission.id,
        submission.main.as_posix() if submission.main else "",
        str(report.correct).lower(),
        str(report.passed),
        str(report.problems),
        report.fault or "",
        report.message,
        " ".join(map(str, report.notes)),
        report.counterexample or "",
    ]
