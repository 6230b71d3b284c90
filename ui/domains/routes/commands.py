"""The commands that set up a comparison, and those that go to notable steps."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from explorer.analysis.comparison import MOST, another, classic_four
from explorer.analysis.history import next_reopening, next_rise
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.session.routes import RouteSession
from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.workspace import Workspace


class ComparisonCommands(QObject):
    def __init__(self, workspace: Workspace, session: RouteSession) -> None:
        super().__init__(workspace)
        self._session, self._sidebar = session, workspace.sidebar
        self.switch = Command(self, tr("Compare searches"), self._toggle, checked=False)
        self.add = Command(self, tr("Add a search"), self._add, icon="plus")
        self.remove = Command(self, tr("Remove the chosen search"), self._remove, icon="minus")
        self.four = Command(
            self,
            tr("Compare the classic four"),
            self._compare_four,
            icon="view-grid-outline",
            hint=tr("Uniform cost, greedy, A*, and A* with w = 3."),
        )
        session.settings_changed.connect(self._show)

    def _compare(self, searches: list[Settings], active: int) -> None:
        self._session.set_searches(searches, active)
        self._sidebar.show_panel("comparison")

    def _compare_four(self) -> None:
        four = classic_four(self._session.settings.heuristic)
        self._compare(list(map(self._session.comparable, four)), 2)

    def _toggle(self) -> None:
        self._session.compare(not self._session.comparing)
        self._sidebar.show_panel("comparison")

    def _add(self) -> None:
        searches = self._session.searches
        self._compare([*searches, self._session.comparable(another(searches))], len(searches))

    def _remove(self) -> None:
        searches, active = list(self._session.searches), self._session.active
        del searches[active]
        self._session.set_searches(searches, min(active, len(searches) - 1))

    def _show(self) -> None:
        self.add.setEnabled(len(self._session.searches) < MOST)
        self.remove.setEnabled(self._session.comparing)


class StepCommands(QObject):
    def __init__(self, workspace: Workspace, session: RouteSession) -> None:
        super().__init__(workspace)
        self._workspace, self._session = workspace, session
        back, forward = session.previous_line, session.next_line
        self.back = Command(
            self, tr("One line back"), back, icon="arrow-up-thin", keys=["Ctrl+Left", "["]
        )
        self.forward = Command(
            self, tr("One line on"), forward, icon="arrow-down-thin", keys=["Ctrl+Right", "]"]
        )
        self.reopening = Command(
            self,
            tr("To the next reopening"),
            lambda: self._jump(next_reopening, tr("Nothing is reopened after this step.")),
            icon="lock-open-variant-outline",
        )
        self.rise = Command(
            self,
            tr("To the next rise of f"),
            lambda: self._jump(next_rise, tr("f does not rise after this step.")),
            icon="stairs-up",
        )
        self.find = Command(self, tr("Go to a node…"), self._find, keys=["Ctrl+G"])
        session.timeline.question_changed.connect(self._show)

    def _jump(self, find: Callable[[Run, int], int | None], otherwise: str) -> None:
        step = find(self._session.run, self._session.moment().step)
        if step is None:
            self._workspace.transport.sentence.show_text(otherwise)
        else:
            self._session.timeline.seek(step)

    def _find(self) -> None:
        self._workspace.sidebar.show_panel("history")
        self._workspace.view("history").setFocus()

    def _show(self) -> None:
        for command in self.find, self.reopening, self.rise:
            command.setEnabled(self._session.timeline.question is None)
