"""What every reader is handed: the file, the user's options, and a way to ask about the rest."""

import codecs
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from explorer.errors import InputError
from explorer.formats.parsing.limits import check_bytes
from explorer.progress import Progress, unwatched
from explorer.scene import Decision
from explorer.search.choices import check_choice
from explorer.text import Text

ENCODINGS = {
    "utf-8": Text("Unicode (UTF-8)"),
    "utf-16": Text("Unicode (UTF-16)"),
    "cp1252": Text("Western European (Windows-1252)"),
    "cp1250": Text("Central European (Windows-1250)"),
    "cp1251": Text("Cyrillic (Windows-1251)"),
    "cp1253": Text("Greek (Windows-1253)"),
    "cp1254": Text("Turkish (Windows-1254)"),
    "cp1255": Text("Hebrew (Windows-1255)"),
    "cp1256": Text("Arabic (Windows-1256)"),
    "cp1257": Text("Baltic (Windows-1257)"),
    "cp1258": Text("Vietnamese (Windows-1258)"),
    "cp874": Text("Thai (Windows-874)"),
    "gb18030": Text("Simplified Chinese (GBK)"),
    "cp950": Text("Traditional Chinese (Big5)"),
    "cp932": Text("Japanese (Shift JIS)"),
    "cp949": Text("Korean (Windows-949)"),
    "mac-roman": Text("Western European (Macintosh)"),
}
"""Those that the window offers. `--encoding` takes any that Python knows."""
CHUNK = 1 << 20

Attributes = dict[str, str]
"""By names in lower case."""
Choices = Mapping[str, Text]
Line = tuple[int, str]
"""A line, after its number."""


ANOTHER_FILE = "…"
"""Among a question's choices, it stands for the path of any file, which the window asks for."""


class Questions(IntEnum):
    """Which questions are put to the user. Every other takes its usual answer."""

    NONE = -1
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


class LineError(InputError):
    def __init__(self, line: int, cause: Text) -> None:
        super().__init__(Text("Line {line}: {cause}", line=line, cause=cause))
        self.line, self.cause = line, cause

    def __reduce__(self) -> tuple[Any, ...]:
        return LineError, (self.line, self.cause)


@dataclass
class Source:
    path: Path
    data: bytes
    options: dict[str, Any] = field(default_factory=dict)
    progress: Progress = unwatched
    questions: Questions = Questions.NEEDED
    heeded: set[str] = field(default_factory=set)
    """The options that a reader has asked for."""
    declared_encoding: str | None = None
    """Set by a format that states its own, before the text is first used."""
    possible_encodings: tuple[str, ...] | None = None
    """Set by a format that allows only some."""
    kind: Text | None = None
    """What the reader took the file for, where that says more than the format's title."""
    notes: list[Text] = field(default_factory=list)
    """What the reader chose or left out, in a few words each, for the line on how it was read."""
    decisions: dict[str, Decision] = field(default_factory=dict)
    delimiter: str | None = None
    """Known where the text was made from cells."""

    def option(self, name: str) -> str | None:
        self.heeded.add(name)
        return str(self.options[name]) if name in self.options else None

    def choose(
        self, name: str, question: Text, choices: Choices, ask: Questions = Questions.NEEDED
    ) -> str:
        """The user's answer or, if the question is not worth asking, the first choice."""
        if (answer := self.option(name)) is not None:
            check_choice(name.replace("_", "-"), answer, choices)
        elif len(choices) > 1 and ask <= self.questions:
            raise Ambiguous(str(self.path), name, question, choices)
        else:
            answer = next(iter(choices))
        self.decide(name, question, choices, answer)
        return answer

    def decide(self, name: str, question: Text, choices: Choices, answer: str) -> None:
        """Keep a choice, so that the user can have the file read another way."""
        if len(choices) > 1:
            self.decisions[name] = Decision(name, question, choices, answer)

    @cached_property
    def text(self) -> str:
        """With every line ending in a line feed."""
        stated = self.option("encoding") or self.declared_encoding
        encoding = stated or self._detect_encoding()
        if encoding is None:
            raise InputError(
                Text("This is not text, or its encoding must be given with --encoding.")
            )
        try:
            text = self.data.decode(encoding)
        except (LookupError, ValueError):
            raise InputError(
                Text("The file is not in the encoding “{name}”.", name=excerpt(encoding))
            ) from None
        if not text.isascii() or self.option("encoding"):
            name = codecs.lookup(encoding).name
            choices = {name: Text("{name}", name=encoding)} | ENCODINGS
            self.decide("encoding", Text("Which encoding has the file?"), choices, name)
            if not name.startswith("utf"):
                self.notes.append(Text("text in {encoding}", encoding=choices[name]))
        text = text.removeprefix("\ufeff").rstrip("\x1a")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def _detect_encoding(self) -> str | None:
        import chardet  # With its models it takes 60 ms, which an example need not pay.

        return chardet.detect(
            self.data.removesuffix(b"\n\x1a"),  # The end mark of DOS.
            encoding_era=chardet.EncodingEra.MODERN_WEB,
            include_encodings=self.possible_encodings,
            max_bytes=len(self.data) + 1,
            no_match_encoding=None,
        )["encoding"]

    def with_text(self, text: str, delimiter: str | None = None) -> "Source":
        """From now on, give readers this text in place of the file's own."""
        vars(self)["text"], self.delimiter = text, delimiter or self.delimiter
        return self

    def trial(self, **options: str) -> "Source":
        """A copy that asks nothing, and whose choices and notes are not kept."""
        copy = Source(self.path, self.data, self.options | options, self.progress, Questions.NONE)
        return copy.with_text(self.text, self.delimiter)

    def chunks(self, first: int = 0) -> Iterator[str]:
        """The text in runs of whole lines, with progress."""
        text = self.text
        while first < len(text):
            self.progress(first / len(text))
            stop = text.find("\n", first + CHUNK) + 1 or len(text)
            yield text[first:stop]
            first = stop

    def lines(self) -> Iterator[Line]:
        """The lines that are not blank, stripped, after their numbers."""
        lines = (line for chunk in self.chunks() for line in chunk.removesuffix("\n").split("\n"))
        return (line for line in enumerate(map(str.strip, lines), 1) if line[1])

    def companion(self, path: Path, limit: int) -> "Source":
        """Another file that this one needs."""
        return Source(path, read_bytes(path, limit), {}, lambda _: self.progress(1))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        check_bytes(path.stat().st_size, limit)
        if not path.is_file():
            raise InputError(Text("This is a folder or a device, not a file."))
        return path.read_bytes()
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(Text("The file could not be read: {cause}.", cause=cause)) from None


def at_line(line: int, cause: Text) -> LineError:
    return LineError(line, cause)


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Put the line's number before any error."""
    try:
        yield
    except InputError as error:
        raise at_line(line, error.text) from None


@contextmanager
def naming_file(file: str | Path) -> Iterator[None]:
    """Put the file's name before any error."""
    try:
        yield
    except InputError as error:
        raise in_file(file, error) from None
    except MemoryError:
        raise in_file(file, InputError(Text("There is not enough memory to open it."))) from None


def in_file(file: Path | str, error: InputError) -> InputError:
    if isinstance(error, Ambiguous):
        return error
    return InputError(Text("{file}: {cause}", file=str(file), cause=error.text))


def inapplicable(option: str) -> InputError:
    cause = Text("The option --{option} does not apply here.", option=option.replace("_", "-"))
    return InputError(cause)


def as_choices(names: Iterable[str]) -> dict[str, Text]:
    """Names from the file, each shown as itself."""
    return {name: Text("{name}", name=excerpt(name)) for name in names}


def excerpt(text: str) -> str:
    """A user's words, made short and harmless enough for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40]).strip()
    return shown + "…" * (len(text) > 40)


def out_of_place(line: int, word: str) -> InputError:
    return at_line(line, Text("“{word}” is out of place.", word=excerpt(word)))
