"""A trace in a document. Its events are packed, a column at a time."""

from dataclasses import replace
from typing import Annotated

import msgspec
import numpy as np

from explorer.formats.documents.codecs.packing import Blocks, pack, unpack
from explorer.scene import Subject
from explorer.search.problem import Problem
from explorer.search.trace import EVENT, MAX_EVENTS, Trace

COLUMNS = {name: EVENT[name].newbyteorder("<").str for name in EVENT.names or ()}


class StoredTrace(msgspec.Struct, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(pattern=r"^.+\.trace$")]
    has_map: bool
    states: list[str]
    count: Annotated[int, msgspec.Meta(ge=1, le=MAX_EVENTS + 2)]
    events: dict[str, Blocks]


def store_trace(subject: Subject) -> StoredTrace | None:
    own = subject.own if isinstance(subject, Problem) else ()
    if (trace := next((each for each in own if isinstance(each, Trace)), None)) is None:
        return None
    events = {name: pack(trace.events[name], kind) for name, kind in COLUMNS.items()}
    return StoredTrace(trace.name, trace.has_map, list(trace.states), len(trace.events), events)


def with_trace(problem: Problem, stored: StoredTrace | None) -> Problem:
    if stored is None:
        return problem
    events = np.zeros(stored.count, EVENT)
    for name, kind in COLUMNS.items():
        events[name] = unpack(stored.events.get(name, []), kind, stored.count)
    trace = Trace(stored.name, states=stored.states, events=events, has_map=stored.has_map)
    return replace(problem, own=(*problem.own, trace))
