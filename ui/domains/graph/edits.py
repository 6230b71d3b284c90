"""Each change that the user can make to a graph, with its question and its undo."""

import functools
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtWidgets import QMenu

from explorer.domains.graph import editing, layout
from explorer.domains.graph.editing import Point
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.costs import read_cost, read_h
from explorer.formats.parsing.numbers import write_number
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from explorer.text import Text
from ui.domains.graph.canvas import GraphCanvas
from ui.domains.graph.index_cache import IndexCache
from ui.domains.routes.landmarks import uses_landmarks
from ui.text import tr
from ui.toolkit.task import BackgroundTask

EDITABLE = 50_000
"""Beyond this many nodes only the start and the goals can be changed."""


class GraphEdits(QObject):
    refused = Signal(object)
    """An edit could not be made, for the reason in this InputError."""
    rearranged = Signal()
    """Nodes have moved so far that the board should be fitted again."""

    def __init__(
        self,
        parent: QObject,
        session: RouteSession,
        indexes: IndexCache,
        two_way: Callable[[], bool],
    ) -> None:
        """`two_way` says whether a new edge goes both ways."""
        super().__init__(parent)
        self.session, self.indexes, self.task = session, indexes, BackgroundTask(self)
        self._two_way = two_way

    @property
    def graph(self) -> Graph:
        return self.indexes.graph

    def change(self, edit: Callable[[Graph], Graph], gesture: object = None) -> None:
        """Edit the graph as it is drawn. This may raise an InputError."""
        if self.graph.state_count > EDITABLE:
            raise InputError(
                Text(
                    "Beyond {most:,} nodes only the start and the goals can change.", most=EDITABLE
                )
            )
        before = self.indexes.placed
        if (after := edit(before)) is not before:
            self.session.edit(after, gesture)

    def attempt(self, edit: Callable[[Graph], Graph], gesture: object = None) -> bool:
        """Edit the graph, or else say why not."""
        try:
            self.change(edit, gesture)
        except InputError as error:
            self.refused.emit(error)
            return False
        return True

    def add_node(self, point: Point) -> None:
        self.attempt(lambda graph: editing.add_node(graph, point))

    def move(self, node: int, point: Point) -> None:
        self.attempt(lambda graph: editing.move_node(graph, node, point))

    def join(self, board: GraphCanvas, tail: int, target: int | Point) -> None:
        """Add an edge to a node, or to a new one at a point, and ask for its cost."""
        gesture, two_way = object(), self._two_way()

        def add(graph: Graph) -> Graph:
            if isinstance(target, int):
                return editing.add_edge(graph, tail, target, 1, two_way)
            grown = editing.add_node(graph, target)
            return editing.add_edge(grown, tail, graph.state_count, 1, two_way)

        if self.attempt(add, gesture) and board.spatial_index:
            self.ask_cost(board, len(self.graph.network.costs) - 1, gesture)

    def delete(self, node: int | None, edge: int | None) -> None:
        if node is not None:
            self.attempt(lambda graph: editing.delete_node(graph, node))
        elif edge is not None:
            self.attempt(lambda graph: editing.delete_edge(graph, edge))

    def set_start(self, node: int) -> None:
        if node != self.graph.start:
            self.session.edit(replace(self.graph, start=node))

    def set_goal(self, node: int, beside_others: bool = False) -> None:
        if beside_others:
            self.session.edit(editing.toggle_goal(self.graph, node))
        elif (node,) != self.graph.goals:
            self.session.edit(replace(self.graph, goals=(node,)))

    def toggle_landmark(self, node: int) -> None:
        try:
            self.session.edit(editing.toggle_landmark(self.graph, node))
        except InputError as error:
            self.refused.emit(error)

    def move_end(self, end: str, node: int, target: int) -> None:
        if end == "start":
            self.set_start(target)
        elif node != target:
            goals = dict.fromkeys(target if goal == node else goal for goal in self.graph.goals)
            self.session.edit(replace(self.graph, goals=tuple(goals)))

    def ask_name(self, board: GraphCanvas, node: int) -> None:
        def rename(text: str) -> None:
            self.change(lambda graph: editing.rename_node(graph, node, text))

        name = self.graph.network.names[node]
        board.prompt.ask(board.place_of(node), tr("New name of {name}", name=name), name, rename)

    def ask_cost(self, board: GraphCanvas, edge: int, gesture: object = None) -> None:
        network = self.graph.network
        tail, head = network.names[network.tails[edge]], network.names[network.heads[edge]]

        def set_cost(text: str) -> None:
            try:
                cost = read_cost(text)
            except InputError as error:
                place = Text("From {tail} to {head}: {why}", tail=tail, head=head, why=error.text)
                raise InputError(place) from None
            edit = functools.partial(editing.change_edge, edge=edge, costs=cost)
            self.change(edit, gesture)

        question = tr("Cost from {tail} to {head}", tail=tail, head=head)
        cost = write_number(network.costs[edge])
        board.prompt.ask(board.place_of_edge(edge), question, cost, set_cost)

    def ask_h(self, board: GraphCanvas, node: int, onwards: bool = False) -> None:
        """With `onwards`, Enter goes on to the next node, until the last."""
        network = self.graph.network

        def set_h(text: str) -> None:
            h = read_h(text)
            self.change(lambda graph: editing.set_h(graph, node, h))
            self.use_table()

        def go_on() -> None:
            if onwards and node + 1 < len(network.names) and board.spatial_index:
                self.ask_h(board, node + 1, onwards)

        board.reveal(Pick(int(network.states[node])))
        labels = board.labels
        place = board.place_of(node) + QPointF(0, 16 + (labels.geometry.radius if labels else 0))
        h = write_number(0 if network.table is None else network.table[node])
        board.prompt.ask(place, tr("h of {name}", name=network.names[node]), h, set_h, go_on)

    def use_table(self) -> None:
        """Whoever types an h wants the search to use it."""
        if "table" in self.graph.heuristics and self.session.settings.heuristic not in (
            None,
            "table",
        ):
            self.session.change(heuristic="table")

    def keep_table(self) -> None:
        graph = replace(self.graph, table_goals=self.graph.goals)
        self.session.edit(graph)
        self.use_table()

    def drop_table(self) -> None:
        self.attempt(lambda graph: editing.with_table(graph, None))

    def lay_out(self) -> None:
        graph = self.graph

        def show(after: Graph) -> None:
            if self.graph is graph:
                self.session.edit(after)
                self.rearranged.emit()

        self.task.start(lambda job: editing.drawn(graph, layout.lay_out(graph, job)), show)

    def menu(
        self, board: GraphCanvas, node: int | None, edge: int | None = None, point: Point = (0, 0)
    ) -> QMenu:
        """What can be done to a node, or else to an edge, or else at a point."""
        graph, network = self.graph, self.graph.network
        acts: dict[str, Callable[[], object]]

        def set_edge(title: str, **values: float) -> dict[str, Callable[[], object]]:
            assert edge is not None
            return {title: lambda: self.attempt(lambda g: editing.change_edge(g, edge, **values))}

        if node is not None:
            toggle = tr("Remove from the goals") if node in graph.goals else tr("Add to the goals")
            acts = {
                tr("Make this the start"): lambda: self.set_start(node),
                tr("Make this the goal"): lambda: self.set_goal(node),
                toggle: lambda: self.set_goal(node, beside_others=True),
                tr("Rename…"): lambda: self.ask_name(board, node),
                tr("Set h…"): lambda: self.ask_h(board, node),
                tr("Add a loop"): lambda: self.join(board, node, node),
                tr("Delete"): lambda: self.delete(node, None),
            }
            if uses_landmarks(self.session):
                title = (
                    tr("Remove the landmark") if node in graph.landmarks else tr("Add a landmark")
                )
                acts[title] = lambda: self.toggle_landmark(node)
        elif edge is not None:
            acts = {tr("Set the cost…"): lambda: self.ask_cost(board, edge)}
            if network.two_way[edge]:
                acts |= set_edge(tr("Make one-way"), two_way=False)
            else:
                acts |= set_edge(tr("Make two-way"), two_way=True)
                acts |= set_edge(
                    tr("Reverse"), tails=network.heads[edge], heads=network.tails[edge]
                )
            acts[tr("Delete")] = lambda: self.delete(None, edge)
        else:
            acts = {tr("Add a node"): lambda: self.add_node(point)}
        menu = QMenu(board)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, act in acts.items():
            menu.addAction(title, act)
        return menu
