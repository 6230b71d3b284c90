"""Files of recorded games. Each format is a module with `read`, `write` and `ENCODINGS`."""

import importlib
from dataclasses import dataclass, field
from types import ModuleType

from explorer.errors import InputError
from explorer.formats.parsing.reading import Source, at_line, excerpt
from explorer.games.catalogue import find_game, require_game
from explorer.games.play import Play
from explorer.text import Text

SUFFIXES = {"chess": ".pgn", "shogi": ".kif", "checkers": ".pdn"}
"""Each is also the name of its module."""
GAME_OF = {suffix: game for game, suffix in SUFFIXES.items()} | {".kifu": "shogi"}
UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"


@dataclass
class RecordedGame:
    """A game's main line. It is checked when it is opened, so one bad game spoils no other."""

    game: str
    start: tuple[int, str] | None = None
    """The line and the text of a position that is not the usual one."""
    moves: list[tuple[int, str]] = field(default_factory=list)
    """Each after its line."""
    players: tuple[str, str] = "", ""
    annotated: bool = False
    """Whether it has comments or variations."""
    fault: InputError | None = None

    def refuse(self, line: int, cause: Text) -> None:
        self.fault = self.fault or at_line(line, cause)

    def replay(self) -> Play:
        if self.fault:
            raise self.fault
        game = find_game(self.game)
        line, start = self.start or (0, game.opening)
        try:
            play = Play.begin(game, game.parse(start))
            for ply, move in enumerate(self.moves, 1):
                line, name = move
                play = play.after(game.parse_ply(play.position, name, ply))
        except InputError as error:
            raise at_line(line, error.text) from None
        return play


def not_understood(words: str) -> Text:
    return Text("“{words}” is not a move, a tag or a comment.", words=excerpt(words))


def out_of_order(number: int) -> Text:
    return Text("Move number {n} does not follow from the moves before it.", n=number)


def games_in(source: Source) -> list[RecordedGame]:
    module = _module(GAME_OF[source.path.suffix.lower()])
    # A name or two is too little to tell one code page from another, and each format has its own.
    source.possible_encodings = *UNICODE, *module.ENCODINGS
    games = list(module.read(source))
    if not games:
        raise InputError(Text("There is no game in this file."))
    return games


def write_game(play: Play, players: tuple[str, str] = ("?", "?")) -> str:
    """The record of a game that is in SUFFIXES, to be saved as UTF-8."""
    names = tuple(" ".join(name.split()) for name in players)
    return str(_module(play.game.name).write(play, names))


def _module(game: str) -> ModuleType:
    require_game(game)
    return importlib.import_module(f"explorer.formats.games{SUFFIXES[game]}")
