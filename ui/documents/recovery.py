"""Keeps a copy of unsaved work, and offers it after a crash.

Each running program has a folder of its own, which it holds locked. A folder whose lock can be
taken belongs to a program that has died.
"""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, QTimer, Slot

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.progress import Cancelled, Progress
from explorer.scene import Document
from ui.documents.sheet import LESSON, Contents, Sheet
from ui.domains import DOMAINS
from ui.text import say, tr
from ui.widgets.controls import complain
from ui.worker import Worker

if TYPE_CHECKING:
    from ui.shell.window import Window

INTERVAL = 1000
"""Milliseconds between looks at the work."""


def recovery_folder() -> Path:
    chosen = os.environ.get("SEARCH_EXPLORER_STATE")
    state = Path(chosen) if chosen else platformdirs.user_state_path("search-explorer", False)
    return state / "recovery"


def _lock(folder: Path) -> QLockFile | None:
    """The lock lies beside the folder, so that it is taken before there is a folder to find."""
    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # Age proves nothing: only the death of its owner frees it.
    return lock if lock.tryLock(0) else None


class Recovery(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.folder = recovery_folder() / secrets.token_hex(8)
        self.worker = Worker(self)
        self._lock: QLockFile | None = None
        self._copied: dict[str, tuple[Sheet, Contents]] = {}
        self._warned = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.copy)
        self._timer.start(INTERVAL)
        self.worker.refused.connect(self._fail)
        window.closed.connect(self._finish)

    @Slot()
    def copy(self) -> None:
        sheets = self._window.files.sheets.items()
        unsaved = {name: (sheet, sheet.contents()) for name, sheet in sheets if sheet.modified}
        if self.worker.busy or unsaved == self._copied or not self._claim():
            return
        fresh = {
            name: sheet.pieces(**_origin(sheet))
            for name, (sheet, contents) in unsaved.items()
            if self._copied.get(name) != (sheet, contents)
        }
        stale = self._copied.keys() - unsaved.keys()
        self._copied = unsaved
        self.worker.start(lambda job: self._write(fresh, stale, job), lambda _: None)

    def offer(self) -> None:
        """Ask about the work that dead programs have left, the newest first."""
        for folder, lock in _orphans():
            # A lesson's first scene takes a tab, so it goes before the work that was in the tabs.
            copies = sorted(folder.glob("*.json"), key=lambda copy: (copy.stem != LESSON, copy))
            if not copies or self._settle(copies):
                shutil.rmtree(folder, ignore_errors=True)
            lock.unlock()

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

    @Slot(object)
    def _fail(self, error: InputError) -> None:
        # Nothing counts as copied, so the next look tries again.
        self._copied = {name: (sheet, (None, None)) for name, (sheet, _) in self._copied.items()}
        self._warn(say(error.text))

    def _warn(self, cause: str) -> None:
        if not self._warned:
            self._warned = True
            message = tr("Unsaved work would not survive a crash just now. {cause}", cause=cause)
            complain(self._window, message)

    def _settle(self, copies: list[Path]) -> bool:
        """Return whether the copies are no longer needed."""
        from ui.documents.dialogs import Role, decide

        when = QDateTime.fromSecsSinceEpoch(int(max(copy.stat().st_mtime for copy in copies)))
        known = {name: say(each.title) for name, each in DOMAINS.items()} | {LESSON: tr("Lesson")}
        titles = [known.get(copy.stem, copy.stem) for copy in copies]
        answer = decide(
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
        restored = [self._restore(copy) for copy in copies]
        return all(restored)

    def _restore(self, copy: Path) -> bool:
        from ui.documents.opening import read_file

        files = self._window.files
        try:
            document = read_file(self._window, copy, {})
            show = files.show_lesson if copy.stem == LESSON else files.show
            if (sheet := show(_without_origin(document))) is None:
                return False
        except InputError as error:
            complain(self._window, say(error.text))
            return False
        except Cancelled:
            return False
        view = document.scenes[0].view
        sheet.name, sheet.saved = view.get("name", sheet.name), None
        if path := view.get("file"):
            changed, _, size = view.get("stamp", "").partition(" ")
            sheet.belong_to(Path(path), (int(changed), int(size)) if size else None)
        files.show_state()
        # Moved, so that at no moment is the work in neither folder.
        self.worker.wait()
        with suppress(OSError):
            if self._claim():
                copy.replace(self.folder / copy.name)
                self._copied[sheet.domain] = sheet, sheet.contents()
                return True
        return False

    @Slot()
    def _finish(self) -> None:
        """The user has saved the work, or let it go."""
        self._timer.stop()
        self.worker.stop()
        if self._lock:
            shutil.rmtree(self.folder, ignore_errors=True)
            self._lock.unlock()
            self._lock = None


def _origin(sheet: Sheet) -> dict[str, str]:
    stamp = " ".join(map(str, sheet.stamp or ()))
    origin = {"name": sheet.name, "file": str(sheet.path or ""), "stamp": stamp}
    return {key: text.encode(errors="replace").decode() for key, text in origin.items()}


def _without_origin(document: Document) -> Document:
    first, *others = document.scenes
    view = {key: text for key, text in first.view.items() if key not in ("name", "file", "stamp")}
    return replace(document, scenes=(replace(first, view=view), *others))


def _orphans() -> Iterator[tuple[Path, QLockFile]]:
    dated = []
    for folder in recovery_folder().glob("*/"):
        with suppress(OSError):  # Its owner may be tidying it away.
            dated.append((folder.stat().st_mtime, folder))
    for _, folder in sorted(dated, reverse=True):
        if lock := _lock(folder):
            yield folder, lock
