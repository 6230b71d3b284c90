"""Reads the steps of a search from its log of calls. All of this was seen; none is inferred.

A step is a call for a state's successors, with the goal test that went before it. A goal test that
stands where the code takes a node is a step by itself. Any other tests a generated state.
"""

from itertools import chain, islice
from operator import itemgetter
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int64s, Ints, Rows
from explorer.domains.python.watch.recording import ESTIMATE, EXPAND, REPORT, TEST, WIDTH
from explorer.domains.python.watch.values import StateValues
from explorer.search import queries
from explorer.search.problem import NO_STATE

UNKNOWN, START = -1, -2
"""In place of a successor's index: an object that was not handed out, and the start's own."""
NO_SITE = -1


class Site(NamedTuple):
    """A place in the code that calls the problem."""

    file: str
    line: int


class Steps(NamedTuple):
    # By step, from step 1.
    state: Int64s
    entry: Int64s
    """The successor whose very object the code handed back; else UNKNOWN or START."""
    restarts: Bools
    """Whether it takes the start afresh, as each round of deepening does."""
    sites: Ints
    """The columns EXPAND and TEST: where each call was made, or NO_SITE."""
    ends: Int64s
    """Step n generated the successors from ends[n - 1] up to ends[n]."""
    # By successor.
    moves: Rows
    reported: Floats
    """Its g and f as the code reported them, with NaN for none; and the site, or NO_SITE."""
    # Others.
    places: list[Site]
    retests: Ints
    """Rows of step, state and site: before that step, an expanded state was tested again."""
    last_test: tuple[int, int, int] | None
    """The state, entry and site of the last goal test, if it was of a generated state."""
    start_report: tuple[float, float] | None
    calls_h: bool
    tests: bool


class _Calls(NamedTuple):
    kind: Ints
    state: Int64s
    site: Ints
    position: Ints
    """In the log."""

    def only(self, which: Any) -> "_Calls":
        return _Calls(*(column[which] for column in self))


def read_steps(items: list[Any], values: StateValues) -> Steps:
    """`items` is a copy of a CallLog's."""
    objects, results, count = items[1::WIDTH], items[2::WIDTH], len(items) // WIDTH
    site, places = _sites(items[3::WIDTH], items[4::WIDTH])
    states = values.states_of(objects)
    log = _Calls(np.frombuffer(bytes(items[::WIDTH]), np.int8), states, site, np.arange(count))
    if (states == NO_STATE).any():  # The goal test answers for anything.
        log = log.only(states != NO_STATE)
    start, asked = values.problem.start_state, log.only(log.kind <= TEST)
    takes = _takes(asked, start)
    calls, early = asked.only(takes), asked.only(~takes)
    begins = _beginnings(calls, start)
    step_of, firsts = begins.cumsum() - 1, calls.only(begins)
    sites = np.full((len(firsts.state), 2), NO_SITE)
    sites[step_of, calls.kind] = calls.site

    expanded = sites[:, EXPAND] != NO_SITE
    some, moves, _ = queries.expansions(
        values.space, values.problem.branching, firsts.state[expanded]
    )
    ends = some[np.append(0, expanded.cumsum())]
    expanding = calls.kind == EXPAND
    is_new = expanding & (_ids(results) != id(None))[calls.position]
    lists = [results[at] for at in calls.position[is_new].tolist()]
    entries = _entries(objects, lists, ends[step_of[is_new]], values.start)
    entry = entries[firsts.position]
    restarts, unsure = entry == START, (firsts.state == start) & (entry == UNKNOWN)
    if not restarts.any() and np.count_nonzero(unsure & expanded) > 1:
        restarts = _new_rounds(unsure, np.append(0, (moves["state"] == start).cumsum())[ends])

    stale = _stale(firsts.state, expanded) & (not restarts[1:].any())
    # Code may test a whole layer, and then expand it. Each state is then one step, not two.
    untested = firsts.state[sites[:, TEST] == NO_SITE]
    ahead = ~expanded & np.isin(firsts.state, untested) & (not restarts[1:].any())
    kept = ~(stale | ahead)
    retests = np.column_stack([kept.cumsum() + 1, firsts.state, firsts.site])[stale]
    last_test = None
    if len(early.position) and early.position[-1] == asked.position[-1]:
        last_test = int(early.state[-1]), int(entries[early.position[-1]]), int(early.site[-1])
    reports = log.only(log.kind == REPORT)
    during = firsts.position.searchsorted(reports.position)
    reported, start_report = _reported(reports, during, entries, results, ends, moves)
    return Steps(
        firsts.state[kept],
        entry[kept],
        restarts[kept],
        sites[kept],
        ends[np.append(True, kept)],
        moves,
        reported,
        places,
        retests,
        last_test,
        start_report,
        calls_h=bool((log.kind == ESTIMATE).any()),
        tests=bool((log.kind == TEST).any()),
    )


def _sites(codes: list[CodeType], offsets: list[int]) -> tuple[Ints, list[Site]]:
    keys = _ids(codes) << 14
    keys += np.fromiter(offsets, np.int64, len(offsets))
    call = (distinct := np.unique(keys)).searchsorted(keys)
    examples = np.empty(len(distinct), np.int64)
    examples[call] = np.arange(len(keys))
    # Python compiles the condition of a `while` twice, so offsets alone would not do.
    spans: dict[tuple[Site, object], int] = {}
    numbers = []
    for at in examples.tolist():
        code = codes[at]
        line, *span = next(islice(code.co_positions(), offsets[at] // 2, None))
        site = Site(code.co_filename, line or code.co_firstlineno)
        numbers.append(spans.setdefault((site, tuple(span)), len(spans)))
    return np.array(numbers, np.int64)[call], [site for site, _ in spans]


def _ids(objects: list[Any]) -> Int64s:
    """An array of objects holds their addresses, and is made many times faster than by `id`."""
    return np.frombuffer(np.fromiter(objects, object, len(objects)).tobytes(), np.int64)


def _takes(calls: _Calls, start: int) -> Bools:
    """Which calls belong to the taking of a node, and not to its generation."""
    takes = calls.kind == EXPAND
    first = int(takes.argmax()) if takes.any() else len(takes)
    take_sites = set(calls.site[:first][calls.state[:first] == start].tolist())
    same = np.append(False, calls.state[1:] == calls.state[:-1])
    expansions = np.flatnonzero(takes & ~(same & np.roll(takes, 1)))
    before = np.where(same[expansions], calls.site[expansions - 1], NO_SITE)
    for site in np.flatnonzero(np.bincount(calls.site[expansions])):
        tests = before[calls.site[expansions] == site]
        if (tests == tests[0]).all():
            take_sites.add(tests[0])
    takes |= np.isin(calls.site, list(take_sites))
    # A test of the state that has just been taken is a part of its step, wherever it stands.
    latest = np.maximum.accumulate(np.where(takes, np.arange(len(takes)), 0))
    return np.asarray(takes | (takes[latest] & (calls.state[latest] == calls.state)))


def _beginnings(calls: _Calls, start: int) -> Bools:
    """A step begins with another state, or where the code has come round to the same call."""
    begins = np.ones(len(calls.state), bool)
    begins[1:] = calls.state[1:] != calls.state[:-1]
    tests_in_loop = ((calls.kind == TEST) & (calls.state != start)).any()
    runs, order = begins.cumsum(), np.argsort(calls.site, kind="stable")
    again = (np.diff(calls.site[order]) == 0) & (np.diff(runs[order]) == 0)
    repeats = order[1:][again]
    leads = calls.kind[repeats] == TEST
    begins[repeats[leads] if tests_in_loop or leads.any() else repeats] = True
    return begins


def _entries(objects: list[Any], lists: list[list[Any]], firsts: Ints, start: object) -> Int64s:
    """For each call, which successor its object is. `firsts` has each list's first successor."""
    counts = np.fromiter(map(len, lists), np.int64, len(lists))
    ids = _ids([*map(itemgetter(0), chain.from_iterable(lists)), start])
    index = np.arange(len(ids) - 1) + (firsts - counts.cumsum() + counts).repeat(counts)
    order = np.argsort(ids, kind="stable")
    ids, index = np.append(ids[order], 0), np.append(index, START)[order]
    wanted = _ids(objects)
    found = ids[:-1].searchsorted(wanted).clip(0, len(index) - 1)
    return np.where((ids[found] == wanted) & (ids[found + 1] != wanted), index[found], UNKNOWN)


def _new_rounds(at_start: Bools, offers: Int64s) -> Bools:
    """Which steps at the start begin a round, where the objects do not tell.

    Rounds never get shorter. If these would, the code also comes back to the start by moves.
    `offers` counts the moves to the start that were generated before each step.
    """
    steps = np.flatnonzero(at_start)
    if (np.diff(steps, 2) >= 0).all() and (len(steps) > 2 or steps[1] == 1):
        return at_start
    rounds, used = np.zeros_like(at_start), 0
    for step in steps.tolist():
        rounds[step] = offers[step] == used
        used += not rounds[step]
    return rounds


def _stale(states: Int64s, expanded: Bools) -> Bools:
    """The steps that only tested a state which was expanded before."""
    stale = np.zeros(len(states), bool)
    if (tested := np.flatnonzero(~expanded)).size and expanded.any():
        steps = np.flatnonzero(expanded & np.isin(states, states[tested]))
        first = dict(zip(states[steps[::-1]].tolist(), steps[::-1].tolist(), strict=True))
        pairs = zip(states[tested].tolist(), tested.tolist(), strict=True)
        stale[tested] = [first.get(state, step) < step for state, step in pairs]
    return stale


def _reported(
    reports: _Calls, during: Ints, entries: Ints, results: list[Any], ends: Ints, moves: Rows
) -> tuple[Floats, tuple[float, float] | None]:
    """Match each report with a successor: by its object, or else among those of its step."""
    found = np.full((len(moves) if len(during) else 0, 3), [np.nan, np.nan, NO_SITE])
    numbers = np.array([results[at] for at in reports.position.tolist()], float).reshape(-1, 2)
    rows = entries[reports.position]
    for at in np.flatnonzero((rows == UNKNOWN) & (during > 0)).tolist():
        first, end = ends[during[at] - 1 : during[at] + 1]
        same = np.flatnonzero(moves["state"][first:end] == reports.state[at])
        rows[at] = first + same[0] if len(same) else UNKNOWN
    found[rows[rows >= 0]] = np.column_stack([numbers, reports.site])[rows >= 0]
    first_reports = numbers[during == 0].tolist()
    return found, tuple(first_reports[0]) if first_reports else None
