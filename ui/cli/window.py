"""With no command: open the window."""

import signal
from typing import Annotated

import typer

from explorer.compiled import load_in_background
from ui.cli.options import Options, with_search_options
from ui.shell.display import check_display


@with_search_options
def window(
    options: Options,
    problem: Annotated[str | None, typer.Argument(help="A file, an example or a board.")] = None,
) -> None:
    """Open the window. This is the default command."""
    check_display()

    from PySide6.QtCore import QTimer

    from ui.languages.current import choice, language_for, set_language
    from ui.shell.errors import ErrorReporter
    from ui.shell.garbage import GarbageCollector
    from ui.shell.warm_up import WarmUp
    from ui.shell.window import Window
    from ui.toolkit.application import application, apply_chosen_theme
    from ui.toolkit.task import may_begin

    def begin() -> None:
        shown.start_recovery().offer()
        if problem or options:
            shown.files.open(problem or str(shown.domains[shown.domain].example), **options)

    app = application()
    apply_chosen_theme(app)
    set_language(language_for(choice()))
    may_begin.clear()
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
    app.exec()
