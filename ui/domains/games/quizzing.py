"""The quiz on an exercise tree: the fields for the selected node, and the marking."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.errors import InputError
from explorer.games import trees
from explorer.games.algorithms import find_algorithm
from explorer.games.quiz import Answer, Mistake, Quiz, read_answer, write_answer
from ui.text import say, tip, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Label

if TYPE_CHECKING:
    from ui.domains.games.exercise import TreeWorkspace


def node_name(path: trees.Path) -> str:
    return trees.name_of(path) or tr("root")


def tell_mistake(mistake: Mistake) -> str:
    node = node_name(mistake.path)
    if not mistake.blank:
        return tr("Node {node}: {reason}", node=node, reason=mistake.reason)
    if mistake.topic == "value":
        return tr("Node {node} has no value yet.", node=node)
    letter = "α" if mistake.topic == "alpha" else "β"
    return tr("Node {node} has no {letter} yet.", node=node, letter=letter)


class Quizzing(QObject):
    def __init__(self, workspace: "TreeWorkspace") -> None:
        super().__init__(workspace)
        self._workspace, self._task = workspace, BackgroundTask(self)
        self.mistakes: list[Mistake] | None = None
        """None until the answers on show have been checked."""
        self.fault = ""
        """Why what was typed is not an answer."""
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
        self.check = Command(self, tr("Check"), self._check, icon="check", keys=["C"])
        self.windows = Command(
            self, tr("Ask for α and β"), self.invalidate, icon="alpha", checked=True
        )
        self.reveal = Command(self, tr("Show that step"), self._reveal, icon="eye-outline")
        self.clear = Command(self, tr("Clear the answers"), self._clear, icon="eraser")
        self.commands = [self.cut, self.check, self.reveal, self.windows, self.clear]
        self._labels = [Label(field.accessibleName()) for field in self.fields.values()]
        pairs = zip(self._labels, self.fields.values(), strict=True)
        self.parts: list[QWidget] = [part for pair in pairs for part in pair]
        self.parts += [Button(self.cut, words=True), Button(self.check, words=True)]

    @property
    def topics(self) -> list[str]:
        topics = find_algorithm(self._workspace.settings.algorithm).quiz_topics
        return [t for t in topics if self.windows.isChecked() or t not in ("alpha", "beta")]

    def forget(self) -> None:
        self._task.cancel()
        self.mistakes, self.fault = None, ""

    def invalidate(self) -> None:
        self.forget()
        self._workspace.announce()

    def mistakes_here(self) -> list[Mistake]:
        return [each for each in self.mistakes or () if each.path == self._workspace.selected]

    def verdict(self) -> str:
        if self.mistakes is None:
            return (
                tr(
                    "Select each node and give the value that it hands up, with its α and β "
                    "at that moment. Mark the nodes that are cut, then choose Check."
                )
                if "alpha" in self.topics
                else tr(
                    "Select each node and give its value. Mark any that are cut, then choose Check."
                )
            )
        if not self.mistakes:
            return tr("All correct.")
        blank = sum(mistake.blank for mistake in self.mistakes)
        return tr(
            "Wrong: {wrong}. Unanswered: {blank}.", wrong=len(self.mistakes) - blank, blank=blank
        )

    def sentence(self) -> str:
        here = self.mistakes_here()
        return self.fault or " ".join(map(tell_mistake, here[:2])) or self.verdict()

    def show_fields(self) -> None:
        workspace, path = self._workspace, self._workspace.selected
        on = workspace.quiz.isChecked()
        answer = Answer() if path is None else workspace.subject.answers.get(path, Answer())
        inner = path is not None and (*path, 0) in workspace.game.numbers
        for label, (topic, field) in zip(self._labels, self.fields.items(), strict=True):
            label.setVisible(on and topic in self.topics)
            field.setVisible(on and topic in self.topics)
            field.setEnabled(inner)
            if self._shown != (path, answer):
                field.setText(write_answer(getattr(answer, topic)))
        self._shown = path, answer
        for part in self.parts[-2:]:
            part.setVisible(on)
        for command in self.commands:
            command.setEnabled(on)
        self.cut.setChecked(answer.cut)
        self.cut.setEnabled(on and path is not None)
        self.reveal.setEnabled(on and bool(self.mistakes_here()))

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(name)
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
            value, alpha, beta = (read_answer(field.text()) for field in self.fields.values())
        except InputError as error:
            self.fault, self._shown = say(error.text), None
            self._workspace.refresh()
        else:
            self._answer(Answer(value, alpha, beta, self.cut.isChecked()))

    def _move_on(self, field: QLineEdit) -> None:
        shown = [each for each in self.fields.values() if each.isVisible()]
        after: list[QWidget] = [*shown[shown.index(field) + 1 :], self._workspace]
        after[0].setFocus()
        if isinstance(after[0], QLineEdit):
            after[0].selectAll()

    def _answer(self, answer: Answer) -> None:
        workspace, path = self._workspace, self._workspace.selected
        if path is not None:
            given = {**workspace.subject.answers, path: answer}
            answers = {place: each for place, each in given.items() if each != Answer()}
            workspace.edit(replace(workspace.subject, answers=answers), tr("Answer"))

    def _toggle_cut(self) -> None:
        self._answer(Answer(cut=self.cut.isChecked()))

    def _clear(self) -> None:
        self._workspace.edit(replace(self._workspace.subject, answers={}), tr("Clear the answers"))

    def _check(self) -> None:
        self.commit()
        exercise, algorithm = self._workspace.subject, self._workspace.settings.algorithm
        topics = self.topics
        self._task.start(
            lambda job: Quiz(exercise.tree, algorithm).check(exercise.answers, topics), self._mark
        )

    def _mark(self, mistakes: list[Mistake]) -> None:
        self.mistakes = sorted(mistakes, key=lambda mistake: mistake.blank)
        self._workspace.sidebar.show_panel("quiz")
        self._workspace.select(self.mistakes[0].path if mistakes else None)

    def _reveal(self) -> None:
        self._workspace.reveal(max(1, self.mistakes_here()[0].step))
