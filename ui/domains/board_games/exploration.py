"""The dial of Monte Carlo tree search's exploration constant."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from explorer.games.settings import EXPLORATION, MAX_EXPLORATION
from ui.text import tip, tr
from ui.toolkit.widgets.controls import DecimalBox, Label, named, row
from ui.workspace.transport import Slider

STOPS = 0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, EXPLORATION, 2, 3, 4, 5, 7, 10, 20, 50
"""The usual constant is in the middle."""


class ExplorationDial(QWidget):
    def __init__(self, change: Callable[[float], None]) -> None:
        super().__init__()
        self.slider = Slider(tr("Exploration"))
        self.slider.setRange(0, len(STOPS) - 1)
        self.slider.setFixedWidth(96)
        self.box = named(DecimalBox(), tr("Exploration constant"))
        self.box.setRange(0, MAX_EXPLORATION)
        self.box.setSingleStep(0.1)
        self.box.setPrefix("c = ")
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.box.setFixedWidth(self.fontMetrics().horizontalAdvance("c = 0.000") + 20)
        self.setToolTip(
            tip(tr("A low c keeps to the moves that look best. A high c tries all moves alike."))
        )
        self.setLayout(row(Label(tr("Exploration"), "muted"), self.slider, self.box, spacing=6))
        self.slider.valueChanged.connect(lambda stop: change(float(STOPS[stop])))
        self.box.valueChanged.connect(change)
        self.box.editingFinished.connect(self.box.clearFocus)

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self.slider), QSignalBlocker(self.box):
            self.slider.setValue(min(range(len(STOPS)), key=lambda n: abs(STOPS[n] - value)))
            self.box.setValue(value)
