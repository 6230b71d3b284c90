"""A board game in a document: its first position and its moves, in the game's own notation."""

from dataclasses import replace
from typing import Annotated

import msgspec

from explorer.domains.python.loading import is_python
from explorer.errors import InputError
from explorer.games.catalogue import GAMES, find_game
from explorer.games.play import Play
from explorer.games.settings import unknown
from explorer.games.study import PERSON, Study
from explorer.own_games.hosted import HostedCode
from explorer.text import Text


class Stored(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    start: str = ""
    """Empty for the usual one."""
    moves: Annotated[tuple[str, ...], msgspec.Meta(max_length=20_000)] = ()
    players: tuple[str, str] = PERSON, "medium"
    names: tuple[str, str] = "", ""
    weights: dict[str, float] = {}
    weak: tuple[int, ...] = ()


def store(study: Study) -> Stored:
    game, start, moves = study.play.save()
    return Stored(
        game=game,
        start="" if study.play.positions[0] == study.play.game.start() else start,
        moves=moves,
        players=study.players,
        names=study.names,
        weights=dict(study.weights),
        weak=tuple(sorted(study.play.weak)),
    )


def restore(stored: Stored) -> Study:
    if stored.game not in GAMES:
        raise unknown(stored.game, GAMES)
    play = Play.restore(stored.game, stored.start or find_game(stored.game).opening, stored.moves)
    if strays := [ply for ply in stored.weak if not 1 <= ply <= len(play.moves)]:
        raise InputError(Text("The game has no ply {n} to mark as weak.", n=strays[0]))
    play = replace(play, weak=frozenset(stored.weak))
    files = tuple(HostedCode(name) for name in dict.fromkeys(stored.players) if is_python(name))
    return Study(play, stored.players, stored.weights, stored.names, files)
