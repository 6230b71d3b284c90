"""Shows every example and lesson in a window, and finds the faults of each picture.

python -m tests.ui.legibility.tour [NAME ...] [--language pt_BR] [--mode presenting] [--shots DIR]
"""

import argparse
import contextlib
import gc
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QPainter, QScreen
from PySide6.QtWidgets import QApplication

from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import LESSONS
from explorer.games.catalogue import missing_package
from tests.ui.legibility.faults import find_faults, small_graph_boards
from tests.ui.legibility.recording import record
from ui.languages.current import set_language
from ui.shell.window import Window
from ui.toolkit.application import application

SIZES = {"laptop": QSize(1366, 768), "presenting": QSize(1024, 768)}
FIRST_SCREEN, PRESENTED = 11, 16
"""The least size of f, g and h, in pixels."""
NAMES = ["first-screen", *(name for name in EXAMPLES if not missing_package(name)), *LESSONS]


@contextlib.contextmanager
def window_for(mode, language):
    set_language(language)
    window = Window()
    window.files.may_replace = lambda domain: True
    with (
        patch.object(QScreen, "size", return_value=SIZES[mode]),
        patch.object(window, "showFullScreen"),
    ):
        window.resize(SIZES[mode])
        window.show()
        if mode == "presenting":
            window.presenter.enter()
            window.resize(SIZES[mode])
        gc.freeze()  # Or the collector spends a tenth of the time on what is already loaded.
        try:
            yield window
        finally:
            gc.unfreeze()
            window.close_guards.clear()
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def pictures(window, name, brief):
    """Put up each picture of an example or a lesson, and yield its title.

    A `brief` tour shows each example and each scene only at its end.
    """
    if name in LESSONS:
        window.files.open(name)
        for index, scene in enumerate(window.lessons.model.scenes):
            window.lessons.go(index)
            settle(window)
            if not (brief and scene.beats):
                yield f"{name}-{index + 1}"
            if beats := scene.beats:
                window.workspace.timeline.go(min(beats[-1], window.workspace.timeline.last))
                yield f"{name}-{index + 1}-end"
        window.lessons.close()
        return
    if name in EXAMPLES:
        window.files.open(name)
    settle(window)
    timeline = window.workspace.timeline
    earlier = [] if brief else [timeline.step, min(timeline.last // 2, 12)]
    for step in dict.fromkeys([*earlier, timeline.last]):
        timeline.go(step)
        yield f"{name}-step-{step}"


def settle(window):
    for _ in range(2):
        QApplication.processEvents()
        window.workspace.settle()


def faults_by_picture(window, name, mode, brief=False):
    bounds = {("laptop", "first-screen"): FIRST_SCREEN}
    least = PRESENTED if mode == "presenting" and name in LESSONS else bounds.get((mode, name), 0)
    for title in pictures(window, name, brief):
        faults = faults_of(window, least)
        assert window.size() == SIZES[mode], f"{title} needs a larger window"
        yield title, faults


def faults_of(window, least):
    settle(window)
    if window.presenter.bar:
        window.presenter.bar.hide()  # It goes by itself after a moment.
    return find_faults(record(window), least, small_graph_boards(window.workspace))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=NAMES)
    parser.add_argument("--language", default="en")
    parser.add_argument("--mode", choices=SIZES)
    parser.add_argument("--shots", type=Path, help="Save each picture here, with its faults boxed.")
    parser.add_argument("--most", type=int, default=6, help="The faults to print for a picture.")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, tempfile.mkdtemp())
    for mode in [arguments.mode] if arguments.mode else SIZES:
        with window_for(mode, arguments.language) as window:
            for name in arguments.names:
                for title, faults in faults_by_picture(window, name, mode):
                    if faults:
                        print(f"{mode} {title}: {len(faults)}", flush=True)
                        print(*(f"    {fault}" for fault in faults[: arguments.most]), sep="\n")
                    if arguments.shots:
                        _save(window, faults, arguments.shots / f"{mode}-{title}.png")


def _save(window, faults, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shot = window.grab()
    with QPainter(shot) as painter:
        painter.setPen(Qt.GlobalColor.red)
        for fault in faults:
            painter.drawRect(fault.where.adjusted(-2, -2, 2, 2))
    shot.save(str(path))


if __name__ == "__main__":
    main()
