"""A seeded random user, who drives the real window with the mouse and the keys.

    python -m tests.ui.random_user --actions 10000 --seed 1

It prints what went wrong, with the actions that led there, and a line of figures every thousand
actions. Between actions, work_oracle.py checks that no work can be lost. Its home, settings
and files are in a temporary folder. Workers keep their own time, so two runs of one seed drift
apart.
"""

import argparse
import contextlib
import ctypes
import faulthandler
import gc
import json
import multiprocessing
import os
import random
import shutil
import sys
import tempfile
import threading
import time
import traceback
import weakref
from collections import Counter, deque
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, QObject, QSettings, Qt, QThread, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog
from shiboken6 import isValid

from explorer.folders import RESOURCES, cache_folder
from tests.ui.gestures import Gestures
from tests.ui.work_oracle import WorkOracle
from ui.features.documents.waiting import ProgressDialog
from ui.features.language_menu import LanguageMenu
from ui.shell.garbage import GarbageCollector
from ui.shell.window import Window
from ui.toolkit.application import application, run_event_loop

MOST_BYTES = 4 << 30
HUNG = 120
"""The seconds without an action after which every thread's stack is printed, and the run ends."""
HARMLESS = "This plugin does not support", "occurs outside target window"
"""What the offscreen platform and QTest say of themselves."""
TRACE = """events:
- {type: expanding, id: "0,0", g: 0, f: 2}
- {type: generating, id: "1,0", pId: "0,0", g: 1, f: 2}
- {type: expanding, id: "1,0", pId: "0,0", g: 1, f: 2}
- {type: end, id: "2,0", pId: "1,0", g: 2, f: 2}
"""
SCREENS = (
    {"name": "laptop", "width": 1920, "height": 1080},
    {"name": "projector", "x": 1920, "width": 1024, "height": 768},
)


class RandomUser(QObject):
    def __init__(self, seed, actions, folder, documents):
        super().__init__(QApplication.instance())
        self.random, self.wanted, self.done = random.Random(seed), actions, 0
        self.gestures = Gestures(self.random, folder, self._note, documents)
        self.oracle = WorkOracle(folder, self.fault)
        self.faults, self.recent, self.domains = Counter(), deque(maxlen=8), Counter()
        self.window, self.windows = None, 0
        self._loops = [0]
        self._began = time.monotonic()
        self._threads = set(threading.enumerate())
        sys.excepthook = self._catch
        threading.excepthook = lambda raised: sys.excepthook(*raised[:3])
        sys.unraisablehook = lambda raised: sys.excepthook(*raised[:3])
        qInstallMessageHandler(self._hear)
        self._dialogs, self._all_windows = [], []
        self._note_dialogs()
        self._keep_window_through_gestures()

    def _note_dialogs(self):
        run_dialog = QDialog.exec

        def noted(dialog):
            self._dialogs.append(dialog)
            try:
                return run_dialog(dialog)
            finally:
                self._dialogs.pop()

        QDialog.exec = noted

    def _keep_window_through_gestures(self):
        """QTest runs timers between a press and a release, and crashes if its window goes."""
        announce = LanguageMenu._announce

        def between_gestures(menu, level):
            if QThread.currentThread().loopLevel() <= self._loops[-1]:
                QTimer.singleShot(1, menu, lambda: between_gestures(menu, level))
            else:
                announce(menu, level)

        LanguageMenu._announce = between_gestures

    def fault(self, text):
        key = text[-300:]
        if key not in self.faults:
            print(f"\nFAULT at {self.done}: {text}", *self.recent, sep="\n    ", flush=True)
        self.faults[key] += 1

    def _catch(self, *raised):
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 100)  # The fault may be that the stack is full.
        self.fault("".join(traceback.format_stack(limit=12) + traceback.format_exception(*raised)))
        sys.last_traceback = sys.last_value = None  # They would keep the window in memory.
        with contextlib.suppress(RecursionError):
            sys.setrecursionlimit(limit)

    def run(self):
        while self.done < self.wanted:
            self._open()
            self._later()
            run_event_loop()
            self._check_leaks()
        faulthandler.cancel_dump_traceback_later()
        print(f"Actions by domain: {dict(self.domains)}")
        print(f"Checks for lost work: {self.oracle.checked}")
        print(f"{self.done} actions, {self.windows} windows, {self.faults.total()} faults")

    def _open(self):
        self.oracle.forget_tabs()
        self._use(Window())
        self.window.start_recovery()
        self.window.resize(1280, 720)
        self.window.show()

    def _use(self, window):
        self.window, self.windows = window, self.windows + 1
        self._all_windows.append(weakref.ref(window))
        window.closed.connect(self._follow)
        self.oracle.watch(window)

    def _follow(self):
        """A change of language opens another window before it closes this one."""
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        if heirs := [each for each in shown if isinstance(each, Window)]:
            self._use(heirs[0])
        else:
            QApplication.exit()

    def _later(self):
        pause = self.random.choices((0, 20, 300), (90, 9, 1))[0]
        QTimer.singleShot(pause, self, self._turn)

    def _turn(self):
        """An action that opens a dialog returns only after later ones have answered it."""
        if self.window is None or not self.window.isVisible():
            return
        level = QThread.currentThread().loopLevel()
        waits = self.window.findChildren(ProgressDialog)
        deaf = any(w.task.job and (w.task.job.cancelled or not w.isVisible()) for w in waits)
        # A wait or a dialog that has ended may run a timer yet, but no person's input.
        ending = not (QApplication.activeModalWidget() or QApplication.activePopupWidget())
        ending |= not all(isValid(each) and each.isVisible() for each in self._dialogs[-1:])
        if level <= self._loops[-1] or deaf or (level > 1 and ending):
            QTimer.singleShot(1, self, self._turn)
            return
        self._later()
        self._loops.append(level)
        try:
            self._act()
        finally:
            self._loops.pop()

    def _act(self):
        faulthandler.dump_traceback_later(HUNG, exit=True)
        if self.done >= self.wanted:
            self.gestures.leave(self.window)
            return
        self.done += 1
        self.domains[self.window.domain] += 1
        if self.done % 1000 == 0:
            self._measure()
        if psutil.Process().memory_info().rss > MOST_BYTES:
            self.fault("The program has outgrown its memory.")
            os._exit(1)
        self.oracle.follow(self.window)
        if len(self._loops) == 2 and not QApplication.activeModalWidget():
            self.oracle.check(self.window)
        self.gestures.any(self.window)

    def _note(self, words):
        self.recent.append(f"{self.window.domain}: {words}")
        if os.environ.get("RANDOM_USER_LOG"):
            print(self.done, self.recent[-1], file=sys.stderr, flush=True)

    def _hear(self, kind, context, message):
        if not any(words in message for words in HARMLESS):
            self.fault("".join(traceback.format_stack(limit=6)[:-1]) + f"Qt: {message}")

    def _measure(self):
        gc.collect()
        # The one before this may still be on the stack.
        if kept := sum(each() is not None for each in self._all_windows[:-2]):
            self.fault(f"{kept} closed windows are still in memory.")
        # glibc keeps freed memory, which would read as growth.
        if trim := sys.platform == "linux" and getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
        print(
            f"{self.done} actions in {time.monotonic() - self._began:.0f} s: "
            f"{psutil.Process().memory_info().rss >> 20} MB, {len(gc.get_objects())} objects, "
            f"{len(QApplication.allWidgets())} widgets, {threading.active_count()} threads",
            flush=True,
        )

    def _check_leaks(self):
        for child in multiprocessing.active_children():
            child.join(5)  # One that has been killed takes a moment to go.
        threads = [each for each in set(threading.enumerate()) - self._threads if not each.daemon]
        if left := threads + multiprocessing.active_children():
            self.fault(f"These outlived the window: {left}")
        self.window.deleteLater()
        self.window = None
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def move_in(folder, screens):
    """Make the folder the user's home, with some files to open. The machine code stays shared."""
    os.environ["SEARCH_EXPLORER_CACHE"] = str(cache_folder())
    for name in "HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "SEARCH_EXPLORER_STATE":
        os.environ[name] = str(folder)
    os.chdir(folder)
    Path("screen.json").write_text(json.dumps({"screens": SCREENS[:screens]}))
    os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
    files = shutil.copytree(RESOURCES / "examples", folder / "files")
    (files / "walled.txt").write_text("S#.\n##.\n..G\n")
    (files / "roads.csv").write_text("from,to,cost\na,b,1\nb,c,2\nd,e,0\n")
    (files / "h.csv").write_text("node,h\na,3\nb,2\nc,0\nd,1\ne,0\n")
    (files / "cities.csv").write_bytes("de;até;km;h\nSão Paulo;Niterói;4,5;2\n".encode("cp1252"))
    (files / "class.csv").write_text("id,name,answer\n1,<b>,S A\n")
    (files / "lonely.dot").write_text("digraph { a }")
    (files / "mate.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1\n")
    (files / "mine.trace.yaml").write_text(TRACE)
    (files / "broken.json").write_text('{"scenes": [')
    (files / "empty.map").touch()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    return files


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--actions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--documents", type=float, default=8, help="the weight of saving, lessons and the like"
    )
    parser.add_argument("--screens", type=int, choices=(1, 2), default=1)
    options, before = parser.parse_args(), Path.cwd()
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as folder:
        files = move_in(Path(folder), options.screens)
        app = application()
        app.setQuitOnLastWindowClosed(False)
        GarbageCollector(app)
        user = RandomUser(options.seed, options.actions, files, options.documents)
        user.run()
        os.chdir(before)
    return 1 if user.faults else 0


if __name__ == "__main__":
    sys.exit(main())
