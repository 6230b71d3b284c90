import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

import explorer
from explorer.search.moment import Moment
from explorer.session.selection import Overlay
from ui.domains.catalogue import DOMAINS
from ui.features.presenting.full_screen import scale_for
from ui.features.presenting.question import Candidates, candidates
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK, LARGE, PROJECTOR

Key = Qt.Key


@pytest.fixture
def press(window, qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(window.focusWidget() or window, key)
            QApplication.processEvents()

    return press


def layout_of(window):
    workspace = window.workspace
    parts = window.menuBar(), window.header, workspace.sidebar, *workspace.editing_parts
    parts += tuple(filter(None, (workspace.legend, workspace.verdict_strip)))
    return (
        appearance().theme,
        window.size(),
        window.windowState(),
        [part.isVisible() for part in parts],
        [panel.name for panel in workspace.sidebar.visible_panels()],
        workspace.transport.sentence.text,
    )


@pytest.mark.parametrize("domain", DOMAINS)
def test_escape_restores_everything(window, press, domain):
    window.enter(domain)
    workspace = window.workspace
    workspace.settle()
    appearance().set_theme(DARK)
    QApplication.processEvents()
    before = layout_of(window)
    press(Key.Key_F5)
    assert window.isFullScreen() and appearance().theme.name == "projector"
    assert not any(part.isVisible() for part in (window.header, *workspace.editing_parts))
    assert workspace.board().isVisible()
    assert workspace.transport.sentence.isVisible() == (domain != "slide")
    window.presenter.choose_panels(workspace.view_names()[-1:])
    press(Key.Key_Plus, Key.Key_F, Key.Key_L, Key.Key_N, Key.Key_B, Key.Key_Escape)
    assert layout_of(window) == before
    assert not window.presenter.overlay.isVisible()


def test_a_clicker_steps_and_a_blank_screen_holds_the_place(window, press):
    timeline = window.workspace.timeline
    press(Key.Key_F5, Key.Key_PageDown, Key.Key_Down, Key.Key_Right, Key.Key_PageUp)
    assert timeline.step == 2
    press(Key.Key_Period)
    image = window.grab().toImage()
    assert not np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, :3].any()
    press(Key.Key_PageDown)
    assert timeline.step == 2 and not window.presenter.overlay.isVisible()


def test_the_spotlight_follows_the_pointer(window, press, qtbot):
    press(Key.Key_F5, Key.Key_L)
    left, right = QPoint(1, 300), QPoint(window.width() - 1, 300)
    for lit, dim in (left, right), (right, left):
        qtbot.mouseMove(window.windowHandle(), lit)
        image = window.grab().toImage()
        assert image.pixelColor(lit).value() > 2 * image.pixelColor(dim).value()


def test_type_keeps_its_share_of_the_screen_and_can_be_enlarged(window, press):
    for screen in QSize(1024, 768), QSize(3840, 2160):
        assert LARGE * scale_for(screen) >= screen.height() / 32
    press(Key.Key_F5)
    usual = appearance().theme.scale
    press(Key.Key_Plus, Key.Key_Escape, Key.Key_F5)
    assert appearance().theme.scale == pytest.approx(1.1 * usual)
    assert appearance().theme.ink == PROJECTOR.ink


def test_following_zooms_in_and_is_undone(window, press):
    board = window.workspace.boards.lanes[0]
    whole = board.transform().scale
    press(Key.Key_F5, Key.Key_F, Key.Key_PageDown)
    assert board.transform().scale >= appearance().theme.px(34)
    press(Key.Key_Escape)
    assert (board.following, board.transform().scale) == (False, whole)


def test_the_question_hides_the_answer_until_the_next_press(window, press):
    workspace, presenter = window.workspace, window.presenter
    session, sentence = workspace.session, workspace.transport.sentence
    workspace.timeline.seek(5)
    said, hint = sentence.text, Overlay(route=session.run.route_states)
    press(Key.Key_F5)
    presenter.choose_panels(workspace.view_names()[1:])
    session.set_overlay("test", hint)
    press(Key.Key_N)
    assert not workspace.sidebar.isVisible() and window.findChild(Candidates).isVisible()
    assert "next" in sentence.text and not session.overlays
    press(Key.Key_PageUp)
    assert (workspace.timeline.step, sentence.text, session.overlays["test"]) == (5, said, hint)
    press(Key.Key_N, Key.Key_PageDown)
    assert workspace.timeline.step == 6 and sentence.text.startswith("Took")
    assert workspace.sidebar.isVisible() and not window.findChild(Candidates)


def test_the_question_hides_a_heat_map(window, press):
    window.enter("battleship")
    workspace = window.workspace
    workspace.settle()
    workspace.timeline.seek(3)
    press(Key.Key_F5, Key.Key_N)
    assert not workspace.heat.isChecked() and "next" in workspace.transport.sentence.text
    press(Key.Key_N)
    assert workspace.heat.isChecked() and workspace.timeline.step == 4


@pytest.mark.parametrize("algorithm", ["astar", "dfs", "ucs", "bidirectional"])
def test_the_candidates_hold_the_answer_in_no_telling_place(algorithm):
    run, places = explorer.solve("serpentine", algorithm=algorithm), set()
    for step in range(100):
        nodes = candidates(Moment(run, step), 6)
        assert len(nodes) <= 6
        places.add(nodes.index(run.record.taken[step + 1]))
    assert len(places) > 3


def test_a_guide_takes_the_clicker_and_shows_a_note(window, press):
    class ClickerHandler:
        def forward(self):
            presenter.show_note("<b>x</b>", "A note")
            window.show_scene(window.workspace.scene())
            window.workspace.settle()
            return True

        def back(self):
            return False

    presenter = window.presenter
    presenter.clicker_handler = ClickerHandler()
    window.workspace.timeline.seek(4)
    press(Key.Key_F5, Key.Key_PageDown, Key.Key_PageUp)
    assert window.workspace.timeline.step == 3
    assert presenter.note.isVisible() and not window.workspace.bar.isVisible()
    press(Key.Key_Escape)
    assert not presenter.note.isVisible() and window.workspace.bar.isVisible()


@pytest.mark.parametrize("bar_before", [True, False])
def test_the_legend_returns_under_the_board_though_a_bar_came_or_went(window, bar_before):
    window.enter("connect4")
    column, bar = window.workspace.board_column, QWidget()
    if bar_before:
        column.insertWidget(0, bar)
    window.presenter.enter()
    if bar_before:
        bar.setParent(None)
    else:
        column.insertWidget(0, bar)
    window.presenter.leave()
    assert column.indexOf(window.workspace.legend) == column.count() - 1 == 2 - bar_before


def test_a_tool_gets_its_letter_while_the_bar_is_on_show(window, press):
    press(Key.Key_F5, Key.Key_I)
    window.presenter.bar.appear()
    (arrows,) = [
        each for each in window.workspace.findChildren(QAction) if each.shortcut().toString() == "A"
    ]
    assert window.presenter.bar.isVisible() and not arrows.isChecked()
    press(Key.Key_A)
    assert arrows.isChecked()
