"""Files of recorded games. Each format is a module with `read` and `write`."""

import importlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import charset_normalizer

from explorer.errors import InputError
from explorer.formats.limits import RECORD_BYTES
from explorer.games.play import Play, Saved
from explorer.progress import Progress, unwatched
from explorer.text import Text

FORMATS = {".pgn": "pgn", ".kif": "kif", ".kifu": "kif", ".pdn": "pdn"}
SUFFIXES = {"chess": ".pgn", "shogi": ".kif", "checkers": ".pdn"}
MAX_MEGABYTES = RECORD_BYTES >> 20


@dataclass(frozen=True)
class RecordedGame:
    """A game's main line. It is checked when replayed, so one bad game spoils no other."""

    saved: Saved
    players: tuple[str, str]
    tags: Mapping[str, str]
    fault: Text | None = None
    file: str = ""
    number: int = 1

    def replay(self) -> Play:
        try:
            if self.fault:
                raise InputError(self.fault)
            return Play.restore(*self.saved)
        except InputError as error:
            place = Text(
                "{file}, game {n}: {cause}", file=self.file, n=self.number, cause=error.text
            )
            raise InputError(place) from error


def read_games(path: Path, progress: Progress = unwatched) -> list[RecordedGame]:
    try:
        if path.suffix.lower() not in FORMATS:
            raise InputError(Text("A game record's name ends in .pgn, .kif or .pdn."))
        if path.stat().st_size > MAX_MEGABYTES << 20:
            raise InputError(Text("A game record can be at most {n} MB.", n=MAX_MEGABYTES))
        games = games_in(path.read_bytes(), path.suffix, progress)
    except (InputError, OSError) as error:
        cause = error.text if isinstance(error, InputError) else error.strerror
        raise InputError(Text("{file}: {cause}", file=path.name, cause=cause)) from error
    return [replace(game, file=path.name, number=n) for n, game in enumerate(games, 1)]


def games_in(data: bytes, suffix: str, progress: Progress) -> list[RecordedGame]:
    text = str(charset_normalizer.from_bytes(data).best())
    module = importlib.import_module(f"explorer.formats.{FORMATS[suffix.lower()]}")
    games = list(module.read("\n".join(text.splitlines()), progress))
    if not games:
        raise InputError(Text("There is no game in this file."))
    return games


def write_game(play: Play, players: tuple[str, str] = ("?", "?")) -> str:
    """The record of a game that is in SUFFIXES, to be saved as UTF-8."""
    module = importlib.import_module(f"explorer.formats.{FORMATS[SUFFIXES[play.game.name]]}")
    return str(module.write(play, tuple(" ".join(name.split()) for name in players)))


def result_of(play: Play) -> str:
    """As PGN and PDN write it, the side that usually moves first coming first."""
    outcome = play.outcome
    return {0: "1-0", 1: "0-1", None: "1/2-1/2"}[outcome.winner] if outcome else "*"


def quoted(value: str) -> str:
    """Fit for a place between the quotes of a tag."""
    return value.replace("\\", "\\\\").replace('"', '\\"')


def unquoted(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value)
