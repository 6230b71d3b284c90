"""The events of a Posthoc trace, of any version. Its views are never looked at."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from explorer.errors import InputError
from explorer.formats.parsing.limits import YAML_BYTES, check_bytes
from explorer.formats.parsing.reading import Source, excerpt
from explorer.formats.parsing.yaml_values import read_yaml
from explorer.search.steps import Effect
from explorer.search.trace import END, EXPAND, GENERATE, MAX_EVENTS, SKIP, UPDATE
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
EFFECTS = {effect.name.lower(): effect.value for effect in Effect}
MORE = {"variables", "<<", "pid", "parent", "skipped", "effect", "side", "bound", "meets"}
"""The fields that few events have."""


class Logged(NamedTuple):
    kind: int
    id: str
    parent: str | None
    label: str | None
    place: tuple[float, float] | None
    g: float
    h: float
    f: float
    effect: int = 0
    backward: bool = False
    bound: float = math.nan


def read_events(source: Source) -> list[Logged]:
    """Those that tell of a search. What is left out or changed goes in the source's notes."""
    if source.text.count("id") > MAX_EVENTS and any(
        islice(ID.finditer(source.text), MAX_EVENTS, None)
    ):
        raise _too_long()
    listed = _values(source)
    if isinstance(listed, dict):
        listed = listed.get("events", listed.get("eventList"))
    elif not (
        listed and isinstance(listed, list) and isinstance(listed[0], dict) and "id" in listed[0]
    ):
        listed = None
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
    events: list[Logged] = []
    for number, (kind, event) in enumerate(zip(kinds, listed, strict=True), 1):
        if not number % 8192:
            source.progress(number / len(listed))
        try:
            if kind is not None and not (isinstance(event, dict) and MORE.isdisjoint(event)):
                events += _with_more(kind, event)
            elif kind is not None and kind != CLOSE:
                events.append(_logged(kind, event))
        except InputError as error:
            raise InputError(Text("Event {n}: {cause}", n=number, cause=error.text)) from None
    if len(events) > MAX_EVENTS:
        raise _too_long()
    if all(event.kind in (DESTINATION, SKIP, END) for event in events):
        raise InputError(Text("The trace has no event that generates or expands a node."))
    if _are_exchanged(events):
        source.notes.append(Text("its g and f exchanged (the start had f = 0)"))
        events = [event._replace(g=event.f, f=event.g) for event in events]
    if not any(event.parent for event in events):
        events = list(_under_the_node_taken(events))
    return [Logged(*e[:6], max(e.f - e.g, 0), *e[7:]) if math.isnan(e.h) else e for e in events]


def _values(source: Source) -> Any:
    """Of JSON, of a line of JSON for each event, or of YAML."""
    for decode in msgspec.json.decode, msgspec.json.Decoder().decode_lines:
        with suppress(msgspec.DecodeError, RecursionError):
            return decode(source.text)
    check_bytes(len(source.data), YAML_BYTES)
    return read_yaml(source)


def _under_the_node_taken(events: list[Logged]) -> Iterator[Logged]:
    """For a trace that names no parents."""
    taken = None
    for event in events:
        taken = event.id if event.kind == EXPAND else taken
        yield event._replace(parent=taken) if event.kind in (GENERATE, UPDATE) else event


def _with_more(kind: int, event: Any) -> Iterator[Logged]:
    """An event with some of the rarer fields, after the successors that it lists as skipped."""
    if not isinstance(event, dict):
        raise InputError(Text("An event must have named fields, such as type and id."))
    for inner in event.get("variables"), event.get("<<"):
        event = inner | event if isinstance(inner, dict) else event
    event = {"pId": event.get("pid", event.get("parent"))} | event
    backward, skipped = event.get("side") == "backward", event.get("skipped")
    taken = _word(event.get("pId" if kind == GENERATE else "id"))
    for each in skipped if isinstance(skipped, list) else ():
        if isinstance(each, dict):
            named = {"id": each["label"] if "label" in each else _place(each), "pId": taken} | each
            yield _logged(SKIP, named, _effect(each), backward)
    if "meets" in event:
        yield _logged(END, event | {"pId": event["meets"]}, 0, True)
    elif kind != CLOSE:
        bound = _cost(event, "bound") if kind == EXPAND else math.nan
        yield _logged(kind, event, _effect(event), backward and kind != END, bound)


def _place(event: dict[str, Any]) -> str | None:
    return f"{event['x']},{event.get('y')}" if "x" in event else None


def _effect(event: dict[str, Any]) -> int:
    return EFFECTS.get(_word(event.get("effect")) or "", 0)


def _logged(
    kind: int,
    event: dict[str, Any],
    effect: int = 0,
    backward: bool = False,
    bound: float = math.nan,
) -> Logged:
    get = event.get
    if (name := _word(get("id"))) is None and kind != END:
        raise InputError(Text("It has no id."))
    x, y = _number(get("x")), _number(get("y"))
    if math.isnan(x) and (cell := CELL.fullmatch(name or "")):
        x, y = map(float, cell.groups())
    place = (x, y) if abs(x) < LARGEST and abs(y) < LARGEST else None
    g, h, f = _cost(event, "g"), _cost(event, "h"), _cost(event, "f")
    words = name or "", _word(get("pId")), _word(get("label"))
    return Logged._make((kind, *words, place, g, h, f, effect, backward, bound))


def _word(value: object) -> str | None:
    """Traces write one id both as a number and as text. A list of numbers will do too."""
    if type(value) is int:
        return str(value)
    if isinstance(value, str):
        text = value if value.isalnum() else " ".join(value.replace("\0", " ").split())
        return None if text in ("", "null", "~") else text
    if isinstance(value, bool | float):
        return str(value)
    if isinstance(value, list) and all(isinstance(part, str | int | float) for part in value[:99]):
        return f"({', '.join(map(str, value[:99]))})"
    return None


def _number(value: Any) -> float:
    try:
        return math.nan if value is None else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _cost(event: dict[str, Any], name: str) -> float:
    if (value := event.get(name)) is None:
        return math.nan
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
