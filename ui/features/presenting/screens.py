"""Which screen the audience sees, and which the lecturer does."""

import functools

from PySide6.QtCore import QObject, QSettings, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu, QWidget

from ui.text import tr
from ui.toolkit.widgets.commands import Command, refill

CHOSEN, LECTURER = "present/screen", "present/lecturer"


def separate_screens() -> list[QScreen]:
    """The primary one first. A screen that mirrors another is left out: it can hide nothing."""
    screens: list[QScreen] = []
    for screen in QGuiApplication.screens():
        if not any(screen.geometry().intersects(other.geometry()) for other in screens):
            screens.append(screen)
    return screens


class Screens(QObject):
    changed = Signal()
    """The choice has changed, or a screen has been plugged in or out."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.menu = Command(self, tr("Present on"))
        self.swap = Command(
            self, tr("Use the next screen"), self._use_next, icon="television-play", keys=["O"]
        )
        self._show_lecturer = Command(
            self,
            tr("Show my notes on another screen"),
            self._choose_lecturer,
            checked=QSettings().value(LECTURER) != "off",
        )
        self._list = QMenu(window)
        self.menu.setMenu(self._list)
        self._list.aboutToShow.connect(self._list_screens)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._follow_plugs)
        app.screenRemoved.connect(self._follow_plugs)

    def audience(self) -> QScreen:
        """The chosen screen if it is plugged in. Otherwise the last, which is not the laptop's."""
        screens, name = separate_screens(), QSettings().value(CHOSEN)
        return next((screen for screen in screens if screen.name() == name), screens[-1])

    def lecturer(self) -> QScreen | None:
        others = [screen for screen in separate_screens() if screen is not self.audience()]
        return others[0] if others and self._show_lecturer.isChecked() else None

    def choose(self, name: str) -> None:
        QSettings().setValue(CHOSEN, name)
        self.changed.emit()

    def _use_next(self) -> None:
        # With one screen there is nothing to choose, and the choice for two must be kept.
        if len(screens := separate_screens()) > 1:
            self.choose(screens[(screens.index(self.audience()) + 1) % len(screens)].name())

    def _choose_lecturer(self) -> None:
        QSettings().setValue(LECTURER, "on" if self._show_lecturer.isChecked() else "off")
        self.changed.emit()

    @Slot()
    def _follow_plugs(self) -> None:
        # Qt first moves the windows of a screen that has gone.
        QTimer.singleShot(0, self, self.changed.emit)

    def _list_screens(self) -> None:
        choices = [
            Command(
                self._list,
                f"{screen.name()}  ({screen.size().width()}×{screen.size().height()})",
                functools.partial(self.choose, screen.name()),
                checked=screen is self.audience(),
            )
            for screen in separate_screens()
        ]
        refill(self._list, [*choices, None, self._show_lecturer])
