"""Standard output and standard error, on which no name or message can give a terminal an order."""

import io
import re
import sys
from collections.abc import Iterable
from typing import Any, TextIO, cast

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
