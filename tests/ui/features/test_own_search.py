"""A user's search function in the window."""

from types import SimpleNamespace

import explorer
from explorer.folders import RESOURCES
from explorer.formats.documents.document import encode_document
from explorer.scene import Document, Scene
from explorer.search.settings import Settings
from tests.ui.domains.test_python_board import LONG, settle, visit_every_panel
from ui.features.export.picture import ExportPicture
from ui.features.export.request import PictureStyle
from ui.views.comparison.side_by_side import SideBySide

BUGGY = (RESOURCES / "python" / "astar_with_a_bug.py").read_text()
SEVERAL = """
import ui_mine_helper

def bfs(problem):
    problem.successors(problem.start)
    return ui_mine_helper.ROUTE

def dfs(problem):
    for state, _ in problem.successors(problem.start):
        problem.successors(state)
    while True:
        pass
"""


def test_a_search_is_watched_compared_and_run_again(window, qtbot, tmp_path):
    (path := tmp_path / "ui_mine.py").write_text(BUGGY)
    window.files.open("romania")
    window.files.open(path)
    settle(window)
    workspace = window.workspace
    session, (bar,) = workspace.session, window.own_code.bars
    assert (workspace.algorithm.currentText(), session.run.cost) == ("ui_mine.py", 450)
    visit_every_panel(window)

    workspace.compare.trigger()
    settle(window)
    panel = workspace.view("comparison")
    qtbot.waitUntil(panel.part.isEnabled, timeout=LONG)
    panel.part.trigger()
    assert (session.timeline.step, session.searches[1].algorithm) == (6, "astar")
    assert [site.line for site in workspace.view("code").sites()] == [19, 16]

    path.write_text(BUGGY.replace("return route", "return rout"))
    qtbot.waitUntil(lambda: "line 17, at the state 'Bucharest'" in bar.message.text(), timeout=LONG)
    workspace.timeline.seek(workspace.timeline.last)
    assert (session.run.steps, workspace.view("code").sites()[-1].line) == (8, 17)

    bar.remove.trigger()
    assert [each.algorithm for each in session.searches] == ["astar", "astar"]


def test_a_document_waits_to_be_run_and_a_hang_can_be_stopped(window, qtbot, tmp_path):
    (path := tmp_path / "ui_mine.py").write_text(SEVERAL)
    (helper := tmp_path / "ui_mine_helper.py").write_text("ROUTE = None")
    scene = Scene(explorer.load("romania"), (Settings(algorithm=f"{path}:bfs"),))
    (tmp_path / "saved.json").write_bytes(b"".join(encode_document(Document((scene,)))))
    window.files.open(tmp_path / "saved.json")
    settle(window)
    session, (bar,) = window.workspace.session, window.own_code.bars
    assert (bar.host.pid, session.run.steps) == (None, 0)
    assert "has not been run" in session.run.message

    bar.allow.click()
    qtbot.waitUntil(lambda: session.run.message == "The code returned no route.", timeout=LONG)
    helper.write_text("ROUTE = ['Sibiu', 'Fagaras', 'Bucharest']")
    qtbot.waitUntil(lambda: session.run.cost == 450, timeout=LONG)

    session.change(algorithm=f"{path}:dfs")
    qtbot.waitUntil(lambda: session.run.steps == 4 and bar.host.line in (11, 12), timeout=LONG)
    bar.stop.trigger()
    settle(window)
    assert bar.message.text().startswith("ui_mine.py was stopped at line 1")
    assert session.run.steps == 4


def test_a_search_runs_on_a_python_problem(window, qtbot):
    folder = RESOURCES / "python"
    window.files.open(folder / "water_jugs.py", algorithm=str(folder / "search_starter.py"))
    qtbot.waitUntil(
        lambda: window.workspace.algorithm.currentText() == "search_starter.py", timeout=LONG
    )
    settle(window)
    alone = explorer.solve(folder / "water_jugs.py", algorithm="bfs")
    assert window.workspace.session.run.moves == alone.moves


def test_a_search_follows_the_user_from_tab_to_tab(window, qtbot, tmp_path):
    (path := tmp_path / "ui_mine.py").write_text(BUGGY)
    window.choose_tab("grid")
    window.files.open(path)
    settle(window)
    window.files.open("romania")
    graph = window.workspace.session
    assert (graph.settings.algorithm, len(graph.problem.own)) == ("astar", 1)
    graph.change(algorithm=f"{path}:search")

    window.choose_tab("puzzle")
    settle(window)
    puzzle = window.workspace.session
    assert (puzzle.settings.algorithm, puzzle.run.outcome) == (f"{path}:search", "solved")
    picture = ExportPicture(window.workspace, PictureStyle(legend=False, sentence=False))
    assert picture._captions()[1][0].endswith("are inferred.")

    path.write_text("def search(problem): pass")
    qtbot.waitUntil(lambda: puzzle.run.outcome == "no-path", timeout=LONG)
    window.choose_tab("graph")
    qtbot.waitUntil(lambda: graph.run.outcome == "no-path", timeout=LONG)
    window.own_code.bars[-1].remove.trigger()
    assert (window.own_code.bars, graph.problem.own, puzzle.problem.own) == ([], (), ())


def test_the_boards_may_be_resized_before_they_hear_that_compare_is_off(window, monkeypatch):
    window.files.open("romania")
    window.workspace.compare.trigger()
    settle(window)
    boards = window.workspace.findChild(SideBySide)
    monkeypatch.setattr(boards, "session", SimpleNamespace(searches=boards.session.searches[:1]))
    before = [board.geometry() for board in boards.lanes]
    boards.resizeEvent(None)
    assert [board.geometry() for board in boards.lanes] == before and len(before) == 2
    monkeypatch.undo()
