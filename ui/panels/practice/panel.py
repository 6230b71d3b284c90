"""Practice: take the steps yourself, have a trace checked, or get a new exercise."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QScrollArea, QWidget

from explorer.analysis.exercises import MAKERS, exercise
from explorer.analysis.practice import TraceMark, check_trace
from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.catalogue import Format
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.text import Text
from ui.documents.dialogs import file_to_save
from ui.panels.practice.quiz import Quiz
from ui.searching.workspace import SearchWorkspace
from ui.text import say, tip, tr
from ui.widgets.controls import STRETCH, Label, column, holder, row, spin
from ui.worker import Worker

PDF = Format(Text("PDF"), (".pdf",), "")


class PracticePanel(QScrollArea):
    def __init__(self, workspace: SearchWorkspace) -> None:
        super().__init__()
        self.setAccessibleName(tr("Practice"))
        self._workspace, self._session = workspace, workspace.session
        self._made: tuple[Problem, int] | None = None
        self._worker = Worker(self)
        self._worker.refused.connect(self._refuse)
        self.begin = QPushButton(tr("Take the steps myself"))
        self.begin.setCheckable(True)
        self.fixed_ties = QCheckBox(tr("Keep the tie rule"))
        self.fixed_ties.setToolTip(tip(tr("Otherwise any of the tied nodes is accepted.")))
        self.quiz = Quiz(workspace, self.fixed_ties)
        self.feedback = Label(wrap=True)
        self._others = holder(column(self._trace_row(), self._exercise_row()))
        parts = row(self.begin, self.fixed_ties, STRETCH), self.quiz, self._others, self.feedback
        page = holder(column(*parts, STRETCH, margins=(8, 2, 8, 4)))
        page.setObjectName("page")
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.quiz.hide()
        self.begin.toggled.connect(self._practise)
        self.quiz.said.connect(self._say)
        self._session.problem_changed.connect(self.feedback.clear)

    def _trace_row(self) -> QWidget:
        self.trace, check = QLineEdit(), QPushButton(tr("Check my trace"))
        self.trace.setAccessibleName(tr("Order of expansion"))
        self.trace.setPlaceholderText(tr("The nodes, in the order taken"))
        self.trace.returnPressed.connect(self._check_trace)
        check.clicked.connect(self._check_trace)
        return holder(row(self.trace, check))

    def _exercise_row(self) -> QWidget:
        self.seed = spin(tr("Seed"), 1, 99_999, 1)
        self.seed.setToolTip(tip(tr("The same seed gives the same exercise.")))
        self.make, self.save = QPushButton(tr("New exercise")), QPushButton(tr("Sheet…"))
        self.save.setToolTip(tip(tr("Save this search as a PDF to fill in, with its answer key.")))
        self.make.setEnabled(self._session.problem.domain in MAKERS)
        self.make.clicked.connect(self._make_exercise)
        self.save.clicked.connect(self._save_sheet)
        return holder(
            row(self.make, Label(tr("Seed"), "muted"), self.seed, STRETCH, self.save, spacing=6)
        )

    def hideEvent(self, event: object) -> None:
        if not self.window().isMinimized():
            self.begin.setChecked(False)

    @Slot(bool)
    def _practise(self, practising: bool) -> None:
        """The other panels and the frontier's numbers would give the answers away."""
        session, workspace = self._session, self._workspace
        workspace.side.decks[0].enlarge.setChecked(practising)
        self.quiz.setVisible(practising)
        self._others.setVisible(not practising)
        self.feedback.clear()
        session.conceal(practising)
        if practising:
            workspace.editor.point()
            session.timeline.seek(0 if session.moment().is_end else session.timeline.step)
            self.quiz.begin()
        elif session.settings.picks:
            session.change(picks=())

    @Slot(str, object)
    def _say(self, words: str, right: bool | None) -> None:
        self.feedback.setText({True: "✓ ", False: "✗ ", None: ""}[right] + words)
        self.feedback.set_role({True: "success", False: "error", None: ""}[right])
        self.ensureWidgetVisible(self.feedback, 0, 20)

    @Slot(object)
    def _refuse(self, error: InputError) -> None:
        self._say(say(error.text), None)

    @Slot()
    def _check_trace(self) -> None:
        run, typed, fixed = self._session.run, self.trace.text(), self.fixed_ties.isChecked()

        def show(mark: TraceMark) -> None:
            if self._session.problem is run.problem:
                self._session.change(picks=mark.picks)
                self._session.timeline.restore(mark.right)
                self._say(say(mark.explanation), mark.passed)

        self._worker.start(lambda job: check_trace(run, typed, fixed, job), show)

    @Slot()
    def _make_exercise(self) -> None:
        session = self._session
        if self._made == (session.problem, self.seed.value()):
            self.seed.stepUp()
        domain, settings, seed = session.problem.domain, session.settings, self.seed.value()

        def show(made: tuple[Problem, Settings]) -> None:
            session.edit(made[0], tr("New exercise"))
            session.set_searches([made[1]])
            session.timeline.seek(0)
            self._workspace.stage.active_board.fit()
            self._made = session.problem, seed

        self._worker.start(lambda job: exercise(domain, settings, seed, job), show)

    @Slot()
    def _save_sheet(self) -> None:
        from ui.panels.practice.sheet import exercise_pdf

        title = tr("Exercise")
        if self._made and self._made[0] is self._session.problem:
            title = tr("Exercise {seed}", seed=self._made[1])
        if self._session.settings.picks:
            self._session.change(picks=())
        try:
            self._session.runner.worker.wait(0.5)
            pdf = exercise_pdf(self._workspace, title)
            if chosen := file_to_save(self, tr("Save the sheet"), title, [PDF]):
                write_atomically(chosen[0], [pdf])
                self._say(
                    tr("Saved {name}, with the answers on page 2.", name=chosen[0].name), None
                )
        except InputError as error:
            self._refuse(error)
