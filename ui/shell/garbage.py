"""Collects garbage on the window's thread alone.

Python collects on whichever thread happens to be allocating, and Qt may crash when a widget or a
timer is destroyed in the background.
"""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QObject

from ui.toolkit.widgets.controls import timer

INTERVAL = 200
FULL_EVERY = 100
"""A full collection holds up the window, so most collections take in only the younger objects."""
RESTS, LATEST = 5, 400
"""A full one waits for so many idle intervals in a row, but for no more collections than this."""


class GarbageCollector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._collections = self._rests = 0
        self._worked = time.process_time()
        gc.disable()
        timer(self, self._collect, every=INTERVAL)

    def _collect(self) -> None:
        before, self._worked = self._worked, time.process_time()
        self._rests = self._rests + 1 if self._worked - before < 0.05 * INTERVAL / 1000 else 0
        if self._collections >= (FULL_EVERY if self._rests >= RESTS else LATEST):
            self._collections = 0
            gc.collect()
        elif gc.get_count()[0] > gc.get_threshold()[0]:
            self._collections += 1
            gc.collect(1)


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
