"""A PDF file whose large images are compressed after the drawing, on any thread."""

import re
import zlib

import numpy as np
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPdfWriter

MARK = 7919
"""Stand-ins are known by their size: one pixel wide, and this high or a little more."""


class PdfFile(QPdfWriter):
    def __init__(self) -> None:
        file = QBuffer()
        file.open(QBuffer.OpenModeFlag.WriteOnly)
        super().__init__(file)
        self._file = file
        self._waiting: list[QImage] = []
        self._packed: list[tuple[bytes, bytes | None]] = []

    def stand_in(self, indexed: QImage) -> QImage:
        """A strip to draw in place of an image with a palette."""
        number = len(self._packed) + len(self._waiting)
        strip = QImage(1, MARK + number, QImage.Format.Format_RGB32)
        strip.fill(0)
        self._waiting.append(indexed.copy())
        return strip

    def compress(self) -> None:
        """Any thread may do this between two pages."""
        while self._waiting:
            self._packed.append(_packed(self._waiting.pop(0)))

    def data(self) -> bytes:
        """Once the painting has ended."""
        self.compress()
        # Qt 6.8.0 leaves a dictionary unclosed. The repair keeps every offset in the file.
        data = bytes(self._file.data().data()).replace(b"/False\n2\nendobj", b"/False>>\nendobj", 1)
        return _with_images(data, self._packed) if self._packed else data


def _packed(image: QImage) -> tuple[bytes, bytes | None]:
    """The entries and stream of an image, and those of its opacity if it needs any."""
    width, height = image.width(), image.height()
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(height, -1)[:, :width]
    argb = np.array(image.colorTable(), ">u4").view(np.uint8).reshape(-1, 4)

    def body(space: str, values: bytes | None) -> bytes:
        packer = zlib.compressobj(3)
        rows = [packer.compress(row.tobytes().translate(values)) for row in pixels]
        stream = b"".join([*rows, packer.flush()])
        entries = (
            f"/Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8 "
            f"/ColorSpace {space} /Filter /FlateDecode /Length {len(stream)}"
        )
        return b"%s >>\nstream\n%s\nendstream" % (entries.encode(), stream)

    colours = body(f"[/Indexed /DeviceRGB {len(argb) - 1} <{argb[:, 1:].tobytes().hex()}>]", None)
    opacities = argb[:, 0].tobytes().ljust(256)
    return colours, body("/DeviceGray", opacities) if image.hasAlphaChannel() else None


def _with_images(data: bytes, images: list[tuple[bytes, bytes | None]]) -> bytes:
    """Add the images after Qt's objects, and give them the stand-ins' places in the table."""
    start, end = int(data.rsplit(b"startxref", 1)[1].split()[0]), data.rindex(b"trailer")
    table = re.findall(rb"\d{10} \d{5} [fn]\s\s", data[start:end])
    sizes = re.compile(rb"\d+ 0 obj\s*<<[^>]*?/Width 1\s+/Height (\d+)")
    found = [sizes.match(data, int(entry[:10])) for entry in table]
    numbers = {int(size[1]) - MARK: number for number, size in enumerate(found) if size}
    file = bytearray(data[:start])

    def write(number: int, body: bytes) -> None:
        table[number : number + 1] = [b"%010d 00000 n \n" % len(file)]
        file.extend(b"%d 0 obj\n<< %s\nendobj\n" % (number, body))

    for index, (colours, opacity) in enumerate(images):
        write(numbers[index], b"/SMask %d 0 R " % len(table) + colours if opacity else colours)
        if opacity:
            write(len(table), opacity)
    trailer = re.sub(rb"/Size \d+", b"/Size %d" % len(table), data[end : data.rindex(b"startxref")])
    ending = b"xref\n0 %d\n%s%sstartxref\n%d\n%%%%EOF\n"
    return bytes(file + ending % (len(table), b"".join(table), trailer, len(file)))
