"""An SVG file whose large images are compressed after the drawing, on any thread."""

import base64
import io

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgGenerator


class SvgFile(QSvgGenerator):
    def __init__(self) -> None:
        super().__init__(QSvgGenerator.SvgVersion.Svg11)
        self._file = QBuffer()
        self.setOutputDevice(self._file)
        self._images: dict[bytes, QImage] = {}

    def stand_in(self, indexed: QImage) -> QImage:
        """A pixel to draw in place of an image with a palette."""
        pixel, file = QImage(1, 1, QImage.Format.Format_RGB32), QBuffer()
        pixel.fill(0)
        pixel.setText("stands for", str(len(self._images)))
        pixel.save(file, "PNG")  # type: ignore[call-overload]
        self._images[base64.b64encode(file.data().data())] = indexed.copy()
        return pixel

    def finish(self) -> tuple[bytes, dict[bytes, QImage]]:
        """What `with_images` needs. Unlike this object, it may go to another thread."""
        return bytes(self._file.data().data()), self._images


def with_images(text: bytes, images: dict[bytes, QImage]) -> bytes:
    from PIL import Image

    for stand_in, image in images.items():
        assert stand_in in text
        size, file = (image.width(), image.height()), io.BytesIO()
        pixels = Image.frombytes("P", size, image.constBits(), "raw", "P", image.bytesPerLine())
        colours = (colour.to_bytes(4, "big") for colour in image.colorTable())
        pixels.putpalette(b"".join(argb[1:] + argb[:1] for argb in colours), "RGBA")
        pixels.save(file, "PNG")
        text = text.replace(stand_in, base64.b64encode(file.getvalue()))
    return text
