import re
import shutil
import subprocess
from itertools import pairwise

import numpy as np
import pytest

from explorer import load, solve
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.errors import InputError
from explorer.formats.figures.writing import bare_tree_figure, game_figure, route_figure
from explorer.games.catalogue import find_game
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.tree_game import TreeGame
from explorer.search.moment import Moment

NAMES = "</script><b>", r"%_{}\,]=", "São: (x).1", "a#b&c~^$"
EDGES = ("S", "A", 3), ("A", "S", 2), ("A", "A", 1), ("A", "G", 9), ("A", "G", 4)


def figure(problem, step=None, view="board", bare=False, black_and_white=False, **options):
    run = solve(problem, **options)
    moment = Moment(run, run.steps if step is None else step)
    return "".join(route_figure(moment, view, bare, black_and_white))


def tree_figure(bare=False):
    game = TreeGame(((3, 12, 8), (2, 4, 6), (14, 5, -2)))
    if bare:
        return "".join(bare_tree_figure(game, True))
    record = search(game, game.parse(""), Settings("alphabeta", 2))
    return "".join(game_figure(record, record.steps - 1, "board", True))


def last_figure(name, settings):
    game = find_game(name)
    record = search(game, game.start(), settings)
    return "".join(game_figure(record, record.steps - 1, "tree", False))


def chance_figure():
    return last_figure("tree:[[1/3:[1,2],2/3:4],3]", Settings("expectimax"))


def sampled_figure():
    return last_figure("connect4", Settings("mcts", simulations=9))


def awkward():
    edges = [(tail, head, 1) for tail, head in pairwise(NAMES)]
    return Graph.from_edges(edges, NAMES[0], NAMES[-1])


def nodes_with(style, text):
    return set(re.findall(rf"\\node\[[^]]*\b{style}\b[^]]*\] \((\S+)\)", text))


@pytest.mark.parametrize("problem", ["romania", "exam", "terrain", "easy-puzzle"])
def test_a_bare_figure_is_the_same_whatever_the_search(problem):
    bare = figure(problem, bare=True)
    assert bare == figure(problem, 1, bare=True, algorithm="dfs") != figure(problem)
    assert not re.search("frontier|expanded|route|current|Taken", bare)


def test_romania_after_three_steps():
    text = figure("romania", 3)
    assert nodes_with("expanded", text) == {"Arad", "Sibiu", "RimnicuVilcea"}
    waiting = {"Zerind", "Timisoara", "Oradea", "Fagaras", "Pitesti", "Craiova"}
    assert nodes_with("frontier", text) == waiting
    assert sorted(re.findall(r"route\].*\{(\d+)\}", text)) == ["140", "80"]
    assert r"{Fagaras\\415=239+176}" in text and r"{Neamt\\h=234}" in text
    assert not re.search(r"\d\.\d{3}", text)


def test_edges_between_the_same_nodes_bow_apart_and_the_route_takes_the_cheaper():
    text = figure(Graph.from_edges(EDGES, "S", "G", directed=True))
    there, back = (re.search(rf"\({a}\) to\[(bend \w+).*\({b}\)", text)[1] for a, b in ("SA", "AS"))
    assert there == back  # To the same hand, which is the other side.
    assert re.search(r"\(A\) to\[out=.*\(A\);", text)
    assert re.findall(r"route\].*\{(\d+)\}", text) == ["3", "4"]


def test_a_grid_lists_its_walls_and_costs():
    cells = np.array([[1, 0, 1], [1, 5, 1]], np.uint8)
    text = figure(Grid(cells, (0, 0), (2, 0)), bare=True)
    assert re.search(r"\{\(1,0\)\}\s+\\node\[cell, wall\]", text) and "{1/1/5}" in text
    assert "(0,0) -- (0,1) -- (2,1) -- (2,0);" in figure(Grid(cells, (0, 0), (2, 0)))


def test_the_textbook_tree_has_its_cuts_and_a_bare_one_only_leaves():
    text = tree_figure()
    assert re.findall(r"name=(\w), leaf node, pruned", text) == ["I", "J"]
    assert r"[{C\\\textbf{$\leq$ 2}" in text and text.count("[") == text.count("]")
    bare = tree_figure(bare=True)
    assert bare.count(r"\textbf") == 9 and not re.search("pruned|alpha|route|current", bare)


def test_a_game_tree_has_its_probabilities_and_visits():
    text = chance_figure()
    assert re.findall(r"name=(\w), chance node", text) == ["B", "D"] and r"\textbf{19/6}" in text
    assert re.findall(r"node\[probability\] \{(.*?)\}", text) == ["1/3", "1/2", "1/2", "2/3"]
    visits = [*map(int, re.findall(r"\$n\$=(\d+)", sampled_figure()))]
    assert (visits[0], len(visits), sum(visits)) == (9, 10, 20)


@pytest.mark.parametrize("view", ["board", "tree"])
def test_names_stay_text(view):
    text = figure(awkward(), view=view)
    assert r"\textless{}/script\textgreater{}\textless{}b\textgreater{}" in text
    assert r"\%\_\{\}\textbackslash{},]=" in text and "<b>" not in text
    assert all(re.fullmatch(r"[\w-]+", name, re.ASCII) for name in nodes_with("place", text))


@pytest.mark.parametrize("text", [lambda: figure("trap", black_and_white=True), tree_figure])
def test_black_and_white_names_no_colour_or_grey(text):
    styles = "".join(re.findall(r"/\.style=(.*)", text()))
    assert "draw" in styles and not re.search(r"!\d", styles)


def test_too_much_is_refused_with_the_limit():
    with pytest.raises(InputError, match=r"3,600 cells.*at most 2,500"):
        figure(Grid(np.ones((60, 60), np.uint8), (0, 0), (1, 1)))
    with pytest.raises(InputError, match=r"nodes.*at most 300"):
        figure(load("serpentine"), view="tree")


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_figures_compile_alone_and_within_a_document(tmp_path, engine):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True)

    tools = all(map(shutil.which, (engine, "kpsewhich", "pdftotext")))
    if not tools or run("kpsewhich", "forest.sty", "standalone.cls", "fontspec.sty").returncode:
        pytest.skip("TeX is not installed")
    figures = [
        figure(awkward(), black_and_white=True),
        figure(awkward(), view="tree"),
        figure(Graph.from_edges(EDGES, "S", "G", directed=True)),
        figure("asteroids", black_and_white=True),
        figure("easy-puzzle", 1, view="tree"),
        tree_figure(),
        chance_figure(),
        sampled_figure(),
    ]
    for index, text in enumerate(figures):
        (tmp_path / f"{index}.tikz").write_text(text, "utf-8")
    inputs = "\n\n".join(rf"\input{{{index}.tikz}}" for index in range(len(figures)))
    head = r"\documentclass{article}\usepackage{forest}\begin{document}"
    (tmp_path / "all.tex").write_text(rf"{head}{inputs} The end.\end{{document}}")
    for name, words in ("0.tikz", NAMES[0]), ("all.tex", "The end."):
        assert run(engine, "-interaction=nonstopmode", name).returncode == 0
        assert words in run("pdftotext", name.split(".")[0] + ".pdf", "-").stdout.decode()
