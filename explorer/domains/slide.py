"""The subject of a scene that has no search: text, a picture, or a picture over its caption."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, BinaryIO, ClassVar

from explorer.errors import InputError
from explorer.text import Text

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES, LONGEST_SIDE = 4, 2560
MOST_BYTES = MOST_MEGABYTES * 1_000_000
STORED = "PNG", "JPEG"
READABLE = *STORED, "GIF", "BMP", "WEBP", "TIFF"


@dataclass(frozen=True)
class Slide:
    domain: ClassVar[str] = "slide"
    text: str = ""
    """In the Markdown of notes."""
    picture: bytes = field(default=b"", repr=False)
    """A PNG or JPEG file within the limits, or nothing."""


def check_picture(picture: bytes) -> None:
    """Raises InputError unless a slide may hold it."""
    with _opened(io.BytesIO(picture), STORED) as image:
        if len(picture) > MOST_BYTES or max(image.size) > LONGEST_SIDE:
            raise InputError(
                Text(
                    "A picture may have at most {megabytes} MB, and {side:,} pixels on a side.",
                    megabytes=MOST_MEGABYTES,
                    side=LONGEST_SIDE,
                )
            )
        image.load()


def fit_picture(file: BinaryIO) -> bytes:
    """A picture as a slide holds it: upright, and made smaller if it is over the limits."""
    from PIL import ImageOps

    with _opened(file, READABLE) as original:
        kind = "JPEG" if original.format in ("JPEG", "MPO") else "PNG"
        image = ImageOps.exif_transpose(original).convert("RGB" if kind == "JPEG" else "RGBA")
    side = min(max(image.size), LONGEST_SIDE)
    while True:
        image.thumbnail((side, side))
        image.save(stored := io.BytesIO(), kind, quality=90)
        if stored.tell() <= MOST_BYTES:
            return stored.getvalue()
        side = side * 3 // 4


@contextmanager
def _opened(file: BinaryIO, kinds: tuple[str, ...]) -> Iterator["Image"]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=kinds) as image:
            yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(Text("The picture has too many pixels to be read.")) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(
            Text("The picture is damaged, or is not one of: {kinds}.", kinds=", ".join(kinds))
        ) from None
