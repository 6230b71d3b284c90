"""The conventions on which textbooks differ, in a form that is folded away until wanted."""

import functools
import textwrap
from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from explorer.formats.courses import available_courses
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve, tie_rules
from explorer.search.courses import COURSES, Course
from explorer.session.routes import RouteSession
from ui.domains.routes.convention_forms import ask_order, ask_to_delete, ask_to_save
from ui.text import grouped, say, tr
from ui.toolkit.widgets.controls import Choice, Label, push_button, row, rule
from ui.views.search_titles import NAMES, TITLES

BUDGETS = [10**power for power in range(2, 11)]


TYPE = object()
"""Among the orders of successors, the entry that opens a dialog."""


def departures(session: RouteSession) -> list[str]:
    """The conventions that are not those of the course."""
    settings = session.settings
    budget = ["max_nodes"] * (settings.max_nodes is not None)
    return [*session.course.departures(session.problem, settings), *budget]


class Conventions(QWidget):
    asking = Signal()
    """A dialog is about to open."""

    def __init__(self, session: RouteSession, owner: QWidget) -> None:
        """`owner` is the parent of its dialogs, which outlast the menu that shows it."""
        super().__init__()
        self._session, self._owner = session, owner
        self._courses: dict[str, Course] = dict(COURSES)
        self.course = Choice(tr("Course"), self._choose_course)
        self.choices = {
            name: Choice(say(title), functools.partial(self._choose, name))
            for name, title in NAMES.items()
        }
        self.save = push_button(tr("Save as a course…"), functools.partial(self._ask, ask_to_save))
        self.delete = push_button(tr("Delete…"), functools.partial(self._ask, ask_to_delete))
        self.reset = push_button(tr("Restore the defaults"), self._restore)
        self._note = Label(role="muted", wrap=True)
        form = self._form = QFormLayout(self)
        form.addRow(Label(self.course.accessibleName()), self.course)
        form.addRow(rule())
        for choice in self.choices.values():
            form.addRow(Label(choice.accessibleName()), choice)
        form.addRow(self._note)
        form.addRow(row(self.reset, self.save, self.delete, spacing=6))
        session.settings_changed.connect(self._show)
        session.runs_changed.connect(self._follow_trial)
        session.course_deleted.connect(self._drop_course)
        self._show()

    def showEvent(self, event: object) -> None:
        self._courses = available_courses()
        self._show()

    def _drop_course(self, name: str) -> None:
        self._courses.pop(name, None)
        self._show()

    def _choose_course(self, name: str) -> None:
        self._session.course_chosen.emit(self._courses.get(name, self._session.course))

    def _choose(self, name: str, value: object) -> None:
        if value is TYPE:
            self._show()
            self._ask(ask_order)
        else:
            self._session.change(**{name: value})

    def _ask(self, ask: Callable[[QWidget, RouteSession], None]) -> None:
        self.asking.emit()
        ask(self._owner, self._session)

    def _restore(self) -> None:
        session = self._session
        usual = session.course.conventions(session.problem, session.settings.algorithm)
        session.change(max_nodes=None, **usual)

    def _follow_trial(self) -> None:
        if self._session.run.algorithm.forgets:
            self._show()

    def _show(self) -> None:
        problem, chosen = self._session.problem, self._session.settings
        settings, algorithm = resolve(problem, chosen), ALGORITHMS[chosen.algorithm]
        run = self._session.run
        as_run = chosen.replace(duplicates=chosen.duplicates or run.settings.duplicates)
        if algorithm.forgets:
            as_run = as_run.replace(max_nodes=chosen.max_nodes or run.settings.max_nodes)
        same_search = run.problem is problem and run.algorithm == algorithm
        if same_search and resolve(problem, as_run) == run.settings:
            settings = run.settings  # A trial may have changed the defaults.
        offered = {
            "ties": tie_rules(problem),
            "successors": (*problem.successor_orders, settings.successors),
        }
        for name, titles in TITLES.items():
            values = offered.get(name, titles)
            shown = {v: say(titles[v]) if v in titles else _as_list(str(v)) for v in values}
            if name == "successors" and problem.order_hint():
                shown[TYPE] = tr("Type an order…")
            self.choices[name].offer(shown, getattr(settings, name))
        budgets = sorted({*BUDGETS, settings.max_nodes or 1})
        self.choices["max_nodes"].offer({n: grouped(n) for n in budgets}, settings.max_nodes)
        for name, choice in self.choices.items():
            choice.setEnabled(name in algorithm.options(settings))
            self._form.setRowVisible(choice, choice.isEnabled())
        course = self._session.course
        courses = self._courses | {course.name: course}
        self.course.offer({name: say(each.title) for name, each in courses.items()}, course.name)
        self.delete.setEnabled(course.name not in COURSES)
        self.reset.setEnabled(bool(departures(self._session)))
        self._note.setText(
            tr("Skipping all repeated states takes a table of them: memory is no longer linear.")
        )
        self._note.setVisible(
            algorithm.forgets and algorithm.backs_up and settings.duplicates == "all"
        )


def _as_list(order: str) -> str:
    return textwrap.shorten(order.replace(",", ", "), 40, placeholder=" …")
