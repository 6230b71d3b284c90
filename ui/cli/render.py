"""`render`: export a picture, an animation, a handout or a trace table, with no display."""

import atexit
import gc
from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer

from explorer.text import Text
from ui import api
from ui.cli.options import OPTIONS, Options, Source, with_options
from ui.cli.streams import progress_bar
from ui.features.export.options import RenderOptions
from ui.features.export.request import ENDINGS

Output = Annotated[
    Path, typer.Option("--output", "-o", help="Its ending chooses the format: " + " ".join(ENDINGS))
]
OWN = {each.name: (each.type, each.metadata["help"]) for each in fields(RenderOptions)}


@with_options(OWN | OPTIONS)
def render(problem: Source, options: Options, output: Output) -> None:
    """Draw a search into a file."""
    atexit.register(gc.freeze)  # Python's last collections would take a tenth of a second.
    with progress_bar(Text("Drawing")) as progress:
        api.render(problem, output, progress=progress, **options)
