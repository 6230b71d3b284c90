"""Draws a set's sheets, keys and pictures, in one window that is never shown."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QPainter

from explorer.formats.atomic import write_atomically
from explorer.homework import moodle
from explorer.homework.folder import Homework, read_homework, read_scene
from explorer.homework.making import Made, Order, make
from explorer.homework.marking import check_output
from explorer.homework.roster import Student
from explorer.homework.variants import question_of
from explorer.progress import Progress
from explorer.scene import END, Scene
from explorer.teaching.questions import Question
from ui.features.export.offscreen import offscreen_workspace
from ui.features.export.request import PictureStyle
from ui.text import say, tr
from ui.toolkit.theme import BLACK_AND_WHITE, WHITE
from ui.views.practice.sheet import Draw, answer_pdf, question_pdf
from ui.workspace.workspace import Workspace

PICTURE_HEIGHT, SHARPNESS = 300, 2


def make_set(progress: Progress, order: Order) -> Made:
    with _Printer() as printer:
        return make(order, printer.pages, progress)


def write_bank(progress: Progress, folder: Path, file: Path) -> int:
    """Return how many questions it has."""
    check_output(file, ".xml")
    homework = read_homework(folder)
    with _Printer() as printer:

        def questions() -> Iterator[tuple[Question, bytes]]:
            for count, student in enumerate(homework.students):
                progress(count / len(homework.students))
                scene = read_scene(folder, student)
                yield question_of(scene), _png(_bare(printer.show(scene, homework.language)))

        pictured = list(questions())
        write_atomically(file, [moodle.bank(_title(homework), pictured, say)])
    return len(pictured)


class _Printer(ExitStack):
    _workspace: Workspace | None = None

    def show(self, scene: Scene, language: str) -> Workspace:
        scene = replace(scene, step=END)
        if self._workspace is None:
            window = offscreen_workspace(scene, PictureStyle(), language=language)
            self._workspace = self.enter_context(window)
            self._workspace.sidebar.hide()
        self._workspace.show_scene(scene)
        self._workspace.settle()
        return self._workspace

    def pages(self, homework: Homework, student: Student, scene: Scene) -> tuple[bytes, bytes]:
        workspace, question = self.show(scene, homework.language), question_of(scene)
        name = f"{student.name} ({student.id})" if student.name else student.id
        return (
            question_pdf(question, _bare(workspace), _title(homework), name),
            answer_pdf(question, workspace.inset_board().draw_whole, _title(homework), name),
        )


def _title(homework: Homework) -> str:
    return homework.title or tr("Homework")


def _bare(workspace: Workspace) -> Draw:
    figure = workspace.bare_figure()
    assert figure, "every kind of homework has one"
    return figure.draw


def _png(draw: Draw) -> bytes:
    rect = QRectF(0, 0, moodle.WIDTH, PICTURE_HEIGHT)
    image = QImage((rect.size() * SHARPNESS).toSize(), QImage.Format.Format_RGB32)
    image.fill(WHITE)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(SHARPNESS, SHARPNESS)
        draw(painter, rect, BLACK_AND_WHITE)
    file = QBuffer()
    image.convertToFormat(QImage.Format.Format_Grayscale8).save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
