"""The commands' output: streams that escape control characters, and a progress bar."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO, cast

from explorer.progress import Progress, unwatched
from explorer.text import Text

CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


class PlainStream:
    """Spells out each control character, in the way that JSON too can read."""

    def __init__(self, unfiltered: TextIO) -> None:
        self.unfiltered = unfiltered

    def write(self, text: str) -> int:
        self.unfiltered.write(CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unfiltered, name)


def prepare_streams() -> None:
    """For the rest of the process, so that a traceback is covered too."""
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        # On Windows a pipe or a file would get the system's code page, which has no √ or 台北.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        if stream is not None:
            setattr(sys, name, PlainStream(unfiltered(stream)))


def unfiltered(stream: TextIO) -> TextIO:
    """For the program's own drawing, such as a progress bar."""
    return cast("TextIO", getattr(stream, "unfiltered", stream))


@contextmanager
def progress_bar(title: Text) -> Iterator[Progress]:
    """Drawn on standard error if that is a terminal, and gone afterwards."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    import rich.console
    import rich.progress

    console = rich.console.Console(file=unfiltered(sys.stderr))
    # What it redirected would reach the terminal with its escape codes.
    with rich.progress.Progress(
        console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task(str(title), total=1)
        yield lambda share: bar.update(task, completed=share)
