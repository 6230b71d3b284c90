"""The command that goes on to the step at which a chosen condition comes true."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from explorer.analysis.breakpoints import CONDITIONS, OF_NUMBERS, Stop, read_value, run_until
from explorer.search.run import Run
from explorer.session.routes import RouteSession
from ui.text import say, tr, with_point
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import Choice, named
from ui.toolkit.widgets.forms import ask_until_right
from ui.workspace.workspace import Workspace


class RunUntil(QObject):
    def __init__(self, workspace: Workspace, session: RouteSession) -> None:
        super().__init__(workspace)
        self._workspace, self._session = workspace, session
        self._task: BackgroundTask[Stop] = BackgroundTask(self)
        self._condition = "taken"
        self._typed: dict[str, str] = {}
        """By condition, what was last asked for."""
        self.command = Command(
            self, tr("Run until…"), self._ask, icon="debug-step-over", keys=["Ctrl+U"]
        )
        session.timeline.question_changed.connect(self._show)

    def _show(self) -> None:
        self.command.setEnabled(self._session.timeline.question is None)

    def _ask(self) -> None:
        session, field = self._session, named(QLineEdit(), tr("State or number"))
        session.timeline.pause()

        def offer(condition: str) -> None:
            picked = session.selected if condition in ("taken", "generated") else None
            label = session.problem.label(picked.state) if picked else ""
            field.setText(label or self._typed.get(condition, ""))
            field.setPlaceholderText(self._example(condition))
            field.setFocus()
            field.selectAll()

        choice = Choice(tr("Condition"), offer)
        choice.offer({name: say(title) for name, title in CONDITIONS.items()}, self._condition)
        offer(self._condition)
        hint = tr("Go on from this step, and stop at the first step at which:")
        title = tr("Run until")
        ask_until_right(
            self._workspace,
            title,
            hint,
            [choice, field],
            lambda: self._go(choice.value, field.text()),
        )
        field.setFocus()

    def _example(self, condition: str) -> str:
        run = self._session.run
        if condition == "reopened":
            return tr("Leave this empty for any state")
        if condition in OF_NUMBERS or not len(run.record.state):
            return tr("A number") * (condition in OF_NUMBERS)
        return tr("Such as {state}", state=run.label(0))

    def _go(self, condition: str, typed: str) -> None:
        run, step = self._session.run, self._session.moment().step
        value = with_point(typed) if condition in OF_NUMBERS else typed
        read_value(run, condition, value)  # The form stays open if it makes no sense.
        self._condition, self._typed[condition] = condition, typed
        self._task.start(
            lambda job: run_until(run, condition, value, step), partial(self._stop, run)
        )

    def _stop(self, run: Run, stop: Stop) -> None:
        """A run that is still growing is replaced by its later self, with the same steps."""
        now = self._session.run
        if self._session.timeline.question or now.problem is not run.problem:
            return
        if stop.step is None:
            self._workspace.transport.sentence.show_text(say(stop.text))
        elif now.settings == run.settings:
            self._session.timeline.seek(stop.step)
