"""Opens whatever names a problem: a file, an example or a board."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.graph.problem import Graph
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.catalogue import (
    PLAIN,
    READABLE,
    SHEET,
    VAGUE,
    VALUES,
    Format,
    by_ending,
    by_sign,
)
from explorer.formats.examples import EXAMPLES as EXAMPLES
from explorer.formats.examples import example_path
from explorer.formats.lessons import LESSONS, load_lesson
from explorer.formats.mixed import unsupported
from explorer.formats.parsing.limits import check_bytes
from explorer.formats.parsing.reading import READER_OPTIONS, Curiosity, Source, in_file, read_bytes
from explorer.formats.summary import summarise
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Reading, Scene
from explorer.search.problem import Problem
from explorer.search.settings import Settings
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

    The option `table` names a second file, with a table of h. Raises Ambiguous where a file can
    be read in several ways.
    """
    if (table := options.pop("table", None)) is not None:
        own = {"sheet": options.pop("sheet")} if "sheet" in options and not _is_book(source) else {}
        document = open_source(source, progress, curiosity=curiosity, **options)
        own |= {name: options[name] for name in ("goal", "encoding", "decimal") if name in options}
        return with_table(document, Path(table), curiosity=curiosity, **own)
    if source in LESSONS:
        return _with_options(load_lesson(str(source)), options)
    if not (is_file(source) or source in EXAMPLES):
        return _with_options(Document((_typed(str(source)),)), options)
    path = Path(source) if is_file(source) else example_path(str(source))
    with _blaming(source):
        document = _open(Source(path, b"", dict(options), progress, curiosity))
    return document if is_file(source) else replace(document, reading=None)


def open_table(
    path: Path,
    graph: Graph,
    progress: Progress = unwatched,
    *,
    curiosity: Curiosity = Curiosity.NEEDED,
    **options: Any,
) -> Document:
    """The graph, with the table of h that a file holds."""
    from explorer.formats.graphs import h_table
    from explorer.formats.mixed import literal_problem
    from explorer.formats.parsing import spreadsheet

    source = Source(path, b"", dict(options), progress, curiosity)
    with _blaming(path):
        kind = _identify(source)
        if kind is VALUES or kind.module == "python":
            listing = literal_problem.read_table(source)
        else:
            text = spreadsheet.as_text(source) if kind is SHEET else source
            listing = h_table.read_entries(text, graph)
        graph = h_table.with_table(source, graph, listing)
    summary = summarise(Text("table of h"), None, source.notes)
    scene = Scene(graph, (Settings(heuristic="table"),))
    return Document((scene,), reading=Reading(summary, tuple(source.decisions.values())))


def with_table(document: Document, table: Path, **options: Any) -> Document:
    """Give the first scene's graph the table of h that a file holds, and search by it."""
    scene, *others = document.scenes
    if not isinstance(scene.subject, Graph):
        raise in_file(table, InputError(Text("Only a graph can have a table of h.")))
    added = open_table(table, scene.subject, **options)
    first, *searches = scene.searches
    searches.insert(0, first.replace(heuristic="table"))
    scene = replace(scene, subject=added.scenes[0].subject, searches=tuple(searches))
    reading = added.reading
    if reading and document.reading:
        summary = Text("{first}; {second}", first=document.reading.summary, second=reading.summary)
        reading = Reading(summary, document.reading.decisions)
    return replace(document, scenes=(scene, *others), reading=reading)


def _is_book(source: str | Path) -> bool:
    return by_ending(Path(source), [SHEET]) is not None


@contextlib.contextmanager
def _blaming(file: str | Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise in_file(file, error) from None
    except MemoryError:
        raise in_file(file, InputError(Text("There is not enough memory to open it."))) from None


def is_file(source: str | Path) -> bool:
    """Whether it names a file, as a Path always does, and not an example, a lesson or a board."""
    if source in LESSONS:
        return False
    return isinstance(source, Path) or not (source in EXAMPLES or source.startswith(TYPED))


def _typed(source: str) -> Scene:
    if source.startswith("puzzle:"):
        return Scene(Puzzle.parse(source))
    from explorer.games import study, trees

    return Scene(study.Exercise(trees.parse(source)))


def _identify(source: Source) -> Format:
    """Load the file's bytes, and return its format."""
    path = source.path
    if not os.path.lexists(path):
        if path.suffix or len(path.parts) > 1:
            raise InputError(Text("There is no such file."))
        examples = ", ".join(EXAMPLES)
        raise InputError(
            Text("There is no such file or example. The examples are: {names}.", names=examples)
        )
    unsupported.check_ending(path)
    kind = (named := by_ending(path, READABLE)) or PLAIN
    source.data = read_bytes(path, kind.limit)
    if not source.data or source.data.isspace():
        raise InputError(Text("The file is empty."))
    vague = named is None or path.suffix.lower() in VAGUE
    if vague or kind is VALUES:
        # Every sign is ASCII, so this serves before the encoding is known.
        head = source.data[:10_000].replace(b"\0", b"").decode("latin-1")
        head = head.lstrip("ï»¿ÿþ").replace("\r\n", "\n").replace("\r", "\n")
        if '"search-explorer"' not in head:
            unsupported.check_contents(head)
        kind = by_sign(head) or kind if vague else kind
        check_bytes(len(source.data), kind.limit)
    return kind


def _open(source: Source) -> Document:
    kind = _identify(source)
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
