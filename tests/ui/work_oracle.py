"""Checks, between a user's actions, that no work can be lost.

It never asks a sheet whether it is unsaved or where it belongs. It compares what the tabs hold with
the files themselves, and learns from the titles in the undo history when a problem was replaced.
"""

import functools
import itertools
from contextlib import suppress
from unittest import mock

import msgspec

from explorer.errors import InputError
from explorer.formats.documents.codecs import codec_for
from explorer.formats.documents.document import decode_document
from explorer.formats.examples import EXAMPLES
from explorer.formats.lessons import LESSONS
from explorer.formats.sources import open_source
from explorer.games.catalogue import missing_package
from explorer.scene import Document
from explorer.session.battleship import BattleshipSession
from explorer.session.board_games import BoardGameSession
from explorer.session.dominoes import DominoesSession
from ui.features.documents import files, opening, saving
from ui.features.own_code import checking
from ui.shell import window as shell
from ui.toolkit.widgets import file_dialogs
from ui.views.practice import panel as practice

NEW_GAMES = {
    BoardGameSession: "begin",
    BattleshipSession: "_restart",
    DominoesSession: "_begin",
}


def text_of(subject):
    return subject.domain, msgspec.json.encode(codec_for(subject.domain).store(subject))


def script_of(lesson):
    """All that its author wrote and chose, with each scene's subject last."""
    scenes = lesson.scenes
    words = [(scene.title, scene.note, scene.speaker_note, scene.beats) for scene in scenes]
    return lesson.title, words, [text_of(scene.subject) for scene in scenes]


def stamp(path):
    with suppress(OSError):
        return path.stat().st_mtime_ns, path.stat().st_size


class WorkOracle:
    def __init__(self, folder, fault):
        self.folder, self.fault = folder, fault
        names = itertools.filterfalse(missing_package, (*EXAMPLES, *LESSONS))
        shipped = (scene for name in names for scene in open_source(name).scenes)
        self.shipped = {text_of(scene.subject) for scene in shipped}
        self.lessons = []
        """The built-in ones, each in the language in which it was opened."""
        for user in files, shell:
            self._spy(user, "translated", lambda made, *_: self.lessons.append(script_of(made)))
        self.texts, self.files, self.imported = {}, {}, {}
        self.problems, self.numbers = {}, itertools.count()
        """For each content, the numbers of the problems of which it has been a version."""
        self.tabs, self.at_risk = {}, {}
        self.slides = set()
        """Every slide that a lesson has held."""
        self.asked, self.agreed = set(), set()
        self.checked = {"unsaved": 0, "saves": 0}
        self._spy(saving, "offer_to_save", lambda yes, _, sheet: self.asked.add(sheet.domain))
        self._spy(file_dialogs, "file_to_save", lambda got, *_: got and self.agreed.add(got[0]))
        self._spy(
            file_dialogs, "may_overwrite", lambda yes, *_: yes and self.agreed.update(self.files)
        )
        self.replacements = set()
        """The contents that New exercise and New game have made."""
        self._spy(practice, "exercise", lambda made, *_: self.replacements.add(text_of(made[0])))
        for owner, name in NEW_GAMES.items():
            self._spy(
                owner, name, lambda _, game, *__: self.replacements.add(text_of(game.subject))
            )
        # Check makes the same one again at a click.
        self._spy(
            checking,
            "counterexample_scene",
            lambda made, _: self.shipped.add(text_of(made.subject)),
        )
        self.lesson_files = set()
        self._spy(saving, "_save_to", self._note_save)
        self._spy(opening, "open_cancellably", self._note_import)

    def watch(self, window):
        for workspace in window.workspaces.values():
            self._watch_blanks(workspace)
        window.workspace_made.connect(self._watch_blanks)
        window.lessons.model.changed.connect(
            functools.partial(self._note_slides, window.lessons.model)
        )

    def forget_tabs(self):
        self.tabs, self.at_risk = {}, {}

    def text(self, subject):
        if id(subject) not in self.texts:
            self.texts = dict(list(self.texts.items())[-1000:])
            self.texts[id(subject)] = subject, text_of(subject)
        return self.texts[id(subject)][1]

    def follow(self, window):
        """Call it after every action, even one in a dialog."""
        for domain, workspace in window.workspaces.items():
            text, history = self.text(workspace.scene().subject), workspace.session.history
            before = self.tabs.get(domain)
            if text != before:
                known = self.problems.setdefault(text, set())
                if before and history.can_undo and text not in self.replacements:
                    known.update(() if history.can_redo else self.problems[before])
                if not known:
                    known.add(next(self.numbers))
                self.tabs[domain] = text

    def check(self, window):
        """Call it when no dialog is open."""
        self.follow(window)
        on_disk = self.shipped | self._check_files()
        lesson = window.lessons.model.document
        in_lesson = [self.text(scene.subject) for scene in lesson.scenes]
        for domain, text in self.at_risk.items():
            gone = self.tabs[domain] != text and not len(window.workspaces[domain].session.history)
            if gone and domain not in self.asked and text not in {*on_disk, *in_lesson}:
                self.fault(f"The work in {domain} was replaced with no question.")
        # A slide is work only in its lesson, which is checked below. Its tab just shows it.
        if "slide" in self.tabs and self.tabs["slide"] not in self.slides | on_disk:
            self.fault("The slide on show has never been in a lesson.")
        # A Python problem is only the name of its file.
        own = {d: t for d, t in self.tabs.items() if d not in ("python", "slide")}
        unsaved = {d: t for d, t in own.items() if t not in on_disk}
        self.at_risk = {
            d: t for d, t in unsaved.items() if len(window.workspaces[d].session.history)
        }
        self.asked, self.agreed = set(), set()
        documents = [document for _, document in self.files.values() if document]
        script = script_of(lesson)
        alike = (script_of(each) for each in documents if len(each.scenes) == len(in_lesson))
        lesson_unsaved = bool(in_lesson) and script not in self.lessons and script not in alike
        if not (unsaved or lesson_unsaved):
            return
        self.checked["unsaved"] += 1
        questions, copies = self._questions(window), self._copies(window)
        for domain, text in unsaved.items():
            if domain not in questions and not ("lesson" in questions and text in in_lesson):
                self.fault(f"Closing would lose the work in {domain} with no question.")
            if not any(text in copy[-1] for copy in copies):
                self.fault(f"The work in {domain} has no recovery copy.")
        if lesson_unsaved and not ("lesson" in questions and script in copies):
            self.fault("The lesson has no question on closing, or no recovery copy.")

    def _check_files(self):
        """Return all that the files hold."""
        for path in self.folder.glob("*.json"):
            was, old = self.files.get(path, (None, None))
            if stamp(path) != was:
                new = None
                with suppress(InputError):
                    new = decode_document(path.read_bytes())
                self.files[path] = stamp(path), new
                if old and new and path not in self.agreed and path.name != "damaged.json":
                    self._check_save(path, old, new)
        held = [document for _, document in self.files.values() if document]
        held += [
            d for (path, was), read in self.imported.items() if stamp(path) == was for d in read
        ]
        return {self.text(scene.subject) for document in held for scene in document.scenes}

    def _check_save(self, path, old, new):
        """Any scene of a lesson can be replaced on purpose, so only lone problems are judged."""
        if len(old.scenes) == len(new.scenes) == 1 and path not in self.lesson_files:
            self.checked["saves"] += 1
            before, after = (self.text(each.scenes[0].subject) for each in (old, new))
            if not self.problems.get(before, set()) & self.problems.get(after, set()):
                self.fault(f"Save replaced {path.name} with another problem.")

    def _questions(self, window):
        """What closing would ask about, if each answer were "Don't save"."""
        asked = []
        with (
            mock.patch.object(saving, "offer_to_save", lambda _, s: not asked.append(s.domain)),
            mock.patch.object(saving, "offer_to_save_earlier", return_value=True),
            mock.patch.object(saving, "offer_to_review", return_value=saving.Role.AcceptRole),
            mock.patch.object(window, "enter"),
        ):
            window.close_guards[0]()
        return asked

    def _copies(self, window):
        recovery = window.recovery
        recovery.task.wait()
        recovery.copy()
        recovery.task.wait()
        return [_script_in(path.read_bytes()) for path in recovery.folder.glob("*.json")]

    def _note_slides(self, model):
        subjects = (scene.subject for scene in model.scenes)
        self.slides.update(self.text(each) for each in subjects if each.domain == "slide")

    def _note_save(self, done, parent, sheet, path):
        (self.lesson_files.add if sheet.domain == "lesson" else self.lesson_files.discard)(path)

    def _note_import(self, document, path, *_):
        self.imported.setdefault((path, stamp(path)), []).append(document)

    def _watch_blanks(self, workspace):
        self._spy(workspace, "blank_scene", self._note_blank)

    def _note_blank(self, blank):
        self.shipped.add(text_of(blank.subject))
        self.lessons.append(script_of(Document((blank,))))

    @staticmethod
    def _spy(owner, name, see):
        real = getattr(owner, name)

        def spy(*arguments, **options):
            see(result := real(*arguments, **options), *arguments)
            return result

        setattr(owner, name, spy)


@functools.lru_cache(32)
def _script_in(data):
    return script_of(decode_document(data))
