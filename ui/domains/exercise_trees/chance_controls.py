"""The commands that say who moves at a level, and that set a chance node's probabilities."""

import re
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Slot
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from explorer.games import trees
from explorer.games.marked_nodes import parse_probability
from explorer.games.structures.recorder import CHANCE
from explorer.session.exercise_trees import ExerciseSession
from ui.text import local, tr
from ui.toolkit.widgets.commands import Command, fill
from ui.toolkit.widgets.controls import named
from ui.toolkit.widgets.forms import ask_until_right


class ChanceControls(QObject):
    """They act on the selected node, or else on the root."""

    def __init__(self, parent: QWidget, session: ExerciseSession) -> None:
        super().__init__(parent)
        self._parent, self._session = parent, session
        titles = (
            tr("MAX moves at this level"),
            tr("MIN moves at this level"),
            tr("Chance moves at this level"),
        )
        self.kinds = [
            Command(self, title, partial(self._set_level, mover), checked=False)
            for mover, title in enumerate(titles)
        ]
        self.level = Command(
            self, tr("Who moves…"), lambda: self.show_menu(QCursor.pos()), icon="account-outline"
        )
        self.probabilities = Command(
            self, tr("Probabilities…"), self.ask_probabilities, icon="scale-balance", keys=["P"]
        )
        self.commands = [*self.kinds, self.probabilities]

    def show_state(self) -> None:
        game, node, editable = self._session.game, self._node(), not self._session.quiz
        movers = set(game.mover[game.inner & (game.ply == game.ply[node])].tolist())
        for mover, command in enumerate(self.kinds):
            command.setChecked(movers == {mover})
        for command in self.level, *self.kinds:
            command.setEnabled(editable and bool(movers))
        self.probabilities.setEnabled(editable and self._chance_node() is not None)

    @Slot(QPoint)
    def show_menu(self, place: QPoint) -> None:
        menu = fill(QMenu(self._parent), self.commands)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(place)

    @Slot()
    def ask_probabilities(self) -> None:
        session, game = self._session, self._session.game
        if (node := self._chance_node()) is None or session.quiz:
            return
        children = (game.parent == node).nonzero()[0].tolist()
        names = " – ".join(dict.fromkeys(map(game.letter, (children[0], children[-1]))))
        field = named(QLineEdit("   ".join(local(game.probability(n)) for n in children)), names)
        field.selectAll()

        def accept() -> None:
            words = re.findall(r"[^\s;]+", field.text().replace(", ", " "))
            if len(words) == 1 < len(children):  # Only then are commas no decimal marks.
                words = words[0].split(",")
            given = [parse_probability(word.replace(",", ".")) for word in words]
            session.set_tree(trees.set_probabilities(game.tree, game.paths[node], given))

        hint = tr(
            "One for each child of {node}, from the left, such as 1/3 or 0.25. "
            "They must add up to 1. Leave it empty to make them equal.",
            node=game.letter(node),
        )
        ask_until_right(self._parent, tr("Probabilities"), hint, [field], accept)

    def _node(self) -> int:
        return self._session.game.numbers.get(self._session.path or (), 0)

    def _chance_node(self) -> int | None:
        """The selected node if it is one, or else its parent if that is."""
        game, node = self._session.game, self._node()
        return next((n for n in (node, int(game.parent[node])) if game.mover[n] == CHANCE), None)

    def _set_level(self, mover: int) -> None:
        self._session.set_level(len(self._session.path or ()), mover)
        self.show_state()
