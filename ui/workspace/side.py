"""The panels beside a board: one deck above, and below it one or two, as the width allows."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter

from ui.toolkit.look import look
from ui.workspace.deck import Deck, Panel

GAP = 8
TWO_ABREAST = 620


class Splitter(QSplitter):
    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self.setHandleWidth(GAP)
        self.setChildrenCollapsible(False)


class Side(Splitter):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.decks = Deck(), Deck(), Deck()
        self._upper: list[Panel] = []
        self._lower: list[Panel] = []
        self._only: Collection[str] | None = None
        self._allowed: Collection[str] | None = None
        self._before: list[Panel] = []
        self._below = Splitter(Qt.Orientation.Horizontal)
        self.addWidget(self.decks[0])
        self.addWidget(self._below)
        self._below.addWidget(self.decks[1])
        self._below.addWidget(self.decks[2])
        self.setSizes([5800, 4200])
        self._below.setSizes([5800, 4200])
        for deck in self.decks:
            deck.enlarge.toggled.connect(self._arrange)

    @property
    def panels(self) -> list[Panel]:
        return self._among(self._upper + self._lower)

    def set_panels(self, upper: Sequence[Panel], lower: Sequence[Panel] = ()) -> None:
        self._upper, self._lower = list(upper), list(lower)
        self._arrange()

    def show_only(self, names: Collection[str] | None) -> None:
        """Show just these panels, each in a deck of its own where there is room. None shows all."""
        self._only = names
        self._arrange()

    def restrict(self, names: Collection[str] | None) -> None:
        """Withhold all other panels, from the screen and from exports. None brings them back."""
        if names == self._allowed:
            return
        if self._allowed is None:
            self._before = [deck.current for deck in self.decks if deck.current]
        self._allowed = names
        self._arrange()
        for deck in self.decks if names is None else ():
            for panel in set(self._before).intersection(deck.panels):
                deck.turn_to(panel)

    def _among(self, panels: list[Panel]) -> list[Panel]:
        return [each for each in panels if self._allowed is None or each.name in self._allowed]

    def turn_to(self, name: str) -> None:
        """Bring a panel into sight."""
        for deck in self.decks:
            for panel in deck.panels:
                if panel.name == name:
                    deck.turn_to(panel)
                    for other in self.decks:
                        other.enlarge.setChecked(other is deck and other.enlarge.isChecked())

    def on_show(self) -> list[Panel]:
        return [deck.current for deck in self.decks if deck.current and not deck.isHidden()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    @Slot()
    def _arrange(self) -> None:
        abreast = self.width() >= look().theme.px(TWO_ABREAST)
        upper, lower = self._among(self._upper), self._among(self._lower)
        if self._only is not None and self._allowed is None:
            chosen = [panel for panel in self.panels if panel.name in self._only]
            upper, lower = chosen[:1], chosen[1:]
        cut = 1 if abreast else len(lower)
        shares = upper, lower[:cut], lower[cut:]
        below = self.decks[1].current
        for deck, panels in zip(self.decks, shares, strict=True):
            deck.set_panels(panels)
        if below in self.decks[2].panels:  # It stays in sight as it moves over.
            self.decks[2].turn_to(below)
        filled = [deck for deck in self.decks if deck.panels]
        shown = [deck for deck in filled if deck.enlarge.isChecked()] or filled
        for deck in self.decks:
            deck.setVisible(deck in shown)
        self._below.setVisible(any(deck in shown for deck in self.decks[1:]))
