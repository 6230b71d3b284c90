"""Practice: take the steps yourself, have a trace checked, or get a new exercise."""

import os
import random
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QScrollArea, QWidget

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.catalogue import Format
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.session.routes import RouteSession
from explorer.session.timeline import OpenQuestion
from explorer.teaching.exercises import MAKERS, exercise
from explorer.teaching.practice import TraceMark, check_trace, shared_steps
from explorer.text import Text, joined
from ui.text import say, tip, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import (
    STRETCH,
    Label,
    column,
    container,
    named,
    push_button,
    row,
    spin,
)
from ui.toolkit.widgets.file_dialogs import file_to_save, may_overwrite
from ui.views.comparison.side_by_side import SideBySide
from ui.views.practice.quiz import NextNodeQuiz

PDF = Format(Text("PDF"), (".pdf",), "")
QUESTION = OpenQuestion(0, ("practice",), hide_numbers=True)
LAST_SEED = 999_999_999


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
        self.begin = QPushButton(tr("Take the steps myself"))
        self.begin.setCheckable(True)
        self.fixed_ties = QCheckBox(tr("Keep the tie rule"))
        self.fixed_ties.setToolTip(tip(tr("Otherwise any of the tied nodes is accepted.")))
        self.quiz = NextNodeQuiz(session, self.fixed_ties)
        self.feedback = Label(wrap=True)
        self._others = container(column(self._trace_row(), self._exercise_row()))
        parts = row(self.begin, self.fixed_ties, STRETCH), self.quiz, self._others, self.feedback
        page = container(column(*parts, STRETCH, margins=(8, 2, 8, 4)))
        page.setObjectName("page")
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.quiz.hide()
        self.begin.toggled.connect(self._practise)
        self.quiz.said.connect(self._say)
        self.quiz.answered.connect(self._go_on)
        session.timeline.question_changed.connect(self._follow_question)
        session.timeline.blocked.connect(self._explain_stop)
        self._session.subject_changed.connect(self.feedback.clear)

    def _trace_row(self) -> QWidget:
        self.trace = named(QLineEdit(), tr("Order of expansion"))
        check = push_button(tr("Check my trace"), self._check_trace)
        self.trace.setPlaceholderText(tr("The nodes, in the order taken"))
        self.trace.returnPressed.connect(self._check_trace)
        return container(row(self.trace, check))

    def _exercise_row(self) -> QWidget:
        self.seed = spin(tr("Seed"), 1, LAST_SEED, _any_seed())
        self.seed.setToolTip(tip(tr("The same seed gives the same exercise.")))
        self.make = push_button(tr("New exercise"), self._make_exercise)
        self.save = push_button(tr("Sheet…"), self._save_sheet)
        self.save.setToolTip(tip(tr("Save a PDF to fill in, and its answers as a second file.")))
        self.make.setEnabled(self._session.problem.domain in MAKERS)
        return container(
            row(self.make, Label(tr("Seed"), "muted"), self.seed, STRETCH, self.save, spacing=6)
        )

    def view_options(self) -> dict[str, str]:
        return {
            "practice": "on" * self.begin.isChecked(),
            "tie-rule": "on" * self.fixed_ties.isChecked(),
        }

    def show_options(self, view: Mapping[str, str]) -> None:
        self.fixed_ties.setChecked(view.get("tie-rule") == "on")
        if view.get("practice") == "on":
            self._ask(self._session.timeline.wanted, in_scene=True)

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
            self._others.setVisible(not practising)
            self.feedback.clear()
            if practising:
                self._put_tools_down()
                self.quiz.begin()

    def _explain_stop(self) -> None:
        if self.begin.isChecked():
            self._say(tr("To go on, give the next node or choose Show me."), None)

    def _say(self, words: str, right: bool | None) -> None:
        self.feedback.setText({True: "✓ ", False: "✗ ", None: ""}[right] + words)
        self.feedback.set_role({True: "success", False: "error", None: ""}[right])
        self.ensureWidgetVisible(self.feedback, 0, 20)

    def _refuse(self, error: InputError) -> None:
        self._say(say(error.text), None)

    def _check_trace(self) -> None:
        run, typed, fixed = self._session.run, self.trace.text(), self.fixed_ties.isChecked()

        def show(mark: TraceMark) -> None:
            if self._session.problem is not run.problem or self.begin.isChecked():
                return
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
            self._say(say(joined(said)), mark.passed)

        self._task.start(lambda job: check_trace(run, typed, fixed, job), show)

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
