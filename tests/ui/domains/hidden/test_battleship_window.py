from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QSpinBox

from explorer.formats.documents.document import decode_document, encode_document
from explorer.games.hidden import battleship
from explorer.games.hidden.battleship import Fleet, Setup, Ship, ShipPlacement
from explorer.games.hidden.levels import Level
from explorer.scene import END, Document
from tests.ui.helpers import press_on_board as press
from ui.domains.battleship.painter import short
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import THEMES

Key, LEFT, RIGHT = Qt.Key, Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
FLEET = Fleet(tuple(ShipPlacement(ship, 0, 2 * row) for row, ship in enumerate(Ship)))
WATCHED = Setup(FLEET, seed=1)
PLAYED = replace(WATCHED, enemy=FLEET)


def at(workspace, square, sea=0):
    return workspace.boards.lanes[0].layouts()[sea].cell(square).center().toPoint()


def click(qtbot, workspace, square, sea=0, button=LEFT):
    qtbot.mouseClick(workspace.boards.lanes[0], button, pos=at(workspace, square, sea))
    workspace.settle()


def drag(qtbot, workspace, first, last, sea=0):
    qtbot.mousePress(workspace.boards.lanes[0], LEFT, pos=at(workspace, first, sea))
    qtbot.mouseMove(workspace.boards.lanes[0], at(workspace, last, sea))
    qtbot.mouseRelease(workspace.boards.lanes[0], LEFT, pos=at(workspace, last, sea))
    workspace.settle()


def test_the_example_is_a_hunt_to_step_through(qtbot, window):
    window.enter("battleship")
    workspace = window.workspace
    workspace.settle()
    press(qtbot, workspace, Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert len(workspace.session.seas[0].view.shots) == 1
    assert "placements was 34" in workspace.transport.sentence.text
    press(qtbot, workspace, Key.Key_End)
    assert sum(shot.hit for shot in workspace.session.seas[0].view.shots) == 17
    assert "whole fleet is sunk" in workspace.transport.sentence.text


def test_a_ship_is_dragged_but_never_onto_another_or_off_the_sea(qtbot, show):
    workspace = show(WATCHED)
    drag(qtbot, workspace, (0, 0), (9, 1))
    assert workspace.session.subject.fleet.placements[0] == ShipPlacement(Ship.CARRIER, 5, 1)
    drag(qtbot, workspace, (5, 1), (1, 2))
    assert workspace.prompt.text() == "The carrier overlaps the battleship."
    workspace.session.history.undo()
    assert workspace.session.subject == WATCHED


def test_a_ship_turns_about_the_square_held_or_slides_to_fit(qtbot, show):
    workspace = show(WATCHED)
    click(qtbot, workspace, (4, 0), button=RIGHT)
    assert workspace.session.subject.fleet.placements[0] == ShipPlacement(
        Ship.CARRIER, 4, 0, down=True
    )
    press(qtbot, workspace, Key.Key_Right, Key.Key_Down, modifier=CONTROL)
    assert workspace.session.subject.fleet.placements[0] == ShipPlacement(
        Ship.CARRIER, 5, 1, down=True
    )
    press(qtbot, workspace, Key.Key_R)
    assert workspace.session.subject.fleet.placements[0] == ShipPlacement(Ship.CARRIER, 5, 1)
    before = workspace.session.subject.fleet
    press(qtbot, workspace, Key.Key_S)
    assert workspace.session.run.fleet == workspace.session.subject.fleet != before


def test_a_click_lists_the_placements_that_cover_a_square(qtbot, show):
    workspace = show(WATCHED)
    click(qtbot, workspace, (9, 9))
    assert len(workspace.session.covering()) == 10  # Each ship, across and down.
    panel = workspace.view("placements")
    assert panel.accessibleDescription() == "Placements that cover J10: 10."
    for y in range(0, panel.height(), 4):
        qtbot.mouseMove(panel, QPoint(110, y))
        if workspace.session.pointed:
            break
    assert workspace.session.pointed == ShipPlacement(Ship.CARRIER, 5, 9)


def test_a_person_wins_with_the_mouse_and_can_take_a_shot_back(qtbot, show):
    workspace = show(PLAYED)
    for square in (s for ship in FLEET.placements for s in ship.squares):
        assert not workspace.session.seas[0].ships
        click(qtbot, workspace, square)
    assert workspace.transport.sentence.text.endswith("You win.")
    assert workspace.session.seas[0].ships == FLEET.placements
    click(qtbot, workspace, (9, 9))
    assert len(workspace.session.subject.shots) == 17
    workspace.session.history.undo()
    workspace.settle()
    assert (workspace.timeline.step, workspace.session.seas[0].ships) == (32, ())


def test_a_person_fires_by_keyboard_once_at_a_square_and_then_cannot_move_a_ship(qtbot, show):
    workspace = show(PLAYED)
    press(qtbot, workspace, Key.Key_Down, Key.Key_Down, Key.Key_Right, modifier=SHIFT)
    press(qtbot, workspace, Key.Key_Return, Key.Key_Return, Key.Key_S)
    drag(qtbot, workspace, (0, 0), (3, 1), sea=1)
    assert workspace.session.subject == replace(PLAYED, shots=((1, 1),))
    assert workspace.transport.sentence.text.startswith("You fired at B2 and missed. Hard fired")


def test_a_click_on_an_earlier_step_returns_to_the_game_and_fires_nothing(qtbot, show):
    workspace = show(replace(PLAYED, shots=((9, 9), (8, 8))), step=1)
    click(qtbot, workspace, (5, 5))
    assert (len(workspace.session.subject.shots), workspace.timeline.step) == (2, 4)


def test_nothing_shown_depends_on_the_computers_fleet(show, everything):
    shots = (0, 0), (9, 9), (1, 0)
    moved = FLEET.moved(ShipPlacement(Ship.DESTROYER, 7, 4)).moved(
        ShipPlacement(Ship.CRUISER, 6, 6, True)
    )
    games = [replace(PLAYED, enemy=enemy, shots=shots) for enemy in (FLEET, moved)]

    def given(game, **view):
        show(game, END, square="H5", **view)
        return everything()

    given(games[0])
    assert given(games[0]) == given(games[1])
    assert given(games[0], compare="on") == given(games[1], compare="on")
    assert given(games[0], face_up="on") != given(games[1], face_up="on")


def test_a_new_game_is_face_down_and_the_shooters_view_hides_the_ships(qtbot, show):
    workspace = show(WATCHED, face_up="on")
    press(qtbot, workspace, Key.Key_K)
    assert not workspace.session.seas[0].ships
    press(qtbot, workspace, Key.Key_K)
    workspace.play.trigger()
    workspace.settle()
    assert [waters.ships for waters in workspace.session.seas] == [(), FLEET.placements]


def test_the_levels_are_compared_on_one_fleet_and_the_game_is_kept(show):
    game = replace(PLAYED, shots=((9, 9),))
    workspace = show(game, END)
    workspace.compare.trigger()
    workspace.settle()
    workspace.timeline.to_end()
    shots = [hunt.steps for hunt in battleship.compare(FLEET, game.seed)]
    assert [len(waters.view.shots) for waters in workspace.session.seas] == shots
    assert f"Hard sank the fleet on shot {shots[2]}." in workspace.transport.sentence.text
    workspace.compare.trigger()
    workspace.settle()
    assert (workspace.session.subject, workspace.timeline.step) == (game, 2)


def test_many_games_are_plotted_and_can_be_cancelled(qtbot, show):
    workspace = show(WATCHED, games="300", games_seed="4")
    plot = workspace.view("plot")
    assert plot.results[2] == battleship.distribution(Level.HARD, 300, 4)
    assert [sum(series.y) for series in plot.chart.series] == pytest.approx([100] * 3)
    plot.again.trigger()
    dialog = plot.findChild(QDialog)
    dialog.findChild(QSpinBox).setValue(1_000_000)
    dialog.accept()
    qtbot.waitUntil(workspace.transport.busy.isVisible)
    workspace.transport.cancel.trigger()
    assert not workspace.transport.busy.isVisible()
    assert plot.results[2].games == 300
    assert workspace.scene().view["games"] == "300"


def test_a_scene_survives_a_document(window, show):
    game = replace(PLAYED, shots=((9, 9), (0, 0)))
    scene = show(game, 3, heat="off", square="C4,1", panels="placements,hits").scene()
    assert (scene.step, scene.view["heat"], scene.view["square"]) == (3, "off", "C4,1")
    show(WATCHED)
    window.show_scene(decode_document(b"".join(encode_document(Document((scene,))))).scenes[0])
    window.workspace.settle()
    assert window.workspace.scene() == scene
    assert window.workspace.session.selected == (1, (2, 3))


def test_a_view_written_carelessly_is_ignored(show):
    workspace = show(WATCHED, 10**9, square="Z99,7", games="2", games_seed="²", panels="none")
    assert (workspace.session.selected, workspace.timeline.step) == (None, workspace.timeline.last)


@pytest.mark.parametrize("theme", THEMES)
def test_the_seas_fit_a_small_window(window, show, theme):
    appearance().set_theme(THEMES[theme])
    workspace = show(PLAYED, compare="on")
    window.resize(1024, 768)
    window.grab()
    assert window.width() == 1024 and len(workspace.boards.lanes) == 3
    for lane, board in enumerate(workspace.boards.lanes):
        chart = board.layouts()[lane]
        assert board.rect().contains(chart.grid.united(chart.roster).toRect())
        assert chart.side > 18


def test_weights_are_written_short():
    weights = 0, 999, 1000, 9949, 9950, 125_000, 999_600, 6_250_000
    assert list(map(short, weights)) == ["0", "999", "1.0k", "9.9k", "10k", "125k", "1.0M", "6.2M"]
