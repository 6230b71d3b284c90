import csv
import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from explorer import Grid, Puzzle
from explorer.analysis.relaxation import Rule
from explorer.scene import Scene
from tests.analysis.test_true_statements import walled_serpentine
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import THEMES
from ui.toolkit.widgets import file_dialogs
from ui.views.laboratory import verdict_tracker as judge
from ui.views.laboratory.verdict import VerdictStrip

LEFT = Qt.MouseButton.LeftButton


def panel(window, name):
    window.workspace.sidebar.show_panel(name)
    window.workspace.settle()
    return window.workspace.view(name)


def change(window, **settings):
    window.workspace.session.change(**settings)
    window.workspace.settle()


def choose(qtbot, choice, steps):
    for _ in range(steps):
        qtbot.keyClick(choice, Qt.Key.Key_Down)


def click_row(qtbot, table, index):
    qtbot.mouseClick(table.view.viewport(), LEFT, pos=table.row_rect(index).center().toPoint())


def test_the_verdict_stands_only_at_the_end_and_marks_the_board(qtbot, window):
    workspace, session = window.workspace, window.workspace.session
    strip = workspace.findChild(VerdictStrip)
    change(window, algorithm="greedy")
    assert not strip.banner.accessibleDescription()
    board = workspace.boards.size()
    workspace.timeline.to_end()
    workspace.settle()
    assert "cost 52, but the best route costs 40" in strip.banner.accessibleDescription()
    overlay = session.overlays["verdict"]
    assert (len(overlay.route), session.problem.values(overlay.marked)) == (41, [(0, 7)])
    qtbot.wait(10)
    assert workspace.boards.size() == board
    qtbot.mouseClick(strip.why, LEFT)
    assert workspace.view("verdict").isVisible()
    assert session.selected.state == overlay.marked[0]
    workspace.timeline.back()
    assert not session.overlays and not strip.banner.accessibleDescription()


def test_the_verdict_follows_an_edit(window):
    workspace, session = window.workspace, window.workspace.session
    workspace.timeline.to_end()
    change(window, weight=3.0)
    session.edit(session.problem.with_options(goal=(3, 8)))
    workspace.settle()
    assert panel(window, "verdict").accessibleDescription().startswith("Optimal")
    assert not session.overlays
    workspace.session.history.undo()
    workspace.settle()
    assert "verdict" in session.overlays


def test_a_slow_verdict_does_not_hold_up_the_next_search(qtbot, window, monkeypatch):
    release, session = threading.Event(), window.workspace.session
    monkeypatch.setattr(judge, "verdict", lambda run, progress: release.wait() and progress(1))
    try:
        window.workspace.timeline.to_end()
        assert "Working out" in window.workspace.verdicts.notice
        session.change(algorithm="ucs")
        qtbot.waitUntil(lambda: session.run.expanded == 400)
    finally:
        release.set()


def test_the_audit_follows_the_weight_and_goes_to_a_violation(qtbot, window):
    audit, session = panel(window, "audit"), window.workspace.session
    assert audit.findings.accessibleDescription().startswith("Admissible")
    assert audit.violations.isHidden()
    change(window, weight=3.0)
    assert "447 of 449" in audit.findings.accessibleDescription()
    click_row(qtbot, audit.violations, 0)
    assert session.problem.label(session.selected.state) == "(0, 16)"
    session.select(None)
    qtbot.mouseClick(audit.plot, LEFT, pos=audit.plot.pixel_of(52, 51).toPoint())
    found = audit.task.result.audit
    (place,) = found.places(np.array([session.selected.state]))
    assert found.h_star[place] == pytest.approx(52, abs=1)


def test_the_audits_numbers_are_on_the_board_while_it_is_in_sight(qtbot, window):
    audit, session = panel(window, "audit"), window.workspace.session
    at_start = []
    for _ in range(3):
        choose(qtbot, audit.layer, 1)
        overlay = session.overlays["audit"]
        at_start += list(overlay.values[overlay.states == session.problem.start_state])
    assert at_start == [28, 40, 12]
    session.edit(session.problem.with_options(goal=(3, 8)))
    window.workspace.settle()
    assert session.overlays["audit"].values.min() == 0
    panel(window, "verdict")
    assert not session.overlays
    change(window, weight=2.0)
    assert audit.task.question is None


def test_the_proof_follows_the_timeline(window):
    proof, session = panel(window, "proof"), window.workspace.session
    assert "f = 0 + 28 = 28 ≤ C* = 40" in proof.accessibleDescription()
    window.workspace.timeline.go(200)
    assert proof.argument.holds and proof.argument.node in session.moment().frontier
    assert list(session.overlays["proof"].marked) == [session.run.record.state[proof.argument.node]]
    change(window, algorithm="greedy")
    assert "Choose A*" in proof.accessibleDescription()
    assert "proof" not in session.overlays


def test_striking_rules_out_leaves_each_heuristic(qtbot, window):
    window.show_scene(Scene(Puzzle.parse("724/506/831").with_options(goal="012/345/678")))
    window.workspace.settle()
    relaxation = panel(window, "relaxation")
    titles = [relaxation.board.lines()[0].text]
    for rule in Rule.BLANK, Rule.ADJACENT, Rule.BLANK, Rule.BLANK:
        qtbot.mouseClick(relaxation.rules[rule], LEFT)
        titles.append(relaxation.board.lines()[0].text)
    assert titles[:4] == [
        "True cost (h*) = 26",
        "Manhattan (h₂) = 18",
        "Misplaced tiles (h₁) = 8",
        "Gaschnig's heuristic = 8",
    ]
    relaxation.use.trigger()
    assert window.workspace.session.settings.heuristic == "misplaced"


def save(panel, path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "_chosen", lambda dialog: path)
    panel.save.trigger()


def test_a_sweep_is_run_tried_saved_and_dropped_by_an_edit(qtbot, window, tmp_path, monkeypatch):
    experiment, session = panel(window, "experiment"), window.workspace.session
    qtbot.mouseClick(experiment.go, LEFT)
    window.workspace.settle()
    plot = experiment.plots[0]
    qtbot.wait(10)
    qtbot.mouseClick(plot, LEFT, pos=plot.pixel_of(3, 150).toPoint())
    assert session.settings.weight == 3
    save(experiment, tmp_path / "sweep.csv", monkeypatch)
    rows = list(csv.DictReader((tmp_path / "sweep.csv").read_text("utf-8").splitlines()))
    assert {row["weight"]: row["expanded"] for row in rows}["1"] == "267"
    save(experiment, tmp_path / "missing" / "sweep.csv", monkeypatch)
    assert "could not be saved" in experiment.findChild(QMessageBox).text()
    session.edit(session.problem.with_options(goal=(3, 8)))
    assert not experiment.save.isEnabled()


def test_the_experiment_can_be_cancelled_and_run_again(qtbot, window):
    experiment = panel(window, "experiment")
    choose(qtbot, experiment.kind, 1)
    experiment.options.boards.setValue(20_000)
    qtbot.mouseClick(experiment.go, LEFT)
    assert experiment.go.text() == "Cancel"
    qtbot.mouseClick(experiment.go, LEFT)
    assert (experiment.go.text(), experiment.task.result) == ("Run", None)
    experiment.options.boards.setValue(2)
    qtbot.mouseClick(experiment.go, LEFT)
    window.workspace.settle()
    assert (experiment.table.count, len(experiment.plots[0].chart.series)) == (14, 2)
    for box in experiment.options.heuristics.values():
        box.setChecked(False)
    qtbot.mouseClick(experiment.go, LEFT)
    window.workspace.settle()
    assert "needs a heuristic" in experiment.plots[0].chart.empty


@pytest.mark.parametrize(
    ("cells", "goal", "said"), [([1], 0, "Optimal"), ([1, 0, 1], 2, "There is no route")]
)
def test_every_panel_paints_the_least_of_problems_in_every_theme(qtbot, window, cells, goal, said):
    window.show_scene(Scene(Grid(np.array([cells], np.uint8), (0, 0), (goal, 0))))
    window.workspace.timeline.to_end()
    window.workspace.settle()
    qtbot.mouseClick(panel(window, "experiment").go, LEFT)
    for name in "audit", "proof", "experiment", "verdict":
        pictures = []
        for theme in THEMES.values():
            appearance().set_theme(theme)
            pictures.append(panel(window, name).grab().toImage())
        assert pictures[0] != pictures[1]
    assert panel(window, "verdict").accessibleDescription().startswith(said)


def test_the_verdict_and_the_proof_ring_one_node(window):
    workspace, session = window.workspace, window.workspace.session
    session.edit(walled_serpentine())
    change(window, weight=2.5)
    workspace.timeline.to_end()
    said = panel(window, "proof").accessibleDescription()
    (blamed,) = session.overlays["verdict"].marked
    assert list(session.overlays["proof"].marked) == [blamed]
    assert f"With f = {session.run.f(session.moment().node_of(blamed)):g}," in said


def test_a_run_with_no_route_has_a_verdict_that_blames_no_node(qtbot, window):
    workspace, session = window.workspace, window.workspace.session
    change(window, max_nodes=100)
    workspace.timeline.to_end()
    workspace.settle()
    strip = workspace.findChild(VerdictStrip)
    assert "one of cost 40 exists. Cause: the budget." in strip.banner.accessibleDescription()
    qtbot.mouseClick(strip.why, LEFT)
    assert session.selected is None and not len(session.overlays["verdict"].marked)
