from PySide6.QtCore import QObject
from shiboken6 import delete

from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK, LIGHT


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
