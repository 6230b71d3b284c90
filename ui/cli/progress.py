"""The progress bar of the commands that take a while."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from explorer.progress import Progress, unwatched
from explorer.text import Text
from ui.cli.streams import unfiltered


@contextmanager
def progress_bar(title: Text) -> Iterator[Progress]:
    """Drawn on standard error if that is a terminal, and gone afterwards."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    import rich.console
    import rich.progress

    console = rich.console.Console(file=unfiltered(sys.stderr))
    # What it redirected would reach the terminal with its escape codes.
    with rich.progress.Progress(
        console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task(str(title), total=1)
        yield lambda share: bar.update(task, completed=share)
