"""Pictures of the lessons, drawn from their scenes by another process and kept in the cache.

Drawing one needs a workspace, its imports and its compiled code, which would stall the window.
`python -m ui.features.lessons.thumbnails THEME LANGUAGE NAME...` prints each name and its PNG
in base 64.
"""

import base64
import hashlib
import sys

from PySide6.QtCore import (
    QBuffer,
    QObject,
    QProcess,
    QProcessEnvironment,
    QRectF,
    QSize,
    Signal,
    Slot,
)
from PySide6.QtGui import QImage, QPainter

from explorer import __version__, cache
from explorer.folders import RESOURCES
from explorer.formats.lessons import LESSONS, lesson_path, load_lesson, read_lesson
from ui.languages.current import current_language
from ui.languages.table import ENGLISH
from ui.toolkit.painting.view import View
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
        self.process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("QT_QPA_PLATFORM", "offscreen")
        self.process.setProcessEnvironment(environment)
        self.process.setWorkingDirectory(str(RESOURCES.parent))
        self.process.readyReadStandardOutput.connect(self._receive)

    def fetch(self, theme: str) -> None:
        """Take those that are in the cache, and have the rest drawn."""
        self.stop()
        if theme != self._theme:
            self._theme, self.images = theme, {}
        if missing := [name for name in LESSONS if not (name in self.images or self._load(name))]:
            self.process.start(
                sys.executable, ["-m", __name__, theme, current_language(), *missing]
            )

    @Slot()
    def stop(self) -> None:
        self.process.kill()
        self.process.waitForFinished()

    def _load(self, name: str) -> bool:
        if kept := cache.fetch(_key(name, self._theme)):
            self.images[name] = QImage.fromData(kept)
        return bool(kept)

    @Slot()
    def _receive(self) -> None:
        while self.process.canReadLine():
            line = bytes(self.process.readLine().data()).decode(errors="replace")
            name, _, picture = line.partition(" ")
            if name in LESSONS:
                cache.keep(_key(name, self._theme), png := base64.b64decode(picture))
                self.images[name] = QImage.fromData(png)
        self.arrived.emit()


def draw_thumbnail(name: str, theme: str, language: str = ENGLISH) -> QImage:
    from ui.features.export.offscreen import offscreen_workspace
    from ui.features.export.request import Style

    lesson = read_lesson(name)
    scene = load_lesson(name).scenes[lesson.cover - 1]
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill(THEMES[theme].surface)
    unseen = offscreen_workspace(scene, Style(), theme, language)
    with unseen as workspace, QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view = workspace.view(lesson.pictured)
        assert isinstance(view, View)
        view.draw_whole(painter, QRectF(image.rect()), THEMES[theme])
    return image


def main(theme: str, language: str, *names: str) -> None:
    for name in names:
        buffer = QBuffer()
        image = draw_thumbnail(name, theme, language)
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        print(name, base64.b64encode(buffer.data().data()).decode(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
