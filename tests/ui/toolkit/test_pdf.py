import shutil
import subprocess
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from explorer.progress import unwatched
from ui.toolkit.painting import drawing
from ui.toolkit.painting.pdf import DPI, Pdf

PALETTE = [0xFF102030, 0xFFF0A000, 0x800000FF, 0x00000000]
ON_WHITE = np.array([(16, 32, 48), (240, 160, 0), (127, 127, 255), (255, 255, 255)])


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Needs Poppler")
def test_images_that_are_compressed_later_keep_their_places_and_colours(monkeypatch, tmp_path):
    monkeypatch.setattr(drawing, "VECTOR_LIMIT", 0)
    monkeypatch.setattr(drawing, "MANY_PIXELS", 0)
    pages = np.random.default_rng(1).integers(0, 4, (2, 9, 26), np.uint8)
    pages[:, :, :13] %= 2
    pdf = Pdf(QSize(260, 90), "Cells", handout=False)
    for number, cells in enumerate(pages):

        def draw(painter, rect, cells=cells):
            drawing.draw_cells(painter, QRectF(0, 0, 130, 90), cells[:, :13], PALETTE[:2])
            drawing.draw_cells(painter, QRectF(130, 0, 130, 90), cells[:, 13:], PALETTE)
            drawing.draw_cells(painter, QRectF(900, 0, 130, 90), cells, PALETTE)  # Off the page.

        work = pdf.add(SimpleNamespace(paper=QColor("white"), draw=draw))
        if number == 0:
            work(unwatched)
    (tmp_path / "a.pdf").write_bytes(data := pdf.data())
    assert data.count(b"/Indexed") == 6
    command = ["pdftoppm", "-r", str(DPI), "a.pdf", "page"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stderr == b""
    for number, cells in enumerate(pages, 1):
        with Image.open(tmp_path / f"page-{number}.ppm") as image:
            assert abs(np.asarray(image)[5:90:10, 5:260:10] - ON_WHITE[cells]).max() <= 1
