"""A set of homework on disk: `sheets` for the students, and all else for the teacher."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from explorer.errors import InputError
from explorer.formats.documents.document import decode_document
from explorer.formats.parsing.limits import MB
from explorer.formats.parsing.reading import naming_file, read_bytes
from explorer.homework.roster import Student, safe_name
from explorer.scene import Scene
from explorer.teaching.questions import Difficulty
from explorer.text import Text

INDEX = Path("homework.json")
PARTS = "sheets", "keys"


class Homework(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the index holds. With the seed, anyone can make every key again."""

    kind: str
    options: dict[str, Any]
    seed: int
    difficulty: Difficulty
    title: str
    language: str
    students: tuple[Student, ...]

    def files(self) -> list[Path]:
        return [*(path for each in self.students for path in files_of(each)), INDEX]


def files_of(student: Student) -> tuple[Path, Path, Path]:
    """The sheet, the key and the document, within the folder."""
    name = student.file
    return Path("sheets", f"{name}.pdf"), Path("keys", f"{name}.pdf"), Path("keys", f"{name}.json")


def holds_homework(folder: Path) -> bool:
    return os.path.lexists(folder / INDEX)


def read_homework(folder: Path) -> Homework:
    if not holds_homework(folder):
        raise InputError(
            Text(
                "{folder} holds no homework: it has no {file}.", folder=str(folder), file=str(INDEX)
            )
        )
    with naming_file(folder / INDEX):
        try:
            homework = msgspec.json.decode(read_bytes(folder / INDEX, 20 * MB), type=Homework)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise InputError(Text("It is damaged: {cause}", cause=str(error))) from None
        # Files are read and replaced by these names, so none may lead out of the folder.
        if homework.seed < 0 or any(safe_name(s.file) != s.file for s in homework.students):
            raise InputError(Text("It is damaged: {cause}", cause="file, seed"))
    return homework


def read_scene(folder: Path, student: Student) -> Scene:
    path = folder / files_of(student)[2]
    with naming_file(path):
        scene = decode_document(read_bytes(path, MB)).scenes[0]
        if scene.subject.domain not in ("graph", "grid", "puzzle", "tree"):
            raise InputError(Text("This is not an exercise of the homework."))
    return scene


def check_room(folder: Path, new: Sequence[Path], old: Sequence[Path]) -> None:
    """Refuse to write over any file but the `old` ones."""
    ours = {str(path).casefold() for path in old}
    for path in new:
        if str(path).casefold() not in ours and os.path.lexists(folder / path):
            raise InputError(
                Text("{file} exists already. Choose another folder.", file=str(folder / path))
            )


@contextmanager
def drafting(folder: Path, new: Sequence[Path], old: Sequence[Path]) -> Iterator[Path]:
    """Yield a folder in which to write the `new` files, which then take the place of the `old`.

    If anything fails or is cancelled, the folder is as it was.
    """
    check_room(folder, new, old)
    try:
        with ExitStack() as undo:
            for each in (*reversed(folder.parents), folder, *(folder / part for part in PARTS)):
                if not each.is_dir():
                    each.mkdir()
                    undo.callback(_remove_if_empty, each)
            draft = Path(tempfile.mkdtemp(".part", ".search-explorer-", folder))
            undo.callback(shutil.rmtree, draft, ignore_errors=True)
            for part in PARTS:
                (draft / part).mkdir()
            yield draft
            check_room(folder, new, old)
            moves = [(folder / path, draft / str(at)) for at, path in enumerate(reversed(old))]
            moves = [move for move in moves if os.path.lexists(move[0])]
            with ExitStack() as back:
                for source, target in moves + [(draft / path, folder / path) for path in new]:
                    source.rename(target)
                    back.callback(target.rename, source)
                back.pop_all()
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(
            Text("{file} could not be saved: {cause}.", file=str(folder), cause=cause)
        ) from error


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
