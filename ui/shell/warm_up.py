"""After the first start of a version, has another process compile kernels ahead of need."""

import pkgutil

from PySide6.QtCore import QObject

from explorer import cache
from explorer.child_process import ChildProcess
from explorer.compiled.sources import stamp
from ui.shell.window import Window
from ui.toolkit.task import busy_tasks
from ui.toolkit.widgets.controls import timer


def _warm_up(parent: object) -> None:
    pkgutil.resolve_name("explorer.warm_up:warm_up")()


class WarmUp(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._timer = timer(self, self._start_if_idle, every=1000)

    def _start_if_idle(self) -> None:
        if busy_tasks(self._window):
            return
        self._timer.stop()
        note = f"kernels/warm_up-note-{stamp():x}"
        if cache.fetch(note) is not None:
            return
        cache.keep(note, b"")
        if cache.fetch(note) is not None:  # Otherwise the machine code could not be kept either.
            ChildProcess().run_and_exit(_warm_up)
