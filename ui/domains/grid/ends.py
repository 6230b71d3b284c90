"""Adding, moving and removing a grid's start, goals and landmarks."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from explorer.domains.grid.editing import toggled
from explorer.domains.grid.goals import MAX_VISITED, NEAREST, VISITS, nearest, too_many_to_visit
from explorer.domains.grid.moves import WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.session.routes import RouteSession
from ui.text import say
from ui.toolkit.widgets.dialogs import message_box, reported


def cells_of(grid: Grid, end: str) -> list[Cell]:
    """`end` is the option that sets them: `start`, `goal` or `landmarks`."""
    if end == "landmarks":
        return [grid.xy(state) for state in grid.landmark_states]
    return list(grid.goals) if end == "goal" else [grid.start]


class GridEnds:
    def __init__(self, session: RouteSession, parent: QWidget) -> None:
        self._session, self._parent = session, parent

    @property
    def grid(self) -> Grid:
        assert isinstance(self._session.problem, Grid)
        return self._session.problem

    def move(self, end: str, cell: Cell, gesture: object = None, held: Cell | None = None) -> bool:
        """Move the one at `held`, or else the first. Return whether it could go there."""
        cells = cells_of(self.grid, end)
        if self.grid.cells[cell[::-1]] == WALL or cell in cells:
            return False
        cells[cells.index(held) if held in cells else 0] = cell
        self._edit(gesture, **{end: cell if end == "start" else cells})
        return True

    def toggle(self, end: str, cell: Cell, gesture: object = None) -> None:
        """Add a goal or a landmark, or take it away. The last goal stays."""
        cells = toggled(cells_of(self.grid, end), cell)
        if self.grid.cells[cell[::-1]] == WALL:
            return
        if end == "landmarks":
            self._edit(gesture, landmarks=cells)
        elif cells:
            self.set_goals(cells, self.grid.visit, gesture)

    def set_goals(self, goals: list[Cell], visit: str, gesture: object = None) -> None:
        """Past the limit, the user is asked."""
        if visit == "any" or len(goals) <= MAX_VISITED:
            self._edit(gesture, goal=goals, visit=visit)
            return
        box = message_box(self._parent, say(too_many_to_visit(len(goals))))
        answers = {VISITS["any"]: (goals, "any"), NEAREST: (nearest(goals, self.grid.start), "all")}
        for text, answer in answers.items():
            button = box.addButton(say(text), QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, answer=answer: self.set_goals(*answer))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def _edit(self, gesture: object, **options: Any) -> None:
        with reported(self._parent):
            changed = self.grid.with_options(**options)
            if (changed.visit, *_ends(changed)) != (self.grid.visit, *_ends(self.grid)):
                self._session.edit(changed, gesture)


def _ends(grid: Grid) -> tuple[object, ...]:
    return grid.start, grid.goals, grid.landmarks
