"""Marks a class's answers, and writes the table of marks."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.outputs import check_not_input
from explorer.formats.parsing.reading import excerpt, inapplicable
from explorer.formats.traces.trace_table import as_csv
from explorer.homework.folder import read_homework, read_scene
from explorer.homework.submissions import Submission, by_student, read_submissions
from explorer.homework.variants import question_of
from explorer.progress import Progress, unwatched
from explorer.search.choices import check_choice
from explorer.teaching.questions import Mark, Question
from explorer.text import Text, joined

COLUMNS = "id", "mark", "out_of", "comment"
KEEP = {"last": Text("The last"), "first": Text("The first"), "best": Text("The best")}
"""Which of a student's several answers counts."""
READING = "id_column", "answer_column", "sheet", "encoding"


class StudentMark(NamedTuple):
    id: str
    mark: int
    out_of: int
    comment: Text


class Marks(NamedTuple):
    rows: list[StudentMark]
    """One for each student, in the order of the class list."""
    missing: list[str]
    """The ids of those who gave no answer."""
    unknown: list[Submission]
    """The answers whose id is no student's."""

    def report(self) -> Iterator[Text]:
        yield Text(
            "Marked: {marked} of {students}. Full marks: {full}.",
            marked=len(self.rows) - len(self.missing),
            students=len(self.rows),
            full=sum(row.mark == row.out_of for row in self.rows),
        )
        if self.missing:
            yield Text("Missing, with no answer: {ids}", ids=", ".join(self.missing))
        for line, ids, _ in self.unknown:
            shown = " / ".join(map(excerpt, ids))
            yield Text("Unknown id on line {line}, not marked: “{id}”", line=line, id=shown)


def mark_homework(
    folder: str | os.PathLike[str],
    answers: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    keep: str = "last",
    say: Callable[[Text], str] = str,
    progress: Progress = unwatched,
    **options: Any,
) -> Marks:
    """Mark a table of answers against a set of homework. With `output`, write the marks as CSV.

    The options are `id_column`, `answer_column`, `sheet` and `encoding`. `say` words the comments.
    """
    folder, answers = Path(folder), Path(answers)
    check_choice("keep", keep, KEEP)
    for name in options.keys() - READING:
        raise inapplicable(name)
    homework = read_homework(folder)
    if output is not None:
        check_output(Path(output), ".csv")
        check_not_input(Path(output), answers)
    own, unknown = by_student(read_submissions(answers, options), homework.students)
    marks = Marks([], [], unknown)
    for student in homework.students:
        progress(len(marks.rows) / len(homework.students))
        out_of, mark = homework.difficulty.steps, Mark(0, Text("No answer was handed in."))
        if given := [each for each in own.get(student.id, []) if each.answer]:
            question = question_of(read_scene(folder, student))
            out_of, mark = question.difficulty.steps, _mark(question, given, keep)
        else:
            marks.missing.append(student.id)
        marks.rows.append(StudentMark(student.id, mark.points, out_of, mark.comment))
    if output is not None:
        rows = ([row.id, str(row.mark), str(row.out_of), say(row.comment)] for row in marks.rows)
        text = "".join(as_csv(iter([COLUMNS, *rows])))
        write_atomically(Path(output), [text.encode("utf-8-sig")])
    return marks


def _mark(question: Question, given: list[Submission], keep: str) -> Mark:
    chosen = {"last": given[-1:], "first": given[:1], "best": given}[keep]
    marks = ((question.mark(each.answer), each.line) for each in chosen)
    mark, line = max(marks, key=lambda each: each[0].points)
    if len(given) == 1:
        return mark
    which = Text("Of {count} answers, the one on line {line} counts.", count=len(given), line=line)
    return Mark(mark.points, joined([mark.comment, which]))


def check_output(path: Path, ending: str) -> None:
    if path.suffix.lower() != ending:
        raise InputError(
            Text(
                "{file} could not be saved: its name must end in one of {endings}",
                file=str(path),
                endings=ending,
            )
        )
