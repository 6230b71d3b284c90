"""What several tests of the window do alike."""

from PySide6.QtCore import Qt


def cells(table):
    return [list(table.row(index).cells) for index in range(table.count)]


def press_on_board(qtbot, workspace, *keys, modifier=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        qtbot.keyClick(workspace.focusProxy(), key, modifier)
        workspace.settle()
