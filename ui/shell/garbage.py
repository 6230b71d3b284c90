"""Collects garbage on the window's thread alone.

Python collects on whichever thread happens to be allocating, and Qt may crash when a widget or a
timer is destroyed in the background.
"""

import gc

from PySide6.QtCore import QObject, QTimer, Slot

INTERVAL = 200
LOOKS_A_SWEEP = 100
"""A full collection holds up the window, so most looks take in only the younger objects."""


class GarbageCollector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._looks = 0
        gc.disable()
        timer = QTimer(self)
        timer.timeout.connect(self._look)
        timer.start(INTERVAL)

    @Slot()
    def _look(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            self._looks += 1
            gc.collect(1 if self._looks % LOOKS_A_SWEEP else 2)
