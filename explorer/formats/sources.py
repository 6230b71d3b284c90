"""Opens whatever names a problem: a file, an example or a board."""

from pathlib import Path
from typing import Any

from explorer.domains.puzzle.problem import Puzzle
from explorer.folders import RESOURCES
from explorer.formats.text_grid import parse_text_grid
from explorer.progress import Progress, unwatched
from explorer.scene import Document, Scene
from explorer.text import Text

EXAMPLES = {"serpentine": Text("Serpentine")}


def open_source(source: str | Path, progress: Progress = unwatched, **options: Any) -> Document:
    """Read a source, with the problem options applied."""
    if str(source).startswith("puzzle:"):
        return Document((Scene(Puzzle.parse(str(source)).with_options(**options)),))
    path = RESOURCES / "examples" / f"{source}.txt" if source in EXAMPLES else Path(source)
    return Document((Scene(parse_text_grid(path.read_text()).with_options(**options)),))
