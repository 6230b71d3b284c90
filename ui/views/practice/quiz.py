"""The student takes the next node, and gives its numbers."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from explorer.errors import InputError
from explorer.search.run import Outcome
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from explorer.teaching import practice
from explorer.teaching.hints import node_hint, number_hint
from explorer.text import Text, joined
from ui.text import say, tip, tr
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
        self._wrong: dict[str, object] = {}
        """This step's first wrong answer, for "node" and for each number."""
        self._nodes: list[int] = []
        self._posed: object = None
        """The question that the answer in the fields is for."""
        self._chosen: int | None = None
        self.node = Choice(tr("Next node"), self._choose)
        self.node.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.node.setMinimumWidth(80)
        self.node.setPlaceholderText(tr("Choose, or click it"))
        self.numbers = {name: QLineEdit() for name in "ghf"}
        self._boxes = {}
        for name, field in self.numbers.items():
            field.setAccessibleName(name)
            field.returnPressed.connect(self._check)
            self._boxes[name] = container(row(Label(name), field, spacing=4))
        self.check = push_button(tr("Check"), self._check, "primary")
        self.hint = push_button(tr("Hint"), self._give_hint)
        self.tell = push_button(tr("Show me"), self._tell)
        self.tell.setToolTip(tip(tr("Gives the answer, once you have had a hint.")))
        self.score = Label(role="muted")
        first = row(Label(tr("Next node")), self.node, grow=self.node)
        buttons = row(self.check, self.hint, self.tell, STRETCH)
        self.setLayout(column(first, row(*self._boxes.values()), buttons, self.score, spacing=6))
        self._session.moment_changed.connect(self._pose)
        self._session.picks_changed.connect(self._follow_selection)

    def showEvent(self, event: object) -> None:
        self._pose()

    def begin(self) -> None:
        self._right, self._asked, self._posed = 0, 0, None
        self._session.select(None)  # Or a click on the selected node would unselect it.
        self._pose()

    def take_over(self, other: "NextNodeQuiz") -> None:
        """Go on with the score and the unfinished answer of another window."""
        self._right, self._asked, self._wrong = other._right, other._asked, other._wrong
        self._session.select(other._session.selected)
        self._posed, self._chosen = other._posed, other._chosen
        for name, field in self.numbers.items():
            field.setText(other.numbers[name].text())
        self.tell.setEnabled(other.tell.isEnabledTo(other))
        self._pose()

    @property
    def _step(self) -> int:
        return self._session.moment().step + 1

    def _pose(self) -> None:
        if not self.isVisible():
            return
        run = self._session.answer_key
        open_question = self._step <= run.steps and run.outcome is not Outcome.RUNNING
        was_waiting = open_question and self._step == 1 and not self._nodes
        self._nodes = nodes = practice.offered(run, self._step, LISTED) if open_question else []
        labels = {node: run.label(node) for node in nodes}
        # Tree search can have one state waiting twice.
        if len(set(labels.values())) < len(labels):
            labels = {n: " ← ".join(map(run.label, run.path_to(n)[:-4:-1])) for n in nodes}
        question = self._session.problem, self._session.settings, self._step
        if open_question and question != self._posed:
            self._posed, self._chosen, self._wrong = question, None, {}
            self.tell.setEnabled(False)
            for field in self.numbers.values():
                field.clear()
        self.node.offer(dict(sorted(labels.items(), key=lambda item: item[::-1])), self._chosen)
        for name, box in self._boxes.items():
            box.setVisible(name in practice.asked(run))
        self.setEnabled(open_question)
        score = tr("Right first time: {right} of {asked}", right=self._right, asked=self._asked)
        self.score.setText(score if self._asked else "")
        self.score.setVisible(bool(self._asked))
        if was_waiting:  # The student may have clicked while the search was still running.
            self._follow_selection()

    def _choose(self, node: int) -> None:
        session, self._chosen = self._session, node
        # The board must not tell which of the choices is a node by now.
        pick = Pick(int(session.answer_key.record.state[node]))
        session.select(
            pick._replace(node=node) if session.run.algorithm.has_frontier else pick, reveal=True
        )

    def _follow_selection(self) -> None:
        if self.isVisible() and (pick := self._session.selected):
            states = self._session.answer_key.record.state
            alike = [node for node in self._nodes if states[node] == pick.state]
            if self._nodes:
                self._chosen = pick.node if pick.node in alike else max(alike, default=None)
                self.node.choose(self._chosen)
            if self._nodes and not alike:
                name = self._session.problem.label(pick.state)
                self.said.emit(tr("{node} is not among the choices.", node=name), None)

    @Slot()
    def _check(self) -> None:
        run, step = self._session.answer_key, self._step
        if self.node.currentIndex() < 0:
            self.said.emit(tr("Choose the node that is taken next."), None)
            return
        node, label = self.node.value, run.label(self.node.value)
        if mistake := practice.wrong_node(run, step, node, self._fixed.isChecked()):
            hint = Text("Not {node}. {hint}", node=label, hint=node_hint(run, step, node))
            self._say(self._correction("node", node, hint, mistake), False)
            return
        try:
            corrections = self._check_numbers(node)
        except InputError as error:
            self._say(error.text, None)
            return
        if corrections:
            self._say(joined(corrections), False)
        elif name := self._first_blank():
            self.numbers[name].setFocus()
            self._say(Text("That is the right node. Now give its {name}.", name=name), None)
        else:
            self._right += not self._wrong
            self._advance(node)
            self._say(Text("Right: {node} is taken.", node=label), True)

    def _first_blank(self) -> str | None:
        names = practice.asked(self._session.answer_key)
        return next((name for name in names if not self.numbers[name].text().strip()), None)

    def _check_numbers(self, node: int) -> list[Text]:
        run, step, corrections = self._session.answer_key, self._step, []
        typed = {name: self.numbers[name].text().strip() for name in practice.asked(run)}
        mistakes = {n: practice.wrong_number(run, node, n, t, step) for n, t in typed.items() if t}
        for name, mistake in mistakes.items():
            if mistake:
                rule = number_hint(run, step, node, name)
                hint = Text("Your {name} is wrong. {hint}", name=name, hint=rule)
                corrections.append(self._correction(name, typed[name], hint, mistake))
        return corrections

    def _correction(self, part: str, answer: object, hint: Text, explanation: Text) -> Text:
        """The first wrong answer gets a hint. Only a different one gets the explanation."""
        self.tell.setEnabled(True)
        return hint if self._wrong.setdefault(part, answer) == answer else explanation

    def _give_hint(self) -> None:
        run, step = self._session.answer_key, self._step
        node = self.node.value if self.node.currentIndex() >= 0 else None
        hints = [node_hint(run, step)]
        if node is not None and not practice.wrong_node(run, step, node, self._fixed.isChecked()):
            hints = [number_hint(run, step, node, name) for name in practice.asked(run)] or hints
        self.tell.setEnabled(True)
        self._say(joined(hints), None)

    def _say(self, words: Text, right: bool | None) -> None:
        self.said.emit(say(words.rounded(self._session.decimals)), right)

    def _tell(self) -> None:
        run = self._session.answer_key
        node = int(run.record.taken[self._step])
        self._advance(node)
        self.said.emit(
            tr("{node} is taken; the sentence below says why.", node=run.label(node)), None
        )

    def _advance(self, node: int) -> None:
        session, step = self._session, self._step
        self._asked, self._posed = self._asked + 1, None
        session.select(None)
        if (picks := practice.picks_with(session.answer_key, step, node)) != session.settings.picks:
            session.change(picks=picks)
        self.answered.emit(step)
        if self.isEnabled():  # The button that was pressed may now be disabled.
            self.node.setFocus()
