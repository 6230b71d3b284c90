from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from explorer.errors import InputError
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from explorer.games.algorithms import minimax
from explorer.games.catalogue import GAMES
from explorer.games.structures.recorder import CUT
from explorer.scene import END, Document

PGN = '[White "Ann"]\n[Black "<b>Bo</b>"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def cells(table):
    table.prepare()
    return {table.row(n).cells[0]: table.row(n).cells[1:] for n in range(table.count)}


def test_why_opens_the_very_search_that_chose_the_move(sit, click, press):
    workspace = sit("tictactoe", players=("person", "hard"))
    click(workspace.main_board, "a1")
    workspace.settle()
    record = workspace.session.record
    press("Y")
    workspace.settle()
    assert workspace.session.record is record
    assert workspace.timeline.step == record.steps - 1
    assert workspace.transport.sentence.text == "b2 is the best move at depth 9. Value for X: 0."
    assert workspace.main_board.picture.best.name == "b2"
    press("Home", "Right")
    assert workspace.main_board.picture.imagined
    assert not workspace.main_board.moves
    press("P")
    assert (workspace.session.ply, workspace.timeline.last) == (2, 2)


def test_a_selected_node_shows_its_position_terms_and_cut(sit, qtbot):
    workspace = sit("tictactoe", mode="search", depth="2", step=END, panels="tree,evaluation")
    tree, record = workspace.view("tree"), workspace.session.record
    node = record.best_line(record.steps - 1)[1]
    qtbot.mouseClick(tree, Qt.MouseButton.LeftButton, pos=tree.box_of(node).center().toPoint())
    assert list(workspace.main_board.picture.pieces) == [(1, 1)]
    assert cells(workspace.view("evaluation"))["Open lines"] == ["4", "1", "4"]
    workspace.session.select_node(0, record.kind.tolist().index(CUT))
    assert workspace.transport.sentence.text.startswith("Cut: MIN can hold this to")


def test_a_switch_saves_nodes_and_keeps_the_value(sit, press):
    workspace = sit("tictactoe", mode="search", depth="6", step=END)
    plain = workspace.session.record
    press("T")
    workspace.settle()
    tabled = workspace.session.record
    assert tabled.value == plain.value
    assert tabled.nodes < plain.nodes
    assert f"{tabled.nodes:,}" in workspace.transport.counters.text()


def test_comparison_sets_minimax_beside_alpha_beta(sit):
    workspace = sit("tictactoe", depth="3")
    workspace.compare.trigger()
    workspace.settle()
    facts = cells(workspace.view("comparison"))
    assert facts["Nodes"][1] == str(1 + 9 + 72 + 504)
    assert int(facts["Nodes"][0]) < 300
    assert facts["Value"][0] == facts["Value"][1]
    assert [tree.tree.count for tree in workspace.board().lanes] == [
        len(record) for record in workspace.session.runs
    ]


def test_plots_show_growth_and_each_depths_move(sit):
    workspace = sit("tictactoe", mode="search", depth="3", panels="plot")
    minimax, alphabeta, full, half = workspace.view("plot").chart.series
    assert minimax.y == [10, 82, 586]
    assert alphabeta.y[-1] == workspace.session.record.nodes
    assert (full.y[-1], half.y[-1]) == pytest.approx((504, 504**0.5))
    workspace.sidebar.show_panel("deepening")
    workspace.settle()
    line, best = workspace.view("deepening").chart.series
    assert (line.y, best.title) == ([1, 2, 3], "b2")


def test_an_endless_search_can_be_cancelled(sit, press):
    workspace = sit("reversi", mode="search")
    workspace.controls.controls.depth.setValue(40)
    press("Ctrl+.")
    workspace.settle()
    assert "cancelled" in workspace.transport.sentence.text
    workspace.controls.controls.depth.setValue(1)
    workspace.settle()
    assert workspace.session.record.nodes == 5


@pytest.mark.parametrize("name", GAMES)
def test_a_document_restores_everything_and_every_view_draws(sit, click, window, name):
    workspace = sit(name, depth="2", ordering="on", flip="on")
    for _ in range(2):
        workspace.session.make_move(workspace.main_board.moves[0])
    workspace.session.go_to(1)
    workspace.compare.trigger()
    workspace.settle()
    workspace.timeline.seek(5)
    scene = workspace.scene()
    sit(name)
    window.show_scene(decode_document(b"".join(encode_document(Document((scene,))))).scenes[0])
    workspace.settle()
    assert workspace.scene() == scene
    assert (workspace.session.ply, workspace.timeline.step, workspace.main_board.flipped) == (
        1,
        5,
        True,
    )
    for view in workspace.view_names():
        workspace.sidebar.show_panel(view)
        workspace.settle()
        image = workspace.view(view).grab().toImage()
        assert len(set(bytes(image.bits()))) > 8


def test_a_record_opens_through_the_window(window, tmp_path):
    (tmp_path / "fool.PGN").write_text(PGN, "utf-16")
    window.files.open(tmp_path / "fool.PGN")
    workspace = window.workspace
    assert workspace.transport.sentence.text == "Black played Qh4#. Checkmate. Black wins."
    assert workspace.main_board.picture.names[1] == "Black  ·  <b>Bo</b>  ·  Winner"
    assert window.file_menu.commands["copy"].isEnabled()
    assert not window.files.tab.modified


def test_one_of_several_games_is_chosen_and_a_bad_one_named(tmp_path):
    path = tmp_path / "three.pgn"
    path.write_text(PGN + '\n[White "C"]\n\n1. e4 *\n\n[White "D"]\n\n1. e5 *\n')
    assert open_source(path, game=2).scenes[0].subject.names == ("C", "")
    with pytest.raises(InputError, match=r"three\.pgn: Game 3"):
        open_source(path, game=3)


@pytest.mark.parametrize(("name", "end"), [("chess", "pgn"), ("shogi", "kif"), ("checkers", "pdn")])
def test_a_game_is_saved_as_a_record(sit, tmp_path, name, end):
    workspace = sit(name)
    for _ in range(3):
        workspace.session.make_move(workspace.main_board.moves[-1])
    save(workspace.session.subject, tmp_path / f"game.{end}")
    assert open_source(tmp_path / f"game.{end}").scenes[0].subject == workspace.session.subject


def test_an_algorithm_chooses_its_panels_and_switches(sit, monkeypatch):
    bare = replace(minimax.ALGORITHM, panels=("plot",), switches=("table",))
    monkeypatch.setattr(minimax, "ALGORITHM", bare)
    workspace = sit("tictactoe", mode="search", depth="2")
    for algorithm, offered in ("minimax", False), ("alphabeta", True):
        workspace.session.change(algorithm=algorithm)
        workspace.settle()
        enabled = {each.text() for each in workspace.commands["view"] if each and each.isEnabled()}
        assert "plot" in workspace.view_names() and "Transposition table" in enabled
        assert ("deepening" in workspace.view_names()) == ("Move ordering" in enabled) == offered
