"""The `match` command: two levels play a seeded series of games."""

import json
import sys
import time
from contextlib import redirect_stdout
from typing import Annotated

import typer

from explorer.games.catalogue import GAMES, HIDDEN_GAMES
from explorer.games.matches import report_match
from explorer.games.play import Level
from explorer.own_games.code import GameCode
from explorer.own_games.names import names_code
from explorer.text import Text
from ui.cli.streams import progress_bar

PLAYERS_HELP = (
    "Such as hard,easy; mcts,alphabeta; mcts:1000 for that many simulations; "
    "or mine.py,hard for your evaluation. One level plays itself."
)


def match(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=", ".join([*GAMES, *HIDDEN_GAMES]) + ".")
    ],
    players: Annotated[
        str,
        typer.Option(metavar="LEVEL[,LEVEL]", help=PLAYERS_HELP),
    ] = "medium,easy",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play levels against each other, taking turns to move first."""
    given = [name.strip() for name in players.split(",")]
    levels = [name if names_code(name) else name.lower() for name in given]
    began = time.perf_counter()
    with redirect_stdout(sys.stderr), progress_bar(Text("Playing")) as progress:
        seated: list[Level] = [GameCode.load(n) if names_code(n) else n for n in levels]
        facts, lines = report_match(game, seated, games, seed, progress)
    if as_json:
        setting = {"game": game, "players": levels, "games": games, "seed": seed}
        print(json.dumps({**setting, **facts, "seconds": time.perf_counter() - began}))
    else:
        print(*lines, sep="\n")
