"""Tells quickly whether two calls of a kernel have arguments of the same types.

Numba's own test spells out the name of every field of every NamedTuple, which takes three times as
long as the call. Here a part's class stands for those names, and Numba sees only its values.
"""

from collections.abc import Hashable
from typing import Any

from explorer.compiled.internals import fingerprint

_inner_places: dict[type, list[int]] = {}
"""For each class of part, the fields that held tuples when it was first seen."""


def signature(arguments: tuple[Any, ...]) -> Hashable:
    """It is equal for two calls only if the same machine code suits both."""
    found: list[Hashable] = []
    found.append(fingerprint(_plain(arguments, found)))
    return tuple(found)


def _plain(part: tuple[Any, ...], classes: list[Hashable]) -> tuple[Any, ...]:
    """Its values in plain tuples, and its classes in the list. Numba types any part left in."""
    classes.append(kind := type(part))
    places = range(len(part)) if kind is tuple else _inner_places.get(kind)
    if places is None:
        found = [place for place, value in enumerate(part) if isinstance(value, tuple)]
        places = _inner_places.setdefault(kind, found)
    if not places:
        return part[:]
    values = list(part)
    for place in places:
        if isinstance(values[place], tuple):
            values[place] = _plain(values[place], classes)
    return tuple(values)
