"""Opens one game of a PGN, KIF or PDN file as a scene, and writes a game as such a file.

Each format is a module with `read`, `write` and `ENCODINGS`.
"""

import importlib
from collections.abc import Iterator
from types import ModuleType

from explorer.errors import InputError
from explorer.formats.games.records import RecordedGame
from explorer.formats.parsing.reading import Questions, Source, excerpt
from explorer.games.catalogue import require_game
from explorer.games.play import Play
from explorer.games.study import PERSON, Study
from explorer.scene import Document, Scene
from explorer.text import Text

SUFFIXES = {"chess": ".pgn", "shogi": ".kif", "checkers": ".pdn"}
"""Each is also the name of its module."""
GAME_OF = {suffix: game for game, suffix in SUFFIXES.items()} | {".kifu": "shogi"}
UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"


def read(source: Source) -> Document:
    module = _module(GAME_OF[source.path.suffix.lower()])
    # A name or two is too little to tell one code page from another, and each format has its own.
    source.possible_encodings = *UNICODE, *module.ENCODINGS
    games: list[RecordedGame] = list(module.read(source))
    if not games:
        raise InputError(Text("There is no game in this file."))
    titles = {str(number): _title(number, game) for number, game in enumerate(games, 1)}
    number = source.choose("game", Text("Which game should be opened?"), titles, Questions.DOUBTFUL)
    game = games[int(number) - 1]
    try:
        play = game.replay()
    except InputError as error:
        raise InputError(Text("Game {n}: {cause}", n=number, cause=error.text)) from None
    source.notes.append(Text("game {n} of {count:,}", n=number, count=len(games)))
    if game.annotated:
        source.notes.append(Text("without its comments and variations"))
    first, second = ("" if name == "?" else name for name in game.players)
    study = Study(play, (PERSON, PERSON), names=(first, second))
    return Document((Scene(study, step=len(play.moves), view={"mode": "play"}),))


def write(study: Study) -> Iterator[bytes]:
    first, second = (
        name or "?" if player == PERSON else f"Search Explorer ({study.titles[player]})"
        for name, player in zip(study.names, study.players, strict=True)
    )
    yield write_game(study.play, (first, second)).encode()


def write_game(play: Play, players: tuple[str, str] = ("?", "?")) -> str:
    """The record of a game that is in SUFFIXES, to be saved as UTF-8."""
    names = tuple(" ".join(name.split()) for name in players)
    return str(_module(play.game.name).write(play, names))


def _module(game: str) -> ModuleType:
    require_game(game)
    return importlib.import_module(f"explorer.formats.games{SUFFIXES[game]}")


def _title(number: int, game: RecordedGame) -> Text:
    first, second = (excerpt(name) or "?" for name in game.players)
    return Text(
        "{n}. {first} – {second} (plies: {plies})",
        n=number,
        first=first,
        second=second,
        plies=len(game.moves),
    )
