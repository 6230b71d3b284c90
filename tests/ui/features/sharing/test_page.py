import base64
import html
import io
import os
import re
import zlib

import numpy as np
import pytest
from PIL import Image, ImageFilter
from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

import explorer
from explorer.scene import Document, Scene
from tests.ui.features.sharing.browser import DESKTOP, PHONE, chromium, find_chromium
from ui.features.export.encoding import png
from ui.features.sharing.drawings import Drawings
from ui.toolkit.painting import drawing
from ui.toolkit.theme import LIGHT

NAME = "</script><b>"
STEPS = [*range(4), 100, 267]


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not find_chromium():
        assert not os.environ.get("SEARCH_EXPLORER_CI"), "CI must drive the page in Chromium"
        pytest.skip("Chromium is not installed")
    with chromium(tmp_path_factory.mktemp("profile")) as opened:
        yield opened


def data_of(page):
    packed = re.search(r'id="data"[^>]*>([^<]*)', page)[1]
    return zlib.decompress(base64.b64decode(packed)).decode()


def board_in_browser(browser):
    address = browser.run("document.querySelector('#board canvas').toDataURL()")
    image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)


def board_in_program(workspace, width, height):
    image = QImage(2 * width, 2 * height, QImage.Format.Format_RGB32)
    image.fill(LIGHT.surface)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(2, 2)
        workspace.board().draw(painter, QRectF(0, 0, width, height), LIGHT)
    return Image.open(io.BytesIO(png(image, clear=False)))


def worst_difference(one, other):
    """Blurred, so that fonts do not count, but one cell of another colour does."""
    blur = ImageFilter.GaussianBlur(2)
    small = (
        each.convert("RGB").resize((200, 130), Image.BOX).filter(blur) for each in (one, other)
    )
    first, second = (np.asarray(image, int) for image in small)
    return abs(first - second).max()


def test_the_page_steps_both_ways_and_agrees_with_the_program(browser, window, tmp_path):
    explorer.render("serpentine", page := tmp_path / "run.html", steps=STEPS)
    workspace = window.workspace
    for layout, size in enumerate((DESKTOP, PHONE)):
        browser.open(page, size)
        drawn = browser.run(f"player.pictures.size(player.frame.pictures[0][{layout}])")
        boards = []
        for step in STEPS:
            workspace.timeline.restore(step)
            boards.append(board_in_program(workspace, **drawn))
            assert browser.text("#sentence") == workspace.sentence()
            assert browser.text("#place") == f"{step} / 267"
            shown = board_in_browser(browser)
            assert worst_difference(shown, boards[-1]) < 30
            assert step == 0 or worst_difference(shown, boards[-2]) > 30
            browser.swipe("#board", -90) if size is PHONE else browser.press("PageDown")
        assert browser.box("#board canvas")["width"] > 0.9 * drawn["width"]
        assert browser.run("document.documentElement.scrollWidth") == size[0]
        assert browser.box("#forward")["bottom"] <= size[1]
        browser.swipe("#board", 90) if size is PHONE else browser.press("ArrowLeft")
        assert browser.text("#place") == "100 / 267"
        browser.click("#back")
        assert browser.text("#place") == "3 / 267"
        browser.click("#slider", 0.02)
        assert browser.text("#place") == "0 / 267"
        browser.run("$('speed').value = 100")
        browser.click("#play")
        browser.run("(async () => { while (player.timer) await new Promise(setTimeout) })()")
        assert browser.text("#place") == "267 / 267"
        assert (browser.requests(), browser.complaints()) == ([page.as_uri()], [])


def test_what_comes_next_hides_the_frontier_and_marks_the_answer(browser, odd_graph, tmp_path):
    explorer.render(odd_graph, page := tmp_path / "odd.html")
    browser.open(page)
    browser.press("ArrowRight")
    assert NAME in browser.run("document.querySelectorAll('#panels canvas')[1].textContent")
    browser.press("n")
    assert browser.box("#panels")["width"] == 0
    assert browser.run("[...$('choices').children].map(c => c.firstChild.innerText)") == [NAME, "G"]
    browser.click("#choices button:last-child")
    assert (browser.text("#verdict"), browser.text("#place")) == ("Not that one.", "1 / 3")
    browser.click("#choices button")
    assert browser.text("#sentence").startswith(f"Right. Took {NAME}")
    assert (browser.text("#place"), browser.complaints()) == ("2 / 3", [])


def test_a_lesson_holds_its_answer_back_and_its_words_stay_text(browser, lesson, tmp_path):
    explorer.render(lesson, page := tmp_path / "lesson.html", language="pt_BR")
    text = page.read_text("utf-8")
    assert "Only for me" not in text + data_of(text)
    browser.open(page, PHONE)
    assert browser.run("[document.title, document.documentElement.lang]") == [NAME, "pt-BR"]
    verdict = "document.querySelector('#panels canvas').textContent"
    for place in "0 / ?", "1 / ?", "2 / ?":
        assert (browser.text("#place"), browser.run(verdict)) == (place, "?")
        assert browser.text("#notes").strip() == f"Guess {NAME} in"
        assert browser.run("document.querySelector('#notes img').alt") == "b^(d/2)"
        browser.press("ArrowRight", shift=True)
    assert (browser.text("#place"), browser.text("#notes strong")) == ("3 / 3", "answer")
    assert len(browser.run(verdict)) > 20
    browser.press("PageDown")
    assert browser.text("#text").split() == ["one", "two"]
    assert browser.run("$('scenes').selectedOptions[0].text") == "2 / 2 · a␛␁_x0041_"
    browser.press("PageUp")
    assert browser.text("#place") == "3 / 3"
    assert browser.run("document.querySelectorAll('b, script').length") == 2
    assert (browser.requests(), browser.complaints()) == ([page.as_uri()], [])
    # The policy stops even a request that needs no network.
    assert browser.run("fetch('data:,x').then(() => 'made', () => 'stopped')") == "stopped"


def test_a_notebook_shows_a_picture_and_players_in_sandboxes(browser, odd_graph, tmp_path):
    assert list(odd_graph._repr_mimebundle_()[0]) == ["image/png"]
    frame = explorer.solve(odd_graph)._repr_mimebundle_()[0]["text/html"]
    assert NAME in data_of(html.unescape(frame))
    (notebook := tmp_path / "notebook.html").write_text(frame * 2, "utf-8")
    browser.open(notebook)
    tags = "[...document.body.children].map(each => each.tagName + ' ' + each.sandbox)"
    assert browser.run(tags) == ["IFRAME allow-scripts"] * 2
    assert browser.run_in_frames("started.then(() => $('place').innerText)") == ["0 / 3"] * 2
    assert not browser.complaints()


def test_a_notebook_shows_a_world_and_plays_a_walk(tmp_path):
    world = explorer.World(explorer.load("trap"), asteroids=1, ticks=2)
    assert list(world._repr_mimebundle_()[0]) == ["image/png"]
    walk = explorer.walk(world, algorithm="dstar-lite")
    assert "D* Lite searches back" in data_of(
        html.unescape(walk._repr_mimebundle_()[0]["text/html"])
    )
    explorer.render(walk, tmp_path / "a.csv")
    assert "D* Lite searches back" in (tmp_path / "a.csv").read_text("utf-8")


def test_a_page_says_which_steps_it_leaves_out_and_asks_nothing_across_them(browser, tmp_path):
    explorer.render("romania", page := tmp_path / "run.html", steps="0,1,4", panels="none")
    browser.open(page)
    state = "[$('place').innerText, $('question').hidden, $('sentence').dataset.gap ?? '']"
    gap = "This page leaves out steps 2 to 3."
    for key, expected in [
        ("n", ["0 / 6", False, ""]),
        ("n", ["1 / 6", True, ""]),
        ("n", ["1 / 6", True, gap]),
        ("PageDown", ["4 / 6", True, gap]),
        ("Home", ["0 / 6", True, ""]),
    ]:
        browser.press(key)
        assert browser.run(state) == expected


def test_a_page_has_no_dead_controls(odd_graph, tmp_path):
    audit = Scene(odd_graph, view={"panels": "audit"})
    practice = Scene(odd_graph, view={"panels": "practice", "practice": "on"})
    explorer.render(Document((audit, practice)), page := tmp_path / "lesson.html")
    text = data_of(page.read_text("utf-8"))
    assert "Admissible" in text and "on paper" in text
    assert not re.search("Show search|Hint|Take the steps", text)


@pytest.mark.parametrize("source", ["serpentine", "road-to-bucharest"])
def test_a_page_is_under_a_megabyte(source, tmp_path):
    explorer.render(source, page := tmp_path / "page.html")
    assert page.stat().st_size < 1_000_000


def test_too_long_a_run_asks_which_steps_to_keep(tmp_path):
    with pytest.raises(explorer.InputError, match=r"such as 0-300 or 0-end/\d+\. .* --steps"):
        explorer.render("textbook-puzzle", tmp_path / "a.html", heuristic="misplaced")
    assert not list(tmp_path.glob("*.html"))


def test_a_shape_is_kept_once_wherever_it_moves_and_a_dot_keeps_a_length():
    def paint(painter):
        painter.setPen(drawing.pen(LIGHT.ink, 5))
        for place in 10, 30.5:
            painter.drawRoundedRect(QRectF(place, place, 20, 10), 3, 3)
        painter.drawLine(QLineF(5, 5, 5.01, 5))

    drawings = Drawings()
    drawings.record(QSizeF(60, 60), paint)
    box, dot = (shape["path"] for shape in drawings.data()["shapes"])
    assert (box[-1], dot) == ("z", "M0 0 h0.01")
