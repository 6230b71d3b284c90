"""Shows every decision that the reading of a file took, and reads it again with other answers."""

from PySide6.QtWidgets import QComboBox, QWidget

from ui.features.documents.answers import revised
from ui.features.documents.files import Files
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Choice, Label, column
from ui.toolkit.widgets.dialogs import Dialog, run_dialog
from ui.workspace.window.origin import Opened


class DecisionsDialog(Dialog):
    def __init__(self, parent: QWidget, opened: Opened) -> None:
        super().__init__(parent, tr("Read {name} another way", name=opened.file.name))
        self._decisions = opened.reading.decisions
        self.fields: dict[str, Choice] = {}
        rows = []
        for decision in self._decisions:
            question = say(decision.question)
            field = self.fields[decision.option] = Choice(question, lambda _: self._show_state())
            field.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            field.offer({key: say(text) for key, text in decision.choices.items()}, decision.answer)
            rows.append(column(Label(question, wrap=True), field, spacing=3))
        self._read = self.add_default_button(tr("Read again"))
        self.lay_out(*rows)
        width = appearance().theme.px(520)
        self.resize(width, self.heightForWidth(width))
        self._show_state()

    @property
    def changes(self) -> dict[str, str]:
        fields = ((each, self.fields[each.option]) for each in self._decisions)
        return {
            each.option: field.value
            for each, field in fields
            if field.currentIndex() >= 0 and field.value != each.answer
        }

    def _show_state(self) -> None:
        self._read.setEnabled(bool(self.changes))


def read_again(window: QWidget, files: Files, opened: Opened) -> None:
    """Raises InputError, or Cancelled. Either way the work on show is untouched."""
    dialog = DecisionsDialog(window, opened)
    if not (run_dialog(dialog) and dialog.changes):
        return
    answers = revised(opened.options, opened.reading, dialog.changes)
    if opened.is_table:
        files.open_table(opened.file, answers)
    else:
        files.open_file(opened.file, answers, {})
