"""Puts messages into the user's language."""

import functools
import html
from collections.abc import Callable
from typing import Any, TypeVar, cast

from PySide6.QtCore import QCoreApplication

from explorer import text as english
from explorer.text import DECIMALS, Text, localise

CONTEXT = "SearchExplorer"
# Only the English form may be cached, since the language can change.
_english_number = functools.lru_cache(4096)(english.number)
Function = TypeVar("Function", bound=Callable[..., Any])
_cache_clearers: list[Callable[[], None]] = []


def language_cache(size: int) -> Callable[[Function], Function]:
    """An `lru_cache` for what depends on the language, as words and fonts do."""

    def decorate(function: Function) -> Function:
        cached = functools.lru_cache(size)(function)
        _cache_clearers.append(cached.cache_clear)
        return cast(Function, cached)

    return decorate


def clear_language_caches() -> None:
    for clear in _cache_clearers:
        clear()


def say(text: Text) -> str:
    return text.render(translate)


def tr(template: str, /, **values: object) -> str:
    """Translate a literal, then fill it in."""
    return say(Text(template, **values))


def local(digits: str) -> str:
    """A number that was written the English way, with the language's marks."""
    return localise(digits, translate)


def with_point(typed: str) -> str:
    """One number as the user typed it, with a point for the language's decimal mark."""
    return typed.replace(local("."), ".")


def number(value: float, decimals: int = DECIMALS) -> str:
    """A cost, with the language's decimal mark."""
    digits = _english_number(value, decimals)
    return local(digits) if "." in digits else digits


def grouped(count: float, decimals: int = 0) -> str:
    """A count, with its thousands set apart as the language does."""
    return local(f"{count:,.{decimals}f}")


def tip(text: str) -> str:
    """Qt reads a tooltip as HTML if it looks like HTML, so make sure that it is."""
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


def translate(template: str) -> str:
    return QCoreApplication.translate(CONTEXT, template)
