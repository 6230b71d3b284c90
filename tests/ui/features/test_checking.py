"""The Check button, and a lesson that offers an example file."""

from explorer.folders import RESOURCES
from tests.ui.domains.test_python_board import LONG, settle

BUGGY = (RESOURCES / "python" / "astar_with_a_bug.py").read_text()


def test_a_fault_opens_beside_the_right_search_until_it_is_mended(window, qtbot, tmp_path):
    (path := tmp_path / "ui_checked.py").write_text(BUGGY)
    window.files.open(path)
    settle(window)
    window.own_code.bars[0].checks["astar"].trigger()
    qtbot.waitUntil(lambda: window.domain == "graph", timeout=LONG)
    session, bar = window.workspace.session, window.own_code.bars[-1]
    qtbot.waitUntil(lambda: [run.cost for run in session.runs] == [3, 2], timeout=LONG)
    assert bar.result.isVisibleTo(bar) and "You mark G as visited" in bar.result.text()
    assert not window.files.is_unsaved("graph")

    path.write_text(BUGGY.replace("not in visited", "not in route"))
    qtbot.waitUntil(lambda: [run.cost for run in session.runs] == [2, 2], timeout=LONG)
    assert not bar.result.isVisibleTo(bar)
    bar.checks["astar"].trigger()
    qtbot.waitUntil(lambda: "search() is right as A*." in bar.result.text(), timeout=LONG)


def test_a_lesson_offers_its_file_and_only_a_click_runs_it(window, qtbot):
    window.files.open("own-search")
    window.lessons.go(2)
    settle(window)
    session, (bar,) = window.workspace.session, window.own_code.bars
    assert (bar.host.path.name, bar.host.pid) == ("astar_with_a_bug.py", None)
    bar.allow.click()
    qtbot.waitUntil(lambda: [run.cost for run in session.runs] == [450, 418], timeout=LONG)
    window.lessons.go(4)
    assert (window.own_code.bars, len(window.lessons.document.document().scenes)) == ([], 5)
