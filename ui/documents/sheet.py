"""A tab or the lesson seen as a document: its name, its file, and whether it is unsaved.

All three are worked out from what it holds. A feature changes the content, and sets nothing here.
"""

import weakref
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from explorer.domains.python.problem import PythonProblem
from explorer.formats.codecs import CODECS
from explorer.formats.document import encode_document
from explorer.scene import Document, Scene, Subject
from ui.documents.content import is_edit, same
from ui.documents.origin import Opened, Origin, has_subject
from ui.workspace import Workspace

LESSON = "lesson"
"""The name, among the domains, of the sheet of the window's lesson."""


class Sheet:
    domain: str

    @property
    def origin(self) -> Origin:
        raise NotImplementedError

    @property
    def modified(self) -> bool:
        """Whether it holds something that could not be had again."""
        raise NotImplementedError

    def document(self) -> Document:
        """What Save would write now."""
        raise NotImplementedError

    def contents(self) -> object:
        """What counts as work, to compare with what it was. A step or an open panel does not."""
        raise NotImplementedError

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def path(self) -> Path | None:
        return self.origin.path

    def pieces(self, **notes: str) -> Iterable[bytes]:
        """The document as it is now, for any thread to write. `notes` join the first view."""
        document = self.document()
        first, *others = document.scenes
        first = replace(first, view={**first.view, **notes})
        return encode_document(replace(document, scenes=(first, *others)))


class TabSheet(Sheet):
    """A tab, from one opening to the next."""

    def __init__(
        self, workspace: Workspace, scene: Scene, origin: Origin, sheets: Mapping[str, Sheet]
    ) -> None:
        self.domain, self.workspace, self.sheets = scene.subject.domain, workspace, sheets
        self.opened: list[Opened] = []
        """The user's file, if it began with one, and then the latest table of h."""
        self._subject, self._origin = scene.subject, origin
        self._seen = {id(scene.subject): (weakref.ref(scene.subject), origin)}
        """The origin of each subject that it has held, and that Undo or a lesson still keeps."""
        self._note(workspace.scene().subject, origin)

    @property
    def can_save(self) -> bool:
        return self.domain in CODECS

    @property
    def origin(self) -> Origin:
        self.follow()
        return self._origin

    @property
    def origins(self) -> set[Origin]:
        return {origin for _, origin in self._seen.values()}

    @property
    def subject(self) -> Subject:
        self.follow()
        return self._subject

    @property
    def name(self) -> str:
        subject = self.subject
        if isinstance(subject, PythonProblem) and subject.file and not self.path:
            return Path(subject.file).name
        return super().name

    @property
    def modified(self) -> bool:
        """Trying other settings is looking, not work, until there is a document to keep them."""
        origin, scene = self.origin, self.workspace.scene()
        if origin.path:
            stored = origin.stored
            return not (
                stored.holds(scene.subject) and stored.document.scenes[0].searches == scene.searches
            )
        if not self.can_save or isinstance(scene.subject, PythonProblem):
            return False  # A Python problem is all in its own file.
        if origin.stored.holds(scene.subject):
            return False
        lesson = self.sheets.get(LESSON)
        # An unsaved lesson has a recovery copy and a question of its own.
        return not (
            lesson
            and (
                has_subject(lesson.document(), scene.subject)
                or lesson.origin.stored.holds(scene.subject)
            )
        )

    @property
    def part_of(self) -> Sheet | None:
        """The lesson, if the tab has held one of its scenes. The title and Save are then its."""
        lesson = self.sheets.get(LESSON)
        if lesson is None or self.path:
            return None
        origins = (self._origin_of(scene.subject) for scene in lesson.document().scenes)
        return lesson if any(origin and not origin.path for origin in origins) else None

    def document(self) -> Document:
        title, scene_title = self.origin.titles
        return Document((replace(self.workspace.scene(), title=scene_title),), title)

    def contents(self) -> object:
        scene = self.workspace.scene()
        return scene.subject, scene.searches

    def follow(self) -> None:
        """An edit keeps the file. Another problem is untitled, and Undo brings the file back."""
        subject = self.workspace.scene().subject
        if subject is self._subject:
            return
        origin = self._origin_of(subject)
        if origin is None and is_edit(self._subject, subject):
            origin = self._origin
        if origin is None:
            holding = (each for each in self.origins if has_subject(each.stored.document, subject))
            origin = next(holding, None) or Origin()
        self._note(subject, origin)

    def described(self) -> Opened | None:
        """The reading that gave just what is on show."""
        subject = self.subject
        return next((each for each in reversed(self.opened) if same(each.subject, subject)), None)

    def last_opened(self) -> Opened | None:
        """The reading that what is on show came from, edits or no edits."""
        origin = self.origin
        ours = (each for each in self.opened if self._origin_of(each.subject) is origin)
        return self.described() or next(ours, None)

    def _origin_of(self, subject: Subject) -> Origin | None:
        known = self._seen.get(id(subject))
        return known[1] if known and known[0]() is subject else None

    def _note(self, subject: Subject, origin: Origin) -> None:
        self._subject, self._origin = subject, origin
        self._seen = {key: known for key, known in self._seen.items() if known[0]() is not None}
        self._seen[id(subject)] = weakref.ref(subject), origin
