"""The workspace of a graph."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from explorer.scene import Scene
from ui.domains.graph.board import GraphBoard
from ui.domains.graph.editor import GraphEditor
from ui.domains.routes.workspace import RouteWorkspace


class GraphWorkspace(RouteWorkspace):
    editor: GraphEditor

    def __init__(self, parent: QWidget, domain: str) -> None:
        super().__init__(parent, GraphEditor, GraphBoard)
        self.editor.edits.rearranged.connect(lambda: self.boards.active_board.fit())
        self.editor.indexes.arrived.connect(self.boards.place_boards)
        self.editor.typing_ended.connect(lambda: self.boards.active_board.setFocus())
        self.editor.estimates_wanted.connect(self._ask_estimates)

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self.editor.take_usual_tool()

    @Slot()
    def _ask_estimates(self) -> None:
        board, selected = self.boards.active_board, self.session.selected
        if isinstance(board, GraphBoard) and board.spatial_index:
            first = int(board.graph.network.nodes[selected.state]) if selected else 0
            self.editor.edits.ask_h(board, first, onwards=True)
