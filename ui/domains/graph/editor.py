"""The tools that draw a graph, the line for typing it, and what the user is told."""

from collections.abc import Sequence

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.domains.graph import editing
from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import FEW
from explorer.errors import InputError
from explorer.search.sentences import arithmetic
from explorer.search.structures.record import NO_NODE
from explorer.session.routes import RouteSession
from ui.domains.graph.edits import GraphEdits
from ui.domains.graph.index_cache import IndexCache
from ui.domains.graph.typed import TypedEdits
from ui.domains.routes.editor import Editor
from ui.domains.routes.landmarks import landmark_hint, landmark_meanings, offer_tool
from ui.text import say, tip, tr
from ui.toolkit.painting.drawing import RIGHT
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import Choice, ElidedLabel, Label, column, container, named, row


class GraphEditor(Editor):
    changed = Signal()
    """Something other than the session has changed what the boards draw."""
    typing_ended = Signal()
    estimates_wanted = Signal()

    def __init__(self, session: RouteSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.indexes = IndexCache(session, self)
        self.edits = GraphEdits(self, session, self.indexes, lambda: self.direction.value)
        self.typed, self.task = TypedEdits(parent, self.edits), self.edits.task
        self.edits.refused.connect(self._refuse)
        self._question = ""
        self._make_tools()
        self._make_controls()
        self.indexes.arrived.connect(self.changed)
        for task in self.task, self.indexes.task:
            task.refused.connect(self._refuse)
        self.task.busy_changed.connect(self._show_status)
        session.subject_changed.connect(self._show_graph)
        session.settings_changed.connect(self._show_table)
        session.runs_changed.connect(self._show_landmark_tool)
        session.picks_changed.connect(self._show_status)
        session.moment_changed.connect(self._show_status)

    @staticmethod
    def blank() -> Graph:
        return editing.blank()

    @property
    def graph(self) -> Graph:
        return self.indexes.graph

    @property
    def tool(self) -> str:
        """What the left button does."""
        return next(name for name, tool in self.modes.items() if tool.isChecked())

    @Slot(str, bool)
    def tell(self, text: str, fault: bool = False) -> None:
        """Show a question until it is answered, or a fault until the next edit."""
        self.fault.setText(text if fault else "")
        self.fault.setVisible(fault)
        self._question = "" if fault else text
        self._show_status()

    @Slot(object)
    def _refuse(self, error: InputError) -> None:
        self.tell(say(error.text), True)

    def _make_tools(self) -> None:
        tools = {
            "select": (tr("Select and move"), "cursor-default-outline", "V"),
            "draw": (tr("Draw nodes and edges"), "vector-polyline-plus", "D"),
            "start": (tr("Set the start"), "alpha-s-circle-outline", "S"),
            "goal": (tr("Set the goal"), "flag-outline", "G"),
            "erase": (tr("Erase"), "eraser", "E"),
            "landmark": (tr("Place landmarks"), "map-marker-outline", ""),
        }
        self._hints = {
            "select": tr("Drag a node, or right-click for more."),
            "draw": tr("Click for a node; drag for an edge."),
            "start": tr("Click to set the start."),
            "goal": tr("Click to set the goal; with Shift, to add one."),
            "erase": tr("Click a node or an edge to delete it."),
            "landmark": landmark_hint(),
        }
        self.modes, group = {}, QActionGroup(self)
        for name, (title, icon, key) in tools.items():
            self.modes[name] = Command(
                self,
                title,
                self._show_tool,
                icon=icon,
                keys=list(key),
                checked=False,
                hint=self._hints[name],
            )
            group.addAction(self.modes[name])
        self.modes["select"].setChecked(True)
        self.modes["landmark"].setVisible(False)
        self.type = Command(
            self, tr("Type the graph…"), self.typed.ask_lines, icon="keyboard-outline", keys=["T"]
        )
        self.type_h = Command(
            self,
            tr("Type h for each node"),
            self.estimates_wanted.emit,
            icon="alpha-h-box-outline",
            keys=["H"],
            hint=tr("Enter goes on to the next node, and Escape stops."),
        )
        self.lay_out = Command(
            self, tr("Lay out the graph"), self.edits.lay_out, icon="graph-outline"
        )
        self.tools = [*group.actions(), None, self.type, self.type_h, self.lay_out]
        self.route = Command(self, tr("Route to the current node"), self.changed.emit, checked=True)
        self.snap = Command(self, tr("Snap nodes to a grid"), self.changed.emit, checked=True)
        self.switches = [self.route, self.snap]

    def _make_controls(self) -> None:
        self.direction = Choice(tr("New edges"), lambda two_way: None)
        self.direction.offer({True: tr("Two-way"), False: tr("One-way")}, True)
        self.line = named(QLineEdit(), tr("Type a line"))
        self.line.setPlaceholderText(tr("Type an edge: S A 3"))
        self.line.setToolTip(
            tip(tr("S A 3 is two-way, S > A 3 one-way, A = 4 an h. Also start: S and goal: G."))
        )
        self.line.setFixedWidth(self.line.fontMetrics().averageCharWidth() * 25)
        self.line.setMinimumHeight(self.line.sizeHint().height() + 4)  # Chinese stands lower.
        self.line.returnPressed.connect(self._add_line)
        self.status = ElidedLabel(role="muted")
        self.status.setAlignment(RIGHT)
        first = row(self.line, self.direction, self.status, spacing=6, grow=self.status)
        self.fault, self.notice = Label(role="error", wrap=True), Label(role="error", wrap=True)
        self.keep = Command(self, tr("Use it anyway"), self.edits.keep_table)
        self.discard = Command(self, tr("Discard it"), self.edits.drop_table)
        buttons = Button(self.keep), Button(self.discard)
        self._notice_row = container(row(self.notice, *buttons, spacing=2, grow=self.notice))
        self.controls = container(
            column(first, self.fault, self._notice_row, spacing=2, margins=(8, 0, 8, 0))
        )
        self.fault.hide()
        self._notice_row.hide()
        self.direction.hide()

    def meanings(self) -> Sequence[Meaning]:
        return [*super().meanings(), *landmark_meanings(self.session)]

    def _show_landmark_tool(self) -> None:
        offer_tool(self.session, self.modes["landmark"], self.modes["select"])

    def _show_tool(self) -> None:
        self.direction.setVisible(self.tool == "draw")
        self.tell("")
        self.changed.emit()

    def _add_line(self) -> None:
        if not self.line.text().strip():
            self.typing_ended.emit()
            return
        try:
            self.typed.add_line(self.line.text())
        except InputError as error:
            self._refuse(error)
        else:
            self.line.clear()

    def take_usual_tool(self) -> None:
        """A new graph is there to be drawn, and a street map to be given a goal."""
        usual = "goal" if self.graph.state_count > FEW else "select"
        self.modes[usual if len(self.graph.network.costs) else "draw"].setChecked(True)
        self._show_tool()

    def _show_graph(self) -> None:
        self.line.setVisible(self.graph.state_count <= FEW)
        self.tell("")

    def _show_table(self) -> None:
        graph = self.graph
        aside = editing.table_is_set_aside(graph)
        self._notice_row.setVisible(aside)
        if aside:
            goals = ", ".join(graph.network.names[goal] for goal in graph.table_goals[:5])
            self.notice.setText(
                tr("The table of h was made for {goal}, so it is not in use.", goal=goals)
                if goals
                else tr("The table of h was made for another goal, so it is not in use.")
            )

    def _show_status(self) -> None:
        session, text = self.session, self._hints[self.tool]
        if self._question:
            text = self._question
        elif self.task.busy:
            text = tr("Laying out the graph…")
        elif session.pick and self.indexes.spatial_index:
            text = self.graph.label(session.pick.state)
            if (node := session.picked_node()) != NO_NODE:
                worked = arithmetic(session.run, node, session.moment().step)
                text += "   " + say(worked.rounded(session.decimals))
        self.status.setText(text)
