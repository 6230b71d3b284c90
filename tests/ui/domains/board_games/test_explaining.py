import random

import pytest
from PySide6.QtCore import Qt

from explorer.errors import InputError
from explorer.formats.documents.document import decode_document, encode_document
from explorer.scene import Document
from explorer.session.timeline import END
from tests.ui.legibility.recording import record


class Careless(random.Random):
    """Dice with which a level always plays its next best move."""

    def random(self):
        return 0


def rows(table):
    table.prepare()
    return [list(table.row(n).cells) for n in range(table.count)]


def drawn(window, view):
    window.workspace.settle()
    return [text.text for text in record(window).texts if text.widget is view]


def reopen(window, edit=lambda saved: saved):
    saved = b"".join(encode_document(Document((window.workspace.scene(),))))
    window.show_scene(window.workspace.blank_scene())
    window.show_scene(decode_document(edit(saved)).scenes[0])
    window.workspace.settle()


def test_why_ranks_the_moves_and_follows_the_selected_one(sit, click, press):
    workspace = sit("tictactoe", "X---O---- X", players=("person", "hard"))
    click(workspace.main_board, "a2")
    workspace.settle()
    press("Y")
    workspace.settle()
    why = workspace.view("why")
    assert why.isVisible() and "Every other move loses to a3." in why.summary
    best, *others = rows(why.table)
    assert best[:2] == ["a3", "0"]
    assert [row[1:3] for row in others] == [["win in 1", "a3"]] * 5
    why.setFocus()
    press("Down")
    assert why.story == f"After {others[0][0]}, a3, X has won."
    assert workspace.main_board.picture.last.name == others[0][0]
    workspace.timeline.seek(3)
    assert (why.summary, why.table.count) == ("", 0)


def test_max_keeps_its_side_and_the_total_is_the_sum_of_the_terms(sit, window):
    workspace = sit("reversi", players=("person", "medium"), panels="tree,evaluation")
    tree, table = workspace.view("tree"), workspace.view("evaluation")
    assert tree.caption().startswith("MAX is Black") and tree.level_names()[0] == "MAX"
    workspace.session.make_move(workspace.main_board.moves[0])
    workspace.settle()
    assert tree.caption().startswith("MAX is Black") and tree.level_names()[0] == "MIN"
    found = workspace.session.record
    moves = workspace.session.subject.play.moves[0], *found.line
    for node, move in zip(found.best_line(found.steps - 1), moves, strict=True):
        workspace.session.select_node(0, node)
        total, *terms = rows(table)
        assert float(total[-1]) == sum(float(term[-1]) for term in terms)
        assert total[0] == f"Total after {move.name}"
    assert float(total[-1]) == found.value
    assert {"For Black", "Weight"} <= set(drawn(window, table))


def test_a_weak_move_is_marked_saved_and_taken_back(sit, click, window, press):
    workspace = sit("tictactoe", "X---O---- X", players=("person", "medium"))
    workspace.session.opponent.dice = Careless(1)
    click(workspace.main_board, "a2")
    workspace.settle()
    name = workspace.session.subject.play.moves[-1].name
    assert {"played", "weak", "best"} <= set(drawn(window, workspace.view("tree")))
    for _ in range(2):
        assert workspace.transport.sentence.text.startswith(f"O played {name}, a weak move")
        assert rows(workspace.view("moves"))[-1][2:] == [f"{name}?", "weak on purpose"]
        reopen(window)
    press("Y")
    workspace.settle()
    assert f"O played {name}, a weak move" in workspace.view("why").summary
    press("P", "U")
    assert not workspace.session.subject.play.weak
    workspace.session.history.undo()
    with pytest.raises(InputError, match="no ply 2"):
        reopen(window, lambda saved: saved.replace(b'"moves"', b'"names"'))


def test_a_wide_tree_folds_and_unfolds(sit, qtbot, window):
    workspace = sit("chess", mode="search", algorithm="minimax", depth="1", step=END, panels="tree")
    tree, found = workspace.view("tree"), workspace.session.record
    *shown, others = sorted(tree.placing.layout.nodes[1:].tolist(), key=tree.others_at)
    hidden = tree.others_at(others)
    assert sorted(shown + hidden) == list(range(1, 21)) and len(shown) == 5
    values = [[found.state(node, found.steps).value for node in part] for part in (shown, hidden)]
    assert min(values[0]) >= max(values[1])
    assert {"15", "others"} <= set(drawn(window, tree))
    qtbot.mouseClick(tree, Qt.MouseButton.LeftButton, pos=tree.box_of(others).center().toPoint())
    assert tree.placing.count == 21 and workspace.session.selected is None
    reopen(window)
    assert tree.placing.count == 21
    tree.unfolded.trigger()
    assert tree.placing.count == 7


def test_a_long_jump_has_its_name(sit, window):
    start = "B:W10,19,27,30,32,21:B6,1,2,3,17,9"
    workspace = sit("checkers", start, mode="search", depth="2", step=END, panels="tree")
    assert "6x15x24x31" in drawn(window, workspace.view("tree"))


def test_why_comes_into_sight_while_presenting(sit, click, window):
    workspace = sit("tictactoe")
    click(workspace.main_board, "b2")
    window.presenter.enter()
    window.presenter.choose_panels([])
    workspace.controls.why.trigger()
    workspace.settle()
    assert workspace.view("why").isVisible() and workspace.view("why").table.count == 9


def test_why_explains_an_ending_that_took_several_guesses(sit, click, press):
    start = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
    workspace = sit("reversi", start, players=("person", "hard"))
    click(workspace.main_board, "g8")
    workspace.settle()
    press("Y")
    workspace.settle()
    assert (workspace.session.runs[0].parent < 0).sum() > 1
    assert rows(workspace.view("why").table)[0][1] == "win by 18"
