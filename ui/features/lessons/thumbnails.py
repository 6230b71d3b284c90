"""Pictures of the lessons, drawn from their scenes by another process and kept in the cache.

Drawing one needs a workspace, its imports and its compiled code, which would stall the window.
"""

import contextlib
import hashlib
import os

from PySide6.QtCore import QBuffer, QObject, QRectF, QSize, Signal, Slot
from PySide6.QtGui import QImage, QPainter

from explorer import __version__, cache
from explorer.beats import scene_at
from explorer.child_process import ChildDied, ChildProcess, Parent
from explorer.formats.lessons import LESSONS, lesson_path, load_lesson, read_lesson
from explorer.task import Job
from ui.languages.current import current_language
from ui.languages.table import ENGLISH
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import THEMES

SIZE = QSize(480, 280)


def _key(name: str, theme: str) -> str:
    digest = hashlib.sha256(lesson_path(name).read_bytes() + __version__.encode()).hexdigest()
    return f"thumbnails/{name}-{theme}-{current_language()}-{digest[:12]}"


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.images: dict[str, QImage] = {}
        self._theme = ""
        self._task = BackgroundTask(self)

    def fetch(self, theme: str) -> None:
        """Take those that are in the cache, and have the rest drawn."""
        self.stop()
        if theme != self._theme:
            self._theme, self.images = theme, {}
        keys = {name: _key(name, theme) for name in LESSONS if name not in self.images}
        self._receive({name: png for name, key in keys.items() if (png := cache.fetch(key))})
        missing, language = [name for name in keys if name not in self.images], current_language()

        def draw(job: Job) -> dict[str, bytes]:
            drawn: dict[str, bytes] = {}
            with contextlib.suppress(ChildDied), ChildProcess() as child:
                for name, png in child.stream(_draw_all, missing, theme, language, progress=job):
                    cache.keep(keys[name], png)
                    job.partial = drawn = {**drawn, name: png}
            return drawn

        if missing:
            self._task.start(draw, self._receive, partial=self._receive)

    @Slot()
    def stop(self) -> None:
        self._task.cancel()

    def _receive(self, pictures: dict[str, bytes]) -> None:
        for name in pictures.keys() - self.images.keys():
            self.images[name] = QImage.fromData(pictures[name])
            self.arrived.emit()


def draw_thumbnail(name: str, theme: str, language: str = ENGLISH) -> QImage:
    from ui.features.export.offscreen import offscreen_workspace
    from ui.features.export.request import PictureStyle

    lesson = read_lesson(name)
    scene = load_lesson(name).scenes[lesson.cover - 1]
    scene = scene_at(scene, len(scene.beats))
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill(THEMES[theme].surface)
    unseen = offscreen_workspace(scene, PictureStyle(view=lesson.pictured), theme, language)
    with unseen as workspace, QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view = workspace.view(lesson.pictured)
        assert isinstance(view, View)
        view.draw_whole(painter, QRectF(image.rect()), THEMES[theme])
    return image


def _draw_all(parent: Parent, names: list[str], theme: str, language: str) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for name in names:
        buffer = QBuffer()
        draw_thumbnail(name, theme, language).save(buffer, "PNG")  # type: ignore[call-overload]
        parent.send((name, bytes(buffer.data().data())))
