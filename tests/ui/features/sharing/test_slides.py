import io
import shutil
import subprocess
from itertools import pairwise

import pytest
from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE
from pptx.enum.text import PP_ALIGN
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import explorer
from explorer.domains.slide import Slide
from explorer.scene import END, Scene
from ui.cli.main import main
from ui.features.export.dialog import ExportDialog
from ui.features.sharing.frames import lesson_frames
from ui.features.sharing.hidden_window import HiddenWindow
from ui.features.sharing.notes import note_blocks

NAME = "</script><b>"
PATIENCE = 60_000


def test_powerpoint_has_real_titles_notes_and_speakers_notes(lesson, tmp_path):
    explorer.render(lesson, tmp_path / "a.pptx")
    *beats, text = Presentation(tmp_path / "a.pptx").slides
    assert [slide.shapes.title.text for slide in beats] == [NAME] * 3
    notes = [slide.placeholders[1].text for slide in beats]
    assert notes == [f"Guess {NAME} in bd/2"] * 2 + ["The answer"]
    runs = beats[0].placeholders[1].text_frame.paragraphs[0].runs
    assert "".join(run.text for run in runs if run._r.rPr.get("baseline")) == "d/2"
    assert beats[0].notes_slide.notes_text_frame.text == "Only for me"
    [picture] = [s for s in beats[1].shapes if s.shape_type == MSO_SHAPE_TYPE.PICTURE]
    assert picture.element.nvPicPr.cNvPr.get("descr").startswith("Board, Verdict. Step 1. Took S")
    assert Image.open(io.BytesIO(picture.image.blob)).width / picture.width.inches > 200
    assert (text.shapes.title.text, text.placeholders[1].text) == ("a␛␁_x0041_", "one\ntwo")
    explorer.render(lesson, tmp_path / "b.pptx", speaker_notes=False)
    assert not any(slide.has_notes_slide for slide in Presentation(tmp_path / "b.pptx").slides)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")
def test_a_table_in_a_note_is_a_real_table_between_its_paragraphs(tmp_path):
    table = "| Name | Time |\n|---|--:|\n| </script><b> | $b^d$ |\n| | 台北 |"
    scene = Scene(Slide(f"Before\n\n{table}\n\nAfter\n\n{table}"), title="Costs")
    explorer.render(scene, tmp_path / "a.pptx")
    _, *shapes = Presentation(tmp_path / "a.pptx").slides[0].shapes
    assert [shape.text for shape in shapes[::2]] == ["Before", "After"]
    for shape in shapes[1::2]:
        cells = [[cell.text.strip() for cell in row.cells] for row in shape.table.rows]
        assert cells == [["Name", "Time"], ["</script><b>", "bd"], ["", "台北"]]
        assert shape.table.cell(1, 1).text_frame.paragraphs[0].alignment == PP_ALIGN.RIGHT
    assert len(shapes) == 4
    assert all(above.top + above.height <= below.top + 1 for above, below in pairwise(shapes))


def test_a_lessons_pdf_has_a_page_for_each_beat_and_no_private_note(lesson, tmp_path):
    explorer.render(lesson, tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    pages = [" ".join(page.split()) for page in text.split("\f")[:-1]]
    assert [NAME in page for page in pages] == [True, True, True, False]
    assert ["The answer" in page for page in pages] == [False, False, True, False]
    assert ["ptimal" in page for page in pages] == [False, False, True, False]
    assert "Only" not in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("romania --panels map -o a.html", "frontier"),
        ("romania --panels tree,frontier,plot,order -o a.html", "at most 3"),
        ("romania --view tree -o a.pptx", "--panels"),
        ("romania --steps 9 -o a.pptx", "0 to 6"),
        ("romania --steps 1 -o absent/a.html", "could not be saved"),
        ("uninformed --algorithm dfs -o a.html", "--scene"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(arguments, cause, tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.chdir(folder)
    assert main(["render", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert not list(folder.iterdir())


def test_the_dialog_cancels_a_page_and_saves_slides(window, qtbot, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (old := folder / "old.html").write_text("old")
    window.workspace.timeline.seek(7)
    window.export_menu.commands["page"].trigger()
    dialog = window.findChild(ExportDialog)
    dialog.save(old)
    qtbot.waitUntil(lambda: dialog.exporter.share > 0, timeout=PATIENCE)
    with qtbot.waitSignal(dialog.exporter.ended, timeout=PATIENCE):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert (list(folder.iterdir()), old.read_text("utf-8")) == ([old], "old")
    assert not [each for each in QApplication.topLevelWidgets() if isinstance(each, HiddenWindow)]
    qtbot.keyClick(dialog.form.kind_choice, Qt.Key.Key_Down)
    dialog.form.steps.setText("1, end")
    with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE):
        dialog.save(folder / "run")
    titles = [slide.shapes.title.text for slide in Presentation(folder / "run.pptx").slides]
    assert (titles, window.workspace.timeline.step) == (["A* · Step 1", "A* · Step 267"], 7)


@pytest.mark.parametrize(
    ("step", "beats", "expected"),
    [
        (0, (), "0* 1 3 5 7 9"),
        (END, (), "0 1 3 5 7 9*"),
        (3, (3, END), "0 1 3* 3* 4 6 8 9*"),
        (4, (0,), "0 1 4* 3 0* 1 5 9"),
    ],
)
def test_a_lessons_frames_pass_through_every_beat(step, beats, expected):
    frames = lesson_frames(Scene(None, step=step, beats=beats), last=9, most=5)
    assert " ".join(f"{frame.step}{'*' * frame.is_stop}" for frame in frames) == expected
    assert [frame.beat for frame in frames if frame.is_stop] == list(range(len(beats) + 1))


def test_mathematics_in_powerpoint_keeps_its_meaning():
    [block] = note_blocks(r"$\frac{a+b}{2} \le \sqrt{x}$ and $\unknown$")
    assert "".join(span.text for span in block.spans) == r"(a + b)/2 ≤ √x and $\unknown$"
