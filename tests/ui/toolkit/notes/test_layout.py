import json
import re
import threading

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from explorer.formats.lessons import shipped_strings
from explorer.formats.sources import open_source
from explorer.markup import OBJECT, from_plain, to_commonmark
from tests.formats.documents.test_documents import SAMPLES
from ui.languages.current import set_language
from ui.languages.table import ENGLISH, LANGUAGES
from ui.text import translate
from ui.toolkit.notes import mathematics
from ui.toolkit.notes.label import NoteLabel
from ui.toolkit.notes.layout import NoteLayout, largest_fitting
from ui.toolkit.notes.mathematics import typeset
from ui.toolkit.widgets.paragraph import Paragraph

pytestmark = pytest.mark.usefixtures("qapp")


def laid_out(note, pixels=20):
    typeset(to_commonmark(note)[1])
    return NoteLayout(note, pixels)


def shown(note):
    """The text, with ⟨italics⟩, «bold», • before an item and an empty line between blocks."""
    document, blocks = laid_out(note).document, []
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        text = "•" * bool(block.textList())
        for run in block.textFormats():
            words = block.text()[run.start : run.start + run.length]
            assert not (run.format.isAnchor() or run.format.fontUnderline())
            words = f"⟨{words}⟩" if run.format.fontItalic() else words
            text += f"«{words}»" if run.format.fontWeight() > 400 else words
        blocks.append(text)
    return "\n\n".join(blocks).replace("\u2028", "\n").replace("\u00a0", " ")


def trimmed(text):
    return re.sub(r" +$", "", text, flags=re.MULTILINE)


@pytest.mark.parametrize(
    "note",
    [
        "A* and IDA*",
        "h*(n) ≤ C*, so A*'s route is best (as is IDA*).",
        "A*與IDA*都用h*。",
        "2*3*4 and h(n)*2 and A*",
        "$5 and $6",
        "From $5 to US$6, or 5$ and 6$.",
        "<b>x</b> &amp; <img src='a.png'> <http://a.example>",
        "one\ntwo\n\nthree",
        r"$\nosuch x$ $\frac{a}$ $x^$ ${x$ $\text{中}$",
    ],
)
def test_what_is_not_markup_shows_as_typed(note):
    assert shown(note) == note


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("*this*, then A* and IDA*", "⟨this⟩, then A* and IDA*"),
        ("**A* search** and **IDA***", "«A* search» and «IDA*»"),
        ("這是*重點*。", "這是⟨重點⟩。"),
        ("- a\n  b\n- `$c$`", "•a\nb\n\n•$c$"),
        ("Why?\n---\nSo.", "Why?\n\n\n\nSo."),
        ("![a cat](file:///cat.png) [run](file:///a_b_.sh)", "a cat run (file:///a_b_.sh)"),
        (r"$h^*$ and $a*b*c$ cost \$5$", f"{OBJECT} and {OBJECT} cost $5$"),
    ],
)
def test_markup(note, expected):
    assert shown(note) == expected


PIECES = st.sampled_from(
    [*"*_$#`~\\[]()!<>&|-+=:. \n\n1aA中", "**", "1. ", "```", "---", "&lt;", "$$", "[a](b)", "\n\n"]
)


@settings(max_examples=400, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(PIECES, max_size=14).map("".join))
@example("a | b\n-|-")
def test_any_plain_text_survives_migration(text):
    assert trimmed(shown(from_plain(text))) == trimmed(text)


def test_migration_leaves_ordinary_writing_alone():
    text = "A* and IDA* (see [3]) cost $5 and $6.\nmax_nodes is 2*3, <b> & #1!\n\n1968 - 5 * 6."
    assert from_plain(text) == text


def test_the_notes_of_version_1_take_the_same_room_and_say_the_same(qtbot):
    path = SAMPLES / "version-1-notes.json"
    stored = json.loads(path.read_bytes())
    assert stored["version"] == 1
    for scene, old in zip(open_source(path).scenes, stored["scenes"], strict=True):
        assert trimmed(shown(scene.note)) == old["note"] and scene.title == old["title"]
        labels = Paragraph(lines=1, share=9), NoteLabel(lines=1, share=9)
        for label, text in zip(labels, (old["note"], scene.note), strict=True):
            qtbot.addWidget(label)
            label.setText(text)
        before, now = (label.sizeHint().height() for label in labels)
        assert now == pytest.approx(before, rel=0.07)


@pytest.mark.parametrize("language", LANGUAGES)
def test_shipped_names_keep_their_stars(language):
    names = re.compile(r"(?<![A-Za-z*])(?:IDA|A|h|C)\*")
    set_language(language)
    try:
        notes = [text for text in map(translate, shipped_strings()) if names.search(text)]
    finally:
        set_language(ENGLISH)
    assert len(notes) > 20
    for note in notes:
        words = to_commonmark(note)[0].replace("\\", "")
        assert len(names.findall(shown(note))) >= len(names.findall(words)), note


@pytest.mark.parametrize("pixels", [13, 48])
def test_a_formula_is_drawn_in_the_ink_between_its_neighbours(pixels):
    layout = laid_out(r"above" + "\n" + r"x $\frac{a}{b}$" + "\nbelow", pixels)
    image = QImage(300, 300, QImage.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        layout.draw(painter, QPointF(), 300, QColor("red"))
    [(_, box)] = layout.formula_boxes()
    line = layout.document.firstBlock().layout().lineAt(1).naturalTextRect()
    assert line.adjusted(0, -1, 1, 1).contains(box) and box.height() > pixels
    part = image.copy(box.toRect())
    colours = [part.pixelColor(x, y) for x in range(part.width()) for y in range(part.height())]
    assert max(c.red() for c in colours) > 150 and not any(c.green() for c in colours)


def test_a_label_typesets_in_the_background(qtbot, monkeypatch):
    allowed, outline = threading.Event(), mathematics._outline
    monkeypatch.setattr(mathematics, "_outline", lambda f: allowed.wait(30) and outline(f))
    qtbot.addWidget(label := NoteLabel())
    label.setText("$q_{917}$")
    assert label.note_layout(label.fitting_font()).document.toRawText() == "$q_{917}$"
    allowed.set()
    qtbot.waitUntil(lambda: label.note_layout(label.fitting_font()).document.toRawText() == OBJECT)


def test_the_largest_type_that_fits_is_chosen():
    note = "word " * 60
    pixels = largest_fitting(note, range(11, 60), 500, 300).pixels
    assert laid_out(note, pixels).fits(500, 300) and not laid_out(note, pixels + 1).fits(500, 300)
