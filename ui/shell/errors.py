"""Tells the user of an error that nothing expected, and lets the program go on."""

import platform
import sys
import threading
import time
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot, qVersion
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMainWindow, QWidget

from explorer import __version__
from ui.text import tr
from ui.toolkit.widgets.controls import Label, output_box, push_button
from ui.toolkit.widgets.dialogs import Dialog, Standard

REPEAT_WITHIN = 2.0
"""A fault that is back within these seconds, as a failing paint is, is not shown again."""


class ErrorReporter(QObject):
    """Hears of every uncaught exception, on any thread. Only one dialog is open at a time."""

    _raised = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.dialog: ErrorDialog | None = None
        self._shown: set[str] = set()
        self._repeating: set[str] = set()
        self._dismissed = 0.0
        # Queued, since no dialog can open on another thread or in the middle of a paint.
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch
        threading.excepthook = lambda raised: self._catch(*raised[:3])

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        place = repr((kind, [(f.filename, f.lineno) for f in traceback.extract_tb(trace)[-1:]]))
        if place not in self._repeating:
            sys.__excepthook__(kind, error or kind(), trace)
            self._raised.emit(place, "".join(traceback.format_exception(kind, error, trace)))

    @Slot(str, str)
    def _show(self, place: str, details: str) -> None:
        if place in self._repeating:
            return
        if place in self._shown and (
            self.dialog or time.monotonic() - self._dismissed < REPEAT_WITHIN
        ):
            self._repeating.add(place)
            return
        if self.dialog is None:
            self._shown.clear()
            self.dialog = ErrorDialog(_main_window())
            self.dialog.finished.connect(self._dismiss)
            self.dialog.show()
        self._shown.add(place)
        self.dialog.details.appendPlainText(details)

    def _dismiss(self) -> None:
        self.dialog, self._dismissed = None, time.monotonic()


def _main_window() -> QWidget | None:
    """The window is looked for each time, since a change of language replaces it."""
    shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    return next((each for each in shown if isinstance(each, QMainWindow)), None)


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, buttons=Standard.Close)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        heading = Label(tr("Search Explorer has met an error of its own."), "heading", wrap=True)
        advice = tr(
            "Your work is still open. Save it, and restart if anything looks wrong. "
            "If you report this, include the details below."
        )
        self.details = output_box(
            tr("Details"),
            f"Search Explorer {__version__}, Python {platform.python_version()}, "
            f"Qt {qVersion()}, {platform.platform()}\n",
        )
        self.copy = push_button(tr("Copy details"), self._copy)
        self.buttons.addButton(self.copy, QDialogButtonBox.ButtonRole.ActionRole)
        self.lay_out(heading, Label(advice, wrap=True), self.details)
        self.resize_within_screen(680, 420)
        close = self.buttons.button(Standard.Close)
        close.setDefault(True)
        close.setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
