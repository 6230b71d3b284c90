"""The bar of a file that may hold searches, with its Check button and the check's result."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal, Slot

from explorer.checking.isolated import Limits, check_file
from explorer.checking.models import RIGHT
from explorer.checking.report import Report, Task
from explorer.domains.python.host import ChildHost
from explorer.domains.python.watch.functions import USUAL_NAMES, usual_function
from explorer.domains.python.watch.search import PythonSearch
from explorer.errors import InputError
from explorer.scene import END, Scene
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.settings import Settings
from explorer.text import Text, joined
from ui.features.own_code.bar import FileBar
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command, submenu
from ui.toolkit.widgets.controls import Label

ENDLESS_NODES = 30
"""So much of an endless search is enough to see it go round."""


class RouteFileBar(FileBar):
    failed = Signal(object, object)
    """This bar's check gave this Report, which has a counterexample."""

    def _lay_out(self, remove: Callable[[], None]) -> None:
        super()._lay_out(remove)
        self.checking = BackgroundTask(self)
        self.checking.refused.connect(self._refuse_check)
        self.workspace.transport.watch(self.checking)
        self.workspace.transport.cancelled.connect(self.forget_report)
        self.checks = {
            name: Command(
                self,
                tr("As {algorithm}", algorithm=ALGORITHMS[name].title),
                partial(self.check, name),
            )
            for name in RIGHT
        }
        command = submenu(self, tr("Check"), self.checks.values(), icon="check")
        command.describe(tr("Try your search on a few hundred small problems."))
        self._check_button = Button(command, words=True, role="menu")
        self.result = Label(wrap=True)
        self._checked: bytes | None = None
        """The version of the file that the result is about."""
        self._top.insertWidget(2, self._check_button)
        self._column.insertWidget(1, self.result)

    def check(self, algorithm: str) -> None:
        path, task, source = self.host.path, Task(algorithm), self.host.source
        work = partial(check_file, path, self._function(algorithm), task, Limits())
        self.checking.start(work, partial(self._finish, source))
        self._tell(source, tr("Checking…"), "muted")

    def show_report(self, report: Report, source: bytes) -> None:
        """It stays until the file is changed, or another problem is opened."""
        names = {
            "name": f"{report.function or self.host.path.stem}()",
            "algorithm": ALGORITHMS[report.algorithm].title,
        }
        if report.correct:
            verdict = Text("{name} is right as {algorithm}.", **names)
        else:
            verdict = Text("{name} is not right as {algorithm}.", **names)
        text = say(joined([verdict, report.text, *report.notes]))
        self._tell(source, text, "success" if report.correct else "error")

    @Slot()
    def forget_report(self) -> None:
        self.checking.cancel()
        self._tell(None, "", "")

    def dispose(self, keep: Sequence[ChildHost]) -> None:
        self.checking.stop()
        self.workspace.transport.forget(self.checking)
        super().dispose(keep)

    def searches(self) -> list[PythonSearch]:
        own = self.session.problem.own
        return [each for each in own if isinstance(each, PythonSearch) and each.host is self.host]

    def _function(self, algorithm: str) -> str | None:
        """The one on show, unless that is named after another algorithm and one after this."""
        names = {each.name: each.function_name for each in self.searches()}
        lanes = self.session.settings, *self.session.searches
        shown = [names[each.algorithm] for each in lanes if each.algorithm in names]
        offered = list(names.values())
        usual = usual_function(offered, algorithm)
        if shown and (usual in (None, "search") or not _belongs_elsewhere(shown[0], algorithm)):
            return shown[0]
        return usual or next(iter(offered), None)

    def _finish(self, source: bytes, report: Report) -> None:
        self.show_report(report, source)
        if report.example and source == self.host.source:
            self.failed.emit(self, report)

    def _refuse_check(self, error: InputError) -> None:
        self._tell(self.host.source, say(error.text), "error")

    def _tell(self, source: bytes | None, text: str, role: str) -> None:
        self._checked = source
        self.result.setText(text)
        self.result.set_role(role)
        self._show()

    def _show(self) -> None:
        super()._show()
        self._check_button.setVisible(self.host.chosen and bool(self.searches()))
        self.result.setVisible(self._checked == self.latest.source)
        # A crash on the counterexample is in the result already.
        if self.result.isVisibleTo(self) and self.message.text() in self.result.text():
            self.message.hide()


def _belongs_elsewhere(function: str, algorithm: str) -> bool:
    """Whether its name is that of another algorithm."""
    named = [each for each in RIGHT if re.search(USUAL_NAMES[each], function.lower())]
    return bool(named) and algorithm not in named


def counterexample_scene(report: Report) -> Scene:
    """The right search twice. The user's takes the place of the first, once its file has run."""
    assert report.graph and report.example
    right = Settings(algorithm=report.algorithm)
    own = right.replace(max_nodes=ENDLESS_NODES) if report.example.endless else right
    return Scene(report.graph, (own, right), END)
