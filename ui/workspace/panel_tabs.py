"""A card that holds several panels, one on show. A panel is made when it is first wanted."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Signal, Slot
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout, QWidget

from ui.text import tr
from ui.toolkit.painting.drawing import draw_text
from ui.toolkit.painting.view import View
from ui.toolkit.theme import LARGE, Theme
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, column, container, row


@dataclass(eq=False)
class Panel:
    name: str
    title: str
    make: Callable[[], QWidget]
    actions: Sequence[QAction] = ()
    """These and the widget's own actions become buttons beside the tabs."""
    question: str = ""
    """What it answers, for the menu of panels: "Is h admissible?"."""
    unavailable: str = ""
    """Why it does not apply now, if it does not. Call `Sidebar.set_panels` after changing it."""
    shows_result: bool = False
    """Whether it tells how the search ends, whatever step is on show."""

    @functools.cached_property
    def widget(self) -> QWidget:
        widget = self.make()
        widget.addActions(self.actions)
        return widget

    @property
    def made(self) -> bool:
        return "widget" in vars(self)


class QuestionMark(View):
    def __init__(self) -> None:
        super().__init__(tr("The result comes with the last beat"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.setFont(theme.font(3 * LARGE, bold=True))
        draw_text(painter, rect, "?", theme.faint)


class PanelTabs(QFrame):
    turned = Signal()
    painted_empty = Signal()
    """Panels import a good deal, so the window is painted once without them."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.panels: list[Panel] = []
        self.current: Panel | None = None
        self.enlarge = Command(self, tr("Enlarge"), icon="arrow-expand", checked=False)
        self._tabs: list[Button] = []
        self._tab_row, self._tool_row = row(spacing=0), row(spacing=0)
        self._enlarge = Button(self.enlarge)
        self._tools = container(row(self._tool_row, self._enlarge, spacing=0))
        tabs = container(row(self._tab_row, STRETCH, spacing=0))
        tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.header = container(row(tabs, self._tools, spacing=0, margins=(5, 1, 3, 0)))
        self.header.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._tools.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._pages = QStackedLayout()
        self._body, self._withheld = container(self._pages), False
        self._body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.cover = QuestionMark()
        self.setLayout(column(self.header, self._body, self.cover, spacing=2, margins=(2, 0, 2, 3)))
        self.cover.hide()

    def withhold_result(self, withheld: bool) -> None:
        """Cover a panel that shows the result.

        It is folded and not hidden, so that it goes on with its work and its marks on the board.
        """
        self._withheld = withheld
        covered = bool(withheld and self.current and self.current.shows_result)
        self.cover.setVisible(covered)
        self._body.setMaximumHeight(0 if covered else self.maximumHeight())

    def minimumSizeHint(self) -> QSize:
        return QSize(180, 110)

    def set_panels(self, panels: list[Panel]) -> None:
        if panels == self.panels:
            return
        old = dict(zip(self.panels, self._tabs, strict=True))
        self.panels = panels
        for tab in self._tabs:
            self._tab_row.removeWidget(tab)
        self._tabs = [old.pop(each) if each in old else self._make_tab(each) for each in panels]
        for tab in self._tabs:
            self._tab_row.addWidget(tab)
        for tab in old.values():
            tab.hide()
            tab.command.deleteLater()
            tab.deleteLater()
        self.show_panel(self.current if self.current in panels else next(iter(panels), None))

    def _make_tab(self, panel: Panel) -> Button:
        show = functools.partial(self.show_panel, panel)
        turn = Command(self, panel.title, show, checked=False, hint=panel.question)
        return Button(turn, role="tab")

    def show_panel(self, panel: Panel | None) -> None:
        self.current = panel
        self.withhold_result(self._withheld)
        for each, tab in zip(self.panels, self._tabs, strict=True):
            tab.command.setChecked(each is panel)
        if self._pages.count():
            self.build()
        self._fit_tabs()
        self.update()
        self.turned.emit()

    @Slot()
    def build(self) -> None:
        """Make and show the current panel."""
        if self.current is None or self._pages.currentWidget() is self.current.widget:
            return
        widget = self.current.widget
        self._pages.addWidget(widget)
        self._pages.setCurrentWidget(widget)
        widget.show()
        buttons: list[Button] = list(self._tools.findChildren(Button))
        for button in buttons:
            if button is not self._enlarge:
                self._tool_row.removeWidget(button)
                button.hide()
                button.deleteLater()
        for action in widget.actions():
            self._tool_row.addWidget(button := Button(action))
            button.setProperty("drops", action.menu() is not None)
            button.show()
        self._fit_tabs()

    @property
    def is_empty(self) -> bool:
        """Whether its first panel is yet to be built."""
        return self.current is not None and not self._pages.count()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.is_empty:
            self.painted_empty.emit()

    def resizeEvent(self, event: object) -> None:
        self._fit_tabs()

    def _fit_tabs(self) -> None:
        """Show the current tab and as many of the first as fit. The menu of panels has all."""
        widths = {tab: tab.sizeHint().width() for tab in self._tabs}
        self._tool_row.invalidate()  # Qt would not measure an inner row again until later.
        tools = self._tool_row.sizeHint().width() + self._enlarge.sizeHint().width()
        room = self.width() - tools - 14
        for tab in sorted(self._tabs, key=lambda tab: not tab.isChecked()):
            room -= widths[tab]
            tab.setVisible(room >= 0 or tab.isChecked())
