"""A black-and-white picture, with a cell for each pixel."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from explorer.compiled.arrays import Bools
from explorer.domains.grid.problem import MAX_CELLS, Grid, check_size
from explorer.errors import InputError
from explorer.formats.ends import make_grid
from explorer.formats.reading import Curiosity, Source
from explorer.text import Text

KINDS = ("PNG", "BMP", "GIF", "JPEG", "PPM")


def read(source: Source) -> Grid:
    try:
        with warnings.catch_warnings(action="ignore"):
            light = _light(Image.open(io.BytesIO(source.data), formats=KINDS))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(Text("The limit is {most:,} pixels.", most=MAX_CELLS)) from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise InputError(Text("This is not a picture, or it is damaged.")) from None
    walls = source.choose(
        "walls",
        Text("Which pixels are walls?"),
        {"dark": Text("The dark ones"), "light": Text("The light ones")},
        Curiosity.DOUBTFUL if light.mean() < 0.35 else Curiosity.ALL,
    )
    return make_grid(source, (light if walls == "dark" else ~light).astype(np.uint8))


def _light(picture: Image.Image) -> Bools:
    check_size(*picture.size)
    picture = ImageOps.exif_transpose(picture)
    if picture.has_transparency_data:
        paper = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(paper, picture.convert("RGBA"))
    deep = picture.mode.startswith(("I", "F"))
    shades = np.asarray(picture if deep else picture.convert("L"))
    darkest, lightest = float(shades.min()), float(shades.max())
    return shades > ((darkest + lightest) / 2 if darkest < lightest else 127)
