"""The `match` command: two levels play a seeded series of games."""

import json
import time
from typing import Annotated

import typer

from explorer.games.catalogue import GAMES, HIDDEN_GAMES
from explorer.games.matches import report_match
from explorer.text import Text
from ui.cli.streams import progress_bar


def match(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=", ".join([*GAMES, *HIDDEN_GAMES]) + ".")
    ],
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
    began = time.perf_counter()
    with progress_bar(Text("Playing")) as progress:
        facts, lines = report_match(game, levels, games, seed, progress)
    if as_json:
        setting = {"game": game, "players": levels, "games": games, "seed": seed}
        print(json.dumps({**setting, **facts, "seconds": time.perf_counter() - began}))
    else:
        print(*lines, sep="\n")
