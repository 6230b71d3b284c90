"""What the puzzle board says of each board that it shows."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QRectF

from explorer.domains.puzzle.problem import Puzzle
from explorer.domains.puzzle.shares import Shares, shares
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.steps import Effect, Successor
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.text import Text
from ui.text import say, tr

FATES = {
    Effect.ADDED: (Text("Added"), Text("Added")),
    Effect.IMPROVED: (Text("Improved"), Text("Improved")),
    Effect.REOPENED: (Text("Reopened"), Text("Reopened")),
    Effect.CUT: (Text("Over the bound"), Text("Cut off")),
    Effect.WAITING: (Text("Skipped: already waiting"), Text("Skipped")),
    Effect.EXPANDED: (Text("Skipped: already expanded"), Text("Skipped")),
    Effect.NOT_REOPENED: (Text("Cheaper, but not reopened"), Text("Skipped")),
    Effect.REPEATED: (Text("Skipped: on the path"), Text("Skipped")),
    Effect.SKIPPED: (Text("Skipped"), Text("Skipped")),
}
"""In full, and for where there is little room."""


class Costs(NamedTuple):
    f: float
    g: float
    h: float | None


@dataclass
class Card:
    state: int
    titles: tuple[str, ...] = ()
    """The first that fits is shown."""
    node: int = NO_NODE
    costs: Costs | None = None
    frame: str = ""
    """The name of one of the theme's colours."""
    shares: Shares | None = None
    source: int | None = None
    """The state from which a slide led here."""
    end: str = ""
    """`start` or `goal`, if this is that board and can be edited."""
    skipped: bool = False
    rect: QRectF = field(default_factory=QRectF)


def node_card(run: Run, node: int, title: str, frame: str, step: int | None = None) -> Card:
    state = int(run.record.state[node])
    backward = bool(run.record.marks[node] & BACKWARD)
    parts = shares_of(run, state, backward)
    return Card(state, (title,), node, _costs(run, node, step), frame, parts)


def successor_card(moment: Moment, successor: Successor) -> Card:
    run, state, node = moment.run, successor.state, successor.node
    card = Card(state, tuple(map(say, FATES[successor.effect])), node)
    parent = moment.current if successor.skipped else run.record.parent[node]
    card.source = int(run.record.state[parent])
    card.skipped = successor.skipped or successor.effect is Effect.CUT
    card.frame = "" if card.skipped else "frontier"
    if parent != moment.current:
        card.titles = (tr("{fate}, after backing up", fate=card.titles[0]), *card.titles)
    # A skipped successor has no row, but an earlier node of its state has the same h.
    twin = max(node, successor.earlier) if node == NO_NODE else node
    twin = moment.node_of(state) if twin == NO_NODE else twin
    if twin != NO_NODE:
        f, g, h = _costs(run, twin, None if successor.skipped else moment.step)
        by_h = run.algorithm.informed and not run.algorithm.uses_cost
        card.costs = Costs(f if by_h else f + successor.g - g, successor.g, h)
    return card


def shares_of(run: Run, state: int, backward: bool = False) -> Shares | None:
    puzzle, name = run.problem, str(run.settings.heuristic)
    if not isinstance(puzzle, Puzzle) or puzzle.own_heuristic(name):
        return None
    if run.hidden_after is not None and state not in run.taken_states:
        return None
    if name == "patterns" and not len(run.record.state):
        return None  # The databases are the search's to build, off this thread.
    target = puzzle.start if backward else puzzle.goal
    return shares(name, puzzle.board(state), target, puzzle.width)


def sums(parts: Shares) -> tuple[str, ...]:
    """h worked out, in full and then more briefly."""
    own = [parts.tiles[tile] for tile in sorted(parts.tiles)]
    joint = [part.cost for part in parts.conflicts + parts.groups]
    terms = [sum(own), *joint] if parts.conflicts else own or joint
    total = f"h = {parts.total}"
    return (f"h = {' + '.join(map(str, terms))} = {parts.total}", total)[len(terms) < 2 :]


def _costs(run: Run, node: int, step: int | None) -> Costs:
    h = float(run.h(node)) if run.algorithm.informed else None
    return Costs(float(run.f(node, step)), float(run.g(node)), h)
