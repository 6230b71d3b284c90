"""Reads the answers that a class handed in, and finds whose each is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from explorer.errors import InputError
from explorer.homework.roster import FIRST_NAME, FULL_NAME, LAST_NAME, Student
from explorer.homework.tables import Table, loosely, read_id, reading
from explorer.text import Text

ANSWER_TITLES = (
    r"(your)?(answer|response|resposta)s?1?|答案|回答|作答",
    r"(?!right|correct)\w*(answer|response|resposta|order|ordem|trace|答案|順序)\w*",
)
TIME = "timestamp|completiontime|completed|submitted(at|on)?|date|time|carimbodedatahora|時間戳記"
NO_ANSWER = rf"{TIME}|{FULL_NAME}|{FIRST_NAME}|{LAST_NAME}|starttime|(total)?(score|points)|"
Time = tuple[int, ...]


class Submission(NamedTuple):
    line: int
    ids: tuple[str, ...]
    """From each column of ids, best first."""
    answer: str


def read_submissions(path: Path, options: Mapping[str, Any]) -> list[Submission]:
    """Earliest first. The options are `id_column`, `answer_column`, `sheet` and `encoding`."""
    with reading(path, options) as table:
        ids = table.id_columns()
        answer = _answer_column(table, ids)
        if table.columns("starttime") and table.columns("completiontime") and len(ids) > 1:
            ids = [at for at in ids if at]  # Microsoft Forms numbers its rows under “ID”.
        found = [
            Submission(line, tuple(read_id(row[at]) for at in ids if row[at]), row[answer])
            for line, row in table.rows
        ]
        for at in table.columns(TIME)[:1]:
            found = _by_time(found, [row[at] for _, row in table.rows])
        return [each for each in found if each.ids or each.answer]


def _answer_column(table: Table, ids: list[int]) -> int:
    if (chosen := table.chosen("answer_column")) is not None:
        return chosen
    rest = [at for at in range(len(table.titles)) if at not in ids + table.columns(NO_ANSWER)]
    likely = ([at for at in table.columns(pattern) if at in rest] for pattern in ANSWER_TITLES)
    if not (columns := next(filter(None, likely), rest)):
        raise InputError(Text("No column of answers was found. Put “answer” over it."))
    if len({table.titles[at] for at in columns}) < len(columns):
        raise InputError(Text("Two columns that may hold the answers have the same title."))
    return table.ask("answer_column", Text("Which column holds the answers?"), columns)


def _by_time(found: list[Submission], stamps: list[str]) -> list[Submission]:
    """In the file's order, unless its times are numbers that say otherwise."""
    readings = [[_time(stamp, day_first) for stamp in stamps] for day_first in (True, False)]
    orders = [sorted(range(len(found)), key=each.__getitem__) for each in readings if all(each)]
    if not orders or list(range(len(found))) in orders:
        return found
    lasts = [{found[at].ids[:1]: found[at].answer for at in order} for order in orders]
    if lasts[0] != lasts[-1] and list(reversed(range(len(found)))) not in orders:
        raise InputError(
            Text(
                "Its dates may be day/month or month/day, and that decides which answer is a "
                "student's last. Sort the rows by time, earliest first."
            )
        )
    return [found[at] for at in max(orders)]


def _time(stamp: str, day_first: bool) -> Time:
    """Empty if it is no date in this order."""
    date = re.match(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:\D+(\d\d?):(\d\d)(?::(\d\d))?)?", stamp)
    if not date:
        return ()
    first, second, third, hour, minute, seconds = (int(each or 0) for each in date.groups())
    if half := re.search(r"(?i)(?<![a-z])([ap])\.?m\b|([上下])午", stamp):
        hour = hour % 12 + 12 * ((half[1] or half[2]).lower() in "p下")
    year, month, day = (first, second, third) if first > 31 else (third, first, second)
    if day_first and first <= 31:
        month, day = day, month
    return (year, month, day, hour, minute, seconds) if 1 <= month <= 12 else ()


def by_student(
    submissions: Iterable[Submission], students: Sequence[Student]
) -> tuple[dict[str, list[Submission]], list[Submission]]:
    """Each student's, by their id, and those that are nobody's for certain."""
    exact = {student.id: student.id for student in students}
    near: defaultdict[str, set[str]] = defaultdict(set)
    for student in students:
        for each in student.id, *student.other_ids:
            near[loosely(each)].add(student.id)

    def owner(typed: str) -> str | None:
        owners = near[loosely(typed)] or near[loosely(typed.partition("@")[0])]
        return exact.get(typed) or (next(iter(owners)) if len(owners) == 1 else None)

    own: dict[str, list[Submission]] = {}
    unknown = []
    for submission in submissions:
        # A row whose ids are those of two students is neither's.
        owners = {found for typed in submission.ids if (found := owner(typed))}
        if len(owners) == 1:
            own.setdefault(owners.pop(), []).append(submission)
        else:
            unknown.append(submission)
    return own, unknown
