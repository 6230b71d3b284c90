"""The dialogs of the conventions: typing an order, and saving or deleting the user's own course."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from explorer.formats.courses import delete_course, save_course
from explorer.games.settings import CUTS
from explorer.search.courses import COURSES
from explorer.session.routes import RouteSession
from ui.text import say, tr
from ui.toolkit.widgets.controls import Choice, Label, container, named
from ui.toolkit.widgets.dialogs import reported
from ui.toolkit.widgets.file_dialogs import Role, decide
from ui.toolkit.widgets.forms import ask_until_right


def ask_order(parent: QWidget, session: RouteSession) -> None:
    order, hint = session.settings.successors, session.problem.order_hint()
    assert hint
    typed = "" if order in session.problem.successor_orders else order
    field = named(QLineEdit(typed), tr("Successors"))

    def accept() -> None:
        order = field.text().strip() or "default"
        session.problem.check_order(order)
        session.change(successors=order)

    ask_until_right(parent, tr("Type an order"), say(hint), [field], accept)
    field.setFocus()


def ask_to_save(parent: QWidget, session: RouteSession) -> None:
    """The user's own course is replaced if it keeps its name."""
    base = session.course
    field = named(QLineEdit("" if base.name in COURSES else base.name), tr("Name"))
    cut = Choice(tr("When alpha-beta cuts"), lambda _: None)
    cut.offer({name: say(test) for name, test in CUTS.items()}, base.cut)
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    for part in field, cut:
        form.addRow(Label(part.accessibleName()), part)

    def accept() -> None:
        course = base.amended(field.text().strip(), session.problem, session.settings, cut.value)
        save_course(course, overwrite=course.name == base.name)
        session.course_chosen.emit(course)

    hint = tr("These conventions will be in the list of courses, under this name.")
    ask_until_right(parent, tr("Save as a course"), hint, [container(form)], accept)
    field.setFocus()


def ask_to_delete(parent: QWidget, session: RouteSession) -> None:
    name = session.course.name
    question = tr("Delete the course “{name}”?", name=name)
    detail = tr("Your searches and documents keep their conventions.")
    answers = {Role.RejectRole: tr("Cancel"), Role.DestructiveRole: tr("Delete")}
    if decide(parent, question, detail, answers) == Role.DestructiveRole:
        with reported(parent):
            delete_course(name)
            session.course_deleted.emit(name)
