import gc
import time
import weakref
from dataclasses import replace

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from explorer.folders import RESOURCES
from ui.cli.main import main
from ui.domains.catalogue import DOMAINS
from ui.features.documents.waiting import wait_for
from ui.languages.current import choice, current_language, set_language
from ui.languages.table import LANGUAGES
from ui.shell.window import Window
from ui.toolkit.widgets.controls import DecimalBox


def shown():
    (window,) = [
        each
        for each in QApplication.topLevelWidgets()
        if isinstance(each, Window) and each.isVisible()
    ]
    return window


@pytest.fixture
def open_window():
    def make():
        make.window = Window()
        make.window.resize(1024, 768)
        make.window.show()
        make.window.workspace.settle()
        return make.window

    yield make
    window = shown()
    window.close_guards.clear()
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def switch(qtbot, code):
    (action,) = [each for each in shown().findChildren(QAction) if each.text() == LANGUAGES[code]]
    action.trigger()
    qtbot.waitUntil(lambda: current_language() == code)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    shown().workspace.settle()
    return shown()


def test_the_menu_changes_the_language_and_keeps_unsaved_work(open_window, qtbot):
    window = open_window()
    window.start_recovery()
    session = window.workspace.session
    session.edit(session.problem.with_options(start=(1, 0)))
    edited = session.problem
    window.enter("graph")
    window.workspace.settle()
    window.workspace.timeline.seek(3)

    window = switch(qtbot, "pt_BR")
    assert choice() == "pt_BR"
    assert window.menus.menus["file"].title() == "&Arquivo"
    assert (window.domain, window.workspace.timeline.step) == ("graph", 3)
    assert window.windowTitle().startswith("Romênia")
    assert window.workspaces["grid"].scene().subject == edited
    assert [name for name, sheet in window.files.documents.items() if sheet.modified] == ["grid"]
    recovery = window.recovery
    recovery.task.wait()
    assert [copy.name for copy in recovery.folder.parent.glob("*/*")] == ["grid.json"]
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert "Cancelar" in buttons.buttons()[0].text()

    assert switch(qtbot, "en").menus.menus["file"].title() == "&File"


def test_undo_and_redo_outlive_a_change_of_language(open_window, qtbot):
    window, states = open_window(), {}

    def subject(domain):
        return window.workspaces[domain].scene().subject

    edits = {
        "grid": lambda w, n: w.session.edit(w.session.problem.with_options(start=(n, 1))),
        "tree": lambda w, n: w.session.set_tree(((1.0, float(n)), (3.0, 4.0))),
        "battleship": lambda w, n: w.session.edit(
            replace(w.session.subject, seed=w.session.subject.seed + n), place=0
        ),
    }
    for domain, edit in edits.items():
        window.enter(domain)
        states[domain] = [subject(domain)]
        for number in 1, 2:
            edit(window.workspace, number)
            states[domain].append(subject(domain))
        window.menus.undo.trigger()
    switch(qtbot, "pt_BR")
    window = switch(qtbot, "zh_TW")
    for domain, (first, second, third) in reversed(states.items()):
        if domain != window.domain:
            window.enter(domain)
        window.menus.redo.trigger()
        assert subject(domain) is third
        window.menus.undo.trigger()
        assert subject(domain) is second and window.files.tab.modified
        window.menus.undo.trigger()
        assert subject(domain) is first and not window.files.tab.modified


def test_the_old_window_and_its_searches_are_freed(open_window, qtbot):
    window = open_window()
    qtbot.waitUntil(lambda: all(panel.made for panel in window.workspace.sidebar.visible_panels()))
    for _ in range(3):  # Each time, new buttons show the comparison's commands.
        window.workspace.compare.trigger()
        window.workspace.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    old = weakref.ref(window), weakref.ref(window.workspace.session)
    window.reopen("pt_BR")
    window = open_window.window = None
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [each() is None for each in old] == [True, True]


def test_the_computers_reasons_outlive_a_change_of_language(open_window, qtbot):
    window = open_window()
    window.enter("chess")
    workspace = window.workspace
    workspace.session.make_move(workspace.main_board.moves[0])
    workspace.settle()
    record = workspace.session.record
    assert len(workspace.session.subject.play.moves) == 2
    workspace = switch(qtbot, "pt_BR").workspace
    workspace.controls.why.trigger()
    assert workspace.session.record is record
    assert switch(qtbot, "en").workspace.session.record is record


def test_the_language_waits_for_a_save_that_is_under_way(open_window, qtbot):
    window = open_window()
    (action,) = [each for each in window.findChildren(QAction) if each.text() == LANGUAGES["pt_BR"]]
    during = []

    def choose_and_save():
        action.trigger()
        wait_for(window, "", lambda job: time.sleep(0.1))
        during.append(current_language())

    QTimer.singleShot(0, choose_and_save)
    qtbot.waitUntil(lambda: current_language() == "pt_BR")
    assert during == ["en"]


def test_a_shipped_lesson_goes_on_in_the_new_language(open_window, qtbot):
    window = open_window()
    window.files.open("three-keys")
    window.lessons.go(1)
    window = switch(qtbot, "zh_TW")
    lessons = window.lessons
    assert lessons.model.scene.title == "鍵值是 g：均一成本"
    assert window.files.current is lessons.document
    assert not window.isWindowModified()


def test_an_unsaved_lesson_is_kept_word_for_word(open_window, qtbot):
    window = open_window()
    window.files.open("three-keys")
    window.lessons.bookmark()
    document = window.lessons.model.document
    window = switch(qtbot, "pt_BR")
    assert window.lessons.model.document == document
    assert window.isWindowModified()
    window.lessons.bar.editor.undo.trigger()
    assert len(window.lessons.model.scenes) == len(document.scenes) - 1
    assert not window.isWindowModified()


def test_a_users_python_goes_on_running(open_window, qtbot):
    window = open_window()
    window.files.open(RESOURCES / "python" / "water_jugs.py")
    qtbot.waitUntil(lambda: window.domain == "python", timeout=60_000)
    window.workspace.settle()
    cost = window.workspace.session.run.cost
    workspace = switch(qtbot, "pt_BR").workspace
    workspace.session.change(algorithm="ucs")
    workspace.settle()
    assert workspace.session.run.cost == cost


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_workspace_fits_a_small_projector(open_window, code):
    set_language(code)
    window = open_window()
    for domain in DOMAINS:
        window.enter(domain)
        QApplication.processEvents()
        assert window.size().toTuple() == (1024, 768), domain
        assert window.header.sizeHint().width() <= 1024, domain


def test_every_tab_keeps_what_it_holds(open_window, qtbot):
    def holdings(window):
        return {
            name: (sheet.contents(), sheet.modified, sheet.workspace.scene().step)
            for name, sheet in window.files.documents.items()
        }

    def keys(window):
        return {key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()}

    window = open_window()
    for domain in "puzzle", "tictactoe", "tree", "battleship", "dominoes":
        window.enter(domain)
        window.workspace.settle()
        window.workspace.timeline.forward()
    before, keys_before = holdings(window), keys(window)
    window = switch(qtbot, "zh_TW")
    for workspace in window.workspaces.values():
        workspace.settle()
    assert holdings(window) == before
    assert keys(window) == keys_before


@pytest.mark.parametrize("code", ["en", "pt_BR"])
def test_a_weight_is_typed_with_either_decimal_mark(open_window, qtbot, code):
    set_language(code)
    workspace = open_window().workspace
    box = workspace.findChild(DecimalBox)
    for typed, weight in ("1.5", 1.5), ("2,25", 2.25), ("10", 10):
        box.selectAll()
        qtbot.keyClicks(box, typed + "\r")
        text = f"w = {weight}".replace(".", "," if code == "pt_BR" else ".")
        assert (workspace.session.searches[0].weight, box.text()) == (weight, text)


def test_render_takes_a_language(tmp_path, capsys):
    def picture(code):
        path = tmp_path / f"{code}.png"
        assert main(["render", "romania", "--caption", "--language", code, "-o", str(path)]) == 0
        return Image.open(path).convert("RGB")

    assert ImageChops.difference(picture("en"), picture("pt_BR")).getbbox()
    assert main(["render", "romania", "--language", "fr", "-o", str(tmp_path / "x.png")]) == 2
    assert "pt_BR" in capsys.readouterr().err


@pytest.mark.parametrize("on_show", ["practice", "frontier"])
def test_practice_goes_on_in_the_new_language(open_window, qtbot, on_show):
    def practice(window):
        window.workspace.sidebar.show_panel("practice")
        window.workspace.settle()
        return window.workspace.view("practice")

    (window := open_window()).enter("graph")
    (panel := practice(window)).begin.click()
    for _ in range(2):
        panel.quiz.hint.click()
        panel.quiz.tell.click()
    panel.quiz.node.setCurrentIndex(1)
    panel.quiz.node.activated.emit(1)
    panel.quiz.numbers["g"].setText("140")
    chosen = panel.quiz.node.currentText()
    window.workspace.sidebar.show_panel(on_show)

    quiz = practice(window := switch(qtbot, "pt_BR")).quiz
    assert quiz.score.text().endswith("0 de 2") and window.workspace.timeline.question.step == 2
    assert (quiz.node.currentText(), quiz.numbers["g"].text()) == (chosen, "140")
    session = window.workspace.session
    assert session.problem.label(session.selected.state) == chosen
    quiz.hint.click()
    quiz.tell.click()
    assert (quiz.node.currentText(), quiz.numbers["g"].text()) == ("", "")
