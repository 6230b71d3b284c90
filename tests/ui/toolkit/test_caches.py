"""What is kept from one frame to the next never shows."""

import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontDatabase, QImage, QPainter
from PySide6.QtWidgets import QApplication

from ui.domains.dominoes.tiles import draw_tile
from ui.languages.current import set_language
from ui.languages.table import FONTS
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.view import View
from ui.toolkit.theme import DARK, LIGHT, sized_font
from ui.toolkit.widgets.table import Column, Row, Table


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def clear_every_cache():
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("ui.") else ():
            if type(value).__name__ == "_lru_cache_wrapper" and value.cache_info().maxsize:
                value.cache_clear()


@pytest.mark.parametrize("example", ["textbook-puzzle", "dominoes"])
def test_a_frame_after_many_changes_equals_a_fresh_one(window, example):
    def frame(step):
        window.workspace.timeline.seek(step)
        window.workspace.settle()
        QApplication.processEvents()
        return pixels(window.workspace.body.grab().toImage())

    window.files.open(example)
    window.workspace.settle()
    frame(9)
    for change in (
        lambda: (appearance().set_theme(replace(DARK, scale=1.1)), window.resize(1301, 777)),
        lambda: set_language("zh_TW"),
    ):
        change()
        other, cached = frame(4), frame(9)
        clear_every_cache()
        window.workspace.session.refresh()
        assert np.array_equal(cached, frame(9))
        assert not np.array_equal(cached, other)


class Tiles(View):
    def draw(self, painter, rect, theme):
        for place, numbers in enumerate([None, (6, 3), (6, 3), (1, 0)]):
            draw_tile(painter, QRectF(3.3 + 40.4 * place, 5.7, 31.5, 63), numbers, theme)
            draw_tile(painter, QRectF(3 + 50 * place, 75, 44, 22), numbers, theme)


def test_sprites_look_like_the_shapes_drawn_directly(qtbot):
    qtbot.addWidget(view := Tiles("Tiles"))
    view.make_opaque()
    view.resize(210, 110)
    for theme in LIGHT, DARK:
        appearance().set_theme(theme)
        shown = view.grab().toImage()
        direct = shown.copy()
        direct.fill(theme.surface)
        with QPainter(direct) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            view.draw(painter, QRectF(view.rect()), theme)
        assert abs(pixels(shown) - pixels(direct)).max() <= 8


@pytest.mark.parametrize("scale", [1, 0.83, 2])
def test_kept_layouts_are_written_as_any_text_is(scale):
    font, random = cached_font(13, True), np.random.default_rng(1)
    kinds = "40", "(12, 7)", "<b>", "∞", "a long name", " 1", "节点 3", "שלום 1", "a\tb", "é ", ""
    words = random.choice(kinds, 300).tolist()
    texts = [(*random.uniform(-5, 200, 2).tolist(), word) for word in words]
    kept, plain = (QImage(300, 300, QImage.Format.Format_RGB32) for _ in range(2))
    for image in kept, plain:
        image.fill(LIGHT.surface)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            if image is kept:
                font.write(painter, texts)
                continue
            painter.setFont(font.font)
            for x, y, text in texts:
                painter.drawText(QPointF(x, y), text)
    assert kept == plain


def test_cached_fonts_follow_the_language(monkeypatch):
    family = QFontDatabase.families()[-1]
    monkeypatch.setitem(FONTS, "zh_TW", (family,))
    for language, fallbacks in ("en", []), ("zh_TW", [family]), ("en", []):
        set_language(language)
        assert cached_font(12).font.families()[1:] == sized_font(12).families()[1:] == fallbacks


def test_a_table_shows_its_list_again_after_other_rows(qtbot):
    qtbot.addWidget(table := Table("Table", [Column("A")]))
    rows = [Row(["one"])]
    table.show_rows(rows)
    rows.append(Row(["two"]))
    table.show_rows(rows)
    assert table.count == 2
    table.show_lazily(5, lambda index: Row([str(index)]))
    table.show_rows(rows)
    assert (table.count, table.row(1)) == (2, Row(["two"]))
