import numpy as np
from PySide6.QtCore import QByteArray, QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from ui.toolkit.painting import drawing
from ui.toolkit.painting.svg import SvgFile, with_images

PALETTE = [0xFF102030, 0xFFF0A000, 0x800000FF, 0x00000000]


def drawn():
    """The pixels of an SVG file with two images, and how many were left for later."""
    file, cells = SvgFile(), np.random.default_rng(1).integers(0, 4, (2, 9, 13), np.uint8)
    file.setViewBox(QRect(0, 0, 26, 9))
    with QPainter(file) as painter:
        for index, each in enumerate(cells):
            drawing.draw_cells(painter, QRectF(13 * index, 0, 13, 9), each, PALETTE)
    text, images = file.finish()
    image = QImage(26, 9, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(with_images(text, images))).render(painter)
    return bytes(image.constBits()), len(images)


def test_images_that_are_compressed_later_look_as_qt_would_make_them(qapp, monkeypatch):
    monkeypatch.setattr(drawing, "VECTOR_LIMIT", 0)
    usual, none = drawn()
    monkeypatch.setattr(drawing, "MANY_PIXELS", 0)
    assert drawn() == (usual, 2) and none == 0 and len(set(usual)) > 4
