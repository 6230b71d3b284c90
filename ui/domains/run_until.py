"""The command that goes on to the step at which a chosen condition comes true."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from explorer.analysis.breakpoints import AnyRun, Stop, conditions_of, run_until
from explorer.analysis.breakpoints.condition import read_number
from ui.text import say, tr, with_point
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import Choice, named
from ui.toolkit.widgets.forms import ask_until_right
from ui.workspace.workspace import Workspace

OF_THE_SELECTION = "taken", "generated", "visited", "at", "expanded"


class RunUntil(QObject):
    def __init__(
        self,
        workspace: Workspace,
        selected: Callable[[], str],
        has_steps: Callable[[], bool] = lambda: True,
    ) -> None:
        """`selected` names what is selected. `has_steps` is whether the timeline is a search's."""
        super().__init__(workspace)
        self._workspace, self._session = workspace, workspace.session
        self._selected, self._has_steps = selected, has_steps
        self._task: BackgroundTask[Stop] = BackgroundTask(self)
        self._condition = ""
        self._typed: dict[str, str] = {}
        """By condition, what was last asked for."""
        self.command = Command(
            self, tr("Run until…"), self._ask, icon="debug-step-over", keys=["Ctrl+U"]
        )
        self._session.timeline.question_changed.connect(self._show)
        self._session.moment_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        session = self._session
        is_open = session.timeline.question is None
        self.command.setEnabled(is_open and bool(session.runs) and self._has_steps())

    def _ask(self) -> None:
        run, field = self._session.run, named(QLineEdit(), tr("State or number"))
        conditions = conditions_of(run)
        self._session.timeline.pause()

        def offer(condition: str) -> None:
            self._condition, hint = condition, conditions[condition].hint
            picked = self._selected() if condition in OF_THE_SELECTION else ""
            field.setText(picked or self._typed.get(condition, ""))
            field.setPlaceholderText(say(hint(run)) if hint else "")
            field.setEnabled(bool(hint))
            field.selectAll()

        choice = Choice(tr("Condition"), offer)
        first = self._condition or next(iter(conditions))
        choice.offer({name: say(each.title) for name, each in conditions.items()}, first)
        offer(first)
        hint = tr("Go on from this step, and stop at the first step at which:")
        ask_until_right(
            self._workspace,
            tr("Run until"),
            hint,
            [choice, field],
            lambda: self._go(choice.value, field.text()),
        )
        (field if field.isEnabled() else choice).setFocus()

    def _go(self, condition: str, typed: str) -> None:
        if not self.command.isEnabled():  # The search may have gone while the form was open.
            return
        run = self._session.run
        read, step = conditions_of(run)[condition].read, self._session.step(run)
        value = with_point(typed) if read is read_number else typed
        read(run, value)  # The form stays open if it makes no sense.
        self._typed[condition] = typed
        self._task.start(
            lambda job: run_until(run, condition, value, step),
            partial(self._stop, run, self._session.subject),
        )

    def _stop(self, run: AnyRun, subject: object, stop: Stop) -> None:
        """A run that is still growing is replaced by its later self, with the same steps."""
        session = self._session
        if not self.command.isEnabled() or session.subject is not subject:
            return
        if stop.step is None:
            self._workspace.transport.sentence.show_text(say(stop.text))
        elif session.run.settings == run.settings:
            session.timeline.seek(stop.step)
