"""Holds back Python's collector of cycles during work that only adds objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """The collector would walk the growing data again and again.

    This leaves gc.disable() to the window, so that no thread turns the collector on behind it.
    """
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    try:
        yield
    finally:
        if thresholds[0]:  # Or else another such call is under way, and will restore them.
            gc.set_threshold(*thresholds)
