"""A board whose pieces fall."""

import pytest


def played(workspace):
    return workspace.session.game.format(workspace.session.subject.play.position)


@pytest.mark.parametrize("flip", ["on", "off"])
def test_a_click_anywhere_in_a_column_drops_a_disc(sit, click, flip):
    workspace = sit("connect4", "111111", flip=flip)
    click(workspace.main_board, "4f", "4a", "1a", "7c")
    assert played(workspace) == "111111447"
    assert workspace.prompt.text() == "Click a column."
    layout = workspace.main_board.board_layout()
    assert layout.box((6, 5)).bottom() == layout.area.bottom()
    assert (layout.box((6, 5)).left() == layout.area.left()) == (flip == "on")


def test_the_keys_pick_a_column(sit, press):
    workspace = sit("connect4")
    workspace.main_board.setFocus()
    press("Down", "Return", "Right", "Return", "Return")
    assert played(workspace) == "455"
    assert workspace.main_board.accessibleDescription() == "Column 5"
    assert workspace.main_board.marked().cursor == ((4, 0), (4, 5))
