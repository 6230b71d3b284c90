"""Saves a workspace, as a document or in another format."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from explorer.formats.atomic import write_atomically
from explorer.formats.catalogue import DOCUMENT, TRACE, writable
from explorer.formats.documents.document import encode_document
from explorer.progress import Progress
from explorer.search.run import Run
from ui.features.documents.open_document import OpenDocument, TabDocument
from ui.features.documents.waiting import wait_for
from ui.text import tr
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.dialogs import reported
from ui.toolkit.widgets.file_dialogs import Role
from ui.workspace.window.origin import Stamp, StoredDocument, stamp_of


def save(parent: QWidget, work: OpenDocument) -> bool:
    origin = work.origin
    if origin.path is None:
        return save_as(parent, work)
    if stamp_of(origin.path) not in (origin.stored.stamp, None):
        question = tr("“{name}” has been changed elsewhere since you opened it.", name=work.name)
        if not file_dialogs.may_overwrite(parent, question):
            return False
        if work.origin is not origin:  # A task has put another problem there meanwhile.
            return save(parent, work)
    return _save_to(parent, work, origin.path)


def save_as(parent: QWidget, work: OpenDocument) -> bool:
    chosen = file_dialogs.file_to_save(parent, tr("Save as"), work.name, [DOCUMENT])
    return chosen is not None and _save_to(parent, work, chosen[0])


def save_copy(parent: QWidget, work: TabDocument) -> None:
    """Another format holds less than a document does, so the work still counts as unsaved."""
    title, formats = tr("Save in another format"), writable(work.domain)
    if chosen := file_dialogs.file_to_save(parent, title, work.name, formats):
        (path, kind), subject = chosen, work.subject
        _write(parent, path, lambda: kind.write(subject))


def save_trace(parent: QWidget, work: OpenDocument, run: Run) -> None:
    title = tr("Save as a Posthoc trace")
    if chosen := file_dialogs.file_to_save(parent, title, work.name, [TRACE]):
        _write(parent, chosen[0], lambda: TRACE.write(run))


def offer_to_save(parent: QWidget, work: OpenDocument) -> bool:
    """Return whether the work may now be dropped."""
    question = tr("Do you want to save the changes to “{name}”?", name=work.name)
    return _offer(parent, question, tr("If you do not save them, they are lost."), [work])


def offer_to_save_earlier(parent: QWidget, documents: Sequence[OpenDocument]) -> bool:
    """Ask once about them all. Return whether they may now be dropped."""
    names = list(dict.fromkeys(work.name for work in documents))
    question = tr("Do you want to save the earlier work in this tab?")
    detail = tr(
        "Replaced before it was saved: {names} ({count} in all). "
        "To see it again, choose Cancel and then Undo.",
        names=QLocale().createSeparatedList(names),
        count=len(documents),
    )
    return _offer(parent, question, detail, documents)


def _offer(parent: QWidget, question: str, detail: str, documents: Sequence[OpenDocument]) -> bool:
    answers = {
        Role.AcceptRole: tr("Save"),
        Role.DestructiveRole: tr("Don’t save"),
        Role.RejectRole: tr("Cancel"),
    }
    answer = file_dialogs.decide(parent, question, detail, answers)
    if answer == Role.AcceptRole:
        return all(save(parent, work) for work in documents)
    return answer == Role.DestructiveRole


def _save_to(parent: QWidget, work: OpenDocument, path: Path) -> bool:
    origin, document = work.origin, work.document()
    pieces = encode_document(document)
    if (stamp := _write(parent, path, lambda: pieces)) is None:
        return False
    origin.name, origin.path = path.name, path
    origin.stored = StoredDocument(document, path, stamp)
    return True


def _write(parent: QWidget, path: Path, encode: Callable[[], Iterable[bytes]]) -> Stamp:
    """Encode and write in the background. Return the new file's stamp, or None on a failure."""

    def write(progress: Progress) -> Stamp:
        write_atomically(path, encode(), progress)
        return stamp_of(path)  # By the time the wait ends, it may be another writer's file.

    with reported(parent):
        stamp = wait_for(parent, tr("Saving {name}…", name=path.name), write)
        file_dialogs.remember_folder(path)
        return stamp
    return None


def offer_to_review(parent: QWidget, names: Sequence[str]) -> Role:
    """One question for several tabs, so that closing after five games does not cost five."""
    return file_dialogs.decide(
        parent,
        tr("There is unsaved work in: {names}.", names=QLocale().createSeparatedList(names)),
        tr("If you do not save it, it is lost."),
        {
            Role.AcceptRole: tr("Choose what to save…"),
            Role.DestructiveRole: tr("Don’t save any"),
            Role.RejectRole: tr("Cancel"),
        },
    )
