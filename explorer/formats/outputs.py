"""What a command's output may replace. The window has no need of this, since its dialog asks."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from explorer.errors import InputError
from explorer.text import Text


def check_not_input(path: Path, source: str | Path) -> None:
    same = False
    with suppress(OSError, ValueError):  # The source may be an example, or a typed board.
        same = path.samefile(source)
    if same:
        raise InputError(Text("{file} is the input. Give the output another name.", file=str(path)))


def check_only_marks(path: Path, columns: Sequence[str]) -> None:
    """Marks may replace earlier marks, but not a class list or a table with a teacher's columns."""
    titles = ""
    with suppress(OSError):
        if path.is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                titles = file.readline(1000)
    if titles and titles.strip() != ",".join(columns):
        raise InputError(
            Text(
                "{file} holds something other than earlier marks. Give the marks another name.",
                file=str(path),
            )
        )
