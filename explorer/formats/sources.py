"""Opens whatever names a problem: a file, an example or a board."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.puzzle.problem import Puzzle
from explorer.formats.document import decode_document
from explorer.formats.examples import EXAMPLES as EXAMPLES
from explorer.formats.examples import example_path
from explorer.formats.text_grid import parse_text_grid
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Scene
from explorer.search.problem import Problem


def open_source(source: str | Path, progress: Progress = unwatched, **options: Any) -> Document:
    """Read a source, with the problem options applied."""
    if str(source).startswith("puzzle:"):
        return Document((Scene(Puzzle.parse(str(source)).with_options(**options)),))
    path = example_path(str(source)) if source in EXAMPLES else Path(source)
    if path.suffix == ".json":
        scene = decode_document(path.read_bytes()).scenes[0]
        assert isinstance(scene.subject, Problem)
        return Document((replace(scene, subject=scene.subject.with_options(**options)),))
    return Document((Scene(parse_text_grid(path.read_text()).with_options(**options)),))
