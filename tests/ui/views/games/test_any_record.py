"""A record that neither minimax nor alpha-beta could make is narrated and drawn all the same."""

from functools import partial
from math import isnan

import numpy as np
import pytest

from explorer.games.catalogue import find_game
from explorer.games.narration import back_up, entry_facts, sentence, step_sentence
from explorer.games.play import Play
from explorer.games.record import GameRecord, Iteration
from explorer.games.settings import Settings
from explorer.games.structures.recorder import (
    CHANCE,
    EVALUATED,
    EXACT,
    INNER,
    MAX,
    MIN,
    NO_ROW,
    new_recorder,
)
from explorer.games.study import Study
from explorer.scene import Scene
from explorer.text import Text
from ui.toolkit.appearance import appearance
from ui.views.games.nodes import NodeStyle

ROOT, LUCK, HIGH, LOW, AGAIN = range(5)


@pytest.fixture
def record():
    """MAX has a move to a chance node and one to its own turn. The root is visited three times."""
    game, made = find_game("reversi"), new_recorder(5, 20, 20)
    first, second, *_ = game.moves(game.start())
    replies = game.moves(game.play(game.start(), first))
    made.enter(NO_ROW, -1, MAX, INNER)
    made.enter(ROOT, first.code, CHANCE, INNER)
    for reply, probability, value, expected in (replies[0], 0.25, 8, 2), (replies[1], 0.75, 4, 5):
        leaf = made.enter(LUCK, reply.code, MIN, EVALUATED)
        made.rows[leaf].probability = probability
        made.revise(leaf, value, EXACT, NO_ROW)
        made.leave(leaf)
        made.revise(LUCK, expected, EXACT, NO_ROW)
    made.leave(LUCK)
    made.revise(ROOT, 5, EXACT, LUCK).visits = 1
    made.add_step(ROOT)
    made.enter(ROOT, second.code, MAX, INNER)
    made.revise(AGAIN, 1, EXACT, NO_ROW).visits = 1
    made.add_step(ROOT)
    made.revise(ROOT, 3, EXACT, LUCK).visits = 2  # A mean, so it falls at a MAX node.
    made.leave(ROOT)

    def descend(record, node, step):
        return Text("{player} samples {move}.", **entry_facts(record, node, step))

    result = Iteration(2, 3, (first,), 5, 2, 0.0, ROOT, False)
    narrator = partial(step_sentence, descend, back_up)
    return GameRecord(game, game.start(), Settings(), narrator, made, [result], 0.0, False)


def test_it_is_narrated(record):
    assert [str(sentence(record, step)) for step in range(record.steps)] == [
        "Start at the root, with MAX to move, and search to depth 2.",
        "MAX tries move d3, where chance decides what comes next.",
        "Chance gives move c3, with probability 1/4.",
        "Move c3 gives 8. The sum so far is 1/4 × 8 = 2.",
        "Chance gives move e3, with probability 0.75.",
        "Move e3 gives 4. The expected value is 1/4 × 8 + 0.75 × 4 = 5.",
        "Move d3 gives 5, the best for MAX at this node so far.",
        "The search comes back to this node, whose value is now 5.",
        "MAX samples c4.",
        "The search comes back to this node, whose value is now 3.",
        "At depth 2 the best move is d3. The root's value: 3.",
    ]
    assert isnan(record.state(ROOT, 5).value)
    assert [record.state(ROOT, step).visits for step in (5, 6, 8, 9)] == [0, 1, 1, 2]
    assert record.best_line(record.steps - 1) == [ROOT, LUCK]


def test_it_is_drawn(record, window, monkeypatch):
    monkeypatch.setattr("explorer.session.minimax.search", lambda *_: record)
    window.show_scene(Scene(Study(Play.begin(record.game)), step=9, view={"mode": "search"}))
    window.workspace.settle()
    tree = window.workspace.view("tree")
    tree.prepare()
    styles = [NodeStyle(style).name for style in tree.styles(np.arange(5))]
    assert styles == ["MAX", "CHANCE", "LEAF", "LEAF", "MAX"]
    assert tree.level_names() == ["MAX", "", "MIN"]
    written = [tree.text_at(node) for node in (ROOT, LUCK, LOW)]
    assert [(each.value, each.visits, each.notes, each.window) for each in written] == [
        ("3", "n 2", (), ()),
        ("5", "", (), ()),
        ("4", "", ("p 0.75",), ()),
    ]
    assert "Chance is to move." in tree.explain(LUCK)

    image, box = tree.grab().toImage(), tree.box_of(LUCK)
    corner, side = box.bottomLeft().toPoint(), box.center().toPoint()
    inside = image.pixelColor(round(box.left()) + 5, side.y())
    assert inside.hue() == pytest.approx(appearance().theme.good.hue(), abs=10)
    assert image.pixelColor(corner.x() + 3, corner.y() - 3) != inside  # It is round.
