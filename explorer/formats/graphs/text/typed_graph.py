"""A graph as a lecturer types it: `S A 3`, `A > B 2`, `A = 4`, `start: S`, `goal: G`."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.costs import read_cost, read_h
from explorer.formats.graphs.names import NamedEdge, edges_of, network_of
from explorer.formats.parsing.numbers import is_number, write_number
from explorer.formats.parsing.reading import on_line
from explorer.text import Text

MAX_LINES = 5_000
ONE_WAY, TWO_WAY = (">", "->", "→"), ("-", "--", "<->")
TOKEN = re.compile(
    r"""
    "(?P<quoted>(?:[^"]|"")*)"
    | (?P<comment>\#.*)
    | (?P<sign><->|->|--|[>→=:"]|-(?!\S))
    | (?P<bare><\S*>|(?:(?!->|--|<->)[^\s"=:>→,;]|(?<=\d),(?=\d))+)
    """,
    re.VERBOSE,
)
NOT_A_LINE = Text(
    "Write an edge as S A 3 or S > A 3, and an h as A = 4. "
    "Put a name with spaces between quotation marks."
)


class Word(NamedTuple):
    text: str
    is_sign: bool


@dataclass
class Draft:
    """A graph by its names, while it is being typed."""

    nodes: dict[str, None] = field(default_factory=dict)
    edges: list[NamedEdge] = field(default_factory=list)
    h: dict[str, float] = field(default_factory=dict)
    start: str | None = None
    goals: list[str] = field(default_factory=list)
    costless: bool = False
    """Whether an edge was typed without its cost."""

    def mention(self, *names: str) -> None:
        if not all(name.strip() for name in names):
            raise InputError(Text("A node needs a name."))
        self.nodes.update(dict.fromkeys(names))


def read_lines(text: str, before: Graph) -> Graph:
    """The graph that the lines describe, with no positions. It is to replace `before`."""
    lines, draft = text.split("\n"), Draft()
    if len(lines) > MAX_LINES:
        raise InputError(Text("Up to {most:,} lines can be typed. Open a file.", most=MAX_LINES))
    for number, line in enumerate(lines, 1):
        with on_line(number):
            read_line(line, draft)
    return _finish(draft, before)


def add_line(line: str, before: Graph) -> Graph:
    """The graph with one more line, and no positions. `goal:` replaces the goals."""
    draft = _draft(before)
    goals, draft.goals = draft.goals, []
    read_line(line, draft)
    draft.goals = draft.goals or goals
    return _finish(draft, before)


def write_lines(graph: Graph) -> str:
    draft = _draft(graph)
    lines = [f"start: {_quote(str(draft.start))}", f"goal: {' '.join(map(_quote, draft.goals))}"]
    for tail, head, cost, two_way in draft.edges:
        sign = " " if two_way else " > "
        lines.append(f"{_quote(tail)}{sign}{_quote(head)} {write_number(cost)}")
    lines += [f"{_quote(name)} = {write_number(h)}" for name, h in draft.h.items()]
    met = {draft.start, *draft.goals, *draft.h, *(end for e in draft.edges for end in e[:2])}
    return "\n".join([*lines, *(_quote(name) for name in draft.nodes if name not in met), ""])


def kept_positions(graph: Graph, before: Graph) -> Floats:
    """Where each node was in an earlier graph, by its name; NaN for a new one."""
    old, positions = before.network, np.full((graph.state_count, 2), np.nan)
    for node, name in enumerate(graph.network.names):
        if old.positions is not None and name in old.index:
            positions[node] = old.positions[old.index[name]]
    return positions


def _words(line: str) -> list[Word]:
    words = []
    for token in TOKEN.finditer(line):
        if token["sign"] == '"':
            raise InputError(Text("A quotation mark is not closed."))
        if token["comment"] is None:
            text = token[0] if token["quoted"] is None else token["quoted"].replace('""', '"')
            words.append(Word(text, token["sign"] is not None))
    return words


def read_line(line: str, draft: Draft) -> None:
    words = _words(re.sub(r"^\s*h\((.+)\)\s*=", r"\1 =", line))
    names = [word.text for word in words if not word.is_sign]
    signs = [word.text for word in words if word.is_sign]
    sign = words[1].text if len(signs) == 1 < len(words) and words[1].is_sign else None
    keyword = names[0].lower() if names and (sign == ":" or len(words) == 2) else ""
    if signs and sign is None:
        raise InputError(NOT_A_LINE)
    if keyword == "start" and len(names) == 2:
        draft.mention(names[1])
        draft.start = names[1]
    elif keyword in ("goal", "goals") and len(names) > 1:
        draft.mention(*names[1:])
        draft.goals += names[1:]
    elif sign == "=" and len(names) == 2:
        draft.mention(names[0])
        draft.h[names[0]] = read_h(names[1])
    elif sign in (None, *ONE_WAY, *TWO_WAY) and len(names) in (2, 3):
        # Neither `A 4` nor `S-A 3` is likely to mean an edge to a node with a number for a name.
        if len(words) == 2 and is_number(names[1]) and not is_number(names[0]):
            raise InputError(NOT_A_LINE)
        draft.mention(*names[:2])
        cost = read_cost(names[2]) if len(names) == 3 else 1.0
        draft.costless |= len(names) == 2
        draft.edges.append((names[0], names[1], cost, sign not in ONE_WAY))
    elif len(words) <= 1:
        draft.mention(*names)
    else:
        raise InputError(NOT_A_LINE)


def _quote(name: str) -> str:
    plain = re.fullmatch(r"\w+", name) is not None
    return name if plain else '"' + name.replace('"', '""') + '"'


def _draft(graph: Graph) -> Draft:
    network, names = graph.network, list(graph.network.names)
    return Draft(
        dict.fromkeys(names),
        list(edges_of(network)),
        {} if network.table is None else dict(zip(names, network.table.tolist(), strict=True)),
        names[graph.start],
        [names[goal] for goal in graph.goals],
    )


def _finish(draft: Draft, before: Graph) -> Graph:
    if not draft.nodes:
        raise InputError(Text("Type at least one edge, such as S A 3."))
    index = {name: node for node, name in enumerate(draft.nodes)}
    table = np.array([draft.h.get(name, 0.0) for name in index]) if draft.h else None
    network = network_of(list(index), index.__getitem__, draft.edges, table=table)
    start = index.get(draft.start or "S", 0)
    goals = [index[name] for name in dict.fromkeys(draft.goals)] or [index.get("G", len(index) - 1)]
    made_for = goals if draft.h else []
    # A table that keeps some of its numbers is still the one made for the old goals.
    if any(h and draft.h.get(name) == h for name, h in _draft(before).h.items()):
        old_goals = [before.network.names[goal] for goal in before.table_goals]
        made_for = [index[name] for name in old_goals] if set(old_goals) <= set(index) else []
    marked = (before.network.names[node] for node in before.landmarks)
    landmarks = tuple(index[name] for name in marked if name in index)
    return Graph(network, start, tuple(goals), tuple(made_for), landmarks)
