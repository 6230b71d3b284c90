"""Tab goes through the controls in the order in which they are read.

Qt's own order is that in which they were made, and it loops at a workspace that hands its focus on.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def move_focus(window: QWidget, forwards: bool) -> bool:
    widgets = list(_in_order(window))[:: 1 if forwards else -1]
    focus = window.focusWidget()
    place = widgets.index(focus) + 1 if focus in widgets else 0
    for widget in widgets[place:] + widgets[:place]:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            reasons = Qt.FocusReason
            widget.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
            return True
    return False


def _in_order(parent: QWidget) -> Iterator[QWidget]:
    children = [
        child
        for child in parent.children()
        if isinstance(child, QWidget) and child.isVisible() and child.isEnabled()
        if not child.isWindow()
    ]
    # A row begins at the first child that lies wholly below the highest of the row before.
    rows: list[list[QWidget]] = []
    for child in sorted(children, key=QWidget.y):
        if not rows or child.y() > rows[-1][0].geometry().bottom():
            rows.append([])
        rows[-1].append(child)
    for row in rows:
        for child in sorted(row, key=QWidget.x):
            yield child
            yield from _in_order(child)
