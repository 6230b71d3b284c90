"""What part of a tree is on show: the part around one node, the whole, or the user's choice."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from explorer.layout.box import Box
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
MAP_WIDTH, MAP_HEIGHT, MAP_NEEDS = 56, 150, 420
"""The size of the small map, and the width of the narrowest view that has one."""


class TreeCamera(Canvas):
    """Its plane is in columns and levels."""

    zoom_limit = 3.0
    overview = False
    """Whether it opens on the whole tree, however large."""
    readable, closest_following = READABLE, 1.25
    """The least and the greatest scale at which it follows a node."""
    stretch = 0.4, READABLE
    """From afar, columns and levels may keep this share of their pitch, if there is room."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.node_size, self.gap = QSizeF(54, 44), QSizeF(8, 18)
        """In pixels, at scale 1."""
        self.placing: TreePlacement | None = None
        self.focus = -1
        """The spot to follow."""
        self._family = 0.0, 0.0
        self._spread, self._corner = QSizeF(), QSizeF(0, 0)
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

    def keep_corner_free(self, size: QSizeF) -> None:
        """Put no node under something of this size at the top right of the widget."""
        self._corner = size
        self.update()

    def full_area(self, rect: QRectF) -> QRectF:
        """A rectangle less its margins and its caption."""
        return rect.adjusted(EDGE, 0, -EDGE, 0)

    def tree_area(self, rect: QRectF) -> QRectF:
        """The part of a rectangle that a tree may fill, if not all of it is in sight."""
        inset = self._map(rect)
        strip = max(self._corner.width(), 0 if inset.isEmpty() else inset.width() + EDGE)
        return self.full_area(rect).adjusted(0, 0, -strip, 0)

    def _map(self, rect: QRectF) -> QRectF:
        """Where the small map goes, beside the tree; empty if most of the tree is in sight."""
        area, theme, bounds = self.full_area(rect), appearance().theme, self.bounds()
        if not self.placing or rect.width() < theme.px(MAP_NEEDS) or self.shows_whole(rect):
            return QRectF()
        pitch = self.pitch * (self.camera[1] if self.camera else theme.scale)
        across = min(1, area.width() / pitch.width() / bounds.width())
        if across * min(1, area.height() / pitch.height() / bounds.height()) > 0.5:
            return QRectF()
        width = max(theme.px(MAP_WIDTH), self._corner.width() - EDGE)
        top = area.top() + self._corner.height() + 2.5
        height = min(theme.px(MAP_HEIGHT), area.bottom() - top - 2)
        return QRectF(area.right() - width - 0.5, top, width, round(height))

    def shows_whole(self, rect: QRectF) -> bool:
        if self.camera or not (self.follow.isChecked() and self.placing):
            return not self.camera
        scale = self._scale_for(self._fitting_spread(self._whole_area(rect)))
        return scale >= self.readable * appearance().theme.scale

    def transform(self, rect: QRectF | None = None) -> TreeTransform:
        rect = QRectF(self.rect()) if rect is None else rect
        if self.camera:
            return self._transform(*self.camera, rect, self._spread)
        if self.placing is None or self.shows_whole(rect):
            return self.whole_transform(rect)
        readable = self.readable * appearance().theme.scale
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
        grown = min(self.closest_following * usual, levels / 6, columns / 9)
        scale = max(readable, min(usual, levels / 3.5), grown)
        spread = QSizeF(0, self.pitch.height() * scale)
        spot, bounds = max(0, self.focus), self.bounds()
        x, y = float(placing.x(spot)), float(placing.layout.depth[spot])
        # Now and then a node's children stand far apart, and the view draws back to hold them.
        left, right = self._family
        if (fitting := columns / (right - left + 1.1)) >= FARTHEST:
            scale = min(scale, fitting)
            reach = columns / scale / 2 - 0.55
            x = max(right - reach, min(x, left + reach))
        x = _held(x, bounds.left(), bounds.right(), columns / scale)
        down = tree_area.height() / self._transform(QPointF(), scale, tree_area, spread).down
        # The node stands low, with room for its children below and for its ancestors above.
        top = min(y + max(1.5, down / 3), bounds.bottom()) - down
        top = max(0, min(y, math.ceil(top + 0.45))) - 0.5  # No level is cut at the top.
        top -= EDGE / 2 / tree_area.height() * down
        return self._transform(QPointF(x, top + down / 2), scale, tree_area, spread)

    def focus_on(self, placing: TreePlacement, spot: int) -> None:
        self.placing, self.focus = placing, spot
        columns = placing.x(np.append(placing.children(max(0, spot)), max(0, spot)))
        self._family = float(columns.min()), float(columns.max())

    def whole_transform(self, rect: QRectF) -> TreeTransform:
        return self._fitted_into(self._whole_area(rect))

    def _whole_area(self, rect: QRectF) -> QRectF:
        """For all of the tree: the full width, unless it would then reach into the corner."""
        area, corner = self.full_area(rect), self._corner
        if corner.isEmpty() or not self.placing:
            return area
        wide = self._fitted_into(area)
        foot = wide.back(QPointF(area.right() - corner.width(), area.top() + corner.height()))
        box = Box(foot.x() - 0.5, 0, self.bounds().right() + 1, foot.y() + 0.5)
        if not len(self.placing.within(box, 1000)):
            return area
        return area.adjusted(0, 0, -corner.width(), 0)

    def _scale_for(self, spread: QSizeF) -> float:
        pitch, closest = self.pitch, CLOSEST * appearance().theme.scale
        return min(spread.width() / pitch.width(), spread.height() / pitch.height(), closest)

    def _fitted_into(self, tree_area: QRectF) -> TreeTransform:
        bounds, spread = self.bounds(), self._fitting_spread(tree_area)
        transform = self._transform(bounds.center(), self._scale_for(spread), tree_area, spread)
        # The root stays at the top as the tree grows.
        top = tree_area.top() + EDGE + transform.down / 2
        return TreeTransform(transform.scale, transform.left, top, transform.across, transform.down)

    def _fitting_spread(self, tree_area: QRectF) -> QSizeF:
        """The pixels to a column and to a level with which the whole fills the area."""
        bounds = self.bounds()
        across, down = max(1, tree_area.width()), max(1, tree_area.height() - 2 * EDGE)
        return QSizeF(across / bounds.width(), down / bounds.height())

    def _transform(
        self, centre: QPointF, scale: float, rect: QRectF, spread: QSizeF
    ) -> TreeTransform:
        pitch, (wide, tall) = self.pitch, self.stretch
        usual = pitch * appearance().theme.scale
        across = max(pitch.width() * scale, min(spread.width(), usual.width() * wide))
        down = max(pitch.height() * scale, min(spread.height(), usual.height() * tall))
        return TreeTransform.about(centre, rect, scale, across, down)

    def centre_on(self, centre: QPointF, scale: float | None = None) -> None:
        scale = scale or self.transform().scale
        if self.camera is None:
            self._spread = self._fitting_spread(self.full_area(QRectF(self.rect())))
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
        self._spread = self._fitting_spread(self.full_area(rect))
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
