"""What a window shows and a document keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from explorer.search.settings import Settings
from explorer.text import Text


class Subject(Protocol):
    """A Problem, or a game. Its domain names the workspace that shows it."""

    @property
    def domain(self) -> str: ...


@dataclass(frozen=True)
class Scene:
    subject: Subject
    searches: tuple[Settings, ...] = (Settings(),)
    """Two or more make a comparison."""
    step: int = 0
    view: Mapping[str, str] = field(default_factory=dict)
    """What is on show, such as the open panel. A workspace ignores what it does not know."""
    title: str = ""
    note: str = ""


@dataclass(frozen=True)
class Decision:
    """One point on which a file could be read in another way, by setting `option`."""

    option: str
    question: Text
    choices: Mapping[str, Text]
    answer: str


@dataclass(frozen=True)
class Reading:
    """How a file was read."""

    summary: Text
    decisions: tuple[Decision, ...] = ()


@dataclass(frozen=True)
class Document:
    """One scene, or the several of a lesson."""

    scenes: tuple[Scene, ...]
    title: str = ""
    reading: Reading | None = field(default=None, compare=False)
    """None unless it came from a user's file. It is not saved."""
    native: bool = field(default=False, compare=False)
    """Whether it was read from this program's own format, which a save may write over."""
