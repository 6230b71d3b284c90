"""A table of students, as a spreadsheet, a form or a course system saves it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from explorer.errors import InputError
from explorer.formats.mixed import spreadsheet
from explorer.formats.parsing.limits import MB
from explorer.formats.parsing.reading import Source, as_choices, excerpt, naming_file, read_bytes
from explorer.formats.parsing.rows import Row, Rows, tidy
from explorer.search.choices import check_choice
from explorer.teaching.notation import plain
from explorer.text import Text

ID_TITLES = (
    "id",
    "(student|sisuser|orgdefined|user|candidate|matriculation|registration|roll)(id|number|no)"
    "|studentidnumber|idnumber|sid|uid|matrikelnummer"
    "|(numerode)?(matricula|identificacao)|ra|學號|学号|編號",
    "username|sisloginid|login(id)?|netid|(nomede|identificacaode)?usuario|帳號",
    "e?mail(address)?|(enderecode)?email|電子郵件(地址|信箱)?",
    r"(whatis)?(your)?(student)?(id|number)|\w*(studentid|studentnumber|matricula|學號)\w*",
)
"""What a column of ids is called, without spaces, signs or accents. The best is first."""
TITLE_LINES = 30
WORKBOOKS = b"PK\x03\x04"
LARGEST = 20 * MB


@dataclass(frozen=True)
class Table:
    source: Source
    titles: Row
    rows: list[tuple[int, Row]]
    """Each after its line's number, with a cell for each title."""

    def columns(self, pattern: str) -> list[int]:
        return [at for at, title in enumerate(self.titles) if re.fullmatch(pattern, simple(title))]

    def chosen(self, option: str) -> int | None:
        """The column that the user named."""
        if (title := self.source.option(option)) is None:
            return None
        if not (found := self.columns(re.escape(simple(title)))):
            check_choice(option.replace("_", "-"), title, list(map(excerpt, self.titles)))
        return found[0]

    def ask(self, option: str, question: Text, columns: list[int]) -> int:
        """The only one of the columns. With several, the user is asked."""
        titles = [self.titles[at] for at in columns]
        return columns[titles.index(self.source.choose(option, question, as_choices(titles)))]

    def id_columns(self) -> list[int]:
        """Those with anything in them, best first."""
        chosen = self.chosen("id_column")
        found = [at for pattern in ID_TITLES for at in self.columns(pattern)]
        filled = [at for at in found if any(row[at] for _, row in self.rows)] or found
        return list(dict.fromkeys(filled if chosen is None else [chosen, *filled]))


@contextmanager
def reading(path: Path, options: Mapping[str, Any]) -> Iterator[Table]:
    """Errors, here and in the block, name the file."""
    with naming_file(path):
        given = {name: value for name, value in options.items() if value is not None}
        source = Source(path, read_bytes(path, LARGEST), given)
        if source.data.startswith(WORKBOOKS):
            source = spreadsheet.as_text(source, lambda sheet: bool(_titles(sheet, None)))
        yield _table(source)


def _table(source: Source) -> Table:
    if not source.text.strip():
        raise InputError(Text("The file is empty."))
    if not (found := _titles(source, source.option("id_column"))):
        raise InputError(
            Text(
                "No column of ids was found. Put a row of titles above the students, with “id” "
                "over their ids, or give the title with --id-column."
            )
        )
    first, delimiter, titles = found
    rows = []
    for line, row in _rows(source, delimiter):
        if line > first and row and row != titles:
            if len(row) > len(titles):  # The last cell was typed with no quotation marks.
                row[len(titles) - 1 :] = [f"{delimiter} ".join(row[len(titles) - 1 :])]
            rows.append((line, row + [""] * (len(titles) - len(row))))
    return Table(source, titles, rows)


def _rows(source: Source, delimiter: str) -> Iterator[tuple[int, Row]]:
    rows = Rows(source.trial().with_text(source.text, delimiter), lambda line: False)
    return ((line, tidy(row)) for line, row in rows.numbered())


def _titles(source: Source, id_title: str | None) -> tuple[int, str, Row] | None:
    """The line of the titles, what sets its cells apart, and the titles.

    It is the first of the widest rows that name an id: a line above may say `ID: CS188`.
    """
    pattern = re.compile(re.escape(simple(id_title)) if id_title else "|".join(ID_TITLES))
    found = []
    for delimiter in source.delimiter or ",;\t|":
        with suppress(InputError):
            for line, row in islice(_rows(source, delimiter), TITLE_LINES):
                named = sum(bool(pattern.fullmatch(simple(cell))) for cell in row)
                if named and (len(row) > 1 or not re.search(r"[,;\t|]", row[0])):
                    found.append((line, delimiter, row))
    return max(found, key=lambda each: (sum(map(bool, each[2])), -each[0]), default=None)


def simple(title: str) -> str:
    """In lower case, with no spaces, signs or accents, and no remark in brackets."""
    bare = unicodedata.normalize("NFKD", title[:200].casefold())
    return re.sub(r"(?<=\w)\s*\(.*\)\W*$|[\W_]", "", bare)


def read_id(cell: str) -> str:
    """Without what keeps it text in a spreadsheet, or Brightspace's `#`, or a number's `.0`."""
    text = plain(cell).strip()
    text = re.sub(r"""^="(.*)"$|^['#](.+)$""", r"\1\2", text)
    return re.sub(r"^(\d+)[.,]0$", r"\1", text)


def is_rounded(cell: str) -> bool:
    """Whether a spreadsheet has made a long id into a number such as 2.02E+11."""
    return bool(re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", cell))


def loosely(name: str) -> str:
    """What is left of an id that was typed in a hurry, or lost its zeros in a spreadsheet."""
    return re.sub(r"\s|(?<=\d)[,.\-](?=\d)", "", name).casefold().lstrip("0")
