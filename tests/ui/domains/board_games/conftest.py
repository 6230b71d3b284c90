import pytest
from PySide6.QtCore import Qt

from explorer.formats.documents.game_search import with_game_search
from explorer.games.catalogue import find_game
from explorer.games.play import Play
from explorer.games.study import Study
from explorer.scene import Scene
from explorer.session import opponent


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(opponent, "PAUSE", 0)


@pytest.fixture
def sit(window):
    """Open a game, by default for two people."""

    def sit(name, start=None, players=("person", "person"), step=0, **view):
        game = find_game(name)
        play = Play.begin(game, game.parse(start) if start else None)
        window.show_scene(with_game_search(Scene(Study(play, players), step=step, view=view)))
        window.workspace.settle()
        return window.workspace

    return sit


@pytest.fixture
def click(qtbot):
    """Click squares by name, or places in a hand."""

    def click(board, *spots, button=Qt.MouseButton.LeftButton):
        layout = board.board_layout()
        named = {board.game.square_name(square): square for square in layout.squares()}
        for spot in spots:
            place = layout.box(named.get(spot, spot)).center().toPoint()
            qtbot.mouseClick(board, button, pos=place)

    return click
