import itertools

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QPlainTextEdit

import explorer
from explorer.domains.graph import editing
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.text.typed_graph import read_lines, write_lines
from explorer.scene import Scene
from explorer.search.settings import Settings
from explorer.session.selection import Overlay
from ui.domains.graph.labels import Labels
from ui.domains.graph.painter import statuses
from ui.toolkit.theme import LIGHT

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
ODD = 'S > A 3\nS > A 1\nA > S 2\nA A 0\nA <b>x</b> 0\n<b>x</b> 台北 2.5\n台北 > G 1\n"Far away"'


def streets(side):
    """A square lattice, crossed from corner to corner."""
    nodes = np.arange(side * side, dtype=np.int32)
    across = nodes[nodes % side < side - 1]
    tails, heads = np.append(across, nodes[:-side]), np.append(across + 1, nodes[side:])
    places, costs = np.column_stack(np.divmod(nodes, side)) * 1.0, 100.0 + tails % 7
    network = Network(list(map(str, nodes)), tails, heads, costs, costs > 0, places, True)
    return Graph(network, 0, (len(nodes) - 1,))


@pytest.fixture
def space(window):
    window.enter("graph")
    window.workspace.settle()
    return window.workspace


@pytest.fixture
def board(space):
    return space.boards.active_board


def show(space, graph, **settings):
    space.show_scene(Scene(graph, (Settings(**settings),)))
    space.settle()


def at(board, name):
    return board.place_of(board.graph.node(name)).toPoint()


def drag(qtbot, board, first, *rest):
    qtbot.mousePress(board, LEFT, pos=first)
    for point in rest:
        qtbot.mouseMove(board, point)
    qtbot.mouseRelease(board, LEFT, pos=rest[-1])


def enter(qtbot, box, text):
    qtbot.keyClicks(box, text)
    qtbot.keyClick(box, Key.Key_Return)


def found(space):
    space.settle()
    return space.session.run.path, space.session.run.cost


def test_a_graph_is_drawn_with_the_mouse(qtbot, space, board):
    space.editor.snap.setChecked(False)
    show(space, space.editor.blank())
    spot = QPoint(board.width() // 2, 60)
    qtbot.mouseClick(board, LEFT, pos=spot)
    assert (at(board, "A") - spot).manhattanLength() <= 2
    drag(qtbot, board, at(board, "S"), spot)
    enter(qtbot, board.prompt, "-2")
    assert "From S to A" in space.editor.fault.text()
    enter(qtbot, board.prompt, "2.5")
    space.editor.direction.setCurrentIndex(1)
    drag(qtbot, board, spot, at(board, "G"))
    enter(qtbot, board.prompt, "0")
    drag(qtbot, board, spot, spot + QPoint(90, 0), spot)
    qtbot.keyClick(board.prompt, Key.Key_Escape)
    assert write_lines(board.graph).split("\n")[2:5] == ["S A 2.5", "A > G 0", "A > A 1"]
    assert found(space) == (["S", "A", "G"], 2.5)
    assert len(space.session.history) == 4
    while space.session.history.can_undo:
        space.session.history.undo()
    assert board.graph.network.names == ["S", "G"]


def test_nodes_are_moved_renamed_and_deleted(qtbot, space, board):
    space.editor.snap.setChecked(False)
    target = at(board, "Pitesti") + QPoint(-10, 30)
    drag(qtbot, board, at(board, "Pitesti"), target)
    assert (at(board, "Pitesti") - target).manhattanLength() <= 2
    qtbot.mouseDClick(board, LEFT, pos=target)
    enter(qtbot, board.prompt, "Arad")
    assert "already" in space.editor.fault.text()
    enter(qtbot, board.prompt, "<i>P")
    assert "<i>P" in found(space)[0]
    qtbot.mouseClick(board, LEFT, pos=target)
    qtbot.keyClick(board, Key.Key_Delete)
    assert found(space)[1] == 450


def test_an_edge_has_a_menu(qtbot, space, board):
    show(space, explorer.load("reopening"))
    qtbot.mouseClick(board, Qt.MouseButton.RightButton, pos=board.place_of_edge(3).toPoint())
    menu = board.findChild(QMenu)
    next(action for action in menu.actions() if action.text() == "Reverse").trigger()
    menu.close()
    assert found(space) == ([], None)


def test_another_goal_sets_the_table_aside_and_says_so(qtbot, space, board):
    assert not space.editor.notice.isVisible()
    qtbot.keyClick(board, Key.Key_G)
    qtbot.mouseClick(board, LEFT, pos=at(board, "Craiova"))
    assert found(space)[1] == 366
    assert space.session.run.settings.heuristic == "straight-line"
    assert space.editor.notice.isVisible()
    assert "made for Bucharest" in space.editor.notice.text()
    space.editor.keep.trigger()
    space.settle()
    assert space.session.run.settings.heuristic == "table"
    assert not space.editor.notice.isVisible()


def test_a_graph_is_typed_line_by_line_and_given_its_h(qtbot, space, board):
    show(space, space.editor.blank(), heuristic="zero")
    for line in "S A 3", "A > G 4", "S G 9":
        enter(qtbot, space.editor.line, line)
    assert found(space) == (["S", "A", "G"], 7)
    space.editor.type_h.trigger()
    for h in "6", "0", "50":
        enter(qtbot, board.prompt, h)
    assert not board.prompt.isVisible()
    assert found(space) == (["S", "G"], 9)


def test_a_typed_graph_stays_open_on_its_bad_line(qtbot, space, board):
    space.editor.type.trigger()
    dialog = space.findChild(QDialog)
    box = dialog.findChild(QPlainTextEdit)
    box.setPlainText("S A 1\nA G x")
    dialog.findChild(QDialogButtonBox).accepted.emit()
    assert box.textCursor().selectedText() == "A G x"
    qtbot.keyClicks(box, "A G 2")
    dialog.findChild(QDialogButtonBox).accepted.emit()
    assert found(space) == (["S", "A", "G"], 3)
    assert at(board, "S").x() < at(board, "A").x() < at(board, "G").x()


def test_a_layout_on_opening_is_no_edit_and_stays_put_when_edited(qtbot, space, board):
    show(space, read_lines(ODD, editing.blank()))
    assert (len(space.session.history), board.graph.network.positions) == (0, None)
    drawn = board.spatial_index.positions
    space.editor.edits.delete(None, 0)
    assert (board.graph.network.positions == drawn).all()
    assert not board.graph.network.to_scale


@pytest.mark.parametrize("source", ["romania", "exam", ODD], ids=["romania", "exam", "odd"])
def test_labels_do_not_overlap(space, board, source):
    show(space, read_lines(ODD, editing.blank()) if source == ODD else explorer.load(source))
    for size in (730, 400), (560, 470), (360, 180), (1400, 900):
        check_labels(board, size)


def check_labels(board, size):
    rect = QRectF(0, 0, *size)
    labels = board.renderer.view(board.spatial_index, rect, LIGHT).labels
    boxes = [label.rect for label in (*labels.tags.values(), *labels.costs.values())]
    assert not any(a.intersects(b) for a, b in itertools.combinations(boxes, 2))
    assert all(rect.contains(box) for box in boxes)
    if size[0] > 700:
        assert len(labels.costs) == len(board.graph.network.costs)
        assert sum(tag.numbers > 0 for tag in labels.tags.values()) == board.graph.state_count


def test_of_parallel_edges_the_one_taken_is_drawn(space, board):
    show(space, read_lines(ODD, editing.blank()))
    start, other = board.graph.start_state, board.graph.state_of("A")
    geometry = board.labels.geometry
    assert [geometry.stroke(start, other, cost).edge for cost in (3, 1, None)] == [0, 1, 1]
    assert geometry.stroke(other, start).edge == 2


def test_the_frontier_grows_within_a_step(space, board):
    space.timeline.seek(1)
    space.session.show_within_step(2)
    shown = statuses(board.moment, board.labels, LIGHT)
    waiting = [each.state for each in board.moment.report.successors[:2]]
    assert {state for state, status in shown.items() if status.waiting} == set(waiting)


@pytest.mark.parametrize("algorithm", ["guided-dfs", "idastar", "bidirectional"])
@pytest.mark.parametrize("side", [3, 20, 70])
def test_back_shows_what_forward_did(space, board, algorithm, side):
    show(space, streets(side), algorithm=algorithm, max_nodes=20_000)

    def look(step):
        space.timeline.seek(step)
        image = QImage(500, 400, QImage.Format.Format_RGB32)
        image.fill(LIGHT.surface)
        with QPainter(image) as painter:
            board.renderer.draw(painter, board.spatial_index, QRectF(image.rect()), LIGHT)
        return image

    steps = [0, 1, space.timeline.last // 2, space.timeline.last - 1]
    forward = [look(step) for step in steps]
    assert forward[0] != forward[-1]
    assert [look(step) for step in reversed(steps)] == forward[::-1]


@pytest.mark.parametrize("side", [3, 20, 70])
def test_each_overlay_shows(space, board, side):
    show(space, streets(side))
    states, route = np.arange(side * side), space.session.run.route_states
    overlays = (
        Overlay(route=route),
        Overlay(marked=route),
        Overlay(states=states, values=states - 4.0),
    )
    pictures = []
    for overlay in None, *overlays:
        space.session.set_overlay("test", overlay)
        pictures.append(board.grab().toImage())
    assert all(a != b for a, b in itertools.combinations(pictures, 2))


def test_on_streets_a_click_sets_the_goal_and_labels_come_with_zoom(qtbot, space, board):
    show(space, streets(70))
    assert board.labels is None
    board.centre_on(board.bounds().center(), 110)
    assert isinstance(board.labels, Labels)
    state = next(iter(board.labels.tags))
    name = board.graph.label(state)
    qtbot.mouseClick(board, LEFT, pos=at(board, name) + QPoint(3, 3))
    assert board.graph.goal_states == [state]


def test_a_dense_graph_still_names_its_nodes(space, board):
    pairs = itertools.combinations(range(40), 2)
    show(space, read_lines("\n".join(f"{a} {b} 1" for a, b in pairs), editing.blank()))
    assert len(board.labels.geometry.names) == 40


def test_nodes_snap_to_a_grid_unless_that_is_switched_off(qtbot, space, board):
    def place(name):
        return board.graph.network.positions[board.graph.node(name)]

    show(space, space.editor.blank())
    qtbot.mouseClick(board, LEFT, pos=QPoint(203, 61))
    qtbot.mouseClick(board, LEFT, pos=at(board, "A") + QPoint(171, 4))
    assert place("A")[1] == place("B")[1] and not (place("B") % 25).any()
    space.editor.modes["select"].trigger()
    before, held = place("A"), at(board, "A")
    drag(qtbot, board, held, held + QPoint(3, 77))
    assert place("A")[0] == before[0] and place("A")[1] > before[1] and not (place("A") % 25).any()
    space.session.history.undo()
    assert (place("A") == before).all()
    space.editor.snap.trigger()
    drag(qtbot, board, held, held + QPoint(3, 77))
    assert place("A")[0] != before[0]
