import re

import pytest

from explorer.formats.sources import open_source
from explorer.games.explanation import TermChange
from explorer.games.hidden.dominoes.words import signed
from explorer.session.selection import Pick
from explorer.text import Text
from tests.ui.legibility.recording import record
from tests.ui.legibility.tour import settle, window_for
from ui.languages.current import set_language
from ui.text import say, tr


def drawn_with_diagonals(language, panel):
    """All that is written while the pointer is on the current node."""
    with window_for("laptop", language) as window:
        session = window.workspace.session
        session.edit(session.problem.with_options(moves=8))
        session.change(weight=1.5)
        settle(window)
        window.workspace.timeline.go(12)
        window.workspace.sidebar.show_panel(panel)
        node = int(session.run.record.taken[12])
        session.hover(Pick(int(session.run.record.state[node]), node))
        settle(window)
        return [each.text for each in record(window).texts]


@pytest.mark.parametrize("panel", ["tree", "audit"])
def test_no_decimal_point_is_left_after_a_change_to_portuguese(qapp, panel):
    assert any(re.search(r"\d\.\d", text) for text in drawn_with_diagonals("en", panel))
    texts = drawn_with_diagonals("pt_BR", panel)
    assert [text for text in texts if re.search(r"\d\.\d", text)] == []


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_a_pointed_cell_has_the_same_decimals_and_no_half_of_a_sum(qapp, language):
    sums = [text for text in drawn_with_diagonals(language, "tree") if re.search(r"\) +f =", text)]
    assert sums
    assert [text for text in sums if re.search(r"…|[.,]\d{3}", text)] == []


def test_signed_numbers_take_the_decimal_comma(qapp):
    set_language("pt_BR")
    assert say(TermChange(Text("x"), 1.5).text()) == "x +1,5"
    assert tr("{value}", value=signed(-0.25)) == "−0,25"


def test_an_exercise_tree_shows_and_takes_the_decimal_comma(qapp):
    with window_for("laptop", "pt_BR") as window:
        window.show_scene(open_source("tree:[[1.5,2.25],[0.5,3]]").scenes[0])
        settle(window)
        workspace = window.workspace
        workspace.timeline.go(workspace.timeline.last)
        settle(window)
        texts = [each.text for each in record(window).texts]
        assert "2,25" in texts and [text for text in texts if re.search(r"\d\.\d", text)] == []
        workspace._set_leaf((0, 0), "7,5")
        workspace._set_leaf((1, 1), "[7,5]")
        assert workspace.session.subject.tree == ((7.5, 2.25), (0.5, (7, 5)))
