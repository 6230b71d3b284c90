import csv
import re

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt

import explorer
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.scene import Scene
from explorer.session.selection import Pick
from tests.ui.features.export.test_render import pixels, texts_of, tool
from ui.api import render
from ui.features.export.dialog import ExportDialog
from ui.features.export.export import export
from ui.features.export.request import PictureStyle, Request
from ui.features.export.texts import tikz_views
from ui.toolkit.theme import BLACK_AND_WHITE

PATIENCE = 60_000


@pytest.mark.parametrize(
    ("problem", "other"),
    [
        ("romania", {"algorithm": "dfs", "compare": "greedy"}),
        ("terrain", {"algorithm": "iddfs", "max_nodes": 50}),
        ("easy-puzzle", {"algorithm": "bfs"}),
        ("tree", {"algorithm": "minimax"}),
        ("tictactoe", {"algorithm": "minimax"}),
        ("drift", {"algorithm": "lrta"}),
    ],
)
def test_a_bare_figure_is_the_same_file_whatever_the_search(tmp_path, problem, other):
    first, second = tmp_path / "a.svg", tmp_path / "b.svg"
    render(problem, first, bare=True, legend=True, caption=True)
    render(problem, second, bare=True, legend=True, caption=True, step=3, **other)
    assert first.read_bytes() == second.read_bytes()
    assert not re.search("Frontier|Expanded|Route|Step|Took|Best", first.read_text("utf-8"))


def test_a_notes_answer_is_in_no_bare_figure_and_waits_for_the_last_beat(tmp_path):
    scene = Scene(explorer.load("romania"), note="Guess\n\n---\n\nAnswer", beats=(2, 4))
    for options, told in ({"bare": True}, False), ({"step": 3}, False), ({"step": 4}, True):
        render(scene, tmp_path / "a.svg", note=True, **options)
        texts = texts_of(tmp_path / "a.svg")
        assert "Guess" in texts and ("Answer" in texts) == told


def test_a_bare_graph_has_every_h_and_cost_and_no_selection(window, tmp_path):
    graph = explorer.load("romania")
    window.begin(Scene(graph, step=3))
    window.workspace.settle()

    def save(name):
        export(window.workspace, Request(tmp_path / name, PictureStyle(bare=True)))
        return tmp_path / name

    texts = texts_of(save("a.svg"))
    assert {f"h={h:g}" for h in graph.network.table} <= set(texts)
    assert {f"{cost:g}" for cost in graph.network.costs} <= set(texts)
    window.workspace.session.select(Pick(graph.state_of("Sibiu")))
    window.workspace.boards.active_board.zoom(2)
    assert save("b.svg").read_bytes() == (tmp_path / "a.svg").read_bytes()


@pytest.mark.parametrize(
    ("problem", "view"),
    [
        ("terrain", "board,tree,frontier,plot,verdict"),
        ("tree", "board,plot"),
        ("connect4", "board"),
        ("dominoes", "board"),
        ("battleship", "board"),
        ("drift", "board"),
    ],
)
def test_black_and_white_has_no_colour(tmp_path, problem, view):
    render(problem, tmp_path / "a.svg", view=view, step=5, black_and_white=True, legend=True)
    text = (tmp_path / "a.svg").read_text("utf-8")
    colours = set(re.findall(r'(?:fill|stroke)="#(..)(..)(..)"', text))
    assert colours and all(red == green == blue for red, green, blue in colours)


def test_a_photocopy_tells_the_two_sides_apart(tmp_path):
    """With every grey lost, the two sides of a search still lean different ways."""
    options = {"algorithm": "bidirectional", "heuristic": "zero", "step": 8, "size": "1000x560"}
    render("trap", tmp_path / "a.png", black_and_white=True, **options)
    ink = pixels(tmp_path / "a.png").mean(axis=2) < 200
    rising, falling = (ink & np.roll(ink, (2, way), (0, 1)) for way in (-2, 2))
    left, right = np.s_[230:340, 80:190], np.s_[230:340, 830:940]
    assert rising[left].sum() > 1.1 * falling[left].sum()
    assert falling[right].sum() > 1.1 * rising[right].sum()


def test_a_plot_in_black_and_white_has_no_playhead(tmp_path):
    for step in 1, 4:
        render("romania", tmp_path / f"{step}.png", view="plot", step=step, black_and_white=True)
    assert (pixels(tmp_path / "1.png") == pixels(tmp_path / "4.png")).all()


def test_views_side_by_side_show_the_same_step(tmp_path):
    render("romania", tmp_path / "a.svg", view=["frontier", "order", "tree"], step=2)
    texts = texts_of(tmp_path / "a.svg")
    assert {"Frontier", "Order", "Search tree"} <= set(texts)
    assert texts.count("Fagaras") == 2 and "Pitesti" not in texts


def test_the_key_has_the_textbook_answers_and_its_conventions(tmp_path):
    render("romania", tmp_path / "a.csv", key="astar,greedy,iddfs", count_goal=False)
    astar, greedy, deepening = rows_of(tmp_path / "a.csv")
    assert astar[1:4] == [
        "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti",
        "Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest",
        "418",
    ]
    assert greedy[1:4] == ["Arad, Sibiu, Fagaras", "Arad → Sibiu → Fagaras → Bucharest", "450"]
    assert deepening[1].startswith("Arad; Arad, ") and "Ties" not in deepening[4]
    assert "Does not count as expanded" in astar[4] and "Ties" in astar[4]


def rows_of(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.reader(file))[1:]


def test_the_key_gives_limits_and_widths_and_takes_a_users_search(tmp_path):
    (mine := tmp_path / "mine.py").write_text(
        "def search(problem):\n"
        "    route = [problem.start]\n"
        "    while not problem.is_goal(route[-1]):\n"
        "        route.append(min(dict(problem.successors(route[-1])), key=problem.h))\n"
        "    return route\n"
    )
    render("romania", tmp_path / "a.csv", key=["beam", "dls", mine])
    beam, limited, own = rows_of(tmp_path / "a.csv")
    assert "Width: 3." in beam[4] and "Limit: 10." in limited[4]
    assert own[2:4] == ["Arad → Sibiu → Fagaras → Bucharest", "450"]


def test_a_walk_has_a_trace_table_and_a_tikz_figure(tmp_path):
    """LRTA* steps into the dead end, where h rises from 2 to 1 + 3, and steps back."""
    (tmp_path / "map.txt").write_text("S.#G\n.##.\n....\n")
    scene = Scene(World(explorer.load(tmp_path / "map.txt")))
    render(scene, tmp_path / "a.csv", algorithm="lrta", step=1, columns="walked,touched,next")
    assert rows_of(tmp_path / "a.csv")[1] == [
        "1",
        "(1, 0)",
        "1",
        "(1, 0) (h=4); (0, 0) (h=3)",
        "(0, 0)",
    ]
    render(scene, tmp_path / "a.tikz", algorithm="lrta", step=1)
    assert "{1/0/4}" in (tmp_path / "a.tikz").read_text("utf-8")
    render(scene, tmp_path / "a.tikz", algorithm="astar", step=2)
    text = (tmp_path / "a.tikz").read_text("utf-8")
    assert "[walked, line join=round] (0,0) -- (0,2);" in text
    assert "[route, line join=round] (0,2) -- (3,2) -- (3,0);" in text
    render(scene, tmp_path / "a.tikz", step=2, bare=True)
    assert not re.search("walked|route|current", (tmp_path / "a.tikz").read_text("utf-8"))


def test_a_heat_map_in_black_and_white_keeps_its_order_and_its_sign():
    greys = [BLACK_AND_WHITE.heat(value).lightness() for value in (0, 0.5, 1, -0.1)]
    assert greys == sorted(set(greys), reverse=True)


def test_the_key_is_one_page_on_which_names_stay_text(tmp_path):
    (tmp_path / "g.csv").write_text("from,to,cost\n</script><b>,A,1\nA,G,2\n")
    ends = {"start": "</script><b>", "goal": "G"}
    render(tmp_path / "g.csv", tmp_path / "a.pdf", key=["bfs", "ucs"], **ends)
    text = tool("pdftotext", tmp_path / "a.pdf", "-")
    assert text.count("\f") == 1 and text.count("</script><b>") == 5


@pytest.mark.parametrize(
    ("problem", "name", "options", "words"),
    [
        ("exam", "a.gif", {"bare": True}, "one picture"),
        ("exam", "a.png", {"bare": True, "view": "tree"}, "board alone"),
        ("exam", "a.png", {"view": "board,window"}, "whole window"),
        ("exam", "a.png", {"key": "bfs"}, "PDF or a table"),
        ("exam", "a.pdf", {"key": "jps"}, "grid"),
        ("exam", "a.pdf", {"columns": "path"}, "trace table"),
        ("exam", "a.tikz", {"view": "plot"}, "board, tree"),
        ("tictactoe", "a.tikz", {}, "view tree"),
    ],
)
def test_what_makes_no_sense_is_refused(tmp_path, problem, name, options, words):
    with pytest.raises(InputError, match=words):
        render(problem, tmp_path / name, **options)
    assert not (tmp_path / name).exists()


def test_during_practice_tikz_gives_only_the_bare_figure(window, tmp_path):
    window.show_scene(Scene(explorer.load("romania"), step=1, view={"practice": "on"}))
    (workspace := window.workspace).settle()
    assert workspace.timeline.question and tikz_views(workspace) == ["board"]
    with pytest.raises(InputError, match="answer"):
        export(workspace, Request(tmp_path / "a.tikz", PictureStyle(), [1]))
    export(workspace, Request(tmp_path / "a.tikz", PictureStyle(bare=True), [1]))
    assert "Sibiu" in (tmp_path / "a.tikz").read_text("utf-8")


def test_the_dialog_makes_each_of_them(window, qtbot, tmp_path):
    window.begin(Scene(explorer.load("exam"), step=2))
    window.workspace.settle()

    def saved(kind, name, choose):
        window.export_menu.commands[kind].trigger()
        dialog = next(each for each in window.findChildren(ExportDialog) if each.isVisible())
        choose(dialog.form)
        with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE):
            dialog.save(tmp_path / name)
        return tmp_path / name

    def tick_closed(form):
        form.columns.showPopup()
        for key in Qt.Key.Key_End, Qt.Key.Key_Space:
            qtbot.keyClick(form.columns.view(), key)
        form.columns.hidePopup()

    assert "Closed list" in saved("table", "a.csv", tick_closed).read_text("utf-8")
    assert "frontier" in saved("tikz", "a.tikz", lambda form: None).read_text()
    assert "frontier" not in saved("tikz", "b.tikz", lambda form: form.bare.click()).read_text()
    assert saved("key", "a.pdf", lambda form: None).read_bytes().startswith(b"%PDF")
    alone = saved("bare", "a.png", lambda form: form.black_and_white.click())
    assert not np.ptp(pixels(alone), axis=2).any()
    both = saved("picture", "b.png", lambda form: form.beside.toggle("tree"))
    with Image.open(alone) as one, Image.open(both) as two:
        assert two.width > 1.2 * one.width
