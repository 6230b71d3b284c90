"""Small widgets and layouts, made the same way everywhere."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from ui.text import tip

FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1
"""Where a combo box keeps an item's flags."""
STRETCH = None
Item = QWidget | QLayout | None


class Label(QLabel):
    """Plain text, whatever it holds. Roles: muted, heading, error, success."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setText(text)

    def set_role(self, role: str) -> None:
        self.setProperty("role", role)
        self.style().polish(self)


class ElidedLabel(Label):
    """One line of text, which ends in … if it does not fit."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Choice(QComboBox):
    """A list of values. It calls `chosen` only for what the user does."""

    def __init__(self, name: str, chosen: Callable[[Any], object]) -> None:
        super().__init__()
        self._chosen = chosen
        self._offer: tuple[dict[Any, str], dict[Any, str]] = {}, {}
        self.setAccessibleName(name)
        self.setToolTip(tip(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(16)
        self.activated.connect(self._activate)

    def offer(
        self, titles: Mapping[Any, str], value: Any, unfit: Mapping[Any, str] | None = None
    ) -> None:
        """List the titles with one chosen. A value in `unfit` is greyed, with its reason."""
        offer = dict(titles), dict(unfit or {})
        if offer != self._offer or list(titles) != list(self._offer[0]):
            self._offer = offer
            self.clear()
            self.addItems(list(titles.values()))
            # PySide's wrapper of an item outlives `clear`, and is then taken for whatever Qt next
            # makes at that address. So the items are reached by their roles.
            for index, key in enumerate(titles):
                if key in offer[1]:
                    self.setItemData(index, 0, FLAGS_ROLE)
                    self.setItemData(index, tip(offer[1][key]), Qt.ItemDataRole.ToolTipRole)
        self.choose(value)

    def choose(self, value: Any) -> None:
        values = list(self._offer[0])
        self.setCurrentIndex(values.index(value) if value in values else -1)

    @property
    def value(self) -> Any:
        return list(self._offer[0])[self.currentIndex()]

    @Slot(int)
    def _activate(self, index: int) -> None:
        self._chosen(list(self._offer[0])[index])


def spin(name: str, low: int, high: int, value: int, suffix: str = "") -> QSpinBox:
    box = QSpinBox()
    box.setAccessibleName(name)
    box.setRange(low, high)
    box.setValue(value)
    box.setSuffix(suffix)
    box.setKeyboardTracking(False)
    return box


def frame(role: str, layout: QLayout) -> QFrame:
    """Roles: card, header, footer."""
    framed = QFrame()
    framed.setProperty("role", role)
    framed.setLayout(layout)
    return framed


def row(*items: Item, spacing: int = 8, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QVBoxLayout(), items, spacing, margins)


def _box(
    box: QBoxLayout, items: Iterable[Item], spacing: int, margins: tuple[int, ...]
) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item)
        elif item is not None:
            box.addLayout(item)
    return box


def container(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def show_error(parent: QWidget, message: str) -> None:
    """Show a message as plain text in a warning box, and return at once."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Search Explorer", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
