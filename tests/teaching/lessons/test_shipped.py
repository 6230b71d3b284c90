"""Runs every shipped lesson. A figure in a note needs a figure from the engine to match it."""

import ast
import inspect
import re

import pytest

from explorer.beats import RULE, note_parts, scene_at, stops
from explorer.folders import RESOURCES
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import LESSONS, read_lesson, shipped_strings, translated
from explorer.formats.sources import open_source
from explorer.search.problem import Problem
from tests.teaching.lessons import figures
from tests.teaching.lessons.shown import Played, Searched

COUNTING = "two three four five six seven eight nine ten eleven twelve"
WORDS = {word: number for number, word in enumerate(COUNTING.split(), 2)} | {
    "zero": 0,
    "half": 0.5,
    "twice": 2,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "million": 10**6,
}
"""“One” is left out, since it is mostly a pronoun."""
FIGURE = re.compile(
    rf"[a-z]+\d+\+?|\d–\d|\d+(?:,\d{{3}})*(?:\.\d+)?|\b(?:{'|'.join(WORDS)})\b", re.IGNORECASE
)
"""A square or a move, a domino, a numeral, or a number in words."""


def written_like(figure, stated):
    """The engine's figure, to as many decimals as the note gives."""
    if isinstance(figure, str):
        return figure
    if stated.lower() in WORDS:
        return stated if WORDS[stated.lower()] == figure else str(figure)
    digits = f"{float(figure):,.{len(stated.partition('.')[2])}f}"
    return digits if "," in stated else digits.replace(",", "")


def shown(scene):
    """A note's figures are those of the scene's last beat."""
    scene = scene_at(scene, len(scene.beats))
    if isinstance(scene.subject, Problem):
        return Searched(scene)
    return (
        scene
        if scene.subject.domain in ("battleship", "dominoes", "slide", "world")
        else Played(scene)
    )


@pytest.mark.parametrize("name", LESSONS)
def test_every_figure_is_the_engines(name):
    lesson, scenes = read_lesson(name), open_source(name).scenes
    texts = [
        f"{scene.title} {scene.note} {scene.speaker_note} {getattr(scene.subject, 'text', '')}"
        for scene in scenes
    ]
    texts[0] = f"{lesson.title} {lesson.summary} {texts[0]}"
    found = getattr(figures, name.replace("-", "_"))(*map(shown, scenes))
    for text, engine in zip(texts, found, strict=True):
        stated = FIGURE.findall(text)
        assert len(stated) == len(engine), (text, engine)
        assert stated == list(map(written_like, engine, stated)), text


def test_no_figure_is_merely_copied_from_its_note():
    for node in ast.walk(ast.parse(inspect.getsource(figures))):
        if isinstance(node, ast.Yield):
            yielded = getattr(node.value, "elts", ())
            assert not any(isinstance(each, ast.Constant) for each in yielded), ast.unparse(node)


def test_every_file_is_listed_and_hides_no_example():
    assert sorted(LESSONS) == sorted(path.stem for path in (RESOURCES / "lessons").iterdir())
    assert not set(LESSONS) & set(EXAMPLES)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_a_document_with_short_notes_that_can_all_be_translated(name):
    lesson = open_source(name)
    saved = b"".join(encode_document(lesson))
    assert b"".join(encode_document(decode_document(saved))) == saved
    for scene in lesson.scenes:
        assert scene.speaker_note and len(note_parts(scene)) == len(RULE.split(scene.note))
        assert list(stops(scene)) == sorted(set(stops(scene)))
        if scene.subject.domain != "slide":
            assert 2 <= len(re.findall(r"[.?](?: |$)", note_parts(scene)[-1])) <= 4, scene.note
            assert max(map(len, note_parts(scene))) <= 260, scene.note
    keys = set(shipped_strings())
    marked = translated(lesson, lambda text: "✓" if text in keys else text)
    words = [text for s in marked.scenes for text in (s.title, s.speaker_note, *note_parts(s))]
    assert {marked.title, *filter(None, words)} == {"✓"}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_plays_its_searches_and_does_not_begin_with_their_results(name):
    played = [scene for scene in open_source(name).scenes if scene.beats]
    assert played
    for first, *later in map(note_parts, played):
        assert not (later and FIGURE.search(first)), first
