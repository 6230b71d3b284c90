"""What a window shows and a document keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol, Self, runtime_checkable

from explorer.errors import InputError
from explorer.games.settings import NEEDS_BOARD, GameSearch
from explorer.games.settings import Settings as GameSettings
from explorer.search.settings import Settings
from explorer.text import Text

END = 1 << 62
"""A step beyond the last of any record."""


class Subject(Protocol):
    """A Problem, or a game. Its domain names the workspace that shows it."""

    @property
    def domain(self) -> str: ...


@runtime_checkable
class GameSubject(Subject, Protocol):
    """A board game or an exercise tree: what a game search can run on."""

    @property
    def usual_settings(self) -> GameSettings: ...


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
    game_search: GameSearch | None = None
    """For a GameSubject, in place of `searches`. None stands for its usual settings."""
    beats: tuple[int, ...] = ()
    """The steps at which the clicker stops after `step`, in the author's order. END may be one."""
    speaker_note: str = ""
    """For the lecturer alone."""

    def with_script_of(self, other: "Scene") -> Self:
        """This scene with the title, notes and beats of another."""
        return replace(
            self,
            title=other.title,
            note=other.note,
            beats=other.beats,
            speaker_note=other.speaker_note,
        )

    def with_game_algorithm(self, algorithm: str) -> Self:
        """A game's scene, set to show a search by this algorithm."""
        GameSettings(algorithm)  # Which refuses an unknown one.
        if not isinstance(self.subject, GameSubject):
            return self
        if self.subject.domain == "tree" and algorithm == "mcts":
            raise InputError(NEEDS_BOARD)
        settings, varied = self.game_search or GameSearch(self.subject.usual_settings)
        search = GameSearch(replace(settings, algorithm=algorithm), varied)
        return replace(self, game_search=search, view={**self.view, "mode": "search"})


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

    @property
    def main_index(self) -> int:
        """Of the scene that commands and options use: the first that is not text or a picture."""
        for index, scene in enumerate(self.scenes):
            if scene.subject.domain != "slide":
                return index
        return 0

    @property
    def main_scene(self) -> Scene:
        return self.scenes[self.main_index]

    def with_main_scene(self, scene: Scene) -> Self:
        index = self.main_index
        return replace(self, scenes=(*self.scenes[:index], scene, *self.scenes[index + 1 :]))


def whole_number(text: str | None, default: int) -> int:
    """A number from a scene's view, which a person may have written."""
    return int(text) if text and text.isdecimal() and len(text) < 20 else default
