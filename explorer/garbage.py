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
    if not thresholds[0]:  # Another such call is under way, and may restore them at any moment.
        yield
        return
    gc.set_threshold(0)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
