"""The export dialog: a preview beside the choices."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF, QSettings, QSize, QSizeF, Qt, Slot
from PySide6.QtGui import QBrush, QImage, QPainter
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QPlainTextEdit, QStackedLayout

from explorer.errors import InputError
from explorer.scene import Document
from ui.features.export import export
from ui.features.export.form import ExportForm
from ui.features.export.request import TABLES, Request, too_long
from ui.text import say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.stepped_task import SteppedTask, WorkSteps
from ui.toolkit.theme import LIGHT, Theme
from ui.toolkit.widgets.controls import (
    STRETCH,
    Label,
    column,
    output_box,
    progress_bar,
    push_button,
    row,
    timer,
)
from ui.toolkit.widgets.dialogs import message_box
from ui.workspace.workspace import Workspace

PREVIEWED_ROWS = 20
CHECK = 8
"""The side of a square in the pattern behind a clear background."""


class Preview(View):
    """Shows a picture as it will be saved."""

    def __init__(self) -> None:
        super().__init__(tr("Preview"))
        self.image = QImage()
        self.setMinimumSize(320, 240)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if self.image.isNull():
            return
        room = rect.size() - QSizeF(2, 2)
        place = QRectF(rect)
        place.setSize(QSizeF(self.image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(rect.center())
        painter.setPen(drawing.pen(theme.edge, 2))
        painter.setBrush(_chequers())
        painter.drawRect(place)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, self.image)


def _chequers() -> QBrush:
    """What shows through a clear background."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(LIGHT.surface)
    for place in 0, 1:
        tile.setPixelColor(place, place, LIGHT.line)
    return QBrush(tile.scaled(2 * CHECK, 2 * CHECK))


class ExportDialog(QDialog):
    def __init__(self, workspace: Workspace, kind: str, lesson: Document) -> None:
        super().__init__(workspace.window())
        self.setWindowTitle(tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace = workspace
        workspace.timeline.pause()
        self.form = ExportForm(workspace, kind, lesson)
        self.preview, self.text = Preview(), output_box(tr("Preview"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.status, self.error = Label(role="muted"), Label(role="error", wrap=True)
        self.advice = Label(wrap=True)
        self.progress = progress_bar(tr("Progress"))
        self.copy_button = push_button(tr("Copy"), self.copy)
        self.save_button = push_button(tr("Save…"), self._choose_file)
        self.cancel_button = push_button(tr("Cancel"), self.reject)
        self._lay_out()
        self.exporter, self.previewer = SteppedTask(self), SteppedTask(self)
        self._preview_timer = timer(self, self._make_preview, once=True)
        self._poll = timer(self, self._show_state)
        self.form.changed.connect(self._schedule_preview)
        workspace.timeline.moved.connect(self._follow_search)
        self.exporter.ended.connect(self._show_state)
        self.exporter.refused.connect(self._refuse)
        self.previewer.refused.connect(self._refuse)
        self._show_state()
        self._preview_timer.start(0)

    def _lay_out(self) -> None:
        self._previews = QStackedLayout()
        self._previews.addWidget(self.preview)
        self._previews.addWidget(self.text)
        choices = column(self.form, self.advice, self.error, STRETCH)
        above = row(self._previews, choices, spacing=18, grow=self._previews)
        buttons = self.copy_button, self.cancel_button, self.save_button
        below = row(self.status, self.progress, STRETCH, *buttons)
        below.setStretchFactor(self.progress, 3)
        self.setLayout(column(above, below, spacing=14, margins=(16, 16, 16, 14)))
        self.save_button.setDefault(True)
        self.resize(QSize(1000, 540).boundedTo(self.screen().availableSize() * 0.95))

    def save(self, path: Path) -> None:
        if not (request := self._request(path)):
            return
        if self.form.shares:
            self._begin(export.share(self.form.sharing(request)))
        else:
            self._begin(export.steps_of(self._workspace, request))

    def copy(self) -> None:
        if request := self._request():
            self._begin(export.copy(self._workspace, request))

    def _begin(self, steps: WorkSteps) -> None:
        self._preview_timer.stop()
        self.previewer.stop()
        self._poll.start(100)
        self.exporter.run(steps, self.accept)
        self._show_state()

    def reject(self) -> None:
        """The first Escape cancels an export; the next closes the dialog."""
        if job := self.exporter.job:
            job.cancelled = True
        else:
            super().reject()

    @Slot()
    def abandon(self) -> None:
        """Stop and close, while there is still a workspace to put back as it was."""
        self.done(QDialog.DialogCode.Rejected)

    def done(self, result: int) -> None:
        # A box that loses the focus as the dialog hides would ask for one more preview.
        self._preview_timer.blockSignals(True)
        self._workspace.timeline.moved.disconnect_all(self)
        self.exporter.stop()
        self.previewer.stop()
        super().done(result)

    def _request(self, path: Path = Path("preview")) -> Request | None:
        self.error.clear()
        try:
            return self.form.request(path)
        except InputError as error:
            self._refuse(error)
            return None

    def _refuse(self, error: InputError) -> None:
        self.error.setText(say(error.text))
        self.text.clear()

    def _schedule_preview(self) -> None:
        self._preview_timer.start(120)

    def _follow_search(self) -> None:
        if self.form.isEnabled():  # No preview may begin during an export.
            self.form.follow_search()

    def _show_state(self) -> None:
        busy = self.exporter.busy
        self.progress.setVisible(busy)
        self.progress.setValue(round(100 * self.exporter.share))
        self.form.setEnabled(not busy)
        self.save_button.setEnabled(not busy)
        self.copy_button.setEnabled(not busy and (self.form.is_text or not self.form.kind.steps))
        if not busy:
            self._poll.stop()
            self.form.follow_search()

    def _make_preview(self) -> None:
        self._show_state()
        self._previews.setCurrentWidget(self.text if self.form.is_text else self.preview)
        self.status.clear()
        self.advice.clear()
        if not (request := self._request()):
            return
        if self.form.kind_choice.value == "page" and not self.form.whole_lesson:
            question = too_long(self._workspace.timeline.last)
            self.advice.setText(say(question) if question else "")
        if request.series and not self.form.whole_lesson:
            self.status.setText(tr("Steps chosen: {count:,}", count=len(request.steps)))
        if self.form.is_text:
            self.previewer.run(self._preview_text(request))
        elif self.form.shares:
            sharing = self.form.sharing(request)
            self.previewer.run(export.preview_shared(sharing, self.preview.show_image))
        else:
            limit = self.preview.size() * 2 * self.devicePixelRatioF()
            self.previewer.run(export.snapshot(self._workspace, request, self._show_image, limit))

    def _preview_text(self, request: Request) -> WorkSteps:
        first = replace(request, steps=request.steps[:PREVIEWED_ROWS])
        lines: list[str] = []
        yield export.text(self._workspace, first, lines.extend)
        self.text.setPlainText("\n".join(line[:400] for line in "".join(lines).splitlines()))

    def _show_image(self, image: QImage, size: QSize) -> None:
        self.preview.show_image(image)
        self.form.show_usual_size(size)

    def _choose_file(self) -> None:
        if not (request := self._request()):
            return
        name = "trace" if request.ending in TABLES else "-".join(request.style.views)
        name += "" if request.series else f"-step-{request.steps[0]}"
        name = "problem" if request.style.bare else "key" if request.key else name
        name = self.form.extent.value if self.form.shares else name
        folder = Path(str(QSettings().value("export/folder", Path.home())))
        chooser = QFileDialog(self, tr("Export"), str(folder / (name + request.ending)))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilter(f"{self.form.format.currentText()} (*{request.ending})")
        chooser.setDefaultSuffix(request.ending)
        chooser.fileSelected.connect(self.save_asking)
        chooser.open()

    @Slot(str)
    def save_asking(self, name: str) -> None:
        """The file chooser has asked about the name given, but not about those made from it."""
        path = Path(name)
        QSettings().setValue("export/folder", str(path.parent))
        if not (request := self._request(path)):
            return
        taken = [file for file in request.files() if file != path and file.exists()]
        if not taken:
            self.save(path)
            return
        question = tr(
            "Replace {file}? Files that would be replaced: {count:,}.",
            file=taken[0].name,
            count=len(taken),
        )
        box, answer = message_box(self, question), QMessageBox.StandardButton
        box.setWindowTitle(tr("Export"))
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(answer.Yes | answer.No)
        box.setDefaultButton(answer.No)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.accepted.connect(lambda: self.save(path))
        box.open()
