"""The lessons that come with the program.

Each is a TOML file in resources/lessons. Its scenes name their problems, so that an example is
kept once however many scenes show it. Opened, it is a document like any other.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from explorer.beats import RULE
from explorer.domains.slide import Slide
from explorer.folders import RESOURCES
from explorer.formats.documents.codecs import codec_for
from explorer.formats.documents.game_search import with_game_search
from explorer.formats.examples import example_path
from explorer.formats.opening import open_file
from explorer.formats.parsing.reading import Source
from explorer.scene import END, Document, Scene, Subject
from explorer.search.settings import Settings
from explorer.text import Text

CHAPTERS = {
    Text("Uninformed search"): ("uninformed",),
    Text("Informed search"): (
        "three-keys",
        "road-to-bucharest",
        "greedy-trap",
        "early-goal-test",
        "why-optimal",
        "idastar-memory",
        "memory-bounded",
        "guided-depth-first",
        "moving-world",
        "history",
        "own-search",
    ),
    Text("Heuristics"): (
        "inflated-heuristic",
        "inconsistent-heuristic",
        "dominance",
        "relaxation",
        "perfect-heuristic",
        "many-goals",
    ),
    Text("Games"): (
        "minimax",
        "alpha-beta",
        "deepening",
        "solved-game",
        "chance",
        "counting-ships",
        "sampling-hands",
    ),
}
LESSONS = tuple(name for names in CHAPTERS.values() for name in names)


class _Problem(msgspec.Struct, forbid_unknown_fields=True):
    """An example with some options changed, or a subject as a document would keep it."""

    example: str = ""
    options: dict[str, Any] = {}
    domain: str = ""
    subject: dict[str, Any] = {}


class _Scene(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    note: str = ""
    problem: str = ""
    """One of the lesson's own problems, or an example."""
    text: str = ""
    picture: str = ""
    """A file beside the lesson's. A scene with no problem shows its text, its picture, or both."""
    searches: tuple[Settings, ...] = (Settings(),)
    step: int | Literal["end"] = "end"
    beats: tuple[int | Literal["end"], ...] = ()
    view: dict[str, str] = {}
    speaker_note: str = ""


class Lesson(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    summary: str
    cover: int
    """The number, from 1, of the scene that the gallery pictures."""
    scenes: list[_Scene]
    problems: dict[str, _Problem] = {}
    pictured: str = "board"
    """The view of the cover, if a panel says more than the board."""


def lesson_path(name: str) -> Path:
    return RESOURCES / "lessons" / f"{name}.toml"


def read_lesson(name: str) -> Lesson:
    return msgspec.toml.decode(lesson_path(name).read_bytes(), type=Lesson)


def load_lesson(name: str) -> Document:
    """The lesson in English."""
    lesson = read_lesson(name)
    subjects = {
        problem: _subject(lesson.problems.get(problem, _Problem(problem)))
        for problem in {scene.problem for scene in lesson.scenes if scene.problem}
    }
    scenes = (
        Scene(
            subjects[scene.problem] if scene.problem else _slide(scene),
            scene.searches,
            END if scene.step == "end" else scene.step,
            scene.view,
            scene.title,
            scene.note,
            beats=tuple(END if beat == "end" else beat for beat in scene.beats),
            speaker_note=scene.speaker_note,
        )
        for scene in lesson.scenes
    )
    return Document(tuple(map(with_game_search, scenes)), lesson.title)


def translated(lesson: Document, translate: Callable[[str], str]) -> Document:
    """For a shipped lesson only: a user's own words are never looked up."""
    scenes = (
        replace(
            s,
            subject=replace(s.subject, text=translate(s.subject.text))
            if isinstance(s.subject, Slide)
            else s.subject,
            title=translate(s.title),
            note="\n\n---\n\n".join(map(translate, RULE.split(s.note))),
            speaker_note=s.speaker_note and translate(s.speaker_note),
        )
        for s in lesson.scenes
    )
    return Document(tuple(scenes), translate(lesson.title))


def shipped_strings() -> list[str]:
    """Every title, summary and part of a note, once each. Each is its own key in the catalogues."""
    strings = []
    for lesson in map(read_lesson, LESSONS):
        strings += [lesson.title, lesson.summary]
        for scene in lesson.scenes:
            strings += [scene.title, *RULE.split(scene.note), scene.speaker_note, scene.text]
    return list(dict.fromkeys(filter(None, strings)))


def _slide(scene: _Scene) -> Slide:
    picture = (RESOURCES / "lessons" / scene.picture).read_bytes() if scene.picture else b""
    return Slide(scene.text, picture)


def _subject(problem: _Problem) -> Subject:
    if problem.example:
        source = Source(example_path(problem.example), b"", dict(problem.options))
        source.declared_encoding = "utf-8"
        return open_file(source).scenes[0].subject
    codec = codec_for(problem.domain)
    return codec.restore(msgspec.convert(problem.subject, codec.Stored))
