"""Opens whatever names a problem: a file, an example or a board."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.graph.problem import Graph
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.catalogue import SHEET, VALUES, by_ending
from explorer.formats.examples import EXAMPLES, example_path
from explorer.formats.lessons import LESSONS, load_lesson
from explorer.formats.opening import identify, open_file, with_options
from explorer.formats.parsing.reading import Questions, Source, in_file, naming_file
from explorer.formats.summary import summarise
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Reading, Scene
from explorer.search.settings import Settings
from explorer.text import Text

TYPED = "puzzle:", "tree:"


def open_source(
    source: str | Path,
    progress: Progress = unwatched,
    *,
    questions: Questions = Questions.NEEDED,
    **options: Any,
) -> Document:
    """Read a source, with the reader's and the problem's options applied.

    The option `table` names a second file, with a table of h. Raises Ambiguous where a file can
    be read in several ways.
    """
    if (table := options.pop("table", None)) is not None:
        is_book = by_ending(Path(source), [SHEET])
        own = {"sheet": options.pop("sheet")} if "sheet" in options and not is_book else {}
        document = open_source(source, progress, questions=questions, **options)
        own |= {name: options[name] for name in ("goal", "encoding", "decimal") if name in options}
        return with_table(document, Path(table), questions=questions, **own)
    if source in LESSONS:
        return with_options(load_lesson(str(source)), options)
    if not (is_file(source) or source in EXAMPLES):
        return with_options(Document((_typed(str(source)),)), options)
    path = Path(source) if is_file(source) else example_path(str(source))
    given = Source(path, b"", dict(options), progress, questions)
    given.declared_encoding = None if is_file(source) else "utf-8"
    with naming_file(source):
        document = open_file(given)
    return document if is_file(source) else replace(document, reading=None)


def open_table(
    path: Path,
    graph: Graph,
    progress: Progress = unwatched,
    *,
    questions: Questions = Questions.NEEDED,
    **options: Any,
) -> Document:
    """The graph, with the table of h that a file holds."""
    from explorer.formats.graphs import h_table
    from explorer.formats.mixed import literal_problem, spreadsheet

    source = Source(path, b"", dict(options), progress, questions)
    with naming_file(path):
        kind = identify(source)
        if kind is VALUES or kind.module == "python":
            estimates = literal_problem.read_table(source)
        else:
            text = spreadsheet.as_text(source) if kind is SHEET else source
            estimates = h_table.read_entries(text, graph)
        graph = h_table.with_table(source, graph, estimates)
    summary = summarise(Text("table of h"), None, source.notes)
    scene = Scene(graph, (Settings(heuristic="table"),))
    return Document((scene,), reading=Reading(summary, tuple(source.decisions.values())))


def with_table(document: Document, table: Path, **options: Any) -> Document:
    """Give the main scene's graph the table of h that a file holds, and search by it."""
    scene = document.main_scene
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
    return replace(document.with_main_scene(scene), reading=reading)


def is_file(source: str | Path) -> bool:
    """Whether it names a file, as a Path always does, and not an example, a lesson or a board."""
    if isinstance(source, Path):
        return True
    return not (source in LESSONS or source in EXAMPLES or source.startswith(TYPED))


def _typed(source: str) -> Scene:
    if source.startswith("puzzle:"):
        return Scene(Puzzle.parse(source))
    from explorer.games import study, trees

    return Scene(study.Exercise(trees.parse(source)))
