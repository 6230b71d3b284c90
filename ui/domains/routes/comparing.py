"""The commands that set up a comparison."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot

from explorer.analysis.comparison import MOST, another, classic_four
from explorer.search.settings import Settings
from ui.text import tr
from ui.toolkit.widgets.commands import Command

if TYPE_CHECKING:
    from ui.domains.routes.workspace import SearchWorkspace


class Comparing(QObject):
    def __init__(self, workspace: "SearchWorkspace") -> None:
        super().__init__(workspace)
        self._session, self._side = workspace.session, workspace.sidebar
        self._before: tuple[tuple[Settings, ...], int] | None = None
        self.switch = Command(self, tr("Compare searches"), self._toggle, checked=False)
        self.add = Command(self, tr("Add a search"), self._add, icon="plus")
        self.remove = Command(self, tr("Remove the chosen search"), self._remove, icon="minus")
        self.four = Command(
            self,
            tr("Compare the classic four"),
            self._set_four,
            icon="view-grid-outline",
            hint=tr("Uniform cost, greedy, A*, and A* with w = 3."),
        )
        workspace.compare = self.switch
        workspace.commands["view"] += [None, self.switch, self.four]
        self._changed = workspace.changed
        self._session.settings_changed.connect(self._show)

    def _compare(self, searches: list[Settings], active: int) -> None:
        self._session.set_searches(searches, active)
        self._side.show_panel("comparison")

    def _toggle(self) -> None:
        session = self._session
        if len(session.searches) > 1:
            self._before = session.searches, session.active
            session.set_searches([session.settings])
        elif self._before and self._before[0][self._before[1]] == session.settings:
            self._compare(list(self._before[0]), self._before[1])
        else:
            self._add()

    def _add(self) -> None:
        searches = self._session.searches
        self._compare([*searches, another(searches)], len(searches))

    def _remove(self) -> None:
        searches, active = list(self._session.searches), self._session.active
        del searches[active]
        self._session.set_searches(searches, min(active, len(searches) - 1))

    def _set_four(self) -> None:
        self._compare(classic_four(self._session.settings.heuristic), 2)

    @Slot()
    def _show(self) -> None:
        count = len(self._session.searches)
        self.add.setEnabled(count < MOST)
        self.remove.setEnabled(count > 1)
        self.switch.setChecked(count > 1)
        self._changed.emit()
