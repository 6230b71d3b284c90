"""Gets machine code ahead of need, once the window is idle.

After the first start of a version, another process compiles it. Later, a thread loads it.
"""

import pkgutil
import threading

from PySide6.QtCore import QObject

from explorer import cache
from explorer.child_process import ChildProcess
from explorer.compiled.sources import stamp
from ui.shell.window import Window
from ui.toolkit.task import busy_tasks
from ui.toolkit.widgets.controls import timer

DONE = b"done"


def _note() -> str:
    return f"kernels/warm_up-note-{stamp():x}"


def _compile(parent: object) -> None:
    note = _note()
    pkgutil.resolve_name("explorer.warm_up:warm_up")()
    cache.keep(note, DONE)


def _load() -> None:
    pkgutil.resolve_name("explorer.warm_up:load")()


class WarmUp(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._timer = timer(self, self._start_if_idle, every=1000)

    def _start_if_idle(self) -> None:
        if busy_tasks(self._window):
            return
        self._timer.stop()
        if cache.fetch(_note()) == DONE:
            threading.Thread(target=_load).start()
            return
        cache.keep(_note(), b"")
        if cache.fetch(_note()) is not None:  # Otherwise the machine code could not be kept either.
            ChildProcess().run_and_exit(_compile)
