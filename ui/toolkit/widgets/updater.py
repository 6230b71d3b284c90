"""Updates a visible view at once, and a hidden one when it is next shown."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, SignalInstance, Slot
from PySide6.QtWidgets import QWidget

from explorer.session.events import Event


class LazyUpdater(QObject):
    """Calls `renew` after any signal. To draw a hidden view, call `update_if_stale` first."""

    def __init__(
        self, view: QWidget, renew: Callable[[], None], *signals: SignalInstance | Event[[]]
    ) -> None:
        super().__init__(view)
        self._view, self._renew, self._stale = view, renew, True
        view.installEventFilter(self)
        for signal in signals:
            signal.connect(self.invalidate)

    @Slot()
    def invalidate(self) -> None:
        self._stale = True
        if self._view.isVisible():
            self.update_if_stale()

    def update_if_stale(self) -> None:
        if self._stale:
            self._stale = False
            self._renew()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.update_if_stale()
        return False
