"""Opens a file in another process, so that parsing never holds up the window's thread."""

import multiprocessing
import pickle
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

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
PIECE = 1 << 20
READING = 0.85
"""The share of the work that comes before a graph's arrays are built."""


def open_aside(path: Path, progress: Progress, **options: Any) -> Document:
    """As `open_source`, for a worker thread. Cancelling stops the work at once."""
    if _is_quick(path):
        return open_source(path, progress, **options)
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_serve, args=(theirs, path, options), daemon=True)
    child.start()
    theirs.close()
    try:
        result = _receive(ours, progress)
    except (EOFError, OSError):
        cause = Text("Reading stopped short, perhaps for lack of memory.")
        raise in_file(path, InputError(cause)) from None
    finally:
        child.kill()
        child.join()
        ours.close()
    if isinstance(result, Exception):
        raise result
    return result


def _is_quick(path: Path) -> bool:
    kind = by_ending(path, READABLE)
    try:
        return path.stat().st_size < SMALL and not (kind and kind.slow)
    except (OSError, ValueError):
        return True  # It will be refused in a moment.


def _receive(pipe: Any, progress: Progress) -> Document | Exception:
    message: Any = 0.0
    while isinstance(message, float):
        progress(message)
        if pipe.poll(0.03):
            message = pipe.recv()
    skeleton, sizes = message
    buffers = [np.empty(size, np.uint8) for size in sizes]
    for buffer in buffers:
        for first in range(0, len(buffer), PIECE):
            progress(1)
            pipe.recv_bytes_into(buffer, first)
    result: Document | Exception = pickle.loads(skeleton, buffers=buffers)
    return result


def _serve(pipe: Connection, path: Path, options: dict[str, Any]) -> None:
    done = 0.0

    def report(share: float) -> None:
        nonlocal done
        if share * READING > done + 0.005:
            pipe.send(done := share * READING)

    result: Document | Exception
    try:
        result = open_source(path, report, **options)
        report(1)
        if isinstance(subject := result.scenes[0].subject, Graph):
            _prepare(subject)
    except InputError as error:
        result = error
    except Exception:
        result = RuntimeError(traceback.format_exc())
    # Arrays travel apart, in pieces, and are not copied again.
    buffers: list[pickle.PickleBuffer] = []
    skeleton = pickle.dumps(result, 5, buffer_callback=buffers.append)
    pipe.send((skeleton, [buffer.raw().nbytes for buffer in buffers]))
    for raw in (buffer.raw() for buffer in buffers):
        for first in range(0, len(raw), PIECE):
            pipe.send_bytes(raw[first : first + PIECE])


def _prepare(graph: Graph) -> None:
    """Build what the first search and the first picture need, so that it is sent along."""
    graph.space(Settings())
    _ = graph.branching, graph.network.scale, graph.network.points
    vars(graph.network).pop("index", None)  # A million objects would be slow to receive.
