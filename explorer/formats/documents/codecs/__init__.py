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

OWN_CODEC = "grid", "world", "puzzle", "graph", "python", "tree", "battleship", "dominoes", "slide"
CODECS = {domain: domain for domain in OWN_CODEC} | dict.fromkeys(GAMES, "game")
"""The module here for each `subject.domain`. It is imported when a document needs it."""


class Codec(Protocol):
    Stored: type[msgspec.Struct]

    def store(self, subject: Any) -> msgspec.Struct: ...

    def restore(self, stored: Any) -> Subject: ...


def codec_for(domain: str) -> Codec:
    if domain not in CODECS:
        raise InputError(
            Text("This version of Search Explorer has no documents for “{domain}”.", domain=domain)
        )
    return cast("Codec", importlib.import_module(f"{__name__}.{CODECS[domain]}"))
