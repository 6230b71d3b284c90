"""Small widgets and layouts, made the same way everywhere."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from PySide6.QtCore import QLocale, QObject, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QFont, QFontDatabase, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from ui.text import local, tip

FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1
"""Where a combo box keeps an item's flags."""
STRETCH = None
Item = QWidget | QLayout | None
Margins = tuple[int, ...]
Widget = TypeVar("Widget", bound=QWidget)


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


class Heading(NamedTuple):
    """Among the values of a Choice, a line that names those below it."""

    name: str


def show_as_heading(box: QComboBox, index: int) -> None:
    font = box.font()
    font.setBold(True)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    box.setItemData(index, font, Qt.ItemDataRole.FontRole)
    box.setItemData(index, 0, FLAGS_ROLE)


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
        self.setMaxVisibleItems(24)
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
                if isinstance(key, Heading):
                    show_as_heading(self, index)
                elif key in offer[1]:
                    self.setItemData(index, 0, FLAGS_ROLE)
                    self.setItemData(index, tip(offer[1][key]), Qt.ItemDataRole.ToolTipRole)
        self.choose(value)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Qt would cut off the hook of a first J, so a hair space goes before it."""
        super().initStyleOption(option)
        if (text := self.currentText()) and self.fontMetrics().leftBearing(text[0]) < 0:
            option.currentText = "\N{HAIR SPACE}" + text  # type: ignore[attr-defined]

    def choose(self, value: Any) -> None:
        values = list(self._offer[0])
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def turn(self, by: int) -> None:
        """Choose the next value that is fit, or with -1 the one before, as the user would."""
        values, (_, unfit) = list(self._offer[0]), self._offer
        ahead = [
            values[(self.currentIndex() + by * n) % len(values)] for n in range(1, len(values))
        ]
        for value in [v for v in ahead if v not in unfit and not isinstance(v, Heading)][:1]:
            self.choose(value)
            self._chosen(value)

    @property
    def value(self) -> Any:
        return list(self._offer[0])[self.currentIndex()]

    @Slot(int)
    def _activate(self, index: int) -> None:
        self._chosen(list(self._offer[0])[index])


class DecimalBox(QDoubleSpinBox):
    """Shows the language's decimal mark, and takes either a point or a comma.

    In the user's locale Qt would drop one of the two as a thousands mark, and read 1.5 as 15.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(6)

    def validate(self, text: str, place: int) -> object:
        state, *_ = cast(tuple[object, ...], super().validate(text.replace(",", "."), place))
        return state, text, place

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(text.replace(",", "."))

    def fixup(self, text: str) -> str:
        return text  # Qt's own would drop a comma.

    def textFromValue(self, value: float) -> str:
        return local(f"{value:.{self.decimals()}f}".rstrip("0").removesuffix("."))


def named(widget: Widget, name: str) -> Widget:
    """Give a widget the name that a screen reader says, and that a form labels it with."""
    widget.setAccessibleName(name)
    return widget


def spin(name: str, low: int, high: int, value: int, suffix: str = "") -> QSpinBox:
    box = named(QSpinBox(), name)
    box.setRange(low, high)
    box.setValue(value)
    box.setSuffix(suffix)
    box.setKeyboardTracking(False)
    return box


def push_button(text: str, act: Callable[[], object], role: str = "") -> QPushButton:
    """Roles: primary."""
    button = QPushButton(text)
    button.setProperty("role", role)
    button.clicked.connect(act)
    return button


def progress_bar(name: str) -> QProgressBar:
    bar = named(QProgressBar(), name)
    bar.setTextVisible(False)
    return bar


def output_box(name: str, text: str = "") -> QPlainTextEdit:
    """Read-only text in a font of fixed width."""
    box = named(QPlainTextEdit(text), name)
    box.setReadOnly(True)
    box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    return box


def frame(role: str, layout: QLayout) -> QFrame:
    """Roles: card, header, footer."""
    framed = QFrame()
    framed.setProperty("role", role)
    framed.setLayout(layout)
    return framed


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    line.setFixedHeight(1)
    return line


def row(
    *items: Item, spacing: int = 8, margins: Margins = (0, 0, 0, 0), grow: Item = None
) -> QBoxLayout:
    """The item given as `grow` takes the room that is left over."""
    return _box(QHBoxLayout(), items, spacing, margins, grow)


def column(
    *items: Item, spacing: int = 8, margins: Margins = (0, 0, 0, 0), grow: Item = None
) -> QBoxLayout:
    return _box(QVBoxLayout(), items, spacing, margins, grow)


def _box(
    box: QBoxLayout, items: Iterable[Item], spacing: int, margins: Margins, grow: Item
) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for item in items:
        if item is None:  # STRETCH
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, int(item is grow))
        else:
            box.addLayout(item, int(item is grow))
    return box


def container(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def timer(parent: QObject, act: Callable[[], object], every: int = 0, once: bool = False) -> QTimer:
    """A timer that calls `act`. Given `every`, in milliseconds, it is running already."""
    made = QTimer(parent)
    made.setSingleShot(once)
    made.timeout.connect(act)
    if every:
        made.start(every)
    return made
