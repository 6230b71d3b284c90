"""A tab or the lesson seen as a document: its name, its file, and whether it is unsaved.

All three are worked out from what it holds. A feature changes the content, and sets nothing here.
"""

import itertools
import weakref
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from explorer.domains.python.problem import PythonProblem
from explorer.domains.slide import Slide
from explorer.formats.documents.codecs import CODECS
from explorer.formats.documents.document import encode_document
from explorer.scene import Document, Scene, Subject
from explorer.session.content import is_edit, same, ticks_of
from ui.workspace.window.origin import Opened, Origin, has_subject
from ui.workspace.workspace import Workspace

LESSON = "lesson"
"""The name, among the domains, of the work of the window's lesson."""


class OpenDocument:
    def __init__(self, domain: str, origin: Origin) -> None:
        self.domain, self._origin = domain, origin

    @property
    def origin(self) -> Origin:
        return self._origin

    @property
    def modified(self) -> bool:
        """Whether it holds something that could not be had again."""
        raise NotImplementedError

    def document(self) -> Document:
        """What Save would write now."""
        raise NotImplementedError

    def contents(self) -> object:
        """What counts as work, to compare with what it was. A step or an open panel does not."""
        scene = self.document().scenes[0]
        return scene.subject, scene.searches, ticks_of(scene)

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def path(self) -> Path | None:
        return self.origin.path

    def unsaved_earlier(self) -> list["ReplacedDocument"]:
        """The work that another problem has replaced, the oldest first."""
        return []

    def encode(self, **notes: str) -> Iterable[bytes]:
        """The document as it is now, for any thread to write. `notes` join the first view."""
        document = self.document()
        first, *others = document.scenes
        first = replace(first, view={**first.view, **notes})
        return encode_document(replace(document, scenes=(first, *others)))


class _Seen(NamedTuple):
    subject: "weakref.ref[Subject]"
    origin: Origin
    number: int
    """It grows with each new subject, so only Undo leads to a lower one."""


class TabDocument(OpenDocument):
    """A tab, from one opening to the next."""

    def __init__(
        self,
        workspace: Workspace,
        scene: Scene,
        origin: Origin,
        documents: Mapping[str, OpenDocument],
    ) -> None:
        super().__init__(scene.subject.domain, origin)
        self.workspace, self.documents = workspace, documents
        self.opened: list[Opened] = []
        """The user's file, if it began with one, and then the latest table of h."""
        self._earlier: dict[int, ReplacedDocument] = {}
        """By the numbers of their subjects."""
        self._numbers = itertools.count()
        self._seen: dict[int, _Seen] = {}
        """The origin of each subject that it has held, and that Undo or a lesson still keeps."""
        self._scene = workspace.scene()
        self._note(scene.subject, origin)
        self._number = self._note(self._scene.subject, origin).number

    @property
    def can_save(self) -> bool:
        return self.domain in CODECS

    @property
    def origin(self) -> Origin:
        self.follow()
        return self._origin

    @property
    def origins(self) -> set[Origin]:
        return {each.origin for each in self._seen.values()}

    @property
    def subject(self) -> Subject:
        self.follow()
        return self._scene.subject

    @property
    def name(self) -> str:
        subject = self.subject
        if isinstance(subject, PythonProblem) and subject.file and not self.path:
            return Path(subject.file).name
        return super().name

    @property
    def modified(self) -> bool:
        return self.is_unsaved(self.workspace.scene(), self.origin)

    def unsaved_earlier(self) -> list["ReplacedDocument"]:
        self.follow()
        return [each for each in self._earlier.values() if each.modified]

    def is_unsaved(self, scene: Scene, origin: Origin) -> bool:
        """Changed settings and ticks are unsaved only if the work has a file to keep them in."""
        if origin.path:
            if not origin.stored.holds(scene.subject):
                return True
            stored = origin.stored.document.scenes[0]
            return (stored.searches, ticks_of(stored)) != (scene.searches, ticks_of(scene))
        if not self.can_save or isinstance(scene.subject, PythonProblem | Slide):
            return False  # A Python problem is all in its own file, and a slide in its lesson.
        if origin.stored.holds(scene.subject):
            return False
        lesson = self.documents.get(LESSON)
        # An unsaved lesson has a recovery copy and a question of its own.
        return not (
            lesson
            and (
                has_subject(lesson.document(), scene.subject)
                or lesson.origin.stored.holds(scene.subject)
            )
        )

    @property
    def part_of(self) -> OpenDocument | None:
        """The lesson, if the tab has held one of its scenes. The title and Save are then its."""
        lesson = self.documents.get(LESSON)
        if lesson is None or self.path:
            return None
        origins = (self._origin_of(scene.subject) for scene in lesson.document().scenes)
        return lesson if any(origin and not origin.path for origin in origins) else None

    def document(self) -> Document:
        return _document(self.workspace.scene(), self.origin)

    def follow(self) -> None:
        """An edit keeps the file. Another problem is untitled, and Undo brings the file back."""
        before, self._scene = self._scene, self.workspace.scene()
        if (subject := self._scene.subject) is before.subject:
            return
        origin, edited = self._origin_of(subject), is_edit(before.subject, subject)
        if origin is None and edited:
            origin = self._origin
        if origin is None:
            holding = (each for each in self.origins if has_subject(each.stored.document, subject))
            origin = next(holding, None) or Origin()
        number = self._note(subject, origin).number
        if number < self._number:
            self._earlier = {n: each for n, each in self._earlier.items() if n < number}
        elif not (edited or isinstance(subject, Slide)):  # Its lesson keeps a slide's past.
            # A copy, since a new game may have the same origin, and must not get this one's file.
            self._earlier[self._number] = ReplacedDocument(self, before, replace(self._origin))
        self._origin, self._number = origin, number

    def restore_earlier(self, earlier: Sequence[tuple[Scene, Origin]]) -> None:
        """Put recovered work back where it was: behind what is on show, for Undo to reach."""
        scene, origin = self.workspace.scene(), self.origin
        # A copy counts as a new subject, where the same one would count as an Undo.
        for each, its_origin in *earlier, (replace(scene, subject=copy(scene.subject)), origin):
            self._note(each.subject, its_origin)
            self.workspace.put(each.subject)
            self.follow()
        # What is on show lies at the bottom of the history too, where it is no other work.
        self._earlier = dict(list(self._earlier.items())[1:])
        self.workspace.timeline.restore(scene.step)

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
        return known.origin if known and known.subject() is subject else None

    def _note(self, subject: Subject, origin: Origin) -> _Seen:
        self._seen = {key: each for key, each in self._seen.items() if each.subject() is not None}
        new = _Seen(weakref.ref(subject), origin, next(self._numbers))
        return self._seen.setdefault(id(subject), new)


class ReplacedDocument(OpenDocument):
    """What a tab held when another problem took its place. Only Undo can show it again."""

    def __init__(self, tab: TabDocument, scene: Scene, origin: Origin) -> None:
        super().__init__(tab.domain, origin)
        self.scene, self._tab = scene, tab

    @property
    def modified(self) -> bool:
        tab = self._tab
        return tab.is_unsaved(self.scene, self._origin) and not same(
            self.scene.subject, tab.subject
        )

    def document(self) -> Document:
        return _document(self.scene, self._origin)


def _document(scene: Scene, origin: Origin) -> Document:
    title, scene_title = origin.titles
    return Document((replace(scene, title=scene_title),), title)
