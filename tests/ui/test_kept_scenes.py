"""A bookmark that is saved and opened again is the scene that was on show."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QApplication

from explorer.formats.documents.document import encode_document
from explorer.scene import Scene
from ui.shell.window import Window


@pytest.fixture
def reopen(window, tmp_path):
    """Bookmark the scene, and open the saved lesson in a new window."""
    others = []

    def reopen():
        lessons = window.lessons
        lessons.bookmark()
        lessons.model.change(replace(lessons.model.scene, note="Look here."))
        saved = tmp_path / "lesson.json"
        saved.write_bytes(b"".join(encode_document(lessons.model.document)))
        others.append(other := Window())
        other.resize(window.size())
        other.show()
        other.files.open(str(saved))
        assert other.lessons.document
        settle(other)
        return other.workspace

    yield reopen
    for other in others:
        other.close_guards.clear()
        other.close()
        other.deleteLater()


def settle(window):
    for _ in range(2):
        QApplication.processEvents()
        window.workspace.settle()


def canvas(workspace, name):
    return workspace.focusProxy() if name == "board" else workspace.view(name)


def in_sight(view):
    transform, centre = view.transform(), QRectF(view.rect()).center()
    return [
        transform.scale,
        *transform.back(centre).toTuple(),
        transform.back(centre + QPointF(50, 0)).x(),
    ]


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("serpentine", "board"),
        ("serpentine", "tree"),
        ("romania", "board"),
        ("romania", "tree"),
        ("textbook-puzzle", "board"),
        ("tree:[[3,5],[2,9]]", "board"),
        ("tictactoe", "tree"),
    ],
)
def test_a_zoom_is_kept_and_is_no_unsaved_work(window, reopen, source, name):
    window.files.open(source)
    workspace = window.workspace
    if source == "tictactoe":
        workspace.session.set_mode(True)
    settle(window)
    workspace.timeline.seek(5)
    settle(window)
    view = canvas(workspace, name)
    usual = in_sight(view)
    view.zoom(2, QPointF(90, 70))
    zoomed = in_sight(view)
    assert zoomed != usual and not window.files.tab.modified
    assert in_sight(canvas(reopen(), name)) == pytest.approx(zoomed, rel=1e-5, abs=1e-5)


def test_a_fitted_tree_stays_fitted_and_the_next_scene_follows_again(window):
    workspace = window.workspace
    usual, tree = workspace.scene(), workspace.view("tree")
    tree.whole.trigger()
    fitted = workspace.scene()
    for scene, follows in (usual, True), (fitted, False):
        window.show_scene(scene)
        assert (tree.follow.isChecked(), tree.camera) == (follows, None)


@pytest.mark.parametrize("zoom", ["x", "1,2", "nan,0,9", "0,0,0", "0,0,-4", "1e300,0,9"])
def test_a_zoom_that_makes_no_sense_is_passed_over(window, zoom):
    workspace = window.workspace
    window.show_scene(Scene(workspace.session.problem, view={"zoom": zoom, "zoom-tree": zoom}))
    assert workspace.boards.active_board.camera is workspace.view("tree").camera is None


def test_practice_is_kept_with_its_answers_hidden(window, qtbot, reopen):
    window.files.open("romania")
    workspace = window.workspace
    workspace.sidebar.show_panel("practice")
    settle(window)
    panel, plain = workspace.view("practice"), workspace.scene()
    workspace.timeline.seek(2)
    for button in panel.fixed_ties, panel.begin:
        button.click()
    other = reopen()
    again, moment = other.view("practice"), other.session.moment()
    assert again.begin.isChecked() and again.fixed_ties.isChecked() and again.quiz.isEnabled()
    assert (other.timeline.step, other.timeline.last, other.view_names()[1:]) == (
        2,
        2,
        ["practice"],
    )
    assert str(moment.run.f(moment.frontier)) == "[nan nan nan nan nan]"
    qtbot.mouseClick(again.quiz.hint, Qt.MouseButton.LeftButton)
    qtbot.mouseClick(again.quiz.tell, Qt.MouseButton.LeftButton)
    assert other.transport.sentence.text.startswith("Took Rimnicu Vilcea")
    other.show_scene(plain)
    settle(other.window())
    assert not again.begin.isChecked() and other.timeline.last == 6
