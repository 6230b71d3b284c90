"""Starts Qt, in the user's theme."""

import sys

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from explorer import __version__
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK, LIGHT, THEMES


def application(*arguments: str) -> QApplication:
    """The `arguments` are for Qt, and count only if it has not started yet."""
    app = QApplication.instance() or QApplication([*sys.argv[:1], *arguments])
    assert isinstance(app, QApplication)
    app.setOrganizationName("search-explorer")
    app.setApplicationName("search-explorer")
    app.setApplicationVersion(__version__)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    # Painting takes the GIL back hundreds of times a frame, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0002)
    return app


def run_event_loop() -> None:
    """PySide 6.8.0 crashes if an event handler lets out an exception that has no object yet.

    Python 3.11 puts off making that object, unless it is already handling an exception.
    """
    try:
        raise RuntimeError("The event loop is running. This is not the fault.")
    except RuntimeError:
        QApplication.exec()


def apply_chosen_theme(app: QApplication) -> None:
    usual = DARK if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    appearance().set_theme(THEMES.get(str(QSettings().value("theme")), usual))
