"""Search Explorer's own format: scenes of any domain, in versioned JSON that a person can read."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from explorer.domains.python.host import with_named_code
from explorer.domains.world.planners.catalogue import resolve
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.formats.documents.codecs import codec_for
from explorer.formats.documents.game_search import stored_view, with_game_search
from explorer.formats.documents.traces import StoredTrace, store_trace, with_trace
from explorer.formats.parsing.reading import Source
from explorer.markup import from_plain
from explorer.scene import END, Document, Scene
from explorer.search.choices import check_values
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.text import Text

FORMAT = "search-explorer"
VERSION = 2
"""Raise it when an older program would misread a document, and keep a sample of each."""

MOST_SCENES = 1000
MOST_BEATS = 1000

T = TypeVar("T")
_Step = Annotated[int, msgspec.Meta(ge=0, le=END)]


class _Header(msgspec.Struct):
    """All that every version promises."""

    format: Any = None
    version: Any = None


class _Scene(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str = ""
    note: str = ""
    speaker_note: str = ""
    domain: str
    searches: Annotated[tuple[Settings, ...], msgspec.Meta(max_length=64)] = ()
    step: _Step = 0
    beats: Annotated[tuple[_Step | Literal["end"], ...], msgspec.Meta(max_length=MOST_BEATS)] = ()
    view: dict[str, str] = {}
    subject: Any
    trace: StoredTrace | None = None


class _Document(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    title: str = ""
    scenes: Annotated[list[_Scene], msgspec.Meta(min_length=1, max_length=MOST_SCENES)]


def read(source: Source) -> Document:
    return decode_document(source.text)


def write(document: Document) -> Iterator[bytes]:
    return encode_document(document)


def encode_document(document: Document) -> Iterator[bytes]:
    """The file, in pieces, none of which holds up other threads for long."""
    scenes = [
        _Scene(
            title=scene.title,
            note=scene.note,
            speaker_note=scene.speaker_note,
            domain=scene.subject.domain,
            searches=() if scene.searches == (Settings(),) else scene.searches,
            step=int(scene.step),
            beats=tuple("end" if beat == END else int(beat) for beat in scene.beats),
            view=stored_view(scene),
            subject=codec_for(scene.subject.domain).store(scene.subject),
            trace=store_trace(scene.subject),
        )
        for scene in document.scenes
    ]
    stored = _Document(format=FORMAT, version=VERSION, title=document.title, scenes=scenes)
    yield from _lay_out(msgspec.to_builtins(stored, builtin_types=[bytes]), b"\n")
    yield b"\n"


def decode_document(text: str | bytes) -> Document:
    try:
        tree = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _damaged(str(error)) from None
    except RecursionError:
        raise InputError(Text("The file is nested too deeply.")) from None
    header = _convert(tree, _Header) if isinstance(tree, dict) else _Header()
    if header.format != FORMAT:
        raise InputError(Text("This is JSON, but it is not a Search Explorer document."))
    if isinstance(header.version, int) and header.version > VERSION:
        raise InputError(
            Text("This was saved by a newer version of Search Explorer. Update to open it.")
        )
    stored = _convert(tree, _Document)
    if stored.version == 1:  # Its notes are plain text.
        for scene in stored.scenes:
            scene.note = from_plain(scene.note)
    return Document(tuple(map(_restore, stored.scenes)), stored.title)


def _restore(scene: _Scene) -> Scene:
    codec = codec_for(scene.domain)
    subject = codec.restore(_convert(scene.subject, codec.Stored))
    for settings in scene.searches:
        if isinstance(subject, World):
            resolve(subject, settings)
        else:
            check_values(settings)  # Work saved with a setting that does not suit still opens.
    searches = scene.searches or (Settings(),)
    if isinstance(subject, Problem):
        subject = with_trace(with_named_code(subject, searches), scene.trace)
    return with_game_search(
        Scene(
            subject,
            searches,
            scene.step,
            scene.view,
            scene.title,
            scene.note,
            beats=tuple(END if beat == "end" else beat for beat in scene.beats),
            speaker_note=scene.speaker_note,
        )
    )


def _convert(tree: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(tree, kind)
    except (msgspec.ValidationError, RecursionError) as error:
        raise _damaged(str(error)) from None


def _damaged(cause: str) -> InputError:
    return InputError(Text("The document is damaged: {cause}", cause=cause))


def _lay_out(value: Any, margin: bytes) -> Iterator[bytes]:
    """Indented JSON, with a node, an edge or a row of a grid on one line."""
    named = isinstance(value, dict)
    items = list(value.values() if named else value) if _nests(value) else []
    is_rows = not named and len(items) > 1 and all(isinstance(i, str | bytes) for i in items)
    if not (is_rows or any(map(_nests, items))):
        yield msgspec.json.format(msgspec.json.encode(value), indent=0)
        return
    keys = [msgspec.json.encode(str(key)) + b": " for key in value] if named else [b""] * len(items)
    before = b"{" if named else b"["
    for key, item in zip(keys, items, strict=True):
        yield before + margin + b"  " + key
        yield from _lay_out(item, margin + b"  ")
        before = b","
    yield margin + (b"}" if named else b"]")


def _nests(value: Any) -> bool:
    return isinstance(value, dict | list | tuple)
