from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QDialog, QSpinBox

from explorer.formats.documents.document import decode_document, encode_document
from explorer.games.hidden import dominoes
from explorer.games.hidden.dominoes import TILES, Action, DominoMove, Round, Series, Tile
from explorer.games.hidden.levels import Level
from explorer.scene import END, Document
from tests.ui.helpers import press_on_board as press
from ui.domains.dominoes.places import TableLayout
from ui.domains.dominoes.wording import verdict

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
WATCHED = Series.begin((Level.HARD, Level.EXPERT), seed=65)


def dealt(mine, theirs, *moves):
    """Hands are written as "66 63"; the person opens."""
    hands = [Tile(*map(int, word)) for word in f"{mine} {theirs}".split()]
    tiles = (*(tile for tile in TILES if tile not in hands), *hands)
    laid = tuple(DominoMove(Action(end), Tile(*map(int, word))) for end, word in moves)
    return Series((Round((None, Level.EXPERT), tiles, 1, laid),))


MINE, OPENING = "66 63 61 32 20 10 00", (("right", "66"), ("right", "62"))
GAME = dealt(MINE, "62 55 54 44 43 41 11", *OPENING)


def centre(workspace, tile):
    place = workspace.session.tiles.hands[0].index(tile)
    return workspace.board().places().hands[0][place].center().toPoint()


def test_the_example_shows_each_moves_terms_and_the_experts_estimate(qtbot, window):
    window.enter("dominoes")
    workspace = window.workspace
    workspace.settle()
    press(qtbot, workspace, Key.Key_Right)
    table = workspace.view("moves").table
    titles = [column.title for column in table.columns]
    assert titles == ["Move", "Repeats", "Double", "Open end", "Hard", "Expert"]
    best = workspace.session.run.current.reasoning(1).options[0]
    assert table.row(0).cells == ["6–2 at B", "5", "0", "0", "5", f"{best.score:.1%}"]
    press(qtbot, workspace, Key.Key_Right)
    assert workspace.session.latest == best.move.tile


def test_a_click_plays_a_tile_and_the_reply_follows_after_a_pause(qtbot, show):
    workspace = show(GAME, END)
    qtbot.mouseClick(workspace.board(), LEFT, pos=centre(workspace, Tile(1, 0)))
    assert workspace.prompt.text() == "1–0 fits neither end: they show 6 and 2."
    qtbot.mouseClick(workspace.board(), LEFT, pos=centre(workspace, Tile(6, 1)))
    qtbot.waitUntil(lambda: workspace.session.current)
    assert workspace.transport.sentence.text == "You played 6–1 at end A."
    assert not workspace.session.choices
    qtbot.waitUntil(lambda: bool(workspace.session.choices))
    assert workspace.transport.sentence.text.startswith("Expert played")
    workspace.session.history.undo()
    workspace.settle()
    assert (workspace.session.subject, workspace.timeline.step) == (GAME, 2)


@pytest.mark.parametrize("end", [Action.LEFT, Action.RIGHT])
@pytest.mark.parametrize("dragged", [False, True])
def test_a_tile_that_fits_both_ends_goes_where_it_is_put(qtbot, show, end, dragged):
    moves = ("right", "66"), ("right", "65"), ("left", "63"), ("right", "52")
    workspace = show(dealt(MINE, "65 52 54 44 43 41 11", *moves), END)
    board, move = workspace.board(), DominoMove(end, Tile(3, 2))
    target = board.places().landing(move).rect.center().toPoint()
    if dragged:
        qtbot.mousePress(board, LEFT, pos=centre(workspace, move.tile))
        qtbot.mouseMove(board, target)
        qtbot.mouseRelease(board, LEFT, pos=target)
    else:
        qtbot.mouseClick(board, LEFT, pos=centre(workspace, move.tile))
        assert workspace.session.subject.current.steps == 4
        qtbot.mouseClick(board, LEFT, pos=target)
    assert workspace.session.subject.current.moves[4:] == (move,)


def test_rounds_are_played_by_keyboard_and_the_score_runs_on(qtbot, show):
    workspace = show(Series.begin((None, Level.MEDIUM), seed=3), END)
    for number in 1, 2:
        while not verdict(workspace.session):
            assert set(workspace.session.tiles.hands[1]) == {None}
            assert not workspace.next_round.isEnabled()
            keys = {Action.DRAW: [Key.Key_D], Action.PASS: [Key.Key_S]}
            before = workspace.session.made
            press(
                qtbot,
                workspace,
                *keys.get(workspace.session.choices[0].action, [Key.Key_Down, Key.Key_Return]),
            )
            assert workspace.session.made > before
        assert None not in workspace.session.tiles.hands[1]
        assert workspace.session.score == dominoes.totals(workspace.session.run.rounds)
        score = workspace.view("score")
        assert score.row(number - 1).cells[-2:] == list(map(str, workspace.session.score))
        press(qtbot, workspace, Key.Key_R)
        assert len(workspace.session.run.rounds) == number + 1


def test_a_click_on_the_boneyard_draws_only_when_nothing_fits(qtbot, show):
    for series, moves in (
        (GAME, 2),
        (dealt("66 55 54 44 43 41 11", "62 63 61 32 20 10 00", *OPENING), 3),
    ):
        workspace = show(series, END)
        where = workspace.board().places().boneyard.center().toPoint()
        qtbot.mouseClick(workspace.board(), LEFT, pos=where)
        assert workspace.session.subject.current.steps == moves
    workspace.settle()
    assert workspace.session.drawn == series.current.tiles[13]


@pytest.mark.parametrize(("step", "seat"), [(0, ""), (1, ""), (1, "2"), (2, "1")])
def test_nothing_shown_depends_on_the_computers_tiles(show, everything, step, seat):
    other = dealt(MINE, "62 65 64 53 33 22 40", *OPENING)

    def given(series, **view):
        show(series, step, seat=seat, **view)
        return everything()

    given(GAME)
    assert given(GAME) == given(other)
    if seat != "1":
        assert given(GAME, face_up="on") != given(other, face_up="on")


def test_a_seats_view_hides_the_other_hand_its_scores_and_its_draws(show):
    game = WATCHED.play_on().current
    step = next(n for n, move in enumerate(game.moves) if move.action is Action.DRAW)
    drawer = game.scene(step).turn
    workspace = show(WATCHED, step + 1, seat=str(2 - drawer))
    assert (
        set(workspace.session.tiles.hands[drawer])
        == set(workspace.session.tiles.boneyard)
        == {None}
    )
    assert workspace.transport.sentence.text.endswith("drew a tile.")
    assert workspace.view("moves").table.count == 0
    assert workspace.view("seat").groups()["In hand"] == game.view(step + 1, 1 - drawer).hand


def test_every_step_is_painted_and_differs_from_the_last(show):
    workspace = show(WATCHED)
    pictures = [workspace.board().grab().toImage()]
    while workspace.session.made < workspace.timeline.last:
        workspace.timeline.forward()
        pictures.append(workspace.board().grab().toImage())
    assert len(pictures) == 28
    assert all(before != after for before, after in pairwise(pictures))


def test_a_new_game_is_face_down_until_a_teacher_turns_it_up(qtbot, show):
    workspace = show(WATCHED, face_up="on", seat="2")
    workspace.play.trigger()
    workspace.settle()
    assert workspace.session.round.players == (None, Level.EXPERT)
    assert set(workspace.session.tiles.hands[1]) == {None}
    press(qtbot, workspace, Key.Key_U)
    assert None not in workspace.session.tiles.hands[1] + workspace.session.tiles.boneyard


def test_matches_show_their_intervals_and_can_be_cancelled(qtbot, show):
    workspace = show(WATCHED, matches="medium easy 500,nonsense", panels="plot")
    plot, tally = workspace.view("plot"), dominoes.match((Level.MEDIUM, Level.EASY), 500)
    low, high = (f"{100 * bound:.1f}" for bound in tally.interval(0))
    told = f"Medium v Easy: {tally.rate(0):.1%} ({low} to {high}); rounds: 500"
    assert plot.accessibleDescription() == told
    plot.add.trigger()
    dialog = plot.findChild(QDialog)
    dialog.findChild(QSpinBox).setValue(100_000)
    dialog.accept()
    qtbot.waitUntil(workspace.transport.busy.isVisible)
    workspace.transport.cancel.trigger()
    assert not workspace.transport.busy.isVisible()
    assert plot.accessibleDescription() == told
    assert workspace.scene().view["matches"] == "medium easy 500,nonsense"


def test_a_scene_survives_a_document(window, show):
    series = WATCHED.play_on().dealt_again(seed=2)
    scene = show(series, 5, seat="2", panels="moves,score").scene()
    show(GAME)
    window.show_scene(decode_document(b"".join(encode_document(Document((scene,))))).scenes[0])
    window.workspace.settle()
    assert window.workspace.scene() == scene
    assert (window.workspace.session.viewer, len(window.workspace.session.rounds)) == (1, 1)


@pytest.mark.parametrize("size", [(600, 500), (770, 450), (1500, 500), (400, 700)])
def test_no_tile_leaves_the_table_or_covers_another(size):
    table = QRectF(0, 0, *size)
    for seed in range(8):
        game = Round.deal((Level.EASY, Level.EASY), seed).play_on()
        for step in game.steps // 2, game.steps:
            places = TableLayout(table, game.scene(step), 0, game.scene(game.steps).line)
            line = [placed.rect for placed in places.line.values()]
            assert all(places.middle.contains(rect) for rect in line)
            rects = [*line, *places.hands[0], *places.hands[1], *places.bones, *places.plates]
            assert all(table.contains(rect) for rect in rects)
            inner = [rect.adjusted(0.1, 0.1, -0.1, -0.1) for rect in rects]
            assert not any(first.intersects(second) for first, second in combinations(inner, 2))
