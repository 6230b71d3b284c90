"""Monte Carlo tree search and expectimax in the window of a board game."""

from explorer.formats.documents.document import decode_document, encode_document
from explorer.scene import END, Document


def options(workspace):
    controls = workspace.controls.controls
    parts = {"cut": workspace.cut, "depth": controls.depth, "seed": controls.seed}
    parts |= {"simulations": controls.simulations, "dial": controls.exploration}
    switches = {name for name, switch in controls.switches.items() if switch.isEnabled()}
    return {name for name, part in parts.items() if part.isVisible()} | switches


def test_an_option_is_shown_only_for_the_algorithm_that_uses_it(sit):
    workspace = sit("connect4", mode="search", simulations="50")
    for expected in (
        {"cut", "depth", "ordering", "table"},
        {"depth"},
        {"simulations", "dial", "seed"},
    ):
        assert options(workspace) == expected
        workspace.algorithm.turn(1)
        workspace.settle()


def test_the_phases_show_on_the_board_the_tree_and_the_panels(sit):
    workspace = sit("tictactoe", "XO--X---O X", mode="search", algorithm="mcts", simulations="9")
    phases = []
    for step in range(21, 25):
        workspace.timeline.seek(step)
        workspace.settle()
        phases += workspace.view("pseudocode").acting()
        picture = workspace.main_board.picture
        assert (len(picture.pieces), len(picture.numbers)) == [(5, 0), (6, 0), (7, 1), (4, 0)][
            step - 21
        ]
    assert phases == ["select", "expand", "simulate", "back-up"]
    tree = workspace.view("tree")
    tree.prepare()
    assert (tree.text_at(4).value, tree.text_at(4).visits) == ("1", "n 2")
    assert "Means are for X" in tree.caption() and "Mean for X: 1" in tree.explain(4)


def test_the_dial_searches_again_and_is_saved(sit, window):
    workspace = sit("connect4", step=END, mode="search", algorithm="mcts", simulations="300")
    controls = workspace.controls.controls
    controls.exploration.slider.setValue(2)
    controls.seed.setValue(7)
    workspace.settle()
    record, scene = workspace.session.record, workspace.session.scene()
    assert (record.settings.exploration, record.settings.seed, record.leaves) == (0.1, 7, 300)
    [kept] = decode_document(b"".join(encode_document(Document((scene,))))).scenes
    assert kept.game_search == scene.game_search


def test_a_comparison_varies_only_what_the_algorithm_has(sit):
    view = {"algorithm": "mcts", "simulations": "50", "compare": "exploration"}
    workspace = sit("connect4", **view)
    session = workspace.session
    assert [run.settings.exploration for run in session.runs] == [1.41, 0]
    session.change(algorithm="expectimax")
    workspace.settle()
    assert [run.settings.algorithm for run in session.runs] == ["expectimax", "minimax"]


def test_a_compared_line_names_its_search(sit):
    view = {"algorithm": "mcts", "simulations": "50", "compare": "exploration"}
    workspace = sit("connect4", step=END, mode="search", **view)
    assert workspace.prompt.text().startswith("Exploration on: Best line: ")


def test_it_plays_and_says_why(sit, click, qtbot):
    workspace = sit("tictactoe", "X---O---- X", players=("person", "mcts"))
    session = workspace.session
    click(workspace.main_board, "b1")
    qtbot.waitUntil(lambda: session.ply == 2, timeout=60_000)
    assert session.subject.play.moves[1].name == "c1"
    workspace.controls.why.trigger()
    workspace.settle()
    why = workspace.view("why")
    why.prepare()
    assert (
        why.summary.startswith("Move c1 has the most visits") and "lower is better" in why.summary
    )
