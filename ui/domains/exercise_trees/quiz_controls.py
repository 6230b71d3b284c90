"""The controls of a quiz on an exercise tree: the selected node's fields, and the commands."""

from dataclasses import replace

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.errors import InputError
from explorer.games.quiz import Answer, read_answer, write_answer
from explorer.games.structures.recorder import CHANCE
from explorer.session.exercise_trees import ExerciseSession
from ui.text import local, tip, tr, with_point
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Label, named


class QuizControls(QObject):
    def __init__(self, parent: QWidget, session: ExerciseSession) -> None:
        super().__init__(parent)
        self._parent, self._session = parent, session
        self._shown: object = None
        self.fields = {
            "value": self._field(tr("Value")),
            "alpha": self._field("α"),
            "beta": self._field("β"),
        }
        self.cut = Command(
            self, tr("Cut"), self._toggle_cut, icon="content-cut", keys=["X"], checked=False
        )
        self.cut.describe(tr("The search never comes to this node."))
        self.check = Command(self, tr("Check"), session.check, icon="check", keys=["C"])
        self.windows = Command(
            self,
            tr("Ask for α and β"),
            lambda: session.ask_windows(not session.asks_windows),
            icon="alpha",
            checked=True,
        )
        self.reveal = Command(self, tr("Show that step"), session.show_mistake, icon="eye-outline")
        self.clear = Command(self, tr("Clear the answers"), self._clear, icon="eraser")
        self.commands = [self.cut, self.check, self.reveal, self.windows, self.clear]
        self._labels = [Label(field.accessibleName()) for field in self.fields.values()]
        pairs = zip(self._labels, self.fields.values(), strict=True)
        self.parts: list[QWidget] = [part for pair in pairs for part in pair]
        self.parts += [Button(self.cut, words=True), Button(self.check, words=True)]
        session.leaving_node.connect(self.commit)

    def show_fields(self) -> None:
        session, path = self._session, self._session.path
        on = session.quiz
        self.windows.setChecked(session.asks_windows)
        answer = Answer() if path is None else session.subject.answers.get(path, Answer())
        inner = path is not None and (*path, 0) in session.game.numbers
        chance = session.game.mover[session.game.numbers.get(path or (), 0)] == CHANCE
        for label, (topic, field) in zip(self._labels, self.fields.items(), strict=True):
            label.setVisible(on and topic in session.topics)
            field.setVisible(on and topic in session.topics)
            field.setEnabled(inner and (topic == "value" or not chance))
            if self._shown != (path, answer):
                field.setText(local(write_answer(getattr(answer, topic))))
        self._shown = path, answer
        for part in self.parts[-2:]:
            part.setVisible(on)
        for command in self.commands:
            command.setEnabled(on)
        self.cut.setChecked(answer.cut)
        self.cut.setEnabled(on and path is not None)
        self.reveal.setEnabled(on and bool(session.mistakes_here()))

    def _field(self, name: str) -> QLineEdit:
        field = named(QLineEdit(), name)
        field.setToolTip(tip(tr("A number, or inf or -inf for infinity.")))
        field.setFixedWidth(58)
        field.editingFinished.connect(self.commit)
        field.returnPressed.connect(lambda: self._move_on(field))
        return field

    @Slot()
    def commit(self) -> None:
        """Take what has been typed for the selected node."""
        if not any(field.isModified() for field in self.fields.values()):
            return
        for field in self.fields.values():
            field.setModified(False)
        try:
            typed = (with_point(field.text()) for field in self.fields.values())
            value, alpha, beta = map(read_answer, typed)
        except InputError as error:
            self._session.fault, self._shown = error.text, None
            self._session.refresh()
        else:
            self._session.answer(Answer(value, alpha, beta, self.cut.isChecked()))

    def _move_on(self, field: QLineEdit) -> None:
        shown = [each for each in self.fields.values() if each.isVisible()]
        after: list[QWidget] = [*shown[shown.index(field) + 1 :], self._parent]
        after[0].setFocus()
        if isinstance(after[0], QLineEdit):
            after[0].selectAll()

    def _toggle_cut(self) -> None:
        self._session.answer(Answer(cut=self.cut.isChecked()))

    def _clear(self) -> None:
        self._session.edit(replace(self._session.subject, answers={}))
