"""What the Homework menu does. Pages are drawn in another process, so the window stays live."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from explorer.child_process import ChildDied, ChildProcess, Work
from explorer.errors import InputError
from explorer.formats.catalogue import Format
from explorer.formats.parsing.reading import Ambiguous
from explorer.homework.folder import holds_homework, read_homework
from explorer.homework.making import Order
from explorer.homework.marking import mark_homework
from explorer.progress import Cancelled, Progress
from explorer.text import Text
from ui.features.documents.opening import ask_about
from ui.features.documents.waiting import wait_for
from ui.features.homework.forms import MakeForm, MarkForm, path_in
from ui.features.homework.menu import HomeworkMenu
from ui.features.homework.printing import make_set, write_bank
from ui.text import say, tr
from ui.toolkit.widgets.controls import Label, output_box
from ui.toolkit.widgets.dialogs import Dialog, Standard, reported
from ui.toolkit.widgets.file_dialogs import Role, decide, file_to_save, folder_to_use

Result = TypeVar("Result")
CSV = Format(Text("CSV"), (".csv",), "")
MOODLE = Format(Text("Moodle XML"), (".xml",), "")
SECONDS_TO_TIDY = 20


def make(menu: HomeworkMenu) -> None:
    window = menu.main_window
    form = MakeForm(window, window.workspace.scene(), window.course.name)

    def act() -> bool:
        with reported(form):
            order = _with_consent(form, form.order())

            def work(options: dict[str, str], progress: Progress) -> Any:
                asked = replace(order, options={**order.options, **options})
                return _in_child(progress, make_set, asked)

            made = _asking(form, tr("Making homework"), work)
            menu.folder = str(order.folder)
            advice = tr("Hand out only the files in “sheets”. All the rest gives the answers.")
            _report(window, f"{say(made.summary)}\n\n{advice}", order.folder)
            return True
        return False

    form.act = act
    form.open()


def mark(menu: HomeworkMenu) -> None:
    form = MarkForm(menu.main_window)
    form.folder.setText(menu.folder)

    def act() -> bool:
        with reported(form):
            folder, answers, keep = path_in(form.folder), path_in(form.answers), form.keep.value
            read_homework(folder)
            if not (chosen := file_to_save(form, tr("Save the marks"), tr("Marks"), [CSV])):
                return False
            marks = _asking(
                form,
                tr("Marking"),
                lambda options, progress: mark_homework(
                    folder, answers, chosen[0], keep=keep, say=say, progress=progress, **options
                ),
            )
            menu.folder = str(folder)
            summary, *faults = map(say, marks.report())
            _report(menu.main_window, summary, chosen[0], faults)
            return True
        return False

    form.act = act
    form.open()


def export(menu: HomeworkMenu) -> None:
    window = menu.main_window
    with reported(window):
        if not (folder := folder_to_use(window, tr("Folder of the homework"), menu.folder)):
            return
        name = read_homework(folder).title or tr("Homework")
        if chosen := file_to_save(window, tr("Export to Moodle"), name, [MOODLE]):
            file = chosen[0]
            count = wait_for(
                window, tr("Drawing"), lambda job: _in_child(job, write_bank, folder, file)
            )
            done = tr(
                "Questions: {count}. In Moodle's question bank, import the file as Moodle XML.",
                count=count,
            )
            _report(window, done, file)


def _with_consent(parent: QWidget, order: Order) -> Order:
    if not holds_homework(order.folder):
        return order
    answer = decide(
        parent,
        tr("This folder holds homework already."),
        tr(
            "Late students can be added, and get exercises like those of the class. "
            "If you replace the set, the sheets that were handed out can no longer be marked."
        ),
        {
            Role.RejectRole: tr("Cancel"),
            Role.AcceptRole: tr("Add late students"),
            Role.DestructiveRole: tr("Replace"),
        },
    )
    if answer == Role.RejectRole:
        raise Cancelled
    if answer == Role.AcceptRole:
        return Order(order.roster, order.folder, add=True)
    return replace(order, replace=True)


def _asking(
    parent: QWidget, message: str, work: Callable[[dict[str, Any], Progress], Result]
) -> Result:
    """Do the work, and again with the user's answer whenever a table can be read in two ways."""
    options: dict[str, str] = {}
    while True:
        try:
            return wait_for(parent, message, lambda progress: work(options, progress))
        except Ambiguous as doubt:
            options[doubt.option] = ask_about(parent, doubt)


def _in_child(progress: Progress, work: Work, *arguments: object) -> Any:
    with ChildProcess() as child:
        child.seconds_to_stop = SECONDS_TO_TIDY
        try:
            return child.call(work, *arguments, progress=progress)
        except ChildDied:
            raise InputError(Text("The process that draws the pages ended early.")) from None


def _report(parent: QWidget, summary: str, saved: Path, details: Iterable[str] = ()) -> None:
    dialog = Dialog(parent, tr("Homework"), Standard.Close)
    parts: list[QWidget] = [Label(summary, wrap=True), Label(str(saved), "muted", wrap=True)]
    if text := "\n".join(details):
        parts.append(output_box(tr("Missing and unknown ids"), text))
    dialog.lay_out(*parts)
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 70)
    dialog.open()
