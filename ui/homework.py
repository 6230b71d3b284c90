"""Homework, for the command line and for Python. Qt is imported only to draw or to translate."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from explorer.formats.outputs import check_only_marks
from explorer.homework import marking
from explorer.homework.folder import read_homework
from explorer.homework.making import Made, Order
from explorer.progress import Progress, unwatched
from explorer.search.choices import check_choice
from explorer.text import Text
from ui.languages.table import ENGLISH, LANGUAGES
from ui.shell.display import go_without_display

File = str | os.PathLike[str]


def make_homework(
    roster: File, folder: File, *, progress: Progress = unwatched, **options: Any
) -> Made:
    own = {name: options.pop(name) for name in Order.__match_args__[2:-1] if name in options}
    order = Order(Path(roster), Path(folder), **own, options=options)
    check_choice("language", order.language or ENGLISH, list(LANGUAGES))
    go_without_display()
    from ui.features.homework.printing import make_set

    return make_set(progress, order)


def mark_homework(
    folder: File,
    answers: File,
    output: File | None = None,
    *,
    language: str | None = None,
    **options: Any,
) -> marking.Marks:
    if output is not None:
        check_only_marks(Path(output), marking.COLUMNS)
    say = _wording(language or read_homework(Path(folder)).language)
    return marking.mark_homework(folder, answers, output, say=say, **options)


def moodle_bank(folder: File, file: File, *, progress: Progress = unwatched) -> int:
    go_without_display()
    from ui.features.homework.printing import write_bank

    return write_bank(progress, Path(folder), Path(file))


def _wording(language: str) -> Callable[[Text], str]:
    check_choice("language", language, list(LANGUAGES))
    if language == ENGLISH:
        return str
    go_without_display()
    from ui.languages.current import set_language
    from ui.text import say
    from ui.toolkit.application import application

    application()
    set_language(language)
    return say
