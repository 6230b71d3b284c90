"""Practice: take the steps yourself, have a trace checked, or get a new exercise."""

import os
import random
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QPushButton, QScrollArea, QWidget

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.catalogue import Format
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.session.routes import RouteSession
from explorer.session.timeline import OpenQuestion
from explorer.teaching.exercises import MAKERS, exercise
from explorer.text import Text
from ui.text import say, tip, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import (
    STRETCH,
    Label,
    column,
    container,
    push_button,
    row,
    spin,
)
from ui.toolkit.widgets.file_dialogs import file_to_save, may_overwrite
from ui.toolkit.widgets.stacking_row import StackingRow
from ui.views.comparison.side_by_side import SideBySide
from ui.views.practice.quiz import NextNodeQuiz
from ui.views.practice.trace import TraceCheck

PDF = Format(Text("PDF"), (".pdf",), "")
QUESTION = OpenQuestion(0, ("practice",), hide_numbers=True)
LAST_SEED = 999_999_999
ACTIVITIES = {
    "steps": (
        Text("Take the steps"),
        Text("Choose each node that the search takes, and work out its numbers."),
    ),
    "trace": (
        Text("Check a trace"),
        Text("Search on paper, then type the nodes in the order in which you took them."),
    ),
    "exercise": (
        Text("Make an exercise"),
        Text("Get a small problem to search by hand, or print this one as a sheet."),
    ),
}


class PracticePanel(QScrollArea):
    def __init__(
        self, session: RouteSession, boards: SideBySide[Any], put_tools_down: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("Practice"))
        self._session, self._boards, self._put_tools_down = session, boards, put_tools_down
        self._made: tuple[Problem, int] | None = None
        self._task = BackgroundTask(self)
        self._task.refused.connect(self._refuse)
        self.begin = QPushButton(tr("Begin"))
        self.begin.setCheckable(True)
        self.fixed_ties = QCheckBox(tr("Keep the tie rule"))
        self.fixed_ties.setToolTip(tip(tr("Otherwise any of the tied nodes is accepted.")))
        self.quiz = NextNodeQuiz(session, self.fixed_ties)
        self.trace = TraceCheck(session, self.fixed_ties)
        self._exercise = self._exercise_row()
        self.about, self.feedback = Label(role="muted", wrap=True), Label(wrap=True)
        self.activities = {name: self._activity_button(name) for name in ACTIVITIES}
        self._activity = "steps"
        head = StackingRow(*self.activities.values()), self.about
        options = row(self.begin, self.fixed_ties, STRETCH)
        parts = *head, options, self.quiz, self.trace, self._exercise, self.feedback
        page = container(column(*parts, STRETCH, margins=(8, 4, 8, 4)))
        page.setObjectName("page")
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.quiz.hide()
        self.begin.toggled.connect(self._practise)
        self.quiz.said.connect(self._say)
        self.trace.said.connect(self._say)
        self.quiz.answered.connect(self._go_on)
        session.timeline.question_changed.connect(self._follow_question)
        session.timeline.blocked.connect(self._explain_stop)
        self._session.subject_changed.connect(self.feedback.clear)
        self._show_activity("steps")

    def _activity_button(self, name: str) -> QPushButton:
        button = push_button(say(ACTIVITIES[name][0]), lambda: self._choose_activity(name))
        button.setCheckable(True)
        return button

    def _choose_activity(self, name: str) -> None:
        if name != "steps":
            self.begin.setChecked(False)
        self._show_activity(name)

    def _show_activity(self, name: str) -> None:
        self._activity = name
        for each, button in self.activities.items():
            button.setChecked(each == name)
        self.about.setText(say(ACTIVITIES[name][1]))
        self.begin.setVisible(name == "steps")
        self.trace.setVisible(name == "trace")
        self._exercise.setVisible(name == "exercise")
        self.fixed_ties.setVisible(name != "exercise")
        self.feedback.clear()

    def _exercise_row(self) -> QWidget:
        self.seed = spin(tr("Seed"), 1, LAST_SEED, _any_seed())
        self.seed.setToolTip(tip(tr("The same seed gives the same exercise.")))
        self.make = push_button(tr("New exercise"), self._make_exercise)
        self.save = push_button(tr("Sheet…"), self._save_sheet)
        self.save.setToolTip(tip(tr("Save a PDF to fill in, and its answers as a second file.")))
        self.make.setEnabled(self._session.problem.domain in MAKERS)
        seed = container(row(Label(tr("Seed"), "muted"), self.seed, spacing=6, grow=self.seed))
        return StackingRow(self.make, seed, self.save)

    def view_options(self) -> dict[str, str]:
        return {
            "practice": "on" * self.begin.isChecked(),
            "activity": "" if self._activity == "steps" else self._activity,
            "tie-rule": "on" * self.fixed_ties.isChecked(),
        }

    def show_options(self, view: Mapping[str, str]) -> None:
        self.fixed_ties.setChecked(view.get("tie-rule") == "on")
        self._show_activity(view["activity"] if view.get("activity") in ACTIVITIES else "steps")
        if view.get("practice") == "on":
            self._ask(self._session.timeline.wanted, in_scene=True)

    def take_over(self, other: "PracticePanel") -> None:
        """Go on with what the student had done in another window, even with the panel hidden."""
        self.fixed_ties.setChecked(other.fixed_ties.isChecked())
        question = other._session.timeline.question
        if question and other.begin.isChecked():
            self._session.timeline.set_question(question)
            self.quiz.take_over(other.quiz)
        self._show_activity(other._activity)
        self.trace.field.setText(other.trace.field.text())
        self.seed.setValue(other.seed.value())
        self._made = other._made

    def _practise(self, practising: bool) -> None:
        session = self._session
        if practising:
            session.timeline.pause()
            self._ask(0 if session.moment().is_end else session.timeline.step)
        else:
            self._session.timeline.set_question(None)
            # The student's way of breaking ties ends with the practice.
            if any(each.picks for each in session.searches):
                searches = [each.replace(picks=()) for each in session.searches]
                session.set_searches(searches, session.active)

    def _ask(self, step: int, in_scene: bool = False) -> None:
        self._session.timeline.set_question(QUESTION._replace(step=step, in_scene=in_scene))

    def _go_on(self, step: int) -> None:
        timeline = self._session.timeline
        self._ask(step, in_scene=not timeline.hides_note)
        timeline.restore(step)

    def _follow_question(self) -> None:
        question = self._session.timeline.question
        practising = question is not None and question.hide_numbers
        if practising == self.quiz.isHidden():
            with QSignalBlocker(self.begin):
                self.begin.setChecked(practising)
            self.quiz.setVisible(practising)
            self.begin.setText(tr("Stop") if practising else tr("Begin"))
            self._show_activity("steps")
            if practising:
                self._put_tools_down()
                self.quiz.begin()

    def _explain_stop(self) -> None:
        if self.begin.isChecked():
            self._say(tr("To go on, give the next node or ask for a hint."), None)

    def _say(self, words: str, right: bool | None) -> None:
        self.feedback.setText({True: "✓ ", False: "✗ ", None: ""}[right] + words)
        self.feedback.set_role({True: "success", False: "error", None: ""}[right])
        self.ensureWidgetVisible(self.feedback, 0, 20)

    def _refuse(self, error: InputError) -> None:
        self._say(say(error.text), None)

    def _make_exercise(self) -> None:
        session = self._session
        if self._made == (session.problem, self.seed.value()):
            self.seed.setValue(_any_seed())
        domain, settings, seed = session.problem.domain, session.settings, self.seed.value()

        def show(made: tuple[Problem, Settings]) -> None:
            session.edit(made[0])
            session.set_searches([made[1]])
            session.timeline.seek(0)
            self._boards.active_board.fit()
            self._made = session.problem, seed
            self._say(tr("It is on the board. Now take the steps, or check a trace."), None)

        self._task.start(lambda job: exercise(domain, settings, seed, job), show)

    def _save_sheet(self) -> None:
        from ui.views.practice.sheet import key_pdf, sheet_pdf

        session = self._session
        seed = self._made[1] if self._made and self._made[0] is session.problem else None
        if session.settings.picks:
            session.change(picks=())
        try:
            session.task.wait(0.5)
            sheet, key = sheet_pdf(session, self._boards), key_pdf(session, self._boards, seed)
            if not (chosen := file_to_save(self, tr("Save the sheet"), tr("Exercise"), [PDF])):
                return
            path, key_path = chosen[0], chosen[0].with_stem(f"{chosen[0].stem}-key")
            taken = tr("“{name}” exists already.", name=key_path.name)
            if os.path.lexists(key_path) and not may_overwrite(self, taken):
                return
            write_atomically(key_path, [key])
            write_atomically(path, [sheet])
            names = {"sheet": path.name, "key": key_path.name}
            self._say(tr("Saved {sheet} for students, and its answers as {key}.", **names), None)
        except InputError as error:
            self._refuse(error)


def _any_seed() -> int:
    """With a fixed first seed, every student's first exercise would be the teacher's."""
    return random.randint(1, LAST_SEED)
