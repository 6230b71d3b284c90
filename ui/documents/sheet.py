"""A workspace seen as a document: its name, its file, and whether it has unsaved changes."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import msgspec

from explorer.domains.python.problem import same_but_for_code
from explorer.formats.codecs import CODECS, codec_for
from explorer.formats.document import encode_document
from explorer.scene import Document, Scene
from explorer.search.problem import Problem
from ui.text import tr
from ui.workspace import Workspace

Stamp = tuple[int, int] | None
Contents = tuple[object, object]
"""The subject and the searches, in a form that can be compared."""
LESSON = "lesson"
"""The name, among the domains, of the sheet of the window's lesson."""


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Sheet:
    path: Path | None = None
    """Where Save writes. A file of another format is never written over unasked."""
    stamp: Stamp = None
    """How that file stood when it was last read or written."""
    part_of: "Sheet | None" = None
    """The lesson whose scene this is. The title bar and Save are then the lesson's."""

    def __init__(self, domain: str, workspace: Workspace, name: str = "") -> None:
        self.domain, self.workspace, self.name = domain, workspace, name or tr("Untitled")
        self.titles = "", ""
        """Of the document and of its scene, which a workspace does not keep."""
        self.saved: Contents | None = self.contents()

    @property
    def can_save(self) -> bool:
        return self.domain in CODECS

    @property
    def modified(self) -> bool:
        """Trying other settings is looking, not work, until there is a document to keep them."""
        if self.saved is None:
            return True
        subject, searches = self.contents()
        edited = not same_but_for_code(subject, self.saved[0])
        return edited or (self.path is not None and searches != self.saved[1])

    def contents(self) -> Contents:
        if not self.can_save:
            return None, None
        scene = self.workspace.scene()
        if isinstance(scene.subject, Problem):
            return scene.subject, scene.searches
        return msgspec.json.encode(codec_for(self.domain).store(scene.subject)), None

    def belong_to(self, path: Path, stamp: Stamp) -> None:
        self.path, self.stamp, self.name, self.part_of = path, stamp, path.name, None

    def pieces(self, **notes: str) -> Iterable[bytes]:
        """The document as it is now, for any thread to write. `notes` join the scene's view."""
        shown: Scene = self.workspace.scene()
        scene = replace(shown, title=self.titles[1], view={**shown.view, **notes})
        pieces = encode_document(Document((scene,), self.titles[0]))
        # A problem never changes, but a game may go on while it is being written.
        return pieces if isinstance(scene.subject, Problem) else list(pieces)
