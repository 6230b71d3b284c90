"""The numbers that belong to the active search's algorithm, such as the width of a beam."""

import functools

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.settings import PARAMETERS
from explorer.session.routes import RouteSession
from ui.text import say, tip
from ui.toolkit.widgets.controls import Label, container, row, spin


class Parameters(QWidget):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self._session = session
        self.boxes, self._fields = {}, {}
        for name, (title, summary, least, most) in PARAMETERS.items():
            box = self.boxes[name] = spin(say(title), least, most, least)
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.setFixedWidth(self.fontMetrics().horizontalAdvance("0000") + 36)
            box.valueChanged.connect(functools.partial(self._change, name))
            box.editingFinished.connect(box.clearFocus)
            self._fields[name] = container(row(Label(say(title), "muted"), box, spacing=6))
            self._fields[name].setToolTip(tip(say(summary)))
        self.boxes["bound"].setSpecialValueText("∞")
        self.setLayout(row(*self._fields.values(), spacing=12))
        session.settings_changed.connect(self._show)
        self._show()

    def _change(self, name: str, value: int) -> None:
        self._session.change(**{name: value})

    def _show(self) -> None:
        settings = self._session.settings
        used = ALGORITHMS[settings.algorithm].parameters(settings)
        for name, box in self.boxes.items():
            box.blockSignals(True)
            box.setValue(getattr(settings, name))
            box.blockSignals(False)
            self._fields[name].setVisible(name in used)
        self.setHidden(not used)
