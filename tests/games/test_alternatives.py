"""What is said of each move is checked against a plain minimax that shares only the rules."""

import functools
import random
from dataclasses import replace

import pytest

from explorer.games import explanation, trees
from explorer.games.alternatives import alternatives, refined
from explorer.games.catalogue import find_game
from explorer.games.folding import fold_row
from explorer.games.play import Play, choose
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.recorder import AT_MOST
from explorer.games.tree_game import TreeGame


@functools.cache
def minimax(game, position, depth, ply):
    """The value for side 0. A win's worth depends on its ply."""
    if outcome := game.outcome(position):
        rules = game.rules(position)
        worth = abs(rules.score(0, rules.ending(0))) - ply
        return 0 if outcome.winner is None else -worth if outcome.winner else worth
    if not depth:
        return sum(term.value for term in game.evaluation(position, 0))
    after = (game.play(position, move) for move in game.moves(position))
    return (min if position.mover else max)(minimax(game, p, depth - 1, ply + 1) for p in after)


def positions(name, plies, count):
    game, dice = find_game(name), random.Random(name)
    while count:
        position = game.start()
        for _ in range(dice.randrange(*plies)):
            if moves := game.moves(position):
                position = game.play(position, dice.choice(moves))
        if game.moves(position):
            count -= 1
            yield game, position


def after(game, position, line):
    return functools.reduce(game.play, line, position)


@pytest.mark.parametrize(
    ("name", "plies", "count", "depth"),
    [("tictactoe", (3, 7), 25, 4), ("connect4", (8, 20), 4, 3), ("checkers", (4, 30), 4, 3)],
)
def test_values_bounds_and_refutations_are_true(name, plies, count, depth):
    bounds = 0
    for game, position in positions(name, plies, count):
        settings = Settings(depth=depth, ordering=True, table=True, max_side=0)
        record, sign = search(game, position, settings), -1 if position.mover else 1
        for ranked in alternatives(record), refined(record, None):
            assert sorted(each.move.code for each in ranked) == sorted(
                move.code for move in game.moves(position)
            )
            assert (ranked[0].move, ranked[0].value) == (record.move, record.value)
            assert ranked == sorted(ranked, key=lambda each: -sign * each.value)
            for each in ranked:
                for plies in range(1, len(each.line) + 1):
                    end = after(game, position, each.line[:plies])
                    true = minimax(game, end, depth - plies, plies)
                    assert true == each.value if each.exact else sign * true <= sign * each.value
                assert each.exact == (str(each.label(game))[0] not in "≤≥")
                bounds += not each.exact
        assert all(each.exact for each in ranked)
        start = sum(term.value for term in game.evaluation(position, 0))
        for each in ranked:
            if not game.outcome(after(game, position, each.line)):
                changes = explanation.term_changes(record, each)
                assert start + sum(term.change for term in changes) == each.value
    assert bounds


def test_each_claim_of_a_summary_is_true():
    seen = set()
    for game, position in positions("tictactoe", (3, 7), 60):
        record, sign = search(game, position, Settings(max_side=0)), -1 if position.mover else 1
        worth = {
            move.name: sign * minimax(game, game.play(position, move), 9, 1)
            for move in game.moves(position)
        }
        best = worth.pop(record.move.name)
        for ranked in alternatives(record), refined(record, None):
            for sentence in str(explanation.summary(record, ranked)).split(". ")[1:]:
                words = sentence.rstrip(".").replace(",", "").replace(":", "").split()
                named = [word for word in words if word[-1].isdigit()]
                seen.add(claim := " ".join(word for word in words if word not in named))
                if claim.endswith(" to"):
                    reply = named.pop(0)
                    for name in named or worth:
                        end = game.parse(f"{game.format(position)} moves {name} {reply}")
                        assert sign * minimax(game, end, 9, 2) < 0
                values = [worth[name] for name in named or worth]
                assert {
                    "Every move loses against best play": best < 0,
                    "Every other move loses to": max(values) < 0,
                    "Every other move loses": max(values) < 0,
                    "Losing to": max(values) < 0,
                    "Losing": max(values) < 0,
                    "Just as good": set(values) == {best},
                    "The next best is": values[0] == max(worth.values()) < best,
                    "No other move is better": max(values) <= best,
                    "Every other move is worse": max(values) < best,
                }[claim], sentence
    assert len(seen) >= 7


def test_a_forced_block_is_explained():
    game = find_game("tictactoe")
    record = search(game, game.parse("X--XO---- O"), Settings(depth=9, max_side=0))
    ranked = refined(record)
    assert str(explanation.summary(record, ranked)).endswith("Every other move loses to a3.")
    story = str(explanation.line_story(record, ranked[1]))
    assert story == f"After {ranked[1].move.name}, a3, X has won."


def test_with_no_time_a_move_keeps_its_bound():
    game = find_game("tree:[[3,5],[2,1]]")
    record = search(game, game.start(), Settings())
    _, second = refined(record, 0)
    assert (second.value, second.bound, str(second.label(game))) == (2, AT_MOST, "≤ 2")
    assert "only a bound: ≤ 2" in str(explanation.line_story(record, second))
    assert refined(record)[1].value == 1


def test_min_at_the_root_ranks_the_lowest_first():
    game = find_game("tree:[[7,5],[2,3],[4,9]]", "min")
    ranked = alternatives(search(game, game.start(), Settings()))
    labels = [(str(each.move.title), str(each.label(game))) for each in ranked]
    assert labels == [("C", "3"), ("D", "≥ 4"), ("B", "7")]


def test_a_move_is_weak_only_if_it_is_worse():
    kinds = set()
    for game, position in positions("tictactoe", (1, 6), 80):
        settings = Settings(depth=2, max_side=0)
        choice = choose(game, position, "easy", random.Random(str(position)), settings)
        value = minimax(game, game.play(position, choice.move), 1, 1)
        assert choice.weak == (value != minimax(game, position, 2, 0))
        kinds.add((choice.weak, choice.move == choice.record.move))
    assert kinds == {(False, True), (False, False), (True, False)}


def test_a_weak_mark_goes_with_its_move():
    play = Play.begin(game := find_game("tictactoe"))
    for weak in False, True:
        play = play.after(game.moves(play.position)[0], weak)
    assert [play.played(ply).weak for ply in (1, 2)] == [False, True]
    assert play.until(1).after(play.moves[1]) == replace(play, weak=frozenset())


def test_folding_keeps_the_best_and_the_wanted_and_never_hides_just_one():
    assert fold_row([9, 4, 7, 1, 3], {3}, 3) == ([3, 9], [4, 7, 1])
    assert fold_row([9, 4, 7], {3}, 3) == ([4, 7, 9], [])
    assert fold_row([9, 4, 7], {9, 7}, 1) == ([4, 7, 9], [])


def test_nodes_are_lettered_level_by_level():
    game = TreeGame(trees.parse("[[3,5],2,[9]]"))
    assert "".join(map(game.letter, range(7))) == "ABEFCDG"
    assert [trees.letters(n) for n in (25, 26, 27, 701, 702)] == ["Z", "AA", "AB", "ZZ", "AAA"]
