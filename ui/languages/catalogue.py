"""Reads and writes Qt Linguist's .ts files, with no line numbers, so that their diffs are small."""

from collections.abc import Mapping
from pathlib import Path
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

from ui.text import CONTEXT


class Translation(NamedTuple):
    translation: str = ""
    finished: bool = False


def read_catalogue(path: Path) -> dict[str, Translation]:
    entries = {}
    for message in ElementTree.parse(path).iter("message"):
        text = message.findtext("translation", "")
        finished = bool(text) and message.find("translation[@type]") is None
        entries[message.findtext("source", "")] = Translation(text, finished)
    return entries


def write_catalogue(path: Path, entries: Mapping[str, Translation]) -> None:
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en_GB")
    context = add(root, "context")
    add(context, "name").text = CONTEXT
    for source, (text, finished) in sorted(entries.items()):
        message = add(context, "message")
        add(message, "source").text = source
        add(message, "translation", {} if finished else {"type": "unfinished"}).text = text
    ElementTree.indent(root, "")
    body = ElementTree.tostring(root, "unicode", short_empty_elements=False)
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def fault(source: str, entry: Translation) -> str:
    """Why a translation cannot be used, if it cannot."""
    if not entry.finished:
        return "unfinished" if entry.translation else "missing"
    try:
        same = placeholders(entry.translation) == placeholders(source)
    except ValueError:
        same = False
    return "" if same else "other placeholders"


def placeholders(template: str) -> set[tuple[str | None, ...]]:
    """`{side:of}` is only another form of `{side}`."""
    fields = Formatter().parse(template.replace(":of}", "}"))
    return {field[1:] for field in fields if field[1] is not None}
