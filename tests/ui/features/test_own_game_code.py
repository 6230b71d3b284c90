"""A user's evaluation and game search in the window."""

import pytest

from explorer.folders import RESOURCES
from explorer.formats.documents.document import encode_document
from explorer.scene import Document
from explorer.session import opponent

LONG = 120_000


@pytest.fixture
def bars(window, monkeypatch):
    monkeypatch.setattr(opponent, "PAUSE", 0)
    return window.own_code.games.bars


def reopen(window, folder):
    saved = folder / "saved.json"
    saved.write_bytes(b"".join(encode_document(Document((window.workspace.scene(),)))))
    window.files.may_replace = lambda domain: True
    window.files.open(saved)
    window.workspace.settle()


def test_an_evaluation_plays_fails_at_a_line_and_is_mended(window, bars, qtbot, tmp_path):
    (file := tmp_path / "mine.py").write_text("def evaluate(position):\n    return 1 / 0\n")
    window.enter("tictactoe")
    window.files.open(file)
    window.workspace.settle()
    session = window.workspace.session
    assert session.subject.players == ("person", str(file))
    session.make_move(session.game.parse_move(session.position, "a1"))
    qtbot.waitUntil(lambda: "mine.py, line 2" in bars[0].message.text(), timeout=LONG)
    assert session.opponent.paused

    file.write_text(
        "DEPTH = 1\ndef evaluate(position):\n    return (2, 2) not in position.theirs\n"
    )
    qtbot.waitUntil(lambda: session.ply == 2, timeout=LONG)
    assert session.subject.play.moves[1].name == "c3" and not bars[0].message.text()
    session.explain()
    for panel in list(window.workspace.sidebar.panels):
        window.workspace.sidebar.show_panel(panel.name)
        window.workspace.settle()
        window.grab()
    assert session.run.settings.own_evaluation is session.files[0]

    reopen(window, tmp_path)
    assert [bar.latest.chosen for bar in bars] == [False] and not session.runs
    bars[0].remove.trigger()
    assert session.subject.players[1] == "medium" and not bars
    session.history.undo()
    assert [bar.allow.isHidden() for bar in bars] == [False]


def test_a_search_is_watched_on_the_tree_and_can_be_stopped(window, bars, qtbot, tmp_path):
    source = (RESOURCES / "python" / "alphabeta.py").read_text()
    (file := tmp_path / "mine.py").write_text(source.replace("child, alpha, beta", "child"))
    window.files.open(file)
    window.workspace.settle()
    workspace, session = window.workspace, window.workspace.session
    assert window.domain == "tree" and workspace.algorithm.currentText() == "alphabeta()"
    session.set_tree(((3.0, 5.0), (2.0, 9.0)))
    workspace.compare.trigger()
    workspace.settle()
    assert [record.leaves for record in session.runs] == [4, 3]
    bars[0].check.trigger()
    workspace.settle()
    assert "alphabeta() is not right as Alpha-beta. No cut is ever" in bars[0].result.text()
    assert [record.leaves for record in session.runs] == [3, 2]
    window.presenter.enter()
    qtbot.waitUntil(lambda: bars[0].mapTo(window, bars[0].rect().topLeft()).y() < 20)
    (buttons := window.presenter.bar).appear()
    assert buttons.y() >= bars[0].mapTo(window, bars[0].rect().bottomLeft()).y()
    window.presenter.leave()
    for panel in list(workspace.sidebar.panels):
        workspace.sidebar.show_panel(panel.name)
        workspace.settle()
        window.grab()

    reopen(window, tmp_path)
    assert not session.runs and "until mine.py has run" in workspace.sentence()
    file.write_text("def minimax(node):\n    __import__('time').sleep(999)\n")
    bars[0].allow.click()
    qtbot.waitUntil(lambda: bars[0].status.text() == "Running line 2…", timeout=LONG)
    bars[0].stop.trigger()
    assert bars[0].message.text() == "mine.py was stopped at line 2."
