"""Opens whatever names a problem: a file, an example or a board."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.catalogue import PLAIN, READABLE, TRACE, VAGUE, by_ending, by_sign
from explorer.formats.examples import EXAMPLES as EXAMPLES
from explorer.formats.examples import example_path
from explorer.formats.lessons import LESSONS, load_lesson
from explorer.formats.limits import check_bytes
from explorer.formats.reading import READER_OPTIONS, Curiosity, Source, in_file, read_bytes
from explorer.formats.summary import summarise
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Reading, Scene
from explorer.search.problem import Problem
from explorer.text import Text

TYPED = "puzzle:", "tree:"


def open_source(
    source: str | Path,
    progress: Progress = unwatched,
    *,
    curiosity: Curiosity = Curiosity.NEEDED,
    **options: Any,
) -> Document:
    """Read a source, with the reader's and the problem's options applied.

    Raises Ambiguous where the file can be read in several ways.
    """
    if source in LESSONS:
        return _with_options(load_lesson(str(source)), options)
    if not (is_file(source) or source in EXAMPLES):
        return _with_options(Document((_typed(str(source)),)), options)
    path = Path(source) if is_file(source) else example_path(str(source))
    try:
        return _open(Source(path, b"", dict(options), progress, curiosity))
    except InputError as error:
        raise in_file(source, error) from None
    except MemoryError:
        raise in_file(source, InputError(Text("There is not enough memory to open it."))) from None


def is_file(source: str | Path) -> bool:
    """Whether it names a file, as a Path always does, and not an example, a lesson or a board."""
    if source in LESSONS:
        return False
    return isinstance(source, Path) or not (source in EXAMPLES or source.startswith(TYPED))


def _typed(source: str) -> Scene:
    if source.startswith("puzzle:"):
        return Scene(Puzzle.parse(source))
    from explorer.games import study, trees

    # Every node takes two steps, so this is the end, where the cuts can be seen.
    return Scene(study.Exercise(trees.parse(source)), step=2 * trees.MAX_NODES)


def _open(source: Source) -> Document:
    path = source.path
    if not os.path.lexists(path):
        if path.suffix or len(path.parts) > 1:
            raise InputError(Text("There is no such file."))
        examples = ", ".join(EXAMPLES)
        raise InputError(
            Text("There is no such file or example. The examples are: {names}.", names=examples)
        )
    named = by_ending(path, (*READABLE, TRACE))
    if named is TRACE:
        raise InputError(
            Text("A Posthoc trace holds a run and no problem, so it cannot be opened.")
        )
    kind = named or PLAIN
    source.data = read_bytes(path, kind.limit)
    if not source.data or source.data.isspace():
        raise InputError(Text("The file is empty."))
    if named is None or path.suffix.lower() in VAGUE:
        kind = by_sign(source.text) or kind
        check_bytes(len(source.data), kind.limit)
    document = kind.read(source)
    heeded = source.heeded.intersection(READER_OPTIONS)
    document = _with_options(document, {n: v for n, v in source.options.items() if n not in heeded})
    summary = summarise(source.kind or kind.title, document.scenes[0].subject, source.notes)
    return replace(document, reading=Reading(summary, tuple(source.decisions.values())))


def _with_options(document: Document, options: dict[str, Any]) -> Document:
    """Options are for the scene that opens first."""
    scene, *others = document.scenes
    subject = scene.subject
    for name in options:
        if not (isinstance(subject, Problem) and name in subject.option_names):
            raise InputError(
                Text("The option --{option} does not apply here.", option=name.replace("_", "-"))
            )
    if not (options and isinstance(subject, Problem)):
        return document
    scene = replace(scene, subject=subject.with_options(**options))
    return replace(document, scenes=(scene, *others))
