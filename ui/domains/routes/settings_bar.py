"""The row in which the active search is chosen."""

from functools import cached_property

from PySide6.QtCore import QSize, Slot
from PySide6.QtWidgets import QFrame, QMenu, QWidgetAction

from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import heuristics, resolve
from explorer.search.courses import NO_COURSE
from explorer.search.sentences import formula
from explorer.search.solver import unstarted
from explorer.session.routes import RouteSession
from ui.domains.routes.conventions import Conventions, departures
from ui.domains.routes.parameters import Parameters
from ui.domains.routes.weight_slider import WeightSlider
from ui.text import say, tr
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, ElidedLabel, row
from ui.views.search_titles import by_family


class SettingsBar(QFrame):
    def __init__(self, session: RouteSession) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._session = session
        self.algorithm = Choice(tr("Algorithm"), lambda name: session.change(algorithm=name))
        self.heuristic = Choice(tr("Heuristic"), lambda name: session.change(heuristic=name))
        self.dial = WeightSlider(session)
        self.parameters = Parameters(session)
        self.formula = ElidedLabel(role="heading")
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._unfold = Command(self, tr("Conventions"), icon="tune-variant")
        self._unfold.setMenu(self._menu)
        self._button = Button(self._unfold, words=True, role="menu")
        search = self.algorithm, self.heuristic, self.dial, self.parameters
        parts = *search, self.formula, STRETCH, self._button
        self.setLayout(row(*parts, spacing=12, margins=(12, 6, 8, 6)))
        session.settings_changed.connect(self._show)
        session.runs_changed.connect(self._show_formula)

    @cached_property
    def conventions(self) -> Conventions:
        """Made when first wanted, since its many lists are a third of a workspace's cost."""
        form, holder = Conventions(self._session, self), QWidgetAction(self)
        holder.setDefaultWidget(form)
        self._menu.addAction(holder)
        form.asking.connect(self._menu.close)
        return form

    @Slot()
    def _fill_menu(self) -> None:
        _ = self.conventions

    def minimumSizeHint(self) -> QSize:
        return QSize(600, super().minimumSizeHint().height())

    def resizeEvent(self, event: object) -> None:
        self._shed_words()

    def _shed_words(self) -> None:
        """Where the row is too long, drop the words that matter least."""
        for ends, button in (True, True), (False, True), (False, False):
            for label in self.dial.ends:
                label.setVisible(ends)
            self._button.show_words(button)
            if self.sizeHint().width() <= self.width():
                return

    def _show_formula(self) -> None:
        """What a user's own search goes by is known only from its run."""
        problem, settings, run = self._session.problem, self._session.settings, self._session.run
        own = (
            problem.own_search(settings.algorithm) and run.settings.algorithm == settings.algorithm
        )
        self.formula.setText(say(formula(run if own else unstarted(problem, settings))))

    def _show(self) -> None:
        problem, settings = self._session.problem, self._session.settings
        reasons = {name: ALGORITHMS[name].why_unfit(problem) for name in ALGORITHMS}
        names = [*(own.name for own in problem.own_searches), *ALGORITHMS]
        self.algorithm.offer(
            by_family({name: say(ALGORITHMS[name].title) for name in names}),
            settings.algorithm,
            {name: say(reason) for name, reason in reasons.items() if reason},
        )
        titles = {name: say(title) for name, title in heuristics(problem).items()}
        self.heuristic.offer(titles, resolve(problem, settings).heuristic)
        self.heuristic.setEnabled(ALGORITHMS[settings.algorithm].informed)
        # The dial passes through uniform cost, and must not move from under the pointer there.
        self.heuristic.setVisible(self.heuristic.isEnabled() or self.dial.isEnabled())
        self.dial.setVisible(self.dial.isEnabled())
        self._show_formula()
        count, course = len(departures(self._session)), self._session.course
        title = tr("Conventions")
        if course != NO_COURSE:
            title = tr("{name}: {value}", name=title, value=course.title).replace("&", "&&")
        self._unfold.setText(f"{title} ({count})" if count else title)
        self._shed_words()
