"""One dial from uniform cost, through A*, to greedy search."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.settings import MAX_WEIGHT
from explorer.session.routes import RouteSession
from ui.text import tip, tr
from ui.toolkit.widgets.controls import DecimalBox, Label, named, row
from ui.workspace.transport import Slider

TENTHS = [tenth / 10 for tenth in range(21)]
WEIGHTS = (0, *(w / 20 for w in range(1, 20)), *TENTHS[10:], 2.25, 2.5, 3, 3.5, 4, 5, 7, 10, 20)
"""The stops. A* is in the middle, and one more stop beyond these is greedy search."""
ENDS = {"ucs": 0, "greedy": len(WEIGHTS)}


class WeightSlider(QWidget):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self._session = session
        self.slider = Slider(tr("From uniform cost to greedy"))
        self.slider.setToolTip(tip(tr("Drag to change w in f = g + w·h. A* is in the middle.")))
        self.slider.setRange(0, len(WEIGHTS))
        self.slider.setMinimumWidth(90)
        self.slider.setMaximumWidth(220)
        self.weight = named(DecimalBox(), tr("Weight"))
        self.weight.setMaximum(MAX_WEIGHT)
        self.weight.setSingleStep(0.1)
        self.weight.setPrefix("w = ")
        self.weight.setKeyboardTracking(False)
        self.weight.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.weight.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.weight.setFixedWidth(self.fontMetrics().horizontalAdvance("w = 0.000") + 20)
        self.ends = Label(tr("uniform cost"), "muted"), Label(tr("greedy"), "muted")
        self.setLayout(row(self.ends[0], self.slider, self.ends[1], self.weight, spacing=6))
        self.slider.valueChanged.connect(self._turn)
        self.weight.valueChanged.connect(self._type)
        self.weight.editingFinished.connect(self.weight.clearFocus)
        session.settings_changed.connect(self._show)

    def _turn(self, stop: int) -> None:
        name = self._session.settings.algorithm
        if name in ("astar", *ENDS):
            name = {place: end for end, place in ENDS.items()}.get(stop, "astar")
        weight = 1 if name in ENDS else WEIGHTS[min(stop, len(WEIGHTS) - 1)]
        self._session.change(algorithm=name, weight=float(weight))

    def _type(self, weight: float) -> None:
        self._session.change(weight=weight)

    def _show(self) -> None:
        settings = self._session.settings
        weighted = ALGORITHMS[settings.algorithm].weighted
        nearest = min(range(len(WEIGHTS)), key=lambda stop: abs(WEIGHTS[stop] - settings.weight))
        self.setEnabled(weighted or settings.algorithm in ENDS)
        self.weight.setEnabled(weighted)
        for control in self.slider, self.weight:
            control.blockSignals(True)
        self.slider.setValue(ENDS.get(settings.algorithm, nearest))
        self.weight.setSpecialValueText("w = ∞" if settings.algorithm == "greedy" else "")
        self.weight.setValue(0 if settings.algorithm in ENDS else settings.weight)
        for control in self.slider, self.weight:
            control.blockSignals(False)
