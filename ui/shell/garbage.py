"""Collects garbage on the window's thread alone.

Python collects on whichever thread happens to be allocating, and Qt may crash when a widget or a
timer is destroyed in the background.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QObject

from ui.toolkit.widgets.controls import timer

INTERVAL = 200
FULL_EVERY = 100
"""A full collection holds up the window, so most collections take in only the younger objects."""


class GarbageCollector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._collections = 0
        gc.disable()
        timer(self, self._collect, every=INTERVAL)

    def _collect(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            self._collections += 1
            gc.collect(1 if self._collections % FULL_EVERY else 2)


@contextmanager
def collecting(parent: QObject) -> Iterator[None]:
    """The same for a while, in a user's own Python."""
    was_on, collector = gc.isenabled(), GarbageCollector(parent)
    try:
        yield
    finally:
        shiboken6.delete(collector)
        if was_on:
            gc.enable()
