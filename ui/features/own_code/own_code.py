"""Runs the Python files that the user chooses, and keeps a bar for each that a workspace uses."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtWidgets import QMenu

from explorer.domains.python.heuristic import PythonHeuristic
from explorer.domains.python.host import ChildHost
from explorer.domains.python.loading import Defined
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.watch.functions import split_name
from explorer.domains.python.watch.search import PythonSearch
from explorer.scene import Document, Scene
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from ui.features.documents.files import Files
from ui.features.own_code.bar import EXAMPLES, FileBar, ask_for_file, routes_of
from ui.features.own_code.games import GameFiles
from ui.text import tr
from ui.toolkit.widgets.commands import Command, fill, submenu
from ui.toolkit.widgets.dialogs import reported
from ui.workspace.window.main_window import MainWindow
from ui.workspace.window.origin import Origin, StoredDocument
from ui.workspace.workspace import Workspace

if TYPE_CHECKING:  # The checker is large, and most starts of the program never need it.
    from explorer.checking.report import Report
    from ui.features.own_code.checking import RouteFileBar


class OwnCode(QObject):
    def __init__(self, window: MainWindow, files: Files, examples: Command) -> None:
        super().__init__(window)
        self._window, self._files = window, files
        self.bars: list[RouteFileBar] = []
        self._fresh: set[FileBar] = set()
        """Those whose file was chosen and has yet to load, so that no problem uses it."""
        self._offered: RouteFileBar | None = None
        """That of the example file which the scene on show offers."""
        self._last: Workspace | None = None
        """The workspace of routes that was last on show."""
        self._brought: str | None = None
        """The search that ran there, if it has only just come to the workspace on show."""
        self.games = GameFiles(window)
        problem, heuristic = EXAMPLES / "water_jugs.py", EXAMPLES / "grid_heuristic.py"
        self.commands = [
            Command(self, tr("Run a Python file…"), self._browse),
            Command(
                self, tr("Example problem: water jugs"), functools.partial(self.choose, problem)
            ),
            Command(self, tr("Example heuristic for a grid"), lambda: self._on_grid(heuristic)),
            *(
                Command(self, title, functools.partial(self.choose, EXAMPLES / name))
                for name, title in (
                    ("search_starter.py", tr("Starter file for a search")),
                    ("astar_with_a_bug.py", tr("An A* with a bug to find")),
                )
            ),
            *self.games.examples,
        ]
        menu = submenu(window, tr("Your own Python"), self.commands, icon="language-python")
        if isinstance(examples_menu := examples.menu(), QMenu):
            fill(examples_menu, [None, menu])
        window.menus.add("file", menu)
        files.code_chosen.connect(self.choose)
        window.workspace_made.connect(self._watch)
        window.scene_shown.connect(self._begin_scene)
        window.workspace_changed.connect(self._bring_searches)
        window.tab_chosen.connect(self._run_brought)
        window.closed.connect(self._dispose_all)

    @Slot(object, object)
    def choose(self, path: Path, changes: Mapping[str, object] | None = None) -> None:
        """Run a file, then make some changes to its search. Only the user's choice leads here.

        The change `function` says that it is a search, and names it or is empty.
        """
        if "function" not in (changes or {}) and self.games.takes(path):
            return
        if self._window.workspace.routes is None:
            self._window.enter("grid")
        workspace = self._window.workspace
        bar = self._bar(workspace, path) or self._add(workspace, ChildHost(path))
        self._fresh.add(bar)
        bar.changes = dict(changes or {})
        function = bar.changes.pop("function", None)
        bar.run(path, None if function is None else str(function))

    def hand_over(self) -> None:
        """Leave the code running, for another window that has taken this one's problems."""
        self.games.hand_over()
        while self.bars:
            bar = self.bars.pop()
            bar.dispose(keep=[] if bar in self._fresh else [bar.host])

    def _browse(self) -> None:
        if path := ask_for_file(self._window):
            self._files.open(path)

    def _on_grid(self, path: Path) -> None:
        self._window.enter("grid")
        self.choose(path)

    def _loaded(self, bar: FileBar, defined: Defined | list[PythonSearch]) -> None:
        """Show a file that was just chosen, or put a new version in the old one's place."""
        workspace, fresh = bar.workspace, bar in self._fresh
        changes, bar.changes = bar.changes, {}
        self._fresh.discard(bar)
        if isinstance(defined, PythonProblem):
            workspace = self._show_problem(bar, defined)
        elif isinstance(defined, list):
            self._offer_searches(bar, defined, fresh)
        else:
            workspace = self._offer_heuristic(bar, defined, fresh)
        self._match_bars()
        if named := split_name(changes.get("algorithm")):
            del changes["algorithm"]
            self.choose(named[0].absolute(), {"function": named[1] or ""})
        if changes:
            with reported(self._window):
                if changes.pop("course", None):
                    routes_of(workspace).set_course(self._window.course)
                routes_of(workspace).change(**changes)

    def _show_problem(self, bar: FileBar, problem: PythonProblem) -> Workspace:
        workspace, session, files = bar.workspace, bar.session, self._files
        if session.problem.host(None) is bar.host:
            lane = session.active
            session.load(problem, session.searches, session.timeline.wanted)
            session.activate(lane)
        elif files.may_replace(problem.domain):
            self._window.show_scene(self._window.in_course(Scene(problem)))
            workspace = self._window.workspace
        return workspace

    def _offer_heuristic(self, bar: FileBar, own: PythonHeuristic, fresh: bool) -> Workspace:
        workspace = bar.workspace
        if isinstance(bar.session.problem, PythonProblem):
            self._window.enter("grid")
            workspace, fresh = self._window.workspace, True
        session = routes_of(workspace)
        names = [own.name, *(each.name for each in session.problem.own if each.host is bar.host)]

        def with_new_version(lane: int, settings: Settings) -> Settings:
            if fresh and lane == session.active and not ALGORITHMS[settings.algorithm].informed:
                settings = settings.replace(algorithm="astar")
            used = settings.heuristic in names or (fresh and lane == session.active)
            return settings.replace(heuristic=own.name) if used else settings

        searches = [with_new_version(*each) for each in enumerate(session.searches)]
        session.offer([*(each for each in session.problem.own if each.name not in names), own])
        session.set_searches(searches, session.active)
        return workspace

    def _offer_searches(self, bar: FileBar, new: list[PythonSearch], fresh: bool) -> None:
        session, by_function = bar.session, {own.function_name: own.name for own in new}
        old = {own.name for own in session.problem.own if own.host is bar.host}

        def with_new_version(lane: int, settings: Settings) -> Settings:
            if fresh and lane == session.active:
                return settings.replace(algorithm=new[0].name, picks=())
            name = by_function.get(settings.algorithm.rpartition(":")[2], new[0].name)
            return settings.replace(algorithm=name) if settings.algorithm in old else settings

        searches = [with_new_version(*each) for each in enumerate(session.searches)]
        if fresh and bar is self._offered:
            searches = [searches[session.active], *session.searches]
        gone = old | set(by_function.values())
        session.offer([*(own for own in session.problem.own if own.name not in gone), *new])
        session.set_searches(searches, session.active)
        if fresh:
            bar.workspace.sidebar.show_panel("code")

    @Slot(object, object)
    def _show_counterexample(self, bar: RouteFileBar, report: Report) -> None:
        from ui.features.own_code.checking import counterexample_scene

        scene, path, source = counterexample_scene(report), bar.host.path, bar.host.source
        if bar in self.bars and self._files.may_replace(scene.subject.domain):
            origin = Origin(tr("Counterexample"), StoredDocument(Document((scene,))))
            self._window.show_scene(scene, origin)
            loaded = self._bar(self._window.workspace, path)
            same = loaded.searches() if loaded and loaded.host.source == source else []
            if loaded and any(own.function_name == report.function for own in same):
                # Loading it again would leave the right search in its place meanwhile.
                same.sort(key=lambda own: own.function_name != report.function)
                self._offer_searches(loaded, same, fresh=True)
            else:
                self.choose(path, {"function": report.function})
            if shown := self._bar(self._window.workspace, path):
                shown.show_report(report, source)

    @Slot(object, object)
    def _begin_scene(self, scene: Scene, origin: Origin) -> None:
        """A scene may offer one of the example files. Only a click runs it."""
        workspace, old = self._window.workspaces[scene.subject.domain], self._offered
        for bar in self.bars:
            if bar.workspace is workspace:
                bar.forget_report()
        self._offered = None
        if old in self.bars and old.latest.path.parent == EXAMPLES:
            self._remove(old)
        name = scene.view.get("code")
        path = next((each for each in EXAMPLES.iterdir() if each.name == name), None)
        if path and workspace.routes:
            if running := self._bar(workspace, path):
                self._remove(running)
            self._offered = self._add(workspace, ChildHost(path, ""))
            self._fresh.add(self._offered)

    @Slot()
    def _bring_searches(self) -> None:
        """The searches that the user has run are offered on every kind of problem."""
        workspace, last, self._brought = self._window.workspace, self._last, None
        if not (session := workspace.routes):
            return
        self._last = workspace
        if last is None or last is workspace:
            return
        new = [
            own
            for bar in self.bars
            if bar.workspace is last and bar is not self._offered and bar.host.chosen
            if not self._bar(workspace, bar.host.path)
            for own in bar.searches()
        ]
        if new:
            session.offer([*session.problem.own, *new])
            self._match_bars()
            running = (each.algorithm for each in routes_of(last).searches)
            self._brought = next((n for n in running if n in {own.name for own in new}), None)

    @Slot()
    def _run_brought(self) -> None:
        if self._brought:
            routes_of(self._window.workspace).change(algorithm=self._brought)
            self._window.workspace.sidebar.show_panel("code")

    def _close(self, bar: FileBar) -> None:
        """A file of searches is closed wherever it was brought."""
        same = [each for each in self.bars if each.host.path == bar.host.path and each.searches()]
        for each in dict.fromkeys([bar, *same]):
            if each in self.bars:
                self._remove(each)

    def _remove(self, bar: FileBar) -> None:
        session = bar.session
        self._fresh.discard(bar)
        if session.problem.host(None) is bar.host:
            self._files.new()
        elif bar.host in _hosts(session.problem):
            session.offer([own for own in session.problem.own if own.host is not bar.host])
        self._match_bars()

    def _bar(self, workspace: Workspace, path: Path) -> RouteFileBar | None:
        ours = (bar for bar in self.bars if bar.workspace is workspace)
        return next((bar for bar in ours if path in (bar.host.path, bar.latest.path)), None)

    def _add(self, workspace: Workspace, host: ChildHost) -> RouteFileBar:
        from ui.features.own_code.checking import RouteFileBar

        bar = RouteFileBar(workspace, host, self._loaded, self._close)
        bar.failed.connect(self._show_counterexample, Qt.ConnectionType.QueuedConnection)
        self.bars.append(bar)
        workspace.board_column.insertWidget(0, bar)
        bar.show()
        return bar

    @Slot(object)
    def _watch(self, workspace: Workspace) -> None:
        if workspace.routes:
            workspace.routes.subject_changed.connect(self._match_bars)

    def _match_bars(self) -> None:
        wanted = set(self._fresh)
        for workspace in self._window.workspaces.values():
            if workspace.routes:
                for host in _hosts(workspace.routes.problem):
                    bar = self._bar(workspace, host.path) or self._add(workspace, host)
                    bar.use(host)
                    wanted.add(bar)
        for bar in set(self.bars) - wanted:
            self.bars.remove(bar)
            # What it loaded may be in use in another workspace.
            bar.dispose(keep=[each.host for each in wanted])

    @Slot()
    def _dispose_all(self) -> None:
        for bar in self.bars:
            bar.dispose(keep=[])


def _hosts(problem: Problem) -> list[ChildHost]:
    hosts = problem.host(None), *(own.host for own in problem.own)
    return [host for host in dict.fromkeys(hosts) if isinstance(host, ChildHost) and host.path.name]
