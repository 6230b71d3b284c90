"""After a start with an empty cache, has another process compile the rest ahead of need."""

import pkgutil

from PySide6.QtCore import QObject

from explorer.child_process import ChildProcess
from explorer.compiled import compiled_here
from explorer.folders import cache_folder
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
        if compiled_here and (cache_folder() / "kernels").is_dir():
            ChildProcess().run_and_exit(_warm_up)
