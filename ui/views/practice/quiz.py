"""The student takes the next node, and gives its numbers."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from explorer.errors import InputError
from explorer.search.run import Outcome
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from explorer.teaching import practice
from explorer.text import joined
from ui.text import say, tr
from ui.toolkit.widgets.controls import STRETCH, Choice, Label, column, container, push_button, row

LISTED = 200


class NextNodeQuiz(QWidget):
    said = Signal(str, object)
    """Words for the student, and whether they mean right, wrong or neither."""

    answered = Signal(int)
    """The step that may now be shown."""

    def __init__(self, session: RouteSession, fixed_ties: QCheckBox) -> None:
        super().__init__()
        self._session, self._fixed = session, fixed_ties
        self._right = self._asked = 0
        self._slipped = False
        self._nodes: list[int] = []
        self.node = Choice(tr("Next node"), self._choose)
        self.node.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.node.setPlaceholderText(tr("Choose, or click it"))
        self.numbers = {name: QLineEdit() for name in "ghf"}
        self._boxes = {}
        for name, field in self.numbers.items():
            field.setAccessibleName(name)
            field.returnPressed.connect(self._check)
            self._boxes[name] = container(row(Label(name), field, spacing=4))
        self.check = push_button(tr("Check"), self._check, "primary")
        self.tell = push_button(tr("Show me"), self._tell)
        self.score = Label(role="muted")
        first = row(Label(tr("Next node")), self.node, grow=self.node)
        buttons = row(self.check, self.tell, STRETCH, self.score)
        self.setLayout(column(first, row(*self._boxes.values()), buttons, spacing=6))
        self._session.moment_changed.connect(self._pose)
        self._session.picks_changed.connect(self._follow_selection)

    def showEvent(self, event: object) -> None:
        self._pose()

    def begin(self) -> None:
        self._right = self._asked = 0
        self._pose()

    @property
    def _step(self) -> int:
        return self._session.moment().step + 1

    def _pose(self) -> None:
        if not self.isVisible():
            return
        run = self._session.answer_key
        open_question = self._step <= run.steps and run.outcome is not Outcome.RUNNING
        self._nodes = nodes = practice.offered(run, self._step, LISTED) if open_question else []
        labels = {node: run.label(node) for node in nodes}
        # Tree search can have one state waiting twice.
        if len(set(labels.values())) < len(labels):
            labels = {n: " ← ".join(map(run.label, run.path_to(n)[:-4:-1])) for n in nodes}
        self.node.offer(dict(sorted(labels.items(), key=lambda item: item[::-1])), None)
        for name, box in self._boxes.items():
            box.setVisible(name in practice.asked(run))
            self.numbers[name].clear()
        self.setEnabled(open_question)
        self._slipped = False
        score = tr("Right first time: {right} of {asked}", right=self._right, asked=self._asked)
        self.score.setText(score if self._asked else "")

    def _choose(self, node: int) -> None:
        session = self._session
        # The board must not tell which of the choices is a node by now.
        pick = Pick(int(session.answer_key.record.state[node]))
        session.select(
            pick._replace(node=node) if session.run.algorithm.has_frontier else pick, reveal=True
        )

    def _follow_selection(self) -> None:
        if self.isVisible() and (pick := self._session.selected):
            states = self._session.answer_key.record.state
            alike = [node for node in self._nodes if states[node] == pick.state]
            self.node.choose(pick.node if pick.node in alike else max(alike, default=None))

    @Slot()
    def _check(self) -> None:
        run, step = self._session.answer_key, self._step
        if self.node.currentIndex() < 0:
            self.said.emit(tr("Choose the node that is taken next."), None)
            return
        node = self.node.value
        mistakes = [practice.wrong_node(run, step, node, self._fixed.isChecked())]
        try:
            for name in practice.asked(run) if not mistakes[0] else ():
                if not (typed := self.numbers[name].text()).strip():
                    self.numbers[name].setFocus()
                    self.said.emit(
                        tr("That is the right node. Now give its {name}.", name=name), None
                    )
                    return
                mistakes.append(practice.wrong_number(run, node, name, typed, step))
        except InputError as error:
            self.said.emit(say(error.text), None)
            return
        if found := [mistake for mistake in mistakes if mistake]:
            self._slipped = True
            self.said.emit(say(joined(found)), False)
        else:
            self._right += not self._slipped
            self._advance(node)
            self.said.emit(tr("Right: {node} is taken.", node=run.label(node)), True)

    def _tell(self) -> None:
        run = self._session.answer_key
        node = int(run.record.taken[self._step])
        self._advance(node)
        self.said.emit(
            tr("{node} is taken; the sentence below says why.", node=run.label(node)), None
        )

    def _advance(self, node: int) -> None:
        session, step = self._session, self._step
        self._asked += 1
        session.select(None)
        if (picks := practice.picks_with(session.answer_key, step, node)) != session.settings.picks:
            session.change(picks=picks)
        self.answered.emit(step)
