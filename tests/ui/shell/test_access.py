"""Walks every workspace and panel as someone with no mouse, no colour or a screen reader would."""

import itertools
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, qGray
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTextBrowser,
    QWidget,
)

from ui.domains.catalogue import DOMAINS
from ui.shell.help import key_sections
from ui.toolkit.painting.canvas import Canvas
from ui.toolkit.theme import THEMES
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.table import Column, Row, Table

Key = Qt.Key
FIELDS = QComboBox | QAbstractSpinBox
CONTROLS = (
    FIELDS | QAbstractButton | QAbstractSlider | QAbstractItemView | QLineEdit | QPlainTextEdit
) | Canvas


def controls_of(top):
    return [
        widget
        for widget in top.findChildren(QWidget)
        if widget.window() is top and widget.isVisible() and widget.isEnabled()
        if isinstance(widget, CONTROLS) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if not isinstance(widget, QScrollBar | QScrollArea) and not widget.focusProxy()
        if not isinstance(widget.parent(), FIELDS)
    ]


def name_of(widget):
    return widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())


def faults_in(top, qtbot):
    controls, reached = controls_of(top), set()
    for _ in range(2 * len(controls) + 10):
        qtbot.keyClick(top.focusWidget() or top, Key.Key_Tab)
        reached.add(top.focusWidget())
    # Tab enters a group of exclusive buttons once, and the arrows do the rest.
    groups = {w.group() for w in reached if isinstance(w, QAbstractButton)} - {None}
    reached |= {button for group in groups for button in group.buttons()}
    faults = {f"{type(w).__name__} in {w.parent()} has no name" for w in controls if not name_of(w)}
    return faults | {f"Tab misses {name_of(w)}" for w in controls if w not in reached}


def tab_to(window, qtbot, widget):
    for _ in range(200):
        qtbot.keyClick(window.focusWidget(), Key.Key_Tab)
        if widget.hasFocus():
            return
    pytest.fail("Tab never got there")


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_control_has_a_name_a_tab_stop_and_keys_of_its_own(window, qtbot, domain):
    window.enter(domain)
    workspace, faults = window.workspace, set()
    for name in workspace.view_names():
        workspace.sidebar.show_panel(name)
        workspace.settle()
        QApplication.processEvents()
        faults |= faults_in(window, qtbot)
        sections = key_sections(window, window.presenter.commands)[
            :-1
        ]  # The presenter's keys come first, by design.
        keys = Counter(key for _, rows in sections for _, keys in set(rows) for key in keys.split())
        faults |= {f"{key} does two things" for key, count in keys.items() if count > 1}
    assert not faults, "\n".join(sorted(faults))
    for theme, pair in itertools.product(
        THEMES.values(), itertools.combinations(workspace.legend.meanings, 2)
    ):
        one, other = (qGray(getattr(theme, meaning.colour).rgb()) for meaning in pair)
        assert pair[0].shape != pair[1].shape or abs(one - other) >= 15, (theme.name, pair)


def test_the_export_dialog_can_be_worked_without_a_mouse(window, qtbot):
    window.export_menu.open("animation")
    dialog = window.findChild(QDialog)
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    assert not faults_in(dialog, qtbot)


def test_a_control_reached_by_tab_keeps_its_keys(window, qtbot):
    workspace = window.workspace
    timeline, transport = workspace.timeline, workspace.transport
    forward = next(b for b in transport.findChildren(Button) if name_of(b) == "Step forward")
    tab_to(window, qtbot, forward)
    for key in Key.Key_Space, Key.Key_Return, Key.Key_Right:
        qtbot.keyClick(forward, key)
    assert (timeline.step, timeline.playing) == (3, False)
    speed = transport.findChild(QComboBox)
    tab_to(window, qtbot, speed)
    qtbot.keyClick(speed, Key.Key_Home)
    assert (timeline.step, timeline.speed) == (3, 1)
    dial = next(
        w
        for w in controls_of(window)
        if isinstance(w, QAbstractSlider) and workspace.bar.isAncestorOf(w)
    )
    tab_to(window, qtbot, dial)
    qtbot.keyClick(dial, Key.Key_Right)
    assert timeline.wanted == 3 and workspace.session.settings.weight > 1


def test_a_table_keeps_its_keys_after_tab_but_not_after_a_click(window, qtbot):
    table, timeline = Table("Rows"), window.workspace.timeline
    table.show_rows([Row(["a"])] * 50, [Column("")])
    window.workspace.board_column.addWidget(table)
    table.show()
    tab_to(window, qtbot, table)
    qtbot.keyClick(table.view, Key.Key_End)
    assert (table.selected, timeline.step) == (49, 0)
    window.workspace.setFocus()
    qtbot.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton)
    qtbot.keyClick(table.view, Key.Key_End)
    assert table.hasFocus() and timeline.step == 267


def test_help_lists_the_declared_keys_and_the_licences(window, qtbot):
    keys, about = [action for action in window.menus.menus["help"].actions() if action.text()][-2:]
    assert keys.shortcut() == QKeySequence("Shift+F1")
    for command, words in (keys, ("Step forward", "F5", "Spotlight")), (about, ("chess", "GPL")):
        command.trigger()
        page = window.findChildren(QTextBrowser)[-1]
        assert all(word in page.toPlainText() for word in words)
        page.window().close()
