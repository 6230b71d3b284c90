"""A progress bar on standard error, shown only at a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

import rich.console
import rich.progress

from explorer.progress import Progress
from explorer.text import Text


@contextmanager
def progress_bar(title: Text) -> Iterator[Progress]:
    console = rich.console.Console(stderr=True)
    with rich.progress.Progress(
        console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(str(title), total=1)
        yield lambda share: bar.update(task, completed=share)
