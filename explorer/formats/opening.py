"""Finds the format of a file, reads it, and applies the options."""

import os
from dataclasses import replace
from typing import Any

from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.formats.catalogue import (
    PLAIN,
    READ_TRACE,
    READABLE,
    VAGUE,
    VALUES,
    Format,
    by_ending,
    by_sign,
)
from explorer.formats.examples import EXAMPLES
from explorer.formats.mixed import unsupported
from explorer.formats.parsing.limits import check_bytes
from explorer.formats.parsing.reading import Source, inapplicable, read_bytes
from explorer.formats.summary import summarise
from explorer.garbage import without_collection
from explorer.scene import Document, Reading
from explorer.search.problem import Problem
from explorer.text import Text


def identify(source: Source) -> Format:
    """Load the file's bytes, and return its format."""
    path = source.path
    if not os.path.lexists(path):
        if path.suffix or len(path.parts) > 1:
            raise InputError(Text("There is no such file."))
        examples = ", ".join(EXAMPLES)
        raise InputError(
            Text("There is no such file or example. The examples are: {names}.", names=examples)
        )
    unsupported.check_ending(path)
    kind = (named := by_ending(path, READABLE)) or PLAIN
    source.data = read_bytes(path, kind.limit)
    if not source.data or source.data.isspace():
        raise InputError(Text("The file is empty."))
    vague = named is None or path.suffix.lower() in VAGUE
    if vague or kind is VALUES:
        # Every sign is ASCII, so this serves before the encoding is known.
        head = source.data[:10_000].replace(b"\0", b"").decode("latin-1")
        head = head.lstrip("ï»¿ÿþ").replace("\r\n", "\n").replace("\r", "\n")
        if '"search-explorer"' not in head:
            unsupported.check_contents(head)
            kind = READ_TRACE if by_sign(head) is READ_TRACE else kind
        kind = by_sign(head) or kind if vague else kind
        check_bytes(len(source.data), kind.limit)
    return kind


@without_collection()
def open_file(source: Source) -> Document:
    kind = identify(source)
    document = kind.read(source)
    heeded = source.heeded - {"start", "goal"}  # A reader may ask for these options of the problem.
    heeded |= {"goal"} if "visit" in heeded else set()  # It may have kept only some of the goals.
    document = with_options(document, {n: v for n, v in source.options.items() if n not in heeded})
    summary = summarise(source.kind or kind.title, document.main_scene.subject, source.notes)
    return replace(document, reading=Reading(summary, tuple(source.decisions.values())))


def with_options(document: Document, options: dict[str, Any]) -> Document:
    """Options are for the main scene."""
    scene = document.main_scene
    subject = scene.subject
    for name in options:
        if not (isinstance(subject, Problem | World) and name in subject.option_names):
            raise inapplicable(name)
    if not (options and isinstance(subject, Problem | World)):
        return document
    return document.with_main_scene(replace(scene, subject=subject.with_options(**options)))
