"""With no command: open the window."""

from typing import Annotated

import typer

from ui.cli.options import Options, with_search_options
from ui.shell.start import open_window


@with_search_options
def window(
    options: Options,
    problem: Annotated[str | None, typer.Argument(help="A file, an example or a board.")] = None,
) -> None:
    """Open the window. This is the default command."""
    open_window(problem, **options)
