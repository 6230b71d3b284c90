"""A window that is never put on a screen, for making pictures."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QSizeF, Qt, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from explorer.scene import Scene
from explorer.search.choices import check_choice
from ui.domains.catalogue import DOMAINS
from ui.features.export.request import WINDOW, PictureStyle
from ui.languages.current import set_language
from ui.languages.table import ENGLISH
from ui.toolkit.appearance import appearance
from ui.toolkit.application import application
from ui.toolkit.theme import THEMES
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace

SMALLEST, USUAL = QSizeF(1024, 640), QSizeF(1440, 900)


def _bare_window(scene: Scene) -> MainWindow:
    window = MainWindow(DOMAINS)
    window.begin(scene)
    return window


@contextmanager
def offscreen(theme: str = "light", language: str = ENGLISH) -> Iterator[QApplication]:
    """Start Qt, in a theme and a language."""
    app = application()
    check_choice("theme", theme, list(THEMES))
    appearance().set_theme(THEMES[theme])
    set_language(language)
    handler = qInstallMessageHandler(_report)
    try:
        yield app
    finally:
        qInstallMessageHandler(handler)  # type: ignore[arg-type]


@contextmanager
def offscreen_workspace(
    scene: Scene,
    style: PictureStyle,
    theme: str = "light",
    language: str = ENGLISH,
    make_window: Callable[[Scene], MainWindow] = _bare_window,
) -> Iterator[Workspace]:
    """The scene, with its searches finished."""
    with offscreen(theme, language) as app:
        window = make_window(scene)
        try:
            # A panel that a scene names may put marks on the board.
            window.workspace.sidebar.builds_panels = style.view != "board" or "panels" in scene.view
            window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            window.resize(_layout_size(style).toSize())
            window.show()
            app.processEvents()
            window.setUpdatesEnabled(False)  # Or it would paint itself at every step, for no one.
            window.workspace.settle()
            yield window.workspace
        finally:
            window.close_guards.clear()
            window.close()
            window.deleteLater()
            app.sendPostedEvents(window, QEvent.Type.DeferredDelete)


def _report(kind: object, context: object, message: str) -> None:
    """Qt remarks, to no purpose, on each thing that a window cannot do without a screen."""
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


def _layout_size(style: PictureStyle) -> QSizeF:
    """The picture's shape, at a size for which the window was designed."""
    if style.view != WINDOW or style.size is None:
        return USUAL
    size, cover = QSizeF(*style.size), Qt.AspectRatioMode.KeepAspectRatioByExpanding
    least, most = size.scaled(SMALLEST, cover), size.scaled(USUAL, cover)
    return size.expandedTo(least).boundedTo(most).boundedTo(USUAL * 3)
