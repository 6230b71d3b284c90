import pytest
from PIL import Image
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from ui.domains.catalogue import DOMAINS
from ui.features.export.dialog import ExportDialog
from ui.features.export.export import export
from ui.features.export.request import PictureStyle, Request
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK

PATIENCE = 60_000


@pytest.fixture
def opened(window, qtbot):
    def opened(kind):
        window.export_menu.commands[kind].trigger()
        dialog = window.findChild(ExportDialog)
        qtbot.waitUntil(
            lambda: not dialog.preview.image.isNull() or bool(dialog.text.toPlainText()),
            timeout=PATIENCE,
        )
        return dialog

    return opened


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def place_of(workspace):
    panels = [panel.name for panel in workspace.sidebar.visible_panels()]
    return workspace.timeline.wanted, workspace.boards.lanes[0].camera, panels, appearance().theme


def test_a_picture_of_another_step_is_saved_at_the_chosen_size(window, opened, qtbot, folder):
    window.workspace.timeline.seek(10)
    dialog = opened("picture")
    assert dialog.form.step.value() == 10
    dialog.form.step.setValue(100)
    ratio = dialog.form.down.value() / dialog.form.across.value()
    dialog.form.across.setValue(800)
    with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE):
        dialog.save(folder / "step 1.5")
    with Image.open(folder / "step 1.5.png") as image:
        assert image.size == (800, round(800 * ratio))
    assert window.workspace.timeline.step == 10


@pytest.mark.parametrize("kind", ["picture", "handout"])
def test_a_dialog_that_opens_during_a_search_offers_all_of_it(window, kind):
    def choices(chosen=None):
        window.export_menu.commands[kind].trigger()
        dialog = window.findChildren(ExportDialog)[-1]
        if chosen:
            dialog.form.step.setValue(chosen)
            dialog.form.steps.setText(str(chosen))
        timeline.set_last(last)
        dialog.reject()
        return dialog.form.step.value(), dialog.form.steps.text()

    timeline = window.workspace.timeline
    timeline.to_end()
    last = timeline.last
    usual = choices()
    timeline.set_last(5, growing=True)
    assert choices() == usual and usual[0] == last
    timeline.set_last(5, growing=True)
    assert choices(3) == (3, "3")


@pytest.mark.parametrize("view", ["board", "window"])
def test_white_paper_gets_a_light_picture_from_a_dark_window(window, folder, view):
    appearance().set_theme(DARK)
    export(window.workspace, Request(folder / "a.png", PictureStyle(view, (320, 180))))
    with Image.open(folder / "a.png") as image:
        assert image.convert("L").resize((1, 1), Image.BOX).getpixel((0, 0)) > 200
    assert appearance().theme is DARK


@pytest.mark.parametrize("kind", ["animation", "frames", "handout"])
def test_cancelling_keeps_the_old_file_and_the_place(window, opened, qtbot, folder, kind):
    workspace = window.workspace
    workspace.timeline.seek(7)
    workspace.follow.trigger()
    workspace.boards.lanes[0].centre_on(QPointF(4, 7), 70)
    before = place_of(workspace)
    dialog = opened(kind)
    dialog.form.steps.setText("all")
    old = folder / f"old{dialog.form.format.value}"
    old.write_text("old")
    dialog.save(old)
    qtbot.waitUntil(lambda: dialog.progress.value() > 1, timeout=PATIENCE)
    with qtbot.waitSignal(dialog.exporter.ended, timeout=PATIENCE):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert (list(folder.iterdir()), old.read_text("utf-8")) == ([old], "old")
    assert dialog.isVisible()
    assert place_of(workspace) == before


def test_closing_the_window_during_an_export_leaves_nothing(window, opened, qtbot, folder):
    dialog = opened("frames")
    dialog.save(folder / "f.png")
    qtbot.waitUntil(lambda: dialog.exporter.share > 0, timeout=PATIENCE)
    window.close()
    assert not list(folder.iterdir())


def test_numbered_frames_ask_before_replacing(opened, folder):
    (folder / "f-0003.png").write_text("old")
    dialog = opened("frames")
    dialog.save_asking(str(folder / "f.png"))
    assert "f-0003.png" in dialog.findChild(QMessageBox).text()
    assert not dialog.exporter.busy


def test_a_refusal_is_shown_in_the_dialog(opened, qtbot, folder):
    dialog = opened("table")
    assert dialog.text.toPlainText().startswith("Step,Node taken")
    with qtbot.waitSignal(dialog.exporter.refused):
        dialog.save(folder / "absent" / "a.csv")
    assert "could not be saved" in dialog.error.text()
    dialog.form.steps.setText("0-999")
    qtbot.waitUntil(lambda: "0 to 267" in dialog.error.text())


def test_the_board_is_copied_by_its_key(window, qtbot):
    clipboard, modifiers = QApplication.clipboard(), Qt.KeyboardModifier
    clipboard.clear()
    qtbot.keyClick(window, Qt.Key.Key_C, modifiers.ControlModifier | modifiers.ShiftModifier)
    qtbot.waitUntil(lambda: not clipboard.image().isNull(), timeout=PATIENCE)
    assert clipboard.image().size().boundedTo(QSize(1000, 600)) == QSize(1000, 600)
    clipboard.clear()


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_view_of_every_workspace_is_drawn(window, folder, domain):
    window.enter(domain)
    workspace = window.workspace
    workspace.settle()
    steps = [min(3, workspace.timeline.last)]
    for view in workspace.view_names():
        export(workspace, Request(folder / "a.png", PictureStyle(view, (640, 480)), steps))
        with Image.open(folder / "a.png") as image:
            darkest, lightest = image.convert("L").getextrema()
        assert lightest - darkest > 60, view


def test_closing_the_window_ends_an_export_and_leaves_no_file(window, opened, folder):
    dialog = opened("animation")
    dialog.save(folder / "film.gif")
    assert dialog.exporter.busy
    window.close()
    assert not dialog.exporter.busy and not list(folder.iterdir())


def test_no_preview_begins_once_the_dialog_has_closed(opened, qtbot):
    dialog = opened("picture")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    dialog.activateWindow()
    dialog.form.step.setFocus()
    qtbot.waitUntil(dialog.form.step.hasFocus)
    qtbot.keyClicks(dialog.form.step, "30")
    dialog.reject()
    with qtbot.assertNotEmitted(dialog.previewer.ended, wait=600):
        pass
    assert not dialog.previewer.busy
