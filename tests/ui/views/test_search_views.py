"""The tree, the frontier and the plots, in the real window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from explorer.formats.sources import open_source
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.node_states import NodeState, node_states
from explorer.search.structures.record import CUT
from tests.ui.helpers import cells
from ui.toolkit.theme import LIGHT
from ui.views.tree.canvas import Tree, TreeCanvas
from ui.views.tree.cards import Face

LEFT = Qt.MouseButton.LeftButton


def show(window, name, step=0, example=None, **settings):
    if example:
        window.show_scene(open_source(example).scenes[0])
    workspace = window.workspace
    workspace.session.change(**settings)
    workspace.sidebar.show_panel(name)
    workspace.settle()
    workspace.timeline.seek(step)
    workspace.settle()
    return workspace.view(name)


def middle(tree, node):
    return tree.box_of(node).center().toPoint()


def test_the_current_node_and_its_children_are_readable_at_every_step(window, qtbot):
    tree, session = show(window, "tree"), window.workspace.session
    for step in range(1, 268):
        qtbot.keyClick(window, Qt.Key.Key_Right)
        moment = session.moment()
        assert moment.step == step
        for node in moment.current, *(s.node for s in moment.successors if not s.skipped):
            box = tree.box_of(node)
            assert QRectF(tree.rect()).contains(box), (step, node)
            assert tree.tree.subject[2].face(box.size(), LIGHT) is not Face.NOTHING, (step, node)


@pytest.mark.parametrize("algorithm", sorted(set(ALGORITHMS) - {"iddfs"}))
def test_going_back_shows_what_going_forward_did(window, qtbot, algorithm):
    tree = show(
        window,
        "tree",
        5,
        "asteroids",
        algorithm=algorithm,
        heuristic="zero",
        max_nodes=9999,
        sideways=9,
    )
    views = tree, window.workspace.view("frontier")
    before = [view.grab().toImage() for view in views]
    qtbot.keyClick(window, Qt.Key.Key_End)
    window.workspace.settle()
    assert tree.grab().toImage() != before[0]
    window.workspace.timeline.seek(5)
    window.workspace.settle()
    assert [view.grab().toImage() for view in views] == before


def test_selection_is_linked_between_the_tree_and_the_table(window, qtbot):
    tree, table = show(window, "tree", 1), window.workspace.view("frontier")
    session = window.workspace.session
    qtbot.mouseClick(tree, LEFT, pos=middle(tree, 3))
    assert session.selected.node == 3
    assert table.row(table.selected).cells[0] == session.run.label(3)
    qtbot.mouseClick(table.view.viewport(), LEFT, pos=table.row_rect(0).center().toPoint())
    assert tree.lit_node() == 1
    qtbot.keyClick(tree, Qt.Key.Key_Up)
    assert session.selected.node == 0


def test_a_double_click_collapses_a_branch_and_going_to_a_node_opens_it(window, qtbot):
    tree, session = show(window, "tree", 4), window.workspace.session
    child = int(np.flatnonzero(session.run.record.parent == 1)[0])
    qtbot.mouseDClick(tree, LEFT, pos=middle(tree, 1))
    window.workspace.settle()
    assert tree.box_of(child) is None and tree.box_of(2)
    tree.go_to(child)
    assert QRectF(tree.rect()).contains(tree.box_of(child))


def test_dragging_lets_go_of_the_current_node_and_follow_goes_back(window, qtbot):
    tree = show(window, "tree", 100)
    node = window.workspace.session.moment().current
    before = tree.box_of(node)
    qtbot.mousePress(tree, LEFT, pos=QPoint(100, 150))
    qtbot.mouseMove(tree, QPoint(160, 120))
    qtbot.mouseRelease(tree, LEFT, pos=QPoint(160, 120))
    assert not tree.follow.isChecked()
    assert (tree.box_of(node).center() - before.center() - QPointF(60, -30)).manhattanLength() <= 2
    tree.follow.trigger()
    assert tree.box_of(node) == before


def test_zooming_in_from_the_whole_keeps_the_node_under_the_mouse(window):
    tree = show(window, "tree", 267)
    tree.whole.trigger()
    place = tree.box_of(200).center()
    for _ in range(8):
        tree.zoom(1.4, place)
    assert tree.node_at(place) == 200 and tree.box_of(200).width() > 50


def test_route_only_shows_the_route_and_its_siblings(window):
    tree, session = show(window, "tree", 120), window.workspace.session
    tree.route_only.trigger()
    moment = session.moment()
    parents = {-1, *moment.route.tolist()}
    for node in range(moment.node_count):
        assert (tree.box_of(node) is not None) == (session.run.record.parent[node] in parents)


def test_within_a_step_only_the_successors_made_so_far_are_shown(window):
    tree, table = show(window, "tree", 1), window.workspace.view("frontier")
    window.workspace.session.show_within_step(1)
    assert tree.box_of(1) and tree.box_of(2) is None
    assert table.count == 1


def test_superseded_and_reopened_nodes_are_told_apart(window):
    tree, session = show(window, "tree", 99, "reopening"), window.workspace.session
    moment = session.moment()
    kind_of = node_states(moment, np.arange(moment.node_count))
    (superseded,) = np.flatnonzero(kind_of == NodeState.SUPERSEDED)
    assert (session.run.label(superseded), session.run.g(superseded)) == ("G", 6)
    assert "Superseded" in tree.describe(superseded) and "reopened" in tree.caption()
    notes = []
    for step in range(session.run.steps):
        notes += [row[-1] for row in cells(show(window, "frontier", step))]
    assert {"new", "improved", "reopened"} <= set(notes)


def test_the_table_is_in_leaving_order_and_marks_ties(window):
    table, run = show(window, "frontier", 12), window.workspace.session.run
    rows = cells(table)
    assert rows[0] == ["(3, 7)", "28", "4", "24", "(2, 7)", "tied"]
    assert [row[0] for row in rows[:4]] == [run.label(n) for n in run.record.taken[13:17]]
    marks = [table.row(index).mark for index in range(table.count)]
    assert marks == ["frontier" if row[1] == "28" else None for row in rows]


def test_deepening_shows_one_round_its_path_and_its_memory(window, qtbot):
    rounds = show(window, "rounds", 0, "textbook-puzzle", algorithm="idastar")
    session, tree = window.workspace.session, window.workspace.view("tree")
    rows = cells(rounds)
    assert [row[1:3] for row in rows[:2]] == [["18", "20"], ["20", "22"]]
    totals = [sum(int(row[at].replace(",", "")) for row in rows) for at in (3, 4)]
    assert totals == [session.run.expanded, session.run.generated]
    qtbot.mouseClick(rounds.view.viewport(), LEFT, pos=rounds.row_rect(2).center().toPoint())
    window.workspace.settle()
    assert tree.caption().startswith("Round 3, bound 22.") and tree.tree.current == 0
    assert (tree.tree.parent == -1).sum() == 1
    table = show(window, "frontier", session.timeline.step + 3)
    assert [row[2] for row in cells(table)][-2:] == ["1", "0"]
    moment = session.moment()
    cut = np.flatnonzero(session.run.record.marks[: moment.node_count] & CUT)
    assert set(node_states(moment, cut)) == {NodeState.CUT}
    titles = [series.title for series in show(window, "memory").chart.series]
    assert "IDA*: at most 27" in titles and any(title.startswith("A*: ") for title in titles)


@pytest.mark.parametrize("name", ["plot", "f-plot"])
def test_a_click_on_a_plot_moves_the_timeline(window, qtbot, name):
    plot = show(window, name)
    qtbot.mouseClick(plot, LEFT, pos=plot.pixel_of(200, 35).toPoint())
    assert abs(window.workspace.timeline.step - 200) <= 1
    assert plot.cursor_x == window.workspace.timeline.step


def test_a_hidden_tree_rests_and_still_exports_the_whole_of_the_step(window, tmp_path):
    tree = show(window, "tree", 1)
    show(window, "verdict", 267)
    assert tree.tree.count == 4
    svg = QSvgGenerator()
    svg.setFileName(str(tmp_path / "tree.svg"))
    with QPainter(svg) as painter:
        tree.draw_whole(painter, QRectF(QPointF(), tree.natural_size()), LIGHT)
    text, run = (tmp_path / "tree.svg").read_text("utf-8"), window.workspace.session.run
    assert all(run.label(node) in text for node in range(len(run.record.state)))


def test_an_unsolvable_puzzle_says_so_in_every_view(window):
    tree, session = show(window, "tree", 3, "textbook-puzzle"), window.workspace.session
    session.edit(session.problem.with_options(start="2 7 4 5 0 6 8 3 1"))
    window.workspace.settle()
    assert tree.placing is None and tree.notice() == session.run.message
    assert show(window, "frontier").empty == show(window, "plot").chart.empty == tree.notice()


class Plain(TreeCanvas):
    def draw_nodes(self, painter, visible, theme):
        self.drawn = visible.nodes.tolist()


@pytest.mark.parametrize("branching", [1, 3])
def test_a_huge_forest_starts_readable_and_draws_only_what_is_in_sight(qtbot, branching):
    canvas = Plain("tree")
    qtbot.addWidget(canvas)
    canvas.resize(480, 300)
    parent = ((np.arange(200_000) - 1) // branching).astype(np.int32)
    canvas.show_tree(Tree(parent, 4, 0))
    canvas.grab()
    assert canvas.drawn == [0, 1, 2, 3]
    canvas.show_tree(Tree(parent, 200_000, 150_000))
    canvas.grab()
    assert 150_000 in canvas.drawn and len(canvas.drawn) < 60


def test_a_tree_that_is_behind_the_search_rings_no_node(window):
    def ringed():
        image = tree.grab().toImage()
        return (np.frombuffer(image.constBits(), np.uint32) == LIGHT.current.rgba()).any()

    window.workspace.timeline.seek(3)
    window.workspace.settle()
    tree = window.workspace.view("tree")
    assert ringed()
    old = tree.tree
    grown = np.append(old.parent, np.zeros(6000, np.int32))
    tree.show_tree(Tree(grown, old.count, old.current + 1, old.route, old.subject))
    assert not ringed()
    tree.task.wait()
    assert not tree.behind


def test_depth_first_search_does_not_call_a_longer_route_better(window):
    tree, session = show(window, "tree", 20, algorithm="dfs"), window.workspace.session
    moment = session.moment()
    kind_of = node_states(moment, np.arange(moment.node_count))
    assert "by a newer route" in tree.describe(np.flatnonzero(kind_of == NodeState.SUPERSEDED)[0])
