"""Makes a set of homework, or adds late students to one. The caller draws the pages."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from explorer.errors import InputError
from explorer.formats.documents.document import encode_document
from explorer.homework import folder as stored
from explorer.homework.folder import Homework
from explorer.homework.roster import Student, read_roster, with_files
from explorer.homework.tables import loosely
from explorer.homework.variants import Recipe, choose_difficulty, different_answers, variants
from explorer.progress import Progress
from explorer.scene import END, Document, Scene
from explorer.teaching.exercises import STEPS
from explorer.text import Text, joined

Printer = Callable[[Homework, Student, Scene], tuple[bytes, bytes]]
"""Gives a student's sheet and key."""
READING = "id_column", "sheet", "encoding"
PLANNING = 0.08
"""The share of the work that goes into choosing the difficulty."""


@dataclass(frozen=True)
class Order:
    """What the teacher asks for. None is the default or, with `add`, what the set has."""

    roster: Path
    folder: Path
    kind: str | None = None
    title: str | None = None
    language: str | None = None
    seed: int | None = None
    steps: int | None = None
    add: bool = False
    replace: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)
    """For the search, the grid or the tree, and for reading the class list."""


class Made(NamedTuple):
    homework: Homework
    added: list[Student]
    read_as: Text
    answers: int
    """How many different answers the class has."""

    @property
    def summary(self) -> Text:
        made = Text(
            "{read_as} Sheets made: {count}. Each is marked out of {steps}.",
            read_as=self.read_as,
            count=len(self.added),
            steps=self.homework.difficulty.steps,
        )
        if self.answers == len(self.homework.students):
            return made
        shared = Text(
            "Some students share an answer, since these settings have few short searches. "
            "Different answers: {count}.",
            count=self.answers,
        )
        return joined([made, shared])


def make(order: Order, printer: Printer, progress: Progress) -> Made:
    folder = order.folder
    options = {name: value for name, value in order.options.items() if value is not None}
    reading = {name: options.pop(name, None) for name in READING}
    earlier = _earlier(order)
    students, read_as = read_roster(order.roster, reading)
    if earlier and order.add:
        _check_same(order, options, earlier)
        homework, old = earlier, [stored.INDEX]
        students = _late(students, earlier.students)
    else:
        homework = _plan(order, options, len(students), lambda share: progress(PLANNING * share))
        old = earlier.files() if earlier else []
    done = [stored.read_scene(folder, student) for student in homework.students]
    added = with_files(students, homework.students)
    homework = msgspec.structs.replace(homework, students=(*homework.students, *added))
    new = [*(path for student in added for path in stored.files_of(student)), stored.INDEX]
    share, dealt = PLANNING, list(done)
    recipe = Recipe(homework.kind, homework.options)
    scenes = variants(recipe, homework.seed, homework.difficulty, done, lambda _: progress(share))
    with stored.drafting(folder, new, old) as draft:
        for count, (student, scene) in enumerate(zip(added, scenes, strict=False), 1):
            dealt.append(scene)
            document = Document((replace(scene, step=END),))
            contents = *printer(homework, student, scene), b"".join(encode_document(document))
            for path, content in zip(stored.files_of(student), contents, strict=True):
                (draft / path).write_bytes(content)
            progress(share := PLANNING + (1 - PLANNING) * count / len(added))
        (draft / stored.INDEX).write_bytes(msgspec.json.format(msgspec.json.encode(homework)))
    return Made(homework, added, read_as, different_answers(dealt))


def _earlier(order: Order) -> Homework | None:
    if order.add and order.replace:
        raise InputError(Text("Give --add or --replace, not both."))
    if not (order.add or stored.holds_homework(order.folder)):
        return None
    if not (order.add or order.replace):
        raise InputError(
            Text(
                "{folder} holds homework already. Choose another folder, or give --add for late "
                "students, or --replace.",
                folder=str(order.folder),
            )
        )
    return stored.read_homework(order.folder)


def _plan(order: Order, options: dict[str, Any], students: int, progress: Progress) -> Homework:
    if order.seed is not None and not 0 <= order.seed < 1 << 128:
        raise InputError(Text("The seed must be a whole number, 0 or more."))
    if order.steps is not None and order.steps not in STEPS:
        raise InputError(
            Text("An exercise takes {low} to {high} steps.", low=STEPS[0], high=STEPS[-1])
        )
    seed = secrets.randbits(128) if order.seed is None else order.seed
    recipe = Recipe(order.kind or "graph", options)
    difficulty = choose_difficulty(recipe, seed, order.steps, students, progress)
    title, language = order.title or "", order.language or "en"
    return Homework(recipe.kind, options, seed, difficulty, title, language, ())


def _check_same(order: Order, options: Mapping[str, Any], earlier: Homework) -> None:
    usual = {"algorithm": "alphabeta" if earlier.kind == "tree" else "astar"}
    kept = usual | earlier.options | msgspec.structs.asdict(earlier)
    kept["steps"] = earlier.difficulty.steps
    own = {name: getattr(order, name) for name in ("kind", "title", "language", "seed", "steps")}
    for name, value in (own | dict(options)).items():
        if value is not None and value != kept.get(name):
            raise InputError(
                Text(
                    "Late students get what the class got, so leave out --{option}.",
                    option=name.replace("_", "-"),
                )
            )


def _late(students: list[Student], known: tuple[Student, ...]) -> list[Student]:
    """An id may have lost its zeros since, but then the name is the same."""
    ids = {each.id.casefold() for each in known}
    named = {(loosely(one), each.name) for each in known for one in (each.id, *each.other_ids)}
    return [
        each
        for each in students
        if each.id.casefold() not in ids and (loosely(each.id), each.name) not in named
    ]
