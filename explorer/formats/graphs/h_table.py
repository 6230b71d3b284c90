"""A table of h in a file of its own: a name and a number on each line."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.costs import read_h
from explorer.formats.graphs.listing import Estimates, table_for
from explorer.formats.parsing.limits import LISTING_BYTES, check_bytes
from explorer.formats.parsing.lines import check_titles, sizes_in, without_end_mark
from explorer.formats.parsing.numbers import column_text, is_number, read_column, write_number
from explorer.formats.parsing.reading import Line, Source, as_choices, at_line, excerpt, on_line
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

ENTRY = re.compile(
    r"""(?: h\((.+)\) | "(.+)" | '(.+)' | (.+?) )
    ( \s* (?:[:=,;|]++|->|[ ][-–][ ]) \s* "? | \s+ "? )
    ( [-+]?[\d.,]*\d (?:e[-+]?\d+)? | inf | infinity | ∞ ) "?""",
    re.IGNORECASE | re.VERBOSE,
)
UNIT = re.compile(r"(?<=\d) ?(?:km|m|mi|miles|min|s)$")
BETWEEN_ENTRIES = re.compile(r"(?<=\d)[,;] *(?=[^\W\d][^,;]*[=:])")
"""As in `S = 4, A = 2`."""
NOT_AN_ENTRY = Text("This is not the name of a node and its h.")
LOOKS_LIKE_TABLE = Text(
    "This looks like a table of h. A table goes with a graph: "
    "open the graph first, or give this file with --heuristic."
)
NEEDS_GRAPH = Text(
    "A table of h belongs to a graph. Open the graph, and give this file with --heuristic."
)

Entries = list[tuple[int, str, str]]
"""Each is a line, a name, and an h as it was written."""


def fit(rows: Rows) -> Fit:
    found = [entry for _, line in rows.lines if (entry := parse_entry(line))]
    names = [name for name, _ in found]
    if len(set(names)) < max(2, len(names)) or 2 * len(found) <= len(rows.lines):
        return Fit.NO
    if 2 * sum(bool(re.search(r"[\s,;:|>]|\w[-–]\w", name)) for name in names) >= len(names):
        return Fit.NO
    if not any(map(is_number, names)):
        return Fit.LIKELY
    strangers = [h for _, h in found if h not in names]
    return Fit.LIKELY if 2 * len(strangers) > len(found) > 2 and "0" in strangers else Fit.POSSIBLE


def read(source: Source) -> Graph:
    raise InputError(NEEDS_GRAPH)


def read_entries(source: Source, graph: Graph) -> Estimates:
    check_bytes(len(source.text), LISTING_BYTES)
    source = source.with_text(without_end_mark(source.text))
    rows, titles, entries = Rows(source), list[Line](), Entries()
    lines = list(rows.every_line())
    wide = len(lines) == 2 and len(rows.sample[0]) == len(rows.sample[1]) > 2
    if wide and all(map(is_number, rows.sample[1][1:])):
        across = list(zip(*rows.sample, strict=True))  # Names above numbers.
        entries = [(lines[1][0], name, h) for name, h in across[not is_number(across[0][1]) :]]
        lines = []
    unit = Counter(found[0] for _, line in lines if (found := UNIT.search(line))).most_common(1)
    if unit and 2 * unit[0][1] > len(lines):
        lines = [(number, line.removesuffix(unit[0][0])) for number, line in lines]
    lines = [(number, part) for number, line in lines for part in BETWEEN_ENTRIES.split(line)]
    for number, line in lines:
        if entry := parse_entry(line):
            entries.append((number, *entry))
        elif entries:
            raise at_line(number, NOT_AN_ENTRY)
        elif sizes_in(line) != [len(lines) - 1]:
            titles.append((number, line))
    if not entries:
        raise at_line(titles[0][0] if titles else 1, NOT_AN_ENTRY)
    check_titles(source, titles, graph.network.names, NOT_AN_ENTRY)
    return to_estimates(source, entries, rows.delimiter == ";")


def to_estimates(source: Source, entries: Entries, continental: bool = False) -> Estimates:
    estimates, written = [], [h.replace("∞", "inf") for _, _, h in entries]
    values = read_column(source, [column_text(written)], continental)
    for (number, name, h), value in zip(entries, values.tolist(), strict=True):
        with on_line(number):
            estimates.append((number, name, read_h(write_number(value) if value >= 0 else h)))
    return estimates


def with_table(source: Source, graph: Graph, estimates: Estimates) -> Graph:
    table = table_for(source, graph, estimates)
    graph = replace(graph, network=replace(graph.network, table=table))
    names, zeros = graph.network.names, np.flatnonzero(table == 0).tolist()
    if "goal" in source.options:
        graph = graph.with_options(goal=source.options["goal"])
    elif zeros and not set(graph.goals) <= set(zeros):
        question = Text(
            "The table has h = 0 at {zero}, but the goal is {goal}. Which is the goal?",
            zero=excerpt(names[zeros[0]]),
            goal=excerpt(", ".join(names[goal] for goal in graph.goals)),
        )
        choices = as_choices(names[node] for node in (*zeros[:50], *graph.goals))
        graph = graph.with_options(goal=source.choose("goal", question, choices))
    return replace(graph, table_goals=graph.goals)


def parse_entry(line: str) -> tuple[str, str] | None:
    """The name and the h, as written."""
    found = ENTRY.fullmatch(line[:1000].strip(" \t,;|"))
    if not found or (found[5].strip().endswith(",") and "," in found[6]):
        return None  # `S,10,20` has two numbers, and no decimal comma.
    return next(filter(None, found.groups())).strip(), found[6]
