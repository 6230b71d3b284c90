"""Keeps a copy of unsaved work, and offers it after a crash.

Each running program has a folder of its own, which it holds locked and touches every second. On
the same host, the lock says whether its owner has died. A folder of another host, as in a lab
with shared home folders, is abandoned once it has gone untouched and the system frees its lock.
"""

import os
import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import platformdirs
from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, Slot
from PySide6.QtWidgets import QApplication

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.progress import Progress
from explorer.scene import Document
from ui.features.documents.answers import Answers
from ui.features.documents.files import Files
from ui.features.documents.open_document import LESSON, OpenDocument
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.controls import timer
from ui.toolkit.widgets.dialogs import reported, show_error
from ui.toolkit.widgets.file_dialogs import Role
from ui.workspace.window.main_window import MainWindow
from ui.workspace.window.origin import Origin, StoredDocument

INTERVAL = 1000
"""Milliseconds between checks for unsaved work."""
STALE_AFTER = 10
"""The seconds for which another host's folder must have gone untouched."""


def recovery_folder() -> Path:
    chosen = os.environ.get("SEARCH_EXPLORER_STATE")
    state = Path(chosen) if chosen else platformdirs.user_state_path("search-explorer", False)
    return state / "recovery"


def _lock(folder: Path, stale: bool = False) -> QLockFile | None:
    """The lock lies beside the folder, so that it is taken before there is a folder to find."""
    lock = QLockFile(f"{folder}.lock")
    # With 0, age frees no lock. With 1, Qt frees any that the system says no program holds.
    lock.setStaleLockTime(1 if stale else 0)
    return lock if lock.tryLock(0) else None


class Recovery(QObject):
    def __init__(self, window: MainWindow, files: Files) -> None:
        super().__init__(window)
        self._window, self._files = window, files
        self.folder = recovery_folder() / secrets.token_hex(8)
        self.task = BackgroundTask(self)
        self._lock: QLockFile | None = None
        self._copied: dict[str, object] = {}
        """What each copy holds, or None if that is not known."""
        self._watched: dict[Path, float] = {}
        """The times of folders that were locked at the start, and have not been touched since."""
        self._warned = False
        self._timer = timer(self, self.copy, every=INTERVAL)
        self._timer.timeout.connect(self._offer_again)
        self.task.refused.connect(self._fail)
        window.closed.connect(self._finish)

    def move_to(self, window: MainWindow, files: Files) -> None:
        """Serve another window, which has taken the work. The copies stay all the while."""
        self._window.closed.disconnect(self._finish)
        self._window, self._files = window, files
        self._copied = dict.fromkeys(self._copied)
        self.setParent(window)
        window.closed.connect(self._finish)
        self.copy()

    def copy(self) -> None:
        if self._lock:
            self._touch()
        documents = _unsaved(self._files.documents)
        unsaved: dict[str, object] = {
            name: (work.contents(), _origin(work)) for name, work in documents.items()
        }
        if self.task.busy or unsaved == self._copied or not self._claim():
            return
        fresh = {
            name: work.encode(**_origin(work))
            for name, work in documents.items()
            if self._copied.get(name) != unsaved[name]
        }
        stale = self._copied.keys() - unsaved.keys()
        self._copied = unsaved
        self.task.start(lambda job: self._write(fresh, stale, job), lambda _: None)

    def offer(self) -> None:
        """Ask about the work that dead programs have left, the newest first."""
        self._offer(_times(each for each in recovery_folder().glob("*/") if each != self.folder))

    def _offer_again(self) -> None:
        """The user may have come from the machine that crashed in less than STALE_AFTER."""
        if self._watched and not QApplication.activeModalWidget():
            times = _times(self._watched).items()
            self._offer({folder: time for folder, time in times if time == self._watched[folder]})

    def _offer(self, times: dict[Path, float]) -> None:
        self._watched, locked, now = {}, {}, _now()
        for folder in sorted(times, key=times.__getitem__, reverse=True):
            # Its time is read again, since the question about the one before may have taken long.
            stale = now - _times([folder]).get(folder, now) > STALE_AFTER
            if (lock := _lock(folder, stale)) is None:
                locked[folder] = times[folder]
                continue
            # A lesson's first scene takes a tab, so it goes before the work that was in the tabs.
            copies = sorted(folder.glob("*.json"), key=lambda copy: (copy.stem != LESSON, copy))
            if not copies or self._ask_about(copies):
                shutil.rmtree(folder, ignore_errors=True)
            lock.unlock()
        self._watched = locked

    def _touch(self) -> None:
        """A machine that slept may have been taken for dead. It then begins another folder."""
        with suppress(OSError):
            if self.folder.exists() and Path(f"{self.folder}.lock").exists():
                os.utime(self.folder)
            elif self._lock and not self.task.busy:
                shutil.rmtree(self.folder, ignore_errors=True)
                self._lock.unlock()
                self._lock, self._copied = None, {}
                self.folder = self.folder.with_name(secrets.token_hex(8))

    def _claim(self) -> bool:
        with suppress(OSError):
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._lock = self._lock or _lock(self.folder)
            if self._lock:
                self.folder.mkdir(exist_ok=True)
                return True
        self._warn(tr("The folder {folder} cannot be written to.", folder=str(self.folder.parent)))
        return False

    def _write(self, fresh: dict[str, Iterable[bytes]], stale: set[str], job: Progress) -> None:
        for name in stale:
            with suppress(OSError):
                (self.folder / f"{name}.json").unlink()
        for name, pieces in fresh.items():
            write_atomically(self.folder / f"{name}.json", pieces, job)

    def _fail(self, error: InputError) -> None:
        # Nothing counts as copied, so the next check tries again.
        self._copied = dict.fromkeys(self._copied)
        self._warn(say(error.text))

    def _warn(self, cause: str) -> None:
        if not self._warned:
            self._warned = True
            message = tr("Unsaved work would not survive a crash just now. {cause}", cause=cause)
            show_error(self._window, message)

    def _ask_about(self, copies: list[Path]) -> bool:
        """Offer to restore the copies. Return whether they are no longer needed."""
        when = QDateTime.fromSecsSinceEpoch(int(max(copy.stat().st_mtime for copy in copies)))
        known = {name: say(each.title) for name, each in self._window.domains.items()}
        known[LESSON] = tr("Lesson")
        tabs: dict[str, list[Path]] = {}
        for copy in copies:
            tabs.setdefault(copy.name.partition(".")[0], []).append(copy)
        titles = [known.get(name, name) for name in tabs]
        answer = file_dialogs.decide(
            self._window,
            tr("Search Explorer closed before your work was saved. Do you want it back?"),
            tr(
                "{what}, last changed {when}",
                what=QLocale().createSeparatedList(titles),
                when=QLocale().toString(when, QLocale.FormatType.ShortFormat),
            ),
            {
                Role.AcceptRole: tr("Restore"),
                Role.DestructiveRole: tr("Discard"),
                Role.RejectRole: tr("Ask me next time"),
            },
        )
        if answer != Role.AcceptRole:
            return answer == Role.DestructiveRole
        restored = [self._restore(each) for each in tabs.values()]
        return all(restored)

    def _restore(self, copies: list[Path]) -> bool:
        """The copies are of one tab. The last is shown, and Undo reaches the others."""
        from ui.features.documents.opening import read_file

        files, shown = self._files, False
        with reported(self._window):
            *earlier, last = (read_file(self._window, copy, Answers({}))[0] for copy in copies)
            origin = _read_origin(last.scenes[0].view)
            shown = files.show(_without_origin(last), origin, as_lesson=copies[0].stem == LESSON)
            if shown and (scenes := [document.scenes[0] for document in earlier]):
                replaced = [(scene, _read_origin(scene.view)) for scene in scenes]
                files.tab.restore_earlier(replaced)
        if not shown:
            return False
        # Moved, so that at no moment is the work in neither folder.
        self.task.wait()
        with suppress(OSError):
            if self._claim():
                for copy in copies:
                    copy.replace(self.folder / copy.name)
                    self._copied[copy.stem] = None
                return True
        return False

    @Slot()
    def _finish(self) -> None:
        """The user has saved the work, or let it go."""
        self._timer.stop()
        self.task.stop()
        if self._lock:
            shutil.rmtree(self.folder, ignore_errors=True)
            self._lock.unlock()
            self._lock = None


def _unsaved(documents: Mapping[str, OpenDocument]) -> dict[str, OpenDocument]:
    """By the names of their copies. The files of a tab sort from the oldest to the one on show."""
    found: dict[str, OpenDocument] = {}
    for name, work in documents.items():
        found |= {f"{name}.{n:06}": each for n, each in enumerate(work.unsaved_earlier())}
        if work.modified:
            found[name] = work
    return found


def _origin(work: OpenDocument) -> dict[str, str]:
    stamp = " ".join(map(str, work.origin.stored.stamp or ()))
    origin = {"name": work.name, "file": str(work.path or ""), "stamp": stamp}
    return {key: text.encode(errors="replace").decode() for key, text in origin.items()}


def _read_origin(view: Mapping[str, str]) -> Origin:
    """What the file holds is not known, so the work counts as unsaved."""
    origin = Origin(view["name"]) if "name" in view else Origin()
    if path := view.get("file"):
        changed, _, size = view.get("stamp", "").partition(" ")
        origin.path = Path(path)
        stamp = (int(changed), int(size)) if size else None
        origin.stored = StoredDocument(Document(()), origin.path, stamp)
    return origin


def _without_origin(document: Document) -> Document:
    first, *others = document.scenes
    view = {key: text for key, text in first.view.items() if key not in ("name", "file", "stamp")}
    return replace(document, scenes=(replace(first, view=view), *others))


def _times(folders: Iterable[Path]) -> dict[Path, float]:
    times = {}
    for folder in folders:
        with suppress(OSError):  # Its owner may be tidying it away.
            times[folder] = folder.stat().st_mtime
    return times


def _now() -> float:
    """By the clock of the file server, since those of two hosts may differ."""
    with suppress(OSError):
        os.utime(recovery_folder())
    return _times([recovery_folder()]).get(recovery_folder(), 0)
