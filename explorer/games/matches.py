"""Seeded matches between two levels."""

import random
from dataclasses import replace

from explorer.games.game import Game
from explorer.games.play import Play, choose, level_settings
from explorer.games.tally import Tally, batches
from explorer.progress import Progress, unwatched


def play_game(
    game: Game, levels: tuple[str, str], rng: random.Random, progress: Progress = unwatched
) -> Play:
    """One whole game, with a level for each side."""
    play = Play.begin(game)
    while not play.outcome:
        progress(0.0)
        level = levels[play.position.mover]
        settings = level_settings(game, play.position, level)
        nodes = game.level(level, play.position).nodes
        settings = replace(settings, seconds=None, nodes=nodes, keep=0)
        play = play.after(choose(game, play.position, level, rng, settings, progress).move)
    return play


def play_match(
    game: Game, players: tuple[str, str], games: int, seed: int, progress: Progress = unwatched
) -> Tally:
    """The players take turns to move first."""
    for player in players:
        game.level(player, game.start())
    wins = [0, 0]
    for (number,) in batches(games, 1, progress):

        def report(share: float, done: float = number / games) -> None:
            progress(done)

        swapped = number % 2
        levels = players[swapped], players[1 - swapped]
        outcome = play_game(game, levels, random.Random(f"{seed}/{number}"), report).outcome
        if outcome and outcome.winner is not None:
            wins[outcome.winner ^ swapped] += 1
    return Tally((wins[0], wins[1]), games - sum(wins))
