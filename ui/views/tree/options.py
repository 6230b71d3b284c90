"""What the search trees of a workspace show. They share one menu, and a scene keeps its choices."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ui.text import tr
from ui.toolkit.widgets.commands import Command, submenu

NAMES = "numbers", "moves", "costs", "duplicates", "fold", "route"
"""The options, as a scene and `render --tree` write them."""


class TreeOptions(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, *more: QAction) -> None:
        """`more` goes at the end of the menu."""
        super().__init__(parent)
        self.numbers = Command(self, tr("Number the expansions"), checked=False)
        self.moves = Command(self, tr("Label edges with the move"), checked=False)
        self.costs = Command(self, tr("Label edges with the cost"), checked=False)
        self.duplicates = Command(self, tr("Show skipped duplicates"), checked=False)
        self.fold = Command(self, tr("Fold long chains"), checked=False)
        self.route_only = Command(self, tr("Only the route and its siblings"), checked=False)
        added = self.numbers, self.moves, self.costs, self.duplicates
        self._switches = dict(zip(NAMES, (*added, self.fold, self.route_only), strict=True))
        for switch in self._switches.values():
            switch.toggled.connect(self.changed)
        self.menu = submenu(
            parent, tr("Show"), [*added, None, self.fold, self.route_only, None, *more]
        )

    @property
    def labels_edges(self) -> bool:
        return self.moves.isChecked() or self.costs.isChecked()

    def write(self) -> str:
        return ",".join(name for name, switch in self._switches.items() if switch.isChecked())

    def read(self, text: str) -> None:
        """A word that names no option is passed over."""
        names = text.replace(",", " ").split()
        for name, switch in self._switches.items():
            switch.setChecked(name in names)
