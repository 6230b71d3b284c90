import json

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

import explorer
from explorer import Grid
from explorer.scene import Scene
from tests.ui.helpers import cells
from ui.cli.main import main
from ui.features.presenting.question import ask


def enter_from_grid(window):
    [tool] = [t for t in window.workspace.editor.tools if t and t.text() == "Moving world"]
    tool.trigger()
    window.workspace.settle()
    return window.workspace


def test_the_users_own_map_is_walked_painted_in_compared_and_judged(window, qtbot):
    grid = window.workspace.session.problem
    workspace = enter_from_grid(window)
    session, board = workspace.session, workspace.boards.lanes[0]
    assert window.domain == "world" and session.subject.grid is grid
    session.edit(session.subject.with_options(asteroids=0, ticks=60))
    workspace.settle()
    workspace.timeline.seek(3)
    x, y = grid.xy(int(session.moment().tick.route[4]))
    place = board.transform().point(x + 0.5, y + 0.5)
    qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=QPointF(place).toPoint())
    workspace.settle()
    assert session.subject.paints == ((3, x, y, 0),) and (x, y) not in session.run.path
    assert "A* searches from scratch" in workspace.sentence()
    workspace.sidebar.show_panel("touched")
    assert workspace.view("touched").row(0).cells[0] == str(session.moment().cell)
    window.compare.trigger()
    workspace.timeline.to_end()
    workspace.settle()
    board.zoom(2)
    assert board.camera and all(lane.camera == board.camera for lane in workspace.boards.lanes)
    table = cells(workspace.view("comparison"))
    assert [row[1] for row in table] == [f"{each.expanded:,}" for each in session.runs]
    assert [row[-1] for row in table] == [*["arrived"] * 3, "out of time"]
    assert "reaches the goal" in workspace.banner.accessibleDescription()


def test_the_first_grid_has_an_asteroid_in_sight_at_every_tick():
    walked = explorer.walk("detour")
    assert walked.steps and all(walked.world.swept(tick).any() for tick in range(walked.steps))


def test_a_question_hides_the_planned_route_until_it_is_withdrawn(window):
    workspace = enter_from_grid(window)
    with ask(workspace):
        assert not workspace.controls.route.isChecked()
        assert "move next" in workspace.transport.sentence.accessibleDescription()
    assert workspace.controls.route.isChecked()


def test_a_map_that_is_too_large_is_refused_at_once(window):
    window.show_scene(Scene(Grid(np.ones((600, 600), np.uint8), (0, 0), (1, 1))))
    enter_from_grid(window)
    box = QApplication.activeModalWidget()
    assert window.domain == "grid" and isinstance(box, QMessageBox) and "262,144" in box.text()
    box.close()


def test_the_command_line_agrees_with_python_and_saves_what_render_draws(tmp_path, capsys):
    saved, picture = tmp_path / "world.json", tmp_path / "world.svg"
    options = "--algorithm", "dstar-lite", "--sight", "3", "--seed", "2", "--paint", "2,8,4"
    assert main(["walk", "drift", *options, "--compare", "lrta", "-o", str(saved), "--json"]) == 0
    report, again = json.loads(capsys.readouterr().out), explorer.walk(saved)
    assert again.world.paints == ((2, 8, 4, 0),) and report["algorithm"] == "dstar-lite"
    assert (report["expanded"], report["distance"]) == (again.expanded, again.distance)
    assert [each["algorithm"] for each in report["compared"]] == ["lrta"]
    assert main(["render", str(saved), "--step", "5", "-o", str(picture)]) == 0
    assert "D* Lite" in picture.read_text()
    for wrong in ["romania"], ["drift", "--paint", "1,2"], ["drift", "--algorithm", "bfs"]:
        assert main(["walk", *wrong]) == 2
