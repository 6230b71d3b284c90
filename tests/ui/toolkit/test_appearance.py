from dataclasses import replace

from PySide6.QtCore import QEvent, QObject
from shiboken6 import delete

from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK, LIGHT
from ui.toolkit.widgets.controls import Label, column, container


class Listener(QObject):
    heard = 0

    def hear(self):
        self.heard += 1


def test_a_listener_hears_of_each_theme_until_it_is_deleted():
    listener = Listener()
    appearance().changed.connect(listener.hear)
    appearance().set_theme(DARK)
    appearance().set_theme(DARK)
    delete(listener)
    appearance().set_theme(LIGHT)
    assert listener.heard == 1


class CountingLabel(Label):
    styled = 0

    def changeEvent(self, event):
        self.styled += event.type() == QEvent.Type.StyleChange
        super().changeEvent(event)


def test_a_widget_is_styled_once_however_deep_it_lies(qtbot):
    label = CountingLabel("Arad", "muted")
    qtbot.addWidget(outer := container(column(container(column(container(column(label)))))))
    outer.show()
    label.styled = 0
    appearance().set_theme(replace(DARK, scale=2))
    assert label.styled == 1
    assert label.palette().windowText().color() == DARK.muted
    assert label.font().pixelSize() == 26


def test_a_hidden_tab_takes_up_the_theme_when_it_is_next_shown(window):
    label, button = window.workspace.transport.counters, window.workspace.tools.buttons[0]
    window.enter("graph")
    appearance().set_theme(replace(DARK, scale=2))
    assert button.iconSize().width() == 18
    window.enter("grid")
    assert (label.font().pixelSize(), button.iconSize().width()) == (26, 36)
    assert label.palette().windowText().color() == DARK.muted


def test_a_tab_that_was_left_in_large_type_does_not_keep_the_window_large(window, qapp):
    def least_size():
        for _ in range(3):  # Each layout tells the one around it by an event.
            qapp.processEvents()
        return window.minimumSizeHint()

    window.enter("graph")
    usual = least_size()
    appearance().set_theme(replace(LIGHT, scale=3))
    window.enter("grid")
    window.enter("graph")
    appearance().set_theme(LIGHT)
    assert least_size().height() == usual.height()
