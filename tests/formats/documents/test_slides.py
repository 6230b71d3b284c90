import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from explorer.domains.slide import LONGEST_SIDE, MOST_BYTES, Slide, fit_picture
from explorer.errors import InputError
from explorer.formats import lessons
from explorer.formats.documents.document import decode_document, encode_document
from explorer.scene import END, Document, Scene

SAMPLE = Path(__file__).parent / "samples" / "version-2.json"


def picture(size, kind="PNG", **options):
    Image.new("RGB", size, "red").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def size_of(data):
    return Image.open(io.BytesIO(data)).size


def test_version_2_keeps_beats_notes_text_and_pictures():
    document = decode_document(SAMPLE.read_bytes())
    first, *_, text, figure = document.scenes
    assert (first.beats, first.speaker_note) == ((5, 10, END), "Ask *first*.")
    assert text.subject == Slide("# Questions?") and size_of(figure.subject.picture) == (4, 3)
    assert b"".join(encode_document(document)).splitlines() == SAMPLE.read_bytes().splitlines()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"<svg/>", "damaged"),
        (picture((90, 90))[:-40], "damaged"),
        (picture((4, 4), "GIF"), "PNG, JPEG"),
        (picture((LONGEST_SIDE + 1, 1)), "2,560 pixels"),
    ],
    ids=["text", "cut", "gif", "wide"],
)
def test_a_bad_picture_in_a_document_is_refused(data, message):
    saved = b"".join(encode_document(Document((Scene(Slide("", data)),))))
    with pytest.raises(InputError, match=message):
        decode_document(saved)


def test_a_picture_is_turned_upright_and_fitted_to_the_limits():
    (exif := Image.Exif())[0x112] = 6
    assert size_of(fit_picture(io.BytesIO(picture((5120, 20), "JPEG", exif=exif)))) == (10, 2560)
    noise = np.random.default_rng(1).integers(0, 256, (1200, 1200, 3), np.uint8)
    Image.fromarray(noise).save(file := io.BytesIO(), "BMP")
    assert MOST_BYTES / 2 < len(fit_picture(file)) <= MOST_BYTES


def test_a_built_in_lesson_has_text_and_pictures_and_is_translated(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "RESOURCES", tmp_path)
    (folder := tmp_path / "lessons").mkdir()
    (folder / "a.png").write_bytes(figure := picture((2, 2)))
    (folder / "a.toml").write_text(
        'title = "t"\nsummary = "s"\ncover = 1\n[[scenes]]\ntitle = "u"\ntext = "words"\n'
        'picture = "a.png"\nspeaker_note = "aside"'
    )
    [scene] = lessons.translated(lessons.load_lesson("a"), str.upper).scenes
    assert (scene.subject, scene.speaker_note) == (Slide("WORDS", figure), "ASIDE")


@pytest.mark.parametrize("name", lessons.LESSONS)
def test_every_built_in_lesson_can_be_saved_with_its_script(name):
    def script(lesson):
        return [(scene.note, scene.speaker_note, scene.beats) for scene in lesson.scenes]

    lesson = lessons.load_lesson(name)
    assert script(decode_document(b"".join(encode_document(lesson)))) == script(lesson)
