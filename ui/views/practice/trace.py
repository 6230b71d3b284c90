"""The student types a whole order of expansion, and has it marked."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from explorer.errors import InputError
from explorer.search.run import Run
from explorer.session.routes import RouteSession
from explorer.teaching.practice import TraceMark, check_trace, shared_steps
from explorer.text import Text, joined
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import STRETCH, column, named, push_button, row


class TraceCheck(QWidget):
    said = Signal(str, object)
    """Words for the student, and whether they mean right, wrong or neither."""

    def __init__(self, session: RouteSession, fixed_ties: QCheckBox) -> None:
        super().__init__()
        self._session, self._fixed = session, fixed_ties
        self._task = BackgroundTask(self)
        self._task.refused.connect(self._refuse)
        self._wrong: tuple[Run, TraceMark] | None = None
        self.field = named(QLineEdit(), tr("Order of expansion"))
        self.field.setPlaceholderText(tr("The nodes, in the order taken"))
        self.field.returnPressed.connect(self._check)
        self.check = push_button(tr("Check"), self._check, "primary")
        self.tell = push_button(tr("Show me"), self._tell)
        self.setLayout(column(self.field, row(self.check, self.tell, STRETCH), spacing=6))
        self.field.textEdited.connect(self._forget)
        session.settings_changed.connect(self._forget)
        self._forget()

    def _forget(self) -> None:
        self._wrong = None
        self.tell.setEnabled(False)

    def _refuse(self, error: InputError) -> None:
        self.said.emit(say(error.text), None)

    def _check(self) -> None:
        run, typed, fixed = self._session.run, self.field.text(), self._fixed.isChecked()

        def show(mark: TraceMark) -> None:
            if self._session.problem is not run.problem or self._session.timeline.question:
                return
            self._wrong = (run, mark) if mark.hint else None
            self.tell.setEnabled(self._wrong is not None)
            if mark.hint:  # The timeline stays, since the frontier at that step is the answer.
                self.said.emit(say(mark.hint), False)
            else:
                self._explain(run, mark, mark.passed or None)

        self._task.start(lambda job: check_trace(run, typed, fixed, job), show)

    def _tell(self) -> None:
        if self._wrong:
            self._explain(*self._wrong, right=False)

    def _explain(self, run: Run, mark: TraceMark, right: bool | None) -> None:
        # The search on show stays the key, whatever ties the student broke.
        said, shared = [mark.explanation], shared_steps(run, mark)
        if shared < mark.right:
            said.append(
                Text(
                    "At step {step} you broke a tie in another way, which is allowed. "
                    "The board keeps to the tie rule, so it stops before that step.",
                    step=shared + 1,
                )
            )
        self._session.timeline.restore(shared)
        self.said.emit(say(joined(said).rounded(self._session.decimals)), right)
