"""An export, cut into short turns: draw on the window's thread, then encode and write off it."""

import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtGui import QImage

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.trace_table import WRITERS, trace_rows
from explorer.progress import Progress, unwatched
from explorer.text import Text
from ui.export import encoding
from ui.export.picture import Picture
from ui.export.place import go_to, posed
from ui.export.request import Request
from ui.searching.workspace import SearchWorkspace
from ui.text import say
from ui.worker import workers_of
from ui.workspace import Workspace

Task = Callable[[Progress], object]
"""Touches no widget, so it can run on any thread."""
Tasks = Generator[Task, None, None]
LAST_FRAME = 2.0
"""Seconds for which an animation rests before it starts again."""
FILM_LIMIT = QSize(1600, 1200)


def tasks(workspace: Workspace, request: Request) -> Tasks:
    """Run each task before asking for the next. Closing this early leaves no file behind."""
    if request.ending in WRITERS:
        yield _table(workspace, request)
        return
    picture = Picture(workspace, request.style, steady=len(request.steps) > 1)
    with posed(picture):
        yield from _Pictures(picture, request).tasks()


def export(workspace: Workspace, request: Request, progress: Progress = unwatched) -> None:
    """Do it all on this thread."""
    with closing(tasks(workspace, request)) as turns:
        for task in turns:
            task(progress)
            QCoreApplication.processEvents()


def usual_size(picture: Picture, ending: str) -> QSize:
    if ending == ".gif":
        return picture.size(1, FILM_LIMIT)
    return picture.size() if ending == ".png" else picture.size(1)


def _table(workspace: Workspace, request: Request) -> Task:
    if not isinstance(workspace, SearchWorkspace):
        raise InputError(Text("A trace table needs a search from a start to a goal, not a game."))
    run, writer = workspace.session.run, WRITERS[request.ending]
    steps = [step for step in request.steps if step <= run.steps]

    def write(progress: Progress) -> None:
        lines = writer(trace_rows(run, steps, say, progress))
        write_atomically(request.path, (line.encode() for line in lines))

    return write


class _Pictures:
    def __init__(self, picture: Picture, request: Request) -> None:
        self.picture, self.request = picture, request
        self.share = 0.0

    def tasks(self) -> Tasks:
        request = self.request
        # A tree is largest at the end, and every frame must be of one size.
        yield from self._show(max(request.steps))
        self.size = usual_size(self.picture, request.ending)
        if request.ending == ".pdf":
            yield from self._pages()
        elif request.ending == ".gif":
            yield from self._animation()
        elif request.series:
            yield from self._frames()
        else:
            yield self._still(request.path)

    def _task(self, work: Callable[..., object], *arguments: object) -> Task:
        def task(progress: Progress) -> None:
            progress(self.share)
            work(*arguments)

        return task

    def _show(self, step: int) -> Iterator[Task]:
        """Go to a step, and let the panels finish whatever that sets them to do."""
        workspace = self.picture.workspace
        go_to(workspace, step)
        yield self._task(lambda: None)
        while jobs := [worker.job for worker in workers_of(workspace) if worker.job]:
            yield self._task(jobs[0].over.wait, 0.02)
        workspace.settle()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def _show_frame(self, index: int) -> Iterator[Task]:
        self.share = index / len(self.request.steps)
        return self._show(self.request.steps[index])

    def _still(self, path: Path) -> Task:
        if self.request.ending == ".svg":
            return self._task(write_atomically, path, [encoding.svg(self.picture, self.size)])
        clear = self.request.style.background == "clear"
        return self._task(_write_png, path, self.picture.image(self.size), clear)

    def _frames(self) -> Tasks:
        """The frames take their names only once all have been made."""
        files = self.request.files()
        try:
            with tempfile.TemporaryDirectory(".part", ".", self.request.path.parent) as folder:
                for index, file in enumerate(files):
                    yield from self._show_frame(index)
                    yield self._still(Path(folder, file.name))
                for file in files:
                    Path(folder, file.name).replace(file)
        except OSError as error:
            cause = error.strerror or str(error)
            raise InputError(
                Text("{file} could not be saved: {cause}.", file=str(files[0]), cause=cause)
            ) from error

    def _animation(self) -> Tasks:
        gif, request = encoding.Gif(), self.request
        for index in range(len(request.steps)):
            yield from self._show_frame(index)
            rest = LAST_FRAME if index == len(request.steps) - 1 else 0
            yield self._task(gif.add, self.picture.image(self.size), max(rest, 1 / request.rate))
        yield self._task(write_atomically, request.path, [gif.data()])

    def _pages(self) -> Tasks:
        request = self.request
        title = request.style.title or request.path.stem
        with closing(encoding.Pdf(self.size, title, request.series)) as pdf:
            for index in range(len(request.steps)):
                yield from self._show_frame(index)
                pdf.add(self.picture)
            yield self._task(write_atomically, request.path, [pdf.data()])


def _write_png(path: Path, image: QImage, clear: bool) -> None:
    write_atomically(path, [encoding.png(image, clear)])
