"""The list of algorithms, their own options, and what each shows on the board and beside it."""

from PySide6.QtCore import Qt

from explorer.formats.documents.document import decode_document, encode_document
from explorer.scene import Document
from tests.ui.helpers import cells
from tests.ui.views.test_search_views import show
from ui.domains.routes.editor import RouteBoard
from ui.domains.routes.settings_bar import SettingsBar
from ui.toolkit.theme import LIGHT
from ui.views.search_titles import search_title


def bar_of(window):
    return window.workspace.findChild(SettingsBar)


def shown(bar):
    boxes = [name for name, box in bar.parameters.boxes.items() if box.isVisible()]
    return [*["h"] * bar.heuristic.isVisible(), *["w"] * bar.dial.isVisible(), *boxes]


def marked(window):
    board = window.workspace.findChild(RouteBoard)
    label = board.session.problem.label
    return [[*map(label, each.route), *map(label, each.marked)] for each in board.overlays]


def test_the_keys_step_over_the_names_of_families(window, qtbot):
    show(window, "tree", algorithm="guided-dfs")
    choice, session = bar_of(window).algorithm, window.workspace.session
    assert choice.itemText(choice.currentIndex() + 1) == "Uninformed"
    qtbot.keyClick(choice, Qt.Key.Key_Down)
    assert session.settings.algorithm == "ucs"
    choice.turn(-1)
    assert session.settings.algorithm == "guided-dfs"


def test_an_option_shows_only_where_it_acts(window):
    for settings, expected in (
        ({"algorithm": "astar"}, ["h", "w"]),
        ({"algorithm": "dls"}, ["limit"]),
        ({"algorithm": "branch-and-bound"}, ["h", "w", "bound"]),
        ({"algorithm": "beam"}, ["h", "width"]),
        ({"algorithm": "hill-climbing"}, ["h", "sideways", "restarts"]),
        ({"restarts": 1}, ["h", "sideways", "restarts", "seed"]),
        ({"algorithm": "dfs"}, []),
        ({"ties": "random"}, ["seed"]),
        ({"algorithm": "iddfs"}, []),
    ):
        show(window, "tree", **settings)
        assert shown(bar_of(window)) == expected


def test_a_box_changes_the_search_and_is_saved(window, qtbot):
    show(window, "tree", 0, "romania", algorithm="dls", limit=2)
    session = window.workspace.session
    assert session.run.cut_off
    qtbot.keyClick(bar_of(window).parameters.boxes["limit"], Qt.Key.Key_Up)
    window.workspace.settle()
    assert (session.run.cost, search_title(session.run)) == (450, "Depth-limited, limit 3")
    saved = b"".join(encode_document(Document((session.scene(),))))
    assert decode_document(saved).scenes[0].searches[0].limit == 3


def test_routes_are_listed_and_drawn_as_they_are_found(window):
    table = show(window, "routes", 5, "romania", algorithm="every-route", successors="name")
    assert cells(table) == [["1", "4", "450", "Arad › Sibiu › Fagaras › Bucharest"]]
    assert marked(window) == [["Arad", "Sibiu", "Fagaras", "Bucharest"]]
    show(window, "routes", 3)
    assert (table.count, marked(window)) == (0, [])
    assert show(window, "routes", 99).count == 10


def test_the_board_rings_where_a_climb_stuck(window):
    show(window, "tree", 14, "serpentine", algorithm="hill-climbing", restarts=1)
    assert marked(window) == [["(10, 5)"]]
    show(window, "tree", 13)
    assert marked(window) == [[]]


def test_the_board_rings_the_states_at_a_depth_limit(window):
    show(window, "tree", 5, "romania", algorithm="dls", limit=2)
    assert sorted(*marked(window)) == ["Fagaras", "Oradea", "Rimnicu Vilcea"]
    show(window, "tree", 99, limit=3)
    assert marked(window)[0] == []  # The goal is at the limit, but did not stop the search.
    show(window, "tree", 0, limit=10)
    assert search_title(window.workspace.session.run) == "Depth-limited, limit 10"


def test_the_audit_is_of_the_heuristic_that_theta_star_uses(window):
    words = show(
        window, "audit", 0, "serpentine", algorithm="theta"
    ).findings.accessibleDescription()
    assert "Euclidean. Checked" in words and "any angle" in words


def test_lines_of_sight_are_drawn_clear_or_blocked(window):
    show(window, "tree", 0, "asteroids", algorithm="theta")
    board, colours = window.workspace.findChild(RouteBoard), set()
    for step in range(window.workspace.session.run.steps):
        window.workspace.timeline.seek(step)
        colours |= {line.colour.name() for line in board._lines(LIGHT, with_search=True)}
    assert {LIGHT.good.name(), LIGHT.bad.name()} <= colours
