"""The frontier in the order in which it will leave; for a search with none, the path held."""

from bisect import bisect_left
from functools import cached_property, partial

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.sentences import marked, symbol
from explorer.search.structures.record import BACKWARD, IMPROVED, NO_NODE, REOPENED
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from explorer.text import Text
from ui.text import number, say, tr
from ui.toolkit.widgets.table import NO_ROW, Column, Row
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.tables.nodes import NodeTable
from ui.views.tree.cards import sample_of

PAGE = 64
"""So many rows' costs are worked out together."""


class _Rows:
    """The rows of one moment."""

    def __init__(self, moment: Moment) -> None:
        self.moment, self.run = moment, moment.run
        self.is_path = not moment.run.algorithm.has_frontier
        self._costs: dict[int, list[list[float]]] = {}
        self.nodes: Ints = moment.queue
        if self.is_path and moment.step:
            self.nodes = moment.run.path_to(moment.current)[::-1]

    def __call__(self, index: int) -> Row:
        run, node = self.run, int(self.nodes[index])
        parent, tied = int(run.record.parent[node]), index < self._tied
        page, line = divmod(index, PAGE)
        if page not in self._costs:
            nodes = self.nodes[page * PAGE : (page + 1) * PAGE]
            costs = run.f(nodes, self.moment.step), run.g(nodes), run.h(nodes)
            self._costs[page] = np.column_stack(costs).tolist()
        f, g, h = (number(cost, self.moment.decimals) for cost in self._costs[page][line])
        note, ink = self._note(node, tied)
        h, above = h if run.algorithm.informed else "", "" if parent < 0 else run.label(parent)
        mark = "frontier" if tied else "backward" if run.record.marks[node] & BACKWARD else None
        if self.is_path and node == self.moment.current:
            mark = "current"
        return Row((run.label(node), f, g, h, above, note), mark, ("", "", "", "", "muted", ink))

    @cached_property
    def _tied(self) -> int:
        """How many of the first are kept apart only by the tie rule; 0 if one leads."""
        if self.is_path or len(self.nodes) < 2:
            return 0
        tied = partial(self.run.algorithm.tied_with, self.run, other=self.nodes[0])
        step = self.moment.step
        count = bisect_left(self.nodes, True, key=lambda n: not tied(np.array([n]), step=step))
        return count if count > 1 else 0

    def _note(self, node: int, tied: bool) -> tuple[str, str]:
        record = self.run.record
        if self.is_path:
            return (tr("taken") if node == self.moment.current else ""), "muted"
        if record.entered[node] != (step := self.moment.step):
            if len(self.run.revisions) and self.run.f(node, step) > self.run.f(node, step - 1):
                return tr("raised"), "accent"
            return (tr("tied") if tied else ""), "muted"
        if record.marks[node] & REOPENED:
            return tr("reopened"), "bad"
        return (tr("improved"), "good") if record.marks[node] & IMPROVED else (tr("new"), "accent")

    def index(self, node: int) -> int:
        return (
            NO_ROW if node == NO_NODE else int(next(iter(np.flatnonzero(self.nodes == node)), -1))
        )


class FrontierTable(NodeTable):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(session, tr("Frontier"))
        self._rows: _Rows | None = None
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)
        self._picks = LazyUpdater(self, self._show_picks, session.picks_changed)
        session.revealed.connect(self._reveal)

    def prepare(self) -> None:
        self._updater.update_if_stale()
        self._picks.update_if_stale()

    def _renew(self) -> None:
        moment, before = self.session.moment(), self._rows
        run = moment.run
        rows = self._rows = _Rows(moment)
        started = len(run.record.state) > 0
        self.empty = tr("The frontier is empty.") if started else say(run.message_text)
        same = before and before.run is run and before.moment.decimals == moment.decimals
        columns = None if same else _columns(run, rows.is_path, moment.decimals)
        self.show_lazily(len(rows.nodes), rows, columns)
        self._show_picks()

    def _show_picks(self) -> None:
        session, rows = self.session, self._rows
        if rows and rows.moment is session.moment():
            self.light(rows.index(session.picked_node()) if session.hovered else NO_ROW)
            self.select(self._row_of(session.selected))

    def _row_of(self, pick: Pick | None) -> int:
        if pick is None or self._rows is None:
            return NO_ROW
        known = 0 <= pick.node < self._rows.moment.node_count
        return self._rows.index(pick.node if known else self._rows.moment.node_of(pick.state))

    def _pick(self, index: int) -> Pick | None:
        if index == NO_ROW or self._rows is None:
            return None
        node = int(self._rows.nodes[index])
        return Pick(int(self._rows.run.record.state[node]), node)

    def _reveal(self, pick: Pick) -> None:
        if self.isVisible():
            self.select(self._row_of(pick), reveal=True)


def node_columns(run: Run, title: str, decimals: int) -> list[Column]:
    """The node, f, g, h and the parent, in widths that hold still as the run is stepped."""
    nodes = sample_of(run)
    name = max(map(run.label, nodes.tolist()), key=len, default="") + "0"
    f, g, h = (
        max(["00", *(number(each, decimals) for each in cost(nodes).tolist())], key=len)
        for cost in (run.f, run.g, run.h)
    )
    blind_to_cost = run.algorithm.by_depth and not run.algorithm.informed
    return [
        Column(title, sample=name),
        Column(tr("Depth") if blind_to_cost else symbol(run, "f"), True, f, bold=True),
        Column(symbol(run, "g"), True, g),
        Column("h" if run.algorithm.informed else "", True, h),
        Column(tr("Parent"), True, name, optional=2),
    ]


def _columns(run: Run, is_path: bool, decimals: int) -> list[Column]:
    notes = [tr("new"), tr("improved"), tr("reopened"), tr("tied"), tr("taken")]
    notes += [tr("raised")] * bool(len(run.revisions))
    title = tr("Path held") if is_path else say(marked(run, "frontier", Text("Node")))
    note = Column("", True, max(notes, key=len), optional=1)
    return [*node_columns(run, title, decimals), note]
