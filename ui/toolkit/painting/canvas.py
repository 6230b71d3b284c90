"""A view of a plane that can be zoomed and panned."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent

from ui.toolkit.appearance import appearance
from ui.toolkit.painting.view import View

MARGIN = 8
FARTHEST = 1e9
"""The bound on the numbers of a camera that is read from a document."""
CLICK = 4
"""A press that moves less than this many pixels is a click."""


@dataclass(frozen=True)
class ViewTransform:
    """Maps the plane to pixels. Its methods take numbers or arrays."""

    scale: float
    left: float
    top: float

    def x(self, x: Any) -> Any:
        return x * self.scale + self.left

    def y(self, y: Any) -> Any:
        return y * self.scale + self.top

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.x(x), self.y(y))

    def back(self, pixel: QPointF) -> QPointF:
        return QPointF((pixel.x() - self.left) / self.scale, (pixel.y() - self.top) / self.scale)

    def seen(self, rect: QRectF) -> QRectF:
        return QRectF(self.back(rect.topLeft()), self.back(rect.bottomRight()))


class Canvas(View):
    """The wheel zooms. The middle button pans, as does any press that `press` does not take."""

    camera_moved = Signal()
    fit_limit = 120.0
    """The greatest scale at which the whole is shown, in pixels to a unit of the plane."""
    zoom_limit = 240.0
    following = False
    """Whether it moves its own camera, to keep something in sight."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.camera: tuple[QPointF, float] | None = None
        """The centre and the scale on this widget; None to fit."""
        self._pressed: QPointF | None = None
        self._last = QPointF()
        self._panning = self._held = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def bounds(self) -> QRectF:
        """The rectangle of the plane that `fit` shows."""
        raise NotImplementedError

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        """Return True to take the press, and have `drag` and `release` called."""
        return False

    def drag(self, point: QPointF) -> None: ...

    def release(self, point: QPointF) -> None: ...

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        """A press that was not taken and did not pan."""

    def hover(self, point: QPointF | None) -> None: ...

    def transform(self, rect: QRectF | None = None) -> ViewTransform:
        """The mapping onto a rectangle, which shows what the widget shows at its own size."""
        own = QRectF(self.rect())
        rect = own if rect is None else rect
        if self.camera is None:
            centre, scale = self.bounds().center(), self._fitting_scale(rect)
        else:
            ratio = min(rect.width() / max(1, own.width()), rect.height() / max(1, own.height()))
            centre, scale = self.camera[0], self.camera[1] * ratio
        middle = rect.center()
        return ViewTransform(
            scale, middle.x() - centre.x() * scale, middle.y() - centre.y() * scale
        )

    def _fitting_scale(self, rect: QRectF) -> float:
        bounds = self.bounds()
        across = max(1, rect.width() - 2 * MARGIN) / (bounds.width() or 1e-9)
        down = max(1, rect.height() - 2 * MARGIN) / (bounds.height() or 1e-9)
        return min(across, down, self.fit_limit * appearance().theme.scale)

    def centre_on(self, centre: QPointF, scale: float | None = None) -> None:
        self.camera = centre, scale or self.transform().scale
        self.camera_moved.emit()
        self.update()

    def write_camera(self) -> str:
        """The camera as text for a document, or "" while the view is fitted."""
        return ",".join(f"{value:.8g}" for value in self.camera_values()) if self.camera else ""

    def read_camera(self, text: str) -> None:
        """Restore what `write_camera` wrote. Any other text resets the camera."""
        try:
            x, y, scale, *more = values = [float(word) for word in text.split(",")]
        except ValueError:
            values = []
        if values and all(abs(value) < FARTHEST for value in values) and scale > 1 / FARTHEST:
            self.restore_camera(QPointF(x, y), scale * appearance().theme.scale, more)
        else:
            self.reset_camera()

    def camera_values(self) -> list[float]:
        assert self.camera
        centre, scale = self.camera
        return [centre.x(), centre.y(), scale / appearance().theme.scale]

    def restore_camera(self, centre: QPointF, scale: float, more: Sequence[float]) -> None:
        """`more` is what a subclass added to `camera_values`."""
        self.centre_on(centre, scale)

    def reset_camera(self) -> None:
        """Called when a document has no camera. By default it does nothing."""

    @Slot()
    def fit(self) -> None:
        self.camera = None
        self.camera_moved.emit()
        self.update()

    def zoom(self, factor: float, pixel: QPointF | None = None) -> None:
        """Zoom about a pixel, or about the middle."""
        rect, transform = QRectF(self.rect()), self.transform()
        pixel = rect.center() if pixel is None else pixel
        least = min(self._fitting_scale(rect) / 2, transform.scale)
        scale = max(
            least, min(transform.scale * factor, self.zoom_limit * appearance().theme.scale)
        )
        self.centre_on(transform.back(pixel) + (rect.center() - pixel) * (1 / scale), scale)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            self._pressed = self._last = event.position()
            middle = event.button() == Qt.MouseButton.MiddleButton
            self._held = not middle and self.press(self.transform().back(event.position()), event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel, transform = event.position(), self.transform()
        if self._pressed is not None and not event.buttons():
            self._let_go(event)  # A dialog took the release.
        if self._pressed is None:
            self.hover(transform.back(pixel))
        elif self._held:
            self.drag(transform.back(pixel))
        elif self._panning or (pixel - self._pressed).manhattanLength() > CLICK:
            self._panning = True
            self.centre_on(transform.back(QRectF(self.rect()).center() + self._last - pixel))
            self._last = pixel

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = self._pressed is not None and not (self._held or self._panning)
        self._let_go(event)
        if clicked:
            self.click(self.transform().back(event.position()), event)

    def _let_go(self, event: QMouseEvent) -> None:
        held, self._pressed = self._held, None
        self._held = self._panning = False
        if held:
            self.release(self.transform().back(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)
