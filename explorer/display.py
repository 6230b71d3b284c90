"""Pictures and pages, for scripts and notebooks.

The engine cannot draw. These calls look up the program's painters by name when they are first
made, so nothing imports Qt until a picture is asked for.
"""

import os
import pkgutil
from typing import Any

File = str | os.PathLike[str]


def render(source: object, file: str | os.PathLike[str], **options: Any) -> None:
    """Draw a problem, a run, a file, an example or a lesson into a file. It needs no display.

    The file's ending chooses the format. The options are those of the `render` command, and
    `progress`. Bad input raises InputError.
    """
    pkgutil.resolve_name("ui.api:render")(source, file, **options)


def make_homework(roster: File, folder: File, **options: Any) -> Any:
    """Fill a folder with a sheet and a key for each student of a class list.

    The options are those of `homework make`, and `progress`. The result's `added` is the students.
    """
    return pkgutil.resolve_name("ui.homework:make_homework")(roster, folder, **options)


def mark_homework(folder: File, answers: File, output: File | None = None, **options: Any) -> Any:
    """Mark a table of answers. The result has `rows`, `missing` and `unknown`.

    With `output`, the marks are written as CSV. The options are those of `homework mark`.
    """
    return pkgutil.resolve_name("ui.homework:mark_homework")(folder, answers, output, **options)


def moodle_bank(folder: File, file: File, **options: Any) -> int:
    """Write a folder's homework as Moodle XML, and return the number of questions."""
    return int(pkgutil.resolve_name("ui.homework:moodle_bank")(folder, file, **options))


class Displayable:
    """A notebook shows a problem or a world as its picture, and a run or a walk as a player."""

    def _repr_mimebundle_(self, **wishes: object) -> object:
        return pkgutil.resolve_name("ui.notebook:display_data")(self)
