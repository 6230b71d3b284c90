"""The forms that make an exercise tree, and the field in which a leaf is edited."""

import random
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from explorer.games import trees
from ui.text import tr
from ui.toolkit.widgets.controls import Label, container, named, spin
from ui.toolkit.widgets.forms import ask_until_right


class LeafField(QLineEdit):
    """Lies over a leaf. Enter or leaving it gives the text; Escape gives nothing."""

    def __init__(
        self, board: QWidget, box: QRectF, text: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(text, board)
        self._board, self._done, self._over = board, done, False
        self.setAccessibleName(tr("The leaf's value"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        place = QRectF(0, 0, max(64, box.width() + 12), max(self.sizeHint().height(), box.height()))
        place.moveCenter(box.center())
        place.moveLeft(max(0, min(place.left(), board.width() - place.width())))
        self.setGeometry(place.toRect())
        self.editingFinished.connect(lambda: self._finish(True))
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._finish(False)
        else:
            super().keyPressEvent(event)
        event.accept()  # Or the board would take Enter as a wish to edit again.

    def _finish(self, accepted: bool) -> None:
        if not self._over:
            self._over = True
            self._board.setFocus()
            self.hide()
            self.deleteLater()
            if accepted:
                self._done(self.text())


def ask_typed(parent: QWidget, tree: trees.Tree, accept: Callable[[trees.Tree], object]) -> None:
    field = named(QPlainTextEdit(trees.write(tree).replace(",", ", ")), tr("Tree"))
    field.setTabChangesFocus(True)
    field.selectAll()
    hint = tr(
        "Nested lists, such as [[3, 5], [2, 9]]. A chance node is [1/3: 6, 2/3: 9]. "
        "To say who moves, write max, min or chance before a bracket."
    )
    ask_until_right(
        parent, tr("Type a tree"), hint, [field], lambda: accept(trees.parse(field.toPlainText()))
    )


def ask_generated(parent: QWidget, accept: Callable[[trees.Tree], object]) -> None:
    fields = [
        spin(tr("Seed"), 0, 999_999_999, random.randrange(1000)),
        spin(tr("Levels below the root"), 1, 16, 3),
        spin(tr("Fewest children"), 1, 50, 2),
        spin(tr("Most children"), 1, 50, 3),
        spin(tr("Lowest leaf"), -1_000_000, 1_000_000, 0),
        spin(tr("Highest leaf"), -1_000_000, 1_000_000, 20),
    ]
    form = QFormLayout()
    for field in fields:
        form.addRow(Label(field.accessibleName()), field)
    ask_until_right(
        parent,
        tr("Generate a tree"),
        tr("The same numbers always give the same tree."),
        [container(form)],
        lambda: accept(trees.generate(*(field.value() for field in fields))),
    )
