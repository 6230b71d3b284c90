"""Finds each student's files in a folder, as course systems unpack them. It runs none of them."""

import os
import re
import zipfile
from pathlib import Path, PurePath, PureWindowsPath
from typing import NamedTuple

from explorer.domains.python.modules import MOST_BYTES, read_code
from explorer.domains.python.watch.functions import SEARCH_NAME, USUAL_NAMES
from explorer.errors import InputError
from explorer.own_games.names import GAME_SEARCH, SEARCH_NAMES
from explorer.text import Text

PREFIXED = re.compile(
    r"(?:(?P<canvas>[^_]+_(?:LATE_)?\d+)_\d+|(?P<blackboard>.+)_attempt_[\d-]+)"
    r"_(?P<name>.+?)(?:-\d+)?\.(?:py|zip)",
    re.IGNORECASE,
)
"""Canvas and Blackboard put all files in one folder, with the student before each name."""
UNOPENED = (".rar", ".7z", ".gz", ".tar", ".ipynb")
"""These get a row, so that no student is passed over in silence."""
NOT_SUBMITTED = re.compile(r"\..*|__\w+__|__MACOSX|venv|site-packages")
FUNCTION = re.compile(r"^(?:def\s+(\w+)\s*\(\s*\w|class\s+(\w+Agent)\b|(search)\s*=)", re.MULTILINE)
IMPORT = re.compile(r"^\s*(?:from\s+(\w+)|import\s+([\w., ]+))", re.MULTILINE)
READ_CHARACTERS = 1_000_000
MOST_UNZIPPED = 50_000_000
"""Bytes of Python in one zip file."""


class Zipped(NamedTuple):
    archive: Path
    name: str


Files = dict[PurePath, Path | Zipped]
"""Where each file is, by the name that the student's code knows it by."""


class Submission(NamedTuple):
    id: str
    main: PurePath | None
    """The one of the files that has the search. None if there is no Python file."""
    files: Files


def find_submissions(folder: Path, algorithm: str, function: str | None = None) -> list[Submission]:
    """Each subfolder is a student's, and so is each loose file that is not a helper module.

    Loose helper modules are given to every student who has none of that name.
    """
    students: dict[str, Files] = {}
    for entry in sorted(folder.iterdir()):
        if NOT_SUBMITTED.fullmatch(entry.name) or entry.name == "__init__.py":
            continue
        if entry.is_dir():
            students[entry.name + "/"] = _python_files(entry)
        elif entry.suffix.lower() in UNOPENED or not entry.is_file():
            students[entry.name + "/"] = {}
        elif prefixed := PREFIXED.fullmatch(entry.name):
            student = (prefixed["canvas"] or prefixed["blackboard"]) + "/"
            own: Files = {PurePath(prefixed["name"] + ".py"): entry}
            students.setdefault(student, {}).update(_zipped(entry) if _is_zip(entry) else own)
        elif _is_zip(entry):
            students[entry.name + "/"] = _zipped(entry)
        elif entry.suffix.lower() == ".py":
            students[entry.name] = {PurePath(entry.name): entry}
    shared = _take_helpers(students)
    found = []
    for student, files in students.items():
        main = min(
            files, key=lambda name: _rank(name, files[name], algorithm, function), default=None
        )
        beside = {main.parent / name: path for name, path in shared.items()} if main else {}
        found.append(Submission(student.removesuffix("/"), main, beside | files))
    return found


def _take_helpers(students: dict[str, Files]) -> Files:
    """Remove the modules that others import and that have no search, and imported packages."""
    imported = {
        name.split()[0].split(".")[0]
        for files in students.values()
        for path in files.values()
        for statement in IMPORT.findall(_text(path))
        for name in "".join(statement).split(",")
        if name.strip()
    }
    shared: Files = {}
    for student, files in list(students.items()):
        if PurePath(student).stem not in imported:
            continue
        if not student.endswith("/"):
            if not any(SEARCH_NAME.search(name) for name in _functions(files[PurePath(student)])):
                shared |= students.pop(student)
        elif PurePath("__init__.py") in files:
            shared |= {student / name: path for name, path in students.pop(student).items()}
    return shared


def _python_files(folder: Path) -> Files:
    files: Files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not NOT_SUBMITTED.fullmatch(name))
        for path in (Path(parent, name) for name in sorted(names)):
            if path.name.startswith(".") or not path.is_file():
                continue
            name = path.relative_to(folder)
            if _is_zip(path):
                files = {name.parent / inner: each for inner, each in _zipped(path).items()} | files
            elif path.suffix.lower() == ".py":
                files[name] = path
    return files


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _zipped(archive: Path) -> Files:
    """Its Python files, but none whose name leads out of its folder. Empty if it is unreadable."""
    try:
        with zipfile.ZipFile(archive) as opened:
            sizes = {each.filename: each.file_size for each in opened.infolist()}
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return {}
    wanted = {}
    for name in sorted(sizes):
        path = PureWindowsPath(name)  # It knows both kinds of slash, and drives.
        left_out = any(":" in part or NOT_SUBMITTED.fullmatch(part) for part in path.parts)
        if path.suffix.lower() == ".py" and not (path.anchor or left_out):
            wanted[PurePath(*path.parts)] = name
    if sum(sizes[name] for name in wanted.values()) > MOST_UNZIPPED:
        return {}
    return {path: Zipped(archive, name) for path, name in wanted.items()}


def read_file(file: Path | Zipped) -> bytes:
    """Raises InputError."""
    if isinstance(file, Path):
        return read_code(file)
    try:
        with zipfile.ZipFile(file.archive) as archive, archive.open(file.name) as member:
            return member.read(MOST_BYTES)
    except Exception as error:  # Each kind of compression has errors of its own.
        raise InputError(
            Text("{file}: {cause}", file=file.archive.name, cause=str(error))
        ) from None


def _rank(
    name: PurePath, path: Path | Zipped, algorithm: str, function: str | None
) -> tuple[int, ...]:
    """The file that is most likely to have the search has the least."""
    functions = _functions(path)
    usual = GAME_SEARCH.pattern if algorithm in SEARCH_NAMES else USUAL_NAMES[algorithm]
    wanted = f"^{re.escape(function.lower())}$" if function else f"^search$|{usual}"
    signs = (
        any(re.search(wanted, each) for each in functions if not each.startswith("test")),
        name.stem.lower() == "search",
        any(SEARCH_NAME.search(each) for each in functions),
        name.name != "__init__.py",
    )
    return *(not sign for sign in signs), len(name.parts)


def _functions(path: Path | Zipped) -> list[str]:
    """By its text, so that a file with a syntax error is still found."""
    return ["".join(groups).lower() for groups in FUNCTION.findall(_text(path))]


def _text(path: Path | Zipped) -> str:
    try:
        return read_file(path)[:READ_CHARACTERS].decode("utf-8-sig", "replace")
    except InputError:
        return ""  # Its own check will say why.
