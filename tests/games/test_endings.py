"""Reversi's endings: the help that the rules give changes no value, and every bound is true."""

import random
from dataclasses import replace

import pytest

from explorer.games.alternatives import alternatives, refined
from explorer.games.boards import reversi
from explorer.games.boards.reversi_bits import anchored, stable
from explorer.games.game import Piece
from explorer.games.narration import sentence
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.recorder import AT_LEAST, AT_MOST, BOUNDED

GAME = reversi.GAME
SOLVING, PLAIN = Settings(ordering=True, table=True), Settings(keep=0)


def ending(seed, empty):
    """Discs at random, often mostly of one side, so that passes and early ends are common."""
    dice = random.Random(seed)
    squares = dice.sample([(x, y) for x in range(8) for y in range(8)], 64 - empty)
    share = dice.choice([0.1, 0.3, 0.5, 0.7, 0.9])
    pieces = {square: Piece(int(dice.random() < share), "disc") for square in squares}
    return GAME.arrange(pieces, seed % 2)


@pytest.fixture(autouse=True)
def guess_in_small_endings(monkeypatch):
    monkeypatch.setattr(reversi, "GUESSED_FROM", 6)


@pytest.mark.parametrize("cut", ["equal", "strict"])
def test_the_value_is_plain_alpha_betas_and_the_line_reaches_it(cut):
    for seed in range(120):
        position = ending(seed, seed % 11)
        record = search(GAME, position, replace(SOLVING, cut=cut, keep=0))
        assert record.value == search(GAME, position, PLAIN).value and record.solved
        for move in record.line:
            position = GAME.play(position, move)
        assert GAME.outcome(position)
        margin = GAME.number(GAME.rules(position).score(0, 1))
        assert margin * (-1) ** len(record.line) == GAME.number(record.value)


def test_the_bounds_from_the_rules_are_true():
    seen = set()
    for seed in range(12):
        record = search(GAME, ending(seed, 7), replace(SOLVING, max_side=0))
        for node in (record.kind == BOUNDED).nonzero()[0][:15].tolist():
            true = search(GAME, record.position(node), replace(PLAIN, max_side=0)).value
            true -= ((true > 0) - (true < 0)) * int(record.ply[node])
            state = record.state(node, record.steps)
            assert not state.bound & AT_LEAST or true >= state.value
            assert not state.bound & AT_MOST or true <= state.value
            seen.add(state.bound)
    assert seen == {AT_LEAST, AT_MOST, AT_LEAST | AT_MOST}


def test_stable_discs_are_never_flipped():
    found = 0
    for seed in range(40):
        position, dice = ending(seed, 14), random.Random(seed)
        mine, theirs = position.state[:2]
        kept, side = stable(mine, ~(mine | theirs)), position.mover
        assert not anchored(mine) & ~kept
        while moves := GAME.moves(position):
            position = GAME.play(position, dice.choice(moves))
            assert not kept & ~position.state[position.mover != side]
        found += kept != anchored(mine)
    assert found


def test_each_guess_is_a_tree_with_sentences_and_the_last_gives_the_moves():
    position = ending(4, 7)
    record = search(GAME, position, SOLVING)
    roots = (record.parent < 0).nonzero()[0].tolist()
    assert len(roots) > 1 and [each.root for each in record.rounds] == roots[-1:]
    assert record.rounds[0].nodes == record.nodes
    said = [str(sentence(record, step)) for step in range(record.steps)]
    assert said[0].endswith("with α = loss by 1 and β = win by 1.")
    assert sum("next guess" in each for each in said) == len(roots) - 1
    assert any("the rules alone" in each for each in said)
    assert {record.depth_at(step) for step in range(record.steps)} == {SOLVING.depth}
    true = {m: search(GAME, position, PLAIN, among=[m]).value for m in GAME.moves(position)}
    assert all(true[each.move] <= each.value for each in alternatives(record))
    assert {each.move: each.value for each in refined(record)} == true


@pytest.mark.parametrize(
    "change", [{"ordering": False}, {"table": False}, {"algorithm": "minimax"}, {"depth": 13}]
)
def test_any_other_search_gets_no_help(change):
    record = search(GAME, ending(4, 7), replace(SOLVING, **change))
    assert BOUNDED not in record.kind and (record.parent < 0).sum() == 1
