import json
import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

import explorer
from explorer.folders import RESOURCES
from ui.cli.main import main
from ui.shell import display

NAMES = "<b>x</b>", "=1+1", "50%_a"


@pytest.fixture
def render(tmp_path):
    def render(name, *options, problem="serpentine"):
        assert main(["render", str(problem), *options, "-o", str(tmp_path / name)]) == 0
        return tmp_path / name

    return render


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"), int)


def texts_of(svg):
    return [text.text for text in ElementTree.parse(svg).iterfind(".//{*}text")]


def tool(name, *arguments):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    done = subprocess.run([name, *map(str, arguments)], capture_output=True, check=True)
    assert not done.stderr
    return done.stdout.decode(errors="replace")


def likeness(one, other):
    """The mean difference of two pictures, blurred so that their hinting does not count."""
    small = (Image.open(path).convert("RGB").resize((160, 100), Image.BOX) for path in (one, other))
    first, second = (np.asarray(image, int) for image in small)
    return abs(first - second).mean()


def test_it_needs_no_display(tmp_path):
    unset = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    done = subprocess.run(
        [sys.executable, "run.py", "render", "serpentine", "-o", tmp_path / "a.png"],
        env={name: value for name, value in os.environ.items() if name not in unset},
        cwd=RESOURCES.parent,
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert pixels(tmp_path / "a.png").std() > 20


def test_python_draws_a_run_as_the_command_does(render, tmp_path):
    run = explorer.solve("romania", algorithm="greedy")
    explorer.render(run, tmp_path / "run.png", step=2, size=(320, 200))
    options = "--algorithm", "greedy", "--step", "2", "--size", "320x200"
    command = render("command.png", *options, problem="romania")
    assert (pixels(tmp_path / "run.png") == pixels(command)).all()
    with pytest.raises(explorer.InputError, match="colour"):
        explorer.render(run, tmp_path / "run.png", colour="red")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems bring their own")
def test_a_missing_library_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(display.FOR_QT, "libabsent.so.1", "libabsent1")
    assert main(["render", "serpentine", "-o", str(tmp_path / "a.png")]) == 2
    assert "apt install libabsent1" in capsys.readouterr().err


@pytest.mark.parametrize("view", ["board", "window"])
def test_a_larger_picture_is_the_same_picture(render, view):
    options = "--step", "40", "--view", view, "--caption", "--size"
    small, large = render("a.png", *options, "1440x900"), render("b.png", *options, "2880x1800")
    assert (pixels(small).shape, pixels(large).shape) == ((900, 1440, 3), (1800, 2880, 3))
    assert likeness(small, large) < 1.5


@pytest.mark.parametrize("view", ["board", "window"])
def test_other_programs_draw_the_svg_and_pdf_like_the_png(render, tmp_path, view):
    options = "--step", "40", "--view", view, "--legend", "--size", "1280x800"
    png, svg, pdf = (render(name, *options) for name in ("a.png", "a.svg", "a.pdf"))
    tool("rsvg-convert", svg, "-o", tmp_path / "svg.png")
    tool("pdftoppm", "-r", 96, "-png", "-singlefile", pdf, tmp_path / "pdf")
    for copy in tmp_path / "svg.png", tmp_path / "pdf.png":
        assert pixels(copy).shape == (800, 1280, 3)
        assert likeness(png, copy) < 3


def test_a_board_is_true_vector_and_a_title_stays_text(render):
    title = " ".join(NAMES)
    svg, pdf = (render(name, "--step", "3", "--title", title) for name in ("a.svg", "a.pdf"))
    assert {title, "28"} <= set(texts_of(svg))
    assert "<image" not in svg.read_text("utf-8")
    assert b"/Subtype /Image" not in pdf.read_bytes()
    assert title in tool("pdftotext", pdf, "-")


@pytest.mark.parametrize("view", ["board", "tree", "frontier"])
def test_names_stay_text_in_every_view(render, tmp_path, view):
    nodes = [{"name": n, "x": 200.0 * x, "y": 20.0 * x * x} for x, n in enumerate(("S", *NAMES))]
    edges = [["S", "->", name, 1.0] for name in NAMES]
    subject = {"start": "S", "goals": [NAMES[-1]], "nodes": nodes, "edges": edges}
    scenes = [{"domain": "graph", "subject": subject}]
    graph = tmp_path / "names.json"
    graph.write_text(json.dumps({"format": "search-explorer", "version": 1, "scenes": scenes}))
    svg = render("a.svg", "--view", view, "--step", "1", problem=graph)
    assert set(NAMES) <= set(texts_of(svg))


def test_a_tree_is_exported_whole(render):
    run = explorer.solve("serpentine")
    names = {run.label(node) for node in range(run.node_count(100))}
    assert names <= set(texts_of(render("a.svg", "--view", "tree", "--step", "100")))


def test_backgrounds(render):
    corners = {"--background=clear": (0, 0, 0, 0), "--background=white": (255, 255, 255, 255)}
    for option, corner in corners.items():
        with Image.open(render("a.png", option, "--size", "300x300")) as image:
            assert image.convert("RGBA").getpixel((0, 0)) == corner
    assert pixels(render("a.png", "--theme", "dark", "--size", "300x300"))[0, 0].max() < 60


def test_the_frames_of_a_gif_are_the_numbered_frames(render, tmp_path):
    options = "--steps", "0-end/100", "--size", "480x300", "--caption"
    render("f.png", *options)
    files = sorted(tmp_path.glob("f*"))
    assert [file.name for file in files] == [f"f-000{index}.png" for index in range(4)]
    with Image.open(render("a.gif", *options, "--fps", "4")) as gif:
        durations = []
        for frame, file in zip(ImageSequence.Iterator(gif), files, strict=True):
            assert abs(np.asarray(frame.convert("RGB"), int) - pixels(file)).mean() < 1
            durations.append(frame.info["duration"])
    assert durations == [250, 250, 250, 2000]


def test_a_handout_has_a_page_for_each_step(render):
    pages = tool("pdftotext", render("a.pdf", "--steps", "1,5-6,end"), "-").split("\f")[:-1]
    assert [re.search(r"Step (\d+)\. Took", page)[1] for page in pages] == ["1", "5", "6", "267"]


def test_a_comparison_names_each_search(render):
    texts = texts_of(render("a.svg", "--compare", "ucs,greedy"))
    counts = [text for text in texts if "expanded" in text]
    assert counts == ["267 expanded, cost 40", "400 expanded, cost 40", "73 expanded, cost 52"]


def test_a_table_runs_up_to_the_step(render):
    lines = render("a.csv", "--step", "2").read_bytes().splitlines()
    assert lines[0].startswith(b"\xef\xbb\xbfStep,Node taken,f,g,h,")
    assert [line[:2] for line in lines[1:]] == [b"0,", b"1,", b"2,"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size big -o a.png", "not a size"),
        ("--size 0x100 -o a.png", "out of range"),
        ("--size 16000x16000 -o a.png", "out of range"),
        ("--step 268 -o a.png", "0 to 267"),
        ("--step -1 -o a.png", "0 to 267"),
        ("--steps 5-2 -o a.gif", "not a list"),
        ("--steps 0-9/0 -o a.gif", "not a list"),
        ("--step 1 --steps 2 -o a.gif", "not both"),
        ("--fps nan -o a.gif", "--fps"),
        ("--background clear -o a.gif", "clear"),
        ("--view map -o a.png", "board"),
        ("--heuristic misplaced -o a.png", "misplaced"),
        ("--compare best -o a.png", "astar"),
        ("-o a.bmp", ".png"),
        ("-o absent/a.png", "could not be saved"),
        ("--steps 0-1 -o absent/a.png", "could not be saved"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(arguments, cause, tmp_path, monkeypatch, capsys):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.chdir(folder)
    assert main(["render", "serpentine", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert not list(folder.iterdir())


@pytest.mark.parametrize("view", ["board", "window"])
def test_an_svg_falls_back_on_a_sans_serif_font(render, view):
    drawing = ElementTree.parse(render("a.svg", "--view", view, problem="romania"))
    families = {text.get("font-family") for text in drawing.iterfind(".//{*}text")}
    assert families and all(re.fullmatch(r"'[^']*', sans-serif", each) for each in families)


def test_chinese_headings_get_a_font_in_latex(render):
    text = render("a.tex", "--language", "zh_TW", problem="romania").read_text("utf-8")
    assert "CJKutf8" in text and re.search(r"^\\inchinese\{\w+\} & ", text, re.MULTILINE)


def test_the_tree_is_drawn_with_the_options_asked_for(render):
    plain = texts_of(render("a.svg", "--view", "tree", "--step", "1"))
    asked = texts_of(render("b.svg", "--view", "tree", "--step", "1", "--tree", "moves"))
    assert set(asked) - set(plain) == {"↑", "→", "↓"}
