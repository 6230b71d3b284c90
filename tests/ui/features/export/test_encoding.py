import io

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtGui import QImage

from ui.features.export.encoding import Gif, png


def played(frames):
    gif = Gif()
    for frame in frames:
        opaque = np.dstack([frame, np.full(frame.shape[:2], 255, np.uint8)])
        image = QImage(opaque.tobytes(), 60, 40, QImage.Format.Format_RGBA8888)
        gif.add(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), 0.1)
    with Image.open(io.BytesIO(gif.data())) as file:
        return np.array([np.asarray(each.convert("RGB")) for each in ImageSequence.Iterator(file)])


def test_frames_of_few_colours_come_back_exactly():
    random = np.random.default_rng(1)
    frames = random.integers(0, 256, (255, 3), np.uint8)[random.integers(0, 255, (4, 40, 60))]
    frames[1] = frames[2] = frames[0]
    frames[2, 39, 59] = 1, 2, 3
    assert np.array_equal(played(frames), frames)


def test_a_flat_fill_stays_exact_among_many_colours():
    frame = np.random.default_rng(2).integers(100, 160, (40, 60, 3), np.uint8)
    frame[:10] = 131, 129, 127
    [shown] = played([frame])
    assert np.array_equal(shown[:10], frame[:10])
    assert abs(shown.astype(int) - frame).max() < 16


@pytest.mark.parametrize("clear", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (37, 131), (3, 64)])
def test_a_png_comes_back_exactly(size, clear):
    pixels = np.random.default_rng(3).integers(0, 256, (*size[::-1], 4), np.uint8)
    data = png(QImage(pixels.tobytes(), *size, QImage.Format.Format_RGBA8888), clear)
    Image.open(io.BytesIO(data)).verify()
    assert np.array_equal(Image.open(io.BytesIO(data)), pixels[..., : 3 + clear])
    assert QImage.fromData(data).size().toTuple() == size
