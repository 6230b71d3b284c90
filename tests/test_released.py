"""What the manual of 0.1.0 names keeps working, whatever today's manual says."""

import pkgutil
import random

import msgspec
import pytest

from explorer.games import growth, matches, play, quiz, study, tally, tree_game, trees
from explorer.games.catalogue import find_game
from explorer.games.hidden import battleship, dominoes
from explorer.games.hidden.levels import Level
from explorer.games.search import search
from explorer.games.settings import Settings

NAMES = {
    "explorer": "load solve InputError Grid Puzzle.parse Puzzle.with_options Graph.from_edges "
    "PythonProblem.from_functions",
    "explorer.analysis.audit": "audit",
    "explorer.analysis.experiment": "experiment",
    "explorer.analysis.verdict": "verdict",
    "explorer.formats.saving": "save",
    "explorer.search.moment": "Moment",
    "explorer.search.sentences": "sentence",
    "explorer.games.catalogue": "GAMES find_game",
    "explorer.games.game": "Game",
    "explorer.games.loop": "__name__",
    "explorer.games.record": "__name__",
    "explorer.games.narration": "sentence",
    "explorer.games.hidden.battleship": "Battle.shoot Battle.advance Battle.play_on Battle.until "
    "Hunt.shoot Hunt.sentence Setup compare distribution match",
    "explorer.games.hidden.dominoes": "Round.play Round.sentence Series match totals",
    "ui.languages.update": "__name__",
    "ui.text": "grouped",
}


@pytest.mark.parametrize("module", NAMES)
def test_the_names_import(module):
    for name in NAMES[module].split():
        assert pkgutil.resolve_name(f"{module}:{name}")


def test_a_script_about_board_games():
    game = find_game("tictactoe")
    played = play.Play.restore("tictactoe", game.format(game.start()), ["a1", "b1", "a2", "b2"])
    choice = play.choose(game, played.position, "hard", random.Random(1))
    assert played.after(choice.move).outcome.winner == 0
    assert study.Study(played.until(2)).play.save().moves == ("a1", "b1")
    assert growth.growth(game, game.start(), Settings(depth=2)).curve(1)[-1] == pytest.approx(72)
    result = matches.play_match(game, ("hard", "hard"), 2, 0)
    assert (result.games, result.draws, result.interval(0)) == (2, 2, tally.wilson(0, 0))


def test_a_script_about_exercise_trees():
    tree = trees.replace(trees.parse("[[3,5],[2,9]]"), (0, 1), 4.0)
    game = tree_game.TreeGame(study.Exercise(tree).tree)
    record = search(game, game.start(), Settings("alphabeta"))
    assert record.rounds[-1].value == record.state(0, record.steps - 1).value == 3
    assert len(record.best_line(record.steps - 1)) >= 2
    assert quiz.Quiz(tree).check({(1, 1): quiz.Answer(cut=True)}, ["cut"]) == []


def test_a_script_about_battleship():
    hunt = battleship.Hunt(battleship.Fleet.random(seed=1), Level.HARD, seed=1)
    for _ in range(6):
        hunt = hunt.advance()
    heat = hunt.reasoning(5)
    assert heat.weights.shape == heat.marks.shape and heat.covering(heat.choice)
    assert battleship.choose(hunt.until(5).view(5), Level.HARD, 1) == heat.choice
    assert len(hunt.ships_shown()) == 5
    assert msgspec.json.decode(msgspec.json.encode(hunt), type=battleship.Hunt) == hunt


def test_a_script_about_dominoes():
    game = dominoes.Round.deal((None, Level.HARD), seed=1).play_on()
    assert dominoes.choose(game.view(game.steps, 0), Level.HARD, 1) in game.legal_moves
    later = game.play(game.legal_moves[0]).advance()
    assert later.until(game.steps) == game
    line = later.scene(later.steps).line
    assert len(dominoes.lay_out(line, 20)) == len(line)
    assert msgspec.json.decode(msgspec.json.encode(later), type=dominoes.Round) == later
