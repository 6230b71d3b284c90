"""Saves a workspace, as a document or in another format."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from explorer.errors import InputError
from explorer.formats.atomic import write_atomically
from explorer.formats.catalogue import DOCUMENT, TRACE, writable
from explorer.formats.documents.document import encode_document
from explorer.progress import Cancelled, Progress
from explorer.search.run import Run
from ui.features.documents.open_document import OpenDocument, TabDocument
from ui.features.documents.waiting import wait_for
from ui.text import say, tr
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.controls import show_error
from ui.toolkit.widgets.file_dialogs import Role
from ui.workspace.window.origin import Stored, stamp_of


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
        _write(parent, path, lambda progress: write_atomically(path, kind.write(subject), progress))


def save_trace(parent: QWidget, work: OpenDocument, run: Run) -> None:
    if chosen := file_dialogs.file_to_save(
        parent, tr("Save as a Posthoc trace"), work.name, [TRACE]
    ):
        path = chosen[0]
        _write(parent, path, lambda progress: write_atomically(path, TRACE.write(run), progress))


def offer_to_save(parent: QWidget, work: OpenDocument) -> bool:
    """Return whether the work may now be let go."""
    answer = file_dialogs.decide(
        parent,
        tr("Do you want to save the changes to “{name}”?", name=work.name),
        tr("If you do not save them, they are lost."),
        _answers(),
    )
    return save(parent, work) if answer == Role.AcceptRole else answer == Role.DestructiveRole


def offer_to_save_earlier(parent: QWidget, documents: Sequence[OpenDocument]) -> bool:
    """One question for them all, or ten shuffles would cost ten. Return as `offer_to_save` does."""
    names = list(dict.fromkeys(work.name for work in documents))
    answer = file_dialogs.decide(
        parent,
        tr("Do you want to save the earlier work in this tab?"),
        tr(
            "Replaced before it was saved: {names} ({count} in all). "
            "To see it again, choose Cancel and then Undo.",
            names=QLocale().createSeparatedList(names),
            count=len(documents),
        ),
        _answers(),
    )
    if answer != Role.AcceptRole:
        return answer == Role.DestructiveRole
    return all(save(parent, work) for work in documents)


def _answers() -> dict[Role, str]:
    return {
        Role.AcceptRole: tr("Save"),
        Role.DestructiveRole: tr("Don’t save"),
        Role.RejectRole: tr("Cancel"),
    }


def _save_to(parent: QWidget, work: OpenDocument, path: Path) -> bool:
    origin, document = work.origin, work.document()
    pieces = encode_document(document)
    if not _write(parent, path, lambda progress: write_atomically(path, pieces, progress)):
        return False
    origin.name, origin.path = path.name, path
    origin.stored = Stored(document, path, stamp_of(path))
    return True


def _write(parent: QWidget, path: Path, work: Callable[[Progress], None]) -> bool:
    try:
        wait_for(parent, tr("Saving {name}…", name=path.name), work)
    except InputError as error:
        show_error(parent, say(error.text))
        return False
    except Cancelled:
        return False
    file_dialogs.remember_folder(path)
    return True
