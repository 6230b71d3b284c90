"""Where a document came from, and where Save writes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from explorer.scene import Document, Reading, Subject
from explorer.session.content import same
from ui.text import tr

Stamp = tuple[int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def has_subject(document: Document, subject: Subject) -> bool:
    return any(same(scene.subject, subject) for scene in document.scenes)


@dataclass(frozen=True)
class StoredDocument:
    """A document that can be had again: from a file or, with no file, from the program itself."""

    document: Document
    file: Path | None = None
    stamp: Stamp = None
    """How the file stood when it was read or written."""

    @property
    def intact(self) -> bool:
        return self.file is None or stamp_of(self.file) == self.stamp

    def holds(self, subject: Subject) -> bool:
        return has_subject(self.document, subject) and self.intact


@dataclass(eq=False)
class Origin:
    """The name and file of a problem, a game or a lesson. It stays the same through edits."""

    name: str = field(default_factory=lambda: tr("Untitled"))
    stored: StoredDocument = StoredDocument(Document(()))
    path: Path | None = None
    """Where Save writes. A file of another format is never written over unasked."""
    titles: tuple[str, str] = "", ""
    """Of the document and of its scene, which a workspace does not keep."""


@dataclass(frozen=True, eq=False)
class Opened:
    """How a user's file was read, and what came of it."""

    file: Path
    options: Mapping[str, Any]
    """The answers that the user gave."""
    reading: Reading
    subject: Subject
    is_table: bool = False
