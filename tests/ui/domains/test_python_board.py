"""A user's Python in the window."""

import multiprocessing
import os
import sys

import psutil
import pytest

import explorer
from explorer.domains.python.host import ChildHost, not_yet_run
from explorer.formats.documents.document import encode_document
from explorer.scene import Document, Scene
from explorer.search.settings import Settings
from ui.features.documents.recent import remember
from ui.features.documents.recovery import recovery_folder
from ui.features.export.export import export
from ui.features.export.request import PictureStyle, Request
from ui.toolkit.widgets import file_dialogs

LONG = 120_000
MANHATTAN = "def h(s, goal):\n    return abs(s[0] - goal[0]) + abs(s[1] - goal[1])\n"
CHAIN = """
start = "<b>x</b>"
def successors(state): return [(state + "!", 0.5)] if len(state) < 20 else []
def is_goal(state): return state.endswith("!!!")
"""


@pytest.fixture
def code(window):
    return window.own_code


@pytest.fixture(autouse=True)
def never_waits_on_the_windows_thread(monkeypatch):
    import threading

    waits, take_turn = [], ChildHost._exclusive

    def spy(host, progress):
        waits.append(threading.current_thread())
        return take_turn(host, progress)

    monkeypatch.setattr(ChildHost, "_exclusive", spy)
    yield
    assert threading.main_thread() not in waits
    assert not [m for m in sys.modules.values() if "ui_mine" in str(getattr(m, "__file__", ""))]


def settle(window):
    window.workspace.settle()
    window.workspace.settle()  # Loading may have led to another workspace.


def visit_every_panel(window):
    workspace = window.workspace
    for panel in list(workspace.sidebar.panels):
        workspace.sidebar.show_panel(panel.name)
        workspace.settle()
        for step in 0, 2, workspace.timeline.last:
            workspace.timeline.seek(step)
            window.grab()


def test_a_heuristic_joins_the_list_and_follows_edits_and_saves(window, code, qtbot, tmp_path):
    path, session = tmp_path / "ui_mine.py", window.workspace.session
    path.write_text(MANHATTAN)
    window.files.open(path)
    settle(window)
    assert window.workspace.bar.heuristic.currentText() == "ui_mine.py"
    assert session.run.expanded == 267 and not window.files.tab.modified
    visit_every_panel(window)
    window.workspace.editor.paint((1, 1), (1, 1), 0)

    (tmp_path / "draft").write_text("def h(s, goal):\n    return 0")
    (tmp_path / "draft").replace(path)
    qtbot.waitUntil(lambda: session.run.expanded > 267, timeout=LONG)
    window.workspace.session.history.undo()
    settle(window)
    assert session.run.expanded == explorer.solve("serpentine", heuristic="zero").expanded

    path.write_text("def h(s, goal):\n    return 1 +")
    (bar,) = code.bars
    qtbot.waitUntil(lambda: "line 2: SyntaxError" in bar.message.text(), timeout=LONG)
    assert session.run.cost == 40
    path.write_text("def h(s, goal):\n    print('asked', s)\n    return -1")
    qtbot.waitUntil(lambda: "line 3, at the state (0, 8)" in bar.message.text(), timeout=LONG)
    assert "asked (0, 8)" in bar.output.toPlainText()

    session.set_searches([session.settings, Settings()])
    settle(window)
    assert [run.cost for run in session.runs] == [None, 40]

    bar.remove.trigger()
    settle(window)
    assert not code.bars and session.run.settings.heuristic == "manhattan"


@pytest.mark.parametrize("example", ["easy-puzzle", "romania"])
def test_a_heuristic_suits_the_other_domains(window, tmp_path, example):
    path = tmp_path / "ui_mine.py"
    path.write_text("def h(state, goal): return 0.5 * (state != goal)")
    window.files.open(example, heuristic=str(path))
    settle(window)
    assert window.workspace.session.run.h(0) == 0.5
    visit_every_panel(window)


def test_a_problem_gets_a_tab_and_every_panel(window, code, tmp_path):
    assert not window.header.tabs["python"].isVisible()
    path = tmp_path / "ui_mine.py"
    path.write_text(CHAIN)
    window.files.open(path, algorithm="ucs")
    settle(window)
    workspace = window.workspace
    assert window.domain == "python" and window.header.tabs["python"].isVisible()
    assert (workspace.session.run.cost, workspace.session.settings.algorithm) == (1.5, "ucs")
    workspace.timeline.seek(1)
    cards = workspace.boards.lanes[0].card_layout().cards
    assert [workspace.session.problem.label(c.state) for c in cards] == ["<b>x</b>", "<b>x</b>!"]
    workspace.compare.trigger()
    visit_every_panel(window)
    assert [run.cost for run in workspace.session.runs] == [1.5, 1.5]
    (bar,) = code.bars
    child = psutil.Process(bar.host.pid)
    window.close()
    psutil.wait_procs([child], 20)
    assert not child.is_running()


@pytest.mark.parametrize(
    "stuck", ["while True: pass", "def h(state, goal):\n    while True: pass"], ids=["import", "h"]
)
def test_cancel_stops_an_endless_loop_and_keeps_the_work(window, code, qtbot, tmp_path, stuck):
    path, workspace = tmp_path / "ui_mine.py", window.workspace
    workspace.editor.paint((1, 1), (1, 1), 0)
    cells = workspace.session.problem.cells
    path.write_text(stuck)
    window.files.open(path)
    (bar,) = code.bars
    line = stuck.count("\n") + 1
    qtbot.waitUntil(lambda: f"line {line}" in bar.status.text(), timeout=LONG)
    workspace.transport.cancel.trigger()
    settle(window)
    assert f"stopped at line {line}" in bar.message.text()
    assert workspace.session.problem.cells is cells and workspace.session.history.can_undo
    path.write_text(MANHATTAN)
    qtbot.waitUntil(lambda: workspace.session.run.settings.heuristic == str(path), timeout=LONG)
    qtbot.waitUntil(lambda: workspace.session.run.cost == 40, timeout=LONG)
    qtbot.waitUntil(lambda: not bar.message.text(), timeout=LONG)


def test_a_problem_that_has_not_run_has_a_bare_figure_that_says_so(window, tmp_path):
    window.begin(Scene(not_yet_run(str(tmp_path / "ui_mine.py"), [])))
    export(window.workspace, Request(tmp_path / "bare.svg", PictureStyle(bare=True)))
    assert "There is no search to show." in (tmp_path / "bare.svg").read_text()


@pytest.mark.parametrize("kind", ["problem", "heuristic"])
@pytest.mark.parametrize("recovered", [False, True])
def test_code_runs_only_when_chosen(window, code, qtbot, tmp_path, monkeypatch, kind, recovered):
    path, ran = tmp_path / "ui_mine.py", tmp_path / "ran"
    source = f"import os\nopen({str(ran)!r}, 'w').write(str(os.getpid()))\n"
    path.write_text(source + (CHAIN if kind == "problem" else MANHATTAN))
    scene = Scene(not_yet_run(str(path), []))
    if kind == "heuristic":
        scene = Scene(explorer.load("serpentine"), (Settings(heuristic=str(path)),))
    document = (recovery_folder() / "dead" if recovered else tmp_path) / "grid.json"
    document.parent.mkdir(parents=True, exist_ok=True)
    document.write_bytes(b"".join(encode_document(Document((scene,)))))
    remember(path)
    window.file_menu.recent.refill()
    if recovered:
        monkeypatch.setattr(file_dialogs, "decide", lambda *_: file_dialogs.Role.AcceptRole)
        window.start_recovery().offer()
    else:
        window.files.open(document)
    visit_every_panel(window)
    (bar,) = code.bars
    for _ in range(3):
        path.touch()
        bar._tick()
        bar._tick()
    settle(window)
    assert bar.allow.isVisible() and bar.latest.pid is None and not ran.exists()
    assert str(path).encode() in b"".join(window.files.tab.encode()).replace(b"\\\\", b"\\")

    bar.allow.click()
    settle(window)
    assert int(ran.read_text("utf-8")) != os.getpid()
    assert window.workspace.session.run.cost == (1.5 if kind == "problem" else 40)
    assert window.files.tab.modified == (recovered and kind == "heuristic")


@pytest.mark.parametrize("example", [1, 2])
def test_an_example_can_be_copied_to_edit(window, code, tmp_path, example):
    code.commands[example].trigger()
    settle(window)
    (bar,) = code.bars
    original, copy = bar.host.path, tmp_path / "copy.py"
    bar.save_copy(copy)
    settle(window)
    run = window.workspace.session.run
    assert copy.read_bytes() == original.read_bytes() and code.bars == [bar]
    assert run.route and run.problem.host(run.settings.heuristic).path == copy


def test_old_versions_of_a_file_leave_no_process(window, code, qtbot, tmp_path):
    before = set(multiprocessing.active_children())
    code.commands[1].trigger()
    settle(window)
    window.enter("grid")
    code.commands[2].trigger()
    settle(window)
    hosts = [bar.host for bar in code.bars]  # Held, so that no finaliser does the job.
    for bar, host in zip(list(code.bars), hosts, strict=True):
        bar.save_copy(tmp_path / host.path.name)
        bar.workspace.settle()
    qtbot.waitUntil(lambda: len(set(multiprocessing.active_children()) - before) == 2)
    window.close_guards.clear()
    window.close()
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) <= before)
