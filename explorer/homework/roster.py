"""Reads a class list."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from explorer.errors import InputError
from explorer.formats.parsing.reading import at_line, excerpt
from explorer.formats.parsing.rows import Row
from explorer.homework.tables import Table, is_rounded, read_id, reading, simple
from explorer.text import Text

FULL_NAME = "(student|full|display|your)?name|student|nome(completo|doaluno)?|aluno|estudante|姓名"
FIRST_NAME = "(first|given|fore)names?|first|(primeiro)?nome|名字?|vorname|prenom|nombres?"
LAST_NAME = "(last|family|sur)name|last|sobrenome|apelido|姓氏?|nachname|nom|apellidos?"
ANY_NAME = r"(?!course|section|group|class)\w*(name|nome|姓名)\w*"
NO_STUDENT = re.compile(
    "pointspossible|points|maxpoints|date|duedate|classaverage|manualposting|muted"
    "|teststudent|studenttest|pontospossiveis"
)
"""The first cell of a row that Canvas or Google Classroom adds."""
HEADING = re.compile(r"(?i)(total|count|section|group|class|turma|grupo)\b(?![.@\-])|[合總][計人]")
MOST_STUDENTS, LONGEST = 5000, 200
DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
"""No file can have these names on Windows."""


class Student(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str = ""
    other_ids: tuple[str, ...] = ()
    """Such as an email address, by which a form may know them."""
    file: str = ""
    """The name of their sheet and key, without the ending."""


class Roster(NamedTuple):
    students: list[Student]
    read_as: Text


def read_roster(path: Path, options: Mapping[str, Any]) -> Roster:
    """The options are `id_column`, `sheet` and `encoding`."""
    with reading(path, options) as table:
        names, ids = _name_columns(table), table.id_columns()
        rows = [each for each in table.rows if _is_student(each[1], [*names, *ids])]
        if not 0 < len(rows) <= MOST_STUDENTS:
            raise InputError(Text("A class has 1 to {most:,} students.", most=MOST_STUDENTS))
        full = [at for at in ids if all(row[at] for _, row in rows)]
        stated = table.chosen("id_column") is not None or simple(table.titles[ids[0]]) == "id"
        main = full[0] if full and not stated else ids[0]
        students: dict[str, tuple[int, Student]] = {}
        for line, row in rows:
            others = tuple(read_id(row[at]) for at in ids if at != main and row[at])
            name = " ".join(row[at] for at in names if row[at] not in ("", "_"))
            student = Student(read_id(row[main]), _one_line(name), others)
            _check(line, student, *students.setdefault(student.id.casefold(), (line, student)))
            if "\n" in name and re.search(r"\n.*[,;\t]", name):
                raise at_line(line, Text("A quotation mark before this line is not closed."))
        read_as = Text(
            "Students: {count}, with ids from “{title}”.",
            count=len(students),
            title=excerpt(table.titles[main]),
        )
        return Roster([student for _, student in students.values()], read_as)


def _one_line(name: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", name).split())


def _name_columns(table: Table) -> list[int]:
    first, last = table.columns(FIRST_NAME)[:1], table.columns(LAST_NAME)[:1]
    if first and last:
        return last + first if simple(table.titles[last[0]])[0] == "姓" else first + last
    others = [at for at in table.columns(ANY_NAME) if at not in table.id_columns()]
    return table.columns(FULL_NAME)[:1] or first or last or others[:1]


def _is_heading(row: Row) -> bool:
    """Such as “Section 2” or “Total: 31”, alone on its row."""
    filled = [cell for cell in row if cell]
    return len(filled) == 1 < len(row) and bool(HEADING.match(filled[0]))


def _is_student(row: Row, columns: list[int]) -> bool:
    """A row with neither a name nor an id holds dates, points or a total."""
    filled = [cell for cell in row if cell]
    named = any(re.search(r"\w", row[at]) for at in columns)
    return named and not (NO_STUDENT.fullmatch(simple(filled[0])) or _is_heading(row))


def _check(line: int, student: Student, first_line: int, first: Student) -> None:
    """`first` is the first with this id in any case. The same row twice is one student."""
    shown = {"id": excerpt(student.id), "other": excerpt(first.id), "line": first_line}
    if not student.id:
        cause = Text("“{name}” has no id.", name=excerpt(student.name))
    elif max(len(student.id), len(student.name)) > LONGEST or not student.id.isprintable():
        cause = Text("An id or a name is one line of at most {most} characters.", most=LONGEST)
    elif is_rounded(student.id):
        cause = Text(
            "A spreadsheet has rounded the id to “{id}”. Set the column's format to text, and "
            "enter the ids again.",
            **shown,
        )
    elif student.id != first.id:
        cause = Text("The id “{id}” differs only by case from “{other}” on line {line}.", **shown)
    elif student.name != first.name:
        cause = Text("The id “{id}” is also on line {line}, with another name.", **shown)
    else:
        return
    raise at_line(line, cause)


def with_files(students: Iterable[Student], earlier: Iterable[Student]) -> list[Student]:
    """Give each a file's name that is safe on every system. It is their id, wherever that is."""
    students, taken = list(students), {student.file.casefold() for student in earlier}
    files = {}
    for student in sorted(students, key=lambda each: safe_name(each.id) != each.id):
        stem = safe_name(student.id[:60])
        file, count = stem, 1
        while file.casefold() in taken:
            file = f"{stem}-{(count := count + 1)}"
        taken.add(file.casefold())
        files[student.id] = file
    return [msgspec.structs.replace(each, file=files[each.id]) for each in students]


def safe_name(name: str) -> str:
    safe = re.sub(r"[^\w.@+\- ]|^[.\- ]|(?<=\.)\.|[. ]$", "_", name)
    return f"_{safe}" if DEVICES.fullmatch(safe) else safe
