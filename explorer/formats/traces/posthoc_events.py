"""The events of a Posthoc trace, of any version. Its views are never looked at."""

import math
import re
from collections import Counter
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from explorer.errors import InputError
from explorer.formats.parsing.limits import YAML_BYTES, check_bytes
from explorer.formats.parsing.reading import Source, excerpt
from explorer.formats.parsing.yaml_values import read_yaml
from explorer.search.trace import END, EXPAND, GENERATE, MAX_EVENTS, UPDATE
from explorer.text import Text

SOURCE, DESTINATION, CLOSE = range(END + 1, END + 4)
TYPES = {
    name: kind
    for kind, names in {
        SOURCE: "source start",
        DESTINATION: "destination goal target",
        GENERATE: "generating generate generated",
        UPDATE: "updating update updated relaxing relax relaxed",
        EXPAND: "expanding expand expanded",
        CLOSE: "closing close closed",
        END: "end solution",
    }.items()
    for name in names.split()
}
ID = re.compile(r"""\bid["']?[ \t]*:""")
CELL = re.compile(r"[(\[]?([0-9]{1,6}) ?[,;] ?([0-9]{1,6})[)\]]?")
LARGEST = 1e15


class Logged(NamedTuple):
    kind: int
    id: str
    parent: str | None
    label: str | None
    place: tuple[float, float] | None
    g: float
    h: float
    f: float


def read_events(source: Source) -> list[Logged]:
    """Those that tell of a search. What is left out or changed goes in the source's notes."""
    if next(islice(ID.finditer(source.text), MAX_EVENTS, None), None):
        raise _too_long()
    try:
        data = msgspec.json.decode(source.text)
    except (msgspec.DecodeError, RecursionError):
        check_bytes(len(source.data), YAML_BYTES)
        data = read_yaml(source)
    listed = data.get("events", data.get("eventList")) if isinstance(data, dict) else None
    if not isinstance(listed, list):
        raise InputError(
            Text(
                "This is not a Posthoc trace, since it has no list named “events”. "
                "No other YAML is supported."
            )
        )
    if len(listed) > MAX_EVENTS:
        raise _too_long()
    types = [_word(each.get("type")) or "" if isinstance(each, dict) else "" for each in listed]
    kinds = [TYPES.get(name.lower()) for name in types]
    if GENERATE not in kinds and EXPAND not in kinds and None in kinds:
        kinds = [GENERATE if kind is None else kind for kind in kinds]
        source.notes.append(Text("each event taken for a generated node"))
    if others := Counter(name for name, kind in zip(types, kinds, strict=True) if kind is None):
        names = ", ".join(excerpt(name) or "?" for name, _ in others.most_common(3))
        source.notes.append(Text("without the events of type {types}", types=names))
    events = []
    for number, (kind, event) in enumerate(zip(kinds, listed, strict=True), 1):
        if not number % 8192:
            source.progress(number / len(listed))
        if kind not in (None, CLOSE):
            try:
                events.append(_logged(kind or 0, event))
            except InputError as error:
                raise InputError(Text("Event {n}: {cause}", n=number, cause=error.text)) from None
    if all(event.kind in (DESTINATION, END) for event in events):
        raise InputError(Text("The trace has no event that generates or expands a node."))
    if _are_exchanged(events):
        source.notes.append(Text("its g and f exchanged (the start had f = 0)"))
        events = [event._replace(g=event.f, f=event.g) for event in events]
    return [e._replace(h=max(e.f - e.g, 0)) if math.isnan(e.h) else e for e in events]


def _logged(kind: int, event: Any) -> Logged:
    if not isinstance(event, dict):
        raise InputError(Text("An event must have named fields, such as type and id."))
    for inner in event.get("variables"), event.get("<<"):
        event = inner | event if isinstance(inner, dict) else event
    if (name := _word(event.get("id"))) is None and kind != END:
        raise InputError(Text("It has no id."))
    x, y = (_number(event.get(axis)) for axis in "xy")
    if math.isnan(x) and (cell := CELL.fullmatch(name or "")):
        x, y = map(float, cell.groups())
    costs = [_cost(event, part) for part in "ghf"]
    place = (x, y) if abs(x) < LARGEST and abs(y) < LARGEST else None
    parent, label = _word(event.get("pId")), _word(event.get("label"))
    return Logged(kind, name or "", parent, label, place, *costs)


def _word(value: object) -> str | None:
    """Traces write one id both as a number and as text. A list of numbers will do too."""
    if isinstance(value, list) and all(isinstance(part, str | int | float) for part in value[:99]):
        return f"({', '.join(map(str, value[:99]))})"
    if not isinstance(value, str | int | float):
        return None
    text = " ".join(str(value).replace("\0", " ").split())
    return None if text in ("", "null", "~") else text


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _cost(event: dict[str, Any], name: str) -> float:
    value = event.get(name)
    if -LARGEST < (number := _number(value)) < LARGEST:
        return number
    word = _word(value)
    if math.isnan(number) and word and not re.fullmatch(r"(?i)[-+]?\.?(nan|inf)|none", word):
        raise InputError(
            Text("{name} is “{text}”, which is not a number.", name=name, text=excerpt(word))
        )
    return math.nan if math.isnan(number) else math.copysign(LARGEST, number)


def _are_exchanged(events: list[Logged]) -> bool:
    """As in some traces that Warthog wrote, Posthoc's own example among them."""
    costed = [event for event in events if not math.isnan(event.g + event.f)]
    return bool(costed) and costed[0].g > costed[0].f == 0 and all(e.g >= e.f for e in costed)


def _too_long() -> InputError:
    return InputError(Text("The trace is too long. The limit is {most:,} events.", most=MAX_EVENTS))
