"""An export, cut into short steps: draw on the window's thread, then encode and write off it."""

import codecs
import pkgutil
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.progress import Progress, unwatched
from explorer.search.run import Run
from explorer.text import Text
from ui.features.export import encoding
from ui.features.export.key_page import KeyPage, key_runs
from ui.features.export.picture import KEEP, ExportPicture
from ui.features.export.place import showing
from ui.features.export.request import PREVIEW, SHARED, TEXTS, Request, Sharing
from ui.features.export.texts import writing
from ui.text import tr
from ui.toolkit.painting.pdf import Pdf
from ui.toolkit.painting.view import View
from ui.toolkit.stepped_task import Work, WorkSteps, pause
from ui.toolkit.task import busy_tasks
from ui.workspace.workspace import Workspace

LAST_FRAME = 2.0
"""Seconds for which an animation rests before it starts again."""
GIF_LIMIT = QSize(1200, 900)


def share(request: Sharing) -> WorkSteps:
    if request.ending == ".pptx":  # The library takes a tenth of a second to import.
        yield lambda progress: import_module("pptx")
    yield from pkgutil.resolve_name(SHARED[request.ending])(request)


def preview_shared(request: Sharing, take: Callable[[QImage], object]) -> WorkSteps:
    yield lambda progress: import_module("markdown_it")
    preview = pkgutil.resolve_name(PREVIEW)
    yield pause
    yield from preview(request, take)


def steps_of(workspace: Workspace, request: Request) -> WorkSteps:
    if request.ending in TEXTS:
        yield text(workspace, request, lambda lines: _write_lines(request.path, lines))
        return
    if request.key is not None:
        data = (yield from _key_page(workspace, request)).pdf()
        yield lambda progress: write_atomically(request.path, [data])
        return
    renderer = _Renderer(workspace, request)
    with showing(renderer.picture):
        yield from renderer.measure()
        if request.ending == ".pdf":
            yield from renderer.pages()
        elif request.ending == ".gif":
            yield from renderer.animation()
        elif request.series:
            yield from renderer.frames()
        else:
            yield renderer.still(request.path)


def export(workspace: Workspace, request: Request, progress: Progress = unwatched) -> None:
    finish(steps_of(workspace, request), progress)


def finish(steps: WorkSteps, progress: Progress = unwatched) -> None:
    """Do it all on this thread."""
    with closing(steps):
        for work in steps:
            work(progress)
            QCoreApplication.processEvents()


def snapshot(
    workspace: Workspace,
    request: Request,
    take: Callable[[QImage, QSize], object],
    limit: QSize | None = None,
) -> WorkSteps:
    """Give `take` the middle step's picture, shrunk to within `limit`, and its full size."""
    if request.key is not None:
        image = (yield from _key_page(workspace, request)).image()
        size, smooth = image.size(), Qt.TransformationMode.SmoothTransformation
        take(image.scaled(size.boundedTo(limit or size), KEEP, smooth), size)
        return
    renderer = _Renderer(workspace, request)
    with showing(renderer.picture):
        yield from renderer.measure()
        yield from renderer.show_frame(len(request.steps) // 2)
        size = renderer.size
        take(renderer.picture.image(size.scaled(size.boundedTo(limit or size), KEEP)), size)
        yield pause  # Leaving draws the whole window again.


def copy(workspace: Workspace, request: Request) -> WorkSteps:
    clipboard = QGuiApplication.clipboard()
    if request.ending in TEXTS:
        lines: list[str] = []
        yield text(workspace, request, lines.extend)
        clipboard.setText("".join(lines))
    else:
        yield from snapshot(workspace, request, lambda image, _: clipboard.setImage(image))


def text(workspace: Workspace, request: Request, take: Callable[[Iterator[str]], object]) -> Work:
    write = writing(workspace, request)
    return lambda progress: take(write(progress))


def _key_page(workspace: Workspace, request: Request) -> Generator[Work, None, KeyPage]:
    searches, runs = key_runs(workspace, request.key or ()), list[Run]()
    yield lambda progress: runs.extend(searches(progress))
    return KeyPage(workspace.bare_figure(), runs, request.style.title or tr("Answer key"))


def _write_lines(path: Path, lines: Iterator[str]) -> None:
    # Without the mark, Excel misreads every accent.
    codec = "utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"
    write_atomically(path, codecs.iterencode(lines, codec))


class _Renderer:
    def __init__(self, workspace: Workspace, request: Request) -> None:
        self.picture = ExportPicture(workspace, request.style, steady=len(request.steps) > 1)
        self.request = request
        self.share = 0.0

    def measure(self) -> WorkSteps:
        """A tree is largest at the end, and every frame must be of one size."""
        yield from self._show(max(self.request.steps))
        picture, ending = self.picture, self.request.ending
        if ending == ".gif":
            self.size = picture.size(1, GIF_LIMIT)
        else:
            self.size = picture.size() if ending == ".png" else picture.size(1)

    def show_frame(self, index: int) -> WorkSteps:
        self.share = index / len(self.request.steps)
        return self._show(self.request.steps[index])

    def still(self, path: Path) -> Work:
        if self.request.ending == ".svg":
            return self._save(path, encoding.svg(self.picture, self.size))
        image, clear = self.picture.image(self.size), self.request.style.background == "clear"
        return self._save(path, lambda: encoding.png(image, clear))

    def frames(self) -> WorkSteps:
        """The frames take their names only once all have been made."""
        files = self.request.files()
        try:
            with tempfile.TemporaryDirectory(".part", ".", self.request.path.parent) as folder:
                for index, file in enumerate(files):
                    yield from self.show_frame(index)
                    yield self.still(Path(folder, file.name))
                for file in files:
                    Path(folder, file.name).replace(file)
        except OSError as error:
            cause = error.strerror or str(error)
            raise InputError(
                Text("{file} could not be saved: {cause}.", file=str(files[0]), cause=cause)
            ) from error

    def animation(self) -> WorkSteps:
        gif, request = encoding.Gif(), self.request
        for index in range(len(request.steps)):
            yield from self.show_frame(index)
            rest = LAST_FRAME if index == len(request.steps) - 1 else 0
            yield self._task(gif.add, self.picture.image(self.size), max(rest, 1 / request.rate))
        yield self._save(request.path, gif.data)

    def pages(self) -> WorkSteps:
        request = self.request
        title = request.style.title or request.path.stem
        with closing(Pdf(self.size, title, request.series)) as pdf:
            for index in range(len(request.steps)):
                yield from self.show_frame(index)
                yield pdf.add(self.picture)
            data = pdf.data()
        yield self._save(request.path, lambda: data)

    def _show(self, step: int) -> WorkSteps:
        """Go to a step, and let the panels finish whatever that sets them to do."""
        workspace = self.picture.workspace
        if workspace.timeline.step != step:  # A picture of part of a step must stay one.
            workspace.timeline.restore(step)
        yield lambda progress: progress(self.share)
        while busy := busy_tasks(workspace):
            yield self._task(busy[0].idle.wait, 0.02)
        workspace.settle()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for subject in self.picture.subjects.values():
            yield from subject.slow_parts() if isinstance(subject, View) else ()

    def _task(self, work: Callable[..., object], *arguments: object) -> Work:
        def task(progress: Progress) -> None:
            work(*arguments)
            progress(self.share)

        return task

    def _save(self, path: Path, encode: Callable[[], bytes]) -> Work:
        def task(progress: Progress) -> None:
            data = encode()
            progress(self.share)  # The last chance to cancel.
            write_atomically(path, [data])

        return task
