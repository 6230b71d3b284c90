"""Opens a file in another process, so that parsing never holds up the window's thread."""

from pathlib import Path
from typing import Any

from explorer.child_process import ChildDied, ChildProcess
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.catalogue import READABLE, by_ending
from explorer.formats.parsing.reading import in_file
from explorer.formats.sources import open_source
from explorer.progress import Progress
from explorer.scene import Document
from explorer.search.settings import Settings
from explorer.text import Text

SMALL = 50_000
"""Bytes that are read in less time than a process takes to start."""
READING = 0.85
"""The share of the work that comes before a graph's arrays are built."""


def open_cancellably(path: Path, progress: Progress, **options: Any) -> Document:
    """As `open_source`, for a task. Cancelling stops the work at once."""
    if _is_quick(path):
        return open_source(path, progress, **options)
    try:
        with ChildProcess() as child:
            document: Document = child.call(_read, path, options, progress=progress)
    except ChildDied:
        cause = Text("Reading stopped short, perhaps for lack of memory.")
        raise in_file(path, InputError(cause)) from None
    return document


def _is_quick(path: Path) -> bool:
    kind = by_ending(path, READABLE)
    try:
        return path.stat().st_size < SMALL and not (kind and kind.slow)
    except (OSError, ValueError):
        return True  # It will be refused in a moment.


def _read(progress: Progress, path: Path, options: dict[str, Any]) -> Document:
    document = open_source(path, lambda share: progress(share * READING), **options)
    if isinstance(subject := document.scenes[0].subject, Graph):
        _prepare(subject)
    return document


def _prepare(graph: Graph) -> None:
    """Build what the first search and the first picture need, so that it is sent along."""
    graph.space(Settings())
    _ = graph.branching, graph.network.scale, graph.network.points
    vars(graph.network).pop("index", None)  # A million objects would be slow to receive.
