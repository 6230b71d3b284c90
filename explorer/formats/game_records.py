"""Files of recorded games. Each format is a module with `read` and `write`."""

import importlib
import re
from collections.abc import Mapping
from dataclasses import dataclass

import charset_normalizer

from explorer.errors import InputError
from explorer.games.play import Play, Saved
from explorer.progress import Progress
from explorer.text import Text

FORMATS = {".pgn": "pgn", ".kif": "kif", ".kifu": "kif", ".pdn": "pdn"}
SUFFIXES = {"chess": ".pgn", "shogi": ".kif", "checkers": ".pdn"}


@dataclass(frozen=True)
class RecordedGame:
    """A game's main line. It is checked when it is opened, so one bad game spoils no other."""

    saved: Saved
    players: tuple[str, str]
    tags: Mapping[str, str]
    fault: Text | None = None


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
