"""The keys that every board and view reads in the same way."""

from PySide6.QtCore import Qt

ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
