"""What every reader is handed: the file, the user's options, and a way to ask about the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from explorer.errors import InputError
from explorer.formats.limits import check_bytes
from explorer.progress import Progress, unwatched
from explorer.search.choices import check_choice
from explorer.text import Text

READER_OPTIONS = (
    "read_as",
    "walls",
    "edges",
    "cost",
    "decimal",
    "letter_case",
    "scenario",
    "game",
    "encoding",
)
ENCODINGS = "utf_8", "utf_16", "utf_32", "cp1252", "cp950"
"""Unicode, and what Windows saves in the product's languages. More choices make worse guesses."""
CHUNK = 1 << 20

Choices = Mapping[str, Text]


class Curiosity(IntEnum):
    """Which questions are put to the user. Every other takes its usual answer."""

    NEEDED = 0
    DOUBTFUL = 1
    ALL = 2


class Ambiguous(InputError):
    """A file that can be read in several ways. Open it again with `option` set to a choice."""

    def __init__(self, file: str, option: str, question: Text, choices: Choices) -> None:
        shown = [f"--{option.replace('_', '-')} {choice}" for choice in list(choices)[:8]]
        super().__init__(
            Text(
                "{file}: {question} Give one of: {options}.",
                file=file,
                question=question,
                options=", ".join(shown),
            )
        )
        self.file, self.option, self.question, self.choices = file, option, question, choices

    def __reduce__(self) -> tuple[Any, ...]:
        return Ambiguous, (self.file, self.option, self.question, self.choices)


@dataclass
class Source:
    path: Path
    data: bytes
    options: dict[str, Any] = field(default_factory=dict)
    progress: Progress = unwatched
    curiosity: Curiosity = Curiosity.NEEDED
    heeded: set[str] = field(default_factory=set)
    """The reader options that had a bearing on this file."""

    def option(self, name: str) -> str | None:
        self.heeded.add(name)
        return str(self.options[name]) if name in self.options else None

    def choose(
        self, name: str, question: Text, choices: Choices, ask: Curiosity = Curiosity.NEEDED
    ) -> str:
        """The user's answer or, if the question is not worth asking, the first choice."""
        if (answer := self.option(name)) is not None:
            check_choice(name.replace("_", "-"), answer, choices)
            return answer
        if len(choices) > 1 and ask <= self.curiosity:
            raise Ambiguous(str(self.path), name, question, choices)
        return next(iter(choices))

    @cached_property
    def text(self) -> str:
        """With every line ending in a line feed."""
        text = decode(self.data, self.option("encoding")).removeprefix("\ufeff").rstrip("\x1a")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def chunks(self, first: int = 0) -> Iterator[str]:
        """The text in runs of whole lines, with progress."""
        text = self.text
        while first < len(text):
            self.progress(first / len(text))
            stop = text.find("\n", first + CHUNK) + 1 or len(text)
            yield text[first:stop]
            first = stop

    def lines(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, stripped, after their numbers."""
        lines = (line for chunk in self.chunks() for line in chunk.removesuffix("\n").split("\n"))
        return (line for line in enumerate(map(str.strip, lines), 1) if line[1])

    def companion(self, path: Path, limit: int) -> "Source":
        """Another file that this one needs."""
        return Source(path, read_bytes(path, limit), {}, lambda _: self.progress(1))


def decode(data: bytes, encoding: str | None = None) -> str:
    from charset_normalizer import from_bytes

    choices = [encoding] if encoding else list(ENCODINGS)
    matches = from_bytes(data, cp_isolation=choices, threshold=100)
    # Names such as ≤ or S₁ look like noise to the library, which then passes over valid UTF-8.
    best = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if best is None:
        raise InputError(Text("This is not text, or its encoding must be given with --encoding."))
    return str(best)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        check_bytes(path.stat().st_size, limit)
        if not path.is_file():
            raise InputError(Text("This is a folder or a device, not a file."))
        return path.read_bytes()
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(Text("The file could not be read: {cause}.", cause=cause)) from None


def at_line(line: int, cause: Text) -> InputError:
    return InputError(Text("Line {line}: {cause}", line=line, cause=cause))


def in_file(file: Path | str, error: InputError) -> InputError:
    if isinstance(error, Ambiguous):
        return error
    return InputError(Text("{file}: {cause}", file=str(file), cause=error.text))


def excerpt(text: str) -> str:
    """A user's words, made short and harmless enough for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40]).strip()
    return shown + "…" * (len(text) > 40)
