"""The foot of a workspace: the step's sentence, and the controls of the timeline."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter
from PySide6.QtWidgets import QFrame, QSizePolicy, QSlider, QStyle

from explorer.session.timeline import SPEEDS, Timeline
from ui.text import grouped, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import LEFT, WRAP, fit_paragraph
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import BODY, LARGE, SMALL, Theme
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import (
    Choice,
    ElidedLabel,
    Label,
    column,
    container,
    progress_bar,
    row,
    timer,
)


class Sentence(View):
    """Has room for two lines, and shrinks its type rather than move the board."""

    def __init__(self) -> None:
        super().__init__(tr("What this step did"))
        self._text = ""
        self._make: Callable[[], str] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        appearance().changed.connect(self.updateGeometry)

    @property
    def text(self) -> str:
        if self._make:
            self.show_text(self._make())
        return self._text

    def show_lazily(self, make: Callable[[], str]) -> None:
        """In a window that is never drawn, `make` is called only if the text is asked for."""
        if self.updatesEnabled():
            self.show_text(make())
        else:
            self._make = make

    def show_text(self, text: str) -> None:
        self._make = None
        if text != self._text:
            self._text = text
            self.setAccessibleDescription(text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, math.ceil(2 * QFontMetricsF(appearance().theme.font(LARGE)).height()) + 2)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        fit_paragraph(painter, self.text, rect, map(theme.font, range(LARGE, SMALL - 3, -1)))
        drawing.draw_text(painter, rect, self.text, theme.ink, LEFT.value | WRAP)


class Slider(QSlider):
    """Jumps to where it is pressed."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(20)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        place, span = round(event.position().x() - handle / 2), self.width() - handle
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, span))


class Transport(QFrame):
    cancelled = Signal()

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._timeline = timeline
        self._watched: list[BackgroundTask] = []
        self.play = Command(self, tr("Play or pause"), timeline.toggle, icon="play", keys=["Space"])
        self.commands = [
            Command(
                self, tr("To the start"), timeline.to_start, icon="skip-backward", keys=["Home"]
            ),
            Command(
                self, tr("Step back"), timeline.back, icon="step-backward", keys=["Left", "PgUp"]
            ),
            self.play,
            Command(
                self,
                tr("Step forward"),
                timeline.forward,
                icon="step-forward",
                keys=["Right", "PgDown"],
            ),
            Command(self, tr("To the end"), timeline.to_end, icon="skip-forward", keys=["End"]),
        ]
        self.cancel = Command(
            self, tr("Cancel"), self.cancelled.emit, icon="close", keys=["Ctrl+."]
        )
        self.sentence = Sentence()
        self.slider = Slider(tr("Timeline"))
        self.slider.setProperty("role", "progress")
        self.slider.setMinimumWidth(120)
        self.place = Label()
        self.counters = ElidedLabel(role="muted")
        self.counters.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._speed = Choice(tr("Speed"), self._set_speed)
        titles = {speed: tr("{count:,} a second", count=speed) for speed in SPEEDS[:-1]}
        self._speed.offer({**titles, math.inf: tr("All at once")}, timeline.speed)
        self._progress = progress_bar(tr("Progress"))
        self._progress.setFixedWidth(90)
        self.busy = container(row(self._progress, Button(self.cancel, words=True), spacing=4))
        self.busy.hide()
        self.buttons = row(
            *(Button(c, role="primary" if c is self.play else "") for c in self.commands), spacing=2
        )
        controls = self.buttons, self.slider, self.place, self._speed, self.counters
        self.controls = container(row(*controls, spacing=12, grow=self.slider))
        above = row(self.sentence, self.busy, grow=self.sentence)
        self.setLayout(column(above, self.controls, spacing=2, margins=(14, 4, 14, 8)))
        self._poll = timer(self, self._show_busy)
        self._clock = timer(self, timeline.tick)
        self.slider.valueChanged.connect(timeline.seek)
        timeline.moved.connect(self.show_place)
        timeline.playing_changed.connect(self._show_playing)
        appearance().changed.connect(self.show_place)
        self.show_counters()
        self.show_place()
        self._show_playing()

    def watch(self, task: BackgroundTask) -> None:
        """Show progress and a way to cancel whenever the task takes long enough to notice."""
        self._watched.append(task)
        task.busy_changed.connect(self._note_busy)
        self._note_busy()

    def forget(self, task: BackgroundTask) -> None:
        self._watched.remove(task)

    def show_counters(self, text: str = "", widest: str = "") -> None:
        """`widest` reserves room, so that the slider does not change length as the counts grow."""
        self.counters.setText(text)
        self.counters.setMaximumWidth(self.fontMetrics().horizontalAdvance(widest or text) + 8)
        self._reserve_room()

    def resizeEvent(self, event: object) -> None:
        self._reserve_room()

    def _reserve_room(self) -> None:
        self.counters.setMinimumWidth(min(self.counters.maximumWidth(), self.window().width() // 3))

    def set_speed(self, speed: int) -> None:
        """Start at another of SPEEDS, for a record of few steps."""
        self._speed.setCurrentIndex(SPEEDS.index(speed))
        self._set_speed(speed)

    def _set_speed(self, speed: float) -> None:
        self._timeline.speed = speed

    @Slot()
    def show_place(self) -> None:
        step, last = self._timeline.step, self._timeline.last
        self.slider.blockSignals(True)
        self.slider.setRange(0, last)
        self.slider.setValue(step)
        self.slider.blockSignals(False)
        # The widget's own font may not have taken up a new size of type yet.
        metrics, total = QFontMetricsF(appearance().theme.font(BODY)), grouped(last)
        # With both sides fixed, a label's new text does not have the whole window laid out again.
        width, height = metrics.horizontalAdvance(f"{total} / {total}"), math.ceil(metrics.height())
        self.place.setFixedSize(math.ceil(width) + 6, height)
        self.counters.setFixedHeight(height)
        self.place.setText(f"{grouped(step)} / {'?' if self._timeline.hides_later else total}")

    def _show_playing(self) -> None:
        self._clock.start(15) if self._timeline.playing else self._clock.stop()
        self.play.show_icon("pause" if self._timeline.playing else "play", "on_accent")

    @Slot()
    def _note_busy(self) -> None:
        if not any(task.busy for task in self._watched):
            self._poll.stop()
            self.busy.hide()
        elif not self._poll.isActive():
            self._poll.start(150)

    def _show_busy(self) -> None:
        share = max((task.job.share for task in self._watched if task.job), default=0)
        self._progress.setRange(0, 100 if share else 0)
        self._progress.setValue(round(100 * share))
        self.busy.show()
