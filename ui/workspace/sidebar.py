"""The panels beside a board: one group of tabs above, and below it one or two."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter

from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import timer
from ui.workspace.panel_tabs import Panel, PanelTabs

GAP = 8
TWO_COLUMNS = 560
NAME = 100
"""The width of a name for which the first of two columns has room."""


class Splitter(QSplitter):
    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self.setHandleWidth(GAP)
        self.setChildrenCollapsible(False)


class Sidebar(Splitter):
    arranged = Signal()

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.groups = PanelTabs(), PanelTabs(), PanelTabs()
        self.builds_panels = True
        """False where no one will see them, as behind a picture of the board."""
        self._upper: list[Panel] = []
        self._lower: list[Panel] = []
        self._only: Collection[str] | None = None
        self._allowed: Collection[str] | None = None
        self._filler: str | None = None
        self._before: list[Panel] = []
        self._extra = 0
        self._below = Splitter(Qt.Orientation.Horizontal)
        self.addWidget(self.groups[0])
        self.addWidget(self._below)
        self._below.addWidget(self.groups[1])
        self._below.addWidget(self.groups[2])
        self.setSizes([5800, 4200])
        self._below.setSizes([4800, 5200])
        self._builder = timer(self, self._build_one, once=True)
        self._builder.setInterval(1)
        for group in self.groups:
            group.painted_empty.connect(self._builder.start)
            group.enlarge.toggled.connect(self._arrange)
            group.turned.connect(self._show_groups)

    @property
    def panels(self) -> list[Panel]:
        """Those that can be shown now."""
        return self._among(self._upper + self._lower)

    @property
    def sections(self) -> tuple[Sequence[Panel], Sequence[Panel]]:
        """Every panel above, and every panel below, whether or not it can be shown now."""
        return self._upper, self._lower

    def why_unavailable(self, panel: Panel) -> str:
        withheld = self._allowed is not None and panel.name not in self._allowed
        return panel.unavailable or (tr("hidden while you answer") if withheld else "")

    def set_panels(self, upper: Sequence[Panel], lower: Sequence[Panel] = ()) -> None:
        self._upper, self._lower = list(upper), list(lower)
        self._arrange()

    def reserve(self, name_width: int) -> None:
        """Have two columns below only where the first has room for names of this width."""
        if (extra := 2 * max(0, name_width - NAME)) != self._extra:
            self._extra = extra
            self._arrange()

    def show_only(self, names: Collection[str] | None) -> None:
        """Show just these panels, each in its own group if there is room. None shows all."""
        self._only = names
        self._arrange()

    def fill_with(self, name: str | None) -> None:
        """Show this panel, and no other group while it is on show."""
        self._filler = name
        self._arrange()
        self.show_panel(name or "")

    @property
    def filling_group(self) -> PanelTabs | None:
        shown = (g for g in self.groups if g.current and g.current.name == self._filler)
        return next(shown, None)

    def restrict(self, names: Collection[str] | None) -> None:
        """Withhold all other panels, from the screen and from exports. None brings them back."""
        if names == self._allowed:
            return
        if self._allowed is None:
            self._before = [group.current for group in self.groups if group.current]
        self._allowed = names
        self._arrange()
        for group in self.groups if names is None else ():
            for panel in set(self._before).intersection(group.panels):
                group.show_panel(panel)

    def _among(self, panels: list[Panel]) -> list[Panel]:
        return [each for each in panels if not self.why_unavailable(each)]

    def show_panel(self, name: str) -> None:
        """Bring a panel into sight."""
        for group in self.groups:
            for panel in group.panels:
                if panel.name == name:
                    group.show_panel(panel)
                    for other in self.groups:
                        other.enlarge.setChecked(other is group and other.enlarge.isChecked())

    def visible_panels(self) -> list[Panel]:
        return [group.current for group in self.groups if group.current and not group.isHidden()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def build(self) -> None:
        for group in self.groups if self.builds_panels else ():
            group.build()

    @Slot()
    def _build_one(self) -> None:
        """One at a time, so that the window paints and takes input between them."""
        empty = [group for group in self.groups if group.is_empty and group.isVisible()]
        if empty and self.builds_panels:
            empty[0].build()
            self._builder.start()

    @Slot()
    def _arrange(self) -> None:
        two_columns = self.width() >= appearance().theme.px(TWO_COLUMNS + self._extra)
        upper, lower = self._among(self._upper), self._among(self._lower)
        if self._only is not None and self._allowed is None:
            chosen = [panel for panel in self.panels if panel.name in self._only]
            chosen = [panel for panel in self.panels if panel.name == self._filler] or chosen
            upper, lower = chosen[:1], chosen[1:]
        cut = 1 if two_columns else len(lower)
        shares = upper, lower[:cut], lower[cut:]
        below = self.groups[1].current
        for group, panels in zip(self.groups, shares, strict=True):
            group.set_panels(panels)
        if below in self.groups[2].panels:  # It stays in sight as it moves over.
            self.groups[2].show_panel(below)
        self._show_groups()

    @Slot()
    def _show_groups(self) -> None:
        filled = [group for group in self.groups if group.panels]
        shown = [group for group in filled if group.enlarge.isChecked()] or filled
        shown = [self.filling_group] if self.filling_group else shown
        for group in self.groups:
            group.setVisible(group in shown)
        self._below.setVisible(any(group in shown for group in self.groups[1:]))
        self.arranged.emit()
