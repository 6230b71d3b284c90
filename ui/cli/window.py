"""With no command: open the window."""

from typing import Annotated

import typer

from ui.cli.options import Options, with_search_options
from ui.shell.display import check_display


@with_search_options
def window(
    options: Options,
    problem: Annotated[str | None, typer.Argument(help="A file, an example or a board.")] = None,
) -> None:
    """Open the window. This is the default command."""
    check_display()

    from ui.documents.recovery import Recovery
    from ui.languages.speaking import choice, language_for, speak
    from ui.shell.application import application, wear_chosen_theme
    from ui.shell.warm_up import WarmUp
    from ui.shell.window import Window

    app = application()
    wear_chosen_theme(app)
    speak(language_for(choice()))
    shown = Window()
    shown.show()
    WarmUp(shown)
    Recovery(shown).offer()
    if problem or options:
        shown.files.open(problem or "serpentine", **options)
    app.exec()
