"""How each domain's subject is kept in a document.

A codec is a module with a msgspec Struct `Stored`, `store(subject) -> Stored` and
`restore(stored) -> subject`. `restore` raises InputError for what is wrong, and never runs code.
"""

import importlib
from typing import Any, Protocol, cast

import msgspec

from explorer.errors import InputError
from explorer.games.catalogue import GAMES
from explorer.scene import Subject
from explorer.text import Text

CODECS = {
    "grid": "explorer.formats.documents.codecs.grid",
    "puzzle": "explorer.formats.documents.codecs.puzzle",
    "graph": "explorer.formats.documents.codecs.graph",
    "python": "explorer.formats.documents.codecs.python",
    **dict.fromkeys(GAMES, "explorer.formats.documents.codecs.game"),
    "tree": "explorer.formats.documents.codecs.tree",
    "battleship": "explorer.formats.documents.codecs.battleship",
    "dominoes": "explorer.formats.documents.codecs.dominoes",
}
"""The module for each `subject.domain`. It is imported when a document needs it."""


class Codec(Protocol):
    Stored: type[msgspec.Struct]

    def store(self, subject: Any) -> msgspec.Struct: ...

    def restore(self, stored: Any) -> Subject: ...


def codec_for(domain: str) -> Codec:
    if domain not in CODECS:
        raise InputError(
            Text("This version of Search Explorer has no documents for “{domain}”.", domain=domain)
        )
    return cast("Codec", importlib.import_module(CODECS[domain]))
