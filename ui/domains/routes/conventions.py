"""The conventions on which textbooks differ, in a form that is folded away until wanted."""

import functools

from PySide6.QtWidgets import QFormLayout, QWidget

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve, tie_rules
from explorer.search.settings import Settings
from explorer.session.routes import RouteSession
from ui.text import grouped, say, tr
from ui.toolkit.widgets.controls import Choice, Label, push_button
from ui.views.search_titles import NAMES, TITLES

BUDGETS = [10**power for power in range(2, 11)]


def departures(settings: Settings) -> list[str]:
    """The conventions that are not at their defaults."""
    return [name for name in NAMES if getattr(settings, name) != getattr(Settings(), name)]


class Conventions(QWidget):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self._session = session
        self.choices = {
            name: Choice(say(title), functools.partial(self._choose, name))
            for name, title in NAMES.items()
        }
        form = QFormLayout(self)
        for choice in self.choices.values():
            form.addRow(Label(choice.accessibleName()), choice)
        self._note = Label(role="muted", wrap=True)
        self.reset = push_button(tr("Restore the defaults"), self._restore)
        form.addRow(self._note)
        form.addRow(self.reset)
        session.settings_changed.connect(self._show)
        session.runs_changed.connect(self._follow_trial)

    def _choose(self, name: str, value: object) -> None:
        self._session.change(**{name: value})

    def _restore(self) -> None:
        self._session.change(**{name: getattr(Settings(), name) for name in NAMES})

    def _follow_trial(self) -> None:
        if self._session.run.algorithm.forgets:
            self._show()

    def _show(self) -> None:
        problem, chosen = self._session.problem, self._session.settings
        settings, algorithm = resolve(problem, chosen), ALGORITHMS[chosen.algorithm]
        run = self._session.run
        as_run = chosen.replace(duplicates=chosen.duplicates or run.settings.duplicates)
        if algorithm.forgets:
            as_run = as_run.replace(max_nodes=chosen.max_nodes or run.settings.max_nodes)
        same_search = run.problem is problem and run.algorithm == algorithm
        if same_search and resolve(problem, as_run) == run.settings:
            settings = run.settings  # A trial may have changed the defaults.
        offered = {
            "ties": tie_rules(problem),
            "successors": (*problem.successor_orders, settings.successors),
        }
        for name, titles in TITLES.items():
            values = offered.get(name, titles)
            shown = {v: say(titles[v]) if v in titles else str(v) for v in values}
            self.choices[name].offer(shown, getattr(settings, name))
        budgets = sorted({*BUDGETS, settings.max_nodes or 1})
        self.choices["max_nodes"].offer({n: grouped(n) for n in budgets}, settings.max_nodes)
        for name, choice in self.choices.items():
            choice.setEnabled(name in algorithm.options(settings))
        self.reset.setEnabled(bool(departures(chosen)))
        self._note.setText(
            tr("Skipping all repeated states takes a table of them: memory is no longer linear.")
        )
        self._note.setVisible(algorithm.forgets and settings.duplicates == "all")
