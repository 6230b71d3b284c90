"""Changes to a graph that are typed: one line, or the whole of it."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QFontDatabase, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.domains.graph import layout
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.text import typed_graph
from explorer.text import Text
from ui.domains.graph.edits import GraphEdits
from ui.text import tr
from ui.toolkit.widgets.forms import ask_until_right


class TypedEdits:
    def __init__(self, parent: QWidget, edits: GraphEdits) -> None:
        self._parent, self._edits, self.session = parent, edits, edits.session

    @property
    def graph(self) -> Graph:
        return self._edits.indexes.graph

    def add_line(self, line: str) -> None:
        self._check_typable()
        self._take_typed(typed_graph.add_line(line, self.graph))

    def ask_lines(self) -> None:
        box, title = QPlainTextEdit(), tr("Type the graph")
        try:
            self._check_typable()
        except InputError as error:
            self._edits.refused.emit(error)
            return
        box.setAccessibleName(title)
        box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        box.setTabChangesFocus(True)
        box.setPlainText(written := typed_graph.write_lines(self.graph))
        box.moveCursor(QTextCursor.MoveOperation.End)
        box.setMinimumHeight(260)

        def accept() -> None:
            try:
                if box.toPlainText() != written:
                    self._take_typed(typed_graph.read_lines(box.toPlainText(), self.graph))
            except InputError as error:
                if isinstance(line := error.text.values.get("line"), int):
                    cursor = QTextCursor(box.document().findBlockByNumber(line - 1))
                    cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                    box.setTextCursor(cursor)
                    box.setFocus()
                raise

        hint = tr(
            "S A 3 is a two-way edge of cost 3, and S > A 3 a one-way edge.\n"
            "A = 4 gives A an h of 4. Name the ends with start: S and goal: G H.\n"
            "Ctrl+Enter finishes."
        )
        ask_until_right(self._parent, title, hint, [box], accept)

    def _check_typable(self) -> None:
        if self.graph.state_count + len(self.graph.network.costs) > typed_graph.MAX_LINES - 3:
            raise InputError(Text("This graph is too large to be edited by typing."))

    def _take_typed(self, typed: Graph) -> None:
        """Nodes stay where the user has seen them, unless the graph is largely new."""
        before = self._edits.indexes.placed
        positions = typed_graph.kept_positions(typed, before)
        new = np.isnan(positions[:, 0])
        old_pairs, pairs = _pairs(before), _pairs(typed)
        unplaced = self.graph.network.positions is None and pairs != old_pairs
        if unplaced or new.all() or len(pairs - old_pairs) > len(pairs & old_pairs):
            self.session.edit(typed)
            self._edits.rearranged.emit()
        else:
            network = replace(
                typed.network,
                positions=layout.fill_in(typed, positions),
                to_scale=before.network.to_scale and not new.any(),
            )
            self.session.edit(replace(typed, network=network))
            if new.any():
                self._edits.rearranged.emit()
        if _estimates(typed) - _estimates(before):
            self._edits.use_table()


def _pairs(graph: Graph) -> set[frozenset[str]]:
    network = graph.network
    ends = zip(network.tails.tolist(), network.heads.tolist(), strict=True)
    return {frozenset((network.names[tail], network.names[head])) for tail, head in ends}


def _estimates(graph: Graph) -> set[tuple[str, float]]:
    table = () if graph.network.table is None else graph.network.table
    return {(name, h) for name, h in zip(graph.network.names, table, strict=False) if h}
