"""The parts that the workspaces of board games and of exercise trees have in common."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedLayout, QWidget

from explorer.analysis.breakpoints.games import name_of
from explorer.games.algorithms import algorithms_of, find_algorithm
from explorer.games.settings import ALGORITHMS, CUTS
from explorer.session.minimax import MinimaxSession
from ui.domains.run_until import RunUntil
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.painting.view import View
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import Choice, column, container, row
from ui.views.games.compared_trees import ComparedTrees
from ui.views.games.minimax_tree import MinimaxTree
from ui.workspace.bar import ButtonBar, PromptLabel
from ui.workspace.panel_tabs import Panel
from ui.workspace.workspace import Workspace

ALGORITHM_PANELS = {"plot", "deepening", "selection"}
"""Those that are offered only if the algorithm names them."""
OWN = "own-"


class MinimaxWorkspace(Workspace):
    """In a comparison, the trees of both searches take the place of the board."""

    session: MinimaxSession[Any]
    compare: QAction
    algorithm: Choice
    has_bare_figure = True
    _absent: set[str] | None = None

    def assemble(
        self,
        board: View,
        make_tree: Callable[[int], MinimaxTree],
        settings: Callable[[Choice], Sequence[QWidget | None]],
        tools: Sequence[QAction | None],
        foot: Sequence[QWidget],
    ) -> None:
        """`settings` places the choice of algorithm in the bar. `foot` goes beside the prompt."""
        session = self.session
        self.compare = Command(self, tr("Compare"), self._compare, icon="compare", checked=False)
        self.algorithm = Choice(tr("Algorithm"), self._choose_algorithm)
        self.cut = Choice(tr("When alpha-beta cuts"), lambda cut: session.change(cut=cut))
        parts = list(settings(self.algorithm))
        parts.insert(parts.index(self.algorithm) + 1, self.cut)
        self.bar, self.prompt = ButtonBar(parts), PromptLabel()
        self._trees = ComparedTrees(session, make_tree)
        self._pages = QStackedLayout(pages := QWidget())
        self._pages.addWidget(board)
        self._pages.addWidget(self._trees)
        below = row(self.prompt, *foot, spacing=4, margins=(6, 0, 0, 0), grow=self.prompt)
        self.foot = container(below)
        self.foot.setMinimumHeight(32)
        centre = column(pages, self.foot, spacing=2, grow=pages)
        self.lay_out(board, self.bar, tools, container(centre))
        self.setFocusProxy(board)
        self.transport.set_speed(2)
        self.until = RunUntil(self, self._selected_node, lambda: session.searching)
        self.commands["step"] += [None, self.until.command]

    def set_panels(self, upper: Sequence[Panel], lower: Sequence[Panel]) -> None:
        """The pseudocode comes after the others."""
        path, question = "ui.views.games.pseudocode:GamePseudocode", tr("Which line is running?")
        code = self.panel("pseudocode", tr("Pseudocode"), path, question=question)
        self._upper, self._lower = upper, [*lower, code]
        self._offer_panels()

    def _offer_panels(self) -> None:
        absent = ALGORITHM_PANELS - set(find_algorithm(self.session.settings.algorithm).panels)
        if absent != self._absent:
            self._absent = absent
            for panel in self._lower:
                panel.unavailable = tr("not for this algorithm") if panel.name in absent else ""
            self.sidebar.set_panels(self._upper, self._lower)

    def board(self) -> View:
        return self._trees if self.session.comparing else super().board()

    def show_moment(self) -> None:
        titles = {name: say(ALGORITHMS[name]) for name in algorithms_of(self.session.game)}
        own, settings = self.own_searches(), self.session.settings
        titles |= {OWN + name: title for name, title in own.items()}
        self.algorithm.offer(titles, OWN * bool(settings.own_search) + settings.algorithm)
        cuts = {name: say(test) for name, test in CUTS.items()}
        self.cut.offer(cuts, self.session.settings.cut)
        built_in = (each for each in self.session.searches if not each.own_search)
        self.cut.setEnabled(any(find_algorithm(s.algorithm).cuts for s in built_in))
        crowded = find_algorithm(settings.algorithm).samples  # Its own options fill the bar.
        self.cut.setVisible(self.cut.isEnabled() and self.shows_settings() and not crowded)
        self._offer_panels()
        if self._pages.currentWidget() is not (board := self.board()):
            self._pages.setCurrentWidget(board)
            self.setFocusProxy(self._trees.lanes[0] if self.session.comparing else board)
            self.setFocus()  # Or the keys would fall to whatever comes next.
        super().show_moment()

    def shows_settings(self) -> bool:
        return True

    def meanings(self) -> list[Meaning]:
        """The legend of the trees on show."""
        used = [find_algorithm(each.algorithm) for each in self.session.searches]
        high, low, current, line, cut = tree_meanings()
        chance = self.session.game.has_chance or any(each.averages for each in used)
        if used[0].samples:
            line = line._replace(text=tr("Line followed"))
        players = [high, low] + [Meaning(tr("Chance"), "good", "disc")] * chance
        return [*players, current, line] + [cut] * any(each.cuts for each in used)

    def own_searches(self) -> dict[str, str]:
        """The titles of a user's versions of the algorithms."""
        return {}

    def _selected_node(self) -> str:
        node = self.session.selected
        return "" if node is None else name_of(self.session.run, node)

    def _choose_algorithm(self, name: str) -> None:
        file = self.session.files[0] if name.startswith(OWN) else None
        self.session.change(algorithm=name.removeprefix(OWN), own_search=file)

    def _compare(self) -> None:
        self.session.compare(self.compare.isChecked())
        for name in ("position", "comparison") if self.session.comparing else ("tree",):
            self.sidebar.show_panel(name)


def tree_meanings() -> list[Meaning]:
    return [
        Meaning(tr("MAX"), "expanded", "up"),
        Meaning(tr("MIN"), "frontier", "down"),
        Meaning(tr("Current"), "current", "outline"),
        Meaning(tr("Best line"), "route", "line"),
        Meaning(tr("Cut"), "faint", "dashes"),
    ]
