"""A picture of what comes next, drawn by another process so that the lecture never waits for it."""

import contextlib
import functools
import os
from dataclasses import replace

from PySide6.QtCore import QBuffer, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter

from explorer.child_process import ChildDied, ChildProcess, Parent
from explorer.errors import InputError
from explorer.formats.documents.document import decode_document, encode_document
from explorer.scene import Document, Scene
from explorer.task import Job
from ui.domains.catalogue import DOMAINS
from ui.languages.current import current_language, set_language
from ui.toolkit.appearance import appearance
from ui.toolkit.application import application
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import PROJECTOR
from ui.workspace.window.main_window import MainWindow

SIZE = QSize(800, 520)


class Preview(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.image = QImage()
        """Null until the picture of the latest scene is ready, or if it cannot be drawn."""
        self._wanted: Scene | None = None
        self._child: ChildProcess | None = None
        self._task = BackgroundTask(self)

    def request(self, scene: Scene | None) -> None:
        if scene != self._wanted:
            self._wanted, self.image = scene, QImage()
            # Cancelling would kill the child, which is slow to start. So a picture is finished.
            if not self._task.busy:
                self._draw()

    def stop(self) -> None:
        self._task.stop()
        if self._child:
            self._child.kill()

    def _draw(self) -> None:
        if (scene := self._wanted) is None:
            return
        language = current_language()

        def draw(job: Job) -> bytes:
            if not (self._child and self._child.kill.alive):
                self._child = ChildProcess()
            with contextlib.suppress(ChildDied, InputError):
                # As a document, since opening one never runs a user's code.
                document = b"".join(encode_document(Document((replace(scene, step=0),))))
                png: bytes = self._child.call(_draw, document, scene.step, language, progress=job)
                return png
            return b""

        self._task.start(draw, functools.partial(self._receive, scene))

    def _receive(self, scene: Scene, png: bytes) -> None:
        if scene == self._wanted:
            self.image = QImage.fromData(png)
            self.arrived.emit()
        else:
            self._draw()


@functools.cache
def _window(language: str) -> MainWindow:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    set_language(language)
    appearance().set_theme(PROJECTOR)
    window = MainWindow(DOMAINS)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    return window


@functools.lru_cache(maxsize=1)
def _open(document: bytes, language: str) -> MainWindow:
    """The beats of one scene share its search. Panels are left out, as some run experiments."""
    window, [scene] = _window(language), decode_document(document).scenes
    window.show_scene(replace(scene, view={**scene.view, "panels": ""}))
    return window


def _draw(parent: Parent, document: bytes, step: int, language: str) -> bytes:
    workspace = _open(document, language).workspace
    workspace.timeline.restore(step)
    workspace.settle()
    image, png = QImage(SIZE, QImage.Format.Format_RGB32), QBuffer()
    image.fill(PROJECTOR.surface)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        workspace.board().draw_whole(painter, QRectF(image.rect()), PROJECTOR)
    image.save(png, "PNG")  # type: ignore[call-overload]
    return bytes(png.data().data())
