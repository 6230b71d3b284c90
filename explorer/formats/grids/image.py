"""A black-and-white picture, with a cell for each pixel."""

import io
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import MAX_CELLS, check_size
from explorer.errors import InputError
from explorer.formats.grids.ends import make_grid
from explorer.formats.parsing.reading import Questions, Source
from explorer.text import Text

KINDS = ("PNG", "BMP", "GIF", "JPEG", "PPM")


def read(source: Source) -> Grid:
    try:
        with warnings.catch_warnings(action="ignore"):
            shades = _shades(Image.open(io.BytesIO(source.data), formats=KINDS))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(Text("The limit is {most:,} pixels.", most=MAX_CELLS)) from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise InputError(Text("This is not a picture, or it is damaged.")) from None
    darkest, lightest = float(shades.min()), float(shades.max())
    light = shades > ((darkest + lightest) / 2 if darkest < lightest else 127)
    walls = source.choose(
        "walls",
        Text("Which pixels are walls?"),
        {"dark": Text("The dark ones"), "light": Text("The light ones")},
        Questions.DOUBTFUL if light.mean() < 0.35 else Questions.ALL,
    )
    source.notes.append(Text("dark walls") if walls == "dark" else Text("light walls"))
    free = light if walls == "dark" else ~light
    span = lightest - darkest
    grey = (shades > darkest + 0.15 * span) & (shades < darkest + 0.85 * span)
    if _is_a_third_shade(shades[grey], shades.size):
        choices = {"wall": Text("They are walls"), "free": Text("They are free")}
        question = Text("Some pixels are neither dark nor light. What are they?")
        free[grey] = source.choose("grey", question, choices) == "free"
    return make_grid(source, free.astype(np.uint8))


def _is_a_third_shade(greys: NDArray[Any], pixels: int) -> bool:
    """Such as the unexplored part of a robot's map, and not the soft edges of walls."""
    counts = np.unique(greys, return_counts=True)[1]
    return len(counts) > 0 and (len(counts) <= 2 or 20 * counts.max() > pixels)


def _shades(picture: Image.Image) -> NDArray[Any]:
    check_size(*picture.size)
    picture = ImageOps.exif_transpose(picture)
    if picture.has_transparency_data:
        paper = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(paper, picture.convert("RGBA"))
    deep = picture.mode.startswith(("I", "F"))
    return np.asarray(picture if deep else picture.convert("L"))
