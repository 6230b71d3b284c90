"""The tree's menu, the tree in the whole window, compared trees, and the order of expansion."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtSvg import QSvgGenerator

from explorer.formats.sources import open_source
from explorer.session.timeline import OpenQuestion
from tests.ui.helpers import cells
from ui.toolkit.theme import LIGHT
from ui.views.tree.cards import Face
from ui.views.tree.edge_labels import edge_label

LEFT = Qt.MouseButton.LeftButton


def show(window, example, step, *algorithms, **view):
    scene = open_source(example).scenes[0]
    searches = [scene.searches[0].replace(algorithm=name) for name in algorithms]
    window.show_scene(replace(scene, searches=searches or scene.searches, step=step, view=view))
    window.workspace.settle()
    widget = window.workspace.view(view.get("panels", "tree"))
    widget.prepare()
    window.workspace.settle()
    return widget


def children(tree, node):
    return np.flatnonzero(tree.tree.parent[: tree.tree.count] == node).tolist()


def names(tree, nodes):
    return [tree.describe(node).split("\n")[0] for node in nodes]


def labels(tree, nodes, moves, costs):
    part, moment, _ = tree.tree.subject
    return [edge_label(moment, part.forest, node, moves, costs) for node in nodes]


def boxes(tree):
    return [box for node in range(tree.tree.count) if (box := tree.box_of(node))]


def exported_texts(view, path):
    svg = QSvgGenerator()
    svg.setFileName(str(path))
    with QPainter(svg) as painter:
        view.draw_whole(painter, QRectF(QPointF(), view.natural_size()), LIGHT)
    return [part.rsplit(">")[-1] for part in path.read_text("utf-8").split("</text>")[:-1]]


def test_romania_has_the_textbooks_duplicates_costs_and_order(window, qtbot, tmp_path):
    tree = show(window, "romania", 2, tree="numbers,costs,duplicates")
    sibiu = children(tree, tree.tree.current)
    costs = dict(zip(names(tree, sibiu), labels(tree, sibiu, False, True), strict=True))
    assert costs == {"Arad": "140", "Fagaras": "99", "Oradea": "151", "Rimnicu Vilcea": "80"}
    (arad,) = (node for node in sibiu if "Skipped at step 2" in tree.describe(node))
    assert names(tree, [arad]) == ["Arad"]
    texts = exported_texts(tree, tmp_path / "tree.svg")
    assert texts.count("Arad") == 2 and {"1", "2", "151"} <= set(texts) and "3" not in texts
    tree.node_clicked.emit(arad)
    assert tree.lit_node() == 0


@pytest.mark.parametrize("algorithm", ["astar", "dfs", "bidirectional", "rbfs"])
def test_with_duplicates_the_tree_has_all_that_was_generated(window, algorithm):
    tree, session = (
        show(window, "romania", 0, algorithm, tree="duplicates"),
        window.workspace.session,
    )
    for step in range(session.run.steps + 1):
        session.timeline.seek(step)
        window.workspace.settle()
        assert tree.tree.count == session.run.record.generated[step]


def test_the_arrows_are_the_moves_of_the_cell_and_of_the_blank(window):
    tree = show(window, "serpentine", 1)
    below = children(tree, 0)
    moves = dict(zip(names(tree, below), labels(tree, below, True, False), strict=True))
    assert moves == {"(0, 7)": "↑", "(1, 8)": "→", "(0, 9)": "↓"}
    tree, run = show(window, "textbook-puzzle", 1), window.workspace.session.run
    below = children(tree, 0)
    blanks = [run.problem.board(int(run.record.state[node])).index(0) for node in below]
    moves = dict(zip(blanks, labels(tree, below, True, True), strict=True))
    assert moves == {1: "↑ 1", 3: "← 1", 5: "→ 1", 7: "↓ 1"}


def test_folding_keeps_the_frontier_and_a_double_click_unfolds(window, qtbot):
    tree = show(window, "serpentine", 100, tree="fold")
    moment, before = window.workspace.session.moment(), len(boxes(tree))
    assert before < 0.6 * moment.node_count
    assert all(tree.box_of(node) for node in (moment.current, *moment.frontier.tolist()))
    seen = QRectF(tree.rect()).adjusted(0, 0, -80, -20)
    chain = next(n for n in range(116) if tree.chain_length(n) and seen.contains(tree.box_of(n)))
    length = tree.chain_length(chain)
    qtbot.mouseDClick(tree, LEFT, pos=tree.box_of(chain).center().toPoint())
    assert len(boxes(tree)) == before + length - 1


def test_a_fitted_tree_shows_less_and_is_never_blank(window, tmp_path):
    faces = set()
    tree = show(window, "serpentine", 0, **{"zoom-tree": "whole"})
    for step in 1, 8, 14, 20, 30, 267:
        window.workspace.timeline.seek(step)
        size = tree.size_of_nodes(tree.transform(), LIGHT)
        faces.add(face := tree.tree.subject[2].face(size, LIGHT))
        assert (face is Face.NOTHING) == (size == QSizeF(0, 0))
    assert len(faces) >= 3 and f"Nodes: {tree.tree.count}." in tree.caption()


def test_the_map_lies_beside_the_nodes(window):
    tree = show(window, "serpentine", 200)
    rect = QRectF(tree.rect())
    assert not tree._map(rect).isEmpty() and tree._area(rect).right() <= tree._map(rect).left() + 1


def test_the_tree_fills_the_window_and_the_scene_keeps_it(window, qtbot):
    tree, workspace = show(window, "romania", 6), window.workspace
    usual, plain = tree.size(), workspace.scene()
    qtbot.keyClick(window, Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    workspace.tree_options.numbers.trigger()
    filled, inset = workspace.scene(), workspace.room.inset
    assert (filled.view["fill"], filled.view["tree"]) == ("tree", "numbers")
    window.show_scene(plain)
    qtbot.waitUntil(lambda: tree.size() == usual)
    assert not (inset.isVisible() or workspace.tree_options.numbers.isChecked())
    window.show_scene(filled)
    workspace.settle()
    qtbot.waitUntil(lambda: tree.width() > 0.95 * window.width())
    covered = QRectF(tree.mapFromGlobal(inset.mapToGlobal(QPointF())), inset.size())
    assert inset.isVisible() and not any(map(covered.intersects, boxes(tree)))
    qtbot.mouseClick(inset, LEFT)
    qtbot.waitUntil(lambda: tree.size() == usual and workspace.board().isVisible())


def test_the_small_board_is_drawn_again_when_the_view_changes(window, qapp, monkeypatch):
    show(window, "romania", 6)
    workspace, drawn = window.workspace, []
    for _ in range(3):
        workspace.room.fill.trigger()
    monkeypatch.setattr(workspace.room.inset, "draw", lambda *_: drawn.append(True))
    workspace.settle()
    qapp.processEvents()
    drawn.clear()
    workspace.follow.trigger()
    qapp.processEvents()
    assert drawn


def test_enlarging_adds_width_and_height(window, qtbot):
    tree = show(window, "romania", 3)
    usual, enlarge = tree.size(), window.workspace.sidebar.groups[0].enlarge
    enlarge.trigger()
    qtbot.waitUntil(lambda: tree.width() > usual.width() and tree.height() > usual.height())
    enlarge.trigger()
    qtbot.waitUntil(lambda: tree.size() == usual)


def test_a_comparison_shows_its_trees_side_by_side(window):
    first, second = show(window, "romania", 6, "astar", "greedy").lanes
    assert first.geometry().right() <= second.x() and first.y() == second.y()
    assert (first.tree.count, second.tree.count) == (11, 8)
    window.workspace.session.hover(first._pick(first.tree.current))
    assert names(second, [second.lit_node()]) == ["Bucharest"]


def copied(window, table):
    table.copy.trigger()
    window.workspace.settle()
    return QGuiApplication.clipboard().text()


def test_the_order_is_listed_and_copied_up_to_the_step(window):
    table = show(window, "romania", 4, panels="order")
    assert [row[:3] for row in cells(table)[:2]] == [["1", "Arad", "366"], ["2", "Sibiu", "393"]]
    assert copied(window, table) == "Arad, Sibiu, Rimnicu Vilcea, Fagaras"
    window.workspace.timeline.set_question(OpenQuestion(4))
    assert copied(window, table) == "Arad, Sibiu, Rimnicu Vilcea, Fagaras"
    table = show(window, "romania", 3, "iddfs", panels="order")
    assert copied(window, table) == "Arad\nArad, Sibiu"


def test_a_tree_that_tab_reaches_has_a_ring_and_the_arrows_walk_over_duplicates(window, qtbot):
    tree = show(window, "romania", 2, tree="duplicates")
    corner = 1, tree.height() // 2
    assert tree.grab().toImage().pixelColor(*corner) != LIGHT.accent
    for _ in range(60):
        if not tree.hasFocus():
            qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert tree.grab().toImage().pixelColor(*corner) == LIGHT.accent
    reached = []
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right:
        qtbot.keyClick(tree, key, Qt.KeyboardModifier.ShiftModifier)
        reached += names(tree, [tree.lit_node()])
    assert reached == ["Sibiu", "Arad", "Fagaras"]
    assert window.workspace.timeline.step == 2
