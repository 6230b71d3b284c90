"""The lecturer's choice of larger or smaller type, which is remembered."""

from PySide6.QtCore import QObject, QSettings, Signal

from ui.text import tr
from ui.toolkit.widgets.commands import Command

GROWTH, SIZES = 1.1, range(-4, 5)
"""Each size of type is larger than the one before by this factor. Size 0 is the usual one."""


class TypeSize(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.smaller = Command(
            self,
            tr("Smaller type"),
            lambda: self._change(-1),
            icon="format-font-size-decrease",
            keys=["-"],
        )
        self.larger = Command(
            self,
            tr("Larger type"),
            lambda: self._change(1),
            icon="format-font-size-increase",
            keys=["+", "="],
        )

    @property
    def factor(self) -> float:
        return GROWTH ** _saved_size()

    def _change(self, by: int) -> None:
        if (size := _saved_size() + by) in SIZES:
            QSettings().setValue("present/size", size)
            self.changed.emit()


def _saved_size() -> int:
    saved = str(QSettings().value("present/size"))
    return next((size for size in SIZES if str(size) == saved), 0)
