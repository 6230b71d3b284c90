"""The `match` command: two levels play a seeded series of games."""

import json
import time
from typing import Annotated

import typer

from explorer.errors import InputError
from explorer.games.catalogue import GAMES, find_game
from explorer.games.matches import play_match
from explorer.games.tally import wilson
from explorer.text import Text
from ui.cli.progress import progress_bar

HIDDEN = "battleship", "dominoes"


def match(
    game: Annotated[str, typer.Argument(metavar="GAME", help=", ".join([*GAMES, *HIDDEN]) + ".")],
    players: Annotated[
        str,
        typer.Option(metavar="LEVEL[,LEVEL]", help="Such as hard,easy. One level plays itself."),
    ] = "medium,easy",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play levels against each other, taking turns to move first."""
    levels = [name.strip().lower() for name in players.split(",")]
    if game in HIDDEN:
        from ui.cli.hidden_match import hidden_match

        hidden_match(game, levels, games, seed, as_json)
        return
    if len(levels) > 2:
        raise InputError(Text("A match has two players, such as --players hard,easy."))
    pair, began = (levels[0], levels[-1]), time.perf_counter()
    with progress_bar(Text("Playing")) as progress:
        tally = play_match(find_game(game), pair, games, seed, progress)
    intervals = [wilson(wins, games) for wins in tally.wins]
    scores = [(wins + tally.draws / 2) / games for wins in tally.wins]
    if as_json:
        facts = {"game": game, "players": pair, "games": games, "seed": seed}
        facts |= {"wins": tally.wins, "draws": tally.draws, "scores": scores}
        facts |= {"win_rates": [wins / games for wins in tally.wins], "intervals": intervals}
        print(json.dumps({**facts, "seconds": time.perf_counter() - began}))
        return
    print(Text("Games: {games}. Drawn: {draws}.", games=games, draws=tally.draws))
    for player, wins, (low, high), score in zip(pair, tally.wins, intervals, scores, strict=True):
        print(
            Text(
                "{player} won {wins}: {rate} (95% interval {low} to {high}). Score: {score}.",
                player=player,
                wins=wins,
                rate=f"{wins / games:.1%}",
                low=f"{low:.1%}",
                high=f"{high:.1%}",
                score=f"{score:.1%}",
            )
        )
