"""Starts the program's window. Qt is imported once it is known to have what it needs."""

import gc
import signal
from typing import Any

from explorer.compiled import load_in_background
from ui.shell.display import check_display


def open_window(problem: str | None = None, /, **options: Any) -> None:
    """Return when it has been closed."""
    check_display()
    gc.disable()  # Starting makes many objects and little garbage. GarbageCollector takes over.

    from PySide6.QtCore import QTimer

    from ui.languages.current import choice, language_for, set_language
    from ui.shell.errors import ErrorReporter
    from ui.shell.garbage import GarbageCollector
    from ui.shell.warm_up import WarmUp
    from ui.shell.window import Window
    from ui.toolkit.application import application, apply_chosen_theme, run_event_loop

    def begin() -> None:
        shown.start_recovery().offer()
        if problem or options:
            shown.files.open(problem or str(shown.domains[shown.domain].example), **options)

    app = application()
    apply_chosen_theme(app)
    set_language(language_for(choice()))
    load_in_background()
    shown = Window()
    ErrorReporter(app)
    GarbageCollector(app)
    # Ctrl+C would otherwise raise in whichever slot ran next. Unsaved work is recovered.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    shown.show()
    WarmUp(shown)
    # In the event loop, where a fault costs a dialog and not the window.
    QTimer.singleShot(0, shown, begin)
    run_event_loop()
