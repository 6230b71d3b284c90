"""Seeded matches between two levels."""

import importlib
import random
from collections.abc import Sequence
from dataclasses import replace

from explorer.errors import InputError
from explorer.games.catalogue import HIDDEN_GAMES, find_game
from explorer.games.game import Game
from explorer.games.play import Level, Play, choose, level_settings, strength
from explorer.games.tally import Report, Tally, tally_games
from explorer.progress import Progress, unwatched
from explorer.text import Text


def play_game(
    game: Game, levels: tuple[Level, Level], rng: random.Random, progress: Progress = unwatched
) -> Play:
    """One whole game, with a level for each side."""
    play = Play.begin(game)
    while not play.outcome:
        progress(0.0)
        level = levels[play.position.mover]
        settings = level_settings(game, play.position, level)
        nodes = strength(game, play.position, level).nodes
        settings = replace(settings, seconds=None, nodes=nodes, keep=0)
        play = play.after(choose(game, play.position, level, rng, settings, progress).move)
    return play


def play_match(
    game: Game, players: tuple[Level, Level], games: int, seed: int, progress: Progress = unwatched
) -> Tally:
    """The players take turns to move first."""
    for player in players:
        level_settings(game, game.start(), player)

    def play(batch: range) -> list[int | None]:
        number, swapped = batch[0], batch[0] % 2
        levels, rng = (players[swapped], players[1 - swapped]), random.Random(f"{seed}/{number}")
        outcome = play_game(game, levels, rng, lambda _: progress(number / games)).outcome
        return [None if not outcome or outcome.winner is None else outcome.winner ^ swapped]

    return tally_games(play, games, 1, progress)


def report_match(
    name: str, players: Sequence[Level], games: int, seed: int, progress: Progress = unwatched
) -> Report:
    """Play a match of any game, by its name. In a board game one level plays itself."""
    if name in HIDDEN_GAMES:
        hidden = importlib.import_module(f"explorer.games.hidden.{name}.matches")
        report: Report = hidden.report([*map(str, players)], games, seed, progress)
        return report
    if len(players) > 2:
        raise InputError(Text("A match has two players, such as --players hard,easy."))
    both = players[0], players[-1]
    names = tuple(map(str, both))
    facts, lines = play_match(find_game(name), both, games, seed, progress).report(names)
    return {"players": names, **facts}, lines
