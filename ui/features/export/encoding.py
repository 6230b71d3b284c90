"""Turns pictures into the bytes of PNG, SVG, PDF and GIF files."""

import html
import io
import re
import struct
import zlib
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QFont, QFontInfo, QImage, QPainter

from ui.features.export.picture import ExportPicture
from ui.toolkit.painting.pdf import DPI, draw_on_paper
from ui.toolkit.painting.svg import SvgFile, with_images

CLEAR = 255
"""The last of a GIF's colours."""
EXACT = 64
"""So many of a frame's commonest colours are kept as they are. The others share the rest."""
BAND = 64
NOT_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def _pixels(image: QImage) -> Image.Image:
    """A band at a time, since these calls hold the GIL."""
    pixels = Image.new("RGBA", (image.width(), image.height()), None)
    for top in range(0, image.height(), BAND):
        band = image.copy(0, top, image.width(), min(BAND, image.height() - top))
        band = band.convertToFormat(QImage.Format.Format_RGBA8888)
        size = band.width(), band.height()
        pixels.paste(Image.frombytes("RGBA", size, band.constBits()), (0, top))
    return pixels


def png(image: QImage, clear: bool, colours: int = 0) -> bytes:
    """It is compressed with the GIL released, so the window goes on painting."""
    pixels = _pixels(image)
    if not colours:
        return _unfiltered_png(pixels, "RGBA" if clear else "RGB")
    file, pixels = io.BytesIO(), pixels if clear else pixels.convert("RGB")
    pixels.quantize(colours, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _unfiltered_png(pixels: Image.Image, mode: str) -> bytes:
    """Pillow tries PNG's filters on each row. Without them a drawing is smaller, and quicker."""
    (width, height), packer = pixels.size, zlib.compressobj(3)
    header = struct.pack(">IIBBBBB", width, height, 8, {"RGB": 2, "RGBA": 6}[mode], 0, 0, 0)
    packed = []
    for top in range(0, height, BAND):
        band = pixels.crop((0, top, width, min(height, top + BAND)))
        rows = np.frombuffer(band.tobytes("raw", mode), np.uint8).reshape(band.height, -1)
        packed.append(packer.compress(np.pad(rows, ((0, 0), (1, 0))).data))  # Filter 0 is none.
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    for kind, data in (
        (b"IHDR", header),
        (b"IDAT", b"".join(packed) + packer.flush()),
        (b"IEND", b""),
    ):
        file.write(struct.pack(">I", len(data)) + kind + data)
        file.write(struct.pack(">I", zlib.crc32(data, zlib.crc32(kind))))
    return file.getvalue()


def svg(picture: ExportPicture, size: QSize) -> Callable[[], bytes]:
    """Draw now, and return the rest of the work, which any thread can do."""
    drawing = SvgFile()
    drawing.setResolution(DPI)
    drawing.setSize(size)
    drawing.setViewBox(QRect(0, 0, size.width(), size.height()))
    drawing.setTitle(picture.style.title or picture.subject.accessibleName())
    drawing.setDescription(picture.sentence)
    with QPainter(drawing) as painter:
        draw_on_paper(painter, picture, QRectF(drawing.viewBox()))
    text, images = drawing.finish()
    text = NOT_XML.sub(b" ", text)
    text = re.sub(rb'font-family="([^"]*)"', _font_families, text)
    # Qt gives the size in rounded millimetres, which comes back a pixel out.
    pixels = f'width="{size.width()}" height="{size.height()}"'.encode()
    text = re.sub(rb'width="[^"]*mm" height="[^"]*mm"', pixels, text, count=1)
    return partial(with_images, text, images)


def _font_families(attribute: re.Match[bytes]) -> bytes:
    """Qt gives its own alias, such as Sans Serif, which other programs replace with a serif."""
    family = QFontInfo(QFont(html.unescape(attribute[1].decode()))).family()
    name = html.escape(re.sub(r"['\\]| \[.*", "", family))
    return f'''font-family="'{name}', sans-serif"'''.encode()


class Gif:
    """Encodes each frame as it comes, since Pillow's `save` would hold them all in memory."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []
        self._before: QImage | None = None

    def add(self, image: QImage, seconds: float) -> None:
        frame, before = _words(image), self._before
        changes = np.ones(frame.shape, np.bool_) if before is None else frame != _words(before)
        if not len(rows := np.flatnonzero(changes.any(1))):
            changes[0, 0], rows = True, np.array([0])  # A frame cannot be empty.
        columns = np.flatnonzero(changes[rows[0] : rows[-1] + 1].any(0))
        box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
        # Pixels that stay are left clear, which saves both colours and bytes.
        changes = changes[box]
        indices = np.full(changes.shape, CLEAR, np.uint8)
        indices[changes], palette = _indexed(frame[box][changes])
        patch = Image.fromarray(indices)
        patch.putpalette(palette.ljust(3 * 256))
        if self._before is None:
            self._pieces += GifImagePlugin.getheader(patch, info={"loop": 0})[0]
        self._pieces += GifImagePlugin.getdata(
            patch,
            (int(columns[0]), int(rows[0])),
            duration=1000 * seconds,
            disposal=1,
            transparency=CLEAR,
            include_color_table=True,
        )
        self._before = image

    def data(self) -> bytes:
        return b"".join([*self._pieces, b";"])


def _words(image: QImage) -> NDArray[np.uint32]:
    """Its pixels, for as long as it lives."""
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)


def _indexed(pixels: NDArray[np.uint32]) -> tuple[NDArray[np.uint8], bytes]:
    """A palette of at most CLEAR colours, and each pixel's place in it.

    Only the distinct colours are quantised, since a drawing has few.
    """
    firsts = np.flatnonzero(np.append(True, pixels[1:] != pixels[:-1]))
    lengths = np.diff(firsts, append=len(pixels))
    colours, of_run = np.unique(pixels[firsts], return_inverse=True)
    order = np.argsort(-np.bincount(of_run, lengths), kind="stable")
    channels = (colours[order, None] >> np.array([16, 8, 0])).astype(np.uint8)
    exact = len(colours) if len(colours) <= CLEAR else EXACT
    places, palette = np.empty(len(colours), np.uint8), channels[:exact].tobytes()
    places[order[:exact]] = np.arange(exact)
    if exact < len(colours):
        rest = Image.fromarray(channels[None, exact:]).quantize(
            CLEAR - exact, Image.Quantize.FASTOCTREE
        )
        places[order[exact:]] = exact + np.asarray(rest)[0]
        palette += bytes(rest.getpalette() or ())
    return places[of_run].repeat(lengths), palette
