"""What part of a tree is on show: the part around one node, the whole, or the user's choice."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from explorer.layout.tree import TreePlacement
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.canvas import Canvas
from ui.toolkit.widgets.commands import Command
from ui.views.tree.visible_nodes import TreeTransform

EDGE = 6
CLOSEST = 1.35
"""The greatest scale at which a small tree is shown."""
READABLE = 0.82
"""The least scale at which all that is on a node can be read."""
FARTHEST = 0.45


class TreeCamera(Canvas):
    """Its plane is in columns and levels."""

    zoom_limit = 3.0
    overview = False
    """Whether it opens on the whole tree, however large."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.node_size, self.gap = QSizeF(54, 44), QSizeF(8, 18)
        """In pixels, at scale 1."""
        self.placing: TreePlacement | None = None
        self.focus = -1
        """The spot to follow."""
        self._family = 0.0, 0.0
        self._spread = QSizeF()
        self.follow = Command(
            self, tr("Follow the current node"), self._let_go_of, icon="target", checked=True
        )
        self.whole = Command(
            self, tr("Show the whole tree"), self.fit, icon="fit-to-screen-outline"
        )

    @property
    def pitch(self) -> QSizeF:
        return self.node_size + self.gap

    def bounds(self) -> QRectF:
        left, top, right, bottom = self.placing.box if self.placing else (0, 0, 0, 0)
        return QRectF(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1)

    def tree_area(self, rect: QRectF) -> QRectF:
        """The part of a rectangle that the tree may fill."""
        return rect.adjusted(EDGE, 0, -EDGE, 0)

    def transform(self, rect: QRectF | None = None) -> TreeTransform:
        rect = QRectF(self.rect()) if rect is None else rect
        if self.camera:
            return self._transform(*self.camera, rect, self._spread)
        whole = self.whole_transform(rect)
        readable = READABLE * appearance().theme.scale
        if not self.follow.isChecked() or whole.scale >= readable or self.placing is None:
            return whole
        return self._following_transform(self.placing, self.tree_area(rect), readable)

    def _following_transform(
        self, placing: TreePlacement, tree_area: QRectF, readable: float
    ) -> TreeTransform:
        columns, levels = (
            tree_area.width() / self.pitch.width(),
            tree_area.height() / self.pitch.height(),
        )
        # Nodes shrink in a low panel, and grow in a large one.
        usual = appearance().theme.scale
        scale = max(readable, min(usual, levels / 3.5), min(1.25 * usual, levels / 6, columns / 9))
        spot, bounds = max(0, self.focus), self.bounds()
        x, y = float(placing.x(spot)), float(placing.layout.depth[spot])
        # Now and then a node's children stand far apart, and the view draws back to hold them.
        left, right = self._family
        if (fitting := columns / (right - left + 1.1)) >= FARTHEST:
            scale = min(scale, fitting)
            reach = columns / scale / 2 - 0.55
            x = max(right - reach, min(x, left + reach))
        across, down = columns / scale, levels / scale
        # The node stands low, with room for its children below and for its ancestors above.
        y = min(y + max(1.5, down / 3) - down / 2, y + down / 2 - 0.5)
        x = _held(x, bounds.left(), bounds.right(), across)
        y = max(min(y, bounds.bottom() - down / 2), bounds.top() + down / 2)
        return self._transform(QPointF(x, y), scale, tree_area, QSizeF())

    def focus_on(self, placing: TreePlacement, spot: int) -> None:
        self.placing, self.focus = placing, spot
        columns = placing.x(np.append(placing.children(max(0, spot)), max(0, spot)))
        self._family = float(columns.min()), float(columns.max())

    def whole_transform(self, rect: QRectF) -> TreeTransform:
        tree_area, bounds, spread = self.tree_area(rect), self.bounds(), self._fitting_spread(rect)
        scale = min(spread.width() / self.pitch.width(), spread.height() / self.pitch.height())
        transform = self._transform(
            bounds.center(), min(scale, CLOSEST * appearance().theme.scale), tree_area, spread
        )
        # The root stays at the top as the tree grows.
        top = tree_area.top() + EDGE + transform.down / 2
        return TreeTransform(transform.scale, transform.left, top, transform.across, transform.down)

    def _fitting_spread(self, rect: QRectF) -> QSizeF:
        """The pixels to a column and to a level with which the whole fills the rectangle."""
        tree_area, bounds = self.tree_area(rect), self.bounds()
        across, down = max(1, tree_area.width()), max(1, tree_area.height() - 2 * EDGE)
        return QSizeF(across / bounds.width(), down / bounds.height())

    def _transform(
        self, centre: QPointF, scale: float, rect: QRectF, spread: QSizeF
    ) -> TreeTransform:
        pitch = self.pitch
        across = max(pitch.width() * scale, min(spread.width(), pitch.width() * 0.4))
        down = max(pitch.height() * scale, min(spread.height(), pitch.height() * READABLE))
        return TreeTransform.about(centre, rect, scale, across, down)

    def centre_on(self, centre: QPointF, scale: float | None = None) -> None:
        scale = scale or self.transform().scale
        if self.camera is None:
            self._spread = self._fitting_spread(QRectF(self.rect()))
        self.follow.setChecked(False)
        super().centre_on(centre, scale)

    def write_camera(self) -> str:
        fitted = not (self.camera or self.follow.isChecked() or self.overview)
        return "whole" if fitted else super().write_camera()

    def read_camera(self, text: str) -> None:
        self.whole.trigger() if text == "whole" else super().read_camera(text)

    def camera_values(self) -> list[float]:
        return [*super().camera_values(), self._spread.width(), self._spread.height()]

    def restore_camera(self, centre: QPointF, scale: float, more: Sequence[float]) -> None:
        self.centre_on(centre, scale)
        if len(more) >= 2:
            self._spread = QSizeF(more[0], more[1])

    def reset_camera(self) -> None:
        self.fit()
        self.follow.setChecked(not self.overview)

    def zoom(self, factor: float, pixel: QPointF | None = None) -> None:
        rect, transform = QRectF(self.rect()), self.transform()
        pixel = rect.center() if pixel is None else pixel
        scale = min(transform.scale * factor, self.zoom_limit)
        if factor < 1 and scale <= self.whole_transform(rect).scale:
            self.fit()
            return
        self._spread = self._fitting_spread(rect)
        shift = self._transform(QPointF(), scale, rect, self._spread).back(pixel)
        self.centre_on(transform.back(pixel) - shift, scale)

    def fit(self) -> None:
        self.follow.setChecked(False)
        super().fit()

    def _let_go_of(self) -> None:
        """Start to follow, or stay just where following has led."""
        if self.follow.isChecked():
            super().fit()
        else:
            self.follow.setChecked(True)
            self.centre_on(self.transform().back(QRectF(self.rect()).center()))


def _held(value: float, low: float, high: float, length: float) -> float:
    """The middle of a stretch that is near the value, and shows as little as it can of nothing."""
    if high - low <= length:
        return (low + high) / 2
    return max(low + length / 2, min(value, high - length / 2))
